//! Templates from other modules and crates.
//!
//! A macro sees only its own tokens. So beside its function, each template defines a `macro_rules!`
//! of the same name, which holds its source. A `gadget!` that names an unknown template expands to
//! a call of that macro, which calls `gadget!` again with the source in front:
//!
//! ```text
//! gadget! { chess outer() { part = other::gate(0, 0); } }
//! other::gate! { (gadget) "other::gate" chess outer() { … } }
//! gadget! { @ "other::gate" gate { chess gate(…) { … } } chess outer() { … } }
//! ```
//!
//! Functions and macros have separate names but are imported together, so paths, `use`, renames
//! and visibility all work as they do for the function.

use super::syntax::Path;
use crate::tokens::{self, is_punct};
use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote};
use std::hash::{DefaultHasher, Hasher};
use std::sync::{Mutex, PoisonError};
use syn::ext::IdentExt;

/// A template's macro must not hide one of these, so it gets another name. Such a template is
/// found by its path, but not through a `use`.
const WELL_KNOWN_MACROS: &str = "assert assert_eq assert_ne bench board cfg cfg_attr cfg_select column \
    compile_error concat dbg debug_assert debug_assert_eq debug_assert_ne derive env eprint eprintln file format \
    format_args formula gadget global_allocator include include_board include_boards include_bytes include_formula \
    include_layout include_layouts include_str layout line matches module_path option_env panic print println \
    stringify test thread_local todo try unimplemented unreachable vec write writeln";

/// A template's source, with that of every template that it uses.
#[derive(Clone)]
pub struct Export {
    pub(super) name: Ident,
    pub(super) source: TokenStream,
}

/// An export, under the path by which a `gadget!` names it.
pub struct Import {
    pub path: String,
    pub export: Export,
}

impl ToTokens for Import {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let path = &self.path;
        let Export { name, source } = &self.export;
        tokens.extend(quote!(@ #path #name { #source }));
    }
}

pub enum Imported {
    Found(Export),
    Failed(String),
    /// It may turn up later. What uses it is left out in silence.
    NotYet,
}

impl Import {
    pub fn resolve(imports: &[Self], path: &Path) -> Imported {
        let text = path.text();
        match imports.iter().find(|import| import.path == text) {
            Some(import) => Imported::Found(import.export.clone()),
            None => Imported::NotYet,
        }
    }
}

/// The imports at the start of a `gadget!`, and the tokens after them.
pub fn split_imports(mut tokens: &[TokenTree]) -> (Vec<Import>, &[TokenTree]) {
    let mut imports = Vec::new();
    while let [mark, path, TokenTree::Ident(name), source, rest @ ..] = tokens
        && is_punct(mark, '@')
        && let Some(path) = tokens::string(path)
        && let Some(source) = tokens::group(source, Delimiter::Brace)
    {
        let export = Export {
            name: name.clone(),
            source: source.stream(),
        };
        imports.push(Import {
            path: path.value(),
            export,
        });
        tokens = rest;
    }
    (imports, tokens)
}

fn macro_name(template: &Ident) -> Ident {
    let name = template.unraw().to_string();
    if WELL_KNOWN_MACROS.split(' ').any(|known| known == name) {
        format_ident!("template_named_{name}", span = template.span())
    } else {
        template.clone()
    }
}

/// The start of a call of a template's macro, up to its `!`.
pub fn macro_path(path: &Path) -> TokenStream {
    let start = path.is_global.then(|| quote!(::));
    let modules = &path.segments[..path.segments.len() - 1];
    let name = macro_name(path.last());
    quote!(#start #(#modules::)* #name)
}

/// The macro that hands a template's source to another `gadget!`.
pub fn export_macro(export: &Export, visibility: &TokenStream) -> TokenStream {
    let Export { name, source } = export;
    let unique = unique_name(export);
    let alias = macro_name(name);
    // Only such a macro can be used from another crate.
    let exported = (visibility.to_string() == "pub").then(|| quote!(#[macro_export]));
    quote! {
        #[doc(hidden)]
        #[allow(unused_macros, non_local_definitions)]
        #exported
        macro_rules! #unique {
            (($($gadget:tt)*) $root:tt $path:tt $($rest:tt)*) => {
                $($gadget)*! { $root @ $path #name { #source } $($rest)* }
            };
        }
        #[doc(hidden)]
        #[allow(unused_imports)]
        #visibility use #unique as #alias;
    }
}

/// Exported macros all share their crate's root, so even two equal templates need different names.
fn unique_name(export: &Export) -> Ident {
    static HASHES_SO_FAR: Mutex<Vec<u64>> = Mutex::new(Vec::new());

    let mut hasher = DefaultHasher::new();
    hasher.write(export.source.to_string().as_bytes());
    let hash = hasher.finish();
    let mut so_far = HASHES_SO_FAR.lock().unwrap_or_else(PoisonError::into_inner);
    let copy = so_far.iter().filter(|&&earlier| earlier == hash).count();
    so_far.push(hash);
    format_ident!("__lonehand_template_{hash:016x}_{copy}")
}
