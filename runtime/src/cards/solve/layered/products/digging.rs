//! Tells when a product has too few piles ever to dig out its waste.
//!
//! A win digs down to each depth of the waste. At that moment the cards up to that depth are buried,
//! and some are still in the stock. The others are home or in runs, but for those that lie covered
//! where they were dealt, and a pile holds one run. So each pair of a depth and a number of cards drawn
//! needs so many piles. A win goes deeper and draws more, and never passes a pair that needs too many.
//!
//! `docs/proofs/certificates.md` has the argument. The checker states the bound for itself, and a
//! certificate fails if this one claims more.

use super::hub::{Hub, SUITS};
use super::sets::{Memo, SetId, memo_bytes, pair};
use super::suit::SuitSpace;
use crate::cards::solve::layered::deal::Deal;

/// What it costs to look at a state, and to work out a row, counted in members of sets.
const WORK_FOR_A_STATE: u64 = 12;
const WORK_FOR_A_ROW: u64 = 200;

/// Two bits for each rank, which count its copies.
#[derive(Clone, Copy, Default)]
struct Copies(u32);

impl Copies {
    fn add(&mut self, rank: u8) {
        self.0 += 1 << (2 * rank);
    }

    fn of(self, rank: u8) -> u8 {
        (self.0 >> (2 * rank) & 3) as u8
    }
}

/// The runs that a suit needs at one depth, by how many of its talon cards are drawn.
type Row = [u8; 32];

/// What is known of one suit.
#[derive(Default)]
struct Needs {
    /// The ranks of its talon cards.
    talon: Vec<u8>,
    /// How many of those are drawn in the present layer.
    drawn: u8,
    rows: Vec<Row>,
    /// By the covered cards and the buried ones, an index into `rows`.
    known_rows: Memo,
    /// This layer's *tables*, end to end. A set's table has the least that any of its states needs, in a
    /// row for each number of the suit's talon cards that lie within the depth.
    tables: Vec<Row>,
    /// By set and covered cards, where a table starts.
    known_tables: Memo,
}

pub(super) struct Digging<'a> {
    deal: &'a Deal,
    suits: [Needs; SUITS],
    /// For the first so many cards of the talon, how many are of each suit.
    shares: Vec<[u8; SUITS]>,
}

impl<'a> Digging<'a> {
    pub fn new(deal: &'a Deal) -> Self {
        let mut suits: [Needs; SUITS] = Default::default();
        let mut shares = vec![[0; SUITS]];
        for card in &deal.talon {
            suits[card.suit()].talon.push(card.rank());
            shares.push(suits.each_ref().map(|suit| suit.talon.len() as u8));
        }
        Self {
            deal,
            suits,
            shares,
        }
    }

    pub fn bytes(&self) -> usize {
        let mut bytes = 0;
        for suit in &self.suits {
            bytes += (suit.rows.capacity() + suit.tables.capacity()) * size_of::<Row>();
            bytes += memo_bytes(&suit.known_rows) + memo_bytes(&suit.known_tables);
        }
        bytes
    }

    /// Whether every position of the product is lost. Layers must be asked about in their order.
    pub fn is_hopeless(
        &mut self,
        hub: &Hub,
        sets: &[SetId; SUITS],
        spaces: &mut [SuitSpace; SUITS],
    ) -> bool {
        let covered = covered_cards(self.deal, hub);
        let mut drawn = usize::from(hub.drawn);
        let starts: [usize; SUITS] = std::array::from_fn(|suit| {
            let needs = &mut self.suits[suit];
            needs.enter_layer(self.shares[drawn][suit]);
            needs.table(
                sets[suit],
                covered[suit],
                &mut spaces[suit],
                self.deal.ranks,
            )
        });

        // Drawing as late as the piles allow leaves the most choice for the depths below.
        for within in self.shares[..usize::from(hub.height)].iter().rev() {
            let rows: [&Row; SUITS] = std::array::from_fn(|suit| {
                &self.suits[suit].tables[starts[suit] + usize::from(within[suit])]
            });
            let fits = |out: &[u8; SUITS]| {
                // The remainder changes nothing, but spares a bounds check.
                let runs = (0..SUITS).map(|suit| rows[suit][usize::from(out[suit]) % 32]);
                usize::from(runs.sum::<u8>()) <= self.deal.piles.len()
            };
            match self.shares[drawn..].iter().position(fits) {
                Some(more) => drawn += more,
                None => return true,
            }
        }
        false
    }
}

impl Needs {
    fn enter_layer(&mut self, drawn: u8) {
        if drawn > self.drawn {
            self.drawn = drawn;
            self.tables.clear();
            self.known_tables.clear();
        }
    }

    /// Where the set's table starts.
    fn table(&mut self, set: SetId, covered: Copies, space: &mut SuitSpace, ranks: u8) -> usize {
        let key = pair(set.0, covered.0);
        if let Some(&known) = self.known_tables.get(&key) {
            return known as usize;
        }
        let start = self.tables.len();
        let rows = usize::from(self.drawn) + 1;
        self.tables.resize(start + rows, [u8::MAX; 32]);
        self.known_tables.insert(key, start as u32);

        let rows_before = self.rows.len();
        let mut wastes = Vec::new();
        for &member in space.sets.members(set) {
            let waste = space.local(member).waste;
            if !wastes.contains(&waste) {
                wastes.push(waste);
                self.lower_table(start, waste, covered, ranks);
            }
        }
        space.sets.work += WORK_FOR_A_STATE * space.sets.members(set).len() as u64
            + WORK_FOR_A_ROW * (self.rows.len() - rows_before) as u64;
        start
    }

    /// Lowers the last table to the needs of a state that has this waste.
    fn lower_table(&mut self, start: usize, waste: u32, covered: Copies, ranks: u8) {
        let mut buried = Copies::default();
        let mut row = self.row(buried, covered, ranks);
        for within in 0..=usize::from(self.drawn) {
            for (least, runs) in self.tables[start + within].iter_mut().zip(row) {
                *least = runs.min(*least);
            }
            if waste >> within & 1 == 1 {
                buried.add(self.talon[within]);
                row = self.row(buried, covered, ranks);
            }
        }
    }

    /// It is filled in only from the present layer on.
    fn row(&mut self, buried: Copies, covered: Copies, ranks: u8) -> Row {
        let key = pair(covered.0, buried.0);
        if let Some(&known) = self.known_rows.get(&key) {
            return self.rows[known as usize];
        }
        let mut row = Row::default();
        let mut absent = buried;
        for drawn in (usize::from(self.drawn)..=self.talon.len()).rev() {
            if let Some(&rank) = self.talon.get(drawn) {
                absent.add(rank);
            }
            row[drawn] = fewest_runs(absent, covered, ranks);
        }
        self.known_rows.insert(key, self.rows.len() as u32);
        self.rows.push(row);
        row
    }
}

/// For each suit, the dealt cards that lie beneath other dealt cards.
fn covered_cards(deal: &Deal, hub: &Hub) -> [Copies; SUITS] {
    let mut covered = [Copies::default(); SUITS];
    for (pile, &count) in deal.piles.iter().zip(&hub.dealt) {
        for card in &pile[..usize::from(count.saturating_sub(1))] {
            covered[card.suit()].add(card.rank());
        }
    }
    covered
}

/// The *absent* cards are buried or in the stock. All below the lowest of them may be home twice, and
/// from there the higher foundation may stop anywhere short of a card that is absent twice. Covered
/// cards may fill gaps or stay where they are.
fn fewest_runs(absent: Copies, covered: Copies, ranks: u8) -> u8 {
    if absent.0 == 0 {
        return 0;
    }
    let lowest = (absent.0.trailing_zeros() / 2) as u8;
    let mut fewest = u8::MAX;
    for home in lowest - 1..=ranks {
        if absent.of(home) == 2 {
            break;
        }
        let mut runs = 0;
        let mut open = 0;
        for rank in lowest..=ranks {
            let at_hand = 2 - absent.of(rank) - u8::from(rank <= home);
            let needed = at_hand.saturating_sub(covered.of(rank));
            runs += needed.saturating_sub(open);
            open = open.clamp(needed, at_hand);
        }
        fewest = fewest.min(runs);
    }
    fewest
}
