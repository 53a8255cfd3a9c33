//! Follows a path to a template, through modules and `use` items. Privacy is left to the compiler.
//!
//! So is `cfg`. A name stands for all that it could mean under some configuration, and a path that
//! could lead to two templates is refused, since a proof about one says nothing of the other.

use super::imports::Import;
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

#[derive(Clone, PartialEq)]
enum Target {
    Module(ScopeId),
    Template(CallId, String),
    /// Something in a crate that is not seen.
    Unseen,
}

/// All that a name or a path may stand for.
#[derive(Clone, Default)]
struct Meanings {
    targets: Vec<Target>,
    /// It stands for one of them under every configuration, and so hides other items of its name.
    is_certain: bool,
}

impl Meanings {
    fn certainly(target: Option<Target>) -> Self {
        Self {
            is_certain: target.is_some(),
            targets: target.into_iter().collect(),
        }
    }

    /// Adds the meanings of one more item.
    fn add(&mut self, other: Self, is_conditional: bool) {
        self.is_certain |= other.is_certain && !is_conditional;
        for target in other.targets {
            if !self.targets.contains(&target) {
                self.targets.push(target);
            }
        }
    }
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
        let meanings = search.path(scope, path, Namespace::Templates);
        let path = path.join("::");
        match &meanings.targets[..] {
            [Target::Template(call, name)] => Ok((*call, name.clone())),
            [_, _, ..] => Err(format!(
                "`{path}` may stand for several templates, and only the compiler evaluates `cfg`\n\
                 help: name each one by a path of its own"
            )),
            _ => {
                let why = search.obstacle.as_deref().unwrap_or(WHAT_IS_SEEN);
                Err(format!("cannot find the template `{path}`: {why}"))
            }
        }
    }
}

struct Search<'a> {
    project: &'a mut Project,
    /// A name counts as absent while it is being looked for, which ends a circle of imports.
    known: HashMap<(ScopeId, String, Namespace), Meanings>,
    depth: usize,
    /// Why some place could not be searched.
    obstacle: Option<String>,
}

impl Search<'_> {
    fn path(&mut self, scope: ScopeId, path: &[String], wanted: Namespace) -> Meanings {
        let mut meanings = None;
        for (index, name) in path.iter().enumerate() {
            let is_last = index + 1 == path.len();
            let namespace = if is_last { wanted } else { Namespace::Modules };
            let module = |module| Meanings::certainly(Some(Target::Module(module)));
            meanings = Some(match (meanings.take(), name.as_str()) {
                (None, "") => continue,
                (None, "crate") => module(self.root(scope)),
                (None, "self") => module(self.module_around(scope)),
                (None, "super") => self.parent(scope),
                (None, _) if index > 0 => self.other_crate(name, namespace),
                (None, _) => self.visible(scope, name, namespace),
                (Some(owners), _) => self.member_of_any(&owners, name, namespace),
            });
        }
        meanings.unwrap_or_default()
    }

    fn member_of_any(&mut self, owners: &Meanings, name: &str, namespace: Namespace) -> Meanings {
        let mut meanings = Meanings::default();
        let mut is_in_each = owners.is_certain;
        for owner in &owners.targets {
            let found = match *owner {
                Target::Module(module) if name == "super" => self.parent(module),
                Target::Module(module) => self.member(module, name, namespace),
                Target::Template(..) => Meanings::default(),
                Target::Unseen => Meanings::certainly(Some(Target::Unseen)),
            };
            is_in_each &= found.is_certain;
            meanings.add(found, false);
        }
        meanings.is_certain &= is_in_each;
        meanings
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

    fn parent(&self, scope: ScopeId) -> Meanings {
        let module = self.project.outline.scope(self.module_around(scope));
        let parent = module.parent.map(|parent| self.module_around(parent));
        Meanings::certainly(parent.map(Target::Module))
    }

    fn other_crate(&self, name: &str, namespace: Namespace) -> Meanings {
        let is_known = name == "lonehand" && namespace == Namespace::Modules;
        Meanings::certainly(is_known.then_some(Target::Module(self.project.lonehand)))
    }

    /// What a name means at the start of a path.
    fn visible(&mut self, scope: ScopeId, name: &str, namespace: Namespace) -> Meanings {
        let mut meanings = self.member(scope, name, namespace);
        if !meanings.is_certain {
            let outside = match self.around_block(scope) {
                Some(outer) => self.visible(outer, name, namespace),
                None => self.other_crate(name, namespace),
            };
            meanings.add(outside, false);
        }
        meanings
    }

    /// What a scope declares or imports under a name.
    fn member(&mut self, scope: ScopeId, name: &str, namespace: Namespace) -> Meanings {
        let key = (scope, name.to_owned(), namespace);
        if let Some(known) = self.known.get(&key) {
            return known.clone();
        }
        if self.depth == MAX_IMPORTS {
            self.obstacle = Some(format!("it is behind more than {MAX_IMPORTS} imports"));
            return Meanings::default();
        }
        if let Err(why) = self.project.read_module(scope) {
            self.obstacle = Some(why);
            return Meanings::default();
        }
        self.known.insert(key.clone(), Meanings::default());
        self.depth += 1;
        let mut meanings = self.declared(scope, name, namespace);
        self.add_imported(scope, name, namespace, &mut meanings);
        self.add_globbed(scope, name, namespace, &mut meanings);
        self.depth -= 1;
        self.known.insert(key, meanings.clone());
        meanings
    }

    fn declared(&self, scope: ScopeId, name: &str, namespace: Namespace) -> Meanings {
        let outline = &self.project.outline;
        let scope = outline.scope(scope);
        let mut meanings = Meanings::default();
        if namespace == Namespace::Modules {
            for &module in scope.modules.get(name).into_iter().flatten() {
                let found = Meanings::certainly(Some(Target::Module(module)));
                meanings.add(found, outline.scope(module).is_conditional);
            }
        } else {
            for &call in scope.templates.get(name).into_iter().flatten() {
                let found = Meanings::certainly(Some(Target::Template(call, name.to_owned())));
                meanings.add(found, outline.call(call).is_conditional);
            }
        }
        meanings
    }

    fn add_imported(
        &mut self,
        scope: ScopeId,
        name: &str,
        namespace: Namespace,
        meanings: &mut Meanings,
    ) {
        let imports = &self.project.outline.scope(scope).imports;
        let mut unresolved = Vec::new();
        for import in imports.named.get(name).cloned().unwrap_or_default() {
            let found = self.path(scope, &import.path, namespace);
            if found.targets.is_empty() {
                unresolved.push(import.is_conditional);
            }
            meanings.add(found, import.is_conditional);
        }
        // An import that leads nowhere comes from a crate that is not seen, or is of the other
        // namespace. It hides a glob's template, and may be the alternative to an item with a `cfg`.
        let may_be_meant = namespace == Namespace::Templates || !meanings.targets.is_empty();
        if may_be_meant && !meanings.is_certain {
            for is_conditional in unresolved {
                meanings.add(Meanings::certainly(Some(Target::Unseen)), is_conditional);
            }
        }
    }

    fn add_globbed(
        &mut self,
        scope: ScopeId,
        name: &str,
        namespace: Namespace,
        meanings: &mut Meanings,
    ) {
        let globs = self.project.outline.scope(scope).imports.globs.clone();
        for Import {
            path,
            is_conditional,
        } in globs
        {
            if meanings.is_certain {
                break;
            }
            let mut modules = self.path(scope, &path, Namespace::Modules);
            modules.targets.retain(|module| *module != Target::Unseen);
            meanings.add(
                self.member_of_any(&modules, name, namespace),
                is_conditional,
            );
        }
    }
}
