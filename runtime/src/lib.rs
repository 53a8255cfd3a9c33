//! The games, notations and solvers behind the `lonehand` crate, which re-exports them.
//! Depend on that crate rather than on this one.

#![cfg_attr(not(feature = "std"), no_std)]
#![cfg_attr(lonehand_docs, feature(doc_cfg))]

extern crate alloc;

pub mod cards;
#[cfg(feature = "certificates")]
pub mod certificate;
pub mod chess;
#[cfg(feature = "std")]
#[expect(missing_docs, reason = "only `Picture` is for users")]
mod draw;
pub mod formula;
#[doc(hidden)]
pub mod internals;
mod invalid;
mod names;
#[cfg(feature = "std")]
pub mod notation;
mod packed;
mod play;
mod random;
#[doc(hidden)]
pub mod raw;
#[cfg(feature = "std")]
mod search;
#[doc(hidden)]
mod sort;
#[cfg(feature = "std")]
mod sorted_map;
#[cfg(test)]
mod testing;
mod words;

#[cfg(feature = "std")]
pub use draw::Picture;
pub use invalid::{Invalid, MAX_ITEMS};
#[cfg(feature = "std")]
pub use play::Hint;
pub use play::{BadSave, Game, Playthrough, Puzzle, ReplayError, Status};
#[doc(hidden)]
pub use random::Random;
#[cfg(feature = "std")]
pub use search::{Cancel, Limits, Solver, Stop, Verdict};
#[doc(hidden)]
pub use words::{Counted, Printable, Quoted};
