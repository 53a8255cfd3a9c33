//! Turns and mirrors a gadget at run time, as `.rotate(90)` and `.mirror()` do in a template.

use super::description::{Described, Library, Placement, TemplateId, Turn};
use super::instance::{Instance, Value};
use super::template::Gadget;
use alloc::vec::Vec;
use core::fmt;
use lonehand_runtime::chess::Piece;

/// Turns any chess gadget about its first two arguments, or about (0, 0) if those are not numbers.
///
/// Pawns still capture upward, and the compiler cannot see such a turn. So a builder runs the
/// gadget's checks again as placed, as [`Gadget::check`] does.
pub trait Turnable: Gadget<Element = Piece> {
    /// The gadget rotated against the clock.
    ///
    /// # Panics
    /// If the degrees are not a multiple of 90, or a piece leaves the range of `i64`.
    #[track_caller]
    fn rotate(&self, degrees: i32) -> Turned {
        let turn =
            Turn::rotation(degrees.into()).expect("a gadget rotates by a multiple of 90 degrees");
        Turned::new(self.instance(), self.described(), turn)
    }

    /// The gadget with left and right exchanged.
    ///
    /// # Panics
    /// If a piece leaves the range of `i64`.
    #[track_caller]
    fn mirror(&self) -> Turned {
        Turned::new(self.instance(), self.described(), Turn::MIRROR)
    }
}

impl<G: Gadget<Element = Piece> + ?Sized> Turnable for G {}

/// A gadget after [`rotate`](Turnable::rotate) or [`mirror`](Turnable::mirror).
#[derive(Clone)]
pub struct Turned {
    instance: Instance<Piece>,
    template: Option<(&'static Library, TemplateId)>,
    arguments: Vec<Value>,
    placement: Placement,
}

impl Turned {
    #[track_caller]
    fn new(mut instance: Instance<Piece>, described: Option<Described>, turn: Turn) -> Self {
        let arguments: Vec<Value> = instance.arguments.iter().map(|&(_, value)| value).collect();
        let before = described
            .as_ref()
            .map_or(Placement::AS_WRITTEN, |described| described.placement);
        let turning = Placement::about(before.point(Placement::pivot(&arguments)), turn);
        instance.turn = instance.turn.then(turn);
        for part in &mut instance.parts {
            for piece in &mut part.elements {
                let point = [piece.square.x.into(), piece.square.y.into()];
                piece.square = turning
                    .square(point)
                    .expect("a turned piece stays on the board");
            }
        }
        Self {
            instance,
            template: described.map(|described| (described.library, described.template)),
            arguments,
            placement: before.then(turning),
        }
    }
}

impl Gadget for Turned {
    type Element = Piece;

    fn instance(&self) -> Instance<Piece> {
        self.instance.clone()
    }

    fn described(&self) -> Option<Described<'_>> {
        let (library, template) = self.template?;
        library.described(template.0, &self.arguments, self.placement)
    }
}

impl fmt::Display for Turned {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.instance.fmt(f)
    }
}

impl fmt::Debug for Turned {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.instance, f)
    }
}
