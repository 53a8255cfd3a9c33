//! Stamps chess gadgets into a board.

use super::contact::Contacts;
use super::error::BuildError;
use super::line::Line;
use super::recheck::recheck;
use super::stamp::Origin;
use super::stamp::{PartId, Stamp};
use crate::template::Gadget;
use lonehand_runtime::chess::{Board, Piece, Rules, Square};
use lonehand_runtime::internals::AnyRules;
use lonehand_runtime::internals::Joined;
use lonehand_runtime::internals::Sort;
use std::collections::{HashMap, HashSet};
use std::fmt;

/// Collects chess gadgets, and remembers where each piece came from. See `gadget!` for an example.
#[derive(Clone, Debug, Default)]
pub struct BoardBuilder {
    rules: Rules,
    pub(super) stamps: Vec<Stamp<Piece>>,
    pub(super) origins: HashMap<Square, PartId>,
    pub(super) wires: HashSet<Line>,
    pub(super) contacts: Contacts,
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
    /// Those of its checks that were written for other rules are run under the builder's. One that
    /// cannot be decided shows in the audit.
    ///
    /// # Errors
    /// One of its squares is taken, or the builder's rules make one of its claims false. Then nothing
    /// of it is added.
    #[expect(clippy::needless_pass_by_value, reason = "the signature is released")]
    pub fn add(
        &mut self,
        label: impl Into<String>,
        gadget: impl Gadget<Element = Piece>,
    ) -> Result<(), BuildError> {
        let label = label.into();
        let rules = AnyRules::Chess(self.rules);
        let unproved = recheck(&label, gadget.checks_to_repeat(rules), rules)?;
        self.add_stamp(Stamp {
            label,
            instance: gadget.instance(),
            unproved,
        })
    }

    /// Adds a piece that belongs to no template. Its origin is `label (loose.piece)`.
    ///
    /// # Errors
    /// Its square is taken.
    pub fn add_piece(&mut self, label: impl Into<String>, piece: Piece) -> Result<(), BuildError> {
        self.add_stamp(Stamp::loose(label.into(), "piece", vec![piece]))
    }

    /// Adds pieces that belong to no template. Their origin is `label (loose.pieces)`, and the
    /// audit takes them for one gadget.
    ///
    /// # Errors
    /// One of their squares is taken. Then none of them is added.
    pub fn add_pieces(
        &mut self,
        label: impl Into<String>,
        pieces: impl IntoIterator<Item = Piece>,
    ) -> Result<(), BuildError> {
        let pieces = pieces.into_iter().collect();
        self.add_stamp(Stamp::loose(label.into(), "pieces", pieces))
    }

    fn add_stamp(&mut self, stamp: Stamp<Piece>) -> Result<(), BuildError> {
        let mut claimed: HashMap<Square, PartId> = HashMap::new();
        for (part, piece) in stamp.elements() {
            let square = piece.square;
            let id = PartId {
                stamp: self.stamps.len(),
                part,
            };
            let holder = match self.origins.get(&square) {
                Some(other) => Some(other.origin(&self.stamps)),
                None => claimed.insert(square, id).map(|own| stamp.origin(own.part)),
            };
            if let Some(holder) = holder {
                let origins = Box::new([holder.into(), stamp.origin(part).into()]);
                return Err(BuildError::Overlap(square, origins));
            }
        }
        self.origins.extend(claimed);
        self.stamps.push(stamp);
        Ok(())
    }

    /// Declares a line along which gadgets are meant to meet, so that the audit passes over it.
    pub fn wire(&mut self, line: Line) {
        self.wires.insert(line);
    }

    /// Declares that two parts are meant to meet, so that the audit passes over captures between
    /// them, either way.
    ///
    /// Each is a label and a part's path, such as `("left", "upper.rook")`. A path covers the parts
    /// nested under it, and a label covers every gadget that has been added under it so far.
    ///
    /// # Errors
    /// No gadget has such a label, or it has no such part.
    pub fn contact(&mut self, first: (&str, &str), second: (&str, &str)) -> Result<(), BuildError> {
        self.contacts.declare(&self.stamps, first, second)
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
    pub(super) plan: BoardBuilder,
}

impl BuiltBoard {
    /// The puzzle.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Where the piece that starts on a square came from.
    pub fn origin(&self, square: Square) -> Option<Origin<&str>> {
        let part = self.plan.origins.get(&square)?;
        Some(part.origin(&self.plan.stamps))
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
            let mut wires: Vec<Line> = self.plan.wires.iter().copied().collect();
            wires.order();
            writeln!(f, "wires: {}", Joined(&wires, ", "))?;
        }
        for contact in &self.plan.contacts.all {
            writeln!(f, "contact: {contact}")?;
        }
        for stamp in &self.plan.stamps {
            writeln!(f, "{stamp}")?;
        }
        Ok(())
    }
}
