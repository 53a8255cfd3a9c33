//! Stamps chess gadgets into a board.

use super::built::Stamp;
use super::{BuildError, Gadget, Line, Origin};
use crate::chess::{Board, Piece, Rules, Square};
use crate::words::Joined;
use std::collections::{BTreeSet, HashMap};
use std::fmt;

/// Collects chess gadgets, and remembers where each piece came from. See `gadget!` for an example.
#[derive(Clone, Debug, Default)]
pub struct BoardBuilder {
    rules: Rules,
    pub(crate) stamps: Vec<Stamp<Piece>>,
    /// The stamp and part of each square.
    pub(crate) origins: HashMap<Square, (usize, usize)>,
    pub(crate) wires: BTreeSet<Line>,
}

impl BoardBuilder {
    /// An empty board under these rules.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            ..Self::default()
        }
    }

    /// Adds a gadget under a label, which errors and pictures use.
    ///
    /// # Errors
    /// One of its squares is taken. Then nothing of it is added.
    pub fn add(
        &mut self,
        label: impl Into<String>,
        gadget: impl Gadget<Element = Piece>,
    ) -> Result<(), BuildError> {
        let stamp = Stamp {
            label: label.into(),
            instance: gadget.instance(),
        };
        for (added, (part, piece)) in stamp.elements().enumerate() {
            if let Some(&(other, other_part)) = self.origins.get(&piece.square) {
                stamp
                    .elements()
                    .take(added)
                    .for_each(|(_, piece)| _ = self.origins.remove(&piece.square));
                let origins = [
                    self.stamps.get(other).unwrap_or(&stamp).origin(other_part),
                    stamp.origin(part),
                ];
                return Err(BuildError::Overlap(
                    piece.square,
                    origins.map(|origin| origin.to_string()),
                ));
            }
            self.origins.insert(piece.square, (self.stamps.len(), part));
        }
        self.stamps.push(stamp);
        Ok(())
    }

    /// Declares a line along which gadgets are meant to meet, so that the audit passes over it.
    pub fn wire(&mut self, line: Line) {
        self.wires.insert(line);
    }

    /// The finished board.
    ///
    /// # Errors
    /// It has no pieces, or breaks its rules.
    pub fn build(self) -> Result<BuiltBoard, BuildError> {
        let pieces = self
            .stamps
            .iter()
            .flat_map(Stamp::elements)
            .map(|(_, &piece)| piece);
        Ok(BuiltBoard {
            board: Board::new(pieces, self.rules).map_err(BuildError::Board)?,
            plan: self,
        })
    }
}

/// A board that knows its gadgets. It prints as stable text for snapshots.
#[derive(Clone, Debug)]
pub struct BuiltBoard {
    board: Board,
    pub(crate) plan: BoardBuilder,
}

impl BuiltBoard {
    /// The puzzle.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Where the piece that starts on a square came from.
    pub fn origin(&self, square: Square) -> Option<Origin<'_>> {
        self.plan
            .origins
            .get(&square)
            .map(|&(stamp, part)| self.plan.stamps[stamp].origin(part))
    }
}

impl fmt::Display for BuiltBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "rules: {}\npieces: {}",
            self.board.rules(),
            self.board.pieces().len()
        )?;
        if !self.plan.wires.is_empty() {
            writeln!(f, "wires: {}", Joined(&self.plan.wires, ", "))?;
        }
        self.plan
            .stamps
            .iter()
            .try_for_each(|stamp| writeln!(f, "{stamp}"))
    }
}
