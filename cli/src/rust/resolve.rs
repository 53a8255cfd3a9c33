//! Follows a path to a template, through modules and `use` items. Privacy is left to the compiler.

use super::outline::{CallId, ScopeId};
use super::project::Project;
use std::collections::HashMap;

/// A search calls itself once for each `use` that it follows.
const MAX_IMPORTS: usize = 200;
const WHAT_IS_SEEN: &str = "without compiling, only the templates of this crate's own files and of \
    `lonehand::reductions` can be seen";

/// A module and a template may have one name.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Namespace {
    Modules,
    Templates,
}

#[derive(Clone)]
enum Target {
    Module(ScopeId),
    Template(CallId, String),
}

impl Project {
    /// The call that declares the template at this path, and its name there.
    pub fn resolve(&mut self, from: CallId, path: &[String]) -> Result<(CallId, String), String> {
        let scope = self.outline.call(from).scope;
        let mut search = Search {
            project: self,
            known: HashMap::new(),
            depth: 0,
            obstacle: None,
        };
        if let Some(Target::Template(call, name)) = search.path(scope, path, Namespace::Templates) {
            return Ok((call, name));
        }
        let why = search.obstacle.as_deref().unwrap_or(WHAT_IS_SEEN);
        let path = path.join("::");
        Err(format!("cannot find the template `{path}`: {why}"))
    }
}

struct Search<'a> {
    project: &'a mut Project,
    /// A name counts as absent while it is being looked for, which ends a circle of imports.
    known: HashMap<(ScopeId, String, Namespace), Option<Target>>,
    depth: usize,
    /// Why some place could not be searched.
    obstacle: Option<String>,
}

impl Search<'_> {
    fn path(&mut self, scope: ScopeId, path: &[String], wanted: Namespace) -> Option<Target> {
        let mut target = None;
        for (index, name) in path.iter().enumerate() {
            let is_last = index + 1 == path.len();
            let namespace = if is_last { wanted } else { Namespace::Modules };
            target = Some(match (target.take(), name.as_str()) {
                (None, "") => continue,
                (None, "crate") => Target::Module(self.root(scope)),
                (None, "self") => Target::Module(self.module_around(scope)),
                (None, "super") => self.parent(scope)?,
                (None, _) if index > 0 => self.other_crate(name, namespace)?,
                (None, _) => self.visible(scope, name, namespace)?,
                (Some(Target::Module(module)), "super") => self.parent(module)?,
                (Some(Target::Module(module)), _) => self.member(module, name, namespace)?,
                (Some(Target::Template(..)), _) => return None,
            });
        }
        target
    }

    fn root(&self, mut scope: ScopeId) -> ScopeId {
        while let Some(parent) = self.project.outline.scope(scope).parent {
            scope = parent;
        }
        scope
    }

    fn module_around(&self, mut scope: ScopeId) -> ScopeId {
        while let Some(outer) = self.around_block(scope) {
            scope = outer;
        }
        scope
    }

    fn around_block(&self, scope: ScopeId) -> Option<ScopeId> {
        let scope = self.project.outline.scope(scope);
        scope.parent.filter(|_| scope.is_block)
    }

    fn parent(&self, scope: ScopeId) -> Option<Target> {
        let module = self.project.outline.scope(self.module_around(scope));
        Some(Target::Module(self.module_around(module.parent?)))
    }

    fn other_crate(&self, name: &str, namespace: Namespace) -> Option<Target> {
        let is_known = name == "lonehand" && namespace == Namespace::Modules;
        is_known.then_some(Target::Module(self.project.lonehand))
    }

    /// What a name means at the start of a path.
    fn visible(&mut self, mut scope: ScopeId, name: &str, namespace: Namespace) -> Option<Target> {
        loop {
            if let Some(target) = self.member(scope, name, namespace) {
                return Some(target);
            }
            match self.around_block(scope) {
                Some(outer) => scope = outer,
                None => return self.other_crate(name, namespace),
            }
        }
    }

    /// What a scope declares or imports under a name.
    fn member(&mut self, scope: ScopeId, name: &str, namespace: Namespace) -> Option<Target> {
        let key = (scope, name.to_owned(), namespace);
        if let Some(known) = self.known.get(&key) {
            return known.clone();
        }
        if self.depth == MAX_IMPORTS {
            self.obstacle = Some(format!("it is behind more than {MAX_IMPORTS} imports"));
            return None;
        }
        if let Err(why) = self.project.read_module(scope) {
            self.obstacle = Some(why);
            return None;
        }
        self.known.insert(key.clone(), None);
        self.depth += 1;
        let target = self
            .declared(scope, name, namespace)
            .or_else(|| self.imported(scope, name, namespace));
        self.depth -= 1;
        self.known.insert(key, target.clone());
        target
    }

    fn declared(&self, scope: ScopeId, name: &str, namespace: Namespace) -> Option<Target> {
        let outline = &self.project.outline;
        let scope = outline.scope(scope);
        if namespace == Namespace::Modules {
            let (_, module) = scope.modules.iter().find(|(module, _)| module == name)?;
            return Some(Target::Module(*module));
        }
        for &call in &scope.calls {
            if outline.call(call).templates.iter().any(|own| own == name) {
                return Some(Target::Template(call, name.to_owned()));
            }
        }
        None
    }

    fn imported(&mut self, scope: ScopeId, name: &str, namespace: Namespace) -> Option<Target> {
        let imports = &self.project.outline.scope(scope).imports;
        let globs = imports.globs.clone();
        let mut paths = Vec::new();
        for (imported, path) in &imports.named {
            if imported == name {
                paths.push(path.clone());
            }
        }
        for path in &paths {
            if let Some(target) = self.path(scope, path, namespace) {
                return Some(target);
            }
        }
        // An import by name hides those of a glob, even if it comes from a crate that is not seen.
        if namespace == Namespace::Templates && !paths.is_empty() {
            return None;
        }
        for path in &globs {
            if let Some(Target::Module(module)) = self.path(scope, path, Namespace::Modules)
                && let Some(target) = self.member(module, name, namespace)
            {
                return Some(target);
            }
        }
        None
    }
}
