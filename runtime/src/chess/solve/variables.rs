//! The unknowns of a board's SAT problem. The `encoding` module says how they describe a win.

use super::geometry::{Geometry, SquareId, Token};
use super::possible::Options;
use crate::search::{Event, Fact, Lit, Sat};
use crate::sorted_map::SortedMap;

/// The unknowns of one possible capture.
#[derive(Clone, Copy)]
pub(super) struct CaptureVariables {
    /// The win makes this capture.
    pub made: Lit,
    /// It does, and no later capture lands on the same square.
    pub last: Lit,
}

/// The unknowns of one token on one square.
#[derive(Clone, Copy)]
pub(super) struct TokenVariables {
    /// This is the square's final token.
    pub is_final: Lit,
    /// A chain of last arrivals brings it here from a square where it starts.
    pub has_source: Fact,
}

/// The unknowns of one square.
pub(super) struct SquareVariables {
    /// The last piece stands here.
    pub root: Lit,
    /// Nothing arrives.
    pub untouched: Lit,
    pub tokens: SortedMap<Token, TokenVariables>,
    /// The possible captures from here, by target.
    pub captures: SortedMap<SquareId, CaptureVariables>,
    /// The squares with a possible capture to here.
    pub attackers: Vec<SquareId>,
    /// Captures that are made lead from here to the root.
    pub drains: Fact,
    /// When the square is left. For the root, a time after everything that arrives there.
    pub departure: Event,
    /// A time before the last arrival and after all the others.
    pub before_last_arrival: Event,
}

/// The unknowns of every square.
pub(super) fn declare(
    sat: &mut Sat,
    geometry: &Geometry,
    options: &[Options],
) -> Vec<SquareVariables> {
    let always = sat.named(format_args!("always"));
    sat.clause([always]);
    let mut squares = Vec::with_capacity(options.len());
    for square in geometry.square_ids() {
        let options = &options[square.index()];
        squares.push(declare_square(sat, geometry, square, options, always));
    }
    for from in 0..squares.len() {
        for (to, _) in squares[from].captures.clone().into_entries() {
            squares[to.index()].attackers.push(SquareId::new(from));
        }
    }
    squares
}

fn declare_square(
    sat: &mut Sat,
    geometry: &Geometry,
    square: SquareId,
    options: &Options,
    always: Lit,
) -> SquareVariables {
    let here = geometry.square(square);
    let mut captures = SortedMap::new();
    for (_, targets) in options.entries() {
        for &to in targets {
            if !captures.contains_key(&to) {
                let there = geometry.square(to);
                captures.insert(
                    to,
                    CaptureVariables {
                        made: sat.named(format_args!("takes {here} {there}")),
                        last: sat.named(format_args!("last {here} {there}")),
                    },
                );
            }
        }
    }
    let mut tokens = SortedMap::new();
    for &(token, _) in options.entries() {
        let is_final = sat.named(format_args!("final {here} {token}"));
        let has_source = sat.fact(is_final, format_args!("final {here} {token}"));
        let variables = TokenVariables {
            is_final,
            has_source,
        };
        tokens.insert(token, variables);
    }
    SquareVariables {
        root: sat.named(format_args!("root {here}")),
        untouched: sat.named(format_args!("untouched {here}")),
        tokens,
        captures,
        attackers: Vec::new(),
        drains: sat.fact(always, format_args!("drains {here}")),
        departure: sat.event(format_args!("leaves {here}")),
        before_last_arrival: sat.event(format_args!("awaits {here}")),
    }
}
