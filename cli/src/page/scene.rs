//! What a page or a picture needs from each game.

use lonehand::Puzzle;
use serde::Serialize;

pub trait Staged: Puzzle {
    /// The title of a puzzle that has none.
    const GAME_NAME: &str;
    /// Defines `makeScene(data, svg)`, which draws what [`Self::scene`] gives.
    const SCRIPT: &str;

    /// How many things the browser has to draw.
    fn item_count(&self) -> usize;

    /// A line about the size and the rules.
    fn summary(&self) -> String;

    /// What to call it if it has no title.
    fn name(&self) -> Option<String> {
        None
    }

    /// The start and these legal moves. Piles are numbered from `first_pile`.
    fn scene(&self, moves: &[Self::Move], first_pile: usize) -> impl Serialize;
}
