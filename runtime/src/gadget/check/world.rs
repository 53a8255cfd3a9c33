//! What a check needs of a game.

use crate::gadget::claim::{Check, Goal};
use crate::gadget::instance::{Element, Part};
use crate::gadget::proof::Moves;
use std::hash::Hash;

/// A game that also follows which part each piece or card came from.
pub(super) trait World: Sized {
    type Element: Element;
    type State: Clone + Eq + Hash;
    type Move: Copy;

    fn new(
        parts: &[&Part<Self::Element>],
        check: &Check<Self::Element>,
    ) -> Result<(Self, Self::State), String>;
    fn moves(&self, state: &Self::State) -> Vec<Self::Move>;
    fn after(&self, state: &Self::State, step: Self::Move) -> Self::State;
    fn holds(&self, state: &Self::State, goal: &Goal) -> bool;
    fn to_data(moves: &[Self::Move]) -> Moves;
    fn transcribe(&self, moves: &[Self::Move]) -> String;
}
