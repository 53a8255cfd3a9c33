//! Formulas in conjunctive normal form, and truth values for their variables.

use crate::invalid::MAX_ITEMS;
use crate::raw::{RawFormula, lists, pack, unpack};
use crate::words::Joined;
use alloc::vec::Vec;
use core::error::Error;
use core::fmt;

/// The highest variable number that a formula may use.
pub const MAX_VARIABLE: u32 = MAX_ITEMS as u32;

/// A CNF formula, declared with `formula!`, read from DIMACS or built from clauses.
///
/// Variables count from 1, and a literal is a variable's number or its negation. Clauses are kept
/// as given: of any length, empty, repeated or tautological.
///
/// ```
/// # use lonehand_runtime as lonehand;
/// use lonehand::formula::{Assignment, Formula};
///
/// let formula = Formula::new([vec![1, -2], vec![2]])?;
/// assert_eq!(formula.to_string(), "(x1 | !x2) & (x2)");
/// assert!(formula.is_satisfied_by(&Assignment::from_iter([true, true])));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Formula {
    #[doc(hidden)]
    pub raw: RawFormula,
}

/// A number that is 0, or beyond [`MAX_VARIABLE`], was given as a literal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BadLiteral(pub i32);

impl fmt::Display for BadLiteral {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} is not a literal: variables run from 1 to {MAX_VARIABLE}",
            self.0
        )
    }
}

impl Error for BadLiteral {}

impl Formula {
    /// The conjunction of these clauses.
    ///
    /// # Errors
    /// A literal is 0 or too large.
    pub fn new(
        clauses: impl IntoIterator<Item = impl IntoIterator<Item = i32>>,
    ) -> Result<Self, BadLiteral> {
        let mut literals = Vec::new();
        let mut ends = Vec::new();
        let mut variables = 0;
        for clause in clauses {
            for literal in clause {
                if !(1..=MAX_VARIABLE).contains(&literal.unsigned_abs()) {
                    return Err(BadLiteral(literal));
                }
                variables = variables.max(literal.unsigned_abs());
                literals.push(literal.cast_unsigned());
            }
            ends.push(literals.len() as u32);
        }
        Ok(Self {
            raw: RawFormula {
                literals: pack(literals),
                ends: pack(ends),
                variables,
            },
        })
    }

    /// The highest variable that it uses.
    pub const fn variables(&self) -> u32 {
        self.raw.variables
    }

    /// The clauses, each as its literals.
    pub fn clauses(
        &self,
    ) -> impl ExactSizeIterator<Item = impl ExactSizeIterator<Item = i32> + Clone> + Clone {
        let clauses = lists::<u32>(&self.raw.literals, &self.raw.ends);
        clauses.map(|clause| unpack(clause).map(u32::cast_signed))
    }

    /// Whether every clause has a true literal.
    pub fn is_satisfied_by(&self, assignment: &Assignment) -> bool {
        self.clauses()
            .all(|mut clause| clause.any(|literal| assignment.satisfies(literal)))
    }
}

/// `(x1 | !x2) & (x2)`, as `formula!` takes it.
impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, clause) in self.clauses().enumerate() {
            f.write_str(if index == 0 { "(" } else { " & (" })?;
            for (index, literal) in clause.enumerate() {
                let separator = if index == 0 { "" } else { " | " };
                let sign = if literal < 0 { "!" } else { "" };
                write!(f, "{separator}{sign}x{}", literal.unsigned_abs())?;
            }
            f.write_str(")")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Formula {{ {self} }}")
    }
}

/// A value for each variable from 1 up; any further variable is false. Collect one from `bool`s.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Assignment(Vec<bool>);

impl Assignment {
    /// The value of a variable, counting from 1.
    pub fn value(&self, variable: u32) -> bool {
        variable > 0 && self.0.get(variable as usize - 1) == Some(&true)
    }

    /// Whether a literal is true.
    pub fn satisfies(&self, literal: i32) -> bool {
        self.value(literal.unsigned_abs()) == (literal > 0)
    }

    /// The true literal of each variable, such as 1, -2, 3.
    pub fn literals(&self) -> impl ExactSizeIterator<Item = i32> + Clone {
        self.0.iter().enumerate().map(|(index, &value)| {
            let variable = (index as u32 + 1).cast_signed();
            if value { variable } else { -variable }
        })
    }
}

impl FromIterator<bool> for Assignment {
    fn from_iter<I: IntoIterator<Item = bool>>(values: I) -> Self {
        Self(values.into_iter().collect())
    }
}

/// `1 -2 3`.
impl fmt::Display for Assignment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Joined(self.literals(), " ").fmt(f)
    }
}
