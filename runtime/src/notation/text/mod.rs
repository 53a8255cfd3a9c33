//! Puzzles as people write them: header lines, then a board or some piles.

mod board;
pub(super) mod card_moves;
mod card_phrase;
mod cell;
mod doubts;
mod dropped;
mod fen;
mod gaps;
mod grid;
mod header;
pub(super) mod hint;
mod layout;
pub(super) mod list;
mod looks;
mod loose;
mod measure;
pub(super) mod moves;
mod named_move;
mod outline;
mod pack;
mod piles;
pub(super) mod read;
mod row;
mod shape;
mod short_move;
mod table;
mod title;
