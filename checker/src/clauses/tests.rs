//! Holds each theory to real wins: with the values that a win gives the names, all of it is true.

use super::formula::Literal;
use super::theory::{Event, Fact, Theory};
use super::timetable::{self, Goal};
use super::tree;
use crate::budget::Budget;
use fastrand::Rng;
use lonehand_runtime::Game;
use lonehand_runtime::cards::{self, Card, Layout, Place, Setup, Suit};
use lonehand_runtime::chess::{self, Board, Kind, Piece, Square};
use std::collections::{HashMap, HashSet};

/// The true variables, and the time of each event.
#[derive(Default)]
struct Model {
    truths: HashSet<String>,
    times: HashMap<String, usize>,
}

impl Model {
    fn set(&mut self, name: String, value: bool) {
        if value {
            self.truths.insert(name);
        }
    }

    fn assert_satisfies(&self, mut theory: Theory) {
        let mut literals = Vec::new();
        for (name, &variable) in &theory.variables {
            literals.push(if self.truths.contains(name) {
                variable
            } else {
                !variable
            });
        }
        let is_contradictory = theory.axioms.holds_given(&literals, |_| false);
        assert!(!is_contradictory, "an axiom is false");
        let literals: HashSet<Literal> = literals.into_iter().collect();

        let time_of = |(name, &event): (&String, &Event)| (event, self.times.get(name).copied());
        let times: HashMap<Event, Option<usize>> = theory.events.iter().map(time_of).collect();
        for ((first, then), ways) in &theory.edges {
            if first != then
                && ways
                    .iter()
                    .any(|way| way.iter().all(|part| literals.contains(part)))
            {
                assert!(
                    times[first].unwrap() < times[then].unwrap(),
                    "an edge is false"
                );
            }
        }

        let mut supported: HashSet<Fact> = HashSet::new();
        for _ in 0..theory.facts.len() {
            for (&fact, rules) in &theory.rules {
                for rule in rules {
                    let has_premise = rule
                        .premise
                        .is_none_or(|premise| supported.contains(&premise));
                    if has_premise
                        && literals.contains(&rule.condition)
                        && literals.contains(&fact.literal)
                    {
                        supported.insert(fact);
                    }
                }
            }
        }
        for (name, fact) in &theory.facts {
            assert_eq!(
                supported.contains(fact),
                literals.contains(&fact.literal),
                "{name}"
            );
        }
    }
}

/// Random play, which may wander. `None` unless it wins.
fn random_win<G: Game>(mut position: G, random: &mut Rng) -> Option<Vec<G::Move>> {
    let mut line = Vec::new();
    while !position.is_won() && line.len() < 200 {
        let step = random.choice(position.legal_moves())?;
        position.play(step).unwrap();
        line.push(step);
    }
    position.is_won().then_some(line)
}

fn random_board(random: &mut Rng) -> Option<Board> {
    let mut pieces = Vec::new();
    for _ in 0..random.usize(2..8) {
        let kind = random.choice(Kind::ALL).unwrap();
        let piece = Piece::new(kind, random.i64(0..4), random.i64(0..3));
        pieces.push(if random.u8(..4) == 0 {
            piece.with_captures(random.u32(..4))
        } else {
            piece
        });
    }
    Board::new(
        pieces,
        random
            .choice([chess::Rules::SOLITAIRE, chess::Rules::SOLO])
            .unwrap(),
    )
    .ok()
}

fn model_of_board(board: &Board, win: &[chess::Move]) -> Model {
    let mut model = Model::default();
    let mut position = board.position();
    let mut tokens = HashMap::new();
    for piece in board.pieces() {
        let captures = board.rules().captures_left(piece);
        let captures = captures.filter(|&captures| (captures as usize) < win.len());
        tokens.insert(piece.square, (piece.kind, captures));
        let is_touched = win.iter().any(|step| step.to == piece.square);
        model.set(format!("untouched {}", piece.square), !is_touched);
    }
    for (index, &chess::Move { from, to }) in win.iter().enumerate() {
        let is_last = win[index + 1..].iter().all(|later| later.to != to);
        model.set(format!("takes {from} {to}"), true);
        model.set(format!("last {from} {to}"), is_last);
        model.times.insert(format!("leaves {from}"), 2 * index + 1);
        model.times.insert(format!("awaits {to}"), 2 * index);
        let (kind, captures) = tokens[&from];
        tokens.insert(to, (kind, captures.map(|captures| captures - 1)));
        let mut over = from;
        while kind != Kind::Knight && over != to {
            over = Square::new(
                over.x + (to.x - from.x).signum(),
                over.y + (to.y - from.y).signum(),
            );
            model.set(format!("passes {from} {over}"), over != to);
        }
    }
    for (square, (kind, captures)) in tokens {
        let captures = captures.map_or(String::new(), |captures| captures.to_string());
        model.set(format!("final {square} {kind}{captures}"), true);
    }
    position.play_all(win).unwrap();
    let root = position.pieces().next().unwrap().square;
    model.set(format!("root {root}"), true);
    model.times.insert(format!("leaves {root}"), usize::MAX);
    model.set("always".to_owned(), true);
    model
}

#[test]
fn every_win_of_a_board_meets_its_theory() {
    let mut random = Rng::with_seed(1);
    let mut wins = 0;
    while wins < 400 {
        let Some(board) = random_board(&mut random) else {
            continue;
        };
        let Some(win) = random_win(board.position(), &mut random) else {
            continue;
        };
        let budget = &mut Budget::new(usize::MAX);
        let mut theory = Theory::new(budget);
        tree::describe(&board, &mut theory).unwrap();
        model_of_board(&board, &win).assert_satisfies(theory);
        wins += 1;
    }
}

/// Two suits of four ranks, of which some cards are home.
fn random_layout(random: &mut Rng) -> Layout {
    let mut setup = Setup::default();
    setup.rules = cards::Rules::Generalized;
    setup.ranks = 4;
    setup.foundations = [[random.u32(..3), 0], [random.u32(1..4), 1], [4, 4], [4, 4]];
    let mut cards = Vec::new();
    for suit in Suit::ALL {
        for top in setup.foundations[suit as usize] {
            cards.extend((top + 1..=4).map(|rank| Card::new(suit, rank)));
        }
    }
    random.shuffle(&mut cards);
    setup.tableau = cards.chunks(random.usize(2..4)).map(Vec::from).collect();
    Layout::new(&setup).unwrap()
}

/// What one copy does in a win. Move `n` has the times `2n + 1`, to leave, and `2n + 2`, to go home.
struct Career {
    name: String,
    card: Card,
    /// The copy that was dealt on it.
    cover: Option<usize>,
    leaves: usize,
    lands_on: Option<usize>,
    home: usize,
    turn: usize,
}

fn careers(layout: &Layout, win: &[cards::Move]) -> Vec<Career> {
    let mut careers = Vec::new();
    let mut piles = Vec::new();
    for (pile, cards) in layout.tableau().enumerate() {
        let end = careers.len() + cards.len();
        piles.push((careers.len()..end).collect::<Vec<_>>());
        for (height, card) in cards.enumerate() {
            let name = format!("{pile}.{height}");
            let cover = Some(careers.len() + 1).filter(|&cover| cover < end);
            careers.push(Career {
                name,
                card,
                cover,
                leaves: 0,
                lands_on: None,
                home: 0,
                turn: 0,
            });
        }
    }
    let mut position = layout.position();
    for (index, &step) in win.iter().enumerate() {
        let Place::Pile(from) = step.from else {
            unreachable!()
        };
        let copy = piles[from].pop().unwrap();
        let career = &mut careers[copy];
        let mut parent = None;
        if let Place::Pile(to) = step.to {
            parent = piles[to].last().copied();
            piles[to].push(copy);
        } else {
            career.home = 2 * index + 2;
            career.turn =
                usize::from(position.foundations(career.card.suit)[0] >= career.card.rank);
        }
        if career.leaves == 0 {
            career.leaves = 2 * index + 1;
            career.lands_on = parent;
        }
        position.play(step).unwrap();
    }
    careers
}

fn model_of_layout(careers: &[Career], cut: usize) -> Model {
    let mut model = Model::default();
    let first_home = |card| {
        let is_first = |copy: &&Career| copy.card == card && copy.turn == 0;
        careers.iter().find(is_first).map_or(0, |copy| copy.home)
    };
    for copy in careers {
        let Card { suit, rank } = copy.card;
        let home = format!("home {} {rank} {}", suit.letter(), copy.turn);
        for (name, time) in [
            (home, copy.home),
            (format!("leaves {}", copy.name), copy.leaves),
        ] {
            model.set(name.clone(), time <= cut);
            model.times.insert(name, time);
        }
        let lands_on = copy.lands_on.filter(|_| copy.leaves <= cut);
        model.set(format!("first {}", copy.name), copy.turn == 0);
        model.set(format!("builds {}", copy.name), lands_on.is_some());
        for (index, parent) in careers.iter().enumerate() {
            let pair = format!("{} {}", copy.name, parent.name);
            let other = careers
                .iter()
                .find(|other| other.card == parent.card && other.name != parent.name);
            let hop_opens = other
                .and_then(|other| other.cover)
                .map_or(0, |cover| careers[cover].leaves);
            model.set(format!("lands {pair}"), lands_on == Some(index));
            model.set(format!("later {pair}"), parent.leaves < copy.leaves);
            for (name, deadline) in [("home", first_home(parent.card)), ("leaves", parent.leaves)] {
                model.set(format!("home-first {pair} {name}"), copy.home <= deadline);
                model.set(format!("hops {pair} {name}"), hop_opens <= deadline);
            }
            model.set(
                format!("room {pair} home"),
                first_home(copy.card) <= copy.leaves,
            );
            model.set(format!("room {pair} hop"), hop_opens <= copy.leaves);
        }
    }
    model
}

#[test]
fn every_win_of_a_layout_meets_its_theory_for_every_goal() {
    let mut random = Rng::with_seed(2);
    let mut wins = 0;
    while wins < 100 {
        let layout = random_layout(&mut random);
        let Some(win) = random_win(layout.position(), &mut random) else {
            continue;
        };
        let careers = careers(&layout, &win);
        let mut cuts = vec![(Goal::Win, usize::MAX)];
        for copy in &careers {
            if careers
                .iter()
                .all(|other| other.card != copy.card || other.home >= copy.home)
            {
                cuts.push((Goal::Card(copy.card), copy.home));
            }
        }
        for (goal, cut) in cuts {
            let budget = &mut Budget::new(usize::MAX);
            let mut theory = Theory::new(budget);
            timetable::describe(&layout, goal, &mut theory).unwrap();
            model_of_layout(&careers, cut).assert_satisfies(theory);
        }
        wins += 1;
    }
}
