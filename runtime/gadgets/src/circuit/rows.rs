//! Stacks blocks in rows, and leads the wires from each row to the next.
//!
//! The wires that are still loose keep their order from left to right. A block takes some that lie side
//! by side, and puts its outputs in their place. Blocks share a row until one needs another's output.

use super::block::{Block, Duty, Pin, Placed, WIRE, route};
use super::cells::Side;
use super::palette::Palette;

/// A block in a row, with what its tiles are for.
#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub block: &'a Block,
    /// For the block's own tile.
    pub duty: Duty,
    /// For a crossing, the signals that it takes, which steer its choices.
    pub signals: [usize; 2],
}

/// A block, or `None` for a wire that passes the row.
type Item<'a> = Option<Job<'a>>;

fn width(item: Item) -> i64 {
    item.map_or(1, |job| job.block.width)
}

fn pins(item: Item<'_>, of: fn(&Block) -> &[Pin]) -> &[Pin] {
    item.map_or(&[Pin { port: 0, x: 0 }], |job| of(job.block))
}

pub(super) struct Rows<'a> {
    palette: &'a Palette,
    /// The finished rows. Its `outputs` are the loose wires.
    stack: Block,
    /// Whether tiles are only counted, and not kept.
    is_counting: bool,
    row: Vec<Item<'a>>,
    /// The leftmost cell so far, and one past the rightmost.
    span: [i64; 2],
}

impl<'a> Rows<'a> {
    /// So many wires come from below, wherever the first row needs them.
    pub fn new(palette: &'a Palette, inputs: usize, is_counting: bool) -> Self {
        let outputs = (0..inputs)
            .zip(0..)
            .map(|(port, x)| Pin { port, x })
            .collect();
        Self {
            palette,
            stack: Block {
                outputs,
                ..Block::default()
            },
            is_counting,
            row: vec![None; inputs],
            span: [0, 0],
        }
    }

    /// The pieces of the finished rows.
    pub fn pieces(&self) -> u64 {
        self.stack.pieces
    }

    /// Adds a block, which has so many loose wires on its left.
    pub fn add(&mut self, on_the_left: usize, job: Job<'a>) {
        let mut first = 0;
        let mut wires = 0;
        while wires < on_the_left {
            wires += pins(self.row[first], |block| &block.outputs).len();
            first += 1;
        }
        let taken = first..first + job.block.inputs.len();
        if wires == on_the_left
            && self
                .row
                .get(taken.clone())
                .is_some_and(|items| items.iter().all(Option::is_none))
        {
            self.row.drain(taken);
            self.row.insert(first, Some(job));
        } else {
            self.finish_row();
            self.add(on_the_left, job);
        }
    }

    pub fn finish(mut self) -> Block {
        self.finish_row();
        self.stack.start_at([self.span[0], 0]);
        self.stack.width = self.span[1] - self.span[0];
        self.stack
    }

    fn finish_row(&mut self) {
        let row = std::mem::take(&mut self.row);
        let lefts = self.spread(&row);
        let mut entries = Vec::new();
        let mut exits = Vec::new();
        let mut height = 0;
        for (&item, &left) in row.iter().zip(&lefts) {
            for pin in pins(item, |block| &block.inputs) {
                entries.push(Pin {
                    port: entries.len(),
                    x: left + pin.x,
                });
            }
            for pin in pins(item, |block| &block.outputs) {
                exits.push(Pin {
                    port: exits.len(),
                    x: left + pin.x,
                });
            }
            height = height.max(item.map_or(0, |job| job.block.height));
            self.span = [self.span[0].min(left), self.span[1].max(left + width(item))];
        }
        if self.stack.height == 0 {
            self.stack.inputs = entries;
        } else {
            self.lead_to(&entries);
        }
        let bottom = self.stack.height;
        for (&item, &left) in row.iter().zip(&lefts) {
            let own_height = item.map_or(0, |job| job.block.height);
            for pin in pins(item, |block| &block.outputs) {
                self.lead_up(left + pin.x, bottom + own_height..bottom + height);
            }
            if let Some(job) = item {
                self.stamp(job, left, bottom);
            }
        }
        self.stack.height += height;
        self.row = vec![None; exits.len()];
        self.stack.outputs = exits;
    }

    /// The leftmost cell of each item: over the wires that it takes, as far as there is room.
    fn spread(&self, row: &[Item]) -> Vec<i64> {
        let mut wires = self.stack.outputs.iter();
        let mut wished: Vec<Option<i64>> = Vec::new();
        for &item in row {
            let inputs = pins(item, |block| &block.inputs);
            let (mut sum, mut count) = (0_i64, 0);
            for (pin, wire) in inputs.iter().zip(&mut wires) {
                sum += wire.x - pin.x;
                count += 1;
            }
            wished.push(sum.checked_div_euclid(count));
        }
        // A block with no input stands right beside its neighbour.
        let first = wished.iter().position(Option::is_some).unwrap_or(0);
        let mut next =
            wished[first].unwrap_or(0) - row[..first].iter().map(|&item| width(item)).sum::<i64>();
        let mut lefts = Vec::new();
        for (&item, wish) in row.iter().zip(wished) {
            lefts.push(wish.unwrap_or(next));
            next = wish.unwrap_or(next) + width(item);
        }
        // Push all that overlap to the right, and again to the left. Half way between, none overlap either.
        let mut pushed_right = lefts.clone();
        let mut pushed_left = lefts;
        for index in 1..row.len() {
            pushed_right[index] =
                pushed_right[index].max(pushed_right[index - 1] + width(row[index - 1]));
            let back = row.len() - 1 - index;
            pushed_left[back] = pushed_left[back].min(pushed_left[back + 1] - width(row[back]));
        }
        pushed_right
            .iter()
            .zip(pushed_left)
            .map(|(right, left)| (right + left).div_euclid(2))
            .collect()
    }

    /// Leads each loose wire sideways to its entry, on a track above any wire that is in its way.
    fn lead_to(&mut self, entries: &[Pin]) {
        let mut ways = Vec::new();
        for (wire, entry) in self.stack.outputs.iter().zip(entries) {
            ways.push((wire.x, entry.x));
        }
        let mut tracks = vec![0; ways.len()];
        for index in 1..ways.len() {
            if ways[index].1 <= ways[index - 1].0 {
                tracks[index] = tracks[index - 1] + 1;
            }
            let back = ways.len() - 1 - index;
            if ways[back].1 >= ways[back + 1].0 {
                tracks[back] = tracks[back + 1] + 1;
            }
        }
        let bottom = self.stack.height;
        for (&(from, to), &track) in ways.iter().zip(&tracks) {
            if from != to {
                self.stack.height = self.stack.height.max(bottom + track + 1);
            }
        }
        let top = self.stack.height;
        for ((from, to), track) in ways.into_iter().zip(tracks) {
            if from == to {
                self.lead_up(from, bottom..top);
                continue;
            }
            let y = bottom + track;
            let ahead = if from < to { Side::RIGHT } else { Side::LEFT };
            self.lead_up(from, bottom..y);
            self.place(route(self.palette, [from, y], Side::BOTTOM, ahead));
            self.lay_wire(
                route(self.palette, [0, y], ahead.plus(2), ahead),
                0,
                from.min(to) + 1..from.max(to),
            );
            self.place(route(self.palette, [to, y], ahead.plus(2), Side::TOP));
            self.lead_up(to, y + 1..top);
        }
    }

    fn lead_up(&mut self, x: i64, heights: std::ops::Range<i64>) {
        if !heights.is_empty() {
            self.lay_wire(
                route(self.palette, [x, 0], Side::BOTTOM, Side::TOP),
                1,
                heights,
            );
        }
    }

    /// Repeats a wire along one axis.
    fn lay_wire(&mut self, mut wire: Placed, axis: usize, cells: std::ops::Range<i64>) {
        self.stack.pieces +=
            cells.end.abs_diff(cells.start) * self.palette.members[WIRE].piece_count();
        if !self.is_counting {
            for cell in cells {
                wire.corner[axis] = cell;
                self.stack.placed.push(wire);
            }
        }
    }

    fn place(&mut self, placed: Placed) {
        self.stack.place(placed, self.palette);
        if self.is_counting {
            self.stack.placed.clear();
        }
    }

    fn stamp(&mut self, job: Job, left: i64, bottom: i64) {
        self.stack.pieces += job.block.pieces;
        if self.is_counting {
            return;
        }
        for &placed in &job.block.placed {
            let duty = match placed.duty {
                Duty::Own => job.duty,
                Duty::Steer { signal, value } => Duty::Steer {
                    signal: job.signals[signal],
                    value,
                },
                other => other,
            };
            let corner = [left + placed.corner[0], bottom + placed.corner[1]];
            self.stack.placed.push(Placed {
                corner,
                duty,
                ..placed
            });
        }
    }
}
