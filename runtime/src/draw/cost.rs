//! What a picture costs, known before it is drawn.

use super::sheet;
use crate::cards::Layout;
use crate::chess::Board;

// Bytes of SVG, with the longest coordinates and with a gadget's labels and wires.
const FRAME: usize = 100_000;
const PIECE: usize = 700;
const PILE: usize = 250;
const CARD: usize = 300;
const ARROW: usize = 300;
const DIGIT: usize = 140;

/// A growing string may hold twice its text, and the description of the picture lies beside it.
const MEMORY_FOR_A_BYTE: usize = 3;

fn lettering(number: usize) -> usize {
    DIGIT * (number.max(1).ilog10() as usize + 1)
}

/// The memory for a picture with so many bytes of SVG before its arrows.
fn memory(still: usize, moves: usize) -> usize {
    let arrows = moves.saturating_mul(ARROW + lettering(moves));
    let text = FRAME.saturating_add(still).saturating_add(arrows);
    text.saturating_mul(MEMORY_FOR_A_BYTE)
}

pub fn memory_for_board(board: &Board, moves: usize) -> usize {
    let mut bytes: usize = 0;
    for piece in board.pieces() {
        bytes = bytes.saturating_add(PIECE);
        if let Some(captures) = piece.captures {
            bytes = bytes.saturating_add(lettering(captures as usize));
        }
    }
    memory(bytes, moves)
}

pub fn memory_for_layout(layout: &Layout, moves: usize) -> usize {
    let piles = layout.tableau().len().saturating_mul(PILE);
    let card = CARD + lettering(layout.ranks() as usize);
    let cards = layout.cards_in_play().saturating_mul(card);
    let view = piles.saturating_add(cards);
    // A move as a line of text takes less than its arrow would.
    memory(view.saturating_mul(sheet::views(layout, moves)), moves)
}
