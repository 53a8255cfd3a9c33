//! Refuses a check whose names or goals do not fit together, as one built by hand may.

use super::budget::Halt;
use super::check::Check;
use super::goal::{Claim, Condition, Goal};
use crate::instance::{Element, Part};
use lonehand_runtime::internals::Sort;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum GameName {
    Chess,
    Cards,
}

/// The names in a check, without its pieces or piles.
struct Names<'a> {
    parts: Vec<Part<()>>,
    /// Each input with its values.
    inputs: Vec<(&'a str, &'a [u32])>,
}

pub(super) fn validate<E: Element>(check: &Check<E>, game: GameName) -> Result<(), Halt> {
    let mut names = Names {
        parts: Vec::new(),
        inputs: Vec::new(),
    };
    for part in check.all_parts() {
        names.parts.push(Part::new(part.name.clone(), []));
    }
    for input in &check.inputs {
        let is_one_piece =
            game == GameName::Chess && input.parts.len() == 1 && input.parts[0].elements.len() == 1;
        if !input.values.is_empty() && !is_one_piece {
            let why = format!("`{}` takes values, so it must be one piece", input.name);
            return Err(Halt::Setup(why));
        }
        names.inputs.push((&input.name, &input.values));
    }
    for output in &check.outputs {
        if output.elements.len() != 1 {
            let why = format!("the output `{}` must be one piece", output.name);
            return Err(Halt::Setup(why));
        }
    }
    if game == GameName::Chess && !(check.start.is_empty() && check.stock.is_empty()) {
        return Err(Halt::Setup("chess has no `start` or `stock`".to_owned()));
    }
    for port in &check.ports {
        if game == GameName::Cards || port.part.elements.len() != 1 {
            return Err(Halt::Setup(format!(
                "the port `{}` must be one piece",
                port.part.name
            )));
        }
    }
    // A tile reads its own claim.
    let claims = if check.ports.is_empty() {
        &check.claims[..]
    } else {
        &[]
    };
    names.validate(claims, game).map_err(Halt::Setup)
}

impl Names<'_> {
    fn validate(&self, claims: &[Claim], game: GameName) -> Result<(), String> {
        let mut paths: Vec<&str> = self.parts.iter().map(|part| &*part.name).collect();
        paths.order();
        if let Some([path, _]) = paths.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(format!("two parts are called `{path}`"));
        }
        for (index, &(name, values)) in self.inputs.iter().enumerate() {
            if self.inputs[..index].iter().any(|other| other.0 == name) {
                return Err(format!("two inputs are called `{name}`"));
            }
            let mut values = values.to_vec();
            values.order();
            if let Some([value, _]) = values.windows(2).find(|pair| pair[0] == pair[1]) {
                return Err(format!("`{name}` takes the value {value} twice"));
            }
        }
        for claim in claims {
            let in_claim = |why| format!("in `{}`, {why}", claim.text);
            for atom in claim.goal.atoms() {
                self.validate_atom(atom, game).map_err(in_claim)?;
            }
            self.validate_condition(&claim.reachable)
                .map_err(in_claim)?;
        }
        Ok(())
    }

    fn validate_atom(&self, atom: &Goal, game: GameName) -> Result<(), String> {
        let (word, owner) = match atom {
            Goal::Behaves => return Err("`behaves` speaks of ports, and there is none".to_owned()),
            Goal::Clear(_) => ("clear", GameName::Chess),
            Goal::Only(_) => ("only", GameName::Chess),
            Goal::Has { .. } => ("has", GameName::Chess),
            Goal::Move(_) => ("move", GameName::Cards),
            Goal::Shows(_) => ("shows", GameName::Cards),
            Goal::Home(_) | Goal::HomeTwice(_) => ("home", GameName::Cards),
            _ => ("empty", game),
        };
        if owner != game {
            let owner = match owner {
                GameName::Chess => "chess",
                GameName::Cards => "cards",
            };
            return Err(format!("`{word}` is a goal for {owner} only"));
        }
        for path in atom.paths() {
            let is_input = self.inputs.iter().any(|input| input.0 == path);
            if !is_input && !self.parts.iter().any(|part| part.is_under(path)) {
                return Err(format!("there is no part `{path}`"));
            }
        }
        Ok(())
    }

    fn validate_condition(&self, condition: &Condition) -> Result<(), String> {
        match condition {
            Condition::Present(name) | Condition::Within(name, _) => {
                let Some((_, values)) = self.inputs.iter().find(|input| input.0 == name) else {
                    return Err(format!("`{name}` is not an input of this check"));
                };
                if values.is_empty() && matches!(condition, Condition::Within(..)) {
                    return Err(format!("the input `{name}` has no values to compare"));
                }
            }
            Condition::Not(inner) => self.validate_condition(inner)?,
            Condition::All(terms) | Condition::Any(terms) => {
                for term in terms {
                    self.validate_condition(term)?;
                }
            }
        }
        Ok(())
    }
}
