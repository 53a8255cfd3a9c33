//! Lines of moves as `lonehand solve` prints them, and chess moves such as `1. Rd4xd1`.

use super::{card_phrase, short_move};
use crate::cards::Numbering;
use crate::chess::{self, Square};
use crate::notation::lexer::{self, before, is_space};
use crate::notation::listing::{Mover, Written};
use crate::notation::problem::{Code, Parsed, Problem, Report};
use crate::notation::terms;
use crate::play::game::Game;

const CAPTURE_SIGNS: [&str; 5] = ["->", "x", "X", "×", "-"];

fn read<'a>(
    lines: &[&'a str],
    read_move: &mut dyn FnMut(&'a str) -> Parsed<'a, Written<chess::Move>>,
    report: &mut Report<'a>,
) -> Vec<Written<chess::Move>> {
    let mut moves = Vec::new();
    for &line in lines {
        if is_verdict(line, report) {
            continue;
        }
        for text in texts_of_line(line) {
            if let Some(written) = report.take(read_move(text)) {
                moves.push(written);
            }
            if report.is_full() {
                return moves;
            }
        }
    }
    moves
}

fn texts_of_line(line: &str) -> impl Iterator<Item = &str> {
    // `hint` puts this word before its move.
    split(line.strip_prefix("play ").unwrap_or(line)).flat_map(unspaced_moves)
}

/// The text of each chess move.
pub(in crate::notation) fn texts<'a>(lines: &[&'a str]) -> impl Iterator<Item = &'a str> {
    let lines = lines
        .iter()
        .filter(|line| !is_verdict(line, &mut Report::default()));
    lines.flat_map(|line| texts_of_line(line))
}

/// One capture that is legal in the position.
pub(in crate::notation) fn legal<'a>(
    text: &'a str,
    position: &chess::Position,
) -> Parsed<'a, chess::Move> {
    let mut report = Report::default();
    let written = captures(&[text], Some(&position.to_board()), &mut report);
    if let Some(problem) = report.first_error() {
        return Err(problem.clone());
    }
    let [Written { step, mover }] = written[..] else {
        return Err(terms::expected("one move", text));
    };
    let found = position
        .piece_at(step.from)
        .map(|piece| Mover::Piece(piece.kind));
    let reason = match (mover, found, position.clone().play(step)) {
        (Some(named), Some(found), _) if named != found => {
            format!("it is written for {named}, but {found} is there")
        }
        (_, _, Err(illegal)) => position.explain(&illegal),
        _ => return Ok(step),
    };
    Err(Problem::at(
        text,
        format!("{} is illegal: {reason}", Code(text)),
    ))
}

/// Reads chess moves. The short ones, such as `Rxa3`, need the board that they are played on.
pub(crate) fn captures<'a>(
    lines: &[&'a str],
    board: Option<&chess::Board>,
    report: &mut Report<'a>,
) -> Vec<Written<chess::Move>> {
    // The position is set up only for a short move, and catches up with the moves before it.
    let mut position = None;
    let mut unplayed = Vec::new();
    let mut is_lost = false;
    let has_capitals = lines
        .iter()
        .any(|line| line.contains(['K', 'Q', 'R', 'B', 'N']));
    let mut read_move = |text| {
        let mut written = capture(text);
        let is_short = match (&written, board) {
            // `R1xa3` starts from the square r1 only on a board that has a piece there.
            (Ok(full), Some(board)) if full.mover.is_none() => {
                text.starts_with(['K', 'Q', 'R', 'N']) && board.piece_at(full.step.from).is_none()
            }
            (Ok(_), _) => false,
            (Err(_), _) => true,
        };
        if is_short && short_move::is_short(text) {
            written = match board {
                Some(board) if !is_lost => {
                    let position = position.get_or_insert_with(|| board.position());
                    let played = position.play_all(&unplayed);
                    unplayed.clear();
                    match played {
                        Ok(()) => short_move::complete(text, position, has_capitals),
                        Err(error) => Err(incomplete(text, &error.to_string())),
                    }
                }
                Some(_) => Err(incomplete(text, "a move before it is wrong")),
                None => Err(incomplete(text, "there is no board to play it on")),
            };
        }
        match &written {
            Ok(written) => unplayed.push(written.step),
            Err(_) => is_lost = true,
        }
        written
    };
    read(lines, &mut read_move, report)
}

fn incomplete<'a>(text: &'a str, cause: &str) -> Problem<'a> {
    Problem::at(
        text,
        format!("cannot tell which piece plays {}: {cause}", Code(text)),
    )
}

/// The moves of `Rxa3 Rxc3`, or else the text as one move.
fn unspaced_moves(text: &str) -> Vec<&str> {
    let words: Vec<&str> = text
        .split(is_space)
        .map(lexer::unquoted)
        .filter(|word| !word.is_empty())
        .collect();
    let is_move = |word: &&str| short_move::is_short(word) && word.len() > 2;
    if words.len() > 1 && words.iter().all(is_move) && capture(text).is_err() {
        return words;
    }
    vec![text]
}

/// Whether a line is moves of either game, and could be no pieces or cards.
pub(super) fn is_line(line: &str) -> bool {
    let is_move = |text: &str| {
        let is_capture =
            (text.contains(['x', '×']) || text.contains(" takes ")) && short_move::is_short(text);
        let is_pile = lexer::words(text).all(|word| terms::try_card(word).is_some());
        is_capture
            || capture(text).is_ok()
            || !is_pile && card_phrase::read(text, Numbering::FromZero, None).is_ok()
    };
    let mut moves = split(line).flat_map(unspaced_moves).peekable();
    moves.peek().is_some() && moves.all(is_move)
}

/// `solve` prints its verdict above the moves. Any but a win is an error.
pub(super) fn is_verdict<'a>(line: &'a str, report: &mut Report<'a>) -> bool {
    let first_word = before(line, |c| is_space(c) || c == ':');
    match first_word.to_ascii_lowercase().as_str() {
        "solvable" => true,
        "unsolvable" | "unknown" => {
            report.error(Problem::at(line, "this result has no moves"));
            true
        }
        _ => false,
    }
}

/// Cuts a line at commas outside brackets and at move numbers, which it drops.
pub(super) fn split(line: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0_i64;
    let ends_move = move |c| {
        match c {
            '(' => depth += 1,
            ')' => depth -= 1,
            _ => {}
        }
        depth <= 0 && matches!(c, ',' | ';' | '.')
    };
    line.split_inclusive(ends_move)
        .map(bare_move)
        .filter(|text| !text.is_empty())
}

/// Drops the punctuation around a move, and the number of the next one, as in `Ra1xa3 2.`.
fn bare_move(mut part: &str) -> &str {
    if let Some(before_dot) = part.strip_suffix('.') {
        let (rest, number) = lexer::trailing_digits(before_dot);
        if !number.is_empty() && (rest.is_empty() || rest.ends_with(is_space)) {
            part = rest;
        }
    }
    // A list may be printed as in a program: `['Rxa3', 'Rxc3']`.
    part.trim_matches(|c| is_space(c) || lexer::is_quote(c) || matches!(c, ',' | ';' | '[' | ']'))
}

pub(in crate::notation) fn capture(text: &str) -> Parsed<'_, Written<chess::Move>> {
    let mut mover = None;
    let mut squares = text;
    // The `b` of `b1xc2` is a file, so a letter is a piece only if a square follows it.
    if let Some((kind, rest)) = terms::leading_kind(text)
        && rest.starts_with(|c: char| c == '(' || c.is_ascii_alphabetic())
    {
        mover = Some(Mover::Piece(kind));
        squares = rest;
    }
    match two_squares(squares) {
        Some(step) => Ok(Written { step, mover }),
        None => Err(not_a_move(text, "`Rd4xd1` or `R(4000, -70)x(4000, 2)`")),
    }
}

fn two_squares(text: &str) -> Option<chess::Move> {
    let (from, rest) = plain_square(text)?;
    let rest = lexer::trim(rest);
    let rest = CAPTURE_SIGNS
        .iter()
        .find_map(|sign| rest.strip_prefix(sign))?;
    let (to, rest) = plain_square(lexer::trim(rest))?;
    rest.is_empty().then(|| chess::Move::new(from, to))
}

/// The square that the text starts with, if it has no setting, and the rest.
fn plain_square(text: &str) -> Option<(Square, &str)> {
    let found = terms::leading_square(text).ok()?;
    match found.setting {
        None => Some((found.square, found.rest)),
        Some(_) => None,
    }
}

fn not_a_move<'a>(text: &'a str, examples: &str) -> Problem<'a> {
    Problem::at(text, format!("{} is not a move of this game", Code(text)))
        .help(format!("write one move to a line, as in {examples}"))
}
