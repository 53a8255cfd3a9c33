//! `lonehand generate`

use crate::console::Console;
use crate::input::parse_rules;
use crate::search::Search;
use crate::status::Status;
use clap::Args;
use lonehand::chess::{GenerateError, Kind, Recipe, Rules, Size};
use lonehand::notation::AnyRules;
use std::{io, ops::RangeInclusive};

/// Make a pack of new, solvable chess puzzles
#[derive(Args)]
#[command(
    after_help = "Examples:\n  lonehand generate --pieces 6 --unique --pool thinkfun --count 20 > pack.txt\n  \
    lonehand generate --pieces 12 --rules solo --unique --difficulty 10..16 --seed 7"
)]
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

#[derive(Clone)]
struct Pool(Vec<Kind>);

fn parse_size(text: &str) -> Result<Size, &'static str> {
    let (width, height) = text.split_once('x').unwrap_or((text, text));
    width
        .parse()
        .and_then(|width| Ok(Size::new(width, height.parse()?)))
        .map_err(|_| "expected a size such as 4 or 6x5")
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
    let kinds = if text == "thinkfun" {
        Some(Recipe::THINKFUN_BOX.into())
    } else {
        text.chars().map(Kind::from_char).collect()
    };
    kinds
        .map(Pool)
        .ok_or("expected `thinkfun`, or letters from KQRBNP")
}

fn parse_range(text: &str) -> Result<RangeInclusive<f64>, &'static str> {
    let end = |text: &str, open: f64| {
        if text.is_empty() {
            Some(open)
        } else {
            text.parse().ok()
        }
    };
    let range = text
        .split_once("..")
        .and_then(|(low, high)| Some(end(low, 0.0)?..=end(high, f64::INFINITY)?));
    range.ok_or("expected a range such as 4..8 or 10..")
}

impl Generate {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let side = if self.rules == Rules::SOLO { 8 } else { 4 };
        let recipe = Recipe::new(self.pieces)
            .size(self.size.unwrap_or(Size::new(side, side)))
            .rules(self.rules)
            .unique(self.unique)
            .seed(self.seed);
        let recipe = self.difficulty.into_iter().fold(
            self.pool
                .map(|pool| pool.0)
                .into_iter()
                .fold(recipe, Recipe::pool),
            Recipe::difficulty,
        );
        let mut generator = recipe.generate(&self.search.limits(console));
        for number in 1..=self.count {
            match console.while_showing(format_args!("generating puzzle {number}"), || {
                generator.next()
            }) {
                Some(Ok(board)) => super::show::print(
                    &board.with_title(format!("Level {number}")),
                    None,
                    None,
                    None,
                    console,
                )?,
                Some(Err(error)) => {
                    console.note(format_args!(
                        "error: made {} of {}; {error}",
                        number - 1,
                        self.count
                    ));
                    console.record(if matches!(error, GenerateError::Impossible(_)) {
                        Status::BadInput
                    } else {
                        Status::Undecided
                    });
                }
                None => break,
            }
        }
        Ok(())
    }
}
