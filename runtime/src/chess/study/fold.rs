//! Works a value out for a board from the values of the positions that follow it, each once.

use super::space::{Bits, Plain, Space};
use crate::chess::solve::bitboard::Planes;
use crate::chess::solve::geometry::{Capture, Geometry};
use crate::search::{Meter, Stop};
use foldhash::fast::FixedState;
use hashbrown::HashMap;

/// What a [`Fold`] knows about one position: a number, or an index into a table of its own. All
/// folds share this type, so that the walk is compiled once for each space and not for each pair.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Value(pub u64);

/// One legal capture from a position.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub capture: Capture,
    /// How many legal captures the position has.
    pub choices: usize,
    /// The value of the position that this one leads to.
    pub next: Value,
}

/// A way to value a position by its captures.
pub(super) trait Fold {
    /// The value of a position with one piece.
    fn won(&self) -> Value;
    /// The value of a position that cannot be won. A branch that leads to one must add nothing,
    /// because the walk may leave it out.
    fn lost(&self) -> Value;
    /// A position's total with one more branch. The total starts as [`lost`](Self::lost), and the
    /// one passed in is not used again.
    fn add(&mut self, total: Value, branch: Branch, meter: &mut Meter) -> Result<Value, Stop>;
}

/// The value of a board. The memo takes up to half of the memory, and `values` may use the rest.
pub(super) fn fold(
    geometry: &Geometry,
    values: &mut dyn Fold,
    meter: &mut Meter,
) -> Result<Value, Stop> {
    let pieces = geometry.len();
    match Planes::of(geometry) {
        Some(Planes::Three) => fold_in(&Bits::<3>::new(geometry), pieces, values, meter),
        Some(Planes::Five) => fold_in(&Bits::<5>::new(geometry), pieces, values, meter),
        Some(Planes::Nine) => fold_in(&Bits::<9>::new(geometry), pieces, values, meter),
        None => fold_in(&Plain(geometry.clone()), pieces, values, meter),
    }
}

/// A position whose value is being worked out.
struct Frame<S> {
    state: S,
    captures: Vec<Capture>,
    /// How many of the captures are in the total.
    done: usize,
    total: Value,
}

impl<S> Frame<S> {
    fn capture_bytes(&self) -> usize {
        self.captures.capacity() * size_of::<Capture>()
    }
}

fn fold_in<S: Space>(
    space: &S,
    pieces: usize,
    values: &mut dyn Fold,
    meter: &mut Meter,
) -> Result<Value, Stop> {
    // While a table doubles it has three slots for each entry, and it keeps some slots empty.
    let entry_bytes = (space.state_bytes() + size_of::<Value>()) * 7 / 2;
    let won = values.won();
    let lost = values.lost();
    let open = |state: S::State, captures_made: usize| Frame {
        captures: space.captures(&state),
        state,
        done: 0,
        total: if captures_made + 1 == pieces {
            won
        } else {
            lost
        },
    };

    let mut memo: HashMap<S::State, Value, FixedState> = HashMap::default();
    let mut current = open(space.start(), 0);
    // The positions on the way to the current one, each waiting for the value of the next.
    let mut waiting: Vec<Frame<S::State>> = Vec::new();
    let mut capture_bytes = 0;
    loop {
        meter.spend(1 + pieces as u64 / 64)?;
        if (memo.len() + waiting.len()) * entry_bytes + capture_bytes > meter.memory / 2 {
            return Err(Stop::Memory);
        }
        let Some(&capture) = current.captures.get(current.done) else {
            let Some(previous) = waiting.pop() else {
                return Ok(current.total);
            };
            // The previous position tries the same capture again, and finds this in the memo.
            memo.insert(current.state, current.total);
            capture_bytes -= previous.capture_bytes();
            current = previous;
            continue;
        };
        let state = space.after(&current.state, capture);
        if let Some(&next) = memo.get(&state) {
            let branch = Branch {
                capture,
                choices: current.captures.len(),
                next,
            };
            current.total = values.add(current.total, branch, meter)?;
            current.done += 1;
        } else if space.may_be_won(&state) {
            capture_bytes += current.capture_bytes();
            waiting.push(current);
            current = open(state, waiting.len());
        } else {
            current.done += 1;
        }
    }
}
