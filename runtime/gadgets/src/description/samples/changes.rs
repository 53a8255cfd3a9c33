//! Follows a figure along its endless parameter, and finds where its relations change.
//!
//! Values are counted in steps from the first, so a pair's offset is `start + count * velocity`.

use super::domain::{Open, too_many};
use super::figure::Figure;
use super::relation::{BORDERS, Offset, Reach, Relation};
use super::subject::SampleError;
use crate::proof::Prover;
use lonehand_runtime::Stop;
use lonehand_runtime::internals::Sort;

/// Following this many pairs takes about a second in a debug build.
const MOST_PAIRS: usize = 250_000;

/// Two points that move differently.
struct Pair {
    start: Offset,
    velocity: Offset,
}

/// From this count on, until its next change, a pair has this relation.
struct Change {
    count: i128,
    pair: usize,
    /// `None` for the relation that it had at the start.
    relation: Option<Relation>,
}

/// All relations at one count: the pairs that differ from the start, in order, each with its own.
type Relations = Vec<(usize, Relation)>;

/// The first count, up to `steps`, with each set of relations. There may be `room` of them.
pub(super) fn representatives(
    figure: &Figure,
    next: &Figure,
    open: &Open,
    steps: i128,
    room: usize,
    prover: &mut Prover,
) -> Result<Vec<i128>, SampleError> {
    let velocities = figure.velocities(next);
    let last = steps.min(last_without_overflow(figure, &velocities));
    let Some(pairs) = moving_pairs(figure, &velocities) else {
        let reason = format!("it moves more than {MOST_PAIRS} pairs of pieces or cards apart");
        return Err(open.error(None, &reason));
    };
    prover.spend(pairs.len() as u64)?;
    let mut changes = Vec::new();
    for (index, pair) in pairs.iter().enumerate() {
        pair.add_changes(index, figure.reach, last, &mut changes);
        if size_of_val(&changes[..]) > prover.memory() {
            return Err(Stop::Memory.into());
        }
    }
    changes.order_by_key(|change| change.count);

    let mut counts = vec![0];
    let mut relations = Relations::new();
    let mut seen = vec![Relations::new()];
    let mut bytes = size_of_val(&changes[..]);
    for (index, change) in changes.iter().enumerate() {
        prover.spend(1)?;
        apply(change, &mut relations);
        let is_complete = index + 1 == changes.len() || changes[index + 1].count > change.count;
        if is_complete && !seen.contains(&relations) {
            bytes += size_of_val(&relations[..]);
            if bytes > prover.memory() {
                return Err(Stop::Memory.into());
            }
            seen.push(relations.clone());
            counts.push(change.count);
        }
        if counts.len() > room {
            break;
        }
    }
    if counts.len() > room {
        return Err(too_many(Some(open.site)));
    }
    Ok(counts)
}

/// Past this count some point is off the board, so there is no gadget to speak of. Up to it, the
/// arithmetic here stays far within an `i128`.
fn last_without_overflow(figure: &Figure, velocities: &[Offset]) -> i128 {
    let [lowest, highest] = figure.coordinates.bounds();
    let mut last = i128::MAX;
    for (point, velocity) in figure.points.iter().zip(velocities) {
        for axis in [0, 1] {
            if velocity[axis] != 0 {
                let edge = if velocity[axis] > 0 { highest } else { lowest };
                last = last.min((edge - point.place[axis]) / velocity[axis]);
            }
        }
    }
    last
}

/// `None` if there are too many.
fn moving_pairs(figure: &Figure, velocities: &[Offset]) -> Option<Vec<Pair>> {
    // Points that move alike are put side by side, so that no time goes on the pairs among them.
    let mut order: Vec<usize> = (0..velocities.len()).collect();
    let group = |index: usize| (figure.points[index].suit, velocities[index]);
    order.order_by_key(|&index| group(index));

    let mut pairs = Vec::new();
    let mut suit_start = 0;
    let mut group_start = 0;
    for (place, &to) in order.iter().enumerate() {
        if figure.points[to].suit != figure.points[order[suit_start]].suit {
            suit_start = place;
        }
        if group(to) != group(order[group_start]) {
            group_start = place;
        }
        for &from in &order[suit_start..group_start] {
            pairs.push(Pair {
                start: figure.points[from].offset_to(figure.points[to]),
                velocity: [
                    velocities[to][0] - velocities[from][0],
                    velocities[to][1] - velocities[from][1],
                ],
            });
        }
        if pairs.len() > MOST_PAIRS {
            return None;
        }
    }
    Some(pairs)
}

impl Pair {
    fn offset(&self, count: i128) -> Offset {
        [
            self.start[0] + count * self.velocity[0],
            self.start[1] + count * self.velocity[1],
        ]
    }

    /// A change may be added twice, since borders cross.
    fn add_changes(&self, index: usize, reach: Reach, last: i128, changes: &mut Vec<Change>) {
        let at_start = reach.relation(self.start);
        for &[a, b, c] in &BORDERS {
            let speed = a * self.velocity[0] + b * self.velocity[1];
            if speed == 0 {
                continue;
            }
            // The offset meets the border at this count, or between it and the next. If that was
            // before the start, rounding towards zero costs no more than a needless look.
            let meeting = (c - a * self.start[0] - b * self.start[1]) / speed;
            if meeting < 0 {
                continue;
            }
            for count in [meeting, meeting + 1] {
                if count < 1 || count > last {
                    continue;
                }
                let relation = reach.relation(self.offset(count));
                if relation != reach.relation(self.offset(count - 1)) {
                    changes.push(Change {
                        count,
                        pair: index,
                        relation: (relation != at_start).then_some(relation),
                    });
                }
            }
        }
    }
}

fn apply(change: &Change, relations: &mut Relations) {
    let place = relations.partition_point(|&(pair, _)| pair < change.pair);
    if place < relations.len() && relations[place].0 == change.pair {
        relations.remove(place);
    }
    if let Some(relation) = change.relation {
        relations.insert(place, (change.pair, relation));
    }
}
