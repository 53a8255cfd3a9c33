//! Small random gadget checks of both games, with every kind of goal and of input.

use fastrand::Rng;
use lonehand::cards::{self, Card, Suit};
use lonehand::chess::{self, Kind, Piece};
use lonehand::gadget::{AnyCheck, Check, Claim, Goal, Pile};

/// `body` covers two parts, and `a` and `b` are inputs.
const PATHS: [&str; 6] = ["body", "body.one", "body.two", "probe", "a", "b"];

/// A check with no claim yet, and a goal for it.
pub fn chess_case(random: &mut Rng) -> (AnyCheck, Goal) {
    let mut squares: Vec<i64> = (0..12).collect();
    random.shuffle(&mut squares);
    let survivor = (random.u8(..4) == 0).then_some(Kind::King);
    let rules = chess::Rules::new(random.bool().then_some(2), survivor);
    let mut pieces = Vec::new();
    for square in &squares[..6] {
        // The king comes first in `ALL`, and there is at most one that must survive.
        let first_kind = usize::from(survivor.is_some() && !pieces.is_empty());
        let kind = Kind::ALL[random.usize(first_kind..6)];
        let mut piece = Piece::new(kind, square % 4, square / 4);
        if random.u8(..4) == 0 {
            piece = piece.with_captures(random.u32(..3));
        }
        pieces.push(piece);
    }
    let check = Check::chess("random", rules)
        .part("body.one", &pieces[..2])
        .part("body.two", [pieces[2]])
        .output("probe", pieces[3])
        .input("a", [pieces[4]])
        .valued_input("b", pieces[5], [0, 2]);
    (AnyCheck::Chess(check), goal(random, 2, chess_atom))
}

fn chess_atom(random: &mut Rng) -> Goal {
    let path = PATHS[random.usize(..PATHS.len())];
    match random.u8(..4) {
        0 => Goal::clear(path),
        1 => Goal::empty(path),
        2 => Goal::only(&[path, PATHS[random.usize(..PATHS.len())]]),
        _ => Goal::has(Kind::ALL[random.usize(..6)], random.u32(..3), path),
    }
}

/// A check with no claim yet, and a goal for it.
pub fn cards_case(random: &mut Rng) -> (AnyCheck, Goal) {
    let mut deck = Vec::new();
    for rank in 1..=4 {
        deck.extend([Card::new(Suit::Spades, rank); 2]);
        deck.extend([Card::new(Suit::Hearts, rank); 2]);
    }
    random.shuffle(&mut deck);
    // Spaces multiply the positions, so classic piles are lower.
    let (rules, most_covered) = match random.u8(..3) {
        0 => (cards::Rules::Classic, 1),
        _ => (cards::Rules::Generalized, 2),
    };
    let stock = deck.split_off(deck.len() - random.usize(..3));
    let start = vec![Card::new(Suit::Hearts, 1); random.usize(..3)];
    let mut pile = || -> [Pile; 1] {
        let mut pile = Vec::new();
        for _ in 0..random.usize(..=most_covered) {
            pile.push(if random.bool() { deck.pop() } else { None });
        }
        pile.push(deck.pop());
        [pile]
    };
    let check = Check::cards("random", rules)
        .part("body.one", pile())
        .part("body.two", pile())
        .input("a", pile())
        .input("b", pile())
        .start(&start)
        .stock(&stock);
    (AnyCheck::Cards(check), goal(random, 2, cards_atom))
}

fn cards_atom(random: &mut Rng) -> Goal {
    let path = ["body", "body.one", "body.two", "a", "b"][random.usize(..5)];
    match random.u8(..6) {
        0 | 1 => Goal::moved(path),
        2 => Goal::empty(path),
        3 => Goal::Shows(card(random)),
        4 => Goal::Home(card(random)),
        _ => Goal::HomeTwice(card(random)),
    }
}

fn card(random: &mut Rng) -> Card {
    Card::new(Suit::ALL[random.usize(..2)], random.u32(1..=4))
}

fn goal(random: &mut Rng, depth: u32, atom: fn(&mut Rng) -> Goal) -> Goal {
    if depth == 0 {
        return atom(random);
    }
    let first = goal(random, depth - 1, atom);
    match random.u8(..6) {
        0 => !first,
        1 => first | goal(random, depth - 1, atom),
        2 | 3 => first & goal(random, depth - 1, atom),
        _ => first,
    }
}

pub fn with_claim(check: &AnyCheck, claim: Claim) -> AnyCheck {
    match check.clone() {
        AnyCheck::Chess(check) => AnyCheck::Chess(check.claim(claim)),
        AnyCheck::Cards(check) => AnyCheck::Cards(check.claim(claim)),
    }
}

/// The check with another kind of piece, or another card, in one place. It may be ill-formed.
pub fn one_piece_away(check: &AnyCheck, random: &mut Rng) -> AnyCheck {
    let mut other = check.clone();
    let part = random.usize(..2);
    match &mut other {
        AnyCheck::Chess(check) => check.parts[part].elements[0].kind = Kind::ALL[random.usize(..6)],
        AnyCheck::Cards(check) => {
            let pile = &mut check.parts[part].elements[0];
            let height = random.usize(..pile.len());
            pile[height] = Some(card(random));
        }
    }
    other
}
