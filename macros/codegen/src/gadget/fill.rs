//! Fills a template's hole, and writes the part to paste in its place.

use super::parse::spelled;
use super::sheet::Sheet;
use super::syntax;
use crate::errors::{Errors, Level, Message};
use crate::tokens::is_punct;
use lonehand_gadgets::description::{HoleRule, Region, Shape, TemplateId};
use lonehand_gadgets::{AnyCheck, Check, FindError, Hole, Progress, Prover};
use lonehand_runtime::chess::{Piece, Square};
use lonehand_runtime::{Counted, Limits, Stop};
use proc_macro2::{Span, TokenTree};

/// A check, and the corner of the hole in it.
type Case = (Check<Piece>, Square);

/// A hole, and what the search made of it.
pub struct Filled {
    /// The name of the part.
    pub part: String,
    /// The first and the last token of its statement, the name and the `;`.
    pub ends: [Span; 2],
    /// The most pieces that it may have.
    pub most: usize,
    /// What the search knew when it ended.
    pub progress: Progress,
    /// A filling with the fewest pieces unless any would do, or `None` if there is none.
    pub outcome: Result<Option<Filling>, FindError>,
}

impl From<&FindError> for Level {
    fn from(error: &FindError) -> Self {
        match error {
            FindError::Stopped(stop) => Self::Stopped(*stop),
            FindError::Check(error) => Self::from(&error.failures()[0].cause),
            _ => Self::Error,
        }
    }
}

/// Pieces that pass every check.
pub struct Filling {
    /// The pieces, at the first arguments of the first check.
    pub pieces: Vec<Piece>,
    /// The statement to put in the hole's place. It is empty if no piece is needed.
    pub statement: String,
}

impl Sheet {
    /// Searches for the hole of the template of this name, if it has one. See [`Hole::any`] and
    /// [`Hole::fill_with`].
    ///
    /// # Errors
    /// The template's checks do not specify the hole.
    pub fn fill(
        &self,
        template: &str,
        limits: &Limits,
        takes_any: bool,
        report: &mut dyn FnMut(Progress),
    ) -> Result<Option<Filled>, Message> {
        match self.find(template) {
            Some(id) if self.errors.is_clean() && self.origin(id).has_hole => {
                Ok(Some(self.fill_hole(id, limits, takes_any, report)?))
            }
            _ => Ok(None),
        }
    }

    pub(super) fn report_hole(&self, id: TemplateId, limits: &Limits, errors: &mut Errors) {
        let limits = limits.clone().steps(Hole::STEPS_WHILE_COMPILING);
        let Filled {
            part,
            ends,
            most,
            outcome,
            ..
        } = match self.fill_hole(id, &limits, false, &mut |_| {}) {
            Ok(filled) => filled,
            Err(message) => return errors.report(&message),
        };
        let level = match outcome {
            Ok(None) => Level::FalseClaim,
            Err(FindError::Stopped(Stop::Steps)) => Level::Undecided,
            Err(ref error) => Level::from(error),
            Ok(Some(_)) => Level::Error,
        };
        let message = match outcome {
            Ok(Some(filling)) if filling.pieces.is_empty() => {
                format!(
                    "the checks pass with nothing in the hole `{part}`\nhelp: remove it, or claim more"
                )
            }
            Ok(Some(Filling { pieces, statement })) => format!(
                "`{part}` is a hole, and the smallest filling has {}\nhelp: put this in its place:\n{statement}",
                Counted(pieces.len(), "piece")
            ),
            Ok(None) => format!(
                "the hole `{part}` has no filling: no way to place up to {} passes every check",
                Counted(most, "piece")
            ),
            Err(FindError::Stopped(Stop::Steps)) => format!(
                "`{part}` is a hole, and filling it takes too long while compiling\n\
                 help: run `lonehand gadget find FILE` on this file, which is much faster"
            ),
            Err(error) => format!("cannot fill the hole `{part}`: {error}"),
        };
        errors.with_level(level, ends, &message);
    }

    fn fill_hole(
        &self,
        id: TemplateId,
        limits: &Limits,
        takes_any: bool,
        report: &mut dyn FnMut(Progress),
    ) -> Result<Filled, Message> {
        let (part, written, rule) = self.hole(id);
        let name = part.name.to_string();
        let mut prover = Prover::new(limits);
        let (cases, region) = self.cases(id, written.span, &mut prover)?;
        let mut hole = Hole::new(&name, rule.most, &rule.pool, region.width, region.height);
        if takes_any {
            hole = hole.any();
        }
        let mut progress = Progress::default();
        let mut note = |latest| {
            progress = latest;
            report(latest);
        };
        let outcome = hole.fill_with(&cases, &mut prover, &mut note).map(|found| {
            found.map(|offsets| Filling {
                statement: statement(&name, &offsets, written),
                pieces: offsets
                    .iter()
                    .map(|&piece| moved(piece, region.corner))
                    .collect(),
            })
        });
        Ok(Filled {
            part: name,
            ends: part.ends,
            most: rule.most,
            progress,
            outcome,
        })
    }

    fn hole(&self, id: TemplateId) -> (&syntax::Part, &syntax::Hole, &HoleRule) {
        let rules = self.lowered.library.template(id).parts.iter();
        for (part, rule) in self.origin(id).syntax.parts.iter().zip(rules) {
            if let syntax::Shape::Hole(written) = &part.shape
                && let Shape::Hole(rule) = &rule.shape
            {
                return (part, written, rule);
            }
        }
        unreachable!("the template has a hole")
    }

    /// Each check at each of its arguments with the hole's corner there, and the first region.
    fn cases(
        &self,
        id: TemplateId,
        span: Span,
        prover: &mut Prover,
    ) -> Result<(Vec<Case>, Region), Message> {
        let fail = |message: &str| Err(syn::Error::new(span, message).into());
        let mut used = self.origin(id).uses.iter();
        if used.any(|&(_, other)| self.origin(other).is_unfinished) {
            return fail("this template uses another that has a hole\nhelp: fill that one first");
        }
        let mut cases = Vec::new();
        let mut first: Option<Region> = None;
        let mut samples = Vec::new();
        for block in self.blocks_of(id) {
            if !block.is_turned() {
                samples.extend(block.checks(prover)?);
            }
        }
        for (values, check) in samples {
            let region = self
                .at(id, &values)
                .hole()
                .map_err(|fault| self.fault(id, fault))?;
            let (AnyCheck::Chess(check), Some(region)) = (check, region) else {
                unreachable!("only a chess template has a hole");
            };
            let first = first.get_or_insert(region);
            if first.width != region.width || first.height != region.height {
                return fail("a hole must have the same size at the arguments of every check");
            }
            cases.push((check, region.corner));
        }
        match first {
            Some(region) if cases.iter().any(|(check, _)| !check.claims.is_empty()) => {
                Ok((cases, region))
            }
            _ => fail("nothing specifies this hole\nhelp: add a `check` with a claim"),
        }
    }
}

fn moved(mut piece: Piece, by: Square) -> Piece {
    piece.square = Square::new(piece.square.x + by.x, piece.square.y + by.y);
    piece
}

/// `body = [K(x - 4, y), K(x - 3, y + 1)];`
fn statement(part: &str, offsets: &[Piece], hole: &syntax::Hole) -> String {
    let mut pieces = Vec::new();
    for Piece {
        kind,
        square,
        captures,
        ..
    } in offsets
    {
        let x = shifted(&hole.columns.first_tokens, square.x);
        let y = shifted(&hole.rows.first_tokens, square.y);
        pieces.push(match captures {
            Some(captures) => format!("{kind}({x}, {y}, captures: {captures})"),
            None => format!("{kind}({x}, {y})"),
        });
    }
    if pieces.is_empty() {
        String::new()
    } else {
        format!("{part} = [{}];", pieces.join(", "))
    }
}

/// An expression plus an offset, with the number at its end worked in: `x - 4` plus 1 is `x - 3`.
fn shifted(tokens: &[TokenTree], offset: i64) -> String {
    let (base, number) = split_number(tokens).unwrap_or((tokens, 0));
    let sum = i128::from(number) + i128::from(offset);
    match (spelled(base), sum) {
        (base, _) if base.is_empty() => sum.to_string(),
        (base, 0) => base,
        (base, 1..) => format!("{base} + {sum}"),
        (base, _) => format!("{base} - {}", -sum),
    }
}

/// The number that an expression adds last, and what comes before it.
fn split_number(tokens: &[TokenTree]) -> Option<(&[TokenTree], i64)> {
    let (last, before) = tokens.split_last()?;
    let number: i64 = last.to_string().parse().ok()?;
    match before {
        [] => Some((before, number)),
        // In `x * -2` the sign is not a subtraction.
        [.., TokenTree::Punct(_), _] => None,
        [base @ .., sign] if is_punct(sign, '+') => Some((base, number)),
        [base @ .., sign] if is_punct(sign, '-') => Some((base, -number)),
        _ => None,
    }
}
