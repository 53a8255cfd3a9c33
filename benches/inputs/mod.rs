//! Seeded inputs for the benchmarks.

#![allow(dead_code, reason = "each benchmark uses some of these")]

use lonehand::cards::{Card, Setup, Suit};
use lonehand::chess::{Kind, Piece, Rules};
use lonehand::formula::Assignment;
use lonehand::{Board, Formula, Layout};

/// Random clauses of three different variables, all satisfied by the assignment that comes with them.
pub fn planted_formula(variables: i32, clauses: usize) -> (Formula, Assignment) {
    let mut random = fastrand::Rng::with_seed(1);
    let assignment: Assignment = (0..variables).map(|_| random.bool()).collect();
    let clause =
        || [(); 3].map(|()| random.i32(1..=variables) * if random.bool() { 1 } else { -1 });
    let usable = |&[a, b, c]: &[i32; 3]| {
        a.abs() != b.abs()
            && b.abs() != c.abs()
            && a.abs() != c.abs()
            && [a, b, c]
                .iter()
                .any(|&literal| assignment.satisfies(literal))
    };
    let formula =
        Formula::new(std::iter::repeat_with(clause).filter(usable).take(clauses)).unwrap();
    (formula, assignment)
}

/// Random boards that show no plain obstacle.
pub fn boards(pieces: usize, side: i64, rules: Rules, count: usize) -> Vec<Board> {
    let mut random = fastrand::Rng::with_seed(2);
    let board = || {
        let mut squares: Vec<i64> = (0..side * side).collect();
        random.shuffle(&mut squares);
        let piece = |(index, square): (usize, &i64)| {
            let kinds = if rules.survivor.is_none() {
                0..6
            } else if index == 0 {
                0..1
            } else {
                1..6
            };
            Piece::new(Kind::ALL[random.usize(kinds)], square % side, square / side)
        };
        Board::new(squares[..pieces].iter().enumerate().map(piece), rules).unwrap()
    };
    std::iter::repeat_with(board)
        .filter(|board| board.obstacle().is_none())
        .take(count)
        .collect()
}

/// Shuffled decks of fewer ranks, in piles of four.
pub fn short_deals(ranks: u32, piles: usize, count: usize) -> Vec<Layout> {
    let mut random = fastrand::Rng::with_seed(3);
    let deal = || {
        let mut setup = Setup::default();
        setup.ranks = ranks;
        setup.stock = Suit::ALL
            .repeat(2)
            .into_iter()
            .flat_map(|suit| (1..=ranks).map(move |rank| Card::new(suit, rank)))
            .collect();
        random.shuffle(&mut setup.stock);
        setup.tableau = setup
            .stock
            .split_off(setup.stock.len() - 4 * piles)
            .chunks(4)
            .map(Vec::from)
            .collect();
        Layout::new(&setup).unwrap()
    };
    std::iter::repeat_with(deal).take(count).collect()
}
