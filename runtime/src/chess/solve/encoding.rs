//! A board as a SAT problem.
//!
//! # The idea
//!
//! A capture empties one square for good, so a win leaves every square but one exactly once. The
//! square that is never left is the *root*. The piece that leaves a square, or stays on the root, is
//! that square's *final token*: the piece that started there if nothing arrives, and otherwise the
//! last to arrive. So a win needs no variable for each move number. It is described by:
//!
//! - a *tree*: for each square but the root, the square that it captures;
//! - for each square, which arrival is the last, and so what its final token is;
//! - an order of *departures*, the moments at which the squares are left.
//!
//! Three groups of constraints tie these together.
//!
//! | group | demands |
//! |---|---|
//! | tree | A square is left once, or is the one root. It is left after all its arrivals, and the last of them comes after the others. |
//! | tokens | A square's final token follows from its last arrival, and can make the capture that leaves it. The survivor is last wherever it arrives. |
//! | blockers | A square that a slide passes over was left before, and so is not the root. |
//!
//! [`Sat`] keeps the order free of cycles. It also checks *facts*, each of which needs a chain of
//! reasons that does not run in a circle: that a square drains to the root, and that a token comes
//! from a real piece. The order implies both, but they refute a wrong guess far sooner.
//!
//! # The invariant
//!
//! With [`Scope::All`], every win gives a model: read the tree, the tokens and the order off its
//! moves, and each constraint is a true statement about them. So a problem with no model proves a
//! loss. A constraint may be added only if every win meets it. In the other direction, a model's
//! captures in order of departure are a win, and replay checks that each time.
//!
//! # An example
//!
//! Take a rook on a1 and pawns on b1 and c1. One model has a1 capture b1, b1 capture c1, and c1 as
//! the root. The last arrival on b1 is the rook, so the rook is its final token and can go on to c1.
//! The order puts a1 before b1, which gives the moves.
//!
//! No model has a1 capture c1. That slide passes over b1, so b1 must be left first. But only the
//! rook could arrive there, so b1's final token is its own pawn, which attacks nothing.

use super::geometry::{Capture, Geometry, SquareId, Token, either_side};
use super::possible::{Options, options};
use super::scope::Scope;
use super::variables::{CaptureVariables, SquareVariables, declare};
use crate::chess::square::Axis;
use crate::search::{Ending, Lit, Meter, Outcome, Sat, Search, Stop};
use crate::sort::Sort;
use crate::sorted_map::SortedMap;

/// A line's order takes clauses by the cube of its length.
const LONGEST_ORDERED_LINE: usize = 40;
/// What it costs to write the clauses of one possible capture.
const STEPS_FOR_A_CAPTURE: u64 = 20;

/// The steps that it takes to write the problem for these options.
pub(super) fn cost_of_writing(options: &[Options]) -> u64 {
    let mut captures = 0;
    // For each square, the last square that was seen to capture it, so no capture counts twice.
    let mut last_attacker = vec![usize::MAX; options.len()];
    for (from, tokens) in options.iter().enumerate() {
        for (_, targets) in tokens.entries() {
            for to in targets {
                captures += u64::from(last_attacker[to.index()] != from);
                last_attacker[to.index()] = from;
            }
        }
    }
    options.len() as u64 + STEPS_FOR_A_CAPTURE * captures
}

/// A search by SAT. Each run finds a set of captures that no earlier run found.
pub(crate) struct Encoding {
    sat: Sat,
    squares: Vec<SquareVariables>,
    scope: Scope,
}

impl Encoding {
    /// Each `variant` searches the same problem in another order.
    pub fn new(
        geometry: &Geometry,
        scope: Scope,
        variant: u32,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let options = options(geometry, scope, meter)?;
        meter.spend(cost_of_writing(&options))?;
        Self::write(Sat::new(variant), geometry, scope, &options, meter)
    }

    /// Builds the problem, once [`cost_of_writing`] is paid. It spends nothing, but heeds the limits.
    pub(super) fn write(
        mut sat: Sat,
        geometry: &Geometry,
        scope: Scope,
        options: &[Options],
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let squares = declare(&mut sat, geometry, options);
        let mut writer = Writer {
            sat: &mut sat,
            squares: &squares,
            options,
            geometry,
            scope,
        };
        writer.add_everything(meter)?;
        Ok(Self {
            sat,
            squares,
            scope,
        })
    }

    /// Rules out every win that ends with an unwanted token on a square.
    pub fn forbid_ends(&mut self, is_unwanted: &dyn Fn(SquareId, Token) -> bool) {
        for (index, square) in self.squares.iter().enumerate() {
            for &(token, variables) in square.tokens.entries() {
                if is_unwanted(SquareId::new(index), token) {
                    self.sat.clause([!square.root, !variables.is_final]);
                }
            }
        }
    }

    /// The captures of the model that was just found, in order of departure.
    fn read_line(&self) -> Vec<Capture> {
        let mut line = Vec::new();
        for (index, square) in self.squares.iter().enumerate() {
            let from = SquareId::new(index);
            for &(to, capture) in square.captures.entries() {
                if self.sat.holds(capture.made) {
                    line.push(Capture { from, to });
                }
            }
        }
        debug_assert_eq!(line.len() + 1, self.squares.len(), "all but the root leave");
        line.order_by_key(|capture| self.sat.time(self.squares[capture.from.index()].departure));
        line
    }

    /// Rules out every model that makes these captures.
    fn forbid(&mut self, line: &[Capture]) {
        let mut one_is_not_made = Vec::new();
        for Capture { from, to } in line {
            one_is_not_made.push(!self.squares[from.index()].captures[to].made);
        }
        self.sat.clause(one_is_not_made);
    }
}

impl Search<Capture> for Encoding {
    fn run(&mut self, meter: &mut Meter) -> Outcome<Capture> {
        if self.sat.solve(meter)? {
            let line = self.read_line();
            self.forbid(&line);
            return Ok(Ending::Won(line));
        }
        Ok(match self.scope {
            Scope::All => Ending::Refuted,
            // The board may have a win that the narrower game forbids.
            Scope::Sweeps | Scope::LoneSweeps => Ending::GaveUp,
        })
    }
}

/// Writes the constraints. A clause `[!a, !b, c]` reads "if `a` and `b`, then `c`".
struct Writer<'a> {
    sat: &'a mut Sat,
    squares: &'a [SquareVariables],
    options: &'a [Options],
    geometry: &'a Geometry,
    scope: Scope,
}

impl<'a> Writer<'a> {
    fn square(&self, square: SquareId) -> &'a SquareVariables {
        &self.squares[square.index()]
    }

    /// The variables of a capture, if it is possible.
    fn capture(&self, from: SquareId, to: SquareId) -> Option<CaptureVariables> {
        self.square(from).captures.get(&to).copied()
    }

    fn add_everything(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        let roots: Vec<Lit> = self.squares.iter().map(|square| square.root).collect();
        self.sat.exactly_one(roots);
        for Capture { from, to } in self.scope.forced_captures(self.geometry) {
            match self.capture(from, to) {
                Some(capture) => self.sat.clause([capture.last]),
                // The scope demands the impossible, so its game has no win.
                None => self.sat.clause([]),
            }
        }
        let mut ordered_lines = Vec::new();
        for line in self.geometry.line_ids() {
            let line = self.geometry.line(line);
            if self.add_line_order(line) {
                ordered_lines.push(line);
            }
            meter.poll()?;
            self.sat.check_memory(meter)?;
        }
        for square in self.geometry.square_ids() {
            self.add_tree(square);
            self.add_tokens(square);
            self.add_token_sources(square);
            self.add_blockers(square);
            meter.poll()?;
            self.sat.check_memory(meter)?;
        }
        for line in ordered_lines {
            self.add_targets_after_blockers(line);
            meter.poll()?;
            self.sat.check_memory(meter)?;
        }
        Ok(())
    }

    /// Spells out in clauses that the departures of one line are in some order, as they always are.
    /// Most cycles of departures lie within one line, and there clauses find them sooner. Tells whether
    /// the line is one for that.
    fn add_line_order(&mut self, line: &[SquareId]) -> bool {
        if line.len() > LONGEST_ORDERED_LINE || self.scope.narrows(line) {
            return false;
        }
        let passes_a_square = line.windows(3).any(|three| {
            self.capture(three[0], three[2]).is_some() || self.capture(three[2], three[0]).is_some()
        });
        if passes_a_square {
            let mut departures = Vec::new();
            for &square in line {
                departures.push(self.square(square).departure);
            }
            self.sat.order_totally(&departures);
        }
        passes_a_square
    }

    /// A blocker is left before the slide that passes over it, and so before that slide's target. The
    /// solver would otherwise learn this for each three squares of a line, from a conflict each.
    fn add_targets_after_blockers(&mut self, line: &[SquareId]) {
        for (start, &from) in line.iter().enumerate() {
            for (end, &to) in line.iter().enumerate() {
                let Some(capture) = self.capture(from, to) else {
                    continue;
                };
                let target = self.square(to).departure;
                for &blocker in &line[start.min(end) + 1..start.max(end)] {
                    let blocker = self.square(blocker).departure;
                    self.sat.spell_out_order(capture.made, blocker, target);
                }
            }
        }
    }

    fn add_tree(&mut self, from: SquareId) {
        let here = self.square(from);

        // The square is left by one capture, or it is the root.
        let mut ways_out: Vec<Lit> = here
            .captures
            .entries()
            .iter()
            .map(|(_, capture)| capture.made)
            .collect();
        ways_out.push(here.root);
        self.sat.exactly_one(ways_out);

        // One arrival is the last, or there is none.
        let mut ways_in = Vec::new();
        for &attacker in &here.attackers {
            ways_in.push(self.square(attacker).captures[&from].last);
        }
        ways_in.push(here.untouched);
        self.sat.exactly_one(ways_in);

        self.sat.supports(here.drains, here.root, None);
        for &(to, CaptureVariables { made, last }) in here.captures.entries() {
            let there = self.square(to);
            // A capture that is made touches its target, and arrives either last or early.
            self.sat.clause([!last, made]);
            self.sat.clause([!made, !there.untouched]);
            let early = self.sat.all_of(&[made, !last]);
            // Two squares do not capture each other. The lower one says so for both.
            if from < to
                && let Some(back) = self.capture(to, from)
            {
                self.sat.clause([!made, !back.made]);
            }
            self.sat.supports(here.drains, made, Some(there.drains));
            // The target is still occupied, and early arrivals come before the last.
            let divide = there.before_last_arrival;
            self.sat.orders(made, here.departure, there.departure);
            self.sat.orders(early, here.departure, divide);
            self.sat.orders(last, divide, here.departure);
        }
    }

    fn add_tokens(&mut self, from: SquareId) {
        let here = self.square(from);

        // The square has one final token, which is its own if nothing arrives.
        let finals: Vec<Lit> = here
            .tokens
            .entries()
            .iter()
            .map(|(_, token)| token.is_final)
            .collect();
        self.sat.exactly_one(finals);
        let own = here.tokens[&self.geometry.token(from)];
        self.sat.clause([!here.untouched, own.is_final]);
        self.sat.supports(own.has_source, here.untouched, None);

        // For each target, the final tokens that could capture it.
        let mut able: SortedMap<SquareId, Vec<Lit>> = SortedMap::new();
        for &(token, ref targets) in self.options[from.index()].entries() {
            let leaving = here.tokens[&token];

            // The final token makes one of its own captures, unless this is the root.
            let mut moves_on: Vec<Lit> = targets.iter().map(|to| here.captures[to].made).collect();
            moves_on.push(!leaving.is_final);
            moves_on.push(here.root);
            self.sat.clause(moves_on);

            for &to in targets {
                let CaptureVariables { made, last } = here.captures[&to];
                let arriving = self.square(to).tokens[&token.after_capture()];
                able.or_default(to).push(leaving.is_final);
                // The last arrival brings this square's final token, with one capture fewer.
                self.sat
                    .clause([!last, !leaving.is_final, arriving.is_final]);
                self.sat
                    .clause([!last, !arriving.is_final, leaving.is_final]);
                self.sat
                    .supports(arriving.has_source, last, Some(leaving.has_source));
                // A later arrival would capture the survivor.
                if !self.geometry.is_prey(token) {
                    self.sat.clause([!made, !leaving.is_final, last]);
                }
            }
        }

        // A capture is made only by a token that could make it.
        for (to, mut clause) in able.into_entries() {
            clause.push(!here.captures[&to].made);
            self.sat.clause(clause);
        }
    }

    /// The other clauses imply these, which let the solver see at once where a token can come from.
    fn add_token_sources(&mut self, to: SquareId) {
        let here = self.square(to);
        // For each token, the ways in which it could become final here.
        let mut sources: SortedMap<Token, Vec<Lit>> = SortedMap::new();
        sources.insert(self.geometry.token(to), vec![here.untouched]);
        for &attacker in &here.attackers {
            let last = self.square(attacker).captures[&to].last;
            // If this arrival is the last, the final token is one that it could bring.
            let mut clause = Vec::new();
            for (token, targets) in self.options[attacker.index()].entries() {
                if targets.contains(&to) {
                    let brought = token.after_capture();
                    sources.or_default(brought).push(last);
                    clause.push(here.tokens[&brought].is_final);
                }
            }
            clause.push(!last);
            self.sat.clause(clause);
        }
        debug_assert_eq!(
            sources.entries().len(),
            here.tokens.entries().len(),
            "each token has a source"
        );
        for (token, mut clause) in sources.into_entries() {
            clause.push(!here.tokens[&token].is_final);
            self.sat.clause(clause);
        }
    }

    fn add_blockers(&mut self, from: SquareId) {
        for axis in Axis::ALL {
            let line = self.geometry.line_through(from, axis);
            let (before, after) = either_side(self.scope.stretch(line, from), from);
            self.add_blockers_on_one_side(from, before);
            let mut after = after.to_vec();
            after.reverse();
            self.add_blockers_on_one_side(from, &after);
        }
    }

    /// A capture that passes over a square passes over all nearer ones too. So one chain of
    /// literals serves every capture to this side, which keeps a long line quadratic, not cubic.
    fn add_blockers_on_one_side(&mut self, from: SquareId, far_to_near: &[SquareId]) {
        let departure = self.square(from).departure;
        // One of these holds exactly when the capture from here lands beyond the current square.
        let mut beyond: Vec<Lit> = Vec::new();
        for &square in far_to_near {
            if !beyond.is_empty() {
                let here = self.geometry.square(from);
                let over = self.geometry.square(square);
                let passes = self.sat.named_helper(format_args!("passes {here} {over}"));
                for &lands_beyond in &beyond {
                    self.sat.clause([!lands_beyond, passes]);
                }
                beyond.push(!passes);
                self.sat.clause(beyond);
                beyond = vec![passes];

                let blocker = self.square(square);
                self.sat.clause([!passes, !blocker.root]);
                self.sat.orders(passes, blocker.departure, departure);
            }
            if let Some(capture) = self.capture(from, square) {
                beyond.push(capture.made);
            }
        }
    }
}
