//! Moves as `lonehand solve` prints them: `1. Rd4xd1` and `12. 7H pile 3 -> foundation`.

use super::list;
use crate::cards::{self, Place};
use crate::notation::Transcript;
use crate::notation::diagnostic::{Code, Parsed, Problem, Report};
use crate::notation::sealed::{Mover, Written};
use crate::notation::terms::{self, is_space};
use crate::{Puzzle, chess};

pub(in crate::notation) fn read<'a, P: Puzzle>(
    lines: impl Iterator<Item = &'a str>,
    report: &mut Report<'a>,
) -> Transcript<P::Move> {
    let mut transcript = Transcript::from(Vec::new());
    for line in lines {
        match line
            .split([' ', ':'])
            .next()
            .map(str::to_ascii_lowercase)
            .as_deref()
        {
            Some("solvable") => continue,
            Some("unsolvable" | "unknown") => {
                report.error(Problem::at(line, "this result has no moves"));
                continue;
            }
            _ => {}
        }
        for text in split(line).filter(|text| !text.is_empty()) {
            report
                .take(P::text_move(text))
                .into_iter()
                .for_each(|written| transcript.push(written));
            if report.is_full() {
                return transcript;
            }
        }
    }
    transcript
}

/// Cuts a line at commas outside brackets and at move numbers, which it drops.
fn split(line: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    let parts = line.split_inclusive(move |c| {
        depth += i64::from(c == '(') - i64::from(c == ')');
        depth <= 0 && matches!(c, ',' | ';' | '.')
    });
    parts.map(|part| {
        let before_number = part
            .strip_suffix('.')
            .map(|part| part.trim_end_matches(|c: char| c.is_ascii_digit()));
        let numbered = before_number.filter(|rest| {
            rest.len() + 1 < part.len() && rest.chars().next_back().is_none_or(is_space)
        });
        numbered
            .unwrap_or(part)
            .trim_matches(|c| is_space(c) || matches!(c, ',' | ';'))
    })
}

pub(in crate::notation) fn capture(text: &str) -> Parsed<'_, Written<chess::Move>> {
    let starts_square =
        |text: &str| text.starts_with(|c: char| c == '(' || c.is_ascii_alphabetic());
    let named = list::leading_kind(text).filter(|(_, rest)| starts_square(rest));
    let squares = || {
        let (from, None, rest) = list::square(named.map_or(text, |(_, rest)| rest)).ok()? else {
            return None;
        };
        let rest = rest.trim_start();
        let rest = ["->", "x", "X", "×", "-"]
            .iter()
            .find_map(|sign| rest.strip_prefix(sign))?;
        let (to, None, "") = list::square(rest.trim_start()).ok()? else {
            return None;
        };
        Some(chess::Move::new(from, to))
    };
    let step = squares().ok_or_else(|| not_a_move(text, "`Rd4xd1` or `R(4000, -70)x(4000, 2)`"))?;
    Ok((step, named.map(|(kind, _)| Mover::Piece(kind))))
}

pub(in crate::notation) fn card_move(text: &str) -> Parsed<'_, Written<cards::Move>> {
    let unreadable = || {
        not_a_move(
            text,
            "`7H pile 3 -> foundation`, `pile 0 -> pile 9` or `stock -> waste`",
        )
    };
    if text.eq_ignore_ascii_case("draw") {
        return Ok((cards::Move::DRAW, None));
    }
    let (from, to) = ["->", "→", " to "]
        .iter()
        .find_map(|arrow| text.split_once(arrow))
        .ok_or_else(unreadable)?;
    let named = from
        .split_once(is_space)
        .and_then(|(word, rest)| Some((terms::try_card(word)?, rest)));
    let from = named.map_or(from, |(_, rest)| rest);
    if from.trim().is_empty() {
        return Err(unreadable());
    }
    let step = cards::Move::new(place(from)?, place(to)?);
    Ok((step, named.map(|(card, _)| Mover::Card(card))))
}

pub(in crate::notation) fn place(text: &str) -> Parsed<'_, Place> {
    let text = text.trim_matches(is_space);
    match text.to_ascii_lowercase().as_str() {
        "stock" => Ok(Place::Stock),
        "waste" => Ok(Place::Waste),
        "foundation" => Ok(Place::Foundation),
        lower if lower.starts_with("pile") => {
            terms::number(text[4..].trim_matches(is_space), "a pile number").map(Place::Pile)
        }
        _ => Err(terms::unknown(
            "place",
            text,
            &["pile 0", "stock", "waste", "foundation"],
        )),
    }
}

fn not_a_move<'a>(text: &'a str, example: &str) -> Problem<'a> {
    Problem::at(
        text,
        format_args!("{} is not a move of this game", Code(text)),
    )
    .help(format_args!("write one move to a line, as in {example}"))
}
