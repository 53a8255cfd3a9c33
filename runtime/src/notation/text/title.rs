//! Titles and ids, which may hold any text.

use super::header::{self, Key};
use super::list;
use super::looks::is_prose;
use super::loose;
use crate::notation::json::syntax::leading_string;
use crate::notation::terms::{self, SAMPLE, before, content, is_space, trim};

/// In a title a `#` is text, as in `Level #3`, unless spaces set it apart.
pub(super) fn without_comment(text: &str) -> &str {
    for (at, _) in text.match_indices('#') {
        let after = &text[at + 1..];
        if text[..at].ends_with(is_space) && (after.is_empty() || after.starts_with(is_space)) {
            return trim(&text[..at]);
        }
    }
    trim(text)
}

/// The value of a header line that holds text, with its quotes if it has them.
pub(super) fn header_value(line: &str) -> &str {
    let value = line.split_once(':').map_or(line, |(_, value)| value);
    let quoted = value.trim_start_matches(is_space);
    match leading_string(quoted) {
        Some((_, rest)) if content(rest).is_empty() => &quoted[..quoted.len() - rest.len()],
        _ => without_comment(value),
    }
}

/// A value that is one JSON string is decoded, and any other stands for itself.
pub(super) fn unquoted(value: &str) -> String {
    match leading_string(value) {
        Some((string, "")) => string,
        _ => value.to_owned(),
    }
}

/// Whether a line is prose, taken alone. `dropped` then holds it against the puzzle around it.
pub(super) fn is_bare_title(line: &str) -> bool {
    let words: Vec<&str> = terms::words(line).take(SAMPLE).collect();
    let Some(first_word) = words.first() else {
        return false;
    };
    let first_name = before(first_word, |c| matches!(c, '=' | ':'));
    let puzzle_parts = words.iter().filter(|word| is_puzzle_part(word)).count();

    words.iter().any(|word| is_prose(word))
        && 2 * puzzle_parts < words.len()
        && !may_be_piece(line, first_name, &words)
        && !loose::is_board_line(line)
        && !may_be_header(line, first_name)
        && terms::spelled_rules(line, None).is_err()
}

fn is_puzzle_part(word: &str) -> bool {
    terms::try_card(word).is_some() || list::is_piece(word) || matches!(word, "." | "_")
}

/// As in `Rook on d4` or `P(0, 0, captures: 1)`.
fn may_be_piece(line: &str, first_name: &str, words: &[&str]) -> bool {
    let is_setting = |word: &&str| word.to_ascii_lowercase().starts_with("captures");
    let has_setting = line.contains('(') && words.iter().any(is_setting);
    let has_square = words.iter().any(|word| list::is_square(word));
    has_setting || has_square && terms::try_kind(first_name).is_some()
}

/// Whether it is a header with a slip in it, or has a value that belongs to a puzzle.
fn may_be_header(line: &str, first_name: &str) -> bool {
    let Some((name, value)) = header::split(line) else {
        // A title may well start with one of these three, as in `Game of the week`.
        return !matches!(
            Key::named(first_name),
            None | Some(Key::Deal | Key::Game | Key::Title)
        );
    };
    header::is_pile_label(name)
        || terms::nearest(name, &Key::names()).is_some()
        || terms::spelled_rules(value, None).is_ok()
        || value.contains('/')
}
