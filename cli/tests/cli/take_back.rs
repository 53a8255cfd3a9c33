//! Whether a loss holds if cards may come back from the foundations.

use super::run;

/// The only pile has its aces under its twos.
const BURIED: &str = "ranks: 2\nfoundations: 2H 2H 2D 2D 2C 2C\nAS AS 2S 2S";
/// Only the 3S from the foundation, put on a 4S, lets the 2S off its ace.
const SAVED: &str = "ranks: 4\nfoundations: 3S 4H 4H 4D 4D 4C 4C\n3S 4S 4S\nAS 2S";

fn assert_lost(options: &str, layout: &str, headline: &str, even_with_take_back: Option<bool>) {
    let text = run(&format!("solve -{options}"), layout);
    assert_eq!(text.code, 1, "{}", text.err);
    assert_eq!(text.out.split([':', '\n']).next(), Some(headline));
    let json = run(&format!("solve - --json{options}"), layout).json();
    assert_eq!(json[0]["verdict"], "unsolvable");
    let expected = even_with_take_back.map(serde_json::Value::from);
    assert_eq!(json[0].get("even_with_take_back"), expected.as_ref());
}

#[test]
fn a_loss_says_whether_it_holds_with_take_back() {
    assert_lost(
        "",
        BURIED,
        "unsolvable even with cards taken back",
        Some(true),
    );
    assert_lost("", SAVED, "unsolvable without taking cards back", None);
    assert_lost(" --rules generalized", BURIED, "unsolvable", None);
}

#[test]
fn a_stop_leaves_the_plain_loss() {
    assert_lost(
        " --steps 0",
        BURIED,
        "unsolvable without taking cards back",
        None,
    );
}
