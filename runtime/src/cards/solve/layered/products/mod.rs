//! A complete search of a classic game, with or without taking back, suit by suit.
//!
//! # The idea
//!
//! Cards build by suit, so suits meet in just three ways: a dealt card covers another, a waste card
//! covers another, and they compete for spaces. Most positions of a game are therefore mere
//! combinations of unrelated choices in different suits, and need not be listed one by one.
//!
//! - A *local state* is one suit's share of a position: its foundations, its cards in the waste, and
//!   its runs.
//! - A *hub* is what the suits share: the cards drawn, how many dealt cards each pile has left,
//!   which card is on top of the waste, and how many spaces each suit fills.
//! - A *product* is a hub with a set of local states for each suit. It stands for every combination
//!   of them.
//!
//! A move is *inner* if it leaves the hub alone, and otherwise an *exit*. An exit changes the hub
//! and one suit's set, and the other three sets come along. A local state with a safe move makes
//! only that move. One without is *settled*, and only settled states come along with a move that
//! is not safe. A product that has just drawn moves only that card, or draws again.
//!
//! # The invariant
//!
//! Every position of every product can be reached, and each set is closed under the inner moves that it
//! may make. A product is dropped only for one that contains it, or joined with one that differs in one
//! suit only, which adds no position. So when no product waits, the products hold every settled position
//! that those moves reach, except through one that `digging` shows to be lost. If none of them is the
//! win, the game is lost.
//!
//! A *guided* pass runs the same way, but expands only the best products of each layer. It looks for
//! wins, and never reports a loss.
//!
//! # An example
//!
//! The piles show 7S, 8S, 4H and 5H, and no card fits a foundation. Once 7S has moved onto 8S, its
//! pile shows the other 8S, so 7S can lie on either: two local states of spades. Hearts get two in
//! the same way. One product with two sets of two holds those four positions, and with ten states
//! in each suit, one product would hold 10,000.

mod digging;
#[cfg(feature = "certificates")]
mod evidence;
mod guide;
mod hub;
mod local;
mod search;
mod sets;
mod suit;
#[cfg(test)]
mod tests;
mod trace;

#[cfg(feature = "certificates")]
pub(crate) use evidence::write_products;
pub(in crate::cards::solve) use search::Products;
