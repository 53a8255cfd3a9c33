//! Puzzles, moves and results as JSON.

#[cfg(test)]
mod against_serde;
pub(super) mod moves;
pub(super) mod read;
pub(super) mod syntax;
mod value;
pub(super) mod write;

/// Whether a line opens an object or an array of objects. `[N . P]` is a row of a board.
pub(super) fn starts(line: &str) -> bool {
    let line = line.trim();
    line.starts_with('{')
        || line
            .strip_prefix('[')
            .is_some_and(|rest| rest.is_empty() || rest.trim_start().starts_with('{'))
}

/// Brackets opened less brackets closed, outside strings. A string cannot span lines.
pub(super) fn depth_change(line: &str) -> i64 {
    let (mut depth, mut in_string, mut escaped) = (0, false, false);
    for byte in line.bytes() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = in_string,
            b'"' => in_string = !in_string,
            b'{' | b'[' if !in_string => depth += 1,
            b'}' | b']' if !in_string => depth -= 1,
            _ => {}
        }
    }
    depth
}
