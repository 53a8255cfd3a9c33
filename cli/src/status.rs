//! Exit statuses.

use lonehand::Verdict;

/// In the order in which one puzzle's status overrides another's in a batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done,
    Refuted,
    Undecided,
    BadInput,
}

/// What shells report for a program that Ctrl-C stopped.
pub const INTERRUPTED: u8 = 130;

impl Status {
    pub fn code(self) -> u8 {
        match self {
            Self::Done => 0,
            Self::Refuted => 1,
            Self::BadInput => 2,
            Self::Undecided => 3,
        }
    }
}

impl<M> From<&Verdict<M>> for Status {
    fn from(verdict: &Verdict<M>) -> Self {
        match verdict {
            Verdict::Solvable(_) => Self::Done,
            Verdict::Unsolvable => Self::Refuted,
            Verdict::Unknown(_) => Self::Undecided,
        }
    }
}
