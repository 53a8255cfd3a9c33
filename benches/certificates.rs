//! Solving lost puzzles, writing their certificates and checking them, on one thread. It fails if a
//! certificate does not verify.

mod inputs;

use lonehand::certificate::{verify_board, verify_layout};
use lonehand::chess::Rules;
use lonehand::reductions::{Form, Reduction, cards::CardReduction, chess::ChessReduction};
use lonehand::{Board, Layout, Limits, Puzzle, Verdict, formula};
use std::time::{Duration, Instant};

const MEMORY: usize = 1 << 30;
/// Some deals up to 200 that are lost.
const LOST_DEALS: [u128; 21] = [
    5, 15, 20, 22, 30, 31, 39, 46, 57, 62, 67, 79, 102, 105, 114, 123, 129, 135, 146, 156, 171,
];

#[derive(Default)]
struct Totals {
    lost: usize,
    solving: Duration,
    writing: Duration,
    checking: Duration,
    bytes: usize,
    /// The most that one check took of its allowance: five times the solving, and a tenth of a second.
    worst_share: f64,
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    let result = work();
    (result, start.elapsed())
}

fn measure<P: Puzzle>(name: &str, puzzles: &[P], write: fn(&P) -> Vec<u8>, check: fn(&P, &[u8])) {
    let mut totals = Totals::default();
    for puzzle in puzzles {
        let (verdict, solving) = timed(|| puzzle.solve(&Limits::default()));
        if verdict != Verdict::Unsolvable {
            continue;
        }
        let (certificate, writing) = timed(|| write(puzzle));
        let ((), checking) = timed(|| check(puzzle, &certificate));
        let allowance = 5 * solving + Duration::from_millis(100);
        totals.lost += 1;
        totals.solving += solving;
        totals.writing += writing;
        totals.checking += checking;
        totals.bytes += certificate.len();
        totals.worst_share = totals.worst_share.max(checking.div_duration_f64(allowance));
    }
    println!(
        "| {name} | {} | {:.2?} | {:.2?} | {:.2?} | {:.0}% | {:.2} MB |",
        totals.lost,
        totals.solving,
        totals.writing,
        totals.checking,
        100.0 * totals.worst_share,
        totals.bytes as f64 / 1e6
    );
}

fn measure_boards(name: &str, boards: &[Board]) {
    let write = |board: &Board| {
        let mut certificate = Vec::new();
        board
            .write_certificate(&mut certificate, &Limits::default())
            .unwrap();
        certificate
    };
    measure(name, boards, write, |board, certificate| {
        verify_board(board, certificate, MEMORY).unwrap();
    });
}

fn measure_layouts(name: &str, layouts: &[Layout]) {
    let write = |layout: &Layout| {
        let mut certificate = Vec::new();
        layout
            .write_certificate(&mut certificate, &Limits::default())
            .unwrap();
        certificate
    };
    measure(name, layouts, write, |layout, certificate| {
        verify_layout(layout, certificate, MEMORY).unwrap();
    });
}

fn main() {
    println!("| puzzles | lost | solving | writing | checking | worst check | size |");
    measure_boards(
        "40 `solo` boards of 14 pieces",
        &inputs::boards(14, 8, Rules::SOLO, 40),
    );
    measure_layouts(
        "20 deals of 7 ranks and 5 piles",
        &inputs::short_deals(7, 5, 20),
    );

    let eight_clauses = formula! {
        (a | b | c) & (a | b | !c) & (a | !b | c) & (a | !b | !c)
            & (!a | b | c) & (!a | b | !c) & (!a | !b | c) & (!a | !b | !c)
    };
    let reduction = ChessReduction::new(&eight_clauses, Form::Repaired).unwrap();
    measure_boards(
        "the 155-piece board for eight clauses",
        &[reduction.puzzle().clone()],
    );
    let reduction = CardReduction::new(&formula! { (x) & (!x) }, Form::Repaired).unwrap();
    measure_layouts(
        "the 1,344-card layout for (x)(¬x)",
        &[reduction.puzzle().clone()],
    );

    let deals = LOST_DEALS.map(|number| {
        Layout::deal(number)
            .unwrap()
            .with_rules(lonehand::cards::Rules::Classic)
            .unwrap()
    });
    measure_layouts("some losses of deals 1 to 200", &deals);
}
