//! One row of a chess check, in a form that is quick to search.
//!
//! A capture lands on an occupied square, so only the squares that start with a piece matter. They
//! are numbered by file and then by rank. A position is one *token* for each of them.

use crate::instance::Part;
use crate::proof::budget::Halt;
use crate::proof::check::Check;
use crate::proof::goal::Goal;
use crate::proof::row_search::present_parts;
use crate::proof::rows::{Choice, Row};
use lonehand_runtime::chess::{Fault, Kind, Move, Piece, Position, Rules, Square};
use lonehand_runtime::internals::Axis;
use lonehand_runtime::internals::Sort;

/// The number of a piece's [`Family`], with its captures left in the bits below.
pub(super) type Token = u64;

/// The token of an empty square.
pub(super) const EMPTY: Token = 0;

/// Ends a ray.
const NO_SQUARE: usize = usize::MAX;

/// A move between numbered squares.
#[derive(Clone, Copy)]
pub(crate) struct Capture {
    pub from: usize,
    pub to: usize,
}

/// Pieces that neither the rules nor the goals can tell apart, if their captures left are equal.
#[derive(PartialEq)]
pub(super) struct Family {
    pub kind: Kind,
    pub is_limited: bool,
    pub is_prey: bool,
    /// For each of the world's `cleared` paths, whether it covers these pieces.
    pub is_under: Vec<bool>,
}

pub(super) struct World<'a> {
    pub check: &'a Check<Piece>,
    /// What starts on each square.
    pub pieces: Vec<Piece>,
    pub start: Vec<Token>,
    /// The paths that `clear` goals name.
    pub cleared: Vec<&'a str>,
    /// The first stands for [`EMPTY`], and is no prey.
    pub families: Vec<Family>,
    /// How many bits of a token hold its captures left.
    pub shift: u32,
    /// For each square, the next one in each direction: backward and forward on each axis.
    rays: Vec<[usize; 8]>,
    /// For each square and each kind that does not slide, the squares that it attacks, in order.
    steps: Vec<[Vec<usize>; 6]>,
}

impl<'a> World<'a> {
    pub fn new(check: &'a Check<Piece>, row: &Row<'_>, goals: &[&'a Goal]) -> Result<Self, Halt> {
        let placed = place(check, row)?;
        let mut world = Self {
            check,
            pieces: Vec::new(),
            start: Vec::new(),
            cleared: Vec::new(),
            families: vec![Family {
                kind: Kind::King,
                is_limited: false,
                is_prey: false,
                is_under: Vec::new(),
            }],
            shift: 0,
            rays: vec![[NO_SQUARE; 8]; placed.len()],
            steps: vec![Default::default(); placed.len()],
        };
        for goal in goals {
            for atom in goal.atoms() {
                if let Goal::Clear(path) = atom {
                    world.cleared.push(path);
                }
            }
        }
        for &(piece, _) in &placed {
            let left = check.rules.captures_left(piece).unwrap_or(0);
            world.shift = world.shift.max(u32::BITS - left.leading_zeros());
            world.pieces.push(piece);
        }
        for (piece, part) in placed {
            let token = world.token_for(piece, part, check.rules);
            world.start.push(token);
        }
        for kind in Kind::ALL {
            if world.pieces.iter().any(|piece| piece.kind == kind) {
                world.add_steps(kind);
            }
        }
        if world
            .pieces
            .iter()
            .any(|piece| !piece.kind.axes().is_empty())
        {
            world.add_rays();
        }
        Ok(world)
    }

    fn token_for(&mut self, piece: Piece, part: &Part<Piece>, rules: Rules) -> Token {
        let left = rules.captures_left(piece);
        let family = Family {
            kind: piece.kind,
            is_limited: left.is_some(),
            is_prey: rules.survivor != Some(piece.kind),
            is_under: self
                .cleared
                .iter()
                .map(|path| part.is_under(path))
                .collect(),
        };
        let mut number = 1;
        while number < self.families.len() && self.families[number] != family {
            number += 1;
        }
        if number == self.families.len() {
            self.families.push(family);
        }
        (number as Token) << self.shift | Token::from(left.unwrap_or(0))
    }

    fn add_steps(&mut self, kind: Kind) {
        for from in 0..self.pieces.len() {
            for &step in kind.steps() {
                if let Some(square) = self.pieces[from].square.offset(step)
                    && let Some(to) = self.number(square)
                {
                    self.steps[from][kind as usize].push(to);
                }
            }
        }
    }

    fn add_rays(&mut self) {
        for axis in Axis::ALL {
            let line = |square: usize| axis.line(self.pieces[square].square);
            let mut order: Vec<usize> = (0..self.pieces.len()).collect();
            order.order_by_key(|&square| line(square));
            for pair in order.windows(2) {
                if line(pair[0]) == line(pair[1]) {
                    self.rays[pair[1]][2 * axis as usize] = pair[0];
                    self.rays[pair[0]][2 * axis as usize + 1] = pair[1];
                }
            }
        }
    }

    /// The number of a square that starts with a piece.
    pub fn number(&self, square: Square) -> Option<usize> {
        self.pieces
            .binary_search_by_key(&square, |piece| piece.square)
            .ok()
    }

    /// How many bits any token fits in.
    pub fn token_bits(&self) -> u32 {
        self.shift + (self.families.len().max(2) - 1).ilog2() + 1
    }

    pub fn family(&self, token: Token) -> &Family {
        &self.families[(token >> self.shift) as usize]
    }

    /// `None` for any number.
    pub fn captures_left(&self, token: Token) -> Option<u32> {
        if self.family(token).is_limited {
            Some((token & ((1 << self.shift) - 1)) as u32)
        } else {
            None
        }
    }

    /// The token after it has captured, or [`EMPTY`] if it cannot.
    pub fn after_capture(&self, token: Token) -> Token {
        match self.captures_left(token) {
            None => token,
            Some(0) => EMPTY,
            Some(_) => token - 1,
        }
    }

    /// Lists the legal captures, in the order of [`Position`]'s own.
    pub fn list_captures(&self, cells: &[Token], captures: &mut Vec<Capture>) {
        captures.clear();
        let families = &self.families[..];
        for from in 0..cells.len() {
            if cells[from] == EMPTY || self.after_capture(cells[from]) == EMPTY {
                continue;
            }
            let kind = families[(cells[from] >> self.shift) as usize].kind;
            for &to in &self.steps[from][kind as usize] {
                if families[(cells[to] >> self.shift) as usize].is_prey {
                    captures.push(Capture { from, to });
                }
            }
            let directions = match kind {
                Kind::Queen => 0..8,
                Kind::Rook => 0..4,
                Kind::Bishop => 4..8,
                Kind::King | Kind::Knight | Kind::Pawn => continue,
            };
            let rays = &self.rays[..];
            let mut targets = [0; 8];
            let mut count = 0;
            for direction in directions {
                let mut to = rays[from][direction];
                while to != NO_SQUARE && cells[to] == EMPTY {
                    to = rays[to][direction];
                }
                if to == NO_SQUARE || !families[(cells[to] >> self.shift) as usize].is_prey {
                    continue;
                }
                let mut place = count;
                while place > 0 && targets[place - 1] > to {
                    targets[place] = targets[place - 1];
                    place -= 1;
                }
                targets[place] = to;
                count += 1;
            }
            for &to in &targets[..count] {
                captures.push(Capture { from, to });
            }
        }
    }

    /// The squares that a kind attacks from a square, if no piece blocks it.
    pub fn in_reach(&self, from: usize, kind: Kind) -> Vec<usize> {
        let mut squares = self.steps[from][kind as usize].clone();
        for &axis in kind.axes() {
            for direction in [2 * axis as usize, 2 * axis as usize + 1] {
                let mut to = self.rays[from][direction];
                while to != NO_SQUARE {
                    squares.push(to);
                    to = self.rays[to][direction];
                }
            }
        }
        squares
    }

    /// Calls `join` with enough pairs of occupied squares to connect all that the kind could move
    /// between, now or later.
    pub fn contacts(&self, cells: &[Token], kind: Kind, join: &mut dyn FnMut(usize, usize)) {
        for from in 0..cells.len() {
            if cells[from] == EMPTY {
                continue;
            }
            for &to in &self.steps[from][kind as usize] {
                if cells[to] != EMPTY {
                    join(from, to);
                }
            }
            for &axis in kind.axes() {
                let mut to = self.rays[from][2 * axis as usize];
                while to != NO_SQUARE && cells[to] == EMPTY {
                    to = self.rays[to][2 * axis as usize];
                }
                if to != NO_SQUARE {
                    join(from, to);
                }
            }
        }
    }

    pub fn position(&self) -> Position {
        Position::new(self.pieces.iter().copied(), self.check.rules)
    }

    pub fn to_move(&self, capture: Capture) -> Move {
        Move::new(
            self.pieces[capture.from].square,
            self.pieces[capture.to].square,
        )
    }
}

/// The row's pieces by square, each with its part.
fn place<'a>(
    check: &'a Check<Piece>,
    row: &Row<'_>,
) -> Result<Vec<(Piece, &'a Part<Piece>)>, Halt> {
    let mut placed = Vec::new();
    for part in present_parts(check, row)? {
        let mut value = None;
        for (input, &(_, choice)) in check.inputs.iter().zip(&row.0) {
            if let Choice::Valued(captures) = choice
                && input.parts[0].name == part.name
            {
                value = Some(captures);
            }
        }
        for &(mut piece) in &part.elements {
            piece.captures = value.or(piece.captures);
            placed.push((piece, part));
        }
    }
    placed.order_by_key(|&(piece, _)| piece);
    for pair in placed.windows(2) {
        let square = pair[0].0.square;
        if square == pair[1].0.square {
            return Err(Halt::Setup(format!(
                "`{}` and `{}` both put a piece on ({}, {})",
                pair[0].1.name, pair[1].1.name, square.x, square.y
            )));
        }
    }
    if let Some(kind) = check.rules.survivor
        && placed
            .iter()
            .filter(|(piece, _)| piece.kind == kind)
            .count()
            > 1
    {
        return Err(Halt::Setup(Fault::SeveralSurvivors(kind).to_string()));
    }
    Ok(placed)
}
