//! All that play can tell about how two squares, or two ranks of a suit, lie to each other.

use lonehand_runtime::chess::Kind;

/// From one square to another. From one rank to another it is their difference, and 0.
pub(super) type Offset = [i128; 2];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Relation {
    /// No piece of the check could capture from one square to the other.
    Unrelated,
    Same,
    /// A king's step in this direction, or the next rank.
    Next([i8; 2]),
    /// Further away in this direction, along a line or along the ranks.
    Further([i8; 2]),
    KnightStep,
}

/// The ways of moving that a check has. The relations that none of them uses are left out.
#[derive(Clone, Copy, Default)]
pub(super) struct Reach {
    straight: Distance,
    diagonal: Distance,
    knight: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Distance {
    /// One step differs from several.
    step: bool,
    far: bool,
}

impl Reach {
    pub const RANKS: Self = Self {
        straight: Distance {
            step: true,
            far: true,
        },
        diagonal: Distance {
            step: false,
            far: false,
        },
        knight: false,
    };

    pub fn add(&mut self, kind: Kind) {
        self.straight.far |= matches!(kind, Kind::Rook | Kind::Queen);
        self.diagonal.far |= matches!(kind, Kind::Bishop | Kind::Queen);
        self.straight.step |= kind == Kind::King;
        self.diagonal.step |= matches!(kind, Kind::King | Kind::Pawn);
        self.knight |= kind == Kind::Knight;
    }

    pub fn relation(self, [x, y]: Offset) -> Relation {
        let across = x.abs();
        let up = y.abs();
        let line = match (across, up) {
            (0, 0) => return Relation::Same,
            (1, 2) | (2, 1) if self.knight => return Relation::KnightStep,
            (0, _) | (_, 0) => self.straight,
            _ if across == up => self.diagonal,
            _ => return Relation::Unrelated,
        };
        let direction = [x.signum() as i8, y.signum() as i8];
        if line.step && across <= 1 && up <= 1 {
            Relation::Next(direction)
        } else if line.far {
            Relation::Further(direction)
        } else {
            Relation::Unrelated
        }
    }
}

/// The tests `a * x + b * y = c` on an offset, each as `[a, b, c]`. Two offsets for which every
/// left side compares alike with its right side have the same relation.
pub(super) const BORDERS: [[i128; 3]; 12] = [
    [1, 1, 0],
    [1, -1, 0],
    [1, 0, -2],
    [1, 0, -1],
    [1, 0, 0],
    [1, 0, 1],
    [1, 0, 2],
    [0, 1, -2],
    [0, 1, -1],
    [0, 1, 0],
    [0, 1, 1],
    [0, 1, 2],
];
