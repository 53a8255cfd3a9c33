//! Verifies the certificates of boards and layouts.

use super::reading::{Unverified, check};
use crate::console::Console;
use crate::evidence::Destination;
use crate::input::Puzzles;
use crate::search::Search;
use crate::source::Source;
use crate::start::Start;
use crate::status::Status;
use crate::text::Caveats;
use lonehand::Puzzle;
use lonehand::certificate::{verify_board, verify_layout};
use lonehand::notation::{AnyEntry, Entry};
use serde::Serialize;
use std::io;

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
enum VerifyJson {
    Verified,
    /// The folder has no certificate for this puzzle.
    Missing,
    #[serde(untagged)]
    Unverified(Unverified),
}

pub fn verify(
    puzzles: &Puzzles,
    start: &Start,
    moves: Option<&Source>,
    certificate: &Source,
    limits: &Search,
    console: &mut Console,
) -> io::Result<()> {
    let destination = Destination::new(certificate.path().unwrap_or("-".as_ref()));
    destination.each(puzzles, start, moves, console, |console, path, entry| {
        let answer = if destination.is_folder() && !path.exists() {
            VerifyJson::Missing
        } else {
            let source = Source::from(path.as_os_str().to_owned());
            let Some(input) = source.read(console, Ok)? else {
                return Ok(());
            };
            let result = check(input, limits, |input, memory| match &entry {
                AnyEntry::Chess(entry) => verify_board(&entry.puzzle, input, memory),
                AnyEntry::Cards(entry) => verify_layout(&entry.puzzle, input, memory),
            });
            result.map_or_else(VerifyJson::Unverified, |()| VerifyJson::Verified)
        };
        match &entry {
            AnyEntry::Chess(entry) => print(entry, &answer, Caveats::default(), console),
            AnyEntry::Cards(entry) => print(entry, &answer, Caveats::of(&entry.puzzle), console),
        }
    })
}

fn print<P: Puzzle>(
    entry: &Entry<P>,
    answer: &VerifyJson,
    caveats: Caveats,
    console: &mut Console,
) -> io::Result<()> {
    console.record(match answer {
        VerifyJson::Verified => Status::Done,
        VerifyJson::Missing => Status::Refuted,
        VerifyJson::Unverified(unverified) => unverified.status,
    });
    if console.json {
        return console.json_answer(entry, answer);
    }
    let text = match answer {
        VerifyJson::Verified => format!("verified: {}", caveats.loss()),
        VerifyJson::Unverified(unverified) => unverified.text(),
        VerifyJson::Missing => "not verified: the folder has no certificate for it".to_owned(),
    };
    console.text_answer(entry, &text)
}
