//! Makes every true fact rest on a chain of reasons that ends somewhere, not in a circle.
//!
//! A *fact* is true when its literal is. A *rule* supports a fact, given a *condition* (a literal) and
//! perhaps a *premise* (another fact). A rule is *off* once its condition or its premise is false, and
//! *open* until then. A fact's *source* is the open rule that it is counted as resting on.
//!
//! **Invariant.** Going from a fact to the premise of its source, and on from there, always ends at a
//! rule without a premise. A true fact that has no source is on the list of *doubtful* facts. So once
//! every literal has a value and that list is empty, every true fact is supported.
//!
//! When a source goes off, its fact loses it, as does every fact that rested on that one. To find a
//! new source, search backwards through open rules for one that has no premise, or whose premise has a
//! source. If there is none, the facts that the search reached could only support each other. So the
//! fact is false, or one of the rules that lead into that set from outside must be open after all.
//! That one clause rules out every circle within the set. Forbidding circles one at a time can take
//! exponentially many clauses.
//!
//! **Example.** Facts A and B have the literals a and b. Three rules say: A if p; A from B if q; B from
//! A if r. With a true and p false, the search goes from A to B and back, and finds no source. The only
//! rule into {A, B} from outside is the first, so the clause is (p ∨ ¬a), whatever q and r are.

use super::by_literal::ByLiteral;
use batsat::Lit;
use std::fmt;

/// A statement that needs support while it is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fact(u32);

/// Its number in a certificate.
impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

#[derive(Clone, Copy, PartialEq)]
struct RuleId(u32);

struct Rule {
    fact: Fact,
    condition: Lit,
    premise: Option<Fact>,
}

/// Why the current search looks for a fact's source.
#[derive(Clone, Copy)]
enum Wanted {
    /// The search started there.
    ForItself,
    /// It is the premise of this rule.
    ForRule(RuleId),
}

struct FactState {
    literal: Lit,
    /// The rules that can support it.
    rules: Vec<RuleId>,
    /// The rules that have it as their premise.
    uses: Vec<RuleId>,
    /// Backtracking only opens rules again, so this needs no undo.
    source: Option<RuleId>,
    /// `None` between searches.
    wanted: Option<Wanted>,
}

/// The facts and the rules, looked up by their indexes.
#[derive(Default)]
struct Graph {
    facts: Vec<FactState>,
    rules: Vec<Rule>,
}

impl Graph {
    #[inline]
    fn fact(&self, fact: Fact) -> &FactState {
        &self.facts[fact.0 as usize]
    }

    #[inline]
    fn fact_mut(&mut self, fact: Fact) -> &mut FactState {
        &mut self.facts[fact.0 as usize]
    }

    #[inline]
    fn rule(&self, rule: RuleId) -> &Rule {
        &self.rules[rule.0 as usize]
    }

    #[inline]
    fn is_source(&self, rule: RuleId) -> bool {
        self.fact(self.rule(rule).fact).source == Some(rule)
    }

    /// The false literal that switches a rule off. `None` if the rule is open.
    #[inline]
    fn switched_off_by(&self, rule: &Rule, is_true: &impl Fn(Lit) -> bool) -> Option<Lit> {
        if let Some(premise) = rule.premise {
            let literal = self.fact(premise).literal;
            if is_true(!literal) {
                return Some(literal);
            }
        }
        is_true(!rule.condition).then_some(rule.condition)
    }
}

#[derive(Default)]
pub(super) struct Support {
    graph: Graph,
    /// The facts that each literal makes true.
    asserts: ByLiteral<Fact>,
    /// The rules that each literal switches off.
    switches_off: ByLiteral<RuleId>,
    /// Facts that may be true and without a source, the oldest first.
    doubtful: Vec<Fact>,
    /// Sources that are about to be withdrawn. Empty between calls.
    failing: Vec<RuleId>,
    /// The facts that the latest search reached, from the one that it was for.
    pub reached: Vec<Fact>,
}

impl Support {
    pub fn fact(&mut self, literal: Lit) -> Fact {
        let fact = Fact(self.graph.facts.len() as u32);
        self.graph.facts.push(FactState {
            literal,
            rules: Vec::new(),
            uses: Vec::new(),
            source: None,
            wanted: None,
        });
        self.asserts.push(literal, fact);
        fact
    }

    pub fn add_rule(&mut self, fact: Fact, condition: Lit, premise: Option<Fact>) {
        let rule = RuleId(self.graph.rules.len() as u32);
        self.graph.rules.push(Rule {
            fact,
            condition,
            premise,
        });
        self.graph.fact_mut(fact).rules.push(rule);
        self.switches_off.push(!condition, rule);
        if let Some(premise) = premise {
            let premise = self.graph.fact_mut(premise);
            premise.uses.push(rule);
            self.switches_off.push(!premise.literal, rule);
        }
    }

    /// Notes that a literal has become true, and withdraws every source that depended on its negation.
    pub fn assume(&mut self, literal: Lit) {
        for &fact in self.asserts.get(literal) {
            self.doubtful.push(fact);
        }
        for &rule in self.switches_off.get(literal) {
            if self.graph.is_source(rule) {
                self.failing.push(rule);
            }
        }
        while let Some(rule) = self.failing.pop() {
            let fact = self.graph.rule(rule).fact;
            self.graph.fact_mut(fact).source = None;
            self.doubtful.push(fact);
            for &dependent in &self.graph.fact(fact).uses {
                if self.graph.is_source(dependent) {
                    self.failing.push(dependent);
                }
            }
        }
    }

    /// Finds a source for every true fact, or gives a clause that the assignment breaks.
    pub fn check(&mut self, is_true: impl Fn(Lit) -> bool) -> Result<(), Vec<Lit>> {
        // Oldest first: a fact lost its source before those that rested on it.
        for index in 0..self.doubtful.len() {
            let fact = self.doubtful[index];
            let state = self.graph.fact(fact);
            if state.source.is_some() || !is_true(state.literal) {
                continue;
            }
            if let Err(clause) = self.find_source(fact, &is_true) {
                // This fact and the later ones may still be true after the solver backtracks.
                self.doubtful.drain(..index);
                return Err(clause);
            }
        }
        self.doubtful.clear();
        Ok(())
    }

    fn find_source(&mut self, fact: Fact, is_true: &impl Fn(Lit) -> bool) -> Result<(), Vec<Lit>> {
        let result = match self.search_backwards(fact, is_true) {
            Some(rule) => {
                self.adopt_chain(rule);
                debug_assert!(self.graph.fact(fact).source.is_some());
                Ok(())
            }
            None => Err(self.clause_for_outside_support(fact, is_true)),
        };
        for &reached in &self.reached {
            self.graph.fact_mut(reached).wanted = None;
        }
        result
    }

    /// The nearest open rule that leads to the fact and needs nothing that lacks a source.
    fn search_backwards(&mut self, start: Fact, is_true: &impl Fn(Lit) -> bool) -> Option<RuleId> {
        self.reached.clear();
        self.reached.push(start);
        self.graph.fact_mut(start).wanted = Some(Wanted::ForItself);
        let mut next = 0;
        while let Some(&fact) = self.reached.get(next) {
            next += 1;
            for index in 0..self.graph.fact(fact).rules.len() {
                let id = self.graph.fact(fact).rules[index];
                let rule = self.graph.rule(id);
                if self.graph.switched_off_by(rule, is_true).is_some() {
                    continue;
                }
                let Some(premise) = rule.premise else {
                    return Some(id);
                };
                let state = self.graph.fact_mut(premise);
                if state.source.is_some() {
                    return Some(id);
                }
                if state.wanted.is_none() {
                    state.wanted = Some(Wanted::ForRule(id));
                    self.reached.push(premise);
                }
            }
        }
        None
    }

    /// Makes sources of this rule, and of the rules by which the search came to it.
    fn adopt_chain(&mut self, mut rule: RuleId) {
        loop {
            let fact = self.graph.rule(rule).fact;
            let state = self.graph.fact_mut(fact);
            state.source = Some(rule);
            match state.wanted {
                Some(Wanted::ForRule(next)) => rule = next,
                Some(Wanted::ForItself) | None => return,
            }
        }
    }

    /// Some rule that leads from outside into the facts that the search reached is open, or else the
    /// fact is false.
    fn clause_for_outside_support(&self, fact: Fact, is_true: &impl Fn(Lit) -> bool) -> Vec<Lit> {
        let mut clause = Vec::new();
        for &reached in &self.reached {
            for &id in &self.graph.fact(reached).rules {
                let rule = self.graph.rule(id);
                if let Some(premise) = rule.premise
                    && self.graph.fact(premise).wanted.is_some()
                {
                    continue;
                }
                let literal = self.graph.switched_off_by(rule, is_true);
                debug_assert!(literal.is_some(), "the search follows every open rule");
                clause.extend(literal);
            }
        }
        clause.push(!self.graph.fact(fact).literal);
        clause
    }
}
