//! Takes out of a product the states that can never dig out their waste, for lack of piles.
//!
//! A win digs down to each height of the waste. At that moment the cards up to that height are still
//! buried, and every other card that has left its pile or the stock by now is home or in a run.
//! A pile holds one run. So a state is lost if, at some height, the fewest runs for its suit and the
//! fewest for any state of each other suit are more than the piles. `docs/proofs/certificates.md` has the
//! argument. The checker sifts in the same way, and a certificate fails if this drops more.

use super::hub::{Hub, SUITS};
use super::local::Local;
use super::sets::{Memo, SetId, memo_bytes, pair};
use super::suit::SuitSpace;
use crate::cards::solve::layered::deal::Deal;

/// What it costs to look at a state's profile, counted in members of sets.
const WORK_FOR_A_PROFILE: u64 = 12;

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

/// What is known of one suit. A *profile* is a number of runs for each height of the waste.
#[derive(Default)]
struct Profiles {
    /// Whether a foundation may fall again, so that its present height bounds nothing.
    may_fall: bool,
    /// Every profile, end to end.
    runs: Vec<u8>,
    /// By the unmoved cards and a state's higher foundation, a number for the two.
    settings: Memo,
    /// By that number and the state's waste, the number of a profile.
    of_states: Memo,
    /// By set and unmoved cards, the number of its lowest profile, which its highest follows.
    of_sets: Memo,
    /// By that number, a height and a limit on the runs, a set.
    sifted: Memo,
}

pub(super) struct Sieve<'a> {
    deal: &'a Deal,
    suits: [Profiles; SUITS],
}

impl<'a> Sieve<'a> {
    pub fn new(deal: &'a Deal) -> Self {
        let suits = std::array::from_fn(|_| Profiles {
            may_fall: deal.rules.take_back,
            ..Profiles::default()
        });
        Self { deal, suits }
    }

    pub fn bytes(&self) -> usize {
        let mut bytes = 0;
        for suit in &self.suits {
            bytes += suit.runs.capacity();
            for memo in [&suit.settings, &suit.of_states, &suit.of_sets, &suit.sifted] {
                bytes += memo_bytes(memo);
            }
        }
        bytes
    }

    /// The sets without their hopeless states. If one is empty, the whole product is lost.
    pub fn sift(
        &mut self,
        hub: &Hub,
        mut sets: [SetId; SUITS],
        spaces: &mut [SuitSpace; SUITS],
    ) -> [SetId; SUITS] {
        let deal = self.deal;
        let unmoved = unmoved_cards(deal, hub);
        let lowest: [u32; SUITS] = std::array::from_fn(|suit| {
            self.suits[suit].of_set(sets[suit], unmoved[suit], &mut spaces[suit], deal)
        });
        for height in 0..hub.height {
            let least: [u8; SUITS] =
                std::array::from_fn(|suit| self.suits[suit].at(lowest[suit], height, deal));
            let Some(left_over) = (deal.piles.len() as u8).checked_sub(least.iter().sum()) else {
                return [SetId::EMPTY; SUITS];
            };
            for (suit, profiles) in self.suits.iter_mut().enumerate() {
                let most = least[suit] + left_over;
                if profiles.at(lowest[suit] + 1, height, deal) > most {
                    let limit = Limit { height, most };
                    let space = &mut spaces[suit];
                    sets[suit] = profiles.within(limit, sets[suit], unmoved[suit], space, deal);
                }
            }
        }
        sets
    }
}

/// So many runs at this height of the waste.
#[derive(Clone, Copy)]
struct Limit {
    height: u8,
    most: u8,
}

impl Profiles {
    fn at(&self, profile: u32, height: u8, deal: &Deal) -> u8 {
        self.runs[profile as usize * (deal.talon.len() + 1) + usize::from(height)]
    }

    fn next_number(&self, deal: &Deal) -> u32 {
        (self.runs.len() / (deal.talon.len() + 1)) as u32
    }

    fn of_state(&mut self, local: &Local, unmoved: Copies, space: &SuitSpace, deal: &Deal) -> u32 {
        let least_home = if self.may_fall { 0 } else { local.home[0] };
        let next = self.settings.len() as u32;
        let setting = self.settings.entry(pair(unmoved.0, least_home.into()));
        let key = pair(*setting.or_insert(next), local.waste);
        if let Some(&known) = self.of_states.get(&key) {
            return known;
        }
        let number = self.next_number(deal);
        let waste = space.talon_bits(local);
        let mut buried = Copies::default();
        let mut runs = 0;
        self.runs.push(runs);
        for (index, card) in deal.talon.iter().enumerate() {
            if waste >> index & 1 == 1 {
                buried.add(card.rank());
                runs = fewest_runs(buried, unmoved, least_home, deal.ranks);
            }
            self.runs.push(runs);
        }
        self.of_states.insert(key, number);
        number
    }

    fn of_set(&mut self, set: SetId, unmoved: Copies, space: &mut SuitSpace, deal: &Deal) -> u32 {
        let key = pair(set.0, unmoved.0);
        if let Some(&known) = self.of_sets.get(&key) {
            return known;
        }
        let length = deal.talon.len() + 1;
        let mut lowest = vec![2 * deal.ranks; length];
        let mut highest = vec![0; length];
        for &member in space.sets.members(set) {
            let profile = self.of_state(&space.local(member), unmoved, space, deal);
            let runs = &self.runs[profile as usize * length..][..length];
            for height in 0..length {
                lowest[height] = lowest[height].min(runs[height]);
                highest[height] = highest[height].max(runs[height]);
            }
        }
        space.sets.work += WORK_FOR_A_PROFILE * space.sets.members(set).len() as u64;
        let number = self.next_number(deal);
        self.runs.extend_from_slice(&lowest);
        self.runs.extend_from_slice(&highest);
        self.of_sets.insert(key, number);
        number
    }

    /// The members that keep to the limit.
    fn within(
        &mut self,
        limit: Limit,
        set: SetId,
        unmoved: Copies,
        space: &mut SuitSpace,
        deal: &Deal,
    ) -> SetId {
        let highest = self.of_set(set, unmoved, space, deal) + 1;
        if self.at(highest, limit.height, deal) <= limit.most {
            return set;
        }
        let key = pair(
            highest,
            u16::from_be_bytes([limit.height, limit.most]).into(),
        );
        if let Some(&known) = self.sifted.get(&key) {
            return SetId(known);
        }
        let mut kept = Vec::new();
        for &member in space.sets.members(set) {
            let profile = self.of_state(&space.local(member), unmoved, space, deal);
            if self.at(profile, limit.height, deal) <= limit.most {
                kept.push(member);
            }
        }
        let kept = space.sets.of(&kept);
        self.sifted.insert(key, kept.0);
        kept
    }
}

/// For each suit, the cards that are still dealt or in the stock.
fn unmoved_cards(deal: &Deal, hub: &Hub) -> [Copies; SUITS] {
    let mut unmoved = [Copies::default(); SUITS];
    for (pile, &count) in deal.piles.iter().zip(&hub.dealt) {
        for card in &pile[..usize::from(count)] {
            unmoved[card.suit()].add(card.rank());
        }
    }
    for card in &deal.talon[usize::from(hub.drawn)..] {
        unmoved[card.suit()].add(card.rank());
    }
    unmoved
}

/// Some card is buried. All below the lowest such card may be home twice, and from there the higher
/// foundation may stop anywhere short of a card that is buried twice. Unmoved cards may fill gaps.
fn fewest_runs(buried: Copies, unmoved: Copies, home: u8, ranks: u8) -> u8 {
    let lowest = (buried.0.trailing_zeros() / 2) as u8;
    let mut fewest = u8::MAX;
    for home in home.max(lowest - 1)..=ranks {
        if buried.of(home) == 2 {
            break;
        }
        let mut runs = 0;
        let mut open = 0;
        for rank in lowest..=ranks {
            let at_hand = 2 - buried.of(rank) - u8::from(rank <= home);
            let needed = at_hand.saturating_sub(unmoved.of(rank));
            runs += needed.saturating_sub(open);
            open = open.clamp(needed, at_hand);
        }
        fewest = fewest.min(runs);
    }
    fewest
}
