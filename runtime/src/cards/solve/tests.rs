//! Each method and each pruning rule against plain search.

use super::*;
use crate::Stop;
use crate::testing::{layouts, plain_search, seeded};
use proptest::prelude::*;

fn agrees(layout: &Layout, verdict: &Verdict<Move>) -> bool {
    plain_search(layout.position())
        .is_none_or(|winnable| if winnable { verdict.is_solvable() } else { *verdict == Verdict::Unsolvable })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_whole_solver_agrees_with_plain_search(layout in layouts(16)) {
        prop_assert!(agrees(&layout, &layout.solve(&Limits::default())));
    }

    #[test]
    fn an_obstacle_means_a_loss(layout in layouts(16)) {
        prop_assert!(layout.obstacle().is_none() || plain_search(layout.position()) != Some(true));
    }
}

#[test]
fn a_full_table_gives_unknown() {
    assert_eq!(Layout::deal(1).unwrap().solve(&Limits::default().memory(2000)), Verdict::Unknown(Stop::Memory));
}

#[test]
fn work_follows_the_cards_and_not_the_ranks() {
    let (ranks, below) = (u32::MAX, u32::MAX - 1);
    let tops = format!("{below}S {ranks}S {ranks}H {ranks}H {ranks}D {ranks}D {ranks}C {ranks}C");
    let layout: Layout = format!("ranks: {ranks}\nfoundations: {tops}\n{ranks}S").parse().unwrap();
    assert_eq!(layout.solve(&Limits::default()).moves().map(<[_]>::len), Some(1));
}
