//! Writes a picture as one `tikzpicture`, which needs no library and defines nothing outside itself.

use super::picture::{ARROW_COLOUR, Align, Colour, Mark, Medium, Paint, Picture, Point, Shape};
use crate::words::Printable;
use std::fmt::Write;

const POINTS_PER_PIXEL: f64 = 0.75;
/// TeX cannot count to 16,384 points, so a picture that is longer than this shrinks.
const MOST_POINTS: f64 = 8000.0;

impl Picture {
    /// One `tikzpicture`, which needs only `\usepackage{tikz}`. A `scale` added to its options
    /// resizes all of it.
    pub fn to_tikz(&self) -> String {
        let width = self.bottom_right.x - self.top_left.x;
        let height = self.bottom_right.y - self.top_left.y;
        let unit = Unit(POINTS_PER_PIXEL.min(MOST_POINTS / width.max(height)));
        let family = match self.medium {
            Medium::Screen => r"\sffamily",
            Medium::Paper => "",
        };
        let mut tikz = format!(
            "\\begin{{tikzpicture}}[% {}\n  \
             x=1pt, y=-1pt, transform shape, line join=round,\n  \
             every node/.style={{inner sep=0pt, font=\\fontsize{{10}}{{12}}\\selectfont{family}}},\n",
            Printable(&self.title),
        );
        for glyph in self.glyphs() {
            let path = tikz_path(glyph.path());
            _ = writeln!(
                tikz,
                "  lonehand {glyph}/.pic={{\\path[pic actions]{path};}},"
            );
        }
        tikz.push_str("]\n");
        for mark in &self.marks {
            if let Some(command) = unit.command(mark) {
                _ = writeln!(tikz, "  {command};");
            }
        }
        tikz + "\\end{tikzpicture}\n"
    }
}

/// Points for each pixel of the picture.
#[derive(Clone, Copy)]
struct Unit(f64);

impl Unit {
    fn command(self, mark: &Mark) -> Option<String> {
        let at = self.pair(mark.at, 1.0);
        Some(match &mark.shape {
            Shape::Rectangle {
                size,
                radius,
                paint,
            } => {
                let mut options = self.options(*paint);
                if *radius > 0.0 {
                    _ = write!(options, ", rounded corners={:.2}pt", radius * self.0);
                }
                format!(
                    "\\path[{options}] {at} rectangle +{}",
                    self.pair(*size, 1.0)
                )
            }
            Shape::Glyph { glyph, side, paint } => {
                let options = self.options(*paint);
                let scale = side * self.0 / 100.0;
                format!("\\pic[{options}, scale={scale:.4}] at {at} {{lonehand {glyph}}}")
            }
            Shape::Text {
                text,
                size,
                align,
                colour,
            } => {
                let anchor = match align {
                    Align::Start => "base west",
                    Align::Middle => "base",
                    Align::End => "base east",
                    Align::Hanging => "base east, rotate=90",
                };
                // TikZ divides by a node's scale, and overflows if that is tiny.
                let scale = (size * self.0 / 10.0).max(0.02);
                let options = format!("anchor={anchor}, text={}, scale={scale:.3}", rgb(*colour));
                format!("\\node[{options}] at {at} {{{}}}", escaped(text))
            }
            Shape::Line { points, paint } => {
                let mut command = format!("\\path[{}] {at}", self.options(*paint));
                for &point in points {
                    _ = write!(command, " -- +{}", self.pair(point, 1.0));
                }
                command
            }
            Shape::Arrow { bend, head, width } => {
                // The same curve as a cubic has its controls two thirds of the way to the bend. TikZ
                // measures each from the nearer end.
                let first = self.pair(*bend, 2.0 / 3.0);
                let second = self.pair(bend.shifted(-head.x, -head.y), 2.0 / 3.0);
                let head = self.pair(mark.at.shifted(head.x, head.y), 1.0);
                let options = self.options(Paint::CLEAR.edged(ARROW_COLOUR, *width));
                format!(
                    "\\path[{options}, opacity=.75, -latex] \
                     {at} .. controls +{first} and +{second} .. {head}"
                )
            }
            Shape::Tip(_) | Shape::TipEnd => return None,
        })
    }

    fn pair(self, point: Point, share: f64) -> String {
        let scale = share * self.0;
        format!("({:.2},{:.2})", point.x * scale, point.y * scale)
    }

    fn options(self, paint: Paint) -> String {
        let mut options = match paint.fill {
            Some(colour) => format!("fill={}", rgb(colour)),
            None => "fill=none".to_owned(),
        };
        if let Some((colour, width)) = paint.edge {
            let width = f64::from(width) * self.0;
            _ = write!(options, ", draw={}, line width={width:.2}pt", rgb(colour));
        }
        if paint.is_dashed {
            options.push_str(", dash pattern=on 2.25pt off 1.5pt");
        }
        options
    }
}

fn rgb(Colour([red, green, blue]): Colour) -> String {
    if red == green && green == blue {
        return format!("black!{}", (255 - u32::from(red)) * 100 / 255);
    }
    format!("{{rgb,255:red,{red};green,{green};blue,{blue}}}")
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
            '→' => safe.push_str("$\\to$"),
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

/// The SVG path of a glyph as a `tikzpicture` writes it. It knows only the commands that the glyphs use, each
/// with one set of numbers.
fn tikz_path(svg: &str) -> String {
    let mut tikz = String::new();
    let mut pen = Point::new(0.0, 0.0);
    let mut rest = svg;
    while let Some(command) = rest.chars().next() {
        let numbers = take_numbers(&mut rest);
        let from = pen;
        pen = match (command, &numbers[..]) {
            ('H', &[x]) => Point::new(x, from.y),
            ('V', &[y]) => Point::new(from.x, y),
            ('h', &[right]) => from.shifted(right, 0.0),
            ('v', &[down]) => from.shifted(0.0, down),
            ('l' | 'a', &[.., right, down]) => from.shifted(right, down),
            (_, &[.., x, y]) => Point::new(x, y),
            _ => from,
        };
        let step = match (command, &numbers[..]) {
            ('M', _) => format!(" ({},{})", pen.x, pen.y),
            ('z', _) => " -- cycle".to_owned(),
            ('C', [x1, y1, x2, y2, x, y]) => {
                format!(" .. controls ({x1},{y1}) and ({x2},{y2}) .. ({x},{y})")
            }
            ('A' | 'a', &[radius, _, _, _, sweep, _, _]) => {
                long_arc(from, pen, radius, sweep > 0.0)
            }
            ('H' | 'h' | 'V' | 'v' | 'L' | 'l', _) => format!(" -- ({},{})", pen.x, pen.y),
            _ => unreachable!("no glyph has the command {command}"),
        };
        tikz.push_str(&step);
    }
    tikz
}

/// Takes a command off the path, and gives its numbers. A minus sign also parts two numbers.
fn take_numbers(path: &mut &str) -> Vec<f64> {
    let bytes = path.as_bytes();
    let mut numbers = Vec::new();
    let mut end = 1;
    while end < bytes.len() && !bytes[end].is_ascii_alphabetic() {
        let start = end + usize::from(bytes[end] == b' ');
        end = start + 1;
        while end < bytes.len() && matches!(bytes[end], b'0'..=b'9' | b'.') {
            end += 1;
        }
        numbers.push(path[start..end].parse().expect("the glyphs are valid"));
    }
    *path = &path[end..];
    numbers
}

/// The longer way round a circle through both points. On the page, angles grow clockwise.
fn long_arc(from: Point, to: Point, radius: f64, clockwise: bool) -> String {
    let direction = if clockwise { 1.0 } else { -1.0 };
    // The chord subtends twice this angle at the centre.
    let half = (from.distance_to(to) / (2.0 * radius)).asin().to_degrees();
    let heading = (to.y - from.y).atan2(to.x - from.x).to_degrees();
    let start = heading + direction * (90.0 + half);
    let end = start + direction * (360.0 - 2.0 * half);
    format!(" arc[start angle={start:.1}, end angle={end:.1}, radius={radius}]")
}
