//! Claims: `can G;`, `never G;`, `can G iff F;` and `behaves F;`.

use super::statement::{keyword, next_word, separated, spelled, take_word};
use super::term::term;
use crate::gadget::syntax::{Claim, Goal, InputTest, Logic, PartPath, Term};
use lonehand_gadgets::description::{Comparison, Game};
use proc_macro2::{Ident, Punct, TokenTree};
use std::rc::Rc;
use syn::parse::ParseStream;
use syn::{Error, Result, Token, bracketed, parenthesized, token};

const CHESS_VERBS: &[&str] = &["clear", "empty", "only", "has"];
const CARD_VERBS: &[&str] = &["move", "home", "shows", "empty"];

pub fn claim(input: ParseStream, statement: &[TokenTree], game: Game) -> Result<Claim> {
    let (goal, reachable) = match keyword(input, "claim", &["can", "never", "behaves"])? {
        "behaves" => (Logic::Atom(Goal::Behaves), contract(input)?),
        word => goal_and_inputs(input, word == "can", game)?,
    };
    input.parse::<Token![;]>()?;
    let words = &statement[..statement.len() - 1];
    Ok(Claim {
        text: spelled(words),
        ends: [words[0].span(), words[words.len() - 1].span()],
        goal,
        reachable,
    })
}

fn contract(input: ParseStream) -> Result<Logic<InputTest>> {
    let allowed = Ports::whole(input, &mut Ports)?;
    if !input.is_empty() && !input.peek(Token![;]) {
        return Err(input.error("expected `&`, `|`, `->` or `;`"));
    }
    Ok(allowed)
}

fn goal_and_inputs(
    input: ParseStream,
    can: bool,
    game: Game,
) -> Result<(Logic<Goal>, Logic<InputTest>)> {
    let goal = any(
        input,
        &mut Goals {
            game,
            verb: None,
            piece: None,
        },
    )?;
    let has_ended = input.is_empty() || input.peek(Token![;]);
    let reachable = match (has_ended, can) {
        (true, true) => Logic::All(Vec::new()),
        (true, false) => Logic::Any(Vec::new()),
        (false, false) => {
            return Err(input.error("expected `&`, `|` or `;`\nnote: only `can` takes an `iff`"));
        }
        (false, true) => {
            if !take_word(input, "iff")? {
                return Err(input.error("expected `&`, `|`, `iff` or `;`"));
            }
            any(input, &mut Inputs)?
        }
    };
    Ok((goal, reachable))
}

/// Parses what stands between `!`, `&` and `|`.
trait Atoms: Sized {
    type Atom;
    fn atom(&mut self, input: ParseStream) -> Result<Logic<Self::Atom>>;

    /// Parses what may stand in brackets.
    fn whole(input: ParseStream, atoms: &mut Self) -> Result<Logic<Self::Atom>> {
        any(input, atoms)
    }
}

fn any<A: Atoms>(input: ParseStream, atoms: &mut A) -> Result<Logic<A::Atom>> {
    let mut terms = vec![all(input, atoms)?];
    while input.parse::<Option<Token![|]>>()?.is_some() {
        terms.push(all(input, atoms)?);
    }
    Ok(if terms.len() == 1 {
        terms.remove(0)
    } else {
        Logic::Any(terms)
    })
}

fn all<A: Atoms>(input: ParseStream, atoms: &mut A) -> Result<Logic<A::Atom>> {
    let mut terms = vec![operand(input, atoms)?];
    while input.parse::<Option<Token![&]>>()?.is_some() {
        terms.push(operand(input, atoms)?);
    }
    Ok(if terms.len() == 1 {
        terms.remove(0)
    } else {
        Logic::All(terms)
    })
}

fn operand<A: Atoms>(input: ParseStream, atoms: &mut A) -> Result<Logic<A::Atom>> {
    if input.peek(Token![&]) || input.peek(Token![|]) {
        return Err(
            input.error("expected a name, `!` or `(`\nnote: the operators are single: `&` and `|`")
        );
    }
    let mut negated = false;
    while input.parse::<Option<Token![!]>>()?.is_some() {
        negated = !negated;
    }
    let logic = if input.peek(token::Paren) {
        let inside;
        parenthesized!(inside in input);
        if inside.is_empty() {
            Logic::Any(Vec::new())
        } else {
            A::whole(&inside, atoms)?
        }
    } else {
        atoms.atom(input)?
    };
    Ok(if negated {
        Logic::Not(Box::new(logic))
    } else {
        logic
    })
}

/// A goal keeps the verb before it unless it brings its own, so `clear a & b` clears both.
struct Goals {
    game: Game,
    verb: Option<&'static str>,
    /// The piece of the last `has`.
    piece: Option<Rc<Term>>,
}

impl Atoms for Goals {
    type Atom = Goal;

    fn atom(&mut self, input: ParseStream) -> Result<Logic<Goal>> {
        let verb = match self.verb {
            Some("only") if !starts_with_verb(input) => {
                return Err(input
                    .error("expected a goal\nhelp: to keep several squares, write `only [a, b]`"));
            }
            Some(verb) if !starts_with_verb(input) => verb,
            _ => {
                let verb = self.take_verb(input)?;
                if matches!(verb, "clear" | "empty" | "move") && input.peek(token::Paren) {
                    return operand(input, self);
                }
                verb
            }
        };
        self.object(input, verb).map(Logic::Atom)
    }
}

impl Goals {
    fn take_verb(&mut self, input: ParseStream) -> Result<&'static str> {
        let (own, others, game) = match self.game {
            Game::Chess => (CHESS_VERBS, CARD_VERBS, "chess"),
            Game::Cards => (CARD_VERBS, CHESS_VERBS, "card"),
        };
        if let Some(word) = next_word(input)
            && others
                .iter()
                .any(|verb| word == verb && !own.contains(verb))
        {
            let choices = own.join("`, `");
            let message = format!(
                "`{word}` is a goal of the other game\nhelp: a {game} template has `{choices}`"
            );
            return Err(Error::new(word.span(), message));
        }
        let verb = keyword(input, "goal", own)?;
        self.verb = Some(verb);
        if verb == "has" {
            self.piece = Some(Rc::new(term(input)?));
            keyword(input, "word", &["on"])?;
        }
        Ok(verb)
    }

    /// What a verb speaks of.
    fn object(&self, input: ParseStream, verb: &str) -> Result<Goal> {
        Ok(match (verb, &self.piece) {
            ("clear", _) => Goal::Clear(part_path(input)?),
            ("empty", _) => Goal::Empty(part_path(input)?),
            ("move", _) => Goal::Move(part_path(input)?),
            ("has", Some(piece)) => Goal::Has(Rc::clone(piece), part_path(input)?),
            ("shows", _) => Goal::Shows(term(input)?),
            ("home", _) => {
                let card = term(input)?;
                if take_word(input, "twice")? {
                    Goal::HomeTwice(card)
                } else {
                    Goal::Home(card)
                }
            }
            _ if input.peek(token::Bracket) => {
                let inside;
                bracketed!(inside in input);
                Goal::Only(separated(&inside, part_path)?)
            }
            _ => Goal::Only(vec![part_path(input)?]),
        })
    }
}

/// A verb's word is a name unless something follows that only a verb could take.
fn starts_with_verb(input: ParseStream) -> bool {
    let Some((word, rest)) = input.cursor().ident() else {
        return false;
    };
    if !CHESS_VERBS
        .iter()
        .chain(CARD_VERBS)
        .any(|verb| word == verb)
    {
        return false;
    }
    match rest.token_tree() {
        Some((TokenTree::Ident(next), _)) => next != "iff",
        Some((TokenTree::Literal(_), _)) => true,
        Some((TokenTree::Group(_), _)) => word == "only" || input.peek2(token::Paren),
        Some((TokenTree::Punct(_), _)) | None => false,
    }
}

fn part_path(input: ParseStream) -> Result<PartPath> {
    let mut path = Vec::new();
    loop {
        let name: Ident = input
            .parse()
            .map_err(|error| Error::new(error.span(), "expected the name of a part"))?;
        let mut index = None;
        if input.peek(token::Bracket) {
            let inside;
            bracketed!(inside in input);
            index = Some(term(&inside)?);
        }
        path.push((name, index));
        if input.parse::<Option<Token![.]>>()?.is_none() {
            return Ok(path);
        }
    }
}

/// What follows `iff`.
struct Inputs;

impl Atoms for Inputs {
    type Atom = InputTest;

    fn atom(&mut self, input: ParseStream) -> Result<Logic<InputTest>> {
        let name = input
            .parse()
            .map_err(|error| Error::new(error.span(), "expected an input, `!` or `(`"))?;
        let mut test = InputTest {
            input: name,
            comparison: None,
        };
        let span = input.span();
        let mut sign = String::new();
        while input
            .cursor()
            .punct()
            .is_some_and(|(punct, _)| "<>=!".contains(punct.as_char()))
        {
            sign.push(input.parse::<Punct>()?.as_char());
        }
        let comparison = match sign.as_str() {
            "" => return Ok(Logic::Atom(test)),
            "==" | "!=" => Comparison::Equal,
            ">=" => Comparison::AtLeast,
            "<=" => Comparison::AtMost,
            ">" => Comparison::Above,
            "<" => Comparison::Below,
            _ => {
                return Err(Error::new(
                    span,
                    "expected `&`, `|`, or a comparison such as `==` or `>=`",
                ));
            }
        };
        test.comparison = Some((comparison, term(input)?));
        let logic = Logic::Atom(test);
        Ok(if sign == "!=" {
            Logic::Not(Box::new(logic))
        } else {
            logic
        })
    }
}

/// What follows `behaves`.
struct Ports;

impl Atoms for Ports {
    type Atom = InputTest;

    fn atom(&mut self, input: ParseStream) -> Result<Logic<InputTest>> {
        let name = input
            .parse()
            .map_err(|error| Error::new(error.span(), "expected a port, `!` or `(`"))?;
        Ok(Logic::Atom(InputTest {
            input: name,
            comparison: None,
        }))
    }

    /// `->` binds last, and `a -> b -> c` is `a -> (b -> c)`.
    fn whole(input: ParseStream, ports: &mut Self) -> Result<Logic<InputTest>> {
        let mut terms = Vec::new();
        let mut term = any(input, ports)?;
        while input.parse::<Option<Token![->]>>()?.is_some() {
            terms.push(Logic::Not(Box::new(term)));
            term = any(input, ports)?;
        }
        terms.push(term);
        Ok(Logic::Any(terms))
    }
}
