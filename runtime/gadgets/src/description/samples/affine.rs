//! Shows from a check's text that its coordinates and ranks are affine in the open parameters, and
//! that nothing else depends on those.
//!
//! It walks all that the evaluator would, but in place of a value it keeps the set of open
//! parameters that the value may depend on. Sums of affine values are affine, and so is a product
//! in which one side depends on none. A turn about affine coordinates keeps coordinates affine.

use super::domain::{Extent, Open};
use super::subject::SampleError;
use super::subject::Subject;
use crate::description::expression::{Expression, Operand, Operator, Step};
use crate::description::fault::Site;
use crate::description::integer_type::IntegerType;
use crate::description::template::{
    Call, CheckRule, GoalRule, InputTest, Library, Logic, PieceRule, PileRule, Range, Role,
    RulesRule, Samples, Segment, Shape, TemplateId,
};

/// A set of open parameters, with a bit for each.
type Set = u8;

type Verdict = Result<(), SampleError>;

/// Gives the open parameters that reach a rank or a type other than a 64-bit signed one. Only
/// those can make the template fail before its coordinates overflow.
pub(super) fn require<'a>(
    subject: Subject,
    open: &[Open<'a>],
) -> Result<Vec<Open<'a>>, SampleError> {
    let mut walk = Walk {
        library: subject.library,
        open,
        scope: vec![0; subject.template().parameters.len()],
        limited: 0,
        walked: Vec::new(),
    };
    for (bit, parameter) in open.iter().enumerate() {
        walk.scope[parameter.index] = 1 << bit;
    }
    walk.template(subject.template)?;
    walk.check(subject.rule())?;
    let mut limited = Vec::new();
    for (bit, &parameter) in open.iter().enumerate() {
        if walk.limited & (1 << bit) != 0 {
            limited.push(parameter);
        }
    }
    Ok(limited)
}

struct Walk<'a> {
    library: &'a Library,
    open: &'a [Open<'a>],
    /// What each named value depends on, by its slot.
    scope: Vec<Set>,
    limited: Set,
    /// The calls that have passed. Walking them again would take exponential time in deep nests.
    walked: Vec<(TemplateId, Vec<Set>)>,
}

impl Walk<'_> {
    /// Leaves the template's `let`s in scope.
    fn template(&mut self, id: TemplateId) -> Verdict {
        let template = self.library.template(id);
        self.bind(&template.bindings)?;
        for part in template.parts.iter() {
            self.shape(&part.shape)?;
        }
        Ok(())
    }

    fn check(&mut self, rule: &CheckRule) -> Verdict {
        self.bind(&rule.bindings)?;
        if let RulesRule::Chess {
            captures, signal, ..
        } = &rule.rules
        {
            if let Some(captures) = captures {
                self.fixed(captures, None, "the rules' number of captures")?;
            }
            if let Some(signal) = signal {
                self.fixed(signal, None, "the signal")?;
            }
        }
        for top in rule.start.iter() {
            self.expression(top)?;
        }
        self.pile(&rule.stock)?;
        for neighbour in rule.neighbours.iter() {
            self.shape(&neighbour.part.shape)?;
            if let Role::ValuedInput(values) = &neighbour.role {
                self.input_values(values)?;
            }
        }
        for claim in rule.claims.iter() {
            self.goal(&claim.goal)?;
            self.condition(&claim.reachable)?;
        }
        Ok(())
    }

    fn bind(&mut self, bindings: &[Expression]) -> Verdict {
        for binding in bindings {
            let set = self.expression(binding)?;
            self.scope.push(set);
        }
        Ok(())
    }

    fn shape(&mut self, shape: &Shape) -> Verdict {
        let outside = self.scope.len();
        match shape {
            Shape::Piece(piece) => self.piece(piece)?,
            Shape::Pieces { pieces, loops } => {
                self.enter(loops)?;
                for piece in pieces.iter() {
                    self.piece(piece)?;
                }
            }
            Shape::Pile(pile) => self.pile(pile)?,
            Shape::Piles { piles, loops } => {
                self.enter(loops)?;
                for pile in piles.iter() {
                    self.pile(pile)?;
                }
            }
            Shape::Call(call) => self.call(call)?,
            Shape::Calls { call, loops } => {
                self.enter(loops)?;
                self.call(call)?;
            }
            // The bounds may move. That they move together is seen when they are evaluated.
            Shape::Hole(hole) => {
                for range in [&hole.columns, &hole.rows] {
                    self.expression(&range.first)?;
                    self.expression(&range.last)?;
                }
            }
        }
        self.scope.truncate(outside);
        Ok(())
    }

    /// Brings the loops' variables into scope.
    fn enter(&mut self, loops: &[Range]) -> Verdict {
        for range in loops {
            self.fixed_range(range, "a loop's range")?;
            self.scope.push(0);
        }
        Ok(())
    }

    fn piece(&mut self, piece: &PieceRule) -> Verdict {
        self.expression(&piece.x)?;
        self.expression(&piece.y)?;
        if let Some(captures) = &piece.captures {
            self.fixed(captures, Some(piece.site), "a piece's number of captures")?;
        }
        Ok(())
    }

    fn pile(&mut self, pile: &PileRule) -> Verdict {
        let outside = self.scope.len();
        self.enter(&pile.loops)?;
        for card in pile.slots.iter().flatten() {
            self.expression(card)?;
        }
        self.scope.truncate(outside);
        Ok(())
    }

    fn call(&mut self, call: &Call) -> Verdict {
        let mut arguments = Vec::new();
        for argument in call.arguments.iter() {
            arguments.push(self.expression(argument)?);
        }
        for (template, earlier) in &self.walked {
            if *template == call.template && *earlier == arguments {
                return Ok(());
            }
        }
        self.walked.push((call.template, arguments.clone()));
        let caller = std::mem::replace(&mut self.scope, arguments);
        self.template(call.template)?;
        self.scope = caller;
        Ok(())
    }

    fn input_values(&mut self, values: &Samples) -> Verdict {
        match values {
            Samples::Listed(listed) => {
                for value in listed.iter() {
                    self.fixed(value, None, "an input's value")?;
                }
                Ok(())
            }
            Samples::Range(range) => self.fixed_range(range, "an input's range of values"),
            Samples::Endless { .. } | Samples::Any(_) => {
                unreachable!("an input's values have an end")
            }
        }
    }

    fn goal(&mut self, logic: &Logic<GoalRule>) -> Verdict {
        for term in logic.terms() {
            self.goal(term)?;
        }
        let Logic::Atom(goal) = logic else {
            return Ok(());
        };
        match goal {
            GoalRule::Clear(path) | GoalRule::Empty(path) | GoalRule::Move(path) => {
                self.path(path)?;
            }
            GoalRule::Behaves => {}
            GoalRule::Only(paths) => {
                for path in paths.iter() {
                    self.path(path)?;
                }
            }
            GoalRule::Has { captures, on, .. } => {
                self.fixed(captures, None, "a goal's number of captures")?;
                self.path(on)?;
            }
            GoalRule::Shows(card) | GoalRule::Home(card) | GoalRule::HomeTwice(card) => {
                self.expression(card)?;
            }
        }
        Ok(())
    }

    fn path(&mut self, path: &[Segment]) -> Verdict {
        for segment in path {
            if let Segment::Index(index) = segment {
                self.fixed(index, None, "the part that a goal names")?;
            }
        }
        Ok(())
    }

    fn condition(&mut self, logic: &Logic<InputTest>) -> Verdict {
        for term in logic.terms() {
            self.condition(term)?;
        }
        if let Logic::Atom(test) = logic
            && let Some((_, bound)) = &test.comparison
        {
            self.fixed(bound, None, "a comparison after `iff`")?;
        }
        Ok(())
    }

    fn fixed_range(&mut self, range: &Range, what: &str) -> Verdict {
        for bound in [&range.first, &range.last, &range.step] {
            self.fixed(bound, Some(range.site), what)?;
        }
        Ok(())
    }

    /// Refuses an expression that depends on an open parameter.
    fn fixed(&mut self, expression: &Expression, site: Option<Site>, what: &str) -> Verdict {
        let set = self.expression(expression)?;
        if set == 0 {
            return Ok(());
        }
        let reason = format!("{what} depends on it, and only coordinates and ranks may");
        Err(self
            .first(set)
            .error(site.or(last_site(expression)), &reason))
    }

    /// What the expression depends on, if it is affine.
    fn expression(&mut self, expression: &Expression) -> Result<Set, SampleError> {
        let mut set = match expression.first {
            Operand::Constant(_) => 0,
            Operand::Named(slot) => self.scope[slot.0],
        };
        for step in expression.steps.iter() {
            match step {
                Step::Apply(operator, right, site) => {
                    let right = self.expression(right)?;
                    self.operation(*operator, set, right, *site)?;
                    set |= right;
                }
                Step::Fit(IntegerType::I64, _) | Step::Rank => {}
                Step::Fit(..) => self.limited |= set,
                Step::Suit => set = 0,
                Step::WithRank { rank, site, .. } | Step::Raise { by: rank, site, .. } => {
                    set |= self.expression(rank)?;
                    self.rank(set, *site)?;
                }
            }
        }
        Ok(set)
    }

    fn operation(&self, operator: Operator, left: Set, right: Set, site: Site) -> Verdict {
        let (set, fault) = match operator {
            Operator::Multiply if left != 0 && right != 0 => (
                left,
                format!("multiplies it by `{}`", self.first(right).name),
            ),
            Operator::Divide | Operator::Remainder if left | right != 0 => {
                (left | right, "is a division that involves it".to_owned())
            }
            _ => return Ok(()),
        };
        let open = self.first(set);
        let reason = format!(
            "this {fault}, and every coordinate and rank must be `a * {} + b`",
            open.name
        );
        Err(open.error(Some(site), &reason))
    }

    fn rank(&mut self, set: Set, site: Site) -> Verdict {
        self.limited |= set;
        for (bit, open) in self.open.iter().enumerate() {
            if set & (1 << bit) != 0 && matches!(open.extent, Extent::Any { .. }) {
                let reason = format!(
                    "this rank depends on it, and ranks start at the ace; write `{} = 1..`",
                    open.name
                );
                return Err(open.error(Some(site), &reason));
            }
        }
        Ok(())
    }

    fn first(&self, set: Set) -> &Open<'_> {
        &self.open[set.trailing_zeros() as usize]
    }
}

fn last_site(expression: &Expression) -> Option<Site> {
    match expression.steps.last()? {
        Step::Apply(_, _, site)
        | Step::Fit(_, site)
        | Step::WithRank { site, .. }
        | Step::Raise { site, .. } => Some(*site),
        Step::Rank | Step::Suit => None,
    }
}
