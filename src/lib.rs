#![doc = include_str!("../README.md")]
#![no_std]

#[cfg(feature = "std")]
extern crate std;

#[macro_use]
mod macros;
#[cfg(feature = "std")]
pub mod reductions;

#[cfg(feature = "std")]
pub use lonehand_runtime::{Cancel, Limits, Puzzle, Stop, Verdict, notation};
pub use lonehand_runtime::{
    Game, Invalid, MAX_ITEMS, ReplayError, cards, cards::Layout, chess, chess::Board, formula, formula::Formula, gadget,
};

/// Compiles and runs the examples in the manual.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../docs/gadgets.md")]
    mod gadgets {}
}

/// What the macros expand to. Not a stable interface.
#[doc(hidden)]
pub mod __private {
    pub use lonehand_macros::*;
    pub use lonehand_runtime::raw::*;
    pub use lonehand_runtime::{Counted, Printable, Quoted};
}
