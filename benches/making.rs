//! Generating packs, on one thread.

use lonehand::Limits;
use lonehand::chess::{Recipe, Rules, Size};

/// Returns how many pieces the pack has, so that the work is not optimised away.
fn pack(recipe: Recipe, count: usize) -> usize {
    let boards = recipe.unique(true).generate(&Limits::default()).take(count);
    boards.map(|board| board.unwrap().pieces().len()).sum()
}

#[divan::bench(sample_count = 5)]
fn hundred_unique_of_8_pieces_on_4x4() -> usize {
    pack(Recipe::new(8), 100)
}

#[divan::bench(sample_count = 3)]
fn ten_unique_solo_of_14_pieces_on_8x8() -> usize {
    pack(Recipe::new(14).size(Size::new(8, 8)).rules(Rules::SOLO), 10)
}

fn main() {
    divan::main();
}
