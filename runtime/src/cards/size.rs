//! How large a layout is, for work that must know its cost beforehand.

use super::layout::Layout;

impl Layout {
    /// How many cards are not on the foundations.
    pub(crate) fn cards_in_play(&self) -> usize {
        let mut cards = self.stock().len() + self.waste().len();
        for pile in self.tableau() {
            cards += pile.len();
        }
        cards
    }

    /// How many legal moves go from a pile to a space. Only these can far outnumber the piles.
    pub(crate) fn moves_to_spaces(&self) -> usize {
        if !self.rules().spaces_take_cards() {
            return 0;
        }
        let mut spaces: usize = 0;
        for pile in self.tableau() {
            spaces += usize::from(pile.len() == 0);
        }
        spaces.saturating_mul(self.tableau().len() - spaces)
    }
}
