//! Moves for `solve`, `show` and `verify`, and piles that count from 1.

use super::{run, run_with_moves};

const TABLE: &str = "ranks: 2\nfoundations: 2H 2H 2D 2D 2C 2C\n2S AS\n2S\nstock: AS";

#[test]
fn solve_and_show_answer_for_the_position_after_the_moves() {
    let played = "AS -> foundation\ndraw\n";
    let shown = run_with_moves("show - --json", TABLE, played).json();
    assert_eq!(shown[0]["waste"][0], "AS");
    let solved = run_with_moves("solve -", TABLE, played);
    assert!(solved.out.starts_with("solvable in 3 moves\n1. "));
    let whole = format!("{played}{}", solved.out);
    assert_eq!(
        run_with_moves("check -", TABLE, &whole).out,
        "won in 5 moves\n"
    );
    let with_solution = run_with_moves("show - --solution", TABLE, played);
    assert_eq!(run("check -", &with_solution.out).out, "won in 3 moves\n");
}

#[test]
fn each_puzzle_of_a_batch_takes_its_own_list() {
    let batch = format!("{TABLE}\n---\n{TABLE}\n---\nRa1 Pa3");
    let solved = run_with_moves(
        "solve - --json",
        &batch,
        "draw\n---\ndraw\n2S home\n---\nRxa3",
    );
    let answers = solved.json();
    assert_eq!(answers[0]["verdict"], "solvable");
    assert_eq!(answers[1]["status"], "illegal");
    assert_eq!(answers[1]["move"], 2);
    assert_eq!(answers[2]["moves"].as_array().unwrap().len(), 0);
    assert_eq!(solved.code, 1);
}

#[test]
fn a_certificate_holds_after_its_moves() {
    let folder = tempfile::tempdir().unwrap();
    let certificate = folder.path().join("lost.cert");
    let certificate = certificate.display();
    let board = "Rb1 Pa1 Pc1 Pa3";
    let solve = format!("solve --certificate {certificate} -");
    assert_eq!(run_with_moves(&solve, board, "b1xa1").code, 1);
    let verify = format!("verify - {certificate}");
    assert_eq!(
        run_with_moves(&format!("{verify} --moves"), board, "b1xa1").code,
        0
    );
    assert_eq!(run(&verify, board).code, 1);
}

#[test]
fn text_counts_piles_from_one_on_request_and_json_never_does() {
    let solved = run("solve - --piles-from 1", TABLE).out;
    assert!(solved.contains("AS pile 1 -> ") && !solved.contains("pile 0"));
    for check in ["check -", "check - --piles-from 1"] {
        assert_eq!(run_with_moves(check, TABLE, &solved).code, 0);
    }
    let unmarked = solved.replace("piles count from 1\n", "");
    assert!(
        run_with_moves("check -", TABLE, &unmarked)
            .out
            .contains("--piles-from 1")
    );

    for command in ["show -", "show - --svg", "hint -"] {
        let text = run(&format!("{command} --piles-from 1"), TABLE).out;
        assert!(
            text.contains("pile 1") && !text.contains("pile 0"),
            "{command}"
        );
    }
    let refused = run_with_moves("check - --piles-from 1", TABLE, "pile 3 -> home");
    assert!(
        refused
            .out
            .contains("there is no pile 3; piles count from 1")
    );
    assert_eq!(
        run("solve - --json --threads 1 --piles-from 1", TABLE).json()[0]["moves"],
        run("solve - --json --threads 1", TABLE).json()[0]["moves"]
    );
}
