//! Small pieces of text for a terminal.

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
