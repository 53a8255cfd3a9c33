//! What `examples/fit.rs` needs from the search. Not a stable interface.

use super::evaluate::Evaluator;
use super::pass::{End, Pass};
use super::state::Deal;
pub use super::weights::{FITTED, TERMS};
use crate::{Limits, cards::Layout, search::Meter};

/// Whether one pass of this width wins with these weights.
pub fn wins(layout: &Layout, terms: &[f32; TERMS], width: usize) -> bool {
    Deal::new(layout).is_some_and(|deal| {
        let mut pass = Pass::guided(&deal, Evaluator::new(&deal, terms, || 0.0), width);
        matches!(
            pass.run(&mut Meter::new(&Limits::default())),
            Ok(End::Won(_))
        )
    })
}
