//! The number that a person gives the leftmost pile.

use alloc::string::{String, ToString};

/// How text numbers the piles. [`Place::Pile`](super::Place::Pile) and JSON always count from 0.
///
/// ```
/// # use lonehand_runtime as lonehand;
/// use lonehand::cards::{Move, Numbering, Place};
///
/// let step = Move::new(Place::Pile(0), Place::Pile(9));
/// assert_eq!(Numbering::FromOne.restate(&step.to_string()), "pile 1 -> pile 10");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

    /// Renumbers the piles in moves or messages as this library writes them, which is from 0.
    /// It changes every `pile 3`, so keep titles and other people's text out of it.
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
