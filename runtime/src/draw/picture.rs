//! A figure as marks on a page, in pixels. Later marks cover earlier ones.

use crate::draw::canvas::{Point, text_width};

/// A grey, as a percentage of black.
pub type Shade = u8;

pub const WHITE: Shade = 0;
pub const BLACK: Shade = 100;

/// How an edge is drawn.
#[derive(Clone, Copy)]
pub enum Pen {
    None,
    Faint,
    Plain,
    Dashed,
    Bold,
}

impl Pen {
    pub fn width(self) -> f64 {
        match self {
            Self::None => 0.0,
            Self::Faint => 0.6,
            Self::Plain | Self::Dashed => 1.0,
            Self::Bold => 2.2,
        }
    }

    pub fn shade(self) -> Shade {
        if matches!(self, Self::Faint) {
            35
        } else {
            BLACK
        }
    }
}

/// Where text lies from the point that it is written at.
#[derive(Clone, Copy)]
pub enum Align {
    Start,
    Middle,
    End,
    /// It is turned to read upward, and ends at the point.
    Hanging,
}

pub enum Shape {
    Rectangle {
        width: f64,
        height: f64,
        fill: Shade,
        pen: Pen,
    },
    /// A path of `glyphs`, whose box of 100 is scaled to `side`.
    Glyph {
        path: &'static str,
        side: f64,
        fill: Shade,
    },
    Text {
        text: String,
        size: f64,
        align: Align,
    },
}

pub struct Mark {
    /// The shape's top left corner, or for text a point on its baseline.
    pub at: Point,
    pub shape: Shape,
}

pub struct Sketch {
    /// It is not drawn, since a paper gives each figure a caption of its own.
    pub(super) title: String,
    pub(super) marks: Vec<Mark>,
    /// The corners of a box that holds every mark, and the origin.
    pub(super) top_left: Point,
    pub(super) bottom_right: Point,
}

impl Sketch {
    pub(super) fn new(title: &str) -> Self {
        Self {
            title: title.to_owned(),
            marks: Vec::new(),
            top_left: Point::new(0.0, 0.0),
            bottom_right: Point::new(0.0, 0.0),
        }
    }

    pub(super) fn rectangle(&mut self, at: Point, width: f64, height: f64, fill: Shade, pen: Pen) {
        self.cover(at, width, height);
        let shape = Shape::Rectangle {
            width,
            height,
            fill,
            pen,
        };
        self.marks.push(Mark { at, shape });
    }

    pub(super) fn glyph(&mut self, at: Point, path: &'static str, side: f64, fill: Shade) {
        self.cover(at, side, side);
        let shape = Shape::Glyph { path, side, fill };
        self.marks.push(Mark { at, shape });
    }

    pub(super) fn text(&mut self, at: Point, text: &str, size: f64, align: Align) {
        if text.is_empty() {
            return;
        }
        let length = text_width(text, size);
        let height = 1.3 * size;
        match align {
            Align::Start => self.cover(at.shifted(0.0, -size), length, height),
            Align::Middle => self.cover(at.shifted(-length / 2.0, -size), length, height),
            Align::End => self.cover(at.shifted(-length, -size), length, height),
            Align::Hanging => self.cover(at.shifted(-size, 0.0), height, length),
        }
        let text = text.to_owned();
        let shape = Shape::Text { text, size, align };
        self.marks.push(Mark { at, shape });
    }

    fn cover(&mut self, corner: Point, width: f64, height: f64) {
        self.top_left.x = self.top_left.x.min(corner.x);
        self.top_left.y = self.top_left.y.min(corner.y);
        self.bottom_right.x = self.bottom_right.x.max(corner.x + width);
        self.bottom_right.y = self.bottom_right.y.max(corner.y + height);
    }
}

/// The font size, at most `size`, at which the text is no wider than `room`.
pub fn size_to_fit(text: &str, size: f64, room: f64) -> f64 {
    size.min(room / text_width(text, 1.0))
}
