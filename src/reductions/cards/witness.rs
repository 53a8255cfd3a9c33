//! From an assignment to a winning line.

use super::plan::Plan;
use crate::cards::{Move, Place};
use crate::formula::Assignment;
use crate::{Game, Layout};
use std::{vec, vec::Vec};

/// A clause's piles, counted from its first: one for each suit's run, then one with each spare.
const RUNS: [usize; 3] = [0, 1, 2];
const SPARES: [usize; 3] = [3, 4, 5];

fn home(pile: usize) -> Move {
    Move::new(Place::Pile(pile), Place::Foundation)
}

/// The assignment must satisfy every clause of the plan.
pub(super) fn moves(plan: &Plan, layout: &Layout, assignment: &Assignment) -> Vec<Move> {
    let mut line = Vec::with_capacity(8 * layout.ranks() as usize + plan.clauses.len());
    let literal_pile = |literal: i32| {
        plan.variables[literal.unsigned_abs() as usize - 1] + usize::from(literal < 0)
    };
    for (index, literal) in assignment.literals().enumerate() {
        line.extend([plan.spine[index / 4], literal_pile(literal)].map(home));
    }
    line.extend(plan.dummies.iter().flat_map(|&pile| [home(pile); 4]));

    let mut after_the_clauses = Vec::new();
    for (&first, literals) in plan.clauses.iter().zip(&plan.literals) {
        let (runs, spares) = (
            RUNS.map(|pile| first + pile),
            SPARES.map(|pile| first + pile),
        );
        let exposed = [0, 1, 2].map(|suit| {
            literals
                .get(suit)
                .filter(|&&literal| assignment.satisfies(literal))
        });
        for (literal, run) in exposed.into_iter().zip(runs) {
            line.extend(
                literal
                    .into_iter()
                    .flat_map(|&literal| [literal_pile(literal), run, run].map(home)),
            );
        }
        let landing = runs[if exposed[1].is_some() { 1 } else { 2 }];
        if exposed[0].is_some() {
            line.push(home(runs[0]));
            after_the_clauses.extend([spares[0], landing]);
        } else {
            line.push(Move::new(Place::Pile(spares[0]), Place::Pile(landing)));
            line.extend([spares[0], spares[0], runs[0], runs[0]].map(home));
            after_the_clauses.extend([landing, landing]);
        }
        for suit in [1, 2] {
            line.extend([home(spares[suit]); 2]);
            if exposed[suit].is_none() {
                line.extend([spares[suit], runs[suit], runs[suit]].map(home));
            }
        }
    }
    line.extend(
        after_the_clauses
            .into_iter()
            .chain(plan.stoppers.iter().flat_map(|&pile| [pile; 2]))
            .map(home),
    );
    clean_up(layout, &mut line);
    line
}

/// Plays whatever fits a foundation. A pile whose top does not fit waits for the card below it.
fn clean_up(layout: &Layout, line: &mut Vec<Move>) {
    let Ok(mut position) = layout.replay(line) else {
        return;
    };
    let mut waiting: Vec<[Option<u32>; 2]> = vec![[None; 2]; 4 * (layout.ranks() as usize + 2)];
    let mut ready: Vec<usize> = (0..layout.tableau().len()).rev().collect();
    while let Some(pile) = ready.pop() {
        let Some(card) = position.top(Place::Pile(pile)) else {
            continue;
        };
        let index = 4 * card.rank as usize + card.suit as usize;
        if position.play(home(pile)).is_ok() {
            line.push(home(pile));
            ready.extend(
                std::mem::take(&mut waiting[index + 4])
                    .into_iter()
                    .flatten()
                    .map(|pile| pile as usize),
            );
            ready.push(pile);
        } else {
            let copies = &mut waiting[index];
            copies[usize::from(copies[0].is_some())] = Some(pile as u32);
        }
    }
}
