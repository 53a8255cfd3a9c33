//! A kit for kings that capture at most twice, which shows that game to be NP-hard. Kühn and Yi proved
//! that first, with gadgets of their own (arXiv 2603.01675).
//!
//! ```
//! use lonehand::gadget::{CircuitBuilder, Gate};
//! use lonehand::reductions::kings::{self, gadgets::{choice, either}};
//! use lonehand::Game;
//!
//! let mut builder = CircuitBuilder::new(kings::kit());
//! builder.add("x", choice())?;
//! builder.add("any", either())?;
//! builder.add_gate("goal", Gate::Goal)?;
//! builder.join(("x", "o"), ("any", "a"))?;
//! builder.join(("x", "p"), ("any", "b"))?;
//! builder.join(("any", "o"), ("goal", "a"))?;
//! let circuit = builder.build()?;
//!
//! let moves = circuit.win(&[("x", "p")])?;
//! assert!(circuit.board().replay(&moves)?.is_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod gadgets;

use crate::gadget::{Gadget, Kit};
use gadgets::{both, choice, either, fan_out, goal, turn, wire};
use std::sync::OnceLock;

/// The Rust source of [`gadgets`], for tools that read templates without compiling them.
pub const GADGETS_SOURCE: &str = include_str!("gadgets.rs");

/// The kit of the seven [`gadgets`]. The first call proves it.
#[expect(clippy::missing_panics_doc, reason = "the tests prove the kit")]
pub fn kit() -> &'static Kit {
    static KIT: OnceLock<Kit> = OnceLock::new();
    KIT.get_or_init(|| {
        let checks = [
            wire().checks(),
            turn().checks(),
            either().checks(),
            both().checks(),
            fan_out().checks(),
            choice().checks(),
            goal().checks(),
        ];
        Kit::new(&checks.concat()).expect("the kings' tiles are a kit")
    })
}
