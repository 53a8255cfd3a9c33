//! Each constraint against brute force: the solver must list just the models that a truth table has.

use super::order::{Event, Order};
use super::solver::Sat;
use super::support::{Fact, Support};
use crate::search::{limits::Limits, meter::Meter, verdict::Stop};
use crate::testing::seeded;
use batsat::Lit;
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use std::collections::BTreeSet;

const VARIABLES: usize = 7;
const EVENTS: usize = 5;
const FACTS: usize = 5;

/// Bit `i` is the value of variable `i`.
type Model = u32;

#[derive(Clone, Copy, Debug)]
struct Literal {
    variable: usize,
    positive: bool,
}

impl Literal {
    fn holds(self, model: Model) -> bool {
        (model >> self.variable & 1 == 1) == self.positive
    }
}

#[derive(Clone, Debug)]
struct Edge {
    literal: Literal,
    first: usize,
    then: usize,
}

impl Edge {
    fn applies(&self, model: Model) -> bool {
        self.first != self.then && self.literal.holds(model)
    }
}

#[derive(Clone, Debug)]
struct Rule {
    fact: usize,
    condition: Literal,
    premise: Option<usize>,
}

#[derive(Clone, Debug, Default)]
struct Problem {
    clauses: Vec<Vec<Literal>>,
    edges: Vec<Edge>,
    /// So many of the events are ordered totally.
    total: usize,
    facts: Vec<Literal>,
    rules: Vec<Rule>,
}

/// The definitions, applied to one assignment at a time.
impl Problem {
    fn allows(&self, model: Model) -> bool {
        let satisfied = |clause: &Vec<Literal>| clause.iter().any(|literal| literal.holds(model));
        self.clauses.iter().all(satisfied) && self.has_order(model) && self.has_support(model)
    }

    /// Lets each event happen once all those before it have.
    fn has_order(&self, model: Model) -> bool {
        let mut happened = [false; EVENTS];
        for _ in 0..EVENTS {
            for event in 0..EVENTS {
                happened[event] = self
                    .edges
                    .iter()
                    .all(|edge| edge.then != event || !edge.applies(model) || happened[edge.first]);
            }
        }
        happened == [true; EVENTS]
    }

    /// Applies the rules until nothing more can follow.
    fn has_support(&self, model: Model) -> bool {
        let mut supported = [false; FACTS];
        for _ in 0..FACTS {
            for rule in &self.rules {
                let has_premise = rule
                    .premise
                    .is_none_or(|premise| supported[premise] && self.facts[premise].holds(model));
                supported[rule.fact] |= has_premise && rule.condition.holds(model);
            }
        }
        let mut facts = self.facts.iter().zip(supported);
        facts.all(|(literal, supported)| supported || !literal.holds(model))
    }

    fn models(&self) -> BTreeSet<Model> {
        let all = 0..1 << VARIABLES;
        all.filter(|&model| self.allows(model)).collect()
    }
}

/// A problem as the solver has it.
struct Stated {
    sat: Sat,
    variables: Vec<Lit>,
    events: Vec<Event>,
}

fn variables(sat: &mut Sat, count: usize) -> Vec<Lit> {
    (0..count).map(|_| sat.variable()).collect()
}

fn signed(variable: Lit, positive: bool) -> Lit {
    if positive { variable } else { !variable }
}

fn unlimited() -> Meter {
    Meter::new(&Limits::default())
}

impl Stated {
    fn new(problem: &Problem, mut sat: Sat) -> Self {
        let variables = variables(&mut sat, VARIABLES);
        let lit = |literal: Literal| signed(variables[literal.variable], literal.positive);
        for clause in &problem.clauses {
            sat.clause(clause.iter().copied().map(lit));
        }
        let events: Vec<Event> = (0..EVENTS)
            .map(|index| sat.event(format_args!("{index}")))
            .collect();
        sat.order_totally(&events[..problem.total]);
        for edge in &problem.edges {
            sat.orders(lit(edge.literal), events[edge.first], events[edge.then]);
        }
        let mut facts: Vec<Fact> = Vec::new();
        for &literal in &problem.facts {
            facts.push(sat.fact(lit(literal), format_args!("{}", facts.len())));
        }
        for rule in &problem.rules {
            let premise = rule.premise.map(|premise| facts[premise]);
            sat.supports(facts[rule.fact], lit(rule.condition), premise);
        }
        Self {
            sat,
            variables,
            events,
        }
    }

    /// The model of the last run, whose times must respect its edges.
    fn model(&self, problem: &Problem) -> Model {
        let mut model = 0;
        for (index, &variable) in self.variables.iter().enumerate() {
            model |= Model::from(self.sat.holds(variable)) << index;
        }
        for edge in &problem.edges {
            let time = |event: usize| self.sat.time(self.events[event]);
            assert!(!edge.applies(model) || time(edge.first) < time(edge.then));
        }
        model
    }

    /// The literals that are true in this model.
    fn spell(&self, model: Model) -> Vec<Lit> {
        let literal = |index: usize| signed(self.variables[index], model >> index & 1 == 1);
        (0..VARIABLES).map(literal).collect()
    }
}

/// Asks about each assignment in turn, and then lets the solver list the models itself.
fn agrees_with_brute_force(problem: &Problem, variant: u32) {
    let expected = problem.models();
    let meter = &mut unlimited();

    let mut stated = Stated::new(problem, Sat::frugal());
    for model in 0..1 << VARIABLES {
        let assumptions = stated.spell(model);
        let answer = stated.sat.solve_assuming(&assumptions, meter);
        assert_eq!(answer, Ok(expected.contains(&model)), "{model:b}");
    }

    let mut stated = Stated::new(problem, Sat::new(variant));
    let mut listed = BTreeSet::new();
    while stated.sat.solve(meter).unwrap() {
        let model = stated.model(problem);
        assert!(listed.insert(model));
        let literals = stated.spell(model);
        stated.sat.clause(literals.into_iter().map(|lit| !lit));
    }
    assert_eq!(listed, expected);
}

fn literals() -> impl Strategy<Value = Literal> {
    (0..VARIABLES, any::<bool>()).prop_map(|(variable, positive)| Literal { variable, positive })
}

prop_compose! {
    fn edges()(literal in literals(), first in 0..EVENTS, then in 0..EVENTS) -> Edge {
        Edge { literal, first, then }
    }
}

prop_compose! {
    fn rules()(
        fact in 0..FACTS,
        condition in literals(),
        premise in option::weighted(0.7, 0..FACTS),
    ) -> Rule {
        Rule { fact, condition, premise }
    }
}

prop_compose! {
    fn problems()(
        clauses in vec(vec(literals(), 1..=3), 0..4),
        edges in vec(edges(), 0..12),
        total in 0..=EVENTS,
        facts in vec(literals(), FACTS),
        rules in vec(rules(), 8..24),
    ) -> Problem {
        Problem { clauses, edges, total, facts, rules }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn order_agrees_with_brute_force(problem in problems(), variant in 0..3u32) {
        let problem = Problem { facts: Vec::new(), rules: Vec::new(), ..problem };
        agrees_with_brute_force(&problem, variant);
    }

    #[test]
    fn support_agrees_with_brute_force(problem in problems(), variant in 0..3u32) {
        let problem = Problem { edges: Vec::new(), total: 0, ..problem };
        agrees_with_brute_force(&problem, variant);
    }

    #[test]
    fn both_together_agree_with_brute_force(problem in problems(), variant in 0..3u32) {
        agrees_with_brute_force(&problem, variant);
    }
}

#[test]
fn the_example_of_order() {
    let mut sat = Sat::new(0);
    let [first, second, third] = [(); 3].map(|()| sat.variable());
    let mut order = Order::default();
    let [a, b, c, d] = [(); 4].map(|()| order.event());
    order.add_edge(first, a, c);
    order.add_edge(second, d, a);
    order.add_edge(third, c, d);

    assert_eq!(order.assume(first, 0), Ok(()));
    assert_eq!(order.assume(second, 1), Ok(()));
    assert_eq!([b, d, a, c].map(|event| order.place(event)), [0, 1, 2, 3]);
    assert_eq!(order.assume(third, 2), Err(vec![!first, !second, !third]));
    order.backtrack(1);
    assert_eq!(order.assume(third, 1), Ok(()));
}

#[test]
fn the_example_of_support() {
    let mut sat = Sat::new(0);
    let [a_holds, b_holds, p, q, r] = [(); 5].map(|()| sat.variable());
    let mut support = Support::default();
    let fact_a = support.fact(a_holds);
    let fact_b = support.fact(b_holds);
    support.add_rule(fact_a, p, None);
    support.add_rule(fact_a, q, Some(fact_b));
    support.add_rule(fact_b, r, Some(fact_a));

    support.assume(a_holds);
    assert_eq!(support.check(|literal| literal == a_holds), Ok(()));
    support.assume(!p);
    let clause = support.check(|literal| [a_holds, !p].contains(&literal));
    assert_eq!(clause, Err(vec![p, !a_holds]));
}

#[test]
fn at_most_one_allows_any_one_and_no_two() {
    // Pairwise, in groups, and in groups of groups.
    for count in [1, 12, 13, 80] {
        let mut sat = Sat::new(0);
        let literals = variables(&mut sat, count);
        sat.at_most_one(&literals);
        let meter = &mut unlimited();
        let none: Vec<Lit> = literals.iter().map(|&literal| !literal).collect();
        assert_eq!(sat.solve_assuming(&none, meter), Ok(true));
        for &first in &literals {
            for &second in &literals {
                let answer = sat.solve_assuming(&[first, second], meter);
                assert_eq!(answer, Ok(first == second));
            }
        }
    }
}

#[test]
fn a_run_that_a_limit_stops_can_go_on() {
    // Seven pigeons do not fit into six holes, and it takes many conflicts to see that.
    let mut sat = Sat::new(0);
    let pigeons: Vec<Vec<Lit>> = (0..7).map(|_| variables(&mut sat, 6)).collect();
    for holes in &pigeons {
        sat.clause(holes.iter().copied());
    }
    for hole in 0..6 {
        let guests: Vec<Lit> = pigeons.iter().map(|holes| holes[hole]).collect();
        sat.at_most_one(&guests);
    }
    let mut solve = |limits: Limits| sat.solve(&mut Meter::new(&limits));
    assert_eq!(solve(Limits::default().steps(500)), Err(Stop::Steps));
    assert_eq!(solve(Limits::default().memory(100)), Err(Stop::Memory));
    assert_eq!(solve(Limits::default()), Ok(false));
}
