//! The third stage of reading, for text: a chunk to drafts.

use super::header::Key;
use super::outline::Outline;
use super::piles;
use super::{board, layout};
use crate::any_rules::AnyRules;
use crate::notation::chunks::Chunk;
use crate::notation::draft::whole::{Body, Draft};
use crate::notation::options::{Format, GameName};
use crate::notation::terms::{self, SAMPLE};
use crate::problem::{Report, offset};

/// Usually gives one draft, but a chunk may hold a board to a line.
pub(in crate::notation) fn drafts<'a>(
    chunk: &'a Chunk,
    format: Option<Format>,
    give: &mut dyn FnMut(Draft<'a>),
) {
    let mut report = Report::default();
    let outline = Outline::read(&chunk.text, &mut report);
    let body = match game(&outline, format) {
        GameName::Cards => {
            layout::read(&outline, &chunk.text, format, &mut report).map(Body::Layout)
        }
        GameName::Chess if !report.has_errors() && is_board_to_a_line(&outline, format) => {
            return draft_each_line(&outline, chunk, format, give);
        }
        GameName::Chess => {
            board::read(&outline, &outline.body, chunk, format, &mut report).map(Body::Board)
        }
    };
    give(Draft {
        heading: outline.heading,
        body,
        report,
        line: chunk.first_line,
    });
}

fn game(outline: &Outline, format: Option<Format>) -> GameName {
    match (format, outline.game) {
        (Some(Format::Piles), _) => GameName::Cards,
        (None, Some(stated)) => stated,
        (None, None) if looks_like_cards(outline) => GameName::Cards,
        _ => GameName::Chess,
    }
}

/// Whether most of the first words are whole cards, or else the headers speak for cards.
fn looks_like_cards(outline: &Outline) -> bool {
    let mut words = 0;
    let mut cards = 0;
    'sample: for line in &outline.body {
        for word in piles::words(line) {
            if matches!(word, "-" | ":") {
                continue;
            }
            words += 1;
            if terms::try_card(word).is_some() {
                cards += 1;
            }
            if words == SAMPLE {
                break 'sample;
            }
        }
    }
    let has_card_header = Key::FOR_CARDS.iter().any(|&key| outline.has(key))
        || outline
            .body
            .iter()
            .any(|line| piles::is_spreadsheet_row(line));
    if words == 0 {
        let rules = outline.heading.rules.map(|rules| rules.value);
        return has_card_header || matches!(rules, Some(AnyRules::Cards(_)));
    }
    2 * cards > words || has_card_header && cards > 0 || outline.has(Key::Stock)
}

fn is_board_to_a_line(outline: &Outline, format: Option<Format>) -> bool {
    let fits_a_line = match format {
        Some(format) => matches!(format, Format::Fen | Format::Flat),
        None => outline.body.iter().all(|line| board::is_whole(line)),
    };
    fits_a_line && outline.body.len() > 1 && outline.moves.is_none()
}

/// Each line of the body is a board, and all share the headers.
fn draft_each_line<'a>(
    outline: &Outline<'a>,
    chunk: &'a Chunk,
    format: Option<Format>,
    give: &mut dyn FnMut(Draft<'a>),
) {
    let mut line = chunk.first_line;
    let mut counted_to = 0;
    for &text in &outline.body {
        let start = offset(&chunk.text, text);
        line += chunk.text[counted_to..start].matches('\n').count();
        counted_to = start;

        let mut report = Report::default();
        let body = board::read(outline, &[text], chunk, format, &mut report).map(Body::Board);
        give(Draft {
            heading: outline.heading.clone(),
            body,
            report,
            line,
        });
    }
}
