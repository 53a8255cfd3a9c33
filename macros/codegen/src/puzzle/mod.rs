//! `board!`, `layout!` and their `include_…!` forms.

mod declared;
mod expect;
mod transcribe;

use crate::errors::Errors;
use crate::file;
use crate::options::Options;
use crate::source::Source;
use declared::Declared;
use expect::Expectation;
use lonehand_runtime::Printable;
use lonehand_runtime::notation::{Entry, Format, Reader};
use proc_macro2::{TokenStream, TokenTree};
use quote::quote;
use std::io::BufRead;
pub use transcribe::rules;

/// Errors stop after this many bad puzzles of a pack.
const MAX_BAD_PUZZLES: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Tokens,
    File,
    /// A file of any number of puzzles.
    Pack,
}

pub fn expand<P: Declared>(
    root: &TokenStream,
    tokens: &[TokenTree],
    origin: Origin,
) -> TokenStream {
    let (mut errors, mut tracker) = (Errors::default(), TokenStream::new());
    let puzzles = check::<P>(tokens, origin, &mut tracker, &mut errors).unwrap_or_default();
    let mut literals = puzzles.iter().map(|puzzle| puzzle.literal(root));
    let value = if origin == Origin::Pack {
        let name = P::type_path(root);
        quote!({ const PACK: &[#name] = &[#(#literals),*]; PACK })
    } else {
        literals
            .next()
            .unwrap_or_else(|| P::placeholder().literal(root))
    };
    let reports = errors.into_items();
    if reports.is_empty() && tracker.is_empty() {
        value
    } else {
        quote!({ #reports #tracker #value })
    }
}

fn check<P: Declared>(
    tokens: &[TokenTree],
    origin: Origin,
    tracker: &mut TokenStream,
    errors: &mut Errors,
) -> Option<Vec<P>> {
    let headers = if origin == Origin::Tokens {
        P::HEADERS
    } else {
        &[]
    };
    let mut options = Options::parse(
        tokens,
        &[&["rules", "expect", "budget", "format"], headers].concat(),
        errors,
    );
    let expectation = Expectation::parse(&mut options, errors);
    let format = options
        .take("format")
        .and_then(|setting| errors.take(setting.choice("format", Format::NAMED)));

    let (entries, source) = if origin == Origin::Tokens {
        let (source, implied) = transcribe::source::<P>(&options, errors)?;
        let reader = format
            .or(implied)
            .into_iter()
            .fold(Reader::new(source.text.as_bytes()), Reader::format);
        (read::<P>(reader, &source, origin, errors), source)
    } else {
        let rules = options
            .take("rules")
            .and_then(|setting| errors.take(transcribe::rules(&setting)));
        let included = file::open(&options.body, errors)?;
        *tracker = included.tracker;
        let reader = format
            .into_iter()
            .fold(Reader::new(included.input), Reader::format);
        (
            read::<P>(
                rules.into_iter().fold(reader, Reader::rules),
                &included.source,
                origin,
                errors,
            ),
            included.source,
        )
    };
    errors.clean()?;

    let mut bad = 0;
    let proved = entries.into_iter().enumerate().map_while(|(index, entry)| {
        let context = context(
            origin,
            index,
            entry.puzzle.title(),
            source.location(entry.line),
        );
        let proved = expectation
            .prove(entry)
            .map_err(|why| errors.at(expectation.span(&source), context + &why));
        bad += usize::from(proved.is_err());
        (bad < MAX_BAD_PUZZLES).then_some(proved.ok())
    });
    Some(proved.flatten().collect())
}

fn read<P: Declared>(
    reader: Reader<impl BufRead>,
    source: &Source,
    origin: Origin,
    errors: &mut Errors,
) -> Vec<Entry<P>> {
    let mut entries = Vec::new();
    for (index, entry) in reader.enumerate() {
        if index > 0 && origin != Origin::Pack {
            errors.at(
                source.span(),
                format_args!(
                    "expected one {0}, found several\nhelp: `include_{0}s!` reads a pack",
                    P::NOUN
                ),
            );
            break;
        }
        match entry.map(P::from_entry) {
            Ok(Ok(entry)) => {
                entry
                    .warnings
                    .iter()
                    .for_each(|warning| source.warn(warning, errors));
                entries.push(entry);
            }
            Ok(Err(other)) => errors.at(
                source.span(),
                format_args!(
                    "{}expected a {}, found a {other}",
                    context(origin, index, None, None),
                    P::NOUN
                ),
            ),
            Err(error) => {
                let context = context(origin, index, error.title.as_deref(), None);
                error
                    .diagnostics
                    .iter()
                    .for_each(|diagnostic| source.report(diagnostic, &context, errors));
            }
        }
        if index >= entries.len() + MAX_BAD_PUZZLES {
            break;
        }
    }
    entries
}

/// Names a level of a pack at the start of its errors.
fn context(origin: Origin, index: usize, title: Option<&str>, location: Option<String>) -> String {
    if origin != Origin::Pack {
        return String::new();
    }
    let title = title
        .map(|title| format!(" \"{}\"", Printable(title)))
        .unwrap_or_default();
    format!(
        "level {}{title}{}: ",
        index + 1,
        location
            .map(|location| format!(" ({location})"))
            .unwrap_or_default()
    )
}
