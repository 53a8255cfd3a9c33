//! What a board's text may mean that its reading does not: `#` as a square, the piece letters of
//! another language, and pawns that would capture downward.

use super::row::is_cell;
use super::table::whole_line;
use super::{cell, grid, list};
use crate::chess::{Kind, Piece};
use crate::notation::draft::placed::Placed;
use crate::notation::terms::{self, SAMPLE};
use crate::problem::{Parsed, Problem, line_start, offset};
use std::fmt::Write;

/// Each language's letters for the pieces, in the order of [`Kind::ALL`].
const LANGUAGES: [(&str, &str); 6] = [
    ("French", "RDTFCP"),
    ("German", "KDTLSB"),
    ("Spanish or Italian", "RDTACP"),
    ("Portuguese", "RDTBCP"),
    ("Dutch", "KDTLPO"),
    ("Polish", "KHWGSP"),
];

/// Refuses a grid that is also a rectangle when each `#` is taken for a square.
pub(super) fn check_hashes<'a>(body: &[&'a str], text: &'a str) -> Parsed<'a, ()> {
    let mut width = None;
    let mut has_empty_cell = false;
    for line in body {
        let Some(cells) = width_with_hashes(whole_line(text, line)).or(width_with_hashes(line))
        else {
            continue;
        };
        if *width.get_or_insert(cells) != cells {
            return Ok(());
        }
        has_empty_cell |= line.contains('.');
    }
    // Only the comments beside this body count, since the text may hold many boards.
    let (Some(first), Some(last), Some(_)) = (body.first(), body.last(), width) else {
        return Ok(());
    };
    let mut start = line_start(text, offset(text, first));
    while start > 0 && text[line_start(text, start - 1)..].starts_with('#') {
        start = line_start(text, start - 1);
    }
    for line in text[start..].lines() {
        if offset(text, line) > offset(text, last) && !terms::content(line).is_empty() {
            break;
        }
        let Some(at) = line.find('#') else {
            continue;
        };
        // A line of nothing but `#` beside rows with dots is a ruler.
        let is_ruler = has_empty_cell && !line.contains(is_cell);
        if width_with_hashes(line) == width && !is_ruler {
            let message = "`#` here could be an empty square or a comment";
            let problem = Problem::ambiguous(&line[at..=at], message);
            return Err(problem.help("write `.` for an empty square"));
        }
    }
    Ok(())
}

fn width_with_hashes(line: &str) -> Option<usize> {
    let mut width = 0;
    for c in line.chars() {
        if c == '#' || is_cell(c) {
            width += 1;
        } else if !cell::is_punctuation(c) && !c.is_ascii_digit() && !matches!(c, '/' | '│') {
            return None;
        }
    }
    let is_list = terms::words(line).any(list::is_piece);
    (width > 1 && !is_list).then_some(width)
}

/// One problem for a board whose unknown letters are all pieces in one other language.
pub(super) fn foreign_letters<'a>(body: &[&'a str]) -> Option<Problem<'a>> {
    let letters = piece_letters(body);
    let mut foreign = String::new();
    let mut place = None;
    for letter in &letters {
        if Kind::from_char(letter.value).is_none() && !foreign.contains(letter.value) {
            foreign.push(letter.value);
            place.get_or_insert(letter.place);
        }
    }
    let place = place?;
    let mut names = Vec::new();
    let mut help = String::new();
    for (name, alphabet) in LANGUAGES {
        if !letters.iter().all(|letter| alphabet.contains(letter.value)) {
            continue;
        }
        names.push(name);
        if !help.is_empty() {
            continue;
        }
        for (theirs, kind) in alphabet.chars().zip(Kind::ALL) {
            if theirs != kind.letter() {
                let lead = if help.is_empty() { "write" } else { "," };
                let _ = write!(help, "{lead} {} for {theirs}", kind.letter());
            }
        }
    }
    let language = names.first()?;
    let message = if foreign.len() == 1 {
        format!("unknown piece `{place}`, which may be a {language} piece letter")
    } else {
        let listed: Vec<String> = foreign.chars().map(String::from).collect();
        format!("{} look like {language} piece letters", listed.join(", "))
    };
    let problem = Problem::at(place, message).kind(terms::unknown_kind(place, None));
    Some(problem.help(help))
}

/// The letters that stand where pieces do, as capitals.
fn piece_letters<'a>(body: &[&'a str]) -> Vec<Placed<'a, char>> {
    let mut letters = Vec::new();
    for line in body.iter().take(SAMPLE) {
        if grid::file_letters(line).is_some_and(|count| count > 1) {
            continue;
        }
        for mut word in cell::words(line).into_iter().take(SAMPLE) {
            if list::is_square(word) {
                continue;
            }
            if word.get(1..).is_some_and(list::is_square) {
                word = &word[..1];
            }
            for (at, c) in word.char_indices().take(SAMPLE) {
                if c.is_ascii_alphabetic() {
                    letters.push(Placed::new(c.to_ascii_uppercase(), &word[at..=at]));
                }
            }
            // The fields after a FEN board are not pieces.
            if word.contains('/') {
                break;
            }
        }
    }
    letters
}

/// A warning for the first pawn that is written as black. Lower case or a filled glyph alone is
/// only a style, so it counts in FEN, or beside pieces of the other colour.
pub(super) fn black_pawn<'a>(pieces: &[Placed<'a, Piece>], is_fen: bool) -> Option<Problem<'a>> {
    let is_white = |c| matches!(c, '♔'..='♙' | 'K' | 'Q' | 'R' | 'B' | 'N' | 'P');
    let has_colours = is_fen || pieces.iter().any(|piece| piece.place.starts_with(is_white));
    for piece in pieces {
        let place = piece.place;
        let is_named = place.starts_with(['b', 'B']) && !place.contains(|c: char| c.is_numeric());
        let is_black = is_named
            || place.starts_with("bP")
            || place.to_ascii_lowercase().contains("black")
            || has_colours && (place == "p" || place.starts_with('♟'));
        if piece.value.kind == Kind::Pawn && is_black {
            let message =
                "this pawn is black, but pawns capture upward here, whatever their colour";
            let help = "if it should capture downward, turn the board round; \
                        otherwise write the pieces as K, Q, R, B, N and P";
            return Some(Problem::at(place, message).help(help));
        }
    }
    None
}
