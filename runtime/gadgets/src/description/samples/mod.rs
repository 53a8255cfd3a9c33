//! Finds the arguments at which a check must be run, to prove it for all that its `at` names.
//!
//! Lists and ranges are tried value by value. A parameter that is `any` or endless (`d = 1..`) is
//! *open*: it has too many values for that, so a few stand for all.
//!
//! **The idea.** A piece moves only by capturing, so it only ever stands where some piece began.
//! What can happen therefore depends on squares only through the *relation* of each pair of them:
//! the same square, one step apart, a knight's step, or on one line in which order. Those orders
//! also say which squares are between which. For cards, the relation of two ranks of one suit is
//! the same, next, or further apart in which order, and an empty foundation counts as rank 0. Two
//! argument lists with the same relations, and all else equal, give the same game and the same
//! verdict.
//!
//! **The invariant.** Each coordinate and rank is *affine* in the open parameters, a constant plus
//! a multiple of each, and nothing else depends on them. `affine` shows that from the text, and
//! refuses the check otherwise. The multiples can then be read off by evaluating the check at two
//! neighbouring values (`figure`). A parameter may be `any` if it moves all pieces alike, which
//! changes no relation. Along the endless parameter a relation changes only where one of a few
//! linear functions passes zero, so `changes` can list every change, and keep the first value with
//! each set of relations. `limits` makes sure that the template can be built at the other values.
//!
//! **An example.** Take a rook on (x, y) and a pawn on (x + d, y + 2d − 2000), with x and y `any`
//! and `d = 1..`. Raising x or y moves both alike, so 0 stands for each. The pawn is at
//! (d, 2d − 2000) from the rook: never on its column, and on its row at d = 1000. With no bishop,
//! king or knight there, only those lines and the pawn's own step matter. The relations change at
//! 1000, and at 1001 they are those of d = 1 again, so the samples are d = 1 and d = 1000.

mod affine;
mod changes;
mod domain;
mod figure;
mod limits;
mod relation;
mod subject;
#[cfg(test)]
mod tests;

pub use subject::SampleError;

use super::template::{Library, TemplateId};
use crate::instance::Value;
use crate::proof::Prover;
use domain::{Domain, Extent, MOST_SAMPLES};
use figure::Figure;
use lonehand_runtime::internals::Sort;
use subject::Subject;

/// The argument lists at which this check block must hold, in rising order.
///
/// # Errors
/// A value does not fit its parameter, a range is empty, there are too many samples, or a few
/// values cannot stand for all those of an `any` or an endless range. Or the prover reaches a limit.
pub fn samples(
    library: &Library,
    template: TemplateId,
    check: usize,
    prover: &mut Prover,
) -> Result<Vec<Vec<Value>>, SampleError> {
    let subject = Subject {
        library,
        template,
        check,
    };
    let domain = Domain::of(subject)?;
    let mut samples = if domain.open.is_empty() {
        domain.bases
    } else {
        with_open_values(subject, &domain, prover)?
    };
    samples.order_by_key(|arguments| sort_key(arguments));
    samples.dedup();
    Ok(samples)
}

fn with_open_values(
    subject: Subject,
    domain: &Domain,
    prover: &mut Prover,
) -> Result<Vec<Vec<Value>>, SampleError> {
    let limited = affine::require(subject, &domain.open)?;
    let mut samples = Vec::new();
    for base in &domain.bases {
        let figure = Figure::at(subject, base)?;
        // It is evaluated once more for each open parameter.
        let steps_to_evaluate = 1 + figure.points.len() as u64;
        prover.spend(steps_to_evaluate * (1 + domain.open.len() as u64))?;
        let mut endless = None;
        for open in &domain.open {
            match open.extent {
                Extent::Any { .. } => {
                    let next = figure.next(subject, base, open)?;
                    figure.require_rigid(&next, open)?;
                }
                Extent::Endless { steps: 0, .. } => {}
                Extent::Endless { steps, .. } => {
                    endless = Some((open, steps, figure.next(subject, base, open)?));
                }
            }
        }
        limits::require_buildable(subject, base, &limited, &mut || {
            prover.spend(steps_to_evaluate)
        })?;
        let Some((open, steps, next)) = endless else {
            samples.push(base.clone());
            continue;
        };
        let room = MOST_SAMPLES.saturating_sub(samples.len());
        for count in changes::representatives(&figure, &next, open, steps, room, prover)? {
            samples.push(open.moved(base, count));
        }
    }
    Ok(samples)
}

fn sort_key(arguments: &[Value]) -> Vec<i128> {
    let mut key = Vec::new();
    for &argument in arguments {
        key.push(match argument {
            Value::Integer(number) => number,
            Value::Card(card) => (card.suit as i128) << 32 | i128::from(card.rank),
            Value::Kind(kind) => kind as i128,
            Value::Suit(suit) => suit as i128,
        });
    }
    key
}
