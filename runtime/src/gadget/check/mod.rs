//! Proves or refutes a gadget's claims, by searching every position that it can reach alone.

mod cards;
mod chess;
mod explore;
mod world;

use super::claim::AnyCheck;
use super::instance::{Element, Instance, sealed::AnyInstance};
use super::proof::CheckError;
use cards::CardWorld;
use chess::ChessWorld;
use explore::failures;

impl CheckError {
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
