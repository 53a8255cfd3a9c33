//! A list for each literal.

use batsat::Lit;

pub(super) struct ByLiteral<T>(Vec<Vec<T>>);

impl<T> Default for ByLiteral<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> ByLiteral<T> {
    pub fn push(&mut self, literal: Lit, item: T) {
        let index = literal.idx() as usize;
        if index >= self.0.len() {
            self.0.resize_with(index + 1, Vec::new);
        }
        self.0[index].push(item);
    }

    #[inline]
    pub fn get(&self, literal: Lit) -> &[T] {
        match self.0.get(literal.idx() as usize) {
            Some(items) => items,
            None => &[],
        }
    }
}
