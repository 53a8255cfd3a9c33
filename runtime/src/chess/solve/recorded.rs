//! The SAT problem of a board, for a certificate.

use super::encoding::{Encoding, cost_of_writing};
use super::geometry::Geometry;
use super::possible::options;
use super::scope::Scope;
use crate::chess::board::Board;
use crate::search::{Log, Meter, Sat, Stop};

/// A recorded problem has a clause for each two squares, as they cannot both be the root. This is
/// what the checker takes for one, which is more than the solver does.
const BYTES_FOR_TWO_SQUARES: usize = 1_000;

pub(crate) fn recorded_encoding(
    board: &Board,
    log: &Log,
    meter: &mut Meter,
) -> Result<Encoding, Stop> {
    let squares = board.pieces().len();
    let pairs = squares.saturating_mul(squares) / 2;
    if pairs > meter.memory / BYTES_FOR_TWO_SQUARES {
        return Err(Stop::Memory);
    }
    let geometry = Geometry::new(board);
    let options = options(&geometry, Scope::All, meter)?;
    meter.spend(cost_of_writing(&options))?;
    let sat = Sat::new(0).recorded_in(log);
    Encoding::write(sat, &geometry, Scope::All, &options, meter)
}
