//! Moves from JSON.

use super::syntax;
use super::value::{self, Object};
use crate::cards::{self, Place};
use crate::chess::{self, Square};
use crate::notation::problem::Parsed;
use crate::notation::terms;
use crate::notation::transcript::Transcript;

type ReadMove<M> = fn(&str) -> Parsed<'_, M>;

/// An object with a `moves` key, or a bare array of moves.
pub(in crate::notation) fn document<M>(
    text: &str,
    read_move: ReadMove<M>,
) -> Parsed<'_, Transcript<M>> {
    let mut value = syntax::document(text)?;
    if !value.starts_with('[') {
        value = Object::new(value, "an object")?.require("moves", "object")?;
    }
    list(value, read_move)
}

pub(super) fn list<M>(value: &str, read_move: ReadMove<M>) -> Parsed<'_, Transcript<M>> {
    let mut moves = Vec::new();
    for item in value::array(value, "an array of moves")? {
        moves.push(read_move(item)?);
    }
    Ok(moves.into())
}

pub(crate) fn capture(value: &str) -> Parsed<'_, chess::Move> {
    let [from, to] = value::tuple(value, 2, "a move such as `[[3,0],[2,1]]`")?;
    Ok(chess::Move::new(square(from)?, square(to)?))
}

fn square(value: &str) -> Parsed<'_, Square> {
    let [x, y] = value::tuple(value, 2, "a square such as `[3,0]`")?;
    value::square(x, y)
}

pub(crate) fn card_move(value: &str) -> Parsed<'_, cards::Move> {
    let [from, to, count] = value::tuple(value, 2, "a move such as `[0,\"foundation\"]`")?;
    let cards = match count {
        "" => 1,
        _ => value::number(count, "a number of cards")?,
    };
    let from = match place(from)? {
        Place::Pile(pile) if cards > 0 => Place::top_of(pile, cards),
        other if cards == 1 => other,
        _ => return Err(terms::expected("one card, or more from a pile", count)),
    };
    Ok(cards::Move::new(from, place(to)?))
}

fn place(value: &str) -> Parsed<'_, Place> {
    if value::is_string(value) {
        return value::term(value, "a place", &terms::place);
    }
    Ok(Place::Pile(value::number(value, "a pile number")?))
}
