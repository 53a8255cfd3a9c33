//! Layouts as text that reads back.

use super::{Card, Layout, Rules, Suit};
use crate::words::{Header, Joined};
use alloc::{string::ToString, vec::Vec};
use core::fmt;

/// Pile numbers line up after piles up to this long.
const WIDEST_ALIGNED: usize = 60;

/// Header lines, then a pile to a line, bottom card first. With `{:#}` a comment numbers each pile.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |card: Card| card.in_deck(self.ranks());
        if let Some(title) = self.title() {
            Header("title", title).fmt(f)?;
        }
        if self.rules() != Rules::Classic {
            writeln!(f, "rules: {}", self.rules())?;
        }
        // Stating the ranks also tells the reader that an unusual shape is meant.
        if self.ranks() != 13 || self.tableau().len() != 10 {
            writeln!(f, "ranks: {}", self.ranks())?;
        }
        let tops = Suit::ALL
            .into_iter()
            .flat_map(|suit| self.foundations(suit).map(|rank| Card::new(suit, rank)));
        let tops: Vec<_> = tops.filter(|top| top.rank > 0).map(name).collect();
        if !tops.is_empty() {
            writeln!(f, "foundations: {}", Joined(&tops, " "))?;
        }
        let piles = self.tableau().map(|pile| match pile.len() {
            0 => "-".to_string(),
            _ => Joined(pile.map(name), " ").to_string(),
        });
        let width = piles
            .clone()
            .map(|pile| pile.len())
            .max()
            .unwrap_or(0)
            .min(WIDEST_ALIGNED);
        for (index, pile) in piles.enumerate() {
            if f.alternate() {
                writeln!(f, "{pile:width$}  # pile {index}")?;
            } else {
                writeln!(f, "{pile}")?;
            }
        }
        if self.waste().len() > 0 {
            writeln!(f, "waste: {}", Joined(self.waste().map(name), " "))?;
        }
        if self.stock().len() > 0 {
            writeln!(f, "stock: {}", Joined(self.stock().map(name), " "))?;
        }
        Ok(())
    }
}
