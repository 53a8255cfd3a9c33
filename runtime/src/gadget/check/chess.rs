//! Chess for gadget checks. The moves come from the game's own rules.

use super::world::World;
use crate::Game;
use crate::chess::{Move, Piece, Position, Rules};
use crate::gadget::claim::{Check, Goal};
use crate::gadget::instance::Part;
use crate::gadget::proof::Moves;
use crate::sort::Sort;

pub struct ChessWorld {
    rules: Rules,
    parts: Vec<Part<Piece>>,
    start: Position,
}

impl World for ChessWorld {
    type Element = Piece;
    /// The pieces by square, each with the number of its part.
    type State = Vec<(Piece, usize)>;
    type Move = Move;

    fn new(parts: &[&Part<Piece>], check: &Check<Piece>) -> Result<(Self, Self::State), String> {
        let numbered = parts
            .iter()
            .enumerate()
            .flat_map(|(index, part)| part.elements.iter().map(move |&piece| (piece, index)));
        let mut pieces: Self::State = numbered.collect();
        pieces.order();
        if let Some([(piece, a), (_, b)]) = pieces
            .windows(2)
            .find(|pair| pair[0].0.square == pair[1].0.square)
        {
            return Err(format!(
                "`{}` and `{}` both put a piece on ({}, {})",
                parts[*a].name, parts[*b].name, piece.square.x, piece.square.y
            ));
        }
        if let Some(kind) = check.rules.survivor
            && pieces
                .iter()
                .filter(|(piece, _)| piece.kind == kind)
                .count()
                > 1
        {
            return Err(crate::chess::Fault::SeveralSurvivors(kind).to_string());
        }
        let start = Position::new(pieces.iter().map(|&(piece, _)| piece), check.rules);
        Ok((
            Self {
                rules: check.rules,
                parts: parts.iter().map(|&part| part.clone()).collect(),
                start,
            },
            pieces,
        ))
    }

    fn moves(&self, state: &Self::State) -> Vec<Move> {
        Position::new(state.iter().map(|&(piece, _)| piece), self.rules).legal_moves()
    }

    fn after(&self, state: &Self::State, step: Move) -> Self::State {
        let index = |square| state.partition_point(|(piece, _)| piece.square < square);
        let mut next = state.clone();
        let (piece, part) = state[index(step.from)];
        let captures = self.rules.captures_left(piece).map(|left| left - 1);
        next[index(step.to)] = (
            Piece {
                square: step.to,
                captures,
                ..piece
            },
            part,
        );
        next.remove(index(step.from));
        next
    }

    fn holds(&self, state: &Self::State, goal: &Goal) -> bool {
        matches!(goal, Goal::Clear(path) if state.iter().all(|&(_, part)| !self.parts[part].is_under(path)))
    }

    fn to_data(moves: &[Move]) -> Moves {
        Moves::Chess(moves.to_vec())
    }

    /// In coordinates, as templates write them.
    fn transcribe(&self, moves: &[Move]) -> String {
        let mut position = self.start.clone();
        let mut lines = Vec::new();
        for (index, &step @ Move { from, to }) in moves.iter().enumerate() {
            let kind = position
                .piece_at(from)
                .expect("the search plays legal moves")
                .kind;
            lines.push(format!(
                "{}. {kind}({}, {})x({}, {})\n",
                index + 1,
                from.x,
                from.y,
                to.x,
                to.y
            ));
            position.play(step).expect("the search plays legal moves");
        }
        lines.concat()
    }
}
