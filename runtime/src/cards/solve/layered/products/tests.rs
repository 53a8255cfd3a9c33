//! The products against plain search, position for position.

use super::hub::{Hub, SUITS};
use super::local::{Local, TakeBack};
use super::search::Products;
use crate::cards::card::{Card, Suit};
use crate::cards::layout::Layout;
use crate::cards::rules::Rules;
use crate::cards::setup::Setup;
use crate::cards::solve::layered::deal::Deal;
use crate::cards::solve::layered::state::State;
use crate::cards::solve::samples::{any_size, end_games};
use crate::play::game::Game;
use crate::search::{Ending, Limits, Meter, Search};
use crate::testing::{Compared, for_cases, layouts};
use proptest::prelude::*;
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
    start.play_safe_steps(deal);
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
            next.play_safe_steps(deal);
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
    let mut search = Products::new(deal, TakeBack::Forbidden);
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
                if local.list_moves(context, TakeBack::Forbidden, &mut Vec::new()) {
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
    let mut search = Products::new(&deal, TakeBack::Forbidden);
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
        Layout::deal(1).unwrap().refute_with_take_back(&limits),
        Err(crate::Stop::Memory)
    );
}

/// Tries every legal move, and every way to put a foundation's card back on a pile.
fn can_be_won_taking_back(layout: &Layout) -> Option<bool> {
    let mut seen = HashSet::from([layout.position()]);
    let mut pending = vec![layout.position()];
    while let Some(position) = pending.pop() {
        if position.is_won() {
            return Some(true);
        }
        let mut successors = taken_back(&position.to_layout().to_setup());
        for step in position.legal_moves() {
            let mut next = position.clone();
            next.play(step).unwrap();
            successors.push(next);
        }
        pending.extend(
            successors
                .into_iter()
                .filter(|next| seen.insert(next.clone())),
        );
        if seen.len() > 1_200 {
            return None;
        }
    }
    Some(false)
}

fn taken_back(setup: &Setup) -> Vec<crate::cards::Position> {
    let mut positions = Vec::new();
    for suit in Suit::ALL {
        for (foundation, rank) in setup.foundations[suit as usize].into_iter().enumerate() {
            for (index, pile) in setup.tableau.iter().enumerate() {
                if rank > 0
                    && pile
                        .last()
                        .is_none_or(|&top| top == Card::new(suit, rank + 1))
                {
                    let mut next = setup.clone();
                    next.foundations[suit as usize][foundation] -= 1;
                    next.tableau[index].push(Card::new(suit, rank));
                    positions.push(Layout::new(&next).unwrap().position());
                }
            }
        }
    }
    positions
}

#[test]
fn a_loss_with_take_back_agrees_with_plain_search() {
    let losses = Cell::new(0);
    for_cases(prop_oneof![layouts(14), end_games()], 120, 60, |layout| {
        let layout = classic(&layout);
        let Some(can_be_won) = can_be_won_taking_back(&layout) else {
            return Compared::Undecided;
        };
        assert_eq!(
            layout.refute_with_take_back(&Limits::default()),
            Ok(!can_be_won)
        );
        losses.update(|count| count + usize::from(!can_be_won));
        Compared::Agreed
    });
    assert!(losses.get() >= 15, "{losses:?}");
}

#[test]
fn a_card_from_a_foundation_can_save_a_lost_game() {
    // 2S blocks the ace, and can move only onto a 3S that comes back to lie on 4S.
    let text = "ranks: 6\nfoundations: 3S 6H 6H 6D 6D 6C 6C\n5S 4S 3S AS 2S\n6S 5S 6S 4S";
    let layout: Layout = text.parse().unwrap();
    assert_eq!(layout.solve(&Limits::default()), crate::Verdict::Unsolvable);
    assert_eq!(layout.refute_with_take_back(&Limits::default()), Ok(false));
}
