//! Stamps card gadgets into a layout, and fills it up to two whole decks.

use super::built::Stamp;
use super::{BuildError, Gadget, Origin, Pile};
use crate::cards::{Card, Fault, Layout, Rules, Setup, Suit};
use crate::words::Joined;
use crate::{Invalid, MAX_ITEMS};

use std::fmt;

const FILLER_DEPTH: usize = 4;

/// Collects card gadgets, and remembers where each pile came from. See `gadget!` for an example.
#[derive(Clone, Debug)]
pub struct LayoutBuilder {
    rules: Rules,
    ranks: u32,
    pub(crate) stamps: Vec<Stamp<Pile>>,
    /// The stamp and part of each pile.
    pub(crate) origins: Vec<(usize, usize)>,
    /// By rank and suit, how many copies the gadgets hold. Empty for a deck that is too large.
    copies: Vec<[u8; 4]>,
}

impl LayoutBuilder {
    /// An empty table for two decks of this many ranks.
    pub fn new(rules: Rules, ranks: u32) -> Self {
        let copies = vec![
            [0; 4];
            if ranks as usize > MAX_ITEMS / 8 {
                0
            } else {
                ranks as usize + 1
            }
        ];
        Self {
            rules,
            ranks,
            stamps: Vec::new(),
            origins: Vec::new(),
            copies,
        }
    }

    /// Adds a gadget's piles in order under a label, which errors and pictures use. Returns the
    /// number of its first pile.
    ///
    /// # Errors
    /// It brings a third copy of a card, or a card beyond the deck, or the deck is too large. Then nothing of it is added.
    pub fn add(
        &mut self,
        label: impl Into<String>,
        gadget: impl Gadget<Element = Pile>,
    ) -> Result<usize, BuildError> {
        self.check_size()?;
        let stamp = Stamp {
            label: label.into(),
            instance: gadget.instance(),
        };
        for (added, (part, card)) in cards(&stamp).enumerate() {
            let error = if !(1..=self.ranks).contains(&card.rank) {
                BuildError::RankOutOfRange(card, stamp.origin(part).to_string())
            } else if let copies @ 0..2 = &mut self.copies[card.rank as usize][card.suit as usize] {
                *copies += 1;
                continue;
            } else {
                let all = self.stamps.iter().chain([&stamp]);
                let mut holders = all.flat_map(|stamp| {
                    cards(stamp)
                        .filter(|held| held.1 == card)
                        .map(|(part, _)| stamp.origin(part).to_string())
                });
                BuildError::ThirdCopy(
                    card,
                    std::array::from_fn(|_| holders.next().unwrap_or_default()),
                )
            };
            cards(&stamp)
                .take(added)
                .for_each(|(_, card)| self.copies[card.rank as usize][card.suit as usize] -= 1);
            return Err(error);
        }
        let first = self.origins.len();
        self.origins
            .extend(stamp.elements().map(|(part, _)| (self.stamps.len(), part)));
        self.stamps.push(stamp);
        Ok(first)
    }

    fn check_size(&self) -> Result<(), BuildError> {
        Invalid::check(self.copies.is_empty().then_some(Fault::TooLarge))
            .map_err(BuildError::Layout)
    }

    /// The finished layout, with its filler ordered by rank. See [`build_with_order`](Self::build_with_order).
    ///
    /// # Errors
    /// There are more `_` slots than cards left over, or the deck is empty or too large.
    pub fn build(self) -> Result<BuiltLayout, BuildError> {
        self.build_with_order(|card| (card.rank, card.suit))
    }

    /// The finished layout. The cards that no gadget holds are sorted by `order`; the `_` slots
    /// take the last of them, and the rest make new piles of four. In every pile, filler lies in
    /// that order from the top down.
    ///
    /// # Errors
    /// There are more `_` slots than cards left over, or the deck is empty or too large.
    pub fn build_with_order<K: Ord>(
        mut self,
        mut order: impl FnMut(Card) -> K,
    ) -> Result<BuiltLayout, BuildError> {
        self.check_size()?;
        let copies = std::mem::take(&mut self.copies);
        let deck = Suit::ALL
            .into_iter()
            .flat_map(|suit| (1..=self.ranks).map(move |rank| Card::new(suit, rank)));
        let mut filler: Vec<Card> = deck
            .flat_map(|card| {
                std::iter::repeat_n(
                    card,
                    2 - usize::from(copies[card.rank as usize][card.suit as usize]),
                )
            })
            .collect();

        filler.sort_by_key(|&card| order(card));

        let piles = || {
            self.stamps
                .iter()
                .flat_map(Stamp::elements)
                .map(|(_, pile)| pile)
        };
        let slots = piles().flatten().filter(|slot| slot.is_none()).count();
        if slots > filler.len() {
            return Err(BuildError::TooManySlots(slots - filler.len()));
        }
        let mut tableau: Vec<Vec<Card>> = piles()
            .map(|pile| {
                pile.iter()
                    .filter_map(|slot| slot.or_else(|| filler.pop()))
                    .collect()
            })
            .collect();
        tableau.extend(
            filler
                .chunks(FILLER_DEPTH)
                .map(|pile| pile.iter().rev().copied().collect()),
        );
        let layout = Layout::new(&Setup {
            rules: self.rules,
            ranks: self.ranks,
            tableau,
            ..Setup::default()
        });
        Ok(BuiltLayout {
            layout: layout.map_err(BuildError::Layout)?,
            plan: self,
        })
    }
}

fn cards(stamp: &Stamp<Pile>) -> impl Iterator<Item = (usize, Card)> {
    stamp
        .elements()
        .flat_map(|(part, pile)| pile.iter().flatten().map(move |&card| (part, card)))
}

/// A layout that knows its gadgets. It prints as stable text for snapshots.
#[derive(Clone, Debug)]
pub struct BuiltLayout {
    layout: Layout,
    pub(crate) plan: LayoutBuilder,
}

impl BuiltLayout {
    /// The puzzle.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Where a pile came from, or `None` for a pile of filler.
    pub fn origin(&self, pile: usize) -> Option<Origin<'_>> {
        self.plan
            .origins
            .get(pile)
            .map(|&(stamp, part)| self.plan.stamps[stamp].origin(part))
    }
}

/// The layout's own notation, with each pile's origin as a comment.
impl fmt::Display for BuiltLayout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ranks = self.layout.ranks();
        writeln!(f, "rules: {}\nranks: {ranks}", self.layout.rules())?;
        let width = FILLER_DEPTH * (ranks.to_string().len() + 2);
        for (index, pile) in self.layout.tableau().enumerate() {
            let cards = if pile.len() == 0 {
                "-".to_owned()
            } else {
                Joined(pile.map(|card| card.in_deck(ranks)), " ").to_string()
            };
            match self.origin(index) {
                Some(origin) => writeln!(f, "{cards:width$} # pile {index}: {origin}")?,
                None => writeln!(f, "{cards:width$} # pile {index}: filler")?,
            }
        }
        Ok(())
    }
}
