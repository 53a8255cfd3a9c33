//! Filling the holes of gadgets, on one thread. The sizes that are found are printed first.

use lonehand::Limits;
use lonehand::chess::{Kind, Piece, Rules, Square};
use lonehand::gadget::{Check, Claim, Condition, Goal, Hole};
use std::ops::RangeInclusive;

const FIVE: [&str; 5] = [
    "kings_and",
    "kings_majority",
    "kings_or",
    "kings_xor",
    "knights_and",
];
const LARGE: &str = "kings_far_and";

/// A gate of pieces with two captures, which can be cleared down to (0, 0) when a condition holds.
struct Gate {
    kind: Kind,
    most: usize,
    /// The files of the hole. Its ranks are -2 to 2.
    files: RangeInclusive<i64>,
    inputs: &'static [(i64, i64)],
    condition: Condition,
}

fn gate(name: &str) -> Gate {
    let a = || Condition::present("a");
    let b = || Condition::present("b");
    let c = || Condition::present("c");
    let kings = |files, inputs, condition| Gate {
        kind: Kind::King,
        most: 8,
        files,
        inputs,
        condition,
    };
    match name {
        "kings_and" => kings(-4..=-1, &[(-1, -3), (-2, 0)], a() & b()),
        "kings_majority" => {
            let majority = a() & b() | a() & c() | b() & c();
            kings(-3..=1, &[(-2, -2), (-3, 0), (-2, 2)], majority)
        }
        "kings_or" => kings(-4..=-1, &[(-1, -2), (-2, 2)], a() | b()),
        "kings_xor" => kings(-3..=1, &[(-3, -1), (-3, 1)], a() & !b() | !a() & b()),
        "knights_and" => Gate {
            kind: Kind::Knight,
            ..kings(-4..=0, &[(-4, -2), (-4, 2)], a() & b())
        },
        LARGE => Gate {
            most: 12,
            ..kings(-5..=-1, &[(-6, -1), (-5, 2)], a() & b())
        },
        _ => unreachable!("there is no gate called {name}"),
    }
}

/// The fewest pieces that fill the gate's hole.
fn fewest(name: &str) -> Option<usize> {
    let gate = gate(name);
    let mut check = Check::chess(name, Rules::new(Some(2), None))
        .part("body", [])
        .budget(10_000_000)
        .output("out", Piece::new(gate.kind, 0, 0).with_captures(0))
        .claim(Claim::iff(name, Goal::only(&["out"]), gate.condition));
    for (input, &(x, y)) in ["a", "b", "c"].into_iter().zip(gate.inputs) {
        check = check.input(input, [Piece::new(gate.kind, x, y)]);
    }
    let corner = Square::new(*gate.files.start(), -2);
    let width = u32::try_from(gate.files.count()).unwrap();
    let hole = Hole::new("body", gate.most, &[(gate.kind, None)], width, 5);
    let filling = hole.fill(&[(check, corner)], &Limits::default()).unwrap();
    filling.map(|pieces| pieces.len())
}

#[divan::bench(args = FIVE, sample_count = 3)]
fn one(name: &str) -> Option<usize> {
    fewest(name)
}

#[divan::bench(sample_count = 3)]
fn five_together() -> [Option<usize>; 5] {
    FIVE.map(fewest)
}

#[divan::bench(sample_count = 3)]
fn ten_kings() -> Option<usize> {
    fewest(LARGE)
}

fn main() {
    for name in FIVE.into_iter().chain([LARGE]) {
        match fewest(name) {
            Some(size) => println!("{name}: {size} pieces"),
            None => println!("{name}: no filling"),
        }
    }
    divan::main();
}
