//! Rectangles of cells that signals enter at the bottom and leave at the top.

use super::cells::{Point, Side};
use super::palette::Palette;

/// The palette's first two members.
pub(super) const WIRE: usize = 0;
pub(super) const TURN: usize = 1;

/// What decides a placed tile's outputs in a win.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Duty {
    /// They are as true as its inputs allow.
    PassOn,
    /// It is the user's tile of this number.
    Node(usize),
    /// It is a choice, whose first output is true if this signal has this value.
    Steer { signal: usize, value: bool },
    /// It is the tile that a block is made for, and is given its duty when the block is placed.
    Own,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Placed {
    pub member: usize,
    /// Which of its outlines.
    pub turn: usize,
    /// Its bottom left cell.
    pub corner: Point,
    pub duty: Duty,
}

/// Where a port's wire meets the edge of a block.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pin {
    /// Which of the inputs, or of the outputs.
    pub port: usize,
    pub x: i64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Block {
    pub width: i64,
    pub height: i64,
    pub placed: Vec<Placed>,
    pub pieces: u64,
    /// Along the bottom, from the left.
    pub inputs: Vec<Pin>,
    /// Along the top, from the left.
    pub outputs: Vec<Pin>,
}

impl Block {
    pub fn place(&mut self, placed: Placed, palette: &Palette) {
        self.pieces += palette.members[placed.member].piece_count();
        self.placed.push(placed);
    }

    /// Moves everything so that this cell becomes the bottom left one.
    pub fn start_at(&mut self, corner: Point) {
        for placed in &mut self.placed {
            placed.corner = [placed.corner[0] - corner[0], placed.corner[1] - corner[1]];
        }
        for pin in self.inputs.iter_mut().chain(&mut self.outputs) {
            pin.x -= corner[0];
        }
    }
}

/// A wire or a turn that takes a signal across a cell, from one side to another.
pub(super) fn route(palette: &Palette, cell: Point, from: Side, to: Side) -> Placed {
    let member = if from.plus(2) == to { WIRE } else { TURN };
    let mut outlines = palette.members[member].outlines.iter();
    let turn = outlines
        .position(|outline| [0, 1].map(|port| outline.side_of(port)) == [Some(from), Some(to)]);
    Placed {
        member,
        turn: turn.expect("the eight turns lead between any two sides"),
        corner: cell,
        duty: Duty::PassOn,
    }
}

/// The blocks for a tile, the smallest first. There are none if its inputs and outputs take turns
/// round its edge, since their wires would then have to cross.
pub(super) fn blocks_for(member: usize, palette: &Palette) -> Vec<Block> {
    let mut blocks: Vec<Block> = Vec::new();
    for turn in 0..palette.members[member].outlines.len() {
        for first in 0..palette.members[member].tile.port_count() {
            if let Some(block) = Wrapper::new(member, turn, palette).wrap(first) {
                let place = blocks.partition_point(|other| other.pieces <= block.pieces);
                blocks.insert(place, block);
            }
        }
    }
    blocks
}

/// The loose end of a port's wire.
#[derive(Clone, Copy)]
struct Lead {
    /// Its square in the tile's graph.
    port: usize,
    side: Side,
    /// The cell just outside that side.
    cell: Point,
}

/// Leads the ports of one tile round to the bottom and the top, in a rectangle that grows.
struct Wrapper<'a> {
    palette: &'a Palette,
    member: usize,
    block: Block,
    /// The bottom left cell and the top right one.
    corners: [Point; 2],
    /// Against the clock.
    leads: Vec<Lead>,
}

impl<'a> Wrapper<'a> {
    fn new(member: usize, turn: usize, palette: &'a Palette) -> Self {
        let outline = &palette.members[member].outlines[turn];
        let mut leads: Vec<Lead> = Vec::new();
        let way_round = |lead: &Lead| {
            let [x, y] = lead.cell;
            (lead.side, [x, y, -x, -y][lead.side.0])
        };
        for port in 0..palette.members[member].tile.port_count() {
            let (side, cell) = outline.exit_of(port);
            let lead = Lead { port, side, cell };
            leads.insert(
                leads.partition_point(|other| way_round(other) < way_round(&lead)),
                lead,
            );
        }
        let mut block = Block::default();
        block.place(
            Placed {
                member,
                turn,
                corner: [0, 0],
                duty: Duty::Own,
            },
            palette,
        );
        let corners = [[0, 0], outline.cells().map(|cells| cells - 1)];
        Self {
            palette,
            member,
            block,
            corners,
            leads,
        }
    }

    fn is_input(&self, lead: Lead) -> bool {
        lead.port < self.palette.members[self.member].tile.inputs.len()
    }

    /// Going round from this lead, the inputs must come before the outputs.
    fn wrap(mut self, first: usize) -> Option<Block> {
        self.leads.rotate_left(first);
        if !self.leads.is_sorted_by_key(|&lead| !self.is_input(lead)) {
            return None;
        }
        // How many sides each lead lies past its own, against the clock. The first is on its own
        // side or the one before, so that no lead has to pass another.
        let mut excess = Vec::new();
        for (index, &lead) in self.leads.iter().enumerate() {
            let rounds = i64::from(index >= self.leads.len() - first)
                - i64::from(self.leads[0].side == Side::LEFT);
            let own = if self.is_input(lead) {
                Side::BOTTOM
            } else {
                Side::TOP
            };
            excess.push(4 * rounds + lead.side.number() - own.number());
        }
        if !(-1..=0).contains(&excess[0]) {
            return None;
        }
        for (index, &excess) in excess.iter().enumerate() {
            for _ in 0..excess {
                self.bend(index, 3);
            }
        }
        for (index, &excess) in excess.iter().enumerate().rev() {
            for _ in excess..0 {
                self.bend(index, 1);
            }
        }
        // Whatever follows a block may assume `landed`, and a wire always lands.
        let member = &self.palette.members[self.member];
        let outline = &member.outlines[self.block.placed[0].turn];
        let is_bare = |lead: &Lead| {
            let output = lead.port.checked_sub(member.tile.inputs.len());
            output.is_some_and(|output| !member.always_lands[output])
                && outline.exit_of(lead.port).1 == lead.cell
        };
        if self.leads.iter().any(is_bare) {
            self.grow(Side::TOP, None);
        }
        Some(self.finish())
    }

    /// Takes a lead round the corner to the side that lies so many further on. No other is in its way.
    fn bend(&mut self, index: usize, sides: usize) {
        let side = self.leads[index].side;
        self.grow(side, Some(index));
        let [low, high] = self.corners;
        while (0..2).all(|axis| (low[axis]..=high[axis]).contains(&self.leads[index].cell[axis])) {
            self.extend(index, side.plus(sides));
        }
    }

    /// Adds a row of cells on one side, and takes its leads across, but for one.
    fn grow(&mut self, side: Side, but: Option<usize>) {
        let corner = usize::from(side == Side::RIGHT || side == Side::TOP);
        self.corners[corner] = side.beyond(self.corners[corner]);
        for index in 0..self.leads.len() {
            if self.leads[index].side == side && Some(index) != but {
                self.extend(index, side);
            }
        }
    }

    fn extend(&mut self, index: usize, toward: Side) {
        let lead = self.leads[index];
        let behind = lead.side.plus(2);
        let (from, to) = if self.is_input(lead) {
            (toward, behind)
        } else {
            (behind, toward)
        };
        self.block
            .place(route(self.palette, lead.cell, from, to), self.palette);
        self.leads[index] = Lead {
            side: toward,
            cell: toward.beyond(lead.cell),
            ..lead
        };
    }

    fn finish(mut self) -> Block {
        let inputs = self.palette.members[self.member].tile.inputs.len();
        for lead in &self.leads {
            let x = lead.cell[0];
            match lead.port.checked_sub(inputs) {
                None => self.block.inputs.push(Pin { port: lead.port, x }),
                Some(port) => self.block.outputs.insert(0, Pin { port, x }),
            }
        }
        let [low, high] = self.corners;
        self.block.start_at(low);
        self.block.width = high[0] - low[0] + 1;
        self.block.height = high[1] - low[1] + 1;
        self.block
    }
}
