//! Cuts the text of a drawn row into its cells and its rank number.

use super::cell::{self, Cell, is_empty_mark};
use super::rows::Cut;
use crate::invalid::MAX_FAULTS;
use crate::notation::lexer::{self, Sort};
use crate::notation::problem::{Parsed, Problem};
use crate::notation::terms;

pub(super) const GAPS: &str = "the gaps in this row may stand for empty squares";
pub(super) const WRITE_DOTS: &str = "write `.` for each empty square";

#[derive(Default)]
pub(super) struct Cutter {
    /// How many words are no cells. Each will be an error, so a few are enough to stop at.
    strays: usize,
}

impl Cutter {
    pub fn has_given_up(&self) -> bool {
        self.strays > MAX_FAULTS
    }

    fn is_one_stray_too_many(&mut self, word: &str) -> bool {
        let unlabelled = word.trim_matches(|c: char| c.is_ascii_digit());
        let is_stray = !cell::is_run(unlabelled) || word.starts_with('-') && word != unlabelled;
        self.strays += usize::from(is_stray && !cell::is_one(word));
        self.has_given_up()
    }

    /// Two bars, two quotes or two brackets with nothing between them hold an empty square.
    pub fn row<'a>(&mut self, line: &'a str) -> Parsed<'a, Cut<'a>> {
        let mut words = Vec::new();
        let mut previous = None;
        let mut in_quotes = false;
        // How many words come before the open bracket, and before the open quote.
        let mut starts = [0; 2];
        let mut is_complete = false;
        for token in lexer::tokens(line) {
            in_quotes ^= token.sort == Sort::Quote;
            let closes = token.sort == Sort::Close || token.sort == Sort::Quote && !in_quotes;
            match (previous, token.sort) {
                (_, Sort::Word | Sort::Open | Sort::Quote)
                    if is_complete && !lexer::is_number(token.text) =>
                {
                    return Err(terms::expected("the end of the row", token.text));
                }
                (_, Sort::Word) => words.push(token.text),
                (Some(Sort::Bar), Sort::Bar) | (Some(Sort::Open), Sort::Close) => {
                    words.push(&token.text[..0]);
                }
                (Some(Sort::Quote), Sort::Quote) if closes => words.push(&token.text[..0]),
                (None | Some(Sort::Comma), Sort::Comma) => {
                    return Err(Problem::ambiguous(line, GAPS).help(WRITE_DOTS));
                }
                (_, Sort::Colon) if !matches!(words[..], [label] if lexer::is_number(label)) => {
                    return Err(terms::expected("a cell", token.text));
                }
                _ => {}
            }
            let start = &mut starts[usize::from(token.sort == Sort::Quote)];
            if closes {
                // Brackets or quotes around several cells hold the whole row.
                let group = &words[*start..];
                is_complete |= group.len() > 1 || group.iter().any(|word| !cell::is_one(word));
            }
            if matches!(token.sort, Sort::Open | Sort::Close | Sort::Quote) {
                *start = words.len();
            }
            if token.sort == Sort::Word && self.is_one_stray_too_many(token.text) {
                break;
            }
            previous = Some(token.sort);
        }
        if words.is_empty() || in_quotes && !self.has_given_up() {
            return Err(terms::expected("a row of cells", line));
        }
        split_labels(&mut words);
        let mut cut = Cut::new(line, words);
        if lexer::has(line, Sort::Bar) && cut.words.len() > 1 {
            strip_padding(&mut cut);
        }
        Ok(cut)
    }
}

/// Parts a rank number from the cells that it touches, as in `4..R.`.
fn split_labels(words: &mut Vec<&str>) {
    let (label, cells) = lexer::leading_digits(words[0]);
    if !label.is_empty() && !cells.is_empty() {
        words.splice(..1, [label, cells]);
    }
    let last = words[words.len() - 1];
    let (cells, label) = lexer::trailing_digits(last);
    if !label.is_empty() && !cells.is_empty() && cell::split_captures(last).is_none() {
        words.splice(words.len() - 1.., [cells, label]);
    }
}

/// Where bars part all the cells, marks may pad them, as in `|_R_|___|`.
fn strip_padding(cut: &mut Cut) {
    let fields = cut.text.split(lexer::is_bar);
    if fields.clone().any(|field| lexer::words(field).count() > 1) {
        return;
    }
    for word in &mut cut.words {
        let bare = word.trim_matches(is_empty_mark);
        if Cell::of_word(bare).is_some() {
            *word = bare;
        }
    }
}
