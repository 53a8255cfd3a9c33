//! Runs several searches against each other, on one thread or more.
//!
//! No one method is the best for every puzzle, so they all run and the first answer counts. The
//! entrants are dealt into *lanes*, one for each thread. Within a lane they take turns, which are
//! measured in steps and not in time, so that one thread gives the same result on every run.

use super::limits::Cancel;
use super::meter::Meter;
use super::slices::unbroken;
use super::verdict::{Ending, Outcome, Stop};
use std::collections::VecDeque;
use std::{panic, thread};

/// Steps of the first turn for each unit of weight. Turns then grow by half each round.
const FIRST_TURN: u64 = 2_000;

/// A search that can stop when its meter says so, and go on later.
pub(crate) trait Search<M>: Send {
    /// [`Ending::Refuted`] is a proof, so a method that is not complete never returns it.
    fn run(&mut self, meter: &mut Meter) -> Outcome<M>;
}

type Start<'a, M> = dyn Fn(&mut Meter) -> Result<Box<dyn Search<M> + 'a>, Stop> + Send + Sync + 'a;

/// How many of its thread's steps an entrant gets.
#[derive(Clone, Copy)]
enum Share {
    /// In this proportion to the other weights, so it gains when another drops out.
    Weight(u64),
    /// One for every so many steps of the others that are still in the race.
    OneFor(u64),
}

/// A search that is set up only when its first turn comes, on the thread that runs it.
pub(crate) struct Entrant<'a, M> {
    share: Share,
    /// Steps that its first turn has on top of its share.
    head_start: u64,
    /// The memory is cut into equal parts, and it gets so many.
    memory_parts: usize,
    start: Box<Start<'a, M>>,
}

impl<'a, M> Entrant<'a, M> {
    pub fn new<S: Search<M> + 'a>(
        weight: u64,
        start: impl Fn(&mut Meter) -> Result<S, Stop> + Send + Sync + 'a,
    ) -> Self {
        Self {
            share: Share::Weight(weight),
            head_start: 0,
            memory_parts: 1,
            start: Box::new(move |meter| Ok(Box::new(start(meter)?))),
        }
    }

    /// Its first turn is longer by so many steps.
    pub fn with_head_start(self, head_start: u64) -> Self {
        Self { head_start, ..self }
    }

    /// It gets as much memory as so many ordinary entrants.
    pub fn with_memory_parts(self, memory_parts: usize) -> Self {
        Self {
            memory_parts,
            ..self
        }
    }

    /// Replaces its weight: it gets one step for every so many of the others on its thread.
    pub fn with_one_step_for(self, steps_of_others: u64) -> Self {
        Self {
            share: Share::OneFor(steps_of_others),
            ..self
        }
    }
}

/// The first answer. The entrants share the memory, and one that fills its share or gives up
/// drops out. If they all do, the race ends with [`Stop::Memory`] if any of them lacked memory.
pub(crate) async fn race<M: Send>(entrants: &[Entrant<'_, M>], meter: &mut Meter) -> Outcome<M> {
    race_on(entrants, meter, |_| thread::Builder::new()).await
}

/// `thread_for` describes the thread of each lane but lane 0, which the calling thread runs.
async fn race_on<M: Send>(
    entrants: &[Entrant<'_, M>],
    meter: &mut Meter,
    thread_for: fn(usize) -> thread::Builder,
) -> Outcome<M> {
    debug_assert!(!entrants.is_empty());
    let answered = Cancel::new();
    let track = Track {
        entrants,
        lanes: meter.threads.min(entrants.len()),
        meter: meter.share(
            entrants.iter().map(|entrant| entrant.memory_parts).sum(),
            &answered,
        ),
        answered,
    };
    let finishes = if track.lanes == 1 {
        vec![track.run(&[0]).await]
    } else {
        track.run_on_threads(thread_for)
    };

    let mut best = Ok(Ending::GaveUp);
    for finish in finishes {
        meter.catch_up(&finish.meter);
        if worth(&finish.outcome) > worth(&best) {
            best = finish.outcome;
        }
    }
    best
}

/// How much an outcome tells the caller, from least to most.
#[derive(PartialEq, PartialOrd)]
enum Worth {
    GaveUp,
    OutOfMemory,
    /// A limit ended a search that could have gone on.
    Interrupted,
    Answer,
}

fn worth<M>(outcome: &Outcome<M>) -> Worth {
    match outcome {
        Ok(Ending::Won(_) | Ending::Refuted) => Worth::Answer,
        Ok(Ending::GaveUp) => Worth::GaveUp,
        Err(Stop::Memory) => Worth::OutOfMemory,
        Err(_) => Worth::Interrupted,
    }
}

/// What all threads of one race share. Entrant `i` is in lane `i % lanes`.
struct Track<'r, 'a, M> {
    entrants: &'r [Entrant<'a, M>],
    lanes: usize,
    /// It has one part of the memory. Each thread starts with a copy.
    meter: Meter,
    /// Stops the other threads once one has an answer.
    answered: Cancel,
}

/// How one thread ended, and what it spent.
struct Finish<M> {
    outcome: Outcome<M>,
    meter: Meter,
}

impl<M: Send> Track<'_, '_, M> {
    /// The calling thread also takes each lane whose thread cannot be started. To drop that lane
    /// might be to drop the only method that can prove a loss.
    fn run_on_threads(&self, thread_for: fn(usize) -> thread::Builder) -> Vec<Finish<M>> {
        thread::scope(|scope| {
            let mut own_lanes = vec![0];
            let mut threads = Vec::new();
            for lane in 1..self.lanes {
                match thread_for(lane).spawn_scoped(scope, move || unbroken(self.run(&[lane]))) {
                    Ok(thread) => threads.push(thread),
                    Err(_) => own_lanes.push(lane),
                }
            }
            let mut finishes = vec![unbroken(self.run(&own_lanes))];
            for thread in threads {
                match thread.join() {
                    Ok(finish) => finishes.push(finish),
                    Err(payload) => panic::resume_unwind(payload),
                }
            }
            finishes
        })
    }

    /// Runs the entrants of these lanes on this thread.
    async fn run(&self, lanes: &[usize]) -> Finish<M> {
        let mut runners = VecDeque::new();
        for (index, entrant) in self.entrants.iter().enumerate() {
            if lanes.contains(&(index % self.lanes)) {
                runners.push_back(Runner {
                    entrant,
                    search: None,
                    memory: entrant.memory_parts * self.meter.memory,
                    turn: match entrant.share {
                        Share::Weight(weight) => weight * FIRST_TURN,
                        Share::OneFor(_) => FIRST_TURN,
                    },
                });
            }
        }
        let mut meter = self.meter.clone();
        let outcome = take_turns(runners, &mut meter).await;
        if worth(&outcome) == Worth::Answer {
            self.answered.cancel();
        }
        Finish { outcome, meter }
    }
}

/// An entrant that is still in the race.
struct Runner<'r, 'a, M> {
    entrant: &'r Entrant<'a, M>,
    /// `None` before its first turn.
    search: Option<Box<dyn Search<M> + 'a>>,
    memory: usize,
    /// The steps of its next turn.
    turn: u64,
}

impl<M> Runner<'_, '_, M> {
    /// `None` if the search needs another turn.
    async fn take_turn(&mut self, meter: &mut Meter) -> Result<Option<Ending<M>>, Stop> {
        meter.memory = self.memory;
        let head_start = if self.search.is_none() {
            self.entrant.head_start
        } else {
            0
        };
        let search = match &mut self.search {
            Some(search) => search,
            None => self.search.insert((self.entrant.start)(meter)?),
        };
        let steps = self.turn;
        self.turn = steps.saturating_add(steps / 2);
        let end = meter
            .spent()
            .saturating_add(steps)
            .saturating_add(head_start);
        // A turn is one run, unless slices end within it.
        while meter.spent() <= end {
            meter.offer_pause().await;
            let run = meter.steps_to_pause().min(end - meter.spent());
            if let Some(ending) = meter.for_at_most(run, |meter| search.run(meter))? {
                return Ok(Some(ending));
            }
        }
        Ok(None)
    }
}

async fn take_turns<M>(mut runners: VecDeque<Runner<'_, '_, M>>, meter: &mut Meter) -> Outcome<M> {
    let mut without_answer = Ok(Ending::GaveUp);
    while let Some(mut runner) = runners.pop_front() {
        if let Share::OneFor(steps) = runner.entrant.share {
            let mut others: u64 = 0;
            for other in &runners {
                others = others.saturating_add(other.turn);
            }
            runner.turn = FIRST_TURN.max(others / steps);
        }
        match runner.take_turn(meter).await {
            Ok(None) => runners.push_back(runner),
            Ok(Some(Ending::GaveUp)) => {}
            Ok(Some(answer)) => return Ok(answer),
            Err(Stop::Memory) => without_answer = Err(Stop::Memory),
            Err(stop) => return Err(stop),
        }
    }
    without_answer
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::limits::Limits;

    /// Spends its steps, and then ends as it was told to.
    struct Scripted {
        steps: u64,
        end: fn() -> Outcome<u8>,
    }

    impl Search<u8> for Scripted {
        fn run(&mut self, meter: &mut Meter) -> Outcome<u8> {
            while self.steps > 0 {
                meter.spend(1)?;
                self.steps -= 1;
            }
            (self.end)()
        }
    }

    fn after(steps: u64, end: fn() -> Outcome<u8>) -> Entrant<'static, u8> {
        Entrant::new(1, move |_| Ok(Scripted { steps, end }))
    }

    fn endless() -> Entrant<'static, u8> {
        after(u64::MAX, || unreachable!())
    }

    fn meter(threads: usize) -> Meter {
        Meter::new(&Limits::default().threads(threads).steps(1_000_000))
    }

    /// No system has room for this stack, so the thread fails to start.
    fn impossible_thread() -> thread::Builder {
        thread::Builder::new().stack_size(usize::MAX / 2)
    }

    #[test]
    fn a_search_whose_thread_cannot_start_runs_on_the_calling_one() {
        assert!(impossible_thread().spawn(|| ()).is_err());
        let none_starts = |_| impossible_thread();
        let one_starts = |lane| match lane {
            1 => thread::Builder::new(),
            _ => impossible_thread(),
        };
        for thread_for in [none_starts, one_starts] {
            for prover in 0..4 {
                let mut entrants = vec![endless(), endless(), endless()];
                entrants.insert(prover, after(10_000, || Ok(Ending::Refuted)));
                let outcome = unbroken(race_on(&entrants, &mut meter(4), thread_for));
                assert_eq!(outcome, Ok(Ending::Refuted));
            }
        }
    }

    #[test]
    fn those_that_drop_out_leave_the_race_to_the_others() {
        let entrants = [
            after(1, || Ok(Ending::GaveUp)),
            after(1, || Err(Stop::Memory)),
            after(50_000, || Ok(Ending::Won(vec![7]))),
        ];
        for threads in 1..=4 {
            let outcome = unbroken(race(&entrants, &mut meter(threads)));
            assert_eq!(outcome, Ok(Ending::Won(vec![7])));
        }
    }

    #[test]
    fn each_entrant_gets_its_parts_of_the_memory() {
        let expecting = |bytes, parts| {
            let start = move |meter: &mut Meter| {
                assert_eq!(meter.memory, bytes);
                let end = || Ok(Ending::GaveUp);
                Ok(Scripted { steps: 1, end })
            };
            Entrant::new(1, start).with_memory_parts(parts)
        };
        let meter = &mut Meter::new(&Limits::default().memory(600));
        let entrants = [expecting(100, 1), expecting(400, 4), expecting(100, 1)];
        assert_eq!(unbroken(race(&entrants, meter)), Ok(Ending::GaveUp));
    }

    #[test]
    fn a_race_without_an_answer_names_the_real_cause() {
        let gives_up = || after(1, || Ok(Ending::GaveUp));
        let lacks_memory = || after(1, || Err(Stop::Memory));
        for threads in 1..=2 {
            let outcome = |entrants: [_; 2]| unbroken(race(&entrants, &mut meter(threads)));
            assert_eq!(outcome([gives_up(), gives_up()]), Ok(Ending::GaveUp));
            assert_eq!(outcome([lacks_memory(), gives_up()]), Err(Stop::Memory));
            assert_eq!(outcome([gives_up(), lacks_memory()]), Err(Stop::Memory));
            assert_eq!(outcome([lacks_memory(), endless()]), Err(Stop::Steps));
        }
    }
}
