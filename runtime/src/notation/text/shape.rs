//! Slips in typing a deal that would otherwise read as an odd but valid game.

use super::header::{Header, Key};
use super::outline::Outline;
use super::piles::Pile;
use crate::any_rules::AnyRules;
use crate::cards::{Rules, Setup};
use crate::notation::draft::layout::USUAL_PILES;
use crate::notation::draft::unseen::UnseenStock;
use crate::notation::terms::trim;
use crate::problem::{Parsed, Problem, offset};

const USUAL_DEPTH: usize = 4;
const USUAL_CARDS: usize = 104;
/// Four dealt cards with a run of twelve on them, and two to spare.
const LONGEST_USUAL_PILE: usize = 18;
/// Nobody wraps a stock at fewer cards than this, unless to match the piles.
const NARROWEST_WRAP: usize = 6;
const SETTLE: &str = "to play it as written, add a `ranks: 13` line or pass `--format piles`";

/// Cards under a `stock:` or `waste:` line may be more of the same. `text` is the whole puzzle.
pub(super) fn check_wrapping<'a>(
    outline: &Outline<'a>,
    text: &str,
    piles: &[Pile<'a>],
    setup: &Setup,
) -> Parsed<'a, ()> {
    for (key, cards) in [(Key::Stock, &setup.stock), (Key::Waste, &setup.waste)] {
        let Some(header) = outline.header(key) else {
            continue;
        };
        if UnseenStock::read(header.value).is_some() {
            continue;
        }
        let Some(next_line) = line_under(header, outline, text) else {
            continue;
        };
        let is_first = header.lines_before == 0;
        if is_first && !starts_with_overflow(header, cards.len(), outline, text, piles) {
            continue;
        }
        let name = header.name;
        let lower_name = name.to_lowercase();
        let message = format!("this line could be a pile or more of the {lower_name}");
        let help = format!("keep all of `{name}:` on one line, and put the piles above it");
        return Err(Problem::ambiguous(next_line, &message).help(help));
    }
    Ok(())
}

/// The next line of the body, unless it has a label or another header comes before it.
fn line_under<'a>(header: Header<'a>, outline: &Outline<'a>, text: &str) -> Option<&'a str> {
    let &line = outline.body.get(header.lines_before)?;
    let between = offset(text, header.name) + 1..offset(text, line) + 1;
    for key in [Key::Tableau, Key::Stock, Key::Waste] {
        if let Some(other) = outline.header(key)
            && between.contains(&offset(text, other.name))
        {
            return None;
        }
    }
    (!line.contains(':')).then_some(line)
}

/// Other solvers write the stock above the piles, so there it takes some sign of wrapping.
fn starts_with_overflow(
    header: Header,
    on_its_line: usize,
    outline: &Outline,
    text: &str,
    piles: &[Pile],
) -> bool {
    let [first, .., last] = piles else {
        return false;
    };
    let is_unclosed = header.value.starts_with('[') && !header.value.contains(']');
    if is_unclosed {
        return true;
    }
    if piles.len() == USUAL_PILES || first.is_marked && last.is_marked {
        return false;
    }
    // Wrapping adds piles to a game, which is the usual one unless the text says otherwise.
    let has_extra_piles = piles.len() > USUAL_PILES;
    let is_usual_game = !outline.has(Key::Ranks);
    let depth = last.cards.len();
    let is_even = piles.iter().all(|pile| pile.cards.len() == depth);
    if is_usual_game && has_extra_piles && (!is_even || on_its_line <= depth) {
        return true;
    }

    let later_piles = &piles[piles.len() / 2..];
    let deepest = later_piles.iter().map(|pile| pile.cards.len()).max();
    let width = first.cards.len();
    let is_wide = width >= NARROWEST_WRAP && width >= 2 * deepest.unwrap_or(0);
    let dealt = &piles[piles.len().saturating_sub(USUAL_PILES)..];
    let ends_as_a_deal =
        has_extra_piles && !is_even && dealt.iter().all(|pile| pile.cards.len() == USUAL_DEPTH);
    is_wide || ends_as_a_deal || is_set_apart(header, outline, text, piles)
}

/// Whether the first lines go with the header, and a blank line or marks set the later ones apart.
fn is_set_apart(header: Header, outline: &Outline, text: &str, piles: &[Pile]) -> bool {
    let has_blank_line = |from: &str, to: &str| {
        let between = &text[offset(text, from)..offset(text, to) + to.len()];
        between.lines().any(|line| trim(line).is_empty())
    };
    let [first, .., last] = piles else {
        return false;
    };
    let piles_resume = outline.header(Key::Tableau).map(|piles| piles.lines_before);
    if piles_resume.is_some_and(|lines| lines > 0) || last.is_marked && !first.is_marked {
        return true;
    }
    let mut gaps = 0;
    for pair in piles.windows(2) {
        if !std::ptr::eq(pair[0].line, pair[1].line) {
            gaps += usize::from(has_blank_line(pair[0].line, pair[1].line));
        }
    }
    gaps == 1 && piles.len() > 2 && !has_blank_line(header.name, first.line)
}

/// The shapes that an ordinary deal takes when it is typed in another way than a pile to a line.
pub(super) fn check_usual<'a>(
    outline: &Outline<'a>,
    piles: &[Pile<'a>],
    setup: &Setup,
) -> Parsed<'a, ()> {
    let whole = outline.heading.place;
    if piles.len() == USUAL_DEPTH && piles.iter().all(|pile| pile.cards.len() == USUAL_PILES) {
        let message = "these four lines of ten could be four piles, or the rows of ten piles";
        let help =
            format!("write each of the ten piles on its own line, bottom card first; {SETTLE}");
        return Err(Problem::ambiguous(whole, message).help(help));
    }
    let is_long = |pile: &&Pile| pile.cards.len() > LONGEST_USUAL_PILE;
    let long_pile = piles.iter().find(is_long);
    if let Some(pile) = long_pile
        && piles.len() > USUAL_PILES
    {
        let message = "this long line could be a pile or the stock";
        let help = format!("the stock goes on one line, after `stock:`; {SETTLE}");
        return Err(Problem::ambiguous(pile.line, message).help(help));
    }
    let rules = outline.heading.rules.map(|rules| rules.value);
    if rules == Some(AnyRules::Cards(Rules::Generalized)) || setup.foundations != [[0; 2]; 4] {
        return Ok(());
    }
    if is_whole_deck(piles, setup) {
        let message = "these 104 cards look like a deck in dealing order, not piles";
        let help = format!("write ten piles, a line each, and the rest after `stock:`; {SETTLE}");
        return Err(Problem::ambiguous(whole, message).help(help));
    }
    let in_piles: usize = piles.iter().map(|pile| pile.cards.len()).sum();
    let is_run_together = long_pile.is_some() || in_piles == USUAL_PILES * USUAL_DEPTH;
    if is_run_together && piles.len() <= USUAL_PILES / 2 {
        let message = "this line could be one pile or several";
        let help = format!("write each pile on its own line, bottom card first; {SETTLE}");
        let place = long_pile.map_or(whole, |pile| pile.line);
        return Err(Problem::ambiguous(place, message).help(help));
    }
    Ok(())
}

/// Whether all the cards are in one list, on one line or wrapped over several.
fn is_whole_deck(piles: &[Pile], setup: &Setup) -> bool {
    let Some((last, others)) = piles.split_last() else {
        return setup.stock.len() == USUAL_CARDS;
    };
    let cards: usize = piles.iter().map(|pile| pile.cards.len()).sum();
    if cards != USUAL_CARDS {
        return false;
    }
    // Ten piles may hold every card. Wrapping makes nine lines of about eleven, and a short one.
    let is_full_line = |pile: &Pile| matches!(pile.cards.len(), 10..=12);
    piles.len() != USUAL_PILES || last.cards.len() < 10 && others.iter().all(is_full_line)
}
