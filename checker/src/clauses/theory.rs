//! What the checker knows of every win, in three forms.
//!
//! - *Axioms* are clauses over named variables.
//! - *Edges* say that one named event comes before another, if some literals are true.
//! - *Rules* give the reasons that a named fact can have. Whenever a fact's literal is true, it has a
//!   rule whose condition is true and whose premise, if any, is a true fact with a reason of its own.
//!   Such a chain never runs in a circle.
//!
//! The same name always gives the same variable, event or fact.

use super::formula::{Formula, Literal};
use crate::budget::Budget;
use crate::error::Checked;
use foldhash::HashMap;

/// Enough for a variable with its name, or for an event, an edge, a fact or a rule.
pub(super) const BYTES_FOR_AN_ITEM: usize = 500;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Event(usize);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Fact {
    number: usize,
    pub literal: Literal,
}

pub(super) struct Rule {
    pub condition: Literal,
    pub premise: Option<Fact>,
}

pub(super) struct Theory<'a> {
    pub budget: &'a mut Budget,
    pub axioms: Formula,
    /// The certificate's own clauses, over the same variables. They are all that its refutation uses.
    pub claimed: Formula,
    pub variables: HashMap<String, Literal>,
    pub events: HashMap<String, Event>,
    pub facts: HashMap<String, Fact>,
    /// For two events, each list of literals that together put the first before the second.
    pub edges: HashMap<(Event, Event), Vec<Vec<Literal>>>,
    pub rules: HashMap<Fact, Vec<Rule>>,
}

impl<'a> Theory<'a> {
    pub fn new(budget: &'a mut Budget) -> Self {
        Self {
            budget,
            axioms: Formula::default(),
            claimed: Formula::default(),
            variables: HashMap::default(),
            events: HashMap::default(),
            facts: HashMap::default(),
            edges: HashMap::default(),
            rules: HashMap::default(),
        }
    }

    /// A variable that nothing has been said of.
    pub fn fresh_variable(&mut self) -> Checked<Literal> {
        self.budget.charge(BYTES_FOR_AN_ITEM)?;
        self.claimed.new_variable();
        Ok(self.axioms.new_variable())
    }

    pub fn variable(&mut self, name: String) -> Checked<Literal> {
        if let Some(&literal) = self.variables.get(&name) {
            return Ok(literal);
        }
        let literal = self.fresh_variable()?;
        self.variables.insert(name, literal);
        Ok(literal)
    }

    pub fn event(&mut self, name: String) -> Checked<Event> {
        self.budget.charge(BYTES_FOR_AN_ITEM)?;
        let next = Event(self.events.len());
        Ok(*self.events.entry(name).or_insert(next))
    }

    pub fn fact(&mut self, name: String, literal: Literal) -> Checked<Fact> {
        self.budget.charge(BYTES_FOR_AN_ITEM)?;
        let number = self.facts.len();
        Ok(*self.facts.entry(name).or_insert(Fact { number, literal }))
    }

    /// If all the conditions hold, one of the outcomes does. With no outcomes, they never all hold.
    pub fn implies(&mut self, conditions: &[Literal], outcomes: &[Literal]) -> Checked {
        let mut clause = outcomes.to_vec();
        clause.extend(conditions.iter().map(|&condition| !condition));
        self.axioms.add(&clause, self.budget)
    }

    pub fn exactly_one(&mut self, literals: &[Literal]) -> Checked {
        self.implies(&[], literals)?;
        for (index, &first) in literals.iter().enumerate() {
            for &second in &literals[..index] {
                self.implies(&[first, second], &[])?;
            }
        }
        Ok(())
    }

    /// The whole holds exactly when all the parts do.
    pub fn conjunction(&mut self, whole: Literal, parts: &[Literal]) -> Checked {
        for &part in parts {
            self.implies(&[whole], &[part])?;
        }
        self.implies(parts, &[whole])
    }

    /// If all the conditions hold, `first` comes before `then`, unless they are the same event.
    pub fn edge(&mut self, conditions: &[Literal], first: Event, then: Event) -> Checked {
        self.budget.charge(BYTES_FOR_AN_ITEM)?;
        let ways = self.edges.entry((first, then)).or_default();
        ways.push(conditions.to_vec());
        Ok(())
    }

    pub fn rule(&mut self, fact: Fact, condition: Literal, premise: Option<Fact>) -> Checked {
        self.budget.charge(BYTES_FOR_AN_ITEM)?;
        let rules = self.rules.entry(fact).or_default();
        rules.push(Rule { condition, premise });
        Ok(())
    }
}
