//! Cards that may be a layout.

use super::heading::Heading;
use super::placed::{Placed, Places};
use super::standing::Standing;
use super::unseen::UnseenStock;
use crate::cards::{Card, DealNumber, Fault, Layout, Move, Numbering, Setup, Variant};
use crate::notation::any_rules::AnyRules;
use crate::notation::diagnostic::DiagnosticKind;
use crate::notation::problem::{Parsed, Problem, Report, check_room};
use crate::notation::terms::ALL_CARDS_KNOWN;
use crate::notation::transcript::Transcript;
use crate::sort::Sort;

const USUAL_RANKS: u32 = 13;
/// Four suits in each of two decks.
pub(in crate::notation) const CARDS_OF_A_RANK: u64 = 8;

#[derive(Default)]
pub(in crate::notation) struct LayoutDraft<'a> {
    pub setup: Setup,
    pub ranks_given: bool,
    pub unseen: Option<UnseenStock<'a>>,
    /// The number that the cards were dealt from.
    pub number: Option<DealNumber>,
    /// The game of its numbered deal.
    pub game: Option<Variant>,
    pub moves: Option<Transcript<Move>>,
    /// Moves in text, which are read once there is a layout to play them on.
    pub move_lines: Option<Vec<&'a str>>,
    /// How the labels of the piles count, if they have numbers.
    pub labelled: Option<Numbering>,
    cards: Vec<Placed<'a, Card>>,
    foundations: Vec<Placed<'a, Card>>,
}

impl<'a> LayoutDraft<'a> {
    pub fn dealt(variant: Variant, number: DealNumber) -> Self {
        let dealt = Layout::deal_of(variant, number);
        Self {
            setup: dealt.to_setup(),
            number: dealt.deal_number(),
            game: Some(variant),
            ..Self::default()
        }
    }

    /// Notes where each card was written, and gives the cards alone.
    pub fn note_all(&mut self, written: &[Placed<'a, Card>]) -> Parsed<'a, Vec<Card>> {
        let mut cards = Vec::with_capacity(written.len());
        for card in written {
            cards.push(self.note(card.value, card.place)?);
        }
        Ok(cards)
    }

    /// Notes where a card was written. The caller puts it in its list.
    pub fn note(&mut self, card: Card, place: &'a str) -> Parsed<'a, Card> {
        check_room(self.cards.len(), place, "cards")?;
        self.cards.push(Placed::new(card, place));
        Ok(card)
    }

    pub fn card_count(&self) -> usize {
        self.cards.len()
    }

    pub fn add_pile(&mut self, pile: Vec<Card>, place: &'a str) -> Parsed<'a, ()> {
        check_room(self.setup.tableau.len(), place, "piles")?;
        self.setup.tableau.push(pile);
        Ok(())
    }

    pub fn add_foundation(&mut self, top: Card, place: &'a str) -> Parsed<'a, ()> {
        let same_suit = |other: &&Placed<Card>| other.value.suit == top.suit;
        let earlier = self.foundations.iter().filter(same_suit).count();
        let Some(slot) = self.setup.foundations[top.suit as usize].get_mut(earlier) else {
            let problem = Problem::at(place, "a suit has only two foundations");
            return Err(problem.kind(DiagnosticKind::Repeated));
        };
        *slot = top.rank;
        self.foundations.push(Placed::new(top, place));
        Ok(())
    }

    /// Fills in what a table leaves to its deal.
    pub fn complete(&mut self, standing: &Standing<'a>) -> Parsed<'a, ()> {
        let written = [&self.foundations[..], &self.cards].concat();
        self.game = Some(standing.game);
        standing.complete(&mut self.setup, &written)
    }

    pub(super) fn check(
        &mut self,
        heading: &Heading<'a>,
        forced: Option<AnyRules>,
        report: &mut Report<'a>,
    ) -> Option<Layout> {
        let rules = heading.card_rules(self.game, forced, report);
        self.setup.rules = report.take(rules)?;
        // After an error some cards are missing, so any fault would mislead.
        if report.has_errors() {
            return None;
        }
        if let Some(unseen) = self.unseen {
            report.take(unseen.fill(&mut self.setup))?;
        }
        match Layout::new(&self.setup) {
            Ok(mut layout) => {
                if let Some(number) = self.number.or_else(|| number_in_id(heading)) {
                    layout.adopt_number(number);
                }
                layout.raw.game = heading.stated_variant().or(self.game).or(layout.game());
                if let Some(game) = heading.ruling_variant() {
                    layout.note_ruling_game(game);
                }
                Some(layout)
            }
            Err(invalid) => {
                self.explain(invalid.faults(), heading.place, report);
                None
            }
        }
    }

    fn explain(&self, faults: &[Fault], whole: &'a str, report: &mut Report<'a>) {
        // The missing cards are the unseen ones.
        let faults = match faults {
            [others @ .., Fault::Missing { .. }] if self.unseen.is_some() => others,
            _ => faults,
        };
        // A forgotten `ranks` causes every fault, so one is enough.
        if let Some(ranks) = self.likely_ranks() {
            let help = format!("for two decks of {ranks} ranks, set `ranks` to {ranks}");
            report.error(self.problem(&faults[0], whole).help(help));
            return;
        }
        // A mistyped card is both one too many and one too few, so the two are told together.
        if let [others @ .., missing @ Fault::Missing { .. }] = faults
            && !others.is_empty()
        {
            for fault in others {
                report.error(self.problem(fault, whole).help(missing.to_string()));
            }
            return;
        }
        for fault in faults {
            let mut problem = self.problem(fault, whole);
            let many_missing = matches!(fault, Fault::Missing { count: 9.., .. });
            if many_missing && self.setup.stock.is_empty() && !self.ranks_given {
                problem = problem.help(ALL_CARDS_KNOWN);
            }
            if self.is_one_deck() {
                problem = problem.help("this is one deck, and the game takes two decks");
            }
            report.error(problem);
        }
    }

    fn is_one_deck(&self) -> bool {
        let mut cards: Vec<Card> = self.cards.iter().map(|card| card.value).collect();
        cards.order_by_key(|card| (card.suit as u8, card.rank));
        cards.dedup();
        let deck = u64::from(self.setup.ranks) * CARDS_OF_A_RANK / 2;
        self.cards.len() as u64 == deck && cards.len() == self.cards.len()
    }

    /// An unstated number of ranks, if there are just enough cards for two such decks.
    fn likely_ranks(&self) -> Option<u32> {
        let ranks = self.cards.iter().map(|card| card.value.rank);
        let highest = ranks.max().unwrap_or(0);
        let fits = self.cards.len() as u64 == CARDS_OF_A_RANK * u64::from(highest);
        (fits && !self.ranks_given && highest != USUAL_RANKS).then_some(highest)
    }

    fn problem(&self, fault: &Fault, whole: &'a str) -> Problem<'a> {
        let mut places = Places::default();
        if let Fault::ExtraCopy { card, .. } | Fault::RankOutOfRange { card, .. } = fault {
            for written in self.cards.iter().chain(&self.foundations) {
                if written.value == *card {
                    places.add(written.place);
                }
            }
        }
        places
            .problem(whole, fault.to_string(), "another copy is here")
            .kind(DiagnosticKind::Layout(fault.clone()))
    }
}

/// `lonehand deal` gives each deal its number as its `id`. Any other id may look like one too.
fn number_in_id(heading: &Heading<'_>) -> Option<DealNumber> {
    heading.id.as_ref()?.trim_matches('"').parse().ok()
}
