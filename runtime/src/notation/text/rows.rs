//! Turns rows of cells into a board. The notations that draw a board differ only in how they cut
//! the text into rows and cells.

use super::attempt::{Attempt, Found, Lines};
use super::cell::{self, Cell};
use crate::chess::{self, Piece, Size};
use crate::notation::diagnostic::DiagnosticKind;
use crate::notation::draft::board::{BoardDraft, Colour};
use crate::notation::lexer;
use crate::notation::options::Format;
use crate::notation::problem::{Code, Parsed, Problem, check_room};
use crate::notation::terms;
use crate::sort::Sort;
use crate::words::Counted;

/// A row as it is cut, before its words are read.
pub(super) struct Cut<'a> {
    pub text: &'a str,
    /// Each is one cell or a run of them. An empty one is an empty square.
    pub words: Vec<&'a str>,
    /// Its rank number.
    pub label: Option<&'a str>,
}

impl<'a> Cut<'a> {
    /// A number at either end is the label.
    pub fn new(text: &'a str, mut words: Vec<&'a str>) -> Self {
        let is_label = |word: &&str| lexer::is_number(word) && *word != "0";
        let mut label = None;
        if words.first().is_some_and(is_label) {
            label = Some(words.remove(0));
        }
        if words.last().is_some_and(is_label) && label.is_none_or(|label| words.ends_with(&[label]))
        {
            label = words.pop();
        }
        Self { text, words, label }
    }
}

#[derive(Clone)]
pub(super) struct Row<'a> {
    pub text: &'a str,
    /// How many cells it has, the empty ones too.
    pub width: u64,
    /// Each has its file as its x, and no rank yet.
    pub pieces: Vec<(Piece, Colour, &'a str)>,
}

impl<'a> Row<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            width: 0,
            pieces: Vec::new(),
        }
    }

    fn add(&mut self, cell: Cell, place: &'a str) -> Parsed<'a, ()> {
        if let Cell::Piece(kind, colour) = cell {
            check_room(self.pieces.len(), place, "pieces")?;
            let piece = Piece::new(kind, self.width.cast_signed(), 0);
            self.pieces.push((piece, colour, place));
        }
        self.width += 1;
        Ok(())
    }

    /// Adds a cell for each character.
    pub fn add_run(&mut self, run: &'a str) -> Parsed<'a, ()> {
        for mark in cell::characters(run) {
            let cell = Cell::of_char(mark.value).ok_or_else(|| unknown_cell(mark.place))?;
            self.add(cell, mark.place)?;
        }
        Ok(())
    }

    fn add_word(&mut self, word: &'a str, style: Style) -> Parsed<'a, ()> {
        if let Some((piece, digits)) = cell::split_captures(word) {
            self.add_run(piece)?;
            if let Some((piece, ..)) = self.pieces.last_mut() {
                piece.captures = Some(terms::number(digits, "a number of captures")?);
            }
            return Ok(());
        }
        if !style.is_wide && !word.is_empty() {
            return self.add_run(word);
        }
        let cell = match (Cell::of_word(word), cell::after_b(word)) {
            (Some(cell), _) => cell,
            (None, Some(kind)) if style.has_white => Cell::Piece(kind, Colour::CalledBlack),
            (None, Some(_)) => {
                let message = format!("{} could be one black piece or two pieces", Code(word));
                return Err(Problem::ambiguous(word, &message)
                    .help("write one letter for each piece, and one `.` for each empty square"));
            }
            (None, None) => return Err(unknown_cell(word)),
        };
        self.add(cell, word)
    }
}

fn unknown_cell(place: &str) -> Problem<'_> {
    terms::unknown_piece(place)
        .help("a cell is K, Q, R, B, N (the knight), P, or `.` for an empty square")
}

/// What all the words of a board have in common.
#[derive(Clone, Copy)]
struct Style {
    /// Whether each word is one cell, so that `--` is one empty square and not two.
    is_wide: bool,
    /// Whether pieces are written as `wR`, so that `BN` is a black knight.
    has_white: bool,
}

/// Whether each word is one cell. Words such as `..` and `bN` could be two, so then they must make
/// even rows.
pub(super) fn is_a_cell_to_a_word(cuts: &[Cut]) -> bool {
    let mut is_even = true;
    let mut has_wide = false;
    let mut must_be_wide = false;
    for cut in cuts {
        is_even &= cut.words.len() == cuts[0].words.len() && cut.words.len() > 1;
        for &word in &cut.words {
            let is_one = Cell::of_word(word).is_some();
            if !cell::is_one(word) && cell::after_b(word).is_none() {
                return false;
            }
            has_wide |= is_one && cell::characters(word).count() > 1;
            must_be_wide |= is_one && !cell::is_run(word);
        }
    }
    must_be_wide || has_wide && is_even
}

/// Reads the words of each row, the top one first, and checks the rank numbers.
pub(super) fn read<'a>(
    cuts: &[Cut<'a>],
    is_wide: bool,
    attempt: &mut Attempt<'a>,
) -> Option<Vec<Row<'a>>> {
    let mut words = cuts.iter().flat_map(|cut| &cut.words);
    let has_white = words.any(|word| word.starts_with(['w', 'W']));
    let style = Style { is_wide, has_white };
    let mut rows = Vec::new();
    for cut in cuts {
        let mut row = Row::new(cut.text);
        for &word in &cut.words {
            if attempt.take(row.add_word(word, style)).is_some() {
                attempt.understood += word.len().max(1);
            } else if attempt.report.is_full() {
                return None;
            }
        }
        attempt.understood += cut.label.map_or(0, str::len);
        rows.push(row);
    }
    if attempt.report.has_errors() {
        return None;
    }
    attempt.take(check_labels(cuts))?;
    attempt.take(check_digits(cuts))?;
    Some(rows)
}

/// If one row has a rank number, every row must have the right one.
fn check_labels<'a>(cuts: &[Cut<'a>]) -> Parsed<'a, ()> {
    if cuts.iter().all(|cut| cut.label.is_none()) {
        return Ok(());
    }
    for (index, cut) in cuts.iter().enumerate() {
        let rank = cuts.len() - index;
        if cut.label.is_none_or(|label| label.parse() != Ok(rank)) {
            let message = format!("expected the rank number {rank} on this row");
            return Err(Problem::at(cut.label.unwrap_or(cut.text), message)
                .help("ranks count down to 1, and an empty square is `.`, not a digit"));
        }
    }
    Ok(())
}

/// Programs that give every square two characters number their pieces, as in `-- N1 N2`.
fn check_digits<'a>(cuts: &[Cut<'a>]) -> Parsed<'a, ()> {
    let mut words = cuts.iter().flat_map(|cut| &cut.words);
    let is_double =
        |word: &&str| word.chars().count() == 2 && word.chars().all(cell::is_empty_mark);
    if let Some(word) = words
        .clone()
        .find(|word| cell::split_captures(word).is_some())
        && words.any(is_double)
    {
        let message = "this digit could be a limit on captures, or only tell like pieces apart";
        return Err(Problem::ambiguous(word, message).help(
            "write one `.` for each empty square, and keep the digits only if they are limits",
        ));
    }
    Ok(())
}

/// Offers the board whose cells one long row holds, if it has the cells for one.
pub(super) fn offer_flat<'a>(
    row: Row<'a>,
    lines: Lines<'a, '_>,
    attempt: &mut Attempt<'a>,
) -> Option<()> {
    let is_stated =
        lines.format == Some(Format::Flat) || lines.size.is_some_and(|size| size.value.height > 1);
    if !is_stated && (lines.size.is_some() || !chess::may_be_square(row.width)) {
        return None;
    }
    let rows = attempt.take(fold(row, lines))?;
    offer(rows, lines, attempt)
}

fn fold<'a>(row: Row<'a>, lines: Lines) -> Parsed<'a, Vec<Row<'a>>> {
    let stated = lines.size.map(|size| u64::from(size.value.width));
    let width = stated.unwrap_or(row.width.isqrt());
    let is_square = stated.is_some() || width * width == row.width;
    if width == 0 || !is_square || !row.width.is_multiple_of(width) {
        let shape = if is_square { "the" } else { "a square" };
        let message = format!("{} do not make {shape} board", Counted(row.width, "cell"));
        return Err(Problem::at(row.text, message));
    }
    let mut rows = Vec::new();
    for _ in 0..row.width / width {
        check_room(rows.len(), row.text, "rows")?;
        rows.push(Row {
            width,
            ..Row::new(row.text)
        });
    }
    for (mut piece, colour, place) in row.pieces {
        let index = piece.square.x.cast_unsigned();
        piece.square.x = (index % width).cast_signed();
        rows[(index / width) as usize]
            .pieces
            .push((piece, colour, place));
    }
    Ok(rows)
}

/// Offers the board that the rows draw, the top one first.
pub(super) fn offer<'a>(
    rows: Vec<Row<'a>>,
    lines: Lines<'a, '_>,
    attempt: &mut Attempt<'a>,
) -> Option<()> {
    let place = rows.first()?.text;
    let size = size_of(&rows, attempt)?;
    if let Some(stated) = lines.size
        && stated.value != size
    {
        let message = format!(
            "the size is given as {}, but the board is {size}",
            stated.value
        );
        attempt.fail(Problem::at(stated.place, message));
    }
    let mut draft = BoardDraft::default();
    draft.size = Some(size);
    for (row, y) in rows.into_iter().zip((0..size.height).rev()) {
        for (mut piece, colour, place) in row.pieces {
            piece.square.y = y.into();
            attempt.take(draft.add(piece, colour, place))?;
        }
    }
    attempt.take(draft.check_not_empty(place))?;
    // A size would not tell it from a list, whose pieces may fit that size too.
    let may_be_listed = place.contains(|c: char| c.is_ascii_digit()) && !place.contains('/');
    let choice = if may_be_listed {
        "add `format: grid`".to_owned()
    } else {
        format!("add `size: {size}`")
    };
    attempt.offer(
        Found::Board(draft),
        place,
        format!("a board of {size}"),
        &choice,
    );
    Some(())
}

fn size_of<'a>(rows: &[Row<'a>], attempt: &mut Attempt<'a>) -> Option<Size> {
    // The width that most rows have. The first row wins a tie, and after it the widest.
    let mut widths: Vec<u64> = rows.iter().map(|row| row.width).collect();
    widths.order();
    let alike = widths.chunk_by(PartialEq::eq);
    let usual = alike.max_by_key(|same| (same.len(), same[0] == rows[0].width))?[0];
    for row in rows {
        if row.width != usual {
            let cells = Counted(row.width, "cell");
            let message = format!("this row has {cells}, but the board is {usual} wide");
            let help = "every row has one cell for each file, with `.` for an empty square";
            attempt.fail(Problem::at(row.text, message).help(help));
        }
    }
    let Ok(width) = u32::try_from(usual) else {
        let problem = Problem::at(rows[0].text, "this row is too wide; use a piece list");
        attempt.fail(problem.kind(DiagnosticKind::TooLarge));
        return None;
    };
    (!attempt.report.has_errors()).then(|| Size::new(width, rows.len() as u32))
}

/// How many files a line of letters `a b c …` names.
pub(super) fn file_letters(line: &str) -> Option<u64> {
    let mut alphabet = 'a'..='z';
    let mut count = 0;
    for letter in lexer::words(line).flat_map(str::chars) {
        if alphabet.next() != Some(letter.to_ascii_lowercase()) {
            return None;
        }
        count += 1;
    }
    (count > 0).then_some(count)
}

/// Rows that stand further apart than the others may start a board of their own. `indexes` says
/// which of the lines each row is.
pub(super) fn offer_split_at_gaps<'a>(
    rows: &[Row<'a>],
    indexes: &[usize],
    lines: Lines<'a, '_>,
    attempt: &mut Attempt<'a>,
) {
    let width = rows[0].width as usize;
    let spacing = indexes.windows(2).map(|pair| pair[1] - pair[0]).min();
    if width == rows.len() {
        return;
    }
    let mut heights = Vec::new();
    for block in indexes.chunk_by(|above, below| Some(below - above) == spacing) {
        heights.push(block.len());
    }
    let between = &lines.all[indexes[0]..indexes[indexes.len() - 1]];
    let are_alike = heights
        .iter()
        .all(|&height| height == heights[0] && height > 1);
    let is_parted = between.iter().any(|line| line.is_blank());
    if heights.len() > 1 && (is_parted || are_alike || heights.contains(&width)) {
        let mut name = format!("{} boards", heights.len());
        if are_alike {
            name = format!("{name} of {}", Size::new(width as u32, heights[0] as u32));
        }
        attempt.may_also_be(rows[heights[0]].text, name, "separate them with `---`");
    }
}
