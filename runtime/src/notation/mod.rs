//! Reading and writing puzzles as text and JSON. One reader serves files, included files and macro
//! strings, so a mistake gets the same message everywhere.
//!
//! For one puzzle in a string, use `str::parse`. For files and batches, use [`Reader`].

// Reading has four stages, which `reader` joins:
//
// 1. `lines` decodes bytes into lines.
// 2. `chunks` gathers the lines of one puzzle, so that a bad puzzle costs only itself.
// 3. `text`, over the tokens of `lexer`, or `json` reads a chunk into a draft, whose parts remember where they were written.
// 4. `draft` hands the parts to the game's own validation, and points each fault into the text.
//
// In the last two stages a place is a slice of the chunk. `problem` turns it into a line and a
// column only when something is wrong.

mod any_rules;
mod chunks;
mod deal;
pub(crate) mod diagnostic;
mod dimacs;
mod draft;
mod entry;
mod from_str;
pub(crate) mod json;
mod lexer;
mod lines;
pub(crate) mod listing;
mod move_file;
mod options;
pub(crate) mod problem;
mod proof;
mod reader;
mod remark;
#[cfg(test)]
mod round_trips;
#[cfg(feature = "serde")]
mod serialize;
mod settings;
mod terms;
pub(crate) mod text;
mod transcript;

pub use any_rules::AnyRules;
pub use diagnostic::{Diagnostic, DiagnosticKind, Label, ReadError};
pub use dimacs::Dimacs;
pub use entry::{AnyEntry, Entry, Reading};
pub use json::write::Json;
pub use lines::{MAX_BYTES, read_all};
pub use listing::Mover;
pub use move_file::MoveFile;
pub use options::Format;
pub use proof::ProofFile;
pub use reader::Reader;
#[doc(hidden)]
pub use settings::variant_in_rules;
#[doc(hidden)]
pub use terms::nearest;
pub use transcript::{IllegalKind, IllegalMove, Transcript};
