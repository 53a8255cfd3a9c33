//! Lays the gadgets out, and remembers which piles they got.

use super::gadgets::{
    clause, diamond_dummies, heart_dummies, high_clubs, spine, stopper, variable,
};
use super::normal_form::NormalForm;
use crate::MAX_ITEMS;
use crate::cards::{Card, Rules, Suit};
use crate::gadget::{BuiltLayout, LayoutBuilder};
use crate::reductions::Error;
use std::{format, vec, vec::Vec};

const LITERAL_SUITS: [Suit; 3] = [Suit::Spades, Suit::Hearts, Suit::Diamonds];

/// The first pile of each gadget.
#[derive(Clone, Debug, Default)]
pub(super) struct Plan {
    pub spine: Vec<usize>,
    pub variables: Vec<usize>,
    pub dummies: Vec<usize>,
    pub clauses: Vec<usize>,
    pub stoppers: Vec<usize>,
    /// For each clause, the literals whose cards are its spade, its heart and its diamond.
    pub literals: Vec<Vec<i32>>,
}

/// The order in which everything goes home once the stoppers open.
fn clean_up_order(card: Card) -> (bool, u32, Suit) {
    (card.suit != Suit::Clubs, card.rank, card.suit)
}

impl Plan {
    pub fn build(formula: &NormalForm) -> Result<(Self, BuiltLayout), Error> {
        let (n, m) = (formula.variables(), formula.clauses.len() as u32);
        let ranks = 15 * m - 2 * n + 4;
        if ranks as usize > MAX_ITEMS / 8 {
            return Err(Error::TooLarge);
        }
        let mut plan = Self {
            literals: formula.clauses.clone(),
            ..Self::default()
        };
        plan.literals
            .iter_mut()
            .for_each(|clause| clause.sort_by_key(|literal| literal.abs()));
        let mut builder = LayoutBuilder::new(Rules::Generalized, ranks);
        for i in (1..=n).step_by(4) {
            plan.spine.push(builder.add("spine", spine(i))?);
        }
        for (i, [positive, negative1, negative2]) in (1..).zip(plan.literal_cards(n)) {
            plan.variables
                .push(builder.add(format!("x{i}"), variable(i, positive, negative1, negative2))?);
        }
        for low in (1..=2 * n).step_by(4) {
            plan.dummies.push(builder.add("dummy", heart_dummies(low))?);
        }
        for low in (1..=2 * n).step_by(4) {
            plan.dummies
                .push(builder.add("dummy", diamond_dummies(low))?);
        }
        for j in 1..=m {
            plan.clauses
                .push(builder.add(format!("C{j}"), clause(j, n, m))?);
        }
        for (club, &(mut pair)) in (7 * m + 1..)
            .step_by(2)
            .zip(plan.hidden_cards(n).as_chunks::<2>().0)
        {
            pair.sort_by_key(|&card| clean_up_order(card));
            plan.stoppers
                .push(builder.add("stop", stopper(club, pair[0], pair[1]))?);
        }
        for low in (7 * m + 1..=ranks).step_by(4) {
            builder.add("clubs", high_clubs(low))?;
        }
        Ok((plan, builder.build_with_order(clean_up_order)?))
    }

    /// Each clause's literals, with the rank of their cards.
    fn ranked(&self, n: u32) -> impl Iterator<Item = (u32, &Vec<i32>)> + Clone {
        (2 * n + 1..).step_by(3).zip(&self.literals)
    }

    /// For each variable, its positive literal's card, then its negative ones by rising rank.
    fn literal_cards(&self, n: u32) -> impl Iterator<Item = [Card; 3]> + use<> {
        let mut cards = vec![Vec::new(); n as usize];
        for (rank, clause) in self.ranked(n) {
            for (&literal, suit) in clause.iter().zip(LITERAL_SUITS) {
                let own = &mut cards[literal.unsigned_abs() as usize - 1];
                own.insert(
                    if literal > 0 { 0 } else { own.len() },
                    Card::new(suit, rank),
                );
            }
        }
        cards.into_iter().map(|own| {
            own.try_into()
                .expect("the normal form has each variable three times")
        })
    }

    /// The second copies that would let play skip a gadget.
    fn hidden_cards(&self, n: u32) -> Vec<Card> {
        use Suit::{Clubs, Diamonds, Hearts, Spades};
        let m = self.literals.len() as u32;
        let mut cards: Vec<(Suit, u32)> = (1..=n).map(|i| (Spades, 2 * i - 1)).collect();
        cards.extend([(Spades, 2 * n + 2), (Hearts, 1), (Diamonds, 1), (Clubs, 2)]);
        cards.extend(
            self.ranked(n)
                .filter(|(_, clause)| clause.len() == 2)
                .map(|(r, _)| (Diamonds, r)),
        );
        cards.extend(
            LITERAL_SUITS
                .into_iter()
                .flat_map(|suit| self.ranked(n).map(move |(r, _)| (suit, r + 2))),
        );
        cards.extend(
            [0, 2]
                .into_iter()
                .flat_map(|below| (1..=m).map(move |j| (Clubs, 5 * j - below))),
        );
        cards
            .into_iter()
            .map(|(suit, rank)| Card::new(suit, rank))
            .collect()
    }
}
