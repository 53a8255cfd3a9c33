//! What `gadget!` templates are made of, their checks, and builders that stamp them into puzzles.

#[doc(hidden)]
pub mod arithmetic;
#[cfg(feature = "std")]
mod audit;
#[cfg(feature = "std")]
mod board_builder;
#[cfg(feature = "std")]
mod built;
#[cfg(feature = "std")]
mod check;
#[doc(hidden)]
pub mod claim;
mod instance;
#[cfg(feature = "std")]
mod layout_builder;
#[cfg(feature = "std")]
mod picture;

use alloc::vec::Vec;
pub use instance::{Element, Instance, Part, Pile, Value};
#[cfg(feature = "std")]
pub use {
    audit::{Leak, Line},
    board_builder::{BoardBuilder, BuiltBoard},
    built::{BuildError, Origin},
    check::{CheckError, Failure},
    layout_builder::{BuiltLayout, LayoutBuilder},
};

/// A template at some arguments. `gadget!` implements this for the type that each template returns.
pub trait Gadget {
    /// A [`Piece`](crate::chess::Piece) or a [`Pile`].
    type Element: Element;

    /// The template's name, the arguments and the parts, as plain data.
    fn instance(&self) -> Instance<Self::Element>;

    #[doc(hidden)]
    fn checks(&self) -> Vec<claim::Check<Self::Element>>;

    /// Runs the template's `check` blocks at this gadget's own arguments.
    ///
    /// # Errors
    /// A claim is false here, a budget ran out, or parts and probes collide.
    ///
    /// # Panics
    /// If a check's own arithmetic divides by zero, or gives a value that does not fit.
    #[cfg(feature = "std")]
    fn check(&self) -> Result<(), CheckError> {
        CheckError::run(&self.instance(), &self.checks())
    }

    /// A picture of the gadget, coloured by part.
    #[cfg(feature = "std")]
    fn to_svg(&self) -> String {
        instance::sealed::Sealed::draw(&self.instance())
    }
}
