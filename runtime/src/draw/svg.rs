//! Writes a sketch as SVG. It has no `id`s, so that several figures can share a document.

use super::sketch::{Align, Mark, Pen, Shade, Shape, Sketch};
use crate::draw::canvas::{Point, add_line, escaped};

const MARGIN: f64 = 4.0;

impl Sketch {
    pub fn to_svg(&self) -> String {
        let left = (self.top_left.x - MARGIN).floor();
        let top = (self.top_left.y - MARGIN).floor();
        let width = (self.bottom_right.x + MARGIN).ceil() - left;
        let height = (self.bottom_right.y + MARGIN).ceil() - top;
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"{left} {top} {width} {height}\" font-family=\"serif\" \
             stroke-linejoin=\"round\">\n\
             <title>{}</title>\n\
             <rect x=\"{left}\" y=\"{top}\" width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n",
            escaped(&self.title)
        );
        for mark in &self.marks {
            add_line(&mut svg, format_args!("{}", element(mark)));
        }
        svg + "</svg>\n"
    }
}

fn element(mark: &Mark) -> String {
    let Point { x, y } = mark.at;
    match mark.shape {
        // A `rect` of no height would not be drawn.
        Shape::Rectangle {
            width,
            height,
            fill,
            pen,
        } => format!(
            r#"<path d="M{x:.1} {y:.1}h{width:.1}v{height:.1}H{x:.1}z" fill="{}"{}/>"#,
            grey(fill),
            stroke(pen)
        ),
        Shape::Glyph { path, side, fill } => {
            let scale = side / 100.0;
            let place = format!("translate({x:.1} {y:.1}) scale({scale:.3})");
            let style = format!(r##"stroke="#000" stroke-width="{:.1}""##, 1.0 / scale);
            let fill = grey(fill);
            format!(r#"<path transform="{place}" fill="{fill}" {style} d="{path}"/>"#)
        }
        Shape::Text {
            ref text,
            size,
            align,
        } => {
            let anchor = match align {
                Align::Start => r#""start""#.to_owned(),
                Align::Middle => r#""middle""#.to_owned(),
                Align::End => r#""end""#.to_owned(),
                Align::Hanging => format!(r#""end" transform="rotate(-90 {x:.1} {y:.1})""#),
            };
            format!(
                r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" text-anchor={anchor}>{}</text>"#,
                escaped(text)
            )
        }
    }
}

fn stroke(pen: Pen) -> String {
    let dashes = match pen {
        Pen::None => return String::new(),
        Pen::Dashed => r#" stroke-dasharray="3 2""#,
        Pen::Faint | Pen::Plain | Pen::Bold => "",
    };
    let colour = grey(pen.shade());
    let width = pen.width();
    format!(r#" stroke="{colour}" stroke-width="{width}"{dashes}"#)
}

fn grey(shade: Shade) -> String {
    let level = 255 - u32::from(shade) * 255 / 100;
    format!("#{level:02x}{level:02x}{level:02x}")
}
