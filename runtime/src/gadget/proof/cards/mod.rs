//! The search behind a check of piles. The moves come from the game's own rules.

use super::check::Check;
use super::failure::Moves;
use super::goal::Goal;
use super::prover::{Budget, Halt, Line, Prover, present_parts};
use super::rows::Row;
use crate::Game;
use crate::cards::{Card, Move, Place, Position, Setup, Suit};
use crate::gadget::instance::{Part, Pile, Value};
use crate::sort::Sort;
use crate::sorted_map::SortedMap;
use crate::words::Joined;
use foldhash::fast::FixedState;
use std::collections::{HashSet, VecDeque};

/// Stands for `_`. Nothing builds on rank 0, and its own moves are left out.
const SLOT: Card = Card::new(Suit::Spades, 0);

/// A pile and its height when the card is its top; `None` once the card is home.
type Location = Option<(usize, usize)>;

/// A position, and where each followed card is.
type State = (Position, Vec<Location>);

impl Prover for Check<Pile> {
    fn search(
        &self,
        row: &Row<'_>,
        goals: &[&Goal],
        budget: &mut Budget,
    ) -> Result<Vec<Option<Line>>, Halt> {
        let world = World::new(&present_parts(self, row)?, self, goals).map_err(Halt::Setup)?;
        world.explore(goals, budget)
    }
}

struct World {
    /// One part for each pile, in order.
    piles: Vec<Part<Pile>>,
    /// The first places of the cards that a `move` goal asks about.
    followed: Vec<(usize, usize)>,
    start: State,
}

impl World {
    fn new(parts: &[&Part<Pile>], check: &Check<Pile>, goals: &[&Goal]) -> Result<Self, String> {
        let mut piles = Vec::new();
        let mut tableau: Vec<Vec<Card>> = Vec::new();
        for part in parts {
            for pile in &part.elements {
                piles.push(Part::new(part.name.clone(), [pile.clone()]));
                tableau.push(pile.iter().map(|slot| slot.unwrap_or(SLOT)).collect());
            }
        }
        check_copies(&piles)?;
        let mut atoms = Vec::new();
        for goal in goals {
            atoms.extend(goal.atoms());
        }
        let mut followed = Vec::new();
        for (index, (part, cards)) in piles.iter().zip(&tableau).enumerate() {
            if atoms
                .iter()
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
            stock: check.stock.clone(),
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
        let start = (
            Position::new(setup),
            followed.iter().copied().map(Some).collect(),
        );
        Ok(Self {
            piles,
            followed,
            start,
        })
    }

    /// For each goal, a shortest line to it if there is one.
    fn explore(&self, goals: &[&Goal], budget: &mut Budget) -> Result<Vec<Option<Line>>, Halt> {
        let mut lines = vec![None; goals.len()];
        let mut seen: HashSet<State, FixedState> = HashSet::from_iter([self.start.clone()]);
        let mut arrivals = vec![None];
        let mut queue = VecDeque::from([(0, self.start.clone())]);
        // A position is held twice: once as seen, and once in the queue.
        let mut size = size_of::<State>();
        for part in &self.piles {
            size += size_of::<Pile>() + size_of::<Card>() * part.elements[0].len();
        }
        budget.store(0)?;
        if self.note_goals(&self.start, goals, &arrivals, &mut lines) {
            return Ok(lines);
        }
        while let Some((index, state)) = queue.pop_front() {
            for step in state.0.legal_moves() {
                if state.0.top(step.from) == Some(SLOT) {
                    continue;
                }
                let next = Self::after(&state, step);
                if !seen.insert(next.clone()) {
                    continue;
                }
                budget.store(2 * size * seen.len())?;
                arrivals.push(Some((index, step)));
                if self.note_goals(&next, goals, &arrivals, &mut lines) {
                    return Ok(lines);
                }
                queue.push_back((arrivals.len() - 1, next));
            }
        }
        Ok(lines)
    }

    /// Gives a line to each open goal that holds in the newest position. True if none stays open.
    fn note_goals(
        &self,
        state: &State,
        goals: &[&Goal],
        arrivals: &[Option<(usize, Move)>],
        lines: &mut [Option<Line>],
    ) -> bool {
        for (goal, line) in goals.iter().zip(&mut *lines) {
            if line.is_some() || !self.holds(state, goal) {
                continue;
            }
            let mut moves = Vec::new();
            let mut index = arrivals.len() - 1;
            while let Some((parent, step)) = arrivals[index] {
                moves.push(step);
                index = parent;
            }
            moves.reverse();
            *line = Some(Line {
                text: self.transcribe(&moves),
                moves: Moves::Cards(moves),
            });
        }
        lines.iter().all(Option::is_some)
    }

    fn after((before, locations): &State, step: Move) -> State {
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

    fn holds(&self, state: &State, goal: &Goal) -> bool {
        let (position, locations) = state;
        let top = |pile| position.top(Place::Pile(pile));
        match goal {
            Goal::Home(card) => position.foundations(card.suit)[0] >= card.rank,
            Goal::HomeTwice(card) => position.foundations(card.suit)[1] >= card.rank,
            Goal::Shows(card) => (0..self.piles.len()).any(|pile| top(pile) == Some(*card)),
            Goal::Empty(path) => self.piles.iter().enumerate().all(|(pile, part)| {
                let cards = position.pile(pile).unwrap_or_default();
                !part.is_under(path) || cards.iter().all(|&card| card == SLOT)
            }),
            Goal::Move(path) => {
                let mut named = self
                    .followed
                    .iter()
                    .zip(locations)
                    .filter(|((pile, _), _)| self.piles[*pile].is_under(path))
                    .peekable();
                named.peek().is_some() && named.all(|(&first, &now)| now != Some(first))
            }
            Goal::Not(inner) => !self.holds(state, inner),
            Goal::All(terms) => terms.iter().all(|term| self.holds(state, term)),
            Goal::Any(terms) => terms.iter().any(|term| self.holds(state, term)),
            Goal::Clear(_) | Goal::Only(_) | Goal::Has { .. } => false,
        }
    }

    /// With piles by name, as templates write them.
    fn transcribe(&self, moves: &[Move]) -> String {
        let name = |place| match place {
            Place::Pile(index) => &*self.piles[index].name,
            Place::Stock => "stock",
            Place::Waste => "waste",
            _ => "foundation",
        };
        let mut position = self.start.0.clone();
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
