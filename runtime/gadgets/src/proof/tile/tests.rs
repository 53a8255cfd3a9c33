//! Holds the search for forests to plain play, in which neighbours land at any moment.

use super::forest::{Landing, Token};
use super::model::{Tile, combinations};
use crate::proof::{Cause, Check, Claim, Condition, Flow};
use fastrand::Rng;
use lonehand_runtime::chess::{Kind, Piece, Position, Rules, Square};
use lonehand_runtime::{Game, Limits, internals::Meter};
use std::collections::{BTreeSet, HashSet};

pub(crate) const LEFT: (i64, i64) = (0, 2);
pub(crate) const BOTTOM: (i64, i64) = (2, 0);
pub(crate) const RIGHT: (i64, i64) = (4, 2);
pub(crate) const TOP: (i64, i64) = (2, 4);

pub(crate) fn king((x, y): (i64, i64)) -> Piece {
    Piece::new(Kind::King, x, y)
}

pub(crate) fn port(name: &str) -> Condition {
    Condition::present(name)
}

/// The inputs are `a`, `b` and `c`, and the outputs `o` and `p`.
pub(crate) fn tile(
    body: &[Piece],
    inputs: &[(i64, i64)],
    outputs: &[(i64, i64)],
    contract: Condition,
) -> Check<Piece> {
    let mut check = Check::chess("tile", Rules::new(Some(2), None)).part("body", body);
    for (name, &square) in ["a", "b", "c"].into_iter().zip(inputs) {
        check = check.port(name, Flow::In, king(square));
    }
    for (name, &square) in ["o", "p"].into_iter().zip(outputs) {
        check = check.port(name, Flow::Out, king(square));
    }
    check.claim(Claim::behaves("behaves", contract))
}

pub(crate) fn landed(mut check: Check<Piece>) -> Check<Piece> {
    for port in &mut check.ports {
        if port.flow == Flow::In {
            port.flow = Flow::Landed;
        }
    }
    check
}

/// The tiles that hold among all with a body of kings in 3x3.
pub(crate) fn holding(make: impl Fn(&[Piece]) -> Check<Piece>) -> Vec<Check<Piece>> {
    let body = |set: i64| -> Vec<Piece> {
        let squares = (0..9).filter(|bit| set >> bit & 1 == 1);
        squares
            .map(|bit| king((1 + bit % 3, 1 + bit / 3)))
            .collect()
    };
    (1..512)
        .map(|set| make(&body(set)))
        .filter(|check| check.run().is_ok())
        .collect()
}

#[test]
fn as_many_bodies_hold_as_an_independent_search_found() {
    let count = |inputs: &[_], outputs: &[_], contract: Condition| {
        let make = |body: &[Piece]| tile(body, inputs, outputs, contract.clone());
        (
            holding(make).len(),
            holding(|body| landed(make(body))).len(),
        )
    };
    let passes = port("o").implies(port("a"));
    assert_eq!(count(&[LEFT], &[RIGHT], passes.clone()).0, 28);
    assert_eq!(count(&[LEFT], &[TOP], passes).0, 26);
    assert_eq!(
        count(
            &[BOTTOM, TOP],
            &[RIGHT],
            port("o").implies(port("a") | port("b"))
        )
        .0,
        9
    );
    assert_eq!(
        count(
            &[BOTTOM, TOP],
            &[RIGHT],
            port("o").implies(port("a") & port("b"))
        ),
        (0, 1)
    );
    assert_eq!(count(&[], &[BOTTOM, TOP], !(port("o") & port("p"))).0, 32);
}

/// Every position in which play can stand once these neighbours have landed.
fn plain_ends(tile: &Tile, landings: &[Landing]) -> BTreeSet<Vec<Piece>> {
    let piece = |square: Square, token: Token| {
        let mut piece = Piece::new(token.kind, square.x, square.y);
        piece.captures = token.limit();
        piece
    };
    let graph = &tile.graph;
    let mut start: Vec<Piece> = graph
        .squares
        .iter()
        .zip(&graph.own)
        .map(|(&at, &own)| piece(at, own))
        .collect();
    start.sort();
    let mut waiting = vec![(start, landings.to_vec())];
    let mut seen = HashSet::new();
    let mut ends = BTreeSet::new();
    while let Some((pieces, to_land)) = waiting.pop() {
        if !seen.insert((pieces.clone(), to_land.clone())) {
            continue;
        }
        for (port, landing) in to_land.iter().enumerate() {
            let place = pieces
                .iter()
                .position(|piece| piece.square == graph.squares[port]);
            if let (Some(token), Some(place)) = (landing, place) {
                let mut next = (pieces.clone(), to_land.clone());
                next.0[place] = piece(graph.squares[port], *token);
                next.1[port] = None;
                waiting.push(next);
            }
        }
        let position = Position::new(pieces.iter().copied(), Rules::SOLITAIRE);
        for step in position.legal_moves() {
            let mut next = position.clone();
            next.play(step).unwrap();
            waiting.push((next.pieces().collect(), to_land.clone()));
        }
        if to_land.iter().all(Option::is_none) {
            ends.insert(pieces);
        }
    }
    ends
}

/// The obligations, word for word.
fn holds_in_plain_play(tile: &Tile) -> bool {
    let captures: Vec<u32> = (0..4).chain([Token::NO_LIMIT]).collect();
    let choices: Vec<_> = tile
        .ports()
        .map(|port| tile.landings(port, &captures))
        .collect();
    let inputs = tile.inputs.len();
    combinations(&choices).all(|landings| {
        let mut reached = Vec::new();
        for end in plain_ends(tile, &landings) {
            let index = |piece: &Piece| {
                tile.graph
                    .squares
                    .iter()
                    .position(|&at| at == piece.square)
                    .unwrap()
            };
            let all_in = |range: std::ops::Range<usize>| {
                end.iter().all(|piece| range.contains(&index(piece)))
            };
            if tile.outputs.is_empty() && all_in(0..inputs) {
                return false;
            } else if tile.outputs.is_empty() && end.len() == 1 {
                reached.push(0);
            } else if all_in(inputs..tile.port_count()) {
                if end.len() < tile.outputs.len() {
                    return false;
                }
                let is_true =
                    |piece: &&Piece| piece.captures.is_none_or(|left| left >= tile.signal);
                reached.push(
                    end.iter()
                        .filter(is_true)
                        .map(|piece| 1 << (index(piece) - inputs))
                        .sum::<usize>(),
                );
            }
        }
        let values = tile.values_of(&landings[..inputs]);
        let is_reached = |outputs: usize| reached.iter().any(|best| outputs & !best == 0);
        landings[inputs..].iter().any(Option::is_some)
            || (0..1 << tile.outputs.len())
                .all(|outputs| is_reached(outputs) == tile.allows(values, outputs))
    })
}

/// Up to seven pieces of any kinds and limits, crowded together. Its contract is what it can do, if
/// that is a contract at all, so that many hold.
pub(crate) fn random_tile(random: &mut Rng) -> Check<Piece> {
    let kinds: &[Kind] = [
        &[Kind::King][..],
        &[Kind::King, Kind::Knight],
        &[Kind::King, Kind::Knight, Kind::Pawn],
    ][random.usize(..3)];
    let mut squares: Vec<(i64, i64)> = (0..12).map(|index| (index % 4, index / 4)).collect();
    random.shuffle(&mut squares);
    let limit = [Some(1), Some(2), Some(2), Some(3), None][random.usize(..5)];
    let mut piece = |random: &mut Rng| {
        let (x, y) = squares.pop().unwrap();
        let mut piece = Piece::new(kinds[random.usize(..kinds.len())], x, y);
        piece.captures = (random.u8(..5) == 0).then(|| random.u32(..4));
        piece
    };
    let (a, b, o, p) = (port("a"), port("b"), port("o"), port("p"));
    let (inputs, outputs, contract) = match random.u8(..9) {
        0 => (1, 0, a),
        1 => (2, 0, a | b),
        2 => (1, 1, o.implies(a)),
        3 => (1, 1, Condition::All(Vec::new())),
        4 => (1, 1, !o),
        5 => (2, 1, o.implies(a | b)),
        6 => (0, 2, !(o & p)),
        7 => (0, 2, Condition::All(Vec::new())),
        _ => (1, 2, (o | p).implies(a)),
    };
    let body: Vec<Piece> = (0..random.usize(1..=4)).map(|_| piece(random)).collect();
    let mut check = Check::chess("random", Rules::new(limit, None))
        .part("body", body)
        .signal(random.u32(1..=2));
    for name in &["a", "b"][..inputs] {
        let flow = if random.bool() {
            Flow::In
        } else {
            Flow::Landed
        };
        check = check.port(name, flow, piece(random));
    }
    for name in &["o", "p"][..outputs] {
        check = check.port(name, Flow::Out, piece(random));
    }
    check.claim(Claim::behaves("behaves", contract))
}

#[test]
fn a_tile_holds_exactly_when_it_does_in_plain_play() {
    let random = &mut Rng::with_seed(1);
    let mut holding = 0;
    for _ in 0..4000 {
        let check = random_tile(random);
        let mut tile = Tile::new(&check).unwrap();
        if random.u8(..4) == 0 {
            tile.company.kinds.push(Kind::Knight);
        }
        // A failure replays its moves.
        let holds = tile.prove(&mut Meter::new(&Limits::default())).is_ok();
        assert_eq!(holds, holds_in_plain_play(&tile), "{check:?}");
        holding += usize::from(holds);
    }
    assert!(holding > 150, "{holding}");
}

#[test]
fn a_table_lists_the_best_ends_of_plain_play() {
    let random = &mut Rng::with_seed(2);
    let mut against_the_flow = 0;
    for _ in 0..500 {
        let check = random_tile(random);
        let tile = Tile::new(&check).unwrap();
        if tile.outputs.is_empty() || tile.company.most == Token::NO_LIMIT {
            continue;
        }
        for row in check.table().unwrap().rows {
            let token = |pieces: &Vec<crate::Occupant>| Token {
                kind: pieces[0].kind,
                left: pieces[0].captures.unwrap(),
            };
            let landings: Vec<Landing> = row
                .inputs
                .iter()
                .map(|input| input.as_ref().map(token))
                .collect();
            let mut ends = Vec::new();
            for end in plain_ends(&tile, &landings) {
                let on = |port: &super::model::TilePort| {
                    end.iter()
                        .find(|piece| piece.square == tile.graph.squares[port.square])
                };
                let fates: Vec<_> = tile
                    .outputs
                    .iter()
                    .map(|port| on(port).map(|piece| (piece.kind, piece.captures)))
                    .collect();
                if fates.iter().flatten().count() == end.len() {
                    ends.push(fates);
                }
            }
            let listed: Vec<Vec<_>> = row
                .ends
                .iter()
                .map(|end| {
                    end.iter()
                        .map(|fate| fate.map(|piece| (piece.kind, piece.captures)))
                        .collect()
                })
                .collect();
            for end in &ends {
                let is_as_good = |other: &Vec<Option<(Kind, Option<u32>)>>| {
                    end.iter().zip(other).all(|(own, other)| {
                        own.map(|own| own.0) == other.map(|other| other.0) && own <= other
                    })
                };
                assert!(listed.iter().any(is_as_good), "{end:?} of {check:?}");
            }
            for end in &listed {
                assert!(
                    end.contains(&None) || ends.contains(end),
                    "{end:?} of {check:?}"
                );
                against_the_flow += usize::from(end.contains(&None));
            }
        }
    }
    assert!(against_the_flow > 10);
}

fn message(check: &Check<Piece>) -> String {
    check.run().unwrap_err().to_string()
}

#[test]
fn a_false_claim_names_the_obligation_the_neighbours_and_the_moves() {
    let body = [(1, 1), (2, 1), (3, 1), (2, 2), (1, 3), (2, 3), (3, 3)].map(king);
    let and = tile(
        &body,
        &[BOTTOM, TOP],
        &[RIGHT],
        port("o").implies(port("a") & port("b")),
    );
    let text = message(&and);
    assert!(
        text.contains("it is not sound: it can be cleared with `o` true"),
        "{text}"
    );
    assert!(
        text.contains("untouched, which is true")
            && text.contains("0 captures left, which is false")
    );
    assert!(text.contains("\n9. K") && text.contains("the neighbour lands on"));
    let error = and.run().unwrap_err();
    assert!(
        matches!(&error.failures()[0].cause, Cause::False { moves: Some(_), values, .. } if values.len() == 1)
    );

    let open_goal = tile(&[king((1, 2))], &[LEFT], &[], port("a"));
    assert!(message(&open_goal).contains("it can be cleared outward, onto `a`"));
    let two_ways = tile(
        &[king((2, 1))],
        &[],
        &[BOTTOM, (2, 2)],
        Condition::All(Vec::new()),
    );
    assert!(message(&two_ways).contains("having left the output"));
}

#[test]
fn a_check_that_is_no_tile_is_refused_with_the_reason() {
    let wire = |body: &[Piece]| tile(body, &[LEFT], &[RIGHT], port("o").implies(port("a")));
    let mut solo = wire(&[]);
    solo.rules = Rules::SOLO;
    for (check, reason) in [
        (
            wire(&[Piece::new(Kind::Rook, 2, 2)]),
            "the rook on c3 could slide out of the tile",
        ),
        (wire(&[king(LEFT)]), "two pieces stand on a3"),
        (wire(&[]).signal(0), "must be 1 or more"),
        (wire(&[]).probe("far", [king((9, 9))]), "no probe"),
        (solo, "no survivor"),
        (
            tile(&[], &[LEFT], &[RIGHT], port("a").implies(port("o"))),
            "when the input `a` turns true",
        ),
        (
            tile(&[], &[LEFT], &[RIGHT], port("o")),
            "when the output `o` turns false",
        ),
        (
            tile(&[], &[LEFT], &[], port("body")),
            "`body` is not a port",
        ),
        (tile(&[king(LEFT)], &[], &[], port("a")), "speaks of ports"),
    ] {
        assert_eq!(check.run().unwrap_err().failures()[0].cause, Cause::Setup);
        assert!(message(&check).contains(reason), "{}", message(&check));
    }
}
