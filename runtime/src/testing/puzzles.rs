//! Strategies for small puzzles under every rule set, fresh and mid-game.

use crate::cards::{self, Card, Layout, Setup, Suit};
use crate::chess::{self, Board, Kind, Piece};
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::{array, option, sample::select};

fn kinds() -> impl Strategy<Value = Kind> {
    select(&Kind::ALL[..])
}

fn chess_rules() -> impl Strategy<Value = chess::Rules> {
    let custom = (option::of(1..5u32), option::of(kinds()))
        .prop_map(|(captures, survivor)| chess::Rules::new(captures, survivor));
    prop_oneof![
        2 => Just(chess::Rules::SOLITAIRE),
        2 => Just(chess::Rules::SOLO),
        1 => custom,
    ]
}

/// Boards of four or five files and four ranks. A few pieces have their own number of captures.
pub fn boards(most_pieces: usize) -> impl Strategy<Value = Board> {
    let squares = (4..6i64).prop_flat_map(move |files| {
        let square = (0..files, 0..4i64);
        let occupant = (kinds(), option::weighted(0.1, 0..4u32));
        btree_map(square, occupant, 1..=most_pieces)
    });
    (chess_rules(), squares).prop_map(|(rules, squares)| {
        let mut pieces: Vec<Piece> = Vec::new();
        for ((x, y), (kind, captures)) in squares {
            let is_repeated = pieces.iter().any(|piece| piece.kind == kind);
            // Only one piece may be of the kind that must survive.
            if is_repeated && rules.survivor == Some(kind) {
                continue;
            }
            pieces.push(Piece {
                captures,
                ..Piece::new(kind, x, y)
            });
        }
        Board::new(pieces, rules).unwrap()
    })
}

/// Some suits start far along, which leaves few enough cards for plain search and deep enough
/// runs in the others.
pub fn layouts(most_cards: usize) -> impl Strategy<Value = Layout> {
    let rules = select(&[cards::Rules::Classic, cards::Rules::Generalized][..]);
    let ranks = 2..8u32;
    let foundations = array::uniform4([0..3u32, 0..3u32]);
    let suits_in_play = 1..=4usize;
    let piles = 1..7usize;
    let places_off_the_tableau = 0..7usize;
    let shapes = (
        rules,
        ranks,
        foundations,
        suits_in_play,
        piles,
        places_off_the_tableau,
    );
    shapes.prop_flat_map(
        move |(rules, ranks, foundations, suits, piles, other_places)| {
            let mut setup = Setup {
                rules,
                ranks,
                tableau: vec![Vec::new(); piles],
                foundations: [[ranks; 2]; 4],
                ..Setup::default()
            };
            let most_for_a_foundation = (most_cards / suits / 2) as u32;
            let lowest_top = ranks.saturating_sub(most_for_a_foundation);
            for (tops, drawn) in setup.foundations.iter_mut().zip(foundations).take(suits) {
                *tops = drawn.map(|top| top.max(lowest_top));
            }
            let cards = cards_in_play(&setup);
            let places = vec(0..piles + other_places, cards.len());
            (Just(cards).prop_shuffle(), places)
                .prop_map(move |(cards, places)| deal(setup.clone(), &cards, &places))
        },
    )
}

/// Short games with few piles, under every mix of the four settings.
pub fn layouts_with_settings(most_cards: usize) -> impl Strategy<Value = Layout> {
    any::<u64>().prop_map(move |seed| {
        let random = &mut fastrand::Rng::with_seed(seed);
        let build = cards::Build::ALL[random.usize(..4)];
        let runs = cards::Runs::ALL[random.usize(..3)];
        let ranks = random.u32(4..=7);
        let mut setup = Setup {
            rules: cards::Rules::new(build, runs, [1, 1, 2, 3][random.usize(..4)], random.bool()),
            ranks,
            tableau: vec![Vec::new(); random.usize(1..=3)],
            foundations: [[ranks; 2]; 4],
            ..Setup::default()
        };
        let suits = random.usize(1..=3);
        for _ in 0..random.usize(most_cards / 2..=most_cards) {
            let top =
                &mut setup.foundations[random.usize(..suits)][usize::from(random.u8(..4) > 0)];
            *top = top.saturating_sub(1);
        }
        let mut cards = cards_in_play(&setup);
        random.shuffle(&mut cards);
        for card in cards {
            let pile = random.usize(..setup.tableau.len());
            match random.u8(..8) {
                0 => setup.waste.push(card),
                1 | 2 => setup.stock.push(card),
                _ => setup.tableau[pile].push(card),
            }
        }
        Layout::new(&setup).unwrap()
    })
}

/// The cards that are not on a foundation.
fn cards_in_play(setup: &Setup) -> Vec<Card> {
    let mut cards = Vec::new();
    for (suit, tops) in Suit::ALL.into_iter().zip(setup.foundations) {
        for top in tops {
            for rank in top + 1..=setup.ranks {
                cards.push(Card::new(suit, rank));
            }
        }
    }
    cards
}

/// The lowest places are the piles. One of the others is the waste, and the rest are the stock.
fn deal(mut setup: Setup, cards: &[Card], places: &[usize]) -> Layout {
    let waste = setup.tableau.len() + 3;
    for (&card, &place) in cards.iter().zip(places) {
        if let Some(pile) = setup.tableau.get_mut(place) {
            pile.push(card);
        } else if place == waste && setup.rules == cards::Rules::Classic {
            setup.waste.push(card);
        } else {
            setup.stock.push(card);
        }
    }
    Layout::new(&setup).unwrap()
}
