//! The choices of a check's inputs. Each is a *row*, as in a truth table.

use super::check::Input;
use super::goal::Condition;

/// More rows than this would hold up a build for minutes, however small the gadget.
pub(crate) const MAX_ROWS: usize = 20_000;

/// What one input is in one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Absent,
    /// Present as written.
    Present,
    /// Present, with this many captures left.
    Valued(u32),
}

/// Each input's name with its choice, in the order of the inputs.
#[derive(Clone, Debug)]
pub(crate) struct Row<'a>(pub Vec<(&'a str, Choice)>);

/// Every row, the first input changing fastest. `None` if there are too many.
pub(crate) fn rows<E>(inputs: &[Input<E>]) -> Option<Vec<Row<'_>>> {
    let mut rows = vec![Row(Vec::new())];
    for input in inputs {
        rows = with_input(&rows, &input.name, &input.values)?;
    }
    Some(rows)
}

fn with_input<'a>(rows: &[Row<'a>], name: &'a str, values: &[u32]) -> Option<Vec<Row<'a>>> {
    let mut choices = vec![Choice::Absent];
    if values.is_empty() {
        choices.push(Choice::Present);
    }
    for &value in values {
        choices.push(Choice::Valued(value));
    }
    if rows.len() * choices.len() > MAX_ROWS {
        return None;
    }
    let mut longer = Vec::new();
    for choice in choices {
        for row in rows {
            let mut row = row.clone();
            row.0.push((name, choice));
            longer.push(row);
        }
    }
    Some(longer)
}

impl Row<'_> {
    pub fn meets(&self, condition: &Condition) -> bool {
        match condition {
            Condition::Present(input) => self.choice(input) != Choice::Absent,
            Condition::Within(input, range) => match self.choice(input) {
                Choice::Valued(value) => range.contains(&value),
                Choice::Absent | Choice::Present => false,
            },
            Condition::Not(inner) => !self.meets(inner),
            Condition::All(terms) => terms.iter().all(|term| self.meets(term)),
            Condition::Any(terms) => terms.iter().any(|term| self.meets(term)),
        }
    }

    fn choice(&self, input: &str) -> Choice {
        let found = self.0.iter().find(|(name, _)| *name == input);
        found.map_or(Choice::Absent, |&(_, choice)| choice)
    }
}
