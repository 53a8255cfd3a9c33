//! Boards as a program prints them: a list of lists of cells, or a list of strings.

use super::attempt::{Attempt, Lines};
use super::cell::is_empty_mark;
use super::cutter::Cutter;
use super::rows;
use crate::notation::lexer::{self, Sort, is_space};
use crate::notation::problem::offset;

/// The rows are the innermost lists or the strings, however they are spread over lines.
pub(super) fn read<'a>(lines: Lines<'a, '_>, attempt: &mut Attempt<'a>) -> Option<()> {
    let mut cutter = Cutter::default();
    let mut cuts = Vec::new();
    for list in innermost_lists(lines)? {
        if let Ok(cut) = cutter.row(list) {
            cuts.push(cut);
        } else {
            for string in strings(list)? {
                cuts.push(attempt.take(cutter.row(string))?);
            }
        }
        if cutter.has_given_up() {
            break;
        }
    }
    let rows = rows::read(&cuts, rows::is_a_cell_to_a_word(&cuts), attempt)?;
    // `[R][ ][P]` is one row, and so is a list with no lists in it, unless it is spread over lines.
    let is_spread = lexer::tokens(lines.first()).all(|token| token.sort == Sort::Open);
    if !is_spread && (rows.len() < 2 || rows.iter().all(|row| row.width < 2)) {
        return None;
    }
    if let [row] = &rows[..]
        && rows::offer_flat(row.clone(), lines, attempt).is_some()
    {
        return Some(());
    }
    rows::offer(rows, lines, attempt)
}

/// What the innermost brackets hold, if no word stands outside them. Strings on one line need none.
fn innermost_lists<'a>(lines: Lines<'a, '_>) -> Option<Vec<&'a str>> {
    if lexer::tokens(lines.first()).eat(Sort::Quote).is_some() {
        return Some(vec![lines.only()?]);
    }
    let mut lists = Vec::new();
    let mut start = None;
    let mut has_words = false;
    for token in lines.filled().flat_map(lexer::tokens) {
        let at = offset(lines.text, token.text);
        match (token.sort, start) {
            (Sort::Word, None) => return None,
            (Sort::Open, _) if has_words => return None,
            (Sort::Word, Some(_)) => has_words = true,
            (Sort::Open, _) => start = Some(at + 1),
            (Sort::Close, Some(from)) => {
                lists.push(&lines.text[from..at]);
                start = None;
                has_words = false;
            }
            _ => {}
        }
    }
    start.is_none().then_some(lists)
}

/// The strings of a list that has no other words.
fn strings(list: &str) -> Option<Vec<&str>> {
    let mut strings = Vec::new();
    for (index, part) in list.split(lexer::is_quote).enumerate() {
        // Spaces inside the quotes may be empty squares.
        let is_spaced = part.contains(is_space) && !part.contains(is_empty_mark);
        match index % 2 {
            0 if lexer::words(part).next().is_none() => {}
            1 if !is_spaced => strings.push(part),
            _ => return None,
        }
    }
    Some(strings)
}
