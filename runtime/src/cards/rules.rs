//! The rules as data.

use super::card::{Card, Suit};
use crate::names;

/// Which suits a card may be built on. It always takes the next higher rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Build {
    /// Its own.
    SameSuit,
    /// The two of the other colour.
    AlternateColour,
    /// All four.
    AnySuit,
    /// The three that are not its own.
    OtherSuit,
}

impl Build {
    /// Every value.
    pub const ALL: [Self; 4] = [
        Self::SameSuit,
        Self::AlternateColour,
        Self::AnySuit,
        Self::OtherSuit,
    ];

    /// As it is written, such as `same-suit`.
    pub const fn name(self) -> &'static str {
        ["same-suit", "alternate-colour", "any-suit", "other-suit"][self as usize]
    }

    /// Whether cards of these suits go on each other.
    #[inline]
    pub fn joins(self, one: Suit, other: Suit) -> bool {
        match self {
            Self::SameSuit => one == other,
            Self::AlternateColour => one.is_red() != other.is_red(),
            Self::AnySuit => true,
            Self::OtherSuit => one != other,
        }
    }

    /// Whether the card may lie on the other.
    pub fn allows(self, card: Card, on: Card) -> bool {
        card.rank.checked_add(1) == Some(on.rank) && self.joins(card.suit, on.suit)
    }
}

/// Which cards at the top of a pile may move to another as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Runs {
    /// Cards move one at a time.
    None,
    /// Those that are built on each other, by [`Rules::build`].
    Built,
    /// Those of one suit, in falling order.
    SameSuit,
}

impl Runs {
    /// Every value.
    pub const ALL: [Self; 3] = [Self::None, Self::Built, Self::SameSuit];

    /// As it is written, such as `same-suit`.
    pub const fn name(self) -> &'static str {
        ["none", "built", "same-suit"][self as usize]
    }
}

/// Which Forty Thieves is played: a preset, a game's [rules](super::Variant::rules), or any four settings.
///
/// ```
/// # use lonehand_runtime as lonehand;
/// use lonehand::cards::{Build, Rules, Variant};
///
/// let mut rules = Variant::FortyThieves.rules();
/// rules.build = Build::AlternateColour;
/// assert_eq!(rules, Variant::Streets.rules());
/// assert_eq!(Rules::Classic.with_take_back(true), Variant::FortyThieves.rules());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "Stored", into = "Stored"))]
pub struct Rules {
    /// What a card may be built on.
    pub build: Build,
    /// What may move as one.
    pub runs: Runs,
    /// How many times the stock may still be gone through, counting this one. Once it is empty, a
    /// redeal turns the waste over.
    pub passes: u32,
    /// Whether a foundation's top card may go to a pile.
    pub take_back: bool,
    is_generalized: bool,
}

#[expect(
    non_upper_case_globals,
    reason = "the two presets read and match as cases"
)]
impl Rules {
    /// Single cards build by suit, and an empty pile takes any card. The stock is drawn once through to
    /// a waste whose top card plays. Every card must go home, and none comes back.
    pub const Classic: Self = Self::new(Build::SameSuit, Runs::None, 1, false);

    /// Iwamoto and Matsui's game, which takes no settings: an empty pile stays empty, a card is drawn
    /// only while no pile can feed a foundation, the waste is dead, and emptying the piles wins.
    pub const Generalized: Self = Self {
        is_generalized: true,
        ..Self::Classic
    };

    /// The classic rules with these settings.
    pub const fn new(build: Build, runs: Runs, passes: u32, take_back: bool) -> Self {
        Self {
            build,
            runs,
            passes,
            take_back,
            is_generalized: false,
        }
    }

    /// The same rules, with or without taking back.
    #[must_use]
    pub const fn with_take_back(self, take_back: bool) -> Self {
        Self { take_back, ..self }
    }

    /// Whether they are [`Classic`](Self::Classic) or [`Generalized`](Self::Generalized).
    pub fn is_preset(self) -> bool {
        matches!(self, Self::Classic | Self::Generalized)
    }

    /// Whether they are the classic rules, but perhaps with taking back.
    pub fn is_plain(self) -> bool {
        self.with_take_back(false) == Self::Classic
    }

    /// How each card of a run must lie on the next, if runs move at all.
    pub(super) fn run_build(self) -> Option<Build> {
        match self.runs {
            Runs::None => None,
            Runs::Built => Some(self.build),
            Runs::SameSuit => Some(Build::SameSuit),
        }
    }

    /// `PySolFC` turns a card whenever the waste is empty, and its games are those with taking back.
    pub(super) fn draws_at_once(self) -> bool {
        self.take_back
    }

    /// Whether a title or comment suggests the generalized rules.
    pub(crate) fn is_generalized_mentioned(text: &str) -> bool {
        let mentions = names::mentions(text);
        mentions
            .iter()
            .any(|name| name == "generalized" || name.contains("generalizedfortythieves"))
    }
}

/// Every way in which the generalized rules differ. Replay, the solver and gadget checks ask here.
impl Rules {
    /// Whether a card may move to an empty pile.
    #[doc(hidden)]
    pub const fn spaces_take_cards(self) -> bool {
        !self.is_generalized
    }

    /// Whether the top card of the waste may move.
    #[doc(hidden)]
    pub const fn waste_plays(self) -> bool {
        !self.is_generalized
    }

    /// Whether the next card of the stock may go straight to a foundation.
    #[doc(hidden)]
    pub const fn stock_feeds_foundations(self) -> bool {
        self.is_generalized
    }

    /// Whether the stock is closed while the top card of a pile fits a foundation.
    #[doc(hidden)]
    pub const fn stock_waits_for_piles(self) -> bool {
        self.is_generalized
    }

    /// Whether a win needs the stock and the waste empty, as well as the piles.
    pub(super) const fn every_card_must_go_home(self) -> bool {
        !self.is_generalized
    }

    pub(crate) const fn takes_settings(self) -> bool {
        !self.is_generalized
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::Classic
    }
}

/// A preset is stored as its name alone.
#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(rename = "Rules")]
enum Stored {
    Classic,
    Generalized,
    Settings {
        build: Build,
        runs: Runs,
        passes: u32,
        take_back: bool,
    },
}

#[cfg(feature = "serde")]
impl From<Rules> for Stored {
    fn from(rules: Rules) -> Self {
        match rules {
            Rules::Classic => Self::Classic,
            Rules {
                is_generalized: true,
                ..
            } => Self::Generalized,
            Rules {
                build,
                runs,
                passes,
                take_back,
                ..
            } => Self::Settings {
                build,
                runs,
                passes,
                take_back,
            },
        }
    }
}

#[cfg(feature = "serde")]
impl From<Stored> for Rules {
    fn from(stored: Stored) -> Self {
        match stored {
            Stored::Classic => Self::Classic,
            Stored::Generalized => Self::Generalized,
            Stored::Settings {
                build,
                runs,
                passes,
                take_back,
            } => Self::new(build, runs, passes, take_back),
        }
    }
}
