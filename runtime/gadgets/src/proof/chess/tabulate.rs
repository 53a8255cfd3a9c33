//! Works out a check's table.

use super::ending::Ending;
use super::plain::{Next, SHORT_WALK, Walk};
use super::prove::replay;
use super::sweep::sweep_as_shortcut;
use super::target::Target;
use super::world::{EMPTY, Token, World};
use crate::proof::budget::{Budget, Halt};
use crate::proof::check::Check;
use crate::proof::failure::CheckError;
use crate::proof::row_search::rows_of;
use crate::proof::rows::{Choice, Row};
use crate::proof::tile::model::Tile;
use crate::proof::truth_table::{Occupant, Table, TableRow};
use crate::proof::validate::{GameName, validate};
use lonehand_runtime::Limits;
use lonehand_runtime::chess::Piece;
use lonehand_runtime::internals::Meter;
use lonehand_runtime::internals::Sort;

/// What stands on each output.
type End = Vec<Option<Occupant>>;

impl Check<Piece> {
    /// For each choice of inputs, what can stand on the outputs once every other square is empty.
    /// The claims are not proved.
    ///
    /// # Errors
    ///
    /// If the pieces do not make a position, or the budget runs out.
    pub fn table(&self) -> Result<Table, CheckError> {
        self.table_within(&mut Meter::new(&Limits::default()))
    }

    pub(in crate::proof) fn table_within(&self, meter: &mut Meter) -> Result<Table, CheckError> {
        if !self.ports.is_empty() {
            return Tile::new(self)?.table(meter);
        }
        let mut budget = Budget::new(self.budget, meter);
        tabulate(self, &mut budget).map_err(|halt| halt.into_error(&self.title))
    }
}

fn tabulate(check: &Check<Piece>, budget: &mut Budget<'_>) -> Result<Table, Halt> {
    validate(check, GameName::Chess)?;
    let mut table = Table {
        title: check.title.clone(),
        inputs: Vec::new(),
        outputs: Vec::new(),
        rows: Vec::new(),
    };
    for input in &check.inputs {
        table.inputs.push(input.name.clone());
    }
    for output in &check.outputs {
        table.outputs.push(output.name.to_string());
    }
    for row in rows_of(check)? {
        let world = World::new(check, &row, &[])?;
        budget.set_up(world.start.len())?;
        let mut ends = Outputs::new(&world).ends(budget)?;
        ends.order();
        table.rows.push(TableRow {
            inputs: inputs(check, &row),
            ends,
        });
    }
    Ok(table)
}

fn inputs(check: &Check<Piece>, row: &Row<'_>) -> Vec<Option<Vec<Occupant>>> {
    let mut inputs = Vec::new();
    for (input, &(_, choice)) in check.inputs.iter().zip(&row.0) {
        let mut pieces = Vec::new();
        for part in &input.parts {
            for &piece in &part.elements {
                let captures = match choice {
                    Choice::Valued(captures) => Some(captures),
                    Choice::Absent | Choice::Present => check.rules.captures_left(piece),
                };
                pieces.push(Occupant {
                    kind: piece.kind,
                    captures,
                });
            }
        }
        inputs.push((choice != Choice::Absent).then_some(pieces));
    }
    inputs
}

/// The outputs of one row.
struct Outputs<'a> {
    world: &'a World<'a>,
    squares: Vec<usize>,
    /// Every other square is empty.
    target: Target,
}

impl<'a> Outputs<'a> {
    fn new(world: &'a World<'a>) -> Self {
        let mut squares = Vec::new();
        for output in &world.check.outputs {
            squares.extend(world.number(output.elements[0].square));
        }
        let mut others: Vec<usize> = (0..world.start.len()).collect();
        others.retain(|square| !squares.contains(square));
        Self {
            world,
            squares,
            target: Target::Empty(others),
        }
    }

    fn ends(&self, budget: &mut Budget<'_>) -> Result<Vec<End>, Halt> {
        let mut ends = Vec::new();
        let mut note = |_, cells: &[Token]| {
            self.note(&mut ends, cells);
            Next::Expand
        };
        let mut walk = Walk::new(self.world);
        if !walk.breadth_first(SHORT_WALK, budget, &mut note)? {
            let ending = Ending::of(self.world, &self.target);
            if let Some(ends) = self.by_sweep(&ending, budget) {
                return Ok(ends);
            }
            if let Ok(ends) =
                budget.shortcut(u64::MAX, |budget| self.by_pruned_walk(&ending, budget))
            {
                return Ok(ends);
            }
            walk.breadth_first(usize::MAX, budget, &mut note)?;
        }
        Ok(ends)
    }

    /// The sweep finds every end, and perhaps some that are blocked. If its best ends can all be
    /// played, they are the best that there are.
    fn by_sweep(&self, ending: &Ending, budget: &mut Budget<'_>) -> Option<Vec<End>> {
        let forests = sweep_as_shortcut(self.world, ending, budget)?;
        let mut ends = Vec::new();
        for forest in &forests {
            self.note(&mut ends, &forest.end);
        }
        for forest in &forests {
            if ends.contains(&self.read(&forest.end)) {
                replay(self.world, &self.target, &forest.line(self.world)?);
            }
        }
        Some(ends)
    }

    fn by_pruned_walk(&self, ending: &Ending, budget: &mut Budget<'_>) -> Result<Vec<End>, Halt> {
        let mut ends = Vec::new();
        Walk::new(self.world).depth_first(
            &ending.distances(self.world),
            budget,
            &mut |_, cells| {
                self.note(&mut ends, cells);
                if ending.is_in_reach(self.world, self.squares.len(), cells) {
                    Next::Expand
                } else {
                    Next::Skip
                }
            },
        )?;
        Ok(ends)
    }

    /// Adds the position to the best ends, if it is one of them.
    fn note(&self, ends: &mut Vec<End>, cells: &[Token]) {
        if !self.target.holds(self.world, cells) {
            return;
        }
        let end = self.read(cells);
        if !ends.iter().any(|other| covers(other, &end)) {
            ends.retain(|other| !covers(&end, other));
            ends.push(end);
        }
    }

    fn read(&self, cells: &[Token]) -> End {
        let mut end = Vec::new();
        for &square in &self.squares {
            let token = cells[square];
            end.push((token != EMPTY).then_some(Occupant {
                kind: self.world.family(token).kind,
                captures: self.world.captures_left(token),
            }));
        }
        end
    }
}

/// Whether an end has the same kinds as another, and at least as many captures on every output.
fn covers(end: &End, other: &End) -> bool {
    let left = |piece: &Occupant| piece.captures.map_or(u64::MAX, u64::from);
    end.iter().zip(other).all(|pair| match pair {
        (Some(piece), Some(other)) => piece.kind == other.kind && left(piece) >= left(other),
        (piece, other) => piece == other,
    })
}
