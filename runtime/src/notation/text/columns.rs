//! Piles written as on the screen: each in a column, with its bottom card in the first row.

use super::attempt::{Attempt, Line, Lines, Mark, Pile, Table};
use super::header::Key;
use super::piles;
use super::sheet::Records;
use crate::notation::lexer::{self, Sort};
use crate::notation::problem::{Problem, check_room, offset};
use crate::notation::terms;

/// The characters that a card and a space take.
const CARD_ROOM: usize = 3;

/// What parts the columns.
#[derive(Clone, Copy)]
pub(super) enum Divider {
    Delimiter(u8),
    Bars,
    Spaces,
}

pub(super) struct Columns<'a> {
    pub table: Table<'a>,
    /// Whether a first row names them.
    pub is_named: bool,
    /// Whether a column ends while one to its right goes on, which no row of a pile would do.
    pub has_gap: bool,
}

/// Whether a line names several piles, as `Pile 1,Pile 2,Stock` does.
pub(super) fn names_piles(line: &str) -> bool {
    let fields = line.split(|c| matches!(c, ',' | ';' | '\t') || lexer::is_bar(c));
    are_names(&mut fields.map(lexer::unquoted))
}

fn are_names(fields: &mut dyn Iterator<Item = &str>) -> bool {
    let mut piles = 0;
    for field in fields {
        if label(field).is_some() {
            piles += 1;
        } else if !field.is_empty()
            && !matches!(Key::of_cards(field), Some(Key::Stock | Key::Waste))
        {
            return false;
        }
    }
    piles > 1
}

fn label(field: &str) -> Option<Mark<'_>> {
    match piles::split_label(field) {
        _ if lexer::is_number(field) => Some(Mark::Numbered(field)),
        (Mark::Alone, _) => None,
        (mark, rest) => rest.is_empty().then_some(mark),
    }
}

pub(super) fn read<'a>(
    divider: Divider,
    lines: Lines<'a, '_>,
    attempt: &mut Attempt<'a>,
) -> Option<Columns<'a>> {
    let mut cutter = Cutter::new(divider, lines)?;
    let mut columns: Vec<Pile> = Vec::new();
    let mut names = Vec::new();
    let mut has_gap = false;
    let mut depth = 0;
    for &line in lines.all {
        if lexer::words(line.text).next().is_none() || lexer::is_border(line.text, true) {
            continue;
        }
        let fields = cutter.fields(line)?;
        for field in fields.iter().skip(columns.len()) {
            attempt.take(check_room(columns.len(), field, "piles"))?;
            columns.push(Pile {
                cards: Vec::new(),
                place: field,
                mark: Mark::Blank,
            });
        }
        if depth == 0 && names.is_empty() && are_names(&mut fields.iter().copied()) {
            attempt.understood += line.text.len();
            names = fields;
            continue;
        }
        let mut is_after_end = false;
        let mut is_after_card = false;
        for (column, field) in columns.iter_mut().zip(fields) {
            if piles::is_none(field) {
                is_after_end |= !column.cards.is_empty() || is_after_card && field.is_empty();
                if !field.is_empty() {
                    column.mark = Mark::Alone;
                }
                continue;
            }
            // With no names, only a card under every card shows that these are columns.
            if names.is_empty() && (column.cards.len() != depth || field.contains(' ')) {
                return None;
            }
            attempt.take(piles::add_card(&mut column.cards, field))?;
            attempt.understood += field.len();
            column.mark = Mark::Alone;
            has_gap |= is_after_end;
            is_after_card = true;
        }
        depth += 1;
    }
    let is_named = !names.is_empty();
    let table = if is_named {
        sort_by_name(columns, &names, attempt)?
    } else {
        Table {
            piles: columns,
            ..Table::default()
        }
    };
    Some(Columns {
        table,
        is_named,
        has_gap,
    })
}

fn sort_by_name<'a>(
    columns: Vec<Pile<'a>>,
    names: &[&'a str],
    attempt: &mut Attempt<'a>,
) -> Option<Table<'a>> {
    let mut table = Table::default();
    for (index, column) in columns.into_iter().enumerate() {
        let name = names.get(index).copied().unwrap_or_default();
        let list = match (label(name), Key::of_cards(name)) {
            (Some(mark), _) => {
                table.piles.push(Pile { mark, ..column });
                continue;
            }
            (None, Some(Key::Stock)) => &mut table.stock,
            (None, Some(_)) => &mut table.waste,
            (None, None) if column.cards.is_empty() => continue,
            (None, None) => {
                attempt.fail(Problem::at(
                    column.cards[0].place,
                    "this card's column has no name",
                ));
                return None;
            }
        };
        if let Some(first) = list.first() {
            attempt.fail(Problem::given_twice(first.place, name));
        }
        *list = column.cards;
    }
    Some(table)
}

enum Cutter {
    Sheet(Box<Records>),
    Bars {
        is_framed: bool,
    },
    /// The characters that each word of the first row spans.
    Spaces(Vec<[usize; 2]>),
}

impl Cutter {
    fn new(divider: Divider, lines: Lines) -> Option<Self> {
        // Columns start with a card, a name or a frame, and so most other text is declined at once.
        let word = lines.filled().find_map(|line| lexer::words(line).next())?;
        let is_start =
            terms::try_card(word).is_some() || piles::is_none(word) || label(word).is_some();
        if !(is_start || lines.has_bars() || Key::of_cards(word).is_some()) {
            return None;
        }
        match divider {
            Divider::Delimiter(delimiter) => {
                Some(Self::Sheet(Box::new(Records::new(delimiter, lines)?)))
            }
            Divider::Bars => {
                let mut rows = lines.filled().filter(|line| !lexer::is_border(line, true));
                let is_framed = rows.all(|row| row.starts_with(lexer::is_bar));
                lines.has_bars().then_some(Self::Bars { is_framed })
            }
            Divider::Spaces => Some(Self::Spaces(Vec::new())),
        }
    }

    fn fields<'a>(&mut self, line: Line<'a>) -> Option<Vec<&'a str>> {
        match self {
            Self::Sheet(records) => records.fields(line),
            Self::Bars { is_framed } => {
                let text = line.text.strip_suffix(lexer::is_bar).unwrap_or(line.text);
                let fields = text.split(lexer::is_bar).skip(usize::from(*is_framed));
                Some(fields.map(lexer::trim).collect())
            }
            Self::Spaces(spans) => aligned(line.whole, line.text, spans),
        }
    }
}

/// The words of a line, each under the word of the first row that it overlaps. A full row need not
/// line up.
fn aligned<'a>(whole: &'a str, text: &'a str, spans: &mut Vec<[usize; 2]>) -> Option<Vec<&'a str>> {
    let mut words = Vec::new();
    let mut own_spans = Vec::new();
    let (mut byte, mut column) = (0, 0);
    for token in lexer::tokens(text) {
        if token.sort != Sort::Word {
            return None;
        }
        let start = offset(whole, token.text);
        column += whole[byte..start].chars().count();
        byte = start;
        own_spans.push([column, column + token.text.chars().count()]);
        words.push(token.text);
    }
    if spans.is_empty() {
        *spans = with_empty_piles(&own_spans);
    }
    if words.len() == spans.len() {
        return Some(words);
    }
    let mut fields = Vec::new();
    let mut last_end = spans[0][0];
    for (word, [start, end]) in words.into_iter().zip(own_spans) {
        let index = spans.partition_point(|span| span[1] <= start);
        let is_under = index >= fields.len() && spans.get(index)?[0] < end;
        // A column is skipped only where there is room for a card.
        let has_room = index == fields.len() || start >= last_end + CARD_ROOM;
        if !is_under || !has_room || whole.contains('\t') {
            return None;
        }
        last_end = end;
        fields.resize(index, &word[..0]);
        fields.push(word);
    }
    Some(fields)
}

/// A gap that is wider than the others by room for a card holds an empty pile.
fn with_empty_piles(words: &[[usize; 2]]) -> Vec<[usize; 2]> {
    let gaps = words.windows(2).map(|pair| pair[1][0] - pair[0][1]);
    let narrowest = gaps.min().unwrap_or(0);
    let mut spans: Vec<[usize; 2]> = Vec::new();
    for &[start, end] in words {
        if let Some(&[_, last_end]) = spans.last()
            && start - last_end >= narrowest + CARD_ROOM
        {
            spans.push([last_end + 1, start - 1]);
        }
        spans.push([start, end]);
    }
    spans
}
