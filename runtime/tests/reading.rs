//! Puzzles as people write them, and what the reader says when they are wrong.

use lonehand_runtime::cards::Layout;
use lonehand_runtime::chess::Board;
use lonehand_runtime::notation::{AnyEntry, Format, Reader};

const BOARD_FORMS: [&str; 12] = [
    "Q . .\n. . N\nP . .",
    "q..\n..n\np..",
    "Q--\n--N\nP--",
    "Q2/2N/P2",
    "8/8/8/8/8/Q7/2N5/P7 w - - 0 1",
    "....Q.....N.P...",
    "♕ · ·\n· · ♞\n♟\u{fe0e} · ·",
    "+---+---+---+\n| Q |   |   |\n+---+---+---+\n|   |   | N |\n+---+---+---+\n| P |   |   |\n+---+---+---+",
    "3|q|_|_|\n2|_|_|n|\n1|p|_|_|\n  a b c",
    "Qa3, Nc2, Pa1",
    "queen a3; knight c2; P(0, 0)",
    "{\n  \"pieces\": [[\"Q\", 0, 2], [\"N\", 2, 1], [\"P\", 0, 0]]\n}",
];

const LAYOUT_FORMS: [&str; 5] = [
    "ranks: 1\nAS AH\n-\nAD AC\nstock: AC AD AS AH",
    "Ranks: 1\nFoundations: H-0 C-0\nTalon: ac ad as ah\n: as ah\n:\n: ad ac",
    "ranks: 1\n♠A, ♥A\n-\n♦A, ♣A\nstock: A♣ A♦ 1S 1H",
    "ranks: 1\ntableau: [AS AH] [] [AD AC]\nstock: [AC AD AS AH]",
    r#"{"ranks":1,"tableau piles":[["AS","AH"],[],["AD","AC"]],"stock":["AH","AS","AD","\u2663A"]}"#,
];

/// The same text as different editors save it.
fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let mut forms = vec![
        text.into(),
        format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")).into(),
        text.replace('\n', "\r").into(),
        format!("# a comment\n\n  {}  \n\n", text.replace('\n', " \n\n  ")).into(),
        utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
        format!("// a comment\n```\n{text}\n```\n").into(),
    ];
    if !text.starts_with('{') {
        forms.push(format!("Challenge #3\n{text} # the end").into());
    }
    forms
}

fn read_one(bytes: &[u8]) -> AnyEntry {
    let mut entries: Vec<_> = Reader::new(bytes).collect();
    assert_eq!(entries.len(), 1, "{}", String::from_utf8_lossy(bytes));
    entries
        .remove(0)
        .unwrap_or_else(|error| panic!("{error} in {}", String::from_utf8_lossy(bytes)))
}

#[test]
fn every_form_of_a_board_is_the_same_position() {
    let expected: Board = "Q(0, 2) N(2, 1) P(0, 0)".parse().unwrap();
    for bytes in BOARD_FORMS.into_iter().flat_map(saved_forms) {
        assert!(
            matches!(read_one(&bytes), AnyEntry::Chess(entry) if entry.puzzle == expected),
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn every_form_of_a_layout_is_the_same_position() {
    let expected: Layout = LAYOUT_FORMS[0].parse().unwrap();
    for bytes in LAYOUT_FORMS.into_iter().flat_map(saved_forms) {
        assert!(
            matches!(read_one(&bytes), AnyEntry::Cards(entry) if entry.puzzle == expected),
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn what_is_wrong_or_ambiguous_is_told_with_its_place() {
    let inputs = [
        "",
        "N . X .\n. . . R",
        "N . .\n. . . R\n. P . .",
        "Nx..\n...R",
        "Rook near d4\nNa3",
        "rules solo\nKa1 Rb1",
        "rule: solo\nKa1 Rb1",
        "rules: sollo\nKa1 Rb1",
        "rules: classic\nKa1 Rb1",
        "rules: solo\nKa1 Kb1",
        "Ra1 Qa1",
        "Ra1 d4 Xd5 R(1, 99999999999999999999)",
        "size: 4\nRa1 Re1",
        "size: 8\nR.\n.P",
        "3R/n1P1",
        "R99999999999/P",
        "R  P N",
        "R . P\n-----\nP . R",
        "R-P\n---\nP--",
        "1 R .\n2 . P",
        "...RN.P.....N..P\n...RN.P.....N..P",
        "deal 24",
        "deal: 1..3",
        "deal: 100000000000000000001",
        "ranks: 1\nAS AS AS AH AD AD AC AC",
        "ranks: 1\nAS AS AH AH AD AD AC",
        "ranks: 1\nAS AS AH AH AD AD AC 2C",
        "ranks: 4000000000\nAS",
        "AS AS AH AH AD AD AC AC",
        "ranks: 1\nAS SA 1X",
        "ranks: 1\nAS AS\nstock: AH AH AD\nAD AC AC",
        r#"{"game":"chess","pieces":[["R",0,0],["R",0,1.5]]}"#,
        r#"{"game":"chess","rules":"solo","rules":"solitaire","pieces":[]}"#,
        r#"{"game":"chess","pieces":[]}"#,
        r#"{"game":"go"}"#,
        r#"{"game":"chess","pieces":[["R",0,"#,
        r#"{"game":"chess","pieces":[["R",0,0]],}"#,
        r#"{"rule":"solo","pieces":[["R",0,0]]}"#,
        "{king: a1, rook: b2}",
        "Rd4 Na1\nRd4xa1",
        "24\n31",
        "R\0P",
    ];
    let explain = |input: &str| {
        format!(
            "{input:?}\n  {}\n",
            Reader::new(input.as_bytes())
                .find_map(Result::err)
                .expect(input)
        )
    };
    insta::assert_snapshot!(inputs.map(explain).concat());
}

#[test]
fn a_format_settles_two_readings() {
    let text = "...RN.P.....N..P\n...RN.P.....N..P".as_bytes();
    assert_eq!(Reader::new(text).format(Format::Flat).flatten().count(), 2);
    assert_eq!(Reader::new(text).format(Format::Grid).flatten().count(), 1);
}

#[test]
fn a_bad_line_of_a_batch_costs_only_itself() {
    let good = br#"{"pieces":[["R",0,0]]}"#;
    let lines: [&[u8]; 8] = [
        b"nonsense",
        good,
        br#"{"pieces":[["R","#,
        good,
        b"{\"title\":\"\xff\"}",
        b"[1, 2",
        good,
        br#"{"id":"#,
    ];
    let read: Vec<bool> = Reader::new(&lines.join(&b'\n')[..])
        .map(|entry| entry.is_ok())
        .collect();
    assert_eq!(read, [false, true, false, true, false, false, true, false]);
}

#[test]
fn an_invisible_mark_before_json_is_one_error() {
    for mark in ["\u{200b}", " \u{feff}", "\u{1a}"] {
        let text = format!("{mark}{{\"pieces\":[]}}\n---\nRa1");
        let entries = Reader::new(text.as_bytes()).take(3);
        let read: Vec<bool> = entries.map(|entry| entry.is_ok()).collect();
        assert_eq!(read, [false, true]);
    }
}

#[test]
fn deals_match_pysolfc() {
    let first_pile = |number| {
        Layout::deal(number)
            .unwrap()
            .to_string()
            .lines()
            .nth(1)
            .unwrap()
            .to_owned()
    };
    assert_eq!(
        [1, 24, 32_000, 12_345_678_901_234_567_890].map(first_pile),
        ["3D AS KD 7D", "KC 9D JH 2C", "KH 3C 7C 7H", "2C 4D 5H 7S"]
    );
}

#[test]
fn a_deal_typed_in_rows_or_without_its_stock_label_is_not_another_game() {
    let deal = Layout::deal(2)
        .unwrap()
        .with_rules(lonehand_runtime::cards::Rules::Classic)
        .unwrap();
    let stock = deal.to_string().lines().last().unwrap().to_owned();
    let mut rows = vec![Vec::new(); 4];
    for pile in deal.tableau() {
        for (row, card) in rows.iter_mut().zip(pile) {
            row.push(card.to_string());
        }
    }
    let rows: String = rows.iter().map(|row| row.join(" ") + "\n").collect();
    let error = |text: String| text.parse::<Layout>().unwrap_err().to_string();
    assert_eq!(format!("{rows}{stock}").parse().as_ref(), Ok(&deal));
    assert!(error(deal.to_string().replace("stock:", "")).contains("could be a pile or the stock"));
    assert!(error(deal.to_string().replace(&stock, "")).contains("every card must be known"));

    let meant: Layout = format!("ranks: 13\n{rows}{stock}").parse().unwrap();
    assert_eq!(meant.to_string().parse(), Ok(meant));
}
