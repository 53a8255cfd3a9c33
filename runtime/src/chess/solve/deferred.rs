//! A SAT search that saves up for its set-up.
//!
//! Writing the clauses cannot pause, and may take far longer than another search needs to finish.
//! So this search lets its turns pass until their steps cover the writing, and writes only then.

use super::encoding::{Encoding, cost_of_writing};
use super::geometry::{Capture, Geometry};
use super::possible::{Options, options};
use super::scope::Scope;
use crate::search::{Meter, Outcome, Sat, Search, Stop};

/// The debt is paid in parts of this many steps, so a turn overruns by no more.
const INSTALMENT: u64 = 256;

enum Stage {
    Saving { options: Vec<Options>, owed: u64 },
    Solving(Box<Encoding>),
}

pub(super) struct Deferred<'a> {
    geometry: &'a Geometry,
    scope: Scope,
    variant: u32,
    stage: Stage,
}

impl<'a> Deferred<'a> {
    /// Lists the options, which is cheap beside writing the clauses.
    pub fn new(
        geometry: &'a Geometry,
        scope: Scope,
        variant: u32,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let options = options(geometry, scope, meter)?;
        let owed = cost_of_writing(&options);
        Ok(Self {
            geometry,
            scope,
            variant,
            stage: Stage::Saving { options, owed },
        })
    }
}

impl Search<Capture> for Deferred<'_> {
    fn run(&mut self, meter: &mut Meter) -> Outcome<Capture> {
        loop {
            match &mut self.stage {
                Stage::Saving { options, owed } => {
                    while *owed > 0 {
                        let part = INSTALMENT.min(*owed);
                        *owed -= part;
                        meter.spend(part)?;
                    }
                    let encoding = Encoding::write(
                        Sat::new(self.variant),
                        self.geometry,
                        self.scope,
                        options,
                        meter,
                    )?;
                    self.stage = Stage::Solving(Box::new(encoding));
                }
                Stage::Solving(encoding) => return encoding.run(meter),
            }
        }
    }
}
