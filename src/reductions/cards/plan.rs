//! Lays the gadgets out, and remembers which piles they got.
//!
//! As in the paper, there are `n` variables and `m` clauses, `i` numbers a variable and `j` a clause,
//! both from 1.

use super::gadgets::{
    clause, diamond_dummies, heart_dummies, high_clubs, spine, stopper, variable,
};
use super::normal_form::NormalForm;
use crate::MAX_ITEMS;
use crate::cards::Suit::{self, Clubs, Diamonds, Hearts, Spades};
use crate::cards::{Card, Rules};
use crate::gadget::{BuiltLayout, LayoutBuilder};
use crate::reductions::error::Error;
use std::{format, vec, vec::Vec};

/// Every pile starts with this many cards.
pub(super) const PILE_DEPTH: usize = 4;
/// Two decks of four suits.
pub(super) const CARDS_OF_A_RANK: usize = 8;

const LITERAL_SUITS: [Suit; 3] = [Spades, Hearts, Diamonds];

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

/// The order in which everything goes home once the stoppers open: the clubs, then the rest by rank.
fn clean_up_order(card: Card) -> (bool, u32, Suit) {
    (card.suit != Clubs, card.rank, card.suit)
}

/// How many ranks the layout has, unless it would be too large.
pub(super) fn ranks(formula: &NormalForm) -> Result<u32, Error> {
    let ranks = 15 * formula.clauses.len() as u32 - 2 * formula.variables() + 4;
    if ranks as usize > MAX_ITEMS / CARDS_OF_A_RANK {
        return Err(Error::TooLarge);
    }
    Ok(ranks)
}

impl Plan {
    pub fn build(formula: &NormalForm) -> Result<(Self, BuiltLayout), Error> {
        let n = formula.variables();
        let m = formula.clauses.len() as u32;
        let ranks = ranks(formula)?;
        let mut plan = Self {
            literals: formula.clauses.clone(),
            ..Self::default()
        };
        for clause in &mut plan.literals {
            clause.sort_by_key(|literal| literal.abs());
        }

        let mut builder = LayoutBuilder::new(Rules::Generalized, ranks);
        for i in (1..=n).step_by(PILE_DEPTH) {
            plan.spine.push(builder.add("spine", spine(i))?);
        }
        for (i, cards) in (1..).zip(literal_cards(&plan.literals, n)) {
            let [positive, negative1, negative2] = cards[..] else {
                unreachable!("the normal form has each variable three times");
            };
            let gadget = variable(i, positive, negative1, negative2);
            plan.variables.push(builder.add(format!("x{i}"), gadget)?);
        }
        for low in (1..=2 * n).step_by(PILE_DEPTH) {
            plan.dummies.push(builder.add("dummy", heart_dummies(low))?);
        }
        for low in (1..=2 * n).step_by(PILE_DEPTH) {
            let gadget = diamond_dummies(low);
            plan.dummies.push(builder.add("dummy", gadget)?);
        }
        for j in 1..=m {
            let gadget = clause(j, n, m);
            plan.clauses.push(builder.add(format!("C{j}"), gadget)?);
        }

        // The clauses use the clubs below this one.
        let first_high_club = 7 * m + 1;
        let mut club = first_high_club;
        for pair in hidden_cards(&plan.literals, n).chunks_exact_mut(2) {
            if clean_up_order(pair[0]) > clean_up_order(pair[1]) {
                pair.swap(0, 1);
            }
            let gadget = stopper(club, pair[0], pair[1]);
            plan.stoppers.push(builder.add("stop", gadget)?);
            club += 2;
        }
        debug_assert_eq!(club, ranks + 1, "the stoppers use each high club once");
        for low in (first_high_club..=ranks).step_by(PILE_DEPTH) {
            builder.add("clubs", high_clubs(low))?;
        }
        Ok((plan, builder.build_with_order(clean_up_order)?))
    }
}

/// The rank of the literal cards of clause `j`.
fn literal_rank(j: u32, n: u32) -> u32 {
    2 * n + 3 * j - 2
}

/// For each variable, its positive literal's card, then its negative ones by rising rank.
fn literal_cards(clauses: &[Vec<i32>], n: u32) -> Vec<Vec<Card>> {
    let mut by_variable = vec![Vec::new(); n as usize];
    for (j, clause) in (1..).zip(clauses) {
        for (&literal, suit) in clause.iter().zip(LITERAL_SUITS) {
            let card = Card::new(suit, literal_rank(j, n));
            let cards = &mut by_variable[literal.unsigned_abs() as usize - 1];
            if literal > 0 {
                cards.insert(0, card);
            } else {
                cards.push(card);
            }
        }
    }
    by_variable
}

/// The second copies that would let play skip a gadget.
fn hidden_cards(clauses: &[Vec<i32>], n: u32) -> Vec<Card> {
    let m = clauses.len() as u32;
    let mut cards = Vec::new();
    let mut hide = |suit, rank| cards.push(Card::new(suit, rank));
    for i in 1..=n {
        hide(Spades, 2 * i - 1);
    }
    hide(Spades, 2 * n + 2);
    hide(Hearts, 1);
    hide(Diamonds, 1);
    hide(Clubs, 2);
    // A clause of two literals has no use for its diamond.
    for (j, clause) in (1..).zip(clauses) {
        if clause.len() == 2 {
            hide(Diamonds, literal_rank(j, n));
        }
    }
    for suit in LITERAL_SUITS {
        for j in 1..=m {
            hide(suit, literal_rank(j, n) + 2);
        }
    }
    for j in 1..=m {
        hide(Clubs, 5 * j);
    }
    for j in 1..=m {
        hide(Clubs, 5 * j - 2);
    }
    cards
}
