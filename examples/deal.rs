//! Solves a numbered Forty Thieves deal at run time: `cargo run --release --example deal 2`.

use lonehand::{Game, Layout, Limits, Verdict};
use std::{env, error::Error, time::Duration};

fn main() -> Result<(), Box<dyn Error>> {
    let number = match env::args().nth(1) {
        Some(text) => text.parse()?,
        None => 2,
    };
    let layout = Layout::deal(number)?;
    println!("{layout:#}");
    match layout.solve(&Limits::default().timeout(Duration::from_secs(10))) {
        Verdict::Solvable(moves) => print!("{}", layout.position().transcribe(&moves)),
        Verdict::Unsolvable => println!("This deal cannot be won."),
        Verdict::Unknown(why) => println!("Undecided: {why}."),
    }
    Ok(())
}
