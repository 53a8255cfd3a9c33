//! The DIMACS reader never panics, and what it accepts reads back.
#![no_main]

use lonehand_runtime::formula::Formula;
use std::fmt::Write;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok((formula, _)) = Formula::read_dimacs(bytes) {
        let mut text = format!(
            "p cnf {} {}\n",
            formula.variables(),
            formula.clauses().len()
        );
        for clause in formula.clauses() {
            for literal in clause {
                write!(text, "{literal} ").unwrap();
            }
            text.push_str("0\n");
        }
        assert_eq!(text.parse(), Ok(formula));
    }
});
