//! Programs written against release 0.1.0 (commit 77a4dae), and files that it wrote.
//!
//! Everything here compiles and passes on that commit. A failure means that a change breaks a user,
//! so mend the change and leave the test. Prose, pictures and a solver's choice among wins may
//! change, and are not pinned.

mod files;
mod gadget_language;
mod gadget_names;
mod macros;
mod programs;
#[cfg(feature = "serde")]
mod serde_forms;
mod types;
