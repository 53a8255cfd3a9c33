//! Cuts text into words and punctuation. A token is a slice of the text, so it knows its place.

/// The line that separates two puzzles.
pub(super) const FENCE: &str = "---";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sort {
    /// Whatever stands between spaces and punctuation, such as `R..P`, `Rd4`, `-70` or `10H`.
    Word,
    Open,
    Close,
    Quote,
    /// A comma or a semicolon.
    Comma,
    /// An upright line of a frame.
    Bar,
    /// A colon or an equals sign.
    Colon,
}

impl Sort {
    fn of(c: char) -> Self {
        match c {
            '[' | '(' | '{' => Self::Open,
            ']' | ')' | '}' => Self::Close,
            '"' | '\'' | '`' | '‘' | '’' | '“' | '”' => Self::Quote,
            ',' | ';' => Self::Comma,
            '|' | '│' | '║' | '┃' => Self::Bar,
            ':' | '=' => Self::Colon,
            _ => Self::Word,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub sort: Sort,
    pub text: &'a str,
}

/// The tokens of a text. They are cut as they are asked for, so a parser that gives up early costs
/// little, and a copy is a cheap way to look ahead.
#[derive(Clone)]
pub(super) struct Tokens<'a> {
    rest: &'a str,
}

pub(super) fn tokens(text: &str) -> Tokens<'_> {
    Tokens { rest: text }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let rest = self.rest();
        let first = rest.chars().next()?;
        let sort = Sort::of(first);
        let text = match sort {
            Sort::Word => before(rest, |c| is_space(c) || Sort::of(c) != Sort::Word),
            _ => &rest[..first.len_utf8()],
        };
        self.rest = &rest[text.len()..];
        Some(Token { sort, text })
    }
}

impl<'a> Tokens<'a> {
    /// The text from the next token on.
    pub fn rest(&self) -> &'a str {
        &self.rest[before(self.rest, |c| !is_space(c)).len()..]
    }

    /// Whether a tab comes next, as between the fields of a spreadsheet.
    pub fn is_after_tab(&self) -> bool {
        self.rest.starts_with('\t')
    }

    /// Takes the next token if it is of this sort.
    pub fn eat(&mut self, sort: Sort) -> Option<&'a str> {
        let mut ahead = self.clone();
        let token = ahead.next().filter(|token| token.sort == sort)?;
        *self = ahead;
        Some(token.text)
    }

    /// Takes the first bytes of the next token, as the `R` of `Rd4`.
    pub fn eat_bytes(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest().split_at(length);
        self.rest = rest;
        taken
    }

    /// The text that has been taken since `start` was the [`rest`](Self::rest).
    pub fn since(&self, start: &'a str) -> &'a str {
        &start[..start.len().saturating_sub(self.rest.len())]
    }

    /// Takes tokens up to and with the next word.
    pub fn next_word(&mut self) -> Option<&'a str> {
        loop {
            let token = self.next()?;
            if token.sort == Sort::Word {
                return Some(token.text);
            }
        }
    }
}

/// The words of a text, without its punctuation.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut tokens = tokens(text);
    std::iter::from_fn(move || tokens.next_word())
}

pub(super) fn is_quote(c: char) -> bool {
    Sort::of(c) == Sort::Quote
}

pub(super) fn is_bar(c: char) -> bool {
    Sort::of(c) == Sort::Bar
}

/// Whether the text has a token of this sort.
pub(super) fn has(text: &str, sort: Sort) -> bool {
    for c in text.chars() {
        if Sort::of(c) == sort {
            return true;
        }
    }
    false
}

/// A line without its comment and its outer spaces. Nothing is left of a Markdown code fence, a `//`
/// comment, or the line that tells Excel its separator.
pub(super) fn content(line: &str) -> &str {
    let text = trim(before(line, |c| c == '#'));
    let is_wrapping = text.starts_with("```")
        || text.starts_with("~~~")
        || text.starts_with("//")
        || trim(text.trim_start_matches('"')).starts_with("sep=");
    if is_wrapping { &text[..0] } else { text }
}

/// The comment of a line, with its mark.
pub(super) fn comment(line: &str) -> Option<&str> {
    let line = trim(line);
    if line.starts_with("//") {
        return Some(line);
    }
    Some(&line[line.find('#')?..])
}

/// Spaces of any width, and the invisible marks that come along with pasted or joined text.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{180e}' | '\u{feff}' | '\u{1a}'
        )
}

/// The marks that ask for a glyph as text or as an emoji.
pub(super) fn is_glyph_variant(c: char) -> bool {
    matches!(c, '\u{fe0e}' | '\u{fe0f}')
}

/// Whether a line is only the strokes of a frame. Dashes alone may be empty squares, so they count
/// only among lines that have bars.
pub(super) fn is_border(line: &str, has_bars: bool) -> bool {
    let is_stroke = |c| matches!(c, '\u{2500}'..='\u{257f}' | '+' | '-' | '=' | '|' | ':');
    if !line.chars().all(|c| is_stroke(c) || is_space(c)) {
        return false;
    }
    let is_dashed = line.contains("---") || line.contains("--") && !has(line, Sort::Bar);
    line.contains(['+', '=', '─', '═', '━']) || has_bars && is_dashed
}

pub(super) fn trim(text: &str) -> &str {
    match text.as_bytes() {
        // Nearly every text is trimmed already, and an unoptimised build is slow to find that out.
        [b'!'..=b'~', .., b'!'..=b'~'] => text,
        _ => text.trim_matches(is_space),
    }
}

/// The text without the spaces and quotes around it.
pub(super) fn unquoted(text: &str) -> &str {
    text.trim_matches(|c| is_space(c) || is_quote(c))
}

/// The text up to the first character that ends it, or all of it.
pub(super) fn before(text: &str, is_end: impl Fn(char) -> bool) -> &str {
    // Macros run this unoptimised, where a loop over bytes is many times quicker than `find`.
    let bytes = text.as_bytes();
    let mut end = 0;
    while end < bytes.len() && bytes[end] < 0x80 {
        if is_end(bytes[end] as char) {
            return &text[..end];
        }
        end += 1;
    }
    &text[..text[end..]
        .find(is_end)
        .map_or(text.len(), |more| end + more)]
}

/// The empty place after the text, where something is missing.
pub(super) fn end_of(text: &str) -> &str {
    &text[text.len()..]
}

/// The digits that the text starts with, and the rest.
pub(super) fn leading_digits(text: &str) -> (&str, &str) {
    text.split_at(before(text, |c| !c.is_ascii_digit()).len())
}

/// The text before the digits that it ends with, and those digits.
pub(super) fn trailing_digits(text: &str) -> (&str, &str) {
    text.split_at(text.trim_end_matches(|c: char| c.is_ascii_digit()).len())
}

pub(super) fn is_number(word: &str) -> bool {
    !word.is_empty() && leading_digits(word).1.is_empty()
}

/// Whether the word, in any case, is one of the names.
pub(super) fn is_among(word: &str, names: &[&str]) -> bool {
    for name in names {
        if name.len() == word.len() && name.eq_ignore_ascii_case(word) {
            return true;
        }
    }
    false
}
