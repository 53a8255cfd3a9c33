//! Scores the legal moves of a table, and chooses one so that choices never go round in a circle.
//!
//! # The idea
//!
//! A search from the table gives a few [plans](super::plan), and one after each *exit*, a move that
//! cannot be undone, gives one more. All are scored by [trials](super::trials). If the best starts
//! with an exit, such as the draw, that is the choice.
//!
//! If it starts with a step that can be undone, the next table's best plan might undo it. So then
//! a *gate* is chosen: a table of the same [circle](super::circle), and an exit from it. The choice
//! is the first step of a shortest way there, or the exit itself.
//!
//! # No circles
//!
//! A game has only so many exits to take, so it is enough that steps towards a gate come to an end.
//!
//! - In a circle small enough to list, the gate is that of the best plan from the sorted list, on
//!   orders that depend only on the unseen cards. So all its tables have one gate.
//! - In a larger one, it is the nearest with the best rated exit, within the distance `d` that can
//!   be listed. After a step, all tables within `d - 1` were listed before, so they fit again.
//!   Hence the next gate's exit is better rated, or as good and nearer.
//! - A limit on steps cuts the search for a gate at the same point for every table of a circle. The
//!   clock does not, so after a timeout there is no gate, and the choice is the best exit.

use super::circle::Circle;
use super::explorer::{Explorer, Found, best};
use super::network::Network;
use super::plan::{Plan, best_plans};
use super::seen::{Backdrop, Step, Table};
use super::trials::{Scores, Trials};
use crate::search::{Meter, Stop};

const MOST_MEMBERS: usize = 8000;
const TABLES_FOR_THE_PLANS: usize = 4000;
const TABLES_FOR_AN_EXIT: usize = 200;
const ORDERS: usize = 32;
/// A safe move is chosen whatever the scores are, so they get less work.
const ORDERS_BESIDE_A_SAFE_MOVE: usize = 4;
const TABLES_BESIDE_A_SAFE_MOVE: usize = 100;
/// With few steps, a listing or a search may take only about one in so many.
const SEARCHES_IN_THE_STEPS: u64 = 50;

/// A legal move. `None` is the draw.
pub(super) type Action = Option<Step>;

pub(super) struct Choice {
    /// The index of the action to take.
    pub chosen: usize,
    /// One for each action.
    pub scores: Vec<f32>,
    pub orders: usize,
    pub stop: Option<Stop>,
}

struct Chooser<'a> {
    backdrop: &'a Backdrop,
    table: Table,
    actions: &'a [Action],
    explorer: Explorer<'a>,
    /// The most tables that the limit on steps allows one search.
    widest: usize,
    orders: usize,
}

/// `actions` are all the legal ones, the draw among them. `steps` is the limit of the meter.
pub(super) fn choose(
    network: &Network,
    backdrop: &Backdrop,
    table: Table,
    actions: &[Action],
    steps: u64,
    meter: &mut Meter,
) -> Choice {
    let mut chooser = Chooser {
        backdrop,
        table,
        actions,
        explorer: Explorer::new(network),
        widest: usize::try_from(steps / SEARCHES_IN_THE_STEPS).unwrap_or(usize::MAX),
        orders: ORDERS,
    };
    let safe = table.safe_step(backdrop);
    if safe.is_some() {
        chooser.widest = chooser.widest.min(TABLES_BESIDE_A_SAFE_MOVE);
        chooser.orders = ORDERS_BESIDE_A_SAFE_MOVE;
    }
    // On a copy, so that the steps left for a gate are the same for all tables of the circle.
    let mut choice = meter.clone().with_share(2, |half| chooser.judge(half));
    if safe.is_some() {
        choice.chosen = chooser.index(safe);
    } else if !chooser.is_exit(choice.chosen) {
        match meter.with_share(2, |half| chooser.towards_a_gate(half)) {
            Ok(action) => choice.chosen = chooser.index(action),
            Err(stop) => {
                choice.chosen = chooser.best_exit(&choice.scores);
                choice.stop = Some(stop);
            }
        }
    }
    choice.scores[choice.chosen] = choice.scores[first_highest(&choice.scores)];
    choice
}

impl Chooser<'_> {
    fn index(&self, action: Action) -> usize {
        let index = self.actions.iter().position(|&other| other == action);
        index.expect("the actions are all the legal ones")
    }

    fn is_exit(&self, index: usize) -> bool {
        !self.actions[index].is_some_and(|step| self.table.can_undo(step))
    }

    fn best_exit(&self, scores: &[f32]) -> usize {
        let mut best = self.index(None);
        for (index, &score) in scores.iter().enumerate() {
            if self.is_exit(index) && score > scores[best] {
                best = index;
            }
        }
        best
    }

    /// Past a limit it only rates the starts.
    fn explore(&mut self, starts: &[Table], most: usize, meter: &mut Meter) -> &[Found] {
        let most = meter.poll().map_or(0, |()| most.min(self.widest));
        let found = self.explorer.explore(self.backdrop, starts, most);
        // The trials come later, and report a limit that this passes.
        _ = meter.spend(found.len() as u64);
        found
    }

    fn score(&mut self, plans: &[Plan], meter: &mut Meter) -> Scores {
        Trials::new(&mut self.explorer, self.backdrop).score(plans, self.orders, meter)
    }

    /// Scores every action, and chooses the first step of the best plan.
    fn judge(&mut self, meter: &mut Meter) -> Choice {
        let backdrop = self.backdrop;
        let draw = self.index(None);
        let table = self.table;
        let found = self.explore(&[table], TABLES_FOR_THE_PLANS, meter);
        let mut by_piles_alone = found.to_vec();
        by_piles_alone.retain(|other| other.table.waste == found[0].table.waste);

        // The plans, and the action that each starts with.
        let mut plans = best_plans(&self.explorer, backdrop);
        let mut firsts = Vec::new();
        for plan in &plans {
            firsts.push(match table.safe_step(backdrop) {
                Some(step) => self.index(Some(step)),
                None => self.index(plan.urgent.first().copied()),
            });
        }
        let mut drawing = Plan::new(best(&by_piles_alone), &self.explorer, backdrop);
        if drawing.start.waste != table.waste {
            // A safe move from the waste is left unplayed.
            drawing.target = self.explorer.rate_as_it_is(backdrop, table);
        }
        drawing.at_draw = table.sorted(backdrop);
        plans.push(drawing);
        firsts.push(draw);
        for (index, &action) in self.actions.iter().enumerate() {
            if let Some(step) = action
                && self.is_exit(index)
            {
                let next = table.after(backdrop, step).sorted(backdrop);
                let target = best(self.explore(&[next], TABLES_FOR_AN_EXIT, meter));
                plans.push(Plan::new(target, &self.explorer, backdrop));
                firsts.push(index);
            }
        }

        let tried = self.score(&plans, meter);
        let winner = first_highest(&tried.means);
        let mut scores = vec![0.0f32; self.actions.len()];
        for (index, plan) in plans.iter().enumerate() {
            let mean = tried.means[index];
            scores[firsts[index]] = scores[firsts[index]].max(mean);
            // All of this plan can wait until after the draw.
            if plan.at_draw.waste == table.waste {
                scores[draw] = scores[draw].max(mean);
                firsts[index] = draw;
            }
        }
        for (index, score) in scores.iter_mut().enumerate() {
            if !self.is_exit(index) {
                *score = tried.means[winner];
            }
        }
        Choice {
            chosen: firsts[winner],
            scores,
            orders: tried.orders,
            stop: tried.stop,
        }
    }

    fn towards_a_gate(&mut self, meter: &mut Meter) -> Result<Action, Stop> {
        let backdrop = self.backdrop;
        let circle = Circle::around(self.table, backdrop, MOST_MEMBERS.min(self.widest));
        let (gate, exit) = if circle.is_whole {
            self.gate_of_the_best_plan(&circle, meter)
        } else {
            self.gate_of_the_best_exit(&circle)
        };
        match meter.poll() {
            Ok(()) | Err(Stop::Steps) => {}
            Err(stop) => return Err(stop),
        }
        let Some(exit) = exit else {
            return Ok(None);
        };
        if let Some(&within) = circle.way_to(circle.find(gate, backdrop)).first() {
            return Ok(Some(within));
        }
        // This is the gate, with its piles in another order.
        let beyond = gate.after(backdrop, exit).sorted(backdrop);
        let leads_there =
            |&step: &Step| self.table.after(backdrop, step).sorted(backdrop) == beyond;
        Ok(self.actions.iter().flatten().copied().find(leads_there))
    }

    fn gate_of_the_best_plan(&mut self, circle: &Circle, meter: &mut Meter) -> (Table, Action) {
        let backdrop = self.backdrop;
        let members = circle.members.iter();
        let mut starts: Vec<Table> = members
            .map(|member| member.table.sorted(backdrop))
            .collect();
        starts.sort_unstable();
        self.explore(&starts, TABLES_FOR_THE_PLANS, meter);
        let plans = best_plans(&self.explorer, backdrop);
        let mut plan = &plans[0];
        if plans.len() > 1 {
            plan = &plans[first_highest(&self.score(&plans, meter).means)];
        }
        let mut gate = starts[plan.target.start];
        if let Some(step) = gate.safe_step(backdrop) {
            return (gate, Some(step));
        }
        for &step in &plan.urgent {
            if !gate.can_undo(step) {
                return (gate, Some(step));
            }
            gate = gate.after(backdrop, step);
        }
        (gate, None)
    }

    fn gate_of_the_best_exit(&mut self, circle: &Circle) -> (Table, Action) {
        let backdrop = self.backdrop;
        let mut gate = (self.table, None);
        let mut highest = f32::MIN;
        let mut steps = Vec::new();
        for member in &circle.members {
            let table = member.table;
            table.list_steps(backdrop, &mut steps);
            let exits = steps.iter().filter(|&&step| !table.can_undo(step));
            for exit in exits.copied().map(Some).chain([None]) {
                let beyond = exit.map_or(table, |step| table.after(backdrop, step));
                let rating = self.explorer.explore(backdrop, &[beyond], 0)[0].rating;
                if rating > highest {
                    highest = rating;
                    gate = (table, exit.or(table.safe_step(backdrop)));
                }
            }
        }
        gate
    }
}

fn first_highest(scores: &[f32]) -> usize {
    let mut highest = 0;
    for (index, &score) in scores.iter().enumerate() {
        if score > scores[highest] {
            highest = index;
        }
    }
    highest
}
