//! What to do before the next draw.
//!
//! A draw covers the top of the waste and nothing else. So any other move can wait until the card
//! is seen, and may then give way to a better one. Of the way to a good table, a plan therefore
//! keeps only the *urgent* steps: those from the waste, and those that an urgent one relies on.

use super::explorer::{Explorer, Found};
use super::seen::{Backdrop, HOME, Step, Table, WASTE};

/// Plans are made for the best tables within this much of the best rating.
const MARGIN: f32 = 0.5;
const MOST_TARGETS: usize = 100;
const MOST_PLANS: usize = 6;
/// Plans that take as many cards from the waste are much alike.
const MOST_PLANS_FOR_A_WASTE: usize = 3;

pub(super) struct Plan {
    pub target: Found,
    /// The start of the search that the target was reached from, with its safe moves played.
    pub start: Table,
    pub urgent: Vec<Step>,
    /// The table after the urgent steps, with its piles sorted. The target can still be reached.
    pub at_draw: Table,
}

impl Plan {
    /// `target` is from the explorer's last search.
    pub fn new(target: Found, explorer: &Explorer, backdrop: &Backdrop) -> Self {
        let (start, way) = explorer.way_to(backdrop, &target);
        let urgent = urgent_steps(start, backdrop, &way);
        let mut table = start;
        for &step in &urgent {
            table = table.after(backdrop, step);
        }
        Self {
            target,
            start,
            urgent,
            at_draw: table.settled(backdrop).sorted(backdrop),
        }
    }
}

/// A few plans for the best tables of the explorer's last search, no two with the same table at
/// the draw. The best rated comes first.
pub(super) fn best_plans(explorer: &Explorer, backdrop: &Backdrop) -> Vec<Plan> {
    let mut targets: Vec<&Found> = explorer.found().iter().collect();
    targets.sort_by(|a, b| b.rating.total_cmp(&a.rating));
    let least = targets[0].rating - MARGIN;
    let mut plans: Vec<Plan> = Vec::new();
    for (index, &target) in targets.iter().enumerate() {
        if target.rating < least || plans.len() == MOST_PLANS {
            break;
        }
        let is_alike = |plan: &&Plan| plan.target.table.waste == target.table.waste;
        let alike = plans.iter().filter(is_alike).count();
        if alike == 0 || alike < MOST_PLANS_FOR_A_WASTE && index < MOST_TARGETS {
            let plan = Plan::new(*target, explorer, backdrop);
            if plans.iter().all(|other| other.at_draw != plan.at_draw) {
                plans.push(plan);
            }
        }
    }
    plans
}

/// The urgent steps of a way from this table. The others are still legal after them.
pub(super) fn urgent_steps(mut table: Table, backdrop: &Backdrop, way: &[Step]) -> Vec<Step> {
    // A bit for each pile, the waste and each suit's foundations. Two steps that touch no place in
    // common can be played in either order.
    let mut touched = Vec::new();
    for &step in way {
        let suit = table.top(backdrop, step.from).suit();
        let to = usize::from(step.to) + if step.to == HOME { suit } else { 0 };
        touched.push(1u32 << step.from | 1 << to);
        table = table.after(backdrop, step);
    }
    let mut needed = 1 << WASTE;
    let mut urgent = Vec::new();
    for (&step, &places) in way.iter().zip(&touched).rev() {
        if places & needed != 0 {
            needed |= places;
            urgent.push(step);
        }
    }
    urgent.reverse();
    urgent
}
