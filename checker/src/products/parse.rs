//! Reads states, sets and products. Nothing here bears on the proof: whatever is read gets checked.
//! Numbers are bounded only so that no index or sum goes out of range.

use super::hub::{Deal, Hub};
use super::moves::{Game, Product, by_suit};
use super::sets::{SetId, StateId};
use super::state::{MOST_PILES, Run, State};
use crate::error::{Checked, Failure};
use crate::reader::{Words, unexpected};
use lonehand_runtime::cards::Suit;

/// For each suit, the states and sets that the certificate has defined. It numbers them from 1.
#[derive(Default)]
pub struct Names {
    states: [Vec<StateId>; 4],
    sets: [Vec<SetId>; 4],
}

const NAME_BYTES: usize = 12;

impl Names {
    /// `S 7 home 3 1 waste 4 9 covers 0:2 runs 9S-7S KS`
    pub fn read_state(&mut self, mut words: Words, game: &mut Game) -> Checked {
        let suit = suit(words.word())?;
        let names = &mut self.states[suit as usize];
        words.expect(&(names.len() + 1).to_string())?;
        let state = state(words, suit, game.deal)?;
        game.budget.charge(NAME_BYTES)?;
        names.push(game.suits[suit as usize].state_id(state, game.budget)?);
        Ok(())
    }

    /// `S 2 of 1 4-7`
    pub fn read_set(&mut self, mut words: Words, game: &mut Game) -> Checked {
        let suit = suit(words.word())? as usize;
        words.expect(&(self.sets[suit].len() + 1).to_string())?;
        words.expect("of")?;
        let states = &self.states[suit];
        let mut members = Vec::new();
        let mut end = 0;
        while !words.is_empty() {
            let word = words.word();
            let (first, last) = word.split_once('-').unwrap_or((word, word));
            let first = index(first, states.len(), "state")?;
            let last = index(last, states.len(), "state")?;
            if first < end || last < first {
                return Err(unexpected(word, "states in rising order"));
            }
            members.extend(&states[first..=last]);
            end = last + 1;
        }
        game.budget.charge(NAME_BYTES)?;
        self.sets[suit].push(game.suits[suit].set_id(members, game.budget)?);
        Ok(())
    }

    /// `dealt 4 2 0 top 9 filled 1 0 0 0 sets 2 1 5 1`
    pub fn read_product(&self, mut words: Words, drawn: u8, deal: &Deal) -> Checked<Product> {
        words.expect("dealt")?;
        let mut dealt = [0; MOST_PILES];
        for (count, pile) in dealt.iter_mut().zip(&deal.piles) {
            *count = number(words.word(), pile.len(), "a count of dealt cards")?;
        }
        words.expect("top")?;
        let top = number(words.word(), drawn.into(), "a card's number")?;
        words.expect("filled")?;
        let filled = by_suit(|_| number(words.word(), deal.piles.len(), "a count of piles"))?;
        words.expect("sets")?;
        let sets = by_suit(|suit| {
            let names = &self.sets[suit];
            Ok(names[index(words.word(), names.len(), "set")?])
        })?;
        words.finish()?;
        let hub = Hub {
            drawn,
            dealt,
            top,
            filled,
        };
        Ok(Product { hub, sets })
    }
}

fn state(mut words: Words, suit: Suit, deal: &Deal) -> Checked<State> {
    let ranks = usize::from(deal.ranks);
    words.expect("home")?;
    let higher = number(words.word(), ranks, "a rank")?;
    let lower = number(words.word(), higher.into(), "a rank")?;
    words.expect("waste")?;
    let mut waste = Vec::new();
    while let Some(word) = word_before("covers", &mut words) {
        let card = number(word, deal.talon.len(), "`covers` or a card's number")?;
        if waste.last() >= Some(&card) {
            return Err(unexpected(word, "the waste in rising order"));
        }
        waste.push(card);
    }
    let mut covers = [0; MOST_PILES];
    while let Some(word) = word_before("runs", &mut words) {
        let Some((pile, cards)) = word.split_once(':') else {
            return Err(unexpected(word, "`runs` or PILE:CARDS"));
        };
        let pile = number(pile, deal.piles.len() - 1, "a pile")?;
        covers[usize::from(pile)] = number(cards, ranks, "a count of cards")?;
    }
    let mut runs = Vec::new();
    while !words.is_empty() && runs.len() < deal.piles.len() {
        let word = words.word();
        let (bottom, top) = word.split_once('-').unwrap_or((word, word));
        let bottom = rank(bottom, suit, deal.ranks)?;
        let top = rank(top, suit, bottom)?;
        runs.push(Run { top, bottom });
    }
    runs.sort_unstable();
    words.finish()?;
    Ok(State {
        home: [higher, lower],
        waste,
        covers,
        runs,
    })
}

/// Takes the next word, and gives it unless it is the keyword that ends a list.
fn word_before<'a>(keyword: &str, words: &mut Words<'a>) -> Option<&'a str> {
    Some(words.word()).filter(|&word| word != keyword)
}

fn number(word: &str, most: usize, expected: &str) -> Checked<u8> {
    match word.parse() {
        Ok(number) if usize::from(number) <= most => Ok(number),
        _ => Err(unexpected(word, &format!("{expected} from 0 to {most}"))),
    }
}

/// Where a state or a set is among the `count` that are defined.
fn index(word: &str, count: usize, kind: &str) -> Checked<usize> {
    match word.parse::<usize>() {
        Ok(number) if (1..=count).contains(&number) => Ok(number - 1),
        Ok(number) => Err(Failure::malformed(format!(
            "{kind} {number} is not defined"
        ))),
        Err(_) => Err(unexpected(word, &format!("the number of a {kind}"))),
    }
}

fn suit(word: &str) -> Checked<Suit> {
    let suit = word.parse().ok().and_then(Suit::from_char);
    suit.ok_or_else(|| unexpected(word, "a suit's letter"))
}

fn rank(word: &str, suit: Suit, most: u8) -> Checked<u8> {
    let rank = word
        .strip_suffix(suit.letter())
        .and_then(|face| match face {
            "A" => Some(1),
            "J" => Some(11),
            "Q" => Some(12),
            "K" => Some(13),
            digits => digits.parse().ok(),
        });
    rank.filter(|rank| (1..=most).contains(rank))
        .ok_or_else(|| unexpected(word, &format!("a card from A{suit} to {most}{suit}")))
}
