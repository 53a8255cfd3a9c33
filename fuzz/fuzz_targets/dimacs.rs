//! The DIMACS reader never panics, and what it accepts reads back.
#![no_main]

use lonehand_runtime::formula::Formula;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok((formula, _)) = Formula::read_dimacs(bytes) {
        let words = formula
            .clauses()
            .flat_map(|clause| clause.chain([0]))
            .map(|literal| format!("{literal} "));
        assert_eq!(
            format!("p cnf 0 0\n{}", words.collect::<String>()).parse(),
            Ok(formula)
        );
    }
});
