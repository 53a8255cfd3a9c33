//! Writes the final products of a complete search as a certificate, one layer as soon as it ends.
//! `docs/reference/certificate-format.md` defines the lines.

use super::hub::SUITS;
use super::local::{Local, Run};
use super::search::Products;
use super::suit::SuitSpace;
use super::trace::Product;
use crate::cards::card::{Card, Suit};
use crate::cards::layout::Layout;
use crate::cards::solve::layered::deal::{Deal, MAX_PILES};
use crate::search::{Meter, NoCertificate};
use crate::sort::Sort;
use std::io::{self, Write};

/// Searches the layout completely, and writes all that follows the certificate's header. `None`,
/// with nothing written, unless the layout has the rules and the size for this search.
pub(crate) fn write_products(
    layout: &Layout,
    out: &mut dyn Write,
    meter: &mut Meter,
) -> Option<Result<(), NoCertificate>> {
    let deal = Deal::new(layout).filter(Deal::is_by_suit)?;
    Some(search_and_write(&deal, out, meter))
}

fn search_and_write(
    deal: &Deal,
    out: &mut dyn Write,
    meter: &mut Meter,
) -> Result<(), NoCertificate> {
    writeln!(
        out,
        "evidence products{}",
        if deal.rules.take_back {
            " with take-back"
        } else {
            ""
        }
    )?;
    let mut search = Products::new(deal);
    let mut writer = Writer {
        deal,
        out,
        states: Default::default(),
        sets: Default::default(),
    };
    while search.won.is_none() {
        search.account(meter)?;
        if !search.advance() {
            writeln!(out, "end")?;
            return Ok(());
        }
        // The list is filled when a layer ends, with that whole layer.
        for (place, id) in std::mem::take(&mut search.finals).iter().enumerate() {
            let product = &search.record[id.0 as usize];
            if place == 0 {
                writeln!(writer.out, "layer {}", product.hub.drawn - deal.drawn)?;
            }
            meter.spend(1)?;
            writer.write_product(product, &search.suits)?;
        }
    }
    Err(NoCertificate::NotLost)
}

/// The certificate numbers from 1 those of the search's states, or sets, that it uses.
#[derive(Default)]
struct Numbering {
    /// By the search's own number; 0 until it is written.
    numbers: Vec<u32>,
    count: u32,
}

impl Numbering {
    /// The number, and whether it is new, so that its line has yet to be written.
    fn number(&mut self, id: u32) -> (u32, bool) {
        let index = id as usize;
        if index >= self.numbers.len() {
            self.numbers.resize(index + 1, 0);
        }
        let is_new = self.numbers[index] == 0;
        if is_new {
            self.count += 1;
            self.numbers[index] = self.count;
        }
        (self.numbers[index], is_new)
    }
}

struct Writer<'a> {
    deal: &'a Deal,
    out: &'a mut dyn Write,
    states: [Numbering; SUITS],
    sets: [Numbering; SUITS],
}

impl Writer<'_> {
    /// Writes a product, after those of its sets and states that are new.
    fn write_product(&mut self, product: &Product, suits: &[SuitSpace; SUITS]) -> io::Result<()> {
        let hub = product.hub;
        let mut sets = [0; SUITS];
        for (index, suit) in Suit::ALL.into_iter().enumerate() {
            let space = &suits[index];
            let (set, is_new) = self.sets[index].number(product.sets[index].0);
            sets[index] = set;
            if !is_new {
                continue;
            }
            let mut members = Vec::new();
            for &member in space.sets.members(product.sets[index]) {
                let (state, is_new) = self.states[index].number(member.0);
                if is_new {
                    write!(self.out, "state {suit} {state}")?;
                    self.write_state(suit, &space.local(member), space)?;
                }
                members.push(state);
            }
            write!(self.out, "set {suit} {set} of")?;
            self.write_members(&mut members)?;
        }

        write!(self.out, "product dealt")?;
        for count in &hub.dealt[..self.deal.piles.len()] {
            write!(self.out, " {count}")?;
        }
        write!(self.out, " top {} filled", hub.height)?;
        for count in hub.filled {
            write!(self.out, " {count}")?;
        }
        let [spades, hearts, diamonds, clubs] = sets;
        writeln!(self.out, " sets {spades} {hearts} {diamonds} {clubs}")
    }

    /// Numbers that follow each other are written as a range.
    fn write_members(&mut self, members: &mut [u32]) -> io::Result<()> {
        members.order();
        for range in members.chunk_by(|&first, &second| first + 1 == second) {
            write!(self.out, " {}", range[0])?;
            if let [_, .., last] = range {
                write!(self.out, "-{last}")?;
            }
        }
        writeln!(self.out)
    }

    fn write_state(&mut self, suit: Suit, local: &Local, space: &SuitSpace) -> io::Result<()> {
        write!(self.out, " home {} {} waste", local.home[0], local.home[1])?;
        let mut waste = space.talon_bits(local);
        while waste != 0 {
            write!(self.out, " {}", waste.trailing_zeros() + 1)?;
            waste &= waste - 1;
        }
        write!(self.out, " covers")?;
        for pile in 0..MAX_PILES as u8 {
            let cards = local.covers.get(pile);
            if cards > 0 {
                write!(self.out, " {pile}:{cards}")?;
            }
        }
        write!(self.out, " runs")?;
        let name = |rank: u8| Card::new(suit, rank.into()).in_deck(self.deal.ranks.into());
        for run in local.runs {
            if run == Run::NONE {
                break;
            }
            if run.length() > 1 {
                write!(self.out, " {}-", name(run.top() + run.length() - 1))?;
            } else {
                write!(self.out, " ")?;
            }
            write!(self.out, "{}", name(run.top()))?;
        }
        writeln!(self.out)
    }
}
