//! The two papers' reductions from SAT, written with [`gadget!`](crate::gadget!) and the public
//! builders, as a user would write their own. A [`TileReduction`] comes from any kit of tiles, such as
//! that of [`kings`]. The [`harness`] tests a reduction from any problem.
//!
//! ```
//! use lonehand::reductions::{Form, Reduction, chess::ChessReduction};
//! use lonehand::{Game, Limits, formula};
//!
//! let formula = formula! { (a | b) & (!a | b) };
//! let reduction = ChessReduction::new(&formula, Form::Repaired)?;
//!
//! let assignment = formula.solve(&Limits::default())?.expect("it is satisfiable");
//! let moves = reduction.witness(&assignment)?;
//! assert!(reduction.puzzle().replay(&moves)?.is_won());
//! assert_eq!(reduction.decode(&moves)?, assignment);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod cards;
pub mod chess;
mod error;
pub mod harness;
pub mod kings;
mod reduction;
mod three_sat;
mod tiles;

pub use error::Error;
pub use reduction::{Form, Moves, Reduction};
pub use tiles::TileReduction;
