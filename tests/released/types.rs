//! What a user's code relies on without calling it: the traits of the types that the manual shows,
//! and those that a user may implement.

use lonehand::cards::{Card, Suit};
use lonehand::chess::{self, Kind, Square};
use lonehand::reductions::{self, Form, Reduction};
use lonehand::{Board, Formula, Game, Layout, Stop, Verdict, formula, gadget};
use std::error::Error;
use std::fmt::{self, Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

trait Ordinary: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Ordinary for T {}

/// Compiles only if each type has the bounds.
macro_rules! implement {
    ([$($bounds:tt)*] for $($type:ty),* $(,)?) => {
        const _: () = {
            const fn holds<T: $($bounds)*>() {}
            $(holds::<$type>();)*
        };
    };
}

implement!([Ordinary + Copy + Ord + Hash + Display] for Suit, Card, Kind, chess::Piece, Square, gadget::Line);
implement!([Ordinary + Eq + Hash + Display] for Board, Layout, Formula, Verdict<chess::Move>);
implement!([Ordinary + Eq + Error] for Stop, gadget::BuildError, reductions::Error);
implement!([Ordinary + Default] for lonehand::Limits, lonehand::Cancel, Form, gadget::BoardBuilder);

// A match on a verdict needs no other case.
const _: fn(Verdict<u8>) = |verdict| {
    let (Verdict::Solvable(_) | Verdict::Unsolvable | Verdict::Unknown(_)) = verdict;
};

/// A user's own game: count down to zero.
#[derive(Clone)]
struct Countdown(u8);

impl Game for Countdown {
    type Move = u8;
    type Illegal = fmt::Error;

    fn legal_moves(&self) -> Vec<u8> {
        (1..=self.0).collect()
    }

    fn play(&mut self, step: u8) -> Result<(), fmt::Error> {
        self.0 = self.0.checked_sub(step).ok_or(fmt::Error)?;
        Ok(())
    }

    fn is_won(&self) -> bool {
        self.0 == 0
    }

    fn describe(&self, step: u8) -> String {
        format!("take {step}")
    }
}

#[test]
fn a_user_implements_game() {
    assert_eq!(Countdown(3).transcribe(&[1, 2]), "1. take 1\n2. take 2\n");
    let error = Countdown(3).play_all(&[2, 2]).unwrap_err();
    assert_eq!(
        (error.number, error.written.as_str(), error.reason),
        (2, "take 2", fmt::Error)
    );
}

/// A user's own reduction, which knows only the formula with no clauses.
struct Trivial(Board);

impl Display for Trivial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.0, f)
    }
}

impl Reduction for Trivial {
    type Puzzle = Board;

    fn new(formula: &Formula, _: Form) -> Result<Self, reductions::Error> {
        match formula.clauses().len() {
            0 => Ok(Self(lonehand::board! { [K] })),
            _ => Err(reductions::Error::TooLarge),
        }
    }

    fn puzzle(&self) -> &Board {
        &self.0
    }

    fn witness(
        &self,
        _: &formula::Assignment,
    ) -> Result<reductions::Moves<Self>, reductions::Error> {
        Ok(Vec::new())
    }

    fn decode(&self, _: &[chess::Move]) -> Result<formula::Assignment, reductions::Error> {
        Ok(formula::Assignment::default())
    }

    fn to_svg(&self, moves: &[chess::Move]) -> String {
        self.0.to_svg(moves)
    }
}

#[test]
fn a_user_implements_reduction() {
    let reduction = Trivial::new(&lonehand::formula! {}, Form::Repaired).unwrap();
    assert!(reduction.puzzle().position().is_won());
}
