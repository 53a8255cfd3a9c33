//! Puzzles as people write them: header lines, then a board or some piles.

mod board;
mod cell;
mod doubts;
mod fen;
mod grid;
mod header;
mod layout;
pub(super) mod list;
mod loose;
pub(super) mod moves;
mod outline;
mod piles;
pub(super) mod read;
mod row;
mod shape;
mod short_move;
mod table;
mod title;
