//! What a check's `at` stands for, and when `any` and endless ranges are refused.

use lonehand_codegen::gadget::Sheet;
use lonehand_gadgets::Prover;
use lonehand_runtime::Limits;

fn read(source: &str) -> Sheet {
    let sheet = Sheet::read(source.parse().unwrap(), &mut |path| Err(path.to_owned()));
    if let Some(message) = sheet.messages().first() {
        panic!("{source}: {}", message.text);
    }
    sheet
}

/// The arguments of the template `t`, as in `0 1, 0 2`, or else why it has none.
fn samples(source: &str) -> String {
    let mut lists = Vec::new();
    let mut prover = Prover::new(&Limits::default());
    for block in read(source).blocks("t") {
        let checks = match block.checks(&mut prover) {
            Ok(checks) => checks,
            Err(message) => return message.text,
        };
        for (arguments, _) in checks {
            let values = arguments.iter().map(ToString::to_string);
            lists.push(values.collect::<Vec<_>>().join(" "));
        }
    }
    lists.join(", ")
}

#[track_caller]
fn assert_refused(source: &str, reason: &str) {
    let found = samples(source);
    assert!(found.contains(reason), "{source}: {found}");
}

fn chess(parts: &str, at: &str, check: &str) -> String {
    format!(
        "chess pair(x: i64, y: i64) {{ a = R(x, y); b = P(x + 1, y); }}
         chess narrow(x: u8) {{ a = R(x, 9); }}
         chess t(x: i64, d: i64) {{ {parts} check at ({at}) {{ {check} can clear a; }} }}"
    )
}

#[test]
fn lists_and_ranges_give_their_product_in_rising_order() {
    let source = chess("a = R(x, d);", "x = 1..=2, d = [9, 3]", "");
    assert_eq!(samples(&source), "1 3, 1 9, 2 3, 2 9");
    assert_refused(&chess("a = R(x, d);", "x = 2..=1, d = 0", ""), "empty");
    let source = chess("a = R(x, d);", "x = 0..=200, d = 0..=200", "");
    assert_refused(&source, "more than 10000");
}

#[test]
fn a_far_failure_is_named_from_two_samples() {
    let source = "chess t(x: i64, y: i64, d: i64) {
        rook = R(x, y);
        check at (x = any, y = any, d = 1..) {
            probe pawn = P(x + d, y + 2 * d - 2000);
            never clear pawn;
        }
    }";
    assert_eq!(samples(source), "0 0 1, 0 0 1000");
    let limits = Limits::default();
    let messages = read(source).prove("t", &mut Prover::new(&limits), &limits);
    assert!(messages.iter().any(|found| found.text.contains("d = 1000")));
}

#[test]
fn a_step_can_pass_over_a_meeting() {
    let parts = "a = R(x, 0); b = R(x + 1, d - 10);";
    let odd = chess(parts, "x = any, d = 1.. step 2", "");
    assert_eq!(samples(&odd), "0 1");
    let even = chess(parts, "x = any, d = 2.. step 2", "");
    assert_eq!(samples(&even), "0 2, 0 10");
}

#[test]
fn a_hundred_pieces_need_few_samples() {
    let parts = "a = [R(x + i, 0) for i in 0..50]; b = [R(x + d + i, 1) for i in 0..50];";
    let found = samples(&chess(parts, "x = any, d = 1..", ""));
    // One for each way in which the rows overlap, and one for when they have parted.
    assert_eq!(found.split(", ").count(), 50);
    assert!(found.ends_with("0 50"), "{found}");
}

#[test]
fn turned_calls_and_holes_move_with_their_coordinates() {
    let turned = "a = pair(x, 0).rotate(90); b = R(x + 5, d - 10);";
    let source = chess(turned, "x = any, d = 1..", "");
    assert_eq!(samples(&source), "0 1, 0 10, 0 11");
    let hole = "a = find 1 of [R] in (x..=x, 0..=1); b = P(x + 5, d - 10);";
    let source = chess(hole, "x = any, d = 1..", "");
    assert_eq!(samples(&source), "0 1, 0 10, 0 11");
}

#[test]
fn only_affine_coordinates_may_depend_on_an_open_parameter() {
    for (parts, reason) in [
        ("a = R(x, 0); b = R(5, 5);", "of `b` by (0, 0)"),
        ("a = R(x * d, 0);", "multiplies it by `d`"),
        ("let half = d / 2; a = pair(x, half);", "division"),
        ("a = R(x, d % 2);", "division"),
        ("a = [R(x, i) for i in 0..d];", "a loop's range"),
        ("a = R(x, 0, captures: d);", "number of captures"),
        ("a = find 1 of [R] in (x..=x, 0..=d);", "size of the hole"),
    ] {
        assert_refused(&chess(parts, "x = any, d = 1..", ""), reason);
    }
    for (check, reason) in [
        ("captures: d;", "the rules' number"),
        ("probe b = R(x, d * d);", "multiplies"),
        ("input b = R(x, 1, captures: 1..=d);", "an input's range"),
    ] {
        assert_refused(&chess("a = R(x, 0);", "x = any, d = 1..", check), reason);
    }
    assert_refused(&chess("a = R(x, d);", "x = 1.., d = 1..", ""), "only one");
}

#[test]
fn a_check_must_be_buildable_at_every_value() {
    let nested = "a = narrow(x + d);";
    assert_refused(&chess(nested, "x = 0, d = 1..", ""), "d = 256");
    assert_refused(&chess(nested, "x = any, d = 0", ""), "x = -1");
    let falling = "cards t(i: u32) { a = [S(900 - i)]; check at (i = 1..) { can move a; } }";
    assert_refused(falling, "i = 900");
}

#[test]
fn a_rank_may_be_endless_but_not_any() {
    let template =
        |at| format!("cards t(i: u32) {{ a = [S(i + 1)]; check at ({at}) {{ can move a; }} }}");
    assert_refused(&template("i = any"), "write `i = 1..`");
    assert_eq!(samples(&template("i = 0..")), "0, 1");
}
