//! The file that was named, among the other source that its templates may refer to.

use super::file::File;
use super::outline::{Findings, Folders, Outline, ScopeId};
use crate::source::Source;
use crate::text::printable;
use lonehand::reductions::{cards, chess, kings};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Project {
    /// Every file read so far. The one that was named is the first.
    pub files: Vec<File>,
    /// The files that were read beside the named one.
    pub modules: Vec<Source>,
    /// What the named file holds.
    pub findings: Findings,
    pub outline: Outline,
    /// The `lonehand` crate, as far as it has templates.
    pub(super) lonehand: ScopeId,
}

impl Project {
    /// `path` is `None` for the standard input.
    pub fn new(file: File, path: Option<&Path>) -> Self {
        let tokens = file.tokens.clone();
        let mut outline = Outline::default();
        let mut project = Self {
            files: vec![file],
            modules: Vec::new(),
            findings: Findings::default(),
            lonehand: outline.add_crate(),
            outline,
        };
        project.add_reductions();

        let module = path.and_then(|path| project.module_in_crate(path));
        let scope = module.unwrap_or_else(|| project.outline.add_crate());
        let folders = path.map(folders_of).unwrap_or_default();
        project.outline.scope_mut(scope).unread = None;
        project
            .outline
            .scan(scope, tokens, &folders, &mut project.findings);
        project
    }

    fn add_reductions(&mut self) {
        let reductions = self.outline.add_module(self.lonehand, "reductions");
        for (game, text) in [
            ("chess", chess::GADGETS_SOURCE),
            ("cards", cards::GADGETS_SOURCE),
            ("kings", kings::GADGETS_SOURCE),
        ] {
            let parent = self.outline.add_module(reductions, game);
            let module = self.outline.add_module(parent, "gadgets");
            let file = File::new(format!("<lonehand>/reductions/{game}/gadgets.rs"), text);
            self.add_file(module, file, &Folders::default());
        }
    }

    /// The module that the file is, if a `lib.rs` or `main.rs` beside or above it leads to it.
    /// Without one the file is a crate of its own.
    fn module_in_crate(&mut self, path: &Path) -> Option<ScopeId> {
        let path = fs::canonicalize(path).ok()?;
        for folder in path.ancestors().skip(1) {
            for root in ["lib.rs", "main.rs"] {
                if let Some(module) = self.module_below(folder.join(root), &path) {
                    return Some(module);
                }
            }
            if folder.join("Cargo.toml").exists() {
                break;
            }
        }
        None
    }

    fn module_below(&mut self, root: PathBuf, path: &Path) -> Option<ScopeId> {
        let mut relative = path.strip_prefix(root.parent()?).ok()?.with_extension("");
        if relative.ends_with("mod") {
            relative.pop();
        }
        let mut scope = self.outline.add_crate();
        self.outline.scope_mut(scope).unread = Some(vec![root]);
        for name in &relative {
            self.read_module(scope).ok()?;
            let modules = &self.outline.scope(scope).modules;
            scope = modules.get(name.to_str()?)?[0];
        }
        let files = self.outline.scope(scope).unread.as_ref()?;
        files.iter().any(|file| file == path).then_some(scope)
    }

    /// Reads the file of a `mod x;`, unless that is done. The error says why it cannot be read.
    pub(super) fn read_module(&mut self, module: ScopeId) -> Result<(), String> {
        let Some(candidates) = &self.outline.scope(module).unread else {
            return Ok(());
        };
        let Some(path) = candidates.iter().find(|path| path.is_file()).cloned() else {
            return Err(match candidates.first() {
                Some(path) => format!("there is no file {}", name_of(path)),
                None => "a `mod` has its own file, and the standard input has no folder".to_owned(),
            });
        };
        let name = name_of(&path);
        let input = fs::File::open(&path).map_err(|why| format!("cannot open {name}: {why}"))?;
        self.modules.push(path.clone().into_os_string().into());
        let file = File::read(name.clone(), input).map_err(|why| format!("{name}: {why}"))?;
        if let Some(problem) = &file.problem {
            let line = file.line_at(problem.range.start);
            return Err(format!("{name}:{line}: {}", problem.message));
        }
        self.outline.scope_mut(module).unread = None;
        self.add_file(module, file, &folders_of(&path));
        Ok(())
    }

    fn add_file(&mut self, module: ScopeId, file: File, folders: &Folders) {
        let tokens = file.tokens.clone();
        self.outline
            .scan(module, tokens, folders, &mut Findings::default());
        self.files.push(file);
    }
}

/// A module `a.rs` keeps its own modules in `a/`, and a crate's root keeps them beside it. A file's
/// name does not always tell which it is, so both are tried.
fn folders_of(path: &Path) -> Folders {
    let beside = path.parent().unwrap_or(Path::new("")).to_owned();
    let own = path.with_extension("");
    let owns_its_folder = ["lib", "main", "mod"]
        .iter()
        .any(|stem| own.ends_with(stem));
    let mut modules = Vec::new();
    if !owns_its_folder && own.is_dir() {
        modules.push(own);
    }
    modules.push(beside.clone());
    Folders {
        modules,
        relative: Some(beside),
    }
}

fn name_of(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
