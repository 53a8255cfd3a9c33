//! The products against plain search, position for position.

use super::hub::{Hub, SUITS};
use super::local::Local;
use super::search::Products;
use crate::cards::layout::Layout;
use crate::cards::rules::Rules;
use crate::cards::setup::Setup;
use crate::cards::solve::layered::deal::Deal;
use crate::cards::solve::layered::state::State;
use crate::cards::solve::samples::any_size;
use crate::search::{Ending, Limits, Meter, Search};
use crate::testing::{Compared, for_cases};
use std::cell::Cell;
use std::collections::HashSet;

fn classic(layout: &Layout) -> Layout {
    Layout::new(&Setup {
        rules: Rules::Classic,
        ..layout.to_setup()
    })
    .unwrap()
}

/// For each of the first layers, its settled positions, found one by one. `None` if they are too many.
fn plain_counts(deal: &Deal, layers: usize) -> Option<Vec<usize>> {
    let mut start = State::start(deal);
    while let Some(step) = start.safe_step(deal) {
        start.play(deal, step);
    }
    let mut counts = vec![0; layers];
    let mut seen = HashSet::from([start]);
    let mut pending = vec![start];
    let mut steps = Vec::new();
    while let Some(state) = pending.pop() {
        counts[usize::from(state.drawn - deal.drawn)] += 1;
        state.list_steps(deal, &mut steps);
        while let Some(step) = steps.pop() {
            let mut next = state;
            next.play(deal, step);
            while let Some(step) = next.safe_step(deal) {
                next.play(deal, step);
            }
            if usize::from(next.drawn - deal.drawn) < layers && seen.insert(next) {
                pending.push(next);
            }
        }
        if seen.len() > 5_000 {
            return None;
        }
    }
    Some(counts)
}

/// The same, from the products.
fn product_counts(deal: &Deal, layers: usize) -> Vec<usize> {
    let mut search = Products::new(deal);
    // The counts include the positions that are plainly lost.
    search.sieve = None;
    let layer_of = |hub: Hub| usize::from(hub.drawn - deal.drawn);
    while search
        .record
        .last()
        .is_some_and(|product| layer_of(product.hub) < layers)
        && search.advance()
    {}

    let mut positions: HashSet<(Hub, [Local; SUITS])> = HashSet::new();
    for id in &search.finals {
        let product = search.record[id.0 as usize];
        let mut combinations = vec![[Local::default(); SUITS]];
        for (suit, context) in product.hub.contexts(deal).iter().enumerate() {
            let space = &search.suits[suit];
            let mut longer = Vec::new();
            for &member in space.sets.members(product.sets[suit]) {
                let local = space.local(member);
                if local.list_moves(context, false, &mut Vec::new()) {
                    for mut combination in combinations.iter().copied() {
                        combination[suit] = local;
                        longer.push(combination);
                    }
                }
            }
            combinations = longer;
        }
        positions.extend(combinations.into_iter().map(|locals| (product.hub, locals)));
    }
    let mut counts = vec![0; layers];
    for (hub, _) in positions {
        counts[layer_of(hub)] += 1;
    }
    counts
}

#[test]
fn each_layer_holds_as_many_positions_as_plain_search_finds() {
    let positions = Cell::new(0);
    for_cases(any_size(), 150, 50, |layout| {
        let deal = Deal::new(&classic(&layout)).unwrap();
        let layers = (layout.stock().len() + 1).min(12);
        let Some(expected) = plain_counts(&deal, layers) else {
            return Compared::Undecided;
        };
        assert_eq!(product_counts(&deal, layers), expected);
        positions.update(|count| count + expected.iter().sum::<usize>());
        Compared::Agreed
    });
    assert!(positions.get() > 20_000, "{positions:?}");
}

#[test]
fn full_deals_have_their_known_numbers_of_positions() {
    let known = [
        (15, [2, 8, 160, 2_208]),
        (43, [36, 1_488, 5_802, 8_859]),
        (46, [96, 314, 772, 3_978]),
    ];
    for (number, expected) in known {
        let deal = Deal::new(&Layout::deal(number).unwrap()).unwrap();
        let counts = product_counts(&deal, 33);
        assert_eq!(
            [8, 16, 24, 32].map(|draws| counts[draws]),
            expected,
            "deal {number}"
        );
    }
}

#[test]
fn a_search_in_short_turns_ends_as_one_without_a_pause() {
    let deal = Deal::new(&Layout::deal(5).unwrap()).unwrap();
    let mut search = Products::new(&deal);
    let mut meter = Meter::new(&Limits::default());
    let mut turns = 0;
    let ending = loop {
        turns += 1;
        if let Some(ending) = meter.for_at_most(100, |meter| search.run(meter)).unwrap() {
            break ending;
        }
    };
    assert_eq!(ending, Ending::Refuted);
    assert!(turns > 50);
}

#[test]
fn the_search_keeps_to_its_memory() {
    let limits = Limits::default().memory(200_000);
    assert_eq!(
        Products::new(&Deal::new(&Layout::deal(1).unwrap()).unwrap()).run(&mut Meter::new(&limits)),
        Err(crate::Stop::Memory)
    );
}
