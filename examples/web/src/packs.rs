//! The puzzles. The compiler proves them, and each carries its win.

use lonehand::{Board, Layout, include_boards, include_layouts};
use wasm_bindgen::prelude::wasm_bindgen;

pub static LEVELS: &[Board] = include_boards!("puzzles/levels.txt", expect: unique);
pub static DEALS: &[Layout] = include_layouts!("puzzles/deals.txt", expect: solvable);

/// What the menu calls each chess level. Games are saved under these titles, so no two are alike.
#[wasm_bindgen(js_name = levelTitles)]
pub fn level_titles() -> Vec<String> {
    let title = |place| format!("Level {place}");
    (1..=LEVELS.len()).map(title).collect()
}

/// What the menu calls each deal: by its number if it has one, or else by its place in the pack.
#[wasm_bindgen(js_name = dealTitles)]
pub fn deal_titles() -> Vec<String> {
    let title = |(deal, place): (&Layout, usize)| match deal.deal_number() {
        Some(number) => format!("Deal {number}"),
        None => format!("Layout {place}"),
    };
    DEALS.iter().zip(1..).map(title).collect()
}
