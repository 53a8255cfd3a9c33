//! Evidence `products`: a set of classic positions, with or without taking back, that holds the start,
//! holds no win and is closed under moves, written suit by suit.
//!
//! # The idea
//!
//! Cards build by suit, so a position splits into a *hub*, which the suits share (`hub.rs`), and a
//! *state* for each suit (`state.rs`). A *product* is a hub with a set of states for each suit, and
//! holds every combination of them. Whether a card may move depends only on the hub and on its own
//! suit's state. So a move is made in all positions of a product at once: it changes the hub and one
//! set, and the other three sets come along (`moves.rs`). What results must lie within one product
//! of the certificate (`check.rs`).
//!
//! # Why it proves a loss
//!
//! Suppose that the start can be won. Of the winnable positions that the check's moves lead to, take one
//! whose win has the fewest moves other than draws. It is not won yet, and the lemma in `digging.rs` sets
//! aside only lost positions. Follow that win's draws until a position has a *safe* move, which sends home a card
//! that no card could be built on, or until another move comes. With a safe move, some win that is as
//! short starts with it. Otherwise the check makes every move, but just after a draw only those of the
//! waste's card, and any other it has made before that run of draws. Either way it comes to a position
//! with a shorter win, which is absurd. So the start cannot be won.
//!
//! A certificate may also list nonsense, such as a third copy of a card. That does no harm, so it is
//! not looked for. Each state's moves are made without regard to the other members of its set, and
//! the argument follows only real positions, from the real start. Nonsense just adds to what the
//! products must hold.
//!
//! # An example
//!
//! There are three ranks, and one pile, `AS 2S 3S` from the bottom up. Every other card is home.
//! Nothing can move, so the start is all there is:
//!
//! ```text
//! layer 0
//! state S 1 home 3 0 waste covers runs
//! set S 1 of 1
//! state H 1 home 3 3 waste covers runs
//! set H 1 of 1
//! (and the same for D and C)
//! product dealt 3 top 0 filled 0 0 0 0 sets 1 1 1 1
//! end
//! ```

mod check;
mod digging;
mod hub;
mod moves;
mod parse;
mod sets;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use check::check;
