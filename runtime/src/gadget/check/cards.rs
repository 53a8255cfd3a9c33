//! Cards for gadget checks. The moves come from the game's own rules.

use super::world::World;
use crate::Game;
use crate::cards::{Card, Move, Place, Position, Setup, Suit};
use crate::gadget::claim::{Check, Goal};
use crate::gadget::instance::{Part, Pile, Value};
use crate::gadget::proof::Moves;
use crate::sort::Sort;
use crate::sorted_map::SortedMap;
use crate::words::Joined;

/// Stands for `_`. Nothing builds on rank 0, and its own moves are left out.
const SLOT: Card = Card::new(Suit::Spades, 0);

/// A pile and its height when the card is its top; `None` once the card is home.
type Location = Option<(usize, usize)>;

pub struct CardWorld {
    /// One part for each pile, in order.
    piles: Vec<Part<Pile>>,
    /// The first places of the cards that a `move` goal asks about.
    followed: Vec<(usize, usize)>,
    start: Position,
}

impl World for CardWorld {
    type Element = Pile;
    type State = (Position, Vec<Location>);
    type Move = Move;

    fn new(parts: &[&Part<Pile>], check: &Check<Pile>) -> Result<(Self, Self::State), String> {
        let piles: Vec<Part<Pile>> = parts
            .iter()
            .flat_map(|part| {
                part.elements
                    .iter()
                    .map(|pile| Part::new(part.name.clone(), [pile.clone()]))
            })
            .collect();
        check_copies(&piles)?;
        let tableau: Vec<Vec<Card>> = piles
            .iter()
            .map(|part| {
                part.elements[0]
                    .iter()
                    .map(|slot| slot.unwrap_or(SLOT))
                    .collect()
            })
            .collect();
        let mut followed = Vec::new();
        for (index, (part, cards)) in piles.iter().zip(&tableau).enumerate() {
            if check
                .claims
                .iter()
                .flat_map(|claim| &claim.goals)
                .any(|goal| matches!(goal, Goal::Move(path) if part.is_under(path)))
            {
                if cards.last().is_none_or(|&top| top == SLOT) {
                    return Err(format!("`move` needs a card on top of `{}`", part.name));
                }
                followed.push((index, cards.len()));
            }
        }
        let mut setup = Setup {
            rules: check.rules,
            ranks: u32::MAX,
            tableau,
            ..Setup::default()
        };
        for suit in Suit::ALL {
            let mut ranks: Vec<u32> = check
                .start
                .iter()
                .filter(|card| card.suit == suit)
                .map(|card| card.rank)
                .chain([0, 0])
                .collect();
            if ranks.len() > 4 {
                return Err(format!(
                    "`start` names {suit} three times, but a suit has two foundations"
                ));
            }
            ranks.order_by_key(|&rank| std::cmp::Reverse(rank));
            setup.foundations[suit as usize] = [ranks[0], ranks[1]];
        }
        let start = Position::new(setup);
        let state = (start.clone(), followed.iter().copied().map(Some).collect());
        Ok((
            Self {
                piles,
                followed,
                start,
            },
            state,
        ))
    }

    fn moves(&self, (position, _): &Self::State) -> Vec<Move> {
        position
            .legal_moves()
            .into_iter()
            .filter(|step| position.top(step.from) != Some(SLOT))
            .collect()
    }

    fn after(&self, (before, locations): &Self::State, step: Move) -> Self::State {
        let top = |position: &Position, place| match place {
            Place::Pile(index) => Some((index, position.pile(index)?.len())),
            _ => None,
        };
        let mut position = before.clone();
        position.play(step).expect("the search plays legal moves");
        let from = top(before, step.from);
        let to = top(&position, step.to);
        (
            position,
            locations
                .iter()
                .map(|&location| if location == from { to } else { location })
                .collect(),
        )
    }

    fn holds(&self, (position, locations): &Self::State, goal: &Goal) -> bool {
        match goal {
            Goal::Home(card) => position.foundations(card.suit)[0] >= card.rank,
            Goal::Move(path) => {
                let mut named = self
                    .followed
                    .iter()
                    .zip(locations)
                    .filter(|((pile, _), _)| self.piles[*pile].is_under(path))
                    .peekable();
                named.peek().is_some() && named.all(|(&first, &now)| now != Some(first))
            }
            Goal::Clear(_) => false,
        }
    }

    fn to_data(moves: &[Move]) -> Moves {
        Moves::Cards(moves.to_vec())
    }

    /// With piles by name, as templates write them.
    fn transcribe(&self, moves: &[Move]) -> String {
        let name = |place| {
            if let Place::Pile(index) = place {
                &*self.piles[index].name
            } else {
                "foundation"
            }
        };
        let mut position = self.start.clone();
        let mut lines = Vec::new();
        for (index, &step) in moves.iter().enumerate() {
            let card = position
                .top(step.from)
                .expect("the search plays legal moves");
            lines.push(format!(
                "{}. {} {} -> {}\n",
                index + 1,
                Value::Card(card),
                name(step.from),
                name(step.to)
            ));
            position.play(step).expect("the search plays legal moves");
        }
        lines.concat()
    }
}

fn check_copies(piles: &[Part<Pile>]) -> Result<(), String> {
    let mut holders: SortedMap<Card, Vec<&str>> = SortedMap::new();
    for part in piles {
        for &card in part.elements[0].iter().flatten() {
            holders.or_default(card).push(&part.name);
        }
    }
    match holders
        .entries()
        .iter()
        .find(|(card, names)| names.len() > 2 || card.rank == 0)
    {
        Some(&(card, ref names)) if card.rank == 0 => Err(format!(
            "`{}` holds {}, but ranks start at 1",
            names[0],
            Value::Card(card)
        )),
        Some(&(card, ref names)) => Err(format!(
            "{} is in `{}`, but two decks hold it twice",
            Value::Card(card),
            Joined(names, "`, `")
        )),
        None => Ok(()),
    }
}
