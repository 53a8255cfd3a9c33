//! Verifies the certificates of boards and layouts.

use crate::console::Console;
use crate::evidence::Destination;
use crate::input::Puzzles;
use crate::progress::while_showing;
use crate::source::Source;
use crate::start::Start;
use crate::status::Status;
use crate::verdict::caveat;
use lonehand::Puzzle;
use lonehand::certificate::{Cause, Refusal, verify_board, verify_layout};
use lonehand::notation::{AnyEntry, Entry};
use serde::Serialize;
use std::io;

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
enum Answer {
    Verified,
    Refused {
        line: u64,
        reason: String,
    },
    /// The folder has no certificate for this puzzle.
    Missing,
}

pub fn verify(
    puzzles: &Puzzles,
    start: &Start,
    moves: Option<&Source>,
    certificate: &Source,
    memory: usize,
    console: &mut Console,
) -> io::Result<()> {
    let destination = Destination::new(certificate.path().unwrap_or("-".as_ref()));
    destination.each(puzzles, start, moves, console, |console, path, entry| {
        let answer = if destination.is_folder() && !path.exists() {
            Answer::Missing
        } else {
            let source = Source::from(path.as_os_str().to_owned());
            let Some(input) = source.read(console, Ok)? else {
                return Ok(());
            };
            let result = while_showing("checking the certificate", || match &entry {
                AnyEntry::Chess(entry) => verify_board(&entry.puzzle, input, memory),
                AnyEntry::Cards(entry) => verify_layout(&entry.puzzle, input, memory),
            });
            result.map_or_else(refused, |()| Answer::Verified)
        };
        match &entry {
            AnyEntry::Chess(entry) => print(entry, &answer, "", console),
            AnyEntry::Cards(entry) => print(entry, &answer, caveat(&entry.puzzle), console),
        }
    })
}

fn refused(refusal: Refusal) -> Answer {
    let mut reason = refusal.reason;
    if refusal.cause == Cause::TooLarge {
        reason.push_str("; raise --memory to go on");
    }
    Answer::Refused {
        line: refusal.line,
        reason,
    }
}

fn print<P: Puzzle>(
    entry: &Entry<P>,
    answer: &Answer,
    caveat: &str,
    console: &mut Console,
) -> io::Result<()> {
    console.record(match answer {
        Answer::Verified => Status::Done,
        Answer::Refused { .. } | Answer::Missing => Status::Refuted,
    });
    if console.json {
        return console.json_answer(entry, answer);
    }
    let text = match answer {
        Answer::Verified => format!("verified: unsolvable{caveat}"),
        Answer::Refused { line, reason } => {
            format!("not verified: line {line} of the certificate: {reason}")
        }
        Answer::Missing => "not verified: the folder has no certificate for it".to_owned(),
    };
    console.text_answer(entry, &text)
}
