//! Finds the move that named cards stand for, or says where those cards lie.

use crate::cards::{Card, Move, Place, Position, Whereabouts, in_a_sentence};
use crate::notation::listing::{End, Reason, Spot};
use crate::notation::problem::{Code, Problem};
use crate::play::game::Game;

/// What a position makes of the two ends of a move.
pub(super) enum Meaning {
    /// It may still be illegal, for a reason that replay gives.
    One(Move),
    /// Two legal moves that leave different tables.
    Either(Move, Move),
    /// Why the words fit no move.
    Nothing(Reason),
}

pub(super) fn meaning(from: End, to: End, position: &Position) -> Meaning {
    let sources = sources(from, position);
    for places in [&sources, &last_resorts(from, to, position)] {
        if let Some(meaning) = legal_meaning(places, to, position) {
            return meaning;
        }
    }
    let Some(&first_source) = sources.first() else {
        let card = from.card.expect("an end without a card has a place");
        return Meaning::Nothing(whereabouts(card, position));
    };
    let targets = targets(to, position.top(first_source), position);
    if let Some(card) = from.card
        && from.spot.is_none()
        && first_source == Place::Stock
    {
        return Meaning::Nothing(whereabouts(card, position));
    }
    match (targets.first(), to.card) {
        (Some(&target), _) => Meaning::One(Move::new(first_source, target)),
        (None, Some(card)) => Meaning::Nothing(whereabouts(card, position)),
        (None, None) => Meaning::Nothing(Reason::Words("no pile is empty".to_owned())),
    }
}

/// `None` if no move from these places is legal.
fn legal_meaning(sources: &[Place], to: End, position: &Position) -> Option<Meaning> {
    let mut found = None;
    for &source in sources {
        for target in targets(to, position.top(source), position) {
            let step = Move::new(source, target);
            if position.judge(step).is_err() {
                continue;
            }
            match found {
                None => found = Some(step),
                Some(first) if are_alike(first, step, position) => {}
                Some(first) => return Some(Meaning::Either(first, step)),
            }
        }
    }
    found.map(Meaning::One)
}

/// The places that the end may mean, the stock last. A card also means the run that it leads.
fn sources(from: End, position: &Position) -> Vec<Place> {
    let mut places = match (from.place(), from.card) {
        (Some(Place::Foundation), Some(card)) => vec![Place::Home(card)],
        (Some(place), _) => vec![place],
        (None, _) => [&piles(position)[..], &[Place::Waste, Place::Stock]].concat(),
    };
    if from.card.is_some() {
        places.splice(..0, runs_on(&places, position));
        places.retain(|&place| position.top(place) == from.card);
    }
    places
}

/// What the end means only if nothing else fits: a card on a foundation, or a run that it does not name.
fn last_resorts(from: End, to: End, position: &Position) -> Vec<Place> {
    let is_to_a_space =
        to.card.is_none() && to.place().is_none_or(|place| position.top(place).is_none());
    match (from.place(), from.card) {
        (None, Some(card)) => vec![Place::Home(card)],
        (Some(Place::Foundation), None) => position.homes(),
        (Some(place), None) if !is_to_a_space => runs_on(&[place], position),
        _ => Vec::new(),
    }
}

fn runs_on(places: &[Place], position: &Position) -> Vec<Place> {
    let mut runs = Vec::new();
    for &place in places {
        if let Place::Pile(pile) = place {
            runs.extend((2..=position.longest_run(pile)).map(|cards| Place::Run(pile, cards)));
        }
    }
    runs
}

fn targets(to: End, moving: Option<Card>, position: &Position) -> Vec<Place> {
    let mut places = match to.place() {
        Some(place) if to.card.is_none() => return vec![place],
        Some(place) => vec![place],
        None => piles(position),
    };
    places.retain(|&place| position.top(place) == to.card);
    if to.spot == Some(Spot::Space) {
        // Empty piles are all alike.
        places.truncate(1);
    }
    // `2S -> AS` sends the two home.
    if let Some(card) = to.card
        && matches!(to.place(), None | Some(Place::Foundation))
        && card.parent() == moving
        && position.foundations(card.suit).contains(&card.rank)
    {
        return vec![Place::Foundation];
    }
    places
}

fn piles(position: &Position) -> Vec<Place> {
    let mut places = Vec::new();
    for index in 0..position.tableau().len() {
        places.push(Place::Pile(index));
    }
    places
}

/// Whether two moves of one card leave the same piles, perhaps in another order.
fn are_alike(first: Move, second: Move, position: &Position) -> bool {
    let is_same = |one: Place, other: Place| match (one.pile(), other.pile()) {
        (Some(pile), Some(twin)) => position.pile(pile) == position.pile(twin),
        _ => one == other,
    };
    is_same(first.from, second.from) && is_same(first.to, second.to)
}

/// The error for a move with two meanings. `number` is its place in a list, if it is in one.
pub(super) fn ambiguity<'a>(
    text: &'a str,
    number: Option<usize>,
    steps: [Move; 2],
    position: &Position,
) -> Problem<'a> {
    let subject = match number {
        Some(number) => format!("move {number} ({})", Code(text)),
        None => Code(text).to_string(),
    };
    let [first, second] = steps;
    let (one, other) = if first.from == second.from {
        (first.to, second.to)
    } else {
        (first.from, second.from)
    };
    let fit = match position.top(one) {
        Some(card) if position.top(other) == Some(card) => format!("show {card}"),
        _ => "fit".to_owned(),
    };
    let one = in_a_sentence(one, position.numbering);
    let other = in_a_sentence(other, position.numbering);
    let message = format!("{subject} is ambiguous: {one} and {other} both {fit}");
    Problem::ambiguous(text, &message).help(format!(
        "write `{}` or `{}`, where piles count from {}",
        position.describe(first),
        position.describe(second),
        position.numbering.first()
    ))
}

pub(super) fn whereabouts(card: Card, position: &Position) -> Reason {
    Reason::Whereabouts(Whereabouts::of(card, position))
}
