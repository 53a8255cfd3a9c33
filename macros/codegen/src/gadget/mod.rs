//! `gadget!`, in stages: parse the templates, lower them to the runtime's description, prove their
//! checks, and write them out. A tool that reads source files runs the same stages through [`Sheet`].

mod block;
mod calls;
mod expand;
mod fill;
mod import;
mod items;
mod lower;
mod parse;
mod prove;
mod quoted;
mod sheet;
mod syntax;

pub use crate::errors::{Level, Message};
pub use block::Block;
pub(crate) use expand::{Proofs, expand};
pub use fill::{Filled, Filling};
pub use import::Export;
pub use sheet::Sheet;
