//! From tokens to [`syntax`](super::syntax). Each statement is parsed alone, so that all errors
//! show at once. A word of the language is a keyword only where a name cannot stand.

mod check;
mod claim;
mod part;
mod statement;
mod template;
mod term;

pub use statement::spelled;
pub use template::templates;
