//! Files that the macros read.

use crate::source::Source;
use crate::tokens::{self, is_punct};
use proc_macro2::{Span, TokenStream, TokenTree};
use quote::quote;
use std::path::{Path, PathBuf};
use std::{env, fs, io};
use syn::{Error, Result};

const CRATE_DIR: &str = "CARGO_MANIFEST_DIR";
/// The folders that a path may start from, after a `$`, each with what it is.
const BASES: [(&str, &str); 2] = [
    (
        "OUT_DIR",
        "`$OUT_DIR` is where the crate's build script writes",
    ),
    (
        CRATE_DIR,
        "the path starts from the folder of the crate's Cargo.toml",
    ),
];

/// A path as a macro gives it.
pub struct Named {
    /// With `concat!` and `env!` worked out.
    pub name: String,
    pub span: Span,
    path: PathBuf,
    note: &'static str,
    /// Makes Cargo rebuild when a variable changes.
    variables: Vec<String>,
}

impl Named {
    pub fn parse(tokens: &[TokenTree]) -> Result<Self> {
        let span = tokens.first().map_or_else(Span::call_site, TokenTree::span);
        let mut variables = Vec::new();
        let name = text_of(tokens, span, &mut variables)?;
        let based = |base: &(&'static str, &'static str)| {
            let rest = name.strip_prefix('$')?.strip_prefix(base.0)?;
            Some((*base, rest.trim_start_matches(['/', '\\'])))
        };
        let ((variable, note), relative) =
            BASES.iter().find_map(based).unwrap_or((BASES[1], &name));
        let Some(folder) = env::var_os(variable) else {
            return Err(Error::new(
                span,
                format!("`{variable}` is not set\nnote: {note}"),
            ));
        };
        let path = PathBuf::from(folder).join(relative);
        Ok(Self {
            name,
            span,
            path,
            note,
            variables,
        })
    }

    /// The path for a command that is run in the crate's folder.
    pub fn for_a_command(&self) -> String {
        let within = env::var_os(CRATE_DIR).and_then(|folder| self.path.strip_prefix(folder).ok());
        within.unwrap_or(&self.path).to_string_lossy().into_owned()
    }

    pub fn source(&self) -> Source {
        Source::file(self.name.clone(), self.span)
    }

    /// The file's bytes. The items that it adds make Cargo rebuild when they change.
    pub fn read(&self, tracker: &mut TokenStream) -> Result<Vec<u8>> {
        let bytes = read(&self.path).map_err(|cause| {
            Error::new(
                self.span,
                format!("cannot read `{}`: {cause}\nnote: {}", self.name, self.note),
            )
        })?;
        let (absolute, variables) = (self.path.to_string_lossy(), &self.variables);
        tracker.extend(quote! {
            const _: &[u8] = ::core::include_bytes!(#absolute);
            #(const _: &str = ::core::env!(#variables);)*
        });
        Ok(bytes)
    }
}

/// A macro is handed its arguments unexpanded, so it works these two out itself.
fn text_of(tokens: &[TokenTree], place: Span, variables: &mut Vec<String>) -> Result<String> {
    if let [token] = tokens
        && let Some(literal) = tokens::string(token)
    {
        return Ok(literal.value());
    }
    if let [path @ .., name, bang, TokenTree::Group(group)] = tokens
        && is_punct(bang, '!')
        && path
            .iter()
            .all(|token| matches!(token.to_string().as_str(), ":" | "std" | "core"))
    {
        let inside = tokens::flatten(group.stream());
        let mut arguments = inside
            .split(|token| is_punct(token, ','))
            .filter(|part| !part.is_empty());
        if name.to_string() == "concat" {
            return arguments
                .map(|part| text_of(part, place, variables))
                .collect();
        }
        if name.to_string() == "env" {
            let variable = text_of(arguments.next().unwrap_or_default(), place, variables)?;
            let value = env::var(&variable)
                .map_err(|_| Error::new(name.span(), format!("`{variable}` is not set")));
            variables.push(variable);
            return value;
        }
    }
    let odd = tokens
        .iter()
        .enumerate()
        .find(|(index, token)| *index > 0 || tokens::string(token).is_none());
    let message = "expected a path in quotes, then options such as `expect: solvable`\n\
                   help: a path may start with `$OUT_DIR` or `$CARGO_MANIFEST_DIR`, or be made by `concat!` and `env!`";
    Err(Error::new(
        odd.map_or(place, |(_, token)| token.span()),
        message,
    ))
}

fn read(path: &Path) -> std::result::Result<Vec<u8>, String> {
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.to_string());
    }
    fs::read(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => "there is no such file".to_owned(),
        _ => error.to_string(),
    })
}
