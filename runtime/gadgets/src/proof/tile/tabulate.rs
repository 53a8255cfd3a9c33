//! A tile's table: how it can be cleared, for each thing that its neighbours can do.

use super::forest::{Landing, Question, Token, Want};
use super::model::{Tile, TilePort, combinations};
use crate::proof::budget::{Budget, Halt};
use crate::proof::failure::CheckError;
use crate::proof::truth_table::{Occupant, Table, TableRow};
use lonehand_runtime::internals::{Meter, Sort};

/// With more captures than this, a table lists only landings up to here and the strongest.
const MOST_CAPTURES_LISTED: u32 = 8;

impl Tile {
    pub fn table(&self, meter: &mut Meter) -> Result<Table, CheckError> {
        let mut captures: Vec<u32> = (0..=MOST_CAPTURES_LISTED).collect();
        if self.company.most == Token::NO_LIMIT {
            captures = vec![0];
        }
        captures.extend([self.signal, self.company.most]);
        let mut choices = Vec::new();
        for port in &self.inputs {
            choices.push(self.landings(port, &captures));
        }
        let mut rows = Vec::new();
        for landings in combinations(&choices) {
            let ends = self.within(meter, |budget| self.ends(&landings, &captures, budget))?;
            let mut inputs = Vec::new();
            for landing in landings {
                inputs.push(landing.map(|token| vec![occupant(token)]));
            }
            rows.push(TableRow { inputs, ends });
        }
        let names = |ports: &[TilePort]| ports.iter().map(|port| port.name.clone()).collect();
        Ok(Table {
            title: self.title.clone(),
            inputs: names(&self.inputs),
            outputs: names(&self.outputs),
            rows,
        })
    }

    fn ends(
        &self,
        landings: &[Landing],
        captures: &[u32],
        budget: &mut Budget<'_>,
    ) -> Result<Vec<Vec<Option<Occupant>>>, Halt> {
        let mut fates = vec![Fate::Left, Fate::Untouched];
        for token in self.graph.own.iter().chain(landings.iter().flatten()) {
            for &left in captures {
                let fate = Fate::Landed(Token { left, ..*token });
                if left <= token.after_a_capture().left && !fates.contains(&fate) {
                    fates.push(fate);
                }
            }
        }
        let mut best: Vec<Vec<Fate>> = Vec::new();
        for end in combinations(&vec![fates; self.outputs.len()]) {
            budget.store(0)?;
            if !best.iter().any(|other| is_no_better(&end, other))
                && self.can_end(landings, &end, budget)?
            {
                best.retain(|other| !is_no_better(other, &end));
                best.push(end);
            }
        }
        let mut ends = Vec::new();
        for end in best {
            let on = |(port, fate): (&TilePort, Fate)| match fate {
                Fate::Left => None,
                Fate::Untouched => Some(occupant(self.graph.own[port.square])),
                Fate::Landed(token) => Some(occupant(token)),
            };
            ends.push(self.outputs.iter().zip(end).map(on).collect());
        }
        ends.order();
        ends.dedup();
        Ok(ends)
    }

    fn can_end(
        &self,
        landings: &[Landing],
        end: &[Fate],
        budget: &mut Budget<'_>,
    ) -> Result<bool, Halt> {
        let mut question = Question::default();
        for (port, &landing) in self.inputs.iter().zip(landings) {
            question.neighbours.push((port.square, vec![landing]));
        }
        for (port, &fate) in self.outputs.iter().zip(end) {
            match fate {
                Fate::Left => question.neighbours.push(self.at_its_strongest(port)),
                Fate::Untouched => question.roots.push((port.square, Want::Untouched)),
                Fate::Landed(token) => question.roots.push((port.square, Want::Landed(token))),
            }
        }
        Ok(question.roots.is_empty() == end.is_empty() && self.ask(&question, budget)?.is_some())
    }
}

/// What becomes of an output.
#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Left,
    Untouched,
    Landed(Token),
}

/// Whether the other end differs only by landings with more captures left.
fn is_no_better(end: &[Fate], other: &[Fate]) -> bool {
    end.iter().zip(other).all(|fates| match fates {
        (Fate::Landed(own), Fate::Landed(better)) => {
            own.kind == better.kind && own.left <= better.left
        }
        (own, better) => own == better,
    })
}

fn occupant(token: Token) -> Occupant {
    Occupant {
        kind: token.kind,
        captures: token.limit(),
    }
}
