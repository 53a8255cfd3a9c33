//! Pieces that may be a board.

use super::heading::Heading;
use super::placed::{Placed, Places};
use crate::chess::{Board, Fault, Kind, Move, Piece, Rules, Size};
use crate::invalid::Invalid;
use crate::notation::any_rules::AnyRules;
use crate::notation::diagnostic::DiagnosticKind;
use crate::notation::lexer::is_glyph_variant;
use crate::notation::problem::{Parsed, Problem, Report, check_room};
use crate::notation::transcript::Transcript;

/// What the way that a piece is written says about its colour.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::notation) enum Colour {
    /// Its name says nothing.
    Unmarked,
    White,
    /// A small letter in a drawing, or a filled glyph. With no white piece that is only a style.
    Black,
    /// `bN`, or `black knight`.
    CalledBlack,
    /// A small letter in a list, which may be black or only typed so.
    Small,
}

impl Colour {
    /// Of a letter or glyph in a drawing.
    pub fn drawn(mark: char) -> Self {
        if mark.is_ascii_lowercase() || ('♚'..='♟').contains(&mark) {
            Self::Black
        } else {
            Self::White
        }
    }

    /// Of a letter, glyph or name in a list.
    pub fn listed(word: &str) -> Self {
        match word.trim_end_matches(is_glyph_variant).parse::<char>() {
            Ok(mark) if mark.is_ascii_lowercase() => Self::Small,
            Ok(mark) => Self::drawn(mark),
            Err(_) => Self::Unmarked,
        }
    }
}

#[derive(Default)]
pub(in crate::notation) struct BoardDraft<'a> {
    pieces: Vec<Placed<'a, Piece>>,
    /// One for each piece.
    colours: Vec<Colour>,
    /// In FEN, two colours are surely two sides.
    pub is_fen: bool,
    /// Whether the pieces are listed, so that nothing shows if one is missing.
    pub is_listed: bool,
    pub size: Option<Size>,
    pub moves: Option<Transcript<Move>>,
    /// Moves as text, which are read once there is a board to complete the short ones.
    pub move_lines: Option<Vec<&'a str>>,
}

impl<'a> BoardDraft<'a> {
    pub fn listed(size: Option<Size>) -> Self {
        Self {
            is_listed: true,
            size,
            ..Self::default()
        }
    }

    pub fn add(&mut self, piece: Piece, colour: Colour, place: &'a str) -> Parsed<'a, ()> {
        check_room(self.pieces.len(), place, "pieces")?;
        self.pieces.push(Placed::new(piece, place));
        self.colours.push(colour);
        Ok(())
    }

    pub fn check_not_empty(&self, place: &'a str) -> Parsed<'a, ()> {
        if self.pieces.is_empty() {
            return Err(self.explain(Fault::Empty, place));
        }
        Ok(())
    }

    pub fn pieces(&self) -> &[Placed<'a, Piece>] {
        &self.pieces
    }

    pub(super) fn check(
        &mut self,
        heading: &Heading<'a>,
        forced: Option<AnyRules>,
        report: &mut Report<'a>,
    ) -> Option<Board> {
        let rules = heading.chess_rules(forced, report);
        let rules = report.take(rules)?;
        // After an error some pieces are missing, so any fault would mislead.
        if report.has_errors() {
            return None;
        }
        report.take(self.settle_colours(rules))?;
        self.warn_of_black_pawn(report);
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

    /// Solo Chess turns a piece black when it has no captures left. Otherwise the game has one
    /// colour, so a black piece is refused wherever it could be spent, or of another side.
    fn settle_colours(&mut self, rules: Rules) -> Parsed<'a, ()> {
        let has_white = self.colours.contains(&Colour::White);
        let has_unmarked = self.colours.contains(&Colour::Unmarked);
        for (piece, &colour) in self.pieces.iter_mut().zip(&self.colours) {
            let is_second_colour = match colour {
                Colour::Unmarked | Colour::White => continue,
                Colour::Black | Colour::Small => has_white,
                Colour::CalledBlack => has_white || has_unmarked,
            };
            if is_second_colour && rules.captures.is_some() && piece.value.captures.is_none() {
                if rules != Rules::SOLO || colour == Colour::Small {
                    let message = "this piece could be black, with its captures used up, or not";
                    let help = "write all pieces alike, and a spent one as `R0` in a grid, \
                                or as `R(3, 1, captures: 0)` in a list";
                    return Err(Problem::ambiguous(piece.place, message).help(help));
                }
                piece.value.captures = Some(0);
            } else if is_second_colour && self.is_fen {
                let message = "this FEN has pieces of two colours, but the game has one";
                let help = "if the black pieces have used up their captures, add `rules: solo`; \
                            otherwise write every piece in the same case";
                return Err(Problem::at(piece.place, message).help(help));
            }
        }
        Ok(())
    }

    /// The game has no pawn that captures downward, so there is no other puzzle to be meant.
    fn warn_of_black_pawn(&self, report: &mut Report<'a>) {
        let has_white = self.colours.contains(&Colour::White);
        for (piece, &colour) in self.pieces.iter().zip(&self.colours) {
            let is_black = colour == Colour::CalledBlack || colour == Colour::Black && has_white;
            if is_black && piece.value.kind == Kind::Pawn && piece.value.captures != Some(0) {
                let message =
                    "this pawn is black, but pawns capture upward here, whatever their colour";
                let help = "if it should capture downward, turn the board round; \
                            otherwise write the pieces as K, Q, R, B, N and P";
                return report.warn(Problem::at(piece.place, message).help(help));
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
