//! The text of a macro's puzzles, from its tokens or its file.

use super::declared::Declared;
use super::proof::shell_word;
use super::transcribe;
use crate::errors::Errors;
use crate::file::Named;
use crate::options::Options;
use crate::source::Source;
use lonehand_runtime::notation::{AnyRules, Format, Reader};
use proc_macro2::{TokenStream, TokenTree};
use std::path::Path;

/// What the reader is given.
pub struct Text {
    pub bytes: Vec<u8>,
    pub source: Source,
    format: Option<Format>,
    rules: Option<AnyRules>,
    /// What makes `lonehand` read an included file in the same way.
    pub arguments: Option<String>,
    /// What a proof of it might be called.
    pub stem: String,
}

impl Text {
    pub fn of<P: Declared>(
        mut options: Options,
        is_inline: bool,
        tracker: &mut TokenStream,
        errors: &mut Errors,
    ) -> Option<Self> {
        let format = options
            .take("format")
            .and_then(|setting| errors.take(setting.choice("format", Format::NAMED)));
        if is_inline {
            let (source, implied) = transcribe::source(&P::DIALECT, &options, errors)?;
            return Some(Self {
                bytes: source.text.clone().into_bytes(),
                source,
                format: format.or(implied),
                rules: None,
                arguments: None,
                stem: P::NOUN.to_owned(),
            });
        }
        let rules = options
            .take("rules")
            .and_then(|setting| errors.take(setting.rules()));
        let path: Vec<TokenTree> = options.body.iter().copied().cloned().collect();
        let file = errors.take(Named::parse(&path))?;
        let mut words = vec![shell_word(&file.for_a_command())];
        words.extend(rules.map(|rules| format!("--rules {}", shell_word(&rules.to_string()))));
        let named = Format::NAMED
            .iter()
            .find(|(_, named)| Some(*named) == format);
        words.extend(named.map(|(name, _)| format!("--format {name}")));
        Some(Self {
            bytes: errors.take(file.read(tracker))?,
            source: file.source(),
            format,
            rules,
            arguments: Some(words.join(" ")),
            stem: Path::new(&file.for_a_command())
                .with_extension("")
                .to_string_lossy()
                .into_owned(),
        })
    }

    pub fn reader(&self) -> Reader<&[u8]> {
        let mut reader = Reader::new(&self.bytes[..]).replaying();
        if let Some(format) = self.format {
            reader = reader.format(format);
        }
        if let Some(rules) = self.rules {
            reader = reader.rules(rules);
        }
        reader
    }
}
