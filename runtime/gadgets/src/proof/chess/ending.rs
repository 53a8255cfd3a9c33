//! What a goal lets stay on the board.

use super::target::Target;
use super::world::{EMPTY, Token, World};
use lonehand_runtime::chess::Kind;

/// Bounds on every position in which a goal holds.
#[derive(Clone, PartialEq)]
pub(super) struct Ending {
    /// For each square, whether it may be occupied.
    pub squares: Vec<bool>,
    /// For each family, whether its pieces may be on the board.
    pub families: Vec<bool>,
}

impl Ending {
    pub fn of(world: &World<'_>, target: &Target) -> Self {
        match target {
            Target::Empty(squares) => {
                let mut ending = Self::uniform(world, true);
                for &square in squares {
                    ending.squares[square] = false;
                }
                ending
            }
            Target::Clear(gone) => Self {
                families: gone.iter().map(|gone| !gone).collect(),
                ..Self::uniform(world, true)
            },
            Target::All(terms) => Self::combine(world, terms, true),
            Target::Any(terms) if !terms.is_empty() => Self::combine(world, terms, false),
            Target::Any(_) | Target::Has { .. } | Target::Not(_) => Self::uniform(world, true),
        }
    }

    fn uniform(world: &World<'_>, may_stay: bool) -> Self {
        Self {
            squares: vec![may_stay; world.start.len()],
            families: vec![may_stay; world.families.len()],
        }
    }

    /// Each flag is as `unanimous` says if all the terms agree on that, and otherwise its opposite.
    fn combine(world: &World<'_>, terms: &[Target], unanimous: bool) -> Self {
        let merge = |flags: &mut [bool], others: &[bool]| {
            for (flag, &other) in flags.iter_mut().zip(others) {
                if other != unanimous {
                    *flag = other;
                }
            }
        };
        let mut ending = Self::uniform(world, unanimous);
        for term in terms {
            let other = Self::of(world, term);
            merge(&mut ending.squares, &other.squares);
            merge(&mut ending.families, &other.families);
        }
        ending
    }

    pub fn keeps(&self, world: &World<'_>, token: Token) -> bool {
        self.families[(token >> world.shift) as usize]
    }

    /// The most pieces that can stay.
    pub fn most(&self, world: &World<'_>) -> usize {
        let mut squares = 0;
        let mut pieces = 0;
        for (square, &token) in world.start.iter().enumerate() {
            squares += usize::from(self.squares[square]);
            pieces += usize::from(self.keeps(world, token));
        }
        squares.min(pieces)
    }

    /// For each square, how many captures its first piece needs to get to one that may stay as it
    /// is. This only orders moves: emptying the far squares first strands the fewest pieces.
    pub fn distances(&self, world: &World<'_>) -> Vec<usize> {
        let mut attackers = vec![Vec::new(); world.start.len()];
        let mut distances = vec![usize::MAX; world.start.len()];
        let mut order = Vec::new();
        for (square, &token) in world.start.iter().enumerate() {
            if self.squares[square] && self.keeps(world, token) {
                distances[square] = 0;
                order.push(square);
            }
        }
        let mut captures = Vec::new();
        world.list_captures(&world.start, &mut captures);
        for capture in captures {
            attackers[capture.to].push(capture.from);
        }
        let mut done = 0;
        while let Some(&square) = order.get(done) {
            for &attacker in &attackers[square] {
                if distances[attacker] == usize::MAX {
                    distances[attacker] = distances[square] + 1;
                    order.push(attacker);
                }
            }
            done += 1;
        }
        distances
    }

    /// False only if no play from this position ends within the bounds.
    ///
    /// Each capture removes one piece and uses up one capture, so enough captures must be left.
    /// And pieces never leave their *group*: the occupied squares that are connected by the moves of
    /// the kinds that can still capture. So each group keeps a piece, on a square of its own.
    pub fn is_in_reach(&self, world: &World<'_>, most: usize, cells: &[Token]) -> bool {
        let mut pieces = 0;
        let mut captures = 0;
        let mut can_capture = [false; Kind::ALL.len()];
        for &token in cells {
            if token != EMPTY {
                let left = world.captures_left(token).unwrap_or(u32::MAX);
                pieces += 1;
                captures += u64::from(left);
                can_capture[world.family(token).kind as usize] |= left > 0;
            }
        }
        if pieces > captures + most as u64 {
            return false;
        }
        let mut leaders: Vec<usize> = (0..cells.len()).collect();
        for kind in Kind::ALL {
            if can_capture[kind as usize] {
                world.contacts(cells, kind, &mut |from, to| {
                    let from = leader(&mut leaders, from);
                    leaders[from] = leader(&mut leaders, to);
                });
            }
        }
        let mut has_square = vec![false; cells.len()];
        let mut has_piece = vec![false; cells.len()];
        for (square, &token) in cells.iter().enumerate() {
            if token != EMPTY {
                let group = leader(&mut leaders, square);
                has_square[group] |= self.squares[square];
                has_piece[group] |= self.keeps(world, token);
            }
        }
        let mut groups = 0;
        for (square, &token) in cells.iter().enumerate() {
            if token != EMPTY && leaders[square] == square {
                groups += 1;
                if groups > most || !has_square[square] || !has_piece[square] {
                    return false;
                }
            }
        }
        true
    }
}

/// The square that stands for a square's group.
fn leader(leaders: &mut [usize], mut square: usize) -> usize {
    while leaders[square] != square {
        leaders[square] = leaders[leaders[square]];
        square = leaders[square];
    }
    square
}
