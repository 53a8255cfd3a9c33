//! A solvable board on its way up, one capture undone at a time.

use super::Recipe;
use crate::chess::{Axis, Board, Kind, Move, Piece, Square};
use fastrand::Rng;

#[derive(Clone)]
pub(super) struct Sprout {
    /// Each piece, with how many captures it makes in the win.
    pieces: Vec<(Piece, u32)>,
    /// The win, last move first.
    line: Vec<Move>,
    pool: Vec<Kind>,
}

/// An index below `count`, the same on every platform.
fn pick(random: &mut Rng, count: usize) -> Option<usize> {
    (count > 0).then(|| random.u32(..count as u32) as usize)
}

impl Sprout {
    /// The last piece alone.
    pub fn seed(recipe: &Recipe, random: &mut Rng) -> Self {
        let mut sprout = Self {
            pieces: Vec::new(),
            line: Vec::new(),
            pool: recipe.others(),
        };
        let kind = recipe
            .survivor()
            .or_else(|| sprout.draw(recipe, random))
            .expect("the recipe's pool is not empty");
        sprout.pieces.push((
            Piece::new(
                kind,
                random.u32(..recipe.size.width).into(),
                random.u32(..recipe.size.height).into(),
            ),
            0,
        ));
        sprout
    }

    fn draw(&mut self, recipe: &Recipe, random: &mut Rng) -> Option<Kind> {
        let index = pick(random, self.pool.len())?;
        Some(if recipe.pool.is_some() {
            self.pool.swap_remove(index)
        } else {
            self.pool[index]
        })
    }

    /// Moves a random piece back, and puts a new one where it stood.
    pub fn grown(&self, recipe: &Recipe, random: &mut Rng) -> Option<Self> {
        let able: Vec<usize> = (0..self.pieces.len())
            .filter(|&index| Some(self.pieces[index].1) != recipe.rules.captures)
            .collect();
        let index = able[pick(random, able.len())?];
        let (mover, captures) = self.pieces[index];
        let origins = self.origins(mover, recipe);
        let from = origins[pick(random, origins.len())?];

        let mut next = self.clone();
        let victim = Piece {
            kind: next.draw(recipe, random)?,
            ..mover
        };
        next.pieces[index] = (
            Piece {
                square: from,
                ..mover
            },
            captures + 1,
        );
        next.pieces.push((victim, 0));
        next.line.push(Move::new(from, mover.square));
        Some(next)
    }

    /// The empty squares from which the piece could have come.
    fn origins(&self, piece: Piece, recipe: &Recipe) -> Vec<Square> {
        let taken: std::collections::BTreeSet<Square> =
            self.pieces.iter().map(|(piece, _)| piece.square).collect();
        let back = |square: Square, (dx, dy): (i64, i64)| {
            square
                .offset((-dx, -dy))
                .filter(|&from| recipe.size.contains(from) && !taken.contains(&from))
        };
        let slides = Kind::King.steps().iter().filter(|&&(dx, dy)| {
            Axis::joining(Square::new(0, 0), Square::new(dx, dy))
                .is_some_and(|axis| piece.kind.axes().contains(&axis))
        });
        let slides = slides.flat_map(|&step| {
            std::iter::successors(back(piece.square, step), move |&square| back(square, step))
        });
        slides
            .chain(
                piece
                    .kind
                    .steps()
                    .iter()
                    .filter_map(|&step| back(piece.square, step)),
            )
            .collect()
    }

    pub fn has_the_pieces_of(&self, other: &Self) -> bool {
        // The newest piece is the likeliest to differ.
        self.pieces.iter().rev().eq(other.pieces.iter().rev())
    }

    pub fn board(&self, recipe: &Recipe) -> Board {
        Board::new(self.pieces.iter().map(|&(piece, _)| piece), recipe.rules)
            .expect("pieces go on empty squares, and the survivor only once")
    }

    /// The board with its size and its win, which this replays.
    pub fn finished(&self, recipe: &Recipe) -> Option<Board> {
        self.board(recipe)
            .with_size(recipe.size)
            .ok()?
            .with_solution(&self.line.iter().rev().copied().collect::<Vec<_>>())
    }
}
