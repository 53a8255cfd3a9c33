//! The rows in which a check's claims put a goal out of reach. A certificate lists their positions.

use super::budget::Halt;
use super::cards::space::PileSpace;
use super::check::Check;
use super::chess::space::PieceSpace;
use super::failure::CheckError;
use super::goal::Goal;
use super::row_search::rows_of;
use super::rows::{Choice, Row};
use super::validate::{GameName, validate};
use crate::instance::{Element, Pile};
use lonehand_runtime::chess::Piece;
use lonehand_runtime::internals::Joined;

/// A row, and the goals that must be out of reach in it, of which there is one at least.
pub(crate) struct BarredRow<'a, E: Element> {
    check: &'a Check<E>,
    row: Row<'a>,
    goals: Vec<&'a Goal>,
}

impl Check<Piece> {
    pub(crate) fn barred_rows(&self) -> Result<Vec<BarredRow<'_, Piece>>, CheckError> {
        barred_rows(self, GameName::Chess).map_err(|halt| halt.into_error(&self.title))
    }
}

impl Check<Pile> {
    pub(crate) fn barred_rows(&self) -> Result<Vec<BarredRow<'_, Pile>>, CheckError> {
        barred_rows(self, GameName::Cards).map_err(|halt| halt.into_error(&self.title))
    }
}

impl<'a> BarredRow<'a, Piece> {
    pub fn space(&self) -> Result<PieceSpace<'a>, CheckError> {
        PieceSpace::new(self.check, &self.row, &self.goals)
            .map_err(|halt| halt.into_error(&self.check.title))
    }
}

impl<'a> BarredRow<'a, Pile> {
    pub fn space(&self) -> Result<PileSpace<'a>, CheckError> {
        PileSpace::new(self.check, &self.row, &self.goals)
            .map_err(|halt| halt.into_error(&self.check.title))
    }
}

impl<E: Element> BarredRow<'_, E> {
    /// `gate(x = 0) with a, b = 2`.
    pub fn heading(&self) -> String {
        let mut present = Vec::new();
        for &(name, choice) in &self.row.0 {
            match choice {
                Choice::Absent => {}
                Choice::Present => present.push(name.to_owned()),
                Choice::Valued(value) => present.push(format!("{name} = {value}")),
            }
        }
        let title = &self.check.title;
        if self.row.0.is_empty() {
            title.clone()
        } else if present.is_empty() {
            format!("{title} with no input")
        } else {
            format!("{title} with {}", Joined(&present, ", "))
        }
    }
}

fn barred_rows<E: Element>(
    check: &Check<E>,
    game: GameName,
) -> Result<Vec<BarredRow<'_, E>>, Halt> {
    validate(check, game)?;
    let mut barred = Vec::new();
    for row in rows_of(check)? {
        let mut goals = Vec::new();
        for claim in &check.claims {
            if !row.meets(&claim.reachable) {
                goals.push(&claim.goal);
            }
        }
        if !goals.is_empty() {
            barred.push(BarredRow { check, row, goals });
        }
    }
    Ok(barred)
}
