//! Files that the `include_…!` macros read.

use crate::source::Source;
use crate::tokens;
use proc_macro2::{Span, TokenStream, TokenTree};
use quote::quote;
use std::fs::File;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use syn::{Error, LitStr, Result};

pub struct Included {
    pub input: BufReader<File>,
    pub source: Source,
    /// Makes Cargo rebuild when the file changes.
    pub tracker: TokenStream,
}

/// The folder that a path starts from.
struct Base {
    variable: &'static str,
    note: &'static str,
}

const OUT_DIR: Base = Base {
    variable: "OUT_DIR",
    note: "`$OUT_DIR` is where the crate's build script writes",
};
const CRATE_DIR: Base = Base {
    variable: "CARGO_MANIFEST_DIR",
    note: "the path starts from the folder of the crate's Cargo.toml",
};

pub fn open(body: &[&TokenTree]) -> Result<Included> {
    let literal = path_literal(body)?;
    let name = literal.value();
    let (base, relative) = match name.strip_prefix("$OUT_DIR") {
        Some(rest) => (OUT_DIR, rest.trim_start_matches(['/', '\\'])),
        None => (CRATE_DIR, name.as_str()),
    };
    let fail = |cause: String| Error::new(literal.span(), format!("{cause}\nnote: {}", base.note));

    let Some(directory) = std::env::var_os(base.variable) else {
        return Err(fail(format!("`{}` is not set", base.variable)));
    };
    let path = PathBuf::from(directory).join(relative);
    let file = open_file(&path).map_err(|cause| fail(format!("cannot read `{name}`: {cause}")))?;
    let absolute = path.to_string_lossy();
    Ok(Included {
        input: BufReader::new(file),
        source: Source::file(name, literal.span()),
        tracker: quote!(
            const _: &[u8] = ::core::include_bytes!(#absolute);
        ),
    })
}

fn path_literal(body: &[&TokenTree]) -> Result<LitStr> {
    let span = match body {
        [] => Span::call_site(),
        [first, rest @ ..] => match (tokens::string(first), rest) {
            (Some(literal), []) => return Ok(literal),
            (Some(_), [extra, ..]) => extra.span(),
            (None, _) => first.span(),
        },
    };
    let message = "expected a path in quotes, then options such as `expect: solvable`\n\
                   help: a path may start with `$OUT_DIR`";
    Err(Error::new(span, message))
}

fn open_file(path: &Path) -> std::result::Result<File, String> {
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.to_string());
    }
    File::open(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => "there is no such file".to_owned(),
        _ => error.to_string(),
    })
}
