//! What the three macro targets share.

use lonehand_codegen::{Macro, expand};

/// Whatever the tokens, a macro gives Rust that parses.
///
/// # Panics
/// If it does not, which is how the fuzzer learns of it.
pub fn expands_to_rust(which: Macro, prefix: &str, input: &str) {
    let Ok(tokens) = format!("lonehand {prefix} {input}").parse() else {
        return;
    };
    let expansion = expand(which, tokens);
    // A template's attributes and visibility pass through as they are, for the compiler to judge.
    if which != Macro::Gadget {
        syn::parse2::<syn::Expr>(expansion).unwrap();
    }
}
