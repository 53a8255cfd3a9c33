//! Lists of card moves. They are played as they are read, since a move may name only its cards.

use super::card_phrase::{self, Phrase, plain_move};
use super::moves::{is_verdict, split};
use super::named_move::{Meaning, ambiguity, meaning, whereabouts};
use crate::cards::{Layout, Move, Numbering, Place, Position, Runs};
use crate::notation::listing::{End, Listing, Mover, Objection, Reason, Written};
use crate::notation::problem::{Code, Parsed, Problem, Report, offset};
use crate::notation::{lexer, terms};
use crate::play::game::Game;
use crate::words::Counted;

/// Stands for words that fit no move. No position allows it.
const NO_MOVE: Move = Move::new(Place::Foundation, Place::Foundation);

/// After a wrong move no stock ends a `draw 999999999`, so such draws may add up to two decks.
const MOST_UNCHECKED_DRAWS: u64 = 104;

pub(crate) fn read<'a>(
    lines: &[&'a str],
    layout: &Layout,
    numbering: Numbering,
    report: &mut Report<'a>,
) -> Listing<'a, Move> {
    let mut reader = ListReader::new(layout, numbering);
    reader.read(lines, report);
    if let Some((_, objection)) = &mut reader.listing.objection
        && objection.numbering == numbering
    {
        let other = match numbering {
            Numbering::FromZero => Numbering::FromOne,
            Numbering::FromOne => Numbering::FromZero,
        };
        objection.fits_other_numbering = legal_list(lines, layout, other).is_some();
    }
    reader.listing
}

/// The moves, if all are legal with the piles numbered this way.
fn legal_list(lines: &[&str], layout: &Layout, numbering: Numbering) -> Option<Vec<Written<Move>>> {
    let mut reader = ListReader::new(layout, numbering);
    let mut report = Report::default();
    reader.read(lines, &mut report);
    (reader.listing.objection.is_none() && !report.has_errors()).then_some(reader.listing.moves)
}

/// Refuses moves that are other moves, and legal too, if piles count as their labels do.
pub(in crate::notation) fn check_one_meaning<'a>(
    listing: &Listing<Move>,
    lines: &[&'a str],
    layout: &Layout,
    labelled: Numbering,
) -> Parsed<'a, ()> {
    let other = legal_list(lines, layout, labelled);
    if listing.objection.is_some() || other.is_none_or(|moves| moves == listing.moves) {
        return Ok(());
    }
    let message = "these moves could count piles from 0 or from 1";
    Err(Problem::ambiguous(lines[0], message)
        .help("put a line of `piles count from 1`, or from 0, before them"))
}

/// One move whose words say where it starts and ends.
pub(in crate::notation) fn plain(text: &str) -> Parsed<'_, Move> {
    let (from, to) = single(text, None)?;
    plain_move(from, to).ok_or_else(|| {
        let message = format!("only a position can tell which move {} is", Code(text));
        Problem::at(text, message).help("name both places, or use `Position::parse_move`")
    })
}

/// One move that is legal in the position.
pub(in crate::notation) fn legal<'a>(text: &'a str, position: &Position) -> Parsed<'a, Move> {
    let (from, to) = single(text, Some(position))?;
    let reason = match meaning(from, to, position) {
        Meaning::One(step) => match position.judge(step) {
            Ok(_) => return Ok(step),
            Err(illegal) => position.explain(&illegal),
        },
        Meaning::Either(first, second) => {
            return Err(ambiguity(text, None, [first, second], position));
        }
        Meaning::Nothing(reason) => reason.in_words(position.numbering),
    };
    let message = format!("{} is illegal: {reason}", Code(text));
    Err(Problem::at(text, message))
}

fn single<'a>(text: &'a str, position: Option<&Position>) -> Parsed<'a, (End, End)> {
    let numbering = position.map_or(Numbering::FromZero, |position| position.numbering);
    let mut parts = split(text);
    let only = parts.next().unwrap_or(text);
    match (card_phrase::read(only, numbering, position)?, parts.next()) {
        (Phrase::Shift { from, to }, None) => Ok((from, to)),
        (Phrase::Draws(1), None) => Ok((End::at(Place::Stock), End::at(Place::Waste))),
        _ => Err(terms::expected("one move", text)),
    }
}

struct ListReader<'a> {
    listing: Listing<'a, Move>,
    numbering: Numbering,
    /// After the moves so far. `None` once a move is wrong.
    position: Option<Position>,
    /// Whether a move is left out, so that later ones are read only for their errors.
    is_cut_short: bool,
    unchecked_draws: u64,
}

impl<'a> ListReader<'a> {
    fn new(layout: &Layout, numbering: Numbering) -> Self {
        Self {
            listing: Listing::of(Vec::new()),
            numbering,
            position: Some(layout.position()),
            is_cut_short: false,
            unchecked_draws: 0,
        }
    }

    fn read(&mut self, lines: &[&'a str], report: &mut Report<'a>) {
        for &line in lines {
            if let Some(stated) = stated_numbering(line) {
                self.numbering = stated;
                continue;
            }
            if is_verdict(line, report) {
                continue;
            }
            for text in split(line) {
                let added = with_last_number(text, line).and_then(|text| self.add(text));
                if report.take(added).is_none() {
                    self.position = None;
                    self.is_cut_short = true;
                }
                if report.is_full() {
                    return;
                }
            }
        }
    }

    fn add(&mut self, text: &'a str) -> Parsed<'a, ()> {
        match card_phrase::read(text, self.numbering, self.position.as_ref())? {
            _ if self.is_cut_short => Ok(()),
            Phrase::Draws(count) => {
                self.add_draws(count, text);
                Ok(())
            }
            Phrase::Shift { from, to } => self.add_shift(from, to, text),
        }
    }

    fn add_draws(&mut self, count: u64, text: &'a str) {
        if count > 1 && self.position.is_none() {
            self.unchecked_draws = self.unchecked_draws.saturating_add(count);
            if self.unchecked_draws > MOST_UNCHECKED_DRAWS {
                self.is_cut_short = true;
                return;
            }
        }
        let in_stock = self
            .position
            .as_ref()
            .map(|position| position.stock().len());
        for done in 0..count {
            self.push(Move::DRAW, None);
            if let Some(position) = &mut self.position
                && position.play(Move::DRAW).is_err()
            {
                let mut reason = None;
                if count > 1 && in_stock == Some(done as usize) {
                    let had = format!("it had {} for {}", Counted(done, "card"), Code(text));
                    reason = Some(Reason::Words(had));
                }
                self.object(text, None, reason);
                self.is_cut_short = done + 1 < count;
                break;
            }
        }
    }

    fn add_shift(&mut self, from: End, to: End, text: &'a str) -> Parsed<'a, ()> {
        if let Some(mut step) = plain_move(from, to) {
            // The words may fit a run, or a card that comes back, and not the top card.
            if let Some(position) = &self.position
                && (position.rules().runs != Runs::None || step.from == Place::Foundation)
                && let Meaning::One(meant) = meaning(from, to, position)
                && position.judge(meant).is_ok()
            {
                step = meant;
            }
            self.add_plain(step, from, text);
            return Ok(());
        }
        let Some(position) = &mut self.position else {
            // An earlier move is illegal, and replay ends there.
            self.is_cut_short = true;
            return Ok(());
        };
        let (step, reason) = match meaning(from, to, position) {
            Meaning::One(step) if position.play(step).is_ok() => {
                self.push(step, None);
                return Ok(());
            }
            Meaning::One(illegal) => (illegal, None),
            Meaning::Either(first, second) => {
                let number = Some(self.listing.moves.len() + 1);
                position.numbering = self.numbering;
                return Err(ambiguity(text, number, [first, second], position));
            }
            Meaning::Nothing(reason) => (NO_MOVE, Some(reason)),
        };
        self.push(step, None);
        self.object(text, Some([from, to]), reason);
        self.is_cut_short = true;
        Ok(())
    }

    /// Replay judges such a move. This only adds what may help.
    fn add_plain(&mut self, step: Move, from: End, text: &'a str) {
        self.push(step, from.card.map(Mover::Card));
        let Some(position) = &mut self.position else {
            return;
        };
        if let Some(card) = from.card
            && position.top(step.from) != Some(card)
        {
            let reason = Some(whereabouts(card, position));
            self.object(text, None, reason);
        } else if position.play(step).is_err() {
            self.object(text, None, None);
        }
    }

    fn push(&mut self, step: Move, mover: Option<Mover>) {
        self.listing.moves.push(Written { step, mover });
    }

    /// Objects to the last move.
    fn object(&mut self, place: &'a str, ends: Option<[End; 2]>, reason: Option<Reason>) {
        self.position = None;
        let objection = Objection {
            number: self.listing.moves.len(),
            ends,
            reason,
            numbering: self.numbering,
            fits_other_numbering: false,
        };
        self.listing.objection = Some((place, objection));
    }
}

/// A line of `piles count from 1`.
pub(in crate::notation) fn stated_numbering(line: &str) -> Option<Numbering> {
    let (words, first) = lexer::trailing_digits(line);
    if !lexer::trim(words).eq_ignore_ascii_case("piles count from") {
        return None;
    }
    match first {
        "0" => Some(Numbering::FromZero),
        "1" => Some(Numbering::FromOne),
        _ => None,
    }
}

/// Cutting a line drops a last `5.` as the number of the next move, and keeps any other full stop.
/// But in `9S -> pile 5.` the number belongs to the move, and in `draw 5.` it may.
fn with_last_number<'a>(text: &'a str, line: &'a str) -> Parsed<'a, &'a str> {
    let start = offset(line, text);
    let Some(whole) = line[start..].strip_suffix('.') else {
        return Ok(text);
    };
    let Some(rest) = whole.get(text.len()..) else {
        return Ok(whole);
    };
    let Ok(number) = lexer::trim(rest).parse::<u64>() else {
        return Ok(text);
    };
    let follows_on = line[..start].contains(&format!("{}.", number.saturating_sub(1)));
    if text.eq_ignore_ascii_case("draw") && !follows_on {
        let message = format!("this could be {number} draws, or one draw before move {number}");
        return Err(Problem::ambiguous(whole, &message).help("leave out the full stop"));
    }
    let is_complete = card_phrase::read(text, Numbering::FromZero, None).is_ok();
    Ok(if is_complete { text } else { whole })
}
