//! Writes the evidence `positions`: all that can be reached from the start, one position a line.

use crate::Game;
use crate::cards::{self, Build, Card, Layout, Place, Suit};
use crate::chess::{self, Board};
use crate::search::space::{Space, push_word};
use crate::search::{KeySet, Meter, NoCertificate, Stop};
use crate::sort::Sort;
use std::io::{self, Write};

/// These pass the checker's own charges by a third, since it keeps a quarter of its memory for
/// reading. So a list that was written within a limit can be checked within it.
const BYTES_PER_LINE: usize = 176;
const BYTES_PER_WAITING_POSITION: usize = 2752;

/// The checker refuses a line that takes more than this fraction of its memory.
const LINES_IN_MEMORY: usize = 64;

/// Making and printing a position is a step of work for every so many letters.
const LETTERS_PER_STEP: usize = 16;

/// The lines that prove the board lost, or `None` if there are more than `most`.
pub(crate) fn board_positions(
    board: &Board,
    most: usize,
    meter: &mut Meter,
) -> Result<Option<Vec<String>>, NoCertificate> {
    list(&BoardSpace(board), most, meter)
}

/// The lines that prove the layout lost, or `None` if there are more than `most`.
pub(crate) fn layout_positions(
    layout: &Layout,
    most: usize,
    meter: &mut Meter,
) -> Result<Option<Vec<String>>, NoCertificate> {
    list(&LayoutSpace(layout), most, meter)
}

/// Writes a puzzle's certificate from the line after its header.
pub(crate) fn write_positions(
    lines: &[String],
    takes_back: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(
        out,
        "evidence positions{}",
        if takes_back { " with take-back" } else { "" }
    )?;
    write_list(lines, out)
}

pub fn write_list(lines: &[String], out: &mut dyn Write) -> io::Result<()> {
    for line in lines {
        writeln!(out, "{line}")?;
    }
    writeln!(out, "closed")
}

/// Lists the newest position first, which keeps few of them waiting, here and in the checker.
pub fn list<S: Space>(
    space: &S,
    most: usize,
    meter: &mut Meter,
) -> Result<Option<Vec<String>>, NoCertificate> {
    // A line is held twice: in the set, which has up to a quarter to spare, and in the list.
    let line_bytes = |text: &str| BYTES_PER_LINE + text.len() * 9 / 4;
    let waiting_bytes = |text: &str| BYTES_PER_WAITING_POSITION + S::BYTES_PER_LETTER * text.len();

    let start = space.start();
    let text = space.print(&start);
    let mut bytes = line_bytes(&text) + waiting_bytes(&text);
    let mut seen = KeySet::new(meter.memory);
    seen.insert(text.as_bytes())?;
    let mut waiting = vec![(text, start)];
    let mut lines = Vec::new();

    while let Some((mut line, position)) = waiting.pop() {
        if space.is_goal(&position) {
            return Err(NoCertificate::NotLost);
        }
        if lines.len() + waiting.len() >= most {
            return Ok(None);
        }
        meter.spend(1)?;
        for step in space.moves(&position) {
            let next = space.after(&position, step);
            let text = space.print(&next);
            meter.spend(1 + (text.len() / LETTERS_PER_STEP) as u64)?;
            if !seen.insert(text.as_bytes())? {
                continue;
            }
            if lines.len() + waiting.len() + 1 >= most {
                return Ok(None);
            }
            bytes += line_bytes(&text) + waiting_bytes(&text);
            if bytes > meter.memory {
                return Err(Stop::Memory.into());
            }
            waiting.push((text, next));
        }
        if line.len() >= meter.memory / LINES_IN_MEMORY {
            return Err(Stop::Memory.into());
        }
        bytes -= waiting_bytes(&line);
        line.shrink_to_fit();
        lines.push(line);
    }
    Ok(Some(lines))
}

struct BoardSpace<'a>(&'a Board);

impl Space for BoardSpace<'_> {
    type Position = chess::Position;
    type Move = chess::Move;
    const BYTES_PER_LETTER: usize = 86;

    fn start(&self) -> chess::Position {
        self.0.position()
    }

    fn print(&self, position: &chess::Position) -> String {
        let mut text = String::new();
        for piece in position.pieces() {
            let chess::Piece { kind, square, .. } = piece;
            match self.0.rules().captures_left(piece) {
                Some(left) => push_word(&mut text, &format_args!("{kind}{square}:{left}")),
                None => push_word(&mut text, &format_args!("{kind}{square}")),
            }
        }
        text
    }

    fn is_goal(&self, position: &chess::Position) -> bool {
        position.is_won()
    }

    fn moves(&self, position: &chess::Position) -> Vec<chess::Move> {
        position.legal_moves()
    }

    fn after(&self, position: &chess::Position, step: chess::Move) -> chess::Position {
        played(position, step)
    }
}

struct LayoutSpace<'a>(&'a Layout);

impl Space for LayoutSpace<'_> {
    type Position = cards::Position;
    type Move = cards::Move;
    const BYTES_PER_LETTER: usize = 16;

    fn start(&self) -> cards::Position {
        self.0.position()
    }

    fn print(&self, position: &cards::Position) -> String {
        let mut text = "home".to_owned();
        for suit in Suit::ALL {
            let [higher, lower] = position.foundations(suit);
            push_word(&mut text, &format_args!("{higher}/{lower}"));
        }
        push_word(&mut text, &format_args!("stock {}", position.stock().len()));
        if self.0.rules().passes > 1 {
            push_pile(&mut text, &position.stock().collect::<Vec<_>>());
            push_word(
                &mut text,
                &format_args!("passes {}", position.rules().passes),
            );
        }
        if self.0.rules().waste_plays() {
            text.push_str(" waste");
            push_pile(&mut text, position.waste());
        }
        text.push_str(" piles");
        let mut piles: Vec<&[Card]> = position.tableau().collect();
        piles.order();
        for pile in piles {
            push_pile(&mut text, pile);
        }
        text
    }

    fn is_goal(&self, position: &cards::Position) -> bool {
        position.is_won()
    }

    /// If some cards are safe, only the least of them moves.
    fn moves(&self, position: &cards::Position) -> Vec<cards::Move> {
        let mut moves = position.legal_moves();
        let mut least: Option<Card> = None;
        for step in &moves {
            if let Some(card) = sent_home(position, *step)
                && is_safe(card, position)
                && least.is_none_or(|other| card < other)
            {
                least = Some(card);
            }
        }
        if least.is_some() {
            moves.retain(|&step| sent_home(position, step) == least);
        }
        moves
    }

    fn after(&self, position: &cards::Position, step: cards::Move) -> cards::Position {
        played(position, step)
    }
}

/// Whether all lower cards are home, of the suits that could come to lie on the card or on those.
fn is_safe(card: Card, position: &cards::Position) -> bool {
    let is_by_suit = position.rules().build == Build::SameSuit;
    let mut suits = Suit::ALL
        .into_iter()
        .filter(|&suit| !is_by_suit || suit == card.suit);
    suits.all(|suit| position.foundations(suit)[1] >= card.rank - 1)
}

/// The card that the move takes from a pile or the waste to a foundation.
fn sent_home(position: &cards::Position, step: cards::Move) -> Option<Card> {
    match (step.from, step.to) {
        (Place::Pile(_) | Place::Waste, Place::Foundation) => position.top(step.from),
        _ => None,
    }
}

fn push_pile(text: &mut String, cards: &[Card]) {
    text.push_str(" [");
    for card in cards {
        push_word(text, card);
    }
    text.push(']');
}

fn played<G: Game>(position: &G, step: G::Move) -> G {
    let mut next = position.clone();
    next.play(step).expect("a legal move can be played");
    next
}
