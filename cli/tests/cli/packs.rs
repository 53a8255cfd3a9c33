//! Graded packs from `generate` and `deal`, and deals that keep their number.

use crate::run;
use lonehand::cards::Variant;
use lonehand::{Layout, include_layouts, layout};
use serde_json::Value;

fn column<'a>(objects: &'a [Value], key: &str) -> Vec<&'a Value> {
    objects.iter().map(|object| &object[key]).collect()
}

fn number_of(layout: &Layout) -> Option<String> {
    layout.deal_number().map(|number| number.to_string())
}

#[test]
fn a_graded_pack_is_even_sorted_and_titled_in_order() {
    let arguments = "generate --pieces 4..6 --count 12 --sort difficulty";
    let made = run(&format!("{arguments} --json"), "");
    let levels = made.json();
    for pieces in 4..=6 {
        let has_size = |level: &&Value| level["pieces"].as_array().unwrap().len() == pieces;
        assert_eq!(levels.iter().filter(has_size).count(), 4);
    }
    for (index, level) in levels.iter().enumerate() {
        assert_eq!(level["title"], format!("Level {}", index + 1));
    }
    assert!(levels.is_sorted_by_key(|level| level["difficulty"].as_f64().unwrap()));

    let text = run(arguments, "").out;
    assert_eq!(text.matches("difficulty: ").count(), 12);
    for pack in [&text, &made.out] {
        let counted = run("count - --json --difficulty", pack);
        assert_eq!(counted.err, "");
        for (count, level) in counted.json().iter().zip(&levels) {
            let exact = count["difficulty"].as_f64().unwrap();
            assert!((exact - level["difficulty"].as_f64().unwrap()).abs() < 0.006);
        }
    }
}

#[test]
fn a_range_of_pieces_is_checked_before_any_is_made() {
    let made = run("generate --pieces 4..17 --count 14", "");
    assert_eq!((made.code, made.out.as_str()), (2, ""));
    assert!(made.err.contains("with 17 pieces"));
    assert_eq!(run("generate --pieces 8..4", "").code, 2);
    assert_eq!(run("generate --pieces 4..", "").code, 2);
}

#[test]
fn a_size_that_runs_out_costs_only_its_own_share() {
    let arguments = "generate --pieces 2..3 --size 4x1 --pool RRR --count 6 --json";
    let made = run(arguments, "");
    assert_eq!(made.code, 3);
    assert!(made.err.contains("made 2 of 3; with 3 pieces"));
    assert_eq!(made.json().len(), 5);
}

#[test]
fn winnable_deals_go_on_until_there_are_enough() {
    let arguments = "deal --game busy-aces --winnable --count 2 --sort difficulty --json";
    let pack = run(arguments, "");
    assert_eq!(pack.code, 0);
    let deals = pack.json();
    assert_eq!(deals.len(), 2);
    assert!(deals.is_sorted_by_key(|deal| deal["difficulty"].as_f64().unwrap()));
    let checked = run("check -", &pack.out);
    assert_eq!((checked.code, checked.err.as_str()), (0, ""));
}

#[test]
fn a_count_starts_at_a_lone_number_and_stays_within_a_range() {
    let ids = |arguments: &str| {
        let deals = run(&format!("{arguments} --json"), "").json();
        serde_json::to_string(&column(&deals, "id")).unwrap()
    };
    assert_eq!(ids("deal --count 2"), r#"["1","2"]"#);
    assert_eq!(ids("deal ms7 --count 2"), r#"["ms7","ms8"]"#);
    assert_eq!(ids("deal 3 9.. --count 3"), r#"["3","9","10"]"#);
    assert_eq!(ids("deal 5..6 --count 3"), r#"["5","6"]"#);

    let short = run("deal 1..3 --winnable --count 2 --steps 1", "");
    assert_eq!(short.code, 3);
    assert!(short.err.contains("found 0 of 2"));
    assert_eq!(run("deal 5..", "").code, 2);
    assert_eq!(run("deal --winnable", "").code, 2);
}

#[test]
fn a_deal_has_one_grade_on_every_machine() {
    let graded = run("deal 2 --grade", "").out;
    assert!(graded.starts_with("difficulty: 56.15\nid: 2\n"));
    assert_eq!(run("show -", &graded).err, "");
}

#[test]
fn printed_deals_read_back_with_their_number() {
    for variant in Variant::ALL {
        for form in ["", " --json"] {
            let printed = run(&format!("deal ms40000 --game {variant}{form}"), "").out;
            let number = number_of(&printed.parse().unwrap());
            assert_eq!(number.as_deref(), Some("ms40000"), "{printed}");
            let mislabelled = printed.replace("ms40000", "40000");
            assert_eq!(number_of(&mislabelled.parse().unwrap()), None);
        }
    }
}

#[test]
fn embedded_deals_keep_their_number() {
    static TEXT: &[Layout] = include_layouts!("../tests/released/written/deals.txt");
    static JSON: &[Layout] = include_layouts!("../tests/released/written/deals.json");
    static DEALT: Layout = layout! { deal: 24 };
    for pack in [TEXT, JSON] {
        let numbers: Vec<String> = pack.iter().filter_map(number_of).collect();
        assert_eq!(numbers, ["1", "2", "24", "32001", "100000000000000000000"]);
    }
    assert_eq!(number_of(&DEALT).as_deref(), Some("24"));
    let later = DEALT.replay(&[lonehand::cards::Move::DRAW]).unwrap();
    assert_eq!(number_of(&later.to_layout()), None);
}
