//! `lonehand gadget theorem`

use crate::console::Console;
use crate::rust::{NoKit, read_kit};
use crate::search::Search;
use crate::source::Source;
use crate::status::Status;
use clap::Args;
use lonehand::gadget::{Gate, Kit, Prover};
use serde::Serialize;
use std::collections::BTreeMap;
use std::io;

/// Say what a kit of tiles proves, or which tile is missing or false
#[derive(Args)]
pub struct Theorem {
    /// Rust source with `gadget!` calls; `-` is the standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: Source,
    #[command(flatten)]
    search: Search,
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
enum TheoremJson<'a> {
    Proved {
        theorem: String,
        /// The title of the tile for each job.
        tiles: BTreeMap<String, &'a str>,
    },
    Unproved {
        errors: Vec<String>,
    },
    Undecided {
        errors: Vec<String>,
    },
}

impl Theorem {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let prover = &mut Prover::new(&self.search.limits(console));
        match read_kit(&self.file, prover, console)? {
            Some(Ok(kit)) if console.json => console.json_result(&proved(&kit)),
            Some(Ok(kit)) => console.result(&kit.to_string()),
            Some(Err(NoKit(errors))) if console.json => {
                console.json_result(&match console.status() {
                    Status::Undecided => TheoremJson::Undecided { errors },
                    _ => TheoremJson::Unproved { errors },
                })
            }
            Some(Err(_)) | None => Ok(()),
        }
    }
}

fn proved(kit: &Kit) -> TheoremJson<'_> {
    let mut tiles = BTreeMap::from(Gate::ALL.map(|gate| (gate.to_string(), kit.title(gate))));
    tiles.extend(kit.crossing().map(|title| ("crossing".to_owned(), title)));
    let theorem = format!("{} is NP-hard", kit.game());
    TheoremJson::Proved { theorem, tiles }
}
