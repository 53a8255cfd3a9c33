//! Truth values for variables.

use crate::words::Joined;
use alloc::vec::Vec;
use core::fmt;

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
