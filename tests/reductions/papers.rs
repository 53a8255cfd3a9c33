//! The numbers that the papers print.

use crate::CARD_PAPER_EXAMPLE;
use lonehand::cards::{Card, Place, Suit::*};
use lonehand::formula::Assignment;
use lonehand::reductions::{Error, Form, Reduction, cards::CardReduction, chess::ChessReduction};
use lonehand::{Game, Limits, Verdict, formula};

#[test]
fn the_card_example_has_the_papers_numbers() {
    let reduction = CardReduction::new(&CARD_PAPER_EXAMPLE, Form::AsPublished).unwrap();
    let piles: Vec<Vec<Card>> = reduction
        .puzzle()
        .tableau()
        .map(|pile| pile.rev().collect())
        .collect();
    let cards = |cards: &[(_, u32)]| {
        cards
            .iter()
            .map(|&(suit, rank)| Card::new(suit, rank))
            .collect::<Vec<_>>()
    };
    assert_eq!((reduction.puzzle().ranks(), piles.len()), (56, 112));
    assert_eq!(piles[1][..2], cards(&[(Spades, 2), (Spades, 9)]));
    assert_eq!(
        piles[2][..3],
        cards(&[(Spades, 2), (Spades, 12), (Spades, 15)])
    );
    for (club, hidden) in [(39, Card::new(Spades, 20)), (51, Card::new(Clubs, 15))] {
        assert!(piles.iter().any(
            |pile| pile[..2] == cards(&[(Clubs, club), (Clubs, club + 1)])
                && pile.contains(&hidden)
        ));
    }

    let moves = reduction
        .witness(&Assignment::from_iter([true, false, true, true]))
        .unwrap();
    let after_variables = reduction.puzzle().replay(&moves[..8]).unwrap();
    let exposed = [1, 4, 5, 7].map(|pile| after_variables.top(Place::Pile(pile)).unwrap());
    assert_eq!(
        exposed[..],
        cards(&[(Spades, 9), (Hearts, 12), (Hearts, 15), (Diamonds, 12)])
    );
    assert_eq!(piles[4][2], Card::new(Spades, 18));
    let build = moves
        .iter()
        .position(|step| step.to != Place::Foundation)
        .unwrap();
    let before = reduction.puzzle().replay(&moves[..build]).unwrap();
    assert_eq!(
        [moves[build].from, moves[build].to].map(|place| before.top(place).unwrap())[..],
        cards(&[(Clubs, 23), (Clubs, 24)])
    );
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
    assert!(
        repetition
            .decode(verdict.moves().unwrap())
            .unwrap()
            .value(1)
    );
}

#[test]
fn the_general_solver_decides_the_smallest_layouts() {
    let limits = Limits::default().steps(100_000_000);
    let contradiction = CardReduction::new(&formula! { (x) & (!x) }, Form::Repaired).unwrap();
    assert_eq!(contradiction.puzzle().ranks() * 8, 1344);
    assert_eq!(contradiction.puzzle().solve(&limits), Verdict::Unsolvable);

    let repetition = CardReduction::new(&formula! { (x) & (x) }, Form::Repaired).unwrap();
    let verdict = repetition.puzzle().solve(&limits);
    assert!(
        repetition
            .decode(verdict.moves().unwrap())
            .unwrap()
            .value(1)
    );
}

#[test]
fn the_published_constructions_refuse_what_they_cannot_hold() {
    let overlap = ChessReduction::new(&formula! { (x) }, Form::AsPublished).unwrap_err();
    assert!(
        overlap.to_string().contains("both put a piece on"),
        "{overlap}"
    );
    assert_eq!(
        CardReduction::new(&formula! {}, Form::AsPublished).unwrap_err(),
        Error::NoClauses
    );
}

#[test]
fn a_huge_variable_number_is_refused_or_costs_nothing() {
    let formula = formula! { (x16000000) };
    assert_eq!(
        ChessReduction::new(&formula, Form::Repaired).unwrap_err(),
        Error::TooLarge
    );
    assert!(
        CardReduction::new(&formula, Form::Repaired)
            .unwrap()
            .puzzle()
            .ranks()
            < 200
    );
}

#[test]
fn wrong_assignments_and_moves_are_errors() {
    let reduction = ChessReduction::new(&formula! { (x) }, Form::Repaired).unwrap();
    assert_eq!(
        reduction.witness(&Assignment::default()),
        Err(Error::NotSatisfying)
    );
    let first = reduction.puzzle().position().legal_moves()[0];
    assert_eq!(reduction.decode(&[first]), Err(Error::Unfinished));
    assert!(matches!(
        reduction.decode(&[first, first]),
        Err(Error::Illegal(_))
    ));
}
