//! Random formulas, with empty, unit, long, repeated and tautological clauses and unused variables.

use lonehand::formula::Assignment;
use lonehand::gadget::Gadget;
use lonehand::reductions::{
    Error, Form, Reduction, TileReduction, cards, cards::CardReduction, chess,
    chess::ChessReduction,
};
use lonehand::{Formula, Game, Limits, Puzzle, Verdict};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// Only so many moves of a win are reordered, since each swap copies the position.
const MOVES_TO_SHUFFLE: usize = 150;
/// What the solver may spend to refute the puzzle of one unsatisfiable formula.
const STEPS_TO_REFUTE: u64 = 200_000_000;

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2015),
        failure_persistence: None,
        ..Config::default()
    }
}

fn literals(variables: i32) -> impl Strategy<Value = i32> {
    prop_oneof![1..=variables, -variables..=-1]
}

fn formulas(variables: i32, most_clauses: usize) -> impl Strategy<Value = Formula> {
    let clause = prop_oneof![
        1 => Just(Vec::new()),
        20 => vec(literals(variables), 1..7),
    ];
    vec(clause, 0..=most_clauses).prop_map(|clauses| Formula::new(clauses).unwrap())
}

fn satisfiable(variables: i32, most_clauses: usize) -> impl Strategy<Value = Formula> {
    formulas(variables, most_clauses)
        .prop_filter("it has no model", |formula| !models(formula).is_empty())
}

/// Formulas small enough for the solver to refute their puzzles. A clause is rarely empty.
fn unsatisfiable(most_clauses: usize) -> impl Strategy<Value = Formula> {
    let clause = prop_oneof![
        1 => Just(Vec::new()),
        60 => vec(literals(2), 1..=2),
    ];
    vec(clause, 1..=most_clauses)
        .prop_map(|clauses| Formula::new(clauses).unwrap())
        .prop_filter("it has a model", |formula| models(formula).is_empty())
}

fn assignments(formula: &Formula) -> Vec<Assignment> {
    let variables = formula.variables();
    let assignment = |bits: u32| (0..variables).map(|bit| bits >> bit & 1 == 1).collect();
    (0..1 << variables).map(assignment).collect()
}

fn models(formula: &Formula) -> Vec<Assignment> {
    let mut models = assignments(formula);
    models.retain(|assignment| formula.is_satisfied_by(assignment));
    models
}

/// The position after these moves, if they are legal.
fn after<G: Game>(position: &G, moves: [G::Move; 2]) -> Option<G> {
    let mut position = position.clone();
    position.play_all(&moves).ok()?;
    Some(position)
}

/// Reorders a win, by swapping neighbouring moves where that leads to the same position.
fn shuffle<G: Game + PartialEq>(
    mut position: G,
    moves: &mut [G::Move],
    random: &mut fastrand::Rng,
) {
    for index in 1..moves.len().min(MOVES_TO_SHUFFLE) {
        let first = moves[index - 1];
        let second = moves[index];
        if random.bool() && after(&position, [second, first]) == after(&position, [first, second]) {
            moves.swap(index - 1, index);
        }
        position.play(moves[index - 1]).unwrap();
    }
}

/// What decoding should give for a model's win.
fn with_unused_variables_false(formula: &Formula, model: &Assignment) -> Assignment {
    let used: Vec<u32> = formula.clauses().flatten().map(i32::unsigned_abs).collect();
    (1..=formula.variables())
        .map(|variable| used.contains(&variable) && model.value(variable))
        .collect()
}

/// A model gives a win, from which it can be read back. Without a model, the general solver, which
/// knows nothing of the reduction, must prove that there is no win.
fn both_directions_hold<R: Reduction<Puzzle: Puzzle<Position: PartialEq>>>(
    formula: &Formula,
    seed: u64,
) {
    let reduction = R::new(formula, Form::Repaired).unwrap();
    let mut random = fastrand::Rng::with_seed(seed);
    if let Some(model) = random.choice(models(formula)) {
        let mut moves = reduction.witness(&model).unwrap();
        shuffle(reduction.puzzle().position(), &mut moves, &mut random);
        let expected = with_unused_variables_false(formula, &model);
        assert_eq!(reduction.decode(&moves), Ok(expected));
    } else {
        for assignment in assignments(formula) {
            assert!(matches!(
                reduction.witness(&assignment),
                Err(Error::NotSatisfying { .. })
            ));
        }
        let limits = Limits::default().steps(STEPS_TO_REFUTE);
        assert_eq!(reduction.puzzle().solve(&limits), Verdict::Unsolvable);
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn an_unsatisfiable_formula_gives_a_lost_board(formula in unsatisfiable(4), seed: u64) {
        both_directions_hold::<ChessReduction>(&formula, seed);
    }
}

proptest! {
    #![proptest_config(seeded(2))]

    #[test]
    fn an_unsatisfiable_formula_gives_a_lost_layout(formula in unsatisfiable(3), seed: u64) {
        both_directions_hold::<CardReduction>(&formula, seed);
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn a_model_goes_through_the_kings_and_back(formula in satisfiable(3, 3), seed: u64) {
        let reduction = TileReduction::new(&formula, Form::Repaired).unwrap();
        prop_assert_eq!(reduction.circuit().audit(), []);
        let model = fastrand::Rng::with_seed(seed).choice(models(&formula)).unwrap();
        let decoded = reduction.decode(&reduction.witness(&model).unwrap()).unwrap();
        prop_assert!(formula.is_satisfied_by(&decoded));
    }
}

#[test]
fn the_kings_board_is_won_with_no_clause_and_lost_with_an_empty_one() {
    for clauses in [vec![], vec![vec![]], vec![vec![1], vec![]]] {
        let formula = Formula::new(clauses.clone()).unwrap();
        let reduction = TileReduction::new(&formula, Form::Repaired).unwrap();
        let verdict = reduction.puzzle().solve(&Limits::default());
        assert_eq!(verdict.is_solvable(), clauses.is_empty());
        assert_eq!(verdict == Verdict::Unsolvable, !clauses.is_empty());
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_model_goes_through_a_board_and_back(formula in satisfiable(6, 8), seed: u64) {
        both_directions_hold::<ChessReduction>(&formula, seed);
    }

    #[test]
    fn a_model_goes_through_a_layout_and_back(formula in satisfiable(6, 5), seed: u64) {
        both_directions_hold::<CardReduction>(&formula, seed);
    }

    #[test]
    fn the_repaired_board_meets_only_on_wires(formula in formulas(8, 20)) {
        let reduction = ChessReduction::new(&formula, Form::Repaired).unwrap();
        prop_assert_eq!(reduction.built().audit(), []);
    }

    #[test]
    fn the_repaired_layout_meets_only_as_declared(formula in formulas(6, 5)) {
        let reduction = CardReduction::new(&formula, Form::Repaired).unwrap();
        prop_assert_eq!(reduction.built().audit(), []);
    }

    #[test]
    fn a_board_has_seventeen_pieces_a_clause_and_six_a_variable(
        clauses in vec(vec(1..9i32, 1..=3), 0..9),
    ) {
        let formula = Formula::new(clauses).unwrap();
        let reduction = ChessReduction::new(&formula, Form::Repaired).unwrap();
        let expected = 17 * formula.clauses().len() + 6 * formula.variables() as usize + 1;
        prop_assert_eq!(reduction.puzzle().pieces().len(), expected);
    }

    #[test]
    fn the_sat_solver_agrees_with_a_truth_table(formula in formulas(4, 16)) {
        let model = formula.solve(&Limits::default()).unwrap();
        prop_assert_eq!(model.is_none(), models(&formula).is_empty());
    }

    #[test]
    fn gadgets_keep_their_claims_at_other_arguments(
        x in -999..999i64,
        y in -999..999i64,
        size in 1..50u32,
    ) {
        chess::gadgets::gate(x, y).check()?;
        chess::gadgets::link(x, y, 2 * i64::from(size) + 1).check()?;
        cards::gadgets::clause(size, 4 * size, size + 3).check()?;
    }
}
