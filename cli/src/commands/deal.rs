//! `lonehand deal`

use crate::console::Console;
use clap::Args;
use lonehand::Layout;
use lonehand::cards::MAX_DEAL;
use lonehand::notation::Json;
use std::{io, ops::RangeInclusive};

/// Print PySolFC's numbered Forty Thieves deals
#[derive(Args)]
#[command(after_help = "Examples:\n  lonehand deal 24\n  lonehand deal 1..200 --json > deals.jsonl")]
pub struct Deal {
    /// A game number such as 24, or a range such as 1..200 with both ends included
    #[arg(required = true, value_parser = parse_numbers)]
    numbers: Vec<RangeInclusive<u128>>,
}

fn parse_numbers(text: &str) -> Result<RangeInclusive<u128>, String> {
    let (first, last) = text.split_once("..=").or(text.split_once("..")).unwrap_or((text, text));
    let number = |text: &str| {
        let number = text.parse().ok().filter(|&number| number <= MAX_DEAL);
        number.ok_or_else(|| format!("a deal number is a whole number from 0 to {MAX_DEAL}"))
    };
    let range = number(first)?..=number(last)?;
    if range.is_empty() { Err("the range ends before it starts".to_owned()) } else { Ok(range) }
}

impl Deal {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let interrupt = console.interrupt.clone();
        for number in self.numbers.into_iter().flatten().take_while(|_| !interrupt.is_cancelled()) {
            let layout = Layout::deal(number).expect("the number was checked");
            if console.json {
                console.result(Json::new(&layout).id(Some(&format!("\"{number}\""))))?;
            } else {
                console.result(format_args!("id: {number}\n{layout:#}"))?;
            }
        }
        Ok(())
    }
}
