//! Pieces that may be a board.

use super::heading::Heading;
use super::placed::{Placed, Places};
use crate::chess::{Board, Fault, Move, Piece, Rules, Size};
use crate::diagnostic::DiagnosticKind;
use crate::invalid::Invalid;
use crate::notation::transcript::Transcript;
use crate::problem::{Parsed, Problem, Report, check_room};

#[derive(Default)]
pub(in crate::notation) struct BoardDraft<'a> {
    pieces: Vec<Placed<'a, Piece>>,
    pub size: Option<Size>,
    pub moves: Option<Transcript<Move>>,
    /// Moves as text, which are read once there is a board to complete the short ones.
    pub move_lines: Option<Vec<&'a str>>,
}

impl<'a> BoardDraft<'a> {
    pub fn add(&mut self, piece: Piece, place: &'a str) -> Parsed<'a, ()> {
        check_room(self.pieces.len(), place, "pieces")?;
        self.pieces.push(Placed::new(piece, place));
        Ok(())
    }

    pub fn pieces(&self) -> &[Placed<'a, Piece>] {
        &self.pieces
    }

    pub(super) fn check(&self, heading: &Heading<'a>, report: &mut Report<'a>) -> Option<Board> {
        let rules = report.take(heading.chess_rules())?;
        // After an error some pieces are missing, so any fault would mislead.
        if report.has_errors() {
            return None;
        }
        match self.build(rules) {
            Ok(board) => Some(board),
            Err(invalid) => {
                for &fault in invalid.faults() {
                    report.error(self.explain(fault, heading.place));
                }
                None
            }
        }
    }

    fn build(&self, rules: Rules) -> Result<Board, Invalid<Fault>> {
        let board = Board::new(self.pieces.iter().map(|piece| piece.value), rules)?;
        match self.size {
            Some(size) => board.with_size(size),
            None => Ok(board),
        }
    }

    fn explain(&self, fault: Fault, whole: &'a str) -> Problem<'a> {
        let mut places = Places::default();
        for piece in &self.pieces {
            if concerns(fault, piece.value) {
                places.add(piece.place);
            }
        }
        places
            .problem(whole, fault.to_string(), "another is here")
            .kind(DiagnosticKind::Board(fault))
    }
}

fn concerns(fault: Fault, piece: Piece) -> bool {
    match fault {
        Fault::SharedSquare(square) | Fault::OffBoard { square, .. } => piece.square == square,
        Fault::SeveralSurvivors(kind) => piece.kind == kind,
        Fault::Empty | Fault::TooLarge => false,
    }
}
