//! Files of puzzles.

use crate::console::Console;
use crate::source::Source;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use lonehand::cards::Variant;
use lonehand::notation::{
    AnyEntry, AnyRules, Format, ReadError, Reader, Reading, variant_in_rules,
};
use std::io;

#[derive(Args)]
pub struct Puzzles {
    /// One puzzle or many, in any notation; `-` is the standard input, and `deal:24` is that deal
    #[arg(value_hint = clap::ValueHint::FilePath)]
    pub file: Source,
    /// The game of `deal:24`, such as limited or josephine; an unknown name lists them all
    #[arg(long, value_name = "NAME")]
    game: Option<Variant>,
    /// Play under these rules instead of the file's: solitaire, solo, classic, generalized, a card
    /// game's name, or settings such as `captures=3,survivor=K` and `classic,passes=2`
    #[arg(long, value_parser = NamedRules::parse)]
    rules: Option<NamedRules>,
    /// Read this notation instead of detecting it
    #[arg(long, value_parser = format_parser())]
    format: Option<Format>,
}

/// Two games may have the same rules and differ in which cards lie face down, so the name is kept.
#[derive(Clone, Copy)]
struct NamedRules {
    rules: AnyRules,
    game: Option<Variant>,
}

impl NamedRules {
    fn parse(text: &str) -> Result<Self, String> {
        Ok(Self {
            rules: parse_rules(text)?,
            game: variant_in_rules(text),
        })
    }
}

/// Whether a command takes a layout with `stock: ?`.
#[derive(Clone, Copy)]
pub enum Unseen {
    Allowed,
    Refused,
}

impl Puzzles {
    /// Whether any option says how to read the puzzles.
    pub fn has_options(&self) -> bool {
        self.game.is_some() || self.rules.is_some() || self.format.is_some()
    }

    /// Hands over each good puzzle with its index as soon as it is read, and reports the bad ones.
    /// Returns how many there were in all.
    pub fn read(
        &self,
        unseen: Unseen,
        console: &mut Console,
        mut handle: impl FnMut(&mut Console, usize, Reading) -> io::Result<()>,
    ) -> io::Result<usize> {
        let input = match self.game {
            Some(game) => self.file.deal_of(game, console)?,
            None => self.file.read(console, Ok)?,
        };
        let Some(input) = input else {
            return Ok(0);
        };
        let mut reader = Reader::new(input).numbering(console.numbering);
        if let Some(named) = self.rules {
            reader = reader.rules(named.rules);
        }
        if let Some(format) = self.format {
            reader = reader.format(format);
        }
        let name = self.file.name();
        let mut count = 0;
        let readings: Box<dyn Iterator<Item = _>> = match unseen {
            Unseen::Allowed => Box::new(reader.allowing_unseen()),
            Unseen::Refused => Box::new(reader.map(|entry| entry.map(Reading::Known))),
        };
        for reading in readings {
            match reading {
                Ok(mut reading) => {
                    if let Reading::Known(AnyEntry::Cards(entry)) | Reading::Unseen(entry) =
                        &mut reading
                    {
                        entry.puzzle = console.numbered(entry.puzzle.clone());
                        if let Some(game) = self.rules.and_then(|named| named.game) {
                            entry.puzzle.note_ruling_game(game);
                        }
                    }
                    console.warn(&name, reading.warnings());
                    handle(console, count, reading)?;
                }
                Err(error) => console.reject(&name, &error)?,
            }
            count += 1;
            if console.interrupt.is_cancelled() {
                break;
            }
        }
        Ok(count)
    }
}

fn format_parser() -> impl TypedValueParser<Value = Format> {
    let names = Format::NAMED.iter().map(|&(name, _)| name);
    PossibleValuesParser::new(names).try_map(|name| parse_format(&name))
}

fn parse_format(text: &str) -> Result<Format, &'static str> {
    match Format::NAMED.iter().find(|&&(name, _)| name == text) {
        Some(&(_, format)) => Ok(format),
        None => Err("unknown notation"),
    }
}

pub fn parse_rules(text: &str) -> Result<AnyRules, String> {
    text.parse().map_err(|mut error: ReadError| {
        // A line and a column would say nothing about an option's value.
        for diagnostic in &mut error.diagnostics {
            diagnostic.labels.clear();
        }
        error.to_string()
    })
}
