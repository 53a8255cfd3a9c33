//! The packed positions against the rules of play.

use super::code::Code;
use super::deal::Deal;
use super::general::{General, score};
use super::pass::Field;
use super::state::State;
use super::step::{Spot, Step};
use crate::cards::card::{Card, Suit};
use crate::cards::layout::Layout;
use crate::cards::moves::{Move, Place};
use crate::cards::position::Position;
use crate::cards::rules::Rules;
use crate::cards::setup::Setup;
use crate::cards::solve::samples::{any_size, distinct_moves, pick, safe_moves};
use crate::play::game::Game;
use crate::testing::{Compared, for_cases, layouts_with_settings};
use foldhash::fast::FixedState;
use proptest::prelude::*;
use std::cell::Cell;
use std::hash::BuildHasher;

fn codes(cards: &[Card]) -> Vec<u8> {
    cards.iter().map(|&card| Code::new(card).0).collect()
}

/// Unpacks the state and compares every card.
fn assert_same_cards(state: &State, deal: &Deal, position: &Position) {
    for (index, cards) in position.tableau().enumerate() {
        let pile = state.piles[index];
        let dealt = deal.piles[index][..pile.dealt()].iter().map(|card| card.0);
        let run = (0..pile.run()).rev().map(|depth| pile.top().0 + depth);
        assert_eq!(dealt.chain(run).collect::<Vec<_>>(), codes(cards));
        assert_eq!(pile.top().0, codes(cards).pop().unwrap_or(0));
    }
    let in_waste = (0..deal.talon.len()).filter(|index| state.waste() >> index & 1 == 1);
    let waste: Vec<u8> = in_waste.map(|index| deal.talon[index].0).collect();
    assert_eq!(waste, codes(position.waste()));
    assert_eq!(
        deal.talon.len() - usize::from(state.drawn),
        position.stock().len()
    );
    for suit in Suit::ALL {
        for (home, top) in state.home.iter().zip(position.foundations(suit)) {
            for rank in 0..16 {
                assert_eq!(home.contains(Code::new(Card::new(suit, rank))), rank <= top);
            }
        }
    }
    assert_eq!(state.is_won(deal), position.is_won());
}

fn steps_of(state: &State, deal: &Deal) -> Vec<Step> {
    let mut steps = Vec::new();
    state.list_steps(deal, &mut steps);
    steps.sort_by_key(|step| step.to_move());
    steps
}

#[test]
fn a_packed_position_follows_the_rules_move_for_move() {
    let from_second_word = Cell::new(0);
    let of_the_last_code = Cell::new(0);
    let wins = Cell::new(0);
    for_cases((any_size(), any::<u64>()), 300, 0, |(layout, seed)| {
        let layout = Layout::new(&Setup {
            rules: Rules::Classic,
            ..layout.to_setup()
        })
        .unwrap();
        let deal = Deal::new(&layout).unwrap();
        let mut random = fastrand::Rng::with_seed(seed);
        let mut position = layout.position();
        let mut state = State::start(&deal);
        for _ in 0..200 {
            assert_same_cards(&state, &deal, &position);
            let steps = steps_of(&state, &deal);
            let moves: Vec<Move> = steps.iter().map(|step| step.to_move()).collect();
            assert_eq!(moves, distinct_moves(&position));
            let safe = state.safe_step(&deal).map(Step::to_move);
            assert_eq!(safe, safe_moves(&position).first().copied());

            let Some(step) = pick(&moves, &mut random) else {
                break;
            };
            if step.from == Place::Waste && state.waste() >> 64 != 0 {
                from_second_word.update(|count| count + 1);
            }
            if position.top(step.from) == Some(Card::new(Suit::Clubs, 15)) {
                of_the_last_code.update(|count| count + 1);
            }
            let layer = state.layer(&deal);
            state.play(&deal, steps[moves.binary_search(&step).unwrap()]);
            position.play(step).unwrap();
            assert!(state.layer(&deal) >= layer);
        }
        wins.update(|count| count + u32::from(position.is_won()));
        Compared::Agreed
    });
    assert!(from_second_word.get() >= 100, "{from_second_word:?}");
    assert!(of_the_last_code.get() >= 20, "{of_the_last_code:?}");
    assert!(wins.get() >= 20, "{wins:?}");
}

#[test]
fn a_general_position_has_the_moves_of_the_rules_under_every_setting() {
    let cases = (layouts_with_settings(24), any::<u64>());
    for_cases(cases, 400, 100, |(layout, seed)| {
        let Some(deal) = Deal::new(&layout) else {
            return Compared::Undecided;
        };
        let burdens = vec![0.0; deal.talon.len()];
        let field = General::new(&deal, &score::fitted(deal.rules), &burdens);
        let mut random = fastrand::Rng::with_seed(seed);
        let mut position = layout.with_rules(deal.rules).unwrap().position();
        let mut state = field.start();
        for _ in 0..60 {
            assert_eq!(field.is_won(&state), position.is_won());
            let mut steps = Vec::new();
            field.list_steps(&state, &mut steps);
            steps.sort_by_key(|step| step.to_move());
            let moves: Vec<Move> = steps.iter().map(|step| step.to_move()).collect();
            assert_eq!(moves, distinct_moves(&position));
            let Some(step) = random.choice(steps) else {
                break;
            };
            field.play(&mut state, step);
            position.play(step.to_move()).unwrap();
        }
        Compared::Agreed
    });
}

#[test]
fn a_card_that_leaves_and_comes_back_gives_the_same_state() {
    let text = "ranks: 3\nfoundations: 3H 3H 3D 3D 3C 3C\nAS AS 3S 2S\n3S\n2S\n-";
    let deal = Deal::new(&text.parse().unwrap()).unwrap();
    let start = State::start(&deal);
    // The one was dealt on its parent, and the other alone.
    for (pile, other) in [(0, 3), (2, 1)] {
        let mut state = start;
        state.play(&deal, Step::new(Spot::pile(pile), Spot::pile(other)));
        assert!(state != start);
        state.play(&deal, Step::new(Spot::pile(other), Spot::pile(pile)));
        assert!(state == start);
    }
}

#[test]
fn only_piles_without_dealt_cards_trade_places() {
    let text = "ranks: 2\nfoundations: 2H 2H 2D 2D 2C 2C\nAS AS 2S\n2S\n-\n-";
    let deal = Deal::new(&text.parse().unwrap()).unwrap();
    let start = State::start(&deal);
    let after = |to| {
        let mut state = start;
        let spot = Spot::pile;
        state.play(&deal, Step::new(spot(0), spot(to)));
        state
    };
    let hash = |state| FixedState::default().hash_one(state);
    assert!(after(2) == after(3));
    assert_eq!(hash(after(2)), hash(after(3)));

    let mut swapped = start;
    swapped.piles.swap(0, 1);
    assert!(swapped != start);
}
