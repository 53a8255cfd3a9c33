//! The rules of play. Every verdict rests on this file, so it stays plain and uses no solver.

use super::card::{Card, Suit};
use super::illegal::Illegal;
use super::moves::{Move, Place};
use super::numbering::Numbering;
use super::rules::Rules;
use super::setup::Setup;
use super::variant::Variant;
use crate::play::game::{Game, numbered_lines};
use crate::sort::Sort;
use alloc::{format, string::String, vec::Vec};

/// A layout in play. Move with the methods of [`Game`].
///
/// ```
/// # use lonehand_runtime as lonehand;
/// use lonehand::Game;
/// use lonehand::cards::{Layout, Move};
///
/// let mut position = Layout::deal(1)?.position();
/// position.play(Move::DRAW)?;
/// assert_eq!(position.stock().len(), 63);
/// assert!(position.describe(Move::DRAW).ends_with("stock -> waste"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// Its stock is reversed, so that every list is played from its end.
    table: Setup,
    pub(crate) numbering: Numbering,
    pub(super) game: Option<Variant>,
}

impl Position {
    /// The cards need not be whole decks, as those of a gadget are not.
    #[doc(hidden)]
    pub fn new(mut table: Setup) -> Self {
        table.stock.reverse();
        Self {
            table,
            numbering: Numbering::FromZero,
            game: None,
        }
    }

    /// The rules from here on: each redeal takes one off their `passes`.
    pub fn rules(&self) -> Rules {
        self.table.rules
    }

    /// The piles, each bottom card first.
    pub fn tableau(&self) -> impl ExactSizeIterator<Item = &[Card]> + Clone {
        self.table.tableau.iter().map(Vec::as_slice)
    }

    /// One pile, bottom card first, if the layout has it.
    pub fn pile(&self, index: usize) -> Option<&[Card]> {
        self.table.tableau.get(index).map(Vec::as_slice)
    }

    /// The stock, first drawn first.
    pub fn stock(&self) -> impl ExactSizeIterator<Item = Card> + Clone {
        self.table.stock.iter().rev().copied()
    }

    /// The waste, bottom card first.
    pub fn waste(&self) -> &[Card] {
        &self.table.waste
    }

    /// The top ranks of a suit's two foundations, the higher first; 0 is empty.
    pub fn foundations(&self, suit: Suit) -> [u32; 2] {
        self.table.foundations[suit as usize]
    }

    /// The card that a move from this place would take. For a run it is the one that leads, at its bottom.
    pub fn top(&self, place: Place) -> Option<Card> {
        match place {
            Place::Home(card) => {
                let is_on_top = card.rank > 0 && self.foundations(card.suit).contains(&card.rank);
                is_on_top.then_some(card)
            }
            _ => self
                .cards(place)?
                .iter()
                .nth_back(place.cards().checked_sub(1)? as usize)
                .copied(),
        }
    }

    /// How many of a pile's top cards may move as one.
    pub(crate) fn longest_run(&self, index: usize) -> u32 {
        let pile = self.pile(index).unwrap_or_default();
        let mut cards = u32::from(!pile.is_empty());
        if let Some(build) = self.rules().run_build() {
            for pair in pile.windows(2).rev() {
                if !build.allows(pair[1], pair[0]) {
                    break;
                }
                cards += 1;
            }
        }
        cards
    }

    /// Every place that a card might be taken back from.
    pub(crate) fn homes(&self) -> Vec<Place> {
        let mut homes = Vec::new();
        for suit in Suit::ALL {
            let tops = self.foundations(suit).into_iter().filter(|&rank| rank > 0);
            homes.extend(tops.map(|rank| Place::Home(Card::new(suit, rank))));
        }
        homes.dedup();
        homes
    }

    /// Whether `PySolFC` would turn a card now without being asked.
    pub(crate) fn draws_itself(&self) -> bool {
        self.rules().draws_at_once() && self.waste().is_empty() && self.stock().len() > 0
    }

    #[doc(hidden)]
    pub fn to_setup(&self) -> Setup {
        let mut setup = self.table.clone();
        setup.stock.reverse();
        setup
    }

    fn cards(&self, place: Place) -> Option<&Vec<Card>> {
        match place {
            Place::Pile(index) | Place::Run(index, _) => self.table.tableau.get(index),
            Place::Stock => Some(&self.table.stock),
            Place::Waste => Some(&self.table.waste),
            Place::Foundation | Place::Home(_) => None,
        }
    }

    fn cards_mut(&mut self, place: Place) -> Option<&mut Vec<Card>> {
        match place {
            Place::Pile(index) | Place::Run(index, _) => self.table.tableau.get_mut(index),
            Place::Stock => Some(&mut self.table.stock),
            Place::Waste => Some(&mut self.table.waste),
            Place::Foundation | Place::Home(_) => None,
        }
    }

    /// Which of its suit's foundations takes the card.
    fn foundation_for(&self, card: Card) -> Option<usize> {
        self.foundations(card.suit)
            .iter()
            .position(|&top| card.rank.checked_sub(1) == Some(top))
    }

    /// The moving card, if the move is legal.
    pub(crate) fn judge(&self, step: Move) -> Result<Card, Illegal> {
        self.check_route(step)?;
        let card = self.check_leaving(step.from)?;
        self.check_landing(card, step.to)?;
        Ok(card)
    }

    /// Both places exist, and the rules let cards go from the one to the other.
    fn check_route(&self, Move { from, to }: Move) -> Result<(), Illegal> {
        let rules = self.table.rules;
        for place in [from, to] {
            if let Some(index) = place.pile()
                && self.pile(index).is_none()
            {
                return Err(Illegal::NoSuchPile(index));
            }
        }
        match (from, to) {
            (Place::Foundation | Place::Home(_), _) if !rules.take_back => Err(Illegal::TakingBack),
            (Place::Foundation, _) => Err(Illegal::WhichCard),
            (Place::Run(..), _) if rules.run_build().is_none() => Err(Illegal::OneAtATime),
            (Place::Waste, _) if !rules.waste_plays() => Err(Illegal::DeadWaste),
            (Place::Waste, Place::Stock) if rules.passes <= 1 => Err(Illegal::NoPassLeft),
            (Place::Waste, Place::Stock) if self.stock().len() > 0 => Err(Illegal::StockNotEmpty),
            (Place::Stock, Place::Foundation) if rules.stock_feeds_foundations() => Ok(()),
            (Place::Stock, Place::Waste)
            | (Place::Waste, Place::Stock)
            | (Place::Pile(_) | Place::Waste, Place::Foundation) => Ok(()),
            (_, Place::Pile(index)) if from != Place::Stock && from.pile() != Some(index) => Ok(()),
            _ => Err(Illegal::NoSuchMove),
        }
    }

    /// The place has a card or a run to give.
    fn check_leaving(&self, from: Place) -> Result<Card, Illegal> {
        match (from, self.top(from)) {
            (Place::Run(index, cards), _) if !(2..=self.longest_run(index)).contains(&cards) => {
                Err(Illegal::NoRun(index, cards))
            }
            (Place::Home(card), None) => Err(Illegal::NotHome(card)),
            (_, None) => Err(Illegal::NoCard(from)),
            (Place::Stock, Some(card)) => self.check_stock_is_open().map(|()| card),
            (_, Some(card)) => Ok(card),
        }
    }

    fn check_stock_is_open(&self) -> Result<(), Illegal> {
        if !self.table.rules.stock_waits_for_piles() {
            return Ok(());
        }
        for (index, pile) in self.tableau().enumerate() {
            if let Some(&top) = pile.last()
                && self.foundation_for(top).is_some()
            {
                return Err(Illegal::PileCanPlay(index));
            }
        }
        Ok(())
    }

    /// The place takes the card.
    fn check_landing(&self, card: Card, to: Place) -> Result<(), Illegal> {
        match (to, self.top(to)) {
            (Place::Foundation, _) if self.foundation_for(card).is_none() => {
                Err(Illegal::NoFoundation(card))
            }
            (Place::Pile(_), Some(top)) if !self.table.rules.build.allows(card, top) => {
                Err(Illegal::DoesNotBuild { card, top })
            }
            (Place::Pile(index), None) if !self.table.rules.spaces_take_cards() => {
                Err(Illegal::StaysEmpty(index))
            }
            _ => Ok(()),
        }
    }
}

impl Game for Position {
    type Move = Move;
    type Illegal = Illegal;

    /// Offers each card the few places that might take it, and keeps what the rules allow.
    fn legal_moves(&self) -> Vec<Move> {
        let piles = (0..self.table.tableau.len()).map(Place::Pile);
        let mut filled = Vec::new();
        let mut spaces = Vec::new();
        for pile in piles.clone() {
            if self.top(pile).is_some() {
                filled.push(pile);
            } else if self.table.rules.spaces_take_cards() {
                spaces.push(pile);
            }
        }

        // By their top cards, so that the piles which show one rank lie together.
        let rank_on = |pile: Place| self.top(pile).map_or(0, |top| top.rank);
        filled.order_by_key(|&pile| rank_on(pile));

        let mut sources: Vec<Place> = piles.chain([Place::Waste, Place::Stock]).collect();
        for index in 0..self.table.tableau.len() {
            sources.extend((2..=self.longest_run(index)).map(|cards| Place::Run(index, cards)));
        }
        if self.table.rules.take_back {
            sources.extend(self.homes());
        }
        let mut moves = Vec::new();
        for from in sources {
            let Some(card) = self.top(from) else { continue };
            let first = filled.partition_point(|&pile| rank_on(pile) <= card.rank);
            let end = filled.partition_point(|&pile| rank_on(pile) <= card.rank.saturating_add(1));
            let parents = &filled[first..end];
            for places in [
                &[Place::Foundation, Place::Waste, Place::Stock],
                parents,
                &spaces,
            ] {
                for &to in places {
                    let step = Move::new(from, to);
                    if self.judge(step).is_ok() {
                        moves.push(step);
                    }
                }
            }
        }
        moves
    }

    fn play(&mut self, step: Move) -> Result<(), Illegal> {
        let card = self.judge(step)?;
        let table = &mut self.table;
        match (step.from, step.to) {
            (Place::Waste, Place::Stock) => {
                table.rules.passes -= 1;
                table.stock.extend(table.waste.drain(..).rev());
            }
            (Place::Run(from, cards), Place::Pile(to)) => {
                let left = table.tableau[from].len() - cards as usize;
                let run = table.tableau[from].split_off(left);
                table.tableau[to].extend(run);
            }
            (Place::Home(_), Place::Pile(to)) => {
                // Of two equal foundations the second falls, so that the higher stays first.
                let tops = &mut table.foundations[card.suit as usize];
                tops[usize::from(tops[1] == card.rank)] -= 1;
                table.tableau[to].push(card);
            }
            (from, to) => {
                if let Some(cards) = self.cards_mut(from) {
                    cards.pop();
                }
                if let Some(cards) = self.cards_mut(to) {
                    cards.push(card);
                } else if let Some(index) = self.foundation_for(card) {
                    self.table.foundations[card.suit as usize][index] = card.rank;
                }
            }
        }
        Ok(())
    }

    fn is_won(&self) -> bool {
        if self.table.rules.every_card_must_go_home() {
            self.table.lists().all(Vec::is_empty)
        } else {
            self.table.tableau.iter().all(Vec::is_empty)
        }
    }

    fn describe(&self, step: Move) -> String {
        let from = self.numbering.name(step.from);
        let to = self.numbering.name(step.to);
        let name = |card: Card| card.in_deck(self.table.ranks);
        match (step.from, self.top(step.from)) {
            _ if step == Move::REDEAL => "redeal".into(),
            (Place::Home(card), _) => format!("{} foundation -> {to}", name(card)),
            (_, Some(card)) if step == Move::DRAW && self.draws_itself() => {
                format!("{} {from} -> {to} (automatic in PySolFC)", name(card))
            }
            (_, Some(card)) => format!("{} {from} -> {to}", name(card)),
            (_, None) => format!("{from} -> {to}"),
        }
    }

    fn explain(&self, illegal: &Illegal) -> String {
        illegal.in_words(self.numbering)
    }

    /// Each draw comes as early as `PySolFC` makes it. That loses nothing: until the draw that
    /// the win had, its waste was empty, so none of its moves looked there.
    fn in_playing_order(&self, win: Vec<Move>) -> Vec<Move> {
        if !self.rules().draws_at_once() {
            return win;
        }
        let mut position = self.clone();
        let mut prompt = Vec::with_capacity(win.len());
        let mut has_drawn_early = false;
        for &step in &win {
            if position.draws_itself() {
                has_drawn_early = position.play(Move::DRAW).is_ok();
                prompt.push(Move::DRAW);
            }
            if step == Move::DRAW && has_drawn_early {
                has_drawn_early = false;
            } else if position.play(step).is_ok() {
                prompt.push(step);
            } else {
                return win;
            }
        }
        prompt
    }

    fn transcribe(&self, moves: &[Move]) -> String {
        let lines = numbered_lines(self, moves);
        match self.numbering {
            // Without this line, the list would read back as other moves.
            Numbering::FromOne if !moves.is_empty() => format!("piles count from 1\n{lines}"),
            _ => lines,
        }
    }
}
