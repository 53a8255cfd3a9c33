//! Lists of pieces as other programs and people write them: `a2r`, `rook a 2`, `white rook on a2`
//! and `['Ra2', 'Nb4']`. They are tried only on text that is no board in any other form.

use super::cell::{self, is_quote};
use super::{fen, list};
use crate::chess::{Kind, Piece, Square};
use crate::notation::draft::board::BoardDraft;
use crate::notation::terms::{self, before, is_glyph_variant};

/// One list keeps to one order, or else `Ra1 b2 Nc3` could lose a piece unnoticed.
#[derive(Clone, Copy)]
enum Order {
    PieceFirst,
    SquareFirst,
}

/// The pieces, if the lines hold nothing else.
pub(super) fn read<'a>(lines: &[&'a str]) -> Option<BoardDraft<'a>> {
    read_in(lines, Order::PieceFirst).or_else(|| read_in(lines, Order::SquareFirst))
}

/// Whether a line is a whole list by itself: in brackets with quotes, or run together.
pub(super) fn is_whole_board(line: &str) -> bool {
    let is_quoted = line.starts_with('[') && line.ends_with(']') && line.contains(is_quote);
    let order = if is_quoted {
        Order::PieceFirst
    } else if cell::words(line).len() == 1 {
        Order::SquareFirst
    } else {
        return false;
    };
    read_in(&[line], order).is_some_and(|draft| draft.pieces().len() > 1)
}

/// Whether a line is pieces or cells, though it has words in it that may pass for prose.
pub(super) fn is_board_line(line: &str) -> bool {
    let words = cell::words(line);
    let is_cell = |word: &&str| cell::read(word).is_some();
    let has_gap = line.contains(['[', ',', '.', '\t']);
    let is_row = words.len() > 1 && has_gap && words.iter().all(is_cell);
    // A list in another language's letters, such as `Ta1 Sb3`.
    let is_lettered = |word: &&str| word.get(1..).is_some_and(list::is_square);
    let is_list = words.len() > 1 && words.iter().all(is_lettered);
    let is_noted_fen = words.first().is_some_and(|word| fen::is_board(word));
    // A record such as `rook,a,2` with a slip in it.
    let is_file = |word: &str| matches!(word.as_bytes(), [b'a'..=b'h']);
    let is_record = match words[..] {
        [name, file, ..] if is_file(file) && terms::try_kind(name).is_some() => true,
        [.., file, rank] => is_file(file) && rank.parse::<u8>().is_ok() && line.contains(','),
        _ => false,
    };
    is_row || is_list || is_record || is_noted_fen || read(&[line]).is_some()
}

fn read_in<'a>(lines: &[&'a str], order: Order) -> Option<BoardDraft<'a>> {
    let mut draft = BoardDraft::default();
    for line in lines {
        let mut text = skip_filler(line);
        while !text.is_empty() {
            let (piece, rest) = leading_piece(text, order)?;
            draft.add(piece, &text[..text.len() - rest.len()]).ok()?;
            text = skip_filler(rest);
        }
    }
    (!draft.pieces().is_empty()).then_some(draft)
}

fn leading_piece(text: &str, order: Order) -> Option<(Piece, &str)> {
    let (kind, square, rest) = match order {
        Order::PieceFirst => {
            let (kind, rest) = leading_kind(text, order)?;
            let (square, rest) = leading_square(skip_filler(rest.trim_start_matches([' ', '-'])))?;
            (kind, square, rest)
        }
        Order::SquareFirst => {
            let (square, rest) = leading_square(text)?;
            let (kind, rest) = leading_kind(skip_filler(rest), order)?;
            (kind, square, rest)
        }
    };
    Some((Piece::new(kind, square.x, square.y), rest))
}

fn leading_letters(text: &str) -> &str {
    before(text, |c| !c.is_ascii_alphabetic())
}

/// Skips punctuation, and the small words between a piece and its square.
fn skip_filler(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c| {
            cell::is_punctuation(c) || is_glyph_variant(c) || "()=:@".contains(c)
        });
        let word = leading_letters(text);
        if !["on", "at", "and"]
            .iter()
            .any(|small| small.eq_ignore_ascii_case(word))
        {
            return text;
        }
        text = &text[word.len()..];
    }
}

fn leading_kind(mut text: &str, order: Order) -> Option<(Kind, &str)> {
    let colour = leading_letters(text);
    if colour.eq_ignore_ascii_case("white") || colour.eq_ignore_ascii_case("black") {
        text = skip_filler(&text[colour.len()..]);
    }
    let word = leading_letters(text);
    if let Some(kind) = terms::try_kind(word) {
        return Some((kind, &text[word.len()..]));
    }
    // In `a2bN3r` the letters are a bishop and the next file, so only `wRa2` has a colour.
    if matches!(order, Order::PieceFirst)
        && word.len() == 3
        && let Some(kind) = cell::coloured(&word[..2])
    {
        return Some((kind, &text[2..]));
    }
    let mut chars = text.chars();
    Some((Kind::from_char(chars.next()?)?, chars.as_str()))
}

/// `a2`, `a 2` or `a,2`.
fn leading_square(text: &str) -> Option<(Square, &str)> {
    let letter = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
    // `K1` and `R Q 2` are more likely part of a grid with a slip in it.
    if b"KQRNP".contains(&letter) {
        return None;
    }
    let (digits, rest) = terms::leading_digits(skip_filler(&text[1..]));
    let rank: i64 = digits.parse().ok().filter(|&rank| rank > 0)?;
    let file = letter.to_ascii_lowercase() - b'a';
    Some((Square::new(file.into(), rank - 1), rest))
}
