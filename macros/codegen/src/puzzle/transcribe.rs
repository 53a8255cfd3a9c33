//! Writes the tokens of `board!` and `layout!` out in the text notation.

use crate::errors::Errors;
use crate::options::{Options, Setting};
use crate::source::Source;
use crate::tokens::{self, is_row};
use lonehand_runtime::notation::Format;
use proc_macro2::{Span, TokenTree};

/// How one game's tokens become text.
pub struct Dialect {
    /// The line that names the game.
    pub game_header: &'static str,
    /// The options that become header lines.
    pub headers: &'static [&'static str],
    /// Writes out what is not an option, and tells which notation that is.
    pub body: fn(&Options, &mut Source, &mut Errors) -> Format,
}

pub const BOARD: Dialect = Dialect {
    game_header: "game: chess\n",
    headers: &[
        "title",
        "id",
        "difficulty",
        "size",
        "captures",
        "survivor",
        "moves",
    ],
    body: board_body,
};

pub const LAYOUT: Dialect = Dialect {
    game_header: "game: cards\n",
    headers: &[
        "title",
        "id",
        "difficulty",
        "build",
        "runs",
        "passes",
        "take_back",
        "ranks",
        "game",
        "deal",
        "tableau",
        "stock",
        "waste",
        "foundations",
        "moves",
    ],
    body: layout_body,
};

/// The text, and the notation that the tokens imply.
pub fn source(
    dialect: &Dialect,
    options: &Options,
    errors: &mut Errors,
) -> Option<(Source, Option<Format>)> {
    let mut source = Source::new();
    let mut own = Errors::default();
    let mut format = None;
    if let [token] = options.body[..]
        && let Some(literal) = tokens::string(token)
    {
        source.push_text(&literal);
    } else {
        // Also keeps a mistyped first row from passing for a title.
        if !options.has("game") {
            source.push_str(dialect.game_header);
        }
        format = Some((dialect.body)(options, &mut source, &mut own));
    }
    for setting in &options.settings {
        header(setting, &mut source, &mut own);
    }
    let is_clean = own.is_clean();
    errors.absorb(own);
    is_clean.then_some((source, format))
}

fn board_body(options: &Options, source: &mut Source, errors: &mut Errors) -> Format {
    let Some(first) = options.body.first() else {
        errors.at(
            Span::call_site(),
            "the board has no pieces\n\
             help: write rows such as `[R . P]`, pieces such as `R(0, 0)`, or a string",
        );
        return Format::List;
    };
    if let Some(odd) = options
        .body
        .iter()
        .find(|token| is_row(token) != is_row(first))
    {
        let message = "a board is either rows in brackets or a list of pieces, not both\n\
                       help: an option is written `name: value;`";
        errors.at(odd.span(), message);
    }
    for token in &options.body {
        source.push_token(token, errors);
        if is_row(token) {
            source.push_str("\n");
        }
    }
    source.push_str("\n");
    if is_row(first) {
        Format::Grid
    } else {
        Format::List
    }
}

fn layout_body(options: &Options, _: &mut Source, errors: &mut Errors) -> Format {
    if let Some(stray) = options.body.first() {
        let message = "expected an option\nhelp: piles are written `tableau: [2S AS] [AH];`";
        errors.at(stray.span(), message);
    } else if !options.has("tableau") && !options.has("deal") {
        let message = "the layout has no piles\n\
                       help: write `tableau: [2S AS] [AH];`, `deal: 24;` or a string";
        errors.at(Span::call_site(), message);
    }
    Format::Piles
}

fn header(setting: &Setting, source: &mut Source, errors: &mut Errors) {
    let name = setting.name.to_string();
    source.push_word(&name, setting.name.span());
    source.push_str(": ");
    let string = match setting.value {
        [token] => tokens::string(token),
        _ => None,
    };
    match (name.as_str(), string) {
        ("title" | "id", Some(title)) => {
            let quoted = lonehand_runtime::Quoted(&title.value()).to_string();
            source.push_word(&quoted, title.span());
        }
        ("title", None) => errors.at(setting.span(), "expected a title in quotes"),
        ("difficulty", _) if !matches!(setting.value, [number] if number.to_string().parse::<f64>().is_ok_and(f64::is_finite)) =>
        {
            errors.at(setting.span(), "expected a number");
        }
        ("moves", Some(moves)) => {
            source.push_str("\n");
            source.push_text(&moves);
        }
        ("game", None) if matches!(setting.value, [word] if word.to_string() == "chess") => {
            errors.at(
                setting.span(),
                "a layout is a game of cards\nhelp: for chess, use `board!`",
            );
        }
        ("deal" | "game" | "rules" | "build" | "runs", Some(text)) => {
            source.push_word(&text.value().replace(['\n', '\r'], " "), text.span());
        }
        ("deal" | "game" | "rules" | "build" | "runs", None) => {
            joined(setting.value, source, errors);
        }
        ("tableau", _) => piles(setting.value, source, errors),
        _ => {
            for token in setting.value {
                source.push_token(token, errors);
            }
        }
    }
    source.push_str("\n");
}

/// Keeps the marks of `#00024`, `1,000,000` or `waning-moon` next to their words.
fn joined(tokens: &[TokenTree], source: &mut Source, errors: &mut Errors) {
    let mut after_word = false;
    for token in tokens {
        let is_word = !matches!(token, TokenTree::Punct(_));
        if is_word && after_word {
            source.push_str(" ");
        }
        match token {
            TokenTree::Group(_) => source.push_token(token, errors),
            _ => source.push_word(&token.to_string().replace('_', ""), token.span()),
        }
        after_word = is_word;
    }
}

fn piles(tokens: &[TokenTree], source: &mut Source, errors: &mut Errors) {
    for token in tokens {
        if is_row(token) {
            source.push_str("\n");
            source.push_token(token, errors);
        } else if !tokens::is_punct(token, ',') {
            errors.at(
                token.span(),
                "expected a pile in brackets, such as `[2S AS]`",
            );
            return;
        }
    }
}
