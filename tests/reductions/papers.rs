//! The numbers that the papers print, and the general solver on the smallest instances.

use crate::examples::CARD_PAPER_EXAMPLE;
use lonehand::cards::{
    Card, Place,
    Suit::{self, Clubs, Diamonds, Hearts, Spades},
};
use lonehand::formula::Assignment;
use lonehand::reductions::{Form, Reduction, cards::CardReduction, chess::ChessReduction};
use lonehand::{Limits, Verdict, formula};

fn cards(cards: &[(Suit, u32)]) -> Vec<Card> {
    let card = |&(suit, rank)| Card::new(suit, rank);
    cards.iter().map(card).collect()
}

fn card_example() -> CardReduction {
    CardReduction::new(&CARD_PAPER_EXAMPLE, Form::AsPublished).unwrap()
}

#[test]
fn the_card_example_has_the_papers_piles() {
    let reduction = card_example();
    let layout = reduction.puzzle();
    // Top card first, as the paper reads them.
    let piles: Vec<Vec<Card>> = layout.tableau().map(|pile| pile.rev().collect()).collect();
    assert_eq!(layout.ranks(), 56);
    assert_eq!(piles.len(), 112);
    assert_eq!(piles[1][..2], cards(&[(Spades, 2), (Spades, 9)]));
    assert_eq!(
        piles[2][..3],
        cards(&[(Spades, 2), (Spades, 12), (Spades, 15)])
    );
    assert_eq!(piles[4][2], Card::new(Spades, 18));
    for (club, hidden) in [(39, Card::new(Spades, 20)), (51, Card::new(Clubs, 15))] {
        let stoppers = cards(&[(Clubs, club), (Clubs, club + 1)]);
        let hides = |pile: &Vec<Card>| pile.starts_with(&stoppers) && pile.contains(&hidden);
        assert!(piles.iter().any(hides), "{hidden:?}");
    }
}

#[test]
fn the_card_example_has_the_papers_moves() {
    let reduction = card_example();
    let layout = reduction.puzzle();
    let assignment = Assignment::from_iter([true, false, true, true]);
    let moves = reduction.witness(&assignment).unwrap();

    let after_variables = layout.replay(&moves[..8]).unwrap();
    let exposed = [1, 4, 5, 7].map(|pile| after_variables.top(Place::Pile(pile)).unwrap());
    let expected = cards(&[(Spades, 9), (Hearts, 12), (Hearts, 15), (Diamonds, 12)]);
    assert_eq!(exposed[..], expected);

    let first_build = moves
        .iter()
        .position(|step| step.to != Place::Foundation)
        .unwrap();
    let before = layout.replay(&moves[..first_build]).unwrap();
    let step = moves[first_build];
    assert_eq!(before.top(step.from), Some(Card::new(Clubs, 23)));
    assert_eq!(before.top(step.to), Some(Card::new(Clubs, 24)));
}

#[test]
fn the_general_solver_decides_the_smallest_boards() {
    let contradiction = ChessReduction::new(&formula! { (x) & (!x) }, Form::Repaired).unwrap();
    assert_eq!(contradiction.puzzle().pieces().len(), 41);
    assert_eq!(
        contradiction.puzzle().solve(&Limits::default()),
        Verdict::Unsolvable
    );

    let repetition = ChessReduction::new(&formula! { (x) & (x) }, Form::Repaired).unwrap();
    let verdict = repetition.puzzle().solve(&Limits::default());
    let assignment = repetition.decode(verdict.moves().unwrap()).unwrap();
    assert!(assignment.value(1));
}

#[test]
fn the_general_solver_decides_the_smallest_layouts() {
    let limits = Limits::default().steps(100_000_000);
    let contradiction = CardReduction::new(&formula! { (x) & (!x) }, Form::Repaired).unwrap();
    assert_eq!(contradiction.puzzle().ranks() * 8, 1344);
    assert_eq!(contradiction.puzzle().solve(&limits), Verdict::Unsolvable);

    let repetition = CardReduction::new(&formula! { (x) & (x) }, Form::Repaired).unwrap();
    let verdict = repetition.puzzle().solve(&limits);
    let assignment = repetition.decode(verdict.moves().unwrap()).unwrap();
    assert!(assignment.value(1));
}
