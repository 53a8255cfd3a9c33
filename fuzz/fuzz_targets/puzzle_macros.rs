//! The parser of `board!` and `layout!` never panics.
#![no_main]

use lonehand_codegen::Macro;
use lonehand_fuzz::expands_to_rust;

libfuzzer_sys::fuzz_target!(|input: &str| {
    expands_to_rust(Macro::Board, "budget: 200;", input);
    expands_to_rust(Macro::Layout, "budget: 200;", input);
});
