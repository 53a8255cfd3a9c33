//! How many deals two players win who never see the stock: one follows `Layout::estimate`, and the
//! other is greedy.
//!
//! `cargo bench --features estimates --bench unseen` plays deals 1 to 100. Two numbers after `--`
//! give another first and last deal.

use lonehand::cards::{Card, Move, NoEstimate, Place, Position};
use lonehand::{Game, Layout, Limits};
use std::collections::HashSet;
use std::time::Instant;

/// For one call, so that a run can be repeated. No estimate needs as many.
const STEPS: u64 = 4_000_000;

/// Chooses a move from the table alone, or gives up.
type Player = fn(&Layout) -> Option<Move>;

fn follow_hints(table: &Layout) -> Option<Move> {
    let limits = Limits::default().steps(STEPS);
    match table.estimate(&limits) {
        Ok(estimate) => Some(estimate.play),
        Err(NoEstimate::NothingUnseen) => table.solve_steadily(&limits).moves()?.first().copied(),
        Err(other) => panic!("{other}"),
    }
}

/// Takes the best move at hand by a player's rules of thumb, and draws only when there is none.
fn greedy(table: &Layout) -> Option<Move> {
    let position = table.position();
    let moves = position.legal_moves().into_iter();
    let urges = moves.filter_map(|step| Some((urge(&position, step)?, step)));
    Some(urges.min()?.1)
}

/// Lower is more urgent. A move that could be undone has no urge, unless it empties a pile.
fn urge(position: &Position, step: Move) -> Option<u8> {
    let pile = |place| match place {
        Place::Pile(index) => position.pile(index),
        _ => None,
    };
    let is_parent = |under: Card, card: Card| under == Card::new(card.suit, card.rank + 1);
    let to_space = pile(step.to).is_some_and(<[Card]>::is_empty);
    match (pile(step.from), step.to) {
        (_, Place::Foundation) => Some(0),
        (_, Place::Waste) => Some(6),
        (Some([_]), _) => (!to_space).then_some(1),
        (Some(&[.., under, card]), _) if is_parent(under, card) => None,
        (Some(_), _) => Some(if to_space { 5 } else { 2 }),
        (None, _) => Some(if to_space { 4 } else { 3 }),
    }
}

/// All that a player is handed: the table, with the unseen cards sorted.
fn in_sight(position: &Position) -> Layout {
    let mut setup = position.to_layout().to_setup();
    setup.stock.sort();
    Layout::new(&setup).expect("the cards are the same")
}

fn wins(player: Player, deal: &Layout) -> bool {
    let mut position = deal.position();
    let mut seen = HashSet::new();
    while let Some(step) = player(&in_sight(&position)) {
        position.play(step).expect("the move is legal");
        assert!(seen.insert(position.clone()), "the player went in a circle");
    }
    position.is_won()
}

/// Wilson's 95% interval for a share, in percent.
fn interval(won: u32, played: u32) -> [f64; 2] {
    const Z: f64 = 1.96;
    let won = f64::from(won);
    let played = f64::from(played);
    let spread = Z * (won * (played - won) / played + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|offset| 100.0 * (won + Z * Z / 2.0 + offset) / (played + Z * Z))
}

fn main() {
    let numbers: Vec<u32> = std::env::args()
        .filter_map(|word| word.parse().ok())
        .collect();
    let [first, last] = numbers.try_into().unwrap_or([1, 100]);
    assert!(first <= last, "the first deal comes after the last");
    let played = last - first + 1;
    let players: [(&str, Player); 2] = [("greedy", greedy), ("hints", follow_hints)];
    for (name, player) in players {
        let start = Instant::now();
        let mut won = 0;
        for number in first..=last {
            let deal = Layout::deal(number.into()).expect("the deal exists");
            let deal = deal
                .with_rules(lonehand::cards::Rules::Classic)
                .expect("these are rules");
            won += u32::from(wins(player, &deal));
        }
        let [low, high] = interval(won, played);
        let seconds = start.elapsed().as_secs_f64();
        println!("{name}: won {won} of {played} ({low:.1}% to {high:.1}%) in {seconds:.1} s");
    }
}
