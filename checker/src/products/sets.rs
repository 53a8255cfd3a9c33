//! One suit's sets of states. Each state, set and view is stored once and known by its number, and
//! the same sets recur in many products, so what is worked out about them is remembered.

use super::state::{Effect, Run, State, View};
use crate::budget::Budget;
use crate::error::{Cause, Checked, Failure};
use foldhash::HashMap;
use std::hash::Hash;
use std::rc::Rc;

/// What an entry of any table costs, without the lists that it owns.
const ENTRY_BYTES: usize = 96;
/// A state or a view at its largest, with its entry.
const STATE_BYTES: usize = 320;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StateId(u32);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SetId(u32);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ViewId(u32);

/// Values, numbered as they come.
struct Interner<T> {
    values: Vec<Rc<T>>,
    numbers: HashMap<Rc<T>, u32>,
}

impl<T: Eq + Hash> Interner<T> {
    fn new() -> Self {
        Self {
            values: Vec::new(),
            numbers: HashMap::default(),
        }
    }

    fn number(&mut self, value: T, bytes: usize, budget: &mut Budget) -> Checked<u32> {
        if let Some(&known) = self.numbers.get(&value) {
            return Ok(known);
        }
        budget.charge(bytes)?;
        let number = u32::try_from(self.values.len())
            .map_err(|_| Failure::new(Cause::TooLarge, "there are too many states or sets"))?;
        let value = Rc::new(value);
        self.values.push(value.clone());
        self.numbers.insert(value, number);
        Ok(number)
    }

    fn get(&self, number: u32) -> &Rc<T> {
        &self.values[number as usize]
    }
}

/// Something to do to each state of a set.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Action {
    /// Put the talon card with this number in its waste.
    Draw(u8),
    /// Count the top dealt card of this pile among the covers of the next.
    CountAsCover(usize),
    /// Count the only dealt card of this pile, which has this rank, and its covers as a run in a space.
    CountAsRun(usize, u8),
    /// Keep it only if the talon card with this number is in its waste.
    KeepWith(u8),
    /// Keep it only if that card is not.
    KeepWithout(u8),
    /// Keep it only if it has no safe move.
    KeepUnforced(ViewId),
    /// Make its safe move for as long as it has one that leaves the hub alone.
    Settle(ViewId),
}

/// The moves of a state, or those of a set: each effect with all the states that it leads to.
type Moves<To> = Rc<[(Effect, To)]>;

pub struct Sets {
    states: Interner<State>,
    /// The members of each set, in rising order.
    lists: Interner<Vec<StateId>>,
    views: Interner<View>,
    state_moves: HashMap<(StateId, ViewId), Moves<StateId>>,
    set_moves: HashMap<(SetId, ViewId), Moves<SetId>>,
    results: HashMap<(SetId, Action), SetId>,
}

impl Sets {
    pub fn new() -> Self {
        Self {
            states: Interner::new(),
            lists: Interner::new(),
            views: Interner::new(),
            state_moves: HashMap::default(),
            set_moves: HashMap::default(),
            results: HashMap::default(),
        }
    }

    pub fn state_id(&mut self, state: State, budget: &mut Budget) -> Checked<StateId> {
        self.states.number(state, STATE_BYTES, budget).map(StateId)
    }

    pub fn view_id(&mut self, view: View, budget: &mut Budget) -> Checked<ViewId> {
        self.views.number(view, STATE_BYTES, budget).map(ViewId)
    }

    pub fn set_id(&mut self, mut members: Vec<StateId>, budget: &mut Budget) -> Checked<SetId> {
        members.sort_unstable();
        members.dedup();
        members.shrink_to_fit();
        let bytes = 2 * ENTRY_BYTES + size_of_val(&members[..]);
        self.lists.number(members, bytes, budget).map(SetId)
    }

    pub fn members(&self, set: SetId) -> impl Iterator<Item = (StateId, &State)> {
        let members = self.lists.get(set.0).iter();
        members.map(|&id| (id, &**self.states.get(id.0)))
    }

    pub fn is_empty(&self, set: SetId) -> bool {
        self.lists.get(set.0).is_empty()
    }

    pub fn is_subset(&self, part: SetId, whole: SetId) -> bool {
        if part == whole {
            return true;
        }
        let part = self.lists.get(part.0);
        let whole = self.lists.get(whole.0);
        part.len() <= whole.len() && part.iter().all(|state| whole.binary_search(state).is_ok())
    }

    fn state_moves(
        &mut self,
        state: StateId,
        view: ViewId,
        budget: &mut Budget,
    ) -> Checked<Moves<StateId>> {
        if let Some(known) = self.state_moves.get(&(state, view)) {
            return Ok(known.clone());
        }
        let mut moves = Vec::new();
        for (effect, next) in self.states.get(state.0).moves(self.views.get(view.0)) {
            moves.push((effect, self.state_id(next, budget)?));
        }
        budget.charge(ENTRY_BYTES + size_of_val(&moves[..]))?;
        let moves = Moves::from(moves);
        self.state_moves.insert((state, view), moves.clone());
        Ok(moves)
    }

    pub fn moves(
        &mut self,
        set: SetId,
        view: ViewId,
        budget: &mut Budget,
    ) -> Checked<Moves<SetId>> {
        if let Some(known) = self.set_moves.get(&(set, view)) {
            return Ok(known.clone());
        }
        let mut groups: Vec<(Effect, Vec<StateId>)> = Vec::new();
        for &state in self.lists.get(set.0).clone().iter() {
            for &(effect, next) in self.state_moves(state, view, budget)?.iter() {
                match groups.iter_mut().find(|group| group.0 == effect) {
                    Some((_, members)) => members.push(next),
                    None => groups.push((effect, vec![next])),
                }
            }
        }
        let mut moves = Vec::new();
        for (effect, members) in groups {
            moves.push((effect, self.set_id(members, budget)?));
        }
        budget.charge(ENTRY_BYTES + size_of_val(&moves[..]))?;
        let moves = Moves::from(moves);
        self.set_moves.insert((set, view), moves.clone());
        Ok(moves)
    }

    pub fn apply(&mut self, action: Action, set: SetId, budget: &mut Budget) -> Checked<SetId> {
        if let Some(&known) = self.results.get(&(set, action)) {
            return Ok(known);
        }
        let mut members = Vec::new();
        for &state in self.lists.get(set.0).clone().iter() {
            members.extend(self.apply_to_state(action, state, budget)?);
        }
        let result = self.set_id(members, budget)?;
        budget.charge(ENTRY_BYTES)?;
        self.results.insert((set, action), result);
        Ok(result)
    }

    fn apply_to_state(
        &mut self,
        action: Action,
        mut id: StateId,
        budget: &mut Budget,
    ) -> Checked<Option<StateId>> {
        let state = self.states.get(id.0);
        let is_kept = match action {
            Action::Draw(card) => {
                let mut next = State::clone(state);
                next.waste.push(card);
                id = self.state_id(next, budget)?;
                true
            }
            Action::CountAsCover(pile) => {
                let mut next = State::clone(state);
                next.covers[pile] = next.covers[pile].saturating_add(1);
                id = self.state_id(next, budget)?;
                true
            }
            Action::CountAsRun(pile, bottom) => {
                let mut next = State::clone(state);
                let top = bottom.saturating_sub(std::mem::take(&mut next.covers[pile]));
                next.runs.push(Run { top, bottom });
                next.runs.sort_unstable();
                id = self.state_id(next, budget)?;
                true
            }
            Action::KeepWith(card) => state.waste.contains(&card),
            Action::KeepWithout(card) => !state.waste.contains(&card),
            Action::KeepUnforced(view) => {
                let moves = self.state_moves(id, view, budget)?;
                !moves.iter().any(|(effect, _)| effect.is_safe)
            }
            Action::Settle(view) => {
                let safe_within_suit = Effect {
                    is_safe: true,
                    ..Effect::default()
                };
                // Each turn takes a card off a pile or a run, so this ends.
                while let [(effect, next)] = *self.state_moves(id, view, budget)?
                    && effect == safe_within_suit
                {
                    id = next;
                }
                true
            }
        };
        Ok(is_kept.then_some(id))
    }
}
