//! A solvable board on its way up, one capture undone at a time.

use super::recipe::Recipe;
use crate::chess::board::Board;
use crate::chess::piece::{Kind, Piece};
use crate::chess::square::{Move, Square};
use crate::random::Random;
use crate::sort::Sort;

/// A piece, with how many captures it makes in the win.
#[derive(Clone, Copy, PartialEq)]
struct Placed {
    piece: Piece,
    captures_made: u32,
}

impl Placed {
    fn new(kind: Kind, square: Square) -> Self {
        Self {
            piece: Piece::new(kind, square.x, square.y),
            captures_made: 0,
        }
    }
}

#[derive(Clone)]
pub(super) struct Sprout {
    /// Oldest first.
    pieces: Vec<Placed>,
    /// The win, last move first.
    line: Vec<Move>,
    /// The kinds that may still be added.
    pool: Vec<Kind>,
}

/// An index below `count`, if there is one.
fn pick(random: &mut Random, count: usize) -> Option<usize> {
    (count > 0).then(|| random.below(count as u32) as usize)
}

impl Sprout {
    /// The last piece alone.
    pub fn seed(recipe: &Recipe, random: &mut Random) -> Self {
        let mut sprout = Self {
            pieces: Vec::new(),
            line: Vec::new(),
            pool: recipe.others(),
        };
        let kind = recipe
            .survivor()
            .or_else(|| sprout.draw(recipe, random))
            .expect("the recipe's pool is not empty");
        let x = random.below(recipe.size.width);
        let y = random.below(recipe.size.height);
        let square = Square::new(x.into(), y.into());
        sprout.pieces.push(Placed::new(kind, square));
        sprout
    }

    pub fn piece_count(&self) -> usize {
        self.pieces.len()
    }

    /// A random kind. Only a pool that the recipe lists runs out.
    fn draw(&mut self, recipe: &Recipe, random: &mut Random) -> Option<Kind> {
        let index = pick(random, self.pool.len())?;
        if recipe.pool.is_some() {
            Some(self.pool.swap_remove(index))
        } else {
            Some(self.pool[index])
        }
    }

    /// Moves a random piece back, and puts a new one where it stood.
    pub fn grown(&self, recipe: &Recipe, random: &mut Random) -> Option<Self> {
        let mut able = Vec::new();
        for (index, placed) in self.pieces.iter().enumerate() {
            if Some(placed.captures_made) != recipe.rules.captures {
                able.push(index);
            }
        }
        let index = able[pick(random, able.len())?];
        let mover = self.pieces[index].piece;
        let origins = self.origins(mover, recipe);
        let from = origins[pick(random, origins.len())?];

        let mut next = self.clone();
        let victim = next.draw(recipe, random)?;
        next.pieces[index].piece.square = from;
        next.pieces[index].captures_made += 1;
        next.pieces.push(Placed::new(victim, mover.square));
        next.line.push(Move::new(from, mover.square));
        Some(next)
    }

    /// The empty squares from which the piece could have come.
    fn origins(&self, piece: Piece, recipe: &Recipe) -> Vec<Square> {
        let mut taken: Vec<Square> = self.pieces.iter().map(|other| other.piece.square).collect();
        taken.order();
        let step_back = |square: Square, (dx, dy): (i64, i64)| {
            let from = square.offset((-dx, -dy))?;
            let is_empty = recipe.size.contains(from) && taken.binary_search(&from).is_err();
            is_empty.then_some(from)
        };

        let mut origins = Vec::new();
        if piece.kind.axes().is_empty() {
            for &step in piece.kind.steps() {
                if let Some(from) = step_back(piece.square, step) {
                    origins.push(from);
                }
            }
            return origins;
        }
        // A king's steps are the eight directions.
        for &(dx, dy) in Kind::King.steps() {
            if !piece.kind.reaches(Square::new(0, 0), Square::new(dx, dy)) {
                continue;
            }
            let mut square = piece.square;
            while let Some(from) = step_back(square, (dx, dy)) {
                origins.push(from);
                square = from;
            }
        }
        origins
    }

    pub fn has_the_pieces_of(&self, other: &Self) -> bool {
        // The newest piece is the likeliest to differ.
        self.pieces.last() == other.pieces.last() && self.pieces == other.pieces
    }

    pub fn board(&self, recipe: &Recipe) -> Board {
        Board::new(self.pieces.iter().map(|placed| placed.piece), recipe.rules)
            .expect("pieces go on empty squares, and the survivor only once")
    }

    /// The board with its size and its win, which this replays.
    pub fn finished(&self, recipe: &Recipe) -> Option<Board> {
        let mut win = self.line.clone();
        win.reverse();
        let board = self.board(recipe).with_size(recipe.size).ok()?;
        board.with_solution(&win)
    }
}
