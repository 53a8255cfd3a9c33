//! `lonehand prove`

use crate::console::{Console, note};
use crate::input::{Puzzles, Unseen};
use crate::output::{Kind, Output};
use crate::progress::while_showing;
use crate::search::{Search, decide};
use crate::status::Status;
use crate::text::{printable, with_advice};
use clap::Args;
use lonehand::certificate::NoCertificate;
use lonehand::notation::{AnyEntry, Entry, ProofFile, Reading};
use lonehand::{Limits, Puzzle, Verdict};
use serde::Serialize;
use std::io::{self, BufWriter, Seek, Write};
use std::path::PathBuf;

const AFTER_HELP: &str = "\
Examples:
  lonehand prove deals.txt --out deals.proof
  lonehand prove deal:15 --out 15.proof

A macro then checks it with no search: include_layouts!(\"deals.txt\", proof: \"deals.proof\")";

/// Write one file with a win or a certificate for each puzzle, for `proof:` in a macro
#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub struct Prove {
    #[command(flatten)]
    puzzles: Puzzles,
    /// The file to write, once every puzzle is decided
    #[arg(long, value_name = "PROOF", value_hint = clap::ValueHint::FilePath)]
    out: PathBuf,
    /// Replace a file that is not a proof, or that is read-only
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    search: Search,
}

#[derive(Serialize)]
struct ProveJson {
    verdict: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

type Certify<P> = fn(&P, &mut dyn Write, &Limits) -> Result<(), NoCertificate>;

impl Prove {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let output = Output::new(Kind::Proof, self.force, [&self.puzzles.file]);
        if let Err(kept) = output.check(&self.out) {
            return console.fail(None, kept);
        }
        let mut draft = BufWriter::new(tempfile::tempfile()?);
        writeln!(draft, "{}", ProofFile::HEADER)?;
        self.puzzles.read(
            Unseen::Refused,
            console,
            |console, _, reading| match reading {
                Reading::Known(AnyEntry::Chess(entry)) => self.prove(
                    &entry,
                    |board, out, limits| board.write_certificate(out, limits),
                    &mut draft,
                    console,
                ),
                Reading::Known(AnyEntry::Cards(entry)) => self.prove(
                    &entry,
                    |layout, out, limits| layout.write_certificate(out, limits),
                    &mut draft,
                    console,
                ),
                Reading::Unseen(_) => Ok(()),
            },
        )?;
        if console.status() != Status::Done || console.interrupt.is_cancelled() {
            note("no proof was written, since not every puzzle has one");
            return Ok(());
        }
        let mut draft = draft.into_inner()?;
        draft.rewind()?;
        let name = printable(&self.out.to_string_lossy());
        match output.save(&self.out, |out| io::copy(&mut draft, out).map(drop)) {
            Ok(()) => note(format_args!("the proof is in {name}")),
            Err(error) => console.fail(None, format!("cannot write {name}: {error}"))?,
        }
        Ok(())
    }

    fn prove<P: Puzzle>(
        &self,
        entry: &Entry<P>,
        certify: Certify<P>,
        draft: &mut dyn Write,
        console: &mut Console,
    ) -> io::Result<()> {
        // The search for evidence starts afresh, so it gets the whole of the limits again.
        let limits = self.search.limits(console);
        let mut verdict = decide(entry, &limits);
        writeln!(
            draft,
            "{}",
            ProofFile::line_for(&entry.puzzle, verdict.moves())
        )?;
        if verdict.is_unsolvable() {
            match while_showing("lost; writing the certificate", || {
                certify(&entry.puzzle, draft, &limits)
            }) {
                Ok(()) => {}
                Err(NoCertificate::Stopped(stop)) => verdict = Verdict::Unknown(stop),
                Err(error) => return Err(io::Error::other(error)),
            }
        }
        let mut answer = ProveJson {
            verdict: verdict.to_string(),
            reason: None,
        };
        if let Verdict::Unknown(stop) = verdict {
            console.record(Status::Undecided);
            answer.reason = Some(with_advice(stop));
        }
        match &answer.reason {
            _ if console.json => console.json_answer(entry, &answer),
            Some(reason) => console.text_answer(entry, &format!("{verdict}: {reason}")),
            None => console.text_answer(entry, &answer.verdict),
        }
    }
}
