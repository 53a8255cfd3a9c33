//! Puzzles and moves as JSON, on one line.

use crate::Puzzle;
use crate::cards::{Card, Layout, Place, Suit};
use crate::chess::{Board, Piece};
use crate::formula::Formula;
use crate::words::{Joined, Quoted};
use std::fmt::{self, Display, Formatter, from_fn};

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

    /// Adds an `id`, which must already be JSON text, as [`Entry::id`](crate::notation::Entry) is.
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
        from_fn(move |f| P::write_json_move(step, f))
    }

    /// Moves alone, as an array.
    pub fn of_moves(moves: &[P::Move]) -> impl Display {
        array(moves.iter().copied().map(Self::of_move))
    }
}

impl<P: Puzzle> Display for Json<'_, P> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, r#"{{"game":"{}","#, P::GAME)?;
        self.id
            .iter()
            .try_for_each(|id| write!(f, r#""id":{id},"#))?;
        self.puzzle
            .title()
            .iter()
            .try_for_each(|title| write!(f, r#""title":{},"#, Quoted(title)))?;
        self.puzzle.write_json_keys(f)?;
        self.formula.iter().try_for_each(|formula| {
            write!(f, r#","formula":{}"#, array(formula.clauses().map(array)))
        })?;
        self.moves
            .iter()
            .try_for_each(|moves| write!(f, r#","moves":{}"#, Self::of_moves(moves)))?;
        f.write_str("}")
    }
}

fn array(items: impl Iterator<Item: Display> + Clone) -> impl Display {
    from_fn(move |f| write!(f, "[{}]", Joined(items.clone(), ",")))
}

pub(in crate::notation) fn board(board: &Board, f: &mut Formatter<'_>) -> fmt::Result {
    let rules = board.rules();
    if let Some(preset) = rules.preset() {
        write!(f, r#""rules":"{preset}","#)?;
    } else {
        let captures = rules
            .captures
            .map(|captures| format!(r#""captures":{captures}"#));
        let survivor = rules.survivor.map(|kind| format!(r#""survivor":"{kind}""#));
        write!(
            f,
            r#""rules":{{{}}},"#,
            Joined(captures.iter().chain(&survivor), ",")
        )?;
    }
    match board.size() {
        Some(size) if size.width == size.height => write!(f, r#""size":{},"#, size.width)?,
        Some(size) => write!(f, r#""size":[{},{}],"#, size.width, size.height)?,
        None => {}
    }
    let piece = |Piece {
                     square,
                     kind,
                     captures,
                 }| {
        from_fn(move |f| {
            write!(f, r#"["{kind}",{},{}"#, square.x, square.y)?;
            captures
                .iter()
                .try_for_each(|captures| write!(f, r#",{{"captures":{captures}}}"#))?;
            f.write_str("]")
        })
    };
    write!(f, r#""pieces":{}"#, array(board.pieces().map(piece)))
}

pub(in crate::notation) fn layout(layout: &Layout, f: &mut Formatter<'_>) -> fmt::Result {
    let ranks = layout.ranks();
    let card = move |card: Card| from_fn(move |f| write!(f, r#""{}""#, card.in_deck(ranks)));
    write!(f, r#""rules":"{}","ranks":{ranks},"#, layout.rules())?;
    write!(
        f,
        r#""tableau":{},"#,
        array(layout.tableau().map(|pile| array(pile.map(card))))
    )?;
    write!(f, r#""stock":{}"#, array(layout.stock().map(card)))?;
    if layout.waste().len() > 0 {
        write!(f, r#","waste":{}"#, array(layout.waste().map(card)))?;
    }
    if Suit::ALL
        .iter()
        .any(|&suit| layout.foundations(suit) != [0, 0])
    {
        let suits = Suit::ALL.map(|suit| {
            format!(
                r#""{suit}":{}"#,
                array(layout.foundations(suit).into_iter())
            )
        });
        write!(f, r#","foundations":{{{}}}"#, suits.join(","))?;
    }
    Ok(())
}

pub(in crate::notation) struct JsonPlace(pub Place);

impl Display for JsonPlace {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            Place::Pile(index) => index.fmt(f),
            place => write!(f, r#""{place}""#),
        }
    }
}
