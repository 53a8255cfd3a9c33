//! Forty Thieves: two decks, built up by suit on eight foundations and down by suit on the piles.

mod card;
mod deal;
mod layout;
mod position;
mod print;
mod rules;
#[cfg(feature = "std")]
mod solve;
mod validate;

pub use card::{Card, Suit};
pub use deal::{MAX_DEAL, NoSuchDeal};
pub use layout::{Layout, Setup};
pub use position::{Illegal, Position};
pub use rules::{Move, Place, Rules};
#[cfg(feature = "fit")]
#[doc(hidden)]
pub use solve::layered::training;
pub use validate::Fault;
