//! The lemma of the buried waste: some positions have too few piles ever to dig their waste out.
//!
//! Take a position and a *depth* `d`. In any win there is a moment when the waste's present cards
//! numbered above `d` have gone, and those up to `d` are still *buried*. A card that is *unmoved*
//! now (dealt, or in the stock) may be anywhere by then. Every other card is home or in a *run*: the
//! cards that play has put on one pile, which are of one suit and of consecutive ranks. So if the
//! suits need more runs than there are piles, the position is lost, and its moves need not be made.
//!
//! For example, let both 2S and both 5S be buried, with both 4S and both 6S above them. None of those
//! four can go home, and no run can pass a 5S, so spades need four piles.

use super::hub::{Deal, Hub};
use super::sets::{SetId, Sets};
use super::state::State;
use crate::budget::Budget;
use crate::error::Checked;
use foldhash::HashMap;
use std::rc::Rc;

/// For each rank of a suit, a number of copies.
pub type Copies = [u8; 16];

/// An entry of any table here at its largest, with its lists.
const ENTRY_BYTES: usize = 400;

/// The fewest runs that a suit needs, given its higher foundation now.
///
/// It tries every way to place the copies of each rank, and so does not rest on the solver's argument
/// that a run should go on for as long as it may.
fn fewest_runs(buried: &Copies, unmoved: &Copies, home_now: u8, ranks: u8) -> u8 {
    // Leaving out the lower ranks splits no run, and the lower foundation can reach no further.
    let Some(lowest) = (1..=ranks).find(|&rank| buried[usize::from(rank)] > 0) else {
        return 0;
    };
    // For the last rank: by the copies on the foundation, and the copies in runs, the fewest runs.
    let mut fewest = [[None::<u8>; 3]; 2];
    fewest[1][0] = Some(0);
    for rank in lowest..=ranks {
        let mut next = [[None::<u8>; 3]; 2];
        for home in u8::from(rank <= home_now)..=1 {
            // The foundation cannot pass a card that is buried twice.
            let Some(left) = 2_u8.checked_sub(buried[usize::from(rank)] + home) else {
                continue;
            };
            for in_runs in left.saturating_sub(unmoved[usize::from(rank)])..=left {
                let best = &mut next[usize::from(home)][usize::from(in_runs)];
                // A foundation skips no rank, and each copy that extends no run starts one.
                for below in &fewest[usize::from(home)..] {
                    for (open, runs) in (0..).zip(below) {
                        let runs = runs.map(|runs| runs + in_runs.saturating_sub(open));
                        *best = runs.into_iter().chain(*best).min();
                    }
                }
            }
        }
        fewest = next;
    }
    fewest.into_iter().flatten().flatten().min().unwrap_or(0)
}

/// For each suit, its cards that are dealt or in the stock.
pub fn unmoved(hub: &Hub, deal: &Deal) -> [Copies; 4] {
    let mut unmoved = [Copies::default(); 4];
    let piles = deal.piles.iter().zip(hub.dealt);
    let dealt = piles.flat_map(|(pile, count)| &pile[..usize::from(count)]);
    for card in dealt.chain(&deal.talon[usize::from(hub.drawn)..]) {
        unmoved[card.suit as usize][card.rank as usize] += 1;
    }
    unmoved
}

/// The least and the most runs that the states of a set need at one depth.
#[derive(Clone, Copy)]
pub struct Span {
    pub least: u8,
    pub most: u8,
}

/// A suit may have this many runs at this depth.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Limit {
    pub depth: usize,
    pub runs: u8,
}

/// The runs that one suit's states and sets need at each depth, as far as they are worked out.
#[derive(Default)]
pub struct Needs {
    of_states: HashMap<(u8, Vec<u8>, Copies), Rc<[u8]>>,
    of_sets: HashMap<(SetId, Copies), Rc<[Span]>>,
    within: HashMap<(SetId, Copies, Limit), SetId>,
}

/// What the needs of a suit depend on, and where they are paid for.
pub struct Setting<'a> {
    pub unmoved: Copies,
    pub deal: &'a Deal,
    pub budget: &'a mut Budget,
}

impl Needs {
    fn of_state(&mut self, state: &State, setting: &mut Setting) -> Checked<Rc<[u8]>> {
        // A foundation that may fall again bounds nothing.
        let home = if setting.deal.takes_back {
            0
        } else {
            state.home[0]
        };
        let key = (home, state.waste.clone(), setting.unmoved);
        if let Some(known) = self.of_states.get(&key) {
            return Ok(known.clone());
        }
        let deal = setting.deal;
        let mut needs = vec![0; deal.talon.len() + 1];
        let mut buried = Copies::default();
        for &number in &state.waste {
            if let Some(card) = deal.talon_card(number) {
                buried[card.rank as usize] += 1;
            }
            let runs = fewest_runs(&buried, &setting.unmoved, home, deal.ranks);
            needs[usize::from(number)..].fill(runs);
        }
        setting.budget.charge(ENTRY_BYTES)?;
        Ok(self.of_states.entry(key).or_insert(needs.into()).clone())
    }

    pub fn of_set(
        &mut self,
        set: SetId,
        sets: &Sets,
        setting: &mut Setting,
    ) -> Checked<Rc<[Span]>> {
        let key = (set, setting.unmoved);
        if let Some(known) = self.of_sets.get(&key) {
            return Ok(known.clone());
        }
        let empty = Span {
            least: u8::MAX,
            most: 0,
        };
        let mut spans = vec![empty; setting.deal.talon.len() + 1];
        for (_, state) in sets.members(set) {
            for (span, &runs) in spans.iter_mut().zip(&*self.of_state(state, setting)?) {
                span.least = span.least.min(runs);
                span.most = span.most.max(runs);
            }
        }
        setting.budget.charge(ENTRY_BYTES)?;
        Ok(self.of_sets.entry(key).or_insert(spans.into()).clone())
    }

    /// The members that keep to the limit.
    pub fn within(
        &mut self,
        limit: Limit,
        set: SetId,
        sets: &mut Sets,
        setting: &mut Setting,
    ) -> Checked<SetId> {
        let key = (set, setting.unmoved, limit);
        if let Some(&known) = self.within.get(&key) {
            return Ok(known);
        }
        let mut kept = Vec::new();
        for (id, state) in sets.members(set) {
            if self.of_state(state, setting)?[limit.depth] <= limit.runs {
                kept.push(id);
            }
        }
        let kept = sets.set_id(kept, setting.budget)?;
        setting.budget.charge(ENTRY_BYTES / 2)?;
        self.within.insert(key, kept);
        Ok(kept)
    }
}

#[cfg(test)]
mod tests {
    use super::{Copies, fewest_runs};

    fn copies(of_ranks: [u8; 6]) -> Copies {
        let mut copies = Copies::default();
        copies[1..=6].copy_from_slice(&of_ranks);
        copies
    }

    #[test]
    fn runs_end_at_buried_cards_and_may_use_unmoved_ones() {
        let runs = |buried, unmoved| fewest_runs(&copies(buried), &copies(unmoved), 0, 6);
        assert_eq!(runs([0, 2, 0, 0, 2, 0], [2, 0, 2, 0, 0, 0]), 4);
        assert_eq!(runs([0, 2, 0, 0, 0, 0], [2, 0, 0, 2, 0, 0]), 2);
        // One foundation takes a copy of every rank.
        assert_eq!(runs([0, 1, 0, 0, 1, 0], [0; 6]), 2);
        assert_eq!(runs([0; 6], [0; 6]), 0);
    }
}
