//! A hole among its cases, and what it means for a filling to pass them.

use super::error::FindError;
use crate::proof::tile::model::Tile;
use crate::proof::{Cause, Check};
use lonehand_runtime::chess::{Kind, Piece, Size, Square};
use lonehand_runtime::internals::Meter;

/// Is shown fillings, and returns true to end the search.
pub(super) type Visitor<'a> = dyn FnMut(&[Piece], &mut Meter) -> Result<bool, FindError> + 'a;

/// One entry of a pool: a piece without a square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Sort {
    pub kind: Kind,
    pub captures: Option<u32>,
}

impl Sort {
    pub fn on(self, square: Square) -> Piece {
        let mut piece = Piece::new(self.kind, square.x, square.y);
        piece.captures = self.captures;
        piece
    }
}

pub(super) struct Task<'a> {
    pub part: &'a str,
    pub pool: &'a [Sort],
    pub cases: &'a [(Check<Piece>, Square)],
    /// The squares of the region that no case uses, as offsets from its corner, in rising order.
    pub free: Vec<Square>,
    /// How many pieces of each kind a filling may have. A board holds one survivor at most.
    pub room: [usize; Kind::ALL.len()],
}

impl<'a> Task<'a> {
    pub fn new(
        part: &'a str,
        pool: &'a [Sort],
        size: Size,
        cases: &'a [(Check<Piece>, Square)],
    ) -> Result<Self, FindError> {
        let width = i64::from(size.width);
        let height = i64::from(size.height);
        let mut free = Vec::new();
        for index in 0..width * height {
            free.push(Square::new(index / height, index % height));
        }
        let mut room = [usize::MAX; Kind::ALL.len()];
        for (check, corner) in cases {
            let mut parts = check.parts.iter();
            if !parts.any(|own| own.name == part && own.elements.is_empty()) {
                let title = check.title.clone();
                let part = part.to_owned();
                return Err(FindError::NoHole { title, part });
            }
            if width * height > 0 && corner.offset((width - 1, height - 1)).is_none() {
                return Err(FindError::OffBoard(check.title.clone()));
            }
            if let Some(survivor) = check.rules.survivor {
                room[survivor as usize] = room[survivor as usize].min(1);
            }
            for other in check.all_parts() {
                for piece in &other.elements {
                    if check.rules.survivor == Some(piece.kind) {
                        room[piece.kind as usize] = 0;
                    }
                    if let Some(x) = piece.square.x.checked_sub(corner.x)
                        && let Some(y) = piece.square.y.checked_sub(corner.y)
                        && size.contains(Square::new(x, y))
                    {
                        free.retain(|&square| square != Square::new(x, y));
                    }
                }
            }
        }
        Ok(Self {
            part,
            pool,
            cases,
            free,
            room,
        })
    }

    /// Whether the checks pass with this filling. It stops at the first case that refutes it.
    pub fn passes(&self, filling: &[Piece], meter: &mut Meter) -> Result<bool, FindError> {
        self.run(filling, meter, true)
    }

    /// The same, but it runs every case, so that none that is malformed goes unseen.
    pub fn passes_every_case(
        &self,
        filling: &[Piece],
        meter: &mut Meter,
    ) -> Result<bool, FindError> {
        self.run(filling, meter, false)
    }

    /// How many claims, or obligations of a tile, are not proved with this filling, up to so many.
    pub fn count_broken(
        &self,
        filling: &[Piece],
        most: usize,
        meter: &mut Meter,
    ) -> Result<usize, FindError> {
        let mut broken = 0;
        for (check, corner) in self.cases {
            let filled = self.filled(check, *corner, filling);
            let counted = if filled.ports.is_empty() {
                filled.run_within(meter).map(|_| 0)
            } else {
                Tile::new(&filled).and_then(|tile| tile.count_breaches(most - broken, meter))
            };
            broken += match counted {
                Ok(count) => count,
                Err(error) => match error.failures()[0].cause {
                    Cause::False { .. } | Cause::Budget => error.failures().len(),
                    Cause::Stopped(stop) => return Err(stop.into()),
                    Cause::Setup => return Err(FindError::Check(error)),
                },
            };
            if broken >= most {
                break;
            }
        }
        Ok(broken)
    }

    fn run(&self, filling: &[Piece], meter: &mut Meter, hurry: bool) -> Result<bool, FindError> {
        let mut refuted = false;
        let mut undecided = None;
        for (check, corner) in self.cases {
            let filled = self.filled(check, *corner, filling);
            let Err(error) = filled.run_within(meter) else {
                continue;
            };
            let mut is_false = false;
            for failure in error.failures() {
                match failure.cause {
                    Cause::False { .. } => is_false = true,
                    Cause::Budget => {}
                    Cause::Stopped(stop) => return Err(stop.into()),
                    Cause::Setup => return Err(FindError::Check(error)),
                }
            }
            refuted |= is_false;
            if refuted && hurry {
                break;
            }
            undecided = undecided.or(Some(error));
        }
        match undecided {
            // Only a false claim refutes a filling. One that ran out of budget may be the answer.
            Some(error) if !refuted => Err(FindError::Check(error)),
            _ => Ok(!refuted),
        }
    }

    fn filled(&self, check: &Check<Piece>, corner: Square, filling: &[Piece]) -> Check<Piece> {
        let mut filled = check.clone();
        if let Some(hole) = filled.parts.iter_mut().find(|own| own.name == self.part) {
            for mut piece in filling.iter().copied() {
                piece.square = shifted(piece.square, corner);
                hole.elements.push(piece);
            }
        }
        filled
    }
}

/// Where an offset in the region lies. [`Task::new`] has seen that it cannot overflow.
pub(super) fn shifted(offset: Square, corner: Square) -> Square {
    Square::new(corner.x + offset.x, corner.y + offset.y)
}
