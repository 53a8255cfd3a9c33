//! Games, presets and settings, as every notation writes them.

use super::any_rules::AnyRules;
use super::lexer::{self, end_of, is_among};
use super::options::GameName;
use super::problem::{Code, Parsed, Problem, offset};
use super::terms::{captures, expected, nearest, number, survivor, unknown, unknown_kind};
use crate::cards::{self, Build, NoSuchVariant, Runs, Variant};
use crate::chess;
use crate::names::run_together;

const GAMES: [&str; 2] = ["chess", "cards"];
pub(super) const CHESS_SETTINGS: [&str; 2] = ["captures", "survivor"];
pub(super) const CARD_SETTINGS: [&str; 4] = ["build", "runs", "passes", "take_back"];
const PRESETS: [&str; 4] = ["solitaire", "solo", "classic", "generalized"];

/// One of the [`CARD_SETTINGS`], with its value.
#[derive(Clone, Copy)]
pub(super) enum CardSetting {
    Build(Build),
    Runs(Runs),
    Passes(u32),
    TakeBack(bool),
}

impl CardSetting {
    pub fn read<'a>(key: &'a str, value: &'a str) -> Parsed<'a, Self> {
        let word = run_together(value).replace("color", "colour");
        let among = |names: &[&'static str]| {
            let found = names.iter().position(|name| run_together(name) == word);
            found.ok_or_else(|| unknown("value", value, names))
        };
        Ok(match run_together(key).as_str() {
            "build" => Self::Build(Build::ALL[among(&Build::ALL.map(Build::name))?]),
            "runs" => Self::Runs(Runs::ALL[among(&Runs::ALL.map(Runs::name))?]),
            "passes" => match number(value, "a number of passes")? {
                0 => return Err(expected("1 or more passes", value)),
                passes => Self::Passes(passes),
            },
            "takeback" if is_among(&word, &["yes", "no"]) => Self::TakeBack(word == "yes"),
            "takeback" => Self::TakeBack(among(&["false", "true"])? == 1),
            _ => return Err(unknown("setting", key, &CARD_SETTINGS)),
        })
    }

    /// `place` is where it is written.
    pub fn apply<'a>(self, rules: &mut cards::Rules, place: &'a str) -> Parsed<'a, ()> {
        if !rules.takes_settings() {
            return Err(Problem::at(place, cards::Fault::GeneralizedSettings));
        }
        match self {
            Self::Build(build) => rules.build = build,
            Self::Runs(runs) => rules.runs = runs,
            Self::Passes(passes) => rules.passes = passes,
            Self::TakeBack(take_back) => rules.take_back = take_back,
        }
        Ok(())
    }
}

fn preset(name: &str) -> Option<AnyRules> {
    match name.to_ascii_lowercase().as_str() {
        "solitaire" => Some(AnyRules::Chess(chess::Rules::SOLITAIRE)),
        "solo" => Some(AnyRules::Chess(chess::Rules::SOLO)),
        "classic" => Some(AnyRules::Cards(cards::Rules::Classic)),
        "generalized" | "generalised" => Some(AnyRules::Cards(cards::Rules::Generalized)),
        _ => None,
    }
}

/// The presets of a game, or of each if it is not known.
pub(super) fn presets_help(game: Option<GameName>) -> String {
    const CHESS: &str = "a chess board is played under `solitaire` or `solo`";
    const CARDS: &str = "a card layout is played under `classic`, `generalized` or a game's name";
    match game {
        Some(GameName::Chess) => CHESS.to_owned(),
        Some(GameName::Cards) => CARDS.to_owned(),
        None => format!("{CARDS}, and {CHESS}"),
    }
}

fn unknown_rules(word: &str, game: Option<GameName>) -> Problem<'_> {
    let (chess, cards) = PRESETS.split_at(2);
    let choices = match game {
        Some(GameName::Chess) => chess,
        Some(GameName::Cards) => cards,
        None => &PRESETS,
    };
    let mut choices = choices.to_vec();
    if game != Some(GameName::Chess) {
        choices.extend(Variant::ALL.iter().map(|variant| variant.name()));
    }
    let problem = unknown("rules", word, &choices);
    match nearest(word, &choices) {
        Some(_) => problem,
        None => problem.help(presets_help(game)),
    }
}

/// What `game` may name: a game, and perhaps its rules or its deal.
#[derive(Clone, Copy)]
pub(super) struct NamedGame {
    pub game: GameName,
    pub rules: Option<AnyRules>,
    pub variant: Option<Variant>,
}

pub(super) fn game(name: &str) -> Parsed<'_, NamedGame> {
    let named = |game, preset_name| NamedGame {
        game,
        rules: preset(preset_name),
        variant: None,
    };
    Ok(match run_together(name).as_str() {
        "chess" => named(GameName::Chess, ""),
        "cards" => named(GameName::Cards, ""),
        "solitairechess" | "chesssolitaire" => named(GameName::Chess, "solitaire"),
        "solochess" => named(GameName::Chess, "solo"),
        "classicfortythieves" | "fortythievesclassic" => named(GameName::Cards, "classic"),
        "generalizedfortythieves" | "fortythievesgeneralized" => {
            named(GameName::Cards, "generalized")
        }
        _ => {
            let variant = variant(name)?;
            NamedGame {
                game: GameName::Cards,
                rules: Some(AnyRules::Cards(variant.rules())),
                variant: Some(variant),
            }
        }
    })
}

fn variant(name: &str) -> Parsed<'_, Variant> {
    name.parse().map_err(|why: NoSuchVariant| {
        if why == NoSuchVariant::Unknown {
            let mut names = GAMES.to_vec();
            names.extend(Variant::ALL.iter().map(|variant| variant.name()));
            return unknown("game", name, &names);
        }
        Problem::at(name, format!("the game {} is refused", Code(name)))
            .kind(unknown_kind(name, None))
            .help(why.to_string())
    })
}

pub(super) fn rules(text: &str) -> Parsed<'_, AnyRules> {
    rules_for(text, None)
}

fn is_key(word: &str, keys: &[&str]) -> bool {
    keys.iter()
        .any(|key| run_together(key) == run_together(word))
}

/// The name that rules start with, which may be empty, and their settings.
fn name_and_settings(text: &str) -> (&str, &str) {
    let first_key = lexer::words(text)
        .find(|word| is_key(word, &CHESS_SETTINGS) || is_key(word, &CARD_SETTINGS));
    text.split_at(first_key.map_or(text.len(), |key| offset(text, key)))
}

/// The game that rules start from, as `emperor, passes=2` does.
pub fn variant_in_rules(text: &str) -> Option<Variant> {
    name_and_settings(text).0.parse().ok()
}

/// A preset or a game, settings, or the one and then the other. `puzzle` only shapes the help.
pub(super) fn rules_for(text: &str, puzzle: Option<GameName>) -> Parsed<'_, AnyRules> {
    let (name, settings) = name_and_settings(text);
    let first_key = lexer::words(settings).next();
    let mut words = lexer::words(settings);
    let mut rules = match (game(name), lexer::words(name).next(), first_key) {
        (
            Ok(NamedGame {
                rules: Some(rules), ..
            }),
            ..,
        ) => rules,
        (Err(problem), ..) if name.parse::<Variant>() == Err(NoSuchVariant::OtherRules) => {
            return Err(problem);
        }
        (_, None, Some(key)) if is_key(key, &CHESS_SETTINGS) => {
            AnyRules::Chess(chess::Rules::SOLITAIRE)
        }
        (_, None, Some(_)) => AnyRules::Cards(cards::Rules::Classic),
        (_, first, _) => {
            let first = first.unwrap_or(text);
            words = lexer::words(&text[offset(text, first) + first.len()..]);
            let named = preset(first).or_else(|| game(first).ok()?.rules);
            named.ok_or_else(|| unknown_rules(first, puzzle))?
        }
    };
    while let Some(key) = words.next() {
        let value = words.next().unwrap_or(end_of(text));
        match (&mut rules, key.to_ascii_lowercase().as_str()) {
            (AnyRules::Cards(rules), _) => CardSetting::read(key, value)?.apply(rules, key)?,
            (AnyRules::Chess(rules), "captures") => rules.captures = captures(value)?,
            (AnyRules::Chess(rules), "survivor") => rules.survivor = survivor(value)?,
            _ => return Err(unknown("setting", key, &CHESS_SETTINGS)),
        }
    }
    Ok(rules)
}
