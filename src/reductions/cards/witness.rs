//! From an assignment to a winning line, and back.

use super::plan::{CARDS_OF_A_RANK, PILE_DEPTH, Plan};
use crate::cards::{Card, Move, Place, Suit};
use crate::formula::Assignment;
use crate::{Game, Layout};
use std::{mem, vec, vec::Vec};

/// The piles from which one suit gets through one clause.
struct SuitPiles {
    /// The pile with the suit's literal card on top, if that literal is true.
    literal: Option<usize>,
    /// The two cards that follow the literal card, over a club.
    run: usize,
    /// The other copy of the literal card, under two clubs.
    spare: usize,
}

fn home(pile: usize) -> Move {
    Move::new(Place::Pile(pile), Place::Foundation)
}

/// A line that is being written.
struct WinInProgress(Vec<Move>);

impl WinInProgress {
    /// Plays so many cards from the top of a pile to the foundations.
    fn send_home(&mut self, pile: usize, cards: usize) {
        for _ in 0..cards {
            self.0.push(home(pile));
        }
    }

    /// Takes all four suits through one clause. It gives the piles where the clause's two higher clubs
    /// then lie, the lower club first. Those go home after the last clause.
    fn play_clause(&mut self, suits: &[SuitPiles; 3]) -> [usize; 2] {
        for suit in suits {
            if let Some(pile) = suit.literal {
                self.send_home(pile, 1);
                self.send_home(suit.run, 2);
            }
        }

        let [spades, hearts, diamonds] = suits;
        // The higher club lies under the run of either red suit.
        let landing = if hearts.literal.is_some() {
            hearts.run
        } else {
            diamonds.run
        };
        let higher_clubs = if spades.literal.is_some() {
            self.send_home(spades.run, 1);
            [spades.spare, landing]
        } else {
            // A red literal is true, so its club is bare, and takes the one that covers the spare.
            let step = Move::new(Place::Pile(spades.spare), Place::Pile(landing));
            self.0.push(step);
            self.send_home(spades.spare, 2);
            self.send_home(spades.run, 2);
            [landing, landing]
        };

        for suit in [hearts, diamonds] {
            self.send_home(suit.spare, 2);
            if suit.literal.is_none() {
                self.send_home(suit.spare, 1);
                self.send_home(suit.run, 2);
            }
        }
        higher_clubs
    }

    /// Plays whatever fits a foundation. A pile whose top does not fit waits for the card below it.
    fn clean_up(&mut self, layout: &Layout) {
        // The caller's own replay reports a line that is illegal already.
        let Ok(mut position) = layout.replay(&self.0) else {
            return;
        };
        let mut waiting = Waiting::new(layout.ranks());
        let mut ready: Vec<usize> = (0..layout.tableau().len()).rev().collect();
        while let Some(pile) = ready.pop() {
            let Some(card) = position.top(Place::Pile(pile)) else {
                continue;
            };
            if position.play(home(pile)).is_err() {
                waiting.add(card, pile);
                continue;
            }
            self.send_home(pile, 1);
            let next = Card::new(card.suit, card.rank + 1);
            for woken in waiting.take(next).into_iter().flatten() {
                ready.push(woken as usize);
            }
            ready.push(pile);
        }
    }
}

/// For each card, the piles that have one of its two copies on top and cannot play it yet.
struct Waiting(Vec<[Option<u32>; 2]>);

impl Waiting {
    /// It has room for one rank above the highest, so that every card has a next one.
    fn new(ranks: u32) -> Self {
        Self(vec![[None; 2]; Suit::ALL.len() * (ranks as usize + 2)])
    }

    fn piles(&mut self, card: Card) -> &mut [Option<u32>; 2] {
        &mut self.0[Suit::ALL.len() * card.rank as usize + card.suit as usize]
    }

    fn add(&mut self, card: Card, pile: usize) {
        let [first, second] = self.piles(card);
        let free = if first.is_none() { first } else { second };
        *free = Some(pile as u32);
    }

    fn take(&mut self, card: Card) -> [Option<u32>; 2] {
        mem::take(self.piles(card))
    }
}

/// A variable's first pile holds its positive literal's card, and its second the negative ones.
fn literal_pile(plan: &Plan, literal: i32) -> usize {
    let first = plan.variables[literal.unsigned_abs() as usize - 1];
    if literal > 0 { first } else { first + 1 }
}

/// The assignment must satisfy every clause of the plan.
pub(super) fn moves(plan: &Plan, layout: &Layout, assignment: &Assignment) -> Vec<Move> {
    // Every card goes home, and each clause takes at most one other move.
    let most_moves = CARDS_OF_A_RANK * layout.ranks() as usize + plan.clauses.len();
    let mut line = WinInProgress(Vec::with_capacity(most_moves));
    for (index, literal) in assignment.literals().enumerate() {
        line.send_home(plan.spine[index / PILE_DEPTH], 1);
        line.send_home(literal_pile(plan, literal), 1);
    }
    for &pile in &plan.dummies {
        line.send_home(pile, PILE_DEPTH);
    }

    let mut higher_clubs = Vec::new();
    for (&first_pile, literals) in plan.clauses.iter().zip(&plan.literals) {
        // A clause's piles are the runs of spades, hearts and diamonds, and then their spares.
        let suits = [0, 1, 2].map(|suit| SuitPiles {
            literal: match literals.get(suit) {
                Some(&literal) if assignment.satisfies(literal) => {
                    Some(literal_pile(plan, literal))
                }
                _ => None,
            },
            run: first_pile + suit,
            spare: first_pile + 3 + suit,
        });
        higher_clubs.extend(line.play_clause(&suits));
    }
    for pile in higher_clubs {
        line.send_home(pile, 1);
    }
    for &pile in &plan.stoppers {
        line.send_home(pile, 2);
    }
    line.clean_up(layout);
    line.0
}

/// The value that legal moves give each variable: true if its first pile was ever short before the last
/// clause was done. A move from that pile is not enough, since a spine card can rest there and move on.
pub(super) fn values(plan: &Plan, layout: &Layout, moves: &[Move]) -> Vec<bool> {
    let last_clauses_club = 5 * plan.clauses.len() as u32;
    let mut values = vec![false; plan.variables.len()];
    let mut position = layout.position();
    for &step in moves {
        if position.foundations(Suit::Clubs)[0] >= last_clauses_club {
            break;
        }
        position.play(step).expect("the moves have been replayed");
        if let Place::Pile(pile) = step.from
            && let Ok(variable) = plan.variables.binary_search(&pile)
            && let Some(cards) = position.pile(pile)
            && cards.len() < PILE_DEPTH
        {
            values[variable] = true;
        }
    }
    values
}
