//! Time and memory to reduce a formula, turn an assignment into moves, and replay them.

mod inputs;

use lonehand::reductions::{
    Form, Reduction, TileReduction, cards::CardReduction, chess::ChessReduction,
};

#[global_allocator]
static ALLOCATOR: divan::AllocProfiler = divan::AllocProfiler::system();

/// `witness` replays its moves before it returns them.
#[divan::bench(types = [ChessReduction, CardReduction], args = [1_000, 10_000], sample_count = 3)]
fn reduce_witness_replay<R: Reduction>(bencher: divan::Bencher, clauses: usize) {
    let (formula, assignment) = inputs::planted_formula(clauses / 4, clauses);
    bencher.bench(|| {
        let reduction = R::new(&formula, Form::Repaired).unwrap();
        reduction.witness(&assignment).unwrap().len()
    });
}

/// Its board grows with the square of the formula, so the time is to be read against the pieces.
#[divan::bench(args = [8, 16, 32], sample_count = 3)]
fn kings(bencher: divan::Bencher, clauses: usize) {
    let (formula, assignment) = inputs::planted_formula(4, clauses);
    let reduce = || TileReduction::new(&formula, Form::Repaired).unwrap();
    bencher
        .counter(reduce().puzzle().pieces().len())
        .bench(|| reduce().witness(&assignment).unwrap().len());
}

/// The time for a piece should not grow with the board.
#[divan::bench(args = [2, 4, 8], sample_count = 3)]
fn picture_of_kings(bencher: divan::Bencher, clauses: usize) {
    let (formula, _) = inputs::planted_formula(4, clauses);
    let reduction = TileReduction::new(&formula, Form::Repaired).unwrap();
    bencher
        .counter(reduction.puzzle().pieces().len())
        .bench(|| reduction.puzzle().to_svg(&[]).len());
}

fn main() {
    divan::main();
}
