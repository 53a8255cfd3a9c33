//! The games of `PySolFC` that are played here, and the names of those that are not.

use super::rules::{Build, Rules, Runs};
use crate::names::{self, run_together};
use core::{error::Error, fmt, str::FromStr};

/// Card games that are dealt much like Forty Thieves, or mistaken for it, and that the settings cannot
/// describe. Each name is run together.
const OTHER_GAMES: &str = "\
    alibaba bigstreets blockade carnation congress corona courtyard diplomat dressparade \
    express freecell gypsy interchange klondike littleforty marierose mumbai numberten \
    octave parliament quadrangle rankandfile redandblack sixtythieves spider squadron \
    tripleline yukon zebra";

/// Forty Thieves or one of its relatives: a way to deal, and the rules to play by.
///
/// A name parses in any case, with or without marks between its words: `waning-moon`,
/// `Waning Moon`. So do the other names that `PySolFC` gives, such as `Le Cadran`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(
    missing_docs,
    reason = "each is the game of that name, and the manual has their table"
)]
pub enum Variant {
    #[default]
    FortyThieves,
    Limited,
    ThirtyNineSteps,
    WaningMoon,
    FamousFifty,
    BusyAces,
    SanJuanHill,
    DoubleRail,
    Emperor,
    FinalBattle,
    FortyAndEight,
    Indian,
    Josephine,
    Lucas,
    Maria,
    Midshipman,
    NapoleonsExile,
    NapoleonsFolly,
    NapoleonsSquare,
    Roosevelt,
    Streets,
    Waterloo,
}

/// The facts of one game, as `PySolFC` has them.
#[derive(Clone, Copy)]
pub(crate) struct Row {
    variant: Variant,
    name: &'static str,
    other_names: &'static [&'static str],
    pub piles: usize,
    /// How many cards each pile is dealt.
    pub depth: usize,
    /// Whether the aces are taken out of the shuffled cards and sent home.
    pub has_aces_home: bool,
    face_down_rows: usize,
    rules: Rules,
}

/// In the order of [`Variant`].
#[rustfmt::skip]
const GAMES: [Row; 22] = [
    row(Variant::FortyThieves, "forty-thieves", 10, 4, Build::SameSuit, Runs::None)
        .also(&["Le Cadran", "Napoleon at St. Helena", "Roosevelt at San Juan", "Forty Thieves Solitaire"]),
    row(Variant::Limited, "limited", 12, 3, Build::SameSuit, Runs::None),
    row(Variant::ThirtyNineSteps, "thirty-nine-steps", 13, 3, Build::SameSuit, Runs::None)
        .also(&["39 Steps"]),
    row(Variant::WaningMoon, "waning-moon", 13, 4, Build::SameSuit, Runs::None),
    row(Variant::FamousFifty, "famous-fifty", 10, 5, Build::SameSuit, Runs::None),
    row(Variant::BusyAces, "busy-aces", 12, 1, Build::SameSuit, Runs::None),
    row(Variant::SanJuanHill, "san-juan-hill", 10, 4, Build::SameSuit, Runs::None).aces_home()
        .also(&["Kettle Hill"]),
    row(Variant::DoubleRail, "double-rail", 5, 1, Build::AnySuit, Runs::Built),
    row(Variant::Emperor, "emperor", 10, 4, Build::AlternateColour, Runs::None).face_down(3)
        .also(&["Deauville"]),
    row(Variant::FinalBattle, "final-battle", 6, 1, Build::AnySuit, Runs::Built),
    row(Variant::FortyAndEight, "forty-and-eight", 8, 4, Build::SameSuit, Runs::None).passes(2),
    row(Variant::Indian, "indian", 10, 3, Build::OtherSuit, Runs::None).face_down(1),
    row(Variant::Josephine, "josephine", 10, 4, Build::SameSuit, Runs::Built)
        .also(&["Forty Bandits", "Pack of Thieves"]),
    row(Variant::Lucas, "lucas", 13, 4, Build::SameSuit, Runs::Built),
    row(Variant::Maria, "maria", 9, 4, Build::AlternateColour, Runs::None)
        .also(&["Maria Luisa", "Thirty-Six Card Tableau"]),
    row(Variant::Midshipman, "midshipman", 9, 4, Build::OtherSuit, Runs::None).face_down(2),
    row(Variant::NapoleonsExile, "napoleons-exile", 10, 4, Build::AnySuit, Runs::None),
    row(Variant::NapoleonsFolly, "napoleons-folly", 10, 4, Build::OtherSuit, Runs::None),
    row(Variant::NapoleonsSquare, "napoleons-square", 12, 4, Build::SameSuit, Runs::Built),
    row(Variant::Roosevelt, "roosevelt", 7, 4, Build::AlternateColour, Runs::None),
    row(Variant::Streets, "streets", 10, 4, Build::AlternateColour, Runs::None),
    row(Variant::Waterloo, "waterloo", 6, 1, Build::AnySuit, Runs::SameSuit).aces_home(),
];

const fn row(
    variant: Variant,
    name: &'static str,
    piles: usize,
    depth: usize,
    build: Build,
    runs: Runs,
) -> Row {
    Row {
        variant,
        name,
        other_names: &[],
        piles,
        depth,
        has_aces_home: false,
        face_down_rows: 0,
        rules: Rules::new(build, runs, 1, true),
    }
}

impl Row {
    const fn also(self, other_names: &'static [&'static str]) -> Self {
        Self {
            other_names,
            ..self
        }
    }

    const fn aces_home(self) -> Self {
        Self {
            has_aces_home: true,
            ..self
        }
    }

    const fn face_down(self, face_down_rows: usize) -> Self {
        Self {
            face_down_rows,
            ..self
        }
    }

    const fn passes(mut self, passes: u32) -> Self {
        self.rules.passes = passes;
        self
    }
}

impl Variant {
    /// Every variant, Forty Thieves first.
    pub const ALL: &[Self] = &{
        let mut all = [Self::FortyThieves; GAMES.len()];
        let mut index = 0;
        while index < all.len() {
            all[index] = GAMES[index].variant;
            assert!(all[index] as usize == index, "the rows are in order");
            index += 1;
        }
        all
    };

    pub(crate) const fn row(self) -> Row {
        GAMES[self as usize]
    }

    /// The name that it displays, such as `waning-moon`.
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// The rules that `PySolFC` plays it by.
    pub const fn rules(self) -> Rules {
        self.row().rules
    }

    /// Whether a number gives both games the same cards in the same places.
    pub(super) fn is_dealt_like(self, other: Self) -> bool {
        let way = |row: Row| (row.piles, row.depth, row.has_aces_home);
        way(self.row()) == way(other.row())
    }

    /// How many of each pile's bottom cards `PySolFC` deals face down. Here they count as known.
    pub const fn face_down_rows(self) -> usize {
        self.row().face_down_rows
    }
}

impl Rules {
    /// The name of a preset, or of a game that has these rules and deals no card face down.
    pub(crate) fn name(self) -> Option<&'static str> {
        if self.is_preset() {
            return Some(if self.takes_settings() {
                "classic"
            } else {
                "generalized"
            });
        }
        let mut games = GAMES.iter();
        Some(
            games
                .find(|game| game.rules == self && game.face_down_rows == 0)?
                .name,
        )
    }
}

/// A name, or else all four settings, as in `build=any-suit, runs=none, passes=2, take_back=false`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = self.name() {
            return f.write_str(name);
        }
        let (build, runs) = (self.build.name(), self.runs.name());
        write!(
            f,
            "build={build}, runs={runs}, passes={}, take_back={}",
            self.passes, self.take_back
        )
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
        for game in &GAMES {
            let mut names = [&game.name].into_iter().chain(game.other_names);
            if names.any(|known| run_together(known) == name) {
                return Ok(game.variant);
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
    /// It names a game whose rules the settings cannot describe, such as Congress.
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
