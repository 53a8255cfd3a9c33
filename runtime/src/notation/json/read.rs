//! Puzzles from JSON: Lonehand's own, and Solvitaire's deals.

use super::moves;
use super::value::{self, Object};
use crate::cards::{Card, Layout, Suit};
use crate::chess::{self, Board, Piece, Size};
use crate::formula::Formula;
use crate::notation::diagnostic::{Code, Parsed, Problem, Report};
use crate::notation::draft::{BoardDraft, Heading, LayoutDraft};
use crate::notation::options::Options;
use crate::notation::reader::Chunk;
use crate::notation::{AnyEntry, AnyRules, ReadError, terms};

const COMMON_KEYS: [&str; 9] = [
    "game",
    "id",
    "title",
    "rules",
    "moves",
    "expected",
    "sequences",
    "fen",
    "formula",
];
const CHESS_KEYS: [&str; 2] = ["pieces", "size"];
const CARD_KEYS: [&str; 6] = [
    "tableau",
    SOLVITAIRE_PILES,
    "ranks",
    "stock",
    "waste",
    "foundations",
];
const SOLVITAIRE_PILES: &str = "tableau piles";

/// One object, or an array of them.
pub(in crate::notation) fn entries(
    chunk: &Chunk,
    options: Options,
) -> Vec<Result<AnyEntry, ReadError>> {
    let mut entries = Vec::new();
    let mut read = |value| {
        let (mut heading, mut report) = (
            Heading {
                place: value,
                ..Heading::default()
            },
            Report::default(),
        );
        let parsed = puzzle(value, &mut heading, options, &mut report);
        let entry = report.take(parsed).flatten();
        entries.push(heading.finish(entry, report, chunk, chunk.first_line));
        Ok(())
    };
    let parsed = value::document(&chunk.text).and_then(|value| {
        if value.starts_with('[') {
            value::each(value, "puzzles", read)
        } else {
            read(value)
        }
    });
    entries.extend(
        parsed
            .err()
            .map(|problem| Err(problem.locate(&chunk.text, chunk.first_line).into())),
    );
    entries
}

fn puzzle<'a>(
    value: &'a str,
    heading: &mut Heading<'a>,
    options: Options,
    report: &mut Report<'a>,
) -> Parsed<'a, Option<AnyEntry>> {
    let object = Object::new(value, "a puzzle as a JSON object")?;
    heading.id = object.get("id").map(|id| id.replace('\n', " "));
    heading.formula = object.get("formula").and_then(formula);
    heading.title = object
        .get("title")
        .map(|title| value::string(title, "a title in quotes"))
        .transpose()?;
    heading.rules = object
        .get("rules")
        .map(|value| rules(value).map(|rules| (rules, value)))
        .transpose()?;
    let is_chess = match object
        .get("game")
        .map(|game| value::word(game, "`\"chess\"` or `\"cards\"`"))
        .transpose()?
    {
        Some("chess") => true,
        Some("cards") => false,
        Some(game) => return Err(terms::unknown("game", game, &["chess", "cards"])),
        None if object.get("pieces").is_some() => true,
        None if CARD_KEYS.iter().any(|key| object.get(key).is_some()) => false,
        None => {
            return Err(Problem::at(value, "this object is not a puzzle")
                .help("a board has `pieces`, and a layout has `tableau`"));
        }
    };
    let known = [
        &COMMON_KEYS[..],
        if is_chess { &CHESS_KEYS } else { &CARD_KEYS },
    ]
    .concat();
    for &(key, _) in object.0.iter().filter(|(key, _)| !known.contains(key)) {
        let problem = Problem::at(key, format_args!("unknown key {} is ignored", Code(key)));
        report.warn(
            terms::nearest(key, &known)
                .into_iter()
                .fold(problem, |problem, key| {
                    problem.help(format_args!("did you mean `{key}`?"))
                }),
        );
    }
    Ok(if is_chess {
        board(&object, value)?.check(heading, options, report)
    } else {
        layout(&object, value)?.check(heading, options, report)
    })
}

fn formula(value: &str) -> Option<Formula> {
    let mut clauses = Vec::new();
    value::each(value, "clauses", |clause| {
        let mut literals = Vec::new();
        value::each(clause, "a clause", |literal| {
            literals.push(terms::number::<i32>(literal, "a literal")?);
            Ok(())
        })?;
        clauses.push(literals);
        Ok(())
    })
    .ok()?;
    Formula::new(clauses).ok()
}

fn rules(value: &str) -> Parsed<'_, AnyRules> {
    if let Ok(name) = value::word(value, "rules") {
        return terms::rules(name);
    }
    let mut rules = chess::Rules::SOLITAIRE;
    for (key, value) in Object::new(value, "the name of a preset, or an object")?.0 {
        match key {
            "captures" => rules.captures = terms::captures(value)?,
            "survivor" if value == "null" => rules.survivor = None,
            "survivor" => {
                rules.survivor = value::unescaped(value, "a piece in quotes", terms::survivor)?
            }
            _ => return Err(terms::unknown("setting", key, &["captures", "survivor"])),
        }
    }
    Ok(AnyRules::Chess(rules))
}

fn board<'a>(object: &Object<'a>, whole: &'a str) -> Parsed<'a, BoardDraft<'a>> {
    let mut draft = BoardDraft::default();
    let pieces = object
        .get("pieces")
        .ok_or_else(|| Problem::at(whole, "this board has no `pieces` key"))?;
    value::each(pieces, "an array of pieces", |item| {
        draft.add(piece(item)?, item)
    })?;
    draft.size = object.get("size").map(size).transpose()?;
    draft.moves = object.get("moves").map(moves::list::<Board>).transpose()?;
    Ok(draft)
}

fn piece(value: &str) -> Parsed<'_, Piece> {
    let [kind, x, y, settings] = value::tuple(value, 3, "a piece such as `[\"R\",0,0]`")?;
    let mut piece = Piece {
        kind: value::unescaped(kind, "a piece in quotes", terms::kind)?,
        square: moves::square(x, y)?,
        captures: None,
    };
    if !settings.is_empty() {
        for (key, value) in Object::new(settings, "settings such as `{\"captures\":1}`")?.0 {
            match key {
                "captures" => piece.captures = Some(terms::number(value, "a number of captures")?),
                _ => return Err(terms::unknown("setting", key, &["captures"])),
            }
        }
    }
    Ok(piece)
}

fn size(value: &str) -> Parsed<'_, Size> {
    match value::tuple(value, 2, "a size") {
        Ok([width, height]) => Ok(Size::new(
            terms::number(width, "a width")?,
            terms::number(height, "a height")?,
        )),
        Err(_) => terms::size(value.trim_matches('"')),
    }
}

fn layout<'a>(object: &Object<'a>, whole: &'a str) -> Parsed<'a, LayoutDraft<'a>> {
    let mut draft = LayoutDraft::default();
    if let Some(ranks) = object.get("ranks") {
        (draft.setup.ranks, draft.ranks_given) = (terms::number(ranks, "a number of ranks")?, true);
    }
    let tableau = match (object.get("tableau"), object.get(SOLVITAIRE_PILES)) {
        (Some(piles), None) | (None, Some(piles)) => piles,
        (Some(_), Some(piles)) => return Err(Problem::at(piles, "the piles are given twice")),
        (None, None) => return Err(Problem::at(whole, "this layout has no `tableau` key")),
    };
    value::each(tableau, "an array of piles", |pile| {
        cards(Some(pile), &mut draft).and_then(|cards| draft.add_pile(cards, pile))
    })?;
    draft.setup.stock = cards(object.get("stock"), &mut draft)?;
    if object.get(SOLVITAIRE_PILES).is_some() {
        draft.setup.stock.reverse();
    }
    draft.setup.waste = cards(object.get("waste"), &mut draft)?;
    if let Some(foundations) = object.get("foundations") {
        for (key, tops) in Object::new(foundations, "foundations such as `{\"S\":[3,0]}`")?.0 {
            let suit = key
                .parse()
                .ok()
                .and_then(Suit::from_char)
                .ok_or_else(|| terms::unknown("suit", key, &["S", "H", "D", "C"]))?;
            value::each(tops, "two ranks such as `[3,0]`", |top| {
                draft.add_foundation(Card::new(suit, terms::number(top, "a rank")?), top)
            })?;
        }
    }
    draft.moves = object.get("moves").map(moves::list::<Layout>).transpose()?;
    Ok(draft)
}

fn cards<'a>(list: Option<&'a str>, draft: &mut LayoutDraft<'a>) -> Parsed<'a, Vec<Card>> {
    let mut cards = Vec::new();
    value::each(list.unwrap_or("[]"), "an array of cards", |item| {
        draft
            .note(
                value::unescaped(item, "a card in quotes", terms::card)?,
                item,
            )
            .map(|card| cards.push(card))
    })?;
    Ok(cards)
}
