//! Proves or refutes a gadget's claims, by searching every position that it can reach alone.

mod cards;
mod chess;
mod explore;
mod failure;
mod world;

use super::claim::AnyCheck;
use super::instance::{Element, Instance, sealed::AnyInstance};
use crate::words::Joined;
use cards::CardWorld;
use chess::ChessWorld;
use explore::failures;
pub use failure::{Cause, Failure, Moves};
use std::{error::Error, fmt};

/// Why a gadget's checks did not all pass.
#[derive(Clone, PartialEq, Eq)]
pub struct CheckError(Vec<Failure>);

impl CheckError {
    /// One failure or more.
    pub fn failures(&self) -> &[Failure] {
        &self.0
    }

    #[doc(hidden)]
    pub fn run<E: Element>(instance: &Instance<E>, checks: &[AnyCheck]) -> Result<(), Self> {
        let mut all = Vec::new();
        for check in checks {
            all.extend(match (E::by_game(instance), check) {
                (AnyInstance::Chess(instance), AnyCheck::Chess(check)) => {
                    failures::<ChessWorld>(instance, check)
                }
                (AnyInstance::Cards(instance), AnyCheck::Cards(check)) => {
                    failures::<CardWorld>(instance, check)
                }
                _ => unreachable!("the macro writes checks of the template's own game"),
            });
        }
        if all.is_empty() {
            Ok(())
        } else {
            Err(Self(all))
        }
    }
}

impl fmt::Display for CheckError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Joined(self.0.iter().map(|failure| &failure.message), "\n").fmt(f)
    }
}

/// The same text as `Display`, so that `unwrap` shows the moves on their own lines.
impl fmt::Debug for CheckError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Error for CheckError {}
