//! Games in progress and sliced searches, held to plain search and to the unbroken solver.

use super::playthrough::{Playthrough, Status};
use crate::cards::{self, Layout, Place};
use crate::chess::Board;
use crate::testing::{Compared, boards, for_cases, layouts, layouts_with_settings, plain_search};
use crate::{Game, Limits, Puzzle, Stop, Verdict};
use fastrand::Rng;
use proptest::prelude::any;
use std::cell::Cell;
use std::hash::Hash;

fn settle<P: Puzzle>(game: &mut Playthrough<P>) {
    while game.think(700) {}
}

fn follow_hints<P: Puzzle>(game: &mut Playthrough<P>, most: usize) {
    for _ in 0..most {
        let Some(step) = game.hint() else { return };
        let line = game.winning_line().unwrap().to_vec();
        assert_eq!(game.position().in_playing_order(line.clone()), line);
        game.play(step).unwrap();
    }
}

/// Strays from the hints again and again, undoes what loses, and must end in a win.
fn play_with_detours<P: Puzzle<Position: Eq + Hash>>(
    puzzle: &P,
    seed: u64,
    losses: &Cell<u32>,
) -> Compared {
    let random = &mut Rng::with_seed(seed);
    let mut game = Playthrough::new(puzzle.clone());
    for _ in 0..4 {
        for _ in 0..random.usize(1..5) {
            match random.u8(..6) {
                0 => _ = game.undo(),
                1 => _ = game.redo(),
                _ => {
                    if let Some(step) = random.choice(game.position().legal_moves()) {
                        game.play(step).unwrap();
                    }
                }
            }
        }
        let restored = Playthrough::<P>::restore(&game.save()).unwrap();
        assert_eq!(
            (restored.moves(), restored.undone()),
            (game.moves(), game.undone())
        );
        assert!(game.status() != Status::Winnable || restored.status() == Status::Winnable);

        settle(&mut game);
        let Some(can_be_won) = plain_search(game.position().clone()) else {
            return Compared::Undecided;
        };
        assert_eq!(
            game.status(),
            if can_be_won {
                Status::Winnable
            } else {
                Status::Lost
            }
        );
        if game.lost_since() == Some(0) {
            assert_ne!(plain_search(puzzle.position()), Some(true));
            return Compared::Agreed;
        }
        for _ in 0..game.moves_to_undo().unwrap() {
            assert_ne!(
                plain_search(game.position().clone()),
                Some(true),
                "it undoes too far"
            );
            game.undo();
        }
        losses.update(|count| count + u32::from(!can_be_won));
        follow_hints(&mut game, random.usize(..3));
    }
    follow_hints(&mut game, 500);
    let mut replay = puzzle.position();
    replay.play_all(game.moves()).unwrap();
    assert!(replay.is_won());
    Compared::Agreed
}

#[test]
fn hints_win_a_board_after_random_detours() {
    let losses = Cell::new(0);
    for_cases((boards(7), any::<u64>()), 200, 0, |(board, seed)| {
        play_with_detours(&board, seed, &losses)
    });
    assert!(losses.get() >= 50, "{losses:?}");
}

#[test]
fn hints_win_a_layout_after_random_detours() {
    let losses = Cell::new(0);
    for_cases((layouts(14), any::<u64>()), 150, 40, |(layout, seed)| {
        play_with_detours(&layout, seed, &losses)
    });
    assert!(losses.get() >= 3, "{losses:?}");
}

#[test]
fn hints_win_after_random_detours_under_any_settings() {
    let losses = Cell::new(0);
    for_cases(
        (layouts_with_settings(9), any::<u64>()),
        300,
        100,
        |(layout, seed)| play_with_detours(&layout, seed, &losses),
    );
    assert!(losses.get() >= 3, "{losses:?}");
}

#[test]
fn hints_from_the_table_alone_win_under_any_settings() {
    for_cases(layouts_with_settings(14), 300, 200, |mut layout| {
        for _ in 0..200 {
            let mut game = Playthrough::new(layout.clone());
            let to_play = game.plan(&Limits::default());
            match game.status() {
                _ if game.is_won() => return Compared::Agreed,
                Status::Winnable => layout = layout.replay(&to_play).unwrap().to_layout(),
                _ => return Compared::Undecided,
            }
        }
        panic!("the hints go round in a circle on\n{layout}");
    });
}

/// The verdict, and how many slices it took.
fn in_slices<P: Puzzle>(puzzle: &P, limits: &Limits, slice: u64) -> (Verdict<P::Move>, u64) {
    let mut solver = puzzle.solver(limits);
    let mut slices = 1;
    loop {
        if let Some(verdict) = solver.run(slice) {
            assert_eq!(solver.run(slice).as_ref(), Some(&verdict));
            return (verdict, slices);
        }
        slices += 1;
    }
}

fn compare_slices<P: Puzzle>(puzzle: &P, slice: u64) -> Compared {
    let limits = Limits::default();
    let (verdict, _) = in_slices(puzzle, &limits, slice);
    assert_eq!(verdict.to_string(), puzzle.solve(&limits).to_string());
    Compared::Agreed
}

#[test]
fn slices_give_the_verdict_of_one_call() {
    for_cases((boards(16), 1..3_000u64), 150, 0, |(board, slice)| {
        compare_slices(&board, slice)
    });
    for_cases((layouts(40), 1..3_000u64), 150, 0, |(layout, slice)| {
        compare_slices(&layout, slice)
    });
}

#[test]
fn slices_keep_their_work_on_full_deals() {
    for (number, expected) in [(2, "solvable"), (15, "unsolvable")] {
        let (verdict, slices) =
            in_slices(&Layout::deal(number).unwrap(), &Limits::default(), 5_000);
        assert_eq!(verdict.to_string(), expected);
        assert!(slices > 5, "{slices}");
    }
}

#[test]
fn slices_keep_to_the_limits_of_the_whole_search() {
    let limits = Limits::default().steps(30_000).threads(4);
    let (verdict, slices) = in_slices(&Layout::deal(1).unwrap(), &limits, 10_000);
    assert_eq!(verdict, Verdict::Unknown(Stop::Steps));
    assert!((3..=4).contains(&slices), "{slices}");
}

#[test]
fn a_line_is_mended_with_no_search() {
    let text = "ranks: 3\nfoundations: 3H 3H 3D 3D 3C 3C 3S\nAS 3S\n-\n-\nwaste: 2S";
    let line: [cards::Move; 4] = [
        (Place::Pile(0), Place::Pile(1)),
        (Place::Pile(0), Place::Foundation),
        (Place::Waste, Place::Foundation),
        (Place::Pile(1), Place::Foundation),
    ]
    .map(|(from, to)| cards::Move::new(from, to));
    let layout = text
        .parse::<Layout>()
        .unwrap()
        .with_solution(&line)
        .unwrap();
    let mut game = Playthrough::new(layout);

    // The other space does as well.
    game.play(cards::Move::new(Place::Pile(0), Place::Pile(2)))
        .unwrap();
    assert_eq!(game.winning_line().unwrap().len(), 3);
    // A card that the line plays from the waste is followed to its pile.
    game.play(cards::Move::new(Place::Waste, Place::Pile(2)))
        .unwrap();
    follow_hints(&mut game, 3);
    assert!(game.is_won());
}

#[test]
fn a_damaged_save_is_refused_with_its_place() {
    let mut game = Playthrough::new("R P N".parse::<Board>().unwrap());
    game.play("a1xb1".parse().unwrap()).unwrap();
    settle(&mut game);
    let saved = game.save();
    let expected = r#"{"game":"chess","rules":"solitaire","size":[3,1],"pieces":[["R",0,0],["P",1,0],["N",2,0]],"moves":[[[0,0],[1,0]]],"saved":{"version":1,"undone":[],"win":[[[0,0],[1,0]],[[1,0],[2,0]]]}}"#;
    assert_eq!(saved, expected);

    let message = |text: &str| Playthrough::<Board>::restore(text).unwrap_err().to_string();
    assert!(message(&saved.replace(r#""version":1"#, r#""version":2"#)).contains("version 1"));
    assert!(
        message(&saved.replace(r#""undone":[]"#, r#""undone":[[[0,0],[2,0]]]"#))
            .contains("illegal")
    );
    for end in 0..saved.len() {
        assert!(Playthrough::<Board>::restore(&saved[..end]).is_err());
    }
    assert!(Playthrough::<Layout>::restore(&saved).is_err());

    // A line that does not win is not believed.
    let forged = saved.replace(",[[1,0],[2,0]]]}", "]}");
    assert_eq!(
        Playthrough::<Board>::restore(&forged).unwrap().status(),
        Status::Unknown
    );
}

#[test]
fn a_saved_deal_keeps_its_number() {
    let deal = Layout::deal(98_765_432_109_876_543_210).unwrap();
    let restored = Playthrough::<Layout>::restore(&Playthrough::new(deal.clone()).save()).unwrap();
    assert!(deal.deal_number().is_some());
    assert_eq!(restored.puzzle().deal_number(), deal.deal_number());
}

#[test]
fn a_game_and_its_search_can_move_to_another_thread() {
    let mut game = Playthrough::new(Layout::deal(135).unwrap());
    let thread = std::thread::spawn(move || {
        settle(&mut game);
        game.lost_since()
    });
    assert_eq!(thread.join().unwrap(), Some(0));
}
