//! `solve --certificate` and `verify`, for puzzles.

use crate::run;
use serde_json::json;
use std::fs;
use tempfile::tempdir;

const LOST: &str = "Ra1 Rb1 Pc3";
const WINNABLE: &str = "Ra1 Rb1 Pb3";

#[test]
fn a_certificate_proves_its_own_puzzle_lost() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("loss.cert").display().to_string();
    let solved = run(&format!("solve - --json --certificate {path}"), LOST);
    assert_eq!(
        (solved.code, &solved.json()[0]["certificate"]),
        (1, &json!(path))
    );

    let verified = run(&format!("verify - {path}"), LOST);
    assert_eq!(
        (verified.code, verified.out.as_str()),
        (0, "verified: unsolvable\n")
    );
    let refused = run(&format!("verify - {path} --json"), WINNABLE);
    let answer = &refused.json()[0];
    assert_eq!(
        (refused.code, &answer["status"], &answer["line"]),
        (1, &json!("refused"), &json!(3))
    );
}

#[test]
fn a_certificate_of_a_deal_can_be_piped() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("135.cert");
    run(
        &format!("solve deal:135 --certificate {}", path.display()),
        "",
    );
    let certificate = fs::read_to_string(path).unwrap();
    let verified = run("verify deal:135 -", &certificate);
    assert_eq!(verified.code, 0);
    assert!(verified.out.ends_with("verified: unsolvable\n"));
    assert_eq!(run("verify deal:2 -", &certificate).code, 1);
    assert_eq!(run("verify deal:135 -", "not a certificate").code, 1);
}

#[test]
fn without_evidence_it_says_why_and_leaves_the_file_alone() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("older.cert");
    let older = "lonehand certificate 1\nevidence positions\n";
    fs::write(&path, older).unwrap();
    for (arguments, input, code, reason) in [
        ("-", WINNABLE, 0, "there is no loss to prove"),
        ("deal:5 --steps 1", "", 3, "the step budget ran out"),
        (
            "deal:135 --rules classic --steps 1",
            "",
            1,
            "the step budget ran out",
        ),
    ] {
        let solved = run(
            &format!("solve {arguments} --certificate {}", path.display()),
            input,
        );
        assert_eq!(solved.code, code);
        assert!(
            solved.err.starts_with("no certificate was written: "),
            "{}",
            solved.err
        );
        assert!(solved.err.contains(reason), "{}", solved.err);
        assert_eq!(fs::read_to_string(&path).unwrap(), older);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[test]
fn several_puzzles_need_a_folder() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("losses").display().to_string();
    let batch = format!("{WINNABLE}\n---\n{LOST}");
    let refused = run(&format!("solve - --certificate {path}"), &batch);
    assert_eq!((refused.code, refused.out.as_str()), (2, ""));
    assert!(refused.err.contains("name a folder"));

    run(&format!("solve - --certificate {path}/"), &batch);
    let verified = run(&format!("verify - {path} --json"), &batch);
    assert_eq!(
        verified.json(),
        [json!({"status": "missing"}), json!({"status": "verified"})]
    );
    assert_eq!(verified.code, 1);
}

#[test]
fn the_puzzle_is_never_replaced_by_its_certificate() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("board.txt");
    fs::write(&path, LOST).unwrap();
    let refused = run(&format!("solve {0} --certificate {0}", path.display()), "");
    assert_eq!(refused.code, 2);
    assert_eq!(fs::read_to_string(&path).unwrap(), LOST);
}

#[test]
fn a_limit_leaves_a_certificate_undecided() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("board.cert");
    let board = "Ra1 Rb1 Pc3";
    assert_eq!(
        run(&format!("solve - --certificate {}", file.display()), board).code,
        1
    );
    for (limit, value) in [("memory", "2K"), ("timeout", "0")] {
        let run = run(
            &format!("verify - {} --json --{limit} {value}", file.display()),
            board,
        );
        let answer = &run.json()[0];
        assert_eq!(
            (run.code, answer["status"].as_str()),
            (3, Some("undecided"))
        );
        assert!(run.out.contains(&format!("raise --{limit}")), "{}", run.out);
    }
}
