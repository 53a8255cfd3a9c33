//! Programs written against release 0.1.0 (commit 77a4dae), and files that it wrote.
//!
//! A failure over a file, or over a name that the manual shows, means that a change breaks a user, so
//! mend the change and leave the test. Other names, prose, pictures and a solver's choice among wins
//! may change.

mod files;
mod gadget_language;
mod gadget_names;
mod macros;
mod programs;
#[cfg(feature = "serde")]
mod serde_forms;
mod types;
