//! Forty Thieves: two decks, built up by suit on eight foundations and down on the piles.

mod card;
#[cfg(feature = "std")]
mod casual;
mod deal;
mod deal_number;
mod detour;
#[cfg(feature = "estimates")]
mod estimate;
mod illegal;
mod layout;
mod moves;
mod numbering;
mod position;
mod print;
mod rules;
mod setup;
#[cfg(feature = "std")]
mod size;
#[cfg(feature = "std")]
mod solve;
pub(crate) mod stored;
pub(crate) mod variant;
#[cfg(feature = "std")]
mod whereabouts;

pub use card::{Card, Suit};
pub use deal_number::{DealNumber, MAX_DEAL, NoSuchDeal};
#[cfg(feature = "estimates")]
pub use estimate::ranking::{Estimate, NoEstimate, RankedMove};
#[cfg(feature = "fit")]
#[doc(hidden)]
pub use estimate::training::Trainer;
pub use illegal::Illegal;
pub use layout::Layout;
pub use moves::{Move, Place};
pub use numbering::Numbering;
pub use position::Position;
pub use rules::{Build, Rules, Runs};
pub use setup::Fault;
pub use setup::Setup;
#[cfg(feature = "certificates")]
pub(crate) use solve::layered::products::write_products;
#[cfg(feature = "fit")]
#[doc(hidden)]
pub use solve::layered::training;
#[cfg(feature = "std")]
pub use solve::obstacle::Obstacle;
#[cfg(feature = "certificates")]
pub(crate) use solve::unreachable::Unreachable;
pub use variant::{NoSuchVariant, Variant};
#[cfg(feature = "std")]
pub(crate) use whereabouts::{Whereabouts, in_a_sentence};
