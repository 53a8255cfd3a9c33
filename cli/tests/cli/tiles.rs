//! Tiles and kits: `gadget theorem`, `gadget find --any`, and `reduce` and `decode` by a kit.

use crate::{Run, run, run_with_moves};
use lonehand::reductions::kings::GADGETS_SOURCE as KINGS;
use serde_json::json;
use tempfile::TempDir;

const SEVEN_CLAUSES: &str = "1 2 3 0 1 2 -3 0 1 -2 3 0 1 -2 -3 0 -1 2 3 0 -1 2 -3 0 -1 -2 -3 0";
const WIRE: &str = "K(1, 1), K(1, 2), K(1, 3), K(2, 1), K(2, 2), K(3, 1), K(3, 2)";

/// Runs a command in which `KIT` stands for a file with this source, and `OUT` for one beside it.
fn run_in(folder: &TempDir, source: &str, arguments: &str, input: &str) -> Run {
    let kit = folder.path().join("kit.rs");
    std::fs::write(&kit, source).unwrap();
    let out = folder.path().join("out");
    let place = |word| match word {
        "KIT" => kit.to_str().unwrap(),
        "OUT" => out.to_str().unwrap(),
        word => word,
    };
    let words: Vec<&str> = arguments.split(' ').map(place).collect();
    run(&words.join(" "), input)
}

#[test]
fn a_kit_proves_a_theorem_whatever_its_names() {
    let renamed = KINGS
        .replace("wire()", "first()")
        .replace("both()", "second()");
    let proved = run("gadget theorem - --json", &renamed);
    let answer = &proved.json()[0];
    assert_eq!((proved.code, &answer["status"]), (0, &json!("proved")));
    assert_eq!(answer["tiles"]["AND"], "second()");
    assert!(
        run("gadget theorem -", KINGS)
            .out
            .starts_with("Solitaire Chess with only kings that have 2 captures each is NP-hard")
    );
}

#[test]
fn a_missing_or_false_tile_is_named() {
    let assumes_less = KINGS.replace(", landed", "");
    for command in ["gadget theorem KIT", "reduce chess - --tiles KIT"] {
        let refused = run_in(&TempDir::new().unwrap(), &assumes_less, command, "1 0");
        assert_eq!((refused.code, &*refused.out), (1, ""));
        assert!(
            refused.err.contains("is false for both()"),
            "{}",
            refused.err
        );
    }
    let only_a_wire = &KINGS[..KINGS.find("    /// Passes a signal round").unwrap()];
    let missing = run("gadget theorem -", &format!("{only_a_wire}}}"));
    assert_eq!(missing.code, 1);
    assert!(missing.err.contains("it has no fan-out"), "{}", missing.err);
    assert!(!missing.err.contains("it has no wire"));
    assert_eq!(run("gadget theorem - --steps 1", KINGS).code, 3);
}

#[test]
fn a_witness_by_a_kit_replays_and_decodes() {
    let folder = TempDir::new().unwrap();
    let reduced = run_in(
        &folder,
        KINGS,
        "reduce chess - --tiles KIT --witness --json",
        SEVEN_CLAUSES,
    );
    assert_eq!(
        reduced.out,
        run("reduce kings - --witness --json", SEVEN_CLAUSES).out
    );
    assert_eq!(run("check -", &reduced.out).code, 0);
    std::fs::write(folder.path().join("out"), &reduced.out).unwrap();
    for arguments in [
        "decode chess - OUT --tiles KIT --json",
        "decode kings - OUT --json",
    ] {
        let decoded = run_in(&folder, KINGS, arguments, SEVEN_CLAUSES);
        assert_eq!(decoded.json(), [json!({"assignment": [1, 2, -3]})]);
    }
}

#[test]
fn the_solver_decides_the_smallest_boards_and_its_win_decodes() {
    let solve = |formula| run("solve - --json", &run("reduce kings - --json", formula).out);
    assert_eq!(solve("1 0 -1 0").json()[0]["verdict"], "unsolvable");
    let decoded = run_with_moves("decode kings -", "1 -1 0", &solve("1 -1 0").out);
    assert_eq!(decoded.code, 0, "{}", decoded.err);
}

#[test]
fn a_board_past_the_memory_is_refused_with_its_size() {
    let refused = run("reduce kings - --memory 1M", SEVEN_CLAUSES);
    assert_eq!((refused.code, &*refused.out), (2, ""));
    assert!(refused.err.contains("pass --memory "), "{}", refused.err);
}

#[test]
fn show_draws_the_kings_board_by_tile() {
    let picture = run(
        "show - --svg",
        &run("reduce kings - --json", "1 0 -1 0").out,
    )
    .out;
    assert_eq!(picture, run("reduce kings - --svg", "1 0 -1 0").out);
    assert!(picture.contains(">choice()</text>"));
}

#[test]
fn a_certificate_covers_tiles_and_does_not_pass_for_a_false_one() {
    let folder = TempDir::new().unwrap();
    assert_eq!(
        run_in(&folder, KINGS, "gadget check KIT --certificate OUT", "").code,
        0
    );
    assert_eq!(run_in(&folder, KINGS, "verify KIT OUT", "").code, 0);
    let refused = run_in(
        &folder,
        &KINGS.replace(", landed", ""),
        "verify KIT OUT",
        "",
    );
    assert_eq!(refused.code, 1);
    assert!(refused.out.contains("in both()"), "{}", refused.out);
}

#[test]
fn a_filling_that_is_found_keeps_the_kit_whole() {
    let with_a_hole = KINGS.replace(&format!("[{WIRE}]"), "find 9 of [K] in (1..=3, 1..=3)");
    assert_eq!(run("gadget theorem -", &with_a_hole).code, 1);
    for (option, is_marked) in [("", false), (" --any", true)] {
        let found = run(&format!("gadget find -{option}"), &with_a_hole);
        assert_eq!(run("gadget theorem -", &found.out).code, 0, "{}", found.err);
        assert_eq!(
            found.err.contains("may not be the smallest"),
            is_marked,
            "{}",
            found.err
        );
    }
}

#[test]
fn a_search_at_its_limit_says_which_sizes_it_ruled_out() {
    let source = "gadget! { chess fan_out() { body = find 16 of [K] in (1..=7, 1..=3);
        check { captures: 2; port in a = K(2, 0); port out o = K(0, 2); port out p = K(8, 2);
            behaves o | p -> a; } } }";
    let stopped = run("gadget find - --steps 300000", source);
    assert_eq!(stopped.code, 3);
    assert!(stopped.err.contains("sizes 0 to "), "{}", stopped.err);
}

#[test]
fn a_figure_can_show_a_clearing() {
    let draw = |option| {
        run(
            &format!("gadget show - --template turn --tikz{option}"),
            KINGS,
        )
        .out
    };
    assert_eq!(draw("").matches("-latex").count(), 0);
    assert_eq!(draw(" --moves").matches("-latex").count(), 4);
}

#[test]
fn an_audit_fails_for_the_published_forms_alone() {
    for game in ["chess", "cards", "kings"] {
        let audit = run(&format!("reduce {game} - --audit --json"), SEVEN_CLAUSES);
        assert_eq!((audit.code, audit.json()), (0, vec![json!({"leaks": []})]));
    }
    let eight_clauses = format!("{SEVEN_CLAUSES} -1 -2 3 0");
    for game in ["chess", "cards"] {
        let audit = run(
            &format!("reduce {game} - --audit --as-published"),
            &eight_clauses,
        );
        assert_eq!(audit.code, 1, "{}", audit.err);
        assert!(audit.out.lines().count() > 2);
    }
}
