//! The JSON grammar accepts, splits, decodes and refuses just as `serde_json` does.

use super::syntax::{self, Items};
use fastrand::Rng;
use serde_json::value::RawValue;
use std::collections::BTreeMap;

const SCALARS: &str = "null true false 0 -0 7 -12 0.5 1e05 1E+400 -2.5e-3 18446744073709551616";
const STRING_PARTS: &str =
    r#"a é ♠ 😀 [ } , : \" \\ \/ \b \f \n \r \t \u0000 \u2660 \ud83d\uDE00 \ud83d \ude00"#;
const SPACES: [&str; 6] = ["", "", "", " ", "\n", "\t\r\n"];
const SLIPS: &str = "[]{},:\"\\u0019-+.eEntfx \n\t\u{1}é😀";

fn pick<'a>(choices: &'a str, rng: &mut Rng) -> &'a str {
    rng.choice(choices.split(' ').collect::<Vec<_>>()).unwrap()
}

fn random_string(rng: &mut Rng) -> String {
    let parts: String = (0..rng.u8(..4)).map(|_| pick(STRING_PARTS, rng)).collect();
    format!("\"{parts}\"")
}

fn random_value(depth: u8, rng: &mut Rng) -> String {
    let value = match rng.u8(..if depth == 0 { 2 } else { 5 }) {
        0 => pick(SCALARS, rng).to_owned(),
        1 => random_string(rng),
        shape => {
            let is_object = shape == 2;
            let mut items = Vec::new();
            for _ in 0..rng.u8(..4) {
                let mut item = random_value(depth - 1, rng);
                if is_object {
                    item = format!("{} :{item}", random_string(rng));
                }
                items.push(item);
            }
            let inside = items.join(",") + rng.choice(SPACES).unwrap();
            if is_object {
                format!("{{{inside}}}")
            } else {
                format!("[{inside}]")
            }
        }
    };
    let before = rng.choice(SPACES).unwrap();
    let after = rng.choice(SPACES).unwrap();
    format!("{before}{value}{after}")
}

/// The text with up to two characters added or dropped, or its end cut off.
fn damaged(text: &str, rng: &mut Rng) -> String {
    let slips: Vec<char> = SLIPS.chars().collect();
    let mut chars: Vec<char> = text.chars().collect();
    for _ in 0..rng.u8(..3) {
        let at = rng.usize(..=chars.len());
        match rng.u8(..4) {
            0 => chars.truncate(at),
            1 if at < chars.len() => {
                chars.remove(at);
            }
            _ => chars.insert(at, *rng.choice(&slips).unwrap()),
        }
    }
    chars.into_iter().collect()
}

fn assert_same_parts(value: &str) {
    if value.starts_with('"') {
        let decoded = syntax::leading_string(value).map(|(string, _)| string);
        assert_eq!(decoded, serde_json::from_str(value).ok(), "{value:?}");
    } else if value.starts_with('[') {
        let expected: Vec<&RawValue> = serde_json::from_str(value).unwrap();
        let expected: Vec<&str> = expected.into_iter().map(RawValue::get).collect();
        assert_eq!(Items::new(value).collect::<Vec<_>>(), expected);
    } else if let Ok(expected) = serde_json::from_str::<BTreeMap<String, &RawValue>>(value) {
        let mut found = BTreeMap::new();
        for pair in Items::new(value).collect::<Vec<_>>().chunks(2) {
            found.insert(syntax::leading_string(pair[0]).unwrap().0, pair[1]);
        }
        assert!(found.keys().eq(expected.keys()), "{value:?}");
        let expected_values = expected.into_values().map(RawValue::get);
        assert!(found.into_values().eq(expected_values), "{value:?}");
    }
}

fn assert_same_error(text: &str, found: &syntax::SyntaxError, expected: &serde_json::Error) {
    let message = expected.to_string().replace("EOF", "it ends");
    let (cause, _) = message.rsplit_once(" at line ").unwrap();
    assert_eq!(found.cause, cause, "{text:?}");

    let line = text.split('\n').nth(expected.line() - 1).unwrap();
    let mut column = expected.column().saturating_sub(1);
    while !line.is_char_boundary(column) {
        column -= 1;
    }
    assert_eq!(found.place.as_ptr(), line[column..].as_ptr(), "{text:?}");
    let marked: String = line[column..].chars().take(1).collect();
    assert_eq!(found.place, marked, "{text:?}");
}

#[test]
fn random_texts_read_the_same() {
    const CASES: usize = 40_000;
    let mut rng = Rng::with_seed(1);
    let mut valid = 0;
    let mut causes = Vec::new();
    for _ in 0..CASES {
        let text = damaged(&random_value(3, &mut rng), &mut rng);
        let expected = serde_json::from_str::<&RawValue>(&text);
        match (syntax::document(&text), expected) {
            (Ok(found), Ok(expected)) => {
                assert_eq!(found, expected.get());
                assert_same_parts(found);
                valid += 1;
            }
            (Err(found), Err(expected)) => {
                assert_same_error(&text, &found, &expected);
                causes.push(found.cause);
            }
            (found, expected) => panic!("{text:?} gives {found:?}, not {expected:?}"),
        }
    }
    assert!(valid > CASES / 4, "only {valid} texts were valid");
    causes.sort_unstable();
    causes.dedup();
    assert_eq!(causes.len(), 14, "every error must be met: {causes:?}");
}

#[test]
fn nesting_has_no_limit() {
    let deep = "[{\"a\":".repeat(100_000) + "0" + &"}]".repeat(100_000);
    assert!(serde_json::from_str::<&RawValue>(&deep).is_ok());
    assert_eq!(syntax::document(&deep).unwrap(), deep);
}
