//! A board as a SAT problem.
//!
//! Every square but one is left exactly once, so a win is a tree over the squares and an order of
//! departures. The piece that leaves a square is its own if nothing arrives, or else the last to
//! arrive.

use super::geometry::{Capture, Geometry, Token};
use super::scope::Scope;
use crate::chess::Axis;
use crate::search::{Ending, Event, Fact, Lit, Meter, Outcome, Sat, Search, Stop};
use std::collections::BTreeMap;

/// What one possible capture adds to the problem, roughly, for refusing a board before building it.
const BYTES_FOR_A_CAPTURE: usize = 2_000;

/// A line's order takes clauses by the cube of its length.
const LONGEST_ORDERED_LINE: usize = 40;

/// For each square, the tokens that can ever stand there and the squares that each can capture.
type Options = Vec<BTreeMap<Token, Vec<u32>>>;

fn options(geometry: &Geometry, scope: Scope, meter: &mut Meter) -> Result<Options, Stop> {
    let mut options: Options = vec![BTreeMap::new(); geometry.len()];
    let mut pending: Vec<(u32, Token)> = (0..).zip(geometry.tokens.iter().copied()).collect();
    let mut captures = 0;
    options
        .iter_mut()
        .zip(&geometry.tokens)
        .for_each(|(tokens, &own)| _ = tokens.insert(own, Vec::new()));
    while let Some((from, token)) = pending.pop() {
        let slides = token
            .kind
            .axes()
            .iter()
            .flat_map(|&axis| scope.targets(geometry.line(geometry.line_of(from, axis)), from))
            .copied();
        let open = |&to: &u32| token.left > 0 && to != from && !geometry.is_protected(to);
        let targets: Vec<u32> = slides
            .chain(geometry.steps(from, token.kind))
            .filter(open)
            .collect();
        for &to in &targets {
            options[to as usize]
                .entry(token.after_capture())
                .or_insert_with(|| {
                    pending.push((to, token.after_capture()));
                    Vec::new()
                });
        }
        captures += targets.len();
        meter.spend(1 + targets.len() as u64 / 4)?;
        if captures > meter.memory / BYTES_FOR_A_CAPTURE {
            return Err(Stop::Memory);
        }
        options[from as usize].insert(token, targets);
    }
    Ok(options)
}

struct Square {
    /// The last piece stands here.
    root: Lit,
    /// Nothing arrives.
    untouched: Lit,
    /// The token here after the last arrival, each with its fact.
    tokens: BTreeMap<Token, (Lit, Fact)>,
    /// For each target: the capture is made, and it is the last to arrive there.
    captures: BTreeMap<u32, (Lit, Lit)>,
    arrivals: Vec<u32>,
    /// The fact that captures lead from here to the root.
    drains: Fact,
    departure: Event,
    last_arrival: Event,
}

pub(super) struct Encoding {
    sat: Sat,
    squares: Vec<Square>,
    scope: Scope,
}

impl Encoding {
    pub fn new(
        geometry: &Geometry,
        scope: Scope,
        variant: u32,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let options = options(geometry, scope, meter)?;
        let mut sat = Sat::new(variant);
        let always = sat.variable();
        sat.clause([always]);
        let square = |tokens: &BTreeMap<Token, Vec<u32>>| {
            let mut captures = BTreeMap::new();
            tokens.values().flatten().for_each(|&to| {
                _ = captures
                    .entry(to)
                    .or_insert_with(|| (sat.variable(), sat.variable()))
            });
            let mut token = |&token| {
                let literal = sat.variable();
                (token, (literal, sat.fact(literal)))
            };
            let tokens = tokens.keys().map(&mut token).collect();
            let (root, untouched, drains) = (sat.variable(), sat.variable(), sat.fact(always));
            Square {
                root,
                untouched,
                tokens,
                captures,
                arrivals: Vec::new(),
                drains,
                departure: sat.event(),
                last_arrival: sat.event(),
            }
        };
        let mut squares: Vec<Square> = options.iter().map(square).collect();
        for from in 0..squares.len() {
            let targets: Vec<u32> = squares[from].captures.keys().copied().collect();
            targets
                .into_iter()
                .for_each(|to| squares[to as usize].arrivals.push(from as u32));
        }
        sat.exactly_one(squares.iter().map(|square| square.root));
        for leg in scope
            .routes(geometry)
            .iter()
            .flat_map(|route| route.windows(2))
        {
            sat.clause(
                squares[leg[0] as usize]
                    .captures
                    .get(&leg[1])
                    .map(|&(_, last)| last),
            );
        }
        let mut encoding = Self {
            sat,
            squares,
            scope,
        };
        for line in 0..geometry.line_count() {
            encoding.add_line_order(geometry.line(line));
            meter.spend(1)?;
            encoding.sat.check_memory(meter)?;
        }
        for from in 0..geometry.len() as u32 {
            encoding.add_tree(from);
            encoding.add_tokens(from, &options, geometry);
            encoding.add_blockers(from, geometry);
            meter.spend(20 * encoding.squares[from as usize].captures.len() as u64)?;
            encoding.sat.check_memory(meter)?;
        }
        Ok(encoding)
    }

    /// Most cycles of departures lie within one line, and there clauses find them sooner.
    fn add_line_order(&mut self, line: &[u32]) {
        let square = |index: &u32| &self.squares[*index as usize];
        let slides_far = || {
            line.windows(3).any(|three| {
                square(&three[0]).captures.contains_key(&three[2])
                    || square(&three[2]).captures.contains_key(&three[0])
            })
        };
        if line.len() <= LONGEST_ORDERED_LINE && !self.scope.narrows(line) && slides_far() {
            self.sat.order_totally(
                &line
                    .iter()
                    .map(|index| square(index).departure)
                    .collect::<Vec<_>>(),
            );
        }
    }

    fn add_tree(&mut self, from: u32) {
        let Self { sat, squares, .. } = self;
        let here = &squares[from as usize];
        sat.exactly_one(
            here.captures
                .values()
                .map(|&(made, _)| made)
                .chain([here.root]),
        );
        sat.exactly_one(
            here.arrivals
                .iter()
                .map(|&other| squares[other as usize].captures[&from].1)
                .chain([here.untouched]),
        );
        sat.supports(here.drains, here.root, None);
        for (&to, &(made, last)) in &here.captures {
            let (there, early) = (&squares[to as usize], sat.variable());
            sat.clause([!last, made]);
            sat.clause([!made, !there.untouched]);
            sat.clause([!made, last, early]);
            sat.clause([!early, made]);
            sat.clause([!early, !last]);
            if let Some(&(back, _)) = there.captures.get(&from).filter(|_| from < to) {
                sat.clause([!made, !back]);
            }
            sat.supports(here.drains, made, Some(there.drains));
            sat.orders(made, here.departure, there.departure);
            sat.orders(early, here.departure, there.last_arrival);
            sat.orders(last, there.last_arrival, here.departure);
        }
    }

    fn add_tokens(&mut self, from: u32, options: &Options, geometry: &Geometry) {
        let Self { sat, squares, .. } = self;
        let here = &squares[from as usize];
        let (own, own_fact) = here.tokens[&geometry.tokens[from as usize]];
        sat.exactly_one(here.tokens.values().map(|&(literal, _)| literal));
        sat.clause([!here.untouched, own]);
        sat.supports(own_fact, here.untouched, None);

        let mut able: BTreeMap<u32, Vec<Lit>> = BTreeMap::new();
        for (token, targets) in &options[from as usize] {
            let (holds, fact) = here.tokens[token];
            sat.clause(
                targets
                    .iter()
                    .map(|to| here.captures[to].0)
                    .chain([!holds, here.root]),
            );
            for &to in targets {
                let ((made, last), (arrived, arrived_fact)) = (
                    here.captures[&to],
                    squares[to as usize].tokens[&token.after_capture()],
                );
                able.entry(to).or_default().push(holds);
                sat.clause([!last, !holds, arrived]);
                sat.clause([!last, !arrived, holds]);
                sat.supports(arrived_fact, last, Some(fact));
                if Some(token.kind) == geometry.survivor {
                    sat.clause([!made, !holds, last]);
                }
            }
        }
        for (to, tokens) in able {
            sat.clause(tokens.into_iter().chain([!here.captures[&to].0]));
        }

        // Implied by the rest, but these let the solver see at once where a token can come from.
        let mut sources: BTreeMap<Token, Vec<Lit>> = here
            .tokens
            .keys()
            .map(|&token| (token, Vec::new()))
            .collect();
        sources
            .entry(geometry.tokens[from as usize])
            .or_default()
            .push(here.untouched);
        for &other in &here.arrivals {
            let last = squares[other as usize].captures[&from].1;
            let bringing = options[other as usize]
                .iter()
                .filter(|(_, targets)| targets.contains(&from))
                .map(|(token, _)| token.after_capture());
            bringing
                .clone()
                .for_each(|token| sources.entry(token).or_default().push(last));
            sat.clause(bringing.map(|token| here.tokens[&token].0).chain([!last]));
        }
        for (token, sources) in sources {
            sat.clause(sources.into_iter().chain([!here.tokens[&token].0]));
        }
    }

    /// A capture that passes over a square passes over all nearer ones too, so one chain of
    /// literals for each direction keeps a long line quadratic rather than cubic.
    fn add_blockers(&mut self, from: u32, geometry: &Geometry) {
        let Self {
            sat,
            squares,
            scope,
        } = self;
        let here = &squares[from as usize];
        for axis in Axis::ALL {
            let line = scope.targets(geometry.line(geometry.line_of(from, axis)), from);
            let at = line.partition_point(|&other| other < from);
            for far_to_near in [
                line[..at].to_vec(),
                line[at + 1..].iter().rev().copied().collect(),
            ] {
                let mut farther: Vec<Lit> = Vec::new();
                for other in far_to_near {
                    if !farther.is_empty() {
                        let (passes, blocker) = (sat.variable(), &squares[other as usize]);
                        farther
                            .iter()
                            .for_each(|&beyond| sat.clause([!beyond, passes]));
                        sat.clause(farther.drain(..).chain([!passes]));
                        sat.clause([!passes, !blocker.root]);
                        sat.orders(passes, blocker.departure, here.departure);
                        farther.push(passes);
                    }
                    farther.extend(here.captures.get(&other).map(|&(made, _)| made));
                }
            }
        }
    }
}

impl Search<Capture> for Encoding {
    fn run(&mut self, meter: &mut Meter) -> Outcome<Capture> {
        if !self.sat.solve(meter)? {
            // Giving up leaves the race to the complete methods.
            return if self.scope == Scope::All {
                Ok(Ending::Refuted)
            } else {
                Ok(Ending::GaveUp)
            };
        }
        let made = |(from, square): (u32, &Square)| {
            square
                .captures
                .iter()
                .find(|(_, (made, _))| self.sat.holds(*made))
                .map(|(&to, _)| (from, to))
        };
        let mut line: Vec<Capture> = (0..).zip(&self.squares).filter_map(made).collect();
        line.sort_by_key(|&(from, _)| self.sat.time(self.squares[from as usize].departure));
        // A further run then looks for another set of captures.
        self.sat.clause(
            line.iter()
                .map(|(from, to)| !self.squares[*from as usize].captures[to].0),
        );
        Ok(Ending::Won(line))
    }
}
