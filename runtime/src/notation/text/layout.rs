//! Layouts as a pile to a line.

use super::moves;
use super::outline::{Key, Outline, is_pile_label};
use crate::cards::{Card, Layout, NoSuchDeal, Rules, Suit};
use crate::notation::diagnostic::{Parsed, Problem, Report};
use crate::notation::draft::LayoutDraft;
use crate::notation::options::Options;
use crate::notation::{AnyEntry, terms};
use crate::words::Counted;

const USUAL_PILES: usize = 10;
const USUAL_DEPTH: usize = 4;
/// Four dealt cards with a run of twelve on them, and a label.
const LONGEST_USUAL_PILE: usize = 18;

pub(super) fn read<'a>(
    outline: &Outline<'a>,
    options: Options,
    report: &mut Report<'a>,
) -> Option<AnyEntry> {
    outline.refuse(&Key::FOR_CHESS, "a card layout", report);
    let mut draft = LayoutDraft::default();
    match outline.header(Key::Deal) {
        Some(deal) => {
            outline.refuse(
                &[
                    Key::Ranks,
                    Key::Tableau,
                    Key::Stock,
                    Key::Waste,
                    Key::Foundations,
                ],
                "a numbered deal",
                report,
            );
            if let Some(line) = outline.body.first() {
                report.error(
                    Problem::at(line, "a numbered deal brings its own cards")
                        .also(deal.name, "the deal is named here"),
                );
            }
            let layout = deal
                .value
                .parse()
                .ok()
                .and_then(|number| Layout::deal(number).ok());
            let problem = || match Problem::at(deal.value, NoSuchDeal) {
                problem if deal.value.contains("..") => problem
                    .help("`lonehand deal 1..200` prints a range of deals, to save or to pipe"),
                problem => problem,
            };
            draft.setup = report.take(layout.ok_or_else(problem))?.to_setup();
        }
        None => read_cards(outline, options, &mut draft, report)?,
    }
    draft.moves = outline
        .moves
        .as_ref()
        .map(|lines| moves::read::<Layout>(lines.iter().copied(), report));
    let entry = draft.check(&outline.heading, options, report)?;
    if let AnyEntry::Cards(entry) = &entry
        && let piles = entry.puzzle.tableau().len()
        && (entry.puzzle.rules(), outline.header(Key::Ranks).is_some()) == (Rules::Classic, false)
        && piles != USUAL_PILES
    {
        let problem = Problem::at(
            outline.heading.place,
            format_args!(
                "this layout has {}, and the usual game has 10",
                Counted(piles, "pile")
            ),
        );
        report.warn(
            problem.help("an empty pile is a lone `-`, and the whole stock goes on one line"),
        );
    }
    Some(entry)
}

fn read_cards<'a>(
    outline: &Outline<'a>,
    options: Options,
    draft: &mut LayoutDraft<'a>,
    report: &mut Report<'a>,
) -> Option<()> {
    let value = |key| outline.header(key).map(|header| header.value);
    if let Some(ranks) = value(Key::Ranks) {
        draft.ranks_given = true;
        draft.setup.ranks = report.take(terms::number(ranks, "a number of ranks"))?;
    }
    for word in value(Key::Foundations)
        .into_iter()
        .flat_map(terms::words)
        .filter(|&word| word != "-")
    {
        report.take(foundation(word).and_then(|top| draft.add_foundation(top, word)));
    }
    draft.setup.stock = value(Key::Stock)
        .map(|text| cards(text, draft, report))
        .unwrap_or_default();
    draft.setup.waste = value(Key::Waste)
        .map(|text| cards(text, draft, report))
        .unwrap_or_default();
    if options.format.is_none() {
        report.take(check_wrapping(outline));
    }
    for (index, &line) in outline.body.iter().enumerate() {
        let text = without_label(line, index, report);
        let bracketed = text
            .split_inclusive(']')
            .filter(|pile| pile.contains(|c| c == '[' || !terms::is_separator(c)));
        let piles = if text.starts_with('[') {
            bracketed.collect()
        } else {
            vec![text]
        };
        for pile in piles {
            let pile = cards(pile, draft, report);
            report.take(draft.add_pile(pile, line))?;
        }
        (!report.is_full()).then_some(())?;
    }
    if options.format.is_none() && !draft.ranks_given {
        report.take(check_shape(outline, &draft.setup.tableau));
    }
    Some(())
}

/// Two slips in typing an ordinary deal that would otherwise read as an odd but valid game.
fn check_shape<'a>(outline: &Outline<'a>, piles: &[Vec<Card>]) -> Parsed<'a, ()> {
    let settle = "to play it as written, add a `ranks: 13` line or pass `--format piles`";
    if piles.len() == USUAL_DEPTH && piles.iter().all(|pile| pile.len() == USUAL_PILES) {
        let problem = Problem::at(
            outline.heading.place,
            "these four lines of ten could be four piles, or the rows of ten piles",
        );
        return Err(problem.help(format_args!(
            "write each of the ten piles on its own line, bottom card first; {settle}"
        )));
    }
    let is_long =
        |line: &&&str| !line.starts_with('[') && terms::words(line).count() > LONGEST_USUAL_PILE;
    match outline
        .body
        .iter()
        .find(is_long)
        .filter(|_| piles.len() > USUAL_PILES)
    {
        Some(line) => Err(
            Problem::at(line, "this long line could be a pile or the stock").help(format_args!(
                "the stock goes on one line, after `stock:`; {settle}"
            )),
        ),
        None => Ok(()),
    }
}

/// Cards under a `stock:` or `waste:` line that itself follows the piles may be more of the same.
fn check_wrapping<'a>(outline: &Outline<'a>) -> Parsed<'a, ()> {
    let piles_resume = outline.header(Key::Tableau).map(|header| header.after);
    for header in [Key::Stock, Key::Waste]
        .into_iter()
        .filter_map(|key| outline.header(key))
    {
        if let Some(line) = outline.body.get(header.after).filter(|line| {
            header.after > 0 && !line.contains(':') && piles_resume != Some(header.after)
        }) {
            let problem = Problem::at(
                line,
                format_args!(
                    "this line could be a pile or more of the {}",
                    header.name.to_lowercase()
                ),
            );
            return Err(problem.help(format_args!(
                "keep all of `{}:` on one line, and put the piles above it",
                header.name
            )));
        }
    }
    Ok(())
}

/// Drops a leading `:`, `3:`, `3.` or `pile 3:`.
fn without_label<'a>(line: &'a str, index: usize, report: &mut Report<'a>) -> &'a str {
    let is_label = |label: &str| {
        is_pile_label(label) || label.trim().bytes().all(|byte| byte.is_ascii_digit())
    };
    let Some((label, cards)) = line
        .split_once([':', '.', ')'])
        .filter(|(label, _)| is_label(label) && (!label.is_empty() || line.starts_with(':')))
    else {
        return line;
    };
    let number = label.trim_matches(|c: char| !c.is_ascii_digit());
    if !number.is_empty() && number.parse() != Ok(index) && report.warnings.is_empty() {
        report.warn(Problem::at(
            label,
            format_args!(
                "moves will call this pile {index}, since piles count from 0 in the order written"
            ),
        ));
    }
    cards.trim()
}

fn cards<'a>(text: &'a str, draft: &mut LayoutDraft<'a>, report: &mut Report<'a>) -> Vec<Card> {
    let mut cards = Vec::new();
    for word in terms::words(text).filter(|_| text != "-" && !text.eq_ignore_ascii_case("empty")) {
        cards.extend(report.take(terms::card(word).and_then(|card| draft.note(card, word))));
        if report.is_full() {
            break;
        }
    }
    cards
}

/// A foundation's top card, or `H-5` as other solvers write it.
fn foundation(word: &str) -> Parsed<'_, Card> {
    let dashed = word.split_once('-').and_then(|(suit, rank)| {
        Some(Card::new(
            Suit::from_char(suit.parse().ok()?)?,
            terms::rank(rank)?,
        ))
    });
    dashed.map_or_else(|| terms::card(word), Ok)
}
