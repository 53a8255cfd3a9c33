//! One row of a chess check, as a certificate lists its positions.

use super::target::Target;
use super::world::{Capture, EMPTY, Token, World};
use crate::proof::budget::Halt;
use crate::proof::check::Check;
use crate::proof::goal::Goal;
use crate::proof::rows::Row;
use lonehand_runtime::chess::Piece;
use lonehand_runtime::internals::Sort;
use lonehand_runtime::internals::{Space, push_word};

pub(crate) struct PieceSpace<'a> {
    world: World<'a>,
    /// One of the goals holds.
    target: Target,
    /// For each family, what follows its pieces in the text: the cleared paths that cover them.
    labels: Vec<String>,
}

impl<'a> PieceSpace<'a> {
    pub(in crate::proof) fn new(
        check: &'a Check<Piece>,
        row: &Row<'_>,
        goals: &[&'a Goal],
    ) -> Result<Self, Halt> {
        let world = World::new(check, row, goals)?;
        let targets = goals.iter().map(|goal| Target::new(&world, goal));
        let target = Target::Any(targets.collect());
        let mut labels = Vec::new();
        for family in &world.families {
            let mut paths = Vec::new();
            for (&path, &is_under) in world.cleared.iter().zip(&family.is_under) {
                if is_under && !paths.contains(&path) {
                    paths.push(path);
                }
            }
            paths.order();
            let mut label = String::new();
            for path in paths {
                push_word(&mut label, &format_args!("{path:?}"));
            }
            labels.push(label);
        }
        Ok(Self {
            world,
            target,
            labels,
        })
    }
}

impl Space for PieceSpace<'_> {
    type Position = Vec<Token>;
    type Move = Capture;
    const BYTES_PER_LETTER: usize = 86;

    fn start(&self) -> Vec<Token> {
        self.world.start.clone()
    }

    fn print(&self, cells: &Vec<Token>) -> String {
        let world = &self.world;
        let mut text = String::new();
        for (first, &token) in world.pieces.iter().zip(cells) {
            if token == EMPTY {
                continue;
            }
            let kind = world.family(token).kind;
            let square = first.square;
            match world.captures_left(token) {
                Some(left) => push_word(&mut text, &format_args!("{kind}{square}:{left}")),
                None => push_word(&mut text, &format_args!("{kind}{square}")),
            }
            let label = &self.labels[(token >> world.shift) as usize];
            if !label.is_empty() {
                push_word(&mut text, label);
            }
        }
        text
    }

    fn is_goal(&self, cells: &Vec<Token>) -> bool {
        self.target.holds(&self.world, cells)
    }

    fn moves(&self, cells: &Vec<Token>) -> Vec<Capture> {
        let mut captures = Vec::new();
        self.world.list_captures(cells, &mut captures);
        captures
    }

    fn after(&self, cells: &Vec<Token>, capture: Capture) -> Vec<Token> {
        let mut next = cells.clone();
        next[capture.to] = self.world.after_capture(cells[capture.from]);
        next[capture.from] = EMPTY;
        next
    }
}
