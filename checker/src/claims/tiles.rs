//! Decides a tile's `behaves` anew. A list of what this search meets would be no quicker to check than
//! to make, so a certificate only names the tile.
//!
//! Each square is left at most once, and a step has no blocker, so the pieces can be thought to move in any
//! order that suits them. Take them from the last to arrive back to the first. Each walks over squares that
//! no later piece has used, and stops on a *host*: a square where play ends, or one that a later piece
//! passes. A piece's own square is no host, unless it is a neighbour's piece, which can come when it likes.
//! So a state is the used squares, the hosts, and the ends on which a true piece has stopped.
//!
//! A walk of one step to a host changes no other walk's chances, so those are left to the end.

use crate::budget::Budget;
use crate::error::{Checked, Failure};
use foldhash::HashSet;
use lonehand_gadgets::{Check, Condition, Flow, Goal};
use lonehand_runtime::chess::{Kind, Piece};

/// Squares by their numbers. The ports come first.
type Squares = u128;
const MOST_PORTS: usize = 8;
const BYTES_FOR_A_STATE: usize = 200;
const NO_LIMIT: u32 = u32::MAX;

/// Whether a neighbour lands on a port, and with how many captures left.
type Landing = Option<u32>;

fn has(squares: Squares, square: usize) -> bool {
    squares >> square & 1 == 1
}

struct Tile<'a> {
    check: &'a Check<Piece>,
    contract: &'a Condition,
    pieces: Vec<Piece>,
    /// The captures of each piece.
    captures: Vec<u32>,
    inputs: Squares,
    outputs: Squares,
}

pub(super) fn check(check: &Check<Piece>, budget: &mut Budget) -> Checked {
    let tile = Tile::new(check)?;
    let ports = tile.inputs | tile.outputs;
    let is_goal = tile.outputs == 0;
    // Play may end on all outputs, or in a goal's body. It must not end on any other set of such ports.
    let may_end_on = if is_goal { ports } else { tile.outputs };
    for ends in 1..=ports {
        if ends & !may_end_on == 0 && ends != tile.outputs {
            for landings in tile.landings(ports & !ends) {
                if !tile.outcomes(&landings, ends, budget)?.is_empty() {
                    return Err(Failure::unproved("the tile can be cleared the wrong way"));
                }
            }
        }
    }
    for landings in tile.landings(tile.inputs) {
        let mut reached = Vec::new();
        if is_goal {
            for square in check.ports.len()..tile.pieces.len() {
                reached.extend(
                    tile.outcomes(&landings, 1 << square, budget)?
                        .iter()
                        .map(|_| 0),
                );
            }
        } else {
            reached = tile.outcomes(&landings, tile.outputs, budget)?;
        }
        let mut inputs = 0;
        for (port, landing) in landings.iter().enumerate() {
            let is_true = landing.unwrap_or(tile.captures[port]) >= check.signal;
            inputs |= Squares::from(is_true && has(tile.inputs, port)) << port;
        }
        for outputs in (0..=ports).filter(|outputs| outputs & !tile.outputs == 0) {
            let is_reached = reached.iter().any(|best| outputs & !best == 0);
            match (is_reached, tile.meets(tile.contract, inputs | outputs)?) {
                (true, false) => return Err(Failure::unproved("the tile is not sound")),
                (false, true) => return Err(Failure::unproved("the tile is not complete")),
                _ => {}
            }
        }
    }
    Ok(())
}

impl<'a> Tile<'a> {
    fn new(check: &'a Check<Piece>) -> Checked<Self> {
        let malformed = || Failure::malformed("this check is not that of a tile");
        let [claim] = &check.claims[..] else {
            return Err(malformed());
        };
        let mut tile = Self {
            check,
            contract: &claim.reachable,
            pieces: Vec::new(),
            captures: Vec::new(),
            inputs: 0,
            outputs: 0,
        };
        if check.ports.len() > MOST_PORTS
            || check.all_parts().len() != check.parts.len() + check.ports.len()
        {
            return Err(malformed());
        }
        for (index, port) in check.ports.iter().enumerate() {
            let [piece] = port.part.elements[..] else {
                return Err(malformed());
            };
            tile.pieces.push(piece);
            *if port.flow == Flow::Out {
                &mut tile.outputs
            } else {
                &mut tile.inputs
            } |= 1 << index;
        }
        for part in &check.parts {
            tile.pieces.extend(&part.elements);
        }
        for (index, piece) in tile.pieces.iter().enumerate() {
            let captures = piece.captures.or(check.rules.captures).unwrap_or(NO_LIMIT);
            let slides = matches!(piece.kind, Kind::Queen | Kind::Rook | Kind::Bishop);
            let is_shared = tile.pieces[..index]
                .iter()
                .any(|other| other.square == piece.square);
            if index >= Squares::BITS as usize
                || is_shared
                || slides && (captures > 0 || index < check.ports.len())
            {
                return Err(malformed());
            }
            tile.captures.push(captures);
        }
        if claim.goal != Goal::Behaves || check.rules.survivor.is_some() {
            return Err(malformed());
        }
        Ok(tile)
    }

    fn meets(&self, condition: &Condition, true_ports: Squares) -> Checked<bool> {
        let count = |terms: &[Condition]| -> Checked<usize> {
            terms
                .iter()
                .map(|term| self.meets(term, true_ports).map(usize::from))
                .sum()
        };
        Ok(match condition {
            Condition::Not(inner) => !self.meets(inner, true_ports)?,
            Condition::All(terms) => count(terms)? == terms.len(),
            Condition::Any(terms) => count(terms)? > 0,
            Condition::Present(name) => match self
                .check
                .ports
                .iter()
                .position(|port| port.part.name == *name)
            {
                Some(port) => has(true_ports, port),
                None => return Err(Failure::malformed(format!("`{name}` is no port"))),
            },
            _ => return Err(Failure::malformed("a port is only true or false")),
        })
    }

    /// All that neighbours can do on these ports. More captures never harm, so the fewest and the most
    /// of each value stand for the rest.
    fn landings(&self, ports: Squares) -> Vec<Vec<Landing>> {
        let longest = self
            .captures
            .iter()
            .chain(&self.check.rules.captures)
            .copied()
            .max()
            .unwrap_or(0);
        let most = longest.saturating_sub(u32::from(longest != NO_LIMIT));
        let signal = self.check.signal;
        let mut all = vec![Vec::new()];
        for (index, port) in self.check.ports.iter().enumerate() {
            let mut choices = Vec::new();
            if has(ports, index) {
                choices.extend(
                    [0, signal.saturating_sub(1), signal, most].map(|left| Some(left.min(most))),
                );
                choices.dedup();
            }
            if !has(ports, index) || port.flow != Flow::Landed {
                choices.push(None);
            }
            let with = |earlier: &Vec<Landing>, choice| [&earlier[..], &[choice]].concat();
            all = all
                .iter()
                .flat_map(|earlier| choices.iter().map(|&choice| with(earlier, choice)))
                .collect();
        }
        all
    }

    /// For each way to empty all squares but the ends, the ends that are true.
    fn outcomes(
        &self,
        landings: &[Landing],
        ends: Squares,
        budget: &mut Budget,
    ) -> Checked<Vec<Squares>> {
        let start = State {
            used: ends,
            hosts: 0,
            true_ends: 0,
        };
        let mut search = Search {
            tile: self,
            landings,
            ends,
            seen: HashSet::default(),
            waiting: vec![start],
            budget,
        };
        let mut outcomes = Vec::new();
        while let Some(state) = search.waiting.pop() {
            let mut is_finished = true;
            for square in (0..self.pieces.len()).filter(|&square| !has(state.used, square)) {
                is_finished &= search.start(state, square)?;
            }
            let is_still_true = |end: &usize| {
                has(ends & !state.hosts, *end) && self.captures[*end] >= self.check.signal
            };
            let true_ends = (0..self.pieces.len())
                .filter(is_still_true)
                .fold(state.true_ends, |set, end| set | 1 << end);
            if is_finished && !outcomes.contains(&true_ends) {
                outcomes.push(true_ends);
            }
        }
        let charged = search.seen.len() * BYTES_FOR_A_STATE;
        budget.refund(charged);
        Ok(outcomes)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    used: Squares,
    /// An end is among these once a piece has stopped on it.
    hosts: Squares,
    true_ends: Squares,
}

struct Search<'a> {
    tile: &'a Tile<'a>,
    landings: &'a [Landing],
    ends: Squares,
    seen: HashSet<State>,
    waiting: Vec<State>,
    budget: &'a mut Budget,
}

impl Search<'_> {
    /// Adds the states after each walk from this square. Tells whether one step takes it to a host.
    fn start(&mut self, before: State, square: usize) -> Checked<bool> {
        let landing = self.landings.get(square).copied().flatten();
        let left = landing.unwrap_or(self.tile.captures[square]);
        let kind = self.tile.pieces[square].kind;
        let hosts = before.hosts | Squares::from(landing.is_some()) << square;
        self.walk(
            before,
            State {
                used: before.used | 1 << square,
                hosts,
                ..before
            },
            square,
            kind,
            left,
        )?;
        Ok(left > 0
            && (0..self.tile.pieces.len())
                .any(|to| has(before.hosts, to) && self.captures(kind, square, to)))
    }

    fn captures(&self, kind: Kind, from: usize, to: usize) -> bool {
        kind.reaches(self.tile.pieces[from].square, self.tile.pieces[to].square)
    }

    fn walk(&mut self, before: State, now: State, at: usize, kind: Kind, left: u32) -> Checked {
        if left == 0 {
            return Ok(());
        }
        let left = left - u32::from(left != NO_LIMIT);
        for to in 0..self.tile.pieces.len() {
            if !self.captures(kind, at, to) {
                continue;
            }
            let mut next = State {
                used: now.used | 1 << to,
                hosts: now.hosts | 1 << to,
                ..now
            };
            if !has(now.used, to) {
                self.walk(before, next, to, kind, left)?;
            } else if has(before.hosts | self.ends, to) {
                next.true_ends |=
                    Squares::from(has(self.ends, to) && left >= self.tile.check.signal) << to;
                let changes_something =
                    next.hosts != before.hosts || next.true_ends != before.true_ends;
                if changes_something && self.seen.insert(next) {
                    self.budget.charge(BYTES_FOR_A_STATE)?;
                    self.waiting.push(next);
                }
            }
        }
        Ok(())
    }
}
