//! Fits the Forty Thieves evaluation on deals from 100,000 up, going on from the built-in weights.
//!
//! ```sh
//! cargo run --release -p lonehand-runtime --features fit --example fit -- \
//!     runtime/src/cards/solve/layered/weights.txt 600 200
//! ```
//!
//! The arguments are the file to write, the seconds to run, and the width of a pass. The method is
//! simultaneous perturbation: a deal is searched with all weights nudged one way and then the other,
//! and if only one of the two wins, the weights take a small step towards it.

use lonehand_runtime::cards::Layout;
use lonehand_runtime::cards::training::{FITTED, TERMS, wins};
use std::sync::Mutex;
use std::time::{Instant, SystemTime, UNIX_EPOCH};
use std::{env, error::Error, fs, thread};

const DEALS: std::ops::Range<u128> = 100_000..5_000_000;
const NUDGE: f32 = 0.45;
/// The step shrinks from the first to the second.
const STEPS: (f32, f32) = (0.006, 0.001);
/// A deal that told two nudges apart is likely to do so again, so it gets up to this many more.
const REPEATS: usize = 6;

/// Tries one pair of nudges. Returns how many of the two won.
fn try_pair(
    layout: &Layout,
    weights: &Mutex<[f32; TERMS]>,
    width: usize,
    step: f32,
    random: &mut fastrand::Rng,
) -> usize {
    let centre = *weights.lock().expect("no thread panics");
    let signs = centre.map(|_| if random.bool() { 1.0 } else { -1.0 });
    let [up, down] = [NUDGE, -NUDGE].map(|nudge| {
        wins(
            layout,
            &std::array::from_fn(|term| centre[term] + nudge * signs[term]),
            width,
        )
    });
    let change = step * (f32::from(up) - f32::from(down));
    weights
        .lock()
        .expect("no thread panics")
        .iter_mut()
        .zip(signs)
        .for_each(|(weight, sign)| *weight += change * sign);
    usize::from(up) + usize::from(down)
}

fn main() -> Result<(), Box<dyn Error>> {
    let [path, seconds, width] = &env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: fit WEIGHTS_FILE SECONDS WIDTH".into());
    };
    let (seconds, width): (f32, usize) = (seconds.parse()?, width.parse()?);
    let (weights, start) = (Mutex::new(FITTED), Instant::now());
    let work = |mut random: fastrand::Rng| {
        while let progress @ ..1.0 = start.elapsed().as_secs_f32() / seconds {
            let (step, mut won) = (STEPS.0 + (STEPS.1 - STEPS.0) * progress, 0);
            for _ in 0..500 {
                let layout =
                    Layout::deal(random.u128(DEALS)).expect("the range holds only real deals");
                let mut pair = || try_pair(&layout, &weights, width, step, &mut random);
                let first = pair();
                (0..REPEATS)
                    .take_while(|&repeat| first == 1 && (pair() == 1 || repeat < 2))
                    .for_each(drop);
                won += first;
            }
            let current = *weights.lock().expect("no thread panics");
            println!("{:3.0}% done: {won} of 1000 passes won", 100.0 * progress);
            fs::write(path, format!("{current:.2?}\n")).expect("the weights file can be written");
        }
    };
    let mut seeds =
        fastrand::Rng::with_seed(SystemTime::now().duration_since(UNIX_EPOCH)?.as_secs());
    let cores = thread::available_parallelism()?.get();
    thread::scope(|scope| {
        (0..cores)
            .map(|_| seeds.fork())
            .for_each(|random| _ = scope.spawn(move || work(random)))
    });
    Ok(())
}
