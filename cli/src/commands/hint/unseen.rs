//! The answer of `hint` for a game whose stock is unseen: the legal moves, ranked by an estimate.

use crate::console::Console;
use crate::json::Raw;
use crate::progress::while_showing;
use crate::status::Status;
use crate::text::with_advice;
use lonehand::cards::{Estimate, Move, NoEstimate};
use lonehand::notation::Entry;
use lonehand::{Game, Layout, Limits};
use serde::Serialize;
use std::io;

#[derive(Serialize)]
struct EstimateJson {
    verdict: &'static str,
    estimate: bool,
    /// How many cards the stock holds.
    unseen: usize,
    orders: usize,
    play: Raw,
    #[serde(skip_serializing_if = "Option::is_none")]
    next: Option<Vec<NextMove>>,
    /// The limit that cut the estimate short.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

#[derive(Serialize)]
struct NextMove {
    #[serde(rename = "move")]
    step: Raw,
    verdict: &'static str,
    score: Raw,
    can_undo: bool,
}

/// `table` is the entry's puzzle after the moves so far. A quick answer does not list the moves.
pub fn estimate(
    entry: &Entry<Layout>,
    table: &Layout,
    limits: &Limits,
    is_quick: bool,
    console: &mut Console,
) -> io::Result<()> {
    let estimate = match while_showing("trying orders", || table.estimate(limits)) {
        Ok(estimate) => estimate,
        Err(why @ NoEstimate::Memory) => return out_of_memory(entry, why, console),
        Err(why) => {
            let message = format!("the stock is unseen, and {why}");
            return console.fail(entry.id.as_deref(), message);
        }
    };
    console.record(Status::Undecided);
    if console.json {
        return console.json_answer(entry, &answer(table, &estimate, is_quick));
    }
    let text = in_words(table, &estimate, is_quick);
    console.text_answer(entry, &text)
}

#[derive(Serialize)]
struct NoEstimateJson {
    verdict: &'static str,
    reason: String,
}

fn out_of_memory(entry: &Entry<Layout>, why: NoEstimate, console: &mut Console) -> io::Result<()> {
    console.record(Status::Undecided);
    if !console.json {
        return console.text_answer(entry, &format!("unknown: {why}; raise --memory to go on"));
    }
    let answer = NoEstimateJson {
        verdict: "unknown",
        reason: why.to_string(),
    };
    console.json_answer(entry, &answer)
}

fn answer(table: &Layout, estimate: &Estimate, is_quick: bool) -> EstimateJson {
    let next = estimate.moves.iter().map(|ranked| NextMove {
        step: Raw::of_move::<Layout>(ranked.step),
        verdict: "unknown",
        score: Raw::decimal(ranked.score.into(), 3),
        can_undo: ranked.can_undo,
    });
    EstimateJson {
        verdict: "unknown",
        estimate: true,
        unseen: table.stock().len(),
        orders: estimate.orders,
        play: Raw::of_move::<Layout>(estimate.play),
        next: (!is_quick).then(|| next.collect()),
        reason: estimate.stop.map(|stop| stop.to_string()),
    }
}

fn in_words(table: &Layout, estimate: &Estimate, is_quick: bool) -> String {
    let position = table.position();
    // The usual words would name the card that is drawn.
    let describe = |step| match step {
        Move::DRAW => step.to_string(),
        _ => position.describe(step),
    };
    let cards = table.stock().len();
    let basis = match estimate.orders {
        0 => "the table alone".to_owned(),
        1 => "1 order of them".to_owned(),
        orders => format!("{orders} orders of them"),
    };
    let mut lines = vec![
        format!("unknown: {cards} cards are unseen, so this is only an estimate, from {basis}"),
        format!("play {}", describe(estimate.play)),
    ];
    if !is_quick {
        for ranked in &estimate.moves {
            let score = ranked.score;
            let remark = if ranked.can_undo {
                "  (can be undone)"
            } else {
                ""
            };
            lines.push(format!(
                "score {score:.3}  after {}{remark}",
                describe(ranked.step)
            ));
        }
    }
    if let Some(stop) = estimate.stop {
        lines.push(format!("the estimate was cut short: {}", with_advice(stop)));
    }
    lines.join("\n")
}
