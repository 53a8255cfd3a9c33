//! Makes every true fact rest on a chain of reasons that ends somewhere, not in a circle.
//!
//! When a set of facts could only support each other, one clause rules out every circle within the
//! set at once. Forbidding circles one at a time can take exponentially many clauses.

use super::Lit;

struct Rule {
    fact: u32,
    condition: Lit,
    /// The fact that must be supported first, if any.
    premise: Option<u32>,
}

struct Fact {
    literal: Lit,
    rules: Vec<u32>,
    /// The rules that have this fact as their premise.
    uses: Vec<u32>,
    /// The rule that supports it now. Backtracking only revives rules, so this needs no undo.
    source: Option<u32>,
    /// The rule by which the current search reached it.
    wanted_for: Option<u32>,
}

#[derive(Default)]
pub(super) struct Support {
    facts: Vec<Fact>,
    rules: Vec<Rule>,
    /// For each literal, the facts that it makes true and the rules that it switches off.
    asserts: Vec<Vec<u32>>,
    disables: Vec<Vec<u32>>,
    /// Facts that may be true and unsupported.
    doubtful: Vec<u32>,
    queue: Vec<u32>,
}

const START: u32 = u32::MAX;

impl Support {
    pub fn fact(&mut self, literal: Lit) -> u32 {
        let fact = self.facts.len() as u32;
        self.facts.push(Fact {
            literal,
            rules: Vec::new(),
            uses: Vec::new(),
            source: None,
            wanted_for: None,
        });
        super::slot(&mut self.asserts, literal).push(fact);
        fact
    }

    pub fn add_rule(&mut self, fact: u32, condition: Lit, premise: Option<u32>) {
        let rule = self.rules.len() as u32;
        self.rules.push(Rule {
            fact,
            condition,
            premise,
        });
        self.facts[fact as usize].rules.push(rule);
        super::slot(&mut self.disables, !condition).push(rule);
        if let Some(premise) = premise {
            self.facts[premise as usize].uses.push(rule);
            super::slot(&mut self.disables, !self.facts[premise as usize].literal).push(rule);
        }
    }

    pub fn assume(&mut self, literal: Lit) {
        self.doubtful.extend(
            self.asserts
                .get(literal.idx() as usize)
                .into_iter()
                .flatten(),
        );
        self.queue.clear();
        let is_source = |facts: &[Fact], rule: u32| {
            facts[self.rules[rule as usize].fact as usize].source == Some(rule)
        };
        self.queue.extend(
            self.disables
                .get(literal.idx() as usize)
                .into_iter()
                .flatten()
                .filter(|&&rule| is_source(&self.facts, rule)),
        );
        while let Some(rule) = self.queue.pop() {
            let fact = self.rules[rule as usize].fact;
            self.facts[fact as usize].source = None;
            self.doubtful.push(fact);
            self.queue.extend(
                self.facts[fact as usize]
                    .uses
                    .iter()
                    .filter(|&&rule| is_source(&self.facts, rule)),
            );
        }
    }

    /// Finds support for every true fact, or gives a clause that the assignment breaks.
    pub fn check(&mut self, is_true: impl Fn(Lit) -> bool) -> Result<(), Vec<Lit>> {
        // Oldest first: a fact lost its source before those that rested on it.
        let doubtful = std::mem::take(&mut self.doubtful);
        for (index, &fact) in doubtful.iter().enumerate() {
            if self.facts[fact as usize].source.is_none()
                && is_true(self.facts[fact as usize].literal)
                && let Err(clause) = self.find_source(fact, &is_true)
            {
                self.doubtful.extend(&doubtful[index..]);
                return Err(clause);
            }
        }
        self.doubtful = doubtful;
        self.doubtful.clear();
        Ok(())
    }

    /// The false literal that switches a rule off, if there is one.
    fn obstacle(&self, rule: &Rule, is_true: &impl Fn(Lit) -> bool) -> Option<Lit> {
        let premise = rule
            .premise
            .map(|premise| self.facts[premise as usize].literal);
        premise
            .into_iter()
            .chain([rule.condition])
            .find(|&literal| is_true(!literal))
    }

    fn find_source(&mut self, wanted: u32, is_true: &impl Fn(Lit) -> bool) -> Result<(), Vec<Lit>> {
        self.queue.clear();
        self.queue.push(wanted);
        self.facts[wanted as usize].wanted_for = Some(START);
        let (mut next, mut found) = (0, None);
        while let (Some(&fact), None) = (self.queue.get(next), found) {
            for index in 0..self.facts[fact as usize].rules.len() {
                let number = self.facts[fact as usize].rules[index];
                let rule = &self.rules[number as usize];
                if self.obstacle(rule, is_true).is_some() {
                    continue;
                }
                let Some(premise) = rule
                    .premise
                    .filter(|&premise| self.facts[premise as usize].source.is_none())
                else {
                    found = Some(number);
                    break;
                };
                if self.facts[premise as usize].wanted_for.is_none() {
                    self.facts[premise as usize].wanted_for = Some(number);
                    self.queue.push(premise);
                }
            }
            next += 1;
        }
        let result = if found.is_some() {
            Ok(())
        } else {
            Err(self.needs_outside_support(wanted, is_true))
        };
        while let Some(rule) = found.filter(|&rule| rule != START) {
            let fact = &mut self.facts[self.rules[rule as usize].fact as usize];
            (fact.source, found) = (Some(rule), fact.wanted_for);
        }
        self.queue
            .iter()
            .for_each(|&fact| self.facts[fact as usize].wanted_for = None);
        result
    }

    /// The fact is false, or some rule from outside the set that the search reached is on.
    fn needs_outside_support(&self, wanted: u32, is_true: &impl Fn(Lit) -> bool) -> Vec<Lit> {
        let rules = self
            .queue
            .iter()
            .flat_map(|&fact| &self.facts[fact as usize].rules)
            .map(|&rule| &self.rules[rule as usize]);
        let outside = rules.filter(|rule| {
            rule.premise
                .is_none_or(|premise| self.facts[premise as usize].wanted_for.is_none())
        });
        outside
            .filter_map(|rule| self.obstacle(rule, is_true))
            .chain([!self.facts[wanted as usize].literal])
            .collect()
    }
}
