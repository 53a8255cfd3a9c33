//! How a tile lies on square cells: its body inside whole cells, and its ports on the middles of their sides.

use crate::description::Turn;
use crate::proof::tile::model::Tile;
use lonehand_runtime::chess::Square;

/// A tile is no longer than this, in squares, so that no coordinate of a board can overflow.
const LONGEST: i64 = 1 << 10;

/// A square or a cell, as `x` and `y`.
pub(super) type Point = [i64; 2];

/// A side of a rectangle, counted against the clock from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Side(pub usize);

impl Side {
    pub const BOTTOM: Self = Self(0);
    pub const RIGHT: Self = Self(1);
    pub const TOP: Self = Self(2);
    pub const LEFT: Self = Self(3);

    pub fn number(self) -> i64 {
        [0, 1, 2, 3][self.0]
    }

    /// So many sides further on.
    pub fn plus(self, sides: usize) -> Self {
        Self((self.0 + sides) % 4)
    }

    /// The neighbour of a cell on this side.
    pub fn beyond(self, [x, y]: Point) -> Point {
        [[x, y - 1], [x + 1, y], [x, y + 1], [x - 1, y]][self.0]
    }
}

pub(super) fn all_turns() -> impl Iterator<Item = Turn> {
    (0..8).map(|number| Turn {
        mirrored: number >= 4,
        quarters: number % 4,
    })
}

/// A tile's squares, measured from the bottom left corner of its cells.
#[derive(Clone, Debug)]
pub(super) struct Outline {
    /// The side of a cell.
    pub cell: i64,
    /// In squares.
    size: Point,
    /// In the order of the tile's graph.
    squares: Vec<Point>,
}

impl Outline {
    /// `None` if the tile does not lie on cells of this size.
    pub fn of(tile: &Tile, cell: i64) -> Option<Self> {
        let first = tile.graph.squares[0];
        let mut squares = Vec::new();
        for square in &tile.graph.squares {
            let point = [
                square.x.checked_sub(first.x)?,
                square.y.checked_sub(first.y)?,
            ];
            if point
                .iter()
                .any(|length| !(-LONGEST..=LONGEST).contains(length))
            {
                return None;
            }
            squares.push(point);
        }
        // The first port lies on an upright side of a cell, or on a level one.
        let fitting = |shift| Self::fitting(&squares, tile.port_count(), cell, shift);
        let halves = (cell % 2 == 0).then_some(cell / 2)?;
        fitting([0, halves]).or_else(|| fitting([halves, 0]))
    }

    fn fitting(squares: &[Point], ports: usize, cell: i64, shift: Point) -> Option<Self> {
        let mut outline = Self {
            cell,
            size: [0; 2],
            squares: squares.to_vec(),
        };
        for axis in 0..2 {
            let (mut low, mut high) = (i64::MAX, i64::MIN);
            for (index, square) in squares.iter().enumerate() {
                let margin = i64::from(index >= ports);
                let at = square[axis] + shift[axis];
                low = low.min((at - margin).div_euclid(cell) * cell);
                high = high.max((at + margin + cell - 1).div_euclid(cell) * cell);
            }
            outline.size[axis] = high - low;
            for square in &mut outline.squares {
                square[axis] += shift[axis] - low;
            }
        }
        let is_fit = (0..ports).all(|port| outline.side_of(port).is_some());
        (is_fit && !outline.size.contains(&0)).then_some(outline)
    }

    /// How many cells it is wide and high.
    pub fn cells(&self) -> Point {
        self.size.map(|length| length / self.cell)
    }

    pub fn squares(&self) -> &[Point] {
        &self.squares
    }

    /// Whether a square lies in its cells or on their edge.
    pub fn covers(&self, [x, y]: Point) -> bool {
        (0..=self.size[0]).contains(&x) && (0..=self.size[1]).contains(&y)
    }

    /// Whether another tile could lie on cells beside these with this square of its own on that point.
    pub fn has_room_for(&self, other: &Self, square: Point, point: Point) -> bool {
        let corner = [point[0] - square[0], point[1] - square[1]];
        let is_apart =
            |axis: usize| corner[axis] >= self.size[axis] || corner[axis] + other.size[axis] <= 0;
        corner.iter().all(|at| at % self.cell == 0) && (is_apart(0) || is_apart(1))
    }

    pub fn side_of(&self, port: usize) -> Option<Side> {
        let [x, y] = self.squares[port];
        let is_middle = |at: i64| at % self.cell == self.cell / 2;
        match (x, y) {
            (_, 0) if is_middle(x) => Some(Side::BOTTOM),
            (0, _) if is_middle(y) => Some(Side::LEFT),
            _ if y == self.size[1] && is_middle(x) => Some(Side::TOP),
            _ if x == self.size[0] && is_middle(y) => Some(Side::RIGHT),
            _ => None,
        }
    }

    /// A port's side, and the cell beyond it.
    pub fn exit_of(&self, port: usize) -> (Side, Point) {
        let side = self.side_of(port).expect("the ports lie on the sides");
        (
            side,
            side.beyond(self.squares[port])
                .map(|at| at.div_euclid(self.cell)),
        )
    }

    pub fn turned(&self, turn: Turn) -> Self {
        let image = |point: Point| turn.of(point.map(i128::from)).map(|at| at as i64);
        let corner = image(self.size);
        let mut squares = Vec::new();
        for &square in &self.squares {
            let [x, y] = image(square);
            squares.push([x - corner[0].min(0), y - corner[1].min(0)]);
        }
        Self {
            cell: self.cell,
            size: corner.map(i64::abs),
            squares,
        }
    }

    /// One of its squares on a board, where this is its bottom left cell.
    pub fn square_at(&self, index: usize, corner: Point) -> Square {
        let [x, y] = self.squares[index];
        Square::new(corner[0] * self.cell + x, corner[1] * self.cell + y)
    }
}
