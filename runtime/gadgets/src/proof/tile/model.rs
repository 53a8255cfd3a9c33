//! A check with ports, read as a tile.

use super::forest::{self, Exit, Graph, Landing, MOST_SQUARES, Question, Token, Want};
use crate::proof::budget::{Budget, Halt};
use crate::proof::check::{Check, Flow};
use crate::proof::goal::{Condition, Goal};
use crate::proof::validate::{GameName, validate};
use lonehand_runtime::chess::{Kind, Piece};

/// Each choice of their values is a question or more.
const MOST_PORTS: usize = 8;

/// One bit for each of a tile's inputs, or of its outputs: whether it is true.
pub(crate) type Values = usize;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TilePort {
    pub name: String,
    /// Its number in the graph.
    pub square: usize,
    pub is_landed: bool,
}

/// What neighbours may land with, beside the kind that stands on a port.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Company {
    pub kinds: Vec<Kind>,
    /// The most captures that such a piece has left.
    pub most: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tile {
    pub title: String,
    /// The claim, as it is written.
    pub claim: String,
    /// The inputs come first, then the outputs, and then the body.
    pub graph: Graph,
    pub inputs: Vec<TilePort>,
    pub outputs: Vec<TilePort>,
    pub signal: u32,
    pub company: Company,
    /// Whether the claim allows some values, with those of the inputs as the low bits.
    allowed: Vec<bool>,
    pub budget: Option<u64>,
}

impl Tile {
    pub(in crate::proof) fn of(check: &Check<Piece>) -> Result<Self, Halt> {
        validate(check, GameName::Chess)?;
        Self::read(check).map_err(Halt::Setup)
    }

    fn read(check: &Check<Piece>) -> Result<Self, String> {
        let contract = contract_of(check)?;
        let mut pieces = Vec::new();
        let mut inputs = Vec::new();
        let mut outputs = Vec::new();
        for (ports, are_outputs) in [(&mut inputs, false), (&mut outputs, true)] {
            for port in &check.ports {
                if (port.flow == Flow::Out) == are_outputs {
                    ports.push(TilePort {
                        name: port.part.name.to_string(),
                        square: pieces.len(),
                        is_landed: port.flow == Flow::Landed,
                    });
                    pieces.extend(&port.part.elements);
                }
            }
        }
        for part in &check.parts {
            pieces.extend(&part.elements);
        }
        let graph = graph_of(&pieces, check)?;
        let mut most = check.rules.captures.unwrap_or(0);
        for token in &graph.own {
            most = most.max(token.left);
        }
        let strongest = Token {
            kind: Kind::King,
            left: most,
        };
        let mut tile = Self {
            title: check.title.clone(),
            claim: check.claims[0].text.clone(),
            graph,
            inputs,
            outputs,
            signal: check.signal,
            company: Company {
                kinds: Vec::new(),
                most: strongest.after_a_capture().left,
            },
            allowed: Vec::new(),
            budget: check.budget,
        };
        for values in 0..1 << check.ports.len() {
            tile.allowed.push(tile.meets(contract, values)?);
        }
        tile.check_monotone()?;
        Ok(tile)
    }

    /// The inputs, and then the outputs.
    pub fn ports(&self) -> impl Iterator<Item = &TilePort> {
        self.inputs.iter().chain(&self.outputs)
    }

    pub fn port_count(&self) -> usize {
        self.inputs.len() + self.outputs.len()
    }

    fn meets(&self, condition: &Condition, values: usize) -> Result<bool, String> {
        Ok(match condition {
            Condition::Present(name) => match self.ports().find(|port| port.name == *name) {
                Some(port) => values >> port.square & 1 == 1,
                None => return Err(format!("`{name}` is not a port of this check")),
            },
            Condition::Within(name, _) => {
                return Err(format!(
                    "the port `{name}` is true or false, and has no value to compare"
                ));
            }
            Condition::Not(inner) => !self.meets(inner, values)?,
            Condition::All(terms) | Condition::Any(terms) => {
                let mut met = 0;
                for term in terms {
                    met += usize::from(self.meets(term, values)?);
                }
                if matches!(condition, Condition::All(_)) {
                    met == terms.len()
                } else {
                    met > 0
                }
            }
        })
    }

    fn check_monotone(&self) -> Result<(), String> {
        for port in self.ports() {
            let is_input = port.square < self.inputs.len();
            let bit = 1 << port.square;
            for values in 0..self.allowed.len() {
                let is_worse = (values & bit == 0) == is_input;
                if is_worse && self.allowed[values] && !self.allowed[values ^ bit] {
                    let (role, value) = if is_input {
                        ("input", true)
                    } else {
                        ("output", false)
                    };
                    return Err(format!(
                        "`{}` must stay true when the {role} `{}` turns {value}\n\
                         help: a player can always waste a capture, so write `o -> a` for a wire",
                        self.claim, port.name
                    ));
                }
            }
        }
        Ok(())
    }

    pub fn allows(&self, inputs: Values, outputs: Values) -> bool {
        self.allowed[inputs | outputs << self.inputs.len()]
    }

    /// The allowed outputs to which no other can be added.
    pub fn best_outputs(&self, inputs: Values) -> Vec<Values> {
        let mut best = Vec::new();
        for outputs in 0..1 << self.outputs.len() {
            let can_grow =
                |bit: usize| outputs >> bit & 1 == 0 && self.allows(inputs, outputs | 1 << bit);
            if self.allows(inputs, outputs) && !(0..self.outputs.len()).any(can_grow) {
                best.push(outputs);
            }
        }
        best
    }

    pub fn is_true(&self, port: &TilePort, landing: Landing) -> bool {
        landing.unwrap_or(self.graph.own[port.square]).left >= self.signal
    }

    /// What a neighbour may do on a port, if it lands with one of these numbers of captures left.
    pub fn landings(&self, port: &TilePort, captures: &[u32]) -> Vec<Landing> {
        let mut landings = Vec::new();
        if !port.is_landed {
            landings.push(None);
        }
        let own = self.graph.own[port.square].kind;
        for &kind in [own].iter().chain(&self.company.kinds) {
            for &left in captures {
                let landing = Some(Token { kind, left });
                if left <= self.company.most && !landings.contains(&landing) {
                    landings.push(landing);
                }
            }
        }
        landings
    }

    /// The question whether the tile can be cleared with these outputs true.
    pub fn with_outputs(&self, outputs: Values) -> Question {
        let mut question = Question::default();
        for (bit, port) in self.outputs.iter().enumerate() {
            let want = match outputs >> bit & 1 {
                1 => Want::AtLeast(self.signal),
                _ => Want::Anything,
            };
            question.roots.push((port.square, want));
        }
        question
    }

    /// With no roots, the question is whether one piece can be left on some square of the body.
    pub(in crate::proof) fn ask(
        &self,
        question: &Question,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Vec<Exit>>, Halt> {
        budget.try_moves(self.graph.squares.len())?;
        if !question.roots.is_empty() {
            return forest::search(&self.graph, question, budget);
        }
        let mut question = question.clone();
        for square in self.port_count()..self.graph.squares.len() {
            question.roots = vec![(square, Want::Anything)];
            if let Some(exits) = forest::search(&self.graph, &question, budget)? {
                return Ok(Some(exits));
            }
        }
        Ok(None)
    }
}

/// The formula of a check that is fit to be a tile's.
fn contract_of(check: &Check<Piece>) -> Result<&Condition, String> {
    let has_neighbours =
        !(check.probes.is_empty() && check.inputs.is_empty() && check.outputs.is_empty());
    let why = match &check.claims[..] {
        _ if has_neighbours => "a check with ports has no probe, input or output",
        _ if check.ports.len() > MOST_PORTS => "a tile has at most 8 ports",
        _ if check.rules.survivor.is_some() => {
            "a tile is one of many, so its rules name no survivor"
        }
        _ if check.signal == 0 => "the `signal` must be 1 or more, or every port is always true",
        [claim] if claim.goal == Goal::Behaves => return Ok(&claim.reachable),
        _ => "a check with ports has one `behaves`, and no other claim",
    };
    Err(why.to_owned())
}

fn graph_of(pieces: &[Piece], check: &Check<Piece>) -> Result<Graph, String> {
    if pieces.len() > MOST_SQUARES {
        return Err(format!(
            "a tile has at most {MOST_SQUARES} pieces, with its ports"
        ));
    }
    let mut squares = Vec::new();
    let mut own = Vec::new();
    for (index, &piece) in pieces.iter().enumerate() {
        let Piece { square, kind, .. } = piece;
        let left = check.rules.captures_left(piece).unwrap_or(Token::NO_LIMIT);
        if squares.contains(&square) {
            return Err(format!("two pieces stand on {square}"));
        }
        // A neighbour lands on a port with the kind that stands there.
        if !kind.axes().is_empty() && (left > 0 || index < check.ports.len()) {
            return Err(format!(
                "the {} on {square} could slide out of the tile, or across a port\n\
                 help: `behaves` is for kings, knights and pawns",
                kind.name()
            ));
        }
        squares.push(square);
        own.push(Token { kind, left });
    }
    Ok(Graph::new(squares, own))
}

/// Each way to take one item from every list, the first changing fastest.
pub(super) fn combinations<T: Copy>(lists: &[Vec<T>]) -> impl Iterator<Item = Vec<T>> {
    let count = lists
        .iter()
        .fold(1, |count: usize, list| count.saturating_mul(list.len()));
    (0..count).map(move |mut number| {
        let mut chosen = Vec::new();
        for list in lists {
            chosen.push(list[number % list.len()]);
            number /= list.len();
        }
        chosen
    })
}
