//! A goal in the numbers of one row's squares and families.

use super::world::{Capture, EMPTY, Token, World};
use crate::proof::goal::Goal;
use lonehand_runtime::chess::Kind;

pub(super) enum Target {
    /// For each family, whether its pieces must be gone.
    Clear(Vec<bool>),
    Empty(Vec<usize>),
    Has {
        square: usize,
        kind: Kind,
        captures: u32,
    },
    Not(Box<Target>),
    All(Vec<Target>),
    Any(Vec<Target>),
}

impl Target {
    const NEVER: Self = Self::Any(Vec::new());

    pub fn new(world: &World<'_>, goal: &Goal) -> Self {
        let each = |terms: &[Goal]| terms.iter().map(|term| Self::new(world, term)).collect();
        match goal {
            Goal::Clear(path) => {
                let index = world.cleared.iter().position(|cleared| cleared == path);
                let index = index.expect("the world follows what its goals clear");
                let mut gone = vec![false];
                for family in &world.families[1..] {
                    gone.push(family.is_under[index]);
                }
                Self::Clear(gone)
            }
            Goal::Empty(_) => Self::Empty(squares(world, goal).into_iter().flatten().collect()),
            Goal::Only(_) => {
                let kept = squares(world, goal);
                let mut others: Vec<usize> = (0..world.pieces.len()).collect();
                others.retain(|&square| !kept.contains(&Some(square)));
                Self::Empty(others)
            }
            &Goal::Has { kind, captures, .. } => {
                let mut terms = Vec::new();
                for square in squares(world, goal) {
                    let Some(square) = square else {
                        return Self::NEVER;
                    };
                    terms.push(Self::Has {
                        square,
                        kind,
                        captures,
                    });
                }
                Self::All(terms)
            }
            Goal::Not(inner) => Self::Not(Box::new(Self::new(world, inner))),
            Goal::All(terms) => Self::All(each(terms)),
            Goal::Any(terms) => Self::Any(each(terms)),
            Goal::Behaves | Goal::Move(_) | Goal::Shows(_) | Goal::Home(_) | Goal::HomeTwice(_) => {
                Self::NEVER
            }
        }
    }

    pub fn holds(&self, world: &World<'_>, cells: &[Token]) -> bool {
        match self {
            Self::Clear(gone) => {
                // The hottest loop of a large check: unoptimised, an iterator costs far more.
                let gone = &gone[..];
                let count = cells.len();
                let mut square = 0;
                while square < count && !gone[(cells[square] >> world.shift) as usize] {
                    square += 1;
                }
                square == count
            }
            Self::Empty(squares) => squares.iter().all(|&square| cells[square] == EMPTY),
            &Self::Has {
                square,
                kind,
                captures,
            } => {
                let token = cells[square];
                token != EMPTY
                    && world.family(token).kind == kind
                    && world
                        .captures_left(token)
                        .is_none_or(|left| left >= captures)
            }
            Self::Not(inner) => !inner.holds(world, cells),
            Self::All(terms) => terms.iter().all(|term| term.holds(world, cells)),
            Self::Any(terms) => terms.iter().any(|term| term.holds(world, cells)),
        }
    }
}

/// The squares of the parts that a goal names. One that is empty throughout the row is `None`.
fn squares(world: &World<'_>, goal: &Goal) -> Vec<Option<usize>> {
    let mut squares = Vec::new();
    for part in world.check.all_parts() {
        if goal.paths().iter().any(|path| part.is_under(path)) {
            for piece in &part.elements {
                squares.push(world.number(piece.square));
            }
        }
    }
    squares
}

/// What is known of one goal.
pub(super) enum Finding {
    Open,
    /// It holds in the breadth-first walk's position of this number.
    At(usize),
    After(Vec<Capture>),
    Unreachable,
}
