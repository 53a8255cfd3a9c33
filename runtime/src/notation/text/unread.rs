//! Says why no notation reads a text, where the errors of a parser would not.

use super::attempt::{Attempt, Lines, Mark};
use super::header::{self, Key};
use super::list::{self, Order};
use super::{moves, piles, rows};
use crate::chess::Kind;
use crate::notation::diagnostic::DiagnosticKind;
use crate::notation::lexer;
use crate::notation::problem::{Code, Problem, Report, offset};
use crate::notation::remark::Suggestion;
use crate::notation::terms;

/// Each language's letters for the pieces, in the order of [`Kind::ALL`].
const LANGUAGES: [(&str, &str); 6] = [
    ("French", "RDTFCP"),
    ("German", "KDTLSB"),
    ("Spanish or Italian", "RDTACP"),
    ("Portuguese", "RDTBCP"),
    ("Dutch", "KDTLPO"),
    ("Polish", "KHWGSP"),
];

/// `furthest` is the attempt that got furthest.
pub(super) fn explain<'a>(
    lines: Lines<'a, '_>,
    furthest: Attempt<'a>,
    has_headers: bool,
    report: &mut Report<'a>,
) {
    let stopped_at = furthest.report.first_error().map(Problem::place);
    let stopped_in = |line: &&str| {
        stopped_at.is_some_and(|place| {
            (1..=line.len())
                .contains(&(offset(lines.text, place) + 1).wrapping_sub(offset(lines.text, line)))
        })
    };
    let cause = lines
        .filled()
        .find_map(mistyped_header)
        .or_else(|| {
            lines
                .filled()
                .skip(1)
                .find(stopped_in)
                .and_then(unannounced_move)
        })
        .or_else(|| deal_numbers(lines))
        .or_else(|| foreign_letters(lines))
        .or_else(|| no_puzzle(lines, &furthest).filter(|_| !has_headers || stopped_at.is_none()));
    match cause {
        Some(problem) => report.error(problem),
        None => report.absorb(furthest.report),
    }
}

/// A header with an unknown name, or a known name without its colon.
fn mistyped_header(line: &str) -> Option<Problem<'_>> {
    let first_word = lexer::words(line).next()?;
    if piles::split_label(line).0 != Mark::Alone || !line.starts_with(char::is_alphabetic) {
        return None;
    }
    let is_field = line[first_word.len()..].starts_with([',', ';']);
    if Key::named(first_word).is_some() && header::split(line).is_none() && !is_field {
        let problem = Problem::at(first_word, "a header needs a colon");
        return Some(problem.help(format!("write `{first_word}:`")));
    }
    if let Some(setting) = Suggestion::assigned(line).filter(|_| !line.contains('(')) {
        let name = lexer::trim(lexer::before(line, |c| matches!(c, ':' | '=')));
        let keep = "if this line is a title, put `title:` before it";
        let help = match setting.header() {
            Some(header) => format!("did you mean `{header}`? Or {keep}"),
            None => format!("there is no such setting; {keep}"),
        };
        let problem = Problem::at(name, format!("unknown header {}", Code(name)));
        return Some(problem.kind(terms::unknown_kind(name, None)).help(help));
    }
    let (name, _) = header::split(line)?;
    let is_piece = list::count_pieces(line, Order::PieceFirst).is_some();
    (!is_piece).then(|| terms::unknown("header", name, &Key::names()))
}

fn unannounced_move(line: &str) -> Option<Problem<'_>> {
    let problem = Problem::at(line, "this is a move, but no `moves:` line comes before it");
    moves::is_line(line)
        .then(|| problem.help("put a line of `moves:` between the puzzle and its moves"))
}

fn deal_numbers<'a>(lines: Lines<'a, '_>) -> Option<Problem<'a>> {
    let first = lines.filled().next()?;
    lines
        .filled()
        .all(lexer::is_number)
        .then(|| bare_number(first))
}

pub(super) fn bare_number(number: &str) -> Problem<'_> {
    Problem::at(number, "a number alone is no puzzle")
        .kind(DiagnosticKind::Empty)
        .help("write a numbered deal as `deal: 24`, with a line of `---` between several")
}

/// For a text of which so little could belong to a puzzle that its single faults are not worth
/// telling.
fn no_puzzle<'a>(lines: Lines<'a, '_>, furthest: &Attempt) -> Option<Problem<'a>> {
    let words = lines.filled().flat_map(lexer::words).take(20);
    let (count, bytes) = words.fold((0, 0), |(count, bytes), word| {
        (count + 1, bytes + word.len())
    });
    let is_hopeless = count > 8 && 4 * furthest.understood < bytes;
    let problem = Problem::at(lines.first(), "this text is neither a board nor a layout");
    (is_hopeless || !furthest.report.has_errors()).then(|| problem.help(terms::WAYS_TO_WRITE))
}

/// One problem for a board whose unknown letters are all pieces in one other language.
fn foreign_letters<'a>(lines: Lines<'a, '_>) -> Option<Problem<'a>> {
    let mut letters = String::new();
    let mut foreign = Vec::new();
    for line in lines
        .filled()
        .take(100)
        .filter(|line| rows::file_letters(line) < Some(2))
    {
        for word in lexer::words(line)
            .take(100)
            .filter(|word| terms::try_square(word).is_none())
        {
            let is_placed = word.get(1..).and_then(terms::try_square).is_some();
            let pieces = if is_placed { &word[..1] } else { word };
            for (at, letter) in pieces
                .match_indices(|c: char| c.is_ascii_alphabetic())
                .take(100)
            {
                let letter = letter.to_ascii_uppercase();
                if !letters.contains(&letter) && terms::try_kind(&letter).is_none() {
                    foreign.push(&pieces[at..=at]);
                }
                letters += &letter;
            }
            // The fields after a FEN board are not pieces.
            if word.contains('/') {
                break;
            }
        }
    }
    let &place = foreign.first()?;
    let fits = |(_, alphabet): &(&str, &str)| letters.chars().all(|c| alphabet.contains(c));
    let (language, alphabet) = LANGUAGES.into_iter().find(fits)?;
    let mut changes = Vec::new();
    for (theirs, kind) in alphabet.chars().zip(Kind::ALL) {
        if theirs != kind.letter() {
            changes.push(format!("{} for {theirs}", kind.letter()));
        }
    }
    let message = match foreign[..] {
        [_] => format!("unknown piece `{place}`, which may be a {language} piece letter"),
        _ => format!("{} look like {language} piece letters", foreign.join(", ")),
    };
    let problem = Problem::at(place, message).kind(terms::unknown_kind(place, None));
    Some(problem.help(format!("write {}", changes.join(", "))))
}
