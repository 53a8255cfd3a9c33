//! What the puzzles of both games may have, and the rules and the game that follow from it.

use super::placed::Placed;
use crate::cards::{self, Variant};
use crate::chess::{self, Kind};
use crate::formula::Formula;
use crate::notation::any_rules::AnyRules;
use crate::notation::diagnostic::DiagnosticKind;
use crate::notation::options::GameName;
use crate::notation::problem::{Code, Parsed, Problem, Report};
use crate::notation::remark::Suggestion;
use crate::notation::terms::{self, NamedGame};

/// The words of `# 2 captures per piece`.
const LONGEST_LABEL: usize = 5;

#[derive(Clone, Default)]
pub(in crate::notation) struct Heading<'a> {
    /// Stands for the whole puzzle in a message.
    pub place: &'a str,
    /// As JSON text.
    pub id: Option<String>,
    pub title: Option<String>,
    pub formula: Option<Formula>,
    pub game: Option<NamedGame>,
    pub rules: Option<Placed<'a, AnyRules>>,
    pub captures: Option<Placed<'a, Option<u32>>>,
    pub survivor: Option<Placed<'a, Option<Kind>>>,
    /// The game that the title is the name of.
    titled: Option<Placed<'a, Suggestion>>,
    /// What the title and the comments suggest, each once.
    suggestions: Vec<Placed<'a, Suggestion>>,
}

impl<'a> Heading<'a> {
    pub fn set_title(&mut self, title: String, place: &'a str) {
        self.titled = Suggestion::named(&title).map(|game| Placed::new(game, place));
        if self.titled.is_none() {
            self.note(Suggestion::mentioned(&title), place);
        }
        self.title = Some(title);
    }

    /// A comment may discuss the rules freely, so a sentence counts only if it is as short as a label.
    pub fn note_comment(&mut self, text: &str, place: &'a str) {
        self.note(Suggestion::mentioned(text), place);
        self.note(Suggestion::assigned(text), place);
        if text.split_whitespace().nth(LONGEST_LABEL).is_none() {
            self.note(Suggestion::demanded(text), place);
        }
    }

    pub fn note(&mut self, suggestion: Option<Suggestion>, place: &'a str) {
        if let Some(suggestion) = suggestion
            && self.suggestions.iter().all(|old| old.value != suggestion)
        {
            self.suggestions.push(Placed::new(suggestion, place));
        }
    }

    /// The variant that `game` states.
    pub fn stated_variant(&self) -> Option<Variant> {
        self.game?.variant
    }

    /// The variant that the title is the name of.
    pub fn titled_variant(&self) -> Option<Variant> {
        match self.titled?.value {
            Suggestion::Dealt(variant) => Some(variant),
            _ => None,
        }
    }

    /// The game of a deal that has only a number.
    pub fn variant_to_deal(&self) -> Parsed<'a, Variant> {
        if let Some(variant) = self.stated_variant().or(self.titled_variant()) {
            return Ok(variant);
        }
        for &suggestion in &self.suggestions {
            if matches!(suggestion.value, Suggestion::Dealt(game) if game != Variant::default()) {
                return Err(unsettled(suggestion, "game: forty-thieves"));
            }
        }
        Ok(Variant::default())
    }

    /// The rules that `rules` or `game` states, or else that the title names.
    pub fn own_rules(&self, game: GameName) -> Option<Placed<'a, AnyRules>> {
        let of_game = self.game.and_then(|game| game.rules);
        let stated = self
            .rules
            .or(of_game.map(|rules| Placed::new(rules, self.place)));
        if stated.is_some() {
            return stated;
        }
        let titled = self.titled?;
        let rules = match (titled.value, game) {
            (Suggestion::Solo, GameName::Chess) => AnyRules::Chess(chess::Rules::SOLO),
            (Suggestion::Generalized, GameName::Cards) if self.stated_variant().is_none() => {
                AnyRules::Cards(cards::Rules::Generalized)
            }
            _ => return None,
        };
        Some(Placed::new(rules, titled.place))
    }

    /// `forced` are the caller's rules, which take the place of the puzzle's own.
    pub(super) fn chess_rules(
        &self,
        forced: Option<AnyRules>,
        report: &mut Report<'a>,
    ) -> Parsed<'a, chess::Rules> {
        let mut own = self.own_rules(GameName::Chess);
        let captures = self.captures.map(|captures| captures.place);
        if let Some(place) = captures.or(self.survivor.map(|survivor| survivor.place)) {
            let usual = Placed::new(AnyRules::Chess(chess::Rules::default()), place);
            if let AnyRules::Chess(rules) = &mut own.get_or_insert(usual).value {
                rules.captures = self.captures.map_or(rules.captures, |given| given.value);
                rules.survivor = self.survivor.map_or(rules.survivor, |given| given.value);
            }
        }
        let Some(rules) = self.played(own, forced, report) else {
            self.check_suggestions(GameName::Chess, "rules: solitaire")?;
            return Ok(chess::Rules::default());
        };
        match rules.value {
            AnyRules::Chess(rules) => Ok(rules),
            AnyRules::Cards(_) => Err(not_for(GameName::Chess, rules)),
        }
    }

    /// As [`chess_rules`](Self::chess_rules).
    pub(super) fn card_rules(
        &self,
        forced: Option<AnyRules>,
        report: &mut Report<'a>,
    ) -> Parsed<'a, cards::Rules> {
        let Some(rules) = self.played(self.own_rules(GameName::Cards), forced, report) else {
            if self.stated_variant().is_none() {
                self.check_title()?;
                self.check_suggestions(GameName::Cards, "rules: classic")?;
            }
            return Ok(cards::Rules::default());
        };
        match rules.value {
            AnyRules::Cards(rules) => Ok(rules),
            AnyRules::Chess(_) => Err(not_for(GameName::Cards, rules)),
        }
    }

    fn played(
        &self,
        own: Option<Placed<'a, AnyRules>>,
        forced: Option<AnyRules>,
        report: &mut Report<'a>,
    ) -> Option<Placed<'a, AnyRules>> {
        let Some(played) = forced else {
            return own;
        };
        if let Some(Placed { value: own, place }) = own
            && own != played
        {
            let message = format!("playing under `{played}` instead of the puzzle's own `{own}`");
            let kind = DiagnosticKind::RulesReplaced { own, played };
            report.warn(Problem::at(place, message).kind(kind));
        }
        Some(Placed::new(played, self.place))
    }

    fn check_title(&self) -> Parsed<'a, ()> {
        let (Some(titled), Some(title)) = (self.titled, &self.title) else {
            return Ok(());
        };
        if titled.value != Suggestion::OtherGame {
            return Ok(());
        }
        let message = format!("{} has other rules, and is not played here", Code(title));
        Err(Problem::at(titled.place, message)
            .kind(DiagnosticKind::Remark)
            .help("add `rules: classic` to play these cards by the rules of Forty Thieves"))
    }

    fn check_suggestions(&self, game: GameName, usual: &str) -> Parsed<'a, ()> {
        for &suggestion in &self.suggestions {
            let is_about_rules = !matches!(suggestion.value, Suggestion::Dealt(_));
            if is_about_rules && suggestion.value.is_for_chess() == (game == GameName::Chess) {
                return Err(unsettled(suggestion, usual));
            }
        }
        Ok(())
    }
}

/// `usual` is the header that says that the text is only a remark.
fn unsettled<'a>(suggestion: Placed<'a, Suggestion>, usual: &str) -> Problem<'a> {
    let message = format!(
        "{} could be a remark or {}",
        Code(suggestion.place),
        suggestion.value.meaning()
    );
    let help = match suggestion.value.header() {
        Some(header) => format!("add a `{header}` header if it is meant, or `{usual}` if not"),
        None => format!("add `{usual}` if it is only a remark"),
    };
    Problem::at(suggestion.place, message)
        .kind(DiagnosticKind::Remark)
        .help(help)
}

fn not_for(game: GameName, rules: Placed<'_, AnyRules>) -> Problem<'_> {
    let message = format!("the rules `{}` are not for {}", rules.value, game.puzzle());
    Problem::at(rules.place, message)
        .kind(DiagnosticKind::WrongGame)
        .help(terms::presets_help(Some(game)))
}
