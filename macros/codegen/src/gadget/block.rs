//! The `check` blocks that must hold for a template, and each one at its arguments.

use super::sheet::Sheet;
use crate::errors::{Level, Message};
use lonehand_gadgets::description::{
    Application, Call, Placement, SampleError, TemplateId, Turn, samples,
};
use lonehand_gadgets::{AnyCheck, Prover, Value};
use lonehand_runtime::Stop;
use lonehand_runtime::chess::Kind;
use proc_macro2::Span;

/// One `check` block. It is evaluated at one list of arguments at a time, since it may have thousands.
#[derive(Clone, Copy)]
pub struct Block<'a> {
    sheet: &'a Sheet,
    template: TemplateId,
    index: usize,
    /// For a block of a part that is turned: the turn, and the part's call.
    turned: Option<(Turn, Span)>,
}

impl Sheet {
    /// The blocks of the template of this name, and then those of the templates that it turns.
    /// Pawns capture upward however a template is turned, so its checks must hold again as placed.
    pub fn blocks(&self, template: &str) -> Vec<Block<'_>> {
        match self.find(template) {
            Some(id) if self.errors.is_clean() => self.blocks_of(id),
            _ => Vec::new(),
        }
    }

    pub(super) fn blocks_of(&self, id: TemplateId) -> Vec<Block<'_>> {
        let mut blocks = Vec::new();
        self.add_blocks(id, None, &mut blocks);
        let mut seen = Vec::new();
        for call in self.calls(id, true) {
            let span = self.lowered.sites.span(call.site);
            let mut pending = vec![(call.template, call.turn)];
            while let Some((callee, turn)) = pending.pop() {
                // An upright template plays as it did when its own `gadget!` proved it.
                if turn.is_upright() || seen.contains(&(callee, turn)) {
                    continue;
                }
                seen.push((callee, turn));
                for nested in self.calls(callee, false) {
                    pending.push((nested.template, nested.turn.then(turn)));
                }
                self.add_blocks(callee, Some((turn, span)), &mut blocks);
            }
        }
        blocks
    }

    fn add_blocks<'a>(
        &'a self,
        template: TemplateId,
        turned: Option<(Turn, Span)>,
        blocks: &mut Vec<Block<'a>>,
    ) {
        for index in 0..self.lowered.library.template(template).checks.len() {
            blocks.push(Block {
                sheet: self,
                template,
                index,
                turned,
            });
        }
    }

    /// The calls among a template's parts, and if asked, among its probes and inputs.
    fn calls(&self, id: TemplateId, with_neighbours: bool) -> Vec<&Call> {
        let template = self.lowered.library.template(id);
        let mut parts: Vec<_> = template.parts.iter().collect();
        if with_neighbours {
            for check in template.checks.iter() {
                parts.extend(check.neighbours.iter().map(|neighbour| &neighbour.part));
            }
        }
        parts
            .iter()
            .filter_map(|part| Some(part.shape.call()?.0))
            .collect()
    }
}

impl Block<'_> {
    /// Whether it is a block of a part that is turned, and not one of the template's own.
    pub fn is_turned(&self) -> bool {
        self.turned.is_some()
    }

    /// The names of the parameters that its arguments are for.
    pub fn parameters(&self) -> Vec<String> {
        let template = self.sheet.lowered.library.template(self.template);
        let parameters = template.parameters.iter();
        parameters.map(|own| own.name.to_string()).collect()
    }

    /// Whether it is the check of a tile.
    pub fn has_ports(&self) -> bool {
        let template = self.sheet.lowered.library.template(self.template);
        let mut neighbours = template.checks[self.index].neighbours.iter();
        neighbours.any(|neighbour| neighbour.role.is_port())
    }

    /// How many claims it makes.
    pub fn claims(&self) -> usize {
        let template = self.sheet.lowered.library.template(self.template);
        template.checks[self.index].claims.len()
    }

    /// The lists of arguments that stand for all those which it names, in rising order.
    ///
    /// # Errors
    /// No few lists stand for all, or the prover reaches a limit.
    pub fn arguments(&self, prover: &mut Prover) -> Result<Vec<Vec<Value>>, Message> {
        let lowered = &self.sheet.lowered;
        samples(&lowered.library, self.template, self.index, prover).map_err(|error| match error {
            SampleError::Refused { site, message } => Message {
                level: Level::Error,
                span: site.map_or(self.ends(None)[0], |site| lowered.sites.span(site)),
                text: message,
            },
            SampleError::Stopped(stop) => self.stopped(stop),
        })
    }

    /// The block at these arguments. `None` if it is turned and has no pawn, since it then plays
    /// as it does upright.
    ///
    /// # Errors
    /// It has no value at these arguments, or the prover has reached a limit.
    pub fn at(
        &self,
        arguments: &[Value],
        prover: &mut Prover,
    ) -> Result<Option<AnyCheck>, Message> {
        let upright = self.sheet.at(self.template, arguments);
        let application = match self.turned {
            Some((turn, _)) => Application {
                placement: Placement::turning(arguments, turn),
                ..upright
            },
            None => upright,
        };
        let check = application
            .check(self.index)
            .map_err(|fault| self.sheet.fault(self.template, fault))?;
        prover
            .spend(check.size() as u64)
            .map_err(|stop| self.stopped(stop))?;
        Ok((!self.is_turned() || has_a_pawn(&check)).then_some(check))
    }

    /// The block at all of its arguments, in memory that the prover then lacks.
    ///
    /// # Errors
    /// As for [`arguments`](Self::arguments) and [`at`](Self::at), or the checks pass the memory limit.
    pub fn checks(&self, prover: &mut Prover) -> Result<Vec<(Vec<Value>, AnyCheck)>, Message> {
        let mut checks = Vec::new();
        for arguments in self.arguments(prover)? {
            if let Some(check) = self.at(&arguments, prover)? {
                prover
                    .reserve(check.bytes())
                    .map_err(|stop| self.stopped(stop))?;
                checks.push((arguments, check));
            }
        }
        Ok(checks)
    }

    /// The first and the last token that a message about a claim, or the whole block, points at.
    pub(super) fn ends(&self, claim: Option<usize>) -> [Span; 2] {
        let written = &self.sheet.origin(self.template).syntax.checks[self.index];
        match (self.turned, claim) {
            (Some((_, call)), _) => [call; 2],
            (None, Some(index)) => written.claims[index].ends,
            (None, None) => [written.span; 2],
        }
    }

    fn stopped(&self, stop: Stop) -> Message {
        let name = &self.sheet.origin(self.template).syntax.name;
        Message {
            level: Level::Stopped(stop),
            span: self.ends(None)[0],
            text: format!("cannot go through the arguments of this check of `{name}`: {stop}"),
        }
    }
}

fn has_a_pawn(check: &AnyCheck) -> bool {
    let AnyCheck::Chess(check) = check else {
        return false;
    };
    let parts = check.all_parts();
    parts
        .iter()
        .flat_map(|part| &part.elements)
        .any(|piece| piece.kind == Kind::Pawn)
}
