//! The estimate as callers see it.

use super::choice::{Action, choose};
use super::network::Network;
use super::packing::{action, pack};
use super::seen::{MAX_PILES, RANKS};
use crate::cards::layout::Layout;
use crate::cards::moves::Move;
use crate::play::game::Game;
use crate::search::{Limits, Meter, Stop};
use std::sync::LazyLock;
use std::{error::Error, fmt};

/// Made by `examples/fit_estimate.rs` in this crate.
static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));

/// More than the network and the largest searches take together.
const BYTES_NEEDED: usize = 8 << 20;

/// The legal moves of a layout, ranked without a look at the order of its stock. It proves nothing.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The move to play. It is also the first of `moves`.
    pub play: Move,
    /// Every legal move, the best first. It takes no card back, and has only the draw where `PySolFC`
    /// would make that itself.
    pub moves: Vec<RankedMove>,
    /// How many orders of the unseen cards each move was tried on.
    pub orders: usize,
    /// The limit that cut the work short, if one did.
    pub stop: Option<Stop>,
}

/// A move of an [`Estimate`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RankedMove {
    /// The move.
    pub step: Move,
    /// From 0 to 1. It rises with the chance of a win, but is only a rough guess at it.
    pub score: f32,
    /// Whether the card can go straight back. Such a move gives nothing up, so it scores as the
    /// best one does, even if it leads nowhere.
    pub can_undo: bool,
}

/// Why there is no [`Estimate`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoEstimate {
    /// The stock can have only one order, so [`Layout::solve_steadily`] gives an exact answer.
    NothingUnseen,
    /// The rules are not the classic ones, with or without taking back, or there are more than 13 ranks or 14 piles.
    Unsupported,
    /// The memory limit is below 8 MiB.
    Memory,
}

impl fmt::Display for NoEstimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NothingUnseen => f.write_str("every card is known, so the layout can be solved"),
            Self::Unsupported => write!(
                f,
                "an estimate needs the rules `classic` or `forty-thieves`, and at most {RANKS} ranks and {MAX_PILES} piles"
            ),
            Self::Memory => write!(f, "an estimate needs {} MiB of memory", BYTES_NEEDED >> 20),
        }
    }
}

impl Error for NoEstimate {}

impl Layout {
    /// Ranks the legal moves for a player who cannot see the stock, by trying orders of its cards.
    /// The order that the stock has makes no difference.
    ///
    /// The work is bounded, and takes one thread. Tighter limits give a rougher estimate. Playing
    /// [`Estimate::play`] and asking again with the same limits never comes back to a position.
    ///
    /// ```
    /// # use lonehand_runtime as lonehand;
    /// use lonehand::{Game, Limits, cards::Layout};
    ///
    /// let mut position = Layout::deal(1)?.position();
    /// let estimate = position.to_layout().estimate(&Limits::default())?;
    /// position.play(estimate.play)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Nothing is unseen, the layout is of another kind, or the memory limit is too low.
    pub fn estimate(&self, limits: &Limits) -> Result<Estimate, NoEstimate> {
        let (backdrop, table) = pack(self).ok_or(NoEstimate::Unsupported)?;
        if self.stock_has_one_order() {
            return Err(NoEstimate::NothingUnseen);
        }
        if limits.memory < BYTES_NEEDED {
            return Err(NoEstimate::Memory);
        }
        let mut legal = self.with_take_back(false).position().legal_moves();
        if self.position().draws_itself() {
            legal = vec![Move::DRAW];
        }
        let actions: Vec<Action> = legal.iter().copied().map(action).collect();
        let mut meter = Meter::new(limits);
        let choice = choose(
            &NETWORK,
            &backdrop,
            table,
            &actions,
            limits.steps,
            &mut meter,
        );

        let mut moves = Vec::new();
        for (index, &step) in legal.iter().enumerate() {
            moves.push(RankedMove {
                step,
                score: choice.scores[index],
                can_undo: actions[index].is_some_and(|step| table.can_undo(step)),
            });
        }
        moves[..=choice.chosen].rotate_right(1);
        moves[1..].sort_by(|a, b| {
            b.score
                .total_cmp(&a.score)
                .then(a.can_undo.cmp(&b.can_undo))
        });
        Ok(Estimate {
            play: moves[0].step,
            moves,
            orders: choice.orders,
            stop: choice.stop,
        })
    }
}
