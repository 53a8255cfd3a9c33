//! Puzzles and moves as JSON, on one line.
//!
//! Only a title and an id can hold any text, and both are escaped. All else that goes between
//! quotes is a name or a card from this crate.

use super::syntax;
use crate::cards::{self, Card, Layout, Place, Suit};
use crate::chess::{self, Board, Piece};
use crate::formula::Formula;
use crate::play::puzzle::Puzzle;
use crate::words::Quoted;
use std::fmt::{self, Display, Formatter};

/// Writes puzzles and moves as JSON.
///
/// ```
/// # use lonehand_runtime as lonehand;
/// use lonehand::{chess::Board, notation::Json};
///
/// let board: Board = "Ra1 Pa3".parse()?;
/// let expected = r#"{"game":"chess","rules":"solitaire","pieces":[["R",0,0],["P",0,2]]}"#;
/// assert_eq!(Json::new(&board).to_string(), expected);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Json<'a, P: Puzzle> {
    puzzle: &'a P,
    id: Option<&'a str>,
    moves: Option<&'a [P::Move]>,
    formula: Option<&'a Formula>,
}

impl<'a, P: Puzzle> Json<'a, P> {
    /// The puzzle as one object.
    pub fn new(puzzle: &'a P) -> Self {
        Self {
            puzzle,
            id: None,
            moves: None,
            formula: None,
        }
    }

    /// Adds an `id`. Text that is one JSON value, as [`Entry::id`](crate::notation::Entry) is, is
    /// written as that value, so `7` is a number. Any other text is written as a string.
    pub fn id(self, id: Option<&'a str>) -> Self {
        Self { id, ..self }
    }

    /// Adds `moves`.
    pub fn moves(self, moves: Option<&'a [P::Move]>) -> Self {
        Self { moves, ..self }
    }

    /// Adds the `formula` that the puzzle was reduced from.
    pub fn formula(self, formula: Option<&'a Formula>) -> Self {
        Self { formula, ..self }
    }

    /// One move alone.
    pub fn of_move(step: P::Move) -> impl Display {
        OneMove::<P>(step)
    }

    /// Moves alone, as an array.
    pub fn of_moves(moves: &[P::Move]) -> impl Display {
        Moves::<P>(moves)
    }
}

impl<P: Puzzle> Display for Json<'_, P> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, r#"{{"game":"{}","#, P::GAME)?;
        if let Some(id) = self.id {
            write!(f, r#""id":{},"#, Id(id))?;
        }
        if let Some(title) = self.puzzle.title() {
            write!(f, r#""title":{},"#, Quoted(title))?;
        }
        self.puzzle.write_json_keys(f)?;
        if let Some(formula) = self.formula {
            f.write_str(r#","formula":"#)?;
            clauses(formula, f)?;
        }
        if let Some(moves) = self.moves {
            write!(f, r#","moves":{}"#, Moves::<P>(moves))?;
        }
        f.write_str("}")
    }
}

struct Id<'a>(&'a str);

impl Display for Id<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match syntax::document(self.0) {
            // In valid JSON a line end stands only between tokens, where a space means the same.
            Ok(value) => f.write_str(&value.replace(['\n', '\r'], " ")),
            Err(_) => Quoted(self.0).fmt(f),
        }
    }
}

struct OneMove<P: Puzzle>(P::Move);

impl<P: Puzzle> Display for OneMove<P> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        P::write_json_move(self.0, f)
    }
}

struct Moves<'a, P: Puzzle>(&'a [P::Move]);

impl<P: Puzzle> Display for Moves<'_, P> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        array(self.0, f, |&step, f| P::write_json_move(step, f))
    }
}

fn array<T>(
    items: impl IntoIterator<Item = T>,
    f: &mut Formatter<'_>,
    write_item: impl Fn(T, &mut Formatter<'_>) -> fmt::Result,
) -> fmt::Result {
    f.write_str("[")?;
    let mut separator = "";
    for item in items {
        f.write_str(separator)?;
        write_item(item, f)?;
        separator = ",";
    }
    f.write_str("]")
}

fn clauses(formula: &Formula, f: &mut Formatter<'_>) -> fmt::Result {
    array(formula.clauses(), f, |clause, f| {
        array(clause, f, |literal, f| write!(f, "{literal}"))
    })
}

pub(crate) fn board(board: &Board, f: &mut Formatter<'_>) -> fmt::Result {
    f.write_str(r#""rules":"#)?;
    chess_rules(board.rules(), f)?;
    match board.size() {
        Some(size) if size.width == size.height => write!(f, r#","size":{}"#, size.width)?,
        Some(size) => write!(f, r#","size":[{},{}]"#, size.width, size.height)?,
        None => {}
    }
    f.write_str(r#","pieces":"#)?;
    array(board.pieces(), f, piece)
}

fn chess_rules(rules: chess::Rules, f: &mut Formatter<'_>) -> fmt::Result {
    if let Some(preset) = rules.preset() {
        return write!(f, r#""{preset}""#);
    }
    let mut settings = Vec::new();
    if let Some(captures) = rules.captures {
        settings.push(format!(r#""captures":{captures}"#));
    }
    if let Some(kind) = rules.survivor {
        settings.push(format!(r#""survivor":"{kind}""#));
    }
    write!(f, "{{{}}}", settings.join(","))
}

fn piece(piece: Piece, f: &mut Formatter<'_>) -> fmt::Result {
    let Piece { kind, square, .. } = piece;
    write!(f, r#"["{kind}",{},{}"#, square.x, square.y)?;
    if let Some(captures) = piece.captures {
        write!(f, r#",{{"captures":{captures}}}"#)?;
    }
    f.write_str("]")
}

pub(crate) fn capture(step: chess::Move, f: &mut Formatter<'_>) -> fmt::Result {
    let chess::Move { from, to } = step;
    write!(f, "[[{},{}],[{},{}]]", from.x, from.y, to.x, to.y)
}

pub(crate) fn layout(layout: &Layout, f: &mut Formatter<'_>) -> fmt::Result {
    let ranks = layout.ranks();
    let card = |card: Card, f: &mut Formatter<'_>| write!(f, r#""{}""#, card.in_deck(ranks));
    let cards::Rules {
        build,
        runs,
        passes,
        take_back,
        ..
    } = layout.rules();
    match layout.rules_name() {
        Some(name) => write!(f, r#""rules":"{name}""#)?,
        None => write!(
            f,
            r#""rules":{{"build":"{}","runs":"{}","passes":{passes},"take_back":{take_back}}}"#,
            build.name(),
            runs.name()
        )?,
    }
    write!(f, r#","ranks":{ranks}"#)?;
    f.write_str(r#","tableau":"#)?;
    array(layout.tableau(), f, |pile, f| array(pile, f, card))?;
    f.write_str(r#","stock":"#)?;
    array(layout.stock(), f, card)?;
    if layout.waste().len() > 0 {
        f.write_str(r#","waste":"#)?;
        array(layout.waste(), f, card)?;
    }
    let is_started = |&suit: &Suit| layout.foundations(suit) != [0, 0];
    if Suit::ALL.iter().any(is_started) {
        let mut suits = Vec::new();
        for suit in Suit::ALL {
            let [first, second] = layout.foundations(suit);
            suits.push(format!(r#""{suit}":[{first},{second}]"#));
        }
        write!(f, r#","foundations":{{{}}}"#, suits.join(","))?;
    }
    Ok(())
}

pub(crate) fn card_move(step: cards::Move, f: &mut Formatter<'_>) -> fmt::Result {
    let name = |place| match place {
        Place::Pile(index) | Place::Run(index, _) => index.to_string(),
        Place::Home(card) => format!(r#""foundation:{card}""#),
        named => format!(r#""{named}""#),
    };
    write!(f, "[{},{}", name(step.from), name(step.to))?;
    if let Place::Run(_, cards) = step.from {
        write!(f, ",{cards}")?;
    }
    f.write_str("]")
}
