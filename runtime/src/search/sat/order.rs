//! Keeps "this happens before that" free of cycles, as literals switch such edges on.

use super::Lit;

#[derive(Default)]
pub(super) struct Order {
    /// For each literal, the edges that it switches on.
    edges: Vec<Vec<(u32, u32)>>,
    /// For each event, its active edges, the newest last.
    later: Vec<Vec<(u32, Lit)>>,
    /// The first event of each active edge, with the trail position that brought it.
    active: Vec<(usize, u32)>,
    /// The events in an order that every active edge respects, and each one's place in it.
    sorted: Vec<u32>,
    pub place: Vec<u32>,
    reached_by: Vec<Option<(u32, Lit)>>,
    queue: Vec<u32>,
}

impl Order {
    pub fn event(&mut self) -> u32 {
        let event = self.later.len() as u32;
        self.later.push(Vec::new());
        self.reached_by.push(None);
        self.sorted.push(event);
        self.place.push(event);
        event
    }

    pub fn add_edge(&mut self, literal: Lit, first: u32, then: u32) {
        super::slot(&mut self.edges, literal).push((first, then));
    }

    pub fn backtrack(&mut self, trail_length: usize) {
        while let Some((_, first)) = self
            .active
            .pop_if(|&mut (position, _)| position >= trail_length)
        {
            self.later[first as usize].pop();
        }
    }

    /// Switches a true literal's edges on. A cycle gives the clause that forbids it.
    pub fn assume(&mut self, literal: Lit, position: usize) -> Result<(), Vec<Lit>> {
        for index in 0..self.edges.get(literal.idx() as usize).map_or(0, Vec::len) {
            let (first, then) = self.edges[literal.idx() as usize][index];
            if self.place[first as usize] > self.place[then as usize] {
                self.reorder(literal, first, then)?;
            }
            self.later[first as usize].push((then, literal));
            self.active.push((position, first));
        }
        Ok(())
    }

    /// Moves whatever must follow `then` to behind `first`. Breadth first, so that a cycle is short.
    fn reorder(&mut self, literal: Lit, first: u32, then: u32) -> Result<(), Vec<Lit>> {
        let (low, high) = (self.place[then as usize], self.place[first as usize]);
        self.queue.clear();
        self.queue.push(then);
        self.reached_by[then as usize] = Some((first, literal));
        let mut next = 0;
        while let (Some(&event), None) = (self.queue.get(next), self.reached_by[first as usize]) {
            for &(later, reason) in &self.later[event as usize] {
                if self.place[later as usize] <= high && self.reached_by[later as usize].is_none() {
                    self.reached_by[later as usize] = Some((event, reason));
                    self.queue.push(later);
                }
            }
            next += 1;
        }
        let back =
            |&(event, _): &(u32, Lit)| self.reached_by[event as usize].filter(|_| event != first);
        let cycle: Vec<Lit> = std::iter::successors(self.reached_by[first as usize], back)
            .map(|(_, reason)| !reason)
            .collect();
        if cycle.is_empty() {
            self.sorted[low as usize..=high as usize]
                .sort_by_key(|&event| self.reached_by[event as usize].is_some());
            (low..=high).for_each(|place| self.place[self.sorted[place as usize] as usize] = place);
        }
        self.queue
            .iter()
            .for_each(|&event| self.reached_by[event as usize] = None);
        if cycle.is_empty() { Ok(()) } else { Err(cycle) }
    }
}
