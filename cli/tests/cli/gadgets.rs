//! `lonehand gadget`.

use super::run;
use serde_json::{Value, json};
use std::fs;

const OR: &str = include_str!("gadgets/kings_or.rs");
const GATE: &str = "gadget! { pub chess gate(x: i64) { rook = R(x, 0);
    check at (x = 0) { input key = P(x, 3); probe far = P(x + 5, 3); can clear far iff key; } } }";

/// A call whose claim is true if `path` leads to [`GATE`].
fn user_of(path: &str) -> String {
    format!(
        "gadget! {{ chess user() {{ inner = {path}(2);
            check {{ probe pawn = P(2, 9); can clear pawn; }} }} }}"
    )
}

/// The rows and their ends, in one order.
fn sorted(rows: &Value) -> Vec<(String, Vec<String>)> {
    let mut sorted = Vec::new();
    for row in rows.as_array().unwrap() {
        let ends = row["ends"].as_array().unwrap();
        let mut ends: Vec<String> = ends.iter().map(Value::to_string).collect();
        ends.sort();
        sorted.push((row["inputs"].to_string(), ends));
    }
    sorted.sort();
    sorted
}

#[test]
fn forty_tables_agree_with_plain_search() {
    for line in include_str!("gadgets/tables.jsonl").lines() {
        let known: Value = serde_json::from_str(line).unwrap();
        let run = run("gadget table - --json", known["source"].as_str().unwrap());
        assert_eq!(run.code, 0, "{}", run.err);
        let [table] = &run.json()[..] else {
            panic!("{}", run.out);
        };
        assert_eq!(table["template"], known["template"]);
        assert_eq!(table["at"], json!({"x": 0, "y": 0}));
        assert_eq!(sorted(&table["rows"]), sorted(&known["rows"]), "{line}");
    }
}

#[test]
fn a_found_gadget_is_source_that_passes_its_checks() {
    let line = &run("gadget find - --json", OR).json()[0];
    assert_eq!(line["template"], "kings_or");
    assert_eq!(line["part"], "body");
    assert_eq!(line["pieces"].as_array().unwrap().len(), 4);

    let found = run("gadget find -", OR);
    assert_eq!(found.code, 0, "{}", found.err);
    assert!(found.out.starts_with("gadget! {"), "{}", found.out);
    let checked = run("gadget check -", &found.out);
    assert_eq!(checked.code, 0, "{}", checked.err);
    assert_eq!(run("gadget check -", OR).code, 2);
}

#[test]
fn a_hole_may_have_no_filling_or_outlast_the_limits() {
    let none = run("gadget find - --json", &OR.replace("find 8", "find 3"));
    assert_eq!(none.code, 1);
    assert_eq!(
        run("gadget check -", &OR.replace("find 8", "find 3")).code,
        1
    );
    let line = json!({"template": "kings_or", "part": "body", "pieces": null});
    assert_eq!(none.json(), [line]);

    let xor = include_str!("gadgets/kings_xor.rs");
    let stopped = run("gadget find - --json --steps 1", xor);
    assert_eq!(stopped.code, 3);
    assert!(stopped.json()[0].get("pieces").is_none());
}

#[test]
fn the_status_tells_false_claims_from_bad_source_and_spent_budgets() {
    assert_eq!(run("gadget check -", GATE).code, 0);
    let refuted = run("gadget check -", &GATE.replace("iff key", "iff !key"));
    assert_eq!(refuted.code, 1);
    assert!(refuted.err.contains("<stdin>:2:"), "{}", refuted.err);
    let misspelt = run("gadget check -", &GATE.replace("clear far", "clear fra"));
    assert_eq!(misspelt.code, 2);
    let poor = run("gadget check -", &GATE.replace("input", "budget: 1; input"));
    assert_eq!(poor.code, 3, "{}", poor.err);
}

#[test]
fn calls_are_found_wherever_rust_allows_them() {
    let body = "chess g() { r = R(0, 0); check { probe p = P(0, 1); never clear p; } }";
    for source in [
        format!("\u{feff}#!/usr/bin/env run'\r\n/// Doc.\r\ngadget! {{ {body} }}\r\n"),
        format!("#![no_std] mod a {{ fn f() {{ ::lonehand::gadget!({body}); }} }}"),
        format!("const _: () = {{ lh::gadget![{body}]; }};"),
    ] {
        let run = run("gadget check -", &source);
        assert_eq!(run.code, 1, "{source}\n{}", run.err);
    }
}

#[test]
fn bad_source_is_an_error_with_its_cause() {
    let deep = "(".repeat(100_000) + &")".repeat(100_000);
    let circle = format!(
        "mod a {{ {} }} mod b {{ {} }}",
        user_of("crate::b::user"),
        user_of("crate::a::user")
    );
    for (source, cause) in [
        ("", "no `gadget!`"),
        (
            "// gadget! {}\nconst S: &str = \"gadget! {}\";",
            "no `gadget!`",
        ),
        ("gadget! {}", "no template"),
        (
            &GATE.replace("input", "rules: solo; rules: solitaire; input"),
            "given twice",
        ),
        ("gadget! { chess g() {", "never closed"),
        ("gadget! { ) }", "no open bracket"),
        (&deep, "may nest"),
        (&user_of("other_crate::gate"), "other_crate::gate"),
        (
            &format!("use a::*; use b as a; use a as b; {}", user_of("a::gate")),
            "a::gate",
        ),
        (&circle, "circle"),
    ] {
        let run = run("gadget check -", source);
        assert_eq!(run.code, 2, "{}", run.err);
        assert!(run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn templates_are_followed_through_modules_and_imports() {
    for (imports, path) in [
        ("", "super::a::b::gate"),
        ("", "crate::a::b::gate"),
        ("use crate::a::b::gate;", "gate"),
        ("use crate::a::{b::{self as c, gate as door}};", "door"),
        ("use crate::a::{b::{self as c}};", "c::gate"),
        ("use super::*; use a::*;", "b::gate"),
    ] {
        let user = user_of(path);
        let source = format!("mod u {{ {imports} {user} }} mod a {{ pub mod b {{ {GATE} }} }}");
        let run = run("gadget check -", &source);
        assert_eq!(run.code, 0, "{source}\n{}", run.err);
    }
}

#[test]
fn templates_are_followed_into_other_files_of_the_crate() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write(
        "lib.rs",
        &format!("mod gates; mod users; {}", user_of("gates::gate")),
    );
    write("gates.rs", GATE);
    write("users.rs", &user_of("crate::gates::gate"));
    for name in ["lib.rs", "users.rs"] {
        let run = run(
            &format!("gadget check {}/{name}", folder.path().display()),
            "",
        );
        assert_eq!(run.code, 0, "{}", run.err);
    }
}

#[test]
fn several_figures_make_one_document_or_a_file_each() {
    let source = format!("{GATE} {}", user_of("gate"));
    let svg = run("gadget show - --svg", &source).out;
    assert_eq!(svg.matches("<svg").count(), 1);
    assert!(svg.contains(">gate(") && svg.contains(">user("), "{svg}");
    assert!(svg.contains(">key<") && svg.contains(">pawn<"));

    let tikz = run("gadget show - --tikz --template user", &source).out;
    assert_eq!(tikz.matches(r"\begin{tikzpicture}").count(), 1);
    assert_eq!(
        run("gadget show - --svg --template nobody", &source).code,
        2
    );

    let folder = tempfile::tempdir().unwrap();
    run(
        &format!("gadget show - --tikz --out {}", folder.path().display()),
        &source,
    );
    assert_eq!(
        fs::read_to_string(folder.path().join("user.tex")).unwrap(),
        tikz
    );
    assert!(folder.path().join("gate.tex").exists());
}

#[test]
fn a_template_without_a_check_is_drawn_too() {
    let source = "gadget! {
        chess row(x: i64, n: u32) { let y = 0; body = [K(x + i, y) for i in 0..n]; }
        cards buried(card: Card) { pile = [card, _]; }
    }";
    let run = run("gadget show - --tikz", source);
    assert_eq!(run.code, 0, "{}", run.err);
    assert_eq!(run.out.matches(r"\pic[").count(), 3);
}

#[test]
fn the_templates_of_the_reductions_can_be_used() {
    let source = "use lonehand::reductions::chess::gadgets::gate;
        gadget! { chess user() { inner = gate(0, 0); } }";
    let run = run("gadget show - --svg", source);
    assert_eq!(run.code, 0, "{}", run.err);
    assert!(run.out.contains("<use href=\"#pawn\""));
}

#[test]
fn filler_that_leaves_an_input_refutes_a_claim() {
    let source = "gadget! { pub cards t() { a = [S(2), S(3)];
        check { rules: classic; input b = [_, H(1)]; never move a; } } }";
    let run = run("gadget check -", source);
    assert_eq!((run.code, &*run.out), (1, ""));
    assert!(run.err.contains("the filler on b leaves"), "{}", run.err);
}

#[test]
fn what_only_the_compiler_can_read_is_undecided() {
    let template = "chess hidden() { r = R(0, 0); check { probe p = P(0, 3); never clear p; } }";
    for hidden in [
        format!("macro_rules! m {{ () => {{ gadget! {{ {template} }} }} }} m!();"),
        format!("use lonehand::gadget as g; g! {{ {template} }}"),
        format!("macro_rules! m {{ () => {{ other! {{ {template} }} }} }}"),
    ] {
        let source = format!("{hidden} {GATE}");
        for command in ["check -", "table -", "find -", "show - --svg"] {
            assert_eq!(
                run(&format!("gadget {command}"), &source).code,
                3,
                "{command}: {source}"
            );
            assert_eq!(
                run(&format!("gadget {command}"), &hidden).code,
                3,
                "{command}: {hidden}"
            );
        }
        assert_eq!(run("gadget table - --template gate", &source).code, 0);
        let lines = run("gadget check - --json", &source).json();
        assert_eq!(lines[0]["status"], "undecided");
        assert_eq!(lines[1]["status"], "proved");
    }
    let plain_rust = format!("fn f() {{ for cards in (0..2) {{}} }} {GATE}");
    assert_eq!(run("gadget check -", &plain_rust).code, 0);
}

#[test]
fn a_template_that_uses_a_hole_in_another_file_is_not_proved() {
    let folder = tempfile::tempdir().unwrap();
    let user = "mod or; gadget! { chess user() { inner = or::kings_or();
        check { probe p = P(50, 50); can clear p; } } }";
    fs::write(folder.path().join("lib.rs"), user).unwrap();
    fs::write(folder.path().join("or.rs"), OR).unwrap();
    let file = folder.path().join("lib.rs");
    let checked = run(&format!("gadget check {} --json", file.display()), "");
    assert_eq!(checked.code, 3, "{}", checked.err);
    assert_eq!(checked.json()[0]["status"], "undecided");
    assert_eq!(run(&format!("gadget find {}", file.display()), "").code, 2);
}

#[test]
fn a_template_that_cfg_chooses_is_refused() {
    let user = user_of("gate");
    let other = GATE
        .replace("R(x, 0)", "Q(x, 0)")
        .replace("can clear far iff key", "can clear key");
    let modules = format!("mod a {{ {GATE} }} mod b {{ {other} }}");
    for items in [
        format!("#[cfg(x)] {GATE} #[cfg(not(x))] {other}"),
        format!("{modules} #[cfg(x)] use a::gate; #[cfg(not(x))] use b::gate;"),
        format!("{modules} #[cfg(x)] use a::gate; #[cfg(not(x))] use unseen::gate;"),
        format!("{modules} #[cfg(x)] use a::*; #[cfg(not(x))] use b::*;"),
        format!("{modules} use b::*; #[cfg(x)] lonehand::{GATE}"),
        format!("#[cfg(x)] mod a {{ {GATE} }} #[cfg(not(x))] mod a {{ {other} }} use a::gate;"),
    ] {
        let run = run("gadget check -", &format!("{items} {user}"));
        assert_eq!(run.code, 2, "{items}\n{}", run.err);
        assert!(run.err.contains("several templates"), "{}", run.err);
    }
    for items in [
        format!("#[cfg(x)] {GATE}"),
        format!("{modules} use b::*; #[cfg(x)] fn f() {{}} {GATE}"),
        format!("#[cfg(x)] mod c {{}} #[cfg(not(x))] mod c {{}} use c::*; {modules} use a::*;"),
    ] {
        let run = run("gadget check -", &format!("{items} {user}"));
        assert_eq!(run.code, 0, "{items}\n{}", run.err);
    }

    let folder = tempfile::tempdir().unwrap();
    let root = format!("#[cfg_attr(x, path = \"b.rs\")] mod a; use a::gate; {user}");
    for (name, text) in [("lib.rs", &*root), ("a.rs", GATE), ("b.rs", &other)] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let run = run(
        &format!("gadget check {}/lib.rs", folder.path().display()),
        "",
    );
    assert!(run.err.contains("several templates"), "{}", run.err);
}

#[test]
fn nothing_to_give_is_no_success() {
    let cards = "gadget! { cards ace() { pile = [AS]; check { can move pile; } } }";
    for (command, source) in [
        ("table -", cards),
        ("find -", GATE),
        ("show - --svg", "gadget! { chess bare() {} }"),
    ] {
        let run = run(&format!("gadget {command}"), source);
        assert_eq!((run.code, &*run.out), (2, ""), "{command}");
    }
}

/// Ten thousand proofs, each of which goes through thousands of positions.
const ENDLESS: &str = "gadget! { pub chess a(n: i64) { b = [Q(i, j) for i in 0..4 for j in 0..3];
    check at (n = 1..=10000) { probe p = N(100 + n * 2, -37); never clear p; } } }";

#[test]
fn each_limit_stops_each_subcommand() {
    let with_a_hole = ENDLESS.replace("check", "hole = find 2 of [K] in (8..=9, 8..=9); check");
    for (command, source) in [
        ("check -", ENDLESS),
        ("table -", ENDLESS),
        ("show - --svg --all", ENDLESS),
        ("find -", &with_a_hole),
    ] {
        for (limit, value) in [("timeout", "0.05"), ("steps", "5000"), ("memory", "2K")] {
            let run = run(&format!("gadget {command} --{limit} {value}"), source);
            assert_eq!(run.code, 3, "{command} --{limit}: {}", run.err);
            assert!(run.err.contains(&format!("raise --{limit}")), "{}", run.err);
        }
    }
}

#[test]
fn the_calls_after_a_limit_are_undecided() {
    let run = run(
        "gadget check - --json --steps 100000",
        &format!("{GATE} {ENDLESS} {}", user_of("gate")),
    );
    let statuses: Vec<Value> = run
        .json()
        .iter()
        .map(|line| line["status"].clone())
        .collect();
    assert_eq!(statuses, ["proved", "undecided", "undecided"]);
}
