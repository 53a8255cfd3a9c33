//! Finds true claims that mislead: `never move g` reads as if no pile of `g` could move, and says
//! only that they cannot all.

use super::packed::Packing;
use super::search::Search;
use super::spread::{Slots, Spread};
use super::target::{Reading, Target};
use crate::instance::Pile;
use crate::proof::budget::Budget;
use crate::proof::check::Check;
use crate::proof::failure::Warning;
use crate::proof::goal::{Claim, Condition, Goal};
use crate::proof::rows::Row;
use lonehand_runtime::internals::Joined;

/// The claims are proved already, so a search that runs out of the budget only finds no warning.
pub(super) fn warnings(
    check: &Check<Pile>,
    rows: &[Row<'_>],
    budget: &mut Budget<'_>,
) -> Vec<Warning> {
    let mut warnings = Vec::new();
    for (index, claim) in check.claims.iter().enumerate() {
        let is_never = matches!(&claim.reachable, Condition::Any(terms) if terms.is_empty());
        let atoms = claim.goal.atoms();
        if !is_never || !atoms.iter().any(|atom| matches!(atom, Goal::Move(_))) {
            continue;
        }
        for row in rows {
            // The proof has set up every row already, so none is refused here.
            let Ok(spread) = Spread::new(check, row) else {
                continue;
            };
            if budget.set_up(spread.size()).is_err() {
                return warnings;
            }
            if let Some(reason) = some_pile_moves(claim, &spread, budget) {
                warnings.push(Warning {
                    claim: Some(index),
                    message: format!("`{}` holds for {}, but {reason}", claim.text, check.title),
                });
                break;
            }
        }
    }
    warnings
}

/// What to say, if the goal is reached once `move` asks for only one pile of a part.
fn some_pile_moves(claim: &Claim, spread: &Spread<'_>, budget: &mut Budget<'_>) -> Option<String> {
    let path = group_in(&claim.goal, spread)?;
    let packing = Packing::new(spread);
    let targets = [Target::new(
        &claim.goal,
        Reading::SomePile,
        spread,
        &packing,
    )];
    let mut search = Search::new(&packing, &targets, Slots::Stay);
    search.run(budget).ok()?;
    search.line(0)?;

    let mut singly = Vec::new();
    for pile in spread.piles_under(path) {
        singly.push(format!("move {}", spread.owners[pile].name));
    }
    singly.dedup();
    let rewrite = if singly.len() > 1 {
        format!("write `{}`", Joined(&singly, " | "))
    } else {
        "make each pile a part, and join their `move` goals with `|`".to_owned()
    };
    Some(format!(
        "`move {path}` means all of its piles at once, and some of them can move\n\
         help: to mean any of them, {rewrite}; to mean all, name each, joined with `&`"
    ))
}

/// A path of several piles that the goal wants moved.
fn group_in<'a>(goal: &'a Goal, spread: &Spread<'_>) -> Option<&'a str> {
    match goal {
        Goal::Move(path) if spread.piles_under(path).len() > 1 => Some(path),
        Goal::All(terms) | Goal::Any(terms) => terms.iter().find_map(|term| group_in(term, spread)),
        _ => None,
    }
}
