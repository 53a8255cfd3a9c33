//! Each method and each pruning rule against plain search, and the table against the rules of play.

use super::depth_first::DepthFirst;
use super::ids::CardId;
use super::layered::{
    deal::Deal,
    products::Products,
    widening::{Unit, Widening},
};
use super::obstacle::Obstacle;
use super::samples::{any_size, distinct_moves, end_games, long_wastes, pick, safe_moves};
use super::schedule::Schedule;
use super::shorten::shorten;
use super::timetable::{Goal, Timetable};
use super::undoable::Table;
use crate::cards::card::{Card, Suit};
use crate::cards::layout::Layout;
use crate::cards::moves::{Move, Place};
use crate::cards::position::Position;
use crate::cards::rules::Rules;
use crate::cards::setup::Setup;
use crate::play::game::Game;
use crate::search::{Ending, Limits, Meter, Search, Stop, Verdict, unbroken};
use crate::testing::{Compared, compare_with_plain_search, for_cases, layouts, plain_search};
use proptest::prelude::*;
use std::cell::{Cell, RefCell};

const MEMORY: usize = 1 << 26;

fn verdict_within(steps: u64, layout: &Layout, search: &mut dyn Search<Move>) -> Verdict<Move> {
    let outcome = search.run(&mut Meter::new(&Limits::default().steps(steps)));
    Verdict::replayed(|| layout.position(), outcome)
}

fn verdict_of(layout: &Layout, search: &mut dyn Search<Move>) -> Verdict<Move> {
    verdict_within(u64::MAX, layout, search)
}

fn under(rules: Rules, layout: &Layout) -> Layout {
    let setup = Setup {
        rules,
        ..layout.to_setup()
    };
    Layout::new(&setup).unwrap()
}

/// Holds the whole solver, and each complete search that takes the layout, to plain search.
/// Returns whether the layout can be won, unless plain search gave up.
fn check_every_search(layout: &Layout) -> Option<bool> {
    let winnable = plain_search(layout.position())?;
    let check = |name: &str, verdict: Verdict<Move>| {
        let expected = if winnable { "solvable" } else { "unsolvable" };
        assert_eq!(verdict.to_string(), expected, "{name}");
    };
    check("the solver", layout.solve(&Limits::default()));
    let mut depth_first = DepthFirst::complete(&Table::new(layout), MEMORY);
    check("depth first", verdict_of(layout, &mut depth_first));
    match layout.rules() {
        Rules::Classic => {
            let deal = Deal::new(layout).expect("the samples can be packed");
            check("products", verdict_of(layout, &mut Products::new(&deal)));
            if winnable {
                check(
                    "guided products",
                    verdict_of(layout, &mut Widening::new(&deal, Unit::Products, 1)),
                );
            }
            check(
                "guided",
                verdict_of(layout, &mut Widening::new(&deal, Unit::Positions, 1)),
            );
        }
        _ => assert!(Deal::new(layout).is_none()),
    }
    Some(winnable)
}

/// The layouts on which every search was compared with plain search, each with its answer.
struct Checked(Vec<(Layout, bool)>);

impl Checked {
    fn new(strategy: impl Strategy<Value = Layout>, cases: u32, most_undecided: u32) -> Self {
        let checked = RefCell::new(Vec::new());
        for_cases(strategy, cases, most_undecided, |layout| {
            let Some(winnable) = check_every_search(&layout) else {
                return Compared::Undecided;
            };
            checked.borrow_mut().push((layout, winnable));
            Compared::Agreed
        });
        Self(checked.into_inner())
    }

    /// At least so many wins, and so many losses, were of this kind.
    #[track_caller]
    fn assert_covers(&self, least: usize, is_of_kind: impl Fn(&Layout) -> bool) {
        let mut wins = 0;
        let mut losses = 0;
        for (layout, winnable) in &self.0 {
            if is_of_kind(layout) {
                wins += usize::from(*winnable);
                losses += usize::from(!winnable);
            }
        }
        assert!(wins.min(losses) >= least, "{wins} wins, {losses} losses");
    }
}

/// The last code of all, whose parent lies beyond a word.
fn plays_the_fifteen_of_clubs(layout: &Layout) -> bool {
    layout.ranks() == 15 && layout.foundations(Suit::Clubs)[1] < 15
}

#[test]
fn every_search_agrees_with_plain_search_on_small_games() {
    let checked = Checked::new(layouts(16), 600, 6);
    checked.assert_covers(10, |layout| layout.rules() == Rules::Classic);
    checked.assert_covers(10, |layout| layout.rules() == Rules::Generalized);
}

#[test]
fn every_search_agrees_with_plain_search_on_long_wastes() {
    let checked = Checked::new(long_wastes(), 120, 2);
    checked.assert_covers(5, |layout| {
        layout.ranks() == 13 && layout.waste().len() > 64
    });
    checked.assert_covers(5, |layout| {
        plays_the_fifteen_of_clubs(layout) && layout.waste().len() > 64
    });
}

#[test]
fn every_search_agrees_with_plain_search_at_the_end_of_large_games() {
    let checked = Checked::new(end_games(), 300, 3);
    for rules in [Rules::Classic, Rules::Generalized] {
        checked.assert_covers(5, |layout| layout.rules() == rules && layout.ranks() == 13);
        checked.assert_covers(5, |layout| {
            layout.rules() == rules && plays_the_fifteen_of_clubs(layout)
        });
    }
}

#[test]
fn a_probe_agrees_with_plain_search() {
    for_cases((layouts(16), any::<u64>()), 600, 30, |(layout, seed)| {
        let mut probe = DepthFirst::probing(&Table::new(&layout), MEMORY, seed);
        match verdict_within(20_000, &layout, &mut probe) {
            Verdict::Unknown(Stop::Steps) => Compared::Undecided,
            verdict => compare_with_plain_search(layout.position(), &verdict),
        }
    });
}

#[test]
fn layered_and_depth_first_search_agree_on_larger_layouts() {
    for_cases(layouts(26), 300, 15, |layout| {
        let layout = under(Rules::Classic, &layout);
        let mut depth_first = DepthFirst::complete(&Table::new(&layout), MEMORY);
        let expected = verdict_within(20_000, &layout, &mut depth_first);
        if expected == Verdict::Unknown(Stop::Steps) {
            return Compared::Undecided;
        }
        let deal = Deal::new(&layout).unwrap();
        let layered = verdict_of(&layout, &mut Widening::new(&deal, Unit::Positions, 0));
        assert_eq!(layered.to_string(), expected.to_string());
        Compared::Agreed
    });
}

/// The same cards under the generalized rules, with the stock and the waste cut into more piles.
fn without_talon(layout: &Layout) -> Layout {
    let mut setup = under(Rules::Generalized, layout).to_setup();
    for talon in [&mut setup.stock, &mut setup.waste] {
        setup.tableau.extend(talon.chunks(3).map(<[Card]>::to_vec));
        talon.clear();
    }
    Layout::new(&setup).unwrap()
}

#[test]
fn a_win_always_has_a_timetable_for_every_goal() {
    let wins = Cell::new(0);
    let refuted = Cell::new(0);
    for_cases(layouts(24), 250, 10, |layout| {
        let layout = without_talon(&layout);
        let Some(winnable) = plain_search(layout.position()) else {
            return Compared::Undecided;
        };
        let table = Table::new(&layout);
        let meter = &mut Meter::new(&Limits::default());
        let ending = Schedule::new(&table, meter).unwrap().run(meter).unwrap();
        if !winnable {
            assert!(!matches!(ending, Ending::Won(_)));
            refuted.update(|count| count + u32::from(ending == Ending::Refuted));
            return Compared::Agreed;
        }
        wins.update(|count| count + 1);
        assert_ne!(ending, Ending::Refuted);
        let mut timetable = Timetable::new(&table, meter).unwrap();
        for suit in &table.suits {
            for goal in (suit.gap.parent().0..=suit.highest.0).map(CardId) {
                assert_eq!(
                    timetable.has_times(Goal::Card(goal), &table, meter),
                    Ok(true)
                );
            }
        }
        Compared::Agreed
    });
    assert!(wins.get() >= 50, "{wins:?}");
    assert!(refuted.get() >= 50, "{refuted:?}");
}

#[test]
fn an_obstacle_means_a_loss() {
    let obstacles = Cell::new(0);
    for_cases(layouts(16), 600, 10, |layout| {
        if layout.find_obstacle().is_none() {
            return Compared::Agreed;
        }
        obstacles.update(|count| count + 1);
        compare_with_plain_search(layout.position(), &Verdict::Unsolvable)
    });
    assert!(obstacles.get() >= 30, "{obstacles:?}");
}

#[test]
fn a_safe_move_keeps_a_win() {
    let tried = Cell::new(0);
    for_cases(layouts(16), 400, 20, |layout| {
        for step in safe_moves(&layout.position()) {
            let before = plain_search(layout.position());
            let after = plain_search(layout.replay(&[step]).unwrap());
            if before.is_none() || after.is_none() {
                return Compared::Undecided;
            }
            assert_eq!(before, after, "{step}");
            tried.update(|count| count + 1);
        }
        Compared::Agreed
    });
    assert!(tried.get() >= 100, "{tried:?}");
}

fn assert_same_cards(table: &Table, position: &Position) {
    let cards = |ids: &[CardId]| -> Vec<Card> { ids.iter().map(|&id| table.card(id)).collect() };
    for (ids, pile) in table.piles.iter().zip(position.tableau()) {
        assert_eq!(cards(ids), pile);
    }
    assert_eq!(cards(&table.waste), position.waste());
    assert!(cards(&table.stock).into_iter().rev().eq(position.stock()));
    assert_eq!(table.is_won(), position.is_won());
}

fn assert_same_moves(table: &Table, position: &Position) {
    let mut moves = table.moves();
    moves.sort_unstable();
    assert_eq!(moves, distinct_moves(position));
    let safe = table
        .sources()
        .filter(|&from| table.top(from).is_some_and(|card| table.is_safe(card)))
        .map(|from| Move::new(from, Place::Foundation));
    assert_eq!(safe.collect::<Vec<_>>(), safe_moves(position));
}

#[test]
fn the_table_follows_the_rules_move_for_move_and_back() {
    let played = Cell::new(0);
    for_cases((any_size(), any::<u64>()), 300, 0, |(layout, seed)| {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut position = layout.position();
        let mut table = Table::new(&layout);
        let mut line = Vec::new();
        for _ in 0..200 {
            assert_same_cards(&table, &position);
            assert_same_moves(&table, &position);
            let Some(step) = pick(&table.moves(), &mut random) else {
                break;
            };
            position.play(step).unwrap();
            line.push((step, table.play(step)));
        }
        played.update(|count| count + line.len());
        for (step, card) in line.into_iter().rev() {
            table.undo(step, card);
        }
        assert_same_cards(&table, &layout.position());
        assert_same_moves(&table, &layout.position());
        Compared::Agreed
    });
    assert!(played.get() >= 5_000, "{played:?}");
}

#[test]
fn the_listed_moves_are_all_that_replay_accepts() {
    for_cases((layouts(16), any::<u64>()), 200, 0, |(layout, seed)| {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut position = layout.position();
        // One pile more than there is, and in sorted order.
        let mut places: Vec<Place> = (0..=layout.tableau().len()).map(Place::Pile).collect();
        places.extend([Place::Stock, Place::Waste, Place::Foundation]);
        for _ in 0..15 {
            let mut accepted = Vec::new();
            for &from in &places {
                for &to in &places {
                    if position.clone().play(Move::new(from, to)).is_ok() {
                        accepted.push(Move::new(from, to));
                    }
                }
            }
            let mut listed = position.legal_moves();
            listed.sort_unstable();
            assert_eq!(listed, accepted);
            let Some(step) = pick(&listed, &mut random) else {
                break;
            };
            position.play(step).unwrap();
        }
        Compared::Agreed
    });
}

#[test]
fn the_example_of_the_relaxation_is_stuck_only_without_spaces() {
    let text = "ranks: 3\nfoundations: 3S 3H 3H 3D 3D 3C 3C\nAS 3S\n2S";
    let classic: Layout = text.parse().unwrap();
    assert_eq!(classic.find_obstacle(), None);
    let card = Card::new(Suit::Spades, 1);
    assert_eq!(
        under(Rules::Generalized, &classic).find_obstacle(),
        Some(Obstacle::Stuck { card, ranks: 3 })
    );
}

#[test]
fn the_example_of_the_timetable_is_refuted_though_nothing_is_stuck() {
    let text = "ranks: 4\nfoundations: 4H 4H 4D 4D 4C 4C\n4S 3S 2S AS AS 3S\n4S 2S";
    let layout = under(Rules::Generalized, &text.parse().unwrap());
    assert_eq!(layout.find_obstacle(), None);
    assert_eq!(plain_search(layout.position()), Some(false));

    let table = Table::new(&layout);
    let meter = &mut Meter::new(&Limits::default());
    let ace = table.suits[Suit::Spades as usize].gap.parent();
    let mut timetable = Timetable::new(&table, meter).unwrap();
    assert_eq!(
        timetable.has_times(Goal::Card(ace), &table, meter),
        Ok(false)
    );
}

#[test]
fn obstacles_say_their_facts_in_words() {
    let text = "ranks: 2\nfoundations: 2S 2H 2H 2D 2D 2C 2C\nAS 2S";
    let layout: Layout = text.parse().unwrap();
    assert_eq!(layout.find_obstacle(), Some(Obstacle::NoMove));
    assert_eq!(
        layout.find_obstacle().unwrap().to_string(),
        "no card can move"
    );

    let card = Card::new(Suit::Hearts, 12);
    for (ranks, name) in [(13, "QH"), (15, "12H")] {
        assert_eq!(
            Obstacle::Stuck { card, ranks }.to_string(),
            format!("a copy of {name} can never reach a foundation")
        );
    }
}

#[test]
fn a_full_table_gives_unknown() {
    let limits = Limits::default().memory(2000);
    let verdict = Layout::deal(1).unwrap().solve(&limits);
    assert_eq!(verdict, Verdict::Unknown(Stop::Memory));
}

#[test]
fn work_follows_the_cards_and_not_the_ranks() {
    let ranks = u32::MAX;
    let below = ranks - 1;
    let tops = format!("{below}S {ranks}S {ranks}H {ranks}H {ranks}D {ranks}D {ranks}C {ranks}C");
    let text = format!("ranks: {ranks}\nfoundations: {tops}\n{ranks}S");
    let layout: Layout = text.parse().unwrap();
    let only_move = Move::new(Place::Pile(0), Place::Foundation);
    assert_eq!(
        layout.solve(&Limits::default()),
        Verdict::Solvable(vec![only_move])
    );
}

#[test]
fn a_full_deal_is_won_the_same_way_every_time_and_on_any_number_of_threads() {
    let deal = Layout::deal(2).unwrap();
    let limits = Limits::default().steps(2_000_000);
    let verdict = deal.solve(&limits);
    assert!(verdict.is_solvable());
    assert_eq!(verdict, deal.solve(&limits));
    assert!(deal.solve(&limits.threads(3)).is_solvable());
}

#[test]
fn a_full_deal_is_proved_lost() {
    let deal = Layout::deal(135).unwrap().with_take_back(false);
    assert_eq!(deal.solve(&Limits::default().steps(1)), Verdict::Unsolvable);
    assert_eq!(
        deal.find_obstacle().unwrap().to_string(),
        "a copy of 2S can never reach a foundation"
    );
}

#[test]
fn no_position_on_the_way_to_a_win_has_an_obstacle() {
    let limits = Limits::default().steps(100_000);
    let mut wins = 0;
    for number in 1..=40 {
        let deal = Layout::deal(number).unwrap();
        let Verdict::Solvable(line) = deal.solve(&limits) else {
            continue;
        };
        wins += 1;
        let mut position = deal.position();
        for step in line {
            position.play(step).unwrap();
            assert_eq!(position.to_layout().find_obstacle(), None);
        }
    }
    assert!(wins >= 10, "only {wins} wins to follow");
}

#[test]
fn a_detour_is_taken_out_of_a_win() {
    use Place::{Foundation, Pile};
    let text = "ranks: 1\nfoundations: AS AH AH AD AD AC AC\nAS\n-";
    let layout: Layout = text.parse().unwrap();
    let detour = vec![
        Move::new(Pile(0), Pile(1)),
        Move::new(Pile(1), Pile(0)),
        Move::new(Pile(0), Pile(1)),
        Move::new(Pile(1), Foundation),
    ];
    assert_eq!(
        unbroken(shorten(
            &layout,
            detour,
            &mut Meter::new(&Limits::default())
        )),
        [Move::new(Pile(0), Foundation)]
    );
}
