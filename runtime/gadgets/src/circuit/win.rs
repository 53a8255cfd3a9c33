//! Both directions of the theorem: from the values of ports to a win, and back.

use super::assembled::Circuit;
use super::block::{Duty, Placed};
use super::error::CircuitError;
use crate::proof::tile::forest::{Exit, Landing, Token, order_of_play};
use crate::proof::tile::model::{Tile, Values};
use lonehand_runtime::chess::{Move, Square};
use lonehand_runtime::internals::Meter;
use lonehand_runtime::{Game, Limits};
use std::collections::{HashMap, HashSet};

/// One way to clear a tile.
struct Clearing {
    exits: Vec<Exit>,
    /// What it leaves on each output.
    landings: Vec<Landing>,
}

impl Clearing {
    fn new(tile: &Tile, mut exits: Vec<Exit>) -> Self {
        let mut landings = Vec::new();
        for port in &tile.outputs {
            let arrivals = (0..exits.len()).filter(|&from| exits[from].to == Some(port.square));
            let last = arrivals.max_by_key(|&from| exits[from].is_last);
            landings.push(last.map(|from| {
                exits[from].is_last = true;
                token_leaving(from, tile, &exits).after_a_capture()
            }));
        }
        Self { exits, landings }
    }
}

fn token_leaving(square: usize, tile: &Tile, exits: &[Exit]) -> Token {
    match exits
        .iter()
        .position(|exit| exit.is_last && exit.to == Some(square))
    {
        Some(from) => token_leaving(from, tile, exits).after_a_capture(),
        None => exits[square].landing.unwrap_or(tile.graph.own[square]),
    }
}

/// What has come to a port.
#[derive(Clone, Copy)]
struct Delivery {
    landing: Landing,
    /// The value that the win counts on. The landing may be stronger.
    value: bool,
    /// The port's number among the members of the whole forest.
    member: usize,
}

impl Circuit {
    /// A win in which these outputs are true, and the others as true as they can be. Each is a label and
    /// the name of a port. It has been replayed.
    ///
    /// # Errors
    /// There is no such output, or those values break a contract, the goal's included.
    #[expect(clippy::missing_panics_doc, reason = "the tiles are proved")]
    pub fn win(&self, true_outputs: &[(&str, &str)]) -> Result<Vec<Move>, CircuitError> {
        let signals = self.signals_with(true_outputs)?;
        let meter = &mut Meter::new(&Limits::default());
        let mut clearings = HashMap::new();
        let mut deliveries: HashMap<Square, Delivery> = HashMap::new();
        let mut members = Vec::new();
        let mut squares = Vec::new();
        for placed in &self.placed {
            let tile = &self.palette.members[placed.member].tile;
            let mut numbers = Vec::new();
            let mut landings = Vec::new();
            let mut inputs = 0;
            for port in &tile.inputs {
                let delivery = deliveries
                    .remove(&self.square(placed, port.square))
                    .expect("its source came first");
                numbers.push(delivery.member);
                landings.push(delivery.landing);
                inputs |= Values::from(delivery.value) << port.square;
            }
            for index in tile.inputs.len()..tile.graph.squares.len() {
                numbers.push(members.len());
                members.push((None, 0));
                squares.push(self.square(placed, index));
            }
            let outputs = self.outputs_of(placed, inputs, &signals);
            let key = (placed.member, landings, outputs);
            if !clearings.contains_key(&key) {
                let exits = tile
                    .clear(&key.1, outputs, meter)?
                    .expect("the tile is complete");
                clearings.insert(key.clone(), Clearing::new(tile, exits));
            }
            let clearing = &clearings[&key];
            for (exit, &number) in clearing.exits.iter().zip(&numbers) {
                // A tile's last landing on its output can still be followed by the next tile's own.
                let is_on_an_output = tile.outputs.iter().any(|port| Some(port.square) == exit.to);
                let rank = u8::from(exit.is_last) * if is_on_an_output { 1 } else { 2 };
                members[number] = (exit.to.map(|to| numbers[to]), rank);
            }
            for (bit, port) in tile.outputs.iter().enumerate() {
                let member = numbers[port.square];
                let delivery = Delivery {
                    landing: clearing.landings[bit],
                    value: outputs >> bit & 1 == 1,
                    member,
                };
                deliveries.insert(squares[member], delivery);
            }
        }
        let mut moves = Vec::with_capacity(members.len());
        for from in order_of_play(&members) {
            moves.extend(
                members[from]
                    .0
                    .map(|to| Move::new(squares[from], squares[to])),
            );
        }
        drop((members, squares));
        let end = self.board().replay(&moves);
        assert!(
            end.is_ok_and(|end| end.is_won()),
            "the clearings of all tiles are a win"
        );
        Ok(moves)
    }

    /// The value of each signal.
    fn signals_with(&self, true_outputs: &[(&str, &str)]) -> Result<Vec<bool>, CircuitError> {
        let mut unused: HashSet<(&str, &str)> = true_outputs.iter().copied().collect();
        let mut wanted = Vec::new();
        let mut signals = Vec::new();
        for node in &self.nodes {
            let mut own = 0;
            for (bit, name) in node
                .port_names(false, &self.palette)
                .into_iter()
                .enumerate()
            {
                own |= Values::from(unused.remove(&(node.label.as_str(), name))) << bit;
                signals.push(false);
            }
            wanted.push(own);
        }
        if let Some((label, name)) = true_outputs.iter().find(|output| unused.contains(output)) {
            return Err(CircuitError::Joins(format!(
                "no tile `{label}` has an output `{name}`"
            )));
        }
        for &number in &self.order {
            let node = &self.nodes[number];
            let tile = &self.palette.members[node.member].tile;
            let mut inputs = 0;
            for (bit, signal) in node.signals().enumerate() {
                inputs |= Values::from(signals[signal]) << bit;
            }
            let mut best = tile.best_outputs(inputs).into_iter();
            let Some(outputs) = best.find(|outputs| wanted[number] & !outputs == 0) else {
                return Err(CircuitError::Unmet(node.label.clone()));
            };
            for bit in 0..tile.outputs.len() {
                signals[node.first_signal + bit] = outputs >> bit & 1 == 1;
            }
        }
        Ok(signals)
    }

    fn outputs_of(&self, placed: &Placed, inputs: Values, signals: &[bool]) -> Values {
        let tile = &self.palette.members[placed.member].tile;
        match placed.duty {
            Duty::Node(node) => {
                let own = &signals[self.nodes[node].first_signal..][..tile.outputs.len()];
                own.iter()
                    .rev()
                    .fold(0, |outputs, &value| outputs << 1 | Values::from(value))
            }
            Duty::Steer { signal, value } => 1 << u8::from(signals[signal] != value),
            Duty::PassOn | Duty::Own => tile.best_outputs(inputs)[0],
        }
    }

    /// The outputs that are true in a win, each as a label and the name of a port. They keep every
    /// contract. `None` unless the moves win.
    pub fn true_outputs(&self, moves: &[Move]) -> Option<Vec<(&str, &str)>> {
        // An output's value is that of the last landing from its own tile, or else of its own piece.
        let mut outputs = Vec::new();
        let mut watched = HashMap::new();
        for placed in &self.placed {
            let Duty::Node(node) = placed.duty else {
                continue;
            };
            let tile = &self.palette.members[placed.member].tile;
            for (port, name) in tile
                .outputs
                .iter()
                .zip(self.nodes[node].port_names(false, &self.palette))
            {
                watched.insert(self.square(placed, port.square), (outputs.len(), placed));
                outputs.push((
                    (self.nodes[node].label.as_str(), name),
                    tile.is_true(port, None),
                ));
            }
        }
        let signal = self.palette.members[0].tile.signal;
        let mut position = self.board().position();
        for &step in moves {
            position.play(step).ok()?;
            if let Some(&(output, placed)) = watched.get(&step.to) {
                let [x, y] = placed.corner.map(|cell| cell * self.palette.cell);
                if self
                    .outline(placed)
                    .covers([step.from.x - x, step.from.y - y])
                {
                    outputs[output].1 = position
                        .piece_at(step.to)?
                        .captures
                        .is_none_or(|left| left >= signal);
                }
            }
        }
        outputs.retain(|output| output.1);
        position
            .is_won()
            .then(|| outputs.into_iter().map(|output| output.0).collect())
    }
}
