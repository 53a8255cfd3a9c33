//! Layouts as a pile to a line, or as the number of a deal.

use super::header::{Header, Key};
use super::outline::Outline;
use super::{piles, shape, standing};
use crate::cards::Card;
use crate::notation::deal;
use crate::notation::draft::layout::LayoutDraft;
use crate::notation::options::Options;
use crate::notation::terms;
use crate::problem::{Code, Parsed, Problem, Report};

/// The headers that say what a numbered deal says already, unless its piles are given too.
const SET_BY_DEAL: &[Key] = &[
    Key::Ranks,
    Key::Tableau,
    Key::Stock,
    Key::Drawn,
    Key::Waste,
    Key::Foundations,
];

pub(super) fn read<'a>(
    outline: &Outline<'a>,
    text: &'a str,
    options: Options,
    report: &mut Report<'a>,
) -> Option<LayoutDraft<'a>> {
    outline.refuse(Key::FOR_CHESS, "a card layout", report);
    let mut draft = match outline.header(Key::Deal) {
        Some(deal) if !outline.body.is_empty() => read_standing(outline, deal, options, report)?,
        Some(deal) => read_deal(outline, deal, options, report)?,
        None => read_cards(outline, text, options, report)?,
    };
    draft.move_lines.clone_from(&outline.moves);
    Some(draft)
}

fn read_deal<'a>(
    outline: &Outline<'a>,
    deal: Header<'a>,
    options: Options,
    report: &mut Report<'a>,
) -> Option<LayoutDraft<'a>> {
    for &key in SET_BY_DEAL {
        if let Some(Header { name, .. }) = outline.header(key) {
            let problem = Problem::at(name, format!("a numbered deal has no {}", Code(name)));
            report.error(problem.help("for a game in progress, give the piles as they stand too"));
        }
    }
    let mut draft = LayoutDraft::numbered(options.numbering);
    let game = outline.value(Key::Game);
    let dealt = report.take(deal::layout(deal.value, game))?;
    draft.setup = dealt.to_setup();
    draft.number = dealt.deal_number();
    Some(draft)
}

fn read_standing<'a>(
    outline: &Outline<'a>,
    deal: Header<'a>,
    options: Options,
    report: &mut Report<'a>,
) -> Option<LayoutDraft<'a>> {
    outline.refuse(&[Key::Ranks], "a numbered deal", report);
    let mut draft = LayoutDraft::numbered(options.numbering);
    if let Some(text) = standing::known(outline, Key::Foundations) {
        read_foundations(text, &mut draft, report);
    }
    standing::read(outline, deal, &mut draft, report)?;
    Some(draft)
}

fn read_cards<'a>(
    outline: &Outline<'a>,
    text: &'a str,
    options: Options,
    report: &mut Report<'a>,
) -> Option<LayoutDraft<'a>> {
    let mut draft = LayoutDraft::numbered(options.numbering);
    draft.piles_are_lines = true;
    outline.refuse(&[Key::Drawn], "a layout without a `deal`", report);
    if let Some(game) = outline.value(Key::Game) {
        draft.variant = game.parse().unwrap_or_default();
    }
    if let Some(ranks) = outline.value(Key::Ranks) {
        draft.setup.ranks = report.take(terms::number(ranks, "a number of ranks"))?;
        draft.ranks_given = true;
    }
    if let Some(text) = outline.value(Key::Foundations) {
        read_foundations(text, &mut draft, report);
    }
    if let Some(text) = outline.value(Key::Stock) {
        draft.setup.stock = piles::stock(text, &mut draft, report);
    }
    if let Some(text) = outline.value(Key::Waste) {
        draft.setup.waste = piles::cards(text, &mut draft, report);
    }
    let piles = piles::read(&outline.body, &mut draft, report);
    let piles = report.take(piles)?;
    if report.is_full() {
        return None;
    }
    // A caller who names the notation means the lines as they are written.
    if options.format.is_none() {
        let mut checked = shape::check_wrapping(outline, text, &piles, &draft.setup);
        // A word that is no card has left a pile short, so the shape would mislead.
        if checked.is_ok() && !draft.ranks_given && !report.has_errors() {
            checked = shape::check_usual(outline, &piles, &draft.setup);
        }
        report.take(checked);
    }
    for pile in piles {
        draft.setup.tableau.push(pile.cards);
    }
    Some(draft)
}

fn read_foundations<'a>(text: &'a str, draft: &mut LayoutDraft<'a>, report: &mut Report<'a>) {
    for word in piles::words(text) {
        if word != "-"
            && !word.eq_ignore_ascii_case("none")
            && !word.eq_ignore_ascii_case("empty")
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
