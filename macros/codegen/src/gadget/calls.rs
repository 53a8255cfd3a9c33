//! Which other templates a template calls, found before any of it is lowered.

use super::syntax::{Form, Part, Path, Setup, Shape, Template, Term};
use std::collections::HashSet;

impl Template {
    /// The paths that its parts, probes and inputs call, other than its own values.
    pub fn called_paths(&self) -> Vec<&Path> {
        let mut values: Vec<_> = self
            .parameters
            .iter()
            .map(|parameter| &parameter.name)
            .collect();
        values.extend(self.bindings.iter().map(|binding| &binding.name));
        let mut paths = Vec::new();
        for part in &self.parts {
            paths.extend(part.called_path());
        }
        for check in &self.checks {
            values.extend(check.bindings.iter().map(|binding| &binding.name));
            for (_, setup) in &check.statements {
                paths.extend(setup.called_path());
            }
        }
        paths.retain(|path| path.alone().is_none_or(|name| !values.contains(&name)));
        paths
    }

    /// Drops the statements that call these paths, so that one fault gives one error.
    pub fn leave_out(&mut self, failed: &HashSet<String>) {
        let is_sound = |path: Option<&Path>| path.is_none_or(|path| !failed.contains(&path.text()));
        let parts = self.parts.len();
        self.parts.retain(|part| is_sound(part.called_path()));
        self.has_gaps |= self.parts.len() < parts;
        for check in &mut self.checks {
            let statements = check.statements.len();
            check
                .statements
                .retain(|(_, setup)| is_sound(setup.called_path()));
            check.has_gaps |= check.statements.len() < statements;
        }
    }
}

impl Setup {
    fn called_path(&self) -> Option<&Path> {
        match self {
            Self::Probe(part) | Self::Input(part) | Self::Output(part) => part.called_path(),
            _ => None,
        }
    }
}

impl Part {
    fn called_path(&self) -> Option<&Path> {
        match &self.shape {
            Shape::Term(term) => term.called_path(),
            Shape::Grid { .. } | Shape::Hole(_) => None,
        }
    }
}

impl Term {
    fn called_path(&self) -> Option<&Path> {
        match &self.form {
            Form::Call(call) if call.path.could_name_a_template() => Some(&call.path),
            Form::Method(owner, ..) => owner.called_path(),
            Form::List(list) if !list.loops.is_empty() => list.items.first()?.called_path(),
            _ => None,
        }
    }
}
