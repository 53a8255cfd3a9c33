//! The rule for text that the reader drops: it must not look like part of a puzzle or a setting.
//!
//! Whoever drops text describes it as a [`Dropped`] and hands it to [`check`]. If it has a second
//! reading, under which the puzzle would be another, a message names both readings and the way to
//! settle it. That is an error if the second reading is the likelier one, and else a warning.
//!
//! What counts as a second reading depends on the puzzle around it. `Start with Rb1` is a plain
//! title over a grid, but over a piece list that lacks `Rb1` it may be one more piece.

use super::header;
use super::hint::Hint;
use super::looks::{self, Form, count, is_cells, is_kind, is_label, is_number, plain_words};
use super::{list, row};
use crate::chess::{Kind, Size};
use crate::notation::terms::{self, SAMPLE};
use crate::problem::{Code, Problem, Report};

#[derive(Clone, Copy)]
pub(super) enum Dropped<'a, 'b> {
    /// A line of prose before the puzzle.
    Title(&'a str),
    /// A line of prose after it.
    Caption(&'a str),
    /// The text from a `#` on, and what comes before it on its line.
    Comment { text: &'a str, after: &'a str },
    /// The wider gaps between the rows of a grid, which cut it into blocks of these heights.
    RowGaps {
        /// The row after the first gap.
        row: &'a str,
        heights: &'b [u32],
        size: Size,
        /// Whether a gap has a blank line, rather than just comments or borders.
        is_blank: bool,
    },
    /// A blank line in a piece list, before this line, with several pieces on each side.
    ListGap(&'a str),
    /// The gaps in a line that was read as one row of `width` cells.
    CellGaps { line: &'a str, width: u32 },
    /// The only line with dashes, in the middle of a grid.
    Dashes(&'a str),
    /// What follows a board on its line.
    Note { text: &'a str, board: &'a str },
    /// The brackets on a line, in a body where they do not pair up.
    Brackets(&'a str),
}

/// The puzzle that text is dropped from.
pub(super) struct Around<'a, 'b> {
    pub body: &'b [&'a str],
    pub form: Form,
}

/// A second reading.
enum Doubt<'a> {
    Likely(Problem<'a>),
    Possible(Problem<'a>),
}

/// Reports the second reading of dropped text, if it has one.
pub(super) fn check<'a>(dropped: Dropped<'a, '_>, around: &Around, report: &mut Report<'a>) {
    let doubt = match dropped {
        Dropped::Title(line) => prose(line, "a title", around),
        Dropped::Caption(line) => prose(line, "a caption", around),
        Dropped::Comment { text, after } => comment(text, after, around.form),
        Dropped::RowGaps {
            row,
            heights,
            size,
            is_blank,
        } => row_gaps(row, heights, size, is_blank),
        Dropped::ListGap(line) => Some(list_gap(line)),
        Dropped::CellGaps { line, width } => cell_gaps(line, width),
        Dropped::Dashes(line) => dashes(line),
        Dropped::Note { text, board } => note(text, board),
        Dropped::Brackets(line) => brackets(line),
    };
    match doubt {
        Some(Doubt::Likely(problem)) => report.error(problem),
        Some(Doubt::Possible(problem)) => report.warn(problem),
        None => {}
    }
}

/// The warning for a title or a comment that speaks of rules, in a puzzle that states none. It
/// waits until the rules are known, since the caller may give them too.
pub(super) fn unheeded<'a>(place: &'a str, hint: Hint, played: &str) -> Problem<'a> {
    let message = format!(
        "this could be a remark or {}; the verdict is for the rules `{played}`",
        hint.reading()
    );
    let keep = format!("`rules: {played}` to confirm these rules");
    let help = match hint.header() {
        Some(header) => format!("add a `{header}` header to play by it, or {keep}"),
        None => format!("add {keep}"),
    };
    Problem::ambiguous(place, &message).help(help)
}

fn prose<'a>(line: &'a str, role: &str, around: &Around) -> Option<Doubt<'a>> {
    let either = |place: &'a str, reading: &str, fix: &str| {
        let message = format!("this line could be {role} or {reading}");
        Problem::ambiguous(place, &message).help(format!("{fix}, or put `title:` before it"))
    };
    if let Some(hint) = Hint::of_setting(line) {
        return Some(Doubt::Likely(unknown_setting(line, hint)));
    }
    let words = plain_words(line);
    for &word in &words {
        if looks::is_board(word) {
            let problem = either(word, "a board", "write the board on a line of its own");
            return Some(match around.form {
                Form::BoardToALine => Doubt::Likely(problem),
                _ => Doubt::Possible(problem),
            });
        }
    }
    match around.form {
        Form::Grid(width) if is_row(&words, width) => {
            let fix = "write only cells in a row";
            Some(Doubt::Likely(either(line, "a row of the board", fix)))
        }
        Form::Piles if is_empty_pile(&words) => {
            let fix = "write `-` for an empty pile";
            Some(Doubt::Likely(either(line, "an empty pile", fix)))
        }
        Form::List => {
            let mention = lost_piece(line, &words, around.body)?;
            let fix = "write a piece as in `Nb4`, with no other words on its line";
            let problem = match mention.unknown {
                Some(name) => terms::unknown_piece(name).help(format!(
                    "this line could be {role} or a piece: {fix}, or put `title:` before it"
                )),
                None => either(mention.place, "a piece of the list", fix),
            };
            Some(if mention.is_terse {
                Doubt::Likely(problem)
            } else {
                Doubt::Possible(problem)
            })
        }
        _ => None,
    }
}

pub(super) fn unknown_setting(line: &str, hint: Hint) -> Problem<'_> {
    let name = terms::trim(terms::before(line, |c| matches!(c, ':' | '=')));
    let nearest = hint.header();
    let keep = "if this line is a title, put `title:` before it";
    let help = match nearest {
        Some(header) => format!("did you mean `{header}`? Or {keep}"),
        None => format!("there is no such setting; {keep}"),
    };
    let kind = terms::unknown_kind(name, nearest);
    Problem::at(name, format!("unknown header {}", Code(name)))
        .kind(kind)
        .help(help)
}

/// Whether the words end in a whole row, or are a row with one word in it.
fn is_row(words: &[&str], width: usize) -> bool {
    let mut cells = 0;
    let mut last_cells = 0;
    let mut others = 0;
    for &word in words {
        // `RNB` and `r..n` are cells, but `brr` is a word and `...` ends a sentence.
        let length = word.chars().count();
        let is_word = length > 1 && !word.contains(|c: char| !c.is_ascii_lowercase());
        if is_cells(word) && !is_word && (word != "..." || length == width && others == 0) {
            cells += length;
            last_cells += length;
        } else if !is_number(word) && word != "|" {
            others += 1;
            last_cells = 0;
        }
    }
    let has_piece_or_dot = |word: &str| is_cells(word) && word.contains(|c| !"-*–•·".contains(c));
    if count(words, &has_piece_or_dot) == 0 {
        return false;
    }
    let is_numbered = words.first().is_some_and(|word| is_label(word));
    width > 1 && last_cells == width || others == 1 && cells + 1 >= width && !is_numbered
}

fn is_empty_pile(words: &[&str]) -> bool {
    let is_filler = |word: &str| is_number(word) || looks::is_among(word, "pile column");
    looks::mentions(words, "empty") && count(words, &is_filler) + 1 == words.len()
}

/// Words of a title that may place a piece.
struct Mention<'a> {
    place: &'a str,
    /// The word that stands where the name of a piece would.
    unknown: Option<&'a str>,
    /// Whether the line says little else.
    is_terse: bool,
}

fn lost_piece<'a>(line: &'a str, words: &[&'a str], body: &[&str]) -> Option<Mention<'a>> {
    let is_place = |word: &str| list::is_piece(word) || list::is_square(word);
    let others = count(words, &|word| !is_place(word) && !is_kind(word));
    let is_terse = others <= 2 || header::split(line).is_some_and(|(_, value)| is_listing(value));
    let names_kind = count(words, &may_be_kind) > 0;
    for (index, &word) in words.iter().enumerate() {
        let before = index.checked_sub(1).map(|index| words[index]);
        let mut mention = Mention {
            place: word,
            unknown: None,
            is_terse,
        };
        if list::is_piece(word) {
            if !is_listed(word, body) {
                return Some(mention);
            }
        } else if list::is_square(word) && !before.is_some_and(is_label) {
            let is_placed = before.is_some_and(|word| looks::is_among(word, "on at"));
            let is_pair = index == 1 && words.len() == 2 || index == 2 && is_placed;
            if is_pair && !is_kind(words[0]) {
                mention.unknown = Some(words[0]);
            }
            let is_value = header::split(line).is_some_and(|(_, value)| is_listing(value));
            if (is_pair || names_kind || is_value) && !is_listed(word, body) {
                return Some(mention);
            }
        } else if is_number(word.trim_start_matches('-'))
            && index + 1 < words.len()
            && is_number(words[index + 1].trim_start_matches('-'))
            && (before.is_some_and(may_be_kind) || index == 1 && line.ends_with(')'))
        {
            // Coordinates, as in `white: R(3, 1)`.
            mention.place = line;
            mention.is_terse = words.len() <= 6;
            return Some(mention);
        }
    }
    // A square in two words, as in `rok a 2`.
    if let &[name, file, rank] = words
        && file.len() == 1
        && list::is_square(&format!("{file}{rank}"))
        && !is_label(name)
    {
        return Some(Mention {
            place: line,
            unknown: Some(name),
            is_terse: true,
        });
    }
    None
}

/// Whether a text is nothing but pieces and squares.
fn is_listing(text: &str) -> bool {
    let words = plain_words(text);
    let is_part = |word: &str| list::is_piece(word) || list::is_square(word) || is_kind(word);
    !words.is_empty() && count(&words, &is_part) == words.len()
}

/// A kind, its plural, or its name with a slip.
fn may_be_kind(word: &str) -> bool {
    let names = Kind::ALL.map(Kind::name);
    is_kind(word) || word.len() > 4 && terms::nearest(word, &names).is_some()
}

/// Whether the list has this piece or square too, so that nothing is lost with the mention.
fn is_listed(mention: &str, body: &[&str]) -> bool {
    for line in &body[..body.len().min(SAMPLE)] {
        for word in plain_words(line) {
            let square = list::leading_kind(word).map_or(word, |(_, square)| square);
            if word.eq_ignore_ascii_case(mention) || square.eq_ignore_ascii_case(mention) {
                return true;
            }
        }
    }
    false
}

/// A comment that carries on its line, or that is a row but for its `#`. One that holds a whole
/// line of a list is how people take a piece out, so it has no second reading.
fn comment<'a>(text: &'a str, after: &str, form: Form) -> Option<Doubt<'a>> {
    let inside = terms::before(&text[1..], |c| c == '#');
    let words = plain_words(inside);
    let reading = if terms::trim(after).is_empty() {
        let is_frame = |c| matches!(c, '|' | ',' | '[' | ']');
        let is_drawn = |c| is_frame(c) || row::is_cell(c) || c == 'w' || terms::is_space(c);
        let is_marked = inside.contains(is_frame) || words.len() > 1 && inside.starts_with('-');
        let is_row = is_marked && inside.chars().all(is_drawn);
        (is_row && matches!(form, Form::Grid(_))).then_some("a row of the board")?
    } else {
        let pieces = count(&words, &|word| {
            is_placed_piece(word) || looks::is_board(word)
        });
        let touches_left = !after.ends_with(terms::is_space);
        let touches_right = !inside.starts_with(terms::is_space);
        let is_prose = words.first().is_none_or(|word| looks::is_prose(word));
        let is_in_word = touches_left && touches_right;
        let is_attached = (touches_left || touches_right) && pieces > 0;
        let is_list = form == Form::List || count(&plain_words(after), &is_placed_piece) > 0;
        let is_more = is_list && pieces == words.len();
        (!is_prose && (is_in_word || is_attached || is_more)).then_some("more pieces")?
    };
    let message = format!("this could be a comment or {reading}; it is read as a comment");
    let help = "remove or correct the `#`, or start the comment with a word";
    Some(possible(text, &message, help))
}

/// `Nb4`, or `b4n` with the square first.
fn is_placed_piece(word: &str) -> bool {
    let square = word.trim_end_matches(|c| Kind::from_char(c).is_some());
    list::is_piece(word) || square.len() + 1 == word.len() && list::is_square(square)
}

fn possible<'a>(place: &'a str, message: &str, help: &str) -> Doubt<'a> {
    Doubt::Possible(Problem::ambiguous(place, message).help(help))
}

fn note<'a>(text: &'a str, board: &str) -> Option<Doubt<'a>> {
    let word = terms::before(terms::trim(text), terms::is_separator);
    let is_row =
        !is_number(word) && looks::is_board(&format!("{word}/1")) && !list::is_square(word);
    let is_listed = list::is_piece(word);
    // An empty row, which would make the board square.
    let is_last_row = word.parse() == Ok(board.matches('/').count() + 2);
    let message = "this could be a note or more rows of the board; it is read as a note";
    let help = "write `/` between rows, or put `#` before a note";
    (is_row && !is_listed || is_last_row || word.starts_with('/'))
        .then(|| possible(word, message, help))
}

/// One row is an odd board, so it is doubted if its gaps group its cells, or if one cell more or
/// less would make it a whole square board.
fn cell_gaps(line: &str, width: u32) -> Option<Doubt<'_>> {
    let words = plain_words(line);
    let has_groups = words.len() < width as usize && words.len() > 2;
    let is_near_square = matches!(width, 15..=17 | 63 | 65) && words.len() < width as usize;
    let is_nested = line.matches('[').count() > 1 && line.matches('[').count() < width as usize;
    let message = "this could be a single row or a whole board with a slip in it; \
                   it is read as a single row";
    let help = format!("write each row on its own line, or add a `size: {width}x1` line");
    (width > 5 && (has_groups || is_near_square || is_nested))
        .then(|| possible(line, message, &help))
}

fn dashes(line: &str) -> Option<Doubt<'_>> {
    let message = "this line could be part of the board or a mistyped separator; \
                   it is read as part of the board";
    let help = "write `.` for an empty square, and exactly `---` between puzzles";
    let is_fence_like = line.matches('-').count() > 1 && line.chars().count() <= 5;
    is_fence_like.then(|| possible(line, message, help))
}

fn row_gaps<'a>(row: &'a str, heights: &[u32], size: Size, is_blank: bool) -> Option<Doubt<'a>> {
    if size.width == size.height {
        return None;
    }
    let boards = heights.len();
    let mut are_alike = heights[0] > 1;
    let mut has_square = false;
    for &height in heights {
        are_alike &= height == heights[0];
        has_square |= height == size.width;
    }
    let whole = format!("{}x{}", size.width, size.height);
    let message = if are_alike {
        let each = format!("{}x{}", size.width, heights[0]);
        format!("this could be {boards} boards of {each}, or one of {whole}")
    } else {
        format!("this could be {boards} boards, or one of {whole}")
    };
    let help = format!("separate boards with `---`, or add a `size: {whole}` line");
    let problem = Problem::ambiguous(row, &message).help(help);
    if has_square && (are_alike || is_blank) || are_alike && is_blank {
        Some(Doubt::Likely(problem))
    } else if is_blank || are_alike || has_square {
        Some(Doubt::Possible(problem))
    } else {
        None
    }
}

fn list_gap(line: &str) -> Doubt<'_> {
    let message = "after a blank line, this could be another board or more of the same; \
                   it is read as more of the same";
    let help = "separate boards with `---`, or remove the blank line";
    Doubt::Possible(Problem::ambiguous(line, message).help(help))
}

/// Brackets around a row, or around each cell, say nothing. A bracket with no partner may be a
/// slip for a cell, or show that a row was cut.
fn brackets(text: &str) -> Option<Doubt<'_>> {
    let mut open = Vec::new();
    for (at, c) in text.char_indices() {
        if c == '[' {
            open.push(at);
        } else if c == ']' && open.pop().is_none() {
            open.push(at);
            break;
        }
    }
    let &at = open.first()?;
    let message = "this bracket has no partner, so it could be a frame or a slip; \
                   it is read as a frame";
    let help = "remove it, or add its partner";
    Some(Doubt::Possible(
        Problem::ambiguous(&text[at..=at], message).help(help),
    ))
}
