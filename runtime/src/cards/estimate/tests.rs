use super::circle::Circle;
use super::packing::{action, pack, to_move, unpack};
use super::plan::urgent_steps;
use super::ranking::NoEstimate;
use super::seen::{Step, WASTE};
use crate::cards::{Card, Layout, Move, Place, Position, Rules, Setup, Suit};
use crate::{Cancel, Game, Limits, Stop};
use fastrand::Rng;
use std::collections::HashSet;
use std::time::Duration;

/// A short deck with spaces, so that many moves can be undone.
fn small_deal(seed: u64, ranks: u32, piles: usize, depth: usize) -> Layout {
    let mut setup = Setup {
        ranks,
        ..Setup::default()
    };
    for suit in Suit::ALL {
        for rank in 1..=ranks {
            setup.stock.extend([Card::new(suit, rank); 2]);
        }
    }
    Rng::with_seed(seed).shuffle(&mut setup.stock);
    for _ in 0..piles {
        setup.tableau.push(setup.stock.drain(..depth).collect());
    }
    setup.tableau.push(Vec::new());
    Layout::new(&setup).unwrap()
}

fn after_random_moves(layout: &Layout, moves: usize, random: &mut Rng) -> Position {
    let mut position = layout.position();
    for _ in 0..moves {
        if let Some(step) = random.choice(position.legal_moves()) {
            position.play(step).unwrap();
        }
    }
    position
}

fn sorted_piles(position: &Position) -> Setup {
    let mut setup = position.to_setup();
    setup.tableau.sort();
    setup
}

#[test]
fn packed_steps_are_the_legal_moves() {
    let mut random = Rng::with_seed(1);
    let mut steps = Vec::new();
    for seed in 0..200 {
        let position = after_random_moves(&small_deal(seed, 5, 5, 3), 30, &mut random);
        let layout = position.to_layout();
        let (backdrop, table) = pack(&layout).unwrap();
        let mut expected = HashSet::new();
        for legal in position.legal_moves() {
            let Some(step) = action(legal) else { continue };
            let mut next = position.clone();
            next.play(legal).unwrap();
            let packed = table.after(&backdrop, step);
            assert_eq!(unpack(&packed, &backdrop, &layout), next.to_layout());
            expected.insert(sorted_piles(&next));
            let can_go_back = matches!(legal.to, Place::Pile(_))
                && next.play(Move::new(legal.to, legal.from)).is_ok();
            assert_eq!(table.can_undo(step), can_go_back, "{legal} on {layout}");
        }
        expected.remove(&sorted_piles(&position));
        table.list_steps(&backdrop, &mut steps);
        let mut listed = HashSet::new();
        for &step in &steps {
            let next = unpack(&table.after(&backdrop, step), &backdrop, &layout);
            listed.insert(sorted_piles(&next.position()));
        }
        listed.remove(&sorted_piles(&position));
        assert_eq!(listed, expected);
    }
}

#[test]
fn a_step_along_the_way_keeps_the_rest_of_it_in_sight() {
    let mut random = Rng::with_seed(2);
    let mut cut_off = 0;
    for seed in 0..100 {
        let position = after_random_moves(&small_deal(seed, 5, 8, 1), 40, &mut random);
        let (backdrop, table) = pack(&position.to_layout()).unwrap();
        let circle = Circle::around(table, &backdrop, 12);
        let last = circle.members.len() - 1;
        let Some(&step) = circle.way_to(last).first() else {
            continue;
        };
        let next = Circle::around(table.after(&backdrop, step), &backdrop, 12);
        let far = circle.members[last].table.sorted(&backdrop);
        let mut members = next.members.iter();
        let index = members.position(|member| member.table.sorted(&backdrop) == far);
        assert_eq!(
            next.way_to(index.unwrap()).len() + 1,
            circle.way_to(last).len()
        );
        assert_eq!(next.is_whole, circle.is_whole);
        cut_off += usize::from(!circle.is_whole);
    }
    assert!(cut_off > 5, "only {cut_off} circles were too large");
}

#[test]
fn steps_that_are_not_urgent_can_wait() {
    let mut random = Rng::with_seed(5);
    let mut steps = Vec::new();
    let mut waited = 0;
    for seed in 0..200 {
        let mut position = small_deal(seed, 5, 6, 2).position();
        position.play_all(&[Move::DRAW; 6]).unwrap();
        let layout = position.to_layout();
        let (backdrop, start) = pack(&layout).unwrap();
        let mut end = start;
        let mut way = Vec::new();
        for _ in 0..8 {
            end.list_steps(&backdrop, &mut steps);
            if let Some(&step) = random.choice(&steps) {
                way.push(step);
                end = end.after(&backdrop, step);
            }
        }
        let mut reordered = urgent_steps(start, &backdrop, &way);
        assert!(reordered.last().is_none_or(|step| step.from == WASTE));
        let mut later: Vec<Step> = way;
        for step in &reordered {
            later.remove(later.iter().position(|other| other == step).unwrap());
        }
        assert!(later.iter().all(|step| step.from != WASTE));
        waited += later.len();
        reordered.extend(later);
        for step in reordered {
            position.play(to_move(step)).unwrap();
        }
        assert_eq!(position.to_layout(), unpack(&end, &backdrop, &layout));
    }
    assert!(waited > 100);
}

#[test]
fn the_order_of_the_stock_makes_no_difference() {
    let mut random = Rng::with_seed(3);
    let limits = Limits::default().steps(5_000);
    for deal in 100_000..100_006 {
        let position = after_random_moves(&Layout::deal(deal).unwrap(), 12, &mut random);
        let estimate = position.to_layout().estimate(&limits).unwrap();
        let mut setup = position.to_setup();
        random.shuffle(&mut setup.stock);
        let other = Layout::new(&setup).unwrap().estimate(&limits).unwrap();
        assert_eq!(estimate, other);

        let ranked: HashSet<Move> = estimate.moves.iter().map(|ranked| ranked.step).collect();
        assert_eq!(ranked, position.legal_moves().into_iter().collect());
        assert!(estimate.moves.is_sorted_by(|a, b| a.score >= b.score));
        assert!(estimate.orders > 0, "deal {deal}");
    }
}

#[test]
fn following_the_advice_never_repeats_a_position() {
    let mut undoable = 0;
    for seed in 0..12 {
        // The fewer the steps, the more circles count as too large to list.
        let limits = Limits::default().steps([300, 1_000, 3_000][seed as usize % 3]);
        let mut position = small_deal(seed, 5, 3, 4).position();
        let mut seen = HashSet::new();
        while let Ok(estimate) = position.to_layout().estimate(&limits) {
            undoable += usize::from(estimate.moves[0].can_undo);
            position.play(estimate.play).unwrap();
            assert!(seen.insert(sorted_piles(&position)), "seed {seed}");
        }
    }
    assert!(undoable > 5, "only {undoable} moves could be undone");
}

#[test]
fn a_limit_leaves_a_move_that_cannot_be_undone() {
    let cancel = Cancel::new();
    cancel.cancel();
    let cases = [
        (Limits::default().steps(0), Stop::Steps),
        (Limits::default().timeout(Duration::ZERO), Stop::Timeout),
        (Limits::default().cancelled_by(&cancel), Stop::Cancelled),
    ];
    let mut random = Rng::with_seed(4);
    for seed in 0..10 {
        let layout = after_random_moves(&small_deal(seed, 8, 6, 2), 15, &mut random).to_layout();
        for (limits, stop) in &cases {
            let estimate = layout.estimate(limits).unwrap();
            assert_eq!((estimate.stop, estimate.orders), (Some(*stop), 0));
            assert!(!estimate.moves[0].can_undo);
        }
    }
}

#[test]
fn other_layouts_are_refused_with_the_reason() {
    let limits = Limits::default();
    let mut setup = small_deal(0, 2, 2, 2).to_setup();
    let estimate = |setup: &Setup, limits| Layout::new(setup).unwrap().estimate(limits);
    let tight = Limits::default().memory(1 << 20);
    assert_eq!(estimate(&setup, &tight), Err(NoEstimate::Memory));
    setup.rules = Rules::Generalized;
    assert_eq!(estimate(&setup, &limits), Err(NoEstimate::Unsupported));
    setup.rules = Rules::Classic;
    setup.waste = setup.stock.split_off(1);
    assert_eq!(estimate(&setup, &limits), Err(NoEstimate::NothingUnseen));
    for large in [small_deal(0, 14, 2, 2), small_deal(0, 13, 14, 1)] {
        assert_eq!(large.estimate(&limits), Err(NoEstimate::Unsupported));
    }
}
