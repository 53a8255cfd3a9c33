//! Scripts written for release 0.1.0 keep working: each run in `tests/released/runs.txt` of the
//! workspace is made again, and compared with what the release printed.

use lonehand::chess::Square;
use serde_json::Value;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

/// What a run's output is held to. `runs.txt` explains each.
#[derive(Clone, Copy, PartialEq, Eq)]
enum HeldTo {
    Same,
    Wins,
    Carries,
    Prints,
}

struct Run<'a> {
    stored: &'a str,
    status: i32,
    held_to: HeldTo,
    arguments: Vec<&'a str>,
}

impl<'a> Run<'a> {
    fn parse(line: &'a str) -> Self {
        let mut words = line.split_whitespace();
        Self {
            stored: words.next().unwrap(),
            status: words.next().unwrap().parse().unwrap(),
            held_to: match words.next().unwrap() {
                "same" => HeldTo::Same,
                "wins" => HeldTo::Wins,
                "carries" => HeldTo::Carries,
                "prints" => HeldTo::Prints,
                other => panic!("unknown comparison `{other}`"),
            },
            arguments: words.collect(),
        }
    }

    fn repeat(&self) -> Result<(), String> {
        let output = lonehand(&self.arguments, Stdio::null());
        if output.status.code() != Some(self.status) {
            let complaint = String::from_utf8_lossy(&output.stderr);
            return Err(format!(
                "{}, not {}\n{complaint}",
                output.status, self.status
            ));
        }
        // The one change that users were asked to make: a numbered deal now names its game's rules.
        let new = String::from_utf8(output.stdout).unwrap();
        let new = new
            .replace("rules: forty-thieves\n", "")
            .replace(r#""forty-thieves""#, r#""classic""#);
        if self.held_to == HeldTo::Prints {
            return require(!new.is_empty(), "it printed nothing");
        }

        let old = fs::read_to_string(folder().join("written").join(self.stored)).unwrap();
        if self.arguments.contains(&"--json") {
            self.compare_json(&old, &new)?;
        } else if self.held_to == HeldTo::Same {
            require(
                in_coordinates(&old) == in_coordinates(&new),
                &format!("it printed\n{new}"),
            )?;
        } else {
            let same = without_moves(&in_coordinates(&old)) == without_moves(&in_coordinates(&new));
            require(same, &format!("it printed\n{new}"))?;
        }
        self.replay(&new)
    }

    fn compare_json(&self, old: &str, new: &str) -> Result<(), String> {
        let same_length = old.lines().count() == new.lines().count();
        require(same_length, &format!("it printed\n{new}"))?;
        for (old, new) in old.lines().zip(new.lines()) {
            let old = serde_json::from_str(old).unwrap();
            let new = serde_json::from_str(new).map_err(|error| format!("{error} in {new}"))?;
            require(
                keeps(&old, &new, self.held_to),
                &format!("{old} became {new}"),
            )?;
        }
        Ok(())
    }

    /// Hands the output to `check`, whose own runs hold it to the release's moves.
    fn replay(&self, printed: &str) -> Result<(), String> {
        let arguments = match self.held_to {
            HeldTo::Wins => vec!["check", self.arguments[1], "-"],
            HeldTo::Carries => vec!["check", "-"],
            HeldTo::Same | HeldTo::Prints => return Ok(()),
        };
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, printed).unwrap();
        let checked = lonehand(&arguments, file.reopen().unwrap().into());
        require(checked.status.success(), &format!("no win: {checked:?}"))
    }
}

fn require(holds: bool, complaint: &str) -> Result<(), String> {
    if holds {
        Ok(())
    } else {
        Err(complaint.to_owned())
    }
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/released")
}

fn lonehand(arguments: &[&str], input: Stdio) -> Output {
    Command::new(env!("CARGO_BIN_EXE_lonehand"))
        .args(arguments)
        .current_dir(folder())
        .stdin(input)
        .output()
        .unwrap()
}

/// With `R(0, 0)` for each listed `Ra1`, since the release mixed the two on a large board.
fn in_coordinates(text: &str) -> String {
    let mut changed = String::new();
    for word in text.split_inclusive([' ', '\n']) {
        let piece = word.trim_end();
        match piece
            .split_at_checked(1)
            .map(|(kind, square)| (kind, square.parse()))
        {
            Some((kind, Ok(Square { x, y }))) => {
                write!(changed, "{kind}({x}, {y}){}", &word[piece.len()..]).unwrap();
            }
            _ => changed.push_str(word),
        }
    }
    changed
}

/// The lines of a text output, less its numbered moves and the count of them.
fn without_moves(text: &str) -> Vec<&str> {
    let mut kept = Vec::new();
    for line in text.lines() {
        let first_word = line.split(' ').next().unwrap_or_default();
        let is_move = first_word
            .strip_suffix('.')
            .is_some_and(|number| number.parse::<u32>().is_ok());
        if first_word == "solvable" {
            kept.push(first_word);
        } else if !is_move {
            kept.push(line);
        }
    }
    kept
}

/// Whether `new` says all that `old` did. It may add keys, take another time, and reword prose.
fn keeps(old: &Value, new: &Value, held_to: HeldTo) -> bool {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => old.iter().all(|(key, old)| {
            new.get(key).is_some_and(|new| match key.as_str() {
                "seconds" => new.is_number(),
                "reason" | "error" => new.is_string(),
                "moves" if held_to != HeldTo::Same => new.is_array(),
                _ => keeps(old, new, held_to),
            })
        }),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len()
                && old
                    .iter()
                    .zip(new)
                    .all(|(old, new)| keeps(old, new, held_to))
        }
        _ => old == new,
    }
}

#[test]
fn every_command_does_what_the_release_did() {
    let runs = fs::read_to_string(folder().join("runs.txt")).unwrap();
    let mut breaks = Vec::new();
    for line in runs.lines().filter(|line| !line.starts_with('#')) {
        let run = Run::parse(line);
        if let Err(difference) = run.repeat() {
            breaks.push(format!(
                "lonehand {}: {difference}",
                run.arguments.join(" ")
            ));
        }
    }
    assert!(breaks.is_empty(), "{}", breaks.join("\n\n"));
}

#[test]
fn the_comparison_allows_a_new_key_and_nothing_else() {
    let old = serde_json::json!({"next": [{"verdict": "solvable"}], "moves": [1]});
    let kept = |new: &str| keeps(&old, &serde_json::from_str(new).unwrap(), HeldTo::Same);
    assert!(kept(
        r#"{"next":[{"verdict":"solvable","more":1}],"moves":[1]}"#
    ));
    assert!(!kept(r#"{"next":[{"verdict":"unknown"}],"moves":[1]}"#));
    assert!(!kept(r#"{"next":[{"verdict":"solvable"}],"moves":[1,2]}"#));
    assert!(!kept(r#"{"next":[{"verdict":"solvable"}]}"#));
}
