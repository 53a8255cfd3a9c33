//! Time and memory to prove a gadget's claims, to tabulate it, and to run out of budget.

use lonehand::chess::{Kind, Piece, Rules};
use lonehand::gadget::{Check, Claim, Condition, Goal};

#[global_allocator]
static ALLOCATOR: divan::AllocProfiler = divan::AllocProfiler::system();

/// Two rows of kings, which pass on one spare capture exactly when they are given a king.
fn wire(length: i64) -> Check<Piece> {
    let king = |x, y| Piece::new(Kind::King, x, y);
    let body: Vec<Piece> = (0..2 * length).map(|at| king(at / 2, at % 2)).collect();
    let spare = Goal::only(&["sink"]) & Goal::has(Kind::King, 1, "sink");
    Check::chess("wire", Rules::new(Some(2), None))
        .part("body", body)
        .part("tail", [king(-1, 0).with_captures(1)])
        .input("signal", [king(-1, 1)])
        .output("sink", king(length, 0).with_captures(0))
        .claim(Claim::can("empties", Goal::only(&["sink"])))
        .claim(Claim::iff("passes", spare, Condition::present("signal")))
}

#[divan::bench(args = [4, 20, 32, 200], sample_count = 10)]
fn wire_claims(bencher: divan::Bencher, length: i64) {
    let check = wire(length);
    bencher.bench(|| check.run().unwrap());
}

#[divan::bench(args = [4, 32], sample_count = 10)]
fn wire_table(bencher: divan::Bencher, length: i64) {
    let check = wire(length);
    bencher.bench(|| check.table().unwrap());
}

/// A square of queens with this side has far more positions than the default budget.
#[divan::bench(args = [5, 20], sample_count = 10)]
fn queens_out_of_budget(bencher: divan::Bencher, side: i64) {
    let queen = |at| Piece::new(Kind::Queen, at / side, at % side);
    let check = Check::chess("queens", Rules::SOLITAIRE)
        .part("queens", (0..side * side).map(queen).collect::<Vec<_>>())
        .part("far", [Piece::new(Kind::Pawn, 1000, 5000)])
        .claim(Claim::never("never clear far", Goal::clear("far")));
    bencher.bench(|| check.run().unwrap_err());
}

fn main() {
    divan::main();
}
