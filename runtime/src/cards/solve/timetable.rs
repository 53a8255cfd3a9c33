//! The start of a generalized game with no stock, as a SAT problem.
//!
//! # The idea
//!
//! A line of play may move a card many times. A *timetable* keeps only two kinds of *event*: each
//! copy *leaves* the place where it was dealt, and the first and the second copy of each card *go
//! home*. It says which events happen, in what order, and where each copy goes when it leaves:
//! *direct* to a foundation, or onto a copy of its parent, the next higher card of its suit. The
//! SAT solver looks for one that meets these conditions:
//!
//! 1. A card's first copy goes home before its second, and each after that copy of its child.
//! 2. A copy leaves after the card that was dealt on it, and before it goes home.
//! 3. A copy that goes direct leaves after its child has gone home.
//! 4. A copy lands on a parent that is uncovered and not home yet.
//! 5. It is off that parent again before the parent next leaves or goes home. For that it has gone
//!    home, or has *hopped* to the other copy of the parent, which must be uncovered by then.
//! 6. If both copies land on one parent, the earlier is off it, in one of those two ways, before
//!    the later comes.
//!
//! # The invariant
//!
//! Every real line, stopped at any moment, gives a timetable that meets the conditions: note the
//! events in the order in which they came, and for a direct move put the leaving just before the
//! going home. So finding no timetable proves that no line exists. Finding one proves nothing, as
//! most later moves are left out. A condition may be dropped or weakened freely; a new one must
//! hold in every line.
//!
//! # An example
//!
//! Of four ranks, only the spades are in play. Piles are written bottom first.
//!
//! ```text
//! 4S 3S 2S AS AS 3S
//! 4S 2S
//! ```
//!
//! Ask for an ace to go home. The top 3S must leave first (2), while the rest of its pile is
//! covered and nothing is home. So it cannot go direct (1, 3), and lands on the 4S of the second
//! pile, after the 2S there has left (4). That 2S can only have landed on the top 3S, and so must
//! be off it before it leaves (5). But it cannot be home, and the other 3S is covered. There is no
//! timetable, and the layout is lost. The relaxation misses this, as there a card covers nothing
//! once it has moved.

use super::depth_first::Advice;
use super::ids::{ByCard, CardId};
use super::relaxed::Relaxed;
use super::undoable::Table;
use crate::cards::card::Card;
use crate::cards::rules::Rules;
use crate::search::{self, Lit, Log, Meter, Sat, Stop};
use crate::words::Joined;
use std::fmt;

/// Writing the conditions of one card takes about this many steps.
const STEPS_FOR_A_CARD: u64 = 50;

/// Whether the conditions hold for this layout: cards move only from pile to parent or home.
pub(super) fn applies(table: &Table) -> bool {
    table.rules == Rules::Generalized && table.stock.is_empty() && table.waste.is_empty()
}

/// Where a timetable ends.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    /// The next copy of this card goes home.
    Card(CardId),
    Win,
}

#[derive(Clone, Copy)]
struct Event {
    /// It comes before the timetable ends.
    happens: Lit,
    time: search::Event,
}

impl Event {
    fn new(sat: &mut Sat, name: fmt::Arguments) -> Self {
        Self {
            happens: sat.named(name),
            time: sat.event(name),
        }
    }
}

/// When the first and the second copy of a card go home. `None` if one was home at the start.
type Homes = [Option<Event>; 2];

/// Where a copy was dealt, which is its name in a certificate.
#[derive(Clone, Copy)]
struct Slot {
    pile: usize,
    height: usize,
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.pile, self.height)
    }
}

/// One copy of a card, in the place where it was dealt.
#[derive(Clone, Copy)]
struct Dealt {
    slot: Slot,
    card: CardId,
    leaves: Event,
    /// When the card on it leaves. `None` if it is on top at the start.
    uncovered: Option<Event>,
    /// It is the first of the two to go home.
    is_first: Lit,
    /// Its first move is to a foundation.
    is_direct: Lit,
}

/// A copy's first move, if that is onto one particular copy of its parent.
struct Landing {
    chosen: Lit,
    leaves: Event,
    copy: Slot,
    parent: Slot,
}

pub(super) struct Timetable {
    sat: Sat,
    homes: ByCard<Homes>,
    /// For each pile, its cards from the bottom up.
    piles: Vec<Vec<Dealt>>,
}

impl Timetable {
    pub fn new(table: &Table, meter: &mut Meter) -> Result<Self, Stop> {
        Self::recorded(table, &Log::default(), meter)
    }

    pub fn recorded(table: &Table, log: &Log, meter: &mut Meter) -> Result<Self, Stop> {
        debug_assert!(applies(table));
        // A needless build would spoil the advice.
        let mut sat = Sat::frugal().recorded_in(log);
        let never = sat.named(format_args!("never"));
        sat.clause([!never]);
        let mut homes = Vec::new();
        for (number, &copies_home) in table.home.0.iter().enumerate() {
            let mut events = [None; 2];
            for turn in copies_home..2 {
                let Card { suit, rank } = table.card(CardId(number as u32));
                let letter = suit.letter();
                let event = Event::new(&mut sat, format_args!("home {letter} {rank} {turn}"));
                events[usize::from(turn)] = Some(event);
            }
            homes.push(events);
            meter.poll()?;
            sat.check_memory(meter)?;
        }
        let mut timetable = Self {
            sat,
            homes: ByCard(homes),
            piles: Vec::new(),
        };

        let mut copies = ByCard(vec![Vec::new(); table.id_count()]);
        for pile in &table.piles {
            timetable.add_pile(pile, &mut copies, never);
            meter.spend(pile.len() as u64)?;
            timetable.sat.check_memory(meter)?;
        }
        for number in 1..table.id_count() as u32 - 1 {
            let card = CardId(number);
            timetable.add_conditions(card, &copies[card], &copies[card.parent()]);
            meter.spend(STEPS_FOR_A_CARD)?;
            timetable.sat.check_memory(meter)?;
        }
        Ok(timetable)
    }

    /// Whether there are times up to the moment when the goal is reached.
    pub fn has_times(
        &mut self,
        goal: Goal,
        table: &Table,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        let demands = self.demands(goal, table);
        self.sat.solve_assuming(&demands, meter)
    }

    /// The problem for one goal alone.
    #[cfg(feature = "certificates")]
    pub fn into_problem(mut self, goal: Goal, table: &Table) -> Sat {
        for demand in self.demands(goal, table) {
            self.sat.clause([demand]);
        }
        self.sat
    }

    fn demands(&self, goal: Goal, table: &Table) -> Vec<Lit> {
        match goal {
            Goal::Card(card) => self.demands_of_card(card, table),
            Goal::Win => self.demands_of_win(),
        }
    }

    /// The card goes home, and nothing happens that the relaxation shows to come later.
    fn demands_of_card(&self, goal: CardId, table: &Table) -> Vec<Lit> {
        let before = Relaxed::before(table, goal);
        // It is enough to forbid the first event that comes too late: the others must follow it.
        let mut demands = Vec::new();
        let mut most_home = before.homes.clone();
        most_home[goal] += 1;
        for (homes, &most) in self.homes.0.iter().zip(&most_home.0) {
            if let Some(Some(too_late)) = homes.get(usize::from(most)) {
                demands.push(!too_late.happens);
            }
        }
        for (pile, &height) in self.piles.iter().zip(&before.heights) {
            let mut staying = &pile[..height];
            // The goal itself may leave its pile on its way home.
            if let [beneath @ .., top] = staying
                && top.card == goal
            {
                staying = beneath;
            }
            if let Some(top) = staying.last() {
                demands.push(!top.leaves.happens);
            }
        }
        let [first, second] = self.homes[goal];
        let next = first.or(second).expect("a copy of the goal is in play");
        demands.push(next.happens);
        demands
    }

    fn demands_of_win(&self) -> Vec<Lit> {
        let mut demands = Vec::new();
        for event in self.homes.0.as_flattened().iter().flatten() {
            demands.push(event.happens);
        }
        demands
    }

    /// What the times last found say of each card, by pile and height.
    pub fn advice(&self) -> Vec<Vec<Advice>> {
        let mut advice = Vec::new();
        for pile in &self.piles {
            advice.push(pile.iter().map(|copy| self.advice_for(copy)).collect());
        }
        advice
    }

    pub fn bytes(&self) -> usize {
        self.sat.bytes()
    }

    fn advice_for(&self, copy: &Dealt) -> Advice {
        let [first, second] = self.homes[copy.card];
        let is_first = self.sat.holds(copy.is_first);
        let is_built = !self.sat.holds(copy.is_direct);
        Advice {
            build: self.time(is_built.then_some(copy.leaves)),
            home: self.time(if is_first { first } else { second }),
        }
    }

    /// The event's time in the timetable last found, if it happens there.
    fn time(&self, event: Option<Event>) -> Option<u32> {
        let Event { happens, time } = event?;
        self.sat.holds(happens).then(|| self.sat.time(time))
    }

    /// Makes the variables of a pile's cards, and lists each among the copies of its card.
    fn add_pile(&mut self, cards: &[CardId], copies: &mut ByCard<Vec<Dealt>>, never: Lit) {
        let mut pile = Vec::new();
        let mut uncovered = None;
        for (height, &card) in cards.iter().enumerate().rev() {
            let slot = Slot {
                pile: self.piles.len(),
                height,
            };
            let twin_is_home = self.homes[card][0].is_none();
            let is_first = match copies[card].first() {
                Some(twin) => !twin.is_first,
                None if twin_is_home => never,
                None => self.sat.named(format_args!("first {slot}")),
            };
            let copy = Dealt {
                slot,
                card,
                leaves: Event::new(&mut self.sat, format_args!("leaves {slot}")),
                uncovered,
                is_first,
                // The solver tries false first, and so prefers direct moves.
                is_direct: !self.sat.named(format_args!("builds {slot}")),
            };
            uncovered = Some(copy.leaves);
            copies[card].push(copy);
            pile.push(copy);
        }
        pile.reverse();
        self.piles.push(pile);
    }

    /// The six conditions for one card, given the copies in play of it and of its parent.
    fn add_conditions(&mut self, card: CardId, copies: &[Dealt], parents: &[Dealt]) {
        debug_assert!(copies.len() <= 2 && parents.len() <= 2);
        let homes = self.homes[card];
        let child_homes = self.homes[card.child()];
        // Condition 1.
        self.order(&[], homes[0], homes[1]);
        self.order(&[], child_homes[0], homes[0]);
        self.order(&[], child_homes[1], homes[1]);

        // For each copy of the parent, when a card can hop from it to the other. `None` sets no
        // bound. That is weaker than the truth where there is no other, which is allowed.
        let hop_opens = [1, 0].map(|other| parents.get(other).and_then(|other| other.uncovered));
        let mut landings = [Vec::new(), Vec::new()];
        for copy in copies {
            // Conditions 2 and 3.
            let leaves = Some(copy.leaves);
            self.order(&[], copy.uncovered, leaves);
            for (turn, takes_turn) in [(0, copy.is_first), (1, !copy.is_first)] {
                self.order(&[takes_turn], leaves, homes[turn]);
                self.order(&[takes_turn, copy.is_direct], child_homes[turn], leaves);
            }
            let mut ways_to_leave = vec![copy.is_direct];
            for (index, parent) in parents.iter().enumerate() {
                let chosen = self
                    .sat
                    .named(format_args!("lands {} {}", copy.slot, parent.slot));
                self.sat.clause([!chosen, copy.leaves.happens]);
                self.lands_on(chosen, copy, parent);
                self.gets_off(chosen, copy, parent, hop_opens[index]);
                ways_to_leave.push(chosen);
                landings[index].push(Landing {
                    chosen,
                    leaves: copy.leaves,
                    copy: copy.slot,
                    parent: parent.slot,
                });
            }
            self.sat.clause(ways_to_leave);
        }
        for (landings, hop_opens) in landings.iter().zip(hop_opens) {
            if landings.len() == 2 {
                self.take_turns(landings, homes[0], hop_opens);
            }
        }
    }

    /// Condition 4.
    fn lands_on(&mut self, chosen: Lit, copy: &Dealt, parent: &Dealt) {
        let lands = Some(copy.leaves);
        let first_parent_home = self.homes[parent.card][0];
        self.order(&[chosen], parent.uncovered, lands);
        self.order(&[chosen, parent.is_direct], lands, Some(parent.leaves));
        // The second parent goes home after both children anyway, by condition 1.
        self.order(&[chosen, parent.is_first], lands, first_parent_home);
    }

    /// Condition 5.
    fn gets_off(&mut self, chosen: Lit, copy: &Dealt, parent: &Dealt, hop_opens: Option<Event>) {
        let homes = self.homes[copy.card];
        let pair = Joined([copy.slot, parent.slot], " ");
        let lands_later = self.sat.named(format_args!("later {pair}"));
        self.order(&[lands_later], Some(parent.leaves), Some(copy.leaves));
        // Each deadline comes with the excuse under which it does not bind: the first parent to go
        // home is the other one, or this parent has left its place before the copy lands.
        for (name, deadline, excuse) in [
            ("home", self.homes[parent.card][0], !parent.is_first),
            ("leaves", Some(parent.leaves), lands_later),
        ] {
            let goes_home = self.sat.named(format_args!("home-first {pair} {name}"));
            let hops = self.sat.named(format_args!("hops {pair} {name}"));
            self.sat.clause([!chosen, excuse, goes_home, hops]);
            self.order(&[goes_home, copy.is_first], homes[0], deadline);
            self.order(&[goes_home, !copy.is_first], homes[1], deadline);
            self.order(&[hops], hop_opens, deadline);
        }
    }

    /// Condition 6: one of the two landings is not chosen, or comes after room could be made.
    fn take_turns(
        &mut self,
        landings: &[Landing],
        first_home: Option<Event>,
        hop_opens: Option<Event>,
    ) {
        let mut clause = Vec::new();
        for later in landings {
            clause.push(!later.chosen);
            for (name, making_room) in [("home", first_home), ("hop", hop_opens)] {
                let way = self
                    .sat
                    .named(format_args!("room {} {} {name}", later.copy, later.parent));
                self.order(&[way], making_room, Some(later.leaves));
                clause.push(way);
            }
        }
        self.sat.clause(clause);
    }

    /// If the conditions hold and `then` happens, `first` has happened before it. Nothing is asked
    /// if either is `None`.
    fn order(&mut self, conditions: &[Lit], first: Option<Event>, then: Option<Event>) {
        let (Some(first), Some(then)) = (first, then) else {
            return;
        };
        let conditions = [conditions, &[then.happens]].concat();
        let all = match *conditions {
            [only] => only,
            _ => self.sat.all_of(&conditions),
        };
        self.sat.clause([!all, first.happens]);
        self.sat.orders(all, first.time, then.time);
    }
}
