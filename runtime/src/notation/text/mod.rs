//! Puzzles and moves as people write them.
//!
//! `pack` cuts a text into puzzles, and `outline` sorts the lines of each into title, headers, body
//! and moves. Then `readings` gives the body to the parser of every notation. Each parser is strict,
//! and none looks at what the others make of the text.

mod attempt;
pub(crate) mod card_moves;
mod card_phrase;
mod cell;
mod columns;
mod cutter;
mod grid;
mod header;
mod layout;
mod list;
mod measure;
pub(crate) mod moves;
mod named_move;
mod nested;
mod one_line;
mod outline;
mod pack;
mod piles;
mod prose;
pub(super) mod read;
mod readings;
mod rows;
mod shape;
mod sheet;
mod short_move;
mod unread;
