//! Makes sure that a check can be built at the values that its samples stand for.
//!
//! A falling rank reaches 0 in the end, and a nested template's `u8` runs out. Each such limit is a
//! bound on an affine value, so it is passed first on the way to a *corner*, where each open
//! parameter is at one of its ends. The only limits that a claim need not mention are those of all
//! puzzles: numbers have 64 bits, and ranks have 32.

use super::domain::Open;
use super::subject::SampleError;
use super::subject::Subject;
use crate::description::fault::{Fault, FaultKind};
use crate::description::integer_type::IntegerType;
use crate::description::template::Game;
use crate::instance::Value;
use lonehand_runtime::Stop;

/// Pays for one evaluation of the check.
type Pay<'a> = &'a mut dyn FnMut() -> Result<(), Stop>;

/// The check must be known to evaluate at `base`.
pub(super) fn require_buildable(
    subject: Subject,
    base: &[Value],
    limited: &[Open],
    pay: Pay<'_>,
) -> Result<(), SampleError> {
    if limited.is_empty() {
        return Ok(());
    }
    for corner in 0..1 << limited.len() {
        let way = Way {
            base,
            limited,
            corner,
        };
        if let Some((arguments, fault)) = way.first_fault(subject, pay)?
            && !is_plain_overflow(fault.kind, subject.template().game)
        {
            return Err(subject.cannot_build(&arguments, fault));
        }
    }
    Ok(())
}

/// From the base to a corner. All parameters step together, and each stops at its end.
struct Way<'a> {
    base: &'a [Value],
    limited: &'a [Open<'a>],
    /// A bit for each parameter: 0 for its lower end, and 1 for its upper.
    corner: usize,
}

impl Way<'_> {
    fn end(&self, index: usize) -> i128 {
        self.limited[index].span()[(self.corner >> index) & 1]
    }

    fn after(&self, steps: i128) -> Vec<Value> {
        let mut arguments = self.base.to_vec();
        for (index, open) in self.limited.iter().enumerate() {
            arguments = open.moved(&arguments, self.end(index).clamp(-steps, steps));
        }
        arguments
    }

    fn first_fault(
        &self,
        subject: Subject,
        pay: Pay<'_>,
    ) -> Result<Option<(Vec<Value>, Fault)>, Stop> {
        let mut good = 0;
        let mut bad = 0;
        for index in 0..self.limited.len() {
            bad = self.end(index).abs().max(bad);
        }
        pay()?;
        let Err(mut fault) = subject.evaluate(&self.after(bad)) else {
            return Ok(None);
        };
        while bad - good > 1 {
            pay()?;
            let middle = i128::midpoint(good, bad);
            if let Err(nearer) = subject.evaluate(&self.after(middle)) {
                fault = nearer;
                bad = middle;
            } else {
                good = middle;
            }
        }
        Ok(Some((self.after(bad), fault)))
    }
}

fn is_plain_overflow(fault: FaultKind, game: Game) -> bool {
    match fault {
        FaultKind::Overflow | FaultKind::DoesNotFit(_, IntegerType::I64 | IntegerType::Isize) => {
            true
        }
        FaultKind::DoesNotFit(value, IntegerType::U64 | IntegerType::Usize) => value > 0,
        FaultKind::DoesNotFit(value, IntegerType::U32) => value > 0 && game == Game::Cards,
        FaultKind::RankOutOfRange { rank, .. } => rank > 0,
        _ => false,
    }
}
