//! Whatever text a caller supplies, the JSON that is written is valid and on one line.

use lonehand_runtime::chess::Board;
use lonehand_runtime::notation::Json;
use serde_json::{Value, json};

fn written(id: &str, title: &str) -> Value {
    let board = "Ra1".parse::<Board>().unwrap().with_title(title);
    let text = Json::new(&board).id(Some(id)).to_string();
    assert!(!text.contains(['\n', '\r']), "{text:?}");
    serde_json::from_str(&text).unwrap()
}

#[test]
fn an_id_that_is_json_keeps_its_meaning() {
    for (id, expected) in [
        ("7", json!(7)),
        (r#""level one""#, json!("level one")),
        ("null", json!(null)),
        (" [1,\r\n{\"a\":2}]\n", json!([1, {"a": 2}])),
    ] {
        assert_eq!(written(id, "A title")["id"], expected);
    }
}

#[test]
fn any_other_id_is_a_string_like_a_title() {
    for text in ["level one", "", "007", "\"", "a\\\nb", r#"1,"size":9"#] {
        let object = written(text, text);
        assert_eq!(object["id"], text);
        assert_eq!(object["title"], text);
    }
}
