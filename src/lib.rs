//! Solitaire Chess and Forty Thieves: declared in source, checked while compiling, solved exactly.
//!
//! ```
//! use lonehand::{Board, Game, Limits, board};
//!
//! static PUZZLE: Board = board! { [R . P] [. . N] };
//!
//! let verdict = PUZZLE.solve(&Limits::default());
//! let moves = verdict.moves().expect("it can be won");
//! assert_eq!(PUZZLE.position().transcribe(moves), "1. Ra2xc2\n2. Rc2xc1\n");
//! ```
//!
//! | to | see |
//! |---|---|
//! | declare puzzles | [`board!`], [`layout!`], [`include_boards!`] and its kin |
//! | play moves | [`Board::position`], [`Layout::position`] and the [`Game`] trait |
//! | solve, and give hints | [`Board::solve`], [`Layout::solve`], [`Limits`], [`Board::hint`] |
//! | prove a loss | the module `certificate`, with the feature `certificates` |
//! | write a game | [`Playthrough`] for undo, hints and saving; [`Solver`] to search between frames |
//! | advise without seeing the stock | `Layout::estimate`, with the feature `estimates` |
//! | make levels | [`chess::Recipe`], [`Board::uniqueness`], [`Board::difficulty`] |
//! | read and write files | [`notation`] |
//! | prove gadgets | [`gadget!`], and the builders in [`mod@gadget`] |
//! | reduce from SAT | [`formula!`] and [`reductions`] |
//!
//! The default feature `std` brings the solvers, readers, builders and pictures. Without it the crate
//! is `no_std` with `alloc`. The default feature `gadgets` brings the last two rows of the table, but
//! for `formula!`. The `serde` feature adds `Serialize` and `Deserialize`.

#![no_std]
#![cfg_attr(lonehand_docs, feature(doc_cfg))]

#[cfg(feature = "std")]
extern crate std;

#[macro_use]
mod macros;

/// Inside this crate, `gadget!` proves its checks only when the crate's own tests are built. The
/// reductions' templates never change, so no user's build should pay for them again.
#[cfg(all(feature = "gadgets", feature = "std", not(test)))]
macro_rules! gadget {
    ($($input:tt)*) => { $crate::__private::proved_gadget! { $crate $($input)* } };
}

#[cfg(feature = "certificates")]
pub mod certificate;
#[cfg(all(feature = "gadgets", feature = "std"))]
pub mod reductions;

#[cfg(feature = "gadgets")]
#[doc(inline)]
pub use lonehand_gadgets as gadget;
pub use lonehand_runtime::{
    BadSave, Game, Invalid, MAX_ITEMS, Playthrough, Puzzle, ReplayError, Status, cards,
    cards::Layout, chess, chess::Board, formula, formula::Formula,
};
#[cfg(feature = "std")]
pub use lonehand_runtime::{Cancel, Hint, Limits, Picture, Solver, Stop, Verdict, notation};

/// Compiles and runs the examples in the manual.
#[cfg(doctest)]
mod manual {
    #[cfg(feature = "gadgets")]
    #[doc = include_str!("../docs/reference/builders.md")]
    mod builders {}
    #[cfg(feature = "certificates")]
    #[doc = include_str!("../docs/reference/certificates.md")]
    mod certificates {}
    #[cfg(feature = "gadgets")]
    #[doc = include_str!("../docs/gadgets.md")]
    mod gadgets {}
    #[doc = include_str!("../docs/reference/notation.md")]
    mod notation {}
    #[doc = include_str!("../docs/puzzles.md")]
    mod puzzles {}
    #[doc = include_str!("../docs/solving.md")]
    mod solving {}
    #[cfg(feature = "gadgets")]
    #[doc = include_str!("../docs/reference/tiles.md")]
    mod tiles {}
    #[doc = include_str!("../README.md")]
    mod readme {}
}

/// What the macros expand to. Not a stable interface.
#[doc(hidden)]
pub mod __private {
    pub use lonehand_macros::*;
    pub use lonehand_runtime::raw::*;
    pub use lonehand_runtime::{Counted, Printable, Quoted, Random};
}
