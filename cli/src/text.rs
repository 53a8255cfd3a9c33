//! Small pieces of text for a terminal, and verdicts in words.

use lonehand::{Layout, Puzzle, Stop, Verdict, cards};

/// Control codes, line separators, direction overrides and what XML forbids. The library escapes
/// the same characters when it prints a puzzle.
pub fn steers_a_terminal(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        || matches!(character, '\u{fffe}' | '\u{ffff}')
}

/// Text from a file, with whatever would steer a terminal replaced by `\u{fffd}`.
pub fn printable(text: &str) -> String {
    text.replace(steers_a_terminal, "\u{fffd}")
}

/// "1 move", "2 moves".
pub fn move_count(count: usize) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{count} move{plural}")
}

/// Stands in for the [`caveat`] of a loss that needs none.
pub const EVEN_WITH_TAKE_BACK: &str = " even with cards taken back";

/// The first line of an answer. `caveat` goes after the word "unsolvable".
pub fn headline<P: Puzzle>(puzzle: &P, verdict: &Verdict<P::Move>, caveat: &str) -> String {
    match verdict {
        Verdict::Solvable(moves) => format!("solvable in {}", move_count(moves.len())),
        Verdict::Unsolvable => match puzzle.find_obstacle() {
            Some(obstacle) => format!("unsolvable{caveat}: {obstacle}"),
            None => format!("unsolvable{caveat}"),
        },
        Verdict::Unknown(stop) => format!("unknown: {}", with_advice(*stop)),
    }
}

/// Some programs let cards back from the foundations, which wins a few more deals.
pub fn caveat(layout: &Layout) -> &'static str {
    match layout.rules() {
        cards::Rules::Classic => " without taking cards back",
        _ => "",
    }
}

/// Why a search stopped, and which option lets it go further.
pub fn with_advice(stop: Stop) -> String {
    match stop {
        Stop::Timeout => format!("{stop}; raise --timeout to search longer"),
        Stop::Steps => format!("{stop}; raise --steps to search longer"),
        Stop::Memory => format!("{stop}; raise --memory to go on"),
        _ => stop.to_string(),
    }
}
