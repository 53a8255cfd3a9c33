//! `hint` says what to play, or how far to undo.

use crate::{run, run_with_moves};
use serde_json::{Value, json};

const BOARD: &str = "Ra1 Pb1 Pc1 Pc3";

#[test]
fn it_names_the_move_before_the_list() {
    let hint = run("hint -", BOARD);
    assert_eq!(
        hint.out,
        "solvable in 3 moves\nplay Ra1xb1\nsolvable    after Ra1xb1\n"
    );
    assert_eq!(
        run("hint - --quick", BOARD).out,
        "solvable in 3 moves\nplay Ra1xb1\n"
    );
}

#[test]
fn a_lost_game_names_the_move_that_lost() {
    let board = "3R/N1P1/1B2/N2P";
    let moves = "c3xd4\nb2xa1";
    let hint = run_with_moves("hint - --quick", board, moves);
    assert_eq!(hint.code, 1);
    assert!(
        hint.out
            .ends_with("\nundo 2 moves: move 1 (Pc3xd4) lost the game\n"),
        "{}",
        hint.out
    );
    let answer = &run_with_moves("hint - --json", board, moves).json()[0];
    assert_eq!(
        (&answer["undo"], &answer["lost_since"]),
        (&json!(2), &json!(1))
    );
}

#[test]
fn no_undo_is_offered_for_a_deal_that_was_never_winnable() {
    let hint = run_with_moves("hint deal:135 --quick", "", "stock -> waste");
    assert!(
        hint.out
            .ends_with("no undo helps: it was lost from the start\n"),
        "{}",
        hint.out
    );
}

/// On this table, the first moves of fresh wins shuttle one card between two piles.
#[test]
fn each_call_goes_on_with_the_plan_of_the_last() {
    let table = include_str!("hint-loop.txt");
    let ask = |played: &[Value]| {
        let moves = json!(played).to_string();
        run_with_moves("hint - --json --quick", table, &moves)
            .json()
            .remove(0)
    };
    let first = ask(&[]);
    let plan = first["moves"].as_array().unwrap();
    for played in 1..6 {
        let answer = ask(&plan[..played]);
        assert_eq!(answer["play"], plan[played]);
        assert_eq!(answer["moves"], json!(plan[played..]));
    }
}

#[test]
fn hints_for_the_table_alone_do_not_come_back_to_it() {
    let mut table = include_str!("hint-loop.txt").to_owned();
    let mut seen = Vec::new();
    for _ in 0..6 {
        let answer = run("hint - --json --quick", &table).json().remove(0);
        table = run_with_moves("show -", &table, &json!([answer["play"]]).to_string()).out;
        assert!(!seen.contains(&table), "{table}");
        seen.push(table.clone());
    }
}

#[test]
fn a_hint_can_be_pasted_into_the_moves() {
    let hint = run_with_moves("hint - --quick", BOARD, "play Ra1xb1");
    assert_eq!(hint.out, "solvable in 2 moves\nplay Rb1xc1\n");

    let layout = "ranks: 1\nfoundations: AS AH AH AD AD AC AC\nAS";
    let hint = run_with_moves("hint - --quick", layout, "piles count from 1");
    assert_eq!(
        hint.out,
        "solvable in 1 move\nplay AS pile 1 -> foundation\n"
    );
}

/// Plays each hint and gives only the new table, up to the win. Returns how many hints had several moves.
fn win_from_the_table_alone(table: &str, options: &str) -> usize {
    let mut table = table.to_owned();
    let mut seen = Vec::new();
    let mut long_hints = 0;
    loop {
        let answer = run(&format!("hint - --json --quick{options}"), &table)
            .json()
            .remove(0);
        if answer["won"] == true {
            return long_hints;
        }
        assert_eq!(answer["verdict"], "solvable", "{table}");
        let mut moves = vec![answer["play"].clone()];
        if let Some(then) = answer["then"].as_array() {
            moves.extend_from_slice(then);
            long_hints += 1;
        }
        table = run_with_moves("show -", &table, &json!(moves).to_string()).out;
        assert!(!seen.contains(&table), "{table}");
        seen.push(table.clone());
    }
}

#[test]
fn hints_for_the_table_alone_win_under_both_rules() {
    for table in [
        include_str!("hint-circle-classic.txt"),
        include_str!("hint-circle-generalized.txt"),
    ] {
        assert_eq!(win_from_the_table_alone(table, ""), 0);
    }
}

#[test]
fn tight_limits_give_longer_hints_and_no_circle() {
    let table = include_str!("hint-circle-classic.txt");
    assert!(win_from_the_table_alone(table, " --steps 100") > 0);
}

#[test]
fn a_finished_game_is_told_that_it_is_won() {
    const LAST_ACE: &str = "ranks: 1\nfoundations: AS AS AH AH AD AD AC\nAC\n";
    const UNSEEN: &str = "rules: generalized\nranks: 1\nfoundations: AS AS AH AH AD\n";
    let mut saved = lonehand::Playthrough::new("Ra1 Pb1".parse::<lonehand::Board>().unwrap());
    saved.play("a1xb1".parse().unwrap()).unwrap();
    let cases = [
        ("", "Ra1".to_owned(), None),
        ("", "Ra1 Pb1".to_owned(), Some("a1xb1")),
        ("", "Ra1 Pb1\nmoves:\na1xb1".to_owned(), None),
        ("", saved.save(), None),
        (" --clue mover", "Ra1".to_owned(), None),
        (" --clue mover", saved.save(), None),
        ("", LAST_ACE.to_owned(), Some("AC -> foundation")),
        ("", format!("{LAST_ACE}moves:\nAC -> foundation"), None),
        ("", format!("{UNSEEN}-\nstock: ?"), None),
        (
            "",
            format!("{UNSEEN}AD\nstock: ?"),
            Some("AD -> foundation"),
        ),
    ];
    for (options, game, moves) in cases {
        let ask = |json: &str| match moves {
            Some(moves) => run_with_moves(&format!("hint -{options}{json}"), &game, moves),
            None => run(&format!("hint -{options}{json}"), &game),
        };
        let told = ask("");
        let expected = (0, "solvable in 0 moves\nthe game is won\n");
        assert_eq!((told.code, told.out.as_str()), expected, "{game}");
        let answer = ask(" --json").json().remove(0);
        assert_eq!(
            (&answer["won"], &answer["play"]),
            (&json!(true), &Value::Null)
        );
    }
}

#[test]
fn with_a_file_of_moves_a_puzzles_own_are_its_solution() {
    let hint = run_with_moves("hint - --quick --steps 0", "Ra1 Pb1\nmoves:\na1xb1", "");
    assert_eq!(hint.out, "solvable in 1 move\nplay Ra1xb1\n");
}
