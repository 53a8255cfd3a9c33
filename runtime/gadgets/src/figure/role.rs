//! What a piece or a pile is to a check, and the frame that shows it without colour.

use super::sketch::{Align, Pen, Sketch, WHITE};
use crate::draw::canvas::{Point, text_width};

const KEY_FONT: f64 = 11.0;
const KEY_SIDE: f64 = 12.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Gadget,
    Input,
    Output,
    Probe,
}

impl Role {
    pub(super) fn frame(self, sketch: &mut Sketch, corner: Point, width: f64, height: f64) {
        match self {
            Self::Gadget => {}
            Self::Input => sketch.rectangle(corner, width, height, WHITE, Pen::Dashed),
            Self::Output => sketch.rectangle(corner, width, height, WHITE, Pen::Bold),
            Self::Probe => sketch.rectangle(corner, width, height, 17, Pen::None),
        }
    }
}

/// Explains the frames that are in use, below all that is drawn.
pub fn draw_key(sketch: &mut Sketch, is_used: &dyn Fn(Role) -> bool) {
    const NAMES: &[(Role, &str)] = &[
        (Role::Input, "input"),
        (Role::Output, "output"),
        (Role::Probe, "probe"),
    ];
    let mut corner = Point::new(0.0, sketch.bottom_right.y + 8.0);
    for &(role, name) in NAMES {
        if is_used(role) {
            role.frame(sketch, corner, KEY_SIDE, KEY_SIDE);
            let start = corner.shifted(KEY_SIDE + 5.0, KEY_SIDE - 2.5);
            sketch.text(start, name, KEY_FONT, Align::Start);
            corner.x = start.x + text_width(name, KEY_FONT) + 8.0;
        }
    }
}
