//! What `examples/fit.rs` needs from the search. Not a stable interface.

use super::classic::Classic;
use super::deal::Deal;
use super::evaluate::Evaluator;
use super::general::{General, score};
use super::pass::Pass;
use super::weights::FITTED;
use crate::cards::layout::Layout;
use crate::cards::rules::Rules;
use crate::search::{Ending, Limits, Meter, Search};

/// The built-in weights for these rules.
pub fn fitted(rules: Rules) -> Vec<f32> {
    if rules.is_plain() {
        FITTED.to_vec()
    } else {
        score::fitted(rules).to_vec()
    }
}

/// Whether one pass of this width wins with these weights, which are as many as the built-in ones.
pub fn wins(layout: &Layout, weights: &[f32], width: usize) -> bool {
    let Some(deal) = &Deal::new(&layout.with_take_back(false)) else {
        return false;
    };
    let no_burdens = vec![0.0; deal.talon.len()];
    let meter = &mut Meter::new(&Limits::default());
    let outcome = if deal.is_by_suit() {
        let evaluator = Evaluator::new(
            deal,
            &std::array::from_fn(|term| weights[term]),
            &no_burdens,
        );
        Pass::new(Classic { deal, evaluator }, width).run(meter)
    } else {
        let field = General::new(
            deal,
            &std::array::from_fn(|term| weights[term]),
            &no_burdens,
        );
        Pass::new(field, width).run(meter)
    };
    matches!(outcome, Ok(Ending::Won(_)))
}
