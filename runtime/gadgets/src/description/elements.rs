//! Evaluates a template's pieces, piles and calls, one part at a time.

use super::expression::Expression;
use super::fault::{Fault, FaultKind, Site, attempt};
use super::integer_type::IntegerType;
use super::placement::Placement;
use super::template::{Call, PieceRule, PileRule, Range};
use crate::instance::{Pile, Value};
use alloc::vec::Vec;
use lonehand_runtime::MAX_ITEMS;
use lonehand_runtime::cards::Card;
use lonehand_runtime::chess::Piece;

impl PieceRule {
    pub(super) const fn piece(
        &self,
        values: &[Value],
        placement: Placement,
    ) -> Result<Piece, Fault> {
        let x = attempt!(self.x.integer(values));
        let y = attempt!(self.y.integer(values));
        let square = match placement.square([x, y]) {
            Ok(square) => square,
            Err(outside) => {
                return Err(FaultKind::DoesNotFit(outside, IntegerType::I64).at(self.site));
            }
        };
        let piece = Piece::new(attempt!(self.kind.kind(values)), square.x, square.y);
        match &self.captures {
            Some(captures) => Ok(piece.with_captures(attempt!(captures.count(values)))),
            None => Ok(piece),
        }
    }
}

pub(super) const fn slot(
    slot: Option<&Expression>,
    values: &[Value],
) -> Result<Option<Card>, Fault> {
    match slot {
        Some(card) => Ok(Some(attempt!(card.card(values)))),
        None => Ok(None),
    }
}

impl Call {
    /// Where the called template's coordinates land, given its arguments and the caller's placement.
    pub(super) const fn placement(&self, arguments: &[Value], caller: Placement) -> Placement {
        Placement::turning(arguments, self.turn).then(caller)
    }
}

/// The named values of one template at some arguments, and where it is placed.
pub(crate) struct Scope<'a> {
    pub values: Vec<Value>,
    pub placement: Placement,
    pub allowance: &'a mut Allowance,
}

/// Bounds all loops of one evaluation together, nested templates included.
pub(crate) struct Allowance {
    left: usize,
    whole: usize,
}

impl Allowance {
    /// For a gadget that goes into a puzzle.
    pub const PUZZLE: Self = Self::new(MAX_ITEMS);

    pub const fn new(items: usize) -> Self {
        Self {
            left: items,
            whole: items,
        }
    }

    pub fn spend(&mut self, items: usize, site: Site) -> Result<(), Fault> {
        let Some(left) = self.left.checked_sub(items) else {
            return Err(FaultKind::TooLong(self.whole).at(site));
        };
        self.left = left;
        Ok(())
    }
}

type Body<'b> = dyn FnMut(&mut Scope) -> Result<(), Fault> + 'b;

impl Scope<'_> {
    #[cfg(feature = "std")]
    pub fn bind(&mut self, bindings: &[Expression]) -> Result<(), Fault> {
        for binding in bindings {
            let value = binding.value(&self.values)?;
            self.values.push(value);
        }
        Ok(())
    }

    pub fn numbers(&mut self, range: &Range) -> Result<Vec<i128>, Fault> {
        let last = range.last.integer(&self.values)?;
        let step = range.step.integer(&self.values)?;
        if step < 1 {
            return Err(FaultKind::StepNotPositive(step).at(range.site));
        }
        let first = range.first.integer(&self.values)?;
        if first > last {
            return Ok(Vec::new());
        }
        let steps =
            usize::try_from(last.abs_diff(first) / step.unsigned_abs()).unwrap_or(usize::MAX);
        self.allowance.spend(steps.saturating_add(1), range.site)?;
        let mut numbers = Vec::with_capacity(steps + 1);
        numbers.push(first);
        for index in 0..steps {
            numbers.push(numbers[index] + step);
        }
        Ok(numbers)
    }

    /// Runs the body once for each turn of the loops, with their variables in scope.
    pub fn repeat(&mut self, loops: &[Range], items: usize, body: &mut Body) -> Result<(), Fault> {
        let Some((outer, inner)) = loops.split_first() else {
            return body(self);
        };
        for number in self.numbers(outer)? {
            if inner.is_empty() {
                // The turn itself has paid for one item.
                self.allowance.spend(items.saturating_sub(1), outer.site)?;
            }
            self.values.push(Value::Integer(number));
            self.repeat(inner, items, body)?;
            self.values.pop();
        }
        Ok(())
    }

    pub fn pieces(&mut self, rules: &[PieceRule], loops: &[Range]) -> Result<Vec<Piece>, Fault> {
        let mut pieces = Vec::new();
        self.repeat(loops, rules.len(), &mut |scope| {
            for rule in rules {
                pieces.push(rule.piece(&scope.values, scope.placement)?);
            }
            Ok(())
        })?;
        Ok(pieces)
    }

    pub fn pile(&mut self, rule: &PileRule) -> Result<Pile, Fault> {
        let mut pile = Vec::new();
        self.repeat(&rule.loops, rule.slots.len(), &mut |scope| {
            for card in rule.slots.iter() {
                pile.push(slot(card.as_ref(), &scope.values)?);
            }
            Ok(())
        })?;
        Ok(pile)
    }

    pub fn piles(&mut self, rules: &[PileRule], loops: &[Range]) -> Result<Vec<Pile>, Fault> {
        let mut piles = Vec::new();
        self.repeat(loops, rules.len(), &mut |scope| {
            for rule in rules {
                piles.push(scope.pile(rule)?);
            }
            Ok(())
        })?;
        Ok(piles)
    }

    /// The arguments and the placement of a call, for each turn of the loops.
    pub fn calls(
        &mut self,
        call: &Call,
        loops: &[Range],
    ) -> Result<Vec<(Vec<Value>, Placement)>, Fault> {
        let mut calls = Vec::new();
        self.repeat(loops, 1, &mut |scope| {
            let mut arguments = Vec::new();
            for argument in call.arguments.iter() {
                arguments.push(argument.value(&scope.values)?);
            }
            let placement = call.placement(&arguments, scope.placement);
            calls.push((arguments, placement));
            Ok(())
        })?;
        Ok(calls)
    }
}
