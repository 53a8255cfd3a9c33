//! The answer of `hint` for a game whose cards are all known: what to play, or how far to undo.

use crate::console::Console;
use crate::json::Raw;
use crate::progress::while_showing;
use crate::search::{Countdown, Search};
use crate::status::Status;
use crate::text::move_count;
use crate::text::{Caveats, headline};
use lonehand::notation::Entry;
use lonehand::{Game, Hint, Playthrough, Puzzle, Stop, Verdict};
use serde::Serialize;
use std::io;
use std::time::Duration;

pub const WON: &str = "the game is won";
const ABRIDGED: &str = "the legal moves are too many to list; raise --memory to judge each";
/// The rest of the time is kept for judging the other moves.
const SHARE_FOR_THE_PLAN: f64 = 0.75;
/// Once the move to play is known, the others are worth only this long, unless a timeout is given.
const DEFAULT_FOR_OTHER_MOVES: Duration = Duration::from_secs(5);

#[derive(Serialize)]
struct HintJson {
    verdict: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    play: Option<Raw>,
    /// The moves to play after that one, before asking again.
    #[serde(skip_serializing_if = "Option::is_none")]
    then: Option<Raw>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    won: bool,
    /// How many moves lead back to a position that can be won.
    #[serde(skip_serializing_if = "Option::is_none")]
    undo: Option<usize>,
    /// After how many moves the game is known to be lost.
    #[serde(skip_serializing_if = "Option::is_none")]
    lost_since: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    next: Option<Vec<NextMove>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Raw>,
    /// Whether `next` leaves legal moves out.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    abridged: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    face_down_known: bool,
}

#[derive(Serialize)]
struct NextMove {
    #[serde(rename = "move")]
    step: Raw,
    verdict: String,
}

pub struct Adviser<'a> {
    pub search: &'a Search,
    pub countdown: Countdown,
    /// Whether the other legal moves go unjudged.
    pub is_quick: bool,
    /// What qualifies a loss.
    pub caveats: Caveats,
}

impl Adviser<'_> {
    pub fn advise<P: Puzzle>(
        &self,
        entry: &Entry<P>,
        mut game: Playthrough<P>,
        console: &mut Console,
    ) -> io::Result<()> {
        let countdown = &self.countdown;
        let share = if self.is_quick {
            1.0
        } else {
            SHARE_FOR_THE_PLAN
        };
        let limits = countdown.share_of_the_rest(share);
        let planned = while_showing("looking for a win", || game.plan(&limits));
        let known = match game.winning_line() {
            Some(line) => Some(Verdict::Solvable(line.to_vec())),
            None => game.lost_since().map(|_| Verdict::Unsolvable),
        };
        // A player need not wait for the list to see what to play.
        if let Some(verdict) = &known
            && !console.json
        {
            console.text_answer(entry, &self.in_words(&game, verdict, &planned))?;
        }

        let hint = (!self.is_quick).then(|| {
            let limits = match known {
                Some(_) => countdown.remaining_or_by_default(DEFAULT_FOR_OTHER_MOVES),
                None => countdown.remaining(),
            };
            while_showing("trying each move", || game.judge_moves(&limits))
        });
        let verdict = match (&known, &hint) {
            (Some(verdict), _) | (None, Some(Hint { verdict, .. })) => verdict.clone(),
            (None, None) => Verdict::Unknown(self.why_unknown(countdown, console)),
        };
        console.record(Status::from(&verdict));
        let to_play = match verdict.moves() {
            // A win that only the list has found came from a race of threads, so it may not last.
            Some(win) if known.is_none() => game.up_to_progress(win),
            _ => &planned,
        };
        if console.json {
            let answer = answer(&game, &verdict, to_play, hint.as_ref(), self.caveats);
            return console.json_answer(entry, &answer);
        }
        if known.is_none() {
            console.text_answer(entry, &self.in_words(&game, &verdict, to_play))?;
        }
        match hint {
            Some(hint) => list_moves(&game, &hint, console),
            None => Ok(()),
        }
    }

    fn why_unknown(&self, countdown: &Countdown, console: &Console) -> Stop {
        if console.interrupt.is_cancelled() {
            Stop::Cancelled
        } else if countdown.has_used(1.0) {
            Stop::Timeout
        } else if self.search.steps().is_some() {
            Stop::Steps
        } else {
            Stop::Memory
        }
    }

    fn in_words<P: Puzzle>(
        &self,
        game: &Playthrough<P>,
        verdict: &Verdict<P::Move>,
        to_play: &[P::Move],
    ) -> String {
        let headline = headline(&P::at(game.position()), verdict, self.caveats);
        let advice = match verdict.moves() {
            Some([]) => Some(WON.to_owned()),
            Some(_) => Some(play_in_words(game, to_play)),
            None if game.moves().is_empty() => None,
            None => undo_in_words(game, *verdict == Verdict::Unsolvable),
        };
        match advice {
            Some(advice) => format!("{headline}\n{advice}"),
            None => headline,
        }
    }
}

fn play_in_words<P: Puzzle>(game: &Playthrough<P>, moves: &[P::Move]) -> String {
    let mut position = game.position().clone();
    let mut lines = Vec::new();
    for &step in moves {
        lines.push(format!("play {}", position.describe(step)));
        position.play(step).expect("the win has been replayed");
    }
    lines.join("\n")
}

fn undo_in_words<P: Puzzle>(game: &Playthrough<P>, is_lost: bool) -> Option<String> {
    let played = game.moves().len();
    let lost_since = game.lost_since().unwrap_or(played);
    let Some(undo) = game.moves_to_undo() else {
        return is_lost.then(|| match lost_since {
            0 => "no undo helps: it was lost from the start".to_owned(),
            _ => format!(
                "undo at least {}; within the limits, no earlier position was shown to be winnable",
                move_count(played + 1 - lost_since)
            ),
        });
    };
    let back = format!("undo {}", move_count(undo));
    let mistake = played + 1 - undo;
    Some(if is_lost && lost_since == mistake {
        let mut before = game.clone();
        before.undo_to(mistake - 1);
        let described = before.position().describe(game.moves()[mistake - 1]);
        format!("{back}: move {mistake} ({described}) lost the game")
    } else {
        format!("{back} to reach a position that can be won; fewer may do")
    })
}

fn list_moves<P: Puzzle>(
    game: &Playthrough<P>,
    hint: &Hint<P::Move>,
    console: &mut Console,
) -> io::Result<()> {
    let mut lines = Vec::new();
    for (step, verdict) in &hint.moves {
        lines.push(format!(
            "{verdict:10}  after {}",
            game.position().describe(*step)
        ));
    }
    if hint.is_abridged {
        lines.push(ABRIDGED.to_owned());
    }
    if lines.is_empty() {
        return Ok(());
    }
    console.continue_result(&lines.join("\n"))
}

fn answer<P: Puzzle>(
    game: &Playthrough<P>,
    verdict: &Verdict<P::Move>,
    to_play: &[P::Move],
    hint: Option<&Hint<P::Move>>,
    caveats: Caveats,
) -> HintJson {
    let judged = |(step, verdict): &(P::Move, Verdict<P::Move>)| NextMove {
        step: Raw::of_move::<P>(*step),
        verdict: verdict.to_string(),
    };
    let is_lost = *verdict == Verdict::Unsolvable;
    HintJson {
        verdict: verdict.to_string(),
        play: to_play.first().map(|&step| Raw::of_move::<P>(step)),
        then: (to_play.len() > 1).then(|| Raw::of_moves::<P>(&to_play[1..])),
        won: game.is_won(),
        undo: game.moves_to_undo().filter(|_| !verdict.is_solvable()),
        lost_since: is_lost.then(|| game.lost_since().unwrap_or(game.moves().len())),
        next: hint.map(|hint| hint.moves.iter().map(judged).collect()),
        moves: verdict.moves().map(Raw::of_moves::<P>),
        abridged: hint.is_some_and(|hint| hint.is_abridged),
        face_down_known: caveats.knows_face_down_cards,
    }
}
