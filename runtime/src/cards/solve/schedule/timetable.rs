//! The start of a game as a SAT problem.
//!
//! In a win, each card first leaves its place after the card on it has. It goes either straight
//! home or onto a copy of its parent that is uncovered and not home yet. The foundations rise in
//! order. The SAT solver looks for times that meet these conditions, for the events up to some
//! moment. They leave out most later moves, so finding times proves nothing, but finding none is a proof.

use crate::cards::solve::depth_first::Advice;
use crate::cards::solve::relaxed::Reachable;
use crate::cards::solve::table::{Id, Table};
use crate::search::{Lit, Meter, Sat, Stop};

#[derive(Clone, Copy)]
struct Event {
    /// It comes before the timetable ends.
    happens: Lit,
    time: u32,
}

impl Event {
    fn new(sat: &mut Sat) -> Self {
        Self {
            happens: sat.variable(),
            time: sat.event(),
        }
    }
}

#[derive(Clone, Copy)]
struct Copy {
    leaves: Event,
    /// When the card on it leaves.
    uncovered: Option<Event>,
    /// It is the first of the two to go home.
    first: Lit,
    /// Its first move is to a foundation.
    direct: Lit,
}

pub(in crate::cards::solve) struct Timetable {
    sat: Sat,
    /// For each card, when its first and its second copy go home, if that is still to come.
    homes: Vec<[Option<Event>; 2]>,
    /// For each pile, its cards from the bottom up.
    piles: Vec<Vec<(Id, Copy)>>,
}

impl Timetable {
    pub fn new(table: &Table, meter: &mut Meter) -> Result<Self, Stop> {
        // A needless build would spoil the advice.
        let mut sat = Sat::frugal();
        let never = sat.variable();
        sat.clause([!never]);
        let homes: Vec<[Option<Event>; 2]> = table
            .home
            .iter()
            .map(|&home| [0, 1].map(|copy| (copy >= home).then(|| Event::new(&mut sat))))
            .collect();
        let mut copies: Vec<Vec<Copy>> = homes.iter().map(|_| Vec::new()).collect();
        let mut piles = Vec::new();
        for pile in &table.piles {
            let (mut uncovered, mut stack) = (None, Vec::new());
            for &card in pile.iter().rev() {
                let twins = &mut copies[card as usize];
                let first = twins.first().map_or_else(
                    || {
                        if table.home[card as usize] == 0 {
                            sat.variable()
                        } else {
                            never
                        }
                    },
                    |twin| !twin.first,
                );
                let leaves = Event::new(&mut sat);
                let copy = Copy {
                    leaves,
                    uncovered: uncovered.replace(leaves),
                    first,
                    direct: !sat.variable(),
                };
                twins.push(copy);
                stack.push((card, copy));
            }
            stack.reverse();
            piles.push(stack);
            meter.spend(pile.len() as u64)?;
            sat.check_memory(meter)?;
        }

        let mut timetable = Self { sat, homes, piles };
        for card in 1..copies.len() - 1 {
            let [below, own, above] = [card - 1, card, card + 1].map(|card| timetable.homes[card]);
            [(own[0], own[1]), (below[0], own[0]), (below[1], own[1])]
                .into_iter()
                .for_each(|(first, then)| timetable.order(&[], first, then));
            let mut landings = [Vec::new(), Vec::new()];
            for copy in &copies[card] {
                timetable.order(&[], copy.uncovered, Some(copy.leaves));
                let mut ways = vec![copy.direct];
                for (slot, takes_slot) in [copy.first, !copy.first].into_iter().enumerate() {
                    timetable.order(&[takes_slot], Some(copy.leaves), own[slot]);
                    timetable.order(&[takes_slot, copy.direct], below[slot], Some(copy.leaves));
                }
                for (index, parent) in copies[card + 1].iter().enumerate() {
                    let onto = timetable.sat.variable();
                    ways.push(onto);
                    timetable.sat.clause([!onto, copy.leaves.happens]);
                    landings[index].push((onto, copy));
                    timetable.builds(
                        onto,
                        copy,
                        own,
                        parent,
                        copies[card + 1].get(1 - index),
                        above,
                    );
                }
                timetable.sat.clause(ways);
            }
            for (index, landing) in landings.iter().enumerate() {
                timetable.take_turns(landing, own[0], copies[card + 1].get(1 - index));
            }
            meter.spend(50)?;
            timetable.sat.check_memory(meter)?;
        }
        Ok(timetable)
    }

    /// Whether there are times up to the moment when the next copy of the goal goes home.
    pub fn gets_home(
        &mut self,
        goal: Id,
        before: &Reachable,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        let mut homes = before.homes.clone();
        homes[goal as usize] += 1;
        let late_homes = self
            .homes
            .iter()
            .zip(homes)
            .filter_map(|(events, reached)| *events.get(usize::from(reached))?);
        // The goal itself may leave its pile on its way home.
        let late_departures =
            self.piles
                .iter()
                .zip(&before.heights)
                .filter_map(|(pile, &height)| match pile[..height] {
                    [.., (_, copy), (top, _)] if top == goal => Some(copy.leaves),
                    [.., (top, copy)] if top != goal => Some(copy.leaves),
                    _ => None,
                });
        let reached = self.homes[goal as usize]
            .iter()
            .flatten()
            .take(1)
            .map(|event| event.happens);
        let assumptions: Vec<Lit> = late_homes
            .chain(late_departures)
            .map(|event| !event.happens)
            .chain(reached)
            .collect();
        self.sat.solve_assuming(&assumptions, meter)
    }

    pub fn gets_all_home(&mut self, meter: &mut Meter) -> Result<bool, Stop> {
        let assumptions: Vec<Lit> = self
            .homes
            .iter()
            .flatten()
            .flatten()
            .map(|event| event.happens)
            .collect();
        self.sat.solve_assuming(&assumptions, meter)
    }

    /// What the times last found say of each card, by pile and height.
    pub fn advice(&self) -> Vec<Vec<Advice>> {
        let time = |event: Event| {
            self.sat
                .holds(event.happens)
                .then(|| self.sat.time(event.time))
        };
        let advice = |&(card, copy): &(Id, Copy)| Advice {
            build: time(copy.leaves).filter(|_| !self.sat.holds(copy.direct)),
            home: self.homes[card as usize][usize::from(!self.sat.holds(copy.first))]
                .and_then(time),
        };
        self.piles
            .iter()
            .map(|pile| pile.iter().map(advice).collect())
            .collect()
    }

    pub fn bytes(&self) -> usize {
        self.sat.bytes()
    }

    fn builds(
        &mut self,
        onto: Lit,
        copy: &Copy,
        homes: [Option<Event>; 2],
        parent: &Copy,
        other: Option<&Copy>,
        parent_homes: [Option<Event>; 2],
    ) {
        self.order(&[onto], parent.uncovered, Some(copy.leaves));
        self.order(
            &[onto, parent.direct],
            Some(copy.leaves),
            Some(parent.leaves),
        );
        self.order(&[onto, parent.first], Some(copy.leaves), parent_homes[0]);
        // It is off the parent again, at home or on the other copy, before the parent goes home. The same
        // holds before the parent first leaves, unless it lands only after that.
        let lands_later = self.sat.variable();
        self.order(&[lands_later], Some(parent.leaves), Some(copy.leaves));
        for (deadline, excuse) in [
            (parent_homes[0], !parent.first),
            (Some(parent.leaves), lands_later),
        ] {
            let (goes_home, hops) = (self.sat.variable(), self.sat.variable());
            self.sat.clause([!onto, excuse, goes_home, hops]);
            self.order(&[goes_home, copy.first], homes[0], deadline);
            self.order(&[goes_home, !copy.first], homes[1], deadline);
            self.order(&[hops], other.and_then(|other| other.uncovered), deadline);
        }
    }

    /// If both copies of a card land on one parent, the earlier has gone home or to the other parent
    /// before the later comes.
    fn take_turns(
        &mut self,
        landings: &[(Lit, &Copy)],
        first_home: Option<Event>,
        other_parent: Option<&Copy>,
    ) {
        if landings.len() < 2 {
            return;
        }
        let mut clause = Vec::new();
        for &(onto, later) in landings {
            clause.push(!onto);
            for making_room in [first_home, other_parent.and_then(|other| other.uncovered)] {
                let way = self.sat.variable();
                self.order(&[way], making_room, Some(later.leaves));
                clause.push(way);
            }
        }
        self.sat.clause(clause);
    }

    /// While all the conditions hold, the second event can only follow the first, if both are still to come.
    fn order(&mut self, conditions: &[Lit], first: Option<Event>, then: Option<Event>) {
        let (Some(first), Some(then)) = (first, then) else {
            return;
        };
        let conditions = [conditions, &[then.happens]].concat();
        let all = if let [only] = *conditions {
            only
        } else {
            self.sat.variable()
        };
        self.sat
            .clause(conditions.iter().map(|&condition| !condition).chain([all]));
        conditions
            .iter()
            .for_each(|&condition| self.sat.clause([!all, condition]));
        self.sat.clause([!all, first.happens]);
        self.sat.orders(all, first.time, then.time);
    }
}
