//! A layout of any size in play, with undo.

use crate::cards::{Card, Layout, Move, Place, Rules, Setup, Suit};
use std::ops::Range;

/// A card by its distance from the lowest card of its suit in play, so that tables grow with the
/// cards and not with `ranks`. A card's parent is the next number, and a gap parts the suits.
pub(super) type Id = u32;

#[derive(Clone)]
pub(super) struct Table {
    pub classic: bool,
    pub piles: Vec<Vec<Id>>,
    /// Last drawn first.
    pub stock: Vec<Id>,
    pub waste: Vec<Id>,
    /// How many copies of each card are home. The gap below each suit counts as home twice.
    pub home: Vec<u8>,
    /// The piles that each card is on top of.
    tops: Vec<[Option<u32>; 2]>,
    cards_in_piles: usize,
    /// For each suit, the number of its gap and the rank that the gap stands for.
    gaps: [(Id, u32); 4],
}

impl Table {
    pub fn new(layout: &Layout) -> Self {
        let Setup {
            rules,
            ranks,
            tableau,
            stock,
            waste,
            foundations,
        } = layout.to_setup();
        let (mut home, mut gaps) = (Vec::new(), [0; 4]);
        for suit in Suit::ALL {
            let [high, low] = foundations[suit as usize];
            gaps[suit as usize] = home.len() as u32;
            home.push(2);
            home.extend((low..ranks).map(|below| u8::from(below < high)));
        }
        home.push(2);
        let id = |card: &Card| {
            gaps[card.suit as usize] + (card.rank - foundations[card.suit as usize][1])
        };
        let mut table = Self {
            classic: rules == Rules::Classic,
            piles: vec![Vec::new(); tableau.len()],
            stock: stock.iter().rev().map(id).collect(),
            waste: waste.iter().map(id).collect(),
            tops: vec![[None; 2]; home.len()],
            home,
            cards_in_piles: 0,
            gaps: [0, 1, 2, 3].map(|suit| (gaps[suit], foundations[suit][1])),
        };
        for (index, pile) in tableau.iter().enumerate() {
            pile.iter()
                .for_each(|card| table.put(Place::Pile(index), id(card)));
        }
        table
    }

    pub fn card(&self, id: Id) -> Card {
        let suit = self.gaps.partition_point(|&(gap, _)| gap < id) - 1;
        Card::new(
            Suit::ALL[suit],
            self.gaps[suit].1 + (id - self.gaps[suit].0),
        )
    }

    /// The cards of each suit that have a copy in play.
    pub fn suits(&self) -> impl Iterator<Item = Range<Id>> {
        let ends = self.gaps[1..]
            .iter()
            .map(|&(gap, _)| gap)
            .chain([self.home.len() as Id - 1]);
        self.gaps
            .iter()
            .zip(ends)
            .map(|(&(gap, _), end)| gap + 1..end)
    }

    /// About how many cards are in play at the start: two for each number.
    pub fn size(&self) -> usize {
        2 * self.home.len()
    }

    pub fn is_won(&self) -> bool {
        self.cards_in_piles == 0
            && (!self.classic || self.stock.is_empty() && self.waste.is_empty())
    }

    pub fn fits(&self, card: Id) -> bool {
        self.home[card as usize - 1] > self.home[card as usize]
    }

    /// Whether sending the card home now can lose nothing.
    ///
    /// With both copies of the card below it home, nothing can be built on it and its twin keeps
    /// a foundation, so any win still works with its moves left out. Under the generalized rules
    /// it also forbids drawing until it goes, so no draw is affected by what it uncovers.
    pub fn is_safe(&self, card: Id) -> bool {
        self.home[card as usize - 1] == 2
    }

    pub fn piles_showing(&self, card: Id) -> impl Iterator<Item = usize> + use<> {
        self.tops[card as usize]
            .into_iter()
            .flatten()
            .map(|pile| pile as usize)
    }

    pub fn top(&self, place: Place) -> Option<Id> {
        match place {
            Place::Pile(index) => self.piles[index].last().copied(),
            Place::Stock => self.stock.last().copied(),
            Place::Waste => self.waste.last().copied(),
            Place::Foundation => None,
        }
    }

    /// Plays a legal move and returns the card, which `undo` needs.
    pub fn play(&mut self, step: Move) -> Id {
        let card = self.top(step.from).expect("only legal moves are played");
        self.take(step.from, card);
        self.put(step.to, card);
        card
    }

    pub fn undo(&mut self, step: Move, card: Id) {
        self.take(step.to, card);
        self.put(step.from, card);
    }

    fn take(&mut self, place: Place, card: Id) {
        match place {
            Place::Pile(index) => {
                self.change_pile(index, |pile| _ = pile.pop());
                self.cards_in_piles -= 1;
            }
            Place::Stock => _ = self.stock.pop(),
            Place::Waste => _ = self.waste.pop(),
            Place::Foundation => self.home[card as usize] -= 1,
        }
    }

    fn put(&mut self, place: Place, card: Id) {
        match place {
            Place::Pile(index) => {
                self.change_pile(index, |pile| pile.push(card));
                self.cards_in_piles += 1;
            }
            Place::Stock => self.stock.push(card),
            Place::Waste => self.waste.push(card),
            Place::Foundation => self.home[card as usize] += 1,
        }
    }

    fn change_pile(&mut self, index: usize, change: impl FnOnce(&mut Vec<Id>)) {
        self.relabel_top(index, Some(index as u32), None);
        change(&mut self.piles[index]);
        self.relabel_top(index, None, Some(index as u32));
    }

    fn relabel_top(&mut self, index: usize, old: Option<u32>, new: Option<u32>) {
        if let Some(&top) = self.piles[index].last() {
            let slots = &mut self.tops[top as usize];
            slots[usize::from(slots[0] != old)] = new;
        }
    }
}
