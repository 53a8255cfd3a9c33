//! Reasons for a loss that show without a search.

use super::relaxed::Relaxed;
use super::undoable::Table;
use crate::cards::card::Card;
use crate::cards::layout::Layout;
use crate::play::game::Game;
use std::fmt;

/// A plain reason why a layout cannot be won, from [`Layout::find_obstacle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// The layout is not won, and has no legal move.
    NoMove,
    /// A card that has to go home never can, however the others are played. This is looked for only
    /// under `classic` and `generalized`.
    #[non_exhaustive]
    Stuck {
        /// The card. Of several that are stuck, it is the first by suit and then by rank.
        card: Card,
        /// The deck's highest rank, which decides how the card is written.
        ranks: u32,
    },
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoMove => f.write_str("no card can move"),
            Self::Stuck { card, ranks } => {
                let card = card.in_deck(ranks);
                write!(f, "a copy of {card} can never reach a foundation")
            }
        }
    }
}

impl Layout {
    /// A plain reason why the layout cannot be won, if one shows without a search.
    ///
    /// ```
    /// # use lonehand_runtime as lonehand;
    /// use lonehand::cards::{Card, Layout, Obstacle, Rules, Suit};
    ///
    /// let Some(Obstacle::Stuck { card, .. }) = Layout::deal(135)?.with_rules(Rules::Classic)?.find_obstacle() else {
    ///     panic!("this deal has a stuck card");
    /// };
    /// assert_eq!(card, Card::new(Suit::Spades, 2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn find_obstacle(&self) -> Option<Obstacle> {
        let position = self.position();
        if !position.is_won() && self.moves_to_spaces() == 0 && position.legal_moves().is_empty() {
            return Some(Obstacle::NoMove);
        }
        let table = Table::new(self);
        let stuck = Relaxed::default().stuck_card(&table)?;
        Some(Obstacle::Stuck {
            card: table.card(stuck),
            ranks: self.ranks(),
        })
    }
}
