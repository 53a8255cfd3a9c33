//! Diagnostics drawn over the lines that they point at.

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};
use lonehand::notation::{Diagnostic, Label};

/// The diagnostic as `rustc` would show it. `file` is empty for an error outside any file.
pub fn render(level: Level, file: &str, diagnostic: &Diagnostic) -> String {
    // The renderer counts columns in the excerpt, which misleads if a long line was cut. Then it
    // gets no path, and the title gives the place.
    let path = diagnostic
        .labels
        .iter()
        .all(starts_its_line)
        .then_some(file);
    let place = match diagnostic.labels.first() {
        Some(label) if path.is_none() => format!("{file}:{}:{}: ", label.line, label.column),
        None if !file.is_empty() => format!("{file}: "),
        _ => String::new(),
    };

    let mut group = Group::with_title(level.primary_title(place + &diagnostic.message));
    for labels in diagnostic.labels.chunk_by(share_an_excerpt) {
        let snippet = Snippet::source(&labels[0].excerpt)
            .line_start(labels[0].line)
            .path(path)
            .annotations(labels.iter().map(annotation));
        group = group.element(snippet);
    }
    if let Some(help) = &diagnostic.help {
        group = group.element(Level::HELP.message(help));
    }
    Renderer::styled().render(&[group])
}

/// Whether a column of the label's excerpt is the same column of the file.
fn starts_its_line(label: &Label) -> bool {
    let column_in_excerpt = label.excerpt[..label.range.start].chars().count() + 1;
    column_in_excerpt == label.column && !label.excerpt.starts_with('…')
}

fn share_an_excerpt(first: &Label, second: &Label) -> bool {
    first.line == second.line && first.excerpt == second.excerpt
}

fn annotation(label: &Label) -> Annotation<'_> {
    let range = label.range.clone();
    if label.note.is_empty() {
        AnnotationKind::Primary.span(range)
    } else {
        AnnotationKind::Context.span(range).label(&*label.note)
    }
}
