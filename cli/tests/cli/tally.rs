//! `lonehand tally`

use crate::run;

fn counts(input: &str) -> Vec<String> {
    let row = |line: &serde_json::Value| {
        ["game", "solvable", "unsolvable", "unknown"]
            .map(|key| line[key].to_string())
            .join(" ")
    };
    run("tally - --json", input)
        .json()
        .iter()
        .map(row)
        .collect()
}

#[test]
fn games_and_rules_are_counted_apart() {
    let deals = "id: 1\ndeal: 1\n---\nid: 1\ndeal: lucas 1\n---\nid: 1\nrules: classic\ndeal: 1";
    let results = run("solve - --json --steps 1", deals).out;
    assert!(results.contains(r#""game":"lucas","rules":"lucas""#));
    assert_eq!(
        counts(&results.repeat(2)),
        [
            "\"forty-thieves\" 0 0 1",
            "\"forty-thieves\" 0 0 1",
            "\"lucas\" 0 0 1"
        ]
    );
}

#[test]
fn a_verdict_replaces_an_unknown_and_its_opposite_is_an_error() {
    let results = r#"{"id":"1","verdict":"unknown"}
        {"id":1,"verdict":"solvable"}
        {"id":"1","verdict":"unknown"}

        {"id":"2","verdict":"unsolvable"}
        {"verdict":"unknown"}
        {"verdict":"unknown"}
        "#;
    assert_eq!(counts(results), ["null 1 1 2"]);
    assert_eq!(
        counts(&format!("\u{feff}{}", results.replace('\n', "\r\n"))),
        ["null 1 1 2"]
    );
    for (last, cause) in [
        (
            r#"{"id":"1","verdict":"unsolvable"}"#,
            "line 8: `1` has the opposite verdict in <stdin>, line 2",
        ),
        (r#"{"id":"3","verd"#, "line 8: this is no result"),
    ] {
        let refused = run("tally -", &format!("{results}{last}"));
        assert_eq!((refused.code, &*refused.out), (2, ""));
        assert!(refused.err.contains(cause), "{}", refused.err);
    }
}
