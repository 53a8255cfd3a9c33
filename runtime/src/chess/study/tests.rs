//! Counts, lists and scores against playing out every order.

use super::solutions::Uniqueness;
use super::space::{Bits, Plain, Space};
use crate::chess::board::Board;
use crate::chess::piece::{Kind, Piece};
use crate::chess::position::Position;
use crate::chess::rules::Rules;
use crate::chess::solve::bitboard::Planes;
use crate::chess::solve::encoding::Encoding;
use crate::chess::solve::geometry::Geometry;
use crate::chess::solve::scope::Scope;
use crate::chess::square::Move;
use crate::chess::testing::{RandomGame, random_games};
use crate::play::game::Game;
use crate::search::{Limits, Meter, Search, Stop};
use crate::testing::{Compared, boards, for_cases};
use std::collections::BTreeSet;

const CASES: u32 = 400;

/// One winning sequence.
struct Win {
    moves: BTreeSet<Move>,
    /// The chance that random play follows it.
    chance: f64,
}

fn every_win(position: &Position) -> Vec<Win> {
    if position.is_won() {
        return vec![Win {
            moves: BTreeSet::new(),
            chance: 1.0,
        }];
    }
    let legal = position.legal_moves();
    let mut wins = Vec::new();
    for &step in &legal {
        let mut next = position.clone();
        next.play(step).unwrap();
        for mut win in every_win(&next) {
            win.moves.insert(step);
            win.chance /= legal.len() as f64;
            wins.push(win);
        }
    }
    wins
}

#[test]
fn everything_agrees_with_plain_enumeration() {
    let limits = &Limits::default();
    for_cases(boards(7), CASES, 0, |board| {
        let wins = every_win(&board.position());
        let distinct: BTreeSet<_> = wins.iter().map(|win| &win.moves).collect();
        assert_eq!(board.count_sequences(limits).unwrap(), wins.len() as u64);
        assert_eq!(board.count_distinct(limits).unwrap(), distinct.len() as u64);

        let mut listed = Vec::new();
        for moves in board.solutions(limits) {
            listed.push(BTreeSet::from_iter(moves.unwrap()));
        }
        listed.sort();
        assert!(listed.iter().eq(distinct.iter().copied()));

        match board.uniqueness(limits).unwrap() {
            Uniqueness::Unsolvable => assert_eq!(distinct.len(), 0),
            Uniqueness::Unique(_) => assert_eq!(distinct.len(), 1),
            Uniqueness::Several(_) => assert!(distinct.len() > 1),
        }

        let chance: f64 = wins.iter().map(|win| win.chance).sum();
        match board.difficulty(limits).unwrap() {
            Some(bits) => assert!((bits + chance.log2()).abs() < 1e-5),
            None => assert!(wins.is_empty()),
        }
        Compared::Agreed
    });
}

#[test]
fn sat_lists_as_many_solutions() {
    let limits = &Limits::default();
    for_cases(boards(6), CASES, 0, |board| {
        let meter = &mut Meter::new(limits);
        let mut search = Encoding::new(&Geometry::new(&board), Scope::All, 0, meter).unwrap();
        let mut listed = 0;
        while search.run(meter).unwrap().is_won() {
            listed += 1;
        }
        assert_eq!(board.count_distinct(limits).unwrap(), listed);
        Compared::Agreed
    });
}

fn assert_has_the_legal_moves(space: &impl Space, game: &RandomGame) {
    let mut state = space.start();
    for turn in &game.turns {
        let mut captures = space.captures(&state);
        captures.sort_unstable();
        assert_eq!(captures, turn.legal, "{:?}", game.board);
        if let Some(capture) = turn.played {
            state = space.after(&state, capture);
        }
    }
}

/// The solver's search on bitboards takes its moves from the same functions as [`Bits`].
#[test]
fn every_space_has_the_legal_moves() {
    let mut games_by_planes = [0; 3];
    for game in random_games() {
        let geometry = &game.geometry;
        assert_has_the_legal_moves(&Plain(geometry.clone()), &game);
        let Some(planes) = Planes::of(geometry) else {
            continue;
        };
        match planes {
            Planes::Three => assert_has_the_legal_moves(&Bits::<3>::new(geometry), &game),
            Planes::Five => assert_has_the_legal_moves(&Bits::<5>::new(geometry), &game),
            Planes::Nine => assert_has_the_legal_moves(&Bits::<9>::new(geometry), &game),
        }
        games_by_planes[planes as usize] += 1;
    }
    assert!(games_by_planes.iter().all(|&games| games >= 30));
}

fn row_of_rooks(count: i64) -> Board {
    let rooks = (0..count).map(|x| Piece::new(Kind::Rook, x, 0));
    Board::new(rooks, Rules::SOLITAIRE).unwrap()
}

#[test]
fn counts_pass_sixty_four_bits() {
    // With k rooks in a row there are 2(k - 1) captures, and all of them keep the win.
    let expected: u128 = (1..18).map(|k| 2 * k).product();
    assert!(expected > u64::MAX.into());
    let count = row_of_rooks(18)
        .count_sequences(&Limits::default())
        .unwrap();
    assert_eq!(count.to_u128(), Some(expected));
    assert_eq!(count.to_string(), expected.to_string());
}

#[test]
fn a_count_that_outgrows_its_memory_stops() {
    let board = row_of_rooks(14);
    let limits = &Limits::default().memory(100_000);
    assert_eq!(board.count_sequences(limits), Err(Stop::Memory));
    assert_eq!(board.count_distinct(limits), Err(Stop::Memory));
    assert_eq!(board.difficulty(limits), Err(Stop::Memory));
}
