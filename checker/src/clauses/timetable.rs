//! What every win of a generalized layout with no stock and no waste has in common.
//!
//! There a card only ever moves home or onto its *parent*, the next higher card of its suit, and a win
//! sends every card home. Two kinds of event are timed: a copy *leaves* the place where it was dealt,
//! and the first or the second copy of a card goes *home*. If one move does both, it leaves first. A
//! copy is named by its pile and its height there, as in `3.0`.
//!
//! The win is cut just after a *goal* is reached: the next copy of some card goes home, or all do. An
//! event *happens* if it comes before the cut. Comments say what each name means. To check this file,
//! see that every statement is then true of every win. It does no harm if something true is missing.
//!
//! **Example.** The 2S on `1.1` moves onto the 3S on `0.5`, which has yet to move. Before that 3S
//! leaves, the 2S must go home or hop to the other 3S. So `home-first` or `hops` is true for them.

use super::bound::{Bound, home_at_start, parent_of};
use super::formula::Literal;
use super::theory::{Event, Theory};
use crate::error::{Checked, Failure};
use crate::reader::Words;
use lonehand_runtime::cards::{Card, Layout, Rules, Suit};
use std::collections::BTreeMap;

#[derive(Clone, Copy)]
pub(super) enum Goal {
    Card(Card),
    Win,
}

/// Reads `goal win`, or a suit and a rank as in `goal S 12`.
pub(super) fn read_goal(mut words: Words) -> Checked<Goal> {
    words.expect("goal")?;
    if words.rest() == "win" {
        return Ok(Goal::Win);
    }
    let suit = Suit::from_char(words.parse("a suit")?);
    let suit = suit.ok_or_else(|| Failure::malformed("expected a suit"))?;
    let rank = words.parse("a rank")?;
    words.finish()?;
    Ok(Goal::Card(Card::new(suit, rank)))
}

/// An event and whether it happens. Where there is `None` instead, it was so from the start.
#[derive(Clone, Copy)]
struct Moment {
    event: Event,
    happens: Literal,
}

/// One copy of a card, in the place where it was dealt.
#[derive(Clone)]
struct Dealt {
    name: String,
    card: Card,
    leaves: Moment,
    /// When the card that was dealt on it leaves.
    uncovered: Option<Moment>,
    /// It goes home before the other copy does.
    first: Literal,
    /// It leaves before the cut, and onto a parent.
    builds: Literal,
}

struct Timetable<'t, 'a> {
    theory: &'t mut Theory<'a>,
    layout: &'t Layout,
}

pub(super) fn describe(layout: &Layout, goal: Goal, theory: &mut Theory) -> Checked {
    if layout.rules() != Rules::Generalized || layout.stock().len() + layout.waste().len() > 0 {
        let reason = "a timetable is only for the generalized rules, with no stock and no waste";
        return Err(Failure::unproved(reason));
    }
    let never = theory.variable("never".to_owned())?;
    theory.implies(&[never], &[])?;
    let mut timetable = Timetable { theory, layout };
    let copies = timetable.deal()?;
    for (&card, twins) in &copies {
        let parents = parent_of(card).and_then(|parent| copies.get(&parent));
        timetable.describe_going_home(card, twins)?;
        timetable.describe_building(twins, parents.map_or(&[], Vec::as_slice))?;
    }
    let cards: Vec<Card> = copies.into_keys().collect();
    match goal {
        Goal::Card(goal) => timetable.describe_cut(goal, &cards),
        Goal::Win => timetable.describe_win(&cards),
    }
}

impl Timetable<'_, '_> {
    fn moment(&mut self, name: String) -> Checked<Moment> {
        let happens = self.theory.variable(name.clone())?;
        let event = self.theory.event(name)?;
        Ok(Moment { event, happens })
    }

    fn leaves(&mut self, pile: usize, height: usize) -> Checked<Moment> {
        self.moment(format!("leaves {pile}.{height}"))
    }

    /// When the first and the second copy go home. Below the ace, both count as home from the start.
    fn homes(&mut self, card: Card) -> Checked<[Option<Moment>; 2]> {
        let mut homes = [None; 2];
        for (turn, home) in homes.iter_mut().enumerate() {
            if turn >= home_at_start(card, self.layout) {
                let name = format!("home {} {} {turn}", card.suit.letter(), card.rank);
                *home = Some(self.moment(name)?);
            }
        }
        Ok(homes)
    }

    /// If the conditions hold and `then` happens, `first` has happened by then.
    fn order(
        &mut self,
        conditions: &[Literal],
        first: Option<Moment>,
        then: Option<Moment>,
    ) -> Checked {
        let (Some(first), Some(then)) = (first, then) else {
            return Ok(());
        };
        let conditions = [conditions, &[then.happens]].concat();
        self.theory.implies(&conditions, &[first.happens])?;
        self.theory.edge(&conditions, first.event, then.event)
    }

    /// The copies of each card that is not home twice.
    fn deal(&mut self) -> Checked<BTreeMap<Card, Vec<Dealt>>> {
        let mut copies: BTreeMap<Card, Vec<Dealt>> = BTreeMap::new();
        for (pile, cards) in self.layout.tableau().enumerate() {
            let mut uncovered = None;
            for (height, card) in cards.enumerate().rev() {
                let name = format!("{pile}.{height}");
                let leaves = self.leaves(pile, height)?;
                let first = self.theory.variable(format!("first {name}"))?;
                let builds = self.theory.variable(format!("builds {name}"))?;
                let copy = Dealt {
                    name,
                    card,
                    leaves,
                    uncovered,
                    first,
                    builds,
                };
                copies.entry(card).or_default().push(copy);
                uncovered = Some(leaves);
            }
        }
        Ok(copies)
    }

    fn describe_going_home(&mut self, card: Card, twins: &[Dealt]) -> Checked {
        match twins {
            [one, other] => self.theory.exactly_one(&[one.first, other.first])?,
            // The other copy was home at the start.
            _ => self.theory.implies(&[twins[0].first], &[])?,
        }
        let homes = self.homes(card)?;
        let child_homes = self.homes(Card::new(card.suit, card.rank - 1))?;
        self.order(&[], homes[0], homes[1])?;
        self.order(&[], child_homes[0], homes[0])?;
        self.order(&[], child_homes[1], homes[1])?;
        for copy in twins {
            let leaves = Some(copy.leaves);
            self.order(&[], copy.uncovered, leaves)?;
            for (turn, has_turn) in [copy.first, !copy.first].into_iter().enumerate() {
                self.order(&[has_turn], leaves, homes[turn])?;
                // If it leaves and does not build, it goes straight home.
                self.order(&[has_turn, !copy.builds], child_homes[turn], leaves)?;
            }
        }
        Ok(())
    }

    fn describe_building(&mut self, twins: &[Dealt], parents: &[Dealt]) -> Checked {
        for copy in twins {
            let mut landings = Vec::new();
            for parent in parents {
                landings.push(self.lands(copy, parent)?);
            }
            self.theory.implies(&[copy.builds], &landings)?;
        }
        for (index, parent) in parents.iter().enumerate() {
            // A card gets off this parent by going home, or by a hop to the other, once uncovered.
            let hop_opens = parents.get(1 - index).and_then(|other| other.uncovered);
            for copy in twins {
                self.describe_landing(copy, parent)?;
                self.describe_getting_off(copy, parent, hop_opens)?;
            }
            if twins.len() == 2 {
                self.describe_sharing(twins, parent, hop_opens)?;
            }
        }
        Ok(())
    }

    /// The copy leaves before the cut, and onto this parent.
    fn lands(&mut self, copy: &Dealt, parent: &Dealt) -> Checked<Literal> {
        self.theory
            .variable(format!("lands {} {}", copy.name, parent.name))
    }

    /// The parent is uncovered then, and not home.
    fn describe_landing(&mut self, copy: &Dealt, parent: &Dealt) -> Checked {
        let lands = self.lands(copy, parent)?;
        let landing = Some(copy.leaves);
        let [first_parent_home, _] = self.homes(parent.card)?;
        self.theory.implies(&[lands], &[copy.leaves.happens])?;
        self.order(&[lands], parent.uncovered, landing)?;
        self.order(&[lands, !parent.builds], landing, Some(parent.leaves))?;
        self.order(&[lands, parent.first], landing, first_parent_home)
    }

    /// The copy is off the parent again before the parent moves.
    fn describe_getting_off(
        &mut self,
        copy: &Dealt,
        parent: &Dealt,
        hop_opens: Option<Moment>,
    ) -> Checked {
        let pair = format!("{} {}", copy.name, parent.name);
        let lands = self.lands(copy, parent)?;
        let homes = self.homes(copy.card)?;
        let [first_parent_home, _] = self.homes(parent.card)?;
        // The copy leaves later than the parent does.
        let later = self.theory.variable(format!("later {pair}"))?;
        self.order(&[later], Some(parent.leaves), Some(copy.leaves))?;
        for (name, deadline, binds) in [
            ("home", first_parent_home, parent.first),
            ("leaves", Some(parent.leaves), !later),
        ] {
            // The copy is home by the deadline; a hop has opened by then.
            let home_first = self.theory.variable(format!("home-first {pair} {name}"))?;
            let hops = self.theory.variable(format!("hops {pair} {name}"))?;
            self.order(&[home_first, copy.first], homes[0], deadline)?;
            self.order(&[home_first, !copy.first], homes[1], deadline)?;
            self.order(&[hops], hop_opens, deadline)?;
            self.theory.implies(&[lands, binds], &[home_first, hops])?;
        }
        Ok(())
    }

    /// If both copies land on one parent, the earlier is off it before the later comes.
    fn describe_sharing(
        &mut self,
        twins: &[Dealt],
        parent: &Dealt,
        hop_opens: Option<Moment>,
    ) -> Checked {
        let mut both_land = Vec::new();
        let mut ways = Vec::new();
        for copy in twins {
            both_land.push(self.lands(copy, parent)?);
            let [first_home, _] = self.homes(copy.card)?;
            for (name, making_room) in [("home", first_home), ("hop", hop_opens)] {
                // The copy leaves no earlier than that.
                let way = self
                    .theory
                    .variable(format!("room {} {} {name}", copy.name, parent.name))?;
                self.order(&[way], making_room, Some(copy.leaves))?;
                ways.push(way);
            }
        }
        self.theory.implies(&both_land, &ways)
    }

    fn describe_win(&mut self, cards: &[Card]) -> Checked {
        for &card in cards {
            for home in self.homes(card)?.into_iter().flatten() {
                self.theory.implies(&[], &[home.happens])?;
            }
        }
        Ok(())
    }

    /// The goal goes home, and apart from that one move, nothing passes the bound.
    fn describe_cut(&mut self, goal: Card, cards: &[Card]) -> Checked {
        if !cards.contains(&goal) {
            return Err(Failure::unproved("no copy of the goal is in play"));
        }
        let bound = Bound::before(goal, self.layout);
        for &card in cards {
            let most = bound.copies_home(card);
            for (turn, home) in self.homes(card)?.into_iter().enumerate() {
                let Some(home) = home else { continue };
                if card == goal && turn == most {
                    self.theory.implies(&[], &[home.happens])?;
                } else if turn >= most {
                    self.theory.implies(&[home.happens], &[])?;
                }
            }
        }
        for (pile, staying) in bound.staying.iter().enumerate() {
            // The goal may go home straight from its place.
            let staying = staying.strip_suffix(&[goal]).unwrap_or(staying);
            for height in 0..staying.len() {
                let leaves = self.leaves(pile, height)?;
                self.theory.implies(&[leaves.happens], &[])?;
            }
        }
        Ok(())
    }
}
