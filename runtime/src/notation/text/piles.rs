//! Cuts lines into piles of cards, whether they are plain, in brackets, in quotes or in cells.

use super::header::{self, Key};
use crate::cards::Card;
use crate::diagnostic::DiagnosticKind;
use crate::notation::draft::layout::{LayoutDraft, USUAL_PILES};
use crate::notation::draft::unseen::UnseenStock;
use crate::notation::terms::{self, before, trim};
use crate::problem::{Parsed, Problem, Report, check_room};

const OPENING: [char; 2] = ['[', '('];
const CLOSING: [char; 2] = [']', ')'];
const CELL_ENDS: [char; 3] = [',', ';', '\t'];

/// A pile as it is written.
pub(super) struct Pile<'a> {
    pub cards: Vec<Card>,
    /// The line that it starts on.
    pub line: &'a str,
    /// Whether a label, brackets or quotes show that it is a pile.
    pub is_marked: bool,
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '‘' | '’' | '“' | '”')
}

fn is_gap(c: char) -> bool {
    terms::is_separator(c) || is_quote(c) || matches!(c, '(' | ')')
}

/// The words between spaces, commas, brackets and quotes.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_gap).filter(|word| !word.is_empty())
}

/// All the cards in a text. A lone `-` or `empty` stands for none.
pub(super) fn cards<'a>(
    text: &'a str,
    draft: &mut LayoutDraft<'a>,
    report: &mut Report<'a>,
) -> Vec<Card> {
    let mut cards = Vec::new();
    let text = text.trim_matches(is_gap);
    if text == "-" || text.eq_ignore_ascii_case("empty") {
        return cards;
    }
    for word in words(text) {
        let card = terms::card(word).and_then(|card| draft.note(card, word));
        if let Some(card) = report.take(card) {
            cards.push(card);
        }
        if report.is_full() {
            break;
        }
    }
    cards
}

/// The cards of a stock, which has none yet if it is unseen.
pub(super) fn stock<'a>(
    text: &'a str,
    draft: &mut LayoutDraft<'a>,
    report: &mut Report<'a>,
) -> Vec<Card> {
    draft.unseen = UnseenStock::read(text);
    match draft.unseen {
        Some(_) => Vec::new(),
        None => cards(text, draft, report),
    }
}

/// Whether a line holds piles or their names, so that it is no title or header.
pub(super) fn is_pile_line(line: &str) -> bool {
    let is_quoted_cards = line.contains(is_quote)
        && words(line).next().is_some()
        && words(line).all(|word| terms::try_card(word).is_some());
    is_quoted_cards || is_spreadsheet_row(line)
}

/// Whether a line's words name piles in a spreadsheet.
pub(super) fn is_spreadsheet_row(line: &str) -> bool {
    names_columns(line) || is_named_row(line)
}

/// As in `Pile 1,Pile 2,Stock`.
fn names_columns(line: &str) -> bool {
    let mut piles = 0;
    for cell in line.split(CELL_ENDS) {
        let name = cell.trim_matches(is_gap);
        if header::is_pile_label(name) {
            piles += 1;
        } else if !name.is_empty() && talon_key(name).is_none() {
            return false;
        }
    }
    piles > 1
}

/// As in `Stock,7H,AC`.
fn is_named_row(line: &str) -> bool {
    let (name, rest) = first_cell(line);
    let is_name = header::is_pile_label(name) || talon_key(name).is_some();
    is_name
        && !name.is_empty()
        && !rest.is_empty()
        && words(rest).all(|word| terms::try_card(word).is_some())
}

fn talon_key(name: &str) -> Option<Key> {
    Key::named(name).filter(|key| matches!(key, Key::Stock | Key::Waste))
}

/// The first cell without its quotes, and the rest of the line.
fn first_cell(line: &str) -> (&str, &str) {
    let cell = before(line, |c| CELL_ENDS.contains(&c));
    (cell.trim_matches(is_gap), &line[cell.len()..])
}

/// The piles in the body of a layout. A stock or waste that is named there goes into the draft.
pub(super) fn read<'a>(
    lines: &[&'a str],
    draft: &mut LayoutDraft<'a>,
    report: &mut Report<'a>,
) -> Parsed<'a, Vec<Pile<'a>>> {
    let mut reader = PileReader {
        piles: Vec::new(),
        open: None,
        draft,
        report,
    };
    match lines {
        [names, rows @ ..] if names_columns(names) => reader.read_columns(names, rows)?,
        _ => reader.read_rows(lines)?,
    }
    Ok(reader.piles)
}

struct PileReader<'a, 'b> {
    piles: Vec<Pile<'a>>,
    /// The pile whose closing bracket is still to come.
    open: Option<Pile<'a>>,
    draft: &'b mut LayoutDraft<'a>,
    report: &'b mut Report<'a>,
}

impl<'a> PileReader<'a, '_> {
    fn read_rows(&mut self, lines: &[&'a str]) -> Parsed<'a, ()> {
        for &line in lines {
            self.read_row(line)?;
            if self.report.is_full() {
                break;
            }
        }
        if let Some(pile) = self.open.take() {
            self.push(pile)?;
        }
        // A row of empty cells is an empty pile, unless the usual piles are there without it.
        let is_spacer = |pile: &Pile| pile.line.trim_matches(CELL_ENDS).is_empty();
        let others = self.piles.iter().filter(|pile| !is_spacer(pile)).count();
        if others == USUAL_PILES && !self.draft.ranks_given {
            self.piles.retain(|pile| !is_spacer(pile));
        }
        Ok(())
    }

    fn read_row(&mut self, line: &'a str) -> Parsed<'a, ()> {
        let (name, rest) = first_cell(line);
        if let Some(key) = talon_key(name) {
            let cards = cards(rest, self.draft, self.report);
            return self.set_talon(key, name, cards);
        }
        let (text, has_label) = match self.after_label(line) {
            Some(text) => (text, true),
            None => (line, false),
        };
        if self.open.is_some() || text.starts_with(OPENING) || text.starts_with(CLOSING) {
            return self.read_brackets(text, line);
        }
        match self.pile_or_strings(text, line, has_label)? {
            Some(pile) => self.push(pile),
            None => Ok(()),
        }
    }

    /// The innermost brackets hold the piles, so `[[AS AH], []]` is two. They may span lines.
    fn read_brackets(&mut self, text: &'a str, line: &'a str) -> Parsed<'a, ()> {
        for part in text.split_inclusive(['[', '(', ']', ')']) {
            if words(part).next().is_some() {
                match (self.pile_or_strings(part, line, true)?, &mut self.open) {
                    (Some(more), Some(open)) => open.cards.extend(more.cards),
                    (pile, open) => *open = pile,
                }
            }
            let opens = part.ends_with(OPENING);
            if (opens || part.ends_with(CLOSING))
                && let Some(pile) = self.open.take()
                && !(opens && pile.cards.is_empty())
            {
                self.push(pile)?;
            }
            if opens {
                self.open = Some(Pile {
                    cards: Vec::new(),
                    line,
                    is_marked: true,
                });
            }
            if self.report.is_full() {
                break;
            }
        }
        // Cards after the last bracket of a line end with that line.
        let last_part = text.rsplit(CLOSING).next().unwrap_or(text);
        if last_part.len() < text.len()
            && !last_part.contains(OPENING)
            && let Some(pile) = self.open.take()
        {
            self.push(pile)?;
        }
        Ok(())
    }

    /// The text as one pile. If quotes group its cards, as in `"AS AH", "AD"`, each string is a
    /// pile instead, and those are added at once.
    fn pile_or_strings(
        &mut self,
        text: &'a str,
        line: &'a str,
        is_marked: bool,
    ) -> Parsed<'a, Option<Pile<'a>>> {
        let mut is_grouped = false;
        let mut is_all_quoted = true;
        for (index, part) in text.split(is_quote).enumerate() {
            match (index % 2, words(part).count()) {
                (0, 1..) => is_all_quoted = false,
                (1, 2..) => is_grouped = true,
                _ => {}
            }
        }
        if !is_grouped || !is_all_quoted {
            return Ok(Some(self.pile(text, line, is_marked)));
        }
        for string in text.split(is_quote).skip(1).step_by(2) {
            let pile = self.pile(string, line, true);
            self.push(pile)?;
        }
        Ok(None)
    }

    /// Each column is a pile, the stock or the waste, with its first card in the first row.
    fn read_columns(&mut self, names: &'a str, rows: &[&'a str]) -> Parsed<'a, ()> {
        let mut columns = Vec::new();
        for name in names.split(CELL_ENDS) {
            check_room(columns.len(), name, "piles")?;
            columns.push(self.pile("", name.trim_matches(is_gap), true));
        }
        for row in rows {
            for (index, cell) in row.split(CELL_ENDS).enumerate() {
                let found = cards(cell, self.draft, self.report);
                match columns.get_mut(index) {
                    _ if found.len() > 1 => {
                        return Err(terms::expected("one card in a cell", cell));
                    }
                    Some(column) if !column.line.is_empty() => column.cards.extend(found),
                    _ if found.is_empty() => {}
                    _ => return Err(Problem::at(cell, "this card's column has no name")),
                }
            }
        }
        for column in columns {
            if let Some(key) = talon_key(column.line) {
                self.set_talon(key, column.line, column.cards)?;
            } else if !column.line.is_empty() {
                self.check_label(column.line);
                self.push(column)?;
            }
        }
        Ok(())
    }

    fn pile(&mut self, text: &'a str, line: &'a str, is_marked: bool) -> Pile<'a> {
        Pile {
            cards: cards(text, self.draft, self.report),
            line,
            is_marked,
        }
    }

    fn push(&mut self, pile: Pile<'a>) -> Parsed<'a, ()> {
        check_room(self.piles.len(), pile.line, "piles")?;
        self.piles.push(pile);
        Ok(())
    }

    fn set_talon(&mut self, key: Key, name: &'a str, cards: Vec<Card>) -> Parsed<'a, ()> {
        let is_unseen = matches!(key, Key::Stock) && self.draft.unseen.is_some();
        let list = match key {
            Key::Stock => &mut self.draft.setup.stock,
            _ => &mut self.draft.setup.waste,
        };
        if is_unseen || !list.is_empty() {
            let problem = Problem::at(name, format!("`{name}` is given twice"));
            return Err(problem.kind(DiagnosticKind::Repeated));
        }
        *list = cards;
        Ok(())
    }

    /// What follows a leading `:`, `3:`, `3.`, `pile 3:`, or a first cell of `3` or `pile 3`.
    fn after_label(&mut self, line: &'a str) -> Option<&'a str> {
        let (label, cards) = line.split_once([':', '.', ')', ',', ';', '\t'])?;
        let label = label.trim_matches(is_quote);
        let is_label = if trim(label).is_empty() {
            line.starts_with(':')
        } else {
            header::is_pile_label(label) || header::is_number_or_blank(label)
        };
        if !is_label {
            return None;
        }
        self.check_label(label);
        Some(trim(cards))
    }

    fn check_label(&mut self, label: &'a str) {
        let index = self.piles.len();
        let first = self.draft.numbering.first();
        let expected = index + first;
        let number = label.trim_matches(|c: char| !c.is_ascii_digit());
        // Labels that count from 1 are all off, and one warning says so.
        if !number.is_empty() && number.parse() != Ok(expected) && !self.report.has_warnings() {
            let message = format!(
                "moves will call this pile {expected}, since piles count from {first} in the order written"
            );
            let kind = DiagnosticKind::MislabelledPile(index);
            self.report.warn(Problem::at(label, message).kind(kind));
        }
    }
}
