//! Claims: the parts that their goals name, and the inputs that `iff` names.

use super::names::unknown_among;
use super::shape::Shaper;
use super::values::{COUNT, number};
use crate::gadget::syntax::{self, Form, Goal, PartPath, Term};
use lonehand_gadgets::description::{
    ClaimRule, Expression, GoalRule, InputTest, Logic, Neighbour, PartRule, Path, Role, Segment,
    Shape, Type,
};
use proc_macro2::Ident;
use syn::{Error, Result};

/// What the claims of one check may name.
pub struct Claimer<'a, 'b> {
    pub shaper: &'a mut Shaper<'b>,
    pub parts: &'a [PartRule],
    pub neighbours: &'a [Neighbour],
}

impl Claimer<'_, '_> {
    pub fn claim(&mut self, claim: &syntax::Claim) -> Result<ClaimRule> {
        Ok(ClaimRule {
            text: claim.text.clone().into(),
            goal: logic(&claim.goal, &mut |goal| self.goal(goal))?,
            reachable: logic(&claim.reachable, &mut |test| {
                if claim.is_behaves() {
                    self.port(&test.input)
                } else {
                    self.input_test(test)
                }
            })?,
        })
    }

    fn goal(&mut self, goal: &Goal) -> Result<GoalRule> {
        Ok(match goal {
            Goal::Behaves => GoalRule::Behaves,
            Goal::Clear(part) => GoalRule::Clear(self.path(part)?),
            Goal::Empty(part) => GoalRule::Empty(self.path(part)?),
            Goal::Move(part) => GoalRule::Move(self.path(part)?),
            Goal::Only(parts) => {
                let mut paths = Vec::new();
                for part in parts {
                    paths.push(self.path(part)?);
                }
                GoalRule::Only(paths.into())
            }
            Goal::Has(piece, part) => {
                let (kind, captures) = self.wanted_piece(piece)?;
                GoalRule::Has {
                    kind,
                    captures: captures.unwrap_or(number(0)),
                    on: self.path(part)?,
                }
            }
            Goal::Shows(card) => GoalRule::Shows(self.shaper.typer.typed(card, Type::Card)?),
            Goal::Home(card) => GoalRule::Home(self.shaper.typer.typed(card, Type::Card)?),
            Goal::HomeTwice(card) => {
                GoalRule::HomeTwice(self.shaper.typer.typed(card, Type::Card)?)
            }
        })
    }

    /// The kind and the captures that `has` asks for.
    fn wanted_piece(&mut self, piece: &Term) -> Result<(Expression, Option<Expression>)> {
        match &piece.form {
            Form::Name(path) => return self.shaper.cell(path.last()),
            Form::Call(call) if call.arguments.is_empty() => {
                if let Some(kind) = self.shaper.typer.as_kind(call.path.last()) {
                    return Ok((kind, self.shaper.captures(call)?));
                }
            }
            _ => {}
        }
        Err(Error::new(
            piece.span,
            "expected a piece, such as `K`, `K1` or `K(captures: n)`",
        ))
    }

    fn path(&mut self, written: &PartPath) -> Result<Path> {
        let mut choices: Vec<&PartRule> = self.parts.iter().collect();
        choices.extend(self.neighbours.iter().map(|neighbour| &neighbour.part));
        let mut segments = Vec::new();
        for (depth, (name, index)) in written.iter().enumerate() {
            let Some(&part) = choices.iter().find(|part| *name == part.name) else {
                let names: Vec<&str> = choices.iter().map(|part| &*part.name).collect();
                return Err(unknown_among(name, "part", &names));
            };
            segments.push(Segment::Name(part.name.clone()));
            let is_loop = matches!(part.shape, Shape::Calls { .. });
            match index {
                Some(index) if is_loop => {
                    segments.push(Segment::Index(self.shaper.typer.integer(index)?));
                }
                Some(index) => {
                    let message = "only a loop of templates takes an index\nhelp: make that piece or pile a part of its own";
                    return Err(Error::new(index.span, message));
                }
                None if is_loop && depth + 1 < written.len() => {
                    let message = format!(
                        "`{name}` is a loop of templates\nhelp: say which, as in `{name}[0]`"
                    );
                    return Err(Error::new(name.span(), message));
                }
                None => {}
            }
            choices.clear();
            if let Some((call, _)) = part.shape.call() {
                choices.extend(self.shaper.callable.templates[call.template.0].parts.iter());
            }
        }
        Ok(segments.into())
    }

    fn port(&self, name: &Ident) -> Result<InputTest> {
        let mut ports = Vec::new();
        for neighbour in self.neighbours {
            if neighbour.role.is_port() {
                ports.push(&*neighbour.part.name);
            }
        }
        if !ports.iter().any(|port| name == port) {
            return Err(unknown_among(name, "port", &ports));
        }
        Ok(InputTest {
            input: name.to_string().into(),
            comparison: None,
        })
    }

    fn input_test(&mut self, test: &syntax::InputTest) -> Result<InputTest> {
        let name = &test.input;
        let neighbour = self
            .neighbours
            .iter()
            .find(|neighbour| *name == neighbour.part.name);
        let comparison = match (neighbour.map(|neighbour| &neighbour.role), &test.comparison) {
            (Some(Role::Input | Role::ValuedInput(_)), None) => None,
            (Some(Role::ValuedInput(_)), Some((comparison, bound))) => {
                Some((*comparison, self.shaper.typer.typed(bound, COUNT)?))
            }
            (Some(Role::Input), Some(_)) => {
                let help =
                    format!("give it values, as in `input {name} = K(x, y, captures: 1..=2);`");
                return Err(Error::new(
                    name.span(),
                    format!("`{name}` has no value to compare\nhelp: {help}"),
                ));
            }
            _ => {
                let help = format!("`iff` speaks of what `input {name} = …;` adds");
                return Err(Error::new(
                    name.span(),
                    format!("`{name}` is not an input of this check\nhelp: {help}"),
                ));
            }
        };
        Ok(InputTest {
            input: name.to_string().into(),
            comparison,
        })
    }
}

fn logic<Written, Rule>(
    written: &syntax::Logic<Written>,
    atom: &mut dyn FnMut(&Written) -> Result<Rule>,
) -> Result<Logic<Rule>> {
    let (terms, join): (&[_], fn(_) -> _) = match written {
        syntax::Logic::Atom(inner) => return atom(inner).map(Logic::Atom),
        syntax::Logic::Not(inner) => (std::slice::from_ref(&**inner), Logic::Neither),
        syntax::Logic::All(terms) => (terms, Logic::All),
        syntax::Logic::Any(terms) => (terms, Logic::Any),
    };
    let mut rules = Vec::new();
    for term in terms {
        rules.push(logic(term, atom)?);
    }
    Ok(join(rules.into()))
}
