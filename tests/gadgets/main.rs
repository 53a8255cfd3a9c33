//! The gadget language, as a user writes it. `tests/ui` has what must not compile.

mod elsewhere;
mod lemmas;
mod shapes;
mod stamping;
mod unused;
