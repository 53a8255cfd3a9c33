//! Turns the SVG path of a piece or a suit into a path for a `tikzpicture`.

use crate::draw::canvas::Point;

/// Knows only the commands that those glyphs use, each with one set of numbers.
pub fn tikz_path(svg: &str) -> String {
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
