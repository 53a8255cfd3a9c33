//! Every search under every setting, against plain search.

use super::depth_first::DepthFirst;
use super::layered::deal::Deal;
use super::layered::products::Products;
use super::layered::widening::{Unit, Widening};
use super::samples::distinct_moves;
use super::undoable::Table;
use crate::cards::{Build, Layout, Move, Place, Rules, Runs};
use crate::play::game::Game;
use crate::search::{Limits, Meter, Search, Stop, Verdict};
use crate::testing::{Compared, for_cases, layouts_with_settings, plain_search};
use proptest::prelude::*;
use std::cell::RefCell;

/// Only the 3S from the foundation, put on the 4S, lets the 2S off its ace.
const SAVED: &str = "rules: forty-thieves\nranks: 6\nfoundations: 3S 6H 6H 6D 6D 6C 6C\n5S 4S 3S AS 2S\n6S 5S 6S 4S";

fn verdict_of(layout: &Layout, search: &mut dyn Search<Move>) -> Verdict<Move> {
    let outcome = search.run(&mut Meter::new(&Limits::default()));
    Verdict::replayed(|| layout.position(), outcome)
}

fn each_verdict(layout: &Layout) -> Vec<Verdict<Move>> {
    let mut verdicts = vec![
        layout.solve(&Limits::default()),
        verdict_of(
            layout,
            &mut DepthFirst::complete(&Table::new(layout), 1 << 26),
        ),
    ];
    if let Some(deal) = &Deal::new(layout) {
        verdicts.push(verdict_of(
            layout,
            &mut Widening::new(deal, Unit::General, 1),
        ));
        if deal.is_by_suit() {
            verdicts.push(verdict_of(layout, &mut Products::new(deal)));
        }
    }
    verdicts
}

/// For each setting, the rules with that one as the classic rules have it.
fn each_without_one(rules: Rules) -> [Rules; 4] {
    let mut all = [rules; 4];
    all[0].build = Build::SameSuit;
    all[1].runs = Runs::None;
    all[2].passes = 1;
    all[3].take_back = false;
    all
}

#[test]
fn every_search_agrees_with_plain_search_and_each_setting_decides_some_games() {
    let decided_by = RefCell::new([0; 4]);
    for_cases(layouts_with_settings(11), 2500, 250, |layout| {
        let Some(winnable) = plain_search(layout.position()) else {
            return Compared::Undecided;
        };
        for verdict in each_verdict(&layout) {
            assert_eq!(
                verdict.to_string(),
                if winnable { "solvable" } else { "unsolvable" }
            );
        }
        for (index, rules) in each_without_one(layout.rules()).into_iter().enumerate() {
            let other = layout.clone().with_rules(rules).unwrap();
            decided_by.borrow_mut()[index] +=
                usize::from(other.solve(&Limits::default()).is_solvable() != winnable);
        }
        Compared::Agreed
    });
    assert!(
        decided_by.borrow().iter().all(|&games| games >= 3),
        "{decided_by:?}"
    );
}

#[test]
fn a_card_from_a_foundation_can_save_a_lost_game() {
    let layout: Layout = SAVED.parse().unwrap();
    assert_eq!(
        layout.with_take_back(false).solve(&Limits::default()),
        Verdict::Unsolvable
    );
    assert_eq!(layout.find_obstacle(), None);
    for verdict in each_verdict(&layout) {
        assert!(
            verdict
                .moves()
                .unwrap()
                .iter()
                .any(|step| matches!(step.from, Place::Home(_)))
        );
    }
    assert_eq!(
        layout.solve(&Limits::default().steps(0)),
        Verdict::Unknown(Stop::LostWithoutTakeBack)
    );
}

#[test]
fn the_table_has_the_legal_moves_and_each_way_back_leads_back() {
    for_cases(
        (layouts_with_settings(24), any::<u64>()),
        400,
        0,
        |(layout, seed)| {
            let random = &mut fastrand::Rng::with_seed(seed);
            let mut table = Table::new(&layout);
            let mut position = layout.with_rules(table.rules).unwrap().position();
            for _ in 0..40 {
                let mut listed = table.moves();
                listed.sort_unstable();
                assert_eq!(listed, distinct_moves(&position));
                for step in position.legal_moves() {
                    let mut next = position.clone();
                    next.play(step).unwrap();
                    let returns = |&back: &Move| {
                        let mut again = next.clone();
                        again.play(back).is_ok() && again == position
                    };
                    assert_eq!(
                        position.way_back(step),
                        next.legal_moves().into_iter().find(returns)
                    );
                }
                let Some(step) = random.choice(listed) else {
                    break;
                };
                let card = table.play(step);
                table.undo(step, card);
                table.play(step);
                position.play(step).unwrap();
            }
            Compared::Agreed
        },
    );
}

#[test]
fn a_win_draws_whenever_pysolfc_would() {
    for_cases(layouts_with_settings(20), 300, 150, |layout| {
        let Verdict::Solvable(win) = layout.solve(&Limits::default().steps(100_000)) else {
            return Compared::Undecided;
        };
        let mut position = layout.position();
        for step in win {
            let is_due = layout.rules().take_back
                && position.waste().is_empty()
                && position.stock().len() > 0;
            assert_eq!(
                position.describe(step).ends_with("(automatic in PySolFC)"),
                is_due
            );
            position.play(step).unwrap();
        }
        Compared::Agreed
    });
}
