//! The evidence `claims`: that the goals of gadget checks are out of reach wherever they must be.
//!
//! A *row* is one choice of a check's inputs. A claim *bars* its goal in each row that fails its
//! condition, which for `never` is every row. The checker works out the rows from the check itself.
//! For each row that bars a goal, it is owed a step `check`, and a closed list of positions in which
//! no barred goal holds. So a certificate cannot leave a row out. For `can clear pawn iff rook`,
//! only the row without the rook is owed:
//!
//! ```text
//! check gate() with no input
//! Pa1 "pawn" Pc1
//! closed
//! end
//! ```
//!
//! In its other rows a claim puts its goal within reach. The evidence for that is a *witness*: moves,
//! which the checker replays. It does not matter who found them, so no certificate holds them.

mod pieces;
mod piles;
mod rows;
mod tiles;

use crate::budget::Budget;
use crate::error::{Checked, Failure, VerifyError};
use crate::reader::Reader;
use crate::verify::verify;
use lonehand_gadgets::{AnyCheck, Check, Element, Goal, Moves};
use rows::{Reach, Row};
use std::io::BufRead;

/// Checks that a certificate proves every `never` claim of these checks, and the false half of
/// every `iff`, and all of every `behaves`, within about `memory` bytes. [`verify_witnesses`] checks the rest of the claims.
///
/// # Errors
/// The first step that fails.
pub fn verify_checks(
    checks: &[AnyCheck],
    mut certificate: impl BufRead,
    memory: usize,
) -> Result<(), VerifyError> {
    verify(&mut certificate, memory, &|reader, budget| {
        let mut words = reader.step()?;
        words.expect("evidence")?;
        words.expect("claims")?;
        words.finish()?;
        for check in checks {
            match check {
                AnyCheck::Chess(check) if !check.ports.is_empty() => {
                    reader.step()?.expect("tile")?;
                    tiles::check(check, budget).map_err(|failure| failure.within(&check.title))?;
                }
                AnyCheck::Chess(check) => check_rows(check, pieces::check_row, reader, budget)?,
                AnyCheck::Cards(check) => check_rows(check, piles::check_row, reader, budget)?,
            }
        }
        let mut words = reader.step()?;
        words.expect("end")?;
        words.finish()
    })
}

fn check_rows<E: Element>(
    check: &Check<E>,
    check_row: fn(&Row<E>, &mut Reader, &mut Budget) -> Checked,
    reader: &mut Reader,
    budget: &mut Budget,
) -> Checked {
    let count = rows::count(check).map_err(|failure| failure.within(&check.title))?;
    for number in 0..count {
        let row = Row::new(check, number);
        let mut check_list = || {
            if row.claims(Reach::Barred)?.is_empty() {
                return Ok(());
            }
            // The rest of this step is a heading for people.
            reader.step()?.expect("check")?;
            check_row(&row, reader, budget)
        };
        check_list().map_err(|failure| failure.within(&row))?;
    }
    Ok(())
}

/// Checks that moves prove every `can` claim of this check, and the true half of every `iff`.
///
/// There must be one witness for each choice of inputs, the first input changing fastest, and in
/// it for each claim whose goal must be reachable. `Prover::witnesses` finds them.
///
/// # Errors
/// The first witness that fails. The error's `line` is its number, from 1.
pub fn verify_witnesses(check: &AnyCheck, witnesses: &[Moves]) -> Result<(), VerifyError> {
    let mut taken = 0;
    let result = match check {
        AnyCheck::Chess(check) if !check.ports.is_empty() && witnesses.is_empty() => Ok(()),
        AnyCheck::Chess(check) => replay_rows(check, pieces::replay, witnesses, &mut taken),
        AnyCheck::Cards(check) => replay_rows(check, piles::replay, witnesses, &mut taken),
    };
    result.map_err(|failure| failure.into_error(taken as u64))
}

fn replay_rows<E: Element>(
    check: &Check<E>,
    replay: fn(&Row<E>, &Goal, &Moves) -> Checked,
    witnesses: &[Moves],
    taken: &mut usize,
) -> Checked {
    let count = rows::count(check).map_err(|failure| failure.within(&check.title))?;
    for number in 0..count {
        let row = Row::new(check, number);
        let claims = row.claims(Reach::Reachable);
        for claim in claims.map_err(|failure| failure.within(&row))? {
            *taken += 1;
            let result = match witnesses.get(*taken - 1) {
                Some(moves) => replay(&row, &claim.goal, moves),
                None => Err(Failure::unproved("the moves are missing")),
            };
            result.map_err(|failure| failure.within(format_args!("`{}` of {row}", claim.text)))?;
        }
    }
    if *taken < witnesses.len() {
        *taken += 1;
        return Err(Failure::malformed("no claim is left for these moves"));
    }
    Ok(())
}
