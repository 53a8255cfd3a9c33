//! Layouts and formulas as other programs and people write them.

use lonehand_runtime::cards::{DealNumber, Layout};
use lonehand_runtime::notation::{DiagnosticKind, Dimacs};

fn deal() -> Layout {
    Layout::deal(2).unwrap()
}

fn piles() -> Vec<Vec<String>> {
    let deal = deal();
    let piles = deal.tableau();
    piles
        .map(|pile| pile.map(|card| card.to_string()).collect())
        .collect()
}

fn stock() -> Vec<String> {
    deal().stock().map(|card| card.to_string()).collect()
}

fn lines(piles: &[Vec<String>], gap: &str) -> String {
    let lines: Vec<String> = piles.iter().map(|pile| pile.join(gap)).collect();
    lines.join("\n")
}

fn wrapped(cards: &[String], width: usize) -> String {
    let rows: Vec<Vec<String>> = cards.chunks(width).map(<[String]>::to_vec).collect();
    lines(&rows, " ")
}

#[track_caller]
fn assert_reads(text: &str, expected: &Layout) {
    assert_eq!(text.parse().as_ref(), Ok(expected), "{text}");
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let error = text.parse::<Layout>().expect_err(text).to_string();
    assert!(error.contains(cause), "{text}\n{error}");
}

#[test]
fn a_deal_number_reads_as_pysolfc_shows_it() {
    let expected = Layout::deal(24).unwrap();
    for number in [
        "#00024",
        "# 24",
        "ms24",
        "#MS24",
        "24 #1",
        "#24 # hard",
        "Forty Thieves #24",
    ] {
        assert_reads(&format!("deal: {number}"), &expected);
    }
    assert_reads(r#"{"deal":24}"#, &expected);
    assert_reads(r##"{"game":"cards","deal":"#00024"}"##, &expected);

    let long = Layout::deal(12_345_678_901_234_567_890).unwrap();
    for number in [
        "12345-67890-12345-67890",
        "12,345,678,901,234,567,890",
        "#1234 5678 9012 3456 7890",
    ] {
        assert_reads(&format!("deal: {number}"), &long);
    }
}

#[test]
fn what_may_be_several_numbers_is_no_deal() {
    for number in [
        "1-200",
        "100-200",
        "1,2,3",
        "2.5",
        "24 25",
        "1, 200",
        "-1",
        "ms0",
        "ms8589934592",
    ] {
        assert!(number.parse::<DealNumber>().is_err(), "{number}");
    }
    assert_refused("deal: Lucas 24", "no numbered deals of `Lucas`");
    assert_refused(r#"{"deal":1.000}"#, "expected a deal");
    assert_refused(r#"{"deal":1,"stock":[]}"#, "has no `stock`");
}

/// The piles are from the Python package `pysol_cards`.
#[test]
fn ms_always_means_the_microsoft_generator() {
    for (number, first_pile) in [
        ("ms32000", "7D 7C 6S 10D"),
        ("ms2147483647", "10H 2H 4S AD"),
        ("ms2147483648", "8D 4H 4S KC"),
        ("ms4294967295", "5D 3D 9D 10C"),
        ("ms4294967296", "AD 6D 5S AS"),
        ("ms8589934591", "JH 3H KS 10H"),
    ] {
        let text = Layout::numbered(number.parse().unwrap()).to_string();
        assert_eq!(text.lines().next(), Some(first_pile), "{number}");
    }
}

#[test]
fn a_wrapped_stock_never_becomes_piles() {
    let piles = lines(&piles(), " ");
    for width in 1..64 {
        let stock = wrapped(&stock(), width);
        let mut texts = vec![
            format!("stock: {stock}\n\n{piles}"),
            format!("ranks: 13\nstock: {stock}\n\n{piles}"),
            format!("stock:\n{stock}\ntableau:\n{piles}"),
            format!("Talon:\n{stock}\n{piles}"),
            format!("{piles}\nstock: {stock}"),
        ];
        // A last line of four, straight above the piles, is an eleventh pile with a warning.
        if width != 60 {
            texts.push(format!("stock: {stock}\n{piles}"));
        }
        for text in texts {
            assert_refused(&text, "could be a pile or more of the");
        }
    }
    assert_reads(&format!("Talon: {}\n{piles}", stock().join(" ")), &deal());
}

#[test]
fn a_whole_deck_is_not_piles() {
    let deck = [piles().concat(), stock()].concat();
    for width in [1, 4, 8, 10, 11, 13, 26, 52, 104] {
        assert_refused(&wrapped(&deck, width), "a deck in dealing order");
    }
    assert_refused(
        &format!("stock: {}", deck.join(" ")),
        "a deck in dealing order",
    );
    let run_together = format!("{}\nstock: {}", deck[..40].join(" "), stock().join(" "));
    assert_refused(&run_together, "one pile or several");

    let meant: Layout = format!("ranks: 13\n{}", wrapped(&deck, 11))
        .parse()
        .unwrap();
    assert_reads(&meant.to_string(), &meant);
}

#[test]
fn piles_may_be_nested_or_quoted() {
    let piles = piles();
    let stock = stock();
    let strings: Vec<String> = piles.iter().map(|pile| pile.join(" ")).collect();
    for text in [
        format!("{piles:?}\nstock: {stock:?}"),
        format!("tableau: {piles:?}\nstock: {stock:?}").replace('"', "'"),
        format!(r#"{{"tableau":{piles:?},"stock":{stock:?}}}"#).replace("S\"", "S \""),
        format!("tableau: {piles:#?}\nstock: {stock:?}"),
        format!("tableau: {strings:?}\nstock: {stock:?}"),
        format!("tableau: {piles:?}\nstock: {stock:?}")
            .replace('[', "(")
            .replace(']', ")"),
        format!(r#"{{"tableau":{strings:?},"stock":{:?}}}"#, stock.join(" ")),
    ] {
        assert_reads(&text, &deal());
    }
    assert_refused(
        &format!("tableau: {:?}", [piles, vec![stock]].concat()),
        "a pile or the stock",
    );
}

#[test]
fn piles_may_be_a_spreadsheets_rows_or_columns() {
    let mut lists = piles();
    for (index, pile) in lists.iter_mut().enumerate() {
        pile.insert(0, format!("Pile {index}"));
    }
    lists.push([vec!["Stock".to_owned()], stock()].concat());
    let mut by_column = Vec::new();
    for row in 0..=64 {
        let cell = |list: &Vec<String>| list.get(row).cloned().unwrap_or_default();
        by_column.push(lists.iter().map(cell).collect());
    }
    for gap in [",", ";", "\t"] {
        assert_reads(&lines(&lists, gap), &deal());
    }
    for gap in [",", ";"] {
        assert_reads(&lines(&by_column, gap), &deal());
    }
    let spaced = format!("{}\n,,,\nstock,{}", lines(&piles(), ","), stock().join(","));
    assert_reads(&spaced, &deal());
}

#[test]
fn solvitaires_empty_strings_are_no_cards() {
    let mut stock = stock();
    stock.reverse();
    for foundations in ["[]", r#"["","","","","","","",""]"#, "[[],[]]"] {
        let text = format!(
            r#"{{"tableau piles":{:?},"foundations":{foundations},"stock":{stock:?},"waste":""}}"#,
            piles()
        );
        assert_reads(&text, &deal());
    }
}

#[test]
fn foundations_may_list_their_top_cards_or_all() {
    let json = |foundations: &str| {
        format!(
            r#"{{"ranks":2,"tableau":["2S AH AH 2H 2H","AD AD 2D 2D AC AC 2C 2C"],"foundations":{foundations}}}"#
        )
    };
    let expected = json(r#"{"S":[2,1]}"#).parse().unwrap();
    for foundations in [
        r#"["2S","AS",""]"#,
        r#"["AS","2S","AS"]"#,
        r#"[["AS","2S"],["AS"],[]]"#,
    ] {
        assert_reads(&json(foundations), &expected);
    }
    assert_refused(&json(r#"["AS","2S","2S"]"#), "no foundation is ready");
}

#[test]
fn a_lone_zero_is_named_unless_the_header_counts_it() {
    let read = |text: &str| Dimacs::read(&mut text.as_bytes()).unwrap();
    for text in ["p cnf 3 2\n1 -3 0\n2 3 0\n0\n", "c\n1 -3 0\n\n2 3 0 0"] {
        let warnings = read(text).warnings;
        assert_eq!(warnings.len(), 1);
        assert_eq!(warnings[0].kind, DiagnosticKind::EmptyClause);
        assert_eq!(warnings[0].labels[0].line, 4);
    }
    assert_eq!(read("p cnf 1 2\n1 0\n0").warnings, []);
    assert_eq!(read("p cnf 1 1\n1\n0").warnings, []);
}

#[test]
fn a_header_may_declare_unused_variables() {
    let file = Dimacs::read(&mut "p cnf 5 1\n1 -2 0".as_bytes()).unwrap();
    assert_eq!(file.warnings, []);
    assert_eq!(file.variables, 5);
    assert_eq!(file.formula.variables(), 2);
}

#[test]
fn the_stock_and_the_waste_have_other_names() {
    let piles = lines(&piles(), " ");
    let stock = stock().join(" ");
    for name in ["Deck", "Draw pile", "STOCK PILE", "draw_pile"] {
        assert_reads(&format!("{piles}\n{name}: {stock}\nDiscard:\n"), &deal());
    }
    let titled = format!("Draw pile: the blue one\n{piles}\nstock: {stock}");
    assert_eq!(titled.parse::<Layout>().unwrap().stock().len(), 64);
}
