//! What the puzzles of both games may have, and the rules and the game that follow from it.

use super::placed::Placed;
use crate::cards::{self, Variant};
use crate::chess::{self, Kind};
use crate::formula::Formula;
use crate::notation::any_rules::AnyRules;
use crate::notation::diagnostic::DiagnosticKind;
use crate::notation::lexer::is_among;
use crate::notation::options::GameName;
use crate::notation::problem::{Code, Parsed, Problem, Report};
use crate::notation::remark::Suggestion;
use crate::notation::settings::{self, CardSetting, NamedGame};
use crate::notation::terms::{self, GRADE_NAMES};

/// The words of `# 2 captures per piece`.
const LONGEST_LABEL: usize = 5;

#[derive(Clone, Default)]
pub(in crate::notation) struct Heading<'a> {
    /// Stands for the whole puzzle in a message.
    pub place: &'a str,
    /// As JSON text.
    pub id: Option<String>,
    pub grade: Option<f64>,
    pub title: Option<String>,
    pub formula: Option<Formula>,
    pub game: Option<NamedGame>,
    pub rules: Option<Placed<'a, AnyRules>>,
    pub captures: Option<Placed<'a, Option<u32>>>,
    pub survivor: Option<Placed<'a, Option<Kind>>>,
    pub card_settings: Vec<Placed<'a, CardSetting>>,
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
        if let Some((name, value)) = text.trim_start_matches(['#', '/']).split_once(':')
            && is_among(name.trim(), GRADE_NAMES)
        {
            self.grade = self.grade.or(terms::try_grade(value.trim()));
        }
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

    /// The variant that `rules` starts from.
    pub fn ruling_variant(&self) -> Option<Variant> {
        settings::variant_in_rules(self.rules?.place)
    }

    /// The variant that the title is the name of.
    pub fn titled_variant(&self) -> Option<Variant> {
        match self.titled?.value {
            Suggestion::Dealt(variant) => Some(variant),
            _ => None,
        }
    }

    /// The game of a deal that has only a number. Other `rules` than a game's own say that its name is a
    /// mere remark, unless it differs from Forty Thieves only in the deal.
    pub fn variant_to_deal(&self) -> Parsed<'a, Variant> {
        let could_be_meant =
            |game: Variant| game.rules().is_plain() || self.ruling_variant() == Some(game);
        let titled = self
            .titled_variant()
            .filter(|&game| self.rules.is_none() || could_be_meant(game));
        if let Some(variant) = self.stated_variant().or(titled) {
            return Ok(variant);
        }
        for &suggestion in &self.suggestions {
            if matches!(suggestion.value, Suggestion::Dealt(game) if game != Variant::default() && could_be_meant(game))
            {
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
            (Suggestion::Generalized, GameName::Cards) => {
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
            self.check_suggestions(GameName::Chess, None, "rules: solitaire")?;
            return Ok(chess::Rules::default());
        };
        match rules.value {
            AnyRules::Chess(rules) => Ok(rules),
            AnyRules::Cards(_) => Err(not_for(GameName::Chess, rules)),
        }
    }

    /// The rules that a layout states, or else those of the game that it was `dealt` as, with its settings.
    pub fn own_card_rules(
        &self,
        dealt: Option<Variant>,
    ) -> Parsed<'a, Option<Placed<'a, AnyRules>>> {
        let of_deal = dealt.map(|game| Placed::new(AnyRules::Cards(game.rules()), self.place));
        let mut own = self.own_rules(GameName::Cards).or(of_deal);
        for &Placed { value, place } in &self.card_settings {
            let usual = Placed::new(AnyRules::Cards(cards::Rules::default()), place);
            if let AnyRules::Cards(rules) = &mut own.get_or_insert(usual).value {
                value.apply(rules, place)?;
            }
        }
        Ok(own)
    }

    /// As [`chess_rules`](Self::chess_rules).
    pub(super) fn card_rules(
        &self,
        dealt: Option<Variant>,
        forced: Option<AnyRules>,
        report: &mut Report<'a>,
    ) -> Parsed<'a, cards::Rules> {
        let mut own = self.own_card_rules(dealt)?;
        if self.own_rules(GameName::Cards).is_none() && self.card_settings.is_empty() {
            if forced.is_some() {
                // A deal's rules are only a default, so it takes no warning to replace them.
                own = None;
            } else {
                self.check_title(dealt)?;
                let usual = dealt.map_or("classic", Variant::name);
                self.check_suggestions(GameName::Cards, dealt, &format!("rules: {usual}"))?;
            }
        }
        let Some(rules) = self.played(own, forced, report) else {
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

    fn check_title(&self, dealt: Option<Variant>) -> Parsed<'a, ()> {
        let (Some(titled), Some(title)) = (self.titled, &self.title) else {
            return Ok(());
        };
        if titled.value.is_other_card_game(dealt) {
            return Err(unsettled(titled, "rules: classic"));
        }
        if titled.value != Suggestion::OtherGame {
            return Ok(());
        }
        let message = format!("{} has other rules, and is not played here", Code(title));
        Err(Problem::at(titled.place, message)
            .kind(DiagnosticKind::Remark)
            .help("add `rules: classic` to play these cards by the rules of Forty Thieves"))
    }

    fn check_suggestions(
        &self,
        game: GameName,
        dealt: Option<Variant>,
        usual: &str,
    ) -> Parsed<'a, ()> {
        for &suggestion in &self.suggestions {
            let is_about_rules = !matches!(suggestion.value, Suggestion::Dealt(_))
                || suggestion.value.is_other_card_game(dealt);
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
        .help(settings::presets_help(Some(game)))
}
