//! The classic rules as a field for a pass, in positions of 64 bytes.

use super::deal::Deal;
use super::evaluate::Evaluator;
use super::pass::Field;
use super::state::{Family, State};
use super::step::Step;

/// It takes no card back.
pub(super) struct Classic<'a> {
    pub deal: &'a Deal,
    pub evaluator: Evaluator<'a>,
}

impl Field for Classic<'_> {
    type State = State;
    type Family = Family;
    const BYTES_FOR_A_NODE: usize = 200;

    fn start(&self) -> State {
        State::start(self.deal)
    }
    fn is_won(&self, state: &State) -> bool {
        state.is_won(self.deal)
    }
    fn list_steps(&self, state: &State, steps: &mut Vec<Step>) {
        state.list_steps(self.deal, steps);
    }
    fn safe_step(&self, state: &State) -> Option<Step> {
        state.safe_step(self.deal)
    }
    fn play(&self, state: &mut State, step: Step) {
        state.play(self.deal, step);
    }
    fn layer_count(&self) -> usize {
        2 * self.deal.talon.len() + 1
    }
    fn layer(&self, state: &State) -> usize {
        state.layer(self.deal)
    }
    fn start_layer(&mut self, state: &State) {
        self.evaluator.start_layer(state.drawn);
    }
    fn score(&mut self, state: &State) -> i32 {
        self.evaluator.score(state)
    }
    fn family(state: &State) -> Family {
        state.family()
    }
    fn crowding(&self) -> i32 {
        self.evaluator.crowding()
    }
}
