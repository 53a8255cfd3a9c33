//! Lets two wires change places, with gates that lie flat.
//!
//! With `a` on the left and `b` on the right, and the choices (x₂, x₁) and (y₁, y₂) on either side:
//!
//! ```text
//! a₁, a₂ = split(a & x₁)      r₁, r₂ = split(a₂ | b & y₁)      l = a₁ | r₁      t = l & r₂
//! left = x₂ & l | t           right = t | r₂ & y₂
//! ```
//!
//! A *split* gives its signal to at most one of two outputs. `t` needs r₂, so not r₁, so a₁, so not a₂:
//! it needs both `a` and `b`. With x₂, `l` can only come from `b`, and with y₂, r₂ only from `a`. So `left`
//! implies `b`, and `right` implies `a`. The choices below reach both. That such gates suffice in the
//! plane is due to Hearn and Demaine, "Games, Puzzles, and Computation" (2009).

use super::block::{Block, Duty, blocks_for};
use super::gate::{Gate, claims};
use super::palette::Palette;
use super::rows::{Job, Rows};
use crate::proof::tile::model::Tile;

const PASS: Duty = Duty::PassOn;
const LEFT_UNLESS_A: Duty = Duty::Steer {
    signal: 0,
    value: false,
};
const LEFT_IF_B: Duty = Duty::Steer {
    signal: 1,
    value: true,
};

/// Each gate, with the number of wires on its left. The comments list the wires after it.
const GATES: [(Gate, usize, Duty); 22] = [
    (Gate::Choice, 0, LEFT_UNLESS_A),
    (Gate::Choice, 4, LEFT_IF_B), // x₂ x₁ a b y₁ y₂
    (Gate::And, 1, PASS),
    (Gate::And, 2, PASS),
    (Gate::FanOut, 1, PASS),
    (Gate::Choice, 2, LEFT_IF_B),
    (Gate::And, 1, PASS),
    (Gate::And, 2, PASS), // x₂ a₁ a₂ b&y₁ y₂
    (Gate::Or, 2, PASS),
    (Gate::FanOut, 2, PASS),
    (Gate::Choice, 3, LEFT_UNLESS_A),
    (Gate::And, 2, PASS),
    (Gate::And, 3, PASS), // x₂ a₁ r₁ r₂ y₂
    (Gate::Or, 1, PASS),
    (Gate::FanOut, 2, PASS),
    (Gate::FanOut, 1, PASS), // x₂ l l r₂ r₂ y₂
    (Gate::And, 0, PASS),
    (Gate::And, 1, PASS),
    (Gate::And, 2, PASS),
    (Gate::FanOut, 1, PASS), // x₂&l t t r₂&y₂
    (Gate::Or, 0, PASS),
    (Gate::Or, 1, PASS),
];

/// The smallest block for a tile that has its outputs in their own order, from the left.
pub(super) fn in_order(blocks: &[Block]) -> Option<&Block> {
    blocks
        .iter()
        .find(|block| block.outputs.is_sorted_by_key(|pin| pin.port))
}

/// The palette starts with a tile for each gate.
pub(super) fn of_gates(palette: &Palette) -> Block {
    let blocks = Gate::ALL.map(|gate| blocks_for(gate as usize, palette));
    let mut rows = Rows::new(palette, 2, false);
    for (gate, on_the_left, duty) in GATES {
        let block = in_order(&blocks[gate as usize]).expect("three ports can lie in any order");
        rows.add(
            on_the_left,
            Job {
                block,
                duty,
                signals: [0; 2],
            },
        );
    }
    rows.finish()
}

/// Whether each of two outputs implies an input of its own.
pub(super) fn carries_two_signals(tile: &Tile) -> bool {
    claims(tile, 2, 2, |ins, outs| outs & !ins == 0)
        || claims(tile, 2, 2, |ins, outs| {
            (outs >> 1 | outs << 1 & 0b10) & !ins == 0
        })
}

/// The block for a tile that carries two signals, if they cross in it.
pub(super) fn of_one_tile(member: usize, palette: &Palette) -> Option<Block> {
    let tile = &palette.members[member].tile;
    let crosses =
        |block: &Block| tile.allows(1 << block.inputs[0].port, 1 << block.outputs[1].port);
    blocks_for(member, palette).into_iter().find(crosses)
}
