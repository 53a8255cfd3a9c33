//! A picture in the making.

use super::glyphs::Glyph;
use super::picture::{ARROW_COLOUR, Align, Colour, Mark, Medium, Paint, Picture, Point, Shape};

pub const INK: Colour = Colour::new(0x22_22_22);
pub const MUTED: Colour = Colour::new(0x66_66_77);
const TITLE_SIZE: f64 = 16.0;
const CAPTION_SIZE: f64 = 14.0;
const LEGEND_FONT: f64 = 12.0;
/// A generous width of an ASCII character, for each unit of font size.
const CHARACTER_WIDTH: f64 = 0.64;
/// Where an arrow's number may sit, best first, as shares of the way from its tail to its head.
const BADGE_PLACES: [f64; 5] = [0.4, 0.25, 0.55, 0.12, 0.7];
/// A new badge avoids only this many before it, which keeps long solutions quick to draw.
const BADGES_AVOIDED: usize = 200;
/// Light enough to carry black outlines.
const PALETTE: [u32; 8] = [
    0x8e_cb_f0, 0xff_c1_5e, 0x8f_dc_b0, 0xf3_a6_c8, 0xc5_b3_f0, 0xf4_ec_7a, 0xff_9e_80, 0xb8_c4_cc,
];

/// The number on an arrow.
struct Badge {
    centre: Point,
    number: usize,
    size: f64,
}

pub struct Canvas {
    picture: Picture,
    /// Drawn last, so that no arrow hides a number.
    badges: Vec<Badge>,
    /// The names that have a colour, in the order of the palette.
    legend: Vec<String>,
}

/// An estimate, since the viewer picks the font.
pub fn text_width(text: &str, size: f64) -> f64 {
    let mut width = 0.0;
    for character in text.chars() {
        width += if character.is_ascii() {
            CHARACTER_WIDTH
        } else {
            1.0
        };
    }
    width * size
}

/// The font size, at most `size`, at which the text is no wider than `room`.
pub fn size_to_fit(text: &str, size: f64, room: f64) -> f64 {
    size.min(room / text_width(text, 1.0))
}

/// The point a share of the way along a quadratic Bézier curve.
fn along_curve(from: Point, bend: Point, to: Point, share: f64) -> Point {
    let rest = 1.0 - share;
    let from_weight = rest * rest;
    let bend_weight = 2.0 * share * rest;
    let to_weight = share * share;
    Point::new(
        from_weight * from.x + bend_weight * bend.x + to_weight * to.x,
        from_weight * from.y + bend_weight * bend.y + to_weight * to.y,
    )
}

impl Canvas {
    /// The title goes above the origin.
    pub fn for_screen(title: Option<&str>) -> Self {
        let mut canvas = Self::new(title.unwrap_or_default(), Medium::Screen);
        canvas.label(
            Point::new(0.0, -1.2 * TITLE_SIZE),
            title.unwrap_or_default(),
            TITLE_SIZE,
            INK,
        );
        canvas
    }

    /// The title is not drawn, since a paper gives each figure a caption of its own.
    pub fn for_paper(title: &str) -> Self {
        Self::new(title, Medium::Paper)
    }

    fn new(title: &str, medium: Medium) -> Self {
        Self {
            picture: Picture {
                title: title.to_owned(),
                medium,
                marks: Vec::new(),
                top_left: Point::new(0.0, 0.0),
                bottom_right: Point::new(0.0, 0.0),
            },
            badges: Vec::new(),
            legend: Vec::new(),
        }
    }

    /// How far down anything is drawn.
    pub fn bottom(&self) -> f64 {
        self.picture.bottom_right.y
    }

    fn add(&mut self, at: Point, shape: Shape) {
        self.picture.marks.push(Mark { at, shape });
    }

    /// Makes the page hold this box.
    fn cover(&mut self, corner: Point, width: f64, height: f64) {
        let Picture {
            top_left,
            bottom_right,
            ..
        } = &mut self.picture;
        top_left.x = top_left.x.min(corner.x);
        top_left.y = top_left.y.min(corner.y);
        bottom_right.x = bottom_right.x.max(corner.x + width);
        bottom_right.y = bottom_right.y.max(corner.y + height);
    }

    /// Until [`Self::end_tip`], a pointer resting on what is drawn shows this text.
    pub fn begin_tip(&mut self, tip: &str) {
        self.add(Point::new(0.0, 0.0), Shape::Tip(tip.to_owned()));
    }

    pub fn end_tip(&mut self) {
        self.add(Point::new(0.0, 0.0), Shape::TipEnd);
    }

    /// The colour of a group, which then appears in the legend. What has no group is white.
    pub fn colour(&mut self, group: Option<&str>) -> Colour {
        let Some(group) = group else {
            return Colour::WHITE;
        };
        let mut index = 0;
        while index < self.legend.len() && self.legend[index] != group {
            index += 1;
        }
        if index == self.legend.len() {
            self.legend.push(group.to_owned());
        }
        Colour::new(PALETTE[index % PALETTE.len()])
    }

    pub fn rectangle(&mut self, corner: Point, width: f64, height: f64, paint: Paint) {
        self.rounded(corner, width, height, 0.0, paint);
    }

    pub fn rounded(&mut self, corner: Point, width: f64, height: f64, radius: f64, paint: Paint) {
        self.cover(corner, width, height);
        let size = Point::new(width, height);
        self.add(
            corner,
            Shape::Rectangle {
                size,
                radius,
                paint,
            },
        );
    }

    pub fn glyph(&mut self, glyph: Glyph, corner: Point, side: f64, paint: Paint) {
        self.cover(corner, side, side);
        self.add(corner, Shape::Glyph { glyph, side, paint });
    }

    /// Straight from each stop to the next.
    pub fn line(&mut self, stops: &[Point], colour: Colour, width: f64) {
        let Some((&start, rest)) = stops.split_first() else {
            return;
        };
        let mut points = Vec::new();
        for &stop in rest {
            self.cover(stop, 0.0, 0.0);
            points.push(stop.shifted(-start.x, -start.y));
        }
        let paint = Paint::CLEAR.edged(colour, width);
        self.add(start, Shape::Line { points, paint });
    }

    /// Text that starts at a point on its baseline.
    pub fn label(&mut self, start: Point, text: &str, size: f64, colour: Colour) {
        self.text(start, text, size, Align::Start, colour);
    }

    pub fn text(&mut self, at: Point, text: &str, size: f64, align: Align, colour: Colour) {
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
        self.add(
            at,
            Shape::Text {
                text,
                size,
                align,
                colour,
            },
        );
    }

    /// A numbered arrow that bows to one side, so that moves along one line stay apart.
    pub fn arrow(&mut self, from: Point, to: Point, number: usize, size: f64) {
        let across = to.x - from.x;
        let down = to.y - from.y;
        let length = from.distance_to(to).max(1.0);
        let bow = (0.16 * length).min(2.2 * size) / length;
        let middle = from.shifted(across / 2.0, down / 2.0);
        let bend = middle.shifted(down * bow, -across * bow);

        let arrow = Shape::Arrow {
            bend: bend.shifted(-from.x, -from.y),
            head: Point::new(across, down),
            width: size / 5.0,
        };
        self.add(from, arrow);

        let mut centre = along_curve(from, bend, to, BADGE_PLACES[0]);
        for &share in &BADGE_PLACES {
            let place = along_curve(from, bend, to, share);
            if self.has_room_for_badge(place, size) {
                centre = place;
                break;
            }
        }
        self.badges.push(Badge {
            centre,
            number,
            size,
        });
    }

    /// An arrow that stops so far short of two centres, so that the pieces there show.
    pub fn arrow_between(&mut self, from: Point, to: Point, gap: f64, number: usize, size: f64) {
        let inset = gap / from.distance_to(to).max(1.0);
        let across = (to.x - from.x) * inset;
        let down = (to.y - from.y) * inset;
        self.arrow(
            from.shifted(across, down),
            to.shifted(-across, -down),
            number,
            size,
        );
    }

    fn has_room_for_badge(&self, place: Point, size: f64) -> bool {
        let oldest = self.badges.len().saturating_sub(BADGES_AVOIDED);
        for badge in &self.badges[oldest..] {
            if place.distance_to(badge.centre) <= 1.6 * size {
                return false;
            }
        }
        true
    }

    fn draw_badge(&mut self, badge: &Badge) {
        let digits = badge.number.to_string();
        let font = badge.size * 1.15;
        let height = 1.5 * badge.size;
        let width = text_width(&digits, font) + 0.75 * badge.size;
        let corner = badge.centre.shifted(-width / 2.0, -height / 2.0);
        self.rounded(
            corner,
            width,
            height,
            height / 2.0,
            Paint::filled(ARROW_COLOUR),
        );
        let baseline = badge.centre.shifted(0.0, 0.36 * font);
        self.text(baseline, &digits, font, Align::Middle, Colour::WHITE);
    }

    /// The legend goes below everything else, and wraps at the picture's right edge.
    fn draw_legend(&mut self) {
        let right_edge = self.picture.bottom_right.x.max(320.0);
        let mut corner = Point::new(0.0, self.bottom() + 16.0);
        for name in &self.legend.clone() {
            let width = 32.0 + text_width(name, LEGEND_FONT);
            if corner.x > 0.0 && corner.x + width > right_edge {
                corner = Point::new(0.0, corner.y + 20.0);
            }
            let paint = Paint::filled(self.colour(Some(name))).edged(INK, 1.0);
            self.rectangle(corner, 14.0, 14.0, paint);
            self.label(corner.shifted(19.0, 11.5), name, LEGEND_FONT, INK);
            corner.x += width;
        }
    }

    pub fn finish(mut self) -> Picture {
        for badge in &std::mem::take(&mut self.badges) {
            self.draw_badge(badge);
        }
        self.draw_legend();
        self.picture
    }
}

impl Picture {
    /// The pictures one below another, each under its title.
    pub fn stack(pictures: Vec<Self>) -> Self {
        let mut canvas = Canvas::for_paper("");
        for picture in pictures {
            let baseline = Point::new(0.0, canvas.bottom() + 1.8 * CAPTION_SIZE);
            if let Medium::Paper = picture.medium {
                canvas.label(baseline, &picture.title, CAPTION_SIZE, Colour::BLACK);
            }
            let corner = baseline.shifted(0.0, 10.0);
            let Point { x: left, y: top } = picture.top_left;
            canvas.cover(
                corner,
                picture.bottom_right.x - left,
                picture.bottom_right.y - top,
            );
            for mark in picture.marks {
                canvas.add(mark.at.shifted(-left, corner.y - top), mark.shape);
            }
        }
        canvas.finish()
    }
}
