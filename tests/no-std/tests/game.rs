//! A game in progress needs no solver. `cargo test -p no-std-consumer` runs this without `std`.

use no_std_consumer::{ACES, PACK};
use puzzles::{Game, Playthrough, Puzzle, Status};

fn stray_undo_and_win<P: Puzzle>(puzzle: &P) {
    let mut game = Playthrough::new(puzzle.clone());
    for step in game.position().legal_moves() {
        game.play(step).unwrap();
        assert!(game.moves_to_undo().unwrap() <= 1);
        assert_eq!(game.undo(), Some(step));
        assert_eq!(game.status(), Status::Winnable);
    }
    while let Some(step) = game.hint() {
        game.play(step).unwrap();
    }
    assert!(game.is_won());
}

#[test]
fn the_carried_line_survives_detours() {
    for level in PACK {
        stray_undo_and_win(level);
    }
    stray_undo_and_win(&ACES);
}

#[test]
fn a_carried_win_under_other_settings_replays() {
    let layout = &no_std_consumer::WITH_SETTINGS;
    assert_eq!(
        layout.rules().to_string(),
        "build=any-suit, runs=built, passes=2, take_back=true"
    );
    assert!(puzzles::Game::is_won(
        &layout.replay(&layout.solution().unwrap()).unwrap()
    ));
}
