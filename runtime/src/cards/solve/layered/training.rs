//! What `examples/fit.rs` needs from the search. Not a stable interface.

use super::deal::Deal;
use super::evaluate::Evaluator;
use super::pass::Pass;
pub use super::weights::{FITTED, TERMS};
use crate::cards::layout::Layout;
use crate::search::{Ending, Limits, Meter, Search};

/// Whether one pass of this width wins with these weights.
pub fn wins(layout: &Layout, weights: &[f32; TERMS], width: usize) -> bool {
    let Some(deal) = Deal::new(layout) else {
        return false;
    };
    let no_burdens = vec![0.0; deal.talon.len()];
    let evaluator = Evaluator::new(&deal, weights, &no_burdens);
    let outcome = Pass::new(&deal, evaluator, width).run(&mut Meter::new(&Limits::default()));
    matches!(outcome, Ok(Ending::Won(_)))
}
