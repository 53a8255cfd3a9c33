//! `board!`, `layout!` and their `include_…!` forms.

mod declared;
mod expect;
mod proof;
mod text;
mod transcribe;

use crate::errors::Errors;
use crate::file::Named;
use crate::memory;
use crate::options::{self, Options};
use crate::source::Source;
use declared::Declared;
use expect::{CLAIMS, Expectation};
use lonehand_runtime::Printable;
use lonehand_runtime::notation::{Entry, Reader};
use proc_macro2::{TokenStream, TokenTree};
use proof::{Command, Proof};
use quote::quote;
use text::Text;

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
    if !errors.is_clean() {
        tracker.extend(options::completions(
            tokens,
            &option_names::<P>(origin),
            &CLAIMS.map(|(name, _)| name),
        ));
    }
    let reports = errors.into_items();
    if reports.is_empty() && tracker.is_empty() {
        value
    } else {
        // An editor finds a completion by its offset, which a message before it would shift.
        quote!({ #tracker #reports #value })
    }
}

fn option_names<P: Declared>(origin: Origin) -> Vec<&'static str> {
    let mut names = vec!["rules", "expect", "proof", "budget", "format"];
    if origin == Origin::Tokens {
        names.extend(P::DIALECT.headers);
    }
    names
}

/// For each puzzle, itself once it is proved, or the text of its error.
type Outcomes<P> = Vec<Result<P, String>>;

fn check<P: Declared>(
    tokens: &[TokenTree],
    origin: Origin,
    tracker: &mut TokenStream,
    errors: &mut Errors,
) -> Option<Vec<P>> {
    let mut options = Options::parse(tokens, &option_names::<P>(origin), errors);
    let expectation = Expectation::parse(&mut options, errors);
    let proof = options
        .take("proof")
        .and_then(|setting| errors.take(Named::parse(setting.value)));
    let text = Text::of::<P>(options, origin == Origin::Tokens, tracker, errors)?;
    let command = Command {
        file: text.arguments.clone(),
        out: proof
            .as_ref()
            .map_or_else(|| format!("{}.proof", text.stem), Named::for_a_command),
    };
    // A missing proof is told with each puzzle, since the command to make it depends on that.
    let proof_bytes = proof
        .as_ref()
        .map(|proof| proof.read(tracker).map_err(|error| error.to_string()));

    let mut input = vec![
        quote!(#(#tokens)*).to_string().into_bytes(),
        vec![origin as u8],
        text.bytes.clone(),
    ];
    input.extend(proof_bytes.clone().and_then(Result::ok));
    let outcomes = if let Some(outcomes) = memory::recall::<Outcomes<P>>(&input) {
        outcomes
    } else {
        let entries = read::<P>(text.reader(), &text.source, origin, errors);
        if !errors.is_clean() {
            return None;
        }
        let proof = proof_bytes.map(|bytes| Proof::read(&bytes?));
        let outcomes = prove(entries, &expectation, proof, &command, &text.source, origin);
        memory::remember(input, outcomes.clone());
        outcomes
    };
    let place = proof.map(|proof| proof.span).or(expectation.span());
    let mut puzzles = Vec::new();
    for outcome in outcomes {
        match outcome {
            Ok(puzzle) => puzzles.push(puzzle),
            Err(why) => errors.at(place.unwrap_or_else(|| text.source.span()), why),
        }
    }
    Some(puzzles)
}

fn prove<P: Declared>(
    entries: Vec<Entry<P>>,
    expectation: &Expectation,
    proof: Option<Result<Proof<P>, String>>,
    command: &Command,
    source: &Source,
    origin: Origin,
) -> Outcomes<P> {
    let proof = match (proof.transpose(), entries.first()) {
        (Ok(proof), _) => proof,
        (Err(why), first) => {
            let command = first
                .map(|first| command.for_puzzle(&first.puzzle))
                .unwrap_or_default();
            return vec![Err(format!(
                "{why}\nhelp: to make it, run this in the crate's folder:\n{command}"
            ))];
        }
    };
    let mut outcomes = Vec::new();
    let mut bad = 0;
    for (index, entry) in entries.into_iter().enumerate() {
        let location = source.location(entry.line);
        let context = context(origin, index, entry.puzzle.title(), location);
        let outcome = expectation.prove(entry, proof.as_ref().map(|proof| (proof, index)), command);
        bad += usize::from(outcome.is_err());
        outcomes.push(outcome.map_err(|why| context + &why));
        if bad == MAX_BAD_PUZZLES {
            break;
        }
    }
    outcomes
}

fn read<P: Declared>(
    reader: Reader<&[u8]>,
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
