//! The third stage of reading, for text: a chunk to drafts.

use super::header::Key;
use super::outline::Outline;
use super::pack::{self, Section};
use super::{board, layout};
use super::{dropped, gaps, looks, piles};
use crate::any_rules::AnyRules;
use crate::notation::chunks::Chunk;
use crate::notation::draft::board::BoardDraft;
use crate::notation::draft::whole::{Body, Draft};
use crate::notation::options::{Format, GameName, Options};
use crate::notation::terms::{self, SAMPLE};
use crate::problem::{Problem, Report, offset};

/// Usually gives one draft, but a chunk may be a numbered pack, or hold a board to a line.
pub(in crate::notation) fn drafts<'a>(
    chunk: &'a Chunk,
    options: Options,
    give: &mut dyn FnMut(Draft<'a>),
) {
    let mut lines = LineCounter::new(chunk);
    let mut start = 0;
    for section in pack::sections(&chunk.text) {
        let end = offset(&chunk.text, section.text) + section.text.len();
        let with_comments = &chunk.text[start..end];
        start = end;

        let mut report = Report::default();
        let outline = Outline::read(section.text, &mut report);
        let format = options.format;
        let game = game(&outline, format);
        if options.rules.is_none() && outline.heading.rules.is_none() {
            warn_of_hint(&outline, with_comments, game, &mut report);
        }
        let line = lines.line_of(section.text);
        let mut body = match game {
            GameName::Cards => {
                layout::read(&outline, section.text, options, &mut report).map(Body::Layout)
            }
            // The lines share what is wrong, so it is told once.
            GameName::Chess if report.has_errors() && is_board_to_a_line(&outline, format) => None,
            GameName::Chess if is_board_to_a_line(&outline, format) => {
                draft_each_line(&outline, &mut lines, format, report, give);
                continue;
            }
            GameName::Chess => {
                read_board(&outline, section, chunk, format, &mut report).map(Body::Board)
            }
        };
        if report.error_count() > 1 && !outline.has_headers() && looks::is_no_puzzle(section.text) {
            report = Report::default();
            report.error(no_puzzle(section.text));
            body = None;
        }
        give(Draft {
            heading: outline.heading,
            body,
            report,
            line,
        });
    }
}

/// Numbers the lines of a chunk in one pass, for places that come in order.
struct LineCounter<'a> {
    chunk: &'a Chunk,
    line: usize,
    counted_to: usize,
}

impl<'a> LineCounter<'a> {
    fn new(chunk: &'a Chunk) -> Self {
        Self {
            chunk,
            line: chunk.first_line,
            counted_to: 0,
        }
    }

    fn line_of(&mut self, place: &str) -> usize {
        let start = offset(&self.chunk.text, place);
        self.line += self.chunk.text[self.counted_to..start]
            .matches('\n')
            .count();
        self.counted_to = start;
        self.line
    }
}

fn warn_of_hint<'a>(outline: &Outline<'a>, text: &'a str, game: GameName, report: &mut Report<'a>) {
    if let Some(hint) = outline.hint(text, game) {
        let played = match game {
            GameName::Chess => "solitaire",
            GameName::Cards => "classic",
        };
        report.warn(dropped::unheeded(hint.place, hint.value, played));
    }
}

/// Reads the body as one board, and holds what was dropped against it.
fn read_board<'a>(
    outline: &Outline<'a>,
    section: Section<'a>,
    chunk: &'a Chunk,
    format: Option<Format>,
    report: &mut Report<'a>,
) -> Option<BoardDraft<'a>> {
    let mut draft = board::read(outline, &outline.body, chunk, format, report)?;
    if report.has_errors() {
        return Some(draft);
    }
    let mut is_size_stated = outline.has(Key::Size);
    if let Some(measure) = outline.measure {
        let pieces = draft.pieces().len();
        let is_numbered = section.is_numbered || chunk.fenced;
        measure.check(&mut draft.size, pieces, is_numbered, report);
        is_size_stated |= measure.single().is_none();
    }
    if !is_size_stated {
        if format.is_none() {
            gaps::check_lone_row(&outline.around(), draft.size, report);
        }
        gaps::check(section.text, &outline.around(), draft.size, report);
    }
    Some(draft)
}

fn no_puzzle(text: &str) -> Problem<'_> {
    let first_line = terms::trim(terms::before(text, |c| c == '\n'));
    let problem = Problem::at(first_line, "this text is neither a board nor a layout");
    if looks::is_formula(text) {
        problem.help("it is a DIMACS formula, which `lonehand reduce` turns into a puzzle")
    } else if first_line.starts_with('<') {
        problem.help("it looks like XML: export what it holds as plain text or JSON")
    } else {
        problem.help(terms::WAYS_TO_WRITE)
    }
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
    lines: &mut LineCounter<'a>,
    format: Option<Format>,
    mut warnings: Report<'a>,
    give: &mut dyn FnMut(Draft<'a>),
) {
    let chunk = lines.chunk;
    for &text in &outline.body {
        let line = lines.line_of(text);
        // The first board carries the warnings about what they all share.
        let mut report = std::mem::take(&mut warnings);
        let body = board::read(outline, &[text], chunk, format, &mut report).map(Body::Board);
        give(Draft {
            heading: outline.heading.clone(),
            body,
            report,
            line,
        });
    }
}
