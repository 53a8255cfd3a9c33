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

mod pieces;
mod piles;
mod rows;

use crate::budget::Budget;
use crate::reader::Reader;
use crate::refusal::{Checked, Refusal};
use crate::verify::verify;
use lonehand_runtime::gadget::{AnyCheck, Check, Element};
use rows::Row;
use std::io::BufRead;

/// Checks that a certificate proves every `never` claim of these checks, and the false half of
/// every `iff`, within about `memory` bytes. It says nothing of what a claim puts within reach.
///
/// # Errors
/// The first step that fails.
pub fn verify_checks(
    checks: &[AnyCheck],
    mut certificate: impl BufRead,
    memory: usize,
) -> Result<(), Refusal> {
    verify(&mut certificate, memory, &|reader, budget| {
        let mut words = reader.step()?;
        words.expect("evidence")?;
        words.expect("claims")?;
        words.finish()?;
        for check in checks {
            match check {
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
    let count = rows::count(check).map_err(|fault| fault.within(&check.title))?;
    for number in 0..count {
        let row = Row::new(check, number);
        let mut check_list = || {
            if row.barred()?.is_empty() {
                return Ok(());
            }
            // The rest of this step is a heading for people.
            reader.step()?.expect("check")?;
            check_row(&row, reader, budget)
        };
        check_list().map_err(|fault| fault.within(&row))?;
    }
    Ok(())
}
