//! A stock that is written as `?`, and stands for the cards that the table lacks.

use crate::cards::{Card, Fault, Layout, Setup, Suit};
use crate::invalid::MAX_ITEMS;
use crate::notation::diagnostic::DiagnosticKind;
use crate::notation::lexer::{self, is_among};
use crate::notation::problem::{Parsed, Problem};
use crate::words::Counted;

/// Words for one card that is face down, beside any number of `?`.
const MARKS: [&str; 3] = ["x", "xx", "*"];
const WORDS: [&str; 10] = [
    "face",
    "left",
    "...",
    "unknown",
    "unseen",
    "hidden",
    "facedown",
    "face-down",
    "down",
    "cards",
];
/// The stock of a full deal in ten piles.
const USUAL_STOCK: u64 = 64;
const FORGOTTEN: &str = "the stock is all the cards that are written nowhere else, \
    so write the whole `waste:`, bottom card first, and the top cards of the `foundations:`";

#[derive(Clone, Copy)]
pub(in crate::notation) struct UnseenStock<'a> {
    place: &'a str,
    /// How many cards it is said to hold.
    count: Option<u64>,
}

impl<'a> UnseenStock<'a> {
    /// Reads `?`, a `?` for each card, `unknown`, `40 cards` and the like.
    pub fn read(text: &'a str) -> Option<Self> {
        let mut marks = 0;
        let mut has_word = false;
        let mut count = None;
        for word in lexer::words(text) {
            if word.bytes().all(|byte| byte == b'?') || is_among(word, &MARKS) {
                marks += 1;
            } else if is_among(word, &WORDS) {
                has_word = true;
            } else if count.replace(word.parse().ok()?).is_some() {
                return None;
            }
        }
        // Up to three marks may be only a way to write "and so on".
        if marks > 3 && !has_word {
            count = count.or(Some(marks));
        }
        (marks > 0 || has_word).then_some(Self { place: text, count })
    }

    /// Fills the stock with the cards that are missing, sorted. It stays empty if the other cards
    /// have faults, which the check of the layout then finds.
    pub fn fill(self, setup: &mut Setup) -> Parsed<'a, ()> {
        let missing = match Layout::new(setup) {
            Ok(_) => 0,
            Err(invalid) => match invalid.faults() {
                [Fault::Missing { count, .. }] => *count,
                _ => return Ok(()),
            },
        };
        let lacks = format!("the table lacks {}", Counted(missing, "card"));
        if missing > MAX_ITEMS as u64 {
            let message = format!("{lacks}, and a puzzle may hold at most {MAX_ITEMS}");
            return Err(Problem::at(self.place, message).kind(DiagnosticKind::TooLarge));
        }
        if let Some(count) = self.count.filter(|&count| count != missing) {
            let message = format!("this stock has {}, but {lacks}", Counted(count, "card"));
            return Err(self.problem(&message).help(FORGOTTEN));
        }
        if self.count.is_none() && missing > USUAL_STOCK && setup.tableau.len() == 10 {
            let message = format!("{lacks}, and the usual stock starts with {USUAL_STOCK}");
            let help =
                format!("{FORGOTTEN}; if nothing is left out, write `stock: {missing} cards`");
            return Err(self.problem(&message).help(help));
        }
        setup.stock = missing_cards(setup);
        Ok(())
    }

    pub fn problem_if_needed(self) -> Problem<'a> {
        self.problem("the stock is unseen, and this needs the order of its cards")
            .help(
                "write the stock's cards, first drawn first, or give the number of the deal; \
                 without them, `lonehand hint` can estimate the best move",
            )
    }

    pub fn problem_with_draws(self) -> Problem<'a> {
        self.problem("the moves draw from this stock, whose cards are unseen")
            .help("write the table as it stands after the last draw, and leave out the moves")
    }

    fn problem(self, message: &str) -> Problem<'a> {
        Problem::at(self.place, message).kind(DiagnosticKind::UnseenStock)
    }
}

/// The cards must have no fault but that some are missing.
fn missing_cards(setup: &Setup) -> Vec<Card> {
    let mut missing = Vec::new();
    for suit in Suit::ALL {
        // Both copies of the ranks up to `low` are home, and one of those up to `high`.
        let [first, second] = setup.foundations[suit as usize];
        let low = first.min(second);
        let high = first.max(second);
        let mut seen = vec![0; (setup.ranks - low) as usize];
        for card in setup.lists().flatten() {
            if card.suit == suit {
                seen[(card.rank - low - 1) as usize] += 1;
            }
        }
        for (rank_below, copies) in (low..setup.ranks).zip(seen) {
            for _ in copies + u32::from(rank_below < high)..2 {
                missing.push(Card::new(suit, rank_below + 1));
            }
        }
    }
    missing
}
