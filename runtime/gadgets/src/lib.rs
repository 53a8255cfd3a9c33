//! What `gadget!` templates are made of, their checks, and builders that stamp them into puzzles.
//!
//! The `lonehand` crate has all this as its module `gadget`. Depend on that crate rather than on
//! this one.

#![cfg_attr(not(feature = "std"), no_std)]
#![cfg_attr(lonehand_docs, feature(doc_cfg))]

extern crate alloc;

#[cfg(feature = "certificates")]
#[doc(hidden)]
pub mod certificate;
#[doc(hidden)]
pub mod description;
mod grid;
mod instance;
mod template;
mod turn;
mod turned;

pub use instance::{Element, Instance, Part, Pile, Value, check_card_rules};
pub use template::Gadget;
pub use turned::{Turnable, Turned};

#[cfg(feature = "std")]
mod build;
#[cfg(feature = "std")]
mod circuit;
#[cfg(feature = "std")]
mod described;
#[cfg(feature = "std")]
mod figure;
#[cfg(feature = "std")]
mod find;
#[cfg(feature = "std")]
mod picture;
#[cfg(feature = "std")]
mod proof;

#[cfg(feature = "std")]
pub use build::{
    BoardBuilder, BuildError, BuiltBoard, BuiltLayout, Dealt, Flaw, LayoutBuilder, LayoutLeak,
    Leak, Line, Origin,
};
#[cfg(feature = "std")]
pub use circuit::{Circuit, CircuitBuilder, CircuitError, Gate, Kit};
#[cfg(feature = "std")]
pub use find::{FindError, Hole, Progress};
#[cfg(feature = "std")]
pub use proof::{AnyCheck, Check, Claim, Condition, Flow, Goal, Input, Port, Prover};
#[cfg(feature = "std")]
pub use proof::{Cause, CheckError, Failure, Moves, Occupant, Table, TableRow, Warning};
