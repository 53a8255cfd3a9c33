//! Errors and warnings drawn over the Rust source that they point at.

use super::file::File;
use crate::text::{printable, steers_a_terminal};
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use std::ops::Range;

/// Some bytes of a file.
pub struct Place<'a> {
    pub file: &'a File,
    pub range: Range<usize>,
}

impl Place<'_> {
    /// `gates.rs:3:14`.
    pub fn name(&self) -> String {
        let before = &self.file.text[..self.range.start];
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        let line = self.file.line_at(self.range.start);
        format!("{}:{line}:{column}", self.file.name)
    }
}

/// The message as `rustc` would show it.
pub fn render(level: Level, message: &str, place: Option<&Place>) -> String {
    let lines: Vec<String> = message.lines().map(printable).collect();
    let mut group = Group::with_title(level.primary_title(lines.join("\n")));
    if let Some(Place { file, range }) = place {
        // Only these lines are handed over, since a long file may get thousands of messages.
        let lines = file.lines_around(range);
        let within_lines = range.start - lines.start..range.end - lines.start;
        let snippet = Snippet::source(harmless(&file.text[lines]))
            .line_start(file.line_at(range.start))
            .path(&file.name)
            .annotation(AnnotationKind::Primary.span(within_lines));
        group = group.element(snippet);
    }
    Renderer::styled().render(&[group]) + "\n"
}

/// The text with `?`s for whatever would steer a terminal. Every other byte keeps its place.
pub fn harmless(text: &str) -> String {
    let mut safe = String::new();
    for character in text.chars() {
        if steers_a_terminal(character) && !matches!(character, '\n' | '\t') {
            safe.push_str(&"?".repeat(character.len_utf8()));
        } else {
            safe.push(character);
        }
    }
    safe
}
