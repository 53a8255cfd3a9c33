//! What a puzzle maker asks for.

use super::Generator;
use crate::Limits;
use crate::chess::{Kind, Rules, Size};
use std::ops::RangeInclusive;

const MAX_PIECES: usize = 1_000;
const MAX_SIDE: u32 = 1_000;

/// What puzzles to generate. Every puzzle is solvable, and the same recipe gives the same ones.
///
/// ```
/// # use lonehand_runtime as lonehand;
/// use lonehand::{Limits, chess::Recipe};
///
/// let recipe = Recipe::new(6).pool(Recipe::THINKFUN_BOX).unique(true).difficulty(4.0..=7.0).seed(7);
/// let pack: Vec<_> = recipe.generate(&Limits::default()).take(3).collect::<Result<_, _>>()?;
/// assert_eq!(pack[2].count_distinct(&Limits::default())?, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Recipe {
    pub(super) pieces: usize,
    pub(super) size: Size,
    pub(super) rules: Rules,
    pub(super) pool: Option<Vec<Kind>>,
    pub(super) unique: bool,
    pub(super) difficulty: Option<RangeInclusive<f64>>,
    pub(super) seed: u64,
}

impl Recipe {
    /// The pieces in ThinkFun's box: a king, a queen, and two of each other kind.
    pub const THINKFUN_BOX: [Kind; 10] = {
        use Kind::{Bishop, King, Knight, Pawn, Queen, Rook};
        [
            King, Queen, Rook, Rook, Bishop, Bishop, Knight, Knight, Pawn, Pawn,
        ]
    };

    /// Puzzles of this many pieces of any kinds, on 4×4 under the solitaire rules, from seed 0.
    pub fn new(pieces: usize) -> Self {
        Self {
            pieces,
            size: Size::new(4, 4),
            rules: Rules::SOLITAIRE,
            pool: None,
            unique: false,
            difficulty: None,
            seed: 0,
        }
    }

    /// On a board of this size.
    pub fn size(self, size: Size) -> Self {
        Self { size, ..self }
    }

    /// Under these rules. Every puzzle has the survivor, if the pool does.
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Drawing from these pieces, each at most as often as it is listed.
    pub fn pool(self, pool: impl IntoIterator<Item = Kind>) -> Self {
        Self {
            pool: Some(pool.into_iter().collect()),
            ..self
        }
    }

    /// With exactly one distinct solution.
    pub fn unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    /// With a [`difficulty`](crate::chess::Board::difficulty) in this range.
    pub fn difficulty(self, range: RangeInclusive<f64>) -> Self {
        Self {
            difficulty: Some(range),
            ..self
        }
    }

    /// From this seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// An endless pack, in which no puzzle is another or its mirror image. Each puzzle carries its
    /// solution. The limits are for each puzzle.
    pub fn generate(&self, limits: &Limits) -> Generator {
        Generator::new(self.clone(), limits.clone())
    }

    /// The pieces that may join the first one, which is the survivor if there is one.
    pub(super) fn others(&self) -> Vec<Kind> {
        self.pool
            .as_deref()
            .unwrap_or(&Kind::ALL)
            .iter()
            .copied()
            .filter(|&kind| Some(kind) != self.rules.survivor)
            .collect()
    }

    pub(super) fn survivor(&self) -> Option<Kind> {
        self.rules
            .survivor
            .filter(|kind| self.pool.as_ref().is_none_or(|pool| pool.contains(kind)))
    }

    pub(super) fn flaw(&self) -> Option<&'static str> {
        let Size { width, height } = self.size;
        let flaws = [
            (
                !(1..=MAX_PIECES).contains(&self.pieces),
                "a puzzle has from 1 to 1000 pieces",
            ),
            (width.max(height) > MAX_SIDE, "a side is at most 1000"),
            (
                self.pieces as u64 > u64::from(width) * u64::from(height),
                "the board has fewer squares than pieces",
            ),
            (
                self.pool.is_some()
                    && self.pieces > self.others().len() + usize::from(self.survivor().is_some()),
                "the pool has too few pieces",
            ),
            (
                self.pieces > 1 && self.rules.captures == Some(0),
                "no piece may capture",
            ),
            (
                self.difficulty
                    .as_ref()
                    .is_some_and(|range| range.is_empty() || *range.end() < 0.0),
                "no difficulty is in that range",
            ),
        ];
        flaws
            .into_iter()
            .find_map(|(found, why)| found.then_some(why))
    }
}
