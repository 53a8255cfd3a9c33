//! JSON values as slices of the text, so that an error can point at one and a large puzzle needs
//! no tree of its own.

use super::syntax::{self, Items};
use crate::notation::diagnostic::{Code, Parsed, Problem};

/// No object of a puzzle comes near this many keys.
const MAX_KEYS: usize = 1000;

/// Checks the syntax of a whole text, and gives its one value.
pub(super) fn document(text: &str) -> Parsed<'_, &str> {
    syntax::document(text)
        .map_err(|error| Problem::at(error.place, format_args!("invalid JSON: {}", error.cause)))
}

pub(super) fn expected<'a>(what: &str, value: &'a str) -> Problem<'a> {
    Problem::at(
        value,
        format_args!("expected {what}, found {}", Code(value)),
    )
}

/// The text between a string's quotes. Words of the notations need no escapes.
pub(super) fn word<'a>(value: &'a str, what: &str) -> Parsed<'a, &'a str> {
    value
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
        .ok_or_else(|| expected(what, value))
}

pub(super) fn string<'a>(value: &'a str, what: &str) -> Parsed<'a, String> {
    match syntax::leading_string(value) {
        Some((string, _)) => Ok(string),
        None => Err(expected(what, value)),
    }
}

/// Reads a word that may be escaped, as `"\u26603"` is.
pub(super) fn unescaped<'a, T>(
    value: &'a str,
    what: &str,
    read: fn(&str) -> Parsed<'_, T>,
) -> Parsed<'a, T> {
    let word = word(value, what)?;
    let decoded = word
        .contains('\\')
        .then(|| read(&string(value, what).ok()?).ok())
        .flatten();
    decoded.map_or_else(|| read(word), Ok)
}

/// Visits an array's items, or an object's keys and values in turn, until one fails.
fn walk<'a>(
    value: &'a str,
    opening: char,
    what: &str,
    mut visit: impl FnMut(&'a str) -> Parsed<'a, ()>,
) -> Parsed<'a, ()> {
    if !value.starts_with(opening) {
        return Err(expected(what, value));
    }
    for item in Items::new(value) {
        visit(item)?;
    }
    Ok(())
}

pub(super) fn each<'a>(
    value: &'a str,
    what: &str,
    visit: impl FnMut(&'a str) -> Parsed<'a, ()>,
) -> Parsed<'a, ()> {
    walk(value, '[', what, visit)
}

/// An array of at least `least` and at most `N` items. Absent ones are empty.
pub(super) fn tuple<'a, const N: usize>(
    value: &'a str,
    least: usize,
    what: &str,
) -> Parsed<'a, [&'a str; N]> {
    let (mut items, mut count) = ([""; N], 0);
    each(value, what, |item| {
        *items.get_mut(count).ok_or_else(|| expected(what, value))? = item;
        count += 1;
        Ok(())
    })?;
    if count < least {
        Err(expected(what, value))
    } else {
        Ok(items)
    }
}

/// Keys without their quotes, and values.
pub(super) struct Object<'a>(pub Vec<(&'a str, &'a str)>);

impl<'a> Object<'a> {
    pub fn new(value: &'a str, what: &str) -> Parsed<'a, Self> {
        let (mut pairs, mut pending) = (Vec::<(&str, &str)>::new(), None);
        walk(value, '{', what, |item| {
            let Some(key) = pending.take() else {
                pending = Some(word(item, "a key")?);
                return Ok(());
            };
            if let Some((first, _)) = pairs.iter().find(|(other, _)| *other == key) {
                return Err(
                    Problem::at(key, format_args!("{} is given twice", Code(key)))
                        .also(first, "it is first given here"),
                );
            }
            pairs.push((key, item));
            if pairs.len() > MAX_KEYS {
                Err(Problem::at(key, "this object has too many keys"))
            } else {
                Ok(())
            }
        })?;
        Ok(Self(pairs))
    }

    /// A key's value, unless it is absent or null.
    pub fn get(&self, key: &str) -> Option<&'a str> {
        self.0
            .iter()
            .find(|pair| pair.0 == key)
            .map(|pair| pair.1)
            .filter(|&value| value != "null")
    }
}
