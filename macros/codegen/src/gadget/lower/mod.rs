//! From [`syntax`](super::syntax) to the runtime's description. `names` finds what each name
//! stands for, `values` gives each expression its type, and the rest builds on those two.

mod check;
mod claim;
mod library;
mod names;
mod shape;
mod values;

pub use library::{Lowered, Origin, Resolve, lower};
pub use names::type_name;
