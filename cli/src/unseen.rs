//! What the commands say about a layout whose stock is written as `?`.

use crate::console::Console;
use crate::print::Printout;
use crate::status::Status;
use lonehand::Layout;
use lonehand::notation::{Entry, Transcript};
use serde::Serialize;
use std::io;

pub const WHY_NO_VERDICT: &str =
    "the stock is unseen, and whether the game can be won depends on its order";
pub const WHAT_TO_DO: &str = "`lonehand hint` estimates the best move; \
    for a verdict, write out the stock or give the deal's number";

#[derive(Serialize)]
struct NoVerdict {
    verdict: &'static str,
    reason: &'static str,
    /// How many cards the stock holds.
    unseen: usize,
    seconds: f32,
}

/// The answer of `solve`.
pub fn explain(entry: &Entry<Layout>, console: &mut Console) -> io::Result<()> {
    console.record(Status::Undecided);
    if !console.json {
        return console.text_answer(entry, &format!("unknown: {WHY_NO_VERDICT}\n{WHAT_TO_DO}"));
    }
    let answer = NoVerdict {
        verdict: "unknown",
        reason: WHY_NO_VERDICT,
        unseen: entry.puzzle.stock().len(),
        seconds: 0.0,
    };
    console.json_answer(entry, &answer)
}

/// Prints the layout so that it reads back, with `?` in the place of its sorted stock.
pub fn print(entry: &Entry<Layout>, console: &mut Console) -> io::Result<()> {
    if let Some(moves) = &entry.moves
        && let Err(illegal) = moves.replay(&entry.puzzle)
    {
        return console.fail(entry.id.as_deref(), illegal);
    }
    let printout = Printout {
        id: entry.id.as_deref(),
        moves: entry.moves.as_ref().map(Transcript::moves),
        ..Printout::of(&entry.puzzle)
    };
    let mut text = printout.render(console);
    let (key, last, mark) = if console.json {
        (r#","stock":"#, ']', r#""?""#.to_owned())
    } else {
        let cards = entry.puzzle.stock().len();
        ("\nstock: ", '\n', format!("?  # {cards} cards\n"))
    };
    // A title or an id could hold the key too, but they come earlier.
    let start = text.rfind(key).expect("the stock has cards") + key.len();
    let length = text[start..].find(last).expect("the stock has an end");
    text.replace_range(start..=start + length, &mark);
    console.result(&text)
}
