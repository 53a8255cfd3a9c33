//! Takes tiles and the joins between their ports, and lays them out.

use super::assembled::{Circuit, Node};
use super::block::{Block, Duty, blocks_for};
use super::crossing::in_order;
use super::error::CircuitError;
use super::gate::Gate;
use super::kit::{Kit, settle};
use super::rows::{Job, Rows};
use crate::proof::tile::model::Tile;
use crate::proof::{AnyCheck, Check};
use crate::template::Gadget;
use lonehand_runtime::chess::Piece;
use lonehand_runtime::internals::Meter;
use lonehand_runtime::{Limits, MAX_ITEMS};
use std::collections::HashMap;

/// Counting stops here, so that a board that is far too large is refused at once.
const MOST_COUNTED: u64 = 16 * MAX_ITEMS as u64;

/// Joins tiles by the names of their ports, and then places, turns and routes them.
///
/// The board can be won exactly when some values of the ports keep every tile's contract. Wires and
/// crossings come from a [`Kit`], and a wire is put in wherever an input could assume `landed`. See
/// `reductions::kings` for an example.
#[derive(Clone, Debug)]
pub struct CircuitBuilder {
    kit: Kit,
    /// The tiles that are not the kit's, as they were given, with their numbers in its palette.
    guests: Vec<(Tile, usize)>,
    nodes: Vec<Node>,
    by_label: HashMap<String, usize>,
    /// For each output of each node, that node, and whether it is joined.
    signals: Vec<(usize, bool)>,
}

fn refuse<T>(why: String) -> Result<T, CircuitError> {
    Err(CircuitError::Joins(why))
}

impl CircuitBuilder {
    /// A circuit with no tile yet.
    pub fn new(kit: &Kit) -> Self {
        Self {
            kit: kit.clone(),
            guests: Vec::new(),
            nodes: Vec::new(),
            by_label: HashMap::new(),
            signals: Vec::new(),
        }
    }

    /// Adds the kit's tile for a gate. Its inputs are called `a` and `b`, and its outputs `o` and `p`.
    ///
    /// # Errors
    /// The label is taken.
    pub fn add_gate(&mut self, label: impl Into<String>, gate: Gate) -> Result<(), CircuitError> {
        self.add_node(label.into(), gate as usize, true)
    }

    /// Adds a gadget as the tile of its first check that has ports.
    ///
    /// # Errors
    /// It has no such check, or see [`add_check`](Self::add_check).
    #[expect(
        clippy::needless_pass_by_value,
        reason = "as the other builders take a gadget"
    )]
    pub fn add(
        &mut self,
        label: impl Into<String>,
        gadget: impl Gadget<Element = Piece>,
    ) -> Result<(), CircuitError> {
        for check in gadget.checks() {
            if let AnyCheck::Chess(check) = check
                && !check.ports.is_empty()
            {
                return self.add_check(label, &check);
            }
        }
        Err(CircuitError::Unfit {
            tile: gadget.instance().call(),
            why: "none of its checks has a port".to_owned(),
        })
    }

    /// Adds the tile of a check with ports.
    ///
    /// # Errors
    /// The label is taken, the claim is false, or the tile does not go together with the kit.
    pub fn add_check(
        &mut self,
        label: impl Into<String>,
        check: &Check<Piece>,
    ) -> Result<(), CircuitError> {
        let tile = Tile::new(check)?;
        if let Some(&(_, member)) = self.guests.iter().find(|guest| guest.0 == tile) {
            return self.add_node(label.into(), member, false);
        }
        let meter = &mut Meter::new(&Limits::default());
        tile.prove(meter)?;
        let mut palette = self.kit.palette.clone();
        let member = palette.add(tile.clone(), check)?;
        settle(&mut palette, meter)?;
        if blocks_for(member, &palette).is_empty() {
            let why =
                "its inputs and outputs take turns round its edge, so their wires would cross";
            return Err(CircuitError::Unfit {
                tile: tile.title,
                why: why.to_owned(),
            });
        }
        self.kit.adopt(palette);
        self.guests.push((tile, member));
        self.add_node(label.into(), member, false)
    }

    fn add_node(
        &mut self,
        label: String,
        member: usize,
        is_gate: bool,
    ) -> Result<(), CircuitError> {
        if self.by_label.contains_key(&label) {
            return refuse(format!("two tiles are labelled `{label}`"));
        }
        let tile = &self.kit.palette.members[member].tile;
        let number = self.nodes.len();
        self.by_label.insert(label.clone(), number);
        self.nodes.push(Node {
            label,
            member,
            is_gate,
            inputs: vec![None; tile.inputs.len()],
            first_signal: self.signals.len(),
        });
        self.signals
            .resize(self.signals.len() + tile.outputs.len(), (number, false));
        Ok(())
    }

    /// Joins an output to an input. Each is a label and the name of a port.
    ///
    /// # Errors
    /// There is no such output or input, or it is joined already.
    pub fn join(&mut self, output: (&str, &str), input: (&str, &str)) -> Result<(), CircuitError> {
        let (source, port) = self.find(output, false)?;
        let signal = self.nodes[source].first_signal + port;
        let (target, port) = self.find(input, true)?;
        if self.signals[signal].1 {
            return refuse(format!(
                "the output `{}` of `{}` is joined already; a fan-out can share it",
                output.1, output.0
            ));
        }
        if self.nodes[target].inputs[port].is_some() {
            return refuse(format!(
                "the input `{}` of `{}` is joined already",
                input.1, input.0
            ));
        }
        self.signals[signal].1 = true;
        self.nodes[target].inputs[port] = Some(signal);
        Ok(())
    }

    /// A node, and which of its inputs or outputs this is.
    fn find(
        &self,
        (label, name): (&str, &str),
        is_input: bool,
    ) -> Result<(usize, usize), CircuitError> {
        let Some(&node) = self.by_label.get(label) else {
            return refuse(format!("no tile is labelled `{label}`"));
        };
        let names = self.nodes[node].port_names(is_input, &self.kit.palette);
        let role = if is_input { "input" } else { "output" };
        match names.iter().position(|&own| own == name) {
            Some(port) => Ok((node, port)),
            None if names.is_empty() => refuse(format!("`{label}` has no {role}")),
            None => refuse(format!(
                "`{label}` has no {role} `{name}`, but `{}`",
                names.join("` and `")
            )),
        }
    }

    /// How many pieces the board will have. This takes far less time and memory than building it.
    ///
    /// # Errors
    /// As for [`build`](Self::build).
    pub fn piece_count(&self) -> Result<usize, CircuitError> {
        match self.lay_out(&self.order()?, true)?.pieces {
            pieces if pieces > MAX_ITEMS as u64 => Err(CircuitError::TooLarge(pieces)),
            pieces => Ok(pieces as usize),
        }
    }

    /// The board, in time linear in its pieces.
    ///
    /// # Errors
    /// A port is not joined, the joins go round in a circle, there is not exactly one goal, or the
    /// board would be too large.
    pub fn build(self) -> Result<Circuit, CircuitError> {
        self.piece_count()?;
        let order = self.order()?;
        let placed = self.lay_out(&order, false)?.placed;
        Ok(Circuit::new(self.kit.palette, self.nodes, order, &placed))
    }

    /// The nodes as they were added, but each after those that lead to it, and one with no input only
    /// just before it is needed.
    fn order(&self) -> Result<Vec<usize>, CircuitError> {
        self.check_ends()?;
        let mut order = Vec::new();
        // `Some(false)` while the nodes that lead to it are being listed.
        let mut is_listed = vec![None; self.nodes.len()];
        for start in 0..self.nodes.len() {
            let mut waiting = Vec::new();
            if !self.nodes[start].inputs.is_empty() && is_listed[start].is_none() {
                waiting.push(start);
            }
            while let Some(&node) = waiting.last() {
                is_listed[node] = Some(false);
                let mut sources = self.nodes[node]
                    .signals()
                    .map(|signal| self.signals[signal].0);
                match sources.find(|&source| is_listed[source] != Some(true)) {
                    Some(source) if is_listed[source].is_some() => {
                        return refuse(format!(
                            "the joins go round in a circle through `{}`",
                            self.nodes[source].label
                        ));
                    }
                    Some(source) => waiting.push(source),
                    None => {
                        is_listed[node] = Some(true);
                        order.extend(waiting.pop());
                    }
                }
            }
        }
        Ok(order)
    }

    /// With every port joined and no circle, each tile leads to the one goal.
    fn check_ends(&self) -> Result<(), CircuitError> {
        let mut goals = Vec::new();
        for node in &self.nodes {
            let label = &node.label;
            let inputs = node.port_names(true, &self.kit.palette);
            let outputs = node.port_names(false, &self.kit.palette);
            if let Some(port) = node.inputs.iter().position(Option::is_none) {
                return refuse(format!(
                    "the input `{}` of `{label}` is not joined",
                    inputs[port]
                ));
            }
            if let Some(port) =
                (0..outputs.len()).find(|port| !self.signals[node.first_signal + port].1)
            {
                return refuse(format!(
                    "the output `{}` of `{label}` is not joined",
                    outputs[port]
                ));
            }
            if outputs.is_empty() {
                goals.push(label);
            }
        }
        match goals[..] {
            [_] => Ok(()),
            [] => refuse("the circuit has no goal".to_owned()),
            [first, second, ..] => refuse(format!(
                "`{first}` and `{second}` are both goals; an AND can join them"
            )),
        }
    }

    fn lay_out(&self, order: &[usize], is_counting: bool) -> Result<Block, CircuitError> {
        let palette = &self.kit.palette;
        let blocks: Vec<_> = (0..palette.members.len())
            .map(|member| blocks_for(member, palette))
            .collect();
        let mut rows = Rows::new(palette, 0, is_counting);
        // The signal on each loose wire, from the left.
        let mut loose: Vec<usize> = Vec::new();
        for &number in order {
            let node = &self.nodes[number];
            let block = best_block(&blocks[node.member], node, &loose);
            // The wires gather on the left of the rightmost, each crossing those that are in its way.
            let is_taken = |signal: &usize| node.inputs.contains(&Some(*signal));
            let mut end = loose
                .iter()
                .rposition(is_taken)
                .map_or(loose.len(), |last| last + 1);
            for pin in block.inputs.iter().rev() {
                end -= 1;
                let start = loose
                    .iter()
                    .rposition(|&signal| Some(signal) == node.inputs[pin.port]);
                for at in start.expect("the node comes after its sources")..end {
                    let signals = [loose[at], loose[at + 1]];
                    rows.add(
                        at,
                        Job {
                            block: &self.kit.crossing,
                            duty: Duty::PassOn,
                            signals,
                        },
                    );
                    loose.swap(at, at + 1);
                    if rows.pieces() > MOST_COUNTED {
                        return Err(CircuitError::TooLarge(rows.pieces()));
                    }
                }
            }
            rows.add(
                end,
                Job {
                    block,
                    duty: Duty::Node(number),
                    signals: [0; 2],
                },
            );
            let outputs = block.outputs.iter().map(|pin| node.first_signal + pin.port);
            loose.splice(end..end + block.inputs.len(), outputs);
            if rows.pieces() > MOST_COUNTED {
                return Err(CircuitError::TooLarge(rows.pieces()));
            }
        }
        Ok(rows.finish())
    }
}

/// If there is one, a block that takes the wires in the order in which they lie.
fn best_block<'a>(blocks: &'a [Block], node: &Node, loose: &[usize]) -> &'a Block {
    let place = |port: usize| {
        loose
            .iter()
            .rposition(|&signal| Some(signal) == node.inputs[port])
    };
    let best = match node.inputs.len() {
        0 | 1 => in_order(blocks),
        _ => blocks
            .iter()
            .find(|block| block.inputs.is_sorted_by_key(|pin| place(pin.port))),
    };
    best.unwrap_or(&blocks[0])
}
