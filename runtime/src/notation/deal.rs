//! A numbered deal, in any notation: perhaps the game's name, and then the number.

use super::terms::{before, trim};
use crate::cards::{DealNumber, Layout, NoSuchDeal};
use crate::diagnostic::DiagnosticKind;
use crate::problem::{Code, Parsed, Problem};

/// The value of a `deal:` line. A `#` before the digits is part of the number, as in `#00024`, and
/// one after them starts a comment.
pub(super) fn header_value(line: &str) -> &str {
    let value = line.split_once(':').map_or(line, |(_, value)| value);
    let start = before(value, |c| c.is_ascii_digit()).len();
    let digits = before(&value[start..], |c| c == '#');
    trim(&value[..start + digits.len()])
}

/// The cards of `24`, `#00024`, `ms24` or `Forty Thieves #24`.
pub(super) fn layout(text: &str) -> Parsed<'_, Layout> {
    let (name, number) = split_name(text.trim_matches(['"', '\'']));
    let Ok(number) = number.parse::<DealNumber>() else {
        return Err(no_such_deal(text));
    };
    if !name.is_empty() && !name.eq_ignore_ascii_case("forty thieves") {
        let message = format!("there are no numbered deals of {}", Code(name));
        return Err(Problem::at(name, message)
            .kind(DiagnosticKind::NoSuchDeal)
            .help(format!("for Forty Thieves, write `deal: {number}`")));
    }
    Ok(Layout::numbered(number))
}

/// The words before the number, and the number with any `#` or `ms`.
fn split_name(text: &str) -> (&str, &str) {
    let is_in_name = |c: char| c.is_alphabetic() || c.is_whitespace();
    let mut name = trim(before(text, |c| !is_in_name(c)));
    let last_word = name.rsplit(char::is_whitespace).next().unwrap_or(name);
    if last_word.eq_ignore_ascii_case("ms") {
        name = &name[..name.len() - last_word.len()];
    }
    let text = trim(text);
    (trim(name), &text[name.len()..])
}

fn no_such_deal(text: &str) -> Problem<'_> {
    let problem = Problem::at(text, NoSuchDeal).kind(DiagnosticKind::NoSuchDeal);
    let groups = text.split(|c: char| !c.is_ascii_digit());
    if text.contains("..") {
        problem.help("`lonehand deal 1..200` prints a range of deals, to save or to pipe")
    } else if groups.filter(|group| !group.is_empty()).count() > 1 {
        problem.help(
            "this could be one number or several: write one with its digits together, \
             or print several with `lonehand deal 1..200`",
        )
    } else {
        problem
    }
}
