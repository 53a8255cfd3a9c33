//! Looks for a win whose last piece is one of some wanted ones, on one of some wanted squares.
//!
//! The SAT problem already has an unknown for the square where the last piece stands, and one for
//! each token that can be a square's last. One clause forbids each unwanted pair, and every other
//! win is still a model, so the search stays complete.

use super::encoding::Encoding;
use super::geometry::{Geometry, UNLIMITED};
use super::scope::Scope;
use crate::chess::board::Board;
use crate::chess::piece::Kind;
use crate::chess::square::Move;
use crate::search::{Ending, Meter, Search, Stop};

/// The last piece of a win.
#[derive(Clone, Copy)]
pub struct Last {
    /// Its square, by its place among the board's pieces.
    pub square: usize,
    pub kind: Kind,
    /// Its captures left. `None` if it began with so many that the solver does not count them.
    pub captures: Option<u32>,
}

/// A win that ends as wanted, not yet replayed, or `None` if there is none.
pub fn aimed_win(
    board: &Board,
    is_wanted: &dyn Fn(Last) -> bool,
    meter: &mut Meter,
) -> Result<Option<Vec<Move>>, Stop> {
    let geometry = Geometry::new(board);
    let mut encoding = Encoding::new(&geometry, Scope::All, 0, meter)?;
    encoding.forbid_ends(&|square, token| {
        let captures = (token.left != UNLIMITED).then_some(token.left);
        !is_wanted(Last {
            square: square.index(),
            kind: token.kind,
            captures,
        })
    });
    match encoding.run(meter)? {
        Ending::Won(line) => Ok(Some(
            line.iter()
                .map(|&capture| geometry.to_move(capture))
                .collect(),
        )),
        Ending::Refuted => Ok(None),
        Ending::GaveUp => unreachable!("the whole game's encoding is complete"),
    }
}
