//! The piles as they stand, under the number of their deal.

use super::header::{Header, Key};
use super::outline::Outline;
use super::piles;
use crate::notation::deal;
use crate::notation::draft::layout::LayoutDraft;
use crate::notation::draft::placed::Placed;
use crate::notation::draft::standing::{Standing, Waste};
use crate::notation::terms::{self, trim};
use crate::problem::Report;

/// What may follow the number in `stock: 37 cards left`.
const COUNT_WORDS: [&str; 4] = ["card", "cards", "left", "remaining"];

/// The draft has the foundations already, if they are given.
pub(super) fn read<'a>(
    outline: &Outline<'a>,
    deal: Header<'a>,
    draft: &mut LayoutDraft<'a>,
    report: &mut Report<'a>,
) -> Option<()> {
    let dealt = report.take(deal::layout(deal.value, outline.value(Key::Game)))?;
    let mut standing = Standing::new(dealt.to_setup(), deal.value);
    standing.numbering = draft.numbering;
    standing.foundations = known(outline, Key::Foundations);
    if let Some(text) = outline.value(Key::Drawn) {
        let drawn = report.take(terms::number(
            count(text).unwrap_or(text),
            "a number of cards",
        ))?;
        standing.drawn = Some(Placed::new(drawn, text));
    }
    if let Some(text) = known(outline, Key::Stock) {
        let left = if let Some(digits) = count(text) {
            report.take(terms::number(digits, "a number of cards"))?
        } else {
            draft.setup.stock = piles::cards(text, draft, report);
            draft.setup.stock.len()
        };
        standing.left = Some(Placed::new(left, text));
    }
    if let Some(text) = known(outline, Key::Waste) {
        let top = text.trim_start_matches(['.', '…', '?']);
        draft.setup.waste = piles::cards(top, draft, report);
        let is_cut = top.len() < text.len();
        let waste = if is_cut {
            Waste::Top
        } else {
            Waste::of(&draft.setup.waste)
        };
        standing.waste = Placed::new(waste, text);
    }
    let piles = piles::read(&outline.body, draft, report);
    for pile in report.take(piles)? {
        standing.piles.push(pile.line);
        draft.setup.tableau.push(pile.cards);
    }
    // A spreadsheet has its stock and waste among the piles.
    if standing.left.is_none() && !draft.setup.stock.is_empty() {
        standing.left = Some(Placed::new(draft.setup.stock.len(), deal.value));
    }
    if !outline.has(Key::Waste) && !draft.setup.waste.is_empty() {
        standing.waste.value = Waste::of(&draft.setup.waste);
    }
    if report.has_errors() {
        return None;
    }
    report.take(draft.complete(&standing))
}

/// The value of a header, unless it is `?`.
pub(super) fn known<'a>(outline: &Outline<'a>, key: Key) -> Option<&'a str> {
    let value = outline.value(key)?;
    let is_unknown = !value.is_empty() && trim(value.trim_matches('?')).is_empty();
    (!is_unknown).then_some(value)
}

/// The digits of `37` or `37 cards left`.
fn count(text: &str) -> Option<&str> {
    let (digits, rest) = terms::leading_digits(text);
    let is_count_word = |word: &str| COUNT_WORDS.contains(&word.to_ascii_lowercase().as_str());
    (!digits.is_empty() && terms::words(rest).all(is_count_word)).then_some(digits)
}
