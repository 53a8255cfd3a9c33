//! The modules, blocks, imports and `gadget!` calls of some Rust source.

use super::imports::{Imports, is_punct, plain_name};
use proc_macro2::{Delimiter, Group, Span, TokenStream, TokenTree};
use std::ops::Range;
use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ScopeId(usize);

/// Those of one file rise in the order of its source.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct CallId(usize);

/// A module, or a block such as a function's body.
#[derive(Default)]
pub struct Scope {
    pub parent: Option<ScopeId>,
    /// A block also sees the names of the scope around it.
    pub is_block: bool,
    pub modules: Vec<(String, ScopeId)>,
    pub imports: Imports,
    pub calls: Vec<CallId>,
    /// For a `mod x;` that has not been read, the files that may hold it.
    pub unread: Option<Vec<PathBuf>>,
}

/// One `gadget!` call.
pub struct Call {
    pub scope: ScopeId,
    /// What is between its brackets.
    pub tokens: TokenStream,
    /// Its bytes in its file, from the macro's path to the closing bracket.
    pub range: Range<usize>,
    /// The names of its templates, in order.
    pub templates: Vec<String>,
}

/// Where some source looks for the files of its modules.
#[derive(Clone, Default)]
pub struct Folders {
    /// For `mod x;`. There are none for source that is not in a file.
    pub modules: Vec<PathBuf>,
    /// What `#[path]` starts from.
    pub relative: Option<PathBuf>,
}

#[derive(Default)]
pub struct Outline {
    scopes: Vec<Scope>,
    calls: Vec<Call>,
}

/// What a scan met, in the order of the source.
#[derive(Default)]
pub struct Findings {
    pub calls: Vec<CallId>,
    /// The calls inside `macro_rules!`, which have no meaning until it is expanded.
    pub skipped: Vec<Span>,
}

impl Outline {
    pub fn scope(&self, id: ScopeId) -> &Scope {
        &self.scopes[id.0]
    }

    pub fn scope_mut(&mut self, id: ScopeId) -> &mut Scope {
        &mut self.scopes[id.0]
    }

    pub fn call(&self, id: CallId) -> &Call {
        &self.calls[id.0]
    }

    pub fn add_crate(&mut self) -> ScopeId {
        self.add_scope(None)
    }

    pub fn add_module(&mut self, parent: ScopeId, name: &str) -> ScopeId {
        let module = self.add_scope(Some(parent));
        let entry = (name.to_owned(), module);
        self.scope_mut(parent).modules.push(entry);
        module
    }

    fn add_scope(&mut self, parent: Option<ScopeId>) -> ScopeId {
        self.scopes.push(Scope {
            parent,
            ..Scope::default()
        });
        ScopeId(self.scopes.len() - 1)
    }

    /// Adds what these tokens declare to a scope.
    pub fn scan(
        &mut self,
        scope: ScopeId,
        tokens: TokenStream,
        folders: &Folders,
        findings: &mut Findings,
    ) {
        use TokenTree::{Group, Ident};

        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        // The `#[path]` of the item being read.
        let mut path = None;
        let mut rest = &tokens[..];
        while !rest.is_empty() {
            if let Some(body) = call_at(rest) {
                let start = path_start(&tokens, tokens.len() - rest.len());
                findings.calls.push(self.add_call(scope, start, body));
                rest = &rest[3..];
                continue;
            }
            let mut taken = 1;
            match rest {
                [Ident(word), _, Ident(_), Group(body), ..] if word == "macro_rules" => {
                    find_calls(body.stream(), &mut findings.skipped);
                    taken = 4;
                }
                [hash, Group(attribute), ..] if is_punct(hash, '#') => {
                    path = path_attribute(attribute).or(path);
                    taken = 2;
                }
                [Ident(word), Ident(name), body, ..] if word == "mod" => {
                    let name = plain_name(name);
                    let module = self.add_module(scope, &name);
                    let path = path.take();
                    if let Group(body) = body {
                        let folders = folders.inside(path.as_ref().unwrap_or(&name));
                        self.scan(module, body.stream(), &folders, findings);
                    } else {
                        self.scope_mut(module).unread = Some(folders.files(&name, path));
                    }
                    taken = 3;
                }
                // `use<'a>` is a bound, not an import.
                [Ident(word), next, ..] if word == "use" && !is_punct(next, '<') => {
                    let end = rest.iter().position(|token| is_punct(token, ';'));
                    taken = end.unwrap_or(rest.len());
                    self.scope_mut(scope).imports.add(&[], &rest[1..taken]);
                }
                [Group(group), ..] if group.delimiter() == Delimiter::Brace => {
                    let block = self.add_scope(Some(scope));
                    self.scope_mut(block).is_block = true;
                    self.scan(block, group.stream(), folders, findings);
                }
                [Group(group), ..] => self.scan(scope, group.stream(), folders, findings),
                _ => {}
            }
            rest = &rest[taken..];
        }
    }

    fn add_call(&mut self, scope: ScopeId, start: Span, body: &Group) -> CallId {
        let tokens: Vec<TokenTree> = body.stream().into_iter().collect();
        let mut templates = Vec::new();
        for pair in tokens.windows(2) {
            if let [TokenTree::Ident(game), TokenTree::Ident(name)] = pair
                && (game == "chess" || game == "cards")
            {
                templates.push(plain_name(name));
            }
        }
        let id = CallId(self.calls.len());
        self.calls.push(Call {
            scope,
            tokens: body.stream(),
            range: start.byte_range().start..body.span().byte_range().end,
            templates,
        });
        self.scope_mut(scope).calls.push(id);
        id
    }
}

impl Folders {
    /// Those of an inline module.
    fn inside(&self, name: &str) -> Self {
        let modules: Vec<PathBuf> = self.modules.iter().map(|path| path.join(name)).collect();
        let relative = modules.first().cloned();
        Self { modules, relative }
    }

    /// The files that may hold `mod name;`.
    fn files(&self, name: &str, path: Option<String>) -> Vec<PathBuf> {
        let mut files = Vec::new();
        if let Some(path) = path {
            files.extend(self.relative.as_ref().map(|folder| folder.join(path)));
            return files;
        }
        for folder in &self.modules {
            files.push(folder.join(format!("{name}.rs")));
            files.push(folder.join(name).join("mod.rs"));
        }
        files
    }
}

/// The brackets of the `gadget!` call that these tokens start with.
fn call_at(tokens: &[TokenTree]) -> Option<&Group> {
    match tokens {
        [TokenTree::Ident(word), bang, TokenTree::Group(body), ..]
            if is_punct(bang, '!') && plain_name(word) == "gadget" =>
        {
            Some(body)
        }
        _ => None,
    }
}

/// The first token of the path whose last name has this index.
fn path_start(tokens: &[TokenTree], mut index: usize) -> Span {
    while index >= 2 && is_punct(&tokens[index - 1], ':') && is_punct(&tokens[index - 2], ':') {
        index -= 2;
        match tokens[..index].last() {
            Some(TokenTree::Ident(_)) => index -= 1,
            _ => break,
        }
    }
    tokens[index].span()
}

fn find_calls(tokens: TokenStream, found: &mut Vec<Span>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        if call_at(&tokens[index..]).is_some() {
            found.push(token.span());
        } else if let TokenTree::Group(group) = token {
            find_calls(group.stream(), found);
        }
    }
}

/// `x.rs` for `[path = "x.rs"]`.
fn path_attribute(attribute: &Group) -> Option<String> {
    let tokens: Vec<TokenTree> = attribute.stream().into_iter().collect();
    match &tokens[..] {
        [TokenTree::Ident(word), _, TokenTree::Literal(text)] if word == "path" => {
            Some(text.to_string().trim_matches('"').to_owned())
        }
        _ => None,
    }
}
