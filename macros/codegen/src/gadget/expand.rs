//! The macro itself.

use super::import::{Import, Imported, macro_path, split_imports};
use super::items;
use super::sheet::Sheet;
use crate::memory;
use proc_macro2::{TokenStream, TokenTree};
use quote::quote;

/// Whether the macro runs the templates' checks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Proofs {
    Run,
    /// For templates whose crate proves them in its own tests, so that its users need not.
    Skipped,
}

pub fn expand(root: &TokenStream, tokens: &[TokenTree], proofs: Proofs) -> TokenStream {
    let (imports, templates) = split_imports(tokens);
    let mut missing = None;
    let mut sheet = Sheet::new(templates, &mut |path| {
        let imported = Import::resolve(&imports, path);
        if matches!(imported, Imported::NotYet) && missing.is_none() {
            missing = Some(path.clone());
        }
        imported
    });

    // If no such template exists, the compiler says only that. So other errors come first.
    if let Some(path) = missing
        && sheet.errors.is_clean()
    {
        let template = macro_path(&path);
        let text = path.text();
        let this_macro = match proofs {
            Proofs::Run => quote!(gadget),
            Proofs::Skipped => quote!(proved_gadget),
        };
        return quote!(#template! { (#root::__private::#this_macro) #root #text #(#tokens)* });
    }

    if proofs == Proofs::Run {
        let input = vec![quote!(#(#tokens)*).to_string().into_bytes()];
        // An error has its place in this expansion's tokens, so only a silent proof can be kept.
        if memory::recall::<()>(&input).is_none() {
            let found = sheet.proof_errors();
            if found.messages().is_empty() {
                memory::remember(input, ());
            }
            sheet.errors.absorb(found);
        }
    }
    let items = items::items(root, &sheet);
    let mut output = sheet.errors.into_items();
    output.extend(items);
    output
}
