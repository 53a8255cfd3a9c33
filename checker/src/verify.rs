//! The frame of every certificate: its header, the kind of its evidence, and its end.

use crate::budget::Budget;
use crate::clauses::{check_timetable, check_tree};
use crate::error::{Cause, Checked, Failure, VerifyError};
use crate::positions::check_closed;
use crate::products;
use crate::reader::{Reader, unexpected};
use lonehand_runtime::{cards::Layout, chess::Board};
use std::cell::Cell;
use std::io::BufRead;

/// One line may take this fraction of the memory, since its words grow as they are parsed.
const LINES_IN_MEMORY: usize = 64;
/// Where a certificate says what it is evidence of.
const EVIDENCE_LINE: u64 = 2;

/// Checks that a certificate proves the board lost, within about `memory` bytes.
///
/// # Errors
/// The first step that fails.
pub fn verify_board(
    board: &Board,
    mut certificate: impl BufRead,
    memory: usize,
) -> Result<(), VerifyError> {
    verify(
        &mut certificate,
        memory,
        &|reader, budget| match read_kind(reader)?.as_str() {
            "positions" => check_closed(board, board.position(), reader, budget),
            "tree" => check_tree(board, reader, budget),
            other => Err(unexpected(other, "`positions` or `tree` for a board")),
        },
    )
}

/// Checks that a certificate proves the layout lost, within about `memory` bytes.
///
/// # Errors
/// The first step that fails. If none does but the loss is proved only without taking cards back, which
/// the layout's rules allow, the cause is [`Cause::WithoutTakeBack`].
pub fn verify_layout(
    layout: &Layout,
    mut certificate: impl BufRead,
    memory: usize,
) -> Result<(), VerifyError> {
    let is_whole = Cell::new(true);
    verify(&mut certificate, memory, &|reader, budget| {
        let evidence = read_kind(reader)?;
        let kind = evidence.strip_suffix(" with take-back");
        is_whole.set(kind.is_some() || !layout.rules().take_back);
        // What is lost with that move is lost without it.
        let layout = &layout.with_take_back(kind.is_some());
        match kind.unwrap_or(&evidence) {
            "products" => products::check(layout, reader, budget),
            "positions" => check_closed(layout, layout.position(), reader, budget),
            "timetable" => check_timetable(layout, reader, budget),
            other => Err(unexpected(
                other,
                "`positions`, `products` or `timetable` for a layout",
            )),
        }
    })?;
    if is_whole.get() {
        return Ok(());
    }
    let reason =
        "it is verified as unsolvable without taking cards back, but these rules allow that move";
    Err(Failure::new(Cause::WithoutTakeBack, reason).into_error(EVIDENCE_LINE))
}

/// `check_proof` reads from the line after the header to the proof's last step.
pub(crate) fn verify(
    certificate: &mut dyn BufRead,
    memory: usize,
    check_proof: &dyn Fn(&mut Reader, &mut Budget) -> Checked,
) -> Result<(), VerifyError> {
    let mut reader = Reader::new(certificate, memory / LINES_IN_MEMORY);
    let mut budget = Budget::new(memory - memory / 4);
    let mut check_all = || {
        reader.read_header()?;
        check_proof(&mut reader, &mut budget)?;
        reader.finish()
    };
    check_all().map_err(|failure| failure.into_error(reader.line()))
}

/// Reads the line `evidence KIND`.
fn read_kind(reader: &mut Reader) -> Checked<String> {
    let mut words = reader.step()?;
    words.expect("evidence")?;
    Ok(words.rest().to_owned())
}
