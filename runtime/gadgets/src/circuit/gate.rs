//! The jobs that a kit's tiles do, each known by its contract.

use crate::proof::tile::model::{Tile, Values};
use std::fmt;

/// A job for one of a [`Kit`](crate::Kit)'s tiles. Inputs are called `a` and `b`, and outputs `o` and `p`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gate {
    /// `o -> a`, across one cell.
    Wire,
    /// `o -> a`, round the corner of one cell.
    Turn,
    /// `o -> a | b`.
    Or,
    /// `o -> a & b`.
    And,
    /// `o | p -> a`.
    FanOut,
    /// `!(o & p)`.
    Choice,
    /// `a`, with no output. It holds the last piece.
    Goal,
}

impl Gate {
    /// All that a kit has.
    pub const ALL: [Self; 7] = [
        Self::Wire,
        Self::Turn,
        Self::Or,
        Self::And,
        Self::FanOut,
        Self::Choice,
        Self::Goal,
    ];

    /// What a tile claims to do this job.
    pub const fn contract(self) -> &'static str {
        match self {
            Self::Wire | Self::Turn => "o -> a",
            Self::Or => "o -> a | b",
            Self::And => "o -> a & b",
            Self::FanOut => "o | p -> a",
            Self::Choice => "!(o & p)",
            Self::Goal => "a",
        }
    }

    /// Whether the tile has this contract, whatever its ports are called and wherever they lie.
    pub(super) fn is_claimed_by(self, tile: &Tile) -> bool {
        match self {
            Self::Wire | Self::Turn => claims(tile, 1, 1, |ins, outs| outs <= ins),
            Self::Or => claims(tile, 2, 1, |ins, outs| outs == 0 || ins != 0),
            Self::And => claims(tile, 2, 1, |ins, outs| outs == 0 || ins == 0b11),
            Self::FanOut => claims(tile, 1, 2, |ins, outs| outs == 0 || ins == 1),
            Self::Choice => claims(tile, 0, 2, |_, outs| outs != 0b11),
            Self::Goal => claims(tile, 1, 0, |ins, _| ins == 1),
        }
    }
}

/// Whether the tile has so many inputs and outputs, and allows just these values.
pub(super) fn claims(
    tile: &Tile,
    inputs: usize,
    outputs: usize,
    allows: fn(Values, Values) -> bool,
) -> bool {
    let agrees = |values: Values| {
        let (ins, outs) = (values % (1 << inputs), values >> inputs);
        tile.allows(ins, outs) == allows(ins, outs)
    };
    tile.inputs.len() == inputs
        && tile.outputs.len() == outputs
        && (0..1 << tile.port_count()).all(agrees)
}

impl fmt::Display for Gate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Wire => "wire",
            Self::Turn => "turn",
            Self::Or => "OR",
            Self::And => "AND",
            Self::FanOut => "fan-out",
            Self::Choice => "choice",
            Self::Goal => "goal",
        })
    }
}
