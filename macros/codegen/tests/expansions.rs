//! What the macros expand to.

use lonehand_codegen::{Macro, expand};
use proc_macro2::TokenStream;
use quote::quote;

fn pretty(items: TokenStream) -> String {
    prettyplease::unparse(&syn::parse2(items).unwrap())
}

fn value(which: Macro, input: &TokenStream) -> String {
    let expansion = expand(which, quote!(lonehand #input));
    pretty(quote!(static VALUE: _ = #expansion;))
}

#[test]
fn board_with_its_solution() {
    insta::assert_snapshot!(value(
        Macro::Board,
        &quote!(title: "Two"; rules: solo; expect: solvable; [R . P])
    ));
}

#[test]
fn layout_in_mid_game() {
    let input = quote!(ranks: 1; foundations: [AH AH AD AD AC AC]; tableau: [AS] []; stock: [AS];);
    insta::assert_snapshot!(value(Macro::Layout, &input));
}

#[test]
fn an_error_still_gives_a_board() {
    insta::assert_snapshot!(value(Macro::Board, &quote!([R X])));
}

#[test]
fn formula() {
    insta::assert_snapshot!(value(Macro::Formula, &quote!((a | !b) & (b))));
}

#[test]
fn template_with_its_description() {
    let input = quote!(lonehand pub chess post(x: i64) { pawn = P(x + 1, 0); });
    let text = pretty(expand(Macro::Gadget, input));
    // The exported macro's name holds a hash, which may differ between compilers.
    let (items, _) = text.split_once("#[doc(hidden)]").unwrap();
    insta::assert_snapshot!(items.replace("lonehand::gadget::description::", ""));
}

#[test]
fn a_remembered_call_follows_its_file() {
    let path = format!("{}/remembered.txt", env!("CARGO_TARGET_TMPDIR"));
    let expansion_for = |board: &str| {
        std::fs::write(&path, board).unwrap();
        value(Macro::IncludeBoard, &quote!(#path; expect: solvable;))
    };
    let won = expansion_for("R . P");
    assert!(!won.contains("compile_error"), "{won}");
    assert!(expansion_for("B . P").contains("this board is unsolvable"));
    assert_eq!(expansion_for("R . P"), won);
}
