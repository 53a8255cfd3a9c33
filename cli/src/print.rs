//! Puzzles as results, written so that they read back.

use crate::console::Console;
use crate::pack::Difficulty;
use crate::text::printable;
use lonehand::notation::Json;
use lonehand::{Formula, Game, Puzzle};
use std::io;

/// A puzzle, and what is printed with it.
pub struct Printout<'a, P: Puzzle> {
    pub puzzle: &'a P,
    /// As JSON text.
    pub id: Option<&'a str>,
    pub moves: Option<&'a [P::Move]>,
    /// The formula that the puzzle was reduced from, which only JSON holds.
    pub formula: Option<&'a Formula>,
    /// The puzzle in another text notation than its usual one.
    pub converted: Option<&'a str>,
    /// In place of the puzzle's own grade.
    pub difficulty: Option<Difficulty>,
}

impl<'a, P: Puzzle> Printout<'a, P> {
    /// The puzzle alone.
    pub fn of(puzzle: &'a P) -> Self {
        Self {
            puzzle,
            id: None,
            moves: None,
            formula: None,
            converted: None,
            difficulty: None,
        }
    }

    pub fn print(&self, console: &mut Console) -> io::Result<()> {
        console.result(&self.render(console))
    }

    pub fn render(&self, console: &Console) -> String {
        if console.json {
            self.json()
        } else {
            self.text(console)
        }
    }

    fn json(&self) -> String {
        let json = Json::new(self.puzzle)
            .id(self.id)
            .formula(self.formula)
            .moves(self.moves);
        let mut object = json.to_string();
        let own = self.puzzle.grade().map(|grade| grade.to_string());
        if let Some(difficulty) = self.difficulty.map(Difficulty::json).or(own) {
            let key = format!(r#","difficulty":{difficulty}"#);
            object.insert_str(object.len() - "}".len(), &key);
        }
        object
    }

    fn text(&self, console: &Console) -> String {
        let id = match self.id {
            Some(id) => format!("id: {}\n", printable(without_needless_quotes(id))),
            None => String::new(),
        };
        let numbered = console.numbered(self.puzzle.clone());
        let puzzle = match self.converted {
            Some(text) => text.to_owned(),
            None => format!("{numbered:#}"),
        };
        let moves = match self.moves {
            Some(moves) => format!("moves:\n{}", numbered.position().transcribe(moves)),
            None => String::new(),
        };
        let difficulty = match (self.difficulty, self.puzzle.grade()) {
            (Some(Difficulty::Unknown), _) => "# difficulty: unknown\n".to_owned(),
            (Some(difficulty), _) => format!("difficulty: {difficulty}\n"),
            (None, Some(grade)) => format!("difficulty: {grade}\n"),
            (None, None) => String::new(),
        };
        format!("{difficulty}{id}{puzzle}{moves}")
    }
}

fn without_needless_quotes(id: &str) -> &str {
    if let Some(rest) = id.strip_prefix('"')
        && let Some(bare) = rest.strip_suffix('"')
        && bare.chars().all(char::is_alphanumeric)
    {
        bare
    } else {
        id
    }
}
