//! Fits the network to its own blind play, for `examples/fit_estimate.rs`.
//!
//! The method is temporal-difference learning. A game is played by going to the best rated table
//! before each draw. Each such table is then taught a blend of the later ratings and the result.

use super::explorer::{Explorer, Found, best};
use super::facts;
use super::network::{Network, SCALE, SUIT_WIDTH, TABLE_WIDTH, add, chance, dot};
use super::seen::{Backdrop, Code, RANKS, Table};
use crate::random::Random;

/// The share of a table's target that comes from beyond the next table.
const FORESIGHT: f32 = 0.7;
const TABLES_FOR_A_DRAW: usize = 300;
/// With the stock gone, a wider search is tried before the game is given up.
const TABLES_AT_THE_END: [usize; 2] = [100, 2000];
/// How many piles, and how many cards in each.
const EASIER_SHAPES: [(usize, usize); 5] = [(10, 2), (10, 3), (10, 4), (12, 3), (13, 4)];
const MOST_LIKING_FOR_A_SPACE: f32 = 0.4;
const LESSONS_KEPT: usize = 50_000;
const LESSONS_IN_A_BATCH: usize = 128;
/// Weights shrink by this share of the rate in each batch, so those of rare facts stay small.
const DECAY: f32 = 0.05;

/// A table as the network sees it, and what its chance should be.
struct Lesson {
    suits: [Vec<u16>; 4],
    table: [u16; 5],
    target: f32,
}

impl Lesson {
    fn new(backdrop: &Backdrop, found: &Found) -> Self {
        let mut suits: [Vec<u16>; 4] = Default::default();
        for (suit, list) in suits.iter_mut().enumerate() {
            list.reserve(96);
            facts::of_suit(backdrop, &found.table, suit, list);
        }
        Self {
            suits,
            table: facts::of_table(backdrop, &found.table),
            target: chance(found.rating),
        }
    }
}

/// A network that is being fitted.
pub struct Trainer {
    network: Network,
    /// For each weight: the way to change it for this batch, its mean and its mean square.
    pushes: [Network; 3],
    lessons: Vec<Lesson>,
    random: Random,
}

impl Trainer {
    /// Goes on from stored weights, or else starts from random ones.
    pub fn new(weights: Option<&[u8]>, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let network = match weights {
            Some(bytes) => Network::from_bytes(bytes),
            None => random_network(&mut random),
        };
        Self {
            network,
            pushes: [(); 3].map(|()| Network::new(&mut || 0.0)),
            lessons: Vec::new(),
            random,
        }
    }

    /// The contents of `weights.bin`.
    pub fn weights(&mut self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for layer in self.network.layers() {
            for weight in layer {
                bytes.extend(((*weight * SCALE).round() as i16).to_le_bytes());
            }
        }
        bytes
    }

    /// Plays a random deal and learns from it at this rate. Tells whether it was won, if it was a
    /// usual one. `leniency` is the share of easier deals, and what a loss with nearly every card
    /// home is worth beside a win. Both give a poor player something to learn from.
    pub fn learn_from_a_game(&mut self, rate: f32, leniency: f32) -> Option<bool> {
        let is_usual = self.random.fraction() >= leniency;
        let mut lessons = Vec::new();
        let end = self.play(is_usual, &mut lessons);
        let mut target = if end.is_won() {
            1.0
        } else {
            leniency * end.cards_home() as f32 / f32::from(8 * RANKS)
        };
        for mut lesson in lessons.into_iter().rev() {
            let own = std::mem::replace(&mut lesson.target, target);
            target = FORESIGHT * target + (1.0 - FORESIGHT) * own;
            if self.lessons.len() < LESSONS_KEPT {
                self.lessons.push(lesson);
            } else {
                self.lessons[self.random.index(LESSONS_KEPT)] = lesson;
            }
        }
        // Too few lessons would be learnt by heart.
        if self.lessons.len() >= LESSONS_KEPT / 10 {
            self.teach_a_batch(rate);
        }
        is_usual.then_some(end.is_won())
    }

    /// One step of the Adam method.
    fn teach_a_batch(&mut self, rate: f32) {
        for _ in 0..LESSONS_IN_A_BATCH {
            let lesson = &self.lessons[self.random.index(self.lessons.len())];
            add_pushes(&self.network, lesson, &mut self.pushes[0]);
        }
        let [pushes, means, squares] = self.pushes.each_mut().map(Network::layers);
        for (layer, weights) in self.network.layers().into_iter().enumerate() {
            let count = weights.len();
            let pushes = &mut pushes[layer][..count];
            let means = &mut means[layer][..count];
            let squares = &mut squares[layer][..count];
            for index in 0..count {
                // The least push keeps the means out of the slow, denormal range of floats.
                let push = std::mem::take(&mut pushes[index]) + 1e-12;
                means[index] += 0.1 * (push - means[index]);
                squares[index] += 0.005 * (push * push - squares[index]);
                let step = means[index] / (squares[index].sqrt() + 0.003);
                weights[index] += rate * (step - DECAY * weights[index]);
            }
        }
    }

    /// Returns the last table. Each lesson gets its own chance as its target.
    fn play(&mut self, is_usual: bool, lessons: &mut Vec<Lesson>) -> Table {
        let mut shape = (10, 4);
        let mut ranks_home = 0;
        if !is_usual {
            shape = EASIER_SHAPES[self.random.index(EASIER_SHAPES.len())];
            ranks_home = self.random.below(4) as u8;
        }
        let mut cards = Vec::new();
        for rank in ranks_home + 1..=RANKS {
            for copy in 0..8 {
                cards.push(Code::new(copy % 4, rank));
            }
        }
        self.random.shuffle(&mut cards);
        let (count, depth) = shape;
        let (dealt, stock) = cards.split_at(count * depth);
        let piles: Vec<Vec<Code>> = dealt.chunks(depth).map(<[Code]>::to_vec).collect();
        let (mut backdrop, mut table) = Backdrop::pack(&piles, &[], stock, [[ranks_home; 2]; 4]);

        // A player who fills every space would never learn what one is worth.
        let liking = MOST_LIKING_FOR_A_SPACE * self.random.fraction();
        let mut explorer = Explorer::new(&self.network);
        for &card in stock {
            let found = explorer.explore(&backdrop, &[table], TABLES_FOR_A_DRAW);
            let appeal = |next: &Found| next.rating + liking * next.table.spaces(&backdrop) as f32;
            let mut chosen = found[0];
            for next in found {
                if appeal(next) > appeal(&chosen) {
                    chosen = *next;
                }
            }
            lessons.push(Lesson::new(&backdrop, &chosen));
            table = chosen.table;
            backdrop.draw(std::slice::from_mut(&mut table), card);
        }
        while let Some(chosen) = advance(&mut explorer, &backdrop, table) {
            table = chosen.table;
            if table.is_won() {
                break;
            }
            lessons.push(Lesson::new(&backdrop, &chosen));
        }
        table
    }
}

/// With the stock gone: the best table that has fewer cards in the waste, or more at home.
fn advance(explorer: &mut Explorer, backdrop: &Backdrop, table: Table) -> Option<Found> {
    for most in TABLES_AT_THE_END {
        let mut found = explorer.explore(backdrop, &[table], most).to_vec();
        found.retain(|next| next.table.waste < table.waste || next.table.home != table.home);
        if !found.is_empty() {
            return Some(best(&found));
        }
    }
    None
}

fn random_network(random: &mut Random) -> Network {
    let mut network = Network::new(&mut || random.fraction() - 0.5);
    for (layer, spread) in network.layers().into_iter().zip([0.03, 0.8, 0.03, 2.0]) {
        for weight in layer {
            *weight *= spread;
        }
    }
    network
}

/// Adds the direction in which the cross-entropy of a lesson falls fastest.
fn add_pushes(network: &Network, lesson: &Lesson, sums: &mut Network) {
    let suit_layers = lesson
        .suits
        .each_ref()
        .map(|facts| network.suit_layer(facts));
    let summaries = suit_layers.each_ref().map(|layer| network.summary(layer));
    let table_layer = network.table_layer(&lesson.table, &summaries);
    let push = lesson.target - chance(network.rating(&table_layer));

    let mut table_push = [0.0; TABLE_WIDTH];
    for unit in 0..TABLE_WIDTH {
        if table_layer[unit] > 0.0 {
            table_push[unit] = push * network.last[unit];
        }
    }
    add(&mut sums.last, &table_layer, push);
    for fact in lesson.table {
        add(&mut sums.table_rows[usize::from(fact)], &table_push, 1.0);
    }
    let mut pushes = [0.0; SUIT_WIDTH];
    for (unit, row) in network.matrix.iter().enumerate() {
        pushes[unit] = dot(row, &table_push);
        let activity: f32 = suit_layers.iter().map(|layer| layer[unit]).sum();
        add(&mut sums.matrix[unit], &table_push, activity);
    }
    for (facts, layer) in lesson.suits.iter().zip(&suit_layers) {
        let mut suit_push = pushes;
        for (push, &unit) in suit_push.iter_mut().zip(layer) {
            *push = if unit > 0.0 { *push } else { 0.0 };
        }
        for &fact in facts {
            add(&mut sums.suit_rows[usize::from(fact)], &suit_push, 1.0);
        }
    }
}
