//! The search itself, layer by layer. A layer holds the products with so many cards drawn.

use super::digging::Digging;
use super::guide::Guide;
use super::hub::{Hub, SUITS};
use super::local::{Local, Uncovered, Uncovers};
use super::sets::SetId;
use super::suit::{ContextId, Exit, SuitSpace};
use super::trace::{Origin, Product, ProductId, winning_line};
use crate::cards::moves::Move;
use crate::cards::solve::layered::deal::Deal;
use crate::cards::solve::layered::evaluate::Evaluator;
use crate::search::{Ending, Meter, Outcome, Search, Stop};
use foldhash::fast::FixedState;
use hashbrown::HashMap;
use std::collections::{BinaryHeap, VecDeque};

/// The sets count their work in members. So many make a step.
const WORK_FOR_A_STEP: u64 = 40;
const WORK_FOR_AN_ARRIVAL: u64 = 128;
const WORK_FOR_A_COMPARISON: u64 = 4;
/// A hub of the current layer, with its share of the tables and a few products.
const BYTES_FOR_A_HUB: usize = 320;
/// Counting the memory takes longer than a small step, so it is done once in so many.
const TURNS_BETWEEN_COUNTS: u32 = 16;
/// Sets number their members in 32 bits, which this much memory cannot overflow.
const MOST_BYTES: u64 = 1 << 33;

type Sets = [SetId; SUITS];

/// A product as its hub lists it.
#[derive(Clone, Copy)]
struct Listed {
    sets: Sets,
    id: ProductId,
    is_expanded: bool,
    /// The states that may draw, which are known once it is expanded.
    settled: Sets,
}

/// A hub of the current layer. None of its products contains another.
struct Station {
    hub: Hub,
    contexts: [ContextId; SUITS],
    products: Vec<Listed>,
    is_waiting: bool,
}

pub(in crate::cards::solve) struct Products<'a> {
    deal: &'a Deal,
    /// With a guide only the best products are expanded, so the search proves no loss.
    guide: Option<Guide<'a>>,
    /// A product that this shows to be lost makes no moves. A guided pass has none, as it won no more
    /// deals with it.
    pub(super) digging: Option<Digging<'a>>,
    pub(super) suits: [SuitSpace; SUITS],
    /// Every product that was ever listed, to trace a win back.
    pub(super) record: Vec<Product>,
    /// Those that were still listed when the last layer ended. After a loss, those of all layers hold
    /// the start, hold no win, and hold each successor that a win could need.
    pub(super) finals: Vec<ProductId>,
    /// Products of the last layer that have yet to draw, with their settled states.
    drawing: VecDeque<(ProductId, Sets)>,
    /// A guided pass draws from all that it has expanded in this layer, listed or not.
    expanded: Vec<(ProductId, Sets)>,
    stations: Vec<Station>,
    by_hub: HashMap<Hub, u32, FixedState>,
    /// The stations with a product to expand, by [`Hub::buried`] and then by the fewest spaces filled.
    waiting: BinaryHeap<u64>,
    pub(super) won: Option<ProductId>,
    work: u64,
    turns: u32,
}

impl<'a> Products<'a> {
    /// The complete search.
    pub fn new(deal: &'a Deal) -> Self {
        Self::start(deal, None)
    }

    /// A pass that expands so many products of each layer.
    pub(in crate::cards::solve::layered) fn guided(
        deal: &'a Deal,
        evaluator: Evaluator<'a>,
        width: usize,
    ) -> Self {
        Self::start(deal, Some(Guide::new(deal, evaluator, width)))
    }

    fn start(deal: &'a Deal, guide: Option<Guide<'a>>) -> Self {
        let mut heights: [Vec<u8>; SUITS] = Default::default();
        for (index, card) in deal.talon.iter().enumerate() {
            heights[card.suit()].push(index as u8 + 1);
        }
        let mut search = Self {
            deal,
            digging: guide.is_none().then(|| Digging::new(deal)),
            guide,
            suits: heights.map(|heights| SuitSpace::new(heights, deal.rules.take_back)),
            record: Vec::new(),
            finals: Vec::new(),
            drawing: VecDeque::new(),
            expanded: Vec::new(),
            stations: Vec::new(),
            by_hub: HashMap::default(),
            waiting: BinaryHeap::new(),
            won: None,
            work: 0,
            turns: 0,
        };
        let mut hub = Hub::before_the_piles(deal);
        let mut sets: Sets = std::array::from_fn(|suit| search.first_set(suit));
        for (pile, cards) in (0..).zip(&deal.piles) {
            search.add_run(&mut sets, hub.uncover(pile, cards.len(), deal));
        }
        let start = search.record(hub, sets, Origin::Start);
        search.arrive(hub, sets, Origin::Closure(start));
        search
    }

    fn first_set(&mut self, suit: usize) -> SetId {
        let space = &mut self.suits[suit];
        let mut local = Local {
            home: self.deal.home.map(|home| home.top_rank(suit)),
            ..Local::default()
        };
        for height in 1..=self.deal.drawn {
            if self.deal.talon[usize::from(height) - 1].suit() == suit {
                local = space.after_draw(local, height);
            }
        }
        let id = space.id_of(local);
        space.sets.of(&[id])
    }

    fn add_run(&mut self, sets: &mut Sets, uncovered: Option<Uncovered>) {
        if let Some(run) = uncovered {
            sets[run.suit] = self.suits[run.suit].with_run(sets[run.suit], run);
        }
    }

    fn record(&mut self, hub: Hub, sets: Sets, origin: Origin) -> ProductId {
        self.record.push(Product { hub, sets, origin });
        ProductId(self.record.len() as u32 - 1)
    }

    fn station(&mut self, hub: Hub) -> usize {
        let next = self.stations.len() as u32;
        let station = *self.by_hub.entry(hub).or_insert(next);
        if station == next {
            let contexts = hub.contexts(self.deal);
            let contexts = std::array::from_fn(|suit| self.suits[suit].context_id(contexts[suit]));
            self.stations.push(Station {
                hub,
                contexts,
                products: Vec::new(),
                is_waiting: false,
            });
            self.work += WORK_FOR_AN_ARRIVAL;
        }
        station as usize
    }

    /// Closes a product, and lists it at its hub unless one there contains it.
    fn arrive(&mut self, hub: Hub, mut sets: Sets, mut origin: Origin) {
        self.work += WORK_FOR_AN_ARRIVAL;
        let station = self.station(hub);
        let contexts = self.stations[station].contexts;
        for suit in 0..SUITS {
            sets[suit] = self.suits[suit].closure(sets[suit], contexts[suit]);
        }
        let mut listed = std::mem::take(&mut self.stations[station].products);
        self.work += WORK_FOR_A_COMPARISON * listed.len() as u64;
        if listed
            .iter()
            .rev()
            .any(|other| self.contains(&other.sets, &sets))
        {
            self.stations[station].products = listed;
            return;
        }

        while let Some((index, suit)) = joinable(&listed, &sets) {
            let other = listed.swap_remove(index);
            let half = self.record(hub, sets, origin);
            origin = Origin::Join([half, other.id]);
            sets[suit] = self.suits[suit].sets.union(sets[suit], other.sets[suit]);
        }
        self.work += 2 * WORK_FOR_A_COMPARISON * listed.len() as u64;
        listed.retain(|other| !self.contains(&sets, &other.sets));
        let id = self.record(hub, sets, origin);
        listed.push(Listed {
            sets,
            id,
            is_expanded: false,
            settled: [SetId::EMPTY; SUITS],
        });
        self.stations[station].products = listed;

        if hub.is_won(self.deal) {
            self.won = Some(id);
        }
        if let Some(guide) = &mut self.guide {
            guide.offer(id, station as u32, &hub, &sets, &self.suits);
            self.work += WORK_FOR_AN_ARRIVAL;
        } else if !std::mem::replace(&mut self.stations[station].is_waiting, true) {
            let filled: u8 = hub.filled.iter().sum();
            let turn = hub.buried() << u8::BITS | u32::from(u8::MAX - filled);
            self.waiting
                .push(u64::from(turn) << u32::BITS | station as u64);
        }
    }

    #[inline]
    fn contains(&mut self, whole: &Sets, part: &Sets) -> bool {
        let may_contain = |suit: usize| {
            part[suit] == whole[suit]
                || self.suits[suit].sets.may_be_subset(part[suit], whole[suit])
        };
        (0..SUITS).all(may_contain)
            && (0..SUITS).all(|suit| self.suits[suit].sets.is_subset(part[suit], whole[suit]))
    }

    /// The next product to expand in this layer, by its station and its place there.
    fn next_to_expand(&mut self) -> Option<(usize, usize)> {
        if let Some(guide) = &mut self.guide {
            loop {
                let open = guide.best()?;
                let station = open.station as usize;
                let Station { hub, products, .. } = &self.stations[station];
                // It is gone if a larger one has taken its place.
                if let Some(place) = products
                    .iter()
                    .position(|product| product.id == open.product)
                    && guide.admits(open, hub)
                {
                    return Some((station, place));
                }
            }
        }
        loop {
            let station = *self.waiting.peek()? as u32 as usize;
            let products = &self.stations[station].products;
            if let Some(place) = products.iter().rposition(|product| !product.is_expanded) {
                return Some((station, place));
            }
            self.stations[station].is_waiting = false;
            self.waiting.pop();
        }
    }

    /// Makes every exit of a product.
    fn expand(&mut self, station: usize, place: usize) {
        let Station {
            hub,
            contexts,
            ref mut products,
            ..
        } = self.stations[station];
        products[place].is_expanded = true;
        let Listed {
            sets, id: parent, ..
        } = products[place];
        if let Some(digging) = &mut self.digging
            && digging.is_hopeless(&hub, &sets, &mut self.suits)
        {
            return;
        }
        let prospects: [_; SUITS] =
            std::array::from_fn(|suit| self.suits[suit].prospects(sets[suit], contexts[suit]));
        let settled = prospects.each_ref().map(|prospects| prospects.settled);
        products[place].settled = settled;
        if self.guide.is_some() {
            self.expanded.push((parent, settled));
        }

        for (suit, prospects) in prospects.into_iter().enumerate() {
            for index in prospects.exits {
                let Exit {
                    effect,
                    is_safe,
                    to,
                } = self.suits[suit].exits[index];
                // Two suits may both have a safe move, so all states come along with one.
                let mut next = if is_safe { sets } else { settled };
                next[suit] = to;
                if next.contains(&SetId::EMPTY) {
                    continue;
                }
                let origin = Origin::Exit {
                    parent,
                    suit: suit as u8,
                    effect,
                };
                let (hub, uncovered) = hub.after(suit, effect, self.deal);
                self.add_run(&mut next, uncovered);
                if effect.uncovers == Uncovers::Waste {
                    self.arrive_by_waste_top(hub, next, origin);
                } else {
                    self.arrive(hub, next, origin);
                }
            }
        }
    }

    /// Which card is the waste's new top depends on all four local states, so the product splits.
    /// For each candidate, its suit keeps the states whose highest waste card it is, and the others
    /// keep those whose highest lies lower.
    fn arrive_by_waste_top(&mut self, hub: Hub, sets: Sets, origin: Origin) {
        let mut slices: [_; SUITS] =
            std::array::from_fn(|suit| self.suits[suit].slices_of(sets[suit]));
        while slices.iter().all(|left| !left.is_empty()) {
            let highest: [_; SUITS] =
                std::array::from_fn(|suit| self.suits[suit].slices[slices[suit].end - 1]);
            let owner = (0..SUITS)
                .max_by_key(|&suit| highest[suit].height)
                .unwrap_or(0);
            let mut part = highest.map(|slice| slice.at_most);
            part[owner] = highest[owner].exactly;
            self.arrive(
                Hub {
                    height: highest[owner].height,
                    ..hub
                },
                part,
                origin,
            );
            slices[owner].end -= 1;
        }
    }

    /// Starts a product of this layer from the settled states of one of the last.
    fn draw(&mut self, parent: ProductId, mut sets: Sets) {
        let hub = self.record[parent.0 as usize].hub;
        let Some(card) = self.deal.talon.get(usize::from(hub.drawn)) else {
            return;
        };
        let drawn = hub.drawn + 1;
        sets[card.suit()] = self.suits[card.suit()].drawn(sets[card.suit()], drawn);
        let hub = Hub {
            drawn,
            height: drawn,
            is_fresh: self.guide.is_none(),
            ..hub
        };
        self.arrive(hub, sets, Origin::Draw(parent));
    }

    fn end_layer(&mut self) {
        self.finals.clear();
        if let Some(guide) = &mut self.guide {
            let next = usize::from(self.stations[0].hub.drawn) + 1;
            guide.start_layer(next.min(self.deal.talon.len()) as u8);
            self.drawing.extend(self.expanded.drain(..));
        } else {
            for product in self.stations.iter().flat_map(|station| &station.products) {
                self.finals.push(product.id);
                self.drawing.push_back((product.id, product.settled));
            }
        }
        self.drawing
            .retain(|(_, sets)| !sets.contains(&SetId::EMPTY));
        self.by_hub.clear();
        self.stations.clear();
    }

    /// Does one small piece of the work, and tells whether there was any.
    pub(super) fn advance(&mut self) -> bool {
        if let Some((parent, settled)) = self.drawing.pop_front() {
            self.draw(parent, settled);
        } else if let Some((station, place)) = self.next_to_expand() {
            self.expand(station, place);
        } else if self.stations.is_empty() {
            return false;
        } else {
            self.end_layer();
        }
        true
    }

    /// Pays for the work so far, and looks at the limits.
    pub(super) fn account(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        for suit in &mut self.suits {
            self.work += std::mem::take(&mut suit.sets.work);
        }
        let steps = self.work / WORK_FOR_A_STEP;
        self.work %= WORK_FOR_A_STEP;
        meter.spend(steps)?;

        self.turns = self.turns.wrapping_add(1);
        if self.turns % TURNS_BETWEEN_COUNTS != 1 {
            return Ok(());
        }
        let bytes = self.suits.iter().map(SuitSpace::bytes).sum::<usize>()
            + self.record.capacity() * size_of::<Product>()
            + self.finals.capacity() * size_of::<ProductId>()
            + (self.drawing.capacity() + self.expanded.capacity()) * size_of::<(ProductId, Sets)>()
            + self.stations.capacity() * BYTES_FOR_A_HUB
            + self.digging.as_ref().map_or(0, Digging::bytes);
        // Before the next count, the largest table may double.
        if bytes + bytes / 2 > meter.memory || bytes as u64 > MOST_BYTES {
            return Err(Stop::Memory);
        }
        Ok(())
    }
}

/// A listed product that differs from these sets in one suit only, and that suit.
fn joinable(listed: &[Listed], sets: &Sets) -> Option<(usize, usize)> {
    for (index, other) in listed.iter().enumerate() {
        let differs: [bool; SUITS] = std::array::from_fn(|suit| other.sets[suit] != sets[suit]);
        if differs.iter().filter(|&&differs| differs).count() == 1 {
            return Some((index, differs.iter().position(|&differs| differs)?));
        }
    }
    None
}

impl Search<Move> for Products<'_> {
    fn run(&mut self, meter: &mut Meter) -> Outcome<Move> {
        loop {
            if let Some(won) = self.won {
                return Ok(Ending::Won(winning_line(
                    self.deal,
                    &mut self.suits,
                    &self.record,
                    won,
                )));
            }
            self.account(meter)?;
            if !self.advance() {
                return Ok(if self.guide.is_some() {
                    Ending::GaveUp
                } else {
                    Ending::Refuted
                });
            }
        }
    }
}
