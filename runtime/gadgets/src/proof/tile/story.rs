//! Proves a tile's claim, and tells how a false one fails.

use super::forest::{Exit, Landing, Token, order_of_play};
use super::model::{Tile, TilePort, Values, combinations};
use super::obligations::Breach;
use crate::proof::budget::{Budget, Halt};
use crate::proof::check::Check;
use crate::proof::failure::{Cause, CheckError, Failure, Moves};
use lonehand_runtime::Game;
use lonehand_runtime::chess::{Move, Piece, Position, Rules};
use lonehand_runtime::internals::{Counted, Meter};

/// A forest, replayed.
struct Story {
    /// The tile's own captures.
    moves: Vec<Move>,
    /// Those captures and the neighbours' landings, each on a line of its own.
    text: String,
    end: Position,
}

impl Tile {
    /// A check with ports as a tile, unless it is malformed.
    pub fn new(check: &Check<Piece>) -> Result<Self, CheckError> {
        Self::of(check).map_err(|halt| halt.into_error(&check.title))
    }

    /// Runs some searches on the check's budget.
    pub(in crate::proof) fn within<T>(
        &self,
        meter: &mut Meter,
        search: impl FnOnce(&mut Budget<'_>) -> Result<T, Halt>,
    ) -> Result<T, CheckError> {
        search(&mut Budget::new(self.budget, meter)).map_err(|halt| halt.into_error(&self.title))
    }

    pub fn prove(&self, meter: &mut Meter) -> Result<(), CheckError> {
        match self
            .within(meter, |budget| self.breaches(1, budget))?
            .first()
        {
            Some(breach) => Err(CheckError(vec![self.failure(breach)])),
            None => Ok(()),
        }
    }

    /// How many questions get the wrong answer, up to so many.
    pub fn count_breaches(&self, most: usize, meter: &mut Meter) -> Result<usize, CheckError> {
        Ok(self
            .within(meter, |budget| self.breaches(most, budget))?
            .len())
    }

    /// See [`Self::clearing`].
    pub fn clear(
        &self,
        landings: &[Landing],
        outputs: Values,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Exit>>, CheckError> {
        self.within(meter, |budget| self.clearing(landings, outputs, budget))
    }

    /// See [`Self::can_leave`].
    pub fn may_leave(
        &self,
        output: usize,
        want: super::forest::Want,
        meter: &mut Meter,
    ) -> Result<bool, CheckError> {
        self.within(meter, |budget| self.can_leave(output, want, budget))
    }

    /// The captures of one clearing, with as many ports true as may be. Empty if there is none.
    pub fn example(&self, meter: &mut Meter) -> Result<Vec<Move>, CheckError> {
        let mut choices = Vec::new();
        for port in &self.inputs {
            let mut landings = self.landings(port, &[0, self.signal]);
            landings.reverse();
            choices.push(landings);
        }
        for landings in combinations(&choices) {
            for outputs in self.best_outputs(self.values_of(&landings)) {
                if let Some(exits) = self.clear(&landings, outputs, meter)? {
                    return Ok(self.replay(&exits).moves);
                }
            }
        }
        Ok(Vec::new())
    }

    fn failure(&self, breach: &Breach) -> Failure {
        let is_goal = self.outputs.is_empty();
        let (finding, landings, story) = match breach {
            Breach::Incomplete(landings, outputs) => {
                let wanted = self.true_outputs(*outputs);
                let finding = if is_goal {
                    "it is not complete: it cannot end with one piece inside".to_owned()
                } else {
                    format!("it is not complete: it cannot be cleared{wanted}")
                };
                (finding, landings.clone(), None)
            }
            Breach::Unsound(exits) | Breach::WrongWay(exits) => {
                let story = self.replay(exits);
                let finding = match breach {
                    Breach::Unsound(_) => self.unsoundness(&story.end),
                    _ => self.wrong_way(exits),
                };
                let landings = exits[..self.port_count()].iter().map(|exit| exit.landing);
                (finding, landings.collect(), Some(story))
            }
        };
        let mut lines = vec![
            format!("`{}` is false for {}", self.claim, self.title),
            finding,
        ];
        let mut inputs = Vec::new();
        let mut values = Vec::new();
        for (port, &landing) in self.ports().zip(&landings) {
            if port.square < self.inputs.len() || landing.is_some() {
                lines.push(self.what_a_neighbour_does(port, landing));
            }
            if let Some(token) = landing {
                inputs.push(port.name.clone());
                values.push((port.name.clone(), token.left));
            }
        }
        if let Some(story) = story.as_ref().filter(|story| !story.moves.is_empty()) {
            lines.push(format!("these moves show it:{}", story.text));
        }
        let moves = story.map(|story| Moves::Chess(story.moves));
        Failure {
            claim: Some(0),
            message: lines.join("\n"),
            cause: Cause::False {
                inputs,
                values,
                moves,
            },
        }
    }

    fn true_outputs(&self, outputs: Values) -> String {
        let mut names = Vec::new();
        for (bit, port) in self.outputs.iter().enumerate() {
            if outputs >> bit & 1 == 1 {
                names.push(&*port.name);
            }
        }
        match names[..] {
            [] => String::new(),
            _ => format!(" with `{}` true", names.join("` and `")),
        }
    }

    fn unsoundness(&self, end: &Position) -> String {
        if self.outputs.is_empty() {
            return "it is not sound: it can end with one piece inside".to_owned();
        }
        let mut outputs = 0;
        for (bit, port) in self.outputs.iter().enumerate() {
            let piece = end.piece_at(self.graph.squares[port.square]);
            let is_true =
                piece.is_some_and(|piece| piece.captures.is_none_or(|left| left >= self.signal));
            outputs |= Values::from(is_true) << bit;
        }
        format!(
            "it is not sound: it can be cleared{}",
            self.true_outputs(outputs)
        )
    }

    fn wrong_way(&self, exits: &[Exit]) -> String {
        let is_goal = self.outputs.is_empty();
        let mut names = Vec::new();
        for port in if is_goal { &self.inputs } else { &self.outputs } {
            if exits[port.square].to.is_none() == is_goal {
                names.push(&*port.name);
            }
        }
        let names = names.join("` and `");
        if is_goal {
            format!("it is no goal: it can be cleared outward, onto `{names}`")
        } else {
            format!(
                "it is not one way: it can be cleared with a piece having left the output `{names}`"
            )
        }
    }

    fn what_a_neighbour_does(&self, port: &TilePort, landing: Landing) -> String {
        let name = &port.name;
        let value = self.is_true(port, landing);
        match landing {
            None => format!("its neighbour leaves `{name}` untouched, which is {value}"),
            Some(token) => {
                let left = match token.limit() {
                    Some(left) => format!("{} left", Counted(left, "capture")),
                    None => "no limit".to_owned(),
                };
                let kind = token.kind.name();
                format!("its neighbour lands a {kind} on `{name}` with {left}, which is {value}")
            }
        }
    }

    /// Plays the forest by the rules of the game, with each neighbour's landing as a change of piece.
    fn replay(&self, exits: &[Exit]) -> Story {
        let squares = &self.graph.squares;
        let piece = |square: usize, token: Token| {
            let mut piece = Piece::new(token.kind, squares[square].x, squares[square].y);
            piece.captures = token.limit();
            piece
        };
        let mut members = Vec::new();
        let mut pieces = Vec::new();
        for (square, exit) in exits.iter().enumerate() {
            members.push((exit.to, 2 * u8::from(exit.is_last)));
            pieces.push(piece(square, self.graph.own[square]));
        }
        for (square, exit) in exits.iter().enumerate() {
            if exit.landing.is_some() {
                members.push((Some(square), 1));
            }
        }
        let mut story = Story {
            moves: Vec::new(),
            text: String::new(),
            end: Position::new(pieces.into_iter(), Rules::SOLITAIRE),
        };
        for member in order_of_play(&members) {
            let Some(to) = members[member].0 else {
                continue;
            };
            let line = if member < exits.len() {
                let step = Move::new(squares[member], squares[to]);
                let described = story.end.describe(step);
                story.end.play(step).expect("a forest can be played");
                story.moves.push(step);
                format!("\n{}. {described}", story.moves.len())
            } else {
                let mut pieces: Vec<Piece> = story.end.pieces().collect();
                pieces.retain(|other| other.square != squares[to]);
                pieces.extend(exits[to].landing.map(|token| piece(to, token)));
                story.end = Position::new(pieces.into_iter(), Rules::SOLITAIRE);
                format!("\n   the neighbour lands on {}", squares[to])
            };
            story.text += &line;
        }
        story
    }
}
