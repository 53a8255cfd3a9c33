//! An SVG document in the making.

use super::glyphs;
use crate::words::Printable;
use std::collections::BTreeMap;
use std::fmt::{Display, Write};

pub const INK: &str = "#222";
pub const MUTED: &str = "#667";
pub const MARGIN: f64 = 16.0;
const ARROW: &str = "#c2185b";
const TITLE_SIZE: f64 = 16.0;
/// A generous width of a character of a label, for each unit of font size.
const CHARACTER_WIDTH: f64 = 0.62;
/// Light enough to carry black outlines.
const PALETTE: [&str; 8] = [
    "#8ecbf0", "#ffc15e", "#8fdcb0", "#f3a6c8", "#c5b3f0", "#f4ec7a", "#ff9e80", "#b8c4cc",
];

pub type Point = (f64, f64);

#[derive(Default)]
pub struct Canvas {
    shapes: BTreeMap<String, &'static str>,
    body: String,
    /// Drawn last, so that no arrow hides a number.
    badges: Vec<(Point, usize, f64)>,
    extent: Point,
    legend: Vec<String>,
}

pub fn escaped(text: impl Display) -> String {
    Printable(&text.to_string())
        .to_string()
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

pub fn text_width(text: &str, size: f64) -> f64 {
    text.chars()
        .map(|c| if c.is_ascii() { CHARACTER_WIDTH } else { 1.0 })
        .sum::<f64>()
        * size
}

impl Canvas {
    /// A canvas, and the height at which its content starts.
    pub fn new(title: Option<&str>) -> (Self, f64) {
        let mut canvas = Self::default();
        let Some(title) = title else {
            return (canvas, MARGIN);
        };
        canvas.label((MARGIN, MARGIN + TITLE_SIZE * 0.8), title, TITLE_SIZE, INK);
        (canvas, MARGIN + 2.0 * TITLE_SIZE)
    }

    pub fn add(&mut self, element: impl Display) {
        writeln!(self.body, "{element}").expect("writing to a string succeeds");
    }

    fn cover(&mut self, (x, y): Point) {
        self.extent = (self.extent.0.max(x), self.extent.1.max(y));
    }

    /// The colour for a name, which then appears in the legend.
    pub fn colour(&mut self, name: &str) -> &'static str {
        let index = self
            .legend
            .iter()
            .position(|known| known == name)
            .unwrap_or_else(|| {
                self.legend.push(name.to_owned());
                self.legend.len() - 1
            });
        PALETTE[index % PALETTE.len()]
    }

    pub fn rectangle(&mut self, (x, y): Point, (width, height): Point, style: impl Display) {
        self.cover((x + width, y + height));
        self.add(format_args!(
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" {style}/>"#
        ));
    }

    /// A named shape, scaled and with its top left corner at a point.
    pub fn shape(
        &mut self,
        name: impl Display,
        path: &'static str,
        (x, y): Point,
        scale: f64,
        style: impl Display,
    ) {
        self.add(format_args!(
            r##"<use href="#{name}" transform="translate({x:.1} {y:.1}) scale({scale:.3})" {style}/>"##
        ));
        self.shapes.insert(name.to_string(), path);
    }

    /// Digits and face letters as strokes, `height` tall.
    pub fn lettering(&mut self, text: &str, (x, y): Point, height: f64, colour: &str) {
        for (index, c) in text.chars().enumerate() {
            let corner = (x + index as f64 * 0.82 * height, y);
            self.shape(
                format_args!("glyph-{c}"),
                glyphs::character(c),
                corner,
                height / 10.0,
                format_args!(r#"fill="none" stroke="{colour}" stroke-width="1.5""#),
            );
        }
    }

    pub fn lettering_width(text: &str, height: f64) -> f64 {
        (text.len() as f64 * 0.82 - 0.22) * height
    }

    /// Text in whatever font there is, starting at a point on its baseline.
    pub fn label(&mut self, (x, y): Point, text: &str, size: f64, colour: &str) {
        self.cover((x + text_width(text, size), y));
        self.add(format_args!(
            r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" fill="{colour}">{}</text>"#,
            escaped(text)
        ));
    }

    /// A numbered arrow that bows to one side, so that moves along one line stay apart.
    pub fn arrow(&mut self, from: Point, to: Point, number: usize, size: f64) {
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let length = dx.hypot(dy).max(1.0);
        let bow = (0.16 * length).min(2.2 * size) / length;
        let bend = (from.0 + dx / 2.0 + dy * bow, from.1 + dy / 2.0 - dx * bow);
        self.add(format_args!(
            r#"<path d="M{:.1} {:.1}Q{:.1} {:.1} {:.1} {:.1}" fill="none" stroke="{ARROW}" stroke-width="{:.1}" opacity=".75" marker-end="url(#head)"/>"#,
            from.0, from.1, bend.0, bend.1, to.0, to.1, size / 5.0
        ));
        let along = |t: f64, a: f64, b: f64, c: f64| {
            (1.0 - t) * (1.0 - t) * a + 2.0 * t * (1.0 - t) * b + t * t * c
        };
        let places = [0.4, 0.25, 0.55, 0.12, 0.7].map(|t| {
            (
                along(t, from.0, bend.0, to.0),
                along(t, from.1, bend.1, to.1),
            )
        });
        let recent = &self.badges[self.badges.len().saturating_sub(200)..];
        let is_free = |place: &Point| {
            recent
                .iter()
                .all(|(other, ..)| (other.0 - place.0).hypot(other.1 - place.1) > 1.6 * size)
        };
        self.badges.push((
            places.into_iter().find(is_free).unwrap_or(places[0]),
            number,
            size,
        ));
    }

    fn draw_badges(&mut self) {
        for ((x, y), number, size) in std::mem::take(&mut self.badges) {
            let (digits, height) = (number.to_string(), size * 0.85);
            let width = Self::lettering_width(&digits, height);
            let pill = (width + 0.9 * size, 1.5 * size);
            self.rectangle(
                (x - pill.0 / 2.0, y - pill.1 / 2.0),
                pill,
                format_args!(r#"rx="{:.1}" fill="{ARROW}""#, pill.1 / 2.0),
            );
            self.lettering(&digits, (x - width / 2.0, y - height / 2.0), height, "#fff");
        }
    }

    fn draw_legend(&mut self) {
        let (limit, mut x, mut y) = (self.extent.0.max(320.0), MARGIN, self.extent.1 + MARGIN);
        for (index, name) in std::mem::take(&mut self.legend).iter().enumerate() {
            let width = 32.0 + text_width(name, 12.0);
            if x > MARGIN && x + width > limit {
                (x, y) = (MARGIN, y + 20.0);
            }
            self.rectangle(
                (x, y),
                (14.0, 14.0),
                format_args!(
                    r#"fill="{}" stroke="{INK}""#,
                    PALETTE[index % PALETTE.len()]
                ),
            );
            self.label((x + 19.0, y + 11.5), name, 12.0, INK);
            x += width;
        }
    }

    pub fn finish(mut self) -> String {
        self.draw_badges();
        self.draw_legend();
        let (width, height) = (
            (self.extent.0 + MARGIN).ceil(),
            (self.extent.1 + MARGIN).ceil(),
        );
        let shapes: String = self
            .shapes
            .iter()
            .map(|(name, path)| format!("<path id=\"{name}\" d=\"{path}\"/>\n"))
            .collect();
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" stroke-linecap="round" stroke-linejoin="round">
<defs>
<marker id="head" viewBox="0 0 10 10" refX="8" refY="5" markerWidth="4.5" markerHeight="4.5" orient="auto"><path d="M0 0L10 5L0 10z" fill="{ARROW}"/></marker>
{shapes}</defs>
<rect width="100%" height="100%" fill="#fff"/>
{}</svg>
"##,
            self.body
        )
    }
}
