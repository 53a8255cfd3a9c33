//! Decides a generalized layout with no stock by timetables: none means a loss, and one that is
//! found advises a short search for a win.
//!
//! A timetable for the whole game is hard to refute: the solver must rule out, one circle at a
//! time, every way to use a late move early. So it is first asked to get a single card home,
//! without the moves that the relaxation shows to come later. Every win begins with such a line,
//! for every card.

use super::depth_first::DepthFirst;
use super::ids::CardId;
use super::relaxed::Relaxed;
use super::timetable::{Goal, Timetable};
use super::undoable::Table;
use crate::cards::moves::Move;
use crate::search::{Ending, Meter, Outcome, Search, Stop};
use crate::sort::Sort;

/// The range of the goals' sizes is cut into this many stages. Each suit gives its last goal in
/// each stage.
const STAGES: usize = 16;
/// How many cards the relaxation plays in the time of one step.
const CARDS_FOR_A_STEP: u64 = 16;

pub(super) struct Schedule<'a> {
    table: &'a Table,
    timetable: Timetable,
    /// The next one last.
    goals: Vec<Goal>,
    /// A search for a win that follows the times last found.
    attempt: Option<DepthFirst>,
}

impl<'a> Schedule<'a> {
    pub fn new(table: &'a Table, meter: &mut Meter) -> Result<Self, Stop> {
        Ok(Self {
            table,
            timetable: Timetable::new(table, meter)?,
            goals: goals(table, meter)?,
            attempt: None,
        })
    }
}

/// A card that could be a goal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// How many cards can move before it goes home. Within a suit this grows with the rank.
    size: usize,
    card: CardId,
}

impl Candidate {
    fn measure(card: CardId, table: &Table, meter: &mut Meter) -> Result<Self, Stop> {
        let cards = table.cards_in_piles();
        meter.spend(cards as u64 / CARDS_FOR_A_STEP)?;
        let unmoved: usize = Relaxed::before(table, card).heights.iter().sum();
        let size = cards - unmoved;
        Ok(Self { size, card })
    }
}

/// A spread of goals, by falling size. It bisects each suit for the ranks where a stage ends.
pub(super) fn goals(table: &Table, meter: &mut Meter) -> Result<Vec<Goal>, Stop> {
    let mut spans = Vec::new();
    for suit in &table.suits {
        if suit.highest > suit.gap {
            let low = Candidate::measure(suit.gap.parent(), table, meter)?;
            let high = Candidate::measure(suit.highest, table, meter)?;
            spans.push((low, high));
        }
    }
    let least = spans.iter().map(|(low, _)| low.size).min().unwrap_or(0);
    let range = table.cards_in_piles() - least + 1;
    let stage = |candidate: Candidate| candidate.size.saturating_sub(least) * STAGES / range;

    let mut chosen = Vec::new();
    while let Some((low, high)) = spans.pop() {
        if stage(low) >= stage(high) {
            continue;
        }
        if low.card.parent() == high.card {
            chosen.push(low);
        } else {
            let middle = CardId(low.card.0.midpoint(high.card.0));
            let middle = Candidate::measure(middle, table, meter)?;
            spans.push((low, middle));
            spans.push((middle, high));
        }
    }
    chosen.order();

    let mut goals = vec![Goal::Win];
    for candidate in chosen.iter().rev() {
        goals.push(Goal::Card(candidate.card));
    }
    Ok(goals)
}

impl Search<Move> for Schedule<'_> {
    fn run(&mut self, meter: &mut Meter) -> Outcome<Move> {
        loop {
            if let Some(attempt) = &mut self.attempt {
                match attempt.run(meter) {
                    Ok(Ending::GaveUp) | Err(Stop::Memory) => self.attempt = None,
                    outcome => return outcome,
                }
            }
            let Some(&goal) = self.goals.last() else {
                // Every goal has times, and none of them led to a win.
                return Ok(Ending::GaveUp);
            };
            if !self.timetable.has_times(goal, self.table, meter)? {
                return Ok(Ending::Refuted);
            }
            self.goals.pop();
            let memory = meter.memory.saturating_sub(self.timetable.bytes());
            let seed = self.goals.len() as u64;
            let advice = self.timetable.advice();
            self.attempt = Some(DepthFirst::advised(self.table, memory, seed, advice));
        }
    }
}
