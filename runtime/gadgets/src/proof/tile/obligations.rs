//! What `behaves` asks of a tile, as questions for the search.
//!
//! More captures never harm a piece. So what must be possible is asked with the weakest landings, and
//! what must not be with the strongest. A port that is left untouched is asked about in both: its piece
//! is the strongest, but cannot wait for the tile's own to land first.

use super::forest::{Exit, Landing, Question, Want};
use super::model::{Tile, TilePort, Values, combinations};
use crate::proof::budget::{Budget, Halt};

/// An obligation that does not hold, with what shows it.
pub(in crate::proof) enum Breach {
    /// The tile cannot be cleared with these outputs true, after these landings on its inputs.
    Incomplete(Vec<Landing>, Values),
    Unsound(Vec<Exit>),
    /// It is cleared with an output left, or it is a goal and is cleared onto its ports.
    WrongWay(Vec<Exit>),
}

impl Tile {
    /// The first breaches, up to so many.
    pub(in crate::proof) fn breaches(
        &self,
        most: usize,
        budget: &mut Budget<'_>,
    ) -> Result<Vec<Breach>, Halt> {
        let mut breaches = Vec::new();
        let mut weakest = Vec::new();
        for port in &self.inputs {
            weakest.push(self.landings(port, &[0, self.signal]));
        }
        for landings in combinations(&weakest) {
            for outputs in self.best_outputs(self.values_of(&landings)) {
                if self.clearing(&landings, outputs, budget)?.is_none() {
                    breaches.push(Breach::Incomplete(landings.clone(), outputs));
                    if breaches.len() == most {
                        return Ok(breaches);
                    }
                }
            }
        }
        let unsound = self.questions_of_soundness();
        let questions = unsound.len();
        for (index, question) in unsound
            .iter()
            .chain(&self.questions_of_direction())
            .enumerate()
        {
            if let Some(exits) = self.ask(question, budget)? {
                breaches.push(if index < questions {
                    Breach::Unsound(exits)
                } else {
                    Breach::WrongWay(exits)
                });
                if breaches.len() == most {
                    break;
                }
            }
        }
        Ok(breaches)
    }

    pub fn values_of(&self, landings: &[Landing]) -> Values {
        let mut values = 0;
        for (port, &landing) in self.inputs.iter().zip(landings) {
            values |= Values::from(self.is_true(port, landing)) << port.square;
        }
        values
    }

    /// A way to clear the tile with these outputs true, after these landings on its inputs.
    pub(in crate::proof) fn clearing(
        &self,
        landings: &[Landing],
        outputs: Values,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Vec<Exit>>, Halt> {
        let mut question = self.with_outputs(outputs);
        for (port, &landing) in self.inputs.iter().zip(landings) {
            question.neighbours.push((port.square, vec![landing]));
        }
        self.ask(&question, budget)
    }

    /// Whether the tile can be cleared with this left on one output, whatever its neighbours must do.
    pub(in crate::proof) fn can_leave(
        &self,
        output: usize,
        want: Want,
        budget: &mut Budget<'_>,
    ) -> Result<bool, Halt> {
        let mut question = self.with_outputs(0);
        question.roots[output].1 = want;
        for port in &self.inputs {
            question.neighbours.push(self.at_its_strongest(port));
        }
        Ok(self.ask(&question, budget)?.is_some())
    }

    pub(super) fn at_its_strongest(&self, port: &TilePort) -> (usize, Vec<Landing>) {
        (port.square, self.landings(port, &[self.company.most]))
    }

    /// One for each of the best values that the claim forbids. It forbids all worse ones too.
    fn questions_of_soundness(&self) -> Vec<Question> {
        let mut questions = Vec::new();
        for inputs in 0..1 << self.inputs.len() {
            for outputs in 0..1 << self.outputs.len() {
                if self.allows(inputs, outputs) || self.forbids_an_easier_case(inputs, outputs) {
                    continue;
                }
                let mut question = self.with_outputs(outputs);
                for port in &self.inputs {
                    let mut neighbour = self.at_its_strongest(port);
                    if inputs >> port.square & 1 == 0 {
                        neighbour.1 =
                            self.landings(port, &[self.company.most.min(self.signal - 1)]);
                        neighbour.1.retain(|&landing| !self.is_true(port, landing));
                    }
                    question.neighbours.push(neighbour);
                }
                questions.push(question);
            }
        }
        questions
    }

    fn forbids_an_easier_case(&self, inputs: Values, outputs: Values) -> bool {
        let with_more =
            |bit: usize| inputs >> bit & 1 == 0 && !self.allows(inputs | 1 << bit, outputs);
        let with_less =
            |bit: usize| outputs >> bit & 1 == 1 && !self.allows(inputs, outputs ^ 1 << bit);
        (0..self.inputs.len()).any(with_more) || (0..self.outputs.len()).any(with_less)
    }

    /// One for each set of ports on which the pieces must not end: some of the outputs but not all, or
    /// any of a goal's ports. The neighbours may land on all other ports.
    fn questions_of_direction(&self) -> Vec<Question> {
        let (ends, sets) = match self.outputs.len() {
            0 => (&self.inputs, 1 << self.inputs.len()),
            count => (&self.outputs, (1 << count) - 1),
        };
        let mut questions = Vec::new();
        for set in 1..sets {
            let mut question = Question::default();
            for port in self.ports() {
                match port.square.checked_sub(ends[0].square) {
                    Some(bit) if set >> bit & 1 == 1 => {
                        question.roots.push((port.square, Want::Anything));
                    }
                    _ => question.neighbours.push(self.at_its_strongest(port)),
                }
            }
            questions.push(question);
        }
        questions
    }
}
