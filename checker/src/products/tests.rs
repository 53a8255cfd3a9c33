//! The moves of a product against the rules of play, which know nothing of hubs and states.

use super::hub::Deal;
use super::moves::{Game, Product};
use crate::budget::Budget;
use fastrand::Rng;
use lonehand_runtime::Game as _;
use lonehand_runtime::cards::{Card, Layout, Move, Place, Position, Setup, Suit};
use std::collections::HashSet;

/// The last cards of a game, spread at random over up to five piles, the waste and the stock.
fn random_layout(most_cards: usize, random: &mut Rng) -> Layout {
    let ranks = random.u32(2..=15);
    let mut setup = Setup::default();
    setup.rules.take_back = random.u8(..3) == 0;
    setup.ranks = ranks;
    setup.foundations = [[ranks; 2]; 4];
    setup.tableau = vec![Vec::new(); random.usize(1..=5)];
    let suits = random.usize(1..=4);
    let mut cards = Vec::new();
    for _ in 0..random.usize(6..=most_cards) {
        let suit = Suit::ALL[random.usize(..suits)];
        let top = &mut setup.foundations[suit as usize][random.usize(..2)];
        if *top > 0 {
            cards.push(Card::new(suit, *top));
            *top -= 1;
        }
    }
    random.shuffle(&mut cards);
    for card in cards {
        let pile = random.usize(..setup.tableau.len());
        match random.usize(..4) {
            0 => setup.waste.push(card),
            1 => setup.tableau[pile].push(card),
            _ => setup.stock.push(card),
        }
    }
    Layout::new(&setup).unwrap()
}

/// A position, without the order of its piles.
fn unordered(mut setup: Setup) -> Layout {
    setup.tableau.sort();
    Layout::new(&setup).unwrap()
}

/// The one position that the product holds.
fn position_of(product: &Product, game: &Game) -> Layout {
    let deal = game.deal;
    let hub = product.hub;
    let mut setup = Setup::default();
    setup.rules.take_back = deal.takes_back;
    setup.ranks = deal.ranks.into();
    setup.stock = deal.talon[hub.drawn.into()..].to_vec();
    for (pile, count) in deal.piles.iter().zip(hub.dealt) {
        setup.tableau.push(pile[..count.into()].to_vec());
    }
    let mut waste: Vec<u8> = Vec::new();
    for (index, suit) in Suit::ALL.into_iter().enumerate() {
        let members: Vec<_> = game.suits[index].members(product.sets[index]).collect();
        let [(_, state)] = members[..] else {
            panic!("the product holds one position");
        };
        setup.foundations[index] = state.home.map(u32::from);
        waste.extend(&state.waste);
        for (pile, covers) in setup.tableau.iter_mut().zip(state.covers) {
            for _ in 0..covers {
                pile.push(Card::new(suit, pile.last().unwrap().rank - 1));
            }
        }
        assert_eq!(state.runs.len(), hub.filled[index].into());
        for run in &state.runs {
            let space = setup.tableau.iter_mut().find(|pile| pile.is_empty());
            let ranks = (run.top..=run.bottom).rev();
            *space.unwrap() = ranks.map(|rank| Card::new(suit, rank.into())).collect();
        }
    }
    waste.sort_unstable();
    assert_eq!(waste.last().copied().unwrap_or(0), hub.top);
    for number in waste {
        setup.waste.push(deal.talon_card(number).unwrap());
    }
    unordered(setup)
}

/// A product for each position that the product holds.
fn one_by_one(product: Product, game: &mut Game) -> Vec<Product> {
    let mut products = vec![product];
    for suit in 0..4 {
        let members = game.suits[suit].members(product.sets[suit]);
        let states: Vec<_> = members.map(|(id, _)| id).collect();
        let mut narrower = Vec::new();
        for state in states {
            let set = game.suits[suit].set_id(vec![state], game.budget).unwrap();
            for mut product in products.iter().copied() {
                product.sets[suit] = set;
                narrower.push(product);
            }
        }
        products = narrower;
    }
    products
}

fn is_safe(position: &Position, step: Move) -> bool {
    let card = position.top(step.from).unwrap();
    step.to == Place::Foundation && position.foundations(card.suit)[1] + 1 == card.rank
}

#[test]
fn a_product_of_one_position_has_the_moves_of_that_position() {
    let random = &mut Rng::with_seed(1);
    let mut forced = 0;
    let mut unforced = 0;
    let mut wins = 0;
    for _ in 0..200 {
        let layout = random_layout(40, random);
        let deal = Deal::new(&layout).unwrap();
        let mut budget = Budget::new(usize::MAX);
        let mut game = Game::new(&deal, &mut budget);
        let mut product = game.start().unwrap();
        assert_eq!(position_of(&product, &game), unordered(layout.to_setup()));
        for _ in 0..80 {
            let here = position_of(&product, &game);
            let respelt = game.respelt(product).unwrap();
            assert_eq!(position_of(&respelt, &game), here);
            if random.u8(..8) == 0 {
                product = respelt;
            }
            let position = here.position();
            assert_eq!(deal.is_won(&product.hub), position.is_won());
            wins += usize::from(position.is_won());

            let mut legal = HashSet::new();
            let mut safe = HashSet::new();
            for step in position.legal_moves() {
                if matches!(step.from, Place::Home(card) if card.rank <= position.foundations(card.suit)[1] + 1)
                {
                    continue;
                }
                let next = unordered(here.replay(&[step]).unwrap().to_layout().to_setup());
                if is_safe(&position, step) {
                    safe.insert(next.clone());
                }
                legal.insert(next);
            }
            let views = game.views(&product.hub).unwrap();
            let mut successors = Vec::new();
            for (_, next) in game.successors(product, views).unwrap() {
                successors.extend(one_by_one(next, &mut game));
            }
            let positions = successors.iter().map(|next| position_of(next, &game));
            let mut found: HashSet<_> = positions.collect();
            if safe.is_empty() {
                // A move that only changes the order of the piles need not be made.
                legal.remove(&here);
                found.remove(&here);
                assert_eq!(found, legal);
                unforced += 1;
            } else {
                assert!(!found.is_empty() && found.is_subset(&safe));
                forced += 1;
            }
            match random.choice(successors) {
                Some(next) => product = next,
                None => break,
            }
        }
    }
    assert!(
        forced > 500 && unforced > 2_000 && wins > 10,
        "{forced} {unforced} {wins}"
    );
}

fn can_be_won(layout: &Layout) -> bool {
    let mut seen = HashSet::from([layout.position()]);
    let mut pending = vec![layout.position()];
    while let Some(position) = pending.pop() {
        if position.is_won() {
            return true;
        }
        for step in position.legal_moves() {
            // Otherwise whole suits would wander to and fro.
            if matches!(step.from, Place::Home(card) if card.rank <= position.foundations(card.suit)[1])
            {
                continue;
            }
            let mut next = position.clone();
            next.play(step).unwrap();
            if seen.insert(next.clone()) {
                pending.push(next);
            }
        }
    }
    false
}

fn is_hopeless(layout: &Layout) -> bool {
    let deal = Deal::new(layout).unwrap();
    let mut budget = Budget::new(usize::MAX);
    let mut game = Game::new(&deal, &mut budget);
    let start = game.start().unwrap();
    let left = game.without_hopeless(start).unwrap();
    left.sets != start.sets
}

#[test]
fn a_position_that_cannot_dig_out_its_waste_is_lost() {
    let random = &mut Rng::with_seed(2);
    let mut hopeless = 0;
    for _ in 0..3_000 {
        // The lemma is sharpest with few piles and nearly every card in the waste.
        let mut setup = random_layout(14, random).to_setup();
        let piles = random.usize(1..=3);
        setup.tableau.push(std::mem::take(&mut setup.stock));
        for card in std::mem::replace(&mut setup.tableau, vec![Vec::new(); piles]).concat() {
            match random.usize(..12) {
                0 | 1 => setup.stock.push(card),
                2 | 3 => setup.tableau[random.usize(..piles)].push(card),
                _ => setup.waste.push(card),
            }
        }
        let layout = Layout::new(&setup).unwrap();
        if is_hopeless(&layout) {
            assert!(!can_be_won(&layout), "{setup:?}");
            hopeless += 1;
        }
    }
    assert!(hopeless > 300, "{hopeless}");
}
