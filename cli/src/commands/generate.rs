//! `lonehand generate`

use crate::console::{Console, note};
use crate::input::parse_rules;
use crate::pack::Unsorted;
use crate::pack::{Difficulty, Grading};
use crate::print::Printout;
use crate::progress::while_showing;
use crate::search::Search;
use crate::status::Status;
use clap::Args;
use lonehand::chess::{Kind, Recipe, Rules, Size};
use lonehand::notation::AnyRules;
use lonehand::{Board, Limits};
use std::io;
use std::ops::RangeInclusive;

const AFTER_HELP: &str = "\
Examples:
  lonehand generate --pieces 6 --unique --pool thinkfun --count 20 > pack.txt
  lonehand generate --pieces 4..8 --count 60 --sort difficulty > pack.txt
  lonehand generate --pieces 12 --rules solo --unique --difficulty 10..16 --seed 7";

/// Make a pack of new, solvable chess puzzles
#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub struct Generate {
    /// Pieces on each board, or a range such as 4..8 with both ends included
    #[arg(long, value_name = "N", value_parser = parse_pieces)]
    pieces: RangeInclusive<usize>,
    /// The board's size, such as 4 or 6x5 [default: 8 under solo, else 4]
    #[arg(long, value_parser = parse_size)]
    size: Option<Size>,
    /// solitaire, solo, or settings such as `captures=3,survivor=K`
    #[arg(long, default_value = "solitaire", value_parser = parse_chess_rules)]
    rules: Rules,
    /// The pieces to draw from, such as KQRRBBNNPP; `thinkfun` is those, with the king never captured [default: any]
    #[arg(long, value_parser = parse_pool)]
    pool: Option<Pool>,
    /// Only puzzles with one distinct solution
    #[arg(long)]
    unique: bool,
    /// Only puzzles with a difficulty in this range, such as 4..8 or 10..
    #[arg(long, value_name = "RANGE", value_parser = parse_range)]
    difficulty: Option<RangeInclusive<f64>>,
    /// How many puzzles, spread evenly over the numbers of pieces
    #[arg(long, default_value_t = 1)]
    count: usize,
    /// The same seed gives the same pack
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    grading: Grading,
    #[command(flatten)]
    search: Search,
}

#[derive(Clone)]
struct Pool {
    kinds: Vec<Kind>,
    spared: Option<Kind>,
}

fn parse_pieces(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let ends = text.split_once("..=").or(text.split_once(".."));
    let (fewest, most) = ends.unwrap_or((text, text));
    match (fewest.parse(), most.parse()) {
        (Ok(fewest), Ok(most)) if fewest <= most => Ok(fewest..=most),
        (Ok(_), Ok(_)) => Err("the range ends before it starts"),
        _ => Err("expected a number such as 6, or a range such as 4..8"),
    }
}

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
        return Ok(Pool {
            kinds: Recipe::THINKFUN_BOX.into(),
            spared: Some(Kind::King),
        });
    }
    match text.chars().map(Kind::from_char).collect() {
        Some(kinds) => Ok(Pool {
            kinds,
            spared: None,
        }),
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

/// A puzzle of the pack, which gets its title once its place is known.
struct Level {
    board: Board,
    difficulty: Option<Difficulty>,
}

impl Level {
    fn print(self, number: usize, console: &mut Console) -> io::Result<()> {
        let board = self.board.with_title(format!("Level {number}"));
        let printout = Printout {
            difficulty: self.difficulty,
            ..Printout::of(&board)
        };
        printout.print(console)
    }
}

impl Generate {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        // Every number of pieces between two possible ones is possible too.
        for &pieces in [self.pieces.start(), self.pieces.end()] {
            if self.count > 0
                && let Some(fault) = self.recipe(pieces).fault()
            {
                let why = format!("no such puzzle exists: {fault}");
                self.report_shortfall(pieces, 0, self.count, &why);
                console.record(Status::BadInput);
                return Ok(());
            }
        }

        let limits = self.search.limits(console);
        let mut made = 0;
        let mut unsorted = Unsorted::new(&self.search.memory);
        'pack: for (pieces, share) in shares(&self.pieces, self.count) {
            if console.interrupt.is_cancelled() {
                break;
            }
            let mut generator = self.recipe(pieces).generate(&limits);
            for done in 0..share {
                let activity = format!("generating puzzle {}", made + 1);
                let countdown = self.search.countdown(console);
                let board = match while_showing(&activity, || generator.next()) {
                    Some(Ok(board)) => board,
                    Some(Err(error)) => {
                        self.report_shortfall(pieces, done, share, &error.to_string());
                        console.record(Status::Undecided);
                        break;
                    }
                    None => break,
                };
                made += 1;
                let is_graded = self.grading.is_asked_for();
                let difficulty = is_graded.then(|| grade(&board, &countdown.remaining(), console));
                let level = Level { board, difficulty };
                if !self.grading.sorts() {
                    level.print(made, console)?;
                } else if !unsorted.keep(level, difficulty, 2 * pieces, console) {
                    break 'pack;
                }
            }
        }

        for (index, level) in unsorted.sorted().enumerate() {
            level.print(index + 1, console)?;
        }
        Ok(())
    }

    fn has_one_size(&self) -> bool {
        self.pieces.start() == self.pieces.end()
    }

    fn report_shortfall(&self, pieces: usize, made: usize, wanted: usize, why: &str) {
        if self.has_one_size() {
            note(format_args!("error: made {made} of {wanted}; {why}"));
        } else {
            note(format_args!(
                "error: made {made} of {wanted}; with {pieces} pieces, {why}"
            ));
        }
    }

    /// Boards grow a piece at a time, so from one seed the first board of each size would be the
    /// one before it with a piece added. In a range, each size therefore has a seed of its own.
    fn seed_for(&self, pieces: usize) -> u64 {
        if self.has_one_size() {
            self.seed
        } else {
            self.seed ^ (pieces as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        }
    }

    fn recipe(&self, pieces: usize) -> Recipe {
        let default_side = if self.rules == Rules::SOLO { 8 } else { 4 };
        let size = self.size.unwrap_or(Size::new(default_side, default_side));
        let mut recipe = Recipe::new(pieces)
            .size(size)
            .rules(self.rules)
            .unique(self.unique)
            .seed(self.seed_for(pieces));
        if let Some(Pool { kinds, spared }) = &self.pool {
            recipe = recipe.pool(kinds.clone());
            if let Some(kind) = *spared {
                recipe = recipe.sparing(kind);
            }
        }
        if let Some(range) = &self.difficulty {
            recipe = recipe.difficulty(range.clone());
        }
        recipe
    }
}

fn grade(board: &Board, limits: &Limits, console: &mut Console) -> Difficulty {
    match while_showing("grading", || board.difficulty(limits)) {
        Ok(score) => score.map_or(Difficulty::Unknown, Difficulty::of),
        Err(stop) => {
            note(format_args!("warning: a puzzle has no difficulty: {stop}"));
            console.record(Status::Undecided);
            Difficulty::Unknown
        }
    }
}

/// Each number of pieces, with how many of the puzzles have it. The shares differ by at most one,
/// and those with one more stand evenly from the first size to the last.
fn shares(pieces: &RangeInclusive<usize>, count: usize) -> Vec<(usize, usize)> {
    if count == 0 {
        return Vec::new();
    }
    let sizes = pieces.end() - pieces.start() + 1;
    let mut shares = Vec::new();
    for size in pieces.clone() {
        shares.push((size, count / sizes));
    }
    let left_over = count % sizes;
    for extra in 0..left_over {
        let index = extra * (sizes - 1) / (left_over - 1).max(1);
        shares[index].1 += 1;
    }
    shares
}

#[test]
fn shares_are_even_and_reach_both_ends() {
    let counts = |count| -> Vec<usize> {
        let shares = shares(&(4..=8), count);
        shares.into_iter().map(|(_, share)| share).collect()
    };
    assert_eq!(counts(60), [12; 5]);
    assert_eq!(counts(1), [1, 0, 0, 0, 0]);
    assert_eq!(counts(3), [1, 0, 1, 0, 1]);
    assert_eq!(counts(7), [2, 1, 1, 1, 2]);
    assert_eq!(counts(9), [2, 2, 2, 1, 2]);
}
