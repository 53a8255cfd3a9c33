//! A numbered deal, in any notation: perhaps the game's name, and then the number.

use super::terms::{self, before, trim};
use crate::cards::{DealNumber, Layout, NoSuchDeal, NoSuchVariant, Variant};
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

/// The value of `game`, where it is neither `chess` nor `cards`.
pub(super) fn variant(name: &str) -> Parsed<'_, Variant> {
    match name.parse() {
        Ok(variant) => Ok(variant),
        Err(NoSuchVariant::Unknown) => {
            let mut names = terms::GAMES.to_vec();
            for variant in Variant::ALL {
                names.push(variant.name());
            }
            Err(terms::unknown("game", name, &names))
        }
        Err(why) => {
            let problem = Problem::at(name, format!("the game {} is refused", Code(name)));
            Err(problem
                .kind(terms::unknown_kind(name, None))
                .help(why.to_string()))
        }
    }
}

/// The cards of `24`, `#00024`, `ms24` or `Waning Moon #24`. `game` is the puzzle's own, which may
/// name the variant instead.
pub(super) fn layout<'a>(text: &'a str, game: Option<&'a str>) -> Parsed<'a, Layout> {
    let (name, number) = split_name(text.trim_matches(['"', '\'']));
    let Ok(number) = number.parse::<DealNumber>() else {
        return Err(no_such_deal(text));
    };
    let stated = game.and_then(|game| game.parse::<Variant>().ok());
    if name.is_empty() {
        return Ok(Layout::deal_of(stated.unwrap_or_default(), number));
    }
    let named = name.parse::<Variant>().map_err(|why| {
        let message = format!("there are no numbered deals of {}", Code(name));
        Problem::at(name, message)
            .kind(DiagnosticKind::NoSuchDeal)
            .help(why.to_string())
    })?;
    if let Some(stated) = stated
        && stated != named
    {
        let message = format!("this deal is of `{named}`, but the game is `{stated}`");
        return Err(Problem::at(name, message).help("name the game once"));
    }
    Ok(Layout::deal_of(named, number))
}

/// The words before the number, and the number with any `#` or `ms`. One mark may join the two, as
/// in `limited-24`, which needs no quotes in a shell.
fn split_name(text: &str) -> (&str, &str) {
    let text = trim(text);
    let is_in_name = |c: char| c.is_alphabetic() || c.is_whitespace() || "-_:,'’".contains(c);
    let is_no_letter = |c: char| !c.is_alphabetic();
    let mut name = before(text, |c| !is_in_name(c)).trim_end_matches(is_no_letter);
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
