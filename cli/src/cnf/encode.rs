//! The clauses. One such as `[-a, -b, c]` reads "if `a` and `b`, then `c`".

use super::clauses::{Clauses, Literal, TooLarge};
use super::reach::{Reach, Token};
use lonehand::Board;
use std::collections::BTreeMap;

/// The variables of one capture that could happen.
#[derive(Clone, Copy)]
struct Capture {
    made: Literal,
    /// No later capture lands on the same square.
    last: Literal,
}

/// The variables of one square.
struct SquareVariables {
    /// The last piece stands here.
    root: Literal,
    /// By target.
    captures: BTreeMap<usize, Capture>,
    /// This token is the last to stand here.
    finals: BTreeMap<Token, Literal>,
    /// For each square of a lower number, that it is left before this one.
    after: Vec<Literal>,
}

struct Encoder<'a> {
    reach: &'a Reach,
    squares: Vec<SquareVariables>,
}

/// The formula as DIMACS text, unless it and its tables would take more than `memory` bytes.
pub fn encode(board: &Board, memory: usize) -> Result<String, TooLarge> {
    let reach = Reach::new(board, memory)?;
    let measure = add_all(&reach, Clauses::default())?.measure;
    let bytes = reach.bytes + measure.text_bytes();
    if bytes > memory {
        return Err(TooLarge::ForTheLimit(Some(bytes)));
    }
    Ok(add_all(&reach, Clauses::to_write(measure)?)?.into_text())
}

fn add_all(reach: &Reach, mut clauses: Clauses) -> Result<Clauses, TooLarge> {
    let mut squares = Vec::new();
    for square in 0..reach.squares.len() {
        squares.push(declare(reach, square, &mut clauses));
    }
    let encoder = Encoder { reach, squares };

    let roots: Vec<Literal> = encoder.squares.iter().map(|square| square.root).collect();
    clauses.exactly_one(&roots)?;
    encoder.add_order(&mut clauses)?;
    for square in 0..encoder.squares.len() {
        encoder.add_departure(square, &mut clauses)?;
        encoder.add_arrivals(square, &mut clauses)?;
        encoder.add_tokens(square, &mut clauses)?;
        encoder.add_sources(square, &mut clauses)?;
    }
    Ok(clauses)
}

fn declare(reach: &Reach, square: usize, clauses: &mut Clauses) -> SquareVariables {
    let here = reach.squares[square];
    let mut variables = SquareVariables {
        root: clauses.variable(&format!("the last piece stands on {here}")),
        captures: BTreeMap::new(),
        finals: BTreeMap::new(),
        after: Vec::new(),
    };
    for (&token, targets) in &reach.options[square] {
        let is_final = clauses.variable(&format!("{token} is the last to stand on {here}"));
        variables.finals.insert(token, is_final);
        for &to in targets {
            let there = reach.squares[to];
            variables.captures.entry(to).or_insert_with(|| Capture {
                made: clauses.variable(&format!("{here}x{there} is played")),
                last: clauses.variable(&format!("{here}x{there} is the last capture on {there}")),
            });
        }
    }
    for other in &reach.squares[..square] {
        variables
            .after
            .push(clauses.variable(&format!("{other} is left before {here}")));
    }
    variables
}

impl Encoder<'_> {
    /// One square is left before another.
    fn before(&self, first: usize, then: usize) -> Literal {
        if first < then {
            self.squares[then].after[first]
        } else {
            -self.squares[first].after[then]
        }
    }

    /// With every pair ordered and no three in a circle, the squares are in one order.
    fn add_order(&self, clauses: &mut Clauses) -> Result<(), TooLarge> {
        for high in 0..self.squares.len() {
            for middle in 0..high {
                for low in 0..middle {
                    let circle = [
                        self.before(low, middle),
                        self.before(middle, high),
                        self.before(high, low),
                    ];
                    clauses.add(&circle)?;
                    clauses.add(&circle.map(|step| -step))?;
                }
            }
        }
        Ok(())
    }

    /// The square is the root, or is left by one capture: of a piece that is still there, over
    /// squares that have been left.
    fn add_departure(&self, from: usize, clauses: &mut Clauses) -> Result<(), TooLarge> {
        let mut ways_out = vec![self.squares[from].root];
        for (&to, capture) in &self.squares[from].captures {
            ways_out.push(capture.made);
            clauses.add(&[-capture.made, self.before(from, to)])?;
            for blocker in 0..self.squares.len() {
                if self.reach.is_between(blocker, from, to) {
                    clauses.add(&[-capture.made, self.before(blocker, from)])?;
                }
            }
        }
        clauses.exactly_one(&ways_out)
    }

    /// One of the captures on the square is the last. If there are none, its own piece is final.
    fn add_arrivals(&self, to: usize, clauses: &mut Clauses) -> Result<(), TooLarge> {
        let mut arrivals = Vec::new();
        for (from, square) in self.squares.iter().enumerate() {
            if let Some(&capture) = square.captures.get(&to) {
                arrivals.push((from, capture));
            }
        }
        let mut some_last = vec![];
        for &(from, capture) in &arrivals {
            some_last.push(capture.last);
            clauses.add(&[-capture.last, capture.made])?;
            for &(other, earlier) in &arrivals {
                if other != from {
                    clauses.add(&[-capture.last, -earlier.made, self.before(other, from)])?;
                }
            }
        }
        for (_, capture) in &arrivals {
            clauses.add(&[&[-capture.made], &some_last[..]].concat())?;
        }
        let own = self.squares[to].finals[&self.reach.first[to]];
        clauses.add(&[&[own], &some_last[..]].concat())
    }

    /// The square's final token makes its capture, and if that is the last, becomes final there.
    fn add_tokens(&self, from: usize, clauses: &mut Clauses) -> Result<(), TooLarge> {
        let square = &self.squares[from];
        for (token, targets) in &self.reach.options[from] {
            let is_final = square.finals[token];
            for (to, capture) in &square.captures {
                let Some(arriving) = token.after_capture().filter(|_| targets.contains(to)) else {
                    clauses.add(&[-is_final, -capture.made])?;
                    continue;
                };
                clauses.add(&[
                    -is_final,
                    -capture.last,
                    self.squares[*to].finals[&arriving],
                ])?;
                // A later capture there would take the survivor.
                if Some(token.kind) == self.reach.survivor {
                    clauses.add(&[-is_final, -capture.made, capture.last])?;
                }
            }
        }
        Ok(())
    }

    /// Every win meets these too. They only let a solver see sooner where a token can come from.
    fn add_sources(&self, to: usize, clauses: &mut Clauses) -> Result<(), TooLarge> {
        let finals = &self.squares[to].finals;
        clauses.exactly_one(&finals.values().copied().collect::<Vec<_>>())?;
        for (&token, &is_final) in finals {
            let mut ways_in = vec![-is_final];
            for (from, square) in self.squares.iter().enumerate() {
                let Some(capture) = square.captures.get(&to) else {
                    continue;
                };
                let mut brings_it = vec![-is_final, -capture.last];
                for (leaving, targets) in &self.reach.options[from] {
                    if leaving.after_capture() == Some(token) && targets.contains(&to) {
                        brings_it.push(square.finals[leaving]);
                        ways_in.push(capture.last);
                    }
                }
                clauses.add(&brings_it)?;
            }
            if token != self.reach.first[to] {
                clauses.add(&ways_in)?;
            }
        }
        Ok(())
    }
}
