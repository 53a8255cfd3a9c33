//! Refutes a generalized layout with no stock, by showing that no timetable for it exists.
//!
//! In a win, each card first leaves its place after the card on it has. It goes either straight
//! home or onto a copy of its parent that is uncovered and not home yet. The foundations rise in
//! order. The SAT solver looks for times that meet these conditions. They leave out most later
//! moves, so finding times proves nothing, but finding none is a proof.

use super::table::Table;
use crate::cards::Move;
use crate::search::{Lit, Meter, Outcome, Sat, Search, Stop};

struct Copy {
    leaves: u32,
    /// When the card on it leaves.
    uncovered: Option<u32>,
    /// It is the first of the two to go home.
    first: Lit,
    /// Its first move is to a foundation.
    direct: Lit,
}

pub(super) struct Schedule(Sat);

impl Schedule {
    pub fn applies(table: &Table) -> bool {
        !table.classic && table.stock.is_empty() && table.waste.is_empty()
    }

    pub fn new(table: &Table, meter: &mut Meter) -> Result<Self, Stop> {
        let mut sat = Sat::new(0);
        let always = sat.variable();
        sat.clause([always]);
        // For each card, when its first and its second copy go home, if that is still to come.
        let homes: Vec<[Option<u32>; 2]> =
            table.home.iter().map(|&home| [0, 1].map(|copy| (copy >= home).then(|| sat.event()))).collect();
        let mut copies: Vec<Vec<Copy>> = homes.iter().map(|_| Vec::new()).collect();
        for pile in &table.piles {
            let mut uncovered = None;
            for &card in pile.iter().rev() {
                let twins = &mut copies[card as usize];
                let first = twins.first().map_or_else(
                    || if table.home[card as usize] == 0 { sat.variable() } else { !always },
                    |twin| !twin.first,
                );
                let leaves = sat.event();
                uncovered.into_iter().for_each(|above| sat.orders(always, above, leaves));
                twins.push(Copy { leaves, uncovered: uncovered.replace(leaves), first, direct: !sat.variable() });
            }
            meter.spend(pile.len() as u64)?;
            sat.check_memory(meter)?;
        }

        let mut schedule = Self(sat);
        for card in 1..homes.len() - 1 {
            let (below, own) = (homes[card - 1], homes[card]);
            [(own[0], own[1]), (below[0], own[0]), (below[1], own[1])]
                .into_iter()
                .for_each(|(first, then)| schedule.order(&[always], first, then));
            let mut landings = [Vec::new(), Vec::new()];
            for copy in &copies[card] {
                let mut ways = vec![copy.direct];
                for (slot, takes_slot) in [copy.first, !copy.first].into_iter().enumerate() {
                    schedule.order(&[takes_slot], Some(copy.leaves), own[slot]);
                    schedule.order(&[takes_slot, copy.direct], below[slot], Some(copy.leaves));
                }
                for (index, parent) in copies[card + 1].iter().enumerate() {
                    let onto = schedule.0.variable();
                    ways.push(onto);
                    landings[index].push((onto, copy));
                    schedule.builds(onto, copy, own, parent, copies[card + 1].get(1 - index), homes[card + 1]);
                }
                schedule.0.clause(ways);
            }
            for (index, landing) in landings.iter().enumerate() {
                schedule.take_turns(landing, own[0], copies[card + 1].get(1 - index));
            }
            meter.spend(50)?;
            schedule.0.check_memory(meter)?;
        }
        Ok(schedule)
    }

    fn builds(
        &mut self,
        onto: Lit,
        copy: &Copy,
        homes: [Option<u32>; 2],
        parent: &Copy,
        other: Option<&Copy>,
        parent_homes: [Option<u32>; 2],
    ) {
        self.order(&[onto], parent.uncovered, Some(copy.leaves));
        self.order(&[onto, parent.direct], Some(copy.leaves), Some(parent.leaves));
        self.order(&[onto, parent.first], Some(copy.leaves), parent_homes[0]);
        // It is off the parent again, at home or on the other copy, before the parent goes home. The same
        // holds before the parent first leaves, unless it lands only after that.
        let lands_later = self.0.variable();
        self.order(&[lands_later], Some(parent.leaves), Some(copy.leaves));
        for (deadline, excuse) in [(parent_homes[0], !parent.first), (Some(parent.leaves), lands_later)] {
            let (goes_home, hops) = (self.0.variable(), self.0.variable());
            self.0.clause([!onto, excuse, goes_home, hops]);
            self.order(&[goes_home, copy.first], homes[0], deadline);
            self.order(&[goes_home, !copy.first], homes[1], deadline);
            self.order(&[hops], other.and_then(|other| other.uncovered), deadline);
        }
    }

    /// If both copies of a card land on one parent, the earlier has gone home or to the other parent
    /// before the later comes.
    fn take_turns(&mut self, landings: &[(Lit, &Copy)], first_home: Option<u32>, other_parent: Option<&Copy>) {
        if landings.len() < 2 {
            return;
        }
        let mut clause = Vec::new();
        for &(onto, later) in landings {
            clause.push(!onto);
            for making_room in [first_home, other_parent.and_then(|other| other.uncovered)] {
                let way = self.0.variable();
                self.order(&[way], making_room, Some(later.leaves));
                clause.push(way);
            }
        }
        self.0.clause(clause);
    }

    /// While all the conditions hold, one event comes before the other, if both are still to come.
    fn order(&mut self, conditions: &[Lit], first: Option<u32>, then: Option<u32>) {
        let (Some(first), Some(then)) = (first, then) else { return };
        let all = if let [only] = *conditions { only } else { self.0.variable() };
        self.0.clause(conditions.iter().map(|&condition| !condition).chain([all]));
        conditions.iter().for_each(|&condition| self.0.clause([!all, condition]));
        self.0.orders(all, first, then);
    }
}

impl Search<Move> for Schedule {
    fn run(&mut self, meter: &mut Meter) -> Outcome<Move> {
        // Giving up as if out of memory leaves the race to the other methods.
        if self.0.solve(meter)? { Err(Stop::Memory) } else { Ok(None) }
    }
}
