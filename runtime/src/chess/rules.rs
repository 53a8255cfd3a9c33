//! The two settings that tell the chess variants apart.

use super::piece::{Kind, Piece};
use crate::names;
use core::fmt;

/// A capture limit and a kind that may not be captured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rules {
    /// How many captures each piece may make; `None` for any number.
    pub captures: Option<u32>,
    /// The kind that may not be captured. A board holds at most one such piece.
    pub survivor: Option<Kind>,
}

impl Rules {
    /// Any number of captures, and the king is an ordinary piece. The default.
    pub const SOLITAIRE: Self = Self::new(None, None);
    /// Solo Chess: two captures a piece, and the king may not be captured.
    pub const SOLO: Self = Self::new(Some(2), Some(Kind::King));

    /// Rules with both settings given.
    pub const fn new(captures: Option<u32>, survivor: Option<Kind>) -> Self {
        Self { captures, survivor }
    }

    /// How many captures the piece has left under these rules; `None` for any number.
    pub fn captures_left(self, piece: Piece) -> Option<u32> {
        piece.captures.or(self.captures)
    }

    /// Whether a title or comment suggests the rules of Solo Chess.
    pub(crate) fn is_solo_mentioned(text: &str) -> bool {
        let mentions = names::mentions(text);
        mentions
            .iter()
            .any(|name| name == "solo" || name.contains("solochess"))
    }

    pub(crate) fn preset(self) -> Option<&'static str> {
        match self {
            Self::SOLITAIRE => Some("solitaire"),
            Self::SOLO => Some("solo"),
            _ => None,
        }
    }
}

/// A preset's name, or the settings as in `captures=3, survivor=K`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = self.preset() {
            return f.write_str(name);
        }
        let mut separator = "";
        if let Some(captures) = self.captures {
            write!(f, "captures={captures}")?;
            separator = ", ";
        }
        if let Some(kind) = self.survivor {
            write!(f, "{separator}survivor={kind}")?;
        }
        Ok(())
    }
}
