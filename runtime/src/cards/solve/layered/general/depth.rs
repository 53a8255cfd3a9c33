//! About how many piles it takes to dig down to a depth of the waste.
//!
//! A buried card stops one foundation of its suit, and its twin stops the other. The higher cards that those
//! would take must wait on the piles, in runs. This counts the runs, as if every other card were at hand.

use crate::cards::rules::Build;
use crate::cards::solve::layered::code::{CODES, Code};
use crate::cards::solve::layered::deal::Deal;

/// The waste from its bottom up to some card.
pub(super) struct Depth<'a> {
    deal: &'a Deal,
    /// For each card, how many copies are buried, and how many foundations are stopped short of it.
    buried: [u8; CODES],
    stopped: [u8; CODES],
    /// How many cards wait, by [`place`](Self::place).
    waiting: [u8; CODES],
}

impl<'a> Depth<'a> {
    pub fn empty(deal: &'a Deal) -> Self {
        Self {
            deal,
            buried: [0; CODES],
            stopped: [0; CODES],
            waiting: [0; CODES],
        }
    }

    /// Cards that can lie on the same cards share a place, and those have the next.
    fn place(&self, card: Code) -> usize {
        let is_red = card.card().suit.is_red();
        let ladder = match self.deal.rules.build {
            Build::SameSuit => card.suit(),
            Build::AlternateColour => usize::from(is_red == card.rank().is_multiple_of(2)),
            Build::AnySuit | Build::OtherSuit => 0,
        };
        Code::of(ladder, card.rank()).index()
    }

    pub fn bury(&mut self, card: Code) {
        self.buried[card.index()] += 1;
        let copies = self.buried[card.index()];
        for rank in card.rank()..=self.deal.ranks {
            let higher = Code::of(card.suit(), rank);
            if self.stopped[higher.index()] >= copies {
                break;
            }
            self.stopped[higher.index()] = copies;
            self.waiting[self.place(higher)] += 1;
        }
        self.waiting[self.place(card)] -= 1;
    }

    /// A run ends at each card that has no lower one to take.
    pub fn piles_needed(&self) -> usize {
        let mut runs = 0;
        for place in 1..CODES {
            runs += self.waiting[place].saturating_sub(self.waiting[place - 1]);
        }
        runs.into()
    }
}

#[test]
fn suits_that_build_on_each_other_share_their_runs() {
    use crate::cards::{Card, Layout, Rules};
    let piles_needed = |build| {
        let mut rules = Rules::Classic;
        rules.build = build;
        let deal = Deal::new(&Layout::deal(1).unwrap().with_rules(rules).unwrap()).unwrap();
        let mut depth = Depth::empty(&deal);
        // The spades leave 10S QS KS to wait, and the hearts JH KH.
        for card in ["9S", "JS", "10H", "QH"] {
            depth.bury(Code::new(card.parse::<Card>().unwrap()));
        }
        depth.piles_needed()
    };
    assert_eq!(Build::ALL.map(piles_needed), [4, 2, 2, 2]);
}
