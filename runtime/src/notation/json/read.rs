//! The third stage of reading, for JSON: a chunk to drafts. It takes Solvitaire's deals too.

use super::layout::{self, CARD_KEYS};
use super::moves;
use super::syntax::{self, Items};
use super::value::{self, Object};
use crate::cards;
use crate::chess::{self, Kind, Piece, Size};
use crate::formula::Formula;
use crate::notation::any_rules::AnyRules;
use crate::notation::chunks::Chunk;
use crate::notation::diagnostic::DiagnosticKind;
use crate::notation::draft::board::{BoardDraft, Colour};
use crate::notation::draft::heading::Heading;
use crate::notation::draft::placed::Placed;
use crate::notation::draft::whole::{Body, Draft};
use crate::notation::lexer;
use crate::notation::options::GameName;
use crate::notation::problem::{Parsed, Problem, Report};
use crate::notation::settings::{self, CARD_SETTINGS, CardSetting};
use crate::notation::terms;

const COMMON_KEYS: &[&str] = &["game", "id", "title", "rules", "moves", "formula", "saved"];
const CHESS_KEYS: &[&str] = &["pieces", "size", "captures", "survivor"];
/// Keys that only describe a puzzle, and are skipped.
const NOTES: &[&str] = &[
    "expected",
    "sequences",
    "difficulty",
    "fen",
    "author",
    "comment",
    "date",
    "description",
    "level",
    "name",
    "note",
    "notes",
    "source",
    "tags",
    "url",
];

/// Gives a draft for one object, or for each of an array of them.
pub(in crate::notation) fn drafts<'a>(chunk: &'a Chunk, give: &mut dyn FnMut(Draft<'a>)) {
    let (comments, json) = chunk.text.split_at(chunk.json_start);
    let line = chunk.first_line + comments.matches('\n').count();
    let mut heading = Heading::default();
    for comment in comments.lines().filter_map(lexer::comment) {
        heading.note_comment(comment, comment);
    }
    match syntax::document(json) {
        Ok(array) if array.starts_with('[') => {
            for value in Items::new(array) {
                give(draft(Ok(value), heading.clone(), line));
            }
        }
        document => give(draft(document, heading, line)),
    }
}

fn draft<'a>(value: Parsed<'a, &'a str>, mut heading: Heading<'a>, line: usize) -> Draft<'a> {
    let mut report = Report::default();
    let body = value.and_then(|value| puzzle(value, &mut heading));
    Draft {
        heading,
        body: report.take(body),
        report,
        line,
    }
}

fn puzzle<'a>(value: &'a str, heading: &mut Heading<'a>) -> Parsed<'a, Body<'a>> {
    let object = Object::new(value, "a puzzle as a JSON object")?;
    read_heading(&object, heading)?;
    match game(&object, heading)? {
        GameName::Chess => {
            check_keys(&object, &[COMMON_KEYS, CHESS_KEYS].concat())?;
            Ok(Body::Board(board(&object)?))
        }
        GameName::Cards => {
            check_keys(
                &object,
                &[COMMON_KEYS, CARD_KEYS, &CARD_SETTINGS, &["deal"]].concat(),
            )?;
            Ok(Body::Layout(layout::read(&object, heading)?))
        }
    }
}

/// Fills the heading as it goes, so that an error can still name its puzzle.
fn read_heading<'a>(object: &Object<'a>, heading: &mut Heading<'a>) -> Parsed<'a, ()> {
    heading.place = object.place;
    if let Some(id) = object.get("id") {
        heading.id = Some(id.replace('\n', " "));
    }
    if let Some(value) = object.get("difficulty") {
        heading.grade = terms::try_grade(value);
    }
    if let Some(value) = object.get("formula") {
        heading.formula = formula(value);
    }
    if let Some(title) = object.get("title") {
        heading.set_title(
            value::string(title, "a title in quotes")?.into_owned(),
            title,
        );
    }
    // A note is held to the rule for a comment.
    for member in object
        .members
        .iter()
        .filter(|member| NOTES.contains(&&*member.key))
    {
        if let Ok(text) = value::string(member.value, "a note") {
            heading.note_comment(&text, member.value);
        }
    }
    if let Some(value) = object.get("game") {
        heading.game = Some(value::term(
            value,
            "`\"chess\"` or `\"cards\"`",
            &settings::game,
        )?);
    }
    if let Some(value) = object.get("rules") {
        heading.rules = Some(Placed::new(rules(value)?, value));
    }
    if let Some(value) = object.get("captures") {
        heading.captures = Some(Placed::new(captures(value)?, value));
    }
    if let Some(value) = object.get("survivor") {
        heading.survivor = Some(Placed::new(survivor(value)?, value));
    }
    heading.card_settings = card_settings(object)?;
    Ok(())
}

fn card_settings<'a>(object: &Object<'a>) -> Parsed<'a, Vec<Placed<'a, CardSetting>>> {
    let mut given = Vec::new();
    for key in CARD_SETTINGS {
        if let Some(value) = object.get(key).filter(|&value| value != "null") {
            let setting = CardSetting::read(key, value::without_point(value).trim_matches('"'))?;
            given.push(Placed::new(setting, value));
        }
    }
    Ok(given)
}

fn game<'a>(object: &Object<'a>, heading: &Heading) -> Parsed<'a, GameName> {
    if let Some(named) = heading.game {
        return Ok(named.game);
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

/// Any other key may be a setting that would go unheeded. One that is null sets nothing.
fn check_keys<'a>(object: &Object<'a>, known: &[&'static str]) -> Parsed<'a, ()> {
    for member in &object.members {
        let key = &*member.key;
        if known.contains(&key)
            || NOTES.contains(&key)
            || key.starts_with('_')
            || member.value == "null"
        {
            continue;
        }
        let problem = terms::unknown("key", member.place, known);
        return Err(match terms::nearest(key, known) {
            Some(_) => problem,
            None => problem.help("if it is only a note, start its name with `_`"),
        });
    }
    Ok(())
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
    if value::is_string(value) {
        return value::term(value, "rules", &settings::rules);
    }
    let settings = Object::new(value, "the name of a preset, or an object")?;
    if CARD_SETTINGS.iter().any(|key| settings.get(key).is_some()) {
        settings.allow_only(&CARD_SETTINGS, "setting")?;
        let mut rules = cards::Rules::Classic;
        for setting in card_settings(&settings)? {
            setting.value.apply(&mut rules, setting.place)?;
        }
        return Ok(AnyRules::Cards(rules));
    }
    settings.allow_only(&settings::CHESS_SETTINGS, "setting")?;
    let captures = settings.get("captures").map(captures).transpose()?;
    let survivor = settings.get("survivor").map(survivor).transpose()?;
    Ok(AnyRules::Chess(chess::Rules::new(
        captures.flatten(),
        survivor.flatten(),
    )))
}

fn captures(value: &str) -> Parsed<'_, Option<u32>> {
    terms::captures(value::without_point(value))
}

fn survivor(value: &str) -> Parsed<'_, Option<Kind>> {
    value::term(value, "a piece in quotes", &terms::survivor)
}

fn board<'a>(object: &Object<'a>) -> Parsed<'a, BoardDraft<'a>> {
    let mut draft = BoardDraft::default();
    let pieces = object.require("pieces", "board")?;
    for item in value::array(pieces, "an array of pieces")? {
        let (piece, colour) = piece(item)?;
        draft.add(piece, colour, item)?;
    }
    if let Some(value) = object.get("size") {
        draft.size = Some(size(value)?);
    }
    if let Some(value) = object.get("moves") {
        draft.moves = Some(moves::list(value, moves::capture)?);
    }
    Ok(draft)
}

fn piece(value: &str) -> Parsed<'_, (Piece, Colour)> {
    let [kind, x, y, settings] = value::tuple(value, 3, "a piece such as `[\"R\",0,0]`")?;
    let (kind, colour) = value::term(kind, "a piece in quotes", &coloured_kind)?;
    let mut piece = Piece {
        kind,
        square: value::square(x, y)?,
        captures: None,
    };
    if !settings.is_empty() {
        let settings = Object::new(settings, "settings such as `{\"captures\":1}`")?;
        settings.allow_only(&["captures"], "setting")?;
        if let Some(value) = settings.get("captures") {
            piece.captures = Some(value::number(value, "a number of captures")?);
        }
    }
    Ok((piece, colour))
}

fn coloured_kind(word: &str) -> Parsed<'_, (Kind, Colour)> {
    Ok((terms::kind(word)?, Colour::listed(word)))
}

/// `[6,5]`, `8` or `"6x5"`.
fn size(value: &str) -> Parsed<'_, Size> {
    if value::is_string(value) {
        return value::term(value, "a size", &terms::size);
    }
    let [width, height] = value::tuple(value, 2, "a size").unwrap_or([value; 2]);
    let width = value::number(width, "a width")?;
    let height = value::number(height, "a height")?;
    Ok(Size::new(width, height))
}
