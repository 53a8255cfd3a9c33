//! Layouts with `stock: ?`.

use crate::{run, run_with_moves};
use serde_json::json;

const PILES: &str = "ranks: 3\n3S AH 2D\nAS 3D 2S\n2C 3H AD\n";

fn table(stock: &str) -> String {
    format!("{PILES}stock: {stock}\n")
}

#[test]
fn hint_ranks_every_move_and_calls_it_an_estimate() {
    let text = run("hint -", &table("?"));
    assert_eq!(text.code, 3, "{}", text.err);
    assert!(
        text.out
            .starts_with("unknown: 15 cards are unseen, so this is only an estimate")
    );
    assert!(text.out.contains("\nplay AD pile 2 -> foundation\n"));
    assert!(text.out.contains(" after stock -> waste"), "{}", text.out);

    let answer = &run("hint - --json", &table("?")).json()[0];
    assert_eq!(answer["verdict"], "unknown");
    assert_eq!(answer["estimate"], true);
    assert_eq!(answer["play"], json!([2, "foundation"]));
    assert_eq!(answer["next"][0]["move"], answer["play"]);
    assert_eq!(answer["next"].as_array().unwrap().len(), 3);
}

#[test]
fn hint_keeps_to_its_limits() {
    for (option, reason) in [
        ("--steps 1", "step budget"),
        ("--timeout 0", "time ran out"),
        ("--memory 1M", "--memory"),
    ] {
        let answer = run(&format!("hint - {option}"), &table("?"));
        assert_eq!(answer.code, 3);
        assert!(answer.out.contains(reason), "{}", answer.out);
    }
}

#[test]
fn every_spelling_shows_as_one_mark_and_reads_back() {
    let shown = run("show -", &table("?")).out;
    assert!(shown.ends_with("\nstock: ?  # 15 cards\n"), "{shown}");
    let each_card = "?? ".repeat(15);
    for stock in [
        "???",
        "? ? ?",
        "Unknown",
        "face down",
        "15 cards",
        "? (15)",
        &each_card,
    ] {
        assert_eq!(run("show -", &table(stock)).out, shown, "{stock}");
    }
    assert_eq!(run("show -", &format!("stock: ?\n{PILES}")).out, shown);
    assert_eq!(run("show -", &shown).out, shown);

    let as_json = run("show - --json", &shown);
    assert_eq!(as_json.json()[0]["stock"], "?");
    assert_eq!(run("show -", &as_json.out).out, shown);
}

#[test]
fn solve_explains_why_it_has_no_verdict() {
    let text = run("solve -", &table("?"));
    assert_eq!(text.code, 3);
    assert!(text.out.starts_with("unknown: the stock is unseen"));
    assert!(text.out.contains("lonehand hint"));
    let answer = &run("solve - --json", &table("?")).json()[0];
    assert_eq!(answer["verdict"], "unknown");
    assert_eq!(answer["unseen"], 15);
}

#[test]
fn what_needs_the_order_is_refused() {
    for command in ["show - --svg", "verify - none.cert"] {
        let refusal = run(command, &table("?"));
        assert_eq!((refusal.code, refusal.out.as_str()), (2, ""));
        assert!(refusal.err.contains("lonehand hint"), "{}", refusal.err);
    }
    let error = table("?").parse::<lonehand::Layout>().unwrap_err();
    assert!(error.to_string().contains("the stock is unseen"));
}

#[test]
fn moves_may_not_draw_or_give_the_order_away() {
    for command in ["hint -", "solve -", "show -", "check -"] {
        let in_file = run_with_moves(command, &table("?"), "AD -> foundation\ndraw");
        let own = run(command, &(table("?") + "moves: draw"));
        for refusal in [in_file, own] {
            assert_eq!(refusal.code, 2);
            assert!(refusal.err.contains("write the table as it stands"));
        }
        let wrong = run_with_moves(command, &table("?"), "AC -> foundation");
        assert!(wrong.out.contains("in the stock"), "{}", wrong.out);
        assert!(!wrong.out.contains("away"), "{}", wrong.out);
    }
    let later = run_with_moves("hint -", &table("?"), "AD -> foundation");
    assert!(later.out.contains("after 2D pile 0 -> foundation"));
}

#[test]
fn slips_in_the_table_are_errors() {
    for (input, message) in [
        (
            table("14 cards"),
            "this stock has 14 cards, but the table lacks 15",
        ),
        (table("AC ? ?"), "`?` is not a card"),
        (table("?") + "waste: AD AD", "AD appears 3 times"),
        (
            table("?").replace("ranks: 3", "ranks: 4000000000"),
            "at most",
        ),
    ] {
        let refusal = run("hint -", &input);
        assert_eq!(refusal.code, 2);
        assert!(refusal.err.contains(message), "{}", refusal.err);
    }
}

#[test]
fn with_nothing_left_to_see_the_hint_is_exact() {
    let answer = run("hint -", "ranks: 1\nAS AH AD AC\nwaste: AS AH AD\nstock: ?");
    assert_eq!(answer.code, 0);
    assert!(answer.out.starts_with("solvable in 9 moves\nplay "));
}
