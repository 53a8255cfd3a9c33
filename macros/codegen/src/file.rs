//! Files that the `include_…!` macros read.

use crate::errors::Errors;
use crate::source::Source;
use crate::tokens;
use proc_macro2::{Span, TokenStream, TokenTree};
use quote::quote;
use std::{env, fs::File, io, io::BufReader, path::PathBuf};

pub struct Included {
    pub input: BufReader<File>,
    pub source: Source,
    /// Makes Cargo rebuild when the file changes.
    pub tracker: TokenStream,
}

pub fn open(body: &[&TokenTree], errors: &mut Errors) -> Option<Included> {
    let literal = body.first().and_then(|token| tokens::string(token));
    let (Some(literal), 1) = (&literal, body.len()) else {
        let span = body
            .get(usize::from(literal.is_some()))
            .map_or_else(Span::call_site, |token| token.span());
        errors.at(span, "expected a path in quotes, then options such as `expect: solvable`\nhelp: a path may start with `$OUT_DIR`");
        return None;
    };
    let (name, span) = (literal.value(), literal.span());
    let (variable, relative, base) = match name.strip_prefix("$OUT_DIR") {
        Some(rest) => (
            "OUT_DIR",
            rest.trim_start_matches(['/', '\\']),
            "`$OUT_DIR` is where the crate's build script writes",
        ),
        None => (
            "CARGO_MANIFEST_DIR",
            &*name,
            "the path starts from the folder of the crate's Cargo.toml",
        ),
    };
    let Some(directory) = env::var_os(variable) else {
        errors.at(span, format_args!("`{variable}` is not set\nnote: {base}"));
        return None;
    };
    let path = PathBuf::from(directory).join(relative);
    let opened = if path.is_dir() {
        Err(io::ErrorKind::IsADirectory.into())
    } else {
        File::open(&path)
    };
    let cause = |error: io::Error| {
        if error.kind() == io::ErrorKind::NotFound {
            "there is no such file".to_owned()
        } else {
            error.to_string()
        }
    };
    let file = opened
        .map_err(|error| {
            errors.at(
                span,
                format_args!("cannot read `{name}`: {}\nnote: {base}", cause(error)),
            )
        })
        .ok()?;
    let absolute = path.to_string_lossy();
    let tracker = quote!(
        const _: &[u8] = ::core::include_bytes!(#absolute);
    );
    Some(Included {
        input: BufReader::new(file),
        source: Source::file(name, span),
        tracker,
    })
}
