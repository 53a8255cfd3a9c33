//! Describes a table to the network, as lists of numbered facts.
//!
//! Each suit is described on its own and in the same terms, so what is learnt of one holds for all.
//! A fact is a combination of a few small classes, such as "a card deep in the waste, three ranks
//! from going home". To change one is to change the meaning of `weights.bin`: fit it again.

use super::seen::{Backdrop, Pile, RANKS, Table};

/// Roughly where a card is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Zone {
    Home,
    Stock,
    /// In a run that is a whole pile.
    FreeRun,
    /// In a top run that covers other cards.
    CoveringRun,
    Buried,
    UpperWaste,
    LowerWaste,
}

const ZONES: usize = 7;
/// The zones from [`Zone::FreeRun`] on.
const SEEN_ZONES: usize = 5;
/// Unordered pairs of zones, for the two copies of a card.
const PAIRS: usize = ZONES * (ZONES + 1) / 2;
/// Finer than zones: five places in top runs, three depths in piles and six in the waste.
const SPOTS: usize = 14;
const GAPS: usize = 8;
const COVERS: usize = 5;
const RANK_COUNT: usize = RANKS as usize;
const STOCK_SIZES: usize = 17;

// Where each kind of fact about a suit starts.
const SPOT_AND_GAP: usize = 0;
const RANK_AND_PAIR: usize = SPOT_AND_GAP + SPOTS * 2 * GAPS;
const ZONE_AND_PARENTS: usize = RANK_AND_PAIR + RANK_COUNT * PAIRS;
const COVER_AND_TWIN: usize = ZONE_AND_PARENTS + SEEN_ZONES * (PAIRS + 1);
const ZONE_AND_WAITS: usize = COVER_AND_TWIN + SEEN_ZONES * COVERS * ZONES;
const BASE_AND_DEPTH: usize = ZONE_AND_WAITS + SEEN_ZONES * 4 * 5;
const WASTE_NEIGHBOURS: usize = BASE_AND_DEPTH + 4 * RANK_COUNT;
const STOCK_SIZE: usize = WASTE_NEIGHBOURS + 2 * 4 * 3;
pub(super) const SUIT_FACTS: usize = STOCK_SIZE + STOCK_SIZES;

// Where each kind of fact about the whole table starts.
const SPACES_AND_STOCK: usize = 0;
const FREE_PILES_AND_STOCK: usize = SPACES_AND_STOCK + 6 * 9;
const WASTE_SIZE: usize = FREE_PILES_AND_STOCK + 11 * 5;
const BURIED_RUNS: usize = WASTE_SIZE + 48;
const SHALLOW_AND_SINGLE: usize = BURIED_RUNS + 32;
pub(super) const TABLE_FACTS: usize = SHALLOW_AND_SINGLE + 6 * 6;

/// The facts about the table as a whole.
pub(super) fn of_table(backdrop: &Backdrop, table: &Table) -> [u16; 5] {
    let mut spaces = 0;
    let mut free = 0;
    let mut single = 0;
    let mut shallow = 0;
    let mut buried = 0;
    for pile in &table.piles[..backdrop.piles] {
        let runs = usize::from(backdrop.buried[usize::from(pile.below)].runs);
        spaces += usize::from(pile.is_empty());
        free += usize::from(runs == 0);
        single += usize::from(runs == 0 && pile.base == pile.top);
        shallow += usize::from(runs == 1);
        buried += runs;
    }
    let stock = backdrop.stock.min(64);
    let facts = [
        SPACES_AND_STOCK + spaces.min(5) * 9 + stock.div_ceil(8),
        FREE_PILES_AND_STOCK + free.min(10) * 5 + stock.div_ceil(16),
        WASTE_SIZE + usize::from(table.waste).min(47),
        BURIED_RUNS + buried.min(31),
        SHALLOW_AND_SINGLE + shallow.min(5) * 6 + (single - spaces).min(5),
    ];
    facts.map(|fact| fact as u16)
}

/// Replaces `facts` with those about one suit.
pub(super) fn of_suit(backdrop: &Backdrop, table: &Table, suit: usize, facts: &mut Vec<u16>) {
    facts.clear();
    let mut survey = Survey {
        backdrop,
        suit,
        home: table.home[suit],
        zones: [[Zone::Stock; 2]; 16],
        placed: [0; 16],
        blockers: [Blocker::NONE; 2 * RANK_COUNT],
        blocker_count: 0,
        facts,
    };
    for top in table.home[suit] {
        for rank in 1..=top {
            survey.place(rank, Zone::Home);
        }
    }
    for &pile in &table.piles[..backdrop.piles] {
        survey.pile(pile, 0);
    }
    survey.waste(table.waste.into());
    survey.finish();
}

/// A card that cannot move without a parent, a space or a foundation of its own: the base of a
/// run, or a card of the waste.
#[derive(Clone, Copy)]
struct Blocker {
    rank: u8,
    zone: Zone,
    /// Which copy of its card it is, in [`Survey::zones`].
    copy: u8,
    cover: u8,
}

impl Blocker {
    const NONE: Self = Self {
        rank: 0,
        zone: Zone::Home,
        copy: 0,
        cover: 0,
    };
}

/// The ranks of the suit that lie under a card, a bit for each.
#[derive(Clone, Copy, Default)]
struct Beneath {
    once: u16,
    twice: u16,
}

impl Beneath {
    fn add(&mut self, rank: u8) {
        self.twice |= self.once & 1 << rank;
        self.once |= 1 << rank;
    }

    /// How badly a card of this rank is in the way of its own suit.
    fn cover(self, rank: u8, higher_foundation: u8) -> u8 {
        let lower = (1 << rank) - 1;
        let other_copy_home = (2 << higher_foundation) - 1;
        if self.once & lower == 0 {
            0
        } else if self.twice & lower != 0 || rank <= higher_foundation {
            4
        } else if self.once & lower & !other_copy_home == 0 {
            1
        } else {
            2 + u8::from((self.once & lower).count_ones() > 1)
        }
    }
}

struct Survey<'a> {
    backdrop: &'a Backdrop,
    suit: usize,
    home: [u8; 2],
    /// By rank and copy. A copy that is found nowhere is in the stock.
    zones: [[Zone; 2]; 16],
    placed: [u8; 16],
    blockers: [Blocker; 2 * RANK_COUNT],
    blocker_count: usize,
    facts: &'a mut Vec<u16>,
}

impl Survey<'_> {
    fn state(&mut self, fact: usize) {
        self.facts.push(fact as u16);
    }

    /// Returns which copy of its card this is.
    fn place(&mut self, rank: u8, zone: Zone) -> u8 {
        let rank = usize::from(rank);
        let copy = self.placed[rank];
        self.zones[rank][usize::from(copy)] = zone;
        self.placed[rank] += 1;
        copy
    }

    /// Notes a card in sight. `beneath` is given for a blocker.
    fn card(&mut self, rank: u8, zone: Zone, spot: usize, beneath: Option<Beneath>) {
        let twin_is_home = usize::from(rank <= self.home[0]);
        let gap = usize::from(rank - 1 - self.home[twin_is_home]).min(GAPS - 1);
        self.state(SPOT_AND_GAP + (spot * 2 + twin_is_home) * GAPS + gap);
        let copy = self.place(rank, zone);
        if let Some(beneath) = beneath {
            self.blockers[self.blocker_count] = Blocker {
                rank,
                zone,
                copy,
                cover: beneath.cover(rank, self.home[0]),
            };
            self.blocker_count += 1;
        }
    }

    /// Notes a pile that has so many runs on it, and returns the ranks that it holds.
    fn pile(&mut self, pile: Pile, depth: usize) -> Beneath {
        let below = &self.backdrop.buried[usize::from(pile.below)];
        let runs_below = usize::from(below.runs);
        let mut beneath = Beneath::default();
        if runs_below > 0 {
            beneath = self.pile(below.pile, depth + 1);
        }
        if pile.is_empty() || pile.top.suit() != self.suit {
            return beneath;
        }
        let base = pile.base.rank();
        let top = pile.top.rank();
        if depth == 0 {
            self.state(BASE_AND_DEPTH + runs_below.min(3) * RANK_COUNT + usize::from(base - 1));
        }
        for rank in (top..=base).rev() {
            let (zone, spot) = match (depth, runs_below) {
                (0, 0) if base == top => (Zone::FreeRun, 0),
                (0, 0) => (Zone::FreeRun, 1 + usize::from(rank != top)),
                (0, _) => (Zone::CoveringRun, 3 + usize::from(rank != top)),
                _ => (Zone::Buried, 4 + depth.min(3)),
            };
            self.card(rank, zone, spot, (rank == base).then_some(beneath));
            beneath.add(rank);
        }
        beneath
    }

    fn waste(&mut self, cards: usize) {
        let mut beneath = Beneath::default();
        for (index, card) in self.backdrop.waste[..cards].iter().enumerate() {
            if card.suit() != self.suit {
                continue;
            }
            let (zone, spot) = match cards - 1 - index {
                0 => (Zone::UpperWaste, 8),
                1 => (Zone::UpperWaste, 9),
                2..=3 => (Zone::UpperWaste, 10),
                4..=7 => (Zone::LowerWaste, 11),
                8..=14 => (Zone::LowerWaste, 12),
                _ => (Zone::LowerWaste, 13),
            };
            let rank = card.rank();
            // Whether its child and its parent come out after it, and how many higher cards do.
            let neighbours =
                usize::from(beneath.once >> (rank - 1) & 1) + usize::from(beneath.once >> rank & 2);
            let higher = (beneath.once >> (rank + 1)).count_ones().min(2) as usize;
            let is_lower = usize::from(zone == Zone::LowerWaste);
            self.state(WASTE_NEIGHBOURS + (is_lower * 4 + neighbours) * 3 + higher);
            self.card(rank, zone, spot, Some(beneath));
            beneath.add(rank);
        }
    }

    /// States the facts that need the places of both copies.
    fn finish(&mut self) {
        // The rank above the king keeps a class of its own.
        let mut pairs = [PAIRS; 16];
        // How many lower ranks each foundation must still get from the stock.
        let mut waits = [0; 16];
        let mut both_unseen = 0;
        let mut any_unseen = 0;
        for rank in 1..=RANK_COUNT {
            let [first, second] = self.zones[rank].map(|zone| zone as usize);
            let larger = first.max(second);
            pairs[rank] = larger * (larger + 1) / 2 + first.min(second);
            self.state(RANK_AND_PAIR + (rank - 1) * PAIRS + pairs[rank]);
            waits[rank] = both_unseen.min(3) * 5 + any_unseen.min(4);
            both_unseen += usize::from(self.placed[rank] == 0);
            any_unseen += usize::from(self.placed[rank] < 2);
        }
        for index in 0..self.blocker_count {
            let blocker = self.blockers[index];
            let rank = usize::from(blocker.rank);
            let zone = blocker.zone as usize - Zone::FreeRun as usize;
            let twin = self.zones[rank][usize::from(1 - blocker.copy)] as usize;
            let cover = usize::from(blocker.cover);
            self.state(ZONE_AND_PARENTS + zone * (PAIRS + 1) + pairs[rank + 1]);
            self.state(COVER_AND_TWIN + (zone * COVERS + cover) * ZONES + twin);
            self.state(ZONE_AND_WAITS + zone * 20 + waits[rank]);
        }
        self.state(STOCK_SIZE + self.backdrop.stock.div_ceil(4).min(STOCK_SIZES - 1));
    }
}
