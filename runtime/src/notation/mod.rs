//! Reading and writing puzzles as text and JSON. One reader serves files, included files and macro
//! strings, so a mistake gets the same message everywhere.
//!
//! For one puzzle in a string, use `str::parse`. For files and batches, use [`Reader`].

mod diagnostic;
mod draft;
mod entry;
mod json;
mod lines;
mod move_file;
mod options;
mod reader;
#[cfg(test)]
mod round_trips;
mod terms;
mod text;
mod transcript;

pub use diagnostic::{Diagnostic, Label, ReadError};
pub(crate) use diagnostic::{Parsed, Problem, Report};
pub use entry::{AnyEntry, Entry};
pub use json::write::Json;
pub(crate) use lines::Lines;
pub use lines::MAX_BYTES;
pub use move_file::MoveFile;
pub use options::{AnyRules, Format};
pub use reader::Reader;
#[doc(hidden)]
pub use terms::nearest;
pub(crate) use terms::number;

pub use transcript::Transcript;
pub(crate) use transcript::sealed;
