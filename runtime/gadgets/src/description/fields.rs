//! What the functions that `gadget!` writes call, to fill the fields of a template's struct.
//!
//! A field of fixed length can be filled in a `const fn`. Each method takes the number of a part,
//! and panics, as the template's own function promises, if the part has no value.

use super::elements::{Allowance, Scope, slot};
use super::fault::Fault;
use super::placement::Placement;
use super::template::{Call, Library, Shape, Template, TemplateId};
use crate::instance::{Pile, Value};
use alloc::vec::Vec;
use lonehand_runtime::cards::Card;
use lonehand_runtime::chess::{Kind, Piece};

/// A template at some arguments, with its `VALUES` parameters and `let`s worked out.
pub struct Fields<const VALUES: usize> {
    template: &'static Template,
    values: [Value; VALUES],
    placement: Placement,
}

#[track_caller]
const fn fail(fault: Fault) -> ! {
    panic!("{}", fault.kind.summary())
}

macro_rules! or_fail {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(fault) => fail(fault),
        }
    };
}

const fn other_shape() -> ! {
    panic!("the macro asks for a part by its own shape")
}

impl<const VALUES: usize> Fields<VALUES> {
    #[track_caller]
    pub const fn new(
        library: &'static Library,
        id: TemplateId,
        arguments: &[Value],
        placement: Placement,
    ) -> Self {
        let template = library.template(id);
        let mut values = [Value::Integer(0); VALUES];
        let mut index = 0;
        while index < VALUES {
            values[index] = match index.checked_sub(arguments.len()) {
                None => arguments[index],
                Some(binding) => or_fail!(template.bindings.as_slice()[binding].value(&values)),
            };
            index += 1;
        }
        Self {
            template,
            values,
            placement,
        }
    }

    const fn shape(&self, part: usize) -> &'static Shape {
        &self.template.parts.as_slice()[part].shape
    }

    #[track_caller]
    pub const fn piece(&self, part: usize) -> Piece {
        let Shape::Piece(rule) = self.shape(part) else {
            other_shape()
        };
        or_fail!(rule.piece(&self.values, self.placement))
    }

    #[track_caller]
    pub const fn pieces<const N: usize>(&self, part: usize) -> [Piece; N] {
        let Shape::Pieces { pieces: rules, .. } = self.shape(part) else {
            other_shape()
        };
        let mut pieces = [Piece::new(Kind::Pawn, 0, 0); N];
        let mut index = 0;
        while index < N {
            pieces[index] = or_fail!(rules.as_slice()[index].piece(&self.values, self.placement));
            index += 1;
        }
        pieces
    }

    #[track_caller]
    pub const fn pile<const N: usize>(&self, part: usize) -> [Option<Card>; N] {
        let Shape::Pile(rule) = self.shape(part) else {
            other_shape()
        };
        let mut pile = [None; N];
        let mut index = 0;
        while index < N {
            pile[index] = or_fail!(slot(rule.slots.as_slice()[index].as_ref(), &self.values));
            index += 1;
        }
        pile
    }

    /// The arguments and the placement of a nested template.
    #[track_caller]
    pub const fn call<const N: usize>(&self, part: usize) -> ([Value; N], Placement) {
        let Shape::Call(call) = self.shape(part) else {
            other_shape()
        };
        let Call {
            arguments: rules, ..
        } = call;
        let mut arguments = [Value::Integer(0); N];
        let mut index = 0;
        while index < N {
            arguments[index] = or_fail!(rules.as_slice()[index].value(&self.values));
            index += 1;
        }
        (arguments, call.placement(&arguments, self.placement))
    }

    #[track_caller]
    fn looped<T>(&self, evaluate: impl FnOnce(&mut Scope) -> Result<T, Fault>) -> T {
        let mut allowance = Allowance::PUZZLE;
        or_fail!(evaluate(&mut Scope {
            values: self.values.to_vec(),
            placement: self.placement,
            allowance: &mut allowance,
        }))
    }

    #[track_caller]
    pub fn looped_pieces(&self, part: usize) -> Vec<Piece> {
        let Shape::Pieces { pieces, loops } = self.shape(part) else {
            other_shape()
        };
        self.looped(|scope| scope.pieces(pieces, loops))
    }

    #[track_caller]
    pub fn looped_pile(&self, part: usize) -> Pile {
        let Shape::Pile(rule) = self.shape(part) else {
            other_shape()
        };
        self.looped(|scope| scope.pile(rule))
    }

    #[track_caller]
    pub fn looped_piles(&self, part: usize) -> Vec<Pile> {
        let Shape::Piles { piles, loops } = self.shape(part) else {
            other_shape()
        };
        self.looped(|scope| scope.piles(piles, loops))
    }

    #[track_caller]
    pub fn looped_calls<T, const N: usize>(
        &self,
        part: usize,
        make: fn(([Value; N], Placement)) -> T,
    ) -> Vec<T> {
        let Shape::Calls { call, loops } = self.shape(part) else {
            other_shape()
        };
        let mut nested = Vec::new();
        for (arguments, placement) in self.looped(|scope| scope.calls(call, loops)) {
            let arguments = core::array::from_fn(|index| arguments[index]);
            nested.push(make((arguments, placement)));
        }
        nested
    }
}
