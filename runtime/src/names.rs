//! Finds the name of a game in what people write. Each game knows its own names.

use alloc::string::String;
use alloc::vec::Vec;

/// Words that go with the name of a game without making it another.
const QUALIFIERS: &str =
    "solitaire patience pysol pysolfc chesscom rules variant mode layout game deal";
/// A longer text is a description, whatever it mentions.
const LONGEST: usize = 200;

/// A name in lower case and in one spelling, without the marks between its words.
pub(crate) fn run_together(name: &str) -> String {
    let mut letters = String::new();
    for c in name.chars().take(LONGEST) {
        if c == '&' {
            letters += "and";
        } else if c.is_alphanumeric() {
            letters.push(c.to_ascii_lowercase());
        }
    }
    letters
        .replace('é', "e")
        .replace("40", "forty")
        .replace("ised", "ized")
}

/// Each part of a title or comment that could be a name, [`run_together`]. It is a whole phrase, but
/// for a number and the word that goes with it. So `Streets, deal 5` and `Streets level 2` mention
/// Streets, and `The streets of Paris` does not.
pub(crate) fn mentions(text: &str) -> Vec<String> {
    let mut found = Vec::new();
    if text.len() > LONGEST {
        return found;
    }
    let text = text.replace(" - ", ",");
    for phrase in text.split([',', ';', ':', '=', '(', ')', '[', ']', '/', '|', '–', '—']) {
        let mut words = Vec::new();
        for word in phrase.split(|c: char| c.is_whitespace() || matches!(c, '#' | '-' | '_')) {
            let plain = run_together(word);
            if !plain.is_empty() && QUALIFIERS.split(' ').all(|qualifier| qualifier != plain) {
                words.push(word);
            }
        }
        let is_number = |index: usize| words[index].starts_with(|c: char| c.is_ascii_digit());
        let count = words.len();
        found.push(run_together(&words.concat()));
        for length in 1..count.min(3) {
            if is_number(count - 1) {
                found.push(run_together(&words[..count - length].concat()));
            }
            if is_number(length - 1) {
                found.push(run_together(&words[length..].concat()));
            }
        }
    }
    found
}
