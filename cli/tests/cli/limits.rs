//! What passes `--memory` or `--timeout` is refused, with the way to go on.

use crate::{run, run_with_moves};
use serde_json::json;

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

/// So many knights, each a knight's move from the last.
fn knights(count: usize) -> String {
    let pieces: Vec<_> = (0..count).map(|x| json!(["N", x, 2 * x])).collect();
    json!({"game": "chess", "pieces": pieces}).to_string()
}

#[test]
fn a_formula_that_is_too_large_names_the_memory_that_writes_it() {
    let refused = run("show - --to cnf --memory 1M", &knights(80));
    assert_eq!((refused.code, refused.out.as_str()), (2, ""));
    assert!(refused.err.contains("pass --memory 4M"), "{}", refused.err);
    let written = run("show - --to cnf --memory 4M", &knights(80));
    assert_eq!(written.code, 0);
    assert!((2 << 20..4 << 20).contains(&written.out.len()));
}

#[test]
fn building_and_drawing_give_no_result_once_the_time_is_up() {
    let formula = "1 -2 0";
    let runs = [
        run("reduce chess - --timeout 0", formula),
        run("reduce cards - --svg --timeout 0", formula),
        run_with_moves("decode chess - --timeout 0", formula, "a1-a2"),
        run("show - --svg --timeout 0", "Ra1 Pb1"),
        run("show - --to cnf --timeout 0", "Ra1 Pb1"),
        // Here the time is up in the middle of some seconds of work.
        run("show - --to cnf --timeout 0.005", &knights(240)),
    ];
    for stopped in runs {
        assert_eq!((stopped.code, stopped.out.as_str()), (3, ""));
        assert!(stopped.err.contains("raise --timeout"), "{}", stopped.err);
    }
    let answer = &run("reduce chess - --timeout 0 --json", formula).json()[0];
    assert!(answer["error"].as_str().unwrap().contains("time ran out"));
}

#[test]
fn a_search_that_takes_all_the_time_still_leaves_a_page() {
    let page = run("show deal:1 --html --timeout 0", "");
    assert_eq!(page.code, 3);
    assert!(page.out.ends_with("</html>\n"));
}

#[test]
fn a_hint_keeps_to_the_timeout_in_a_search_that_cannot_pause() {
    let hint = run("hint - --quick --timeout 0", "Ra1 Pb1 Pc1 Pc3");
    assert_eq!(hint.code, 3);
    assert!(hint.out.contains("raise --timeout"), "{}", hint.out);
}

#[test]
fn a_pack_that_outgrows_the_memory_ends_with_an_error() {
    for command in [
        "deal 1..1000 --sort difficulty",
        "generate --pieces 6 --count 1000 --sort difficulty",
        "generate --pieces 6 --count 1000",
        "generate --pieces 500 --size 100",
    ] {
        let pack = run(&format!("{command} --memory 32K --json"), "");
        assert_eq!(pack.code, 3, "{command}");
        assert!(pack.err.contains("memory limit"), "{}", pack.err);
        assert!(pack.json().len() < 1000);
    }
}
