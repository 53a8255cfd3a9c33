//! The games that are dealt by number.

use super::run;

/// The first pile, the last pile and the start of the stock in `PySolFC`'s game 24.
const GAME_24: &[(&str, &str, &str, &str)] = &[
    ("busy-aces", "KC", "JD", "AD 5H 10C JH"),
    (
        "famous-fifty",
        "KC 9D JH 2C 9D",
        "6S 6H AC 5D 3D",
        "6D 7C AH QC",
    ),
    ("limited", "KC AD 2C", "JD 4D 9H", "4S 8S JD 5D"),
    ("san-juan-hill", "KC 9D 9C 9H", "6S JH 3D 9H", "2D 5C QH 3D"),
    ("thirty-nine-steps", "KC 5H AH", "AD KH JD", "5D 9D AS 6H"),
    ("waning-moon", "KC 5H AH 5D", "AD KH JD 7C", "AH QC 9S 8H"),
];

#[test]
fn each_has_the_cards_of_pysolfc_and_reads_back() {
    for (game, first, last, stock) in GAME_24 {
        let text = run(&format!("deal 24 --game {game}"), "").out;
        assert!(text.contains(&format!("\n{first} ")), "{text}");
        let (piles, rest) = text.split_once("\nstock: ").unwrap();
        assert!(piles.lines().last().unwrap().starts_with(last), "{text}");
        assert!(rest.starts_with(stock), "{text}");

        let json = run(&format!("deal 24 --game {game} --json"), "").out;
        for printed in [&text, &json] {
            let read = run("show - --json", printed);
            assert_eq!(read.err, "");
            assert_eq!(read.out, json);
        }
    }
}

#[test]
fn the_game_is_named_in_many_ways() {
    let dealt = run("deal 24 --game waning-moon --json", "").json();
    for (source, input) in [
        ("deal:24 --game waning-moon", ""),
        ("deal:waning-moon-24", ""),
        ("deal:waning_moon:ms24", ""),
        ("-", "game: Waning Moon\ndeal: 24"),
        ("-", "game: cards\ndeal: Waning Moon #00024 # a comment"),
        ("-", r#"{"game":"waning-moon","deal":24}"#),
        ("-", r#"{"deal":"Waning Moon 24"}"#),
    ] {
        let read = run(&format!("show --json {source}"), input);
        assert_eq!(read.err, "", "{source} {input}");
        assert_eq!(read.json()[0]["tableau"], dealt[0]["tableau"]);
    }
}

#[test]
fn other_games_are_refused_by_name() {
    for (arguments, input, complaint) in [
        ("deal 1 --game congress", "", "has other rules"),
        ("deal 1 --game zebra", "", "has other rules"),
        ("deal 1 --game go", "", "`busy-aces`, `san-juan-hill`"),
        ("show deal:octave-1", "", "has other rules"),
        ("show -", "game: Rank and File\ndeal: 1", "has other rules"),
        ("show -", r#"{"game":"gypsy","deal":1}"#, "has other rules"),
        (
            "show deal:limited-1 --game busy-aces",
            "",
            "but the game is",
        ),
        ("show - --game limited", "deal: 1", "for a numbered deal"),
        ("show -", "deal: limited -1", "a deal number is"),
    ] {
        let refused = run(arguments, input);
        assert_eq!(refused.code, 2, "{arguments} {input}");
        assert!(refused.err.contains(complaint), "{}", refused.err);
    }
}
