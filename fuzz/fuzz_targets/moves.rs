//! The move reader never panics, and neither does replaying what it accepts.
#![no_main]

use lonehand_runtime::{Puzzle, cards::Layout, chess::Board, notation::MoveFile};

fn replay<P: Puzzle>(file: &MoveFile, puzzle: &P) {
    for list in (0..file.list_count()).filter_map(|index| file.list_for(index, puzzle)) {
        match list {
            Ok(moves) => _ = moves.replay(puzzle),
            Err(error) => assert!(!error.diagnostics.is_empty()),
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(file) = MoveFile::read(bytes) {
        replay(&file, &"R P\nQ N".parse::<Board>().unwrap());
        replay(&file, &Layout::deal(1).unwrap());
    }
});
