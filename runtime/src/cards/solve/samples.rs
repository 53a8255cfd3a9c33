//! Positions of large games for the tests, and the moves that a solver must list in them.

use crate::cards::card::{Card, Suit};
use crate::cards::layout::Layout;
use crate::cards::moves::{Move, Place};
use crate::cards::position::Position;
use crate::cards::rules::{Build, Rules};
use crate::cards::setup::Setup;
use crate::play::game::Game;
use crate::testing::layouts;
use fastrand::Rng;
use proptest::prelude::*;
use proptest::sample::select;

/// Classic games of 13 or 15 ranks with more cards in the waste and the stock than a word has bits.
/// Plain search can decide them, as the piles are few and the waste is nearly in order.
pub fn long_wastes() -> impl Strategy<Value = Layout> {
    (select(&[13, 15][..]), any::<u64>()).prop_map(|(ranks, seed)| {
        let random = &mut Rng::with_seed(seed);
        let cards_left = random.usize(72..=8 * ranks as usize);
        let (mut setup, mut cards) = late_game(ranks, cards_left, random);
        for _ in 0..random.usize(..6) {
            let first = random.usize(..cards.len() - 6);
            cards.swap(first, first + random.usize(1..=6));
        }
        for _ in 0..random.usize(1..=2) {
            let pile = (0..random.usize(1..=2)).map(|_| cards.remove(random.usize(..8)));
            setup.tableau.push(pile.collect());
        }
        // A card that goes home last keeps its pile from becoming a space.
        for pile in &mut setup.tableau {
            if random.bool() {
                pile.insert(0, cards.pop().unwrap());
            }
        }
        setup.stock = cards.drain(..random.usize(..8)).collect();
        setup.waste = cards.into_iter().rev().collect();
        Layout::new(&setup).unwrap()
    })
}

/// The last few cards of games of 13 or 15 ranks, in any order, under either rules.
pub fn end_games() -> impl Strategy<Value = Layout> {
    let rules = select(&[Rules::Classic, Rules::Generalized][..]);
    (rules, select(&[13, 15][..]), any::<u64>()).prop_map(|(rules, ranks, seed)| {
        let random = &mut Rng::with_seed(seed);
        let (setup, cards) = late_game(ranks, random.usize(8..18), random);
        let piles = random.usize(1..=3);
        scatter(Setup { rules, ..setup }, cards, piles, random)
    })
}

/// Classic games with few piles, and most of their cards in the waste.
pub fn crowded_wastes() -> impl Strategy<Value = Layout> {
    (select(&[4, 6, 15][..]), any::<u64>()).prop_map(|(ranks, seed)| {
        let random = &mut Rng::with_seed(seed);
        let (mut setup, mut cards) = late_game(ranks, random.usize(8..18), random);
        random.shuffle(&mut cards);
        let piles = random.usize(1..=3);
        setup.tableau = vec![Vec::new(); piles];
        for card in cards {
            match random.usize(..8) {
                0 => setup.stock.push(card),
                1 | 2 => setup.tableau[random.usize(..piles)].push(card),
                _ => setup.waste.push(card),
            }
        }
        Layout::new(&setup).unwrap()
    })
}

/// Layouts of every kind, up to whole shuffled games of the largest size that can be packed.
pub fn any_size() -> impl Strategy<Value = Layout> {
    let rules = select(&[Rules::Classic, Rules::Generalized][..]);
    let large = (rules, any::<u64>()).prop_map(|(rules, seed)| {
        let random = &mut Rng::with_seed(seed);
        let (setup, cards) = late_game(15, random.usize(20..=120), random);
        let piles = random.usize(8..=14);
        scatter(Setup { rules, ..setup }, cards, piles, random)
    });
    prop_oneof![layouts(26), long_wastes(), end_games(), large]
}

/// Foundations that lack so many cards, and those cards in an order in which they can go home.
fn late_game(ranks: u32, cards_left: usize, random: &mut Rng) -> (Setup, Vec<Card>) {
    let mut foundations = [[ranks; 2]; 4];
    let mut cards = Vec::new();
    while cards.len() < cards_left {
        let suit = Suit::ALL[random.usize(..4)];
        let top = &mut foundations[suit as usize][random.usize(..2)];
        if *top > 0 {
            cards.push(Card::new(suit, *top));
            *top -= 1;
        }
    }
    cards.reverse();
    let setup = Setup {
        ranks,
        foundations,
        ..Setup::default()
    };
    (setup, cards)
}

fn scatter(mut setup: Setup, mut cards: Vec<Card>, piles: usize, random: &mut Rng) -> Layout {
    random.shuffle(&mut cards);
    setup.tableau = vec![Vec::new(); piles];
    for card in cards {
        match random.usize(..4) {
            0 => setup.stock.push(card),
            1 => setup.waste.push(card),
            _ => setup.tableau[random.usize(..piles)].push(card),
        }
    }
    Layout::new(&setup).unwrap()
}

/// The legal moves, sorted, without those that differ only in the order of the piles or take a safe card back.
pub fn distinct_moves(position: &Position) -> Vec<Move> {
    let first_space = position.tableau().position(<[Card]>::is_empty);
    let mut moves = position.legal_moves();
    moves.retain(|step| match (step.from, step.to) {
        (Place::Home(card), _) if is_safe(position, card) => false,
        (from, Place::Pile(to)) if position.top(step.to).is_none() => {
            let pile = from.pile().and_then(|index| position.pile(index));
            let is_whole_pile = pile.is_some_and(|pile| pile.len() == from.cards() as usize);
            Some(to) == first_space && !is_whole_pile
        }
        _ => true,
    });
    moves.sort_unstable();
    moves
}

/// Whether every lower card is home that could come to lie on it, or on one of those.
fn is_safe(position: &Position, card: Card) -> bool {
    let matters = |suit| suit == card.suit || position.rules().build != Build::SameSuit;
    let mut suits = Suit::ALL.into_iter().filter(|&suit| matters(suit));
    suits.all(|suit| position.foundations(suit)[1] + 1 >= card.rank)
}

/// The top cards that a solver may send home unasked, by their places.
pub fn safe_moves(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves();
    moves.retain(|step| {
        let card = position.top(step.from).unwrap();
        step.from != Place::Stock && step.to == Place::Foundation && is_safe(position, card)
    });
    moves
}

/// A random move. Moves home are favoured, so that games reach their ends.
pub fn pick(moves: &[Move], random: &mut Rng) -> Option<Move> {
    let home = moves.iter().find(|step| step.to == Place::Foundation);
    match home {
        Some(&home) if random.usize(..4) > 0 => Some(home),
        _ => random.choice(moves).copied(),
    }
}
