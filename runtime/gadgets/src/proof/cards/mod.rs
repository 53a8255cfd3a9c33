//! The search behind a check of piles.
//!
//! | file | does |
//! |---|---|
//! | `spread` | sets up the cards of one row of inputs |
//! | `packed`, `target`, `search` | search every position, breadth first |
//! | `replay` | confirms a line by the game's own rules |
//! | `filler` | refutes claims that hold only while no `_` moves |
//! | `warnings` | finds true claims that mislead |
//! | `prove` | answers the loop over rows and claims |
//! | `space` | prints positions for a certificate |

mod filler;
mod packed;
mod prove;
mod replay;
mod search;
#[cfg(feature = "certificates")]
pub(super) mod space;
mod spread;
mod target;
#[cfg(test)]
mod tests;
mod warnings;
