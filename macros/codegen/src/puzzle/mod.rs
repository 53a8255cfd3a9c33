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
    let mut errors = Errors::default();
    let mut tracker = TokenStream::new();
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
    let mut known = vec!["rules", "expect", "budget", "format"];
    if origin == Origin::Tokens {
        known.extend(P::DIALECT.headers);
    }
    let mut options = Options::parse(tokens, &known, errors);
    let expectation = Expectation::parse(&mut options, errors);
    let mut format = None;
    if let Some(setting) = options.take("format") {
        format = errors.take(setting.choice("format", Format::NAMED));
    }

    let mut rules = None;
    let source;
    let input: Box<dyn BufRead> = if origin == Origin::Tokens {
        let (written, implied) = transcribe::source(&P::DIALECT, &options, errors)?;
        source = written;
        format = format.or(implied);
        Box::new(source.text.as_bytes())
    } else {
        if let Some(setting) = options.take("rules") {
            rules = errors.take(setting.rules());
        }
        let included = errors.take(file::open(&options.body))?;
        source = included.source;
        *tracker = included.tracker;
        Box::new(included.input)
    };

    let mut reader = Reader::new(input);
    if let Some(format) = format {
        reader = reader.format(format);
    }
    if let Some(rules) = rules {
        reader = reader.rules(rules);
    }
    let entries = read::<P>(reader, &source, origin, errors);
    if !errors.is_clean() {
        return None;
    }
    Some(prove(entries, &expectation, &source, origin, errors))
}

fn prove<P: Declared>(
    entries: Vec<Entry<P>>,
    expectation: &Expectation,
    source: &Source,
    origin: Origin,
    errors: &mut Errors,
) -> Vec<P> {
    let mut puzzles = Vec::new();
    let mut bad = 0;
    for (index, entry) in entries.into_iter().enumerate() {
        let location = source.location(entry.line);
        let context = context(origin, index, entry.puzzle.title(), location);
        match expectation.prove(entry) {
            Ok(puzzle) => puzzles.push(puzzle),
            Err(why) => {
                errors.at(expectation.span(source), context + &why);
                bad += 1;
            }
        }
        if bad == MAX_BAD_PUZZLES {
            break;
        }
    }
    puzzles
}

fn read<P: Declared>(
    reader: Reader<Box<dyn BufRead + '_>>,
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
            Ok(Ok(entry)) => entries.push(entry),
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
                for diagnostic in &error.diagnostics {
                    source.report(diagnostic, &context, errors);
                }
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
    let mut words = vec![format!("level {}", index + 1)];
    if let Some(title) = title {
        words.push(format!("\"{}\"", Printable(title)));
    }
    if let Some(location) = location {
        words.push(format!("({location})"));
    }
    words.join(" ") + ": "
}
