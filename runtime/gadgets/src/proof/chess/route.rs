//! Plans a sweep: what can stand on each square, and an order that keeps few squares open at once.

use super::world::{EMPTY, Token, World};
use lonehand_runtime::internals::Sort;

/// The most squares that a sweep holds open. Its work grows exponentially with their number.
pub(super) const MAX_OPEN: usize = 10;

/// The most tokens that a sweep tries on one square.
const MAX_TOKENS: usize = 32;

/// An open square, and the slot that holds what is known of it.
#[derive(Clone, Copy)]
pub(super) struct Open {
    pub square: usize,
    pub slot: usize,
}

#[derive(Clone, Copy)]
pub(super) enum Step {
    /// Choose the token that leaves the square or stays on it.
    Open(Open),
    /// Choose whether one of two squares is the other's parent.
    Link(Open, Open),
    /// All the square's links are chosen.
    Close(Open),
}

/// A token that can arrive on a square or begin there.
pub(super) struct Guest {
    pub token: Token,
    /// The token after it has captured.
    pub after: Token,
    pub is_prey: bool,
    /// Whether it can get there by a capture.
    pub can_arrive: bool,
    /// The squares that it can capture on, if no piece blocks it.
    pub targets: Vec<usize>,
}

pub(super) struct Route {
    /// For each square, all that can ever stand there. The first begins there.
    pub guests: Vec<Vec<Guest>>,
    /// For each square in its turn, the steps from its opening to the next square's.
    pub stages: Vec<Vec<Step>>,
}

impl Route {
    /// `None` if the board is too wide or too varied for a sweep.
    pub fn new(world: &World<'_>) -> Option<Self> {
        let guests = guests(world)?;
        let mut neighbours = vec![Vec::new(); guests.len()];
        for (from, here) in guests.iter().enumerate() {
            for guest in here {
                for &to in &guest.targets {
                    if !neighbours[from].contains(&to) {
                        neighbours[from].push(to);
                        neighbours[to].push(from);
                    }
                }
            }
        }
        let by_file: Vec<usize> = (0..guests.len()).collect();
        let mut by_rank = by_file.clone();
        by_rank.order_by_key(|&square| world.pieces[square].square.y);
        // The square found last from any start is at a far end, also of a gadget that bends.
        let far_end = *by_distance(&neighbours, 0).last()?;
        let mut best = None;
        let mut least_cost = u64::MAX;
        for order in [by_file, by_rank, by_distance(&neighbours, far_end)] {
            if let Some((stages, cost)) = stages(&neighbours, &order)
                && cost < least_cost
            {
                best = Some(stages);
                least_cost = cost;
            }
        }
        Some(Self {
            guests,
            stages: best?,
        })
    }
}

fn guests(world: &World<'_>) -> Option<Vec<Vec<Guest>>> {
    let guest = |square: usize, token: Token, can_arrive: bool| {
        let family = world.family(token);
        let after = world.after_capture(token);
        let mut targets = world.in_reach(square, family.kind);
        // The survivor's square holds the survivor until it is empty for good.
        targets.retain(|&to| after != EMPTY && world.family(world.start[to]).is_prey);
        Guest {
            token,
            after,
            is_prey: family.is_prey,
            can_arrive,
            targets,
        }
    };
    let mut guests = Vec::new();
    let mut pending = Vec::new();
    for (square, &token) in world.start.iter().enumerate() {
        guests.push(vec![guest(square, token, false)]);
        pending.push((square, 0));
    }
    while let Some((from, index)) = pending.pop() {
        let after = guests[from][index].after;
        if guests[from][index].targets.len() > 4 * MAX_OPEN {
            return None;
        }
        for to in guests[from][index].targets.clone() {
            let there = &mut guests[to];
            if let Some(known) = there.iter_mut().find(|known| known.token == after) {
                known.can_arrive = true;
            } else if there.len() == MAX_TOKENS {
                return None;
            } else {
                pending.push((to, there.len()));
                there.push(guest(to, after, true));
            }
        }
    }
    Some(guests)
}

/// All the squares, breadth-first from one of them.
fn by_distance(neighbours: &[Vec<usize>], first: usize) -> Vec<usize> {
    let mut order = Vec::new();
    let mut is_listed = vec![false; neighbours.len()];
    let mut done = 0;
    for start in (first..neighbours.len()).chain(0..first) {
        if !is_listed[start] {
            is_listed[start] = true;
            order.push(start);
        }
        while done < order.len() {
            for &next in &neighbours[order[done]] {
                if !is_listed[next] {
                    is_listed[next] = true;
                    order.push(next);
                }
            }
            done += 1;
        }
    }
    order
}

/// The steps for an order of the squares, and a rough measure of their work.
fn stages(neighbours: &[Vec<usize>], order: &[usize]) -> Option<(Vec<Vec<Step>>, u64)> {
    let mut links_left: Vec<usize> = neighbours.iter().map(Vec::len).collect();
    let mut slots = [None; MAX_OPEN];
    let mut stages = Vec::new();
    let mut cost = 0;
    for &square in order {
        let slot = slots.iter().position(Option::is_none)?;
        let new = Open { square, slot };
        let mut steps = vec![Step::Open(new)];
        for (slot, held) in slots.iter_mut().enumerate() {
            if let Some(other) = *held
                && neighbours[square].contains(&other)
            {
                let old = Open {
                    square: other,
                    slot,
                };
                steps.push(Step::Link(old, new));
                links_left[square] -= 1;
                links_left[other] -= 1;
                if links_left[other] == 0 {
                    steps.push(Step::Close(old));
                    *held = None;
                }
            }
        }
        if links_left[square] == 0 {
            steps.push(Step::Close(new));
        } else {
            slots[slot] = Some(square);
        }
        stages.push(steps);
        cost += 1 << (2 * slots.iter().flatten().count());
    }
    Some((stages, cost))
}
