//! Layouts from JSON, in Lonehand's form or Solvitaire's.

use super::moves;
use super::value::{self, Object};
use crate::cards::{Card, Layout};
use crate::diagnostic::DiagnosticKind;
use crate::notation::draft::layout::{CARDS_OF_A_RANK, LayoutDraft};
use crate::notation::draft::placed::Placed;
use crate::notation::draft::standing::{Standing, Waste};
use crate::notation::draft::unseen::UnseenStock;
use crate::notation::{deal, terms};
use crate::problem::{Parsed, Problem};

const SOLVITAIRE_PILES: &str = "tableau piles";

/// The keys that give the cards, which a numbered deal does not have.
pub(super) const CARD_KEYS: &[&str] = &[
    "tableau",
    SOLVITAIRE_PILES,
    "ranks",
    "stock",
    "waste",
    "foundations",
];

/// The keys of a table as it stands in a numbered deal.
pub(super) const STANDING_KEYS: &[&str] =
    &["deal", "tableau", "stock", "drawn", "waste", "foundations"];

/// The `deal` that fills in a table. Beside a whole layout it is only a note of where that came from.
pub(super) fn standing_deal<'a>(object: &Object<'a>) -> Option<&'a str> {
    let number = object.get("deal")?;
    if object.get("tableau").is_none() || object.get("ranks").is_some() {
        return None;
    }
    let mut alone = LayoutDraft::default();
    let is_whole = read_cards(object, &mut alone).is_ok() && Layout::new(&alone.setup).is_ok();
    (!is_whole).then_some(number)
}

/// The `deal` that gives all the cards.
pub(super) fn deal_number<'a>(object: &Object<'a>) -> Option<&'a str> {
    let has_piles = object.get("tableau").or(object.get(SOLVITAIRE_PILES));
    object.get("deal").filter(|_| has_piles.is_none())
}

pub(super) fn read<'a>(object: &Object<'a>) -> Parsed<'a, LayoutDraft<'a>> {
    let mut draft = LayoutDraft::default();
    if let Some(number) = deal_number(object) {
        read_deal(object, number, &mut draft)?;
    } else if let Some(number) = standing_deal(object) {
        read_standing(object, number, &mut draft)?;
    } else {
        read_cards(object, &mut draft)?;
    }
    if let Some(value) = object.get("moves") {
        draft.moves = Some(moves::list(value, moves::card_move)?);
    }
    Ok(draft)
}

fn read_deal<'a>(
    object: &Object<'a>,
    number: &'a str,
    draft: &mut LayoutDraft<'a>,
) -> Parsed<'a, ()> {
    for key in CARD_KEYS.iter().chain(&["drawn"]) {
        if let Some(value) = object.get(key) {
            return Err(Problem::at(
                value,
                format!("a numbered deal has no `{key}`"),
            ));
        }
    }
    let dealt = dealt(object, number)?;
    draft.setup = dealt.to_setup();
    draft.number = dealt.deal_number();
    Ok(())
}

fn dealt<'a>(object: &Object<'a>, number: &'a str) -> Parsed<'a, Layout> {
    let text = value::try_word(number).unwrap_or(number);
    // A number with a point has been through a float, and may have lost digits.
    if !number.starts_with('"') && !number.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(terms::expected("a deal such as `24` or `\"ms24\"`", number));
    }
    let game = object.get("game").and_then(value::try_word);
    deal::layout(text, game)
}

fn read_standing<'a>(
    object: &Object<'a>,
    number: &'a str,
    draft: &mut LayoutDraft<'a>,
) -> Parsed<'a, ()> {
    let known = |key| {
        object
            .get(key)
            .filter(|&value| !matches!(value, "null" | "\"?\""))
    };
    let mut standing = Standing::new(dealt(object, number)?.to_setup(), number);
    for pile in value::array(tableau(object)?, "an array of piles")? {
        let cards = cards(pile, draft)?;
        draft.add_pile(cards, pile)?;
        standing.piles.push(pile);
    }
    if let Some(value) = known("drawn") {
        standing.drawn = Some(Placed::new(
            terms::number(value, "a number of cards")?,
            value,
        ));
    }
    if let Some(value) = known("stock") {
        let left = if value.starts_with(['[', '"']) {
            draft.setup.stock = cards(value, draft)?;
            draft.setup.stock.len()
        } else {
            terms::number(value, "a number of cards")?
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
        draft.setup.ranks = terms::number(ranks, "a number of ranks")?;
        draft.ranks_given = true;
    }
    for pile in value::array(tableau(object)?, "an array of piles")? {
        // In `["AS","AH"]` each card could be a pile, or all could be one.
        if value::try_word(pile).is_some_and(|word| padded_card(word).is_ok()) {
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
    if let Some(text) = value::try_word(list) {
        for word in terms::words(text) {
            visit(terms::card(word)?, word)?;
        }
        return Ok(());
    }
    for item in value::array(list, "an array of cards")? {
        if item != "\"\"" {
            visit(
                value::unescaped(item, "a card in quotes", padded_card)?,
                item,
            )?;
        }
    }
    Ok(())
}

fn padded_card(text: &str) -> Parsed<'_, Card> {
    terms::card(terms::trim(text))
}

/// `{"S":[3,0]}`.
fn read_foundation_ranks<'a>(value: &'a str, draft: &mut LayoutDraft<'a>) -> Parsed<'a, ()> {
    for (key, tops) in Object::new(value, "foundations such as `{\"S\":[3,0]}`")?.pairs {
        let Some(suit) = terms::suit(key) else {
            return Err(terms::unknown("suit", key, &["S", "H", "D", "C"]));
        };
        for top in value::array(tops, "two ranks such as `[3,0]`")? {
            let rank = terms::number(top, "a rank")?;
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
