//! `reduce`, `decode` and pictures.

use crate::{run, run_with_moves};

const FORMULA: &str = "c tabs, a split clause and a trailer\np cnf 3 2\n1\t-3\n0\n-1 0\n%\n0\n";

#[test]
fn a_witness_decodes_in_text_and_json() {
    for arguments in ["chess -", "cards -", "chess - --json", "cards - --json"] {
        let reduced = run(&format!("reduce {arguments} --witness"), FORMULA);
        let game = &arguments[..5];
        let decoded = run_with_moves(&format!("decode --json {game} -"), FORMULA, &reduced.out);
        assert_eq!(
            (decoded.code, &*decoded.out),
            (0, "{\"assignment\":[-1,-2,-3]}\n")
        );
    }
}

#[test]
fn an_unsatisfiable_formula_has_a_puzzle_and_no_witness() {
    let reduced = run("reduce chess - --witness --json", "1 0 -1 0");
    assert_eq!((reduced.code, reduced.json()[0].get("moves")), (1, None));
}

#[test]
fn a_header_that_miscounts_is_only_a_warning_if_no_clause_is_missing() {
    let reduced = run("reduce chess -", "p cnf 99999999999999999999 1\n1 0 2 0");
    assert_eq!(run("reduce chess -", "p cnf 1 7\n1 0").code, 2);
    assert_eq!(
        (reduced.code, reduced.err.matches("warning").count()),
        (0, 2)
    );
    assert_eq!(run("reduce chess -", "1 x 0").code, 2);
}

#[test]
fn show_draws_a_reduced_puzzle_by_gadget() {
    let picture = run("show - --svg", &run("reduce chess - --json", FORMULA).out).out;
    assert_eq!(picture, run("reduce chess - --svg", FORMULA).out);
    assert!(picture.contains(">cleaner</text>"));
}

#[test]
fn a_title_stays_text() {
    let titled = r#"{"title":"</text><script>&\u001b[31m","pieces":[["R",0,0]]}"#;
    assert!(
        run("show - --svg", titled)
            .out
            .contains(">&lt;/text&gt;&lt;script&gt;&amp;\u{fffd}[31m</text>")
    );
    for command in ["show -", "solve -", "show - --json"] {
        assert!(!run(command, titled).out.contains('\u{1b}'));
    }
}
