//! `check` blocks.

use super::claim::Claimer;
use super::names::{Scope, already_defined, unknown_among};
use super::shape::Shaper;
use super::values::{COUNT, Typer};
use crate::errors::Errors;
use crate::gadget::syntax::{self, Form, Setup, Term, Values};
use lonehand_gadgets::Flow;
use lonehand_gadgets::description::{
    CheckRule, Expression, Game, List, Neighbour, Parameter, PartRule, PileRule, Role, RulesRule,
    Samples, Shape, Template, Type,
};
use lonehand_runtime::notation::AnyRules;
use lonehand_runtime::{cards, chess};
use proc_macro2::{Ident, Span};
use syn::{Error, Result};

const MAX_INPUTS: usize = 10;

/// The shaper has the template's values in scope. `None` once the errors say why.
pub fn check(
    check: &syntax::Check,
    template: &Template,
    shaper: &mut Shaper,
    errors: &mut Errors,
) -> Option<CheckRule> {
    let samples = errors.take(samples(check, &template.parameters, shaper))?;
    let mut draft = Draft::new(template);
    let mut is_whole = !check.has_gaps;
    let mut bindings = Vec::new();
    for binding in &check.bindings {
        bindings.push(errors.take(shaper.typer.bind(binding))?);
    }
    for (index, (word, setup)) in check.statements.iter().enumerate() {
        if check.statements[..index]
            .iter()
            .any(|(earlier, _)| earlier == word)
        {
            report_repeat(word, setup, errors);
        }
        is_whole &= errors.take(draft.add(word, setup, shaper)).is_some();
    }
    // A claim would only repeat the errors of the parts that it names.
    if !is_whole {
        return None;
    }

    let has_output = draft
        .neighbours
        .iter()
        .any(|neighbour| matches!(neighbour.role, Role::Output));
    if draft
        .neighbours
        .iter()
        .any(|neighbour| neighbour.role.is_port())
    {
        errors.take(check_tile(check))?;
    } else if let Some(span) = needs_a_port(check) {
        errors.at(span, "this is for a tile, and the check has no port\nhelp: add one, as in `port in a = K(0, 2);`");
        return None;
    } else if check.claims.is_empty() && !check.lacks_claims && !has_output {
        errors.at(
            check.span,
            "this check claims nothing\nhelp: add a `can …;` or a `never …;`",
        );
    }
    let mut claimer = Claimer {
        shaper,
        parts: &template.parts,
        neighbours: &draft.neighbours,
    };
    let mut claims = Vec::new();
    for claim in &check.claims {
        claims.extend(errors.take(claimer.claim(claim)));
    }
    if claims.len() < check.claims.len() {
        return None;
    }
    draft.lift_limits();
    Some(CheckRule {
        samples,
        rules: draft.rules,
        budget: draft.budget,
        bindings: bindings.into(),
        start: draft.start.into(),
        stock: draft.stock,
        neighbours: draft.neighbours.into(),
        claims: claims.into(),
    })
}

/// A check with ports has no other neighbours, and one `behaves` as its only claim.
fn check_tile(check: &syntax::Check) -> Result<()> {
    let fail = |span, message: &str| Err(Error::new(span, message));
    for (word, setup) in &check.statements {
        if matches!(setup, Setup::Probe(_) | Setup::Input(_) | Setup::Output(_)) {
            return fail(
                word.span(),
                "a tile meets its neighbours only at ports\nhelp: put this in another check",
            );
        }
    }
    if let Some(other) = check.claims.iter().find(|claim| !claim.is_behaves()) {
        return fail(
            other.ends[0],
            "a check with ports claims only `behaves`\nhelp: put this in another check",
        );
    }
    match &check.claims[..] {
        [] if !check.lacks_claims => fail(
            check.span,
            "this check claims nothing\nhelp: add a `behaves …;`",
        ),
        [_, second, ..] => fail(
            second.ends[0],
            "`behaves` is given twice\nhelp: join the two with `&`",
        ),
        _ => Ok(()),
    }
}

fn needs_a_port(check: &syntax::Check) -> Option<Span> {
    if let Some(claim) = check.claims.iter().find(|claim| claim.is_behaves()) {
        return Some(claim.ends[0]);
    }
    let mut statements = check.statements.iter();
    statements
        .find(|(_, setup)| matches!(setup, Setup::Signal(_)))
        .map(|(word, _)| word.span())
}

fn report_repeat(word: &Ident, setup: &Setup, errors: &mut Errors) {
    match setup {
        Setup::Probe(_)
        | Setup::Input(_)
        | Setup::Output(_)
        | Setup::Port(..)
        | Setup::Start(_) => {}
        // No claim's truth depends on it.
        Setup::Budget(_) => {
            let message = "`budget` is given twice, and only the last counts";
            errors.warn(word.span(), message);
        }
        Setup::Rules(..) => {
            let message = "`rules` is given twice\nhelp: write a check for each";
            errors.at(word.span(), message);
        }
        Setup::Stock(_) | Setup::Captures(_) | Setup::Survivor(_) | Setup::Signal(_) => {
            errors.at(word.span(), format!("`{word}` is given twice"));
        }
    }
}

fn samples(
    check: &syntax::Check,
    parameters: &[Parameter],
    outer: &mut Shaper,
) -> Result<List<Samples>> {
    let typer = Typer {
        scope: Scope::new(outer.typer.scope.game),
        sites: outer.typer.sites,
    };
    let mut shaper = Shaper {
        typer,
        callable: outer.callable,
    };
    let names: Vec<&str> = parameters
        .iter()
        .map(|parameter| &*parameter.name)
        .collect();
    for (index, (name, _)) in check.samples.iter().enumerate() {
        if !names.iter().any(|known| name == known) {
            return Err(unknown_among(name, "parameter", &names));
        }
        if check.samples[..index]
            .iter()
            .any(|(earlier, _)| earlier == name)
        {
            return Err(Error::new(name.span(), format!("`{name}` is given twice")));
        }
    }
    let mut samples = Vec::new();
    for Parameter { name, value_type } in parameters {
        let Some((_, values)) = check.samples.iter().find(|(given, _)| given == name) else {
            let message = format!(
                "this check gives no value for `{name}`\nhelp: write `check at ({name} = …)`"
            );
            return Err(Error::new(check.span, message));
        };
        samples.push(sample(values, *value_type, &mut shaper)?);
    }
    Ok(samples.into())
}

fn sample(values: &Values, wanted: Type, shaper: &mut Shaper) -> Result<Samples> {
    let span = values.span();
    let is_any =
        matches!(values, Values::Term(Term { form: Form::Name(path), .. }) if path.text() == "any");
    if (is_any || matches!(values, Values::Range(_))) && !matches!(wanted, Type::Integer(_)) {
        let message = "`any` and ranges are for numbers\nhelp: list the values, as in `[K, Q]` or `[S(1), H(1)]`";
        return Err(Error::new(span, message));
    }
    let typer = &mut shaper.typer;
    match values {
        Values::Term(_) if is_any => Ok(Samples::Any(typer.sites.at(span))),
        Values::Term(Term {
            form: Form::List(list),
            ..
        }) => shaper.listed(list, wanted, span),
        Values::Term(term) => Ok(Samples::Listed(vec![typer.typed(term, wanted)?].into())),
        Values::Range(range) if range.end.is_some() => typer.range(range).map(Samples::Range),
        Values::Range(range) => Ok(Samples::Endless {
            first: typer.typed(&range.first, wanted)?,
            step: typer.step(range)?,
            site: typer.sites.at(span),
        }),
    }
}

/// What the statements so far have set up.
struct Draft<'a> {
    template: &'a Template,
    rules: RulesRule,
    /// `captures: none;` and `survivor: none;`, which hold whichever preset is named.
    no_limit: bool,
    no_survivor: bool,
    budget: Option<u64>,
    start: Vec<Expression>,
    stock: PileRule,
    neighbours: Vec<Neighbour>,
}

impl<'a> Draft<'a> {
    fn new(template: &'a Template) -> Self {
        let rules = match template.game {
            Game::Chess => RulesRule::Chess {
                preset: chess::Rules::SOLITAIRE,
                captures: None,
                survivor: None,
                signal: None,
            },
            Game::Cards => RulesRule::Cards(cards::Rules::Generalized),
        };
        let stock = PileRule {
            slots: List::EMPTY,
            loops: List::EMPTY,
        };
        Self {
            template,
            rules,
            no_limit: false,
            no_survivor: false,
            budget: None,
            start: Vec::new(),
            stock,
            neighbours: Vec::new(),
        }
    }

    fn add(&mut self, word: &Ident, setup: &Setup, shaper: &mut Shaper) -> Result<()> {
        let fail = |message: &str| Err(Error::new(word.span(), message));
        match (setup, &mut self.rules) {
            (Setup::Budget(positions), _) => self.budget = Some(*positions),
            (Setup::Probe(part), _) => self.add_neighbour(part, Role::Probe, shaper)?,
            (Setup::Input(part), _) => self.add_input(word, part, shaper)?,
            (Setup::Output(part), RulesRule::Chess { .. }) => {
                self.add_neighbour(part, Role::Output, shaper)?;
            }
            (Setup::Port(flow, part), RulesRule::Chess { .. }) => {
                let role = match flow {
                    Flow::In => Role::InPort,
                    Flow::Landed => Role::LandedPort,
                    Flow::Out => Role::OutPort,
                };
                self.add_neighbour(part, role, shaper)?;
            }
            (Setup::Signal(term), RulesRule::Chess { signal, .. }) => {
                *signal = Some(shaper.typer.typed(term, COUNT)?);
            }
            (Setup::Rules(AnyRules::Chess(rules), _), RulesRule::Chess { preset, .. }) => {
                *preset = *rules;
            }
            (Setup::Rules(AnyRules::Cards(rules), span), RulesRule::Cards(own)) => {
                lonehand_gadgets::check_card_rules(*rules).map_err(|why| Error::new(*span, why))?;
                *own = *rules;
            }
            (Setup::Rules(rules, span), _) => return Err(other_games_rules(*rules, *span)),
            (Setup::Captures(term), RulesRule::Chess { .. }) if says_none(term, shaper) => {
                self.no_limit = true;
            }
            (Setup::Survivor(term), RulesRule::Chess { .. }) if says_none(term, shaper) => {
                self.no_survivor = true;
            }
            (Setup::Captures(term), RulesRule::Chess { captures, .. }) => {
                *captures = Some(shaper.typer.typed(term, COUNT)?);
            }
            (Setup::Survivor(term), RulesRule::Chess { survivor, .. }) => {
                *survivor = Some(shaper.typer.typed(term, Type::Kind)?);
            }
            (Setup::Start(tops), RulesRule::Cards(_)) => {
                for top in tops {
                    self.start.push(shaper.typer.foundation(top)?);
                }
            }
            (Setup::Stock(list), RulesRule::Cards(_)) => {
                if let Some(slot) = list
                    .items
                    .iter()
                    .find(|item| matches!(item.form, Form::Slot))
                {
                    return Err(Error::new(slot.span, "`_` stands only in a pile"));
                }
                self.stock = shaper.pile(list)?;
            }
            (Setup::Start(_), _) => {
                return fail("`start` sets foundations, so it is only for cards");
            }
            (Setup::Stock(_), _) => return fail("only a card check has a stock"),
            (Setup::Output(_), _) => {
                return fail("an output is a square, so it is only for chess\nhelp: use a `probe`");
            }
            (Setup::Captures(_) | Setup::Survivor(_) | Setup::Port(..) | Setup::Signal(_), _) => {
                return fail(&format!("`{word}` is only for chess"));
            }
        }
        Ok(())
    }

    fn lift_limits(&mut self) {
        if let RulesRule::Chess { preset, .. } = &mut self.rules {
            preset.captures.take_if(|_| self.no_limit);
            preset.survivor.take_if(|_| self.no_survivor);
        }
    }

    fn add_input(&mut self, word: &Ident, part: &syntax::Part, shaper: &mut Shaper) -> Result<()> {
        let is_input =
            |neighbour: &&Neighbour| matches!(neighbour.role, Role::Input | Role::ValuedInput(_));
        if self.neighbours.iter().filter(is_input).count() == MAX_INPUTS {
            return Err(Error::new(
                word.span(),
                format!("a check takes at most {MAX_INPUTS} inputs"),
            ));
        }
        match shaper.valued_input(&part.shape)? {
            Some((shape, values)) => self.push(&part.name, shape, Role::ValuedInput(values)),
            None => self.add_neighbour(part, Role::Input, shaper),
        }
    }

    fn add_neighbour(
        &mut self,
        part: &syntax::Part,
        role: Role,
        shaper: &mut Shaper,
    ) -> Result<()> {
        if let syntax::Shape::Hole(hole) = &part.shape {
            return Err(Error::new(
                hole.span,
                "a hole is a part of the template, so it goes outside the check",
            ));
        }
        let shape = shaper.shape(&part.shape)?;
        if matches!(role, Role::Output) && !matches!(shape, Shape::Piece(_)) {
            return Err(Error::new(
                part.name.span(),
                "an output is one piece\nhelp: give each square an output of its own",
            ));
        }
        if role.is_port() && !matches!(shape, Shape::Piece(_)) {
            return Err(Error::new(part.name.span(), "a port is one piece"));
        }
        self.push(&part.name, shape, role)
    }

    fn push(&mut self, name: &Ident, shape: Shape, role: Role) -> Result<()> {
        let earlier = self.neighbours.iter().map(|neighbour| &neighbour.part);
        if self
            .template
            .parts
            .iter()
            .chain(earlier)
            .any(|part| *name == part.name)
        {
            return Err(already_defined(name));
        }
        let part = PartRule {
            name: name.to_string().into(),
            shape,
        };
        self.neighbours.push(Neighbour { role, part });
        Ok(())
    }
}

/// The words with which a board lifts a setting, unless the template has a value of that name.
fn says_none(term: &Term, shaper: &Shaper) -> bool {
    let Form::Name(path) = &term.form else {
        return false;
    };
    matches!(path.text().as_str(), "none" | "any") && shaper.typer.scope.find(path.last()).is_none()
}

fn other_games_rules(rules: AnyRules, span: Span) -> Error {
    let message = match rules {
        AnyRules::Cards(_) => format!(
            "`{rules}` is for cards, and this is a chess template\nhelp: the chess presets are `solitaire` and `solo`"
        ),
        AnyRules::Chess(_) => format!(
            "`{rules}` is for chess, and this is a card template\nhelp: the card presets are `classic` and `generalized`"
        ),
    };
    Error::new(span, message)
}
