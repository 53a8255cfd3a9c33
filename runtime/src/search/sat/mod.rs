//! The SAT solver, held to a search's limits, and with two constraints that clauses express badly.
//!
//! A method describes a win with *literals* (statements that are true or false) and *clauses* (lists
//! of literals, of which one must hold). Two more things can be asked of a model:
//!
//! - that some [`Event`]s can be put in order, which [`order`] checks;
//! - that every true [`Fact`] has a reason that does not rest on itself, which [`support`] checks.
//!
//! Clauses for either would take a variable for each pair of events or facts. So the solver starts
//! without them, and [`theory`] shows its guesses to the two checks. A check that fails gives the
//! solver one clause that the guess breaks.
//!
//! **Invariant.** Every such clause holds in every model that meets both constraints. So no model is
//! lost, and "unsatisfiable" is a proof.
//!
//! **Example.** Take the clauses (p) and (q ∨ r). Let p put event A before B, and q put B before A.
//! The solver may guess q. The order check answers with (¬p ∨ ¬q), which leaves the model p, ¬q, r.

mod accounts;
mod by_literal;
mod log;
mod order;
mod solver;
mod support;
#[cfg(test)]
mod tests;
mod theory;

pub(crate) use batsat::Lit;
pub(crate) use log::Log;
pub(crate) use order::Event;
pub(crate) use solver::Sat;
pub(crate) use support::Fact;
