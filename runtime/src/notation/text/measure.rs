//! A line of numbers before a board: its size, its count of pieces, or its number in a pack.

use crate::chess::Size;
use crate::notation::draft::board::BoardDraft;
use crate::notation::lexer::{self, is_number};
use crate::notation::problem::{Code, Parsed, Problem};
use crate::words::Counted;

#[derive(Clone, Copy)]
pub(super) struct Measure<'a> {
    text: &'a str,
    numbers: Numbers,
}

#[derive(Clone, Copy)]
enum Numbers {
    /// `12.` or `12)`, which can only number the puzzle.
    Ordinal(u32),
    One(u32),
    Two(u32, u32),
    /// A size and then a count.
    Three(u32, u32, u32),
}

impl<'a> Measure<'a> {
    pub fn read(text: &'a str) -> Option<Self> {
        let (digits, rest) = lexer::leading_digits(text);
        let first = digits.parse().ok()?;
        let mut more = Vec::new();
        let numbers = if matches!(rest, "." | ")" | ":") {
            Numbers::Ordinal(first)
        } else {
            let is_between = |c| lexer::is_space(c) || matches!(c, 'x' | 'X' | '×' | ',');
            for word in rest.split(is_between) {
                if is_number(word) && more.len() < 2 {
                    more.push(word.parse().ok()?);
                } else if !word.is_empty() {
                    return None;
                }
            }
            match more[..] {
                [] if rest.is_empty() => Numbers::One(first),
                // Zeros are the empty squares of a row.
                _ if first == 0 => return None,
                [second] => Numbers::Two(first, second),
                [second, third] => Numbers::Three(first, second, third),
                _ => return None,
            }
        };
        Some(Self { text, numbers })
    }

    /// Whether it could also label a pile that is empty.
    pub fn is_ordinal(self) -> bool {
        matches!(self.numbers, Numbers::Ordinal(_))
    }

    pub fn single(self) -> Option<u32> {
        match self.numbers {
            Numbers::Ordinal(number) | Numbers::One(number) => Some(number),
            Numbers::Two(..) | Numbers::Three(..) => None,
        }
    }

    /// Holds the numbers against the board. A piece list has no `size` but the one given here.
    pub fn check(self, board: &mut BoardDraft, is_numbered: bool) -> Parsed<'a, ()> {
        let pieces = board.pieces().len();
        let size = &mut board.size;
        let is_count = |number: u32| number as usize == pieces;
        let agrees = match (self.numbers, *size) {
            (Numbers::Ordinal(_), _) => true,
            (Numbers::One(number), size) => {
                // A square drawing lacks nothing, so any number over it is the puzzle's own.
                let is_whole =
                    !board.is_listed && size.is_some_and(|size| size.width == size.height);
                let is_side = size == Some(Size::new(number, number));
                is_numbered || number == 1 || is_count(number) || is_side || is_whole
            }
            (Numbers::Two(width, count), None) if is_count(count) && !self.has_times() => {
                *size = Some(Size::new(width, width));
                true
            }
            (Numbers::Two(width, height), None) => {
                *size = Some(Size::new(width, height));
                true
            }
            (Numbers::Two(first, second), Some(size)) => {
                has_sides(size, first, second) || has_sides(size, first, first) && is_count(second)
            }
            (Numbers::Three(width, height, count), _) => {
                let size = *size.get_or_insert(Size::new(width, height));
                has_sides(size, width, height) && is_count(count)
            }
        };
        if agrees {
            return Ok(());
        }
        let pieces = Counted(pieces as u64, "piece");
        let board = match size {
            Some(size) => format!("the board is {}x{} with {pieces}", size.width, size.height),
            None => format!("the board has {pieces}"),
        };
        let text = Code(self.text);
        if self.single().is_some() {
            let message =
                format!("{text} could be the puzzle's number, or a size or count, but {board}");
            let help = format!("if nothing is missing, write `title: {}`", self.text);
            Err(Problem::ambiguous(self.text, &message).help(help))
        } else {
            let message = format!("{text} gives a size or count, but {board}");
            Err(Problem::at(self.text, message))
        }
    }

    fn has_times(self) -> bool {
        self.text.contains(['x', 'X', '×'])
    }
}

/// Some write the rows first, and some the columns.
fn has_sides(size: Size, first: u32, second: u32) -> bool {
    size == Size::new(first, second) || size == Size::new(second, first)
}
