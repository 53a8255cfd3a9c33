//! Values with the place where they were written.

use crate::notation::problem::Problem;
use crate::sort::Sort;

/// The most places that one message points at.
const MAX_PLACES: usize = 6;

#[derive(Clone, Copy)]
pub(in crate::notation) struct Placed<'a, T> {
    pub value: T,
    pub place: &'a str,
}

impl<'a, T> Placed<'a, T> {
    pub fn new(value: T, place: &'a str) -> Self {
        Self { value, place }
    }
}

/// The places that one fault concerns.
#[derive(Default)]
pub(super) struct Places<'a>(Vec<&'a str>);

impl<'a> Places<'a> {
    pub fn add(&mut self, place: &'a str) {
        if self.0.len() < MAX_PLACES {
            self.0.push(place);
        }
    }

    /// Points at the last place in the text first, since that is the one that broke the rule, and
    /// at the others with the note. With no places it points at `whole`.
    pub fn problem(mut self, whole: &'a str, message: String, note: &'static str) -> Problem<'a> {
        self.0.order_by_key(|place| place.as_ptr());
        let last = self.0.pop().unwrap_or(whole);
        let mut problem = Problem::at(last, message);
        for place in self.0 {
            problem = problem.also(place, note);
        }
        problem
    }
}
