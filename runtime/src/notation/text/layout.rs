//! Layouts as a pile to a line, or as the number of a deal.

use super::header::{self, Header, Key};
use super::moves;
use super::outline::Outline;
use crate::cards::Card;
use crate::diagnostic::DiagnosticKind;
use crate::notation::deal;
use crate::notation::draft::layout::{LayoutDraft, USUAL_PILES};
use crate::notation::options::Format;
use crate::notation::terms;
use crate::notation::transcript::Transcript;
use crate::problem::{Parsed, Problem, Report};

const USUAL_DEPTH: usize = 4;
/// Four dealt cards with a run of twelve on them, and a label.
const LONGEST_USUAL_PILE: usize = 18;
/// The headers that say what a numbered deal says already.
const SET_BY_DEAL: &[Key] = &[
    Key::Ranks,
    Key::Tableau,
    Key::Stock,
    Key::Waste,
    Key::Foundations,
];

pub(super) fn read<'a>(
    outline: &Outline<'a>,
    format: Option<Format>,
    report: &mut Report<'a>,
) -> Option<LayoutDraft<'a>> {
    outline.refuse(Key::FOR_CHESS, "a card layout", report);
    let mut draft = match outline.header(Key::Deal) {
        Some(deal) => read_deal(outline, deal, report)?,
        None => read_cards(outline, format, report)?,
    };
    if let Some(lines) = &outline.moves {
        let written = moves::read(lines, &mut moves::card_move, report);
        draft.moves = Some(Transcript::of(&written));
    }
    Some(draft)
}

fn read_deal<'a>(
    outline: &Outline<'a>,
    deal: Header<'a>,
    report: &mut Report<'a>,
) -> Option<LayoutDraft<'a>> {
    outline.refuse(SET_BY_DEAL, "a numbered deal", report);
    if let Some(line) = outline.body.first() {
        let problem = Problem::at(line, "a numbered deal brings its own cards");
        report.error(problem.also(deal.name, "the deal is named here"));
    }
    let mut draft = LayoutDraft::default();
    draft.setup = report.take(deal::layout(deal.value))?.to_setup();
    Some(draft)
}

fn read_cards<'a>(
    outline: &Outline<'a>,
    format: Option<Format>,
    report: &mut Report<'a>,
) -> Option<LayoutDraft<'a>> {
    let mut draft = LayoutDraft::default();
    draft.piles_are_lines = true;
    if let Some(ranks) = outline.value(Key::Ranks) {
        draft.setup.ranks = report.take(terms::number(ranks, "a number of ranks"))?;
        draft.ranks_given = true;
    }
    if let Some(text) = outline.value(Key::Foundations) {
        read_foundations(text, &mut draft, report);
    }
    if let Some(text) = outline.value(Key::Stock) {
        draft.setup.stock = cards(text, &mut draft, report);
    }
    if let Some(text) = outline.value(Key::Waste) {
        draft.setup.waste = cards(text, &mut draft, report);
    }
    // A caller who names the notation means the lines as they are written.
    let may_be_mistyped = format.is_none();
    if may_be_mistyped {
        report.take(check_wrapping(outline));
    }
    for (index, &line) in outline.body.iter().enumerate() {
        for pile in piles_on(without_label(line, index, report)) {
            let pile = cards(pile, &mut draft, report);
            report.take(draft.add_pile(pile, line))?;
        }
        if report.is_full() {
            return None;
        }
    }
    if may_be_mistyped && !draft.ranks_given {
        report.take(check_shape(outline, &draft.setup.tableau));
    }
    Some(draft)
}

/// A line is one pile, unless it starts with a bracket, as in `[AS AH] [] [AD]`.
fn piles_on(line: &str) -> Vec<&str> {
    if !line.starts_with('[') {
        return vec![line];
    }
    let is_pile = |part: &&str| part.contains(|c| c == '[' || !terms::is_separator(c));
    line.split_inclusive(']').filter(is_pile).collect()
}

/// Drops a leading `:`, `3:`, `3.` or `pile 3:`.
fn without_label<'a>(line: &'a str, index: usize, report: &mut Report<'a>) -> &'a str {
    let Some((label, cards)) = line.split_once([':', '.', ')']) else {
        return line;
    };
    let is_label = if label.is_empty() {
        line.starts_with(':')
    } else {
        header::is_pile_label(label) || header::is_number_or_blank(label)
    };
    if !is_label {
        return line;
    }
    let number = label.trim_matches(|c: char| !c.is_ascii_digit());
    // Labels that count from 1 are all off, and one warning says so.
    if !number.is_empty() && number.parse() != Ok(index) && !report.has_warnings() {
        let message = format!(
            "moves will call this pile {index}, since piles count from 0 in the order written"
        );
        report.warn(Problem::at(label, message).kind(DiagnosticKind::MislabelledPile(index)));
    }
    cards.trim()
}

fn cards<'a>(text: &'a str, draft: &mut LayoutDraft<'a>, report: &mut Report<'a>) -> Vec<Card> {
    let mut cards = Vec::new();
    if text == "-" || text.eq_ignore_ascii_case("empty") {
        return cards;
    }
    for word in terms::words(text) {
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

fn read_foundations<'a>(text: &'a str, draft: &mut LayoutDraft<'a>, report: &mut Report<'a>) {
    for word in terms::words(text) {
        if word != "-"
            && let Some(top) = report.take(foundation(word))
        {
            report.take(draft.add_foundation(top, word));
        }
    }
}

/// A foundation's top card, or `H-5` as other solvers write it.
fn foundation(word: &str) -> Parsed<'_, Card> {
    if let Some((suit, rank)) = word.split_once('-')
        && let Some(suit) = terms::suit(suit)
        && let Some(rank) = terms::rank(rank)
    {
        return Ok(Card::new(suit, rank));
    }
    terms::card(word)
}

/// Cards under a `stock:` or `waste:` line that itself follows the piles may be more of the same.
fn check_wrapping<'a>(outline: &Outline<'a>) -> Parsed<'a, ()> {
    let piles_resume = outline
        .header(Key::Tableau)
        .map(|header| header.lines_before);
    for key in [Key::Stock, Key::Waste] {
        if let Some(header) = outline.header(key)
            && header.lines_before > 0
            && piles_resume != Some(header.lines_before)
            && let Some(next_line) = outline.body.get(header.lines_before)
            && !next_line.contains(':')
        {
            let name = header.name;
            let lower_name = name.to_lowercase();
            let message = format!("this line could be a pile or more of the {lower_name}");
            let help = format!("keep all of `{name}:` on one line, and put the piles above it");
            return Err(Problem::ambiguous(next_line, &message).help(help));
        }
    }
    Ok(())
}

/// Two slips in typing an ordinary deal that would otherwise read as an odd but valid game.
fn check_shape<'a>(outline: &Outline<'a>, piles: &[Vec<Card>]) -> Parsed<'a, ()> {
    const SETTLE: &str = "to play it as written, add a `ranks: 13` line or pass `--format piles`";
    if piles.len() == USUAL_DEPTH && piles.iter().all(|pile| pile.len() == USUAL_PILES) {
        let message = "these four lines of ten could be four piles, or the rows of ten piles";
        let help =
            format!("write each of the ten piles on its own line, bottom card first; {SETTLE}");
        return Err(Problem::ambiguous(outline.heading.place, message).help(help));
    }
    if piles.len() <= USUAL_PILES {
        return Ok(());
    }
    for &line in &outline.body {
        if !line.starts_with('[') && terms::words(line).count() > LONGEST_USUAL_PILE {
            let message = "this long line could be a pile or the stock";
            let help = format!("the stock goes on one line, after `stock:`; {SETTLE}");
            return Err(Problem::ambiguous(line, message).help(help));
        }
    }
    Ok(())
}
