//! The number that a person gives the leftmost pile.

use super::moves::Place;
use alloc::string::{String, ToString};

/// How text numbers the piles. [`Place::Pile`] and JSON always count from 0.
///
/// ```
/// # use lonehand_runtime as lonehand;
/// use lonehand::Game;
/// use lonehand::cards::{Layout, Move, Numbering, Place};
///
/// let position = Layout::deal(1)?.with_numbering(Numbering::FromOne).position();
/// let step = Move::new(Place::Pile(0), Place::Pile(9));
/// assert!(position.describe(step).ends_with("pile 1 -> pile 10"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Numbering {
    /// The leftmost pile is pile 0.
    #[default]
    FromZero,
    /// The leftmost pile is pile 1.
    FromOne,
}

impl Numbering {
    /// The number of the leftmost pile.
    pub const fn first(self) -> usize {
        match self {
            Self::FromZero => 0,
            Self::FromOne => 1,
        }
    }

    /// The place as a person reads it.
    pub(crate) fn name(self, place: Place) -> Place {
        place.renumbered(|index| index.saturating_add(self.first()))
    }

    /// Renumbers the piles in text that counts them from 0. It changes every `pile 3`, so keep titles
    /// out of it. Where you have the layout, [`with_numbering`](super::Layout::with_numbering) is safer.
    pub fn restate(self, text: &str) -> String {
        const PILE: &str = "pile ";
        if self == Self::FromZero {
            return text.to_string();
        }
        let mut restated = String::new();
        let mut rest = text;
        while let Some((before, after)) = rest.split_once(PILE) {
            restated.push_str(before);
            restated.push_str(PILE);
            rest = after;
            let digits = after.bytes().take_while(u8::is_ascii_digit).count();
            if let Ok(index) = after[..digits].parse::<usize>() {
                restated.push_str(&index.saturating_add(1).to_string());
                rest = &after[digits..];
            }
        }
        restated.push_str(rest);
        restated.replace("piles count from 0", "piles count from 1")
    }
}
