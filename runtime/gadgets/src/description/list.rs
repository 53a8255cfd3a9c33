//! A list that is either written out in a program or built while it runs.

use alloc::vec::Vec;
use core::ops::Deref;

/// Like a `Cow` of a slice, but it can be read in a `const fn`, and hold its own type.
#[derive(Clone)]
pub enum List<T: 'static> {
    Static(&'static [T]),
    Owned(Vec<T>),
}

impl<T> List<T> {
    pub const EMPTY: Self = Self::Static(&[]);

    pub const fn as_slice(&self) -> &[T] {
        match self {
            Self::Static(items) => items,
            Self::Owned(items) => items.as_slice(),
        }
    }
}

impl<T> Deref for List<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        self.as_slice()
    }
}

impl<T> From<Vec<T>> for List<T> {
    fn from(items: Vec<T>) -> Self {
        Self::Owned(items)
    }
}
