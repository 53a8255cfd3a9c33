//! Boards that take one line: FEN, all the cells in a row, or rows with gaps between them.

use super::attempt::{Attempt, Found, Lines};
use super::cell::{self, Cell};
use super::cutter::Cutter;
use super::rows::{self, Cut, Row};
use crate::chess::Kind;
use crate::notation::draft::board::Colour;
use crate::notation::lexer::{self, Sort, Tokens, is_among};
use crate::notation::problem::{Code, Parsed, Problem, check_room};
use crate::notation::terms;

/// `3R/N1P1/4/N2P`, perhaps with a number before it, and the fields of a game or a note after it.
pub(super) fn fen<'a>(lines: Lines<'a, '_>, attempt: &mut Attempt<'a>) -> Option<()> {
    let line = lines.first();
    if lines.format.is_none() && !line.contains('/') {
        return None;
    }
    let (board, mut note) = split_fen(line);
    let is_black_to_move = matches!(note.clone().eat(Sort::Word), Some("b" | "B"));
    let mut rows = Vec::new();
    for text in board.split('/') {
        attempt.take(check_room(rows.len(), text, "rows"))?;
        if let Some(mut row) = attempt.take(fen_row(text)) {
            attempt.understood += text.len() + 1;
            for (_, colour, _) in &mut row.pieces {
                if is_black_to_move && *colour == Colour::Black {
                    *colour = Colour::CalledBlack;
                }
            }
            rows.push(row);
        } else if attempt.report.is_full() {
            return None;
        }
    }
    if let Some(second) = lines.filled().nth(1) {
        let problem = Problem::at(second, "the board was complete on the line before");
        attempt.fail(problem.help("a line of `---` separates two puzzles"));
    }
    attempt.take(check_note(&mut note, &rows));
    if attempt.report.has_errors() {
        return None;
    }
    rows::offer(rows, lines, attempt)?;
    if let Some(Found::Board(draft)) = &mut attempt.readings[0].found {
        draft.is_fen = true;
    }
    Some(())
}

/// The board is the words up to the last that carries on its rows.
fn split_fen(line: &str) -> (&str, Tokens<'_>) {
    let (number, rest) = lexer::leading_digits(line);
    let unnumbered = rest
        .strip_prefix(['.', ')', ':'])
        .filter(|rest| rest.starts_with(' '));
    let mut tokens = lexer::tokens(unnumbered.filter(|_| !number.is_empty()).unwrap_or(line));
    tokens.eat(Sort::Quote);
    let start = tokens.rest();
    let mut ahead = tokens.clone();
    while let Some(word) = ahead.eat(Sort::Word) {
        let board = tokens.since(start);
        if board.is_empty() || board.ends_with('/') || word.contains('/') {
            tokens = ahead.clone();
        } else if fen_row(word).is_err() {
            break;
        }
    }
    (tokens.since(start), tokens)
}

fn fen_row(text: &str) -> Parsed<'_, Row<'_>> {
    let mut row = Row::new(text);
    for mut word in lexer::words(text) {
        while !word.is_empty() {
            let (digits, rest) = lexer::leading_digits(word);
            if digits.starts_with('0') {
                return Err(Problem::at(digits, "a run of empty squares is at least 1"));
            }
            if !digits.is_empty() {
                row.width += u64::from(terms::number::<u32>(digits, "a run of empty squares")?);
            }
            let run = lexer::before(rest, |c| c.is_ascii_digit());
            row.add_run(run)?;
            word = &rest[run.len()..];
        }
    }
    Ok(row)
}

/// Whether a word is rows of pieces and runs between slashes. A date has no piece.
pub(super) fn is_fen(word: &str) -> bool {
    word.contains('/')
        && word.contains(|c| Kind::from_char(c).is_some())
        && word.split('/').all(|row| fen_row(row).is_ok())
}

/// The fields of a game of chess mean nothing here, and nor does a note. But a note must be set
/// apart or start with a word, and must not hold a setting, another board or one more row.
fn check_note<'a>(note: &mut Tokens<'a>, rows: &[Row]) -> Parsed<'a, ()> {
    let is_set_apart =
        note.is_after_tab() || note.clone().eat(Sort::Word).is_none_or(|word| word == "-");
    let mut is_first = true;
    while let Some(word) = note.next_word() {
        let unexpected = |help| {
            Problem::at(
                word,
                format!("unexpected {} after the FEN board", Code(word)),
            )
            .help(help)
        };
        if is_among(word, &["captures", "survivor", "rules", "solo"]) {
            return Err(unexpected(
                "a setting goes on a line of its own, as in `rules: solo`; a note goes after `#`",
            ));
        }
        let is_row = fen_row(word).is_ok_and(|row| {
            let fits = rows.first().is_some_and(|first| first.width == row.width);
            fits && (!row.pieces.is_empty() || row.width == rows.len() as u64 + 1)
        });
        let is_side = is_among(word, &["w", "b"]);
        let is_spoken = word.len() > 2
            && word.trim_end_matches('.').chars().all(char::is_alphabetic)
            && !cell::is_run(word)
            && Cell::of_word(word).is_none();
        let may_start = is_side || !is_row && (is_spoken || is_set_apart);
        if is_fen(word) || is_first && (!may_start || word.starts_with('/')) {
            return Err(unexpected(
                "write one board to a line, with `/` between its rows, and `#` before a note",
            ));
        }
        is_first = false;
    }
    Ok(())
}

/// A square board, or one of the stated size, as all its cells in order.
pub(super) fn flat<'a>(lines: Lines<'a, '_>, attempt: &mut Attempt<'a>) -> Option<()> {
    let Some(line) = lines.only() else {
        return offer_flat_lines(lines, attempt);
    };
    let cuts = [attempt.take(Cutter::default().row(line))?];
    let row = rows::read(&cuts, rows::is_a_cell_to_a_word(&cuts), attempt)?.pop()?;
    // Rows of one line have gaps of their own.
    let is_flat = cuts[0].words.len() == 1 || cuts[0].words.len() as u64 == row.width;
    if lines.format.is_none() && (!is_flat || cuts[0].label.is_some()) {
        return None;
    }
    let is_listed = lexer::has(line, Sort::Comma);
    let is_decisive = is_listed || row.width == 16 && cuts[0].words.len() == 1;
    rows::offer_flat(row, lines, attempt)?;
    attempt.is_decisive = is_decisive;
    Some(())
}

fn offer_flat_lines<'a>(lines: Lines<'a, '_>, attempt: &mut Attempt<'a>) -> Option<()> {
    let is_board = |line| cell::characters(line).take(17).count() == 16 && cell::is_run(line);
    let count = lines
        .filled()
        .all(is_board)
        .then(|| lines.filled().count())?;
    if count != 16 {
        attempt.may_also_be(
            lines.first(),
            format!("{count} boards of 4x4"),
            "add `format: flat`",
        );
    }
    Some(())
}

/// `.... .P.. P..P N...`, or `R . ; . P` with a semicolon, a bar or a comma after each row.
pub(super) fn spaced_rows<'a>(lines: Lines<'a, '_>, attempt: &mut Attempt<'a>) -> Option<()> {
    let line = lines.only().filter(|line| !lexer::has(line, Sort::Quote))?;
    if !lexer::words(line).all(cell::is_run) || line.matches('[').count() > 1 {
        return None;
    }
    let mut cuts = Vec::new();
    if lexer::words(line).all(|word| Cell::of_word(word).is_some()) {
        let separator = [';', '|', ','].into_iter().find(|&c| line.contains(c))?;
        for text in line.split(separator) {
            cuts.push(Cut::new(text, lexer::words(text).collect()));
        }
        cuts.retain(|cut| !cut.words.is_empty());
    } else {
        cuts.extend(lexer::words(line).map(|word| Cut::new(word, vec![word])));
    }
    let rows = rows::read(&cuts, false, attempt)?;
    if rows.len() < 2 || rows.iter().any(|row| row.width < 2) {
        return None;
    }
    let is_square = rows.len() > 2 && rows[0].width == rows.len() as u64;
    if rows.iter().any(|row| row.width != rows[0].width) {
        attempt.may_also_be(
            line,
            format!("{} rows", rows.len()),
            "write each on its own line",
        );
        return Some(());
    }
    attempt.is_decisive = is_square;
    rows::offer(rows, lines, attempt)
}
