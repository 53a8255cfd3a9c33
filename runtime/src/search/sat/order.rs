//! Keeps "this happens before that" free of cycles, as literals switch such edges on.
//!
//! An *edge* says that one event comes before another. It is *active* while its literal is true. The
//! events can be put in order just when the active edges form no cycle.
//!
//! **Invariant.** The events stand in a row in which every active edge points to the right. So a new
//! edge that points right needs no work, and neither does switching an edge off.
//!
//! For a new edge `first → then` that points left, follow the active edges from `then`, as far right
//! as `first`. If that reaches `first`, there is a cycle, and one of its literals must be false.
//! Otherwise, move the events that were reached to just behind `first`, keeping their order. No edge
//! turns round: within that stretch of the row, an edge from a moved event leads to a moved event.
//!
//! **Example.** The row is A B C D, and p has switched on A → C. Now q switches on D → A. From A the
//! search reaches C but not D, so the row becomes B D A C. Then r switches on C → D. From D the search
//! reaches A and C, which is a cycle, and the clause is (¬p ∨ ¬q ∨ ¬r).

use super::by_literal::ByLiteral;
use batsat::Lit;
use std::fmt;

/// Something that happens at some time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Event(u32);

impl Event {
    #[inline]
    fn index(self) -> usize {
        self.0 as usize
    }
}

/// Its number in a certificate.
impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

#[derive(Clone, Copy)]
struct Edge {
    first: Event,
    then: Event,
}

/// An active edge, as seen from one of its ends.
#[derive(Clone, Copy)]
struct Link {
    other_end: Event,
    literal: Lit,
}

/// What it takes to switch an edge off again.
struct Activation {
    /// Where its literal stands among those that the solver has made true.
    trail_position: usize,
    first: Event,
}

#[derive(Default)]
pub(super) struct Order {
    /// The edges that each literal switches on.
    edges: ByLiteral<Edge>,
    /// For each event, the active edges that leave it, the newest last.
    later: Vec<Vec<Link>>,
    /// All active edges, the newest last.
    activations: Vec<Activation>,
    row: Vec<Event>,
    /// For each event, where it stands in the row.
    places: Vec<u32>,
    /// The events that the current search has reached.
    reached: Vec<Event>,
    /// For each event, the edge by which that search reached it. All `None` between searches.
    reached_by: Vec<Option<Link>>,
    /// For each literal of the latest clause, the event that its edge leaves.
    pub cycle: Vec<Event>,
}

impl Order {
    pub fn event(&mut self) -> Event {
        let count = self.row.len() as u32;
        let event = Event(count);
        self.later.push(Vec::new());
        self.reached_by.push(None);
        self.row.push(event);
        self.places.push(count);
        event
    }

    pub fn add_edge(&mut self, literal: Lit, first: Event, then: Event) {
        debug_assert_ne!(first, then);
        self.edges.push(literal, Edge { first, then });
    }

    #[inline]
    pub fn place(&self, event: Event) -> u32 {
        self.places[event.index()]
    }

    /// Switches off the edges of all but the first so many literals of the trail.
    pub fn backtrack(&mut self, trail_length: usize) {
        while let Some(newest) = self.activations.last()
            && newest.trail_position >= trail_length
        {
            self.later[newest.first.index()].pop();
            self.activations.pop();
        }
    }

    /// Switches a true literal's edges on. A cycle gives the clause that forbids it, and the caller
    /// must then backtrack past this literal.
    pub fn assume(&mut self, literal: Lit, trail_position: usize) -> Result<(), Vec<Lit>> {
        for index in 0..self.edges.get(literal).len() {
            let edge = self.edges.get(literal)[index];
            if self.place(edge.first) > self.place(edge.then) {
                self.make_room_for(edge, literal)?;
            }
            debug_assert!(self.place(edge.first) < self.place(edge.then));
            self.later[edge.first.index()].push(Link {
                other_end: edge.then,
                literal,
            });
            self.activations.push(Activation {
                trail_position,
                first: edge.first,
            });
        }
        Ok(())
    }

    /// Changes the row so that the edge points right, unless it closes a cycle.
    fn make_room_for(&mut self, edge: Edge, literal: Lit) -> Result<(), Vec<Lit>> {
        self.search_onward(edge, literal);
        let result = if self.is_reached(edge.first) {
            Err(self.clause_against_cycle(edge.first))
        } else {
            self.move_reached_events_back(edge);
            Ok(())
        };
        for event in self.reached.drain(..) {
            self.reached_by[event.index()] = None;
        }
        result
    }

    #[inline]
    fn is_reached(&self, event: Event) -> bool {
        self.reached_by[event.index()].is_some()
    }

    /// Marks what must follow the edge. Breadth first, so that a cycle and its clause are short.
    fn search_onward(&mut self, edge: Edge, literal: Lit) {
        debug_assert!(self.reached.is_empty());
        // Edges point right, so no path leads back to `first` from further right than this.
        let limit = self.place(edge.first);
        self.reached.push(edge.then);
        self.reached_by[edge.then.index()] = Some(Link {
            other_end: edge.first,
            literal,
        });
        let mut next = 0;
        while next < self.reached.len() && !self.is_reached(edge.first) {
            let event = self.reached[next];
            next += 1;
            for link in &self.later[event.index()] {
                let later = link.other_end;
                if self.place(later) <= limit && !self.is_reached(later) {
                    self.reached.push(later);
                    self.reached_by[later.index()] = Some(Link {
                        other_end: event,
                        literal: link.literal,
                    });
                }
            }
        }
    }

    /// Walks the search's marks backwards, once round the cycle through this event.
    fn clause_against_cycle(&mut self, start: Event) -> Vec<Lit> {
        self.cycle.clear();
        let mut clause = Vec::new();
        let mut event = start;
        while let Some(link) = self.reached_by[event.index()] {
            clause.push(!link.literal);
            event = link.other_end;
            self.cycle.push(event);
            if event == start {
                break;
            }
        }
        debug_assert_eq!(event, start);
        clause
    }

    fn move_reached_events_back(&mut self, edge: Edge) {
        let low = self.place(edge.then) as usize;
        let high = self.place(edge.first) as usize;
        // Each of the two groups keeps its order.
        let mut reached = Vec::with_capacity(self.reached.len());
        let mut next = low;
        for place in low..=high {
            let event = self.row[place];
            if self.reached_by[event.index()].is_some() {
                reached.push(event);
            } else {
                self.row[next] = event;
                next += 1;
            }
        }
        self.row[next..=high].copy_from_slice(&reached);
        for place in low..=high {
            self.places[self.row[place].index()] = place as u32;
        }
    }
}
