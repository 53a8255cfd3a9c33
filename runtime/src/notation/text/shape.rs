//! The notations of piles. The same lines may be rows, columns, or a wrapped stock and then rows, and
//! it is the game's number of piles that tells which.

use super::attempt::{Attempt, Cards, Found, Line, Lines, Mark, Pile, Table};
use super::columns::{self, Columns, Divider};
use super::header::{Header, Key};
use super::outline::Outline;
use super::piles;
use crate::cards::{Rules, Variant};
use crate::notation::any_rules::AnyRules;
use crate::notation::diagnostic::DiagnosticKind;
use crate::notation::draft::unseen::UnseenStock;
use crate::notation::lexer;
use crate::notation::options::{Format, GameName, Options};
use crate::notation::problem::{Parsed, Problem, offset};
use crate::notation::terms;
use crate::words::Counted;

const USUAL_CARDS: usize = 104;
/// Four dealt cards with a run of twelve on them, and two to spare.
const LONGEST_USUAL_PILE: usize = 18;
/// Nobody wraps a stock at fewer cards than this, unless to match the piles.
const NARROWEST_WRAP: usize = 6;

/// What the headers say about the piles.
pub(super) struct Shape<'a, 'b> {
    outline: &'b Outline<'a>,
    is_numbered_deal: bool,
    /// The game that a header states.
    stated: Option<Variant>,
    /// Whether any number of piles is meant.
    is_free: bool,
}

impl<'a, 'b> Shape<'a, 'b> {
    /// `dealt` is the game of the puzzle's numbered deal, if it has one.
    pub fn new(outline: &'b Outline<'a>, dealt: Option<Variant>, options: Options) -> Self {
        let heading = &outline.heading;
        let own_rules = heading.own_rules(GameName::Cards).map(|rules| rules.value);
        let is_generalized =
            options.rules.or(own_rules) == Some(AnyRules::Cards(Rules::Generalized));
        Self {
            outline,
            is_numbered_deal: dealt.is_some(),
            stated: dealt.or(heading.stated_variant()),
            is_free: dealt.is_none() && (outline.has(Key::Ranks) || is_generalized),
        }
    }

    fn variant(&self) -> Variant {
        self.stated
            .or(self.outline.heading.ruling_variant())
            .or(self.outline.heading.titled_variant())
            .unwrap_or_default()
    }

    /// A pile to a line, or to a pair of brackets.
    pub fn in_rows(&self, lines: Lines<'a, '_>, attempt: &mut Attempt<'a>) -> Option<()> {
        let mut table = Table {
            piles: piles::read(lines, attempt)?,
            ..Table::default()
        };
        let is_free = self.is_free || lines.format.is_some() || self.is_short_deck(&table);
        attempt.take(self.check_count(&mut table, is_free))?;
        let name = format!("{}, one to a line", Counted(table.piles.len(), "pile"));
        attempt.offer(
            Found::Table(table),
            lines.first(),
            name,
            "add `format: piles`",
        );
        Some(())
    }

    /// Lines are taken for columns only on some sign of it: names, a gap, or the game's shape.
    pub fn in_columns(
        &self,
        divider: Divider,
        lines: Lines<'a, '_>,
        attempt: &mut Attempt<'a>,
    ) -> Option<()> {
        if self.lists_cards(Key::Tableau) {
            return None;
        }
        let Columns {
            mut table,
            is_named,
            has_gap,
        } = columns::read(divider, lines, attempt)?;
        let counted = self.check_count(&mut table, self.is_free || lines.format.is_some());
        let name = format!("{} in columns", Counted(table.piles.len(), "pile"));
        if is_named || lines.format == Some(Format::Columns) {
            attempt.take(counted)?;
        } else if lines.format.is_some() {
            return None;
        } else if has_gap && counted.is_err() {
            let choice =
                "write `-` in the first row for each empty pile, and add `format: columns`";
            attempt.may_also_be(lines.first(), name, choice);
            return None;
        } else if !has_gap && !self.has_the_shape_in_columns(&mut table, lines) {
            return None;
        }
        attempt.offer(
            Found::Table(table),
            lines.first(),
            name,
            "add `format: columns`",
        );
        Some(())
    }

    fn has_the_shape_in_columns(&self, table: &mut Table<'a>, lines: Lines) -> bool {
        // Lonehand prints a pile to a line, with one space between cards.
        let is_as_printed = lines
            .filled()
            .all(|line| !line.contains(['\t', ',', ';']) && !line.contains("  "));
        let is_even = table
            .piles
            .iter()
            .all(|pile| pile.cards.len() == table.piles[0].cards.len());
        let may_be_rows = !is_even || lines.filled().count() == self.variant().row().piles;
        let in_piles: usize = table.piles.iter().map(|pile| pile.cards.len()).sum();
        !(self.outline.has(Key::Ranks) || is_as_printed && may_be_rows || in_piles == USUAL_CARDS)
            && (lines.only().is_none() || self.stated.is_some())
            && self.check_count(table, false).is_ok()
    }

    /// The first lines under `stock:` or `waste:` are more of it.
    pub fn wrapped(&self, lines: Lines<'a, '_>, attempt: &mut Attempt<'a>) -> Option<()> {
        let headers = &self.outline.headers;
        let mut under = None;
        for (index, header) in headers.iter().enumerate() {
            let end = headers
                .get(index + 1)
                .map_or(lines.all.len(), |next| next.lines_before);
            let own = Lines {
                all: &lines.all[header.lines_before..end],
                ..lines
            };
            let is_list = lexer::words(header.value).all(|word| terms::try_card(word).is_some());
            if matches!(header.key, Key::Stock | Key::Waste) && !own.first().is_empty() && is_list {
                under = under.or(Some((*header, own)));
            }
        }
        let (header, own) = under?;
        let mut piles = piles::read(lines, &mut Attempt::default())?;
        let at = |place: &str| offset(lines.text, place);
        let first = piles
            .iter()
            .position(|pile| at(pile.place) >= at(own.first()))?;
        let last_line = at(own.filled().last()?);
        let is_in_run = |pile: &&Pile| pile.mark == Mark::Alone && at(pile.place) <= last_line;
        let run = piles[first..].iter().take_while(is_in_run).count();
        let (count, is_sure) = match first {
            0 if piles.len() == self.variant().row().piles => return None,
            0 if run == piles.len() => self.overflow(header, own, &piles),
            _ => (run, true),
        };
        let count = piles[first..first + count]
            .iter()
            .take_while(|pile| !pile.cards.is_empty())
            .count();
        let place = piles[first..first + count].first()?.place;
        let more: Cards = piles
            .drain(first..first + count)
            .flat_map(|pile| pile.cards)
            .collect();
        let mut table = Table {
            piles,
            ..Table::default()
        };
        match header.key {
            Key::Stock => table.stock = more,
            _ => table.waste = more,
        }
        let list = header.name.to_lowercase();
        let name = format!(
            "{} and more of the {list}",
            Counted(table.piles.len(), "pile")
        );
        let choice = format!("keep all of `{}:` on one line", header.name);
        if is_sure && self.check_count(&mut table, self.is_free).is_ok() {
            attempt.offer(Found::Table(table), place, name, &choice);
        } else {
            attempt.may_also_be(place, format!("more of the {list}"), &choice);
        }
        Some(())
    }

    /// Other solvers write the stock above the piles. This says how many of the lines under it look
    /// like more of it, and whether the rest surely are the piles.
    fn overflow(&self, header: Header, lines: Lines, piles: &[Pile]) -> (usize, bool) {
        let blocks: Vec<_> = lines.all.split(|line| line.is_blank()).collect();
        let filled = |block: &[Line]| {
            Lines {
                all: block,
                ..lines
            }
            .filled()
            .count()
        };
        if blocks.iter().filter(|block| filled(block) > 0).count() == 2
            && filled(blocks[0]) > 0
            && piles.len() > 2
        {
            return (filled(blocks[0]), true);
        }
        let variant = self.variant();
        let extra = piles.len().saturating_sub(variant.row().piles);
        let is_dealt = |piles: &[Pile]| {
            piles
                .iter()
                .all(|pile| pile.cards.len() == variant.row().depth)
        };
        // Every wrapped line but the last is as long as the first, so more would be no wrap.
        let on_its_line = lexer::words(header.value).count();
        let is_a_larger_game =
            is_dealt(piles) && (self.is_free || extra > 1 && on_its_line > variant.row().depth);
        if extra > 0 && is_dealt(&piles[extra..]) && !is_a_larger_game {
            return (extra, true);
        }
        let deepest = piles[piles.len() / 2..]
            .iter()
            .map(|pile| pile.cards.len())
            .max();
        let wide = NARROWEST_WRAP.max(2 * deepest.unwrap_or(0));
        (
            piles
                .iter()
                .take_while(|pile| pile.cards.len() >= wide)
                .count(),
            false,
        )
    }

    /// Whether a header lists any cards, or says that they are unseen.
    fn lists_cards(&self, key: Key) -> bool {
        self.outline.value(key).is_some_and(|text| {
            !piles::is_none(text) && lexer::words(text).any(|word| !word.ends_with("-0"))
        })
    }

    /// Whether the cards are too few for the usual decks in a way that a `ranks:` line would mend.
    /// The check of the cards then says more than that of the piles.
    fn is_short_deck(&self, table: &Table) -> bool {
        let mut cards: usize = table.piles.iter().map(|pile| pile.cards.len()).sum();
        for text in [Key::Stock, Key::Waste]
            .into_iter()
            .filter_map(|key| self.outline.value(key))
        {
            if UnseenStock::read(text).is_some() {
                return false;
            }
            cards += lexer::words(text).filter_map(terms::try_card).count();
        }
        !self.is_numbered_deal
            && !self.lists_cards(Key::Foundations)
            && cards < USUAL_CARDS
            && cards.is_multiple_of(8)
    }

    /// Drops the blank rows or columns that are no piles, and holds the rest to the game's shape.
    fn check_count(&self, table: &mut Table<'a>, is_free: bool) -> Parsed<'a, ()> {
        let usual = self.variant().row().piles;
        if let Some(blank) = table.piles.iter().find(|pile| pile.mark == Mark::Blank) {
            if is_free && !self.is_numbered_deal {
                let message = "these blank fields could be an empty pile, or only room";
                return Err(
                    Problem::ambiguous(blank.place, message).help("write `-` for an empty pile")
                );
            }
            if table.piles.len() != usual {
                table.piles.retain(|pile| pile.mark != Mark::Blank);
            }
        }
        if is_free {
            return Ok(());
        }
        let lengths: Vec<usize> = table.piles.iter().map(|pile| pile.cards.len()).collect();
        let count = lengths.len();
        let in_piles: usize = lengths.iter().sum();
        let whole = self.outline.heading.place;
        let settle = "to play it as written, add `ranks: 13`";
        // Ten piles may hold every card. Wrapping makes nine lines of about eleven, and a short one.
        let is_wrapped = matches!(&lengths[..], [full @ .., 0..10] if full.iter().all(|length| (10..=12).contains(length)));
        let is_one_list =
            count == 0 && !self.lists_cards(Key::Foundations) && self.lists_cards(Key::Stock);
        // A line as long as the stock is that, without its name.
        let is_deck = count != usual
            && !lengths.contains(&(USUAL_CARDS - usual * self.variant().row().depth));
        if in_piles == USUAL_CARDS && (is_deck || is_wrapped) || is_one_list {
            let message = "these cards look like a deck in dealing order, not piles";
            let help =
                format!("write ten piles, a line each, and the rest after `stock:`; {settle}");
            return Err(Problem::ambiguous(whole, message).help(help));
        }
        let is_usual =
            count == usual || self.stated.is_none() && count == Variant::default().row().piles;
        if is_usual || self.stated.is_none() && self.is_plainly_meant(table, &lengths) {
            return Ok(());
        }
        if let Some(long) = table
            .piles
            .iter()
            .find(|pile| pile.cards.len() > LONGEST_USUAL_PILE)
            && count > usual
        {
            let help = format!("the stock goes on one line, after `stock:`; {settle}");
            return Err(Problem::ambiguous(
                long.place,
                "this long line could be a pile or the stock",
            )
            .help(help));
        }
        let game = if self.is_numbered_deal {
            "the deal"
        } else {
            "the game"
        };
        let message = format!(
            "this layout has {}, and {game} has {usual}",
            Counted(count, "pile")
        );
        let mut help =
            "write each pile on a line of its own, and a lone `-` for an empty one".to_owned();
        if !self.is_numbered_deal {
            help = format!("{help}; for piles in columns, add `format: columns`; {settle}");
        }
        Err(Problem::at(whole, message)
            .kind(DiagnosticKind::UnusualPiles(count))
            .help(help))
    }

    /// Whether another number of piles is surely meant: each is marked, or they are freshly dealt to
    /// one depth. The usual cards cut into lines of another length are neither.
    fn is_plainly_meant(&self, table: &Table, lengths: &[usize]) -> bool {
        let usual = Variant::default();
        let is_recut = lengths.iter().sum::<usize>() == usual.row().piles * usual.row().depth;
        let is_fresh = !self.lists_cards(Key::Waste)
            && table.waste.is_empty()
            && !self.lists_cards(Key::Foundations);
        let is_even = lengths.iter().all(|&length| length == lengths[0]);
        let is_marked = table.piles.iter().all(|pile| pile.mark != Mark::Alone);
        let is_wider_than_deep = lengths.iter().all(|&length| length < lengths.len());
        // In lines of `[KC] [9D]` the brackets may only draw the cards.
        let lines = table
            .piles
            .chunk_by(|one, next| std::ptr::eq(one.place, next.place));
        let are_drawn_cards = lengths.iter().all(|&length| length <= 1)
            && (2..lengths.len()).contains(&lines.count());
        !lengths.is_empty()
            && is_wider_than_deep
            && !are_drawn_cards
            && (is_marked || is_fresh && is_even && !is_recut)
    }
}
