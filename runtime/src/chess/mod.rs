//! Solitaire Chess: every move is a capture, and one piece left wins.

mod board;
#[cfg(feature = "std")]
mod generate;
mod piece;
mod position;
mod print;
mod rules;
#[cfg(feature = "std")]
pub(crate) mod solve;
pub(crate) mod square;
pub(crate) mod stored;
#[cfg(feature = "std")]
mod study;
#[cfg(all(test, feature = "std"))]
mod testing;
mod validate;

pub use board::Board;
pub use board::Clues;
pub use piece::{Kind, Piece};
pub use position::{Illegal, Position};
#[cfg(feature = "std")]
pub(crate) use print::may_be_square;
pub use print::{Style, Unprintable};
pub use rules::Rules;
pub use square::{Move, Size, Square};
pub use validate::Fault;
#[cfg(feature = "std")]
pub use {
    generate::{GenerateError, Generator, Recipe, RecipeFault},
    solve::Obstacle,
    study::{Solutions, Tally, Uniqueness},
};
