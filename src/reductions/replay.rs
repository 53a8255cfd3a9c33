//! No line enters or leaves a reduction without being played.

use super::error::{Error, Failure};
use crate::Game;
use std::string::ToString;

/// Checks that a construction's own line wins.
pub(super) fn check_witness<G: Game>(
    mut position: G,
    moves: &[G::Move],
) -> Result<(), Failure<G::Illegal>> {
    if let Err(illegal) = position.play_all(moves) {
        let error = Error::Blocked(illegal.to_string());
        return Err(Failure::at_move(error, illegal));
    }
    if !position.is_won() {
        return Err(Error::Blocked("it ends before the game is won".to_string()).into());
    }
    Ok(())
}

/// Checks that a caller's line wins.
pub(super) fn check_win<G: Game>(
    mut position: G,
    moves: &[G::Move],
) -> Result<(), Failure<G::Illegal>> {
    if let Err(illegal) = position.play_all(moves) {
        let error = Error::Illegal(illegal.to_string());
        return Err(Failure::at_move(error, illegal));
    }
    if !position.is_won() {
        return Err(Error::Unfinished.into());
    }
    Ok(())
}
