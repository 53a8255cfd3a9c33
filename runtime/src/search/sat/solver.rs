//! States a problem to the SAT solver, runs it, and reads the model.

use super::accounts::Accounts;
use super::log::{Clause, Log, Number};
use super::order::Event;
use super::support::Fact;
use super::theory::Constraints;
use crate::search::meter::Meter;
use crate::search::verdict::Stop;
use crate::words::Joined;
use batsat::{Lit, SolverInterface, SolverOpts, lbool};
use foldhash::fast::FixedState;
use hashbrown::HashMap;
use std::fmt::Arguments;

/// "At most one" takes a clause for each pair of up to this many literals.
const PAIRWISE_LIMIT: usize = 12;
/// More literals than that are put in groups of this size.
const GROUP_SIZE: usize = PAIRWISE_LIMIT / 2;

/// Variables and clauses may be added between runs. Facts and their rules come before the first
/// run, and so do orders, unless their literal is new: the checks do not look back at what they saw.
pub(crate) struct Sat {
    solver: batsat::Solver<Accounts>,
    constraints: Constraints,
    /// For pairs of events that have one, the literal that puts the first before the second.
    before: HashMap<(Event, Event), Lit, FixedState>,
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

    /// Records all that follows as the steps of a certificate. Every variable then needs a meaning
    /// that the checker knows, so none may come from [`variable`](Self::variable).
    pub fn recorded_in(mut self, log: &Log) -> Self {
        self.solver.cb_mut().log = log.clone();
        self.constraints.log = log.clone();
        self
    }

    fn log(&self) -> &Log {
        &self.constraints.log
    }

    /// A new variable that stands for what the checker of certificates knows by this name.
    pub fn named(&mut self, name: Arguments) -> Lit {
        let literal = self.variable();
        self.give_name(literal, name)
    }

    /// The same, for a variable that clauses will define by others.
    pub fn named_helper(&mut self, name: Arguments) -> Lit {
        let literal = self.helper();
        self.give_name(literal, name)
    }

    fn give_name(&self, literal: Lit, name: Arguments) -> Lit {
        self.log()
            .step(format_args!("variable {} {name}", Number(literal)));
        literal
    }

    /// A new variable that holds exactly when all the parts do.
    pub fn all_of(&mut self, parts: &[Lit]) -> Lit {
        let whole = self.helper();
        self.log()
            .step(format_args!("and {} {}", Number(whole), Clause(parts)));
        let mut clause = Vec::new();
        for &part in parts {
            clause.push(!part);
            self.clause([!whole, part]);
        }
        clause.push(whole);
        self.add_clause(clause);
        whole
    }

    /// A new variable, as its positive literal.
    pub fn variable(&mut self) -> Lit {
        self.solver.cb_mut().count_variable();
        Lit::new(self.solver.new_var_default(), true)
    }

    /// A variable that is never guessed, since values for the others leave it one that fits. Guesses
    /// about it would only lead to conflicts that say little.
    fn helper(&mut self) -> Lit {
        self.solver.cb_mut().count_variable();
        let is_guessed = false;
        Lit::new(self.solver.new_var(lbool::UNDEF, is_guessed), true)
    }

    /// At least one of the literals holds.
    pub fn clause(&mut self, literals: impl IntoIterator<Item = Lit>) {
        self.add_clause(literals.into_iter().collect());
    }

    fn add_clause(&mut self, clause: Vec<Lit>) {
        self.log().step(format_args!("clause {}", Clause(&clause)));
        self.store(clause);
    }

    /// Each literal is false if its event comes before the next one, or the last before the first.
    fn forbid_cycle(&mut self, clause: &[Lit], events: &[Event]) {
        self.log().step(format_args!(
            "cycle {} {}",
            Clause(clause),
            Joined(events, " ")
        ));
        self.store(clause.to_vec());
    }

    fn store(&mut self, mut clause: Vec<Lit>) {
        self.solver.cb_mut().count_clause(&clause);
        self.solver.add_clause_reuse(&mut clause);
    }

    pub fn exactly_one(&mut self, literals: impl IntoIterator<Item = Lit>) {
        let literals: Vec<Lit> = literals.into_iter().collect();
        self.add_clause(literals.clone());
        self.at_most_one(&literals);
    }

    /// Pairwise for a few. More are put in groups, each with a *leader* that holds just when one of
    /// its group does, and then at most one leader may hold. A checker knows no leaders.
    pub fn at_most_one(&mut self, literals: &[Lit]) {
        if literals.len() <= PAIRWISE_LIMIT || self.log().is_recording() {
            for (index, &first) in literals.iter().enumerate() {
                for &second in &literals[..index] {
                    self.clause([!first, !second]);
                }
            }
            return;
        }
        let mut leaders = Vec::new();
        for group in literals.chunks(GROUP_SIZE) {
            let leader = self.helper();
            let mut choices = group.to_vec();
            choices.push(!leader);
            self.exactly_one(choices);
            leaders.push(leader);
        }
        self.at_most_one(&leaders);
    }

    /// Something that happens at some time.
    pub fn event(&mut self, name: Arguments) -> Event {
        let event = self.constraints.order.event();
        self.log().step(format_args!("event {event} {name}"));
        event
    }

    /// While the literal holds, one event comes no later than another. Different events never come
    /// at the same time, so this means "before" unless both are the same, when it asks nothing.
    pub fn orders(&mut self, literal: Lit, first: Event, then: Event) {
        if first == then {
            return;
        }
        self.log()
            .step(format_args!("edge {} {first} {then}", Number(literal)));
        if let Some(&before) = self.before.get(&(first, then)) {
            self.forbid_cycle(&[!literal, before], &[first, then]);
        } else {
            self.solver.cb_mut().count_constraint();
            self.constraints.order.add_edge(literal, first, then);
        }
    }

    /// Says outright what the clauses so far give in a few steps: while the literal holds, one event
    /// comes before another. The solver can then reason backwards from their order too. It does nothing
    /// unless the two are [ordered totally](Self::order_totally).
    pub fn spell_out_order(&mut self, literal: Lit, first: Event, then: Event) {
        if let Some(&before) = self.before.get(&(first, then)) {
            let clause = vec![!literal, before];
            self.log().step(format_args!("{}", Clause(&clause)));
            self.store(clause);
        }
    }

    /// Gives each pair of these events a literal for its order, with clauses that keep it transitive.
    /// That changes no answer, but lets the solver learn about the order itself.
    pub fn order_totally(&mut self, events: &[Event]) {
        for (last_index, &last) in events.iter().enumerate() {
            for (middle_index, &middle) in events[..last_index].iter().enumerate() {
                let middle_before_last = !self.helper();
                self.log().step(format_args!(
                    "order {} {last} {middle}",
                    Number(!middle_before_last)
                ));
                self.name_order(middle_before_last, middle, last);
                self.name_order(!middle_before_last, last, middle);
                for &first in &events[..middle_index] {
                    // All three true is a cycle, and all three false is the same cycle backwards.
                    let first_before_middle = self.before[&(first, middle)];
                    let last_before_first = self.before[&(last, first)];
                    let backwards = [first_before_middle, last_before_first, middle_before_last];
                    self.forbid_cycle(&backwards, &[middle, first, last]);
                    let forwards = [
                        !first_before_middle,
                        !middle_before_last,
                        !last_before_first,
                    ];
                    self.forbid_cycle(&forwards, &[first, middle, last]);
                }
            }
        }
    }

    fn name_order(&mut self, literal: Lit, first: Event, then: Event) {
        self.orders(literal, first, then);
        self.before.insert((first, then), literal);
    }

    /// A fact that needs support while the literal holds.
    pub fn fact(&mut self, literal: Lit, name: Arguments) -> Fact {
        let fact = self.constraints.support.fact(literal);
        self.log().step(format_args!("fact {fact} {name}"));
        fact
    }

    /// The fact is supported if the condition holds and the premise, if any, holds and is supported
    /// without it.
    pub fn supports(&mut self, fact: Fact, condition: Lit, premise: Option<Fact>) {
        self.solver.cb_mut().count_constraint();
        self.constraints.support.add_rule(fact, condition, premise);
    }

    /// An estimate of the memory in use.
    pub fn bytes(&self) -> usize {
        self.solver.cb().bytes()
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
        let variables = self.solver.num_vars();
        self.solver.cb_mut().open(meter, variables);
        let answer = self
            .solver
            .solve_limited_th(&mut self.constraints, assumptions);
        let stopped = self.solver.cb_mut().close(meter);
        if answer == lbool::UNDEF {
            debug_assert!(stopped.is_some(), "only a limit ends a run early");
            return Err(stopped.unwrap_or(Stop::Cancelled));
        }
        Ok(answer == lbool::TRUE)
    }

    /// A literal's value in the model that the last call found.
    pub fn holds(&self, literal: Lit) -> bool {
        self.solver.value_lit(literal) == lbool::TRUE
    }

    /// An event's place in that model's order.
    pub fn time(&self, event: Event) -> u32 {
        self.constraints.order.place(event)
    }
}
