//! The formula against plain search.

use super::encode;
use fastrand::Rng;
use lonehand::chess::{Kind, Piece, Position, Rules};
use lonehand::{Board, Formula, Game, Limits};
use std::collections::HashSet;

fn can_be_won(position: &Position, seen: &mut HashSet<Position>) -> bool {
    if position.is_won() {
        return true;
    }
    for step in position.legal_moves() {
        let mut next = position.clone();
        next.play(step).unwrap();
        if seen.insert(next.clone()) && can_be_won(&next, seen) {
            return true;
        }
    }
    false
}

fn random_board(random: &mut Rng) -> Option<Board> {
    let mut squares: Vec<i64> = (0..16).collect();
    random.shuffle(&mut squares);
    let mut pieces = Vec::new();
    for square in &squares[..random.usize(1..=7)] {
        let mut piece = Piece::new(random.choice(Kind::ALL)?, square % 4, square / 4);
        if random.u8(..6) == 0 {
            piece = piece.with_captures(random.u32(..8));
        }
        pieces.push(piece);
    }
    let rules = [
        Rules::SOLITAIRE,
        Rules::SOLO,
        Rules::new(Some(1), None),
        Rules::new(None, Some(Kind::Rook)),
    ];
    Board::new(pieces, random.choice(rules)?).ok()
}

#[test]
fn the_formula_is_satisfiable_exactly_when_plain_search_wins() {
    let mut random = Rng::with_seed(13);
    let mut won = 0;
    let mut lost = 0;
    for _ in 0..600 {
        let Some(board) = random_board(&mut random) else {
            continue;
        };
        let text = encode(&board, usize::MAX).unwrap();
        assert!(
            text.capacity() - text.len() <= 32,
            "the text was measured wrongly"
        );
        let (formula, warnings) = Formula::read_dimacs(text.as_bytes()).unwrap();
        assert_eq!(warnings, []);
        let is_satisfiable = formula.solve(&Limits::default()).unwrap().is_some();
        assert_eq!(
            is_satisfiable,
            can_be_won(&board.position(), &mut HashSet::new()),
            "{board}"
        );
        *(if is_satisfiable { &mut won } else { &mut lost }) += 1;
    }
    assert!(won > 100 && lost > 100, "{won} won and {lost} lost");
}

#[test]
fn a_board_of_too_many_pieces_is_refused() {
    let pieces = (0..251).map(|x| Piece::new(Kind::Pawn, x, 0));
    assert!(encode(&Board::new(pieces, Rules::SOLITAIRE).unwrap(), usize::MAX).is_err());
}
