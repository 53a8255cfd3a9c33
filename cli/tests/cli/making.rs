//! `count`, `hint`, `generate` and `deal --winnable`.

use crate::{run, run_with_moves};
use serde_json::json;

#[test]
fn count_gives_strings_and_lists_on_request() {
    assert_eq!(
        run("count - --json", "R R R").json(),
        [json!({"sequences": "8", "distinct": "7"})]
    );
    assert_eq!(
        run("count - --difficulty --list 9", "R P").out,
        "sequences: 1\ndistinct: 1\ndifficulty: 0.00\nsolutions:\n  1. Ra1xb1\n"
    );
    assert_eq!(run("count -", "P P").code, 1);
    assert_eq!(run("count -", "deal: 1").code, 2);
    assert_eq!(run("count - --steps 1", "R R R").code, 3);
}

#[test]
fn count_has_null_for_what_it_could_not_find() {
    assert_eq!(
        run("count - --json --difficulty", "P P").json(),
        [json!({"sequences": "0", "distinct": "0", "difficulty": null})]
    );
    let stopped = json!({
        "sequences": null,
        "distinct": null,
        "solutions": null,
        "reason": "the step budget ran out",
    });
    assert_eq!(
        run("count - --json --list 2 --steps 1", "R R R").json(),
        [stopped]
    );
}

#[test]
fn hint_judges_each_move_from_mid_game() {
    let board = "R P R\n. . .\n. . P";
    let after = |moves| run_with_moves("hint -", board, moves);
    assert_eq!(
        after("Ra3xb3").out,
        "solvable in 2 moves\n\
         play Rb3xc3\n\
         solvable    after Rb3xc3\n\
         unsolvable  after Rc3xb3\n\
         unsolvable  after Rc3xc1\n"
    );
    assert_eq!(after("Rc3xc1").code, 1, "a legal move that loses");
    assert_eq!(after("Ra3xc3").code, 1, "an illegal move");
    assert_eq!(
        run("hint - --clue survivor", "P R P").out,
        "solvable: the rook on b1 is left at the end\n"
    );
}

#[test]
fn hint_needs_only_a_deal_number_and_the_moves() {
    let hint = run_with_moves("hint --json --steps 100 deal:24", "", "1. stock -> waste")
        .json()
        .remove(0);
    assert!(
        hint["next"]
            .as_array()
            .unwrap()
            .contains(&json!({"move": ["stock", "waste"], "verdict": "unknown"}))
    );
}

#[test]
fn a_generated_pack_is_seeded_unique_and_within_its_range() {
    let arguments =
        "generate --pieces 6 --unique --pool thinkfun --difficulty 3..6 --count 8 --seed 5";
    let pack = run(arguments, "").out;
    assert_eq!(pack, run(arguments, "").out);
    let counts = run("count - --json --difficulty", &pack).json();
    assert_eq!(counts.len(), 8);
    for count in &counts {
        assert_eq!(count["distinct"], "1");
        assert!((3.0..=6.0).contains(&count["difficulty"].as_f64().unwrap()));
    }
    for level in pack.split("---") {
        assert!(level.matches('Q').count() <= 1);
        assert!(level.matches('R').count() <= 2);
    }
}

#[test]
fn a_solo_pack_keeps_its_king() {
    let pack = run("generate --pieces 9 --rules solo --count 5", "").out;
    assert_eq!(pack.matches('K').count(), 5);
    assert_eq!(run("solve -", &pack).code, 0);
}

#[test]
fn a_pack_has_no_mirror_images_and_ends_when_none_is_left() {
    // Two rooks on a 3x1 board are neighbours or not.
    let made = run(
        "generate --pieces 2 --size 3x1 --pool RR --count 3 --json",
        "",
    );
    assert_eq!(made.code, 3);
    let boards = made.json();
    assert_eq!(boards.len(), 2);
    assert_ne!(boards[0]["pieces"], boards[1]["pieces"]);
    assert!(
        run("generate --pieces 17", "")
            .err
            .contains("fewer squares than pieces")
    );
}

#[test]
fn winnable_deals_come_with_their_proof() {
    let pack = run("deal 1..7 --winnable --steps 100000 --threads 1", "");
    assert!(pack.err.starts_with("7 deals: "));
    assert_eq!(run("check -", &pack.out).code, 0);
}
