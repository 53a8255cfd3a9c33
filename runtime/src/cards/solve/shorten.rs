//! Takes needless moves out of a win.

use crate::Game;
use crate::cards::{Layout, Move, Place};
use crate::search::Meter;

/// Each attempt replays the whole line, so very long ones are left as they are.
const LONGEST_LINE: usize = 3_000;

/// Wherever a card is put on a pile and moved again later, tries one move in place of the two.
/// The line stays a win throughout, so running out of time only ends the polishing.
pub(super) fn shorten(layout: &Layout, mut line: Vec<Move>, meter: &mut Meter) -> Vec<Move> {
    if line.len() > LONGEST_LINE {
        return line;
    }
    let start = layout.position();
    let mut length = usize::MAX;
    while line.len() < std::mem::replace(&mut length, line.len()) {
        let (mut before, mut first) = (start.clone(), 0);
        while first < line.len() {
            let wins = |rest: &Vec<Move>| {
                let mut position = before.clone();
                rest.iter().all(|&step| position.play(step).is_ok()) && position.is_won()
            };
            if let Some(rest) = merges(&line[first..]).into_iter().flatten().find(wins) {
                line.splice(first.., rest);
            } else if meter.spend(1).is_ok() && before.play(line[first]).is_ok() {
                first += 1;
            } else {
                return line;
            }
        }
    }
    line
}

/// The line with its first move and that card's next move made one, at the later or the earlier time.
fn merges(line: &[Move]) -> Option<[Vec<Move>; 2]> {
    let Move {
        from,
        to: rest @ Place::Pile(_),
    } = line[0]
    else {
        return None;
    };
    let mut height = 0;
    let second = line.iter().position(|step| {
        height += i32::from(step.to == rest) - i32::from(step.from == rest);
        height == 0
    })?;
    let direct = [Move::new(from, line[second].to)];
    let direct = if from == line[second].to {
        &[][..]
    } else {
        &direct
    };
    let (between, after) = (&line[1..second], &line[second + 1..]);
    Some([
        [between, direct, after].concat(),
        [direct, between, after].concat(),
    ])
}
