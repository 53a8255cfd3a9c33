//! What can have happened in a generalized game with no stock, before some card goes home.
//!
//! This plays an easier game, in which a card that leaves its place covers nothing, a card that has
//! once been on top can be built on for ever, and no further copy of the barred card goes home.
//!
//! **Invariant.** Until that copy goes home, real play uncovers no card and raises no foundation that
//! the easier game does not. A real move needs its card uncovered, and its parent uncovered or its
//! child home. The easier game has these too, and never loses them, so it makes the move as well.
//!
//! **Example.** In the piles `AS 3S` and `2S`, of three ranks, 2S leaves as 3S is uncovered. But 3S has
//! no parent, and 2S cannot go home. So 3S stays, and the ace never goes home.

use foldhash::HashMap;
use lonehand_runtime::cards::{Card, Layout, Suit};

pub(super) struct Bound {
    /// For each pile, the cards that cannot leave their places.
    pub staying: Vec<Vec<Card>>,
    /// For each suit, the most that its higher and its lower foundation can reach.
    foundations: [[u32; 2]; 4],
}

impl Bound {
    pub fn before(barred: Card, layout: &Layout) -> Self {
        let mut bound = Self {
            staying: layout.tableau().map(Iterator::collect).collect(),
            foundations: Suit::ALL.map(|suit| layout.foundations(suit)),
        };
        // How many copies of each card have been on top of a pile.
        let mut uncovered: HashMap<Card, usize> = HashMap::default();
        for &top in bound.staying.iter().filter_map(|pile| pile.last()) {
            *uncovered.entry(top).or_default() += 1;
        }
        let mut has_moved = true;
        while has_moved {
            bound.raise_foundations(barred, layout, &uncovered);
            has_moved = false;
            for pile in 0..bound.staying.len() {
                while let Some(&card) = bound.staying[pile].last() {
                    let child = Card::new(card.suit, card.rank - 1);
                    let can_go_home =
                        card != barred && bound.copies_home(child) > home_at_start(card, layout);
                    let can_build =
                        parent_of(card).is_some_and(|parent| uncovered.contains_key(&parent));
                    if !can_go_home && !can_build {
                        break;
                    }
                    has_moved = true;
                    bound.staying[pile].pop();
                    if let Some(&top) = bound.staying[pile].last() {
                        *uncovered.entry(top).or_default() += 1;
                    }
                }
            }
        }
        bound
    }

    /// The most copies of the card that can be home.
    pub fn copies_home(&self, card: Card) -> usize {
        copies_within(self.foundations[card.suit as usize], card)
    }

    /// The higher foundation needs one copy of each card to be at hand, and the lower needs both.
    fn raise_foundations(
        &mut self,
        barred: Card,
        layout: &Layout,
        uncovered: &HashMap<Card, usize>,
    ) {
        for suit in Suit::ALL {
            for (index, top) in self.foundations[suit as usize].iter_mut().enumerate() {
                while let Some(next) = parent_of(Card::new(suit, *top)) {
                    let at_hand = home_at_start(next, layout) + uncovered.get(&next).unwrap_or(&0);
                    if next == barred || at_hand <= index {
                        break;
                    }
                    *top = next.rank;
                }
            }
        }
    }
}

pub(super) fn home_at_start(card: Card, layout: &Layout) -> usize {
    copies_within(layout.foundations(card.suit), card)
}

fn copies_within(foundations: [u32; 2], card: Card) -> usize {
    foundations.iter().filter(|&&top| top >= card.rank).count()
}

pub(super) fn parent_of(card: Card) -> Option<Card> {
    Some(Card::new(card.suit, card.rank.checked_add(1)?))
}
