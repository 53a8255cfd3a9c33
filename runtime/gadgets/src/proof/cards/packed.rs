//! Positions as short rows of 16-bit words, and the moves between them.
//!
//! A card lands only on its parent or in a space. So a pile is always some of the cards that it
//! began with, under a run that descends by one, and three words describe it whatever its height:
//! its top card, its height, and how many of its first cards it has *kept*. A card that lands where
//! it or its copy began counts as kept, so equal piles have equal words. For example `[H(9), S(5)]`
//! with `S(4)` played on it is: top `S(4)`, height 3, kept 2.
//!
//! | words | hold |
//! |---|---|
//! | 8 | how many cards each foundation has gained |
//! | 2 | how many cards have been drawn, and how many are in a waste that plays |
//! | 3 for each pile | its top card, its height, and how many cards it has kept |
//! | 2 for each followed card | its pile and its height there, or zeros once it is home |
//! | 1 for each card of the stock | the waste from the bottom, if it plays, and then zeros |
//!
//! A macro runs this without optimisation, so the loops that run for each position are `while`
//! loops over slices.

use super::spread::{SLOT, Slots, Spread};
use lonehand_runtime::cards::{Card, Move, Place, Rules};
use lonehand_runtime::internals::Sort;

pub(super) type Word = u16;

/// The number of no card. The others are numbered in order of suit and rank, so that a card's
/// parent, if the check has it, has the next number.
const NO_CARD: Word = 0;
/// The number of [`SLOT`], which sorts before every real card.
const SLOT_CARD: Word = 1;

const DRAWN: usize = 8;
const WASTE_HEIGHT: usize = 9;
const PILES: usize = 10;
const PILE_WORDS: usize = 3;
const TOP: usize = 0;
const HEIGHT: usize = 1;
const KEPT: usize = 2;

/// What never changes during a search.
pub(super) struct Packing {
    rules: Rules,
    /// By number.
    cards: Vec<Card>,
    /// By number, the card's parent, or [`NO_CARD`].
    parents: Vec<Word>,
    /// The cards that each pile began with.
    piles: Vec<Vec<Word>>,
    stock: Vec<Word>,
    foundations: [[u32; 2]; 4],
    followed: Vec<usize>,
    followed_at: usize,
    waste_at: usize,
}

impl Packing {
    pub fn new(spread: &Spread<'_>) -> Self {
        let setup = &spread.setup;
        let mut cards = vec![SLOT];
        for list in setup.lists() {
            cards.extend_from_slice(list);
        }
        cards.order();
        cards.dedup();
        // A place for `NO_CARD`. Like a slot, it fits no foundation.
        cards.insert(0, SLOT);
        let mut parents = vec![NO_CARD; cards.len()];
        for number in SLOT_CARD as usize + 1..cards.len() - 1 {
            if cards[number].parent() == Some(cards[number + 1]) {
                parents[number] = number as Word + 1;
            }
        }
        let followed_at = PILES + PILE_WORDS * setup.tableau.len();
        let mut packing = Self {
            rules: setup.rules,
            cards,
            parents,
            piles: Vec::new(),
            stock: Vec::new(),
            foundations: setup.foundations,
            followed: spread.followed.clone(),
            followed_at,
            waste_at: followed_at + 2 * spread.followed.len(),
        };
        for pile in &setup.tableau {
            packing.piles.push(packing.numbers(pile));
        }
        packing.stock = packing.numbers(&setup.stock);
        packing
    }

    fn numbers(&self, cards: &[Card]) -> Vec<Word> {
        let mut numbers = Vec::new();
        for &card in cards {
            numbers.extend(self.number(card));
        }
        numbers
    }

    /// The card's number, if the check has the card.
    pub fn number(&self, card: Card) -> Option<Word> {
        let index = self.cards[1..].binary_search(&card).ok()?;
        Some(index as Word + 1)
    }

    /// The position before any move.
    pub fn start(&self) -> Vec<Word> {
        let mut position = vec![0; PILES];
        for pile in &self.piles {
            let top = pile.last().copied().unwrap_or(NO_CARD);
            position.extend_from_slice(&[top, pile.len() as Word, pile.len() as Word]);
        }
        for &pile in &self.followed {
            position.extend_from_slice(&[pile as Word, self.piles[pile].len() as Word]);
        }
        if self.rules.waste_plays() {
            position.resize(self.waste_at + self.stock.len(), NO_CARD);
        }
        position
    }

    /// The top rank of the suit's higher foundation (0) or its lower one (1).
    pub fn foundation(&self, position: &[Word], suit: usize, which: usize) -> u32 {
        self.foundations[suit][which] + u32::from(position[2 * suit + which])
    }

    /// The word of the foundation that takes the card. The higher one is asked first, which keeps
    /// it the higher.
    fn foundation_for(&self, position: &[Word], card: Word) -> Option<usize> {
        if card <= SLOT_CARD {
            return None;
        }
        let Card { suit, rank } = self.cards[card as usize];
        let suit = suit as usize;
        if self.foundation(position, suit, 0) == rank - 1 {
            Some(2 * suit)
        } else if self.foundation(position, suit, 1) == rank - 1 {
            Some(2 * suit + 1)
        } else {
            None
        }
    }

    /// Whether the card is on top of a pile.
    pub fn shows(&self, position: &[Word], card: Word) -> bool {
        let mut at = PILES;
        while at < self.followed_at {
            if position[at + TOP] == card {
                return true;
            }
            at += PILE_WORDS;
        }
        false
    }

    /// Whether the pile holds nothing but `_`.
    pub fn is_bare(&self, position: &[Word], pile: usize) -> bool {
        let at = PILES + PILE_WORDS * pile;
        position[at + TOP] <= SLOT_CARD && !self.holds_card(pile, position[at + HEIGHT])
    }

    /// Whether the pile began with a real card at this height or below.
    fn holds_card(&self, pile: usize, height: Word) -> bool {
        let cards = &self.piles[pile][..height as usize];
        cards.iter().any(|&card| card != SLOT_CARD)
    }

    /// Whether the followed card with this index is away from where it began.
    pub fn has_moved(&self, position: &[Word], index: usize) -> bool {
        let pile = self.followed[index];
        let at = self.followed_at + 2 * index;
        position[at] as usize != pile || position[at + 1] as usize != self.piles[pile].len()
    }

    /// Whether it can matter to a goal that a `_` of this pile leaves: it covers a card, or the
    /// pile can become a space.
    pub fn has_slot_in_the_way(&self, pile: usize) -> bool {
        let highest = self.piles[pile].iter().rposition(|&card| card == SLOT_CARD);
        highest.is_some_and(|index| self.is_in_the_way(pile, index as Word + 1))
    }

    fn is_in_the_way(&self, pile: usize, height: Word) -> bool {
        self.rules.spaces_take_cards() || self.holds_card(pile, height)
    }

    fn top(&self, position: &[Word], place: Place) -> Word {
        match place {
            Place::Pile(pile) => position[PILES + PILE_WORDS * pile + TOP],
            Place::Stock if (position[DRAWN] as usize) < self.stock.len() => {
                self.stock[position[DRAWN] as usize]
            }
            Place::Waste if position[WASTE_HEIGHT] > 0 => {
                position[self.waste_at + position[WASTE_HEIGHT] as usize - 1]
            }
            _ => NO_CARD,
        }
    }

    /// Plays a move that [`Mover`] gave. A `_` that goes home raises no foundation.
    pub fn play(&self, position: &mut [Word], step: Move) {
        let card = self.top(position, step.from);
        let left = self.take(position, step.from);
        let reached = self.put(position, step.to, card);
        let mut at = self.followed_at;
        while left[1] > 0 && at < self.waste_at {
            if position[at] == left[0] && position[at + 1] == left[1] {
                position[at] = reached[0];
                position[at + 1] = reached[1];
            }
            at += 2;
        }
    }

    /// Gives the pile and the height that the card had, or zeros outside the piles.
    fn take(&self, position: &mut [Word], from: Place) -> [Word; 2] {
        match from {
            Place::Pile(pile) => {
                let at = PILES + PILE_WORDS * pile;
                let height = position[at + HEIGHT] - 1;
                position[at + HEIGHT] = height;
                if height > position[at + KEPT] {
                    position[at + TOP] = self.parents[position[at + TOP] as usize];
                } else {
                    position[at + KEPT] = height;
                    position[at + TOP] = match height {
                        0 => NO_CARD,
                        _ => self.piles[pile][height as usize - 1],
                    };
                }
                return [pile as Word, height + 1];
            }
            Place::Stock => position[DRAWN] += 1,
            Place::Waste => {
                position[WASTE_HEIGHT] -= 1;
                position[self.waste_at + position[WASTE_HEIGHT] as usize] = NO_CARD;
            }
            _ => {}
        }
        [0, 0]
    }

    /// Gives the pile and the height that the card gets, or zeros outside the piles.
    fn put(&self, position: &mut [Word], to: Place, card: Word) -> [Word; 2] {
        match to {
            Place::Pile(pile) => {
                let at = PILES + PILE_WORDS * pile;
                let height = position[at + HEIGHT];
                let first: &[Word] = &self.piles[pile];
                let below = height as usize;
                if position[at + KEPT] == height && below < first.len() && first[below] == card {
                    position[at + KEPT] += 1;
                }
                position[at + HEIGHT] += 1;
                position[at + TOP] = card;
                return [pile as Word, height + 1];
            }
            Place::Foundation => {
                if let Some(at) = self.foundation_for(position, card) {
                    position[at] += 1;
                }
            }
            Place::Waste if self.rules.waste_plays() => {
                position[self.waste_at + position[WASTE_HEIGHT] as usize] = card;
                position[WASTE_HEIGHT] += 1;
            }
            _ => {}
        }
        [0, 0]
    }
}

/// Unpacks a position, for a certificate to print.
#[cfg(feature = "certificates")]
impl Packing {
    pub fn stock_left(&self, position: &[Word]) -> usize {
        self.stock.len() - position[DRAWN] as usize
    }

    /// Bottom card first, under rules in which it plays.
    pub fn waste(&self, position: &[Word]) -> Vec<Card> {
        self.cards_of(&position[self.waste_at..][..position[WASTE_HEIGHT] as usize])
    }

    /// Bottom card first.
    pub fn pile(&self, position: &[Word], pile: usize) -> Vec<Card> {
        let at = PILES + PILE_WORDS * pile;
        let mut numbers = self.piles[pile][..position[at + KEPT] as usize].to_vec();
        // A card's parent has the next number.
        for depth in (0..position[at + HEIGHT] - position[at + KEPT]).rev() {
            numbers.push(position[at + TOP] + depth);
        }
        self.cards_of(&numbers)
    }

    /// If a followed card is at this height of the pile, the pile that it began on.
    pub fn origin(&self, position: &[Word], pile: usize, height: usize) -> Option<usize> {
        let mut places = position[self.followed_at..self.waste_at].chunks(2);
        let index = places.position(|place| place == [pile as Word, height as Word])?;
        Some(self.followed[index])
    }

    fn cards_of(&self, numbers: &[Word]) -> Vec<Card> {
        numbers
            .iter()
            .map(|&number| self.cards[number as usize])
            .collect()
    }
}

/// Lists a position's moves, in the order of [`Game::legal_moves`](lonehand_runtime::Game::legal_moves).
pub(super) struct Mover<'a> {
    packing: &'a Packing,
    slots: Slots,
    /// By card, the piles that show it, each plus one. All zeros between calls.
    showing: Vec<[Word; 2]>,
    spaces: Vec<usize>,
    moves: Vec<Move>,
}

impl<'a> Mover<'a> {
    pub fn new(packing: &'a Packing, slots: Slots) -> Self {
        Self {
            packing,
            slots,
            showing: vec![[0; 2]; packing.cards.len()],
            spaces: Vec::new(),
            moves: Vec::new(),
        }
    }

    pub fn moves(&mut self, position: &[Word]) -> &[Move] {
        let packing = self.packing;
        let rules = packing.rules;
        let piles = packing.piles.len();
        self.moves.clear();
        self.note_tops(position);

        let mut feeds_foundation = false;
        let mut pile = 0;
        while pile < piles {
            let at = PILES + PILE_WORDS * pile;
            let card = position[at + TOP];
            if card > SLOT_CARD {
                feeds_foundation |= self.offer(position, Place::Pile(pile), card);
            } else if card == SLOT_CARD
                && self.slots == Slots::Leave
                && packing.is_in_the_way(pile, position[at + HEIGHT])
            {
                self.add(Place::Pile(pile), Place::Foundation);
            }
            pile += 1;
        }
        let wasted = packing.top(position, Place::Waste);
        if wasted != NO_CARD {
            self.offer(position, Place::Waste, wasted);
        }
        let next = packing.top(position, Place::Stock);
        if next != NO_CARD && !(feeds_foundation && rules.stock_waits_for_piles()) {
            if rules.stock_feeds_foundations() && packing.foundation_for(position, next).is_some() {
                self.add(Place::Stock, Place::Foundation);
            }
            self.add(Place::Stock, Place::Waste);
        }

        self.forget_tops(position);
        &self.moves
    }

    fn note_tops(&mut self, position: &[Word]) {
        let showing: &mut [[Word; 2]] = &mut self.showing;
        let piles = self.packing.piles.len();
        let mut pile = 0;
        while pile < piles {
            let card = position[PILES + PILE_WORDS * pile + TOP];
            if card > SLOT_CARD {
                let copies = &mut showing[card as usize];
                copies[usize::from(copies[0] != 0)] = pile as Word + 1;
            } else if card == NO_CARD && self.packing.rules.spaces_take_cards() {
                self.spaces.push(pile);
            }
            pile += 1;
        }
    }

    fn forget_tops(&mut self, position: &[Word]) {
        let showing: &mut [[Word; 2]] = &mut self.showing;
        let mut at = PILES;
        while at < self.packing.followed_at {
            showing[position[at + TOP] as usize] = [0; 2];
            at += PILE_WORDS;
        }
        self.spaces.clear();
    }

    /// Adds the card's moves, and tells whether one of them is to a foundation.
    fn offer(&mut self, position: &[Word], from: Place, card: Word) -> bool {
        let goes_home = self.packing.foundation_for(position, card).is_some();
        if goes_home {
            self.add(from, Place::Foundation);
        }
        let [first, second] = self.showing[self.packing.parents[card as usize] as usize];
        if first != 0 {
            self.add(from, Place::Pile(first as usize - 1));
        }
        if second != 0 {
            self.add(from, Place::Pile(second as usize - 1));
        }
        let mut index = 0;
        while index < self.spaces.len() {
            self.add(from, Place::Pile(self.spaces[index]));
            index += 1;
        }
        goes_home
    }

    fn add(&mut self, from: Place, to: Place) {
        self.moves.push(Move { from, to });
    }
}
