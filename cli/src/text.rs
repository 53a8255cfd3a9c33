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

/// What an answer about a layout takes for granted. One about a board has the default.
#[derive(Clone, Copy, Default)]
pub struct Caveats {
    /// `PySolFC` lets cards back from the foundations, which wins a few more deals.
    forbids_take_back: bool,
    pub knows_face_down_cards: bool,
}

impl Caveats {
    pub fn of(layout: &Layout) -> Self {
        let rules = layout.rules();
        Self {
            forbids_take_back: !rules.take_back && rules != cards::Rules::Generalized,
            knows_face_down_cards: layout.game().is_some_and(|game| game.face_down_rows() > 0),
        }
    }

    pub fn loss(self) -> &'static str {
        if self.forbids_take_back {
            "unsolvable without taking cards back"
        } else {
            "unsolvable"
        }
    }
}

/// The first line of an answer.
pub fn headline<P: Puzzle>(puzzle: &P, verdict: &Verdict<P::Move>, caveats: Caveats) -> String {
    let mut line = match verdict {
        Verdict::Solvable(moves) => format!("solvable in {}", move_count(moves.len())),
        Verdict::Unsolvable => match puzzle.obstacle_in_words() {
            Some(obstacle) => format!("{}: {obstacle}", caveats.loss()),
            None => caveats.loss().to_owned(),
        },
        Verdict::Unknown(stop) => format!("unknown: {}", with_advice(*stop)),
    };
    if caveats.knows_face_down_cards {
        line += "  # face-down cards count as known, like the stock";
    }
    line
}

/// Why a search stopped, and which option lets it go further.
pub fn with_advice(stop: Stop) -> String {
    match stop {
        Stop::Timeout => format!("{stop}; raise --timeout to search longer"),
        Stop::Steps => format!("{stop}; raise --steps to search longer"),
        Stop::LostWithoutTakeBack => format!("{stop}; raise --timeout, --steps or --memory"),
        Stop::Memory => format!("{stop}; raise --memory to go on"),
        _ => stop.to_string(),
    }
}
