#![doc = include_str!("../README.md")]
#![no_std]

mod macros;

#[cfg(feature = "std")]
pub use lonehand_runtime::{Cancel, Limits, Puzzle, Stop, Verdict, notation};
pub use lonehand_runtime::{Game, Invalid, MAX_ITEMS, ReplayError, cards, cards::Layout, chess, chess::Board};

/// What the macros expand to. Not a stable interface.
#[doc(hidden)]
pub mod __private {
    pub use lonehand_macros::*;
    pub use lonehand_runtime::raw::*;
    pub use lonehand_runtime::{Counted, Printable, Quoted};
}
