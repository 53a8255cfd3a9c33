//! JSON values of an expected shape. Each is a slice of a text whose syntax has been checked.

use super::syntax::{self, Items};
use crate::diagnostic::DiagnosticKind;
use crate::notation::terms::expected;
use crate::problem::{Parsed, Problem};

/// No object of a puzzle comes near this many keys.
const MAX_KEYS: usize = 1000;

/// Checks the syntax of a whole text, and gives its one value.
pub(super) fn document(text: &str) -> Parsed<'_, &str> {
    syntax::document(text)
        .map_err(|error| Problem::at(error.place, format!("invalid JSON: {}", error.cause)))
}

/// The text between a string's quotes, with any escapes left in.
pub(super) fn try_word(value: &str) -> Option<&str> {
    value.strip_prefix('"')?.strip_suffix('"')
}

/// The same, for words of the notations, which need no escapes.
pub(super) fn word<'a>(value: &'a str, what: &str) -> Parsed<'a, &'a str> {
    try_word(value).ok_or_else(|| expected(what, value))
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
    if word.contains('\\')
        && let Ok(decoded) = string(value, what)
        && let Ok(term) = read(&decoded)
    {
        return Ok(term);
    }
    // An error must point into the text, not into a decoded copy.
    read(word)
}

pub(super) fn array<'a>(value: &'a str, what: &str) -> Parsed<'a, Items<'a>> {
    if !value.starts_with('[') {
        return Err(expected(what, value));
    }
    Ok(Items::new(value))
}

/// An array of at least `least` and at most `N` items. Absent ones are empty.
pub(super) fn tuple<'a, const N: usize>(
    value: &'a str,
    least: usize,
    what: &str,
) -> Parsed<'a, [&'a str; N]> {
    let mut items = array(value, what)?;
    let mut tuple = [""; N];
    for slot in &mut tuple {
        *slot = items.next().unwrap_or("");
    }
    if tuple[..least].contains(&"") || items.next().is_some() {
        return Err(expected(what, value));
    }
    Ok(tuple)
}

pub(super) struct Object<'a> {
    /// Keys without their quotes, and values. No key is there twice.
    pub pairs: Vec<(&'a str, &'a str)>,
    /// The object as it is written.
    pub place: &'a str,
}

impl<'a> Object<'a> {
    pub fn new(place: &'a str, what: &str) -> Parsed<'a, Self> {
        if !place.starts_with('{') {
            return Err(expected(what, place));
        }
        let mut pairs: Vec<(&str, &str)> = Vec::new();
        let mut items = Items::new(place);
        while let Some(key) = items.next()
            && let Some(value) = items.next()
        {
            let key = word(key, "a key")?;
            if let Some((first, _)) = pairs.iter().find(|(other, _)| *other == key) {
                return Err(Problem::given_twice(first, key));
            }
            if pairs.len() == MAX_KEYS {
                let problem = Problem::at(key, "this object has too many keys");
                return Err(problem.kind(DiagnosticKind::TooLarge));
            }
            pairs.push((key, value));
        }
        Ok(Self { pairs, place })
    }

    /// A key's value, unless it is absent or null.
    pub fn get(&self, key: &str) -> Option<&'a str> {
        let &(_, value) = self.pairs.iter().find(|(other, _)| *other == key)?;
        (value != "null").then_some(value)
    }

    /// The value of a key that this `kind` of object must have.
    pub fn require(&self, key: &str, kind: &str) -> Parsed<'a, &'a str> {
        self.get(key)
            .ok_or_else(|| Problem::at(self.place, format!("this {kind} has no `{key}` key")))
    }
}
