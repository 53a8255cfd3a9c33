//! The trait that every template's type implements.

use super::description::Described;
use super::instance::{Element, Instance};
#[cfg(feature = "std")]
use {
    super::described,
    super::proof::{AnyCheck, CheckError, Table},
    lonehand_runtime::internals::AnyRules,
};

/// A template at some arguments. `gadget!` implements this for the type that each template returns.
///
/// A gadget that code computes can implement it too, and then goes into the builders:
///
/// ```
/// # mod lonehand { pub use {lonehand_gadgets as gadget, lonehand_runtime::*}; }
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
/// assert_eq!(Fence(2).instance().to_string(), "\
/// fence(n = 2)
///   0 | P:posts  P:posts
///     + 0        1");
/// ```
pub trait Gadget {
    /// A [`Piece`](lonehand_runtime::chess::Piece) or a [`Pile`](crate::Pile).
    type Element: Element;

    /// The template's name, the arguments and the parts, as plain data.
    fn instance(&self) -> Instance<Self::Element>;

    #[doc(hidden)]
    fn described(&self) -> Option<Described<'_>> {
        None
    }

    /// The template's `check` blocks at this gadget's own arguments, to run, draw or change.
    ///
    /// # Panics
    /// If a check's own arithmetic divides by zero, or gives a value that does not fit.
    #[cfg(feature = "std")]
    fn checks(&self) -> Vec<AnyCheck> {
        match self.described() {
            Some(described) => described.checks(&self.instance()),
            None => Vec::new(),
        }
    }

    /// The checks, also those of nested templates, that were proved under other rules than these or
    /// before the gadget was turned. One that has no value at these arguments gives the reason.
    #[doc(hidden)]
    #[cfg(feature = "std")]
    fn checks_to_repeat(&self, rules: AnyRules) -> Vec<Result<AnyCheck, String>> {
        match self.described() {
            Some(described) => described.checks_to_repeat(rules),
            None => self.checks().into_iter().map(Ok).collect(),
        }
    }

    /// Runs the template's `check` blocks at this gadget's own arguments.
    ///
    /// # Errors
    /// A claim is false here, a budget ran out, or parts and probes collide.
    ///
    /// # Panics
    /// As [`checks`](Self::checks) does.
    #[cfg(feature = "std")]
    fn check(&self) -> Result<(), CheckError> {
        described::run_all(&self.checks())
    }

    /// The table of the first check that has an output, at this gadget's own arguments.
    ///
    /// # Errors
    /// No check has an output, a budget ran out, or parts and probes collide.
    ///
    /// # Panics
    /// As [`checks`](Self::checks) does.
    #[cfg(feature = "std")]
    fn table(&self) -> Result<Table, CheckError> {
        described::first_table(&self.checks(), &self.instance().call())
    }

    /// The [picture](Instance::picture) of the gadget as SVG.
    #[cfg(feature = "std")]
    fn to_svg(&self) -> String {
        self.instance().picture().to_svg()
    }

    /// The same as a `tikzpicture`. Its [`checks`](Self::checks) draw it for print.
    #[cfg(feature = "std")]
    fn to_tikz(&self) -> String {
        self.instance().picture().to_tikz()
    }
}
