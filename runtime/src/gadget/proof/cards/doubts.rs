//! A second look at the claims that a goal cannot be reached.
//!
//! The proof holds every `_` in its place, but a built layout has filler there, which moves. So
//! each such goal is sought again with every uncovered `_` free to go home. If it is reached:
//!
//! - The claim is false when only the gadget's own slots leave, and real cards in them replay the
//!   line. Some layout that holds the gadget then allows those moves.
//! - Otherwise it gets a warning. No card may fit, or the slot is in a probe or an input, which is
//!   never built.
//!
//! Filler as a neighbour, which takes a card or brings a missing one, is outside a check, like any
//! other neighbour that it does not name.
//!
//! These searches have their own budget, and to run out of it is a warning too.

use super::filler::{Filled, fill, slot_moves};
use super::packed::Packing;
use super::search::Search;
use super::spread::Spread;
use super::target::{Reading, Target};
use crate::cards::Move;
use crate::gadget::instance::{Pile, Value};
use crate::gadget::proof::check::Check;
use crate::gadget::proof::failure::{Moves, Warning};
use crate::gadget::proof::goal::{Condition, Goal};
use crate::gadget::proof::prover::{Budget, DEFAULT_BUDGET, Doubt, Halt, Line};
use crate::gadget::proof::rows::Row;
use crate::words::Joined;

/// The gravest doubt about each claim that has one.
pub(super) fn doubts(check: &Check<Pile>, rows: &[Row<'_>]) -> Vec<Doubt> {
    let positions = Some(check.budget.unwrap_or(0).max(DEFAULT_BUDGET));
    let mut review = Review {
        check,
        findings: Vec::new(),
        filler_budget: Budget::new(positions),
        reading_budget: Budget::new(positions),
    };
    review.findings.resize_with(check.claims.len(), || None);
    for (number, row) in rows.iter().enumerate() {
        // The proof has set up every row already, so none is refused here.
        if let Ok(spread) = Spread::new(check, row) {
            review.look_at(number, row, &spread);
        }
    }
    let mut doubts = Vec::new();
    for (_, doubt) in review.findings.into_iter().flatten() {
        doubts.push(doubt);
    }
    doubts
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Gravity {
    OutOfBudget,
    Misleading,
    Unproved,
    False,
}

struct Review<'a> {
    check: &'a Check<Pile>,
    /// For each claim, the first of its gravest doubts.
    findings: Vec<Option<(Gravity, Doubt)>>,
    filler_budget: Budget,
    reading_budget: Budget,
}

/// One row of inputs.
struct Case<'a> {
    number: usize,
    row: &'a Row<'a>,
    spread: &'a Spread<'a>,
    packing: Packing,
}

impl Review<'_> {
    fn look_at(&mut self, number: usize, row: &Row<'_>, spread: &Spread<'_>) {
        let case = Case {
            number,
            row,
            spread,
            packing: Packing::new(spread),
        };
        let piles = spread.owners.len();
        for (first, end) in [(0, spread.own_piles), (spread.own_piles, piles)] {
            if (first..end).any(|pile| case.packing.has_slot_in_the_way(pile)) {
                self.loosen_slots(&case, end);
            }
        }
        self.read_move_as_some_pile(&case);
    }

    fn is_graver(&self, gravity: Gravity, claim: usize) -> bool {
        let known = self.findings[claim].as_ref();
        known.is_none_or(|known| gravity > known.0)
    }

    fn warn(&mut self, gravity: Gravity, claim: usize, finding: &str) {
        if self.is_graver(gravity, claim) {
            let text = &self.check.claims[claim].text;
            let warning = Warning {
                claim: Some(claim),
                message: format!("`{text}` holds for {}{finding}", self.check.title),
            };
            self.findings[claim] = Some((gravity, Doubt::Warning(warning)));
        }
    }

    /// Seeks the goals that must be out of reach, with the slots of the first piles free to leave.
    fn loosen_slots(&mut self, case: &Case<'_>, loose_piles: usize) {
        let Case {
            spread, packing, ..
        } = case;
        let check = self.check;
        let are_own = loose_piles == spread.own_piles;
        let at_worst = if are_own {
            Gravity::False
        } else {
            Gravity::Unproved
        };
        let mut claims = Vec::new();
        let mut targets = Vec::new();
        for (index, claim) in check.claims.iter().enumerate() {
            if !case.row.meets(&claim.reachable) && self.is_graver(at_worst, index) {
                claims.push(index);
                targets.push(Target::new(
                    &claim.goal,
                    Reading::EveryPile,
                    spread,
                    packing,
                ));
            }
        }
        if claims.is_empty() {
            return;
        }
        let mut search = Search::new(packing, &targets, loose_piles);
        let ending = search.run(&mut self.filler_budget);
        for (target, &claim) in claims.iter().enumerate() {
            if let Some(line) = search.line(target) {
                self.judge(case, claim, line, are_own);
            } else if let Err(halt) = &ending {
                let help = match halt {
                    Halt::Budget => "raise the check's `budget`",
                    _ => "check smaller parts of the gadget",
                };
                let finding = format!(
                    " while no `_` moves, but the search in which they may leave was too large\n\
                     help: {help}"
                );
                self.warn(Gravity::OutOfBudget, claim, &finding);
            }
        }
    }

    /// The line reaches the claim's goal, and some slots leave in it.
    fn judge(&mut self, case: &Case<'_>, claim: usize, line: Vec<Move>, are_own: bool) {
        let spread = case.spread;
        let leaving = slot_moves(&case.packing, &line);
        let goal = &self.check.claims[claim].goal;
        if are_own && let Some(filled) = fill(spread, &line, &leaving, goal) {
            let doubt = Doubt::False {
                claim,
                row: case.number,
                line: Line {
                    text: explain(spread, &filled, &line),
                    moves: Moves::Cards(line),
                },
            };
            self.findings[claim] = Some((Gravity::False, doubt));
            return;
        }
        let mut names = Vec::new();
        for &index in &leaving {
            let name = spread.name(line[index].from);
            if !names.contains(&name) {
                names.push(name);
            }
        }
        let finding = format!(
            " only while no `_` moves: the goal is reached if filler leaves `{}`\n{MEND}",
            Joined(&names, "` and `")
        );
        self.warn(Gravity::Unproved, claim, &finding);
    }

    /// `never move g` reads as if no pile of `g` could move, and says only that they cannot all.
    fn read_move_as_some_pile(&mut self, case: &Case<'_>) {
        let Case {
            spread, packing, ..
        } = case;
        let check = self.check;
        for (index, claim) in check.claims.iter().enumerate() {
            let is_never = matches!(&claim.reachable, Condition::Any(terms) if terms.is_empty());
            if !is_never || !self.is_graver(Gravity::Misleading, index) {
                continue;
            }
            let Some(path) = group_in(&claim.goal, spread) else {
                continue;
            };
            let targets = [Target::new(&claim.goal, Reading::SomePile, spread, packing)];
            let mut search = Search::new(packing, &targets, 0);
            if search.run(&mut self.reading_budget).is_err() || search.line(0).is_none() {
                continue;
            }
            let mut singly = Vec::new();
            for pile in spread.piles_under(path) {
                singly.push(format!("move {}", spread.owners[pile].name));
            }
            singly.dedup();
            let rewrite = if singly.len() > 1 {
                format!("write `{}`", Joined(&singly, " | "))
            } else {
                "make each pile a part, and join their `move` goals with `|`".to_owned()
            };
            let finding = format!(
                ", but `move {path}` means all of its piles at once, and some of them can move\n\
                 help: to mean any of them, {rewrite}; to mean all, name each, joined with `&`"
            );
            self.warn(Gravity::Misleading, index, &finding);
        }
    }
}

const MEND: &str = "help: put a card that cannot move in place of the `_`, or claim less";

/// The moves with real cards in the slots, and why they count.
fn explain(spread: &Spread<'_>, filled: &Filled, line: &[Move]) -> String {
    let mut places = Vec::new();
    for &(card, pile) in &filled.filler {
        places.push(format!(
            "{} in `{}`",
            Value::Card(card),
            spread.owners[pile].name
        ));
    }
    format!(
        "{}\nnote: in a built layout filler takes each `_`, and moves like any card; here it is {}\n{MEND}",
        spread.transcribe(&filled.setup, line),
        Joined(&places, ", ")
    )
}

/// A path of several piles that the goal wants moved.
fn group_in<'a>(goal: &'a Goal, spread: &Spread<'_>) -> Option<&'a str> {
    match goal {
        Goal::Move(path) if spread.piles_under(path).len() > 1 => Some(path),
        Goal::All(terms) | Goal::Any(terms) => terms.iter().find_map(|term| group_in(term, spread)),
        _ => None,
    }
}
