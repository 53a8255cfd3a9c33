//! The products against plain search, position for position.

use super::digging::Digging;
use super::hub::{Hub, SUITS};
use super::local::Local;
use super::search::Products;
use crate::cards::layout::Layout;
use crate::cards::rules::Rules;
use crate::cards::setup::Setup;
use crate::cards::solve::layered::deal::Deal;
use crate::cards::solve::layered::state::State;
use crate::cards::solve::layered::step::Spot;
use crate::cards::solve::samples::{any_size, crowded_wastes};
use crate::search::{Ending, Limits, Meter, Search, Verdict};
use crate::testing::{Compared, compare_with_plain_search, for_cases};
use proptest::prelude::any;
use std::cell::Cell;
use std::collections::HashSet;

fn classic(layout: &Layout) -> Layout {
    Layout::new(&Setup {
        rules: Rules::Classic,
        ..layout.to_setup()
    })
    .unwrap()
}

/// For each of the first layers, its settled positions, found one by one with no move between a draw
/// and that of the waste's card. `None` if they are too many.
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
        if state.drawn > deal.drawn && state.waste() >> (state.drawn - 1) == 1 {
            steps.retain(|step| matches!(step.from, Spot::WASTE | Spot::STOCK));
        }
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
    search.digging = None;
    let layer_of = |hub: Hub| usize::from(hub.drawn - deal.drawn);
    let mut finals = Vec::new();
    while search
        .record
        .last()
        .is_some_and(|product| layer_of(product.hub) < layers)
        && search.advance()
    {
        finals.append(&mut search.finals);
    }

    let mut positions: HashSet<(Hub, [Local; SUITS])> = HashSet::new();
    for id in finals {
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
fn a_late_position_takes_few_products_however_its_cards_were_dealt() {
    let layout: Layout = "
        ranks: 13
        foundations: 7S 3S AH AH KD 3C 2C
        KS QS
        QH JH 10H
        KC QC JC 10C
        6H 5H 4H
        6H 5H 4H
        5S 4S
        JC 10C 9C 8C 7C 6C 5C
        10H
        JD
        QH
        QS JS
        8C 7C
        waste: 8H 8D 8S 9H 8S 10D 8H QC 5C 9S 9S 6S 6C KC 5D KD 7S 6D JS KS 7H 3H KH 9D 9H 4C 4D 3C JH 7H \
            3H 9C 2H 10S 3D KH AD 4C 10S QD 2H 2D
        stock: 7D"
        .parse()
        .unwrap();
    let deal = Deal::new(&layout).unwrap();
    let mut search = Products::new(&deal);
    search.digging = None;
    assert_eq!(
        search.run(&mut Meter::new(&Limits::default())),
        Ok(Ending::Refuted)
    );
    // It has 84 positions, up to the order of the piles.
    assert!(search.record.len() < 84, "{}", search.record.len());
}

#[test]
fn a_start_that_is_called_hopeless_is_lost() {
    let with_a_stock = Cell::new(0);
    let without = Cell::new(0);
    for_cases(
        (crowded_wastes(), any::<bool>()),
        3_000,
        30,
        |(layout, take_back)| {
            let layout = layout.with_take_back(take_back);
            let deal = Deal::new(&layout).unwrap();
            let mut search = Products::new(&deal);
            let start = search.record[0];
            if !Digging::new(&deal).is_hopeless(&start.hub, &start.sets, &mut search.suits) {
                return Compared::Agreed;
            }
            let count = if layout.stock().len() > 0 {
                &with_a_stock
            } else {
                &without
            };
            count.update(|count| count + 1);
            compare_with_plain_search(layout.position(), &Verdict::Unsolvable)
        },
    );
    assert!(
        with_a_stock.get() > 200 && without.get() > 50,
        "{with_a_stock:?} {without:?}"
    );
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
