//! Captures as chess players write them, which only the position completes: `Rxa3`, `Nbd2`,
//! `exd5`, `RxN`.

use crate::chess::{Kind, Move, Position, Square};
use crate::notation::lexer::{self, is_glyph_variant, is_space};
use crate::notation::listing::{Mover, Written};
use crate::notation::problem::{Code, Parsed, Problem};
use crate::notation::terms;
use crate::play::game::Game;

/// What is written of a piece. Whatever is left out fits any.
#[derive(Clone, Copy, Default)]
struct Pattern {
    kind: Option<Kind>,
    file: Option<i64>,
    rank: Option<i64>,
    /// A lone `b` is the b file. It is a bishop only in a list all in lower case, where no pawn fits.
    or_bishop: bool,
}

impl Pattern {
    /// `R`, `Ra`, `R1`, `Ra1`, `a1`, `e` or nothing.
    fn read(text: &str) -> Option<Self> {
        let (letters, digits) = lexer::trailing_digits(lexer::trim(text));
        let mut pattern = Self::default();
        if !digits.is_empty() {
            pattern.rank = Some(digits.parse::<i64>().ok().filter(|&rank| rank > 0)? - 1);
        }
        if letters.len() > 1
            && let Some(kind) = terms::try_kind(lexer::trim(letters))
        {
            pattern.kind = Some(kind);
            return Some(pattern);
        }
        let mut marks = letters
            .chars()
            .filter(|&c| !is_glyph_variant(c) && !is_space(c));
        match (marks.next(), marks.next(), marks.next()) {
            (None, ..) => {}
            (Some(file @ 'a'..='z'), None, _)
                if !digits.is_empty() || file == 'b' || Kind::from_char(file).is_none() =>
            {
                pattern.file = file_of(file);
                if digits.is_empty() {
                    pattern.kind = Some(Kind::Pawn);
                    pattern.or_bishop = file == 'b';
                }
            }
            (Some(kind), None, _) => pattern.kind = Some(Kind::from_char(kind)?),
            (Some(kind), Some(file), None) => {
                pattern.kind = Some(Kind::from_char(kind)?);
                pattern.file = Some(file_of(file)?);
            }
            _ => return None,
        }
        Some(pattern)
    }

    fn fits(self, position: &Position, square: Square) -> bool {
        let Some(piece) = position.piece_at(square) else {
            return false;
        };
        self.or_bishop && piece.kind == Kind::Bishop
            || self.kind.is_none_or(|kind| kind == piece.kind)
                && self.file.is_none_or(|file| file == square.x)
                && self.rank.is_none_or(|rank| rank == square.y)
    }

    fn square(self) -> Option<Square> {
        Some(Square::new(self.file?, self.rank?))
    }
}

fn file_of(letter: char) -> Option<i64> {
    let index = letter.to_digit(36)?.checked_sub(10)?;
    Some(index.into())
}

/// The piece that captures, and the one that it takes.
fn patterns(text: &str) -> Option<(Pattern, Pattern)> {
    let text = lexer::unquoted(text).trim_end_matches(['+', '!', '?']);
    let (from, to) = if let Some(sides) = text.split_once(" takes ") {
        sides
    } else if let Some(sides) = text.split_once(['x', 'X', '×', ':', '-']) {
        sides
    } else {
        let (letters, digits) = lexer::trailing_digits(text);
        if digits.is_empty() {
            return None;
        }
        text.split_at_checked(letters.len().checked_sub(1)?)?
    };
    // What is taken is a square if it can be one, as in `RXB3`.
    let target = match Pattern::read(&to.to_ascii_lowercase()) {
        Some(target) if target.square().is_some() => target,
        _ => Pattern::read(to)?,
    };
    let is_named = target.square().is_some() || target.kind.is_some() && target.rank.is_none();
    is_named.then_some((Pattern::read(from)?, target))
}

pub(super) fn is_short(text: &str) -> bool {
    patterns(text).is_some()
}

/// The one capture that the text fits in this position. `has_capitals` says whether its list writes
/// any piece with a capital.
pub(super) fn complete<'a>(
    text: &'a str,
    position: &Position,
    has_capitals: bool,
) -> Parsed<'a, Written<Move>> {
    let none_fits = || {
        Problem::at(
            text,
            format!("{} fits no capture that can be made here", Code(text)),
        )
    };
    let (mut mover, target) = patterns(text).ok_or_else(none_fits)?;
    let mut fitting = position.legal_moves();
    fitting.retain(|step| target.fits(position, step.to));
    let pawn = Pattern {
        or_bishop: false,
        ..mover
    };
    if has_capitals || fitting.iter().any(|step| pawn.fits(position, step.from)) {
        mover = pawn;
    }
    fitting.retain(|step| mover.fits(position, step.from));
    if fitting.len() > 1 {
        let mut names = Vec::new();
        for &step in fitting.iter().take(8) {
            names.push(position.describe(step));
        }
        let message = format!("{} could be `{}`", Code(text), names.join("` or `"));
        return Err(Problem::ambiguous(text, &message).help("write the one that you mean"));
    }
    if let Some(&step) = fitting.first() {
        return Ok(Written { step, mover: None });
    }
    // If only one piece can be meant, the replay says why its move is illegal.
    let mut movers = position
        .pieces()
        .filter(|piece| mover.fits(position, piece.square));
    match (movers.next(), movers.next(), target.square()) {
        (Some(piece), None, Some(to)) if target.kind.is_none() => Ok(Written {
            step: Move::new(piece.square, to),
            mover: Some(Mover::Piece(piece.kind)),
        }),
        _ => Err(none_fits()),
    }
}
