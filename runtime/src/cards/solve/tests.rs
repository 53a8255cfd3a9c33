//! Each method and each pruning rule against plain search.

use super::*;
use crate::Stop;
use crate::search::Search;
use crate::testing::{layouts, plain_search, seeded};
use proptest::prelude::*;

fn agrees(layout: &Layout, verdict: &Verdict<Move>) -> bool {
    plain_search(layout.position()).is_none_or(|winnable| {
        if winnable {
            verdict.is_solvable()
        } else {
            *verdict == Verdict::Unsolvable
        }
    })
}

fn verdict_of(layout: &Layout, mut search: impl Search<Move>) -> Verdict<Move> {
    Verdict::replayed(
        || layout.position(),
        search.run(&mut Meter::new(&Limits::default())),
    )
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_whole_solver_agrees_with_plain_search(layout in layouts(16)) {
        prop_assert!(agrees(&layout, &layout.solve(&Limits::default())));
    }

    #[test]
    fn depth_first_search_agrees_with_plain_search(layout in layouts(16), seed: u64) {
        prop_assert!(agrees(&layout, &verdict_of(&layout, DepthFirst::complete(&Table::new(&layout), 1 << 26))));
        let probed = Verdict::replayed(
            || layout.position(),
            DepthFirst::probing(&Table::new(&layout), 1 << 26, seed).run(&mut Meter::new(&Limits::default().steps(20_000))),
        );
        prop_assert!(probed == Verdict::Unknown(Stop::Steps) || agrees(&layout, &probed));
    }

    #[test]
    fn layered_search_agrees_with_plain_search(layout in layouts(16)) {
        if let Some(deal) = layered::Deal::new(&layout) {
            prop_assert!(agrees(&layout, &verdict_of(&layout, deal.complete())));
            prop_assert!(agrees(&layout, &verdict_of(&layout, deal.widening(1))));
        }
    }

    #[test]
    fn layered_and_depth_first_search_agree_on_larger_layouts(layout in layouts(26)) {
        let depth_first = DepthFirst::complete(&Table::new(&layout), 1 << 26).run(&mut Meter::new(&Limits::default().steps(20_000)));
        if let (Some(deal), Ok(found)) = (layered::Deal::new(&layout), depth_first) {
            prop_assert_eq!(verdict_of(&layout, deal.widening(0)).is_solvable(), found.is_won());
        }
    }

    #[test]
    fn a_win_always_has_a_schedule(layout in layouts(24)) {
        let mut setup = layout.to_setup();
        setup.tableau.extend(setup.stock.chunks(3).chain(setup.waste.chunks(3)).map(<[_]>::to_vec));
        let layout = Layout::new(&crate::cards::Setup {
            rules: crate::cards::Rules::Generalized,
            stock: Vec::new(),
            waste: Vec::new(),
            ..setup
        })
        .unwrap();
        if plain_search(layout.position()) == Some(true) {
            let (table, meter) = (Table::new(&layout), &mut Meter::new(&Limits::default()));
            prop_assert_ne!(Schedule::new(&table, meter)?.run(meter), Ok(Ending::Refuted));
            let mut timetable = schedule::timetable::Timetable::new(&table, meter)?;
            for goal in table.suits().flatten() {
                prop_assert!(timetable.gets_home(goal, &Relaxed::before(&table, goal), meter)?);
            }
        }
    }

    #[test]
    fn an_obstacle_means_a_loss(layout in layouts(16)) {
        prop_assert!(layout.obstacle().is_none() || plain_search(layout.position()) != Some(true));
    }
}

#[test]
fn a_full_table_gives_unknown() {
    assert_eq!(
        Layout::deal(1)
            .unwrap()
            .solve(&Limits::default().memory(2000)),
        Verdict::Unknown(Stop::Memory)
    );
}

#[test]
fn work_follows_the_cards_and_not_the_ranks() {
    let (ranks, below) = (u32::MAX, u32::MAX - 1);
    let tops = format!("{below}S {ranks}S {ranks}H {ranks}H {ranks}D {ranks}D {ranks}C {ranks}C");
    let layout: Layout = format!("ranks: {ranks}\nfoundations: {tops}\n{ranks}S")
        .parse()
        .unwrap();
    assert_eq!(
        layout.solve(&Limits::default()).moves().map(<[_]>::len),
        Some(1)
    );
}

#[test]
fn a_full_deal_is_won_the_same_way_every_time_and_on_any_number_of_threads() {
    let (deal, limits) = (Layout::deal(2).unwrap(), Limits::default().steps(2_000_000));
    let verdict = deal.solve(&limits);
    assert!(verdict.is_solvable());
    assert_eq!(verdict, deal.solve(&limits));
    assert!(deal.solve(&limits.threads(3)).is_solvable());
}

#[test]
fn a_full_deal_is_proved_lost() {
    let deal = Layout::deal(135).unwrap();
    assert_eq!(deal.solve(&Limits::default().steps(1)), Verdict::Unsolvable);
    assert_eq!(
        deal.obstacle().unwrap(),
        "a copy of 2S can never reach a foundation"
    );
}

#[test]
fn no_position_on_the_way_to_a_win_has_an_obstacle() {
    let (limits, mut wins) = (Limits::default().steps(100_000), 0);
    for deal in (1..=40).map(|number| Layout::deal(number).unwrap()) {
        let (verdict, mut position) = (deal.solve(&limits), deal.position());
        wins += usize::from(verdict.is_solvable());
        for &step in verdict.moves().unwrap_or_default() {
            position.play(step).unwrap();
            assert_eq!(position.to_layout().obstacle(), None);
        }
    }
    assert!(wins >= 10, "only {wins} wins to follow");
}

#[test]
fn a_detour_is_taken_out_of_a_win() {
    use crate::cards::Place::{Foundation, Pile};
    let layout: Layout = "ranks: 1\nfoundations: AS AH AH AD AD AC AC\nAS\n-"
        .parse()
        .unwrap();
    let detour = [
        (Pile(0), Pile(1)),
        (Pile(1), Pile(0)),
        (Pile(0), Pile(1)),
        (Pile(1), Foundation),
    ]
    .map(|(from, to)| Move::new(from, to));
    assert_eq!(
        shorten::shorten(&layout, detour.into(), &mut Meter::new(&Limits::default())),
        [Move::new(Pile(0), Foundation)]
    );
}
