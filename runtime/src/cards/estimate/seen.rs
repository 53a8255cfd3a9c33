//! What a player sees of a classic game, packed for searching. Nothing here holds a stock's order.
//!
//! A *run* is as many cards as lie each on its parent, the next higher card of its suit. A pile is
//! its top run and a link to the runs beneath. Those, the cards of the waste and the set of unseen
//! cards change only with a draw, so the [`Table`]s of one search share them in a [`Backdrop`].

pub(super) const RANKS: u8 = 13;
pub(super) const MAX_PILES: usize = 14;

/// Sixteen times the suit, plus the rank.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Code(u8);

impl Code {
    const NONE: Self = Self(0);

    pub fn new(suit: usize, rank: u8) -> Self {
        debug_assert!(suit < 4 && (1..=RANKS).contains(&rank));
        Self(suit as u8 * 16 + rank)
    }

    pub fn suit(self) -> usize {
        usize::from(self.0 / 16) % 4
    }

    pub fn rank(self) -> u8 {
        self.0 % 16
    }

    fn parent(self) -> Self {
        Self(self.0 + 1)
    }
}

/// Scatters the bits of a number, so that sums of such keys seldom meet. This is `SplitMix64`.
pub(super) fn scatter(number: u64) -> u64 {
    let mut key = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    key ^ key >> 31
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Pile {
    /// The index in [`Backdrop::buried`] of what lies under the top run. 0 is the bare table.
    pub below: u8,
    /// The bottom card of the top run.
    pub base: Code,
    pub top: Code,
}

impl Pile {
    const EMPTY: Self = Self {
        below: 0,
        base: Code::NONE,
        top: Code::NONE,
    };

    pub fn is_empty(self) -> bool {
        self.top == Code::NONE
    }

    fn key(self) -> u64 {
        scatter(u64::from_le_bytes([
            self.below,
            self.base.0,
            self.top.0,
            1,
            0,
            0,
            0,
            0,
        ]))
    }
}

/// A pile that lies under a run.
#[derive(Clone, Copy)]
pub(super) struct Buried {
    pub pile: Pile,
    pub runs: u8,
    /// A key for each suit that it holds, and 0 for the others.
    keys: [u64; 4],
}

#[derive(Clone)]
pub(super) struct Backdrop {
    pub piles: usize,
    pub buried: Vec<Buried>,
    /// Bottom card first. A table says how many are left.
    pub waste: Vec<Code>,
    /// A key for each number of cards left in the waste.
    waste_keys: Vec<u64>,
    /// The copies of each card that are unseen, by suit and rank.
    pub unseen: [[u8; 16]; 4],
    pub stock: usize,
    stock_key: u64,
}

/// A move other than a draw. A number below [`MAX_PILES`] is a pile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Step {
    pub from: u8,
    pub to: u8,
}

pub(super) const WASTE: u8 = 14;
pub(super) const HOME: u8 = 15;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Table {
    /// Those that the game lacks come last, and stay empty.
    pub piles: [Pile; MAX_PILES],
    /// How many cards the waste holds.
    pub waste: u8,
    /// The top ranks of each suit's foundations, the higher first.
    pub home: [[u8; 2]; 4],
}

impl Backdrop {
    /// Packs the cards. The result does not depend on the order of `unseen`, and the backdrop
    /// depends neither on the order of the piles nor on their top runs.
    pub fn pack(
        piles: &[Vec<Code>],
        waste: &[Code],
        unseen: &[Code],
        home: [[u8; 2]; 4],
    ) -> (Self, Table) {
        let floor = Buried {
            pile: Pile::EMPTY,
            runs: 0,
            keys: [0; 4],
        };
        let mut backdrop = Self {
            piles: piles.len(),
            buried: vec![floor],
            waste: Vec::new(),
            waste_keys: vec![0],
            unseen: [[0; 16]; 4],
            stock: unseen.len(),
            stock_key: 0,
        };
        for &card in unseen {
            backdrop.unseen[card.suit()][usize::from(card.rank())] += 1;
            backdrop.stock_key = backdrop.stock_key.wrapping_add(scatter(card.0.into()));
        }
        for &card in waste {
            backdrop.discard(card);
        }
        let mut table = Table {
            piles: [Pile::EMPTY; MAX_PILES],
            waste: waste.len() as u8,
            home,
        };
        let mut order: Vec<usize> = (0..piles.len()).collect();
        order.sort_by_key(|&index| under_top_run(&piles[index]));
        for index in order {
            table.piles[index] = backdrop.stack(&piles[index]);
        }
        (backdrop, table)
    }

    fn stack(&mut self, cards: &[Code]) -> Pile {
        let Some(&top) = cards.last() else {
            return Pile::EMPTY;
        };
        let under = under_top_run(cards);
        let beneath = self.stack(under);
        Pile {
            below: self.bury(beneath),
            base: cards[under.len()],
            top,
        }
    }

    /// The index of this pile among the buried ones. Equal piles share one.
    fn bury(&mut self, pile: Pile) -> u8 {
        if let Some(index) = self.buried.iter().position(|other| other.pile == pile) {
            return index as u8;
        }
        let index = self.buried.len();
        let beneath = self.buried[usize::from(pile.below)];
        let mut keys = [0; 4];
        for (suit, key) in keys.iter_mut().enumerate() {
            if suit == pile.top.suit() || beneath.keys[suit] != 0 {
                *key = scatter(1 << 32 | index as u64);
            }
        }
        let runs = beneath.runs + 1;
        self.buried.push(Buried { pile, runs, keys });
        index as u8
    }

    fn discard(&mut self, card: Code) {
        let beneath = self.waste_keys[self.waste.len()];
        self.waste_keys
            .push(scatter(beneath ^ u64::from(card.0) << 40));
        self.waste.push(card);
    }

    /// Turns up an unseen card. The tables must have the same waste, and all others lose their
    /// meaning.
    pub fn draw(&mut self, tables: &mut [Table], card: Code) {
        self.waste.truncate(tables[0].waste.into());
        self.waste_keys.truncate(self.waste.len() + 1);
        self.discard(card);
        for table in tables {
            debug_assert_eq!(usize::from(table.waste) + 1, self.waste.len());
            table.waste += 1;
        }
        self.unseen[card.suit()][usize::from(card.rank())] -= 1;
        self.stock -= 1;
        self.stock_key = self.stock_key.wrapping_sub(scatter(card.0.into()));
    }

    /// For each suit, a key for all that the evaluation asks about that suit.
    pub fn suit_keys(&self, table: &Table) -> [u64; 4] {
        let talon = self.waste_keys[usize::from(table.waste)].wrapping_add(self.stock_key);
        let mut sums = [talon; 4];
        for pile in &table.piles[..self.piles] {
            let buried = &self.buried[usize::from(pile.below)];
            for (sum, key) in sums.iter_mut().zip(buried.keys) {
                *sum = sum.wrapping_add(key);
            }
            if !pile.is_empty() {
                let sum = &mut sums[pile.top.suit()];
                *sum = sum.wrapping_add(pile.key());
            }
        }
        for (suit, sum) in sums.iter_mut().enumerate() {
            let [high, low] = table.home[suit];
            *sum = scatter(*sum ^ u64::from_le_bytes([high, low, suit as u8, 0, 0, 0, 0, 0]));
        }
        sums
    }
}

fn under_top_run(cards: &[Code]) -> &[Code] {
    let mut base = cards.len().saturating_sub(1);
    while base > 0 && cards[base].parent() == cards[base - 1] {
        base -= 1;
    }
    &cards[..base]
}

impl Table {
    #[cfg(feature = "fit")]
    pub fn cards_home(&self) -> usize {
        self.home
            .as_flattened()
            .iter()
            .map(|&top| usize::from(top))
            .sum()
    }

    pub fn spaces(&self, backdrop: &Backdrop) -> usize {
        let piles = self.piles[..backdrop.piles].iter();
        piles.filter(|pile| pile.is_empty()).count()
    }

    pub fn is_won(&self) -> bool {
        self.home == [[RANKS; 2]; 4]
    }

    /// The same for tables that differ only in the order of their piles.
    pub fn sorted(mut self, backdrop: &Backdrop) -> Self {
        self.piles[..backdrop.piles].sort_unstable();
        self
    }

    pub fn top(&self, backdrop: &Backdrop, from: u8) -> Code {
        match (self.piles.get(usize::from(from)), self.waste) {
            (Some(pile), _) => pile.top,
            (None, 0) => Code::NONE,
            (None, cards) => backdrop.waste[usize::from(cards) - 1],
        }
    }

    /// Replaces `steps` with the legal ones. Of the spaces only the first is offered, and never to
    /// a card that lies alone in its pile.
    pub fn list_steps(&self, backdrop: &Backdrop, steps: &mut Vec<Step>) {
        steps.clear();
        let piles = &self.piles[..backdrop.piles];
        let space = piles.iter().position(|pile| pile.is_empty());
        let mut tops = 0u64;
        for pile in piles {
            tops |= 1 << pile.top.0;
        }
        for from in (0..piles.len() as u8).chain([WASTE]) {
            let card = self.top(backdrop, from);
            if card == Code::NONE {
                continue;
            }
            if self.home[card.suit()].contains(&(card.rank() - 1)) {
                steps.push(Step { from, to: HOME });
            }
            if tops >> card.parent().0 & 1 == 1 {
                for (to, pile) in piles.iter().enumerate() {
                    if pile.top == card.parent() {
                        steps.push(Step { from, to: to as u8 });
                    }
                }
            }
            let source = piles.get(usize::from(from));
            let is_alone = source.is_some_and(|pile| pile.below == 0 && pile.base == card);
            if let Some(to) = space
                && !is_alone
            {
                steps.push(Step { from, to: to as u8 });
            }
        }
    }

    /// Whether the card can go straight back: it moves between piles, from its parent or from
    /// the bare table. After any other step, no moves lead back to this table.
    pub fn can_undo(&self, step: Step) -> bool {
        let source = self.piles.get(usize::from(step.from));
        step.to != HOME && source.is_some_and(|pile| pile.below == 0 || pile.base != pile.top)
    }

    /// A move home that can lose nothing, as both copies of the card's child are home.
    pub fn safe_step(&self, backdrop: &Backdrop) -> Option<Step> {
        for from in (0..backdrop.piles as u8).chain([WASTE]) {
            let card = self.top(backdrop, from);
            if self.home[card.suit()][1] + 1 == card.rank() {
                return Some(Step { from, to: HOME });
            }
        }
        None
    }

    /// The table after every safe step.
    pub fn settled(mut self, backdrop: &Backdrop) -> Self {
        while let Some(step) = self.safe_step(backdrop) {
            self = self.after(backdrop, step);
        }
        self
    }

    /// The table after a legal step.
    pub fn after(mut self, backdrop: &Backdrop, step: Step) -> Self {
        let card = self.top(backdrop, step.from);
        match self.piles.get_mut(usize::from(step.from)) {
            Some(pile) if pile.base == card => {
                *pile = backdrop.buried[usize::from(pile.below)].pile;
            }
            Some(pile) => pile.top = card.parent(),
            None => self.waste -= 1,
        }
        if let Some(pile) = self.piles.get_mut(usize::from(step.to)) {
            if pile.is_empty() {
                pile.base = card;
            }
            pile.top = card;
        } else {
            let tops = &mut self.home[card.suit()];
            tops[usize::from(tops[0] + 1 != card.rank())] = card.rank();
        }
        self
    }
}
