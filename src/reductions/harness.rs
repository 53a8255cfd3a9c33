//! Tests a reduction of your own, from any problem, against a plain decider.
//!
//! A [`Harness`] builds the puzzle of each instance, solves it, and compares the verdict with the
//! decider's answer. Its [`Report`] holds a smallest instance on which they differ.
//!
//! ```
//! use lonehand::Board;
//! use lonehand::chess::{Kind, Piece, Rules};
//! use lonehand::reductions::harness::Harness;
//!
//! // Is a number zero? Two rooks meet if they are that many rows apart, in different columns.
//! let build = |&number: &i64| {
//!     let rooks = [Piece::new(Kind::Rook, 0, 0), Piece::new(Kind::Rook, 1, number)];
//!     Board::new(rooks, Rules::SOLITAIRE)
//! };
//! let report = Harness::new(build, |&number| number == 0).run(-5..=5);
//! assert!(report.passed(), "{report}");
//! assert_eq!((report.agreed_yes, report.agreed_no), (1, 10));
//! ```

use crate::{Board, Game, Layout, Limits, Puzzle, Stop, Verdict};
use core::fmt::{self, Debug, Display};
use lonehand_runtime::Counted;
use std::boxed::Box;
use std::string::{String, ToString};
use std::vec::Vec;

/// A puzzle that a reduction can make: a [`Board`] or a [`Layout`].
pub trait Target: Puzzle {
    /// How many pieces it has, or how many cards that are not yet home.
    fn item_count(&self) -> usize;
}

impl Target for Board {
    #[inline]
    fn item_count(&self) -> usize {
        self.pieces().len()
    }
}

impl Target for Layout {
    #[inline]
    fn item_count(&self) -> usize {
        let mut count = self.stock().len() + self.waste().len();
        for pile in self.tableau() {
            count += pile.len();
        }
        count
    }
}

/// One of the user's functions of an instance.
type Function<'a, I, T> = Box<dyn Fn(&I) -> T + 'a>;

/// A reduction from instances `I` to puzzles `P`, and a decider to hold it to.
#[must_use]
pub struct Harness<'a, I, P> {
    build: Function<'a, I, Result<P, String>>,
    decide: Function<'a, I, bool>,
    measure: Option<Function<'a, I, usize>>,
    shrink: Option<Function<'a, I, Vec<I>>>,
    limits: Limits,
}

/// What came of one instance.
enum Trial<I, P: Puzzle> {
    Agreed(bool),
    Disagreed(Disagreement<I, P>),
    Undecided(I, Stop),
    Unbuilt(I, String),
}

impl<'a, I, P: Target> Harness<'a, I, P> {
    /// `build` should give a solvable puzzle exactly when `decide` gives `true`.
    pub fn new<E: Display>(
        build: impl Fn(&I) -> Result<P, E> + 'a,
        decide: impl Fn(&I) -> bool + 'a,
    ) -> Self {
        Self {
            build: Box::new(move |instance| build(instance).map_err(|error| error.to_string())),
            decide: Box::new(decide),
            measure: None,
            shrink: None,
            limits: Limits::default(),
        }
    }

    /// Solves each puzzle under these limits, afresh. A cancellation ends the whole run.
    pub fn limits(mut self, limits: Limits) -> Self {
        self.limits = limits;
        self
    }

    /// Ranks disagreements by this size, in place of [`Target::item_count`].
    pub fn measure(mut self, size: impl Fn(&I) -> usize + 'a) -> Self {
        self.measure = Some(Box::new(size));
        self
    }

    /// Replaces the smallest disagreement by one of its `simpler` instances, for as long as one of
    /// them has a smaller size and disagrees too. These trials are not counted in the report.
    pub fn shrink(mut self, simpler: impl Fn(&I) -> Vec<I> + 'a) -> Self {
        self.shrink = Some(Box::new(simpler));
        self
    }

    /// Tries every instance. Of the smallest disagreements, the report keeps the first.
    pub fn run(&self, instances: impl IntoIterator<Item = I>) -> Report<I, P> {
        let mut report = Report {
            agreed_yes: 0,
            agreed_no: 0,
            disagreed: 0,
            smallest: None,
            undecided: Vec::new(),
            unbuilt: Vec::new(),
        };
        for instance in instances {
            match self.trial(instance) {
                Trial::Agreed(true) => report.agreed_yes += 1,
                Trial::Agreed(false) => report.agreed_no += 1,
                Trial::Disagreed(found) => {
                    report.disagreed += 1;
                    let best = report.smallest.as_ref();
                    if best.is_none_or(|best| found.size < best.size) {
                        report.smallest = Some(found);
                    }
                }
                Trial::Unbuilt(instance, error) => report.unbuilt.push((instance, error)),
                Trial::Undecided(instance, stop) => {
                    report.undecided.push((instance, stop));
                    if stop == Stop::Cancelled {
                        return report;
                    }
                }
            }
        }
        if let Some(smallest) = &mut report.smallest {
            while let Some(smaller) = self.smaller_than(smallest) {
                *smallest = smaller;
            }
        }
        report
    }

    fn trial(&self, instance: I) -> Trial<I, P> {
        let puzzle = match (self.build)(&instance) {
            Ok(puzzle) => puzzle,
            Err(error) => return Trial::Unbuilt(instance, error),
        };
        let moves = match puzzle.solve(&self.limits) {
            Verdict::Solvable(moves) => Some(moves),
            Verdict::Unsolvable => None,
            Verdict::Unknown(stop) => return Trial::Undecided(instance, stop),
        };
        let answer = (self.decide)(&instance);
        if answer == moves.is_some() {
            return Trial::Agreed(answer);
        }
        let size = match &self.measure {
            Some(measure) => measure(&instance),
            None => puzzle.item_count(),
        };
        Trial::Disagreed(Disagreement {
            instance,
            puzzle,
            moves,
            size,
        })
    }

    /// The size must fall, so shrinking ends whatever the user's function offers.
    fn smaller_than(&self, known: &Disagreement<I, P>) -> Option<Disagreement<I, P>> {
        let simpler = self.shrink.as_ref()?;
        for candidate in simpler(&known.instance) {
            if let Trial::Disagreed(found) = self.trial(candidate)
                && found.size < known.size
            {
                return Some(found);
            }
        }
        None
    }
}

/// An instance whose puzzle has the wrong verdict.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Disagreement<I, P: Puzzle> {
    /// The instance.
    pub instance: I,
    /// What the builder made of it.
    pub puzzle: P,
    /// Moves that win, though the decider says no. `None` if it says yes, and no moves win.
    pub moves: Option<Vec<P::Move>>,
    /// Its size, by the harness's measure.
    pub size: usize,
}

/// The instance, the puzzle in its own notation, and any winning moves.
impl<I: Debug, P: Puzzle> Display for Disagreement<I, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:?}", self.instance)?;
        f.write_str(match self.moves {
            Some(_) => "the decider says no, but this puzzle can be won:\n",
            None => "the decider says yes, but this puzzle cannot be won:\n",
        })?;
        f.write_str(self.puzzle.to_string().trim_end())?;
        match self.moves.as_deref() {
            Some([]) => f.write_str("\nit is won before any move"),
            Some(moves) => {
                let lines = self.puzzle.position().transcribe(moves);
                write!(f, "\nby these moves:\n{}", lines.trim_end())
            }
            None => Ok(()),
        }
    }
}

/// What a run found. Each instance that was tried is in exactly one count or list.
#[derive(Clone, Debug)]
#[must_use]
#[non_exhaustive]
pub struct Report<I, P: Puzzle> {
    /// How many yes-instances have a solvable puzzle.
    pub agreed_yes: usize,
    /// How many no-instances have an unsolvable puzzle.
    pub agreed_no: usize,
    /// How many instances have a puzzle with the wrong verdict.
    pub disagreed: usize,
    /// A smallest of those, after any shrinking.
    pub smallest: Option<Disagreement<I, P>>,
    /// The instances whose puzzles the solver did not decide, each with the limit that stopped it.
    pub undecided: Vec<(I, Stop)>,
    /// The instances that the builder refused, each with its error.
    pub unbuilt: Vec<(I, String)>,
}

impl<I, P: Puzzle> Report<I, P> {
    /// How many instances were tried.
    pub fn tried(&self) -> usize {
        self.agreed() + self.disagreed + self.undecided.len() + self.unbuilt.len()
    }

    /// Whether every instance agreed, and both answers came up. Without both, a builder that
    /// ignores its instance would pass.
    pub fn passed(&self) -> bool {
        self.agreed() == self.tried() && self.agreed_yes > 0 && self.agreed_no > 0
    }

    fn agreed(&self) -> usize {
        self.agreed_yes + self.agreed_no
    }
}

/// The counts, and then each reason why the run did not pass.
impl<I: Debug, P: Puzzle> Display for Report<I, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.tried() == 0 {
            return f.write_str("there was no instance, so nothing was tested");
        }
        write!(
            f,
            "{} of {} agreed ({} yes, {} no)",
            self.agreed(),
            Counted(self.tried(), "instance"),
            self.agreed_yes,
            self.agreed_no
        )?;
        if self.agreed() == self.tried() && !self.passed() {
            let missing = if self.agreed_no == 0 { "no" } else { "yes" };
            write!(
                f,
                "\nthere was not one {missing}-instance, so only one direction was tested"
            )?;
        }
        if let Some((instance, error)) = self.unbuilt.first() {
            let count = self.unbuilt.len();
            write!(
                f,
                "\n{count} could not be built; the first is {instance:?}: {error}"
            )?;
        }
        if let Some((instance, stop)) = self.undecided.first() {
            let count = self.undecided.len();
            write!(
                f,
                "\n{count} stayed undecided; the first is {instance:?}: {stop}"
            )?;
        }
        if let Some(smallest) = &self.smallest {
            let count = self.disagreed;
            let size = smallest.size;
            write!(
                f,
                "\n{count} disagreed; the smallest found, of size {size}, is {smallest}"
            )?;
        }
        Ok(())
    }
}
