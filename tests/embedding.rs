//! What a game's author asks of the macros and of an embedded level.

use lonehand::chess::{self, Kind, Recipe, Rules};
use lonehand::gadget::{Gadget, Turnable};
use lonehand::{
    BadSave, Board, Game, Layout, Limits, Playthrough, board, gadget, include_board, layout,
};
use std::collections::HashSet;

#[test]
fn a_proof_needs_no_budget() {
    let won =
        layout! { deal: 2; expect: solvable; budget: 1; proof: "examples/puzzles/deal-2.proof"; };
    assert!(won.replay(&won.solution().unwrap()).unwrap().is_won());
    let lost = board! { expect: unsolvable; budget: 1; proof: "tests/ui/files/pair.proof"; [P P] };
    assert_eq!(lost.solution(), None);
}

#[test]
fn a_level_keeps_its_id_and_grade() {
    let declared = board! { id: "a7"; difficulty: 4.5; [R P] };
    assert_eq!((declared.id(), declared.grade()), (Some("a7"), Some(4.5)));
    for text in [
        "id: a7\ndifficulty: 4.5\nR P",
        "# difficulty: 4.5\nid: a7\nR P",
        r#"{"id":"a7","difficulty":4.5,"pieces":[["R",0,0],["P",1,0]]}"#,
    ] {
        let read: Board = text.parse().unwrap();
        assert_eq!((read.id(), read.grade()), (Some("a7"), Some(4.5)), "{text}");
    }
    let deal: Layout = layout! { "id: 7\ndifficulty: 60\ndeal: 2" };
    assert_eq!((deal.id(), deal.grade()), (Some("7"), Some(60.0)));
    let bare = board! { [R P] };
    assert_eq!((bare.id(), bare.grade()), (None, None));
}

#[test]
fn doc_comments_and_cfg_work_inside() {
    let board = board! {
        /// One of these two is left.
        #[cfg(test)]
        title: "Kept";
        #[cfg(not(test))]
        title: "Dropped";
        #[cfg(not(test))]
        [Q Q]
        /// The only row.
        [R P]
    };
    assert_eq!((board.title(), board.pieces().len()), (Some("Kept"), 2));
}

#[test]
fn a_path_may_be_built() {
    let plain = include_board!("examples/puzzles/corner.txt");
    assert_eq!(
        plain,
        include_board!("$CARGO_MANIFEST_DIR/examples/puzzles/corner.txt")
    );
    assert_eq!(
        plain,
        include_board!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/examples/puzzles/corner.txt"
        ))
    );
}

gadget! {
    chess guarded(x: i64, y: i64) {
        /// It has one capture left.
        guard = K(x, y, captures: 1);
        #[cfg(test)]
        prey = P(x + 2, y + 1);
        #[cfg(not(test))]
        prey = Q(x + 2, y + 1);
    }
}

#[test]
fn a_compact_gadget_prints_as_a_grid() {
    let printed = [
        guarded(0, 0).instance().to_string(),
        guarded(0, 0).mirror().rotate(90).to_string(),
    ];
    insta::assert_snapshot!(printed.join("\n"), @r"
    guarded(x = 0, y = 0)
      1 | .         .  P:prey
      0 | K1:guard  .  .
        + 0         1  2
    guarded(x = 0, y = 0).mirror().rotate(90)
       0 | .       K1:guard
      -1 | .       .
      -2 | P:prey  .
         + -1      0
    ");
}

#[test]
fn a_game_saves_its_moves_as_bytes() {
    let level = board! { [R P P P] };
    let mut game = Playthrough::new(level.clone());
    assert!(!game.can_undo());
    for text in ["Rxb1", "b1xc1"] {
        game.play(game.position().parse_move(text).unwrap())
            .unwrap();
    }
    game.undo();
    assert_eq!(game.position().to_string().trim(), ". R P P");
    let bytes = game.save_moves();
    let restored = Playthrough::restore_moves(level.clone(), &bytes).unwrap();
    assert_eq!(
        (restored.moves(), restored.undone()),
        (game.moves(), game.undone())
    );
    assert!(restored.can_undo() && restored.can_redo());
    for length in 0..bytes.len() {
        assert_eq!(
            Playthrough::restore_moves(level.clone(), &bytes[..length]).err(),
            Some(BadSave::Damaged)
        );
    }
    assert_eq!(
        Playthrough::restore_moves(board! { [R P] }, &bytes).err(),
        Some(BadSave::IllegalMove(2))
    );
}

#[test]
fn a_board_has_one_naming_of_squares() {
    let step: chess::Move = "a1xb1".parse().unwrap();
    assert_eq!(
        board! { R(0, 0) P(1, 0) }.position().describe(step),
        "Ra1xb1"
    );
    let wide = board! { R(0, 0) P(1, 0) P(-5, 0) }.position();
    assert_eq!(wide.describe(step), "R(0, 0)x(1, 0)");
    assert_eq!(wide.parse_move("Ra1xb1").unwrap(), step);

    // The only piece beyond the letters comes in, and the names stay.
    let mut narrowed = board! { P(0, 0) P(1, 0) R(-5, 0) }.position();
    narrowed.play("(-5, 0)x(0, 0)".parse().unwrap()).unwrap();
    assert_eq!(narrowed.to_string(), "R(0, 0) P(1, 0)\n");
}

#[test]
fn a_pack_has_no_shifted_repeats_and_spares_its_king() {
    let recipe = Recipe::new(3).sparing(Kind::King);
    let mut shapes = HashSet::new();
    for level in recipe.generate(&Limits::default()).take(300) {
        let level = level.unwrap();
        let first = level.pieces().map(|piece| piece.square).min().unwrap();
        let shifted = |piece: chess::Piece| {
            (
                piece.kind,
                piece.square.x - first.x,
                piece.square.y - first.y,
            )
        };
        let mut shape: Vec<_> = level.pieces().map(shifted).collect();
        shape.sort_unstable();
        assert!(shapes.insert(shape), "{level}");
        if level.pieces().any(|piece| piece.kind == Kind::King) {
            let spared = Board::new(level.pieces(), Rules::new(None, Some(Kind::King))).unwrap();
            assert!(spared.solve(&Limits::default()).is_solvable(), "{level}");
        }
    }
    assert_eq!(shapes.len(), 300);
}
