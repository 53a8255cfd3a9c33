//! Random formulas, with empty, unit, long, repeated and tautological clauses and unused variables.

use lonehand::formula::Assignment;
use lonehand::gadget::Gadget;
use lonehand::reductions::{
    Form, Reduction, cards, cards::CardReduction, chess, chess::ChessReduction,
};
use lonehand::{Formula, Game, Limits, Puzzle};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn formulas(variables: i32, clauses: usize) -> impl Strategy<Value = Formula> {
    let literal = || {
        (1..=variables, any::<bool>())
            .prop_map(|(variable, negated)| if negated { -variable } else { variable })
    };
    vec(
        prop_oneof![1 => vec(literal(), 0), 20 => vec(literal(), 1..7)],
        0..=clauses,
    )
    .prop_map(|clauses| Formula::new(clauses).unwrap())
}

fn models(formula: &Formula) -> impl Iterator<Item = Assignment> {
    let assignment = |bits: u32| {
        (0..formula.variables())
            .map(|variable| bits >> variable & 1 == 1)
            .collect()
    };
    (0..1 << formula.variables())
        .map(assignment)
        .filter(|assignment| formula.is_satisfied_by(assignment))
}

/// The same win in another order, by swapping neighbouring moves wherever that stays legal.
fn shuffled<P: Puzzle<Position: PartialEq>>(
    puzzle: &P,
    mut moves: Vec<P::Move>,
    seed: u64,
) -> Vec<P::Move> {
    let (mut random, mut position) = (fastrand::Rng::with_seed(seed), puzzle.position());
    for index in 0..moves.len().min(150).saturating_sub(1) {
        let after = |pair: [P::Move; 2]| {
            Some(position.clone()).and_then(|mut end| end.play_all(&pair).ok().map(|()| end))
        };
        if random.bool()
            && after([moves[index + 1], moves[index]]) == after([moves[index], moves[index + 1]])
        {
            moves.swap(index, index + 1);
        }
        position.play(moves[index]).unwrap();
    }
    moves
}

fn both_directions_hold<R: Reduction<Puzzle: Puzzle<Position: PartialEq>>>(
    formula: &Formula,
    seed: u64,
) {
    let reduction = R::new(formula, Form::Repaired).unwrap();
    let Some(model) = fastrand::Rng::with_seed(seed).choice(models(formula).collect::<Vec<_>>())
    else {
        return;
    };
    let moves = shuffled(reduction.puzzle(), reduction.witness(&model).unwrap(), seed);
    let used = |variable: u32| {
        formula
            .clauses()
            .flatten()
            .any(|literal| literal.unsigned_abs() == variable)
    };
    let expected: Assignment = (1..=formula.variables())
        .map(|variable| used(variable) && model.value(variable))
        .collect();
    assert_eq!(reduction.decode(&moves).unwrap(), expected);
}

proptest! {
    #![proptest_config(Config { cases: 48, rng_seed: RngSeed::Fixed(2015), failure_persistence: None, ..Config::default() })]

    #[test]
    fn chess_goes_both_ways(formula in formulas(6, 8), seed: u64) {
        both_directions_hold::<ChessReduction>(&formula, seed);
    }

    #[test]
    fn cards_go_both_ways(formula in formulas(6, 5), seed: u64) {
        both_directions_hold::<CardReduction>(&formula, seed);
    }

    #[test]
    fn the_repaired_board_meets_only_on_wires(formula in formulas(8, 20)) {
        prop_assert_eq!(ChessReduction::new(&formula, Form::Repaired).unwrap().built().audit(), []);
    }

    #[test]
    fn a_board_has_seventeen_pieces_a_clause_and_six_a_variable(clauses in vec(vec(1..9i32, 1..=3), 0..9)) {
        let formula = Formula::new(clauses).unwrap();
        let pieces = ChessReduction::new(&formula, Form::Repaired).unwrap().puzzle().pieces().len();
        prop_assert_eq!(pieces, 17 * formula.clauses().len() + 6 * formula.variables() as usize + 1);
    }

    #[test]
    fn the_sat_solver_agrees_with_a_truth_table(formula in formulas(4, 16)) {
        prop_assert_eq!(formula.solve(&Limits::default()).unwrap().is_some(), models(&formula).next().is_some());
    }

    #[test]
    fn gadgets_keep_their_claims_at_other_arguments(x in -999..999i64, y in -999..999i64, size in 1..50u32) {
        chess::gadgets::gate(x, y).check()?;
        chess::gadgets::link(x, y, 2 * i64::from(size) + 1).check()?;
        cards::gadgets::clause(size, 4 * size, size + 3).check()?;
    }
}
