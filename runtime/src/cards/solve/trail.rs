//! A table in play that knows its position by a short fingerprint, for shortening a win.

use super::ids::CardId;
use super::undoable::Table;
use crate::cards::layout::Layout;
use crate::cards::moves::{Move, Place};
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
        let piles = table.piles.len();
        let mut trail = Self {
            marks: vec![Vec::new(); piles + 2],
            table,
            fingerprint: 0,
            played: Vec::new(),
        };
        for place in (0..piles)
            .map(Place::Pile)
            .chain([Place::Waste, Place::Stock])
        {
            trail.mend_place(place);
        }
        trail
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn fingerprint(&self) -> Fingerprint {
        self.fingerprint
            .wrapping_add(self.table.rules.passes.into())
    }

    /// How many moves have been played.
    pub fn depth(&self) -> usize {
        self.played.len()
    }

    /// Whether a move along a route that the rules have is legal here.
    pub fn allows(&self, step: Move) -> bool {
        let table = &self.table;
        if matches!(step.from, Place::Run(..) | Place::Home(_)) || step == Move::REDEAL {
            return table.moves().contains(&step);
        }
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
            (Place::Pile(_), Some(top)) => table.builds(table.rules.build, card, top),
            (Place::Pile(_), None) => table.rules.spaces_take_cards(),
            _ => step == Move::DRAW,
        }
    }

    /// Plays a legal move, and returns the card.
    pub fn play(&mut self, step: Move) -> CardId {
        let card = self.table.play(step);
        self.mend(step);
        self.played.push((step, card));
        card
    }

    /// Takes moves back until so many are left.
    pub fn rewind(&mut self, depth: usize) {
        while self.played.len() > depth
            && let Some((step, card)) = self.played.pop()
        {
            self.table.undo(step, card);
            self.mend(step);
        }
    }

    fn mend(&mut self, step: Move) {
        self.mend_place(step.from);
        self.mend_place(step.to);
    }

    /// Brings the marks up to date with a place that has only gained cards, or only lost some.
    fn mend_place(&mut self, place: Place) {
        let piles = self.table.piles.len();
        let (marks, ground) = match place {
            Place::Pile(index) | Place::Run(index, _) => (&mut self.marks[index], UNDER_A_PILE),
            Place::Waste => (&mut self.marks[piles], UNDER_THE_WASTE),
            Place::Stock => (&mut self.marks[piles + 1], UNDER_THE_STOCK),
            Place::Foundation | Place::Home(_) => return,
        };
        let cards = self.table.cards(place);
        for mark in marks.drain(cards.len().min(marks.len())..) {
            self.fingerprint = self.fingerprint.wrapping_sub(mark);
        }
        for card in &cards[marks.len()..] {
            let below = marks.last().copied().unwrap_or(ground);
            let mark = scramble(below ^ (u64::from(card.0) << 32));
            marks.push(mark);
            self.fingerprint = self.fingerprint.wrapping_add(mark);
        }
    }
}
