//! Random games by the rules in `position.rs`, which every quicker copy of the rules is held to.

use super::board::Board;
use super::piece::{Kind, Piece};
use super::rules::Rules;
use super::solve::geometry::{Capture, Geometry};
use super::square::Move;
use crate::play::game::Game;
use fastrand::Rng;

/// A board, and a game on it that goes on until no move is left.
pub(super) struct RandomGame {
    pub board: Board,
    pub geometry: Geometry,
    pub turns: Vec<Turn>,
}

/// One position of a game.
pub(super) struct Turn {
    /// In order.
    pub legal: Vec<Capture>,
    /// `None` in the last position.
    pub played: Option<Capture>,
}

/// Games of 2 to 90 pieces, under no limits, small ones and large ones, with and without a survivor.
pub(super) fn random_games() -> impl Iterator<Item = RandomGame> {
    (0..300).map(|seed| {
        let random = &mut Rng::with_seed(seed);
        // Bitboards end at 64 pieces, so that size and the next get extra cases.
        let pieces = match seed % 10 {
            0 => 64,
            1 => 65,
            _ => random.usize(2..=90),
        };
        play(random_board(pieces, random), random)
    })
}

fn random_board(count: usize, random: &mut Rng) -> Board {
    let limit = [None, None, Some(1), Some(2), Some(3), Some(40)][random.usize(..6)];
    let survivor = random.bool().then(|| Kind::ALL[random.usize(..6)]);
    let has_own_limits = random.u32(..4) == 0;
    let side = i64::try_from(count.isqrt()).unwrap() + random.i64(1..4);
    let mut cells: Vec<i64> = (0..side * side).collect();
    random.shuffle(&mut cells);

    let mut kinds = Kind::ALL.to_vec();
    let mut pieces = Vec::new();
    for cell in &cells[..count] {
        let kind = kinds[random.usize(..kinds.len())];
        if Some(kind) == survivor {
            kinds.retain(|&other| other != kind);
        }
        let mut piece = Piece::new(kind, cell % side - 2, cell / side - 2);
        if has_own_limits && random.bool() {
            piece = piece.with_captures(random.u32(..3));
        }
        pieces.push(piece);
    }
    Board::new(pieces, Rules::new(limit, survivor)).unwrap()
}

fn play(board: Board, random: &mut Rng) -> RandomGame {
    let geometry = Geometry::new(&board);
    let number = |square| {
        let mut numbers = geometry.square_ids();
        numbers.find(|&id| geometry.square(id) == square).unwrap()
    };
    let to_capture = |step: Move| Capture {
        from: number(step.from),
        to: number(step.to),
    };
    let mut position = board.position();
    let mut turns = Vec::new();
    loop {
        let legal: Vec<Capture> = position.legal_moves().into_iter().map(to_capture).collect();
        let played = random.choice(&legal).copied();
        turns.push(Turn { legal, played });
        match played {
            Some(capture) => position.play(geometry.to_move(capture)).unwrap(),
            None => break,
        }
    }
    RandomGame {
        board,
        geometry,
        turns,
    }
}
