//! `solve`, `check`, `show` and `deal`.

use crate::{run, run_with_moves, spawn};
use std::io::{BufRead, BufReader, Write};

const BOTH_GAMES: &str = "title: Rook\nR . P\n---\nranks: 1\nAS AS AH AH\nAD AD AC\nstock: AC";

#[test]
fn check_reads_what_solve_prints() {
    insta::assert_snapshot!(run("solve -", BOTH_GAMES).out);
    for solve in ["solve -", "solve - --json"] {
        let checked = run_with_moves("check --json -", BOTH_GAMES, &run(solve, BOTH_GAMES).out);
        assert_eq!(
            (checked.code, &*checked.out),
            (0, "{\"status\":\"won\"}\n{\"status\":\"won\"}\n")
        );
    }
}

#[test]
fn check_names_the_first_illegal_move() {
    let illegal = run_with_moves("check -", "R P P", "1. Ra1xc1");
    assert_eq!(
        (illegal.code, &*illegal.out),
        (
            1,
            "move 1 (Ra1xc1) is illegal: the piece on b1 is in the way\n"
        )
    );
    assert_eq!(run_with_moves("check -", "R P P", "1. Ra1xb1").code, 3);
}

#[test]
fn a_batch_exits_with_its_gravest_status() {
    let code = |puzzles: &[&str]| run("solve - --steps 100", &puzzles.join("\n---\n")).code;
    assert_eq!(code(&["R P"]), 0);
    assert_eq!(code(&["P P", "R P"]), 1);
    assert_eq!(code(&["deal: 1", "P P"]), 3);
    assert_eq!(code(&["R X", "deal: 1"]), 2);
}

#[test]
fn a_bad_puzzle_keeps_its_id_and_its_line() {
    let lines = [
        r#"{"id":1,"pieces":[],"note":0}"#,
        r#"{"id":"b","pieces":[["R",0,0]],"note":0}"#,
        r#"{"pieces":[["R",0,0]],"note":0}"#,
    ];
    let ran = run("solve - --json", &lines.join("\n"));
    let results = ran.json();
    assert_eq!(
        results[0],
        serde_json::json!({"id": 1, "error": "line 1, column 1: the board has no pieces"})
    );
    assert_eq!(
        (&results[1]["id"], &results[2]["verdict"]),
        (&"b".into(), &"solvable".into())
    );
    assert!(!ran.err.contains("`note`"));

    let escaped = run(
        "solve -",
        r#"{"id":"Caf\u00e9 \"7\"","pieces":[["R",0,0]]}"#,
    );
    assert!(escaped.out.starts_with("# Café \"7\"\n"), "{}", escaped.out);
}

#[test]
fn an_id_comes_back_as_it_was_written() {
    for id in [
        "1.50",
        "123456789012345678901234567890",
        r#"{"b": 1, "a": "\u0041"}"#,
    ] {
        let checked = run(
            "check - --json",
            &format!(r#"{{"id":{id},"pieces":[["R",0,0]]}}"#),
        );
        assert_eq!(
            checked.out.trim_end(),
            format!(r#"{{"id":{id},"status":"won"}}"#)
        );
    }
}

#[test]
fn errors_point_into_the_file() {
    insta::assert_snapshot!(run("solve -", "rules: solo\nK . R\n. . K").err);
}

#[test]
fn rules_override_the_file_with_a_warning() {
    let ran = run("solve - --rules solitaire", "rules: solo\nK K");
    assert_eq!(ran.code, 0);
    assert!(
        ran.err
            .contains("playing under `solitaire` instead of the puzzle's own `solo`")
    );
}

#[test]
fn show_converts_or_refuses() {
    assert_eq!(run("show - --to fen", "R . .\n. . P").out, "R2/2P\n");
    assert_eq!(run("show - --to fen", "R(-1, 0)").code, 2);
    assert_eq!(
        run("check -", &run("show - --solution", BOTH_GAMES).out).code,
        0
    );
}

#[test]
fn deals_read_back_with_their_numbers() {
    assert_eq!(
        run("show - --json", &run("deal 1..3", "").out).out,
        run("deal 1..3 --json", "").out
    );
}

#[test]
fn a_result_comes_before_the_input_ends() {
    let mut child = spawn("solve - --json");
    writeln!(child.stdin.as_mut().unwrap(), r#"{{"pieces":[["R",0,0]]}}"#).unwrap();
    let first = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    assert!(first.contains("solvable"));
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = spawn("deal 1..100000000");
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn completions_know_the_options() {
    assert!(run("completions bash", "").out.contains("--as-published"));
}

#[test]
fn a_board_is_written_as_one_formula_with_named_variables() {
    let written = run("show - --to cnf", "R . P\n---\nR P");
    assert!(
        written.out.contains(" a1xc1 is played\n"),
        "{}",
        written.out
    );
    assert_eq!(written.out.matches("p cnf").count(), 1);
    assert!(written.err.contains("only the first is written"));
}
