//! Stamps card gadgets into a layout, and fills it up to two whole decks.

use super::card_wires::CardWires;
use super::contact::Contacts;
use super::error::BuildError;
use super::recheck::recheck;
use super::stamp::Origin;
use super::stamp::{PartId, Stamp};
use crate::instance::Pile;
use crate::instance::check_card_rules;
use crate::template::Gadget;
use lonehand_runtime::cards::{Card, Fault, Layout, Rules, Setup, Suit};
use lonehand_runtime::internals::AnyRules;
use lonehand_runtime::internals::Joined;
use lonehand_runtime::{Invalid, MAX_ITEMS};
use std::fmt;

const FILLER_DEPTH: usize = 4;

/// Collects card gadgets, and remembers where each pile came from. See `gadget!` for an example.
#[derive(Clone, Debug)]
pub struct LayoutBuilder {
    rules: Rules,
    ranks: u32,
    pub(super) stamps: Vec<Stamp<Pile>>,
    /// The part that each pile came from.
    pub(super) origins: Vec<PartId>,
    /// By rank and suit, how many copies the gadgets hold. Empty for a deck that is too large.
    copies: Vec<[u8; 4]>,
    pub(super) wires: CardWires,
    pub(super) contacts: Contacts,
}

impl LayoutBuilder {
    /// An empty table for two decks of this many ranks.
    pub fn new(rules: Rules, ranks: u32) -> Self {
        let mut copies = Vec::new();
        if ranks as usize <= MAX_ITEMS / 8 {
            copies.resize(ranks as usize + 1, [0; 4]);
        }
        Self {
            rules,
            ranks,
            stamps: Vec::new(),
            origins: Vec::new(),
            copies,
            wires: CardWires::default(),
            contacts: Contacts::default(),
        }
    }

    /// Adds a gadget's piles in order under a label, which errors and pictures use. Returns the
    /// number of its first pile.
    ///
    /// Those of its checks that were written for other rules are run under the builder's. One that
    /// cannot be decided shows in the audit.
    ///
    /// # Errors
    /// It brings a third copy of a card or a card beyond the deck, the deck is too large, or the
    /// builder's rules make one of its claims false. Then nothing of it is added.
    #[expect(clippy::needless_pass_by_value, reason = "the signature is released")]
    pub fn add(
        &mut self,
        label: impl Into<String>,
        gadget: impl Gadget<Element = Pile>,
    ) -> Result<usize, BuildError> {
        let label = label.into();
        check_card_rules(self.rules).map_err(BuildError::OtherRules)?;
        let rules = AnyRules::Cards(self.rules);
        let unproved = recheck(&label, gadget.checks_to_repeat(rules), rules)?;
        self.add_stamp(Stamp {
            label,
            instance: gadget.instance(),
            unproved,
        })
    }

    /// Adds a pile that belongs to no template, bottom card first, and returns its number. It takes
    /// cards, or `Option`s with `None` for a `_` slot. Its origin is `label (loose.pile)`.
    ///
    /// # Errors
    /// As for [`add`](Self::add).
    pub fn add_pile(
        &mut self,
        label: impl Into<String>,
        cards: impl IntoIterator<Item = impl Into<Option<Card>>>,
    ) -> Result<usize, BuildError> {
        let pile = cards.into_iter().map(Into::into).collect();
        self.add_stamp(Stamp::loose(label.into(), "pile", vec![pile]))
    }

    fn add_stamp(&mut self, stamp: Stamp<Pile>) -> Result<usize, BuildError> {
        self.check_size()?;
        for (counted, (part, card)) in cards(&stamp).enumerate() {
            if let Err(error) = self.count(&stamp, part, card) {
                for (_, card) in cards(&stamp).take(counted) {
                    *self.copies_of(card) -= 1;
                }
                return Err(error);
            }
        }
        let first = self.origins.len();
        for (part, _) in stamp.elements() {
            self.origins.push(PartId {
                stamp: self.stamps.len(),
                part,
            });
        }
        self.stamps.push(stamp);
        Ok(first)
    }

    fn copies_of(&mut self, card: Card) -> &mut u8 {
        &mut self.copies[card.rank as usize][card.suit as usize]
    }

    /// Takes one copy of a card out of the decks, for a part of the stamp that is being added.
    fn count(&mut self, stamp: &Stamp<Pile>, part: usize, card: Card) -> Result<(), BuildError> {
        if !(1..=self.ranks).contains(&card.rank) {
            return Err(BuildError::RankOutOfRange(card, stamp.origin(part).into()));
        }
        if *self.copies_of(card) < 2 {
            *self.copies_of(card) += 1;
            return Ok(());
        }
        let mut holders = Vec::new();
        for holder in self.stamps.iter().chain([stamp]) {
            for (part, held) in cards(holder) {
                if held == card {
                    holders.push(holder.origin(part));
                }
            }
        }
        let first_three = std::array::from_fn(|index| holders[index].into());
        Err(BuildError::ThirdCopy(card, Box::new(first_three)))
    }

    fn check_size(&self) -> Result<(), BuildError> {
        Invalid::check(self.copies.is_empty().then_some(Fault::TooLarge))
            .map_err(BuildError::Layout)
    }

    /// Declares a card through which gadgets are meant to meet. The audit passes over its copies,
    /// what they build on, and what builds on them.
    pub fn wire_card(&mut self, card: Card) {
        self.wires.cards.insert(card);
    }

    /// Declares every card of a suit a wire, as [`wire_card`](Self::wire_card) does.
    pub fn wire_suit(&mut self, suit: Suit) {
        self.wires.suits[suit as usize] = true;
    }

    /// Declares that a gadget is meant to meet one card from outside: the copy that another gadget has,
    /// or with `None`, the copy in the filler. The audit still lists any other copy. A gadget is given
    /// by one of its piles, such as the number that [`add`](Self::add) returns.
    ///
    /// # Panics
    /// No gadget has such a pile.
    pub fn expect(&mut self, gadget: usize, card: Card, holder: Option<usize>) {
        let holder = holder.map(|pile| self.origins[pile].stamp);
        self.wires
            .expected
            .insert((self.origins[gadget].stamp, card, holder));
    }

    /// Declares that one gadget's copy of a card may meet any other card. The gadget is given as for
    /// [`expect`](Self::expect).
    ///
    /// # Panics
    /// No gadget has such a pile.
    pub fn offer(&mut self, gadget: usize, card: Card) {
        self.wires
            .offered
            .insert((self.origins[gadget].stamp, card));
    }

    /// Declares that gadgets are meant to share the piles that they empty, where the rules allow it.
    pub fn wire_spaces(&mut self) {
        self.wires.spaces = true;
    }

    /// Declares that two parts are meant to meet, so that the audit passes over the copies and
    /// builds between their cards.
    ///
    /// Each is a label and a part's path, such as `("left", "upper.rook")`. A path covers the parts
    /// nested under it, and a label covers every gadget that has been added under it so far.
    ///
    /// # Errors
    /// No gadget has such a label, or it has no such part.
    pub fn contact(&mut self, first: (&str, &str), second: (&str, &str)) -> Result<(), BuildError> {
        self.contacts.declare(&self.stamps, first, second)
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
        let mut filler = self.left_over();
        filler.sort_by_key(|&card| order(card));
        self.fill(filler)
    }

    /// The cards that no gadget holds, by suit and rank.
    fn left_over(&mut self) -> Vec<Card> {
        let mut cards = Vec::new();
        for suit in Suit::ALL {
            for rank in 1..=self.ranks {
                let card = Card::new(suit, rank);
                for _ in *self.copies_of(card)..2 {
                    cards.push(card);
                }
            }
        }
        cards
    }

    fn fill(self, mut filler: Vec<Card>) -> Result<BuiltLayout, BuildError> {
        let mut tableau = Vec::new();
        let mut unfilled = 0;
        for (_, slots) in self.stamps.iter().flat_map(Stamp::elements) {
            let mut pile = Vec::new();
            for slot in slots {
                match slot.or_else(|| filler.pop()) {
                    Some(card) => pile.push(card),
                    None => unfilled += 1,
                }
            }
            tableau.push(pile);
        }
        if unfilled > 0 {
            return Err(BuildError::TooManySlots(unfilled));
        }
        for top_first in filler.chunks(FILLER_DEPTH) {
            tableau.push(top_first.iter().rev().copied().collect());
        }
        check_card_rules(self.rules).map_err(BuildError::OtherRules)?;
        let mut setup = Setup::default();
        setup.rules = self.rules;
        setup.ranks = self.ranks;
        setup.tableau = tableau;
        let layout = Layout::new(&setup).map_err(BuildError::Layout)?;
        Ok(BuiltLayout { layout, plan: self })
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
    pub(super) plan: LayoutBuilder,
}

impl BuiltLayout {
    /// The puzzle.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Where a pile came from, or `None` for a pile of filler.
    pub fn origin(&self, pile: usize) -> Option<Origin<&str>> {
        let part = self.plan.origins.get(pile)?;
        Some(part.origin(&self.plan.stamps))
    }
}

/// The layout's own notation, with each pile's origin as a comment.
impl fmt::Display for BuiltLayout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ranks = self.layout.ranks();
        writeln!(f, "rules: {}\nranks: {ranks}", self.layout.rules())?;
        let wires = self.plan.wires.names(ranks);
        if !wires.is_empty() {
            writeln!(f, "# wires: {}", wires.join(", "))?;
        }
        for contact in &self.plan.contacts.all {
            writeln!(f, "# contact: {contact}")?;
        }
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
