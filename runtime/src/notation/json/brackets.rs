//! Finds where JSON starts and ends a line at a time, even if it is broken.

/// Whether a line opens an object or an array of objects. `[N . P]` is a row of a board.
pub(in crate::notation) fn opens_puzzle(line: &str) -> bool {
    let line = line.trim();
    match line.strip_prefix('[') {
        Some(rest) => rest.is_empty() || rest.trim_start().starts_with('{'),
        None => line.starts_with('{'),
    }
}

/// Brackets opened less brackets closed, outside strings. A string cannot span lines.
pub(in crate::notation) fn depth_change(line: &str) -> i64 {
    let mut depth = 0;
    let mut in_string = false;
    let mut escaped = false;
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

/// Whether a text is an array that holds strings, and no object at any depth.
pub(in crate::notation) fn holds_only_words(text: &str) -> bool {
    text.trim_start().starts_with('[') && text.contains(['"', '\'']) && !text.contains('{')
}
