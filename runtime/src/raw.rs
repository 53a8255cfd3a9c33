//! The stored form of puzzles, which the macros write out as literals. Not a stable interface.

pub use crate::cards::stored::{RawDeal, RawLayout};
pub use crate::chess::stored::RawBoard;
pub use crate::packed::Bytes;
pub(crate) use crate::packed::{lists, pack, unpack};
pub use alloc::borrow::Cow;
pub use alloc::vec::Vec;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct RawFormula {
    pub literals: Bytes,
    /// Where each clause ends in `literals`.
    pub ends: Bytes,
    pub variables: u32,
}
