//! The trait that every template's type implements.

use super::claim::AnyCheck;
use super::instance::{Element, Instance};
#[cfg(feature = "std")]
use super::{picture, proof::CheckError};
use alloc::vec::Vec;

/// A template at some arguments. `gadget!` implements this for the type that each template returns.
///
/// A gadget that code computes can implement it too, and then goes into the builders:
///
/// ```
/// # use lonehand_runtime as lonehand;
/// use lonehand::chess::{Kind, Piece};
/// use lonehand::gadget::{Gadget, Instance, Part, Value};
///
/// struct Fence(i64);
///
/// impl Gadget for Fence {
///     type Element = Piece;
///
///     fn instance(&self) -> Instance<Piece> {
///         let posts: Vec<Piece> = (0..self.0).map(|x| Piece::new(Kind::Pawn, x, 0)).collect();
///         Instance::new("fence", [("n", Value::Integer(self.0.into()))], [Part::new("posts", posts)])
///     }
/// }
///
/// assert_eq!(Fence(2).instance().to_string(), "fence(n = 2)\n  posts = P(0, 0) P(1, 0)");
/// ```
pub trait Gadget {
    /// A [`Piece`](crate::chess::Piece) or a [`Pile`](crate::gadget::Pile).
    type Element: Element;

    /// The template's name, the arguments and the parts, as plain data.
    fn instance(&self) -> Instance<Self::Element>;

    #[doc(hidden)]
    fn checks(&self) -> Vec<AnyCheck> {
        Vec::new()
    }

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
        picture::to_svg(&self.instance())
    }
}
