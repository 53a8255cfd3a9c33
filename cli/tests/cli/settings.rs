//! The four settings of the card rules, and the moves that they allow.

use super::{run, run_with_moves};
use serde_json::json;

/// Only the 3S from the foundation, put on a 4S, lets the 2S off its ace.
const SAVED: &str = "ranks: 4\nfoundations: 3S 4H 4H 4D 4D 4C 4C\n3S 4S 4S\nAS 2S";
/// A run must move, a card must come back, and the waste must be turned over.
const TABLE: &str = "build: any-suit\nruns: built\npasses: 2\ntake_back: true\nranks: 5\n\
    foundations: 5S 4H 3H 5D 5D 5C 5C\nAS 4S 3S\n5H\n-\nwaste: 5S 2S\nstock: 4H 5H";

#[test]
fn a_loss_is_under_the_rules_that_the_puzzle_has() {
    let first_line = |options: &str| {
        let solved = run(&format!("solve -{options}"), SAVED);
        (
            solved.code,
            solved.out.split([':', '\n']).next().unwrap().to_owned(),
        )
    };
    assert_eq!(
        first_line(""),
        (1, "unsolvable without taking cards back".into())
    );
    assert_eq!(first_line(" --rules forty-thieves").0, 0);
    assert_eq!(first_line(" --rules classic,take_back=true").0, 0);

    let stopped = run("solve deal:135 --steps 1 --json", "");
    assert_eq!(
        (stopped.code, &stopped.json()[0]["verdict"]),
        (3, &json!("unknown"))
    );
    assert!(stopped.out.contains("lost without taking cards back"));
    assert_eq!(run("solve deal:135", "").out, "unsolvable\n");
}

#[test]
fn a_certificate_without_taking_back_leaves_the_deal_undecided() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().display();
    assert_eq!(
        run(
            &format!("solve deal:135 --rules classic --certificate {path}"),
            ""
        )
        .code,
        1
    );
    assert_eq!(
        run(&format!("verify deal:135 {path} --rules classic"), "").code,
        0
    );
    let verified = run(&format!("verify deal:135 {path}"), "");
    assert_eq!(verified.code, 3);
    assert!(
        verified
            .out
            .contains("verified as unsolvable without taking cards back")
    );
}

#[test]
fn the_new_moves_read_alike_in_text_and_json() {
    let in_json = json!([
        [0, 1, 2],
        ["foundation:4H", 2],
        ["stock", "waste"],
        ["stock", "waste"],
        ["waste", "stock"]
    ]);
    for moves in [
        &in_json.to_string(),
        "4S -> 5H\n4H -> space\ndraw 2\nredeal",
        "4S 3S -> 5H\n4H foundation -> pile 2\ndraw 2\nwaste -> stock",
        "pile 0 -> pile 1\n4H to an empty pile\ndraw twice\nRedeal",
        "4S pile 0 (2 cards) -> pile 1\n4H -> pile 2\ndraw 2\nredeal",
    ] {
        let shown = run_with_moves("show --json -", TABLE, moves);
        let after = &shown.json()[0];
        assert_eq!(
            after["tableau"],
            json!([["AS"], ["5H", "4S", "3S"], ["4H"]]),
            "{moves}: {}",
            shown.err
        );
        assert_eq!(after["stock"], json!(["5S", "2S", "4H", "5H"]));
        assert_eq!(after["rules"], "double-rail");
    }
}

#[test]
fn a_move_that_the_rules_lack_is_refused_with_the_reason() {
    for (options, moves, reason) in [
        (" --rules streets", "[[0,1,2]]", "one at a time"),
        ("", "[[0,2,3]]", "does not end in a run of 3"),
        ("", r#"[[0,"foundation",2]]"#, "no card moves between"),
        ("", r#"[["waste","stock"]]"#, "until the stock is empty"),
        (" --rules streets", "draw 2\nredeal", "no redeal is left"),
        (
            "",
            r#"[["foundation:2H",2]]"#,
            "no foundation has 2H on top",
        ),
        (
            " --rules classic",
            r#"[["foundation:4H",2]]"#,
            "never come back",
        ),
    ] {
        let checked = run_with_moves(&format!("check{options} -"), TABLE, moves);
        assert_eq!(checked.code, 1, "{moves}: {}", checked.err);
        assert!(checked.out.contains(reason), "{}", checked.out);
    }
}

#[test]
fn a_bad_setting_is_an_error() {
    for (header, complaint) in [
        ("build: same-suite", "did you mean `same-suit`"),
        ("passes: 0", "1 or more passes"),
        ("take_back: maybe", "`false`, `true`"),
        ("rules: generalized\nruns: built", "have no settings"),
        ("rules: congress", "has other rules"),
        (
            "title: Josephine",
            "could be a remark or the game `josephine`",
        ),
    ] {
        let refused = run("show -", &format!("{header}\n{SAVED}"));
        assert_eq!(refused.code, 2, "{header}");
        assert!(refused.err.contains(complaint), "{}", refused.err);
    }
}

#[test]
fn a_win_of_each_kind_of_game_is_checked_drawn_and_graded() {
    for game in ["forty-and-eight", "waterloo", "indian"] {
        let solved = run(&format!("solve deal:{game}-1"), "");
        assert!(
            solved
                .out
                .lines()
                .nth(1)
                .unwrap()
                .ends_with("(automatic in PySolFC)")
        );
        assert_eq!(
            solved.out.contains("face-down cards count as known"),
            game == "indian"
        );
        assert_eq!(run(&format!("check deal:{game}-1 -"), &solved.out).code, 0);
        for command in [
            "show deal:1 --solution --svg",
            "show deal:1 --html",
            "deal 1 --grade",
        ] {
            assert_eq!(run(&format!("{command} --game {game}"), "").code, 0);
        }
    }
    assert!(
        run("show - --rules forty-thieves --solution --svg", SAVED)
            .out
            .contains("</svg>")
    );
}

#[test]
fn a_card_gadget_refuses_other_rules() {
    let source = "gadget! { cards g() { p = [AS]; check { rules: forty-thieves; can move p; } } }";
    let checked = run("gadget check -", source);
    assert_eq!(checked.code, 2);
    assert!(
        checked
            .err
            .contains("are for the rules `classic` and `generalized`"),
        "{}",
        checked.err
    );
}

#[test]
fn face_down_cards_are_mentioned_however_their_game_is_named() {
    let cases = [
        ("- --rules emperor", "", true),
        ("- --rules indian,passes=2", "", true),
        ("-", "rules: emperor, passes=2\n", true),
        ("-", "rules: emperor\npasses: 2\n", true),
        ("- --rules streets", "rules: emperor\n", false),
        ("deal:1 --rules emperor", "", true),
        ("deal:emperor-1 --rules classic", "", true),
        ("deal:limited-1 --rules emperor", "", false),
    ];
    for (arguments, header, is_mentioned) in cases {
        for command in ["solve", "hint --quick"] {
            for (output, mention) in [("", "face-down cards"), (" --json", "face_down_known")] {
                let line = format!("{command} {arguments} --steps 1000{output}");
                let answer = run(&line, &format!("{header}{SAVED}")).out;
                assert!(!answer.is_empty(), "{line}");
                assert_eq!(answer.contains(mention), is_mentioned, "{header}{line}");
            }
        }
    }
}
