//! Writes a picture as SVG.

use super::picture::{ARROW_COLOUR, Align, Colour, Mark, Medium, Paint, Picture, Point, Shape};
use crate::words::Printable;
use std::fmt::{self, Write};

impl Picture {
    /// One SVG document.
    pub fn to_svg(&self) -> String {
        let mut svg = String::new();
        // Writing to a string cannot fail.
        _ = self.write_svg(&mut svg);
        svg
    }

    fn write_svg(&self, svg: &mut String) -> fmt::Result {
        let (font, margin) = match self.medium {
            Medium::Screen => ("sans-serif", 16.0),
            Medium::Paper => ("serif", 4.0),
        };
        let left = (self.top_left.x - margin).floor();
        let top = (self.top_left.y - margin).floor();
        let width = (self.bottom_right.x + margin).ceil() - left;
        let height = (self.bottom_right.y + margin).ceil() - top;
        let size = format!(r#"width="{width}" height="{height}""#);
        writeln!(
            svg,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" {size} \
             viewBox=\"{left} {top} {width} {height}\" font-family=\"{font}\" \
             stroke-linecap=\"round\" stroke-linejoin=\"round\">"
        )?;
        if !self.title.is_empty() {
            writeln!(svg, "<title>{}</title>", escaped(&self.title))?;
        }
        // An `id` means the same in every picture, so several can share a document.
        writeln!(
            svg,
            "<defs>\n<marker id=\"head\" viewBox=\"0 0 10 10\" refX=\"8\" refY=\"5\" \
             markerWidth=\"4.5\" markerHeight=\"4.5\" orient=\"auto\">\
             <path d=\"M0 0L10 5L0 10z\" fill=\"{}\"/></marker>",
            hex(ARROW_COLOUR)
        )?;
        for glyph in self.glyphs() {
            writeln!(svg, r#"<path id="{glyph}" d="{}"/>"#, glyph.path())?;
        }
        svg.push_str("</defs>\n");
        writeln!(svg, r##"<rect x="{left}" y="{top}" {size} fill="#fff"/>"##)?;
        for mark in &self.marks {
            write_mark(svg, mark)?;
        }
        writeln!(svg, "</svg>")
    }
}

fn write_mark(svg: &mut String, mark: &Mark) -> fmt::Result {
    let Point { x, y } = mark.at;
    match &mark.shape {
        Shape::Rectangle {
            size,
            radius,
            paint,
        } => {
            let size = format!(
                r#"width="{:.1}" height="{:.1}" rx="{radius:.0}""#,
                size.x, size.y
            );
            writeln!(
                svg,
                r#"<rect x="{x:.1}" y="{y:.1}" {size} {}/>"#,
                style(*paint, 1.0)
            )
        }
        Shape::Glyph { glyph, side, paint } => {
            let scale = side / 100.0;
            let place = format!("translate({x:.1} {y:.1}) scale({scale:.3})");
            let style = style(*paint, scale);
            writeln!(
                svg,
                r##"<use href="#{glyph}" transform="{place}" {style}/>"##
            )
        }
        Shape::Text {
            text,
            size,
            align,
            colour,
        } => {
            let fill = hex(*colour);
            write!(
                svg,
                r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" fill="{fill}""#
            )?;
            match align {
                Align::Start => {}
                Align::Middle => svg.push_str(r#" text-anchor="middle""#),
                Align::End => svg.push_str(r#" text-anchor="end""#),
                Align::Hanging => {
                    write!(
                        svg,
                        r#" text-anchor="end" transform="rotate(-90 {x:.1} {y:.1})""#
                    )?;
                }
            }
            writeln!(svg, ">{}</text>", escaped(text))
        }
        Shape::Line { points, paint } => {
            write!(svg, r#"<path d="M{x:.1} {y:.1}"#)?;
            for point in points {
                write!(svg, "L{:.1} {:.1}", x + point.x, y + point.y)?;
            }
            writeln!(svg, r#"" {}/>"#, style(*paint, 1.0))
        }
        Shape::Arrow { bend, head, width } => {
            let curve = format!("q{:.1} {:.1} {:.1} {:.1}", bend.x, bend.y, head.x, head.y);
            let style = style(Paint::CLEAR.edged(ARROW_COLOUR, *width), 1.0);
            writeln!(
                svg,
                r#"<path d="M{x:.1} {y:.1}{curve}" {style} opacity=".75" marker-end="url(#head)"/>"#
            )
        }
        Shape::Tip(text) => writeln!(svg, "<g><title>{}</title>", escaped(text)),
        Shape::TipEnd => writeln!(svg, "</g>"),
    }
}

/// The attributes for a shape that is drawn at this scale.
fn style(paint: Paint, scale: f64) -> String {
    let mut style = match paint.fill {
        Some(colour) => format!(r#"fill="{}""#, hex(colour)),
        None => r#"fill="none""#.to_owned(),
    };
    if let Some((colour, width)) = paint.edge {
        let width = f64::from(width) / scale;
        _ = write!(
            style,
            r#" stroke="{}" stroke-width="{width:.1}""#,
            hex(colour)
        );
    }
    if paint.is_dashed {
        style.push_str(r#" stroke-dasharray="3 3""#);
    }
    style
}

fn hex(Colour([red, green, blue]): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn escaped(text: &str) -> String {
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
