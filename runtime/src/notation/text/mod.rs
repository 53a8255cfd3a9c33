//! Puzzles as people write them: header lines, then a board or some piles.

mod board;
mod grid;
mod layout;
pub(super) mod list;
pub(super) mod moves;
mod outline;

use super::diagnostic::Report;
use super::options::Options;
use super::reader::Chunk;
use super::terms::{self, is_space};
use super::{AnyEntry, AnyRules, Format, ReadError};
use outline::{Key, Outline};

/// A line without its comment and its outer spaces.
pub(super) fn content(line: &str) -> &str {
    line.split('#')
        .next()
        .unwrap_or(line)
        .trim_matches(is_space)
}

/// Usually one entry, but a chunk may hold a board to a line.
pub(super) fn entries(chunk: &Chunk, options: Options) -> Vec<Result<AnyEntry, ReadError>> {
    let mut report = Report::default();
    let outline = Outline::read(&chunk.text, &mut report);
    if is_layout(&outline, options) {
        let entry = layout::read(&outline, options, &mut report);
        return vec![
            outline
                .heading
                .finish(entry, report, chunk, chunk.first_line),
        ];
    }
    if report.clean().is_some() && board::is_one_to_a_line(&outline, options) {
        let (mut line, mut counted) = (chunk.first_line, 0);
        let read_line = |&row: &&str| {
            let at = super::diagnostic::offset(&chunk.text, row);
            line += chunk.text[counted..at].matches('\n').count();
            counted = at;
            let mut report = Report::default();
            let entry = board::read(
                &outline,
                &[&chunk.text[at..at + row.len()]],
                chunk,
                options,
                &mut report,
            );
            outline.heading.clone().finish(entry, report, chunk, line)
        };
        return outline.body.iter().map(read_line).collect();
    }
    let entry = board::read(&outline, &outline.body, chunk, options, &mut report);
    vec![
        outline
            .heading
            .finish(entry, report, chunk, chunk.first_line),
    ]
}

/// What is stated decides; then whether most of the first words are whole cards.
fn is_layout(outline: &Outline, options: Options) -> bool {
    if let Some(stated) = options
        .format
        .map(|format| format == Format::Piles)
        .or(outline.states_cards)
    {
        return stated;
    }
    let words = outline
        .body
        .iter()
        .flat_map(|line| terms::words(line))
        .filter(|word| !matches!(*word, "-" | ":"))
        .take(100);
    let (count, cards) = (
        words.clone().count(),
        words.filter_map(terms::try_card).count(),
    );
    let card_headers = Key::FOR_CARDS
        .iter()
        .any(|&key| outline.header(key).is_some());
    let card_rules = matches!(outline.heading.rules, Some((AnyRules::Cards(_), _)));
    2 * cards > count
        || card_headers && (cards > 0 || count == 0 || outline.header(Key::Stock).is_some())
        || card_rules && count == 0
}
