//! Fits the network that rates tables for `Unseen::estimate`, on random deals of its own.
//!
//! ```sh
//! cargo run --release -p lonehand-runtime --features fit --example fit_estimate -- \
//!     runtime/src/cards/estimate/weights.bin 50000 0.0003 0.2
//! ```
//!
//! The arguments are the file of weights, the number of games, the rate of learning, and the
//! leniency: the share of easier deals, and the worth of a near miss. It goes on from the file if
//! there is one. From nothing, start with a rate of 0.001 and a leniency of 0.6, and lower both.

use lonehand_runtime::cards::Trainer;
use std::time::{SystemTime, UNIX_EPOCH};
use std::{env, error::Error, fs, io};

const GAMES_BETWEEN_SAVES: usize = 2000;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [path, games, rate, leniency] = &arguments[..] else {
        return Err("usage: fit_estimate WEIGHTS_FILE GAMES RATE LENIENCY".into());
    };
    let games: usize = games.parse()?;
    let rate = rate.parse()?;
    let leniency = leniency.parse()?;
    let weights = match fs::read(path) {
        Ok(bytes) => Some(bytes),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error.into()),
    };
    let seed = SystemTime::now().duration_since(UNIX_EPOCH)?.as_secs();
    let mut trainer = Trainer::new(weights.as_deref(), seed);
    for _ in 0..games.div_ceil(GAMES_BETWEEN_SAVES) {
        let mut won = 0;
        let mut played = 0;
        for _ in 0..GAMES_BETWEEN_SAVES {
            if let Some(is_won) = trainer.learn_from_a_game(rate, leniency) {
                won += usize::from(is_won);
                played += 1;
            }
        }
        println!("{won} of {played} usual games won");
        fs::write(path, trainer.weights())?;
    }
    Ok(())
}
