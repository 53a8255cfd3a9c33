//! JSON values of an expected shape. Each is a slice of a text whose syntax has been checked.

use super::syntax::{self, Items};
use crate::chess::Square;
use crate::notation::diagnostic::DiagnosticKind;
use crate::notation::problem::{Parsed, Problem};
use crate::notation::terms::{self, expected};
use std::borrow::Cow;
use std::{num::ParseIntError, str::FromStr};

/// No object of a puzzle comes near this many keys.
const MAX_KEYS: usize = 1000;

pub(super) fn is_string(value: &str) -> bool {
    value.starts_with('"')
}

pub(super) fn string<'a>(value: &'a str, what: &str) -> Parsed<'a, Cow<'a, str>> {
    match syntax::leading_string(value) {
        Some((string, _)) => Ok(string),
        None => Err(expected(what, value)),
    }
}

/// Reads a string as a term of the text notation.
pub(super) fn term<'a, T>(
    value: &'a str,
    what: &str,
    read: &dyn Fn(&str) -> Parsed<'_, T>,
) -> Parsed<'a, T> {
    match string(value, what)? {
        Cow::Borrowed(text) => read(text.trim()),
        // An error must point into the text, not into a decoded copy.
        Cow::Owned(text) => read(text.trim()).map_err(|problem| problem.moved_to(value)),
    }
}

/// A whole number. Many programs write one as `2.0`.
pub(super) fn number<'a, N: FromStr<Err = ParseIntError>>(
    value: &'a str,
    what: &str,
) -> Parsed<'a, N> {
    terms::number(without_point(value), what)
}

pub(super) fn without_point(value: &str) -> &str {
    let whole = value.trim_end_matches('0').strip_suffix('.');
    whole.unwrap_or(value)
}

pub(super) fn square<'a>(x: &'a str, y: &'a str) -> Parsed<'a, Square> {
    terms::square(without_point(x), without_point(y))
}

pub(crate) fn array<'a>(value: &'a str, what: &str) -> Parsed<'a, Items<'a>> {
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

pub(crate) struct Member<'a> {
    pub key: Cow<'a, str>,
    /// The key as it is written, without its quotes.
    pub place: &'a str,
    pub value: &'a str,
}

pub(crate) struct Object<'a> {
    /// No key is there twice.
    pub members: Vec<Member<'a>>,
    /// The object as it is written.
    pub place: &'a str,
}

impl<'a> Object<'a> {
    pub fn new(object: &'a str, what: &str) -> Parsed<'a, Self> {
        if !object.starts_with('{') {
            return Err(expected(what, object));
        }
        let mut members: Vec<Member> = Vec::new();
        let mut items = Items::new(object);
        while let Some(quoted) = items.next()
            && let Some(value) = items.next()
        {
            let key = string(quoted, "a key")?;
            let place = &quoted[1..quoted.len() - 1];
            if let Some(first) = members.iter().find(|other| other.key == key) {
                return Err(Problem::given_twice(first.place, place));
            }
            if members.len() == MAX_KEYS {
                let problem = Problem::at(place, "this object has too many keys");
                return Err(problem.kind(DiagnosticKind::TooLarge));
            }
            members.push(Member { key, place, value });
        }
        Ok(Self {
            members,
            place: object,
        })
    }

    /// A key's value, unless it is absent or null.
    pub fn get(&self, key: &str) -> Option<&'a str> {
        let member = self.members.iter().find(|member| member.key == key)?;
        (member.value != "null").then_some(member.value)
    }

    /// The value of a key that this `kind` of object must have.
    pub fn require(&self, key: &str, kind: &str) -> Parsed<'a, &'a str> {
        self.get(key)
            .ok_or_else(|| Problem::at(self.place, format!("this {kind} has no `{key}` key")))
    }

    /// Refuses any key but these, since it may be a setting that would go unheeded.
    pub fn allow_only(&self, known: &[&'static str], what: &str) -> Parsed<'a, ()> {
        for member in &self.members {
            if !known.contains(&&*member.key) {
                return Err(terms::unknown(what, member.place, known));
            }
        }
        Ok(())
    }
}
