//! A table in play that knows its position by a short fingerprint, for shortening a win.

use super::ids::CardId;
use super::undoable::Table;
use crate::cards::layout::Layout;
use crate::cards::rules::{Move, Place};
use crate::random::scramble;

/// Equal for positions that differ only in the order of the piles. Other positions almost never
/// share one, so it can suggest a shorter line but proves nothing.
pub(super) type Fingerprint = u64;

/// What the first card of a pile lies on.
const UNDER_A_PILE: u64 = 0;
const UNDER_THE_WASTE: u64 = 1;
const UNDER_THE_STOCK: u64 = 2;

pub(super) struct Trail {
    table: Table,
    /// For each card of each pile, then of the waste and the stock: a hash of it and all below it.
    marks: Vec<Vec<u64>>,
    /// The sum of the marks. The cards in play fix the foundations.
    fingerprint: Fingerprint,
    played: Vec<(Move, CardId)>,
}

impl Trail {
    pub fn new(layout: &Layout) -> Self {
        let table = Table::new(layout);
        let mut trail = Self {
            marks: vec![Vec::new(); table.piles.len() + 2],
            table: table.clone(),
            fingerprint: 0,
            played: Vec::new(),
        };
        for (index, pile) in table.piles.iter().enumerate() {
            for &card in pile {
                trail.mark(Place::Pile(index), card);
            }
        }
        for (place, cards) in [(Place::Waste, &table.waste), (Place::Stock, &table.stock)] {
            for &card in cards {
                trail.mark(place, card);
            }
        }
        trail
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn fingerprint(&self) -> Fingerprint {
        self.fingerprint
    }

    /// How many moves have been played.
    pub fn depth(&self) -> usize {
        self.played.len()
    }

    /// Whether a move along a route that the rules have is legal here.
    pub fn allows(&self, step: Move) -> bool {
        let table = &self.table;
        let Some(card) = table.top(step.from) else {
            return false;
        };
        if step.from == Place::Stock && table.rules.stock_waits_for_piles() {
            let fits = |place| table.top(place).is_some_and(|top| table.fits(top));
            if table.sources().any(fits) {
                return false;
            }
        }
        match (step.to, table.top(step.to)) {
            (Place::Foundation, _) => table.fits(card),
            (Place::Pile(_), Some(top)) => card.parent() == top,
            (Place::Pile(_), None) => table.rules.spaces_take_cards(),
            (Place::Waste | Place::Stock, _) => step == Move::DRAW,
        }
    }

    /// Plays a legal move, and returns the card.
    pub fn play(&mut self, step: Move) -> CardId {
        let card = self.table.play(step);
        self.unmark(step.from);
        self.mark(step.to, card);
        self.played.push((step, card));
        card
    }

    /// Takes moves back until so many are left.
    pub fn rewind(&mut self, depth: usize) {
        while self.played.len() > depth
            && let Some((step, card)) = self.played.pop()
        {
            self.table.undo(step, card);
            self.unmark(step.to);
            self.mark(step.from, card);
        }
    }

    /// The marks of a place, and what its first card lies on.
    fn marks_of(&mut self, place: Place) -> Option<(&mut Vec<u64>, u64)> {
        let piles = self.table.piles.len();
        match place {
            Place::Pile(index) => Some((&mut self.marks[index], UNDER_A_PILE)),
            Place::Waste => Some((&mut self.marks[piles], UNDER_THE_WASTE)),
            Place::Stock => Some((&mut self.marks[piles + 1], UNDER_THE_STOCK)),
            Place::Foundation => None,
        }
    }

    fn mark(&mut self, place: Place, card: CardId) {
        if let Some((marks, ground)) = self.marks_of(place) {
            let below = marks.last().copied().unwrap_or(ground);
            let mark = scramble(below ^ (u64::from(card.0) << 32));
            marks.push(mark);
            self.fingerprint = self.fingerprint.wrapping_add(mark);
        }
    }

    fn unmark(&mut self, place: Place) {
        if let Some((marks, _)) = self.marks_of(place)
            && let Some(mark) = marks.pop()
        {
            self.fingerprint = self.fingerprint.wrapping_sub(mark);
        }
    }
}
