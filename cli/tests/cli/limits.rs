//! What passes `--memory` is refused, with the way to go on.

use crate::{run, run_with_moves};

#[test]
fn a_high_variable_gets_a_warning_and_a_refusal() {
    let reduced = run("reduce chess -", "1000000 0");
    assert_eq!((reduced.code, reduced.out.as_str()), (2, ""));
    assert!(
        reduced
            .err
            .contains("999999 of the variables up to 1000000 are unused")
    );
    assert!(reduced.err.contains("pass --memory"));
    let decoded = run_with_moves("decode chess - --memory 1M", "1000 0", "a1-a2");
    assert!(decoded.err.contains("pass --memory 5M"), "{}", decoded.err);
}

#[test]
fn decode_gives_every_announced_variable_a_value() {
    let formula = "p cnf 5 2\n1 -2 0\n2 0\n";
    for game in ["chess", "cards"] {
        let reduced = run(&format!("reduce {game} - --witness --json"), formula);
        assert_eq!(reduced.err, "");
        let decoded = run_with_moves(&format!("decode {game} -"), formula, &reduced.out);
        assert_eq!(decoded.out, "1 2 -3 -4 -5\n");
    }
}

#[test]
fn a_picture_that_is_too_large_names_the_memory_that_draws_it() {
    for (command, input) in [("show -", "deal: 1"), ("reduce chess -", "1 0")] {
        let refused = run(&format!("{command} --svg --memory 100K"), input);
        assert_eq!((refused.code, refused.out.as_str()), (2, ""));
        assert!(refused.err.contains("pass --memory 1M to draw it"));
        assert_eq!(run(&format!("{command} --svg --memory 1M"), input).code, 0);
    }
}

#[test]
fn show_does_not_build_a_formula_far_larger_than_its_puzzle() {
    let puzzle = r#"{"game":"chess","pieces":[["R",0,0]],"formula":[[2000000]]}"#;
    assert!(run("show - --svg", puzzle).out.starts_with("<svg"));
}

#[test]
fn an_abridged_hint_says_so() {
    let layout = format!(
        "ranks: 1\n{}{}",
        "AS\nAH\nAD\nAC\n".repeat(2),
        "-\n".repeat(1000)
    );
    let answer = &run("hint - --memory 4M --json", &layout).json()[0];
    assert_eq!(answer["verdict"], "solvable");
    assert_eq!(answer["abridged"], true);
    assert!(
        run("hint - --memory 4M", &layout)
            .out
            .contains("too many to list")
    );
}
