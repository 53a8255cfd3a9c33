//! Finds claims whose goals are out of reach whatever the gadget does.

use super::ending::Ending;
use super::target::Target;
use super::world::World;
use crate::proof::budget::Budget;
use crate::proof::check::Check;
use crate::proof::failure::Warning;
use crate::proof::goal::Claim;
use crate::proof::rows::Row;
use lonehand_runtime::chess::Piece;

pub(super) fn warnings(
    check: &Check<Piece>,
    rows: &[Row<'_>],
    budget: &mut Budget<'_>,
) -> Vec<Warning> {
    let mut warnings = Vec::new();
    for (index, claim) in check.claims.iter().enumerate() {
        // A claim that some row must reach says something, even if its other rows fail trivially.
        if rows.iter().any(|row| row.meets(&claim.reachable)) {
            continue;
        }
        let Some(reason) = reason_in_every_row(check, claim, rows, budget) else {
            continue;
        };
        warnings.push(Warning {
            claim: Some(index),
            message: format!(
                "`{}` holds for {} wherever its pieces stand: {reason}",
                claim.text, check.title
            ),
        });
    }
    warnings
}

/// A trivial reason why the goal is out of reach, if each row has one.
fn reason_in_every_row(
    check: &Check<Piece>,
    claim: &Claim,
    rows: &[Row<'_>],
    budget: &mut Budget<'_>,
) -> Option<&'static str> {
    let mut reason = None;
    for row in rows {
        let world = World::new(check, row, &[&claim.goal]).ok()?;
        budget.set_up(world.start.len()).ok()?;
        let target = Target::new(&world, &claim.goal);
        let ending = Ending::of(&world, &target);
        let mut pieces = world.start.iter();
        reason = Some(if !world.start.is_empty() && ending.most(&world) == 0 {
            "the goal leaves no piece, and one always survives"
        } else if pieces.any(|&token| !world.family(token).is_prey && !ending.keeps(&world, token))
        {
            "the goal clears the piece that may not be captured"
        } else if lacks_piece(&world, &target) {
            "no piece of that kind has so many captures"
        } else {
            return None;
        });
    }
    reason
}

/// Whether the goal needs a piece that is nowhere on the board.
fn lacks_piece(world: &World<'_>, target: &Target) -> bool {
    match target {
        &Target::Has { kind, captures, .. } => !world.start.iter().any(|&token| {
            world.family(token).kind == kind
                && world
                    .captures_left(token)
                    .is_none_or(|left| left >= captures)
        }),
        Target::All(terms) => terms.iter().any(|term| lacks_piece(world, term)),
        Target::Any(terms) => {
            !terms.is_empty() && terms.iter().all(|term| lacks_piece(world, term))
        }
        Target::Clear(_) | Target::Empty(_) | Target::Not(_) => false,
    }
}
