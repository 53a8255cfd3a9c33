//! What a title or a comment suggests about the rules. Such text is never obeyed on a guess: it
//! is exactly a game's name, or else a header has to say whether it is meant.

use super::lexer::{self, is_among};
use super::terms;
use crate::cards::{self, NoSuchVariant, Variant, variant};
use crate::chess;
use crate::names::run_together;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Suggestion {
    Solo,
    Captures,
    Survivor,
    Generalized,
    /// A game that is played here.
    Dealt(Variant),
    OtherGame,
    /// Redeals, or another way to build.
    OtherSetting,
}

impl Suggestion {
    /// The game that a text is the name of.
    pub fn named(text: &str) -> Option<Self> {
        match run_together(text).as_str() {
            "solochess" => Some(Self::Solo),
            "generalizedfortythieves" => Some(Self::Generalized),
            _ => Self::of_card_game(text.parse()),
        }
    }

    /// The game whose name stands in a text.
    pub fn mentioned(text: &str) -> Option<Self> {
        if chess::Rules::is_solo_mentioned(text) {
            return Some(Self::Solo);
        }
        if cards::Rules::is_generalized_mentioned(text) {
            return Some(Self::Generalized);
        }
        Self::of_card_game(variant::mentioned_in(text))
    }

    fn of_card_game(game: Result<Variant, NoSuchVariant>) -> Option<Self> {
        match game {
            Ok(variant) => Some(Self::Dealt(variant)),
            Err(NoSuchVariant::OtherRules) => Some(Self::OtherGame),
            Err(NoSuchVariant::Unknown) => None,
        }
    }

    /// The setting that a text such as `max captures: 1` gives a value.
    pub fn assigned(text: &str) -> Option<Self> {
        let (name, value) = text.rsplit_once([':', '='])?;
        let name = name.rsplit([':', '=', ',']).next()?;
        let names = lower_words(name);
        let values = lower_words(value);
        if names.len() > 4 || values.len() > 3 || has_amount(&names) {
            return None;
        }
        let is_limit = has_stem(&names, &["captur"])
            && !has_stem(&names, &["total", "need", "min"])
            || has_stem(&names, &["move"]) && has_stem(&names, &["piece"])
            || names == ["limit"];
        let is_survivor = has_stem(&names, &["surviv"])
            || has_stem(&names, &["piece"]) && has_stem(&names, &["last", "final", "remain"]);
        if is_limit && has_amount(values.get(..1)?) {
            Some(Self::Captures)
        } else if is_survivor && has_kind(&values) {
            Some(Self::Survivor)
        } else {
            let is_other = has_stem(&names, &["redeal", "passes", "promotion"])
                || run_together(name) == "takeback"
                || matches!(&names[..], [name] if is_among(name, &["build", "runs", "draw", "direction"]));
            is_other.then_some(Self::OtherSetting)
        }
    }

    /// The setting that a sentence such as `Each piece may capture twice` asks for.
    pub fn demanded(text: &str) -> Option<Self> {
        let words = lower_words(text);
        let is_for_each = words.iter().any(|word| is_among(word, &["each", "per"]));
        let is_limit = has_stem(&words, &["captur"]) && has_stem(&words, &["max", "most", "limit"])
            || has_stem(&words, &["captur", "move"]) && is_for_each;
        if is_limit && has_amount(&words) {
            return Some(Self::Captures);
        }
        if has_stem(&words, &["redeal"]) && has_amount(&words) {
            return Some(Self::OtherSetting);
        }
        let is_survivor = has_stem(&words, &["must"]) && has_stem(&words, &["surviv", "last"]);
        (is_survivor && has_kind(&words)).then_some(Self::Survivor)
    }

    /// Whether it is a game whose rules a layout would not get by itself, but for taking back.
    pub fn is_other_card_game(self, dealt: Option<Variant>) -> bool {
        matches!(self, Self::Dealt(game) if !game.rules().is_plain() && Some(game) != dealt)
    }

    pub fn is_for_chess(self) -> bool {
        matches!(self, Self::Solo | Self::Captures | Self::Survivor)
    }

    /// What the text could be, beside a remark.
    pub fn meaning(self) -> String {
        match self {
            Self::Solo => "the rules of Solo Chess".to_owned(),
            Self::Captures => "a limit on captures".to_owned(),
            Self::Survivor => "the piece that must survive".to_owned(),
            Self::Generalized => "the rules `generalized`".to_owned(),
            Self::Dealt(variant) => format!("the game `{variant}`"),
            Self::OtherGame => "a game with other rules, which is not played here".to_owned(),
            Self::OtherSetting => "a setting".to_owned(),
        }
    }

    /// The header that would say it.
    pub fn header(self) -> Option<String> {
        match self {
            Self::Solo => Some("rules: solo".to_owned()),
            Self::Captures => Some("captures".to_owned()),
            Self::Survivor => Some("survivor".to_owned()),
            Self::Generalized => Some("rules: generalized".to_owned()),
            Self::Dealt(variant) => Some(format!("game: {variant}")),
            Self::OtherGame | Self::OtherSetting => None,
        }
    }
}

/// The first words of a text, cut at hyphens and underscores too, as in `max_captures`.
fn lower_words(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    for word in lexer::words(text).take(40) {
        for part in word.split(|c: char| !c.is_alphanumeric()).take(8) {
            if !part.is_empty() {
                words.push(part.to_lowercase());
            }
        }
    }
    words
}

fn has_stem(words: &[String], stems: &[&str]) -> bool {
    words
        .iter()
        .any(|word| stems.iter().any(|stem| word.starts_with(stem)))
}

fn has_amount(words: &[String]) -> bool {
    let spelled = ["one", "two", "three", "once", "twice"];
    words
        .iter()
        .any(|word| lexer::is_number(word) || is_among(word, &spelled))
}

fn has_kind(words: &[String]) -> bool {
    words.iter().any(|word| terms::try_kind(word).is_some())
}
