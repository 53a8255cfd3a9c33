//! Finds the `gadget!` calls in Rust source, and the templates that they name, without a compiler.

mod claims;
mod default_check;
mod file;
mod imports;
mod kit;
mod outline;
mod project;
mod report;
mod resolve;
mod sheets;
mod templates;

pub use claims::{Checks, Claims, TRUSTED};
pub use default_check::with_default_checks;
pub use kit::{NoKit, read_kit};
pub use report::harmless;
pub use templates::{Entry, Templates, advice_for, status_of};
