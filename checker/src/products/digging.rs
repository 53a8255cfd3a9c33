//! The lemma of the buried waste: some positions have too few piles ever to dig their waste out.
//!
//! Take a position and a *depth* `d`. In any win there is a moment when the waste's present cards
//! numbered above `d` have gone, with every card drawn since, and those up to `d` have not. These and the
//! stock of that moment are *absent*. A card that is *covered* now, by a dealt card, may be anywhere by then. Every
//! other card is home or in a *run*: cards at the top of a pile that are of one suit and of consecutive
//! ranks. So the suits need no more runs than there are piles. A win comes to the depths from the top
//! down, and its stock only shrinks. If no numbers of draws allow that, the position is lost.
//!
//! For example, let both 2S and both 5S be absent, with both 4S and both 6S on the piles. None of those
//! four can go home, and no run can pass a 5S, so spades need four piles.

use super::hub::{Deal, Hub};
use super::sets::{SetId, Sets, StateId};
use super::state::State;
use crate::budget::Budget;
use crate::error::Checked;
use foldhash::HashMap;
use std::rc::Rc;

/// For each rank of a suit, a number of copies.
pub type Copies = [u8; 16];

/// The runs that a suit needs at one depth, by how many of its cards of the talon are drawn.
type Row = [u8; 32];
/// A row for each number of its cards of the talon that lie within the depth.
pub type Table = Rc<[Row]>;

/// An entry of any map here at its largest, without its tables and lists.
const ENTRY_BYTES: usize = 200;

/// The fewest runs that a suit needs, given its higher foundation now.
///
/// It tries every way to place the copies of each rank, and so does not rest on the solver's argument
/// that a run should go on for as long as it may.
fn fewest_runs(absent: &Copies, covered: &Copies, home_now: u8, ranks: u8) -> u8 {
    // Leaving out the lower ranks splits no run, and the lower foundation can reach no further.
    let Some(lowest) = (1..=ranks).find(|&rank| absent[usize::from(rank)] > 0) else {
        return 0;
    };
    // For the last rank: by the copies on the foundation, and the copies in runs, the fewest runs.
    let mut fewest = [[None::<u8>; 3]; 2];
    fewest[1][0] = Some(0);
    for rank in lowest..=ranks {
        let mut next = [[None::<u8>; 3]; 2];
        for home in u8::from(rank <= home_now)..=1 {
            // The foundation cannot pass a card that is absent twice.
            let Some(left) = 2_u8.checked_sub(absent[usize::from(rank)] + home) else {
                continue;
            };
            for in_runs in left.saturating_sub(covered[usize::from(rank)])..=left {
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

/// For each suit, its dealt cards that lie beneath other dealt cards.
pub fn covered(hub: &Hub, deal: &Deal) -> [Copies; 4] {
    let mut covered = [Copies::default(); 4];
    for (pile, count) in deal.piles.iter().zip(hub.dealt) {
        for card in &pile[..usize::from(count.saturating_sub(1))] {
            covered[card.suit as usize][card.rank as usize] += 1;
        }
    }
    covered
}

/// Whether suits with these needs might dig out the waste. It draws only when it must, which leaves the
/// most choice for the depths below.
pub fn may_dig_out(tables: [&[Row]; 4], hub: &Hub, deal: &Deal) -> bool {
    let mut drawn = usize::from(hub.drawn);
    for depth in (0..usize::from(hub.top)).rev() {
        loop {
            let Some(out) = deal.shares.get(drawn) else {
                return false;
            };
            let mut runs = 0;
            for suit in 0..4 {
                runs += usize::from(tables[suit][deal.shares[depth][suit]][out[suit]]);
            }
            if runs <= deal.piles.len() {
                break;
            }
            drawn += 1;
        }
    }
    true
}

/// What the states of a set need.
pub struct SetNeeds {
    /// Those that need the same are together.
    pub groups: Vec<(Table, Vec<StateId>)>,
    /// In each place, the least of any group.
    pub least: Table,
    pub most: Table,
}

/// What one suit's states and sets need, as far as it is worked out.
#[derive(Default)]
pub struct Needs {
    rows: HashMap<(u8, Copies, Copies), Row>,
    /// How many of the suit's cards of the talon are drawn. The next two maps hold only while that stays.
    drawn: usize,
    of_states: HashMap<(u8, Vec<u8>, Copies), Table>,
    of_sets: HashMap<(SetId, Copies), Rc<SetNeeds>>,
    bytes_of_tables: usize,
}

/// What the needs of a suit depend on, and where they are paid for.
pub struct Setting<'a> {
    pub suit: usize,
    pub covered: Copies,
    pub deal: &'a Deal,
    pub budget: &'a mut Budget,
}

impl Needs {
    /// Layers come in their order, so only the places from this one on are filled in.
    fn row(&mut self, home: u8, buried: Copies, setting: &mut Setting) -> Checked<Row> {
        let key = (home, buried, setting.covered);
        if let Some(&known) = self.rows.get(&key) {
            return Ok(known);
        }
        let talon = &setting.deal.talon_by_suit[setting.suit];
        let mut row = Row::default();
        let mut absent = buried;
        for drawn in (self.drawn..=talon.len()).rev() {
            if let Some(&(_, rank)) = talon.get(drawn) {
                absent[usize::from(rank)] += 1;
            }
            row[drawn] = fewest_runs(&absent, &setting.covered, home, setting.deal.ranks);
        }
        setting.budget.charge(ENTRY_BYTES)?;
        self.rows.insert(key, row);
        Ok(row)
    }

    fn of_state(&mut self, state: &State, setting: &mut Setting) -> Checked<Table> {
        let deal = setting.deal;
        // A foundation that may fall again bounds nothing.
        let home = if deal.takes_back { 0 } else { state.home[0] };
        let key = (home, state.waste.clone(), setting.covered);
        if let Some(known) = self.of_states.get(&key) {
            return Ok(known.clone());
        }
        let mut buried = Copies::default();
        let mut table = vec![self.row(home, buried, setting)?];
        for (number, rank) in &deal.talon_by_suit[setting.suit][..self.drawn] {
            buried[usize::from(*rank)] += u8::from(state.waste.contains(number));
            table.push(self.row(home, buried, setting)?);
        }
        self.charge(size_of_val(&table[..]), setting.budget)?;
        Ok(self.of_states.entry(key).or_insert(table.into()).clone())
    }

    pub fn of_set(
        &mut self,
        set: SetId,
        sets: &Sets,
        hub: &Hub,
        setting: &mut Setting,
    ) -> Checked<Rc<SetNeeds>> {
        let drawn = setting.deal.shares[usize::from(hub.drawn)][setting.suit];
        if drawn != self.drawn {
            self.drawn = drawn;
            self.of_states.clear();
            self.of_sets.clear();
            setting
                .budget
                .refund(std::mem::take(&mut self.bytes_of_tables));
        }
        let key = (set, setting.covered);
        if let Some(known) = self.of_sets.get(&key) {
            return Ok(known.clone());
        }
        let mut groups: Vec<(Table, Vec<StateId>)> = Vec::new();
        let mut group_of = HashMap::default();
        let mut least = vec![[u8::MAX; 32]; drawn + 1];
        let mut most = vec![Row::default(); drawn + 1];
        let mut bytes = 2 * size_of_val(&most[..]);
        for (id, state) in sets.members(set) {
            let group = *group_of
                .entry((state.home[0], &state.waste))
                .or_insert(groups.len());
            if group == groups.len() {
                let table = self.of_state(state, setting)?;
                for (place, &runs) in table.as_flattened().iter().enumerate() {
                    let (least, most) = (
                        &mut least.as_flattened_mut()[place],
                        &mut most.as_flattened_mut()[place],
                    );
                    (*least, *most) = (runs.min(*least), runs.max(*most));
                }
                groups.push((table, Vec::new()));
                bytes += ENTRY_BYTES / 2;
            }
            groups[group].1.push(id);
            bytes += 2 * size_of::<StateId>();
        }
        self.charge(bytes, setting.budget)?;
        let needs = SetNeeds {
            groups,
            least: least.into(),
            most: most.into(),
        };
        Ok(self.of_sets.entry(key).or_insert(Rc::new(needs)).clone())
    }

    fn charge(&mut self, bytes: usize, budget: &mut Budget) -> Checked {
        self.bytes_of_tables += ENTRY_BYTES + bytes;
        budget.charge(ENTRY_BYTES + bytes)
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
    fn runs_end_at_absent_cards_and_may_use_covered_ones() {
        let runs = |absent, covered| fewest_runs(&copies(absent), &copies(covered), 0, 6);
        assert_eq!(runs([0, 2, 0, 0, 2, 0], [2, 0, 2, 0, 0, 0]), 4);
        assert_eq!(runs([0, 2, 0, 0, 0, 0], [2, 0, 0, 2, 0, 0]), 2);
        // One foundation takes a copy of every rank.
        assert_eq!(runs([0, 1, 0, 0, 1, 0], [0; 6]), 2);
        assert_eq!(runs([0; 6], [0; 6]), 0);
    }
}
