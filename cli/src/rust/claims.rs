//! The checks of a file's templates, and how much of each claim a certificate covers.

use super::templates::Templates;
use crate::console::Console;
use crate::text::printable;
use lonehand::gadget::{AnyCheck, Claim, Condition};
use lonehand_codegen::gadget::{Level, Sample};
use serde::Serialize;
use std::fmt::Write;
use std::io;

/// What a certificate for claims leaves unproved.
pub const TRUSTED: &str =
    "that the arguments tried stand for all values of an `any`, or of a range such as `1..`";

pub struct Claims {
    /// Each check at each list of arguments, in the order of the file.
    pub checks: Vec<AnyCheck>,
    pub covered: Vec<Covered>,
}

/// One claim as it is written.
#[derive(Serialize)]
pub struct Covered {
    template: String,
    claim: String,
    covers: Share,
    /// At how many lists of arguments.
    samples: usize,
}

/// How much of a claim says that its goal is out of reach.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Share {
    Whole,
    FalseHalf,
    Nothing,
}

impl Share {
    fn of(claim: &Claim) -> Self {
        match &claim.reachable {
            Condition::Any(terms) if terms.is_empty() => Self::Whole,
            Condition::All(terms) if terms.is_empty() => Self::Nothing,
            _ => Self::FalseHalf,
        }
    }
}

impl Claims {
    /// `None` if some of the file's claims cannot be read, which has then been reported.
    pub fn of(templates: &Templates, console: &mut Console) -> io::Result<Option<Self>> {
        let mut claims = Self {
            checks: Vec::new(),
            covered: Vec::new(),
        };
        let mut is_whole = templates.is_sound();
        for entry in templates.named(None, console)? {
            let samples = if entry.sheet.is_unfinished(&entry.name) {
                let text = "a template with a hole has no certificate\n\
                            help: fill it with `lonehand gadget find`";
                Err(entry.message(Level::Error, text.to_owned()))
            } else {
                entry.sheet.samples(&entry.name)
            };
            match samples {
                Ok(samples) => claims.add(&entry.name, samples),
                Err(message) => {
                    templates.report(Some(&entry.name), &message, console)?;
                    is_whole = false;
                }
            }
        }
        Ok(is_whole.then_some(claims))
    }

    fn add(&mut self, template: &str, samples: Vec<Sample>) {
        for block in samples.chunk_by(|first, second| first.block == second.block) {
            for claim in claims_of(&block[0].check) {
                self.covered.push(Covered {
                    template: template.to_owned(),
                    claim: claim.text.clone(),
                    covers: Share::of(claim),
                    samples: block.len(),
                });
            }
        }
        let checks = samples.into_iter().map(|sample| sample.check);
        self.checks.extend(checks);
    }

    /// What a certificate holds, as in "2 `never` claims and the false half of 1 `iff` claim".
    pub fn total(&self) -> String {
        let count = |share: Share, keyword: &str| {
            let claims = self.covered.iter().filter(|claim| claim.covers == share);
            match claims.count() {
                0 => None,
                1 => Some(format!("1 `{keyword}` claim")),
                count => Some(format!("{count} `{keyword}` claims")),
            }
        };
        match (count(Share::Whole, "never"), count(Share::FalseHalf, "iff")) {
            (None, None) => "nothing, since no claim puts a goal out of reach".to_owned(),
            (Some(never), None) => never,
            (None, Some(iff)) => format!("the false half of {iff}"),
            (Some(never), Some(iff)) => format!("{never}, and the false half of {iff}"),
        }
    }

    /// A line for each claim, under its template.
    pub fn listing(&self) -> String {
        let mut text = String::new();
        for group in self.covered.chunk_by(|a, b| a.template == b.template) {
            _ = writeln!(text, "{}", group[0].template);
            for covered in group {
                let share = match covered.covers {
                    Share::Whole => "verified",
                    Share::FalseHalf => "false half",
                    Share::Nothing => "not covered",
                };
                _ = write!(text, "  {share:11}  {}", printable(&covered.claim));
                if covered.samples > 1 && covered.covers != Share::Nothing {
                    _ = write!(text, "  (at {} lists of arguments)", covered.samples);
                }
                text.push('\n');
            }
        }
        text
    }
}

pub fn claims_of(check: &AnyCheck) -> &[Claim] {
    match check {
        AnyCheck::Chess(check) => &check.claims,
        AnyCheck::Cards(check) => &check.claims,
    }
}
