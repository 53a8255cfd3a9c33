//! The page around a scene. Text from a puzzle enters it only through the two escapes here.

use crate::json;
use crate::text::{move_count, printable};
use lonehand::notation::Entry;
use lonehand::{Game, Puzzle, Verdict};
use serde::Serialize;
use std::io;

/// The browser draws every piece or card, and with more than this it is too slow to step through.
const MOST_ITEMS: usize = 5_000;

#[derive(Serialize)]
struct Data<S> {
    scene: S,
    /// Each move in words.
    texts: Vec<String>,
}

/// Whether a browser can cope with the puzzle, and if not, why.
pub fn check_size(puzzle: &impl Staged) -> Result<(), String> {
    let items = puzzle.item_count();
    if items <= MOST_ITEMS {
        return Ok(());
    }
    Err(format!(
        "a page holds at most {MOST_ITEMS} pieces or cards, and this puzzle has {items}; \
         `--solution` prints its moves, and `--svg` draws it"
    ))
}

/// The page for a win, or for the position alone with the reason why there is none.
pub fn render<P: Staged>(entry: &Entry<P>, verdict: &Verdict<P::Move>) -> io::Result<String> {
    let puzzle = &entry.puzzle;
    let moves = match verdict {
        Verdict::Solvable(moves) => moves.as_slice(),
        _ => &[],
    };
    let mut texts = Vec::new();
    let mut position = puzzle.position();
    for &step in moves {
        texts.push(position.describe(step));
        let played = position.play(step);
        debug_assert!(played.is_ok(), "every win has been replayed");
    }
    let scene = puzzle.scene(moves, puzzle.numbering().first());
    let data = json::line(&Data { scene, texts })?;

    let id = entry.id.as_deref().map(json::plain_id);
    let name = puzzle.name();
    let title = puzzle.title().or(name.as_deref()).or(id.as_deref());
    let mut summary = puzzle.summary();
    if let (Some(_), Some(name)) = (puzzle.title(), &name) {
        summary = format!("{name}, {summary}");
    }
    Ok(format!(
        include_str!("page.html"),
        title = as_text(title.unwrap_or(P::GAME_NAME)),
        summary = as_text(&summary),
        outcome = as_text(&outcome(puzzle, verdict)),
        style = include_str!("page.css"),
        data = as_script_data(&data),
        drawing = include_str!("drawing.js"),
        scene = P::SCRIPT,
        player = include_str!("player.js"),
    ))
}

fn outcome<P: Staged>(puzzle: &P, verdict: &Verdict<P::Move>) -> String {
    match verdict {
        Verdict::Solvable(moves) if moves.is_empty() => "Already won.".to_owned(),
        Verdict::Solvable(moves) => format!("Won in {}.", move_count(moves.len())),
        Verdict::Unsolvable => {
            let searched = || "a complete search found no win".to_owned();
            let why = puzzle
                .find_obstacle()
                .map_or_else(searched, |why| why.to_string());
            format!("This puzzle is unsolvable: {why}.")
        }
        Verdict::Unknown(stop) => {
            format!("No solution was found: {stop}. The puzzle may still have one.")
        }
    }
}

/// Text that stays text in an element or an attribute.
fn as_text(text: &str) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace('\'', "&#39;")
}

/// JSON that can neither end its `script` element nor open a comment in it. JSON has a `<` only
/// inside a string, where the escape means the same.
fn as_script_data(json: &str) -> String {
    json.replace('<', "\\u003c")
}

pub trait Staged: Puzzle {
    /// The title of a puzzle that has none.
    const GAME_NAME: &str;
    /// Defines `makeScene(data, svg)`, which draws what [`Self::scene`] gives.
    const SCRIPT: &str;

    /// How many things the browser has to draw.
    fn item_count(&self) -> usize;

    /// A line about the size and the rules.
    fn summary(&self) -> String;

    /// What to call it if it has no title.
    fn name(&self) -> Option<String> {
        None
    }

    /// The start and these legal moves. Piles are numbered from `first_pile`.
    fn scene(&self, moves: &[Self::Move], first_pile: usize) -> impl Serialize;
}

#[test]
fn data_cannot_leave_its_element() {
    let text = "</script><!--<script>";
    let escaped = as_script_data(&json::line(&text).unwrap());
    assert!(!escaped.contains('<'));
    assert_eq!(serde_json::from_str::<String>(&escaped).unwrap(), text);
}
