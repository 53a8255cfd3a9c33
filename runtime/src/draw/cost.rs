//! What a picture costs, known before it is drawn.

use super::sheet;
use crate::cards::Layout;
use crate::chess::Board;

// Bytes of text in either format, with the longest numbers and with a gadget's labels and wires.
const FRAME: usize = 100_000;
const PIECE: usize = 800;
const PILE: usize = 250;
const CARD: usize = 500;
const ARROW: usize = 600;

/// A growing string may hold twice its text, and the picture lies beside it.
const MEMORY_FOR_A_BYTE: usize = 3;

/// The memory for a picture with so many bytes of text before its arrows.
fn memory(still: usize, moves: usize) -> usize {
    let text = FRAME
        .saturating_add(still)
        .saturating_add(moves.saturating_mul(ARROW));
    text.saturating_mul(MEMORY_FOR_A_BYTE)
}

pub fn memory_for_board(board: &Board, moves: usize) -> usize {
    memory(board.pieces().len().saturating_mul(PIECE), moves)
}

pub fn memory_for_layout(layout: &Layout, moves: usize) -> usize {
    let piles = layout.tableau().len().saturating_mul(PILE);
    let view = piles.saturating_add(layout.cards_in_play().saturating_mul(CARD));
    // A move as a line of text takes less than its arrow would.
    memory(view.saturating_mul(sheet::views(layout, moves)), moves)
}
