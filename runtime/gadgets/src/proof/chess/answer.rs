//! What the searches of a chess check tell each other.

use super::world::Capture;

/// What is known of one goal.
pub(super) enum Answer {
    Open,
    /// It holds in the breadth-first walk's position of this number.
    At(usize),
    After(Vec<Capture>),
    Unreachable,
}
