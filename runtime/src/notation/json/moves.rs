//! Moves from JSON.

use super::value::{self, Object};
use crate::Puzzle;
use crate::cards::{self, Place};
use crate::chess::{self, Square};
use crate::notation::diagnostic::{Parsed, Problem};
use crate::notation::{Transcript, terms, text};

/// An object with a `moves` key, or a bare array of moves.
pub(in crate::notation) fn document<P: Puzzle>(text: &str) -> Parsed<'_, Transcript<P::Move>> {
    let value = value::document(text)?;
    if value.starts_with('[') {
        return list::<P>(value);
    }
    list::<P>(
        Object::new(value, "an object")?
            .get("moves")
            .ok_or_else(|| Problem::at(value, "this object has no `moves` key"))?,
    )
}

pub(super) fn list<P: Puzzle>(value: &str) -> Parsed<'_, Transcript<P::Move>> {
    let mut moves = Vec::new();
    value::each(value, "an array of moves", |item| {
        P::json_move(item).map(|step| moves.push(step))
    })?;
    Ok(moves.into())
}

pub(super) fn square<'a>(x: &'a str, y: &'a str) -> Parsed<'a, Square> {
    Ok(Square::new(
        terms::number(x, "an x coordinate")?,
        terms::number(y, "a y coordinate")?,
    ))
}

pub(in crate::notation) fn capture(value: &str) -> Parsed<'_, chess::Move> {
    let ends = value::tuple::<2>(value, 2, "a move such as `[[3,0],[2,1]]`")?;
    let [from, to] = ends.map(|end| {
        value::tuple(end, 2, "a square such as `[3,0]`").and_then(|[x, y]| square(x, y))
    });
    Ok(chess::Move::new(from?, to?))
}

pub(in crate::notation) fn card_move(value: &str) -> Parsed<'_, cards::Move> {
    let ends = value::tuple::<2>(value, 2, "a move such as `[0,\"foundation\"]`")?;
    let [from, to] = ends.map(|end| match value::word(end, "a place") {
        Ok(name) => text::moves::place(name),
        Err(_) => terms::number(end, "a pile number").map(Place::Pile),
    });
    Ok(cards::Move::new(from?, to?))
}
