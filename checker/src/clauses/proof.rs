//! Checks the steps of a proof in clauses against a theory. `docs/reference/certificate-format.md` lists them.

use super::formula::{Formula, Literal};
use super::theory::{BYTES_FOR_AN_ITEM, Event, Fact, Theory};
use crate::error::{Checked, Failure};
use crate::reader::{Reader, Words};
use foldhash::{HashMap, HashSet};
use lonehand_runtime::Quoted;

/// Reads steps up to the empty clause.
pub(super) fn check(theory: Theory, reader: &mut Reader) -> Checked {
    let mut proof = Proof {
        theory,
        variables: Vec::new(),
        events: Vec::new(),
        facts: Vec::new(),
        edges: HashSet::default(),
        is_complete: false,
    };
    while !proof.is_complete {
        proof.take_step(reader.step()?)?;
    }
    Ok(())
}

struct Proof<'a> {
    theory: Theory<'a>,
    // What the certificate's numbers stand for. Each kind counts from 1.
    variables: Vec<Literal>,
    events: Vec<Event>,
    facts: Vec<Fact>,
    /// Each literal that has been shown to put one event before another, with the two.
    edges: HashSet<(Literal, Event, Event)>,
    is_complete: bool,
}

impl Proof<'_> {
    fn take_step(&mut self, step: Words) -> Checked {
        let mut words = step;
        match words.word() {
            keyword @ ("variable" | "event" | "fact" | "and" | "order") => {
                self.declare(keyword, words)
            }
            "edge" => self.check_edge(words),
            "clause" => self.check_encoding(words),
            "cycle" => self.check_cycle(words),
            "unsupported" => self.check_unsupported(words),
            "d" => {
                let clause = self.read_clause(&mut words)?;
                self.theory.claimed.forget(&clause, self.theory.budget);
                words.finish()
            }
            _ => self.check_learnt(step),
        }
    }

    /// Gives the next number of its kind a meaning.
    fn declare(&mut self, keyword: &str, mut words: Words) -> Checked {
        self.theory.budget.charge(BYTES_FOR_AN_ITEM)?;
        let declared = match keyword {
            "event" => self.events.len(),
            "fact" => self.facts.len(),
            _ => self.variables.len(),
        };
        words.expect(&(declared + 1).to_string())?;
        match keyword {
            "event" => self.events.push(look_up(&self.theory.events, words)?),
            "fact" => self.facts.push(look_up(&self.theory.facts, words)?),
            "variable" => self.variables.push(look_up(&self.theory.variables, words)?),
            "and" => self.define_conjunction(words)?,
            _ => self.define_order(words)?,
        }
        Ok(())
    }

    /// A new variable that means "all of these hold". Every win gives it a value.
    fn define_conjunction(&mut self, mut words: Words) -> Checked {
        let parts = self.read_clause(&mut words)?;
        words.finish()?;
        let whole = self.theory.fresh_variable()?;
        self.variables.push(whole);
        self.theory.conjunction(whole, &parts)
    }

    /// A new variable that means "this event comes before that one". Every win gives it a value.
    fn define_order(&mut self, mut words: Words) -> Checked {
        let first = numbered(&self.events, words.parse("an event")?, "event")?;
        let then = numbered(&self.events, words.parse("an event")?, "event")?;
        words.finish()?;
        let before = self.theory.fresh_variable()?;
        self.variables.push(before);
        self.theory.edge(&[before], first, then)?;
        self.theory.edge(&[!before], then, first)
    }

    /// The literal must lead to all the conditions of one of the theory's edges.
    fn check_edge(&mut self, mut words: Words) -> Checked {
        let literal = self.literal(words.parse("a literal")?)?;
        let first = numbered(&self.events, words.parse("an event")?, "event")?;
        let then = numbered(&self.events, words.parse("an event")?, "event")?;
        words.finish()?;
        let ways = self.theory.edges.get(&(first, then));
        let meets_a_way = |axioms: &Formula| {
            let is_met = |way: &Vec<Literal>| way.iter().all(|&part| axioms.is_true(part));
            ways.is_some_and(|ways| ways.iter().any(is_met))
        };
        if first == then || !self.theory.axioms.holds_given(&[literal], meets_a_way) {
            let reason =
                "in this puzzle, the literal need not put the first event before the second";
            return Err(Failure::unproved(reason));
        }
        self.theory.budget.charge(BYTES_FOR_AN_ITEM)?;
        self.edges.insert((literal, first, then));
        Ok(())
    }

    /// A clause of the solver's encoding must follow from the axioms.
    fn check_encoding(&mut self, mut words: Words) -> Checked {
        let clause = self.read_clause(&mut words)?;
        words.finish()?;
        if !self.theory.axioms.contains(&clause) {
            if !self.theory.axioms.implies(&clause) {
                let reason = "the clause does not follow from the rules for this puzzle";
                return Err(Failure::unproved(reason));
            }
            self.theory.axioms.add(&clause, self.theory.budget)?;
        }
        self.accept(&clause)
    }

    /// Were the clause false, each event would come before the next, and the last before the first.
    fn check_cycle(&mut self, mut words: Words) -> Checked {
        let clause = self.read_clause(&mut words)?;
        let events = read_numbered(&self.events, words, "event")?;
        if events.is_empty() || events.len() != clause.len() {
            return Err(Failure::unproved(
                "a cycle needs one event for each literal, and has at least one",
            ));
        }
        for (index, &literal) in clause.iter().enumerate() {
            let next = events[(index + 1) % events.len()];
            if !self.edges.contains(&(!literal, events[index], next)) {
                let reason = format!("no `edge` gives link {} of the cycle", index + 1);
                return Err(Failure::unproved(reason));
            }
        }
        self.accept(&clause)
    }

    /// Were the clause false, the first fact would be true, and its chain of reasons could never leave
    /// the set. But every chain ends, at a rule without a premise.
    fn check_unsupported(&mut self, mut words: Words) -> Checked {
        let clause = self.read_clause(&mut words)?;
        let facts = read_numbered(&self.facts, words, "fact")?;
        let falsified: HashSet<Literal> = clause.iter().copied().collect();
        if !facts
            .first()
            .is_some_and(|fact| falsified.contains(&!fact.literal))
        {
            return Err(Failure::unproved(
                "the clause does not deny the first fact of the set",
            ));
        }
        let set: HashSet<Fact> = facts.into_iter().collect();
        for fact in &set {
            for rule in self.theory.rules.get(fact).into_iter().flatten() {
                let is_no_way_out =
                    |premise: Fact| set.contains(&premise) || falsified.contains(&premise.literal);
                if !falsified.contains(&rule.condition) && !rule.premise.is_some_and(is_no_way_out)
                {
                    let reason = "the clause leaves out a way in which the set could be supported";
                    return Err(Failure::unproved(reason));
                }
            }
        }
        self.accept(&clause)
    }

    /// A line of DRAT must follow from the certificate's clauses so far.
    fn check_learnt(&mut self, mut words: Words) -> Checked {
        let clause = self.read_clause(&mut words)?;
        words.finish()?;
        if !self.theory.claimed.implies(&clause) {
            return Err(Failure::unproved(
                "the clause does not follow from those before it",
            ));
        }
        self.is_complete = clause.is_empty();
        self.accept(&clause)
    }

    fn accept(&mut self, clause: &[Literal]) -> Checked {
        self.theory.claimed.add(clause, self.theory.budget)
    }

    /// Literals up to a 0.
    fn read_clause(&self, words: &mut Words) -> Checked<Vec<Literal>> {
        let mut clause = Vec::new();
        loop {
            match words.parse("a literal or 0")? {
                0 => return Ok(clause),
                number => clause.push(self.literal(number)?),
            }
        }
    }

    fn literal(&self, number: isize) -> Checked<Literal> {
        let variable = numbered(&self.variables, number.unsigned_abs(), "variable")?;
        Ok(if number < 0 { !variable } else { variable })
    }
}

/// What the rest of the line names.
fn look_up<T: Copy>(named: &HashMap<String, T>, words: Words) -> Checked<T> {
    let name = words.rest();
    let unknown = || Failure::unproved(format!("{} means nothing in this puzzle", Quoted(name)));
    named.get(name).copied().ok_or_else(unknown)
}

fn numbered<T: Copy>(declared: &[T], number: usize, kind: &str) -> Checked<T> {
    let item = number.checked_sub(1).and_then(|index| declared.get(index));
    let undeclared = || Failure::malformed(format!("{kind} {number} has not been declared"));
    item.copied().ok_or_else(undeclared)
}

/// What the numbers on the rest of the line stand for.
fn read_numbered<T: Copy>(declared: &[T], mut words: Words, kind: &str) -> Checked<Vec<T>> {
    let mut items = Vec::new();
    while !words.is_empty() {
        items.push(numbered(declared, words.parse("a number")?, kind)?);
    }
    Ok(items)
}
