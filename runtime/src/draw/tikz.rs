//! Writes a sketch as one `tikzpicture`, which needs no library and defines nothing outside itself.

use super::sketch::{Align, Mark, Pen, Shape, Sketch};
use super::tikz_path::tikz_path;
use crate::draw::canvas::add_line;
use crate::words::Printable;

const POINTS_PER_PIXEL: f64 = 0.75;
/// TeX cannot count to 16,384 points, so a figure that is longer than this shrinks.
const MOST_POINTS: f64 = 8000.0;

impl Sketch {
    pub fn to_tikz(&self) -> String {
        let width = self.bottom_right.x - self.top_left.x;
        let height = self.bottom_right.y - self.top_left.y;
        let mut writer = Writer {
            unit: POINTS_PER_PIXEL.min(MOST_POINTS / width.max(height)),
            glyphs: Vec::new(),
        };
        let mut body = String::new();
        for mark in &self.marks {
            add_line(&mut body, format_args!("  {};", writer.command(mark)));
        }

        // With `transform shape`, a `scale` added to the options resizes the whole figure.
        let mut tikz = format!(
            "\\begin{{tikzpicture}}[% {}\n  \
             x=1pt, y=-1pt, transform shape, line join=round, line width={:.2}pt,\n  \
             every node/.style={{inner sep=0pt, font=\\fontsize{{10}}{{12}}\\selectfont}},\n",
            Printable(&self.title),
            writer.unit,
        );
        for (index, path) in writer.glyphs.iter().enumerate() {
            let path = tikz_path(path);
            add_line(
                &mut tikz,
                format_args!("  glyph {index}/.pic={{\\path[pic actions]{path};}},"),
            );
        }
        format!("{tikz}]\n{body}\\end{{tikzpicture}}\n")
    }
}

struct Writer {
    /// Points for each pixel of the sketch.
    unit: f64,
    /// The paths in use. Each is defined once, under its index.
    glyphs: Vec<&'static str>,
}

impl Writer {
    fn command(&mut self, mark: &Mark) -> String {
        let at = self.pair(mark.at.x, mark.at.y);
        match mark.shape {
            Shape::Rectangle {
                width,
                height,
                fill,
                pen,
            } => {
                let stroke = self.stroke(pen);
                let size = self.pair(width, height);
                format!("\\path[fill=black!{fill}{stroke}] {at} rectangle +{size}")
            }
            Shape::Glyph { path, side, fill } => {
                let index = self.index_of(path);
                let scale = side * self.unit / 100.0;
                format!(
                    "\\pic[draw, fill=black!{fill}, scale={scale:.4}] at {at} {{glyph {index}}}"
                )
            }
            Shape::Text {
                ref text,
                size,
                align,
            } => {
                let anchor = match align {
                    Align::Start => "base west",
                    Align::Middle => "base",
                    Align::End => "base east",
                    Align::Hanging => "base east, rotate=90",
                };
                // TikZ divides by a node's scale, and overflows if that is tiny.
                let scale = (size * self.unit / 10.0).max(0.02);
                let text = escaped(text);
                format!("\\node[anchor={anchor}, scale={scale:.3}] at {at} {{{text}}}")
            }
        }
    }

    fn pair(&self, x: f64, y: f64) -> String {
        format!("({:.2},{:.2})", x * self.unit, y * self.unit)
    }

    fn stroke(&self, pen: Pen) -> String {
        let dashes = match pen {
            Pen::None => return String::new(),
            Pen::Dashed => ", dash pattern=on 2.25pt off 1.5pt",
            Pen::Faint | Pen::Plain | Pen::Bold => "",
        };
        let width = pen.width() * self.unit;
        format!(
            ", draw=black!{}, line width={width:.2}pt{dashes}",
            pen.shade()
        )
    }

    fn index_of(&mut self, path: &'static str) -> usize {
        let mut index = 0;
        while index < self.glyphs.len() && self.glyphs[index] != path {
            index += 1;
        }
        if index == self.glyphs.len() {
            self.glyphs.push(path);
        }
        index
    }
}

/// Text that plain LaTeX can set. A character that its fonts lack becomes its code, as `U+03B1`.
fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for character in text.chars() {
        match character {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => {
                safe.push('\\');
                safe.push(character);
            }
            '\\' => safe.push_str("\\textbackslash{}"),
            '^' => safe.push_str("\\textasciicircum{}"),
            '~' => safe.push_str("\\textasciitilde{}"),
            '<' => safe.push_str("\\textless{}"),
            '>' => safe.push_str("\\textgreater{}"),
            '|' => safe.push_str("\\textbar{}"),
            '"' => safe.push_str("''"),
            '–' => safe.push_str("--"),
            '−' => safe.push_str("$-$"),
            ' '..='~' | 'À'..='ÿ' if !matches!(character, 'Ð' | 'ð' | 'Þ' | 'þ') => {
                safe.push(character);
            }
            _ => {
                let code = format!("U+{:04X}", u32::from(character));
                safe.push_str(&code);
            }
        }
    }
    safe
}
