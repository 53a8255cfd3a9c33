//! The solvers on one thread. Each benchmark also prints its verdicts, since a time alone would
//! reward giving up.

mod inputs;

use divan::{Bencher, bench};
use lonehand::chess::Rules;
use lonehand::reductions::{Form, Reduction, cards::CardReduction, chess::ChessReduction};
use lonehand::{Formula, Layout, Limits, Puzzle, formula};
use std::{collections::BTreeMap, time::Duration};

fn solve_all<P: Puzzle>(bencher: Bencher, puzzles: &[P], seconds: u64) {
    let (limits, mut verdicts) = (
        Limits::default().timeout(Duration::from_secs(seconds)),
        BTreeMap::<String, usize>::new(),
    );
    bencher.bench_local(|| {
        puzzles.iter().for_each(|puzzle| {
            *verdicts
                .entry(puzzle.solve(&limits).to_string())
                .or_default() += 1
        })
    });
    print!("{verdicts:?} ");
}

/// Twenty boards of so many pieces, on so many files and ranks.
#[bench(args = [(8, 4), (18, 8), (26, 8), (40, 16), (48, 24), (64, 28), (96, 40)], sample_count = 1, sample_size = 1)]
fn solitaire_boards(bencher: Bencher, (pieces, side): (usize, i64)) {
    solve_all(
        bencher,
        &inputs::boards(pieces, side, Rules::SOLITAIRE, 20),
        2,
    );
}

/// Twenty boards of so many pieces on 8x8.
#[bench(args = [10, 14, 22, 30, 40], sample_count = 1, sample_size = 1)]
fn solo_boards(bencher: Bencher, pieces: usize) {
    solve_all(bencher, &inputs::boards(pieces, 8, Rules::SOLO, 20), 2);
}

#[bench(sample_count = 1, sample_size = 1)]
fn deals_1_to_200(bencher: Bencher) {
    solve_all(
        bencher,
        &(1..=200)
            .map(|number| Layout::deal(number).unwrap())
            .collect::<Vec<_>>(),
        2,
    );
}

/// Twenty deals of so many ranks and piles.
#[bench(args = [(4, 3), (5, 4), (7, 5), (9, 7)], sample_count = 1, sample_size = 1)]
fn short_deals(bencher: Bencher, (ranks, piles): (u32, usize)) {
    solve_all(bencher, &inputs::short_deals(ranks, piles, 20), 2);
}

static ALL_EIGHT_CLAUSES: Formula = formula! {
    (a | b | c) & (a | b | !c) & (a | !b | c) & (a | !b | !c) & (!a | b | c) & (!a | b | !c) & (!a | !b | c) & (!a | !b | !c)
};

#[bench(args = [Form::Repaired, Form::AsPublished], sample_count = 1, sample_size = 1)]
fn board_of_eight_clauses(bencher: Bencher, form: Form) {
    solve_all(
        bencher,
        &[ChessReduction::new(&ALL_EIGHT_CLAUSES, form)
            .unwrap()
            .puzzle()
            .clone()],
        15,
    );
}

/// The board for a satisfiable formula of so many variables and clauses.
#[bench(args = [(4, 8), (6, 16), (10, 32), (20, 91)], sample_count = 1, sample_size = 1)]
fn board_of_a_random_formula(bencher: Bencher, (variables, clauses): (i32, usize)) {
    let (formula, _) = inputs::planted_formula(variables, clauses);
    solve_all(
        bencher,
        &[ChessReduction::new(&formula, Form::Repaired)
            .unwrap()
            .puzzle()
            .clone()],
        15,
    );
}

/// The card paper's example, in twenty orders of its piles.
#[bench(sample_count = 1, sample_size = 1)]
fn layout_of_the_papers_example(bencher: Bencher) {
    let formula =
        formula! { (x1 | x2 | !x3) & (!x1 | !x2 | x4) & (!x1 | x3 | !x4) & (!x2 | !x3 | !x4) };
    let mut setup = CardReduction::new(&formula, Form::AsPublished)
        .unwrap()
        .puzzle()
        .to_setup();
    let shuffled = |seed| {
        fastrand::Rng::with_seed(seed).shuffle(&mut setup.tableau);
        Layout::new(&setup).unwrap()
    };
    solve_all(bencher, &(0..20).map(shuffled).collect::<Vec<_>>(), 15);
}

fn solve_layout_of(bencher: Bencher, formula: &Formula) {
    solve_all(
        bencher,
        &[CardReduction::new(formula, Form::Repaired)
            .unwrap()
            .puzzle()
            .clone()],
        15,
    );
}

#[bench(sample_count = 1, sample_size = 1)]
fn layout_of_a_contradiction(bencher: Bencher) {
    solve_layout_of(bencher, &formula! { (x) & (!x) });
}

#[bench(sample_count = 1, sample_size = 1)]
fn layout_of_a_repetition(bencher: Bencher) {
    solve_layout_of(bencher, &formula! { (x) & (x) });
}

#[bench(sample_count = 1, sample_size = 1)]
fn layout_of_eight_clauses(bencher: Bencher) {
    solve_layout_of(bencher, &ALL_EIGHT_CLAUSES);
}

fn main() {
    divan::main();
}
