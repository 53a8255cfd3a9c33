//! Rotations and mirrors.

use core::fmt;

/// One of the eight ways to lay a square grid on itself: a mirror, if any, and then a rotation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    /// Left and right change places.
    pub mirrored: bool,
    /// Quarter turns against the clock, from 0 to 3.
    pub quarters: u8,
}

impl Turn {
    /// Leaves everything where it is.
    pub const NONE: Self = Self {
        mirrored: false,
        quarters: 0,
    };
    /// Only the mirror.
    pub const MIRROR: Self = Self {
        mirrored: true,
        quarters: 0,
    };

    /// A rotation against the clock, if the degrees are a multiple of 90.
    pub const fn rotation(degrees: i128) -> Option<Self> {
        if degrees % 90 != 0 {
            return None;
        }
        let quarters = (degrees / 90).rem_euclid(4) as u8;
        Some(Self {
            mirrored: false,
            quarters,
        })
    }

    /// This turn, and then the other.
    pub const fn then(self, other: Self) -> Self {
        // Seen in a mirror, a rotation runs the other way.
        let own = if other.mirrored {
            4 - self.quarters
        } else {
            self.quarters
        };
        Self {
            mirrored: self.mirrored != other.mirrored,
            quarters: (own + other.quarters) % 4,
        }
    }

    /// Whether up stays up. If so, every piece, even a pawn, captures as it did before the turn.
    pub const fn is_upright(self) -> bool {
        self.quarters == 0
    }

    pub(crate) const fn of(self, [x, y]: [i128; 2]) -> [i128; 2] {
        let x = if self.mirrored { -x } else { x };
        match self.quarters {
            0 => [x, y],
            1 => [-y, x],
            2 => [-x, -y],
            _ => [y, -x],
        }
    }
}

/// As a template writes it, such as `.mirror().rotate(90)`.
impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.mirrored {
            f.write_str(".mirror()")?;
        }
        match u32::from(self.quarters) * 90 {
            0 => Ok(()),
            degrees => write!(f, ".rotate({degrees})"),
        }
    }
}
