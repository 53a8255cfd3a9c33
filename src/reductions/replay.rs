//! No line enters or leaves a reduction without being played.

use super::error::Error;
use crate::{Game, ReplayError};
use std::{boxed::Box, string::String};

/// Checks that a construction's own line wins.
pub(super) fn check_witness<G: Game>(position: G, moves: &[G::Move]) -> Result<(), Error> {
    match wins(position, moves) {
        Ok(true) => Ok(()),
        other => Err(Error::Blocked(other.err())),
    }
}

/// Checks that a caller's line wins.
pub(super) fn check_win<G: Game>(position: G, moves: &[G::Move]) -> Result<(), Error> {
    if wins(position, moves).map_err(Error::Illegal)? {
        Ok(())
    } else {
        Err(Error::Unfinished)
    }
}

fn wins<G: Game>(mut position: G, moves: &[G::Move]) -> Result<bool, Box<ReplayError<String>>> {
    position.play_all(moves).map_err(ReplayError::in_words)?;
    Ok(position.is_won())
}
