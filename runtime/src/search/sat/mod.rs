//! The SAT solver, held to a search's limits, and with two constraints that clauses express badly.

mod order;
mod support;
mod theory;

use super::{Meter, Stop};
pub(crate) use batsat::Lit;
use batsat::{Callbacks, ClauseKind, SolverInterface, SolverOpts, lbool};
use foldhash::fast::FixedState;
use hashbrown::HashMap;
use theory::Constraints;

/// One conflict takes about as long as this many positions of a plain search, and longer in a large problem.
const STEPS_FOR_A_CONFLICT: u64 = 60;
const VARIABLES_FOR_A_STEP: u64 = 50;
const PAIRWISE_LIMIT: usize = 12;
/// Estimates that allow for watch lists and for vectors that have just doubled.
const BYTES_FOR_A_VARIABLE: usize = 200;
const BYTES_FOR_A_CLAUSE: usize = 56;
const BYTES_FOR_A_LITERAL: usize = 10;

#[derive(Default)]
struct Accounts {
    meter: Option<Meter>,
    stopped: Option<Stop>,
    conflict_steps: u64,
    bytes: usize,
}

fn clause_bytes(clause: &[Lit]) -> usize {
    BYTES_FOR_A_CLAUSE + BYTES_FOR_A_LITERAL * clause.len()
}

impl Callbacks for Accounts {
    fn on_new_clause(&mut self, clause: &[Lit], kind: ClauseKind) {
        if let (Some(meter), ClauseKind::Learnt | ClauseKind::Theory) = (&mut self.meter, kind) {
            self.bytes += clause_bytes(clause);
            self.stopped = meter
                .spend(self.conflict_steps)
                .err()
                .or((self.bytes > meter.memory).then_some(Stop::Memory));
        }
    }

    fn on_delete_clause(&mut self, clause: &[Lit]) {
        self.bytes = self.bytes.saturating_sub(clause_bytes(clause));
    }

    fn stop(&self) -> bool {
        self.stopped.is_some()
    }
}

fn slot<T: Default>(table: &mut Vec<T>, literal: Lit) -> &mut T {
    let index = literal.idx() as usize;
    table.resize_with(table.len().max(index + 1), T::default);
    &mut table[index]
}

pub(crate) struct Sat {
    solver: batsat::Solver<Accounts>,
    constraints: Constraints,
    /// For pairs of events that have one, the literal that puts the first before the second.
    before: HashMap<(u32, u32), Lit, FixedState>,
}

impl Sat {
    /// Each variant searches in another order.
    pub fn new(variant: u32) -> Self {
        Self::with_options(SolverOpts {
            rnd_init_act: variant > 0,
            random_seed: f64::from(variant + 1),
            ..SolverOpts::default()
        })
    }

    /// A solver that always tries false first, so that its models hold little that is not needed.
    pub fn frugal() -> Self {
        Self::with_options(SolverOpts {
            phase_saving: 0,
            ..SolverOpts::default()
        })
    }

    fn with_options(options: SolverOpts) -> Self {
        Self {
            solver: batsat::Solver::new(options, Accounts::default()),
            constraints: Constraints::default(),
            before: HashMap::default(),
        }
    }

    pub fn variable(&mut self) -> Lit {
        self.solver.cb_mut().bytes += BYTES_FOR_A_VARIABLE;
        Lit::new(self.solver.new_var_default(), true)
    }

    pub fn clause(&mut self, literals: impl IntoIterator<Item = Lit>) {
        let mut clause: Vec<Lit> = literals.into_iter().collect();
        self.solver.cb_mut().bytes += clause_bytes(&clause);
        self.solver.add_clause_reuse(&mut clause);
    }

    pub fn exactly_one(&mut self, literals: impl IntoIterator<Item = Lit>) {
        let literals: Vec<Lit> = literals.into_iter().collect();
        self.clause(literals.iter().copied());
        self.at_most_one(&literals);
    }

    /// Pairwise for a few. More are put in groups, each with a literal that stands for it.
    pub fn at_most_one(&mut self, literals: &[Lit]) {
        if literals.len() <= PAIRWISE_LIMIT {
            for (index, &first) in literals.iter().enumerate() {
                literals[..index]
                    .iter()
                    .for_each(|&second| self.clause([!first, !second]));
            }
            return;
        }
        let leader = |group: &[Lit]| {
            let leader = self.variable();
            self.exactly_one(group.iter().copied().chain([!leader]));
            leader
        };
        let leaders: Vec<Lit> = literals.chunks(PAIRWISE_LIMIT / 2).map(leader).collect();
        self.at_most_one(&leaders);
    }

    /// Something that happens at some time.
    pub fn event(&mut self) -> u32 {
        self.constraints.order.event()
    }

    /// While the literal holds, one event comes before another.
    pub fn orders(&mut self, literal: Lit, first: u32, then: u32) {
        if let Some(&before) = self.before.get(&(first, then)) {
            return self.clause([!literal, before]);
        }
        self.solver.cb_mut().bytes += BYTES_FOR_A_CLAUSE;
        self.constraints.order.add_edge(literal, first, then);
    }

    /// Gives each pair of these events a literal for its order, with clauses that keep it transitive.
    pub fn order_totally(&mut self, events: &[u32]) {
        for (index, &last) in events.iter().enumerate() {
            for (middle_index, &middle) in events[..index].iter().enumerate() {
                let before = !self.variable();
                for (literal, pair) in [(before, (middle, last)), (!before, (last, middle))] {
                    self.orders(literal, pair.0, pair.1);
                    self.before.insert(pair, literal);
                }
                for &first in &events[..middle_index] {
                    let cycle = [
                        self.before[&(first, middle)],
                        before,
                        self.before[&(last, first)],
                    ];
                    self.clause(cycle);
                    self.clause(cycle.map(|literal| !literal));
                }
            }
        }
    }

    /// A fact that needs support while the literal holds.
    pub fn fact(&mut self, literal: Lit) -> u32 {
        self.constraints.support.fact(literal)
    }

    /// The fact is supported if the condition holds and the premise, if any, is supported without it.
    pub fn supports(&mut self, fact: u32, condition: Lit, premise: Option<u32>) {
        self.solver.cb_mut().bytes += BYTES_FOR_A_CLAUSE;
        self.constraints.support.add_rule(fact, condition, premise);
    }

    /// An estimate of the memory in use.
    pub fn bytes(&self) -> usize {
        self.solver.cb().bytes
    }

    pub fn check_memory(&self, meter: &Meter) -> Result<(), Stop> {
        if self.bytes() > meter.memory {
            Err(Stop::Memory)
        } else {
            Ok(())
        }
    }

    /// Whether everything can be satisfied. What it learnt is kept for the next call.
    pub fn solve(&mut self, meter: &mut Meter) -> Result<bool, Stop> {
        self.solve_assuming(&[], meter)
    }

    /// The same, with literals that hold for this call only.
    pub fn solve_assuming(&mut self, assumptions: &[Lit], meter: &mut Meter) -> Result<bool, Stop> {
        meter.spend(1)?;
        let conflict_steps =
            STEPS_FOR_A_CONFLICT + u64::from(self.solver.num_vars()) / VARIABLES_FOR_A_STEP;
        let accounts = self.solver.cb_mut();
        (accounts.meter, accounts.stopped, accounts.conflict_steps) =
            (Some(meter.clone()), None, conflict_steps);
        let answer = self
            .solver
            .solve_limited_th(&mut self.constraints, assumptions);
        let accounts = self.solver.cb_mut();
        accounts
            .meter
            .take()
            .iter()
            .for_each(|spent| meter.catch_up(spent));
        if answer == lbool::UNDEF {
            Err(accounts.stopped.unwrap_or(Stop::Cancelled))
        } else {
            Ok(answer == lbool::TRUE)
        }
    }

    /// A literal's value in the model that the last call found.
    pub fn holds(&self, literal: Lit) -> bool {
        self.solver.value_lit(literal) == lbool::TRUE
    }

    /// An event's place in that model's order.
    pub fn time(&self, event: u32) -> u32 {
        self.constraints.order.place[event as usize]
    }
}
