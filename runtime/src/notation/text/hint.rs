//! Prose that speaks of the rules: a setting in other words, or the name of another game.

use super::looks::{count, is_among, is_kind, is_label, is_number, mentions, plain_words};
use crate::cards::variant::OTHER_GAMES;
use crate::notation::options::GameName;
use crate::notation::terms;

const CAPTURES: &str = "capture captures capturing take takes move moves jump jumps hop hops";
const LIMITS: &str = "max maximum limit limited cap most each per every allowed budget";
const AMOUNTS: &str = "one two three four five once twice thrice";
const SURVIVAL: &str = "survive survives survivor surviving last final remain remains remaining \
                        keep winner finish";
const OTHER_SETTINGS: &str = "redeal redeals passes draw build building promotion direction";

/// What a text suggests about the rules.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::notation) enum Hint {
    Captures,
    Survivor,
    Solo,
    Generalized,
    /// A setting that neither game has.
    OtherSetting,
    OtherGame,
}

impl Hint {
    pub fn of(text: &str) -> Option<Self> {
        // Hyphens and underscores join the words of a name, as in `max_captures`.
        let mut spaced = String::new();
        for c in text.chars().take(400) {
            spaced.push(if matches!(c, '-' | '_' | '#') { ' ' } else { c });
        }
        if let Some(hint) = Self::of_setting(&spaced) {
            return Some(hint);
        }
        let words = plain_words(&spaced);
        let has_amount = count(&words, &is_number) > 0 || mentions(&words, AMOUNTS);
        let is_limit = mentions(&words, LIMITS) || mentions(&words, "once twice");
        // `At most 5 moves` is about the whole win, not about each piece.
        let counts_captures = mentions(&words, "capture captures")
            || mentions(&words, CAPTURES) && mentions(&words, "each per every piece pieces");
        if counts_captures && has_amount && is_limit {
            return Some(Self::Captures);
        }
        let is_demand = mentions(&words, "must has should");
        if is_demand && mentions(&words, SURVIVAL) && count(&words, &is_kind) > 0 {
            return Some(Self::Survivor);
        }
        Self::of_name(&spaced)
    }

    /// For `name: value` and `name = value` with a short value.
    pub fn of_setting(text: &str) -> Option<Self> {
        let (name, value) = text.split_once([':', '='])?;
        let name = name.to_ascii_lowercase().replace(['-', '_'], " ");
        let names = plain_words(&name);
        let values = plain_words(value);
        let &first = values.first()?;
        if values.len() > 3 || names.len() > 5 || count(&names, &is_number) > 0 {
            return None;
        }
        let is_amount = is_number(first) || is_among(first, AMOUNTS);
        let is_total = mentions(&names, "total solution min minimum needed");
        let is_limit = name.contains("captur")
            || mentions(&names, LIMITS) && (names.len() == 1 || mentions(&names, CAPTURES));
        if is_amount && is_limit && !is_total {
            return Some(Self::Captures);
        }
        if mentions(&names, SURVIVAL) && count(&values, &is_kind) > 0 {
            return Some(Self::Survivor);
        }
        let is_choice = "yes no on off true false up down any alternate alternating queen";
        if mentions(&names, OTHER_SETTINGS) && (is_amount || mentions(&values, is_choice)) {
            return Some(Self::OtherSetting);
        }
        None
    }

    /// A name counts if it is a whole phrase, but for numbers and words such as `deal`. So
    /// `Streets, deal 5` names a game, and `The streets of Paris` does not.
    fn of_name(text: &str) -> Option<Self> {
        const FILLERS: &str = "solitaire patience chess pysol pysolfc rules ruleset variant mode \
                               layout puzzles from com chess.com forty thieves";
        for phrase in text.split([',', ':', '=', '(', ')', ';', '–', '—']) {
            let mut whole = String::new();
            let mut core = String::new();
            for word in plain_words(phrase) {
                if is_number(word) || is_label(word) && !is_among(word, "number") {
                    continue;
                }
                append_word(&mut whole, word);
                if !is_among(word, FILLERS) {
                    append_word(&mut core, word);
                }
            }
            if core == "solo" || whole.contains("solo chess") {
                return Some(Self::Solo);
            }
            if core == "generalized" || core == "generalised" {
                return Some(Self::Generalized);
            }
            if OTHER_GAMES.contains(&whole.as_str()) || OTHER_GAMES.contains(&core.as_str()) {
                return Some(Self::OtherGame);
            }
        }
        None
    }

    /// Whether it could change a verdict in this game.
    pub fn bears_on(self, game: GameName) -> bool {
        match self {
            Self::Captures | Self::Survivor | Self::Solo => matches!(game, GameName::Chess),
            Self::Generalized | Self::OtherGame => matches!(game, GameName::Cards),
            Self::OtherSetting => true,
        }
    }

    /// The reading that was not taken.
    pub fn reading(self) -> &'static str {
        match self {
            Self::Captures => "a limit on captures",
            Self::Survivor => "the piece that must survive",
            Self::Solo => "the rules `solo`",
            Self::Generalized => "the rules `generalized`",
            Self::OtherSetting => "a setting that Lonehand does not have",
            Self::OtherGame => "the name of a game with other rules, which is not played here",
        }
    }

    /// The header that says it, if there is one.
    pub fn header(self) -> Option<&'static str> {
        match self {
            Self::Captures => Some("captures"),
            Self::Survivor => Some("survivor"),
            Self::Solo => Some("rules: solo"),
            Self::Generalized => Some("rules: generalized"),
            Self::OtherSetting | Self::OtherGame => None,
        }
    }

    /// A comment may discuss the rules freely, so only one that is a setting or a name counts.
    pub fn of_comment(comment: &str) -> Option<Self> {
        let text = terms::trim(terms::trim(comment).trim_start_matches('#'));
        if text.len() > 80 {
            return None;
        }
        let setting = text.strip_prefix("rules:").unwrap_or(text);
        Self::of_setting(setting).or_else(|| Self::of_name(text))
    }
}

fn append_word(phrase: &mut String, word: &str) {
    if !phrase.is_empty() {
        phrase.push(' ');
    }
    *phrase += &word.to_ascii_lowercase();
}
