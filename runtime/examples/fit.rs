//! Fits the weights of the card searches on deals from 100,000 up, going on from the built-in weights.
//!
//! ```sh
//! cargo run --release -p lonehand-runtime --features fit --example fit -- \
//!     runtime/src/cards/solve/layered/weights.txt 600 200 forty-thieves
//! ```
//!
//! The arguments are the file to write, the seconds to run, the width of a pass, and the games that share
//! those weights. The method is simultaneous perturbation: a deal is searched with all weights nudged one way and then the
//! other, and if only one of the two wins, the weights take a small step towards it.

use fastrand::Rng;
use lonehand_runtime::cards::training::{fitted, wins};
use lonehand_runtime::cards::{DealNumber, Layout, Variant};
use std::sync::{Mutex, MutexGuard};
use std::time::{Instant, SystemTime, UNIX_EPOCH};
use std::{env, error::Error, fs, io, ops::Range, thread};

const DEALS: Range<u128> = 100_000..5_000_000;
const DEALS_BETWEEN_SAVES: usize = 500;
const NUDGE: f32 = 0.45;
/// The step shrinks evenly from the first to the last.
const FIRST_STEP: f32 = 0.04;
const LAST_STEP: f32 = 0.005;
/// A deal that told two nudges apart is likely to do so again, so it gets up to this many more.
const MOST_REPEATS: usize = 6;
/// It gets this many even if they tell nothing.
const LEAST_REPEATS: usize = 3;

/// What the threads share.
struct Fit {
    path: String,
    seconds: f32,
    width: usize,
    games: Vec<Variant>,
    start: Instant,
    weights: Mutex<Vec<f32>>,
}

impl Fit {
    fn weights(&self) -> MutexGuard<'_, Vec<f32>> {
        self.weights.lock().expect("no thread panics")
    }

    /// Learns from random deals until the time is up, saving the weights as it goes.
    fn run(&self, mut random: Rng) -> io::Result<()> {
        loop {
            let progress = self.start.elapsed().as_secs_f32() / self.seconds;
            if progress >= 1.0 {
                return Ok(());
            }
            let step = FIRST_STEP + (LAST_STEP - FIRST_STEP) * progress;
            let mut won = 0;
            for _ in 0..DEALS_BETWEEN_SAVES {
                let number = DealNumber::new(random.u128(DEALS)).expect("these deals all exist");
                let layout = Layout::deal_of(self.games[random.usize(..self.games.len())], number);
                won += self.learn_from(&layout, step, &mut random);
            }
            let percent = 100.0 * progress;
            let passes = 2 * DEALS_BETWEEN_SAVES;
            println!("{percent:3.0}% done: {won} of {passes} passes won");
            let weights = self.weights();
            fs::write(&self.path, format!("{:.2?}\n", *weights))?;
        }
    }

    /// Tries a pair of nudges, and more pairs if the deal tells them apart. Returns how many of
    /// the first pair won.
    fn learn_from(&self, layout: &Layout, step: f32, random: &mut Rng) -> usize {
        let first_wins = self.try_pair(layout, step, random);
        if first_wins == 1 {
            for repeat in 1..=MOST_REPEATS {
                let told_apart = self.try_pair(layout, step, random) == 1;
                if !told_apart && repeat >= LEAST_REPEATS {
                    break;
                }
            }
        }
        first_wins
    }

    /// Plays the deal with two opposite nudges, and steps towards the one that won if the other
    /// lost. Returns how many of the two won.
    fn try_pair(&self, layout: &Layout, step: f32, random: &mut Rng) -> usize {
        let centre = self.weights().clone();
        let signs: Vec<f32> = centre
            .iter()
            .map(|_| if random.bool() { 1.0 } else { -1.0 })
            .collect();
        let up_wins = wins(layout, &moved(&centre, &signs, NUDGE), self.width);
        let down_wins = wins(layout, &moved(&centre, &signs, -NUDGE), self.width);

        let distance = step * (f32::from(up_wins) - f32::from(down_wins));
        let mut weights = self.weights();
        *weights = moved(&weights, &signs, distance);
        usize::from(up_wins) + usize::from(down_wins)
    }
}

fn moved(weights: &[f32], signs: &[f32], distance: f32) -> Vec<f32> {
    weights
        .iter()
        .zip(signs)
        .map(|(weight, sign)| weight + distance * sign)
        .collect()
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [path, seconds, width, names @ ..] = &arguments[..] else {
        return Err("usage: fit WEIGHTS_FILE SECONDS WIDTH GAME...".into());
    };
    let games = names
        .iter()
        .map(|name| name.parse())
        .collect::<Result<Vec<Variant>, _>>()?;
    let fit = &Fit {
        path: path.clone(),
        seconds: seconds.parse()?,
        width: width.parse()?,
        start: Instant::now(),
        weights: Mutex::new(fitted(games.first().ok_or("name a game")?.rules())),
        games,
    };
    if !(fit.seconds.is_finite() && fit.seconds > 0.0) {
        return Err("SECONDS must be a number above 0".into());
    }
    let mut seeds = Rng::with_seed(SystemTime::now().duration_since(UNIX_EPOCH)?.as_secs());
    let cores = thread::available_parallelism()?.get();
    thread::scope(|scope| {
        let mut workers = Vec::new();
        for _ in 0..cores {
            let random = seeds.fork();
            workers.push(scope.spawn(move || fit.run(random)));
        }
        for worker in workers {
            worker.join().expect("no thread panics")?;
        }
        Ok(())
    })
}
