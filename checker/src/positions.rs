//! The evidence `positions`: a list that holds the start, holds no goal, and is closed under moves.
//!
//! Every line of play begins in such a list and never leaves it, so none reaches the goal.
//!
//! No position is ever parsed. A position is *owed* if it is the start, or one move from a listed
//! one. The checker makes those itself and prints them. Each step must be the text of an owed
//! position, and at the last step, `closed`, none may still be owed. For the board `R P . N B`
//! with one capture for each piece, the whole list is:
//!
//! ```text
//! Ra1:1 Pb1:1 Nd1:1 Be1:1
//! Rb1:0 Nd1:1 Be1:1
//! closed
//! ```

use crate::budget::Budget;
use crate::error::{Checked, Failure};
use crate::reader::Reader;
use std::collections::{HashMap, HashSet};

/// What a table spends on one text, beside its letters.
const BYTES_PER_TEXT: usize = 128;
/// What a position takes, however little it holds.
const BYTES_PER_POSITION: usize = 2048;
/// A message shows so many letters of a position.
const LETTERS_SHOWN: usize = 200;

/// The positions of a puzzle or of a claim, and the moves between them.
pub(crate) trait Space {
    type Position;

    /// A position takes at most so many bytes for each letter of its text.
    const BYTES_PER_LETTER: usize;

    /// Two positions may share a text only if they are equally many moves from the goal.
    fn print(&self, position: &Self::Position) -> String;

    /// Refuses a position in which the goal holds.
    fn refuse_goal(&self, position: &Self::Position) -> Checked;

    /// The positions that are one move away.
    fn successors(&self, position: &Self::Position) -> impl Iterator<Item = Self::Position>;
}

/// A position that has yet to be listed.
struct Owed<P> {
    position: P,
    /// The first line that has a move to it. The start has none.
    after: Option<u64>,
}

/// Reads a list up to its last step.
pub(crate) fn check_closed<S: Space>(
    space: &S,
    start: S::Position,
    reader: &mut Reader,
    budget: &mut Budget,
) -> Checked {
    let position_bytes = |text: &str| BYTES_PER_POSITION + S::BYTES_PER_LETTER * text.len();
    let text_bytes = |text: &str| BYTES_PER_TEXT + text.len();
    let mut listed: HashSet<Box<str>> = HashSet::new();
    let mut owed: HashMap<Box<str>, Owed<S::Position>> = HashMap::new();

    let text = space.print(&start);
    budget.charge(text_bytes(&text) + position_bytes(&text))?;
    let first = Owed {
        position: start,
        after: None,
    };
    owed.insert(text.into(), first);

    loop {
        let step = reader.step()?.rest();
        if step == "closed" {
            break;
        }
        let Some((text, Owed { position, .. })) = owed.remove_entry(step) else {
            return Err(Failure::unproved(if listed.contains(step) {
                "this position is listed twice"
            } else if listed.is_empty() {
                "this is not the starting position"
            } else {
                "this is not a position that a move from an earlier line leads to"
            }));
        };
        space.refuse_goal(&position)?;
        let freed = position_bytes(&text);
        listed.insert(text);
        for position in space.successors(&position) {
            let text = space.print(&position);
            if !listed.contains(text.as_str()) && !owed.contains_key(text.as_str()) {
                budget.charge(text_bytes(&text) + position_bytes(&text))?;
                let after = Some(reader.line());
                owed.insert(text.into(), Owed { position, after });
            }
        }
        budget.refund(freed);
    }

    if let Some((after, text)) = owed.iter().map(|(text, owed)| (owed.after, text)).min() {
        return Err(unlisted(text, after));
    }
    budget.refund(listed.iter().map(|text| text_bytes(text)).sum());
    Ok(())
}

fn unlisted(text: &str, after: Option<u64>) -> Failure {
    let Some(line) = after else {
        return Failure::unproved("the starting position is not listed");
    };
    let more = if text.len() > LETTERS_SHOWN {
        "…"
    } else {
        ""
    };
    let reason = format!("a move leads to `{text:.LETTERS_SHOWN$}{more}`, which is not listed");
    Failure::unproved(reason).at(line)
}
