//! What a piece or a pile is to a check, and the frame that shows it without colour.

use lonehand_runtime::internals::draw::{Align, Canvas, Colour, Paint, Point, text_width};

pub const PLAIN: Paint = Paint::filled(Colour::WHITE).edged(Colour::BLACK, 1.0);
pub const FAINT: Paint = PLAIN.edged(GREY, 0.6);
pub const GREY: Colour = Colour::new(0xa0_a0_a0);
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
    pub(super) fn frame(self, canvas: &mut Canvas, corner: Point, width: f64, height: f64) {
        let paint = match self {
            Self::Gadget => return,
            Self::Input => PLAIN.dashed(),
            Self::Output => PLAIN.edged(Colour::BLACK, 2.2),
            Self::Probe => Paint::filled(Colour::new(0xd4_d4_d4)),
        };
        canvas.rectangle(corner, width, height, paint);
    }
}

/// Explains the frames that are in use, below all that is drawn.
pub fn draw_key(canvas: &mut Canvas, is_used: &dyn Fn(Role) -> bool) {
    const NAMES: &[(Role, &str)] = &[
        (Role::Input, "input"),
        (Role::Output, "output"),
        (Role::Probe, "probe"),
    ];
    let mut corner = Point::new(0.0, canvas.bottom() + 8.0);
    for &(role, name) in NAMES {
        if is_used(role) {
            role.frame(canvas, corner, KEY_SIDE, KEY_SIDE);
            let start = corner.shifted(KEY_SIDE + 5.0, KEY_SIDE - 2.5);
            canvas.text(start, name, KEY_FONT, Align::Start, Colour::BLACK);
            corner.x = start.x + text_width(name, KEY_FONT) + 8.0;
        }
    }
}
