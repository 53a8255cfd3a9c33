//! Values as tokens.

use lonehand_runtime::cards::Rules;
use lonehand_runtime::notation::AnyRules;
use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, format_ident, quote};
use std::fmt::Debug;

pub fn bytes(root: &TokenStream, bytes: &[u8]) -> TokenStream {
    let bytes = Literal::byte_string(bytes);
    quote!(#root::__private::Cow::Borrowed(#bytes))
}

pub fn optional(value: Option<impl ToTokens>) -> TokenStream {
    let Some(value) = value else {
        return quote!(::core::option::Option::None);
    };
    quote!(::core::option::Option::Some(#value))
}

/// A variant with no fields, of the enum at `path`.
pub fn variant(path: &TokenStream, value: impl Debug) -> TokenStream {
    let name = format_ident!("{}", format!("{value:?}"));
    quote!(#path::#name)
}

pub fn rules(root: &TokenStream, rules: AnyRules) -> TokenStream {
    match rules {
        AnyRules::Cards(Rules::Generalized) => quote!(#root::cards::Rules::Generalized),
        AnyRules::Cards(Rules {
            build,
            runs,
            passes,
            take_back,
            ..
        }) => {
            let build = variant(&quote!(#root::cards::Build), build);
            let runs = variant(&quote!(#root::cards::Runs), runs);
            quote!(#root::cards::Rules::new(#build, #runs, #passes, #take_back))
        }
        AnyRules::Chess(rules) => {
            let captures = optional(rules.captures);
            let survivor = optional(
                rules
                    .survivor
                    .map(|kind| variant(&quote!(#root::chess::Kind), kind)),
            );
            quote!(#root::chess::Rules::new(#captures, #survivor))
        }
    }
}
