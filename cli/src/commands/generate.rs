//! `lonehand generate`

use crate::console::{Console, note};
use crate::input::parse_rules;
use crate::print::Printout;
use crate::progress::while_showing;
use crate::search::Search;
use crate::status::Status;
use clap::Args;
use lonehand::chess::{GenerateError, Kind, Recipe, Rules, Size};
use lonehand::notation::AnyRules;
use std::io;
use std::ops::RangeInclusive;

const AFTER_HELP: &str = "\
Examples:
  lonehand generate --pieces 6 --unique --pool thinkfun --count 20 > pack.txt
  lonehand generate --pieces 12 --rules solo --unique --difficulty 10..16 --seed 7";

/// Make a pack of new, solvable chess puzzles
#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub struct Generate {
    /// Pieces on each board
    #[arg(long, value_name = "N")]
    pieces: usize,
    /// The board's size, such as 4 or 6x5 [default: 8 under solo, else 4]
    #[arg(long, value_parser = parse_size)]
    size: Option<Size>,
    /// solitaire, solo, or settings such as `captures=3,survivor=K`
    #[arg(long, default_value = "solitaire", value_parser = parse_chess_rules)]
    rules: Rules,
    /// The pieces to draw from, such as KQRRBBNNPP, which is also called `thinkfun` [default: any]
    #[arg(long, value_parser = parse_pool)]
    pool: Option<Pool>,
    /// Only puzzles with one distinct solution
    #[arg(long)]
    unique: bool,
    /// Only puzzles with a difficulty in this range, such as 4..8 or 10..
    #[arg(long, value_name = "RANGE", value_parser = parse_range)]
    difficulty: Option<RangeInclusive<f64>>,
    /// How many puzzles
    #[arg(long, default_value_t = 1)]
    count: usize,
    /// The same seed gives the same pack
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    search: Search,
}

/// A type of its own, since clap would take a bare `Vec` for an option that repeats.
#[derive(Clone)]
struct Pool(Vec<Kind>);

fn parse_size(text: &str) -> Result<Size, &'static str> {
    let (width, height) = text.split_once('x').unwrap_or((text, text));
    match (width.parse(), height.parse()) {
        (Ok(width), Ok(height)) => Ok(Size::new(width, height)),
        _ => Err("expected a size such as 4 or 6x5"),
    }
}

fn parse_chess_rules(text: &str) -> Result<Rules, String> {
    match parse_rules(text)? {
        AnyRules::Chess(rules) => Ok(rules),
        AnyRules::Cards(_) => Err(
            "these rules are for cards; `lonehand deal --winnable` makes a pack of deals"
                .to_owned(),
        ),
    }
}

fn parse_pool(text: &str) -> Result<Pool, &'static str> {
    if text == "thinkfun" {
        return Ok(Pool(Recipe::THINKFUN_BOX.into()));
    }
    match text.chars().map(Kind::from_char).collect() {
        Some(kinds) => Ok(Pool(kinds)),
        None => Err("expected `thinkfun`, or letters from KQRBNP"),
    }
}

fn parse_range(text: &str) -> Result<RangeInclusive<f64>, &'static str> {
    if let Some((low, high)) = text.split_once("..")
        && let Some(low) = parse_end(low, 0.0)
        && let Some(high) = parse_end(high, f64::INFINITY)
    {
        return Ok(low..=high);
    }
    Err("expected a range such as 4..8 or 10..")
}

fn parse_end(text: &str, if_open: f64) -> Option<f64> {
    if text.is_empty() {
        Some(if_open)
    } else {
        text.parse().ok()
    }
}

impl Generate {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let recipe = self.recipe();
        let mut generator = recipe.generate(&self.search.limits(console));
        for number in 1..=self.count {
            let activity = format!("generating puzzle {number}");
            match while_showing(&activity, || generator.next()) {
                Some(Ok(board)) => {
                    let level = board.with_title(format!("Level {number}"));
                    Printout::of(&level).print(console)?;
                }
                Some(Err(error)) => {
                    let made = number - 1;
                    note(format_args!(
                        "error: made {made} of {}; {error}",
                        self.count
                    ));
                    console.record(match error {
                        GenerateError::Impossible(_) => Status::BadInput,
                        _ => Status::Undecided,
                    });
                }
                None => break,
            }
        }
        Ok(())
    }

    fn recipe(&self) -> Recipe {
        let default_side = if self.rules == Rules::SOLO { 8 } else { 4 };
        let size = self.size.unwrap_or(Size::new(default_side, default_side));
        let mut recipe = Recipe::new(self.pieces)
            .size(size)
            .rules(self.rules)
            .unique(self.unique)
            .seed(self.seed);
        if let Some(Pool(kinds)) = &self.pool {
            recipe = recipe.pool(kinds.clone());
        }
        if let Some(range) = &self.difficulty {
            recipe = recipe.difficulty(range.clone());
        }
        recipe
    }
}
