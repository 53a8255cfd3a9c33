//! A layout of any size in play, with undo.

use super::ids::{ByCard, CardId, PileId, Showing};
use crate::cards::card::{Card, Suit};
use crate::cards::layout::Layout;
use crate::cards::rules::{Move, Place, Rules};
use crate::sort::Sort;

/// The numbers of one suit, which run from its gap up to its highest rank.
#[derive(Clone, Copy)]
pub(super) struct SuitIds {
    pub gap: CardId,
    /// The gap itself if the whole suit is home.
    pub highest: CardId,
    /// The rank that the gap stands for: the top of the suit's lower foundation at the start.
    gap_rank: u32,
}

#[derive(Clone)]
pub(super) struct Table {
    pub rules: Rules,
    /// In the order of [`Suit::ALL`].
    pub suits: Vec<SuitIds>,
    /// Each bottom card first.
    pub piles: Vec<Vec<CardId>>,
    /// Last drawn first.
    pub stock: Vec<CardId>,
    pub waste: Vec<CardId>,
    /// How many copies of each card are home. It never rises with the rank within a suit.
    pub home: ByCard<u8>,
    showing: ByCard<Showing>,
    cards_in_piles: usize,
}

impl Table {
    pub fn new(layout: &Layout) -> Self {
        let mut suits = Vec::new();
        let mut home = Vec::new();
        for suit in Suit::ALL {
            let [high, low] = layout.foundations(suit);
            let gap = CardId(home.len() as u32);
            home.push(2);
            for rank_below in low..layout.ranks() {
                home.push(u8::from(rank_below < high));
            }
            suits.push(SuitIds {
                gap,
                highest: CardId(home.len() as u32 - 1),
                gap_rank: low,
            });
        }
        // The gap above the last suit.
        home.push(2);

        let mut table = Self {
            rules: layout.rules(),
            suits,
            piles: vec![Vec::new(); layout.tableau().len()],
            stock: Vec::new(),
            waste: Vec::new(),
            showing: ByCard(vec![Showing::default(); home.len()]),
            home: ByCard(home),
            cards_in_piles: 0,
        };
        for card in layout.stock().rev() {
            table.put(Place::Stock, table.id(card));
        }
        for card in layout.waste() {
            table.put(Place::Waste, table.id(card));
        }
        for (index, pile) in layout.tableau().enumerate() {
            for card in pile {
                table.put(Place::Pile(index), table.id(card));
            }
        }
        table
    }

    fn id(&self, card: Card) -> CardId {
        let suit = self.suits[card.suit as usize];
        debug_assert!(card.rank > suit.gap_rank, "a copy of the card is in play");
        CardId(suit.gap.0 + (card.rank - suit.gap_rank))
    }

    pub fn card(&self, id: CardId) -> Card {
        let index = self.suits.partition_point(|suit| suit.gap < id) - 1;
        let suit = self.suits[index];
        debug_assert!(id <= suit.highest, "a gap is no card");
        Card::new(Suit::ALL[index], suit.gap_rank + (id.0 - suit.gap.0))
    }

    /// How many numbers the cards and gaps take.
    pub fn id_count(&self) -> usize {
        self.home.0.len()
    }

    /// About how many cards are in play at the start: two for each number.
    pub fn size(&self) -> usize {
        2 * self.id_count()
    }

    pub fn cards_in_piles(&self) -> usize {
        self.cards_in_piles
    }

    pub fn is_won(&self) -> bool {
        if self.cards_in_piles > 0 {
            return false;
        }
        !self.rules.every_card_must_go_home() || (self.stock.is_empty() && self.waste.is_empty())
    }

    /// Whether a foundation takes the card.
    pub fn fits(&self, card: CardId) -> bool {
        self.home[card.child()] > self.home[card]
    }

    /// Whether sending this top card home now can lose nothing: both copies of its child are home.
    ///
    /// Nothing can then be built on the card, and a foundation is left for its twin. So it is only
    /// ever in the way, and any win still works if it goes home first and its later moves are left
    /// out.
    pub fn is_safe(&self, card: CardId) -> bool {
        match self.rules {
            // Under the generalized rules, what the card uncovers might close the stock. But the
            // card itself keeps the stock closed until it goes home, so no draw is lost.
            Rules::Classic | Rules::Generalized => self.home[card.child()] == 2,
        }
    }

    pub fn piles_showing(&self, card: CardId) -> impl Iterator<Item = PileId> + use<> {
        self.showing[card].piles()
    }

    /// The cards of a place, top card last. The foundations keep no list.
    fn cards(&self, place: Place) -> &[CardId] {
        match place {
            Place::Pile(index) => &self.piles[index],
            Place::Stock => &self.stock,
            Place::Waste => &self.waste,
            Place::Foundation => &[],
        }
    }

    pub fn top(&self, place: Place) -> Option<CardId> {
        self.cards(place).last().copied()
    }

    /// The card that a move from this place would uncover.
    pub fn beneath_top(&self, place: Place) -> Option<CardId> {
        match *self.cards(place) {
            [.., beneath, _] => Some(beneath),
            _ => None,
        }
    }

    /// The places whose top card may be built or sent home: the piles, then the waste if it plays.
    pub fn sources(&self) -> impl DoubleEndedIterator<Item = Place> + use<> {
        let waste = self.rules.waste_plays().then_some(Place::Waste);
        (0..self.piles.len()).map(Place::Pile).chain(waste)
    }

    /// Every legal move, but for those that differ only in the order of the piles: of the spaces
    /// only the first is offered, and never to a card that lies alone in its pile.
    pub fn moves(&self) -> Vec<Move> {
        let space = if self.rules.spaces_take_cards() {
            self.piles.iter().position(Vec::is_empty)
        } else {
            None
        };
        let mut moves = Vec::new();
        let mut pile_fits = false;
        for from in self.sources() {
            let Some(card) = self.top(from) else { continue };
            let is_pile = from != Place::Waste;
            if let Some(space) = space
                && !(is_pile && self.beneath_top(from).is_none())
            {
                moves.push(Move::new(from, Place::Pile(space)));
            }
            for pile in self.piles_showing(card.parent()) {
                moves.push(Move::new(from, pile.place()));
            }
            if self.fits(card) {
                moves.push(Move::new(from, Place::Foundation));
                pile_fits |= is_pile;
            }
        }
        if let Some(card) = self.top(Place::Stock)
            && !(pile_fits && self.rules.stock_waits_for_piles())
        {
            moves.push(Move::DRAW);
            if self.rules.stock_feeds_foundations() && self.fits(card) {
                moves.push(Move::new(Place::Stock, Place::Foundation));
            }
        }
        moves
    }

    /// Whether the card of a legal move could go straight back: it leaves its parent, or leaves a space
    /// that takes cards, and stays on the piles.
    #[cfg(feature = "estimates")]
    pub fn can_play_back(&self, step: Move) -> bool {
        let (Place::Pile(from), Place::Pile(_)) = (step.from, step.to) else {
            return false;
        };
        match *self.piles[from] {
            [.., beneath, card] => card.parent() == beneath,
            _ => self.rules.spaces_take_cards(),
        }
    }

    /// The key is the whole position: the order of the piles does not matter, the stock is known
    /// by its length, and the cards in play fix the foundations.
    pub fn write_key(&self, key: &mut Vec<u8>) {
        let bytes_for_a_card = self.id_count().ilog2() as usize / 8 + 1;
        let mut piles: Vec<&Vec<CardId>> = self.piles.iter().filter(|p| !p.is_empty()).collect();
        piles.order();
        key.clear();
        key.extend((self.stock.len() as u32).to_le_bytes());
        for list in piles.into_iter().chain([&self.waste]) {
            // A gap is no card, so it can end a list.
            for card in list.iter().chain(&[CardId::FIRST_GAP]) {
                let bytes = card.0.to_le_bytes();
                key.extend_from_slice(&bytes[..bytes_for_a_card]);
            }
        }
    }

    /// Plays a legal move and returns the card, which `undo` needs.
    pub fn play(&mut self, step: Move) -> CardId {
        let card = self.top(step.from).expect("only legal moves are played");
        debug_assert!(step.to != Place::Foundation || self.fits(card));
        self.take(step.from, card);
        self.put(step.to, card);
        card
    }

    pub fn undo(&mut self, step: Move, card: CardId) {
        self.take(step.to, card);
        self.put(step.from, card);
    }

    fn take(&mut self, place: Place, card: CardId) {
        debug_assert!(place == Place::Foundation || self.top(place) == Some(card));
        match place {
            Place::Pile(index) => {
                let pile = PileId::new(index);
                self.showing[card].remove(pile);
                self.piles[index].pop();
                if let Some(&uncovered) = self.piles[index].last() {
                    self.showing[uncovered].add(pile);
                }
                self.cards_in_piles -= 1;
            }
            Place::Stock => _ = self.stock.pop(),
            Place::Waste => _ = self.waste.pop(),
            Place::Foundation => self.home[card] -= 1,
        }
    }

    fn put(&mut self, place: Place, card: CardId) {
        match place {
            Place::Pile(index) => {
                let pile = PileId::new(index);
                if let Some(&covered) = self.piles[index].last() {
                    self.showing[covered].remove(pile);
                }
                self.piles[index].push(card);
                self.showing[card].add(pile);
                self.cards_in_piles += 1;
            }
            Place::Stock => self.stock.push(card),
            Place::Waste => self.waste.push(card),
            Place::Foundation => self.home[card] += 1,
        }
    }
}
