//! What the reductions refuse, and what they tell about it.

use lonehand::formula::Assignment;
use lonehand::reductions::{Error, Form, Reduction, cards::CardReduction, chess::ChessReduction};
use lonehand::{Game, formula};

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
    let cards = CardReduction::new(&formula, Form::Repaired).unwrap();
    assert!(cards.puzzle().ranks() < 200);
}

#[test]
fn wrong_assignments_and_moves_are_errors() {
    let reduction = ChessReduction::new(&formula! { (x) }, Form::Repaired).unwrap();
    assert_eq!(
        reduction.witness(&Assignment::default()),
        Err(Error::NotSatisfying { clause: 1 })
    );
    let first = reduction.puzzle().position().legal_moves()[0];
    assert_eq!(reduction.decode(&[first]), Err(Error::Unfinished));
    assert!(matches!(
        reduction.decode(&[first, first]),
        Err(Error::Illegal(_))
    ));
}

fn names_the_clause_and_the_move<R: Reduction>() {
    // The long clause is split in two, which must not shift the number of the next.
    let formula = formula! { (a | b | c | d) & (!a) };
    let reduction = R::new(&formula, Form::Repaired).unwrap();
    let wrong = Assignment::from_iter([true, false, false, false]);
    assert_eq!(
        reduction.witness(&wrong),
        Err(Error::NotSatisfying { clause: 2 })
    );

    let model = Assignment::from_iter([false, false, false, true]);
    let mut moves = reduction.witness(&model).unwrap();
    moves.push(moves[0]);
    let Err(Error::Illegal(illegal)) = reduction.decode(&moves) else {
        panic!("no move follows a win");
    };
    assert_eq!(illegal.number, moves.len());
}

#[test]
fn a_failure_names_the_clause_and_the_move() {
    names_the_clause_and_the_move::<ChessReduction>();
    names_the_clause_and_the_move::<CardReduction>();
}
