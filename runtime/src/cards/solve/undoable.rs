//! A layout of any size in play, with undo.

use super::ids::{ByCard, CardId, PileId, Showing};
use crate::cards::card::{Card, Suit};
use crate::cards::layout::Layout;
use crate::cards::moves::{Move, Place};
use crate::cards::rules::{Build, Rules};
use crate::sort::Sort;

/// The numbers of one suit, which run from its gap up to its highest rank.
#[derive(Clone, Copy)]
pub(super) struct SuitIds {
    pub gap: CardId,
    /// The gap itself if the whole suit is home.
    pub highest: CardId,
    /// The rank that the gap stands for: the top of the suit's lower foundation at the start. Unless
    /// cards build by suit it is the lowest of any suit, since cards of all may come back for each other.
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
    /// Whether the stock may come to hold other cards than the last that it began with.
    has_redeals: bool,
}

/// The passes that a search needs. One that takes no card from the waste could be left out.
pub(super) fn useful_passes(layout: &Layout) -> u32 {
    let talon = layout.stock().len() + layout.waste().len();
    layout.rules().passes.min(talon as u32 + 2)
}

impl Table {
    pub fn new(layout: &Layout) -> Self {
        let mut suits = Vec::new();
        let mut home = Vec::new();
        let mut rules = layout.rules();
        rules.passes = useful_passes(layout);
        let lowest = Suit::ALL
            .map(|suit| layout.foundations(suit)[1])
            .into_iter()
            .min();
        for suit in Suit::ALL {
            let [high, low] = layout.foundations(suit);
            let gap_rank = lowest
                .filter(|_| rules.build != Build::SameSuit)
                .unwrap_or(low);
            let gap = CardId(home.len() as u32);
            home.push(2);
            for rank_below in gap_rank..layout.ranks() {
                home.push(u8::from(rank_below < high) + u8::from(rank_below < low));
            }
            suits.push(SuitIds {
                gap,
                highest: CardId(home.len() as u32 - 1),
                gap_rank,
            });
        }
        // The gap above the last suit.
        home.push(2);

        let mut table = Self {
            rules,
            has_redeals: rules.passes > 1,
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

    /// The card's suit, by its place in [`Suit::ALL`].
    fn suit(&self, id: CardId) -> usize {
        self.suits.partition_point(|suit| suit.gap < id) - 1
    }

    pub fn card(&self, id: CardId) -> Card {
        let index = self.suit(id);
        let suit = self.suits[index];
        debug_assert!(id <= suit.highest, "a gap is no card");
        Card::new(Suit::ALL[index], suit.gap_rank + (id.0 - suit.gap.0))
    }

    /// The number that is as far above each suit's gap as this card is above its own.
    fn in_each_suit(&self, card: CardId) -> [CardId; 4] {
        let height = card.0 - self.suits[self.suit(card)].gap.0;
        std::array::from_fn(|suit| CardId(self.suits[suit].gap.0 + height))
    }

    pub fn builds(&self, build: Build, card: CardId, on: CardId) -> bool {
        match build {
            Build::SameSuit => card.parent() == on,
            _ => build.allows(self.card(card), self.card(on)),
        }
    }

    /// Adds a move onto each pile that the card builds on.
    fn add_builds(&self, from: Place, card: CardId, moves: &mut Vec<Move>) {
        let mut onto = |parent| {
            for pile in self.piles_showing(parent) {
                if from.pile() != Some(pile.index()) && self.builds(self.rules.build, card, parent)
                {
                    moves.push(Move::new(from, pile.place()));
                }
            }
        };
        match self.rules.build {
            Build::SameSuit => onto(card.parent()),
            _ => self
                .in_each_suit(card)
                .into_iter()
                .for_each(|peer| onto(peer.parent())),
        }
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

    /// Whether sending this top card home now can lose nothing: every lower card is home that could come
    /// to lie on it, or on one of those. Where cards build by suit these are of its suit, and otherwise of all.
    ///
    /// None of those is then of use on the piles, and a foundation is left for its twin. So it is only
    /// ever in the way, and any win still works if it goes home first and their later moves are left out.
    /// Under the generalized rules, what it uncovers might close the stock. But the card itself keeps the
    /// stock closed until it goes home, so no draw is lost.
    pub fn is_safe(&self, card: CardId) -> bool {
        let is_on_two = |card: CardId| self.home[card.child()] == 2;
        is_on_two(card)
            && (self.rules.build == Build::SameSuit
                || self.in_each_suit(card).into_iter().all(is_on_two))
    }

    pub fn piles_showing(&self, card: CardId) -> impl Iterator<Item = PileId> + use<> {
        self.showing[card].piles()
    }

    /// The cards of a place, top card last. The foundations keep no list.
    pub fn cards(&self, place: Place) -> &[CardId] {
        match place {
            Place::Pile(index) | Place::Run(index, _) => &self.piles[index],
            Place::Stock => &self.stock,
            Place::Waste => &self.waste,
            Place::Foundation | Place::Home(_) => &[],
        }
    }

    /// The card that leads a move from this place.
    pub fn top(&self, place: Place) -> Option<CardId> {
        match place {
            Place::Home(card) => Some(self.id(card)),
            _ => self
                .cards(place)
                .iter()
                .nth_back(place.cards() as usize - 1)
                .copied(),
        }
    }

    /// The card that a move from this place would uncover.
    pub fn beneath_top(&self, place: Place) -> Option<CardId> {
        self.cards(place)
            .iter()
            .nth_back(place.cards() as usize)
            .copied()
    }

    /// The places whose top card may be built or sent home: the piles, then the waste if it plays.
    pub fn sources(&self) -> impl DoubleEndedIterator<Item = Place> + use<> {
        let waste = self.rules.waste_plays().then_some(Place::Waste);
        (0..self.piles.len()).map(Place::Pile).chain(waste)
    }

    /// The runs, and the cards that may come back. One that would be safe stays home.
    fn other_sources(&self) -> Vec<Place> {
        let mut places = Vec::new();
        if let Some(build) = self.rules.run_build() {
            for (index, pile) in self.piles.iter().enumerate() {
                let pairs = pile
                    .windows(2)
                    .rev()
                    .take_while(|pair| self.builds(build, pair[1], pair[0]));
                places.extend((2..).zip(pairs).map(|(cards, _)| Place::Run(index, cards)));
            }
        }
        for suit in self.suits.iter().filter(|_| self.rules.take_back) {
            let homes = &self.home.0[suit.gap.0 as usize + 1..=suit.highest.0 as usize];
            let mut heights = [1, 2]
                .map(|copies| homes.partition_point(|&home| home >= copies))
                .to_vec();
            heights.dedup();
            for height in heights {
                let top = CardId(suit.gap.0 + height as u32);
                if height > 0 && !self.is_safe(top) {
                    places.push(Place::Home(self.card(top)));
                }
            }
        }
        places
    }

    /// Every legal move, but for those that differ only in the order of the piles: of the spaces
    /// only the first is offered, and never to a whole pile. No safe card comes back.
    pub fn moves(&self) -> Vec<Move> {
        let space = if self.rules.spaces_take_cards() {
            self.piles.iter().position(Vec::is_empty)
        } else {
            None
        };
        let mut moves = Vec::new();
        let mut pile_fits = false;
        for from in self.sources().chain(self.other_sources()) {
            let Some(card) = self.top(from) else { continue };
            if let Some(space) = space
                && (from.pile().is_none() || self.beneath_top(from).is_some())
            {
                moves.push(Move::new(from, Place::Pile(space)));
            }
            self.add_builds(from, card, &mut moves);
            if matches!(from, Place::Pile(_) | Place::Waste) && self.fits(card) {
                moves.push(Move::new(from, Place::Foundation));
                pile_fits |= from != Place::Waste;
            }
        }
        if self.rules.passes > 1 && self.stock.is_empty() && !self.waste.is_empty() {
            moves.push(Move::REDEAL);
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
        let (Some(_), Some(card), Place::Pile(_)) =
            (step.from.pile(), self.top(step.from), step.to)
        else {
            return false;
        };
        match self.beneath_top(step.from) {
            Some(beneath) => self.builds(self.rules.build, card, beneath),
            None => self.rules.spaces_take_cards(),
        }
    }

    /// The key is the whole position: the order of the piles does not matter, a stock with no redeal is
    /// known by its length, and the cards in play fix the foundations.
    pub fn write_key(&self, key: &mut Vec<u8>) {
        let bytes_for_a_card = self.id_count().ilog2() as usize / 8 + 1;
        let mut piles: Vec<&Vec<CardId>> = self.piles.iter().filter(|p| !p.is_empty()).collect();
        piles.order();
        key.clear();
        key.extend((self.stock.len() as u32).to_le_bytes());
        if self.has_redeals {
            key.extend(self.rules.passes.to_le_bytes());
            piles.push(&self.stock);
        }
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
        self.rules.passes -= u32::from(step == Move::REDEAL);
        match step {
            Move::REDEAL => self.stock.extend(self.waste.drain(..).rev()),
            _ => self.shift(step.from, step.to, step.from.cards(), card),
        }
        card
    }

    pub fn undo(&mut self, step: Move, card: CardId) {
        self.rules.passes += u32::from(step == Move::REDEAL);
        match step {
            Move::REDEAL => self.waste.extend(self.stock.drain(..).rev()),
            _ => self.shift(step.to, step.from, step.from.cards(), card),
        }
    }

    /// Moves so many cards, which `leader` is at the bottom of.
    fn shift(&mut self, from: Place, to: Place, cards: u32, leader: CardId) {
        let pile = self.cards(from);
        let followers = pile[pile.len() - (cards as usize - 1)..].to_vec();
        for &card in followers.iter().rev() {
            self.take(from, card);
        }
        self.take(from, leader);
        self.put(to, leader);
        for card in followers {
            self.put(to, card);
        }
    }

    fn take(&mut self, place: Place, card: CardId) {
        debug_assert!(self.cards(place).last().is_none_or(|&top| top == card));
        match place {
            Place::Pile(index) | Place::Run(index, _) => {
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
            Place::Foundation | Place::Home(_) => self.home[card] -= 1,
        }
    }

    fn put(&mut self, place: Place, card: CardId) {
        match place {
            Place::Pile(index) | Place::Run(index, _) => {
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
            Place::Foundation | Place::Home(_) => self.home[card] += 1,
        }
    }
}
