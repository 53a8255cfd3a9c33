//! Titles and captions that have no `title:` before them. Such a line is dropped, so it must not be
//! a line of a puzzle, even one with a slip in it.

use super::attempt::Found;
use super::cell::{self, Cell};
use super::header::{self, Key};
use super::list::{self, Order};
use super::{columns, one_line, piles};
use crate::chess::{Kind, Size, Square};
use crate::notation::draft::board::BoardDraft;
use crate::notation::lexer::{self, Sort, is_number};
use crate::notation::problem::{Parsed, Problem};
use crate::notation::remark::Suggestion;
use crate::notation::settings;
use crate::notation::terms;

/// How many words are enough to tell what a line is.
const SAMPLE: usize = 100;

fn first_words(line: &str) -> Vec<&str> {
    lexer::words(line).take(SAMPLE).collect()
}

/// Whether a line is prose, taken alone. [`check`] then holds it against the puzzle beside it.
pub(super) fn is_prose(line: &str) -> bool {
    if !lexer::words(line).take(SAMPLE).any(is_spoken) {
        return false;
    }
    let words = first_words(line);
    let is_part = |word: &&&str| {
        terms::try_card(word).is_some()
            || terms::try_piece(word).is_some()
            || matches!(**word, "." | "_")
    };
    2 * words.iter().filter(is_part).count() < words.len()
        && !is_line_of_a_puzzle(line, &words)
        && !may_be_header(line, words[0])
}

/// Whether a word can be spoken, and has letters that are not pieces.
pub(super) fn is_spoken(word: &str) -> bool {
    let letters = || word.chars().filter(|c| c.is_alphabetic());
    // Any letter of another alphabet may be a vowel.
    let is_vowel = |c: char| !c.is_ascii() || "aeiouy".contains(c.to_ascii_lowercase());
    // As `Da4` is, in another language.
    let is_piece = matches!(word.as_bytes(), [_, b'a'..=b'h', b'1'..=b'9']);
    letters()
        .filter(|&c| Kind::from_char(c).is_none())
        .nth(1)
        .is_some()
        && letters().any(is_vowel)
        && !word.trim_end_matches('.').contains(['.', '/'])
        && !is_piece
}

fn is_line_of_a_puzzle(line: &str, words: &[&str]) -> bool {
    let is_row = (line.starts_with('[') || words.len() > 1 && line.contains([',', '.', '\t', '|']))
        && words.iter().all(|word| cell::is_one(word));
    let has_square =
        |word: &&str| terms::try_square(word).is_some() || word.len() == 1 && !is_number(word);
    let starts_as_a_piece = terms::try_kind(words[0]).is_some()
        && (words[1..]
            .iter()
            .any(|word| terms::try_square(word).is_some())
            || words.get(1).is_some_and(has_square) && lexer::has(line, Sort::Comma)
            || line.contains('(') && words.contains(&"captures"));
    is_row
        || starts_as_a_piece
        || one_line::is_fen(words[0])
        || list::count_pieces(
            list::without_bullet(line, Order::PieceFirst),
            Order::PieceFirst,
        )
        .is_some()
        || list::count_pieces(line, Order::SquareFirst).is_some()
        || list::coordinate_columns(line).is_some()
        || piles::is_line(line)
        || piles::is_none(line) && lexer::has(line, Sort::Open)
        || columns::names_piles(line)
}

/// Whether it is a header with a slip in it, or gives a setting under another name.
fn may_be_header(line: &str, first_word: &str) -> bool {
    if Suggestion::assigned(line).is_some() {
        return true;
    }
    let Some((name, value)) = header::split(line) else {
        // A title may well start with one of these, as in `Game of the week` and `Build a bridge`.
        return match Key::named(first_word) {
            None | Some(Key::Deal | Key::Game | Key::Title) => false,
            Some(Key::Setting(_)) => lexer::words(line)
                .nth(1)
                .is_some_and(|value| settings::CardSetting::read(first_word, value).is_ok()),
            Some(_) => true,
        };
    };
    piles::split_label(line).1.len() < line.len() && !name.starts_with(char::is_numeric)
        || terms::nearest(name, &Key::names()).is_some()
        || settings::rules_for(value, None).is_ok() && settings::game(value).is_err()
        || name.eq_ignore_ascii_case("fen")
}

/// Whether it numbers its puzzle, as `Level 2` and `2. Tricky` do.
pub(super) fn is_numbered(line: &str) -> bool {
    let is_numeral = |word: &str| is_number(word.trim_start_matches('#').trim_end_matches('.'));
    lexer::words(line).take(2).any(is_numeral)
}

/// Refuses prose that could be a part of the puzzle. `role` is what else it could be.
pub(super) fn check<'a>(line: &'a str, role: &str, found: &Found) -> Parsed<'a, ()> {
    let words = first_words(line);
    let lost = match found {
        Found::Table(_) => piles::is_none(line).then_some((line, "an empty pile")),
        Found::Board(board) if board.is_fen => {
            let board = words.iter().find(|word| one_line::is_fen(word));
            board.map(|&word| (word, "a board"))
        }
        Found::Board(board) if board.is_listed => {
            lost_piece(line, &words, board)?.map(|place| (place, "a piece of the list"))
        }
        Found::Board(board) => is_row(&words, board.size.unwrap_or(Size::new(0, 0)))
            .then_some((line, "a row of the board")),
    };
    let Some((place, part)) = lost else {
        return Ok(());
    };
    let message = format!("this line could be {role} or {part}");
    Err(Problem::ambiguous(place, &message)
        .help("write it with no other words on its line, or put `title:` before it"))
}

/// Whether the words end in a whole row, or are a row with one word in it. `Plan B` is neither beside
/// a square board, which lacks no row.
fn is_row(words: &[&str], size: Size) -> bool {
    let width = size.width as usize;
    let mut cells = 0;
    let mut last_cells = 0;
    let mut others = 0;
    for &word in words {
        // `RNB` and `r..n` are cells, but `brr` is a word, and dashes and `...` are punctuation.
        let length = cell::characters(word).count();
        let is_word = length > 1 && word.bytes().all(|byte| byte.is_ascii_lowercase());
        let is_punctuation =
            word == "..." && others > 0 || word.chars().all(|c| "-*–•·".contains(c));
        if cell::is_run(word) && !is_word && (!is_punctuation || cells > 0) {
            cells += length;
            last_cells += length;
        } else if cell::coloured(word).is_some() {
            cells += 1;
            last_cells += 1;
        } else if !is_number(word) {
            others += 1;
            last_cells = 0;
        }
    }
    let may_lack_a_row = cells > 1 || cells == 1 && size.width != size.height;
    width > 1 && last_cells == width || others == 1 && cells + 1 >= width && may_lack_a_row
}

/// A piece, its plural, or its name with a slip.
pub(super) fn may_be_kind(word: &str) -> bool {
    matches!(Cell::of_word(word), Some(Cell::Piece(..)))
        || word.len() > 4 && terms::nearest(word, &Kind::ALL.map(Kind::name)).is_some()
}

/// The words that put a piece where the list has none.
fn lost_piece<'a>(
    line: &'a str,
    words: &[&'a str],
    board: &BoardDraft,
) -> Parsed<'a, Option<&'a str>> {
    let is_free = |square: Square| {
        board
            .pieces()
            .iter()
            .all(|piece| piece.value.square != square)
    };
    // It starts as an item does, and has a number.
    let is_letter = |word: &str| word.len() == 1 && !is_number(word);
    let is_item = terms::try_square(words[0])
        .is_some_and(|_| words[0].starts_with(char::is_lowercase))
        || terms::try_kind(words[0]).is_some()
            && words
                .iter()
                .take(2)
                .any(|word| is_letter(word.trim_end_matches('.')));
    if is_item && line.contains(|c: char| c.is_ascii_digit()) {
        return Ok(Some(line));
    }
    // In another language or alphabet, as `Kta4` and `Фa4` are.
    if let [word] = words[..] {
        for (at, _) in word.char_indices().skip(1).take(2) {
            let square = terms::try_square(&word[at..])
                .filter(|_| matches!(word.as_bytes()[at..], [b'a'..=b'h', _]));
            if square.is_some_and(is_free) {
                return Err(unknown_piece(&word[..at]));
            }
        }
    }
    for (index, &word) in words.iter().enumerate() {
        if terms::try_piece(word).is_some_and(is_free) {
            return Ok(Some(word));
        }
        // A square may be in two words, as in `rok a 2`. A capital may number a puzzle: `Level B2`.
        let next = words.get(index + 1).copied().unwrap_or_default();
        let split = terms::try_square(&format!("{word}{next}")).filter(|_| word.len() == 1);
        if let Some(square) = terms::try_square(word).or(split)
            && is_free(square)
        {
            let is_last = index + 1 + usize::from(split.is_some()) == words.len();
            let follows_name = index == 1 || index == 2 && words[1].len() <= "auf".len();
            let is_small = word.starts_with(char::is_lowercase);
            let is_value = header::split(line).is_some_and(|(_, value)| value.starts_with(word));
            let names_kind = words[..index].iter().any(|word| may_be_kind(word));
            if follows_name && is_last && !is_value && (is_small || names_kind) {
                return Err(unknown_piece(words[0]));
            }
            if names_kind || is_value && is_small {
                return Ok(Some(word));
            }
        }
        // Coordinates, as in `white: R(3, 1)` or `Knigth(3, 1)`.
        let is_pair = terms::square(word, next).is_ok() && index > 0;
        if is_pair && (may_be_kind(words[index - 1]) || index == 1 && line.ends_with(')')) {
            return Ok(Some(line));
        }
    }
    Ok(None)
}

fn unknown_piece(name: &str) -> Problem<'_> {
    terms::unknown_piece(name).help("correct it, or put `title:` before this line if it is a title")
}
