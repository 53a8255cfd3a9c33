//! The third stage of reading, for JSON: a chunk to drafts. It takes Solvitaire's deals too.

use super::layout::{self, CARD_KEYS, STANDING_KEYS};
use super::moves;
use super::syntax::Items;
use super::value::{self, Object};
use crate::any_rules::AnyRules;
use crate::chess::{self, Piece, Size};
use crate::diagnostic::DiagnosticKind;
use crate::formula::Formula;
use crate::notation::chunks::Chunk;
use crate::notation::draft::board::BoardDraft;
use crate::notation::draft::heading::Heading;
use crate::notation::draft::placed::Placed;
use crate::notation::draft::whole::{Body, Draft};
use crate::notation::options::GameName;
use crate::notation::{deal, terms};
use crate::problem::{Code, Parsed, Problem, Report};

const COMMON_KEYS: &[&str] = &[
    "game",
    "id",
    "title",
    "rules",
    "moves",
    "expected",
    "sequences",
    "difficulty",
    "fen",
    "formula",
    "saved",
];
const CHESS_KEYS: &[&str] = &["pieces", "size"];

/// Gives a draft for one object, or for each of an array of them.
pub(in crate::notation) fn drafts<'a>(chunk: &'a Chunk, give: &mut dyn FnMut(Draft<'a>)) {
    let line = chunk.first_line;
    match value::document(&chunk.text) {
        Ok(array) if array.starts_with('[') => {
            for value in Items::new(array) {
                give(draft(Ok(value), line));
            }
        }
        document => give(draft(document, line)),
    }
}

fn draft<'a>(value: Parsed<'a, &'a str>, line: usize) -> Draft<'a> {
    let mut heading = Heading::default();
    let mut report = Report::default();
    let body = value.and_then(|value| puzzle(value, &mut heading, &mut report));
    Draft {
        heading,
        body: report.take(body),
        report,
        line,
    }
}

fn puzzle<'a>(
    value: &'a str,
    heading: &mut Heading<'a>,
    report: &mut Report<'a>,
) -> Parsed<'a, Body<'a>> {
    let object = Object::new(value, "a puzzle as a JSON object")?;
    read_heading(&object, heading)?;
    match game(&object)? {
        GameName::Chess => {
            warn_of_unknown_keys(&object, CHESS_KEYS, report);
            Ok(Body::Board(board(&object)?))
        }
        GameName::Cards => {
            let keys = match layout::deal_number(&object) {
                Some(_) => &["deal"],
                None if layout::standing_deal(&object).is_some() => STANDING_KEYS,
                None => CARD_KEYS,
            };
            warn_of_unknown_keys(&object, keys, report);
            Ok(Body::Layout(layout::read(&object)?))
        }
    }
}

/// Fills the heading as it goes, so that an error can still name its puzzle.
fn read_heading<'a>(object: &Object<'a>, heading: &mut Heading<'a>) -> Parsed<'a, ()> {
    heading.place = object.place;
    if let Some(id) = object.get("id") {
        heading.id = Some(id.replace('\n', " "));
    }
    if let Some(value) = object.get("formula") {
        heading.formula = formula(value);
    }
    if let Some(title) = object.get("title") {
        heading.title = Some(value::string(title, "a title in quotes")?);
    }
    if let Some(value) = object.get("rules") {
        heading.rules = Some(Placed::new(rules(value)?, value));
    }
    Ok(())
}

fn game<'a>(object: &Object<'a>) -> Parsed<'a, GameName> {
    if let Some(value) = object.get("game") {
        return match value::word(value, "`\"chess\"` or `\"cards\"`")? {
            "chess" => Ok(GameName::Chess),
            "cards" => Ok(GameName::Cards),
            other => deal::variant(other).map(|_| GameName::Cards),
        };
    }
    if object.get("pieces").is_some() {
        Ok(GameName::Chess)
    } else if object.get("deal").is_some() || CARD_KEYS.iter().any(|key| object.get(key).is_some())
    {
        Ok(GameName::Cards)
    } else {
        Err(Problem::at(object.place, "this object is not a puzzle")
            .kind(DiagnosticKind::Empty)
            .help("a board has `pieces`, and a layout has `tableau`"))
    }
}

fn warn_of_unknown_keys<'a>(
    object: &Object<'a>,
    game_keys: &[&'static str],
    report: &mut Report<'a>,
) {
    let known = [COMMON_KEYS, game_keys].concat();
    for &(key, _) in &object.pairs {
        if known.contains(&key) {
            continue;
        }
        let nearest = terms::nearest(key, &known);
        let mut problem = Problem::at(key, format!("unknown key {} is ignored", Code(key)))
            .kind(terms::unknown_kind(key, nearest));
        if let Some(nearest) = nearest {
            problem = problem.help(format!("did you mean `{nearest}`?"));
        }
        report.warn(problem);
    }
}

/// `None` unless it is a list of clauses, since a file may note its formula in any other way.
fn formula(value: &str) -> Option<Formula> {
    let mut clauses = Vec::new();
    for clause in value::array(value, "clauses").ok()? {
        let mut literals: Vec<i32> = Vec::new();
        for literal in value::array(clause, "a clause").ok()? {
            literals.push(literal.parse().ok()?);
        }
        clauses.push(literals);
    }
    Formula::new(clauses).ok()
}

fn rules(value: &str) -> Parsed<'_, AnyRules> {
    if let Some(name) = value::try_word(value) {
        return terms::rules(name);
    }
    let mut rules = chess::Rules::SOLITAIRE;
    for (key, value) in Object::new(value, "the name of a preset, or an object")?.pairs {
        match key {
            "captures" => rules.captures = terms::captures(value)?,
            "survivor" if value == "null" => rules.survivor = None,
            "survivor" => {
                rules.survivor = value::unescaped(value, "a piece in quotes", terms::survivor)?;
            }
            _ => return Err(terms::unknown("setting", key, &terms::CHESS_SETTINGS)),
        }
    }
    Ok(AnyRules::Chess(rules))
}

fn board<'a>(object: &Object<'a>) -> Parsed<'a, BoardDraft<'a>> {
    let mut draft = BoardDraft::default();
    let pieces = object.require("pieces", "board")?;
    for item in value::array(pieces, "an array of pieces")? {
        draft.add(piece(item)?, item)?;
    }
    if let Some(value) = object.get("size") {
        draft.size = Some(size(value)?);
    }
    if let Some(value) = object.get("moves") {
        draft.moves = Some(moves::list(value, moves::capture)?);
    }
    Ok(draft)
}

fn piece(value: &str) -> Parsed<'_, Piece> {
    let [kind, x, y, settings] = value::tuple(value, 3, "a piece such as `[\"R\",0,0]`")?;
    let mut piece = Piece {
        kind: value::unescaped(kind, "a piece in quotes", terms::kind)?,
        square: terms::square(x, y)?,
        captures: None,
    };
    if !settings.is_empty() {
        for (key, value) in Object::new(settings, "settings such as `{\"captures\":1}`")?.pairs {
            match key {
                "captures" => piece.captures = Some(terms::number(value, "a number of captures")?),
                _ => return Err(terms::unknown("setting", key, &["captures"])),
            }
        }
    }
    Ok(piece)
}

/// `[6,5]`, `8` or `"6x5"`.
fn size(value: &str) -> Parsed<'_, Size> {
    let Ok([width, height]) = value::tuple(value, 2, "a size") else {
        return terms::size(value.trim_matches('"'));
    };
    let width = terms::number(width, "a width")?;
    let height = terms::number(height, "a height")?;
    Ok(Size::new(width, height))
}
