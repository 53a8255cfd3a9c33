//! What the puzzles of both games may have.

use super::placed::Placed;
use crate::any_rules::AnyRules;
use crate::diagnostic::DiagnosticKind;
use crate::formula::Formula;
use crate::notation::options::GameName;
use crate::notation::terms;
use crate::problem::{Parsed, Problem, Report};
use crate::{cards, chess};

#[derive(Clone, Default)]
pub(in crate::notation) struct Heading<'a> {
    /// Stands for the whole puzzle in a message.
    pub place: &'a str,
    /// As JSON text.
    pub id: Option<String>,
    pub title: Option<String>,
    pub formula: Option<Formula>,
    pub rules: Option<Placed<'a, AnyRules>>,
}

impl<'a> Heading<'a> {
    /// Puts the caller's rules in the place of the puzzle's own, with a warning if they differ.
    pub(super) fn force_rules(&mut self, played: AnyRules, report: &mut Report<'a>) {
        if let Some(Placed { value: own, place }) = self.rules
            && own != played
        {
            let message = format!("playing under `{played}` instead of the puzzle's own `{own}`");
            let kind = DiagnosticKind::RulesReplaced { own, played };
            report.warn(Problem::at(place, message).kind(kind));
        }
        self.rules = Some(Placed::new(played, self.place));
    }

    pub(super) fn chess_rules(&self) -> Parsed<'a, chess::Rules> {
        let Some(stated) = self.rules else {
            return Ok(chess::Rules::default());
        };
        match stated.value {
            AnyRules::Chess(rules) => Ok(rules),
            AnyRules::Cards(_) => Err(not_for("a chess board", stated)),
        }
    }

    pub(super) fn card_rules(&self) -> Parsed<'a, cards::Rules> {
        let Some(stated) = self.rules else {
            return Ok(cards::Rules::default());
        };
        match stated.value {
            AnyRules::Cards(rules) => Ok(rules),
            AnyRules::Chess(_) => Err(not_for("a card layout", stated)),
        }
    }
}

fn not_for<'a>(puzzle: &str, rules: Placed<'a, AnyRules>) -> Problem<'a> {
    let message = format!("the rules `{}` are not for {puzzle}", rules.value);
    let game = match rules.value {
        AnyRules::Chess(_) => GameName::Cards,
        AnyRules::Cards(_) => GameName::Chess,
    };
    Problem::at(rules.place, message)
        .kind(DiagnosticKind::WrongGame)
        .help(terms::presets_help(Some(game)))
}
