//! The games that are dealt by number, and the names of those that are not.

use alloc::string::String;
use core::{error::Error, fmt, str::FromStr};

/// Card games that are dealt much like Forty Thieves, or mistaken for it, but have other rules.
pub(crate) const OTHER_GAMES: &[&str] = &[
    "ali baba",
    "big streets",
    "blockade",
    "congress",
    "corona",
    "courtyard",
    "deauville",
    "diplomat",
    "double rail",
    "dress parade",
    "emperor",
    "forty and eight",
    "freecell",
    "gypsy",
    "indian",
    "interchange",
    "josephine",
    "klondike",
    "little forty",
    "maria",
    "marie rose",
    "midshipman",
    "mumbai",
    "napoleon s square",
    "number ten",
    "octave",
    "parliament",
    "quadrangle",
    "rank and file",
    "red and black",
    "sixty thieves",
    "spider",
    "streets",
    "triple line",
    "yukon",
    "zebra",
];

/// More relatives that are not dealt. A title may well use these words in another sense.
const OTHER_RELATIVES: &[&str] = &["lucas", "carnation", "express", "squadron", "waterloo"];

/// Forty Thieves, or a relative that plays by the classic rules and differs only in the deal.
///
/// A name parses in any case, with or without marks between its words: `waning-moon`,
/// `Waning Moon`.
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
    pub(super) const fn depth(self) -> usize {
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
        let is_among = |games: &[&str]| games.iter().any(|game| run_together(game) == name);
        Err(if is_among(OTHER_GAMES) {
            NoSuchVariant::OtherRules
        } else if is_among(OTHER_RELATIVES) {
            NoSuchVariant::NotDealt
        } else {
            NoSuchVariant::Unknown
        })
    }
}

/// A name in lower case, without the marks between its words.
fn run_together(name: &str) -> String {
    let mut letters = String::new();
    for c in name.chars() {
        if !c.is_whitespace() && !matches!(c, '-' | '_' | '\'' | '’' | '"') {
            letters.push(c.to_ascii_lowercase());
        }
    }
    letters
}

/// Why a name is no [`Variant`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoSuchVariant {
    /// It names a game whose rules differ, such as Streets.
    OtherRules,
    /// It names another relative, such as Lucas.
    NotDealt,
    /// It names no game that Lonehand knows of.
    Unknown,
}

impl fmt::Display for NoSuchVariant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OtherRules => "that game has other rules, and is not played here",
            Self::NotDealt => "that relative of Forty Thieves is not dealt here",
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
