//! How much of each claim is shown, once the certificate has passed.
//!
//! A certificate holds what a template's own claims put out of reach. The rest is found here, by
//! the prover, and counts only if the checker accepts it: moves to each goal that must be within
//! reach, and the lists of positions for parts that are turned.

use crate::rust::{Checks, advice_for};
use crate::search::Countdown;
use crate::text::printable;
use crate::text::with_advice;
use lonehand::certificate::{
    self, Uncertified, VerifyError, verify_checks, verify_witnesses, write_checks,
};
use lonehand::gadget::{AnyCheck, Cause, CheckError, Claim, Condition, Prover};
use serde::Serialize;
use std::fmt::Write;
use std::io::{self, BufReader, BufWriter, Seek};

#[derive(Default, Serialize)]
pub struct Coverage {
    claims: Vec<Covered>,
    /// Why some claims are not shown.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    reasons: Vec<String>,
    #[serde(skip)]
    pub has_a_false_claim: bool,
}

/// One claim as it is written.
#[derive(Serialize)]
struct Covered {
    template: String,
    claim: String,
    covers: Share,
    /// At how many lists of arguments.
    samples: usize,
    /// For the claim of a part that is turned, that part at its first arguments.
    #[serde(skip_serializing_if = "Option::is_none")]
    turned: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Share {
    Whole,
    /// What an `iff` puts out of reach.
    FalseHalf,
    Nothing,
}

/// Why some evidence is lacking.
struct Gap {
    reason: String,
    is_false: bool,
}

impl Gap {
    fn undecided(reason: String) -> Self {
        let is_false = false;
        Self { reason, is_false }
    }
}

impl From<CheckError> for Gap {
    fn from(error: CheckError) -> Self {
        let cause = &error.failures()[0].cause;
        let advice = match cause {
            Cause::Stopped(stop) => advice_for(*stop),
            _ => "",
        };
        Self {
            reason: format!("{error}{advice}"),
            is_false: matches!(cause, Cause::False { .. }),
        }
    }
}

impl From<io::Error> for Gap {
    fn from(error: io::Error) -> Self {
        Self::undecided(format!(
            "cannot keep a list of positions in a temporary file: {error}"
        ))
    }
}

impl Coverage {
    pub fn add(&mut self, checks: &Checks, prover: &mut Prover, countdown: &Countdown) {
        let are_barred =
            !checks.is_turned || self.holds(list_positions(checks.samples, prover, countdown));
        let claims = checks.samples[0].claims();
        let are_reached =
            claims.iter().all(is_never) || self.holds(replay_witnesses(checks.samples, prover));
        for claim in claims {
            let covers = match (are_barred || is_can(claim), are_reached || is_never(claim)) {
                (true, true) => Share::Whole,
                (true, false) if !is_can(claim) => Share::FalseHalf,
                _ => Share::Nothing,
            };
            self.claims.push(Covered {
                template: checks.template.to_owned(),
                claim: claim.text.clone(),
                covers,
                samples: checks.samples.len(),
                turned: checks
                    .is_turned
                    .then(|| checks.samples[0].title().to_owned()),
            });
        }
    }

    /// Notes source that may make claims of its own.
    pub fn add_unread(&mut self, reason: String) {
        self.reasons.push(reason);
    }

    fn holds(&mut self, evidence: Result<(), Gap>) -> bool {
        let Err(gap) = evidence else {
            return true;
        };
        self.reasons.push(gap.reason);
        self.has_a_false_claim |= gap.is_false;
        false
    }

    pub fn is_whole(&self) -> bool {
        self.reasons.is_empty()
    }

    /// A line for each claim, under its template, and then why any is not shown.
    pub fn listing(&self) -> String {
        let mut text = String::new();
        for group in self.claims.chunk_by(|a, b| a.template == b.template) {
            _ = writeln!(text, "{}", group[0].template);
            for covered in group {
                let share = match covered.covers {
                    Share::Whole => "verified",
                    Share::FalseHalf => "false half",
                    Share::Nothing => "not covered",
                };
                _ = write!(text, "  {share:11}  {}", printable(&covered.claim));
                if let Some(part) = &covered.turned {
                    _ = write!(text, "  (of {part})");
                }
                if covered.samples > 1 && covered.covers != Share::Nothing {
                    _ = write!(text, "  (at {} lists of arguments)", covered.samples);
                }
                text.push('\n');
            }
        }
        for reason in &self.reasons {
            for line in reason.lines() {
                _ = writeln!(text, "{}", printable(line));
            }
        }
        text
    }
}

fn is_never(claim: &Claim) -> bool {
    matches!(&claim.reachable, Condition::Any(terms) if terms.is_empty())
}

fn is_can(claim: &Claim) -> bool {
    matches!(&claim.reachable, Condition::All(terms) if terms.is_empty())
}

fn replay_witnesses(checks: &[AnyCheck], prover: &mut Prover) -> Result<(), Gap> {
    for check in checks {
        let witnesses = prover.witnesses(check)?;
        verify_witnesses(check, &witnesses).map_err(|error| refused(&error))?;
    }
    Ok(())
}

/// The lists go through a file, since together they may be far larger than the memory.
fn list_positions(checks: &[AnyCheck], prover: &Prover, countdown: &Countdown) -> Result<(), Gap> {
    let mut file = tempfile::tempfile()?;
    let limits = countdown.remaining().memory(prover.memory());
    write_checks(checks, BufWriter::new(&file), &limits).map_err(|error| match error {
        Uncertified::Reached { .. } => Gap {
            reason: error.to_string(),
            is_false: true,
        },
        Uncertified::Stopped { case, stop } => Gap::undecided(format!(
            "the positions of {case} were not all listed, as {}",
            with_advice(stop)
        )),
        Uncertified::Io(error) => error.into(),
        other => Gap::undecided(other.to_string()),
    })?;
    file.rewind()?;
    verify_checks(checks, BufReader::new(file), prover.memory()).map_err(|error| refused(&error))
}

/// The checker's error of the prover's own evidence says nothing of the claim.
fn refused(error: &VerifyError) -> Gap {
    let advice = match error.cause {
        certificate::Cause::TooLarge => "raise --memory to go on",
        _ => "this is a bug in Lonehand",
    };
    Gap::undecided(format!(
        "the checker refuses what the prover found: {}; {advice}",
        error.reason
    ))
}
