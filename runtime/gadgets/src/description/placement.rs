//! Turning and mirroring.

use crate::instance::Value;
use lonehand_runtime::chess::Square;

/// One of the eight ways to lay a square grid on itself: a mirror, if any, and then a rotation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    /// Left and right change places.
    pub mirrored: bool,
    /// Quarter turns against the clock, from 0 to 3.
    pub quarters: u8,
}

impl Turn {
    pub const NONE: Self = Self {
        mirrored: false,
        quarters: 0,
    };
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

/// Where a template's coordinates land on the board: a turn about (0, 0), and then a shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    pub turn: Turn,
    shift: [i128; 2],
}

impl Placement {
    pub const AS_WRITTEN: Self = Self {
        turn: Turn::NONE,
        shift: [0, 0],
    };

    /// The turn that leaves this point where it is.
    pub const fn about(pivot: [i128; 2], turn: Turn) -> Self {
        let moved = turn.of(pivot);
        Self {
            turn,
            shift: [pivot[0] - moved[0], pivot[1] - moved[1]],
        }
    }

    /// The turn of a template at these arguments.
    pub const fn turning(arguments: &[Value], turn: Turn) -> Self {
        Self::about(Self::pivot(arguments), turn)
    }

    /// A template turns about its first two arguments.
    pub(crate) const fn pivot(arguments: &[Value]) -> [i128; 2] {
        match arguments {
            [Value::Integer(x), Value::Integer(y), ..] => [*x, *y],
            _ => [0, 0],
        }
    }

    /// This placement, and then the other.
    pub const fn then(self, other: Self) -> Self {
        Self {
            turn: self.turn.then(other.turn),
            shift: other.point(self.shift),
        }
    }

    pub(crate) const fn point(self, point: [i128; 2]) -> [i128; 2] {
        let [x, y] = self.turn.of(point);
        [x + self.shift[0], y + self.shift[1]]
    }

    /// The square that a point lands on, or else the coordinate that is off the board.
    pub(crate) const fn square(self, point: [i128; 2]) -> Result<Square, i128> {
        let [x, y] = self.point(point);
        if x as i64 as i128 != x {
            return Err(x);
        }
        if y as i64 as i128 != y {
            return Err(y);
        }
        Ok(Square::new(x as i64, y as i64))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_placements_in_one_land_where_they_do_in_turn() {
        let mut placements = Vec::new();
        for quarters in 0..4 {
            for mirrored in [false, true] {
                let pivot = [i128::from(quarters) - 7, 3];
                placements.push(Placement::about(pivot, Turn { mirrored, quarters }));
            }
        }
        for first in &placements {
            for &second in &placements {
                let in_turn = second.point(first.point([5, -11]));
                assert_eq!(first.then(second).point([5, -11]), in_turn);
            }
        }
    }

    #[test]
    fn a_quarter_turn_takes_right_to_up() {
        let placement = Placement::about([10, 20], Turn::rotation(-270).unwrap());
        assert_eq!(placement.point([13, 20]), [10, 23]);
    }
}
