//! What the words of one card move say, before any position is asked.

use crate::cards::{Card, Move, Numbering, Place, Position, Runs, Suit};
use crate::notation::lexer::{self, Sort, is_among, is_glyph_variant, is_space};
use crate::notation::listing::{End, Spot};
use crate::notation::problem::{Code, Parsed, Problem};
use crate::notation::terms::{self, PILE_NAMES};

/// Arrows are made of these.
const ARROW_MARKS: &str = "->=–—−→⇒⟶➔➜➝➞➡↦⮕";
const DRAW_VERBS: &[&str] = &["draw", "draws", "deal", "turn", "flip"];
const DRAW_FILLERS: &[&str] = &[
    "x", "×", "*", "a", "card", "cards", "time", "times", "more", "from", "the", "stock", "over",
];
const FILLERS: &[&str] = &[
    "move",
    "play",
    "put",
    "the",
    "an",
    "from",
    "in",
    "at",
    "of",
    "top",
    "card",
    "automatic",
    "pysolfc",
];
const NUMBER_NAMES: [&str; 13] = [
    "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
    "king",
];
const SUIT_NAMES: [&str; 4] = ["spade", "heart", "diamond", "club"];
const PLACE_NAMES: &[&str] = &["pile 0", "stock", "waste", "foundation", "space", "draw"];

#[derive(Clone, Copy)]
pub(super) enum Phrase {
    /// So many draws.
    Draws(u64),
    Shift {
        from: End,
        to: End,
    },
}

/// The move, if the words settle it without a position.
pub(super) fn plain_move(from: End, to: End) -> Option<Move> {
    let source = match (from.place()?, from.card) {
        (Place::Foundation, Some(card)) => Place::Home(card),
        (place, _) => place,
    };
    let step = Move::new(source, to.place()?);
    to.card.is_none().then_some(step)
}

#[derive(Clone, Copy, PartialEq)]
enum Term {
    Card(Card),
    Spot(Spot),
    /// How many cards move from the pile before it.
    Count(u32),
    /// A mark, or a word such as `to`.
    Arrow,
    /// An arrow in `9S on 10S`, but not in `9S on pile 2 -> 10S`.
    On,
}

/// Only with a position can the cards of a run be listed.
pub(super) fn read<'a>(
    text: &'a str,
    numbering: Numbering,
    position: Option<&Position>,
) -> Parsed<'a, Phrase> {
    let words = words(without_label(text));
    if matches!(words[..], [only] if only.eq_ignore_ascii_case("redeal")) {
        let (from, to) = (End::at(Place::Waste), End::at(Place::Stock));
        return Ok(Phrase::Shift { from, to });
    }
    if words.iter().any(|word| is_among(word, DRAW_VERBS)) {
        return draws(&words).ok_or_else(|| {
            Problem::at(text, format!("{} is not a draw", Code(text)))
                .help("write `draw`, or `draw 5` for five of them")
        });
    }
    let mut terms = Vec::new();
    let mut rest = &words[..];
    while !rest.is_empty() {
        let (term, length) = term(rest, numbering)?;
        rest = &rest[length..];
        if let Some(term) = term {
            terms.push(term);
        }
    }
    // The lexer cuts `=>` in two.
    terms.dedup_by(|one, other| (*one, *other) == (Term::Arrow, Term::Arrow));
    if let [Term::Card(_), Term::Card(_), _, ..] = terms[..] {
        let mut run = Vec::new();
        while let Some(&Term::Card(card)) = terms.get(run.len()) {
            run.push(card);
        }
        check_run(&run, position, text)?;
        terms.drain(1..run.len());
    }
    shift(&terms).ok_or_else(|| not_a_move(text))
}

/// Some pile ends in these cards, so the first of them stands for all.
fn check_run<'a>(run: &[Card], position: Option<&Position>, text: &'a str) -> Parsed<'a, ()> {
    let why = match position {
        Some(position) if position.rules().runs == Runs::None => "but they move one at a time",
        Some(position) if position.tableau().any(|pile| pile.ends_with(run)) => return Ok(()),
        Some(_) => "but no pile ends in them",
        None => "so name only the first, or write `pile 2 (3 cards)`",
    };
    Err(Problem::at(
        text,
        format!("{} moves several cards, {why}", Code(text)),
    ))
}

fn not_a_move(text: &str) -> Problem<'_> {
    Problem::at(text, format!("{} is not a move of this game", Code(text))).help(
        "write one move to a line, as in `9S -> 10S`, `AD -> foundation`, `pile 2 -> pile 9` \
         or `draw`",
    )
}

/// Drops a bullet, or a number such as `3)`, `3:` or the `3` of `3 9S -> 10S`.
fn without_label(text: &str) -> &str {
    if let Some(rest) = text.strip_prefix(['-', '*', '•']) {
        return rest;
    }
    let (digits, rest) = lexer::leading_digits(text.trim_start_matches('('));
    if digits.is_empty() {
        return text;
    }
    if let Some(rest) = rest.strip_prefix([')', ':']) {
        return rest;
    }
    if !rest.starts_with(is_space) {
        return text;
    }
    // In `3 9S` the number is a pile, and in `3 draw` it could be a count.
    let following = words(rest);
    let is_whole_move = following.len() > 2
        && following[0].starts_with(char::is_alphanumeric)
        && suit_named(following[0]).is_none()
        && !is_among(following[0], &["of", "to", "on", "onto", "into"])
        && following.iter().any(|word| word.starts_with(is_arrow_mark));
    if is_whole_move { rest } else { text }
}

fn is_arrow_mark(c: char) -> bool {
    !c.is_ascii_alphanumeric() && ARROW_MARKS.contains(c)
}

/// The tokens but for brackets and quotes, with words cut on both sides of an arrow.
fn words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for token in lexer::tokens(text) {
        let is_wrapping = matches!(token.sort, Sort::Open | Sort::Close | Sort::Quote);
        let mut rest = if is_wrapping { "" } else { token.text };
        while !rest.is_empty() {
            let word = if rest.starts_with(is_arrow_mark) {
                lexer::before(rest, |c| !is_arrow_mark(c) && !is_glyph_variant(c))
            } else {
                lexer::before(rest, is_arrow_mark)
            };
            words.push(word);
            rest = &rest[word.len()..];
        }
    }
    words
}

/// `draw`, `draw 5`, `draw x5`, `5 draws`, `draw twice` or `draw 7H`.
fn draws(words: &[&str]) -> Option<Phrase> {
    let mut verbs = 0;
    let mut phrase = None;
    for (index, word) in words.iter().enumerate() {
        if is_among(word, DRAW_VERBS) {
            verbs += 1;
        } else if !is_among(word, DRAW_FILLERS) {
            // The 3 of `3 draw` could be the move's number.
            let is_label =
                index == 0 && word.parse::<u64>().is_ok() && words[1].eq_ignore_ascii_case("draw");
            if is_label || phrase.replace(drawn(word)?).is_some() {
                return None;
            }
        }
    }
    (verbs == 1).then(|| phrase.unwrap_or(Phrase::Draws(1)))
}

/// How many cards are drawn, or which one.
fn drawn(word: &str) -> Option<Phrase> {
    if let Some(card) = terms::try_card(word) {
        let mut from = End::at(Place::Stock);
        from.card = Some(card);
        let to = End::at(Place::Waste);
        return Some(Phrase::Shift { from, to });
    }
    let word = word.to_ascii_lowercase();
    let count = match word.trim_matches(['x', '×', '*']) {
        "one" | "once" => 1,
        "twice" => 2,
        digits if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) => {
            digits.parse().unwrap_or(u64::MAX)
        }
        _ => 2 + NUMBER_NAMES[1..10].iter().position(|name| *name == word)? as u64,
    };
    Some(Phrase::Draws(count))
}

/// The term that the words start with, unless the first says nothing, and how many it takes.
fn term<'a>(words: &[&'a str], numbering: Numbering) -> Parsed<'a, (Option<Term>, usize)> {
    if let Some((card, length)) = card_in_words(words) {
        return Ok((Some(Term::Card(card)), length));
    }
    let word = words[0];
    if let Ok(count) = word.parse()
        && words.get(1).is_some_and(|next| is_among(next, &["cards"]))
    {
        return Ok((Some(Term::Count(count)), 2));
    }
    let (letters, digits) = lexer::trailing_digits(word);
    let is_pile = is_among(letters.trim_end_matches('+'), PILE_NAMES);
    if !digits.is_empty() && (is_pile || is_among(letters, &["", "+", "p"])) {
        return Ok((Some(pile(digits, numbering)?), 1));
    }
    if is_pile {
        let number = words.get(1).copied().unwrap_or(lexer::end_of(word));
        return Ok((Some(pile(number, numbering)?), 2));
    }
    let spot = match word.to_ascii_lowercase().as_str() {
        "stock" | "talon" | "deck" => Spot::At(Place::Stock),
        "waste" | "discard" | "w" => Spot::At(Place::Waste),
        "foundation" | "foundations" | "home" | "f" => Spot::At(Place::Foundation),
        "space" | "empty" | "gap" | "blank" | "free" => Spot::Space,
        "to" | "onto" | "into" => return Ok((Some(Term::Arrow), 1)),
        "on" => return Ok((Some(Term::On), 1)),
        "a" => return Ok((None, 1)),
        _ if word.starts_with(is_arrow_mark) => return Ok((Some(Term::Arrow), 1)),
        _ if is_among(word, FILLERS) => return Ok((None, 1)),
        _ if word.len() <= 3 || !digits.is_empty() => {
            return Ok((Some(Term::Card(terms::card(word)?)), 1));
        }
        _ => return Err(terms::unknown("place", word, PLACE_NAMES)),
    };
    // The second word of `waste pile` and `empty space` adds nothing, unless it has a number.
    let has_noun = words.get(1).is_some_and(|next| {
        is_among(next, PILE_NAMES) || is_among(next, &["space", "slot", "spot"])
    });
    let has_number = words.get(2).is_some_and(|next| next.parse::<u64>().is_ok());
    let length = if has_noun && !has_number { 2 } else { 1 };
    Ok((Some(Term::Spot(spot)), length))
}

fn pile(digits: &str, numbering: Numbering) -> Parsed<'_, Term> {
    let number: usize = terms::number(digits, "a pile number")?;
    let Some(index) = number.checked_sub(numbering.first()) else {
        let problem = Problem::at(digits, "there is no pile 0 when piles count from 1");
        return Err(problem.help("if these moves count from 0, leave out `--piles-from 1`"));
    };
    Ok(Term::Spot(Spot::At(Place::Pile(index))))
}

/// `9S`, `9 ♠`, `9 of spades` or `nine of spades`, and how many words that is.
fn card_in_words(words: &[&str]) -> Option<(Card, usize)> {
    let first = words[0];
    if let Some(card) = terms::try_card(first) {
        return Some((card, 1));
    }
    let named = NUMBER_NAMES
        .iter()
        .position(|name| name.eq_ignore_ascii_case(first));
    let rank = match named {
        Some(index) => index as u32 + 1,
        None => terms::rank(first)?,
    };
    let length = if is_among(words.get(1)?, &["of"]) {
        3
    } else {
        2
    };
    let suit = suit_named(words.get(length - 1)?)?;
    Some((Card::new(suit, rank), length))
}

fn suit_named(word: &str) -> Option<Suit> {
    let singular = word.trim_end_matches(['s', 'S']);
    match SUIT_NAMES
        .iter()
        .position(|name| name.eq_ignore_ascii_case(singular))
    {
        Some(index) => Some(Suit::ALL[index]),
        None => terms::suit(word.trim_end_matches(is_glyph_variant)),
    }
}

/// Two terms need no arrow between them, as in `AD home`.
fn shift(terms: &[Term]) -> Option<Phrase> {
    let arrow = terms.iter().position(|&term| term == Term::Arrow);
    let arrow = arrow.or_else(|| terms.iter().rposition(|&term| term == Term::On));
    let (from, to) = match arrow {
        Some(index) => (end(&terms[..index])?, end(&terms[index + 1..])?),
        None if terms.len() == 2 => (end(&terms[..1])?, end(&terms[1..])?),
        None => return None,
    };
    (from.spot != Some(Spot::Space)).then_some(Phrase::Shift { from, to })
}

fn end(terms: &[Term]) -> Option<End> {
    let mut end = End::default();
    for &term in terms {
        match term {
            Term::Card(card) if end.card.is_none() => end.card = Some(card),
            // A number says more than the `empty` before it.
            Term::Spot(spot) if end.place().is_none() => end.spot = Some(spot),
            Term::Count(cards) => {
                end.spot = Some(Spot::At(Place::top_of(end.place()?.pile()?, cards)));
            }
            Term::On => {}
            _ => return None,
        }
    }
    (!end.is_blank()).then_some(end)
}
