//! `lonehand solve`

use crate::console::{Console, note};
use crate::evidence::{Destination, why_none};
use crate::input::{Puzzles, Unseen};
use crate::json::Raw;
use crate::output::{Kind, Output, make_folder};
use crate::progress::while_showing;
use crate::search::{Search, decide};
use crate::source::Source;
use crate::start::Start;
use crate::status::Status;
use crate::summary::Summary;
use crate::text::printable;
use crate::text::{Caveats, headline};
use crate::unseen;
use clap::Args;
use lonehand::certificate::NoCertificate;
use lonehand::notation::{AnyEntry, Entry, Reading};
use lonehand::{Game, Layout, Limits, Puzzle, Verdict};
use serde::Serialize;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

const AFTER_HELP: &str = "\
Examples:
  lonehand solve level.txt
  lonehand deal 1..20 | lonehand solve - --timeout 2 --json
  lonehand solve deal:24 moves.txt
  lonehand solve deal:5 --certificate 5.cert";

/// Decide whether each puzzle can be won, and print the moves
#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub struct Solve {
    #[command(flatten)]
    puzzles: Puzzles,
    /// Moves to play first, in text or JSON; the answer is for the position after them
    #[arg(value_hint = clap::ValueHint::FilePath)]
    moves: Option<Source>,
    #[command(flatten)]
    start: Start,
    /// Write the evidence for a loss to this file, for `verify`; several puzzles need a folder
    #[arg(long, value_name = "OUT", value_hint = clap::ValueHint::AnyPath)]
    certificate: Option<PathBuf>,
    /// Let the certificate replace a file that is not one, or that is read-only
    #[arg(long, requires = "certificate")]
    force: bool,
    #[command(flatten)]
    search: Search,
}

#[derive(Serialize)]
struct SolveJson {
    verdict: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Raw>,
    /// Why the verdict is `unknown`.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    face_down_known: bool,
    seconds: Raw,
    #[serde(flatten)]
    played: Option<Played>,
    #[serde(flatten)]
    evidence: Option<Evidence>,
}

/// Which card game a result is about, so that `tally` can keep games apart.
#[derive(Serialize)]
struct Played {
    game: String,
    rules: String,
}

impl Played {
    fn of(layout: &Layout) -> Option<Self> {
        Some(Self {
            game: layout.game()?.to_string(),
            rules: layout.rules_in_words(),
        })
    }
}

/// What came of `--certificate`.
#[derive(Clone, Serialize)]
enum Evidence {
    /// The file's name.
    #[serde(rename = "certificate")]
    Written(String),
    /// The reason.
    #[serde(rename = "no_certificate")]
    Lacking(String),
}

impl Solve {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let mut summary = Summary::default();
        if let Some(out) = &self.certificate {
            let inputs = [&self.puzzles.file].into_iter().chain(&self.moves);
            let output = Output::new(Kind::Certificate, self.force, inputs);
            let destination = Destination::new(out);
            if let Some(message) = destination.objection(&output) {
                return console.fail(None, message);
            }
            if destination.is_folder()
                && let Err(error) = make_folder(out)
            {
                return console.fail(None, why_none(out, &error.into()));
            }
            destination.each(
                &self.puzzles,
                &self.start,
                self.moves.as_ref(),
                console,
                |console, path, entry| {
                    self.solve(entry, Some((&output, path)), &mut summary, console)
                },
            )?;
        } else {
            self.start.read(
                &self.puzzles,
                self.moves.as_ref(),
                Unseen::Allowed,
                console,
                |console, _, reading| match reading {
                    Reading::Known(entry) => self.solve(entry, None, &mut summary, console),
                    Reading::Unseen(entry) => unseen::explain(&entry, console),
                },
            )?;
        }
        if summary.deals() > 1 {
            note(summary);
        }
        Ok(())
    }

    /// Only deals count towards the summary.
    fn solve(
        &self,
        entry: AnyEntry,
        certificate: Option<(&Output, &Path)>,
        summary: &mut Summary,
        console: &mut Console,
    ) -> io::Result<()> {
        let countdown = self.search.countdown(console);
        // The search for evidence starts afresh, so it gets the whole of the limits again.
        let limits = self.search.limits(console);
        match entry {
            AnyEntry::Chess(entry) => {
                let mut finding = Finding::of(&entry, &countdown.remaining());
                if let Some((output, path)) = certificate {
                    finding.certify(
                        output,
                        path,
                        |out| entry.puzzle.write_certificate(out, &limits),
                        console,
                    );
                }
                finding.print(&entry, Caveats::default(), None, console)
            }
            AnyEntry::Cards(entry) => {
                let mut finding = Finding::of(&entry, &countdown.remaining());
                if let Some((output, path)) = certificate {
                    finding.certify(
                        output,
                        path,
                        |out| entry.puzzle.write_certificate(out, &limits),
                        console,
                    );
                }
                summary.add(&finding.verdict);
                finding.print(
                    &entry,
                    Caveats::of(&entry.puzzle),
                    Played::of(&entry.puzzle),
                    console,
                )
            }
        }
    }
}

/// What was found out about one puzzle.
struct Finding<P: Puzzle> {
    verdict: Verdict<P::Move>,
    /// How long the verdict took.
    seconds: f64,
    evidence: Option<Evidence>,
}

impl<P: Puzzle> Finding<P> {
    fn of(entry: &Entry<P>, limits: &Limits) -> Self {
        let start = Instant::now();
        let verdict = decide(entry, limits);
        Self {
            verdict,
            seconds: start.elapsed().as_secs_f64(),
            evidence: None,
        }
    }

    fn certify(
        &mut self,
        output: &Output,
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> Result<(), NoCertificate>,
        console: &mut Console,
    ) {
        let result = match self.verdict {
            Verdict::Solvable(_) => Err(NoCertificate::NotLost),
            Verdict::Unsolvable => {
                while_showing("lost; writing the certificate", || output.save(path, write))
            }
            Verdict::Unknown(stop) => Err(stop.into()),
        };
        if matches!(result, Err(NoCertificate::Io(_))) {
            console.record(Status::BadInput);
        }
        self.evidence = Some(match result {
            Ok(()) => Evidence::Written(printable(&path.to_string_lossy())),
            Err(error) => Evidence::Lacking(why_none(path, &error)),
        });
    }

    fn print(
        &self,
        entry: &Entry<P>,
        caveats: Caveats,
        played: Option<Played>,
        console: &mut Console,
    ) -> io::Result<()> {
        let verdict = &self.verdict;
        console.record(Status::from(verdict));
        if console.json {
            let reason = match verdict {
                Verdict::Unknown(stop) => Some(stop.to_string()),
                Verdict::Solvable(_) | Verdict::Unsolvable => None,
            };
            let answer = SolveJson {
                verdict: verdict.to_string(),
                moves: verdict.moves().map(Raw::of_moves::<P>),
                reason,
                face_down_known: caveats.knows_face_down_cards,
                seconds: Raw::decimal(self.seconds, 6),
                played,
                evidence: self.evidence.clone(),
            };
            return console.json_answer(entry, &answer);
        }
        let mut text = headline(&entry.puzzle, verdict, caveats);
        if let Some(moves) = verdict.moves() {
            text.push('\n');
            text.push_str(&entry.puzzle.position().transcribe(moves));
        }
        console.text_answer(entry, &text)?;
        match &self.evidence {
            Some(Evidence::Written(name)) => note(format_args!("the certificate is in {name}")),
            Some(Evidence::Lacking(reason)) => {
                note(format_args!("no certificate was written: {reason}"));
            }
            None => {}
        }
        Ok(())
    }
}
