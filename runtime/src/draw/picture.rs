//! A picture as marks on a page, in pixels. Later marks cover earlier ones.

use super::glyphs::Glyph;
use std::fmt;

pub(super) const ARROW_COLOUR: Colour = Colour::new(0xc2_18_5b);

/// A drawing of a puzzle or a gadget, to be written as SVG or for LaTeX.
///
/// ```
/// # use lonehand_runtime as lonehand;
/// use lonehand::{Puzzle, chess::Board};
///
/// let picture = "R . P".parse::<Board>()?.picture(&["a1xc1".parse()?]);
/// assert!(picture.to_svg().starts_with("<svg"));
/// assert!(picture.to_tikz().starts_with(r"\begin{tikzpicture}"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Picture {
    /// It names the picture, and is not a mark. It may be empty.
    pub(super) title: String,
    pub(super) medium: Medium,
    pub(super) marks: Vec<Mark>,
    /// The corners of a box that holds every mark, and the origin.
    pub(super) top_left: Point,
    pub(super) bottom_right: Point,
}

impl Picture {
    /// The glyphs in use, each once, so that a writer can define them first.
    pub(super) fn glyphs(&self) -> Vec<Glyph> {
        let mut glyphs = Vec::new();
        for mark in &self.marks {
            if let Shape::Glyph { glyph, .. } = mark.shape
                && !glyphs.contains(&glyph)
            {
                glyphs.push(glyph);
            }
        }
        glyphs
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture {{ title: {:?}, .. }}", self.title)
    }
}

/// It decides the font and the margin.
#[derive(Clone, Copy)]
pub(super) enum Medium {
    Screen,
    Paper,
}

pub(super) struct Mark {
    /// The shape's top left corner or first point, or for text a point on its baseline. The shape's
    /// other points are measured from here.
    pub at: Point,
    pub shape: Shape,
}

pub(super) enum Shape {
    Rectangle {
        size: Point,
        /// Of its corners.
        radius: f64,
        paint: Paint,
    },
    Glyph {
        glyph: Glyph,
        side: f64,
        paint: Paint,
    },
    Text {
        text: String,
        size: f64,
        align: Align,
        colour: Colour,
    },
    Line {
        points: Vec<Point>,
        paint: Paint,
    },
    /// A quadratic Bézier curve with a head.
    Arrow {
        bend: Point,
        head: Point,
        width: f64,
    },
    /// Until `TipEnd`, a pointer resting on a mark shows this text.
    Tip(String),
    TipEnd,
}

/// A place on the page, where `y` grows downwards.
#[derive(Clone, Copy)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn shifted(self, right: f64, down: f64) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    pub fn distance_to(self, other: Self) -> f64 {
        (other.x - self.x).hypot(other.y - self.y)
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

/// Red, green and blue.
#[derive(Clone, Copy)]
pub struct Colour(pub(super) [u8; 3]);

impl Colour {
    pub const BLACK: Self = Self::new(0x00_00_00);
    pub const WHITE: Self = Self::new(0xff_ff_ff);

    pub const fn new(hex: u32) -> Self {
        let [_, red, green, blue] = hex.to_be_bytes();
        Self([red, green, blue])
    }
}

/// How a shape is filled, and how its edge is drawn.
#[derive(Clone, Copy)]
pub struct Paint {
    pub(super) fill: Option<Colour>,
    /// With its width.
    pub(super) edge: Option<(Colour, f32)>,
    pub(super) is_dashed: bool,
}

impl Paint {
    pub const CLEAR: Self = Self {
        fill: None,
        edge: None,
        is_dashed: false,
    };

    pub const fn filled(colour: Colour) -> Self {
        Self {
            fill: Some(colour),
            ..Self::CLEAR
        }
    }

    pub const fn edged(mut self, colour: Colour, width: f64) -> Self {
        self.edge = Some((colour, width as f32));
        self
    }

    pub const fn dashed(mut self) -> Self {
        self.is_dashed = true;
        self
    }
}
