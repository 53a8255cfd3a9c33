//! What both games are to a player: the traits `Puzzle` and `Game`, hints, and a game in progress.
//! `playthrough` has that game's moves and needs no `std`; `thinking` and `plan` add the solver.

mod both_games;
pub(crate) mod game;
#[cfg(feature = "std")]
pub(crate) mod hint;
#[cfg(feature = "std")]
mod inquiry;
#[cfg(feature = "std")]
mod plan;
mod playthrough;
pub(crate) mod puzzle;
#[cfg(feature = "std")]
mod saved;
mod saved_moves;
#[cfg(all(test, feature = "std"))]
mod tests;
#[cfg(feature = "std")]
mod thinking;
mod winning_line;

pub use game::{Game, ReplayError};
#[cfg(feature = "std")]
pub use hint::Hint;
pub use playthrough::{Playthrough, Status};
pub use puzzle::Puzzle;
pub use saved_moves::BadSave;
