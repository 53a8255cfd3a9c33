//! A numbered deal, in any notation: perhaps the game's name, and then the number.

use super::diagnostic::DiagnosticKind;
use super::draft::heading::Heading;
use super::lexer::{before, leading_digits, trim};
use super::problem::{Code, Parsed, Problem};
use crate::cards::{DealNumber, NoSuchDeal, Variant};

/// The value of a `deal:` line. A `#` before the digits is part of the number, as in `#00024`, and
/// one after them starts a comment.
pub(super) fn header_value(line: &str) -> &str {
    let value = line.split_once(':').map_or(line, |(_, value)| value);
    let is_comment = |&(at, _): &(usize, &str)| {
        let before = trim(&value[..at]).trim_end_matches(['"', '\'', ',', ';']);
        before.ends_with(|c: char| c.is_ascii_digit())
    };
    let comment = value.match_indices('#').find(is_comment);
    trim(&value[..comment.map_or(value.len(), |(at, _)| at)])
}

/// The game and the number of `24`, `#00024`, `ms24` or `Waning Moon #24`. The heading may name the
/// game instead.
pub(super) fn read<'a>(text: &'a str, heading: &Heading<'a>) -> Parsed<'a, (Variant, DealNumber)> {
    let (name, number) = split_name(text.trim_matches(['"', '\'']));
    let Ok(number) = number.parse::<DealNumber>() else {
        return Err(no_such_deal(text));
    };
    if name.is_empty() {
        return Ok((heading.variant_to_deal()?, number));
    }
    let named = name.parse::<Variant>().map_err(|why| {
        let message = format!("there are no numbered deals of {}", Code(name));
        Problem::at(name, message)
            .kind(DiagnosticKind::NoSuchDeal)
            .help(why.to_string())
    })?;
    if let Some(stated) = heading.stated_variant()
        && stated != named
    {
        let message = format!("this deal is of `{named}`, but the game is `{stated}`");
        return Err(Problem::at(name, message).help("name the game once"));
    }
    Ok((named, number))
}

/// The words before the number, and the number with any `#` or `ms`. One mark may join the two, as
/// in `limited-24`, which needs no quotes in a shell.
fn split_name(text: &str) -> (&str, &str) {
    let text = trim(text);
    let is_in_name = |c: char| c.is_alphabetic() || c.is_whitespace() || "-_:,'’.&".contains(c);
    let is_no_letter = |c: char| !c.is_alphabetic();
    // The number of `40 Thieves` is part of the name.
    let (digits, rest) = leading_digits(text);
    let is_named = rest.starts_with(' ') && trim(rest).starts_with(char::is_alphabetic);
    let skipped = if is_named { digits.len() } else { 0 };
    let length = skipped + before(&text[skipped..], |c| !is_in_name(c)).len();
    let mut name = text[..length].trim_end_matches(is_no_letter);
    let last_word = name.rsplit(is_no_letter).next().unwrap_or(name);
    if last_word.eq_ignore_ascii_case("ms") {
        name = name[..name.len() - last_word.len()].trim_end_matches(is_no_letter);
    }
    if name.is_empty() {
        return (name, text);
    }
    let rest = &text[name.len()..];
    (name, rest.strip_prefix(['-', ':', ',']).unwrap_or(rest))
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
