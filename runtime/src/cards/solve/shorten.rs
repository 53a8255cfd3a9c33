//! Takes needless moves out of a win.

use crate::cards::layout::Layout;
use crate::cards::position::Position;
use crate::cards::rules::{Move, Place};
use crate::game::Game;
use crate::search::Meter;

/// Each attempt replays the whole line, so very long ones are left as they are.
const LONGEST_LINE: usize = 3_000;
/// Each attempt also copies the position, which takes a step for so many cards and piles.
const ITEMS_FOR_A_STEP: usize = 256;

/// Wherever a card is put on a pile and moved again later, tries one move in place of the two.
/// The line stays a win throughout, so running out of time only ends the polishing.
pub(super) fn shorten(layout: &Layout, mut line: Vec<Move>, meter: &mut Meter) -> Vec<Move> {
    if line.len() > LONGEST_LINE {
        return line;
    }
    let cost = 1 + (layout.cards_in_play() + layout.tableau().len()) / ITEMS_FOR_A_STEP;
    // One merge can allow another that comes earlier, so sweep until nothing changes.
    loop {
        let old_length = line.len();
        let mut position = layout.position();
        let mut played = 0;
        while played < line.len() {
            if meter.spend(cost as u64).is_err() {
                return line;
            }
            if let Some(rest) = merge_first_move(&position, &line[played..]) {
                line.truncate(played);
                line.extend(rest);
            } else if position.play(line[played]).is_ok() {
                played += 1;
            } else {
                return line;
            }
        }
        if line.len() == old_length {
            return line;
        }
    }
}

/// The line with its first move and that card's next move made one, at the later or else at the
/// earlier time, if that still wins.
fn merge_first_move(position: &Position, line: &[Move]) -> Option<Vec<Move>> {
    let second = next_move_of_first_card(line)?;
    let merged = Move::new(line[0].from, line[second].to);
    // A card that only comes back need not move at all.
    let merged: &[Move] = if merged.from == merged.to {
        &[]
    } else {
        &[merged]
    };
    let between = &line[1..second];
    let after = &line[second + 1..];
    for parts in [[between, merged, after], [merged, between, after]] {
        let shorter = parts.concat();
        if wins(position.clone(), &shorter) {
            return Some(shorter);
        }
    }
    None
}

/// If the first move puts a card on a pile, the index of the move that takes it off again.
fn next_move_of_first_card(line: &[Move]) -> Option<usize> {
    let pile @ Place::Pile(_) = line[0].to else {
        return None;
    };
    let mut cards_on_it = 0;
    for (index, step) in line.iter().enumerate().skip(1) {
        if step.to == pile {
            cards_on_it += 1;
        } else if step.from == pile {
            if cards_on_it == 0 {
                return Some(index);
            }
            cards_on_it -= 1;
        }
    }
    None
}

fn wins(mut position: Position, line: &[Move]) -> bool {
    for &step in line {
        if position.play(step).is_err() {
            return false;
        }
    }
    position.is_won()
}
