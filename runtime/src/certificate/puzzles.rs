//! Chooses the kind of evidence for a puzzle.

use super::clauses::write_refutation;
use super::frame::write_header;
use super::positions::{board_positions, layout_positions, write_positions};
use crate::cards::{Layout, Unreachable, write_products};
use crate::chess::Board;
use crate::chess::solve::recorded_encoding;
use crate::search::{Limits, Log, Meter, NoCertificate, Search, Stop};
use std::io::Write;

/// A list of positions rests on the least, so it is the evidence whenever it is this short.
const FEW_POSITIONS: usize = 200;

impl Board {
    /// Writes evidence that the board is lost, for `certificate::verify_board`. This is a search of
    /// its own, on one thread, and may take longer than [`solve`](Self::solve).
    ///
    /// # Errors
    /// The board can be won, a limit was reached, or writing failed. What was written is then no
    /// certificate.
    pub fn write_certificate(
        &self,
        mut out: impl Write,
        limits: &Limits,
    ) -> Result<(), NoCertificate> {
        write_header(&mut out)?;
        write_for_board(self, &mut out, &mut Meter::new(limits))?;
        Ok(out.flush()?)
    }
}

impl Layout {
    /// Writes evidence that the layout is lost, for `certificate::verify_layout`. This is a search of
    /// its own, on one thread, and may take longer than [`solve`](Self::solve).
    ///
    /// # Errors
    /// The layout can be won, a limit was reached, or writing failed. What was written is then no
    /// certificate.
    pub fn write_certificate(
        &self,
        mut out: impl Write,
        limits: &Limits,
    ) -> Result<(), NoCertificate> {
        write_header(&mut out)?;
        write_for_layout(self, &mut out, &mut Meter::new(limits))?;
        Ok(out.flush()?)
    }
}

fn write_for_board(
    board: &Board,
    out: &mut dyn Write,
    meter: &mut Meter,
) -> Result<(), NoCertificate> {
    let list = |most, meter: &mut Meter| board_positions(board, most, meter);
    if let Some(lines) = if_it_fits(list(FEW_POSITIONS, meter))? {
        return Ok(write_positions(&lines, false, out)?);
    }
    let log = Log::recording();
    match recorded_encoding(board, &log, meter) {
        Ok(mut encoding) => {
            writeln!(out, "evidence tree")?;
            let mut solve = |meter: &mut Meter| Ok(encoding.run(meter)?.is_won());
            write_refutation(&log, &mut solve, out, meter)
        }
        Err(Stop::Memory) => {
            drop(log);
            write_all_positions(list(usize::MAX, meter)?, false, out)
        }
        Err(stop) => Err(stop.into()),
    }
}

fn write_for_layout(
    layout: &Layout,
    out: &mut dyn Write,
    meter: &mut Meter,
) -> Result<(), NoCertificate> {
    if let Some(result) = write_products(layout, out, meter) {
        return result;
    }
    let takes_back = layout.rules().take_back;
    let list = |most, meter: &mut Meter| layout_positions(layout, most, meter);
    if let Some(lines) = if_it_fits(list(FEW_POSITIONS, meter))? {
        return Ok(write_positions(&lines, takes_back, out)?);
    }
    let Some(goal) = if_it_fits(Unreachable::find(layout, meter).map_err(Into::into))? else {
        return write_all_positions(list(usize::MAX, meter)?, takes_back, out);
    };
    writeln!(out, "evidence timetable\ngoal {goal}")?;
    let log = Log::recording();
    let mut problem = goal.recorded_timetable(&log, meter)?;
    write_refutation(&log, &mut |meter| problem.solve(meter), out, meter)
}

/// A method that lacks memory leaves the puzzle to the next.
fn if_it_fits<T>(result: Result<Option<T>, NoCertificate>) -> Result<Option<T>, NoCertificate> {
    match result {
        Err(NoCertificate::Stopped(Stop::Memory)) => Ok(None),
        other => other,
    }
}

fn write_all_positions(
    lines: Option<Vec<String>>,
    takes_back: bool,
    out: &mut dyn Write,
) -> Result<(), NoCertificate> {
    Ok(write_positions(
        &lines.ok_or(Stop::Memory)?,
        takes_back,
        out,
    )?)
}
