//! Layouts from JSON, in Lonehand's form or Solvitaire's.

use super::value::{self, Object};
use super::{moves, syntax};
use crate::cards::{Card, DealNumber, Layout, Variant};
use crate::notation::diagnostic::DiagnosticKind;
use crate::notation::draft::heading::Heading;
use crate::notation::draft::layout::{CARDS_OF_A_RANK, LayoutDraft};
use crate::notation::draft::placed::Placed;
use crate::notation::draft::standing::{Standing, Waste};
use crate::notation::draft::unseen::UnseenStock;
use crate::notation::problem::{Parsed, Problem};
use crate::notation::{deal, lexer, terms};
use std::borrow::Cow;

const SOLVITAIRE_PILES: &str = "tableau piles";

/// The keys that give the cards, which a numbered deal does not have.
pub(super) const CARD_KEYS: &[&str] = &[
    "tableau",
    SOLVITAIRE_PILES,
    "ranks",
    "stock",
    "drawn",
    "waste",
    "foundations",
];

/// The `deal` that fills in a table. Beside a whole layout it is only a note of where that came from.
fn standing_deal<'a>(object: &Object<'a>) -> Option<&'a str> {
    let number = object.get("deal")?;
    if object.get("tableau").is_none() || object.get("ranks").is_some() {
        return None;
    }
    let mut alone = LayoutDraft::default();
    let is_whole = read_cards(object, &mut alone).is_ok() && Layout::new(&alone.setup).is_ok();
    (!is_whole).then_some(number)
}

/// The `deal` that gives all the cards.
fn deal_number<'a>(object: &Object<'a>) -> Option<&'a str> {
    let has_piles = object.get("tableau").or(object.get(SOLVITAIRE_PILES));
    object.get("deal").filter(|_| has_piles.is_none())
}

pub(super) fn read<'a>(object: &Object<'a>, heading: &Heading<'a>) -> Parsed<'a, LayoutDraft<'a>> {
    let mut draft = LayoutDraft::default();
    if let Some(number) = deal_number(object) {
        refuse(object, CARD_KEYS, "a numbered deal")?;
        let (variant, number) = deal(number, heading)?;
        draft = LayoutDraft::dealt(variant, number);
    } else if let Some(place) = standing_deal(object) {
        let standing = Standing::new(deal(place, heading)?, place, heading);
        read_standing(object, standing, &mut draft)?;
    } else {
        if object.get("deal").is_none() {
            refuse(object, &["drawn"], "a layout without a `deal`")?;
        }
        read_cards(object, &mut draft)?;
    }
    if let Some(value) = object.get("moves") {
        draft.moves = Some(moves::list(value, moves::card_move)?);
    }
    Ok(draft)
}

fn refuse<'a>(object: &Object<'a>, keys: &[&str], puzzle: &str) -> Parsed<'a, ()> {
    for key in keys {
        if let Some(value) = object.get(key) {
            return Err(Problem::at(value, format!("{puzzle} has no `{key}`")));
        }
    }
    Ok(())
}

fn deal<'a>(value: &'a str, heading: &Heading<'a>) -> Parsed<'a, (Variant, DealNumber)> {
    // A number with a point has been through a float, and may have lost digits.
    if !value::is_string(value) && !lexer::is_number(value) {
        return Err(terms::expected("a deal such as `24` or `\"ms24\"`", value));
    }
    match syntax::leading_string(value) {
        Some((Cow::Borrowed(text), _)) => deal::read(text, heading),
        Some((Cow::Owned(text), _)) => {
            deal::read(&text, heading).map_err(|problem| problem.moved_to(value))
        }
        None => deal::read(value, heading),
    }
}

fn read_standing<'a>(
    object: &Object<'a>,
    mut standing: Standing<'a>,
    draft: &mut LayoutDraft<'a>,
) -> Parsed<'a, ()> {
    let known = |key| {
        object
            .get(key)
            .filter(|&value| !matches!(value, "null" | "\"?\""))
    };
    for pile in value::array(tableau(object)?, "an array of piles")? {
        let cards = cards(pile, draft)?;
        draft.add_pile(cards, pile)?;
        standing.piles.push(pile);
    }
    if let Some(value) = known("drawn") {
        standing.drawn = Some(Placed::new(
            value::number(value, "a number of cards")?,
            value,
        ));
    }
    if let Some(value) = known("stock") {
        let left = if value.starts_with(['[', '"']) {
            draft.setup.stock = cards(value, draft)?;
            draft.setup.stock.len()
        } else {
            value::number(value, "a number of cards")?
        };
        standing.left = Some(Placed::new(left, value));
    }
    if let Some(value) = known("waste") {
        draft.setup.waste = cards(value, draft)?;
        standing.waste = Placed::new(Waste::of(&draft.setup.waste), value);
    }
    standing.foundations = known("foundations");
    match standing.foundations {
        Some(value) if value.starts_with(['[', '"']) => read_foundation_tops(value, draft)?,
        Some(value) => read_foundation_ranks(value, draft)?,
        None => {}
    }
    draft.complete(&standing)
}

/// `["3S","AH"]`, or `[["AS","2S","3S"],["AH"]]` with the top cards last.
fn read_foundation_tops<'a>(value: &'a str, draft: &mut LayoutDraft<'a>) -> Parsed<'a, ()> {
    if !value
        .get(1..)
        .is_some_and(|rest| rest.trim_start().starts_with('['))
    {
        return each_foundation_card(value, &mut |top, place| draft.add_foundation(top, place));
    }
    for foundation in value::array(value, "foundations")? {
        if let Some(&top) = cards(foundation, draft)?.last() {
            draft.add_foundation(top, foundation)?;
        }
    }
    Ok(())
}

fn read_cards<'a>(object: &Object<'a>, draft: &mut LayoutDraft<'a>) -> Parsed<'a, ()> {
    if let Some(ranks) = object.get("ranks") {
        draft.setup.ranks = value::number(ranks, "a number of ranks")?;
        draft.ranks_given = true;
    }
    for pile in value::array(tableau(object)?, "an array of piles")? {
        // In `["AS","AH"]` each card could be a pile, or all could be one.
        if value::term(pile, "a card", &terms::card).is_ok() {
            return Err(terms::expected("an array of cards", pile));
        }
        let cards = cards(pile, draft)?;
        draft.add_pile(cards, pile)?;
    }
    if let Some(stock) = object.get("stock") {
        draft.unseen = UnseenStock::read(stock);
        if draft.unseen.is_none() {
            draft.setup.stock = cards(stock, draft)?;
        }
    }
    // Solvitaire lists the card that is drawn last first.
    if object.get(SOLVITAIRE_PILES).is_some() {
        draft.setup.stock.reverse();
    }
    if let Some(waste) = object.get("waste") {
        draft.setup.waste = cards(waste, draft)?;
    }
    match object.get("foundations") {
        Some(value) if value.starts_with(['[', '"']) => read_foundation_cards(value, draft),
        Some(value) => read_foundation_ranks(value, draft),
        None => Ok(()),
    }
}

fn tableau<'a>(object: &Object<'a>) -> Parsed<'a, &'a str> {
    match object.get(SOLVITAIRE_PILES) {
        Some(piles) if object.get("tableau").is_some() => {
            Err(Problem::at(piles, "the piles are given twice").kind(DiagnosticKind::Repeated))
        }
        Some(piles) => Ok(piles),
        None => object.require("tableau", "layout"),
    }
}

fn cards<'a>(list: &'a str, draft: &mut LayoutDraft<'a>) -> Parsed<'a, Vec<Card>> {
    let mut cards = Vec::new();
    each_card(list, &mut |card, place| {
        cards.push(draft.note(card, place)?);
        Ok(())
    })?;
    Ok(cards)
}

/// Visits the cards of an array, or of one string such as `"AS AH"`. Solvitaire writes `""` where
/// there is no card.
fn each_card<'a>(
    list: &'a str,
    visit: &mut dyn FnMut(Card, &'a str) -> Parsed<'a, ()>,
) -> Parsed<'a, ()> {
    if value::is_string(list) {
        for word in lexer::words(&value::string(list, "cards")?) {
            visit(
                terms::card(word).map_err(|problem| problem.moved_to(list))?,
                list,
            )?;
        }
        return Ok(());
    }
    for item in value::array(list, "an array of cards")? {
        if item != "\"\"" {
            visit(value::term(item, "a card in quotes", &terms::card)?, item)?;
        }
    }
    Ok(())
}

/// `{"S":[3,0]}`.
fn read_foundation_ranks<'a>(value: &'a str, draft: &mut LayoutDraft<'a>) -> Parsed<'a, ()> {
    for member in Object::new(value, "foundations such as `{\"S\":[3,0]}`")?.members {
        let Some(suit) = terms::suit(&member.key) else {
            return Err(terms::unknown("suit", member.place, &["S", "H", "D", "C"]));
        };
        for top in value::array(member.value, "two ranks such as `[3,0]`")? {
            let rank = value::number(top, "a rank")?;
            draft.add_foundation(Card::new(suit, rank), top)?;
        }
    }
    Ok(())
}

/// `["3S",""]` or `[["AS","2S","3S"],[]]`. The list has every card on the foundations if that
/// makes two decks, and else only the top ones. The decks are checked later, so at most one of
/// these readings can pass.
fn read_foundation_cards<'a>(value: &'a str, draft: &mut LayoutDraft<'a>) -> Parsed<'a, ()> {
    let mut count = draft.card_count() as u64;
    each_foundation_card(value, &mut |_, _| {
        count += 1;
        Ok(())
    })?;
    if count != CARDS_OF_A_RANK * u64::from(draft.setup.ranks) {
        return each_foundation_card(value, &mut |top, place| draft.add_foundation(top, place));
    }
    each_foundation_card(value, &mut |card, place| {
        for top in &mut draft.setup.foundations[card.suit as usize] {
            if card.rank.checked_sub(1) == Some(*top) {
                *top = card.rank;
                return Ok(());
            }
        }
        let problem = Problem::at(place, "no foundation is ready for this card");
        Err(problem.help("list each foundation from its ace up, or give only its top card"))
    })
}

fn each_foundation_card<'a>(
    value: &'a str,
    visit: &mut dyn FnMut(Card, &'a str) -> Parsed<'a, ()>,
) -> Parsed<'a, ()> {
    let Ok(foundations) = value::array(value, "foundations") else {
        return each_card(value, visit);
    };
    for foundation in foundations {
        if foundation != "null" {
            each_card(foundation, visit)?;
        }
    }
    Ok(())
}
