//! Runs several searches against each other, on one thread or more.

use super::{Cancel, Ending, Meter, Outcome, Stop};
use std::thread;

/// Steps of the first turn for each unit of weight. Turns then grow by half each round.
const FIRST_TURN: u64 = 2_000;

/// A search that can stop when its meter says so, and go on later.
pub(crate) trait Search<M> {
    /// [`Ending::Refuted`] is a proof, so a method that is not complete never returns it.
    fn run(&mut self, meter: &mut Meter) -> Outcome<M>;
}

type Start<'a, M> = dyn Fn(&mut Meter) -> Result<Box<dyn Search<M> + 'a>, Stop> + Sync + 'a;

/// A search that is set up only when its first turn comes, on the thread that runs it.
pub(crate) struct Entrant<'a, M> {
    /// Its share of its thread's steps.
    weight: u64,
    start: Box<Start<'a, M>>,
}

impl<'a, M> Entrant<'a, M> {
    pub fn new<S: Search<M> + 'a>(
        weight: u64,
        start: impl Fn(&mut Meter) -> Result<S, Stop> + Sync + 'a,
    ) -> Self {
        Self {
            weight,
            start: Box::new(move |meter| Ok(Box::new(start(meter)?))),
        }
    }
}

/// The first answer. The entrants share the memory equally, and one that fills its share drops out.
pub(crate) fn race<M: Send>(entrants: &[Entrant<M>], meter: &mut Meter) -> Outcome<M> {
    let lanes = meter.threads.min(entrants.len());
    let finished = Cancel::new();
    let start = meter.share(entrants.len(), &finished);
    let run_lane = |lane: usize| {
        let mut meter = start.clone();
        let outcome = take_turns(entrants.iter().skip(lane).step_by(lanes), &mut meter);
        if matches!(outcome, Ok(Ending::Won(_) | Ending::Refuted)) {
            finished.cancel();
        }
        (outcome, meter)
    };
    let mut results = Vec::new();
    if lanes == 1 {
        results.push(run_lane(0));
    } else {
        thread::scope(|scope| {
            let spawn = |lane| {
                thread::Builder::new()
                    .spawn_scoped(scope, move || run_lane(lane))
                    .ok()
            };
            let others: Vec<_> = (1..lanes).filter_map(spawn).collect();
            results.push(run_lane(0));
            results.extend(others.into_iter().map(|other| {
                other
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            }));
        });
    }
    results.iter().for_each(|(_, lane)| meter.catch_up(lane));
    let rank = |outcome: &Outcome<M>| match outcome {
        Ok(Ending::Won(_) | Ending::Refuted) => 0,
        Err(Stop::Memory) => 2,
        Err(_) => 1,
        Ok(Ending::GaveUp) => 3,
    };
    results
        .into_iter()
        .map(|(outcome, _)| outcome)
        .min_by_key(rank)
        .unwrap_or(Ok(Ending::GaveUp))
}

fn take_turns<'a, 'b: 'a, M: 'a>(
    entrants: impl Iterator<Item = &'a Entrant<'b, M>>,
    meter: &mut Meter,
) -> Outcome<M> {
    let mut running: std::collections::VecDeque<_> = entrants
        .map(|entrant| (entrant, None, entrant.weight * FIRST_TURN))
        .collect();
    let mut unanswered = Ok(Ending::GaveUp);
    while let Some((entrant, search, turn)) = running.pop_front() {
        let outcome = search.map_or_else(|| (entrant.start)(meter), Ok).and_then(
            |mut search: Box<dyn Search<M>>| {
                let answer = meter.for_at_most(turn, |meter| search.run(meter))?;
                if answer.is_none() {
                    running.push_back((entrant, Some(search), turn.saturating_add(turn / 2)));
                }
                Ok(answer)
            },
        );
        match outcome {
            Ok(None | Some(Ending::GaveUp)) => {}
            Ok(Some(answer)) => return Ok(answer),
            Err(Stop::Memory) => unanswered = Err(Stop::Memory),
            Err(stop) => return Err(stop),
        }
    }
    unanswered
}
