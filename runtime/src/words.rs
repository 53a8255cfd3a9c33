//! Small helpers for the text that people read.

use core::fmt::{self, Display, Write};

/// A number with its noun: "1 move", "2 moves".
#[derive(Clone, Copy, Debug)]
pub struct Counted<N>(pub N, pub &'static str);

impl<N: Display + PartialEq + From<u8>> Display for Counted<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = if self.0 == N::from(1) { "" } else { "s" };
        write!(f, "{} {}{plural}", self.0, self.1)
    }
}

/// Text from a file, with whatever would steer a terminal replaced by `\u{fffd}`.
#[derive(Clone, Copy, Debug)]
pub struct Printable<'a>(pub &'a str);

impl Display for Printable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for c in self.0.chars() {
            f.write_char(if is_control(c) { '\u{fffd}' } else { c })?;
        }
        Ok(())
    }
}

/// Control codes, line separators, direction overrides and what XML forbids.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// Text as a JSON string that is also safe on a terminal.
#[derive(Clone, Copy, Debug)]
pub struct Quoted<'a>(pub &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for c in self.0.chars() {
            match c {
                '"' | '\\' => write!(f, "\\{c}")?,
                _ if is_control(c) => write!(f, "\\u{:04x}", u32::from(c))?,
                _ => f.write_char(c)?,
            }
        }
        f.write_char('"')
    }
}

/// A header line, with its value quoted where the bare text would read back differently.
pub(crate) struct Header<'a>(pub &'static str, pub &'a str);

impl Display for Header<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(key, value) = *self;
        let special = |c| is_control(c) || matches!(c, '"' | '#' | '\u{feff}' | '\u{200b}');
        if value.is_empty() || value.trim() != value || value.contains(special) {
            writeln!(f, "{key}: {}", Quoted(value))
        } else {
            writeln!(f, "{key}: {value}")
        }
    }
}

/// The items of a clonable iterator with a separator between them.
pub struct Joined<I>(pub I, pub &'static str);

impl<I: IntoIterator<Item: Display> + Clone> Display for Joined<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, item) in self.0.clone().into_iter().enumerate() {
            if index > 0 {
                f.write_str(self.1)?;
            }
            item.fmt(f)?;
        }
        Ok(())
    }
}
