//! Turning and mirroring.

use crate::instance::Value;
use crate::turn::Turn;
use lonehand_runtime::chess::Square;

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
