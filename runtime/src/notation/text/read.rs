//! The third stage of reading, for text: a chunk to drafts.

use super::attempt::{Found, Lines};
use super::header::{self, Key};
use super::layout::CardHeaders;
use super::outline::Outline;
use super::pack::{self, Section};
use super::readings::{self, Outcome};
use super::shape::Shape;
use super::{cell, list, prose, unread};
use crate::notation::any_rules::AnyRules;
use crate::notation::chunks::Chunk;
use crate::notation::diagnostic::DiagnosticKind;
use crate::notation::draft::board::BoardDraft;
use crate::notation::draft::placed::Placed;
use crate::notation::draft::whole::{Body, Draft};
use crate::notation::lexer;
use crate::notation::options::{Format, GameName, Options};
use crate::notation::problem::{Parsed, Problem, Report, offset};
use crate::notation::terms;

/// Usually gives one draft, but a chunk may be a numbered pack, or hold a board to a line.
pub(in crate::notation) fn drafts<'a>(
    chunk: &'a Chunk,
    options: Options,
    give: &mut dyn FnMut(Draft<'a>),
) {
    let mut line = chunk.first_line;
    let mut counted_to = 0;
    // Lines are counted in one pass, since the places come in order.
    let mut line_of = |place: &str| {
        let start = offset(&chunk.text, place).max(counted_to);
        line += chunk.text[counted_to..start].matches('\n').count();
        counted_to = start;
        line
    };
    for section in pack::sections(&chunk.text) {
        let mut report = Report::default();
        let outline = Outline::read(section.text, &mut report);
        let size = outline.value(Key::Size);
        let lines = Lines {
            text: section.text,
            all: &outline.body,
            format: options.format.or(report.take(outline.format()).flatten()),
            size: size.and_then(|text| Some(Placed::new(report.take(terms::size(text))?, text))),
            is_fenced: chunk.fenced,
        };
        let puzzle = Puzzle {
            outline: &outline,
            section,
            options,
        };
        // What is wrong with the headers is told once, not for every board under them.
        if report.has_errors() || !is_a_board_to_a_line(lines, &outline) {
            give(puzzle.draft(lines, report, line_of(outline.start)));
            continue;
        }
        for own in outline.body.chunks(1).filter(|own| !own[0].text.is_empty()) {
            let lines = Lines { all: own, ..lines };
            give(puzzle.draft(lines, Report::default(), line_of(own[0].text)));
        }
    }
}

fn is_a_board_to_a_line(lines: Lines, outline: &Outline) -> bool {
    if lines.only().is_some() || lines.first().is_empty() || outline.moves.is_some() {
        return false;
    }
    let mut each = lines.all.chunks(1).filter(|own| !own[0].text.is_empty());
    match lines.format {
        Some(format) => matches!(format, Format::Fen | Format::Flat),
        None => each.all(|own| readings::is_whole_board(Lines { all: own, ..lines })),
    }
}

/// All that is known of a puzzle before its body is read.
#[derive(Clone, Copy)]
struct Puzzle<'a, 'b> {
    outline: &'b Outline<'a>,
    section: Section<'a>,
    options: Options,
}

impl<'a> Puzzle<'a, '_> {
    fn draft(self, lines: Lines<'a, '_>, mut report: Report<'a>, line: usize) -> Draft<'a> {
        let mut heading = self.outline.heading.clone();
        if !lines.first().is_empty() {
            heading.place = lines.first();
        }
        // The blank fields after a title belong to the spreadsheet under it.
        if let Some(title) = &mut heading.title
            && let Some(delimiter) = title.chars().next_back().filter(|c| matches!(c, ',' | ';'))
            && lines.first().contains(delimiter)
            && !lines.first().contains('(')
        {
            title.truncate(header::without_blank_fields(title).len());
        }
        let body = self.body(lines, &mut report);
        Draft {
            heading,
            body,
            report,
            line,
        }
    }

    fn body(self, lines: Lines<'a, '_>, report: &mut Report<'a>) -> Option<Body<'a>> {
        let outline = self.outline;
        let card_headers = report.take(CardHeaders::new(outline, self.options.numbering))?;
        let dealt = card_headers.deal.map(|deal| deal.value.0);
        report.take(check_no_formula(lines))?;
        let stated = outline.heading.game.map(|named| named.game);
        // A stock or a deal is a layout's, whatever is wrong with its piles.
        let is_layout =
            outline.has(Key::Stock) || outline.has(Key::Tableau) || outline.has(Key::Deal);
        let game = stated.or(is_layout.then_some(GameName::Cards));
        if lines.first().is_empty() {
            let has_card_rules = matches!(
                outline.heading.rules,
                Some(Placed {
                    value: AnyRules::Cards(_),
                    ..
                })
            );
            if game == Some(GameName::Chess)
                || !outline.has_header_of(GameName::Cards) && !has_card_rules
            {
                report.error(self.nothing_here());
                return None;
            }
            if outline.has(Key::Deal) {
                return card_headers.whole_deal(report).map(Body::Layout);
            }
        }
        let found = match readings::read(lines, game, &Shape::new(outline, dealt, self.options)) {
            Outcome::Read(found) => found,
            Outcome::Ambiguous(problem) => return report.take(Err(problem)),
            Outcome::Unread(furthest) => {
                unread::explain(lines, furthest, !outline.headers.is_empty(), report);
                return None;
            }
        };
        report.take(self.check_prose(&found));
        match found {
            Found::Board(draft) => Some(Body::Board(self.board(draft, lines, report))),
            Found::Table(table) => card_headers.layout(table, report).map(Body::Layout),
        }
    }

    fn check_prose(self, found: &Found) -> Parsed<'a, ()> {
        if let Some(title) = self.outline.title {
            prose::check(title, "a title", found)?;
        }
        let Some(caption) = self.outline.caption else {
            return Ok(());
        };
        prose::check(caption, "a caption", found)?;
        // Under a list or piles, a few words are more likely a slip.
        let is_drawn = matches!(found, Found::Board(draft) if !draft.is_listed);
        let word = lexer::words(caption).next().unwrap_or(caption);
        if is_drawn || prose::is_numbered(caption) && !prose::may_be_kind(word) {
            return Ok(());
        }
        match found {
            Found::Board(_) => Err(terms::unknown_piece(word)),
            Found::Table(_) => terms::card(word).and(Err(terms::expected("cards", caption))),
        }
    }

    fn board(
        self,
        mut draft: BoardDraft<'a>,
        lines: Lines<'a, '_>,
        report: &mut Report<'a>,
    ) -> BoardDraft<'a> {
        let outline = self.outline;
        outline.refuse_headers_but_of(GameName::Chess, report);
        report.take(check_comments(lines, &draft));
        if let Some(measure) = outline.measure {
            let is_numbered = self.section.is_numbered || lines.is_fenced;
            report.take(measure.check(&mut draft, is_numbered));
        }
        draft.move_lines.clone_from(&outline.moves);
        draft
    }

    fn nothing_here(self) -> Problem<'a> {
        let place = self.outline.heading.place;
        if lexer::is_number(place) {
            return unread::bare_number(place);
        }
        Problem::at(place, "there is no board or layout here")
            .kind(DiagnosticKind::Empty)
            .help(terms::WAYS_TO_WRITE)
    }
}

fn check_no_formula<'a>(lines: Lines<'a, '_>) -> Parsed<'a, ()> {
    let Some(header) = lines
        .filled()
        .take(1000)
        .find(|line| line.starts_with("p cnf"))
    else {
        return Ok(());
    };
    Err(
        Problem::at(header, "this text is neither a board nor a layout")
            .help("it is a DIMACS formula, which `lonehand reduce` turns into a puzzle"),
    )
}

/// A `#` in the middle of a word, or just before pieces or cells that the board seems to lack, may be
/// a slip that hides the rest of its line.
fn check_comments<'a>(lines: Lines<'a, '_>, draft: &BoardDraft) -> Parsed<'a, ()> {
    let may_lack_a_row =
        !draft.is_listed && draft.size.is_some_and(|size| size.width > size.height);
    for line in lines.all {
        let Some((kept, comment)) = line.whole.split_once('#') else {
            continue;
        };
        let first = lexer::before(comment, lexer::is_space);
        let mut words = lexer::words(comment);
        let is_hiding = if line.text.is_empty() {
            may_lack_a_row && first != comment && words.all(cell::is_one)
        } else {
            !kept.ends_with(lexer::is_space) || draft.is_listed && words.any(list::is_item)
        };
        if is_hiding && !first.is_empty() && !prose::is_spoken(first) {
            let place = &line.whole[kept.len()..];
            return Err(
                Problem::ambiguous(place, "this could be a comment or more pieces")
                    .help("put a space after the `#` of a comment, or remove it"),
            );
        }
    }
    Ok(())
}
