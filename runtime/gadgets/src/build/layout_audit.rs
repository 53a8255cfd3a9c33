//! Finds where the gadgets of a layout could be affected from outside.
//!
//! A built layout has no stock, so a move takes a card to its parent, to a foundation or to a space.
//! Whether it can depends on the cards above it, on the two copies of its parent, and on the
//! foundations of its suit. A foundation takes it after a copy of the card one rank below, unless its
//! own other copy has gone there first. So a card is touched only by what covers it, by spaces, and by
//! five *neighbours*: its other copy, and both copies of the ranks on either side. One pass over the
//! deck looks at every pair of neighbours.

use super::layout::BuiltLayout;
use super::stamp::Origin;
use super::stamp::{PartId, Stamp};
use lonehand_runtime::cards::{Card, Suit};
use lonehand_runtime::internals::Printable;
use std::fmt;

impl BuiltLayout {
    /// Every way in which a gadget could be affected from outside, off its wires and contacts. It
    /// takes time linear in the cards.
    ///
    /// It ignores the order in which cards come free. So real play may not allow all that it lists,
    /// but an empty list proves that:
    ///
    /// - wherever a gadget's card and a card from outside it are copies, or a rank apart in one suit,
    ///   one of the two is a wire or is offered, the gadget of one expects the other, or their parts are
    ///   in contact;
    /// - no filler starts above a gadget's card;
    /// - spaces take no cards, or are a wire;
    /// - each check that was written for other rules holds under the layout's.
    ///
    /// It does not prove that the wires carry only what a check's `start` and inputs stand for.
    pub fn audit(&self) -> Vec<LayoutLeak> {
        let mut audit = Audit {
            built: self,
            copies: vec![[None; 2]; Suit::ALL.len() * (self.layout().ranks() as usize + 2)],
            used_contacts: vec![false; self.plan.contacts.all.len()],
            leaks: Vec::new(),
        };
        audit.deal();
        audit.list_neighbours();
        audit.list_the_rest();
        audit.leaks
    }
}

/// Where one card starts.
#[derive(Clone, Copy)]
struct Spot {
    card: Card,
    pile: usize,
    is_filler: bool,
}

struct Audit<'a> {
    built: &'a BuiltLayout,
    /// The two copies of each card, by [`index`]. The rank above the highest is there, and empty.
    copies: Vec<[Option<Spot>; 2]>,
    used_contacts: Vec<bool>,
    leaks: Vec<LayoutLeak>,
}

fn index(card: Card) -> usize {
    Suit::ALL.len() * card.rank as usize + card.suit as usize
}

impl Audit<'_> {
    fn dealt(&self, spot: Spot) -> Dealt {
        Dealt {
            card: spot.card,
            pile: spot.pile,
            is_filler: spot.is_filler,
            origin: self.built.origin(spot.pile).map(Into::into),
        }
    }

    /// The part that names this card. Filler has none, even in a slot.
    fn owner(&self, spot: Spot) -> Option<PartId> {
        (!spot.is_filler).then(|| self.built.plan.origins[spot.pile])
    }

    /// Notes where each card is, and lists the filler that covers a gadget's card.
    fn deal(&mut self) {
        let built = self.built;
        let mut written = built.plan.stamps.iter().flat_map(Stamp::elements);
        for (pile, cards) in built.layout().tableau().enumerate() {
            let slots = written.next().map(|(_, slots)| slots);
            let mut below = None;
            for (depth, card) in cards.enumerate() {
                let spot = Spot {
                    card,
                    pile,
                    is_filler: slots.is_none_or(|slots| slots[depth].is_none()),
                };
                let copies = &mut self.copies[index(card)];
                copies[usize::from(copies[0].is_some())] = Some(spot);
                if !spot.is_filler {
                    below = Some(spot);
                } else if let Some(covered) = below {
                    self.leaks.push(LayoutLeak::Covers {
                        filler: self.dealt(spot),
                        card: self.dealt(covered),
                    });
                }
            }
        }
    }

    fn list_neighbours(&mut self) {
        for suit in Suit::ALL {
            for rank in 1..=self.built.layout().ranks() {
                let copies = self.copies[index(Card::new(suit, rank))];
                let parents = self.copies[index(Card::new(suit, rank + 1))];
                let [Some(first), Some(second)] = copies else {
                    unreachable!("a layout holds two whole decks");
                };
                self.look_at_copies(first, second);
                for parent in parents.into_iter().flatten() {
                    self.look_at_build(first, parent);
                    self.look_at_build(second, parent);
                }
            }
        }
    }

    fn look_at_copies(&mut self, mut card: Spot, mut copy: Spot) {
        if card.is_filler {
            std::mem::swap(&mut card, &mut copy);
        }
        if !self.may_meet(card, copy) {
            self.leaks.push(LayoutLeak::Copy {
                card: self.dealt(card),
                copy: self.dealt(copy),
            });
        }
    }

    fn look_at_build(&mut self, card: Spot, parent: Spot) {
        if !self.may_meet(card, parent) {
            self.leaks.push(LayoutLeak::Builds {
                card: self.dealt(card),
                parent: self.dealt(parent),
            });
        }
    }

    /// Whether two neighbours are both filler, of one gadget, or declared. Notes the contacts used.
    fn may_meet(&mut self, a: Spot, b: Spot) -> bool {
        let plan = &self.built.plan;
        let contacts = match (self.owner(a), self.owner(b)) {
            (None, None) => return true,
            (Some(a), Some(b)) if a.stamp == b.stamp => return true,
            (Some(a), Some(b)) => plan.contacts.between(a, b),
            _ => Vec::new(),
        };
        for &contact in &contacts {
            self.used_contacts[contact] = true;
        }
        !contacts.is_empty() || self.is_declared(a, b) || self.is_declared(b, a)
    }

    /// Whether a card is a wire, or its gadget has declared that it may meet the other.
    fn is_declared(&self, own: Spot, other: Spot) -> bool {
        let wires = &self.built.plan.wires;
        let holder = self.owner(other).map(|part| part.stamp);
        wires.carry(own.card)
            || self.owner(own).is_some_and(|PartId { stamp, .. }| {
                wires.offered.contains(&(stamp, own.card))
                    || wires.expected.contains(&(stamp, other.card, holder))
            })
    }

    fn list_the_rest(&mut self) {
        let plan = &self.built.plan;
        let has_spaces = self.built.layout().rules().spaces_take_cards();
        if has_spaces && !plan.wires.spaces && !plan.origins.is_empty() {
            self.leaks.push(LayoutLeak::Spaces);
        }
        for (contact, &is_used) in plan.contacts.all.iter().zip(&self.used_contacts) {
            if !is_used {
                self.leaks.push(LayoutLeak::IdleContact(contact.origins()));
            }
        }
        for stamp in &plan.stamps {
            for why in &stamp.unproved {
                self.leaks.push(LayoutLeak::Unproved {
                    label: stamp.label.clone(),
                    why: why.clone(),
                });
            }
        }
    }
}

/// One card of a built layout, and where it starts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dealt {
    /// The card.
    pub card: Card,
    /// The number of its pile.
    pub pile: usize,
    /// Whether it is filler, in a `_` slot or in a pile of filler.
    pub is_filler: bool,
    /// Where its pile came from, or `None` for a pile of filler.
    pub origin: Option<Origin>,
}

impl fmt::Display for Dealt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let card = self.card;
        match &self.origin {
            Some(origin) if self.is_filler => write!(f, "filler {card} in a slot of {origin}"),
            Some(origin) => write!(f, "{card} of {origin}"),
            None => write!(f, "filler {card} in pile {}", self.pile),
        }
    }
}

/// A way in which a layout's gadgets may not act as their checks say.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LayoutLeak {
    /// A gadget's card and a card from outside it are a rank apart in one suit. So the lower could
    /// build on the higher, and could open a foundation to it.
    Builds {
        /// The lower card.
        card: Dealt,
        /// The higher card.
        parent: Dealt,
    },
    /// The other copy of a gadget's card lies outside it, and could go home in its place.
    Copy {
        /// The gadget's card.
        card: Dealt,
        /// The other copy.
        copy: Dealt,
    },
    /// Filler in a `_` slot lies above a gadget's card, which is free only once the filler has left.
    Covers {
        /// The filler.
        filler: Dealt,
        /// The nearest card of the gadget below it.
        card: Dealt,
    },
    /// The rules let any card move to any pile that has been emptied, whichever gadget it is of.
    Spaces,
    /// These were declared a contact, but no two of their cards meet.
    IdleContact([Origin; 2]),
    /// A check that was written for other rules is not proved under the layout's.
    Unproved {
        /// The label of its gadget.
        label: String,
        /// Why not.
        why: String,
    },
}

impl fmt::Display for LayoutLeak {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Builds { card, parent } => write!(f, "{card} could build on {parent}"),
            Self::Copy { card, copy } => write!(f, "{copy} could go home in place of {card}"),
            Self::Covers { filler, card } => write!(f, "{filler} lies above {card}"),
            Self::Spaces => f.write_str("any gadget's card could move to any emptied pile"),
            Self::IdleContact([first, second]) => {
                write!(f, "no card can use the contact of {first} with {second}")
            }
            Self::Unproved { label, why } => write!(f, "{}: {why}", Printable(label)),
        }
    }
}
