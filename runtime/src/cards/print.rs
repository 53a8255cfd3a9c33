//! Layouts as text that reads back.

use super::card::{Card, Suit};
use super::layout::Layout;
use super::position::Position;
use super::rules::Rules;
use super::variant::{self, NoSuchVariant};
use crate::words::Header;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

/// Pile numbers line up after piles up to this long.
const WIDEST_ALIGNED: usize = 60;

/// Header lines, then a pile to a line, bottom card first. With `{:#}` a comment numbers each pile.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_headers(self, f)?;
        write_piles(self, f)?;
        if self.waste().len() > 0 {
            writeln!(f, "waste: {}", names(self, &mut self.waste()))?;
        }
        if self.stock().len() > 0 {
            writeln!(f, "stock: {}", names(self, &mut self.stock()))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Layout {{\n{self}}}")
    }
}

fn write_headers(layout: &Layout, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    if let Some(title) = layout.title() {
        write!(f, "{}", Header("title", title))?;
    }
    // Without this line, a title that names other rules would choose them.
    let names_other_rules = |title| {
        Rules::is_generalized_mentioned(title)
            || match variant::mentioned_in(title) {
                Ok(game) => !game.rules().is_plain(),
                Err(why) => why == NoSuchVariant::OtherRules,
            }
    };
    if layout.rules() != Rules::default() || layout.title().is_some_and(names_other_rules) {
        writeln!(f, "rules: {}", layout.rules_in_words())?;
    }
    // Stating the ranks also tells the reader that an unusual shape is meant.
    let is_all_in_piles = layout.tableau().map(|pile| pile.len()).sum::<usize>() == 104;
    if layout.ranks() != 13 || layout.tableau().len() != 10 || is_all_in_piles {
        writeln!(f, "ranks: {}", layout.ranks())?;
    }
    let mut tops = Vec::new();
    for suit in Suit::ALL {
        for rank in layout.foundations(suit) {
            if rank > 0 {
                tops.push(Card::new(suit, rank));
            }
        }
    }
    if !tops.is_empty() {
        writeln!(f, "foundations: {}", names(layout, &mut tops.into_iter()))?;
    }
    Ok(())
}

fn write_piles(layout: &Layout, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let mut lines = Vec::new();
    let mut width = 0;
    for mut pile in layout.tableau() {
        let line = match pile.len() {
            0 => "-".to_string(),
            _ => names(layout, &mut pile),
        };
        width = width.max(line.len()).min(WIDEST_ALIGNED);
        lines.push(line);
    }
    for (index, line) in lines.iter().enumerate() {
        if f.alternate() {
            let number = index + layout.numbering().first();
            writeln!(f, "{line:width$}  # pile {number}")?;
        } else {
            writeln!(f, "{line}")?;
        }
    }
    Ok(())
}

/// The cards as this layout's deck writes them, with spaces between.
fn names(layout: &Layout, cards: &mut dyn Iterator<Item = Card>) -> String {
    let mut text = String::new();
    for card in cards {
        if !text.is_empty() {
            text.push(' ');
        }
        text += &card.in_deck(layout.ranks()).to_string();
    }
    text
}

/// As the layout that it is now.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_layout().fmt(f)
    }
}
