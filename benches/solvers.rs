//! The solvers on one thread. Each benchmark also prints its verdicts, since a time alone would
//! reward giving up.

mod inputs;

use divan::{Bencher, bench};
use lonehand::cards::{self, DealNumber, Variant};
use lonehand::chess::{Kind, Rules};
use lonehand::reductions::{Form, Reduction, cards::CardReduction, chess::ChessReduction};
use lonehand::{Formula, Layout, Limits, Puzzle, formula};
use std::{collections::BTreeMap, slice, time::Duration};

/// The time for each ordinary puzzle.
const SHORT: Duration = Duration::from_secs(2);
/// The time for each puzzle that comes from a formula.
const LONG: Duration = Duration::from_secs(15);

fn solve_all<P: Puzzle>(bencher: Bencher, puzzles: &[P], timeout: Duration) {
    let limits = Limits::default().timeout(timeout);
    let mut verdicts = BTreeMap::<String, usize>::new();
    bencher.bench_local(|| {
        for puzzle in puzzles {
            let verdict = puzzle.solve(&limits);
            *verdicts.entry(verdict.to_string()).or_default() += 1;
        }
    });
    print!("{verdicts:?} ");
}

fn solve_reduced<R: Reduction>(bencher: Bencher, formula: &Formula, form: Form) {
    let reduction = R::new(formula, form).unwrap();
    solve_all(bencher, slice::from_ref(reduction.puzzle()), LONG);
}

/// Twenty boards of so many pieces, on so many files and ranks.
#[bench(args = [(8, 4), (18, 8), (26, 8), (40, 16), (48, 24), (64, 28), (96, 40)], sample_count = 1, sample_size = 1)]
fn solitaire_boards(bencher: Bencher, (pieces, side): (usize, i64)) {
    let boards = inputs::boards(pieces, side, Rules::SOLITAIRE, 20);
    solve_all(bencher, &boards, SHORT);
}

/// With mostly pawns and knights some boards are lost, and those take longest.
#[bench(sample_count = 1, sample_size = 1)]
fn thousand_weak_boards(bencher: Bencher) {
    let kinds = [
        &[Kind::Pawn; 5][..],
        &[Kind::Knight; 5],
        &[Kind::Bishop, Kind::Rook],
    ]
    .concat();
    solve_all(
        bencher,
        &inputs::boards_of(&kinds, 40, 16, Rules::SOLITAIRE, 1_000),
        SHORT,
    );
}

/// Twenty boards of so many pieces on 8x8.
#[bench(args = [10, 14, 22, 30, 40], sample_count = 1, sample_size = 1)]
fn solo_boards(bencher: Bencher, pieces: usize) {
    solve_all(bencher, &inputs::boards(pieces, 8, Rules::SOLO, 20), SHORT);
}

#[bench(args = [cards::Rules::Classic, Variant::FortyThieves.rules()], sample_count = 1, sample_size = 1)]
fn deals_1_to_200(bencher: Bencher, rules: cards::Rules) {
    let deal = |number| Layout::deal(number).unwrap().with_rules(rules).unwrap();
    solve_all(bencher, &(1..=200).map(deal).collect::<Vec<_>>(), SHORT);
}

#[bench(sample_count = 1, sample_size = 1)]
fn late_positions(bencher: Bencher) {
    solve_all(bencher, &inputs::late_positions(200), SHORT / 2);
}

/// Deals 1 to 20 of each game, at a second each.
#[bench(args = Variant::ALL, sample_count = 1, sample_size = 1)]
fn games(bencher: Bencher, game: Variant) {
    let deal = |number| Layout::deal_of(game, DealNumber::new(number).unwrap());
    solve_all(bencher, &(1..=20).map(deal).collect::<Vec<_>>(), SHORT / 2);
}

/// Twenty deals of so many ranks and piles.
#[bench(args = [(4, 3), (5, 4), (7, 5), (9, 7)], sample_count = 1, sample_size = 1)]
fn short_deals(bencher: Bencher, (ranks, piles): (u32, usize)) {
    solve_all(bencher, &inputs::short_deals(ranks, piles, 20), SHORT);
}

static ALL_EIGHT_CLAUSES: Formula = formula! {
    (a | b | c) & (a | b | !c) & (a | !b | c) & (a | !b | !c)
        & (!a | b | c) & (!a | b | !c) & (!a | !b | c) & (!a | !b | !c)
};

#[bench(args = [Form::Repaired, Form::AsPublished], sample_count = 1, sample_size = 1)]
fn board_of_eight_clauses(bencher: Bencher, form: Form) {
    solve_reduced::<ChessReduction>(bencher, &ALL_EIGHT_CLAUSES, form);
}

/// The board for a satisfiable formula of so many variables and clauses.
#[bench(args = [(4, 8), (6, 16), (10, 32), (20, 91)], sample_count = 1, sample_size = 1)]
fn board_of_a_random_formula(bencher: Bencher, (variables, clauses): (usize, usize)) {
    let (formula, _) = inputs::planted_formula(variables, clauses);
    solve_reduced::<ChessReduction>(bencher, &formula, Form::Repaired);
}

/// The card paper's example, in twenty orders of its piles.
#[bench(sample_count = 1, sample_size = 1)]
fn layout_of_the_papers_example(bencher: Bencher) {
    let formula =
        formula! { (x1 | x2 | !x3) & (!x1 | !x2 | x4) & (!x1 | x3 | !x4) & (!x2 | !x3 | !x4) };
    let reduction = CardReduction::new(&formula, Form::AsPublished).unwrap();
    let mut setup = reduction.puzzle().to_setup();
    let mut layouts = Vec::new();
    for seed in 0..20 {
        fastrand::Rng::with_seed(seed).shuffle(&mut setup.tableau);
        layouts.push(Layout::new(&setup).unwrap());
    }
    solve_all(bencher, &layouts, LONG);
}

#[bench(sample_count = 1, sample_size = 1)]
fn layout_of_a_contradiction(bencher: Bencher) {
    solve_reduced::<CardReduction>(bencher, &formula! { (x) & (!x) }, Form::Repaired);
}

#[bench(sample_count = 1, sample_size = 1)]
fn layout_of_a_repetition(bencher: Bencher) {
    solve_reduced::<CardReduction>(bencher, &formula! { (x) & (x) }, Form::Repaired);
}

#[bench(sample_count = 1, sample_size = 1)]
fn layout_of_eight_clauses(bencher: Bencher) {
    solve_reduced::<CardReduction>(bencher, &ALL_EIGHT_CLAUSES, Form::Repaired);
}

/// Slices should cost little beside one call, however often they interrupt the SAT solver.
fn solve_in_slices<P: Puzzle>(bencher: Bencher, puzzle: &P) {
    let mut solver = puzzle.solver(&Limits::default().timeout(4 * LONG));
    let mut slices = 1;
    bencher.bench_local(|| {
        while solver.run(20_000).is_none() {
            slices += 1;
        }
    });
    print!("{} in {slices} slices ", solver.run(0).unwrap());
}

#[bench(sample_count = 1, sample_size = 1)]
fn sliced_board(bencher: Bencher) {
    let reduction = ChessReduction::new(&ALL_EIGHT_CLAUSES, Form::Repaired).unwrap();
    solve_in_slices(bencher, reduction.puzzle());
}

#[bench(sample_count = 1, sample_size = 1)]
fn sliced_layout(bencher: Bencher) {
    let reduction = CardReduction::new(&formula! { (x) & (!x) }, Form::Repaired).unwrap();
    solve_in_slices(bencher, reduction.puzzle());
}

fn main() {
    divan::main();
}
