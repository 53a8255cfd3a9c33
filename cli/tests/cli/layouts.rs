//! Deal numbers, games in progress, and variables that no clause uses.

use super::{run, run_with_moves};

#[test]
fn a_range_keeps_its_generator() {
    let range = run("deal ms31999..32,000 --json", "").json();
    assert_eq!(range[1]["id"], "ms32000");
    let cards =
        |number: &str| run(&format!("show deal:{number} --json"), "").json()[0]["stock"].clone();
    assert_eq!(range[0]["stock"], cards("#31999"));
    assert_eq!(range[1]["stock"], cards("ms32000"));
    assert_ne!(range[1]["stock"], cards("32000"));
    assert_eq!(run("deal 1..ms3", "").code, 2);
    assert_eq!(run("deal 1-200", "").code, 2);
}

#[test]
fn moves_are_played_or_said_to_be_left() {
    // The rook must take c1 first, since it cannot come back from a3 or reach a3 from c1.
    let spoiled = "Rb1 Pa1 Pc1 Pa3\nmoves:\nb1xa1";
    for command in ["solve -", "show -", "count -"] {
        let at_start = run(command, spoiled);
        assert_eq!(at_start.code, 0);
        assert!(at_start.err.contains("--after-moves"), "{command}");
    }
    let played = run("solve - --after-moves", spoiled);
    assert_eq!(played.code, 1);
    assert!(!played.err.contains("unplayed"));
    assert_eq!(run("solve -", "Ra1 Pa3\nmoves:\na1xa3").err, "");

    let drawn = run("show - --after-moves --json", "deal: 2\nmoves:\ndraw").json();
    assert_eq!(drawn[0]["waste"].as_array().unwrap().len(), 1);
}

#[test]
fn decode_gives_every_declared_variable_a_value() {
    let formula = "p cnf 5 1\n1 -2 0";
    let reduced = run("reduce chess - --witness --json", formula);
    assert_eq!(reduced.err, "");
    let decoded = run_with_moves("decode --json chess -", formula, &reduced.out).json();
    assert_eq!(decoded[0]["assignment"].as_array().unwrap().len(), 5);
}
