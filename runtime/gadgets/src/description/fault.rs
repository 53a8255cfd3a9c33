//! Why a template has no value at some arguments.

use super::integer_type::IntegerType;
use core::fmt;

/// A place in a description where evaluation can fail. Whoever made the description knows which
/// source text that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    pub site: Site,
    pub kind: FaultKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    DivisionByZero,
    /// Beyond even an `i128`.
    Overflow,
    DoesNotFit(i128, IntegerType),
    RankOutOfRange {
        rank: i128,
        lowest: u32,
    },
    StepNotPositive(i128),
    /// Loops or a range go on for more than this many turns.
    TooLong(usize),
    EmptyRange,
}

impl FaultKind {
    pub const fn at(self, site: Site) -> Fault {
        Fault { site, kind: self }
    }

    /// The cause without its numbers, which a `const fn` cannot print.
    pub const fn summary(self) -> &'static str {
        match self {
            Self::DivisionByZero => "template arithmetic divides by zero",
            Self::Overflow => "template arithmetic overflows",
            Self::DoesNotFit(_, integer_type) => integer_type.overflow_message(),
            Self::RankOutOfRange { .. } => "a template's card has a rank out of range",
            Self::StepNotPositive(_) => "a template's range has a step below 1",
            Self::TooLong(_) => "a template's loops are too long",
            Self::EmptyRange => "this range is empty",
        }
    }
}

impl fmt::Display for FaultKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::DoesNotFit(value, integer_type) => {
                write!(
                    f,
                    "this is {value}, which overflows `{}`",
                    integer_type.name()
                )
            }
            Self::RankOutOfRange { rank, lowest } => {
                write!(
                    f,
                    "this card's rank is {rank}, outside {lowest} to {}",
                    u32::MAX
                )
            }
            Self::StepNotPositive(step) => {
                write!(f, "this range's step is {step}, and must be at least 1")
            }
            Self::TooLong(most) => write!(f, "this makes more than {most} items"),
            Self::DivisionByZero | Self::Overflow | Self::EmptyRange => f.write_str(self.summary()),
        }
    }
}

/// `?` for a `const fn`.
macro_rules! attempt {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(fault) => return Err(fault),
        }
    };
}
pub(super) use attempt;
