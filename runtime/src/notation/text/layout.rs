//! Joins the piles of a layout with the cards, the counts and the deal that its headers give.

use super::attempt::{Cards, Mark, Pile, Table};
use super::header::{Header, Key};
use super::outline::Outline;
use super::piles;
use crate::cards::{Card, DealNumber, Numbering, Variant};
use crate::notation::deal;
use crate::notation::diagnostic::DiagnosticKind;
use crate::notation::draft::layout::LayoutDraft;
use crate::notation::draft::placed::Placed;
use crate::notation::draft::standing::{Standing, Waste};
use crate::notation::draft::unseen::UnseenStock;
use crate::notation::lexer::{self, is_among};
use crate::notation::options::GameName;
use crate::notation::problem::{Code, Parsed, Problem, Report};
use crate::notation::terms;

/// What stands before the top of a waste that is not all written.
const LEFT_OUT: [char; 3] = ['.', '…', '?'];

pub(super) struct CardHeaders<'a, 'b> {
    outline: &'b Outline<'a>,
    numbering: Numbering,
    pub deal: Option<Placed<'a, (Variant, DealNumber)>>,
}

impl<'a, 'b> CardHeaders<'a, 'b> {
    pub fn new(outline: &'b Outline<'a>, numbering: Numbering) -> Parsed<'a, Self> {
        let mut deal = None;
        if let Some(text) = outline.value(Key::Deal) {
            deal = Some(Placed::new(deal::read(text, &outline.heading)?, text));
        }
        Ok(Self {
            outline,
            numbering,
            deal,
        })
    }

    /// A numbered deal with no piles under it.
    pub fn whole_deal(&self, report: &mut Report<'a>) -> Option<LayoutDraft<'a>> {
        self.outline.refuse_headers_but_of(GameName::Cards, report);
        for &Header { key, name, .. } in &self.outline.headers {
            if !matches!(key, Key::Deal | Key::Setting(_)) && key.game() == Some(GameName::Cards) {
                let problem = Problem::at(name, format!("a numbered deal has no {}", Code(name)));
                report.error(
                    problem.help("for a game in progress, give the piles as they stand too"),
                );
            }
        }
        let (variant, number) = self.deal?.value;
        let mut draft = LayoutDraft::dealt(variant, number);
        draft.move_lines.clone_from(&self.outline.moves);
        Some(draft)
    }

    /// The table with the cards of the headers.
    pub fn layout(&self, table: Table<'a>, report: &mut Report<'a>) -> Option<LayoutDraft<'a>> {
        let outline = self.outline;
        outline.refuse_headers_but_of(GameName::Cards, report);
        let (unfit, puzzle) = match self.deal {
            Some(_) => (Key::Ranks, "a numbered deal"),
            None => (Key::Drawn, "a layout without a `deal`"),
        };
        if let Some(Header { name, .. }) = outline.header(unfit) {
            report.error(Problem::at(name, format!("{puzzle} has no {}", Code(name))));
        }
        let mut draft = LayoutDraft::default();
        draft.move_lines.clone_from(&outline.moves);
        let labelled = self.check_labels(&table.piles, report);
        draft.labelled = report.take(labelled)?;
        if let Some(ranks) = outline.value(Key::Ranks) {
            draft.setup.ranks = report.take(terms::number(ranks, "a number of ranks"))?;
            draft.ranks_given = true;
        }
        if let Some(text) = self.known(Key::Foundations) {
            read_foundations(text, &mut draft, report);
        }
        let stock = self.stock(table.stock, &mut draft, report);
        draft.setup.stock = report.take(draft.note_all(&stock))?;
        let waste = [self.waste(report), table.waste].concat();
        draft.setup.waste = report.take(draft.note_all(&waste))?;
        for pile in &table.piles {
            let cards = report.take(draft.note_all(&pile.cards))?;
            draft.setup.tableau.push(cards);
        }
        if let Some(deal) = self.deal
            && !report.has_errors()
        {
            let standing = report.take(self.standing(deal, &draft, &table.piles))?;
            report.take(draft.complete(&standing))?;
        }
        Some(draft)
    }

    /// The cards of the header, and then `more`. It has none if it is counted or unseen.
    fn stock(
        &self,
        more: Cards<'a>,
        draft: &mut LayoutDraft<'a>,
        report: &mut Report<'a>,
    ) -> Cards<'a> {
        let Some(text) = self.known(Key::Stock) else {
            return more;
        };
        if self.deal.is_none() {
            draft.unseen = UnseenStock::read(text);
        }
        let is_counted = self.deal.is_some() && count_in(text).is_some();
        if !is_counted && draft.unseen.is_none() {
            return [piles::cards(text, report), more].concat();
        }
        if let Some(card) = more.first() {
            let problem = Problem::at(card.place, "the stock is given twice");
            report.error(problem.kind(DiagnosticKind::Repeated));
        }
        Vec::new()
    }

    fn waste(&self, report: &mut Report<'a>) -> Cards<'a> {
        let mut text = self.known(Key::Waste).unwrap_or_default();
        if self.deal.is_some() {
            text = text.trim_start_matches(LEFT_OUT);
        }
        piles::cards(text, report)
    }

    /// The value of a header, unless it is a `?` that the deal will answer.
    fn known(&self, key: Key) -> Option<&'a str> {
        let is_unknown =
            |value: &str| !value.is_empty() && lexer::trim(value.trim_matches('?')).is_empty();
        self.outline
            .value(key)
            .filter(|value| self.deal.is_none() || !is_unknown(value))
    }

    /// What the headers say of a table as it stands in its deal.
    fn standing(
        &self,
        deal: Placed<'a, (Variant, DealNumber)>,
        draft: &LayoutDraft,
        piles: &[Pile<'a>],
    ) -> Parsed<'a, Standing<'a>> {
        let place = deal.place;
        let mut standing = Standing::new(deal.value, place, &self.outline.heading);
        standing.numbering = self.numbering;
        standing.piles = piles.iter().map(|pile| pile.place).collect();
        standing.foundations = self.known(Key::Foundations);
        let count = |text| terms::number(count_in(text).unwrap_or(text), "a number of cards");
        if let Some(text) = self.outline.value(Key::Drawn) {
            standing.drawn = Some(Placed::new(count(text)?, text));
        }
        let (stock, waste) = (&draft.setup.stock, &draft.setup.waste);
        standing.left = match self.known(Key::Stock) {
            Some(text) if count_in(text).is_some() => Some(Placed::new(count(text)?, text)),
            None if stock.is_empty() => None,
            text => Some(Placed::new(stock.len(), text.unwrap_or(place))),
        };
        standing.waste = match self.known(Key::Waste) {
            Some(text) if text.starts_with(LEFT_OUT) => Placed::new(Waste::Top, text),
            None if waste.is_empty() => standing.waste,
            text => Placed::new(Waste::of(waste), text.unwrap_or(place)),
        };
        Ok(standing)
    }

    /// How the labels count the piles. If they skip one, a pile may be missing.
    fn check_labels(
        &self,
        piles: &[Pile<'a>],
        report: &mut Report<'a>,
    ) -> Parsed<'a, Option<Numbering>> {
        let mut labelled = None;
        for (index, pile) in piles.iter().enumerate() {
            let Mark::Numbered(label) = pile.mark else {
                continue;
            };
            let kind = DiagnosticKind::MislabelledPile(index);
            let is_first = labelled.is_none();
            let is_from_one = label.parse() == Ok(index + 1);
            let numbering = *labelled.get_or_insert(if is_from_one {
                Numbering::FromOne
            } else {
                Numbering::FromZero
            });
            let expected = index + numbering.first();
            if label.parse() != Ok(expected) {
                let problem = Problem::at(
                    label,
                    format!("expected pile {expected} here, found pile {label}"),
                );
                return Err(problem
                    .kind(kind)
                    .help("write every pile in order, with `-` for an empty one"));
            }
            if is_first && numbering != self.numbering {
                let first = self.numbering.first();
                let message = format!(
                    "moves will call this pile {}, since piles count from {first}",
                    index + first
                );
                report.warn(Problem::at(label, message).kind(kind));
            }
        }
        Ok(labelled)
    }
}

/// The digits of `37` or `37 cards left`.
fn count_in(text: &str) -> Option<&str> {
    let (digits, rest) = lexer::leading_digits(text);
    let is_counted = |word| is_among(word, &["card", "cards", "left", "remaining"]);
    (!digits.is_empty() && lexer::words(rest).all(is_counted)).then_some(digits)
}

fn read_foundations<'a>(text: &'a str, draft: &mut LayoutDraft<'a>, report: &mut Report<'a>) {
    for word in lexer::words(text) {
        if !is_among(word, &["-", "none", "empty"])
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
