//! `show --html`, and the picture of a long win. `page_in_browser.py` runs the pages' scripts.

use crate::{run, run_with_moves};
use serde_json::{Value, json};

const WON_DEAL: &str = include_str!("../../../tests/released/written/winnable.txt");

fn data_of(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn a_page_holds_the_win_that_a_deal_carries_and_nothing_from_outside() {
    let page = run("show - --html --steps 1", WON_DEAL);
    assert_eq!((page.code, page.err.as_str()), (0, ""));
    assert!(page.out.contains("<title>Deal 2</title>"));
    for outside in ["http:", "https:", "src=", "<link", "@import"] {
        assert!(!page.out.contains(outside), "{outside}");
    }

    let data = data_of(&page.out);
    assert_eq!(data["texts"][0], "9S pile 1 -> pile 0");
    let mut places: Vec<Vec<(char, u32)>> =
        serde_json::from_value(data["scene"]["places"].clone()).unwrap();
    let moves: Vec<[usize; 3]> = serde_json::from_value(data["scene"]["moves"].clone()).unwrap();
    for [from, to, _] in moves {
        let card = places[from].pop().unwrap();
        places[to].push(card);
    }
    for (foundation, suit) in places[2..10].iter().zip("SSHHDDCC".chars()) {
        let whole: Vec<_> = (1..=13).map(|rank| (suit, rank)).collect();
        assert_eq!(*foundation, whole);
    }
}

#[test]
fn a_page_goes_on_from_a_file_of_moves_unless_they_win() {
    let texts = |moves| {
        let page = run_with_moves("show --html -", "R P P", moves);
        data_of(&page.out)["texts"].clone()
    };
    assert_eq!(texts("Ra1xb1"), json!(["Rb1xc1"]));
    assert_eq!(texts("Ra1xb1\nRb1xc1"), json!(["Ra1xb1", "Rb1xc1"]));
}

#[test]
fn pages_and_pictures_count_piles_as_asked() {
    let deal = run("show - --json", WON_DEAL).out;
    let data = data_of(&run("show - --html --piles-from 1", &deal).out);
    assert_eq!(data["texts"][0], "9S pile 2 -> pile 1");
    assert_eq!(data["scene"]["firstPile"], 1);
    let picture = run("show - --svg --solution --piles-from 1", &deal).out;
    assert!(picture.contains(">1. 9S pile 2 → pile 1<") && picture.contains(">pile 10<"));
    assert!(!picture.contains("pile 0"));
}

#[test]
fn a_title_or_an_id_stays_text() {
    let text = r#"</title></script><!--<img src=x onerror='f("&amp;")'>{data}"#;
    let plain = run("show - --html", "R P").out;
    for key in ["title", "id"] {
        let board = json!({key: text, "pieces": [["R", 0, 0], ["P", 1, 0]]});
        let page = run("show - --html", &board.to_string()).out;
        for mark in ['<', '>', '\''] {
            assert_eq!(page.matches(mark).count(), plain.matches(mark).count());
        }
        assert!(page.contains("&lt;/title&gt;&lt;/script&gt;&lt;!--&lt;img"));
        assert!(page.contains("&amp;amp;") && page.contains("&gt;{data}</h1>"));
    }
}

#[test]
fn without_a_win_the_page_shows_the_position_and_says_why() {
    let lost = run("show - --html", "P P");
    assert_eq!(lost.code, 1);
    assert!(lost.out.contains("unsolvable: the pawn on a1 can never"));
    assert_eq!(
        data_of(&lost.out)["scene"]["pieces"][1],
        json!(["P", 1, 0, null])
    );

    let open = run("show deal:1 --html --steps 1", "");
    assert_eq!(open.code, 3);
    assert!(
        open.out
            .contains("No solution was found: the step budget ran out")
    );
    assert_eq!(data_of(&open.out)["texts"], json!([]));
}

#[test]
fn far_coordinates_stay_exact_and_take_no_room() {
    let board = json!({"pieces": [["R", i64::MIN, i64::MAX], ["P", i64::MAX, i64::MAX]]});
    let data = data_of(&run("show - --html", &board.to_string()).out);
    let files = json!([i64::MIN.to_string(), i64::MAX.to_string()]);
    assert_eq!(data["scene"]["files"], files);
    assert_eq!(data["scene"]["moves"], json!([[0, 1]]));
}

/// A row of rooks, with the win in which the first takes all the others.
fn rooks(count: usize) -> String {
    let pieces: Vec<Value> = (0..count).map(|x| json!(["R", x, 0])).collect();
    let moves: Vec<Value> = (1..count).map(|x| json!([[x - 1, 0], [x, 0]])).collect();
    json!({"pieces": pieces, "moves": moves}).to_string()
}

#[test]
fn a_page_grows_by_a_few_bytes_for_a_move() {
    let page = run("show - --html", &rooks(2000));
    assert_eq!(page.code, 0);
    assert!(page.out.len() < 30_000 + 2000 * 70);
}

#[test]
fn what_does_not_fit_a_page_is_refused() {
    let refused = run("show - --html --memory 1M", &rooks(2000));
    assert_eq!((refused.code, refused.out.as_str()), (2, ""));
    assert!(refused.err.contains("pass --memory"));

    let crowd = run("show - --html", &"R ".repeat(5_001));
    assert_eq!((crowd.code, crowd.out.as_str()), (2, ""));
    assert!(crowd.err.contains("at most 5000 pieces or cards"));

    let pack = run("show - --html", "R P\n---\nP R");
    assert_eq!((pack.code, pack.out.matches("</html>").count()), (2, 1));
    assert_eq!(run("show - --html --json", "R P").code, 2);
}

#[test]
fn a_long_win_is_drawn_as_views_with_every_move_and_no_arrow() {
    let picture = run("show - --svg --solution", WON_DEAL);
    assert!(picture.err.contains("--html") && picture.out.contains("--html"));
    assert_eq!(picture.out.matches('→').count(), 230);
    assert_eq!(picture.out.matches(">After move ").count(), 7);
    assert!(!picture.out.contains("marker-end"));

    let short = run(
        "show - --svg --solution",
        "ranks: 1\nAS AS AH AH\nAD AD AC AC",
    );
    assert_eq!(short.out.matches("marker-end").count(), 8);
    assert_eq!(short.err, "");
}

#[test]
fn any_picture_comes_as_svg_or_tikz() {
    let layout = "title: 100% & more\nranks: 1\nAS AH AD AC\nstock: AS AH AD AC";
    for (command, input) in [
        ("show - --solution", "title: 100% & more\nRa1 Pc1 Nc3"),
        ("show - --solution", layout),
        ("reduce chess -", "p cnf 1 1\n1 0"),
        ("reduce cards - --witness", "p cnf 1 1\n1 0"),
    ] {
        let svg = run(&format!("{command} --svg"), input).out;
        let tikz = run(&format!("{command} --tikz"), input).out;
        assert!(svg.contains("<use "), "{command}");
        for (in_svg, in_tikz) in [
            ("<use ", r"\pic["),
            ("<text ", r"\node["),
            ("marker-end", "-latex"),
        ] {
            assert_eq!(svg.matches(in_svg).count(), tikz.matches(in_tikz).count());
        }
        assert_eq!(input.contains('%'), tikz.contains(r"{100\% \& more}"));
    }
    assert_eq!(run("show - --svg --tikz", "Ra1").code, 2);
}
