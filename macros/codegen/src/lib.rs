//! What the macros of the `lonehand` crate do, as an ordinary library that tests and fuzzers can
//! call. Each macro parses its tokens, has the runtime check the result, and expands it.

mod attributes;
mod errors;
mod file;
mod formula;
#[cfg(feature = "gadgets")]
pub mod gadget;
mod literal;
mod logic;
mod memory;
mod options;
mod puzzle;
mod source;
mod tokens;

#[cfg(feature = "gadgets")]
use gadget::Proofs;
use lonehand_runtime::{cards::Layout, chess::Board};
use proc_macro2::{TokenStream, TokenTree};
use puzzle::Origin;
use quote::{format_ident, quote};
#[doc(hidden)]
pub use tokens::too_deep;

/// One of the macros.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Macro {
    /// `board!`
    Board,
    /// `include_board!`
    IncludeBoard,
    /// `include_boards!`
    IncludeBoards,
    /// `layout!`
    Layout,
    /// `include_layout!`
    IncludeLayout,
    /// `include_layouts!`
    IncludeLayouts,
    /// `formula!`
    Formula,
    /// `include_formula!`
    IncludeFormula,
    /// `gadget!`
    #[cfg(feature = "gadgets")]
    Gadget,
    /// `gadget!` without running the checks, for the templates that `lonehand` ships.
    #[cfg(feature = "gadgets")]
    ProvedGadget,
}

impl Macro {
    /// Its name among the procedural macros.
    fn entry_point(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::IncludeBoard => "include_board",
            Self::IncludeBoards => "include_boards",
            Self::Layout => "layout",
            Self::IncludeLayout => "include_layout",
            Self::IncludeLayouts => "include_layouts",
            Self::Formula => "formula",
            Self::IncludeFormula => "include_formula",
            #[cfg(feature = "gadgets")]
            Self::Gadget => "gadget",
            #[cfg(feature = "gadgets")]
            Self::ProvedGadget => "proved_gadget",
        }
    }

    fn makes_items(self) -> bool {
        match self {
            #[cfg(feature = "gadgets")]
            Self::Gadget | Self::ProvedGadget => true,
            _ => false,
        }
    }
}

/// Expands a macro. The input's first token is the path of the `lonehand` crate.
///
/// Errors come back as `compile_error!` calls beside a value of the right type.
pub fn expand(which: Macro, input: TokenStream) -> TokenStream {
    let mut input = input.into_iter();
    let root: TokenStream = input.next().into_iter().collect();
    if let Err(error) = tokens::check_nesting(input.clone()) {
        return error.into_compile_error();
    }
    // Operators keep their groups, and all other macros read a flat list.
    let tokens: Vec<TokenTree> = match which {
        _ if which.makes_items() => tokens::regroup(input),
        Macro::Formula => attributes::undocumented(&tokens::regroup(input)),
        _ => attributes::undocumented(&tokens::flatten(input)),
    };
    if let Some(condition) = attributes::first_condition(&tokens) {
        let name = format_ident!("{}", which.entry_point());
        let [with, without] = [true, false].map(|holds| {
            let tokens = attributes::assuming(&tokens, &condition.to_string(), holds);
            quote!(#root::__private::#name! { #root #(#tokens)* })
        });
        return if which.makes_items() {
            quote!(#[cfg #condition] #with #[cfg(not #condition)] #without)
        } else {
            quote!({ #[cfg #condition] { #with } #[cfg(not #condition)] { #without } })
        };
    }
    match which {
        Macro::Formula => formula::expand(&root, &tokens),
        Macro::IncludeFormula => formula::expand_file(&root, &tokens),
        #[cfg(feature = "gadgets")]
        Macro::Gadget => gadget::expand(&root, &tokens, Proofs::Run),
        #[cfg(feature = "gadgets")]
        Macro::ProvedGadget => gadget::expand(&root, &tokens, Proofs::Skipped),
        Macro::Board => puzzle::expand::<Board>(&root, &tokens, Origin::Tokens),
        Macro::IncludeBoard => puzzle::expand::<Board>(&root, &tokens, Origin::File),
        Macro::IncludeBoards => puzzle::expand::<Board>(&root, &tokens, Origin::Pack),
        Macro::Layout => puzzle::expand::<Layout>(&root, &tokens, Origin::Tokens),
        Macro::IncludeLayout => puzzle::expand::<Layout>(&root, &tokens, Origin::File),
        Macro::IncludeLayouts => puzzle::expand::<Layout>(&root, &tokens, Origin::Pack),
    }
}
