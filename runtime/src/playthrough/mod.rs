//! A game in progress. `state` has its moves and needs no `std`; `thinking` adds the solver.

#[cfg(feature = "std")]
mod inquiry;
mod line;
#[cfg(feature = "std")]
mod plan;
mod state;
#[cfg(all(test, feature = "std"))]
mod tests;
#[cfg(feature = "std")]
mod thinking;

pub use state::{Playthrough, Status};
