//! Diagnostics drawn over the lines that they point at.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use lonehand::notation::{Diagnostic, Label};

pub fn render(level: Level, file: &str, diagnostic: &Diagnostic) -> String {
    // The renderer counts columns in the excerpt, which misleads if a long line was cut.
    let is_whole = |label: &Label| {
        label.excerpt[..label.range.start].chars().count() + 1 == label.column
            && !label.excerpt.starts_with('…')
    };
    let path = diagnostic.labels.iter().all(is_whole).then_some(file);
    let place = match diagnostic.labels.first() {
        Some(label) if path.is_none() => format!("{file}:{}:{}: ", label.line, label.column),
        None if !file.is_empty() => format!("{file}: "),
        _ => String::new(),
    };
    let snippets = diagnostic
        .labels
        .chunk_by(|a, b| (a.line, &a.excerpt) == (b.line, &b.excerpt))
        .map(|labels| {
            let marks = labels.iter().map(|label| match &*label.note {
                "" => AnnotationKind::Primary.span(label.range.clone()),
                note => AnnotationKind::Context
                    .span(label.range.clone())
                    .label(note),
            });
            Snippet::source(&labels[0].excerpt)
                .line_start(labels[0].line)
                .path(path)
                .annotations(marks)
        });
    let help = diagnostic.help.iter().map(|help| Level::HELP.message(help));
    let title = level.primary_title(place + &diagnostic.message);
    Renderer::styled().render(&[Group::with_title(title).elements(snippets).elements(help)])
}
