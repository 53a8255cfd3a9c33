//! Counts, lists and scores against playing out every order.

use super::space::{Plain, Space};
use super::*;
use crate::chess::solve::{self, geometry::Geometry};
use crate::chess::{Board, Kind, Move, Piece, Position, Rules};
use crate::search::Meter;
use crate::testing::{boards, seeded};
use crate::{Game, Limits};
use proptest::prelude::*;
use std::collections::BTreeSet;

/// Every winning sequence, with the chance that random play follows it.
fn enumerate(position: &Position) -> Vec<(BTreeSet<Move>, f64)> {
    let moves = position.legal_moves();
    let mut wins = Vec::from_iter(position.is_won().then(|| (BTreeSet::new(), 1.0)));
    for &step in &moves {
        let mut next = position.clone();
        next.play(step).unwrap();
        wins.extend(enumerate(&next).into_iter().map(|(set, chance)| {
            (
                set.into_iter().chain([step]).collect(),
                chance / moves.len() as f64,
            )
        }));
    }
    wins
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn everything_agrees_with_plain_enumeration(board in boards(7)) {
        let (wins, limits) = (enumerate(&board.position()), Limits::default());
        let distinct: BTreeSet<BTreeSet<Move>> = wins.iter().map(|(set, _)| set.clone()).collect();
        prop_assert_eq!(board.count_sequences(&limits)?, wins.len() as u64);
        prop_assert_eq!(board.count_distinct(&limits)?, distinct.len() as u64);

        let mut listed: Vec<BTreeSet<Move>> = board.solutions(&limits).map(|moves| moves.unwrap().into_iter().collect()).collect();
        listed.sort();
        prop_assert!(listed.iter().eq(&distinct));
        let kind = [0, 1, 2].map(|count| distinct.len().min(2) == count);
        let uniqueness = board.uniqueness(&limits)?;
        prop_assert_eq!(kind, [uniqueness == Uniqueness::Unsolvable, matches!(uniqueness, Uniqueness::Unique(_)), matches!(uniqueness, Uniqueness::Several(_))]);

        let chance: f64 = wins.iter().map(|(_, chance)| chance).sum();
        prop_assert!(board.difficulty(&limits)?.map_or(wins.is_empty(), |bits| (bits + chance.log2()).abs() < 1e-5));
    }

    #[test]
    fn sat_lists_as_many_solutions(board in boards(6)) {
        let meter = &mut Meter::new(&Limits::default());
        let mut search = solve::distinct_by_sat(&Geometry::new(&board), meter)?;
        prop_assert_eq!(board.count_distinct(&Limits::default())?, std::iter::from_fn(|| search.run(meter).unwrap().into_line()).count() as u64);
    }

    #[test]
    fn the_space_for_large_boards_has_the_legal_moves(board in boards(12)) {
        let (space, mut position) = (Plain(Geometry::new(&board)), board.position());
        let mut state = space.start();
        while let Some(&capture) = space.captures(&state).last() {
            position.play(space.0.to_move(capture))?;
            state = space.after(&state, capture);
            prop_assert_eq!(space.captures(&state).len(), position.legal_moves().len());
        }
    }
}

#[test]
fn counts_pass_sixty_four_bits() {
    // With k rooks in a row there are 2(k - 1) captures, and all of them keep the win.
    let board = Board::new(
        (0..18).map(|x| Piece::new(Kind::Rook, x, 0)),
        Rules::SOLITAIRE,
    )
    .unwrap();
    let expected: u128 = (1..18).map(|k| 2 * k).product();
    assert!(expected > u64::MAX.into());
    assert_eq!(
        board
            .count_sequences(&Limits::default())
            .unwrap()
            .to_string(),
        expected.to_string()
    );
}
