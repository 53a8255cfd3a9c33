//! The games that are dealt by number, and the names of those that are not.

use crate::names::{self, run_together};
use core::{error::Error, fmt, str::FromStr};

/// Card games that are dealt much like Forty Thieves, or mistaken for it, but have other rules. Each
/// name is run together. The relatives and their other names are as `PySolFC` has them.
const OTHER_GAMES: &str = "alibaba bigstreets blockade carnation congress corona courtyard deauville diplomat \
    doublerail dressparade emperor express finalbattle fortyandeight fortybandits freecell gypsy \
    indian interchange josephine klondike littleforty lucas maria marialuisa marierose \
    midshipman mumbai napoleonsexile napoleonsfolly napoleonssquare numberten octave \
    packofthieves parliament quadrangle rankandfile redandblack roosevelt sixtythieves spider \
    squadron streets thirtysixcardtableau tripleline waterloo yukon zebra";

/// The other names of the games that are played here.
const OTHER_NAMES: [(&str, Variant); 6] = [
    ("lecadran", Variant::FortyThieves),
    ("napoleonatsthelena", Variant::FortyThieves),
    ("rooseveltatsanjuan", Variant::FortyThieves),
    ("fortythievessolitaire", Variant::FortyThieves),
    ("39steps", Variant::ThirtyNineSteps),
    ("kettlehill", Variant::SanJuanHill),
];

/// Forty Thieves, or a relative that plays by the classic rules and differs only in the deal.
///
/// A name parses in any case, with or without marks between its words: `waning-moon`,
/// `Waning Moon`. So do the other names that `PySolFC` gives, such as `Le Cadran`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Variant {
    /// Ten piles of four.
    #[default]
    FortyThieves,
    /// Twelve piles of three.
    Limited,
    /// Thirteen piles of three.
    ThirtyNineSteps,
    /// Thirteen piles of four.
    WaningMoon,
    /// Ten piles of five.
    FamousFifty,
    /// Twelve piles of one.
    BusyAces,
    /// Ten piles of four, after the aces are taken out of the shuffled cards and sent home.
    SanJuanHill,
}

impl Variant {
    /// Every variant, Forty Thieves first.
    pub const ALL: &[Self] = &[
        Self::FortyThieves,
        Self::Limited,
        Self::ThirtyNineSteps,
        Self::WaningMoon,
        Self::FamousFifty,
        Self::BusyAces,
        Self::SanJuanHill,
    ];

    /// The name that it displays, such as `waning-moon`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::FortyThieves => "forty-thieves",
            Self::Limited => "limited",
            Self::ThirtyNineSteps => "thirty-nine-steps",
            Self::WaningMoon => "waning-moon",
            Self::FamousFifty => "famous-fifty",
            Self::BusyAces => "busy-aces",
            Self::SanJuanHill => "san-juan-hill",
        }
    }

    pub(crate) const fn piles(self) -> usize {
        match self {
            Self::FortyThieves | Self::FamousFifty | Self::SanJuanHill => 10,
            Self::Limited | Self::BusyAces => 12,
            Self::ThirtyNineSteps | Self::WaningMoon => 13,
        }
    }

    /// How many cards each pile is dealt.
    pub(crate) const fn depth(self) -> usize {
        match self {
            Self::BusyAces => 1,
            Self::Limited | Self::ThirtyNineSteps => 3,
            Self::FortyThieves | Self::WaningMoon | Self::SanJuanHill => 4,
            Self::FamousFifty => 5,
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Variant {
    type Err = NoSuchVariant;

    fn from_str(text: &str) -> Result<Self, NoSuchVariant> {
        let name = run_together(text);
        for &variant in Self::ALL {
            if run_together(variant.name()) == name {
                return Ok(variant);
            }
        }
        for (other_name, variant) in OTHER_NAMES {
            if other_name == name {
                return Ok(variant);
            }
        }
        if OTHER_GAMES.split(' ').any(|game| game == name) {
            return Err(NoSuchVariant::OtherRules);
        }
        Err(NoSuchVariant::Unknown)
    }
}

/// The game that a title or comment mentions, or else [`NoSuchVariant::Unknown`]. Forty Thieves may
/// be named as the family of another game, so the other counts.
pub(crate) fn mentioned_in(text: &str) -> Result<Variant, NoSuchVariant> {
    let mut found = Err(NoSuchVariant::Unknown);
    for name in names::mentions(text) {
        for game in [name.parse(), name.replace("fortythieves", "").parse()] {
            match game {
                Ok(Variant::FortyThieves) => found = game,
                Err(NoSuchVariant::Unknown) => {}
                _ => return game,
            }
        }
    }
    found
}

/// Why a name is no [`Variant`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoSuchVariant {
    /// It names a game whose rules differ, such as Streets.
    OtherRules,
    /// It names no game that Lonehand knows of.
    Unknown,
}

impl fmt::Display for NoSuchVariant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OtherRules => "that game has other rules, and is not played here",
            Self::Unknown => "that name is not known",
        })?;
        let mut lead = "; the games with numbered deals are";
        for variant in Variant::ALL {
            write!(f, "{lead} `{variant}`")?;
            lead = ",";
        }
        Ok(())
    }
}

impl Error for NoSuchVariant {}
