//! The procedural macros behind the `lonehand` crate. Use them through that crate, whose wrappers
//! pass its own path first so that a renamed dependency works.

use lonehand_codegen::{Macro, expand};
use proc_macro::TokenStream;

macro_rules! entry_points {
    ($($name:ident => $which:ident,)*) => {$(
        #[doc(hidden)]
        #[proc_macro]
        pub fn $name(input: TokenStream) -> TokenStream {
            expand(Macro::$which, input.into()).into()
        }
    )*};
}

entry_points! {
    board => Board,
    include_board => IncludeBoard,
    include_boards => IncludeBoards,
    layout => Layout,
    include_layout => IncludeLayout,
    include_layouts => IncludeLayouts,
    formula => Formula,
    include_formula => IncludeFormula,
}

#[cfg(feature = "gadgets")]
entry_points! {
    gadget => Gadget,
    proved_gadget => ProvedGadget,
}
