//! Every check that must hold for the claims of a file, at each of its arguments.

use super::templates::{Entry, Templates};
use crate::console::Console;
use lonehand::gadget::{AnyCheck, Prover};
use lonehand_codegen::gadget::{Level, Message};
use std::io;
use std::ops::Range;

/// What a certificate for claims leaves unproved.
pub const TRUSTED: &str =
    "that the arguments tried stand for all values of an `any`, or of a range such as `1..`";

#[derive(Default)]
pub struct Claims {
    /// The templates' own checks, in the order of the file. A certificate is for these.
    pub own: Vec<AnyCheck>,
    /// The checks of parts that are turned and have pawns.
    turned: Vec<AnyCheck>,
    blocks: Vec<Block>,
}

struct Block {
    template: String,
    is_turned: bool,
    /// Where its checks are in their list.
    range: Range<usize>,
}

/// One `check` block at each of its arguments, of which there is one list at least.
pub struct Checks<'a> {
    /// The template that has the block, or that turns the part which has it.
    pub template: &'a str,
    pub is_turned: bool,
    pub samples: &'a [AnyCheck],
}

impl Claims {
    /// `None` if some of the file's claims cannot be read, or it makes none. That has been reported.
    pub fn of(
        templates: &Templates,
        prover: &mut Prover,
        console: &mut Console,
    ) -> io::Result<Option<Self>> {
        let mut claims = Self::default();
        let mut is_whole = templates.is_sound();
        for entry in templates.entries() {
            if let Err(message) = claims.add(&entry, prover) {
                templates.report(Some(&entry.name), &message, console)?;
                if matches!(message.level, Level::Stopped(_)) {
                    return Ok(None);
                }
                is_whole = false;
            }
        }
        if is_whole && claims.blocks.is_empty() && templates.unread().is_empty() {
            console.fail(
                None,
                "the file makes no claim, so there is nothing to verify",
            )?;
            return Ok(None);
        }
        Ok(is_whole.then_some(claims))
    }

    fn add(&mut self, entry: &Entry, prover: &mut Prover) -> Result<(), Message> {
        if entry.sheet.is_unfinished(&entry.name) {
            let text = "a template with a hole has no certificate\n\
                        help: fill it with `lonehand gadget find`";
            return Err(entry.message(Level::Error, text.to_owned()));
        }
        for block in entry.sheet.blocks(&entry.name) {
            let is_turned = block.is_turned();
            let list = if is_turned {
                &mut self.turned
            } else {
                &mut self.own
            };
            let start = list.len();
            for (_, check) in block.checks(prover)? {
                list.push(check);
            }
            if list.len() > start && block.claims() > 0 {
                self.blocks.push(Block {
                    template: entry.name.clone(),
                    is_turned,
                    range: start..list.len(),
                });
            }
        }
        Ok(())
    }

    /// The blocks that make claims.
    pub fn blocks(&self) -> impl Iterator<Item = Checks<'_>> {
        self.blocks.iter().map(|block| {
            let list = if block.is_turned {
                &self.turned
            } else {
                &self.own
            };
            Checks {
                template: &block.template,
                is_turned: block.is_turned,
                samples: &list[block.range.clone()],
            }
        })
    }
}
