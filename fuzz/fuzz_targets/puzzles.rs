//! The puzzle reader never panics, and what it accepts prints, reads back and draws.
#![no_main]

use lonehand_runtime::notation::{AnyEntry, Entry, Json, Reader};
use lonehand_runtime::{Limits, Puzzle, Stop, Verdict};
use std::{fmt::Debug, str::FromStr};

fn exercise<P: Puzzle + PartialEq + FromStr<Err: Debug>>(Entry { puzzle, moves, .. }: Entry<P>) {
    for text in [
        puzzle.to_string(),
        format!("{puzzle:#}"),
        Json::new(&puzzle).to_string(),
    ] {
        let read: P = text.parse().unwrap();
        assert_eq!(read, puzzle);
        assert_eq!(read.title(), puzzle.title());
    }
    let verdict = puzzle.solve(&Limits::default().steps(200));
    assert_ne!(verdict, Verdict::Unknown(Stop::ReplayFailed));
    if let Some(moves) = moves {
        _ = moves.replay(&puzzle);
        let picture = puzzle.picture(moves.moves());
        picture.to_svg();
        picture.to_tikz();
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for entry in Reader::new(bytes) {
        match entry {
            Ok(AnyEntry::Chess(entry)) => exercise(entry),
            Ok(AnyEntry::Cards(entry)) => exercise(entry),
            Err(error) => assert!(!error.diagnostics.is_empty()),
        }
    }
});
