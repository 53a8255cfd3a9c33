//! Strategies for small puzzles under every rule set, fresh and mid-game.

use crate::cards::{self, Card, Layout, Setup, Suit};
use crate::chess::{self, Board, Kind, Piece};
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::{option, sample::select};

pub fn boards(most_pieces: usize) -> impl Strategy<Value = Board> {
    let kinds = || select(&Kind::ALL[..]);
    let rules = prop_oneof![
        2 => Just(chess::Rules::SOLITAIRE),
        2 => Just(chess::Rules::SOLO),
        1 => (option::of(1..5u32), option::of(kinds())).prop_map(|(captures, survivor)| chess::Rules::new(captures, survivor)),
    ];
    let pieces = (4..6i64).prop_flat_map(move |side| {
        btree_map(
            (0..side, 0..4i64),
            (kinds(), option::weighted(0.1, 0..4u32)),
            1..=most_pieces,
        )
    });
    (rules, pieces).prop_map(|(rules, pieces)| {
        let mut has_survivor = false;
        let pieces = pieces.into_iter().filter(|(_, (kind, _))| {
            Some(*kind) != rules.survivor || !std::mem::replace(&mut has_survivor, true)
        });
        Board::new(
            pieces.map(|((x, y), (kind, captures))| Piece {
                captures,
                ..Piece::new(kind, x, y)
            }),
            rules,
        )
        .unwrap()
    })
}

/// Some suits start far along, which leaves few enough cards for plain search and deep enough
/// runs in the others.
pub fn layouts(most_cards: usize) -> impl Strategy<Value = Layout> {
    let rules = select(&[cards::Rules::Classic, cards::Rules::Generalized][..]);
    let foundations = proptest::array::uniform4([0..3u32, 0..3u32]);
    (
        rules,
        2..8u32,
        foundations,
        1..=4usize,
        1..7usize,
        0..7usize,
    )
        .prop_flat_map(
            move |(rules, ranks, foundations, suits, piles, stock_weight)| {
                let mut setup = Setup {
                    rules,
                    ranks,
                    tableau: vec![Vec::new(); piles],
                    foundations: [[ranks; 2]; 4],
                    ..Setup::default()
                };
                let mut cards = Vec::new();
                for (suit, tops) in Suit::ALL.into_iter().zip(foundations).take(suits) {
                    let tops = tops
                        .map(|top| top.max(ranks.saturating_sub((most_cards / suits / 2) as u32)));
                    setup.foundations[suit as usize] = tops;
                    cards.extend(
                        tops.into_iter().flat_map(|top| {
                            (top + 1..=ranks).map(move |rank| Card::new(suit, rank))
                        }),
                    );
                }
                let places = vec(0..piles + stock_weight, cards.len());
                (Just(cards).prop_shuffle(), places).prop_map(move |(cards, places)| {
                    let mut setup = setup.clone();
                    for (card, place) in cards.into_iter().zip(places) {
                        match setup.tableau.get_mut(place) {
                            Some(pile) => pile.push(card),
                            None if place == piles + 3 && rules == cards::Rules::Classic => {
                                setup.waste.push(card)
                            }
                            None => setup.stock.push(card),
                        }
                    }
                    Layout::new(&setup).unwrap()
                })
            },
        )
}
