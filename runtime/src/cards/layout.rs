//! The checked, immutable puzzle.

use super::card::{Card, Suit};
use super::illegal::Illegal;
use super::moves::Move;
use super::numbering::Numbering;
use super::position::Position;
use super::rules::Rules;
use super::setup::{self, Fault, Setup};
use super::variant::Variant;
use crate::raw::{RawLayout, lists, pack, unpack};
use crate::{Game, Invalid, ReplayError};
use alloc::string::{String, ToString};
use alloc::{borrow::Cow, vec::Vec};
use core::hash;

/// A valid Forty Thieves puzzle, declared with `layout!`, parsed from text, dealt by number or
/// built from a [`Setup`]. It holds exactly two decks.
///
/// Two layouts are equal when their cards and rules are; title, id, grade, numbering, solution, game and
/// deal number do not count.
///
/// ```
/// # use lonehand_runtime as lonehand;
/// use lonehand::cards::Layout;
///
/// let layout: Layout = "ranks: 1\nAS AH AD AC\nstock: AS AH AD AC".parse()?;
/// assert_eq!((layout.tableau().len(), layout.stock().len()), (1, 4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Layout {
    #[doc(hidden)]
    pub raw: RawLayout,
}

impl Layout {
    /// Checks the cards and makes a layout of them.
    ///
    /// # Errors
    /// The cards and foundations are not exactly two decks, or there is no pile.
    pub fn new(setup: &Setup) -> Result<Self, Invalid<Fault>> {
        setup::validate(setup)?;
        let mut ends = Vec::new();
        let mut end = 0;
        for list in setup.lists() {
            end += list.len() as u32;
            ends.push(end);
        }
        let raw = RawLayout {
            cards: pack(setup.lists().flatten().copied()),
            ends: pack(ends),
            foundations: setup.foundations.map(|[a, b]| [a.max(b), a.min(b)]),
            ranks: setup.ranks,
            rules: setup.rules,
            game: None,
            numbering: Numbering::FromZero,
            title: None,
            id: None,
            grade: None,
            solution: None,
            deal: None,
        };
        Ok(Self { raw })
    }

    /// The same layout with a title.
    #[must_use]
    pub fn with_title(mut self, title: impl Into<String>) -> Self {
        self.raw.title = Some(Cow::Owned(title.into()));
        self
    }

    /// The same layout with its piles numbered this way in text and pictures, and in what its
    /// positions describe and parse.
    #[must_use]
    pub fn with_numbering(mut self, numbering: Numbering) -> Self {
        self.raw.numbering = numbering;
        self
    }

    /// The same cards under other rules. It keeps its solution only if that still wins.
    ///
    /// # Errors
    /// The rules allow no pass, or are the generalized ones with a setting changed.
    pub fn with_rules(mut self, rules: Rules) -> Result<Self, Invalid<Fault>> {
        Invalid::check(setup::rule_faults(rules))?;
        self.raw.rules = rules;
        let wins = |moves: Vec<Move>| self.replay(&moves).is_ok_and(|end| end.is_won());
        if !self.solution().is_some_and(wins) {
            self.raw.solution = None;
        }
        Ok(self)
    }

    /// The same cards, with or without taking back. The generalized rules never allow it.
    #[doc(hidden)]
    #[must_use]
    pub fn with_take_back(&self, take_back: bool) -> Self {
        let mut layout = self.clone();
        layout.raw.rules.take_back = take_back && self.rules().takes_settings();
        layout.raw.solution = None;
        layout
    }

    /// The game that it was dealt as, or that its text named.
    pub const fn game(&self) -> Option<Variant> {
        self.raw.game
    }

    /// Its rules were chosen by this game's name. That makes it a layout of the game, unless it is known
    /// to be dealt in another way.
    #[doc(hidden)]
    pub fn note_ruling_game(&mut self, game: Variant) {
        if self.game().is_none_or(|own| own.is_dealt_like(game)) {
            self.raw.game = Some(game);
        }
    }

    /// What its rules are called: by its own game's name, if they are that game's.
    pub(crate) fn rules_name(&self) -> Option<&'static str> {
        match self.game() {
            Some(game) if game.rules() == self.rules() => Some(game.name()),
            _ => self.rules().name(),
        }
    }

    /// Its rules as `rules:` writes them: by its own game's name if they are that game's, else by another
    /// name, or else as their settings.
    pub fn rules_in_words(&self) -> String {
        match self.rules_name() {
            Some(name) => name.into(),
            None => self.rules().to_string(),
        }
    }

    /// How it numbers its piles for people: from 0, unless it was told otherwise.
    pub const fn numbering(&self) -> Numbering {
        self.raw.numbering
    }

    /// The layout carrying these moves as its solution, or `None` unless they win it.
    pub fn with_solution(mut self, moves: &[Move]) -> Option<Self> {
        if !self.replay(moves).ok()?.is_won() {
            return None;
        }
        self.raw.solution = Some(pack(moves.iter().copied()));
        Some(self)
    }

    /// The bytes of the stock, the waste, then each pile.
    fn lists(&self) -> impl ExactSizeIterator<Item = &[u8]> + Clone {
        lists::<Card>(&self.raw.cards, &self.raw.ends)
    }

    /// The piles, each bottom card first.
    pub fn tableau(
        &self,
    ) -> impl ExactSizeIterator<
        Item = impl ExactSizeIterator<Item = Card> + DoubleEndedIterator + Clone,
    > + Clone {
        self.lists().skip(2).map(unpack)
    }

    /// The stock, first drawn first.
    pub fn stock(&self) -> impl ExactSizeIterator<Item = Card> + DoubleEndedIterator + Clone {
        unpack(self.lists().next().unwrap_or_default())
    }

    /// Whether all cards of the stock are alike, so that not seeing it hides nothing.
    pub fn stock_has_one_order(&self) -> bool {
        let mut stock = self.stock();
        let first = stock.next();
        stock.all(|card| Some(card) == first)
    }

    /// The waste, bottom card first.
    pub fn waste(&self) -> impl ExactSizeIterator<Item = Card> + DoubleEndedIterator + Clone {
        unpack(self.lists().nth(1).unwrap_or_default())
    }

    /// The top ranks of a suit's two foundations, the higher first; 0 is empty.
    pub const fn foundations(&self, suit: Suit) -> [u32; 2] {
        self.raw.foundations[suit as usize]
    }

    /// The highest rank.
    pub const fn ranks(&self) -> u32 {
        self.raw.ranks
    }

    /// The rules that it is played under.
    pub const fn rules(&self) -> Rules {
        self.raw.rules
    }

    /// The title, if it was given one.
    pub fn title(&self) -> Option<&str> {
        self.raw.title.as_deref()
    }

    /// The `id` that its file or macro gave it, as plain text.
    pub fn id(&self) -> Option<&str> {
        self.raw.id.as_deref()
    }

    /// The `difficulty` that its file or macro gave it.
    pub const fn grade(&self) -> Option<f64> {
        self.raw.grade
    }

    /// The winning moves that it carries, as it does after `expect: solvable`. Needs no solver.
    pub fn solution(&self) -> Option<Vec<Move>> {
        let bytes = self.raw.solution.as_ref()?;
        Some(unpack(bytes).collect())
    }

    /// The cards in a form that can be edited and checked again.
    pub fn to_setup(&self) -> Setup {
        Setup {
            rules: self.rules(),
            ranks: self.ranks(),
            tableau: self.tableau().map(Iterator::collect).collect(),
            stock: self.stock().collect(),
            waste: self.waste().collect(),
            foundations: self.raw.foundations,
        }
    }

    /// The position before any move.
    pub fn position(&self) -> Position {
        let mut position = Position::new(self.to_setup());
        position.numbering = self.numbering();
        position.game = self.game();
        position
    }

    /// The position after these moves.
    ///
    /// # Errors
    /// The first illegal move, and why.
    pub fn replay(&self, moves: &[Move]) -> Result<Position, ReplayError<Illegal>> {
        let mut position = self.position();
        position.play_all(moves)?;
        Ok(position)
    }

    fn identity(&self) -> impl Eq + hash::Hash {
        let RawLayout {
            cards,
            ends,
            foundations,
            ranks,
            rules,
            ..
        } = &self.raw;
        (cards, ends, foundations, ranks, rules)
    }
}

impl Position {
    /// This position as a puzzle of its own, to solve or print.
    #[expect(clippy::missing_panics_doc, reason = "no move adds or loses a card")]
    pub fn to_layout(&self) -> Layout {
        let mut layout = Layout::new(&self.to_setup()).expect("legal moves keep a layout valid");
        layout.raw.game = self.game;
        layout.with_numbering(self.numbering)
    }
}

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Layout {}

impl hash::Hash for Layout {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}
