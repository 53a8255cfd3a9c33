//! Advice for a player who cannot see the stock. `docs/reference/estimates.md` tells how it works.
//!
//! `ranking` hands the table, as `seen` packs it, to `choice`, which has the `explorer` search up to the next
//! draw, guided by the `network`, and has `trials` play on through orders of the unseen cards.

mod choice;
mod circle;
mod explorer;
mod facts;
mod network;
mod packing;
mod plan;
pub(super) mod ranking;
mod seen;
#[cfg(test)]
mod tests;
#[cfg(feature = "fit")]
pub(super) mod training;
mod trials;
