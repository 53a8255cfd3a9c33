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
use crate::reductions::reduction::Form;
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
    pub high_clubs: Vec<usize>,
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
    pub fn build(formula: &NormalForm, form: Form) -> Result<(Self, BuiltLayout), Error> {
        Self::build_hiding(
            formula,
            form,
            hidden_cards(&formula.clauses, formula.variables()),
        )
    }

    fn build_hiding(
        formula: &NormalForm,
        form: Form,
        mut hidden: Vec<Card>,
    ) -> Result<(Self, BuiltLayout), Error> {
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
            let pile = builder.add(format!("x{i}"), gadget)?;
            plan.variables.push(pile);
            // The literals' cards are the signals. One that shows is true, whatever it then meets.
            for card in cards {
                builder.offer(pile, card);
            }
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
        for pair in hidden.chunks_exact_mut(2) {
            if clean_up_order(pair[0]) > clean_up_order(pair[1]) {
                pair.swap(0, 1);
            }
            let gadget = stopper(club, pair[0], pair[1]);
            let pile = builder.add("stop", gadget)?;
            plan.stoppers.push(pile);
            // These are out of play until every clause is done, and then nothing can go wrong.
            builder.offer(pile, pair[0]);
            builder.offer(pile, pair[1]);
            club += 2;
        }
        debug_assert_eq!(club, ranks + 1, "the stoppers use each high club once");
        for low in (first_high_club..=ranks).step_by(PILE_DEPTH) {
            plan.high_clubs.push(builder.add("clubs", high_clubs(low))?);
        }
        plan.declare_spades(form, &mut builder);
        plan.declare_dummies(&mut builder);
        plan.declare_clauses(&mut builder);
        plan.declare_high_clubs(&mut builder);
        Ok((plan, builder.build_with_order(clean_up_order)?))
    }
}

/// What each gadget expects to meet from outside, beside the cards that are offered. The audit lists all
/// else. `docs/proofs/card-reduction.md` names the lemma for each.
impl Plan {
    fn declare_spades(&self, form: Form, builder: &mut LayoutBuilder) {
        // The odd spade after variable `i`. That after the last is the first clause's.
        let holder = |i: usize| self.spine.get(i / PILE_DEPTH).unwrap_or(&self.clauses[0]);
        for (index, &variable) in self.variables.iter().enumerate() {
            let own = 2 * index as u32 + 2;
            // The spine lets a variable go home, and can only cover it.
            builder.expect(variable, Card::new(Spades, own - 1), Some(*holder(index)));
            // A variable that moves onto the next spade is true and false. Only the guard allows that.
            if form == Form::Repaired {
                builder.expect(
                    variable,
                    Card::new(Spades, own + 1),
                    Some(*holder(index + 1)),
                );
            }
        }
    }

    /// The dummies are meant to go home, so nothing that helps them does harm.
    fn declare_dummies(&self, builder: &mut LayoutBuilder) {
        for (piles, suit) in self
            .dummies
            .chunks(self.dummies.len() / 2)
            .zip([Hearts, Diamonds])
        {
            for (index, &dummy) in piles.iter().enumerate() {
                let below = (index * PILE_DEPTH) as u32;
                let above = below + PILE_DEPTH as u32 + 1;
                // A second ace would open the second foundation, so it must be hidden.
                for rank in below.max(2)..=above {
                    builder.expect(dummy, Card::new(suit, rank), None);
                }
                let next = piles.get(index + 1).unwrap_or(&self.clauses[0]);
                builder.expect(dummy, Card::new(suit, above), Some(*next));
            }
        }
    }

    /// None of these cards can take a card off a clause before one of its literals is home.
    fn declare_clauses(&self, builder: &mut LayoutBuilder) {
        let (n, m) = (self.variables.len() as u32, self.clauses.len() as u32);
        for (j, &clause) in (1..).zip(&self.clauses) {
            let (r, club, landing) = (literal_rank(j, n), 5 * j, 5 * m + 2 * j);
            let next = self.clauses.get(j as usize).copied();
            for suit in LITERAL_SUITS {
                // A free copy of the first clause's top spade would open the second foundation.
                if (j, suit) != (1, Spades) {
                    builder.expect(clause, Card::new(suit, r + 1), None);
                }
                builder.expect(clause, Card::new(suit, r + 3), next);
            }
            if j == 1 {
                // The second copies of the last dummies.
                builder.expect(clause, Card::new(Hearts, r - 1), None);
                builder.expect(clause, Card::new(Diamonds, r - 1), None);
            }
            let mut expect_club =
                |rank, holder| builder.expect(clause, Card::new(Clubs, rank), holder);
            // So would a free 2C.
            for rank in [(club - 3).max(4), club - 1, landing - 1] {
                expect_club(rank, None);
            }
            let holders = match next {
                Some(_) => [[next, next], [next, None]],
                None => [
                    [Some(self.clauses[0]), None],
                    [Some(self.stoppers[0]), Some(self.high_clubs[0])],
                ],
            };
            for (rank, holders) in [club + 1, landing + 1].into_iter().zip(holders) {
                expect_club(rank, holders[0]);
                expect_club(rank, holders[1]);
            }
        }
    }

    /// The clubs that show at the start are two ranks apart, so none moves before the clauses' are home.
    fn declare_high_clubs(&self, builder: &mut LayoutBuilder) {
        let first = 7 * self.clauses.len() + 1;
        let count = 2 * self.stoppers.len();
        let holders = |index: usize| {
            [
                self.stoppers[index / 2],
                self.high_clubs[index / PILE_DEPTH],
            ]
        };
        for index in 0..count {
            for other in index..count.min(index + 2) {
                for (own, holder) in holders(index)
                    .into_iter()
                    .flat_map(|own| holders(other).map(|holder| (own, holder)))
                {
                    builder.expect(own, Card::new(Clubs, (first + other) as u32), Some(holder));
                }
            }
        }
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

#[test]
fn the_audit_lists_any_second_copy_that_is_not_hidden() {
    let formula = crate::Formula::new([[1], [-1]]).unwrap();
    let (_, normal) = super::normalize(&formula, Form::Repaired).unwrap();
    let hidden = hidden_cards(&normal.clauses, normal.variables());
    let leaks = |hidden| {
        Plan::build_hiding(&normal, Form::Repaired, hidden)
            .unwrap()
            .1
            .audit()
    };
    assert_eq!(leaks(hidden.clone()), []);
    let mut unlisted = Vec::new();
    for index in 0..hidden.len() {
        let mut fewer = hidden.clone();
        fewer[index] = Card::new(Hearts, ranks(&normal).unwrap());
        if leaks(fewer).is_empty() {
            unlisted.push(hidden[index]);
        }
    }
    assert_eq!(unlisted, []);
}
