//! Scores the legal moves of a table, and chooses one so that choices never go round in a circle.
//!
//! # The idea
//!
//! First an *aim* is chosen: an exit from the table's [circle](super::circle), and the best table
//! to draw from that lies beyond it. Then each exit that can be taken at once gets the score of the
//! best table beyond it. If none of those scores as high as the aim, the choice is the first step
//! of a shortest way to the aim's exit.
//!
//! # No circles
//!
//! Only such a step can be undone, so it is enough that they come to an end.
//!
//! - In a circle small enough to list, the aim is found from the sorted list, and with orders that
//!   depend only on the unseen cards. So all its tables have one aim, and each step gets nearer.
//! - In a larger one, the aim's exit is the nearest of the best rated ones within the distance `d`
//!   that can be listed. After a step, all tables within `d - 1` were listed before, so they fit
//!   again. Hence the next exit is better rated, or as good and nearer.
//! - A limit on steps cuts the search for an aim at the same point for every table of a circle. The
//!   clock does not, so after a timeout there is no aim, and the choice is an exit.

use super::circle::Circle;
use super::explorer::{Explorer, Found, best};
use super::network::Network;
use super::table::{Backdrop, Step, Table};
use super::trials::Trials;
use crate::search::{Meter, Stop};

const MOST_MEMBERS: usize = 500;
const TABLES_FOR_THE_AIM: usize = 1000;
const TABLES_FOR_AN_EXIT: usize = 100;
/// So many tables are tried as the aim, if their ratings are within [`MARGIN`] of the best.
const CANDIDATES: usize = 6;
const MARGIN: f32 = 0.5;
/// With few steps, a listing or a search may take only about one in so many.
const SEARCHES_IN_THE_STEPS: u64 = 100;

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

struct Aim {
    target: Found,
    first: First,
}

/// How the way to an aim starts.
enum First {
    /// A step within the circle.
    Step(Step),
    /// An exit, given as the sorted table after it. For the draw it is the table itself.
    Exit(Table),
}

struct Chooser<'a> {
    backdrop: &'a Backdrop,
    table: Table,
    trials: Trials<'a>,
    /// The most tables that the limit on steps allows one search.
    widest: usize,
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
        trials: Trials::new(Explorer::new(network), backdrop),
        widest: usize::try_from(steps / SEARCHES_IN_THE_STEPS).unwrap_or(usize::MAX),
    };
    let mut first_stop = None;
    let aim = meter.with_share(2, |meter| chooser.aim(meter, &mut first_stop));
    let mut choice = chooser.judge(actions, aim.as_ref(), meter);
    choice.stop = choice.stop.or(first_stop);
    choice
}

impl Chooser<'_> {
    fn aim(&mut self, meter: &mut Meter, stop: &mut Option<Stop>) -> Option<Aim> {
        let backdrop = self.backdrop;
        let circle = Circle::around(self.table, backdrop, MOST_MEMBERS.min(self.widest));
        let (mut sources, mut exits) = self.exits(&circle);
        let explorer = &mut self.trials.explorer;
        let mut listed = exits.len();
        if !circle.is_whole {
            let nearest_best = best(explorer.explore(backdrop, &exits, 0)).start;
            sources = vec![sources[nearest_best]];
            exits = vec![exits[nearest_best]];
            listed += 1;
        }
        let found = explorer.explore(backdrop, &exits, TABLES_FOR_THE_AIM.min(self.widest));
        *stop = meter.spend((listed + found.len()) as u64).err();
        let candidates = candidates(found);
        let mut winner = 0;
        if stop.is_none() && candidates.len() > 1 {
            let scores = self.trials.score(&candidates, meter);
            *stop = scores.stop;
            winner = first_highest(&scores.means);
        }
        if stop.is_some_and(|stop| stop != Stop::Steps) {
            return None;
        }
        let target = candidates[winner];
        let first = match circle.way_to(sources[target.start]).first() {
            Some(&within) => First::Step(within),
            None => First::Exit(exits[target.start]),
        };
        Some(Aim { target, first })
    }

    /// For each exit, the member that it leaves from, and the sorted table after it. Those of a
    /// whole circle come in an order of the circle's own, and else the nearest come first.
    fn exits(&self, circle: &Circle) -> (Vec<usize>, Vec<Table>) {
        let backdrop = self.backdrop;
        let mut members = Vec::new();
        for (index, member) in circle.members.iter().enumerate() {
            members.push((member.table.sorted(backdrop), index));
        }
        if circle.is_whole {
            members.sort_unstable();
        }
        let mut sources = Vec::new();
        let mut exits = Vec::new();
        let mut steps = Vec::new();
        for (table, index) in members {
            table.list_steps(backdrop, &mut steps);
            for &step in &steps {
                if !table.can_undo(step) {
                    exits.push(table.after(backdrop, step).sorted(backdrop));
                }
            }
            exits.push(table);
            sources.resize(exits.len(), index);
        }
        (sources, exits)
    }

    fn judge(&mut self, actions: &[Action], aim: Option<&Aim>, meter: &mut Meter) -> Choice {
        // The exits by their index among the actions, and a target for each. The aim comes last.
        let mut exits = Vec::new();
        let mut targets = Vec::new();
        for (index, &action) in actions.iter().enumerate() {
            if !action.is_some_and(|step| self.table.can_undo(step)) {
                exits.push(index);
                targets.push(self.target_after(action, aim, meter));
            }
        }
        targets.extend(aim.map(|aim| aim.target));
        let tried = self.trials.score(&targets, meter);

        let winner = first_highest(&tried.means);
        let is_chosen = |step| actions.iter().position(|&action| action == Some(step));
        let chosen = match (self.table.safe_step(self.backdrop), aim) {
            (Some(safe), _) => is_chosen(safe),
            (
                None,
                Some(Aim {
                    first: First::Step(step),
                    ..
                }),
            ) if winner == exits.len() => is_chosen(*step),
            _ => Some(exits[first_highest(&tried.means[..exits.len()])]),
        };
        let chosen = chosen.expect("the actions are all the legal ones");

        // A move that can be undone gives up nothing, and neither does a safe one.
        let mut scores = vec![tried.means[winner]; actions.len()];
        for (&index, &mean) in exits.iter().zip(&tried.means) {
            if index != chosen {
                scores[index] = mean;
            }
        }
        Choice {
            chosen,
            scores,
            orders: tried.orders,
            stop: tried.stop,
        }
    }

    /// The table to draw from after an exit: the aim's if the exit leads there, or else the best.
    fn target_after(&mut self, action: Action, aim: Option<&Aim>, meter: &mut Meter) -> Found {
        let backdrop = self.backdrop;
        let Some(step) = action else {
            let table = self.table.sorted(backdrop);
            return self.trials.explorer.rate_as_it_is(backdrop, table);
        };
        let next = self.table.after(backdrop, step).sorted(backdrop);
        if let Some(aim) = aim
            && matches!(aim.first, First::Exit(exit) if exit == next)
        {
            return aim.target;
        }
        let most = match meter.poll() {
            Ok(()) => TABLES_FOR_AN_EXIT.min(self.widest),
            Err(_) => 0,
        };
        let found = self.trials.explorer.explore(backdrop, &[next], most);
        // The trials come next, and report a limit that this passes.
        _ = meter.spend(found.len() as u64);
        match aim {
            Some(aim) if found.iter().any(|other| other.key == aim.target.key) => aim.target,
            _ => best(found),
        }
    }
}

/// The best rated tables, the best first.
fn candidates(found: &[Found]) -> Vec<Found> {
    let least = best(found).rating - MARGIN;
    let mut candidates: Vec<Found> = Vec::new();
    for &next in found {
        if next.rating >= least {
            let place = candidates.partition_point(|other| other.rating >= next.rating);
            candidates.insert(place, next);
            candidates.truncate(CANDIDATES);
        }
    }
    candidates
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
