//! Writes the tokens of `board!` and `layout!` out in the text notation.

use super::declared::Declared;
use crate::errors::Errors;
use crate::options::{Options, Setting};
use crate::source::Source;
use crate::tokens;
use lonehand_runtime::notation::{AnyRules, Format, ReadError};
use proc_macro2::{Delimiter, Span, TokenTree};

/// The text, and the notation that the tokens imply.
pub fn source<P: Declared>(
    options: &Options,
    errors: &mut Errors,
) -> Option<(Source, Option<Format>)> {
    let mut source = Source::new();
    let mut own = Errors::default();
    let format = match options.body[..] {
        [token] if let Some(literal) = tokens::string(token) => {
            source.push_text(&literal);
            None
        }
        _ => {
            // Also keeps a mistyped first row from passing for a title.
            source.push_str(P::GAME_HEADER);
            Some(P::transcribe_body(options, &mut source, &mut own))
        }
    };
    options
        .settings
        .iter()
        .for_each(|setting| header(setting, &mut source, &mut own));
    let clean = own.clean();
    errors.absorb(own);
    clean.map(|()| (source, format))
}

fn is_row(token: &TokenTree) -> bool {
    tokens::group(token, Delimiter::Bracket).is_some()
}

pub fn board_body(options: &Options, source: &mut Source, errors: &mut Errors) -> Format {
    let Some(first) = options.body.first() else {
        errors.at(
            Span::call_site(),
            "the board has no pieces\nhelp: write rows such as `[R . P]`, pieces such as `R(0, 0)`, or a string",
        );
        return Format::List;
    };
    if let Some(odd) = options
        .body
        .iter()
        .find(|token| is_row(token) != is_row(first))
    {
        errors.at(odd.span(), "a board is either rows in brackets or a list of pieces, not both\nhelp: an option is written `name: value;`");
    }
    for token in &options.body {
        source.push_token(token, errors);
        source.push_str(if is_row(token) { "\n" } else { "" });
    }
    source.push_str("\n");
    if is_row(first) {
        Format::Grid
    } else {
        Format::List
    }
}

pub fn layout_body(options: &Options, errors: &mut Errors) -> Format {
    if let Some(stray) = options.body.first() {
        errors.at(
            stray.span(),
            "expected an option\nhelp: piles are written `tableau: [2S AS] [AH];`",
        );
    } else if !options
        .settings
        .iter()
        .any(|setting| setting.name == "tableau" || setting.name == "deal")
        && errors.clean().is_some()
    {
        errors.at(
            Span::call_site(),
            "the layout has no piles\nhelp: write `tableau: [2S AS] [AH];`, `deal: 24;` or a string",
        );
    }
    Format::Piles
}

fn header(setting: &Setting, source: &mut Source, errors: &mut Errors) {
    let name = setting.name.to_string();
    source.push_word(&name, setting.name.span());
    source.push_str(": ");
    match (&*name, setting.value) {
        ("title", [token]) if let Some(title) = tokens::string(token) => {
            source.push_word(
                &lonehand_runtime::Quoted(&title.value()).to_string(),
                token.span(),
            );
        }
        ("title", _) => errors.at(setting.span(), "expected a title in quotes"),
        ("moves", [token]) if let Some(moves) = tokens::string(token) => {
            source.push_str("\n");
            source.push_text(&moves);
        }
        ("tableau", piles) => {
            for pile in piles.iter().filter(|token| !tokens::is_punct(token, ',')) {
                if !is_row(pile) {
                    return errors.at(
                        pile.span(),
                        "expected a pile in brackets, such as `[2S AS]`",
                    );
                }
                source.push_str("\n");
                source.push_token(pile, errors);
            }
        }
        (_, value) => value
            .iter()
            .for_each(|token| source.push_token(token, errors)),
    }
    source.push_str("\n");
}

pub fn rules(setting: &Setting) -> syn::Result<AnyRules> {
    let text: Vec<String> = setting.value.iter().map(ToString::to_string).collect();
    text.join(" ").parse().map_err(|error: ReadError| {
        let diagnostic = &error.diagnostics[0];
        let help = diagnostic
            .help
            .as_ref()
            .map(|help| format!("\nhelp: {help}"))
            .unwrap_or_default();
        syn::Error::new(setting.span(), format!("{}{help}", diagnostic.message))
    })
}
