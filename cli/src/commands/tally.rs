//! `lonehand tally`

use crate::console::Console;
use crate::json::{Raw, plain_id};
use crate::source::Source;
use crate::status::Status;
use crate::summary::Summary;
use crate::text::printable;
use clap::Args;
use lonehand::notation::read_all;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::collections::{BTreeMap, HashMap};
use std::io;

const AFTER_HELP: &str = "\
Example:
  lonehand deal 1..100 | lonehand solve - --timeout 2 --json > results.jsonl
  lonehand tally results.jsonl

A repeated id counts once for its game, and a verdict replaces an `unknown`.";

/// Count the results of `solve --json` for each game, and say what share can be won
#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub struct Tally {
    /// Files of result lines, or - for the standard input
    #[arg(value_name = "FILE", required = true, value_hint = clap::ValueHint::FilePath)]
    files: Vec<Source>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Verdict {
    Solvable,
    Unsolvable,
    Unknown,
}

#[derive(Deserialize)]
#[serde(expecting = "a JSON object with a `verdict`")]
struct ResultLine {
    id: Option<Box<RawValue>>,
    game: Option<String>,
    rules: Option<String>,
    verdict: Verdict,
}

/// One deal may be lost under some rules and won under others, so both tell games apart.
#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize)]
struct GameName {
    game: Option<String>,
    rules: Option<String>,
}

#[derive(Default)]
struct Results {
    /// Each verdict with the place that it was read from.
    by_id: HashMap<String, (Verdict, String)>,
    without_id: Vec<Verdict>,
}

#[derive(Serialize)]
struct TallyJson<'a> {
    #[serde(flatten)]
    name: &'a GameName,
    solvable: usize,
    unsolvable: usize,
    unknown: usize,
    winnable_percent: [Raw; 2],
}

impl Tally {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let mut games = BTreeMap::new();
        for file in &self.files {
            let text = file.read(console, |mut input| Ok(read_all(&mut input)?))?;
            for (number, line) in (1..).zip(text.unwrap_or_default().lines()) {
                let place = format!("{}, line {number}", file.name());
                if !line.trim().is_empty()
                    && let Err(why) = add(line, &place, &mut games)
                {
                    console.fail(None, format!("{place}: {}", printable(&why)))?;
                    break;
                }
            }
        }
        // Counts that leave something out would pass for the whole.
        if console.status() != Status::Done {
            return Ok(());
        }
        if games.is_empty() {
            return console.fail(None, "there are no results to count");
        }
        for (name, results) in &games {
            print(name, &results.summary(), console)?;
        }
        Ok(())
    }
}

fn add(line: &str, place: &str, games: &mut BTreeMap<GameName, Results>) -> Result<(), String> {
    let ResultLine {
        id,
        game,
        rules,
        verdict,
    } = serde_json::from_str(line).map_err(|error| {
        let cause = error.to_string().replace(" at line 1 column", " at column");
        format!("this is no result of `solve --json`: {cause}")
    })?;
    let results = games.entry(GameName { game, rules }).or_default();
    let Some(id) = id.map(|id| plain_id(id.get())) else {
        results.without_id.push(verdict);
        return Ok(());
    };
    match results.by_id.get(&id) {
        None | Some((Verdict::Unknown, _)) => {
            _ = results.by_id.insert(id, (verdict, place.to_owned()));
        }
        Some((known, _)) if verdict == *known || verdict == Verdict::Unknown => {}
        Some((_, first)) => return Err(format!("`{id}` has the opposite verdict in {first}")),
    }
    Ok(())
}

impl Results {
    fn summary(&self) -> Summary {
        let mut summary = Summary::default();
        for verdict in self
            .by_id
            .values()
            .map(|(verdict, _)| verdict)
            .chain(&self.without_id)
        {
            match verdict {
                Verdict::Solvable => summary.won += 1,
                Verdict::Unsolvable => summary.lost += 1,
                Verdict::Unknown => summary.undecided += 1,
            }
        }
        summary
    }
}

fn print(name: &GameName, summary: &Summary, console: &mut Console) -> io::Result<()> {
    if console.json {
        return console.json_result(&TallyJson {
            name,
            solvable: summary.won,
            unsolvable: summary.lost,
            unknown: summary.undecided,
            winnable_percent: summary.winnable_share().map(|end| Raw::decimal(end, 1)),
        });
    }
    let game = name.game.as_deref().unwrap_or("no named game");
    let title = match &name.rules {
        Some(rules) if rules != game => format!("{game} (rules: {rules})"),
        _ => game.to_owned(),
    };
    console.continue_result(&format!("{}: {summary}", printable(&title)))
}
