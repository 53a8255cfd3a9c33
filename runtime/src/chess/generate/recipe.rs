//! What a puzzle maker asks for.

use crate::chess::piece::Kind;
use crate::chess::rules::Rules;
use crate::chess::square::Size;
use std::fmt;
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
    pub(super) spared: Option<Kind>,
    pub(super) unique: bool,
    pub(super) difficulty: Option<RangeInclusive<f64>>,
    pub(super) seed: u64,
}

impl Recipe {
    /// The pieces in ThinkFun's box: a king, a queen, and two of each other kind.
    #[expect(clippy::doc_markdown, reason = "a company's name, not code")]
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
            spared: None,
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

    /// With a solution that never captures this kind, so that each puzzle also holds with it as the
    /// survivor. Unlike that rule, this does not put the kind on every board.
    pub fn sparing(self, kind: Kind) -> Self {
        Self {
            spared: Some(kind),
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

    /// Why no puzzle can meet the recipe, if that shows without a search. It is the reason that
    /// [`GenerateError::Impossible`](crate::chess::GenerateError::Impossible) gives in words.
    ///
    /// ```
    /// # use lonehand_runtime as lonehand;
    /// use lonehand::chess::{Recipe, RecipeFault};
    ///
    /// assert_eq!(Recipe::new(17).fault(), Some(RecipeFault::TooFewSquares));
    /// assert_eq!(Recipe::new(16).fault(), None);
    /// ```
    pub fn fault(&self) -> Option<RecipeFault> {
        let Size { width, height } = self.size;
        if !(1..=MAX_PIECES).contains(&self.pieces) {
            return Some(RecipeFault::PieceCount);
        }
        if width.max(height) > MAX_SIDE {
            return Some(RecipeFault::SideTooLong);
        }
        if self.pieces > (width * height) as usize {
            return Some(RecipeFault::TooFewSquares);
        }
        let usable = self.others().len() + usize::from(self.survivor().is_some());
        if self.pool.is_some() && self.pieces > usable {
            return Some(RecipeFault::PoolTooSmall);
        }
        if self.pieces > 1 && self.rules.captures == Some(0) {
            return Some(RecipeFault::NoCaptures);
        }
        if let Some(range) = &self.difficulty
            && (range.is_empty() || *range.end() < 0.0)
        {
            return Some(RecipeFault::NoSuchDifficulty);
        }
        None
    }

    /// The pieces that may join the first one, which is the survivor if there is one.
    pub(super) fn others(&self) -> Vec<Kind> {
        let mut kinds = self.pool.as_deref().unwrap_or(&Kind::ALL).to_vec();
        kinds.retain(|&kind| Some(kind) != self.rules.survivor);
        kinds
    }

    /// The kind that may not be captured, if the pool has it.
    pub(super) fn survivor(&self) -> Option<Kind> {
        let kind = self.rules.survivor?;
        match &self.pool {
            Some(pool) if !pool.contains(&kind) => None,
            _ => Some(kind),
        }
    }
}

/// Why no puzzle can meet a [`Recipe`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecipeFault {
    /// It asks for no pieces, or for more than 1,000.
    PieceCount,
    /// A side of the board is over 1,000.
    SideTooLong,
    /// The board has fewer squares than pieces.
    TooFewSquares,
    /// The pool has fewer usable pieces than the puzzle needs.
    PoolTooSmall,
    /// There are several pieces, and the rules give them no captures.
    NoCaptures,
    /// The range of difficulty is empty, or wholly below zero.
    NoSuchDifficulty,
}

impl RecipeFault {
    pub(super) fn words(self) -> &'static str {
        match self {
            Self::PieceCount => "a puzzle has from 1 to 1000 pieces",
            Self::SideTooLong => "a side is at most 1000",
            Self::TooFewSquares => "the board has fewer squares than pieces",
            Self::PoolTooSmall => "the pool has too few pieces",
            Self::NoCaptures => "no piece may capture",
            Self::NoSuchDifficulty => "no difficulty is in that range",
        }
    }
}

impl fmt::Display for RecipeFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.words())
    }
}
