//! Seeded inputs for the benchmarks.

#![allow(dead_code, reason = "each benchmark uses some of these")]

use fastrand::Rng;
use lonehand::cards::{Card, Place, Setup, Suit};
use lonehand::chess::{Kind, Piece, Rules};
use lonehand::formula::Assignment;
use lonehand::{Board, Formula, Game, Layout};

/// Random clauses of three different variables, and an assignment that satisfies them all.
pub fn planted_formula(variables: usize, clauses: usize) -> (Formula, Assignment) {
    let mut random = Rng::with_seed(1);
    let assignment: Assignment = (0..variables).map(|_| random.bool()).collect();
    let highest = i32::try_from(variables).unwrap();
    let mut kept = Vec::new();
    while kept.len() < clauses {
        let clause = [(); 3].map(|()| literal(&mut random, highest));
        let [first, second, third] = clause.map(i32::abs);
        let all_differ = first != second && second != third && first != third;
        if all_differ && clause.iter().any(|&literal| assignment.satisfies(literal)) {
            kept.push(clause);
        }
    }
    (Formula::new(kept).unwrap(), assignment)
}

fn literal(random: &mut Rng, highest: i32) -> i32 {
    let variable = random.i32(1..=highest);
    if random.bool() { variable } else { -variable }
}

/// Random boards that show no plain obstacle.
pub fn boards(pieces: usize, side: i64, rules: Rules, count: usize) -> Vec<Board> {
    boards_of(&Kind::ALL, pieces, side, rules, count)
}

/// The same, with each piece drawn from these kinds unless a king must survive.
pub fn boards_of(
    kinds: &[Kind],
    pieces: usize,
    side: i64,
    rules: Rules,
    count: usize,
) -> Vec<Board> {
    let mut random = Rng::with_seed(2);
    let mut kept = Vec::new();
    while kept.len() < count {
        let board = board(&mut random, kinds, pieces, side, rules);
        if board.find_obstacle().is_none() {
            kept.push(board);
        }
    }
    kept
}

/// Where a king must survive, the first piece is the only king.
fn board(random: &mut Rng, kinds: &[Kind], pieces: usize, side: i64, rules: Rules) -> Board {
    let mut squares: Vec<i64> = (0..side * side).collect();
    random.shuffle(&mut squares);
    let (only_king, others) = Kind::ALL.split_at(1);
    let mut placed = Vec::new();
    for square in &squares[..pieces] {
        let choices = match rules.survivor {
            None => kinds,
            Some(_) if placed.is_empty() => only_king,
            Some(_) => others,
        };
        let kind = choices[random.usize(0..choices.len())];
        placed.push(Piece::new(kind, square % side, square / side));
    }
    Board::new(placed, rules).unwrap()
}

/// Shuffled decks of fewer ranks, in piles of four.
pub fn short_deals(ranks: u32, piles: usize, count: usize) -> Vec<Layout> {
    let mut random = Rng::with_seed(3);
    (0..count)
        .map(|_| short_deal(&mut random, ranks, piles))
        .collect()
}

fn short_deal(random: &mut Rng, ranks: u32, piles: usize) -> Layout {
    let mut cards = Vec::new();
    for suit in Suit::ALL.repeat(2) {
        cards.extend((1..=ranks).map(|rank| Card::new(suit, rank)));
    }
    random.shuffle(&mut cards);
    let dealt = cards.split_off(cards.len() - 4 * piles);

    let mut setup = Setup::default();
    setup.ranks = ranks;
    setup.tableau = dealt.chunks(4).map(Vec::from).collect();
    setup.stock = cards;
    Layout::new(&setup).unwrap()
}

/// Deals from 1 up, under the classic rules, played without a plan until the stock has three cards.
pub fn late_positions(count: u128) -> Vec<Layout> {
    let mut random = Rng::with_seed(4);
    let mut layouts = Vec::new();
    for number in 1..=count {
        let mut position = Layout::deal(number)
            .unwrap()
            .with_take_back(false)
            .position();
        while position.stock().len() > 3 {
            let moves = position.legal_moves();
            let home = moves.iter().find(|step| step.to == Place::Foundation);
            position
                .play(*home.or(random.choice(&moves)).unwrap())
                .unwrap();
        }
        layouts.push(position.to_layout());
    }
    layouts
}
