//! Piles written one to a line, or in brackets or quotes.

use super::attempt::{Attempt, Cards, Lines, Mark, Pile};
use crate::notation::draft::placed::Placed;
use crate::notation::lexer::{self, Sort, is_among};
use crate::notation::problem::{Parsed, Problem, Report, check_room, offset};
use crate::notation::terms::{self, PILE_NAMES};

/// Whether a text stands for no cards at all.
pub(super) fn is_none(text: &str) -> bool {
    let mut words = lexer::words(text);
    words
        .next()
        .is_none_or(|word| is_among(word, &["-", "empty"]))
        && words.next().is_none()
}

/// All the cards in a text.
pub(super) fn cards<'a>(text: &'a str, report: &mut Report<'a>) -> Cards<'a> {
    let mut cards = Vec::new();
    if !is_none(text) {
        for word in lexer::words(text) {
            if report.take(add_card(&mut cards, word)).is_none() && report.is_full() {
                break;
            }
        }
    }
    cards
}

pub(super) fn add_card<'a>(cards: &mut Cards<'a>, word: &'a str) -> Parsed<'a, ()> {
    check_room(cards.len(), word, "cards")?;
    cards.push(Placed::new(terms::card(word)?, word));
    Ok(())
}

/// Splits off a leading `:`, `3:`, `3.`, `pile 3` or `Column 3:`, or a first field of `3`.
pub(super) fn split_label(line: &str) -> (Mark<'_>, &str) {
    let text = lexer::unquoted(line.trim_start_matches(lexer::is_bar));
    let text = &line[offset(line, text)..];
    let name = lexer::before(text, |c| !c.is_ascii_alphabetic());
    let is_named = is_among(name, PILE_NAMES);
    let numbered = if is_named {
        lexer::trim(&text[name.len()..])
    } else {
        text
    };
    let (number, rest) = lexer::leading_digits(numbered);
    let rest = rest.trim_start_matches(lexer::is_quote);
    let mark = if number.is_empty() {
        Mark::Enclosed
    } else {
        Mark::Numbered(number)
    };
    let is_labelled = is_named || !number.is_empty();
    match rest
        .trim_start_matches(' ')
        .strip_prefix([':', '.', ')', ',', ';', '\t', '|'])
    {
        Some(cards) if is_labelled || line.starts_with(':') => (mark, cards),
        None if is_named && (rest.is_empty() || rest.starts_with(' ')) => (mark, rest),
        _ => (Mark::Alone, line),
    }
}

/// Whether a line is a labelled pile, or nothing but cards.
pub(super) fn is_line(line: &str) -> bool {
    let (mark, text) = split_label(line);
    let has_cards = lexer::words(text).next().is_some()
        && lexer::words(text).all(|word| terms::try_card(word).is_some());
    has_cards || mark != Mark::Alone && is_none(text)
}

/// Whether the first words of a text have cards among them.
pub(super) fn are_in(text: &str) -> bool {
    lexer::words(text)
        .take(100)
        .filter_map(terms::try_card)
        .nth(1)
        .is_some()
}

/// A line is a pile, unless it has brackets. Then the innermost ones hold the piles, so
/// `[[AS AH], []]` is two, and they may span lines. Where a string has several cards, as in
/// `"AS AH", "AD"`, each string is a pile.
pub(super) fn read<'a>(lines: Lines<'a, '_>, attempt: &mut Attempt<'a>) -> Option<Vec<Pile<'a>>> {
    let mut parser = Parser {
        piles: Vec::new(),
        open: None,
        are_strings_piles: lines.filled().any(has_string_of_cards),
        is_after_label: false,
        attempt,
    };
    let has_bars = lines.has_bars();
    let is_bulleted = |line: &str| line.starts_with("- ") && is_line(&line[1..]) || line == "-";
    let has_bullets = lines.filled().all(is_bulleted) && lines.filled().any(|line| line != "-");
    for line in lines.filled() {
        if has_bullets {
            parser.read_line(lexer::trim(&line[1..]))?;
        } else if !lexer::is_border(line, has_bars) || is_none(line) {
            parser.read_line(line)?;
        }
    }
    let Parser { piles, open, .. } = parser;
    if let Some(open) = open {
        attempt.fail(Problem::at(
            open.place,
            "a bracket on this line is never closed",
        ));
    }
    (!attempt.report.has_errors()).then_some(piles)
}

/// What stands between each pair of quotes.
fn strings(line: &str) -> impl Iterator<Item = &str> {
    line.split(lexer::is_quote).skip(1).step_by(2)
}

fn has_string_of_cards(line: &str) -> bool {
    strings(line).any(|string| {
        lexer::words(string)
            .filter_map(terms::try_card)
            .nth(1)
            .is_some()
    })
}

/// A pile has no gaps, so a line with a blank string before a card is a row across the piles.
fn check_blanks(line: &str) -> Parsed<'_, ()> {
    let mut from_blank = strings(line).skip_while(|string| !lexer::trim(string).is_empty());
    match from_blank.find(|string| !lexer::trim(string).is_empty()) {
        Some(card) if !has_string_of_cards(line) && line.matches('[').count() <= 1 => {
            let message = "this card comes after a blank, so the line may run across the piles";
            Err(Problem::ambiguous(card, message).help("write each pile on a line of its own"))
        }
        _ => Ok(()),
    }
}

struct Parser<'a, 'b> {
    piles: Vec<Pile<'a>>,
    /// The pile whose closing bracket or quote is still to come.
    open: Option<Pile<'a>>,
    are_strings_piles: bool,
    /// Whether the last line was only a label with a number.
    is_after_label: bool,
    attempt: &'b mut Attempt<'a>,
}

impl<'a> Parser<'a, '_> {
    fn read_line(&mut self, line: &'a str) -> Option<()> {
        let (mut label, text) = split_label(line);
        // A label may have a line to itself, above its cards.
        if label == Mark::Alone
            && std::mem::take(&mut self.is_after_label)
            && let Some(above) = self.piles.pop()
        {
            label = above.mark;
        } else {
            self.is_after_label =
                matches!(label, Mark::Numbered(_)) && lexer::trim(text).is_empty();
        }
        let pile = |mark| Pile {
            cards: Vec::new(),
            place: line,
            mark: if label == Mark::Alone { mark } else { label },
        };
        let has_words = lexer::words(text).next().is_some();
        let mut own = pile(if has_words { Mark::Alone } else { Mark::Blank });
        let mut is_own_pile = self.open.is_none();
        let mut in_string = false;
        self.attempt.take(check_blanks(text))?;
        for token in lexer::tokens(text) {
            let mut sort = token.sort;
            if sort == Sort::Quote && self.are_strings_piles {
                in_string = !in_string;
                sort = if in_string { Sort::Open } else { Sort::Close };
            }
            match sort {
                Sort::Open | Sort::Close => {
                    // Cards outside the brackets end where a bracket comes.
                    let loose = std::mem::replace(&mut own, pile(Mark::Alone));
                    let open = self.open.take();
                    let is_pile = |pile: &Pile| !pile.cards.is_empty() || sort == Sort::Close;
                    self.push(Some(loose).filter(|pile| !pile.cards.is_empty()))?;
                    self.push(open.filter(is_pile))?;
                    self.open = (sort == Sort::Open).then(|| pile(Mark::Enclosed));
                    is_own_pile = false;
                }
                Sort::Word if is_none(text) || self.open.is_some() && is_none(token.text) => {
                    self.attempt.understood += token.text.len();
                }
                // In a printed table the label says where each pile starts.
                Sort::Bar if label != Mark::Alone => {}
                Sort::Word | Sort::Bar | Sort::Colon => {
                    let cards = &mut self.open.as_mut().unwrap_or(&mut own).cards;
                    if self.attempt.take(add_card(cards, token.text)).is_some() {
                        self.attempt.understood += token.text.len();
                    } else if self.attempt.report.is_full() {
                        return None;
                    }
                }
                Sort::Quote | Sort::Comma => {}
            }
        }
        if in_string {
            self.attempt
                .fail(Problem::at(line, "a quote on this line is never closed"));
        }
        self.push(Some(own).filter(|pile| is_own_pile || !pile.cards.is_empty()))
    }

    fn push(&mut self, pile: Option<Pile<'a>>) -> Option<()> {
        if let Some(pile) = pile {
            self.attempt
                .take(check_room(self.piles.len(), pile.place, "piles"))?;
            self.piles.push(pile);
        }
        Some(())
    }
}
