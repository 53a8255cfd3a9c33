//! The modules, blocks, imports and `gadget!` calls of some Rust source.

use super::imports::{Imports, is_punct, plain_name};
use proc_macro2::{Delimiter, Group, Span, TokenStream, TokenTree};
use std::collections::HashMap;
use std::mem;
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
    /// A module that has a `cfg`, so it may not be there.
    pub is_conditional: bool,
    /// By name. With `cfg`, a name may have several.
    pub modules: HashMap<String, Vec<ScopeId>>,
    pub imports: Imports,
    /// By name, the calls that declare a template.
    pub templates: HashMap<String, Vec<CallId>>,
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
    /// It has a `cfg`, so it may not be there.
    pub is_conditional: bool,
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
    pub unread: Vec<Unread>,
}

/// Source that may make claims, and has no meaning until a macro is expanded.
#[derive(Clone, Copy)]
pub enum Unread {
    /// A `gadget!` inside `macro_rules!`.
    Call(Span),
    /// A template outside any `gadget!`, which another macro, or another name of that one, is given.
    Template(Span),
}

/// What the attributes before an item say.
#[derive(Default)]
struct Attributes {
    is_conditional: bool,
    /// From `#[path]`.
    path: Option<String>,
    /// From a `path` inside `#[cfg_attr]`.
    conditional_paths: Vec<String>,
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
        let modules = &mut self.scope_mut(parent).modules;
        modules.entry(name.to_owned()).or_default().push(module);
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
        // Those of the item being read.
        let mut attributes = Attributes::default();
        let mut rest = &tokens[..];
        while !rest.is_empty() {
            if let Some(body) = call_at(rest) {
                let start = path_start(&tokens, tokens.len() - rest.len());
                let is_conditional = mem::take(&mut attributes).is_conditional;
                findings
                    .calls
                    .push(self.add_call(scope, start, body, is_conditional));
                rest = &rest[3..];
                continue;
            }
            findings
                .unread
                .extend(template_at(rest).map(Unread::Template));
            let mut taken = 1;
            match rest {
                [Ident(word), _, Ident(_), Group(body), ..] if word == "macro_rules" => {
                    find_unread(body.stream(), &mut findings.unread);
                    taken = 4;
                }
                [hash, Group(attribute), ..] if is_punct(hash, '#') => {
                    attributes.add(attribute);
                    taken = 2;
                }
                [Ident(word), Ident(name), body, ..] if word == "mod" => {
                    let name = plain_name(name);
                    if let Group(body) = body {
                        let module = self.add_module(scope, &name);
                        self.scope_mut(module).is_conditional = attributes.is_conditional;
                        let folders = folders.inside(attributes.path.as_ref().unwrap_or(&name));
                        self.scan(module, body.stream(), &folders, findings);
                    } else {
                        self.add_file_module(scope, &name, &attributes, folders);
                    }
                    taken = 3;
                }
                // `use<'a>` is a bound, not an import.
                [Ident(word), next, ..] if word == "use" && !is_punct(next, '<') => {
                    let end = rest.iter().position(|token| is_punct(token, ';'));
                    taken = end.unwrap_or(rest.len());
                    self.scope_mut(scope).imports.add(
                        &[],
                        &rest[1..taken],
                        attributes.is_conditional,
                    );
                }
                [Group(group), ..] if group.delimiter() == Delimiter::Brace => {
                    let block = self.add_scope(Some(scope));
                    self.scope_mut(block).is_block = true;
                    self.scan(block, group.stream(), folders, findings);
                }
                [Group(group), ..] => self.scan(scope, group.stream(), folders, findings),
                _ => {}
            }
            if ends_an_item(&rest[taken - 1]) {
                attributes = Attributes::default();
            }
            rest = &rest[taken..];
        }
    }

    /// Adds `mod name;` once for each file that `cfg_attr` may choose.
    fn add_file_module(
        &mut self,
        scope: ScopeId,
        name: &str,
        attributes: &Attributes,
        folders: &Folders,
    ) {
        let mut paths = vec![attributes.path.clone()];
        paths.extend(attributes.conditional_paths.iter().cloned().map(Some));
        for path in paths {
            let module = self.add_module(scope, name);
            self.scope_mut(module).is_conditional = attributes.is_conditional;
            self.scope_mut(module).unread = Some(folders.files(name, path));
        }
    }

    fn add_call(
        &mut self,
        scope: ScopeId,
        start: Span,
        body: &Group,
        is_conditional: bool,
    ) -> CallId {
        let id = CallId(self.calls.len());
        self.calls.push(Call {
            scope,
            tokens: body.stream(),
            range: start.byte_range().start..body.span().byte_range().end,
            is_conditional,
        });
        let tokens: Vec<TokenTree> = body.stream().into_iter().collect();
        for pair in tokens.windows(2) {
            if let [TokenTree::Ident(game), TokenTree::Ident(name)] = pair
                && (game == "chess" || game == "cards")
            {
                let templates = &mut self.scope_mut(scope).templates;
                templates.entry(plain_name(name)).or_default().push(id);
            }
        }
        id
    }
}

impl Attributes {
    /// Notes what is in the brackets after a `#`.
    fn add(&mut self, attribute: &Group) {
        let tokens: Vec<TokenTree> = attribute.stream().into_iter().collect();
        self.add_tokens(&tokens, false);
    }

    fn add_tokens(&mut self, tokens: &[TokenTree], is_in_cfg_attr: bool) {
        use TokenTree::{Group, Ident, Literal};

        match tokens {
            [Ident(word), _, Literal(text)] if word == "path" => {
                let path = text.to_string().trim_matches('"').to_owned();
                if is_in_cfg_attr {
                    self.conditional_paths.push(path);
                } else {
                    self.path = Some(path);
                }
            }
            [Ident(word), Group(_)] if word == "cfg" => self.is_conditional = true,
            [Ident(word), Group(list)] if word == "cfg_attr" => {
                let list: Vec<TokenTree> = list.stream().into_iter().collect();
                for inner in list.split(|token| is_punct(token, ',')).skip(1) {
                    self.add_tokens(inner, true);
                }
            }
            _ => {}
        }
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

/// The name of the template that these tokens start with. No Rust looks like one, apart from
/// `for cards in (…) {…}` and `match cards as (…) {…}`.
fn template_at(tokens: &[TokenTree]) -> Option<Span> {
    use TokenTree::{Group, Ident};

    let [Ident(game), Ident(name), Group(parameters), Group(body), ..] = tokens else {
        return None;
    };
    let is_template = (game == "chess" || game == "cards")
        && name != "in"
        && name != "as"
        && parameters.delimiter() == Delimiter::Parenthesis
        && body.delimiter() == Delimiter::Brace;
    is_template.then(|| name.span())
}

fn ends_an_item(token: &TokenTree) -> bool {
    match token {
        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
        _ => is_punct(token, ';'),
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

/// Looks through the body of a `macro_rules!`.
fn find_unread(tokens: TokenStream, found: &mut Vec<Unread>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let mut rest = &tokens[..];
    while let [token, after @ ..] = rest {
        if call_at(rest).is_some() {
            found.push(Unread::Call(token.span()));
            rest = &rest[3..];
            continue;
        }
        found.extend(template_at(rest).map(Unread::Template));
        if let TokenTree::Group(group) = token {
            find_unread(group.stream(), found);
        }
        rest = after;
    }
}
