//! Boards as lists of pieces: `Rd4 P(4000, -70, captures: 1)`, `white rook on a2`, `a2r b4n`, or a
//! table of coordinates.

use super::attempt::{Attempt, Found, Lines};
use super::cell;
use crate::chess::{Kind, Piece, Square};
use crate::notation::draft::board::{BoardDraft, Colour};
use crate::notation::lexer::{self, Sort, Tokens, before, end_of, is_among};
use crate::notation::problem::{Code, Parsed, Problem};
use crate::notation::terms;

/// One list keeps to one order, or else `Ra1 b2 Nc3` could lose a piece unnoticed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    PieceFirst,
    SquareFirst,
}

pub(super) fn read<'a>(
    order: Order,
    lines: Lines<'a, '_>,
    attempt: &mut Attempt<'a>,
) -> Option<()> {
    if lines.format.is_none() && lines.filled().all(is_bracketed_row) {
        return None;
    }
    let has_bars = lines.has_bars();
    let mut draft = BoardDraft::listed(lines.size.map(|size| size.value));
    // `| R | K1 |` could be a row of a grid too.
    attempt.is_decisive = !has_bars || !lines.filled().flat_map(lexer::words).all(cell::is_one);
    // How many pieces come before each line that follows a blank one, or one like `# Puzzle 2`.
    let mut gaps = Vec::new();
    let mut is_after_blank = false;
    for &line in lines.all {
        let is_heading = || line.text.is_empty() && is_numbering(line.whole);
        is_after_blank |= (line.is_blank() || is_heading()) && !draft.pieces().is_empty();
        if line.text.is_empty() || lexer::is_border(line.text, has_bars) {
            continue;
        }
        if std::mem::take(&mut is_after_blank) {
            gaps.push((draft.pieces().len(), line.text));
        }
        let mut parser = Parser::new(without_bullet(line.text, order), order);
        parser.read_line(&mut draft, attempt)?;
        // `R b 1` could be a row of a grid, with its rank.
        attempt.is_decisive &=
            !parser.has_split_square || lexer::words(line.text).any(|word| word.len() > 2);
    }
    if attempt.report.has_errors() {
        return None;
    }
    attempt.take(draft.check_not_empty(lines.first()))?;
    offer_split_at_gaps(&gaps, draft.pieces().len(), attempt);
    let name = "one list of pieces".to_owned();
    offer(draft, name, lines, attempt);
    Some(())
}

fn offer<'a>(draft: BoardDraft<'a>, name: String, lines: Lines<'a, '_>, attempt: &mut Attempt<'a>) {
    attempt.offer(
        Found::Board(draft),
        lines.first(),
        name,
        "add `format: list`",
    );
}

fn is_numbering(comment: &str) -> bool {
    let (words, number) = lexer::trailing_digits(lexer::trim(comment));
    !number.is_empty() && words.ends_with([' ', '#']) && !words.to_lowercase().contains("rank")
}

/// A bullet before several pieces may mark a board of its own, so it is not skipped.
pub(super) fn without_bullet(line: &str, order: Order) -> &str {
    match line.strip_prefix(['-', '*', '+', '•']) {
        Some(item) if item.starts_with(lexer::is_space) && count_pieces(item, order) == Some(1) => {
            item
        }
        _ => line,
    }
}

/// `[R K1]` is a row, as it is in a macro, and not a rook on k1.
fn is_bracketed_row(line: &str) -> bool {
    line.starts_with('[')
        && !lexer::has(line, Sort::Quote)
        && !line.contains('(')
        && lexer::words(line).all(cell::is_one)
}

/// Blocks of lines may be boards of their own, if each has several pieces.
fn offer_split_at_gaps<'a>(gaps: &[(usize, &'a str)], pieces: usize, attempt: &mut Attempt<'a>) {
    let mut start = 0;
    for end in gaps.iter().map(|&(before, _)| before).chain([pieces]) {
        if end < start + 2 {
            return;
        }
        start = end;
    }
    if let Some(&(_, line)) = gaps.first() {
        attempt.may_also_be(
            line,
            format!("{} boards", gaps.len() + 1),
            "separate them with `---`",
        );
    }
}

/// How many pieces a line lists, if it has nothing else.
pub(super) fn count_pieces(line: &str, order: Order) -> Option<usize> {
    let mut parser = Parser::new(line, order);
    let mut count = 0;
    while parser.skip_filler() {
        parser.piece().ok()?;
        count += 1;
    }
    (count > 0).then_some(count)
}

/// Whether a word is a piece with its square, in either order.
pub(super) fn is_item(word: &str) -> bool {
    count_pieces(word, Order::PieceFirst)
        .or(count_pieces(word, Order::SquareFirst))
        .is_some()
}

struct Parser<'a> {
    tokens: Tokens<'a>,
    order: Order,
    /// Whether a square was written as `a 2`.
    has_split_square: bool,
    /// The colour that was last named, and whether it was a label such as `Black:`.
    called: Option<(Colour, bool)>,
}

impl<'a> Parser<'a> {
    fn new(line: &'a str, order: Order) -> Self {
        Self {
            tokens: lexer::tokens(line),
            order,
            has_split_square: false,
            called: None,
        }
    }

    fn read_line(&mut self, draft: &mut BoardDraft<'a>, attempt: &mut Attempt<'a>) -> Option<()> {
        while self.skip_filler() {
            let start = self.tokens.clone();
            if let Some((piece, colour)) = attempt.take(self.piece()) {
                let place = self.tokens.since(start.rest());
                attempt.understood += place.len();
                attempt.take(draft.add(piece, colour, place))?;
            } else if attempt.report.is_full() {
                return None;
            } else {
                // A piece and a bracket belong to no other notation, whatever follows them.
                let kind = self.tokens.since(start.rest());
                let has_bracket = !kind.is_empty() && self.tokens.rest().starts_with('(');
                self.tokens = start.clone();
                self.skip_bad_piece();
                if has_bracket {
                    attempt.understood += self.tokens.since(start.rest()).len();
                }
            }
        }
        Some(())
    }

    /// Skips a word and any square after it, so that one slip gives one error.
    fn skip_bad_piece(&mut self) {
        self.tokens.next();
        let rest = self.tokens.rest();
        if rest.starts_with('(') {
            self.tokens
                .eat_bytes(rest.find(')').map_or(rest.len(), |at| at + 1));
        } else if self
            .word()
            .is_some_and(|word| terms::try_square(word).is_some())
        {
            self.tokens.next();
        }
    }

    /// Skips punctuation, and the small words between a piece and its square. Tells whether more
    /// follows.
    fn skip_filler(&mut self) -> bool {
        loop {
            let mut ahead = self.tokens.clone();
            let Some(token) = ahead.next() else {
                return false;
            };
            let is_filler = match token.sort {
                Sort::Word => is_among(token.text, &["on", "at", "and", "@"]),
                Sort::Open => !(token.text == "(" && ahead.rest().starts_with(is_in_number)),
                _ => true,
            };
            if !is_filler {
                return true;
            }
            self.tokens = ahead;
        }
    }

    fn word(&self) -> Option<&'a str> {
        self.tokens.clone().eat(Sort::Word)
    }

    fn piece(&mut self) -> Parsed<'a, (Piece, Colour)> {
        let (kind, colour, square, captures);
        if self.order == Order::SquareFirst {
            // `K1 R` is more likely part of a grid.
            if let Some(word) = self
                .word()
                .filter(|word| word.starts_with(['K', 'Q', 'R', 'N', 'P']))
            {
                return Err(terms::expected("a square", word));
            }
            (square, captures) = self.square()?;
            self.skip_to_partner()?;
            (kind, colour) = self.kind()?;
        } else {
            if let Some(word) = self.word().filter(|word| terms::try_square(word).is_some()) {
                return Err(Problem::at(word, format!("{} names no piece", Code(word)))
                    .help(format!("a pawn there is `P{word}`")));
            }
            (kind, colour) = self.kind()?;
            self.skip_to_partner()?;
            (square, captures) = self.square()?;
        }
        Ok((
            Piece {
                square,
                kind,
                captures,
            },
            colour,
        ))
    }

    /// Skips what joins a piece and its square, as in `R-a2` and `N@b4`.
    fn skip_to_partner(&mut self) -> Parsed<'a, ()> {
        let start = self.tokens.rest();
        if self.tokens.rest().starts_with(['-', '–', '@']) {
            self.tokens
                .eat_bytes(before(self.tokens.rest(), |c| !"-–@".contains(c)).len());
        }
        self.skip_filler();
        let skipped = self.tokens.since(start);
        if skipped.matches(lexer::is_bar).count() > 1 {
            return Err(Problem::at(
                skipped,
                "a blank cell parts a piece from its square",
            ));
        }
        Ok(())
    }

    /// The colour that words give the next piece. A label covers the rest of its line.
    fn called_colour(&mut self) -> Parsed<'a, Option<Colour>> {
        let word = self.word().unwrap_or_default();
        let colour = match self.called {
            _ if word.eq_ignore_ascii_case("white") => Colour::White,
            _ if word.eq_ignore_ascii_case("black") => Colour::CalledBlack,
            Some((Colour::CalledBlack, false)) if !word.is_empty() => {
                return Err(
                    Problem::ambiguous(word, "this piece could be black too, or white")
                        .help("put `white` or `black` before it, or start the line with `Black:`"),
                );
            }
            called => {
                return Ok(called
                    .filter(|&(_, is_label)| is_label)
                    .map(|(colour, _)| colour));
            }
        };
        self.tokens.next();
        self.called = Some((colour, self.tokens.eat(Sort::Colon).is_some()));
        self.skip_filler();
        Ok(Some(colour))
    }

    fn kind(&mut self) -> Parsed<'a, (Kind, Colour)> {
        let called = self.called_colour()?;
        let word = self
            .tokens
            .clone()
            .next()
            .map_or(self.tokens.rest(), |token| token.text);
        let letters = before(word, |c| !c.is_ascii_alphabetic());
        // In `a2bN3r` the letters are a bishop and the next file, and so they are in `bB2`.
        let may_be_coloured =
            letters == word || letters.len() == 3 && self.order == Order::PieceFirst;
        let (length, kind, colour) = if let Some(kind) = terms::try_kind(letters) {
            (letters.len(), kind, Colour::listed(letters))
        } else if let Some((kind, colour)) = letters.get(..2).and_then(cell::coloured)
            && letters.len() <= 3
            && may_be_coloured
        {
            (2, kind, colour)
        } else if let Some((kind, rest)) = terms::leading_kind(word).filter(|_| letters.len() < 3) {
            let mark = &word[..word.len() - rest.len()];
            (mark.len(), kind, Colour::listed(mark))
        } else if word.is_empty() {
            return Err(Problem::at(word, "expected a piece"));
        } else {
            // It points at the `X` of `Xd4`, but at all of `Castle`.
            let is_lettered = word
                .get(1..)
                .is_some_and(|rest| terms::try_square(rest).is_some());
            return Err(terms::unknown_piece(if is_lettered {
                &word[..1]
            } else {
                word
            }));
        };
        self.tokens.eat_bytes(length);
        Ok((kind, called.unwrap_or(colour)))
    }

    /// A square, and the captures left that its brackets may give.
    fn square(&mut self) -> Parsed<'a, (Square, Option<u32>)> {
        if let Some(square) = self.split_square() {
            return Ok((square, None));
        }
        let text = self.tokens.rest();
        let found = terms::leading_square(text)?;
        self.tokens.eat_bytes(text.len() - found.rest.len());
        Ok((found.square, found.setting.map(own_captures).transpose()?))
    }

    /// `a 2` or `a,2`.
    fn split_square(&mut self) -> Option<Square> {
        let mut ahead = self.tokens.clone();
        let &[file] = ahead.eat(Sort::Word)?.as_bytes() else {
            return None;
        };
        // `R Q 2` is more likely part of a grid with a slip in it.
        let is_file = file.is_ascii_alphabetic() && !b"KQRNP".contains(&file.to_ascii_uppercase());
        let rank = ahead
            .next_word()
            .filter(|rank| is_file && lexer::is_number(rank))?;
        let square = terms::lettered(file, rank)?;
        self.tokens = ahead;
        self.has_split_square = true;
        Some(square)
    }
}

fn is_in_number(c: char) -> bool {
    c.is_ascii_digit() || matches!(c, '-' | '+')
}

/// `captures: 1`.
fn own_captures(setting: &str) -> Parsed<'_, u32> {
    let mut words = lexer::words(setting);
    let name = words.next().unwrap_or(setting);
    if !name.eq_ignore_ascii_case("captures") {
        return Err(terms::unknown("setting", name, &["captures"]));
    }
    let captures = terms::number(
        words.next().unwrap_or(end_of(setting)),
        "a number of captures",
    )?;
    match words.next() {
        Some(extra) => Err(terms::expected("`)`", extra)),
        None => Ok(captures),
    }
}

/// Which columns hold the piece, x and y, if a line names them as `piece,x,y` does.
pub(super) fn coordinate_columns(line: &str) -> Option<[usize; 3]> {
    let words: Vec<&str> = lexer::words(line).take(4).collect();
    let column = |name| {
        words
            .iter()
            .position(|word| word.eq_ignore_ascii_case(name))
    };
    let (x, y) = (column("x")?, column("y")?);
    (words.len() == 3).then(|| [3 - x - y, x, y])
}

/// `R,0,2` on each line. Only a first line of `piece,x,y` tells these from rows and columns.
pub(super) fn coordinates<'a>(lines: Lines<'a, '_>, attempt: &mut Attempt<'a>) -> Option<()> {
    let columns = coordinate_columns(lines.first());
    let is_named = columns.is_some();
    let mut draft = BoardDraft::listed(lines.size.map(|size| size.value));
    for line in lines.filled().skip(usize::from(is_named)) {
        if lexer::is_border(line, true) {
            continue;
        }
        let mut tokens = lexer::tokens(line);
        while let Some(first) = tokens.next_word() {
            // `R(0, 2)` is an item of a plain list.
            if tokens.clone().eat(Sort::Open).is_some() {
                return None;
            }
            let mut next = || tokens.next_word().unwrap_or(end_of(line));
            let fields = [first, next(), next()];
            let [name, x, y] = columns.unwrap_or([0, 1, 2]).map(|column| fields[column]);
            let piece = terms::kind(name).and_then(|kind| {
                let Square { x, y } = terms::square(x, y)?;
                Ok(Piece::new(kind, x, y))
            });
            let piece = if is_named {
                attempt.take(piece)?
            } else {
                piece.ok()?
            };
            attempt.understood += name.len() + x.len() + y.len();
            attempt.take(draft.add(piece, Colour::listed(name), name))?;
        }
    }
    let name = "pieces with their coordinates".to_owned();
    if !is_named {
        draft.pieces().first()?;
        let choice = "name the columns with a header of `piece,x,y`, or write each as `R(0, 2)`";
        attempt.may_also_be(lines.first(), name, choice);
        return Some(());
    }
    attempt.is_decisive = true;
    offer(draft, name, lines, attempt);
    Some(())
}
