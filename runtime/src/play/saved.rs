//! A game in progress as JSON: its puzzle with the `moves` so far, and the rest under `saved`.

use super::puzzle::Puzzle;
use crate::notation::diagnostic::ReadError;
use crate::notation::json::syntax;
use crate::notation::json::value::{self, Object};
use crate::notation::json::write::Json;
use crate::notation::problem::{Parsed, Problem};
use crate::play::Playthrough;
use crate::words::Quoted;

const VERSION: &str = "1";

impl<P: Puzzle> Playthrough<P> {
    /// The game as one line of JSON, with its puzzle, its undone moves and its winning line. Readers
    /// of puzzles take it too, as a puzzle with moves.
    pub fn save(&self) -> String {
        // As a string, since a deal number may have more digits than JavaScript keeps.
        let id = self.puzzle().deal_number().map(|number| number.to_string());
        let id = id
            .as_deref()
            .or(self.puzzle().id())
            .map(|id| Quoted(id).to_string());
        let puzzle = Json::new(self.puzzle())
            .id(id.as_deref())
            .moves(Some(self.moves()))
            .to_string();
        let keys = puzzle.strip_suffix('}').unwrap_or(&puzzle);
        let grade = self
            .puzzle()
            .grade()
            .map(|grade| format!(r#","difficulty":{grade}"#));
        let keys = format!("{keys}{}", grade.unwrap_or_default());
        let mut undone = self.undone().to_vec();
        undone.reverse();
        let undone = Json::<P>::of_moves(&undone);
        let win = Json::<P>::of_moves(self.known_win().unwrap_or_default());
        format!(r#"{keys},"saved":{{"version":{VERSION},"undone":{undone},"win":{win}}}}}"#)
    }

    /// The game that [`save`](Self::save) wrote, or any puzzle in JSON after its `moves`. Nothing is
    /// taken on trust: the moves and the line are replayed, and a loss has to be found again.
    ///
    /// # Errors
    /// The text is no such game, is from a later version, or holds an illegal move.
    pub fn restore(text: &str) -> Result<Self, ReadError> {
        let text = text.trim_start_matches('\u{feff}');
        let located = |problem: Problem| ReadError::from(problem.locate(text, 1));
        let document = syntax::document(text).map_err(located)?;
        let object = Object::new(document, "a saved game").map_err(located)?;
        let mut game = Self::new(text.parse()?);
        game.read_moves(&object).map_err(located)?;
        Ok(game)
    }

    fn read_moves<'a>(&mut self, object: &Object<'a>) -> Parsed<'a, ()> {
        let Some(saved) = object.get("saved") else {
            return self.play_array(object.get("moves").unwrap_or("[]"));
        };
        let saved = Object::new(saved, "an object")?;
        let version = saved.require("version", "saved game")?;
        if version != VERSION {
            let message =
                format!("this version of Lonehand reads saved games of version {VERSION}");
            return Err(Problem::at(version, message));
        }
        self.play_array(object.require("moves", "saved game")?)?;
        let played = self.moves().len();
        let mut win = Vec::new();
        for item in value::array(saved.require("win", "saved game")?, "an array of moves")? {
            win.push(P::json_move(item)?);
        }
        self.play_array(saved.require("undone", "saved game")?)?;
        self.undo_to(played);
        self.offer_win(&win);
        Ok(())
    }

    fn play_array<'a>(&mut self, array: &'a str) -> Parsed<'a, ()> {
        for item in value::array(array, "an array of moves")? {
            if let Err(why) = self.play(P::json_move(item)?) {
                return Err(Problem::at(
                    item,
                    format_args!("this move is illegal: {why}"),
                ));
            }
        }
        Ok(())
    }
}
