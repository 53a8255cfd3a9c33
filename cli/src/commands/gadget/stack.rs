//! Several figures as one SVG document.

use std::fmt::Write;

const CAPTION_HEIGHT: u64 = 32;
/// A generous width of a character of a caption.
const CHARACTER_WIDTH: u64 = 9;

/// A check, drawn.
pub struct Figure {
    /// Such as `gate(x = 0)`.
    pub caption: String,
    /// A whole SVG document, or a `tikzpicture`.
    pub text: String,
}

/// The figures one below another, each under its caption.
pub fn stack(figures: &[Figure]) -> String {
    let mut body = String::new();
    let mut width = 0;
    let mut height = 0;
    for figure in figures {
        // A caption is made of names and numbers, which need no escapes.
        let Figure { caption, text } = figure;
        height += CAPTION_HEIGHT;
        _ = writeln!(
            body,
            "<g transform=\"translate(0 {height})\">\n\
             <text x=\"4\" y=\"-6\" font-family=\"serif\" font-size=\"14\">{caption}</text>\n\
             {text}</g>"
        );
        height += length(text, "height");
        width = width.max(length(text, "width"));
        width = width.max(caption.len() as u64 * CHARACTER_WIDTH);
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\">\n\
         <rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{body}</svg>\n"
    )
}

/// An attribute of the document's first element.
fn length(svg: &str, attribute: &str) -> u64 {
    let after = svg.split(&format!(" {attribute}=\"")).nth(1);
    let number = after.and_then(|text| text.split('"').next()?.parse().ok());
    number.expect("a figure states its size in whole pixels")
}
