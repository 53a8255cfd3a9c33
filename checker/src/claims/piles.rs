//! One row of a card check. Goals tell the piles apart, so they are not sorted, and no move is safe.
//!
//! A `_` stands for filler. It takes no card and builds on none, but once uncovered it may leave at
//! any time. One lemma keeps the list short: under the generalized rules, a `_` with no card beneath
//! it stays, since the empty pile would take no card either, and no goal tells the two apart.
//!
//! `move p` asks about one copy of a card. In the text, `9S#2` is the card that began on top of
//! pile 2, if a barred `move` names that pile.

use super::rows::{Barred, Row, Test, illegal, require, whole_test};
use crate::budget::Budget;
use crate::error::{Checked, Failure};
use crate::positions::{Space, check_closed};
use crate::puzzles::{print_all_but_piles, print_pile};
use crate::reader::Reader;
use lonehand_gadgets::{Goal, Moves, Pile};
use lonehand_runtime::Game;
use lonehand_runtime::cards::{Card, Move, Place, Position, Rules, Setup, Suit};
use std::collections::BTreeMap;

/// Stands for `_`. No card builds on rank 0, and no foundation takes it.
const SLOT: Card = Card::new(Suit::Spades, 0);

/// A pile's number, and a height in it from 1.
type Spot = (usize, usize);

struct State {
    position: Position,
    /// For each spot that holds a card which `move` asks about, the pile that it began on.
    marks: BTreeMap<Spot, usize>,
}

struct Piles<'a> {
    rules: Rules,
    barred: Barred<'a, State>,
}

impl State {
    /// `None` if the move is illegal, or moves a `_`.
    fn after(&self, step: Move) -> Option<Self> {
        if self.position.top(step.from) == Some(SLOT) {
            return None;
        }
        let mut position = self.position.clone();
        position.play(step).ok()?;
        let mut marks = self.marks.clone();
        if let Some(from) = top_spot(&self.position, step.from)
            && let Some(origin) = marks.remove(&from)
            && let Some(to) = top_spot(&position, step.to)
        {
            marks.insert(to, origin);
        }
        Some(Self { position, marks })
    }
}

fn start(row: &Row<Pile>) -> Position {
    let mut setup = Setup::default();
    setup.rules = row.check.rules;
    setup.stock.clone_from(&row.check.stock);
    for card in &row.check.start {
        let tops = &mut setup.foundations[card.suit as usize];
        *tops = [tops[0].max(card.rank), tops[0].min(card.rank)];
    }
    for pile in row.parts().iter().flat_map(|(part, _)| &part.elements) {
        let cards = pile.iter().map(|held| held.unwrap_or(SLOT));
        setup.tableau.push(cards.collect());
    }
    Position::new(setup)
}

pub(super) fn check_row(row: &Row<Pile>, reader: &mut Reader, budget: &mut Budget) -> Checked {
    let rules = row.check.rules;
    let position = start(row);
    let mut marks = BTreeMap::new();
    let barred = Barred::new(row, &mut |goal| test(goal, row, &mut marks))?;
    let space = Piles { rules, barred };
    check_closed(&space, State { position, marks }, reader, budget)
}

/// A goal must be within reach while every `_` stays.
pub(super) fn replay(row: &Row<Pile>, goal: &Goal, witness: &Moves) -> Checked {
    let Moves::Cards(moves) = witness else {
        return Err(Failure::unproved("the moves are not those of cards"));
    };
    let position = start(row);
    let mut marks = BTreeMap::new();
    let holds = whole_test(goal, &mut |atom| test(atom, row, &mut marks))?;
    let mut state = State { position, marks };
    for (index, &step) in moves.iter().enumerate() {
        state = state.after(step).ok_or_else(|| illegal(index))?;
    }
    require(&holds, &state)
}

/// Also marks the cards that the goal asks about.
fn test<'a>(
    goal: &'a Goal,
    row: &Row<'a, Pile>,
    marks: &mut BTreeMap<Spot, usize>,
) -> Checked<Test<'a, State>> {
    Ok(match goal {
        Goal::Move(path) => {
            let mut spots = Vec::new();
            for (number, pile) in piles_under(path, row)? {
                let Some(Some(_)) = pile.last() else {
                    return Err(Failure::unproved(format!("no card is on top of `{path}`")));
                };
                spots.push((number, pile.len()));
                marks.insert((number, pile.len()), number);
            }
            Box::new(move |state| {
                let has_moved = |spot: &Spot| state.marks.get(spot) != Some(&spot.0);
                // An absent input has no card to move.
                !spots.is_empty() && spots.iter().all(has_moved)
            })
        }
        Goal::Empty(path) => {
            let piles = piles_under(path, row)?;
            Box::new(move |state| {
                let is_bare = |number| state.position.pile(number).is_some_and(holds_no_card);
                piles.iter().all(|&(number, _)| is_bare(number))
            })
        }
        &Goal::Shows(card) => Box::new(move |state| {
            let mut tops = state.position.tableau().filter_map(<[Card]>::last);
            card != SLOT && tops.any(|&top| top == card)
        }),
        &Goal::Home(card) => {
            Box::new(move |state| state.position.foundations(card.suit)[0] >= card.rank)
        }
        &Goal::HomeTwice(card) => {
            Box::new(move |state| state.position.foundations(card.suit)[1] >= card.rank)
        }
        _ => return Err(Failure::unproved("a goal is not one of cards")),
    })
}

/// The piles that are present and that the path covers, as they begin, with their numbers.
fn piles_under<'a>(path: &str, row: &Row<'a, Pile>) -> Checked<Vec<(usize, &'a Pile)>> {
    row.named(path)?;
    let mut piles = Vec::new();
    let mut first = 0;
    for (part, _) in row.parts() {
        if part.is_under(path) {
            piles.extend((first..).zip(&part.elements));
        }
        first += part.elements.len();
    }
    Ok(piles)
}

fn holds_no_card(pile: &[Card]) -> bool {
    pile.iter().all(|&card| card == SLOT)
}

fn top_spot(position: &Position, place: Place) -> Option<Spot> {
    match place {
        Place::Pile(number) => Some((number, position.pile(number)?.len())),
        _ => None,
    }
}

impl Space for Piles<'_> {
    type Position = State;
    const BYTES_PER_LETTER: usize = 12;

    fn print(&self, state: &State) -> String {
        let mut text = print_all_but_piles(&state.position, self.rules);
        for (number, pile) in state.position.tableau().enumerate() {
            let mut words = Vec::new();
            for (height, &card) in (1..).zip(pile) {
                words.push(match state.marks.get(&(number, height)) {
                    Some(origin) => format!("{card}#{origin}"),
                    None if card == SLOT => "_".to_owned(),
                    None => card.to_string(),
                });
            }
            print_pile(&mut text, &words);
        }
        text
    }

    fn refuse_goal(&self, state: &State) -> Checked {
        self.barred.refuse(state)
    }

    fn successors(&self, state: &State) -> impl Iterator<Item = State> {
        let mut moves = state.position.legal_moves();
        moves.retain(|step| state.position.top(step.from) != Some(SLOT));
        let by_moves = moves
            .into_iter()
            .map(|step| state.after(step).expect("a legal move can be played"));

        let loose = state.position.tableau().enumerate().filter(|(_, pile)| {
            let stays = self.rules == Rules::Generalized && holds_no_card(pile);
            pile.last() == Some(&SLOT) && !stays
        });
        let by_filler = loose.map(|(number, _)| {
            let mut setup = state.position.to_setup();
            setup.tableau[number].pop();
            let position = Position::new(setup);
            let marks = state.marks.clone();
            State { position, marks }
        });
        by_moves.chain(by_filler)
    }
}
