//! Layouts and formulas as other programs and people write them.

use lonehand_runtime::cards::{Card, DealNumber, Layout, Variant};
use lonehand_runtime::formula::Formula;
use lonehand_runtime::notation::{DiagnosticKind, Dimacs};
use std::fmt::Write;

fn deal() -> Layout {
    Layout::deal(2)
        .unwrap()
        .with_rules(lonehand_runtime::cards::Rules::Classic)
        .unwrap()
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
    assert_refused("deal: Zebra 24", "no numbered deals of `Zebra`");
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
        let text = Layout::deal_of(Variant::FortyThieves, number.parse().unwrap()).to_string();
        assert_eq!(text.lines().nth(1), Some(first_pile), "{number}");
    }
}

#[test]
fn a_wrapped_stock_never_becomes_piles() {
    let piles = lines(&piles(), " ");
    for width in 1..64 {
        let stock = wrapped(&stock(), width);
        for text in [
            format!("stock: {stock}\n\n{piles}"),
            format!("stock:\n{stock}\ntableau:\n{piles}"),
            format!("stock: [{stock}]\n{piles}"),
            format!("{piles}\nstock: {stock}"),
            format!("stock: {stock}\n{piles}"),
            format!("Talon:\n{stock}\n{piles}"),
        ] {
            // Lines of four, straight above piles of four, could be the piles of a wider game.
            match text.parse::<Layout>() {
                Err(_) if matches!(width, 4 | 60) => assert_refused(&text, "more of the"),
                read => assert_eq!(read, Ok(deal()), "{text}"),
            }
        }
        // With `ranks`, any number of piles may be meant.
        assert_refused(
            &format!("ranks: 13\nstock: {stock}\n\n{piles}"),
            "more of the stock",
        );
        assert_refused(
            &format!("ranks: 13\n{piles}\nstock: {stock}"),
            "more of the stock",
        );
    }
    assert_refused(
        &format!("stock: {}\n{piles}", wrapped(&stock(), 60)),
        "11 piles",
    );
    assert_reads(&format!("Talon: {}\n{piles}", stock().join(" ")), &deal());
}

/// The piles side by side.
fn on_screen(layout: &Layout, gap: &str, cell: fn(&str) -> String) -> String {
    let piles: Vec<Vec<_>> = layout.tableau().map(Iterator::collect).collect();
    let mut text = String::new();
    for depth in 0..piles.iter().map(Vec::len).max().unwrap() {
        let card = |pile: &Vec<Card>| pile.get(depth).map(Card::to_string).unwrap_or_default();
        let cells: Vec<String> = piles.iter().map(|pile| cell(&card(pile))).collect();
        text = text + &cells.join(gap) + "\n";
    }
    let printed = layout.to_string();
    let is_kept = |line: &&str| line.contains(':') && !line.starts_with("ranks");
    text + &printed
        .lines()
        .filter(is_kept)
        .collect::<Vec<_>>()
        .join("\n")
}

#[test]
fn piles_may_be_pasted_as_columns() {
    let mut uneven = deal().to_setup();
    let moved = uneven.tableau[2].split_off(1);
    uneven.tableau[7].extend(moved);
    let limited = "deal: limited 5".parse().unwrap();
    for layout in [deal(), limited, Layout::new(&uneven).unwrap()] {
        for gap in ["\t", ",", ";"] {
            assert_reads(&on_screen(&layout, gap, str::to_owned), &layout);
        }
        assert_reads(
            &on_screen(&layout, " ", |card| format!("{card:3}")),
            &layout,
        );
        assert_reads(
            &on_screen(&layout, " ", |card| format!("{card:>3}")),
            &layout,
        );
        assert_reads(
            &on_screen(&layout, "|", |card| format!(" {card:4}")),
            &layout,
        );
    }
    // The eighth pile is ten deep, and the third is empty: ten rows, but no ten piles.
    let last = uneven.tableau[2].pop().unwrap();
    uneven.tableau[7].push(last);
    uneven.tableau[7].extend(uneven.stock.drain(..2).collect::<Vec<_>>());
    let deep = on_screen(&Layout::new(&uneven).unwrap(), " ", |card| {
        format!("{card:3}")
    });
    assert_refused(&deep, "10 piles in columns, or 10 piles");
    let with_gaps = on_screen(&Layout::new(&uneven).unwrap(), "\t", str::to_owned);
    assert_refused(
        &format!("ranks: 13\n{with_gaps}"),
        "write `-` in the first row",
    );
}

#[test]
fn labels_name_every_pile_in_order() {
    let labelled = |name: &str, numbers: &[usize]| {
        let mut text = String::new();
        for (pile, number) in piles().iter().zip(numbers) {
            writeln!(text, "{name} {number}: {}", pile.join(" ")).unwrap();
        }
        format!("{text}stock: {}", stock().join(" "))
    };
    let from_one = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
    for name in ["Column", "pile", "Col", "Tableau"] {
        assert_reads(&labelled(name, &from_one), &deal());
    }
    assert_reads(
        &labelled("Column", &from_one).replacen(": ", ":\n", 10),
        &deal(),
    );
    let framed = labelled("|", &from_one)
        .replacen(':', " |", 10)
        .replace('\n', " |\n");
    assert_reads(&format!("| Pile | Cards |\n|---|---|\n{framed}"), &deal());
    assert_reads(
        &format!("- {}", deal().to_string().replacen('\n', "\n- ", 9)),
        &deal(),
    );
    assert_refused(
        &labelled("Pile", &[1, 2, 4, 5, 6, 7, 8, 9, 10, 11]),
        "expected pile 3",
    );
    let either = "ranks: 1\n1: AS AS\n2: AH AH\n3: AD AD AC AC\nmoves:";
    assert_refused(&format!("{either} 1 -> home"), "from 0 or from 1");
    assert!(format!("{either} AH home").parse::<Layout>().is_ok());
}

#[test]
fn another_number_of_piles_must_be_meant() {
    let deal = deal().to_string();
    assert_refused(
        &deal.replacen('\n', " ", 1),
        "has 9 piles, and the game has 10",
    );
    assert_refused(
        &format!("game: limited\n{deal}"),
        "has 10 piles, and the game has 12",
    );
    assert_refused(
        "ranks: 1\nAS,AS,AH,AH\n,,,\nAD,AD,AC,AC",
        "an empty pile, or only room",
    );
    let mut one_deck: Vec<String> = [piles().concat(), stock()].concat();
    one_deck.sort();
    one_deck.dedup();
    let text = format!(
        "{}\nstock: {}",
        wrapped(&one_deck[..40], 4),
        one_deck[40..].join(" ")
    );
    assert_refused(&text, "this is one deck");
}

#[test]
fn a_title_or_another_name_chooses_the_game() {
    let limited: Layout = "deal: limited 5".parse().unwrap();
    let usual = Layout::deal(5).unwrap();
    for (text, expected) in [
        ("title: Limited\ndeal: 5", &limited),
        ("LIMITED\nrules: forty-thieves\ndeal: 5", &limited),
        (r#"{"title":"Limited","deal":5}"#, &limited),
        ("title: Limited\ngame: forty thieves\ndeal: 5", &usual),
        ("Limited edition\ndeal: 5", &usual),
        ("game: Napoleon at St. Helena\ndeal: 5", &usual),
        ("game: 40 Thieves\ndeal: 5", &usual),
        ("deal: 40 Thieves #5", &usual),
        ("deal: Le Cadran 5", &usual),
        ("title: Maria\nrules: forty-thieves\ndeal: 5", &usual),
    ] {
        assert_reads(text, expected);
    }
    assert_reads(
        "Kettle Hill\ndeal: 5",
        &"deal: san-juan-hill 5".parse().unwrap(),
    );
    for name in [
        "Forty & Eight",
        "Forty Bandits",
        "Napoleon's Exile",
        "Lucas",
    ] {
        let game: Variant = name.parse().unwrap();
        let dealt = Layout::deal_of(game, DealNumber::new(5).unwrap());
        assert_refused(&format!("title: {name}\n{}", deal()), name);
        assert_reads(
            &format!(r#"{{"game":"cards","title":"{name}","deal":5}}"#),
            &dealt,
        );
        assert_reads(&format!("game: {name}\ndeal: 5"), &dealt);
        let with_its_rules = usual.clone().with_rules(game.rules()).unwrap();
        assert_reads(&format!("rules: {name}\ndeal: 5"), &with_its_rules);
    }
    for header in ["title", "game", "rules"] {
        assert_refused(
            &format!("{header}: Rank and File\ndeal: 5"),
            "not played here",
        );
    }
    assert_refused("Limited, game 5\ndeal: 5", "`game: limited`");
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
    assert_refused(&run_together, "has 1 pile, and the game has 10");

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
        let errors = text.parse::<Formula>().unwrap_err().diagnostics;
        assert_eq!(errors.len(), 1);
        assert_eq!(errors[0].kind, DiagnosticKind::EmptyClause);
        assert_eq!(errors[0].labels[0].line, 4);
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

#[test]
fn lines_without_a_zero_are_not_joined_into_a_clause() {
    for text in ["1\n-1\n", "1 2 0\n-1\n2\n"] {
        let errors = text.parse::<Formula>().unwrap_err().diagnostics;
        assert_eq!(errors[0].kind, DiagnosticKind::UnendedClause, "{text}");
    }
    for text in ["1 -2\n", "p cnf 2 1\n1\n-2\n", "```\n1\n-2 0\n```"] {
        assert_eq!(text.parse::<Formula>().unwrap().to_string(), "(x1 | !x2)");
    }
}

#[test]
fn brackets_around_each_card_make_no_piles() {
    let piles = lines(&piles(), "] [").replace('\n', "]\n[");
    assert_refused(
        &format!("[{piles}]\nstock: {}", stock().join(" ")),
        "40 piles",
    );
}

#[test]
fn an_empty_pile_keeps_its_place() {
    let mut piles = piles();
    let stock = stock().join(" ");
    let waste = std::mem::take(&mut piles[0]).join(" ");
    let rest = format!("{}\nwaste: {waste}\nstock: {stock}", lines(&piles, " "));
    assert_reads(
        &format!("(empty){rest}"),
        &format!("-{rest}").parse().unwrap(),
    );

    piles.swap(0, 4);
    let rest = format!("waste: {waste}\nstock: {stock}");
    let (mut spaced, mut quoted) = (String::new(), String::new());
    for depth in 0..10 {
        let mut row = Vec::new();
        for pile in &piles {
            row.push(pile.get(depth).cloned().unwrap_or_default());
            write!(spaced, "{:4}", row[row.len() - 1]).unwrap();
        }
        spaced.push('\n');
        writeln!(quoted, "{row:?}").unwrap();
    }
    piles[4].push("-".to_owned());
    let expected = format!("{}\n{rest}", lines(&piles, " ")).parse().unwrap();
    assert_reads(&format!("{spaced}{rest}"), &expected);
    assert_refused(&format!("{quoted}{rest}"), "after a blank");
}

#[test]
fn a_title_may_start_with_the_name_of_a_setting() {
    assert_reads(&format!("Build a bridge\n{}", deal()), &deal());
    assert!(
        format!("build any-suit\n{}", deal())
            .parse::<Layout>()
            .is_err()
    );
}
