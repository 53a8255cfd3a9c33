//! An SVG document in the making.

use super::glyphs;
use crate::sorted_map::SortedMap;
use crate::words::Printable;
use std::fmt::{Arguments, Write};

pub const INK: &str = "#222";
pub const MUTED: &str = "#667";
pub const WHITE: &str = "#fff";
pub const MARGIN: f64 = 16.0;
const ARROW: &str = "#c2185b";
const TITLE_SIZE: f64 = 16.0;
const LEGEND_FONT: f64 = 12.0;
/// A generous width of an ASCII character of a label, for each unit of font size.
const CHARACTER_WIDTH: f64 = 0.62;
/// From one character of lettering to the next, for each unit of height. It includes the gap.
const LETTER_PITCH: f64 = 0.82;
const LETTER_GAP: f64 = 0.22;
/// Where an arrow's number may sit, best first, as shares of the way from its tail to its head.
const BADGE_PLACES: [f64; 5] = [0.4, 0.25, 0.55, 0.12, 0.7];
/// A new badge avoids only this many before it, which keeps long solutions quick to draw.
const BADGES_AVOIDED: usize = 200;
/// Light enough to carry black outlines.
const PALETTE: [&str; 8] = [
    "#8ecbf0", "#ffc15e", "#8fdcb0", "#f3a6c8", "#c5b3f0", "#f4ec7a", "#ff9e80", "#b8c4cc",
];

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

/// The number on an arrow.
struct Badge {
    centre: Point,
    number: usize,
    size: f64,
}

pub struct Canvas {
    /// The height at which the content starts, below the title.
    pub top: f64,
    /// The path of each shape in use, by its name.
    shapes: SortedMap<String, &'static str>,
    body: String,
    /// Drawn last, so that no arrow hides a number.
    badges: Vec<Badge>,
    /// The bottom right corner of all that is drawn.
    extent: Point,
    /// The names that have a colour, in the order of the palette.
    legend: Vec<String>,
}

pub fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for character in Printable(text).to_string().chars() {
        match character {
            '&' => safe.push_str("&amp;"),
            '<' => safe.push_str("&lt;"),
            '>' => safe.push_str("&gt;"),
            _ => safe.push(character),
        }
    }
    safe
}

/// An estimate for [`Canvas::label`], since the viewer picks the font.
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

/// The width of [`Canvas::lettering`].
pub fn lettering_width(text: &str, height: f64) -> f64 {
    (text.len() as f64 * LETTER_PITCH - LETTER_GAP) * height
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

pub fn add_line(text: &mut String, line: Arguments) {
    writeln!(text, "{line}").expect("writing to a string succeeds");
}

impl Canvas {
    pub fn new(title: Option<&str>) -> Self {
        let mut canvas = Self {
            top: MARGIN,
            shapes: SortedMap::new(),
            body: String::new(),
            badges: Vec::new(),
            extent: Point::new(0.0, 0.0),
            legend: Vec::new(),
        };
        if let Some(title) = title {
            let start = Point::new(MARGIN, MARGIN + TITLE_SIZE * 0.8);
            canvas.label(start, title, TITLE_SIZE, INK);
            canvas.top += 2.0 * TITLE_SIZE;
        }
        canvas
    }

    /// Adds raw SVG, which does not make the page grow.
    pub fn add(&mut self, element: Arguments) {
        add_line(&mut self.body, element);
    }

    /// Until [`Self::end_group`], a pointer resting on what is drawn shows this tip.
    pub fn begin_group(&mut self, tip: &str) {
        self.add(format_args!("<g><title>{}</title>", escaped(tip)));
    }

    pub fn end_group(&mut self) {
        self.add(format_args!("</g>"));
    }

    pub fn grow_to(&mut self, point: Point) {
        self.extent.x = self.extent.x.max(point.x);
        self.extent.y = self.extent.y.max(point.y);
    }

    /// The colour of a group, which then appears in the legend. What has no group is white.
    pub fn colour(&mut self, group: Option<&str>) -> &'static str {
        let Some(group) = group else {
            return WHITE;
        };
        let mut index = 0;
        while index < self.legend.len() && self.legend[index] != group {
            index += 1;
        }
        if index == self.legend.len() {
            self.legend.push(group.to_owned());
        }
        PALETTE[index % PALETTE.len()]
    }

    pub fn rectangle(&mut self, corner: Point, width: f64, height: f64, style: &str) {
        self.grow_to(corner.shifted(width, height));
        let Point { x, y } = corner;
        self.add(format_args!(
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" {style}/>"#
        ));
    }

    /// A named shape, scaled and with its top left corner at a point.
    pub fn shape(
        &mut self,
        name: &str,
        path: &'static str,
        corner: Point,
        scale: f64,
        style: &str,
    ) {
        let Point { x, y } = corner;
        let transform = format!("translate({x:.1} {y:.1}) scale({scale:.3})");
        self.add(format_args!(
            r##"<use href="#{name}" transform="{transform}" {style}/>"##
        ));
        self.shapes.insert(name.to_owned(), path);
    }

    /// Digits and face letters as strokes, `height` tall.
    pub fn lettering(&mut self, text: &str, corner: Point, height: f64, colour: &str) {
        let style = format!(r#"fill="none" stroke="{colour}" stroke-width="1.5""#);
        for (index, character) in text.chars().enumerate() {
            let name = format!("glyph-{character}");
            let place = corner.shifted(index as f64 * LETTER_PITCH * height, 0.0);
            self.shape(
                &name,
                glyphs::character(character),
                place,
                height / 10.0,
                &style,
            );
        }
    }

    /// Text in whatever font there is, starting at a point on its baseline.
    pub fn label(&mut self, start: Point, text: &str, size: f64, colour: &str) {
        self.grow_to(start.shifted(text_width(text, size), 0.0));
        let Point { x, y } = start;
        let text = escaped(text);
        self.add(format_args!(
            r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" fill="{colour}">{text}</text>"#
        ));
    }

    /// A numbered arrow that bows to one side, so that moves along one line stay apart.
    pub fn arrow(&mut self, from: Point, to: Point, number: usize, size: f64) {
        let across = to.x - from.x;
        let down = to.y - from.y;
        let length = from.distance_to(to).max(1.0);
        let bow = (0.16 * length).min(2.2 * size) / length;
        let middle = from.shifted(across / 2.0, down / 2.0);
        let bend = middle.shifted(down * bow, -across * bow);

        let path = format!(
            "M{:.1} {:.1}Q{:.1} {:.1} {:.1} {:.1}",
            from.x, from.y, bend.x, bend.y, to.x, to.y
        );
        let stroke = format!(r#"stroke="{ARROW}" stroke-width="{:.1}""#, size / 5.0);
        self.add(format_args!(
            r#"<path d="{path}" fill="none" {stroke} opacity=".75" marker-end="url(#head)"/>"#
        ));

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
        let height = badge.size * 0.85;
        let width = lettering_width(&digits, height);

        let pill_width = width + 0.9 * badge.size;
        let pill_height = 1.5 * badge.size;
        let pill_corner = badge.centre.shifted(-pill_width / 2.0, -pill_height / 2.0);
        let style = format!(r#"rx="{:.1}" fill="{ARROW}""#, pill_height / 2.0);
        self.rectangle(pill_corner, pill_width, pill_height, &style);

        let corner = badge.centre.shifted(-width / 2.0, -height / 2.0);
        self.lettering(&digits, corner, height, WHITE);
    }

    /// The legend goes below everything else, and wraps at the picture's right edge.
    fn draw_legend(&mut self) {
        let right_edge = self.extent.x.max(320.0);
        let mut corner = Point::new(MARGIN, self.extent.y + MARGIN);
        for name in &self.legend.clone() {
            let width = 32.0 + text_width(name, LEGEND_FONT);
            if corner.x > MARGIN && corner.x + width > right_edge {
                corner = Point::new(MARGIN, corner.y + 20.0);
            }
            let style = format!(r#"fill="{}" stroke="{INK}""#, self.colour(Some(name)));
            self.rectangle(corner, 14.0, 14.0, &style);
            self.label(corner.shifted(19.0, 11.5), name, LEGEND_FONT, INK);
            corner.x += width;
        }
    }

    pub fn finish(mut self) -> String {
        for badge in &std::mem::take(&mut self.badges) {
            self.draw_badge(badge);
        }
        self.draw_legend();

        let width = (self.extent.x + MARGIN).ceil();
        let height = (self.extent.y + MARGIN).ceil();
        let mut shapes = String::new();
        for (name, path) in self.shapes.entries() {
            add_line(
                &mut shapes,
                format_args!(r#"<path id="{name}" d="{path}"/>"#),
            );
        }
        let head = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"sans-serif\" \
             stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
             <defs>\n\
             <marker id=\"head\" viewBox=\"0 0 10 10\" refX=\"8\" refY=\"5\" \
             markerWidth=\"4.5\" markerHeight=\"4.5\" orient=\"auto\">\
             <path d=\"M0 0L10 5L0 10z\" fill=\"{ARROW}\"/></marker>\n\
             {shapes}</defs>\n\
             <rect width=\"100%\" height=\"100%\" fill=\"{WHITE}\"/>\n"
        );
        // In place, since the body may be most of the memory in use.
        self.body.insert_str(0, &head);
        self.body.push_str("</svg>\n");
        self.body
    }
}
