//! The facts about a card that the evaluation looks at, each sorted into a few numbered classes.
//!
//! A class indexes a table of weights. It is found by arithmetic, since a branch on such facts
//! would be mispredicted about every other time.

/// A card's *gap* is how many ranks must go home before it can.
pub(super) const GAPS: usize = 8;
/// Its *wait* is how many draws it takes until the stock has given up those ranks.
pub(super) const WAITS: usize = 4;
/// Its *depth* is how many cards lie on it, up to a limit.
pub(super) const DEPTHS: usize = 8;
/// Its *arrival* is how many draws it takes until a copy comes. The last class includes never.
pub(super) const ARRIVALS: usize = 8;

/// By how many ranks the card is above its foundation: 1 if it fits.
#[inline]
pub(super) fn gap_class(above_foundation: usize) -> usize {
    const CLASSES: [u8; 16] = [0, 0, 1, 2, 3, 4, 5, 5, 6, 6, 6, 7, 7, 7, 7, 7];
    // The remainders change nothing, but spare the bounds checks.
    usize::from(CLASSES[above_foundation % 16]) % GAPS
}

pub(super) fn wait_class(draws: usize) -> u8 {
    match draws {
        0 => 0,
        1..=6 => 1,
        7..=20 => 2,
        _ => 3,
    }
}

/// By how many cards are drawn before it.
pub(super) fn arrival_class(cards_before: usize) -> u8 {
    (2 * cards_before).isqrt().min(ARRIVALS - 1) as u8
}

/// The *strain* of a depth of the waste rises as digging down to it takes the last three piles, and more.
pub(super) const STRAINS: usize = 16;

#[inline]
pub(super) fn strain_class(piles_needed: usize, piles: usize) -> usize {
    (piles_needed + 3).saturating_sub(piles).min(STRAINS - 1)
}

/// Where a card's *twin*, its other copy, is: home, in the stock, or else on the table.
pub(super) const TWINS: usize = 3;
pub(super) const TWIN_HOME: usize = 0;
pub(super) const TWIN_IN_STOCK: usize = 1;

#[inline]
pub(super) fn twin_class(is_home: bool, is_in_stock: bool) -> usize {
    usize::from(!is_home) * (2 - usize::from(is_in_stock))
}

/// How a card *blocks* the cards beneath it.
pub(super) struct Block {
    /// It lies above a lower card of its suit. Without this, the other two facts do not count.
    pub covers: bool,
    /// It needs that card to get home, so it has to move aside first.
    pub is_forced: bool,
    /// Its own child is beneath it.
    pub covers_child: bool,
}

impl Block {
    pub const CLASSES: usize = 5;

    #[inline]
    pub fn class(self) -> usize {
        let kind = 2 + 2 * usize::from(self.is_forced) - usize::from(self.covers_child);
        usize::from(self.covers) * kind
    }

    pub fn from_class(class: usize) -> Self {
        Self {
            covers: class > 0,
            is_forced: class > 2,
            covers_child: class % 2 == 1,
        }
    }
}

/// A card's *outlet*: what it could be built on. Of the last three facts, the first that holds
/// is the only one to count.
#[expect(clippy::struct_excessive_bools, reason = "each is a term of the score")]
pub(super) struct Outlet {
    /// As in [`Block`].
    pub covers: bool,
    /// It has the highest rank, and so no parent.
    pub is_highest: bool,
    /// It lies directly on its parent.
    pub is_on_parent: bool,
    /// Each copy of its parent is home or beneath it.
    pub has_no_parent: bool,
}

impl Outlet {
    pub const CLASSES: usize = 8;

    #[inline]
    pub fn class(self) -> usize {
        let elsewhere = 3 - usize::from(self.has_no_parent);
        let parent = if self.is_on_parent { 1 } else { elsewhere };
        4 * usize::from(self.covers) + usize::from(!self.is_highest) * parent
    }

    pub fn from_class(class: usize) -> Self {
        let parent = class % 4;
        Self {
            covers: class >= 4,
            is_highest: parent == 0,
            is_on_parent: parent == 1,
            has_no_parent: parent == 2,
        }
    }
}
