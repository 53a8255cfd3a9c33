//! How far the search for a filling has come.

use lonehand_runtime::internals::Counted;
use std::fmt;

/// What the search for a filling knows so far. It prints as a sentence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// No filling has fewer pieces than this.
    pub at_least: usize,
    /// How many fillings a local search has tried.
    pub tried: u64,
    /// The fewest claims, or obligations of a tile, that one of those broke.
    pub fewest_broken: Option<usize>,
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.at_least {
            0 => f.write_str("no size is ruled out")?,
            1 => f.write_str("only size 0 is ruled out")?,
            size => write!(f, "sizes 0 to {} are ruled out", size - 1)?,
        }
        match self.fewest_broken {
            Some(broken) => write!(
                f,
                "; of {} tried locally, the best breaks {}",
                Counted(self.tried, "filling"),
                Counted(broken, "obligation")
            ),
            None => Ok(()),
        }
    }
}
