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
        let spaces = self.tableau().filter(|pile| pile.len() == 0).count();
        if spaces == 0 || !self.rules().spaces_take_cards() {
            return 0;
        }
        let position = self.position();
        let runs = (0..self.tableau().len()).map(|pile| position.longest_run(pile) as usize);
        spaces.saturating_mul(runs.sum())
    }
}
