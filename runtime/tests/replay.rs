//! Every rule of play, by the move that breaks it.

use lonehand_runtime::notation::MoveFile;
use lonehand_runtime::{Game, Puzzle, cards::Layout, chess::Board};

fn outcome<P: Puzzle>(puzzle: &P, moves: &str) -> String {
    let moves = MoveFile::read(moves.as_bytes())
        .unwrap()
        .list_for(0, puzzle)
        .unwrap()
        .unwrap();
    match moves.replay(puzzle) {
        Ok(end) if end.is_won() => "won".to_owned(),
        Ok(_) => "unfinished".to_owned(),
        Err(illegal) => format!("{}: {}", illegal.number, illegal.reason),
    }
}

#[test]
fn chess_rules() {
    let board: Board = "rules: solo\nRa1 Pb1 Pc1 Pd1 Kd2 Pa2".parse().unwrap();
    for (moves, expected) in [
        ("a1xb1", "unfinished"),
        ("Rh8xa1", "1: there is no piece on h8"),
        ("Ra1xa3", "1: there is nothing to capture on a3"),
        ("Ra1xa1", "1: a rook does not capture that way"),
        ("Pa2xb1", "1: a pawn does not capture that way"),
        ("Ra1xc1", "1: the piece on b1 is in the way"),
        (
            "Ra1xb1, Rb1xc1, Rc1xd1",
            "3: that rook has no captures left",
        ),
        ("Pc1xd2", "1: the king may not be captured"),
        (
            "Qa1xb1",
            "1: it is written for a queen, but a rook is there",
        ),
    ] {
        assert_eq!(outcome(&board, moves), expected);
    }
    assert_eq!(outcome(&"Ra1".parse::<Board>().unwrap(), ""), "won");
}

#[test]
fn card_rules() {
    let cards = "ranks: 2\nfoundations: 2H 2H 2D 2D 2C 2C\nAS\n2S\nstock: AS 2S";
    let [classic, generalized] = ["classic", "generalized"].map(|rules| {
        format!("rules: {rules}\n{cards}")
            .parse::<Layout>()
            .unwrap()
    });
    for (moves, under_classic, under_generalized) in [
        (
            "pile 0 -> foundation, pile 1 -> foundation",
            "unfinished",
            "won",
        ),
        (
            "stock -> waste",
            "unfinished",
            "1: no card may be drawn while pile 0 can feed a foundation",
        ),
        (
            "pile 0 -> pile 1, pile 1 -> pile 0",
            "unfinished",
            "2: pile 0 is empty and stays so under the generalized rules",
        ),
        (
            "waste -> pile 1",
            "1: the waste is empty",
            "1: the waste is dead under the generalized rules",
        ),
    ] {
        assert_eq!(
            [outcome(&classic, moves), outcome(&generalized, moves)],
            [under_classic, under_generalized]
        );
    }
    for (moves, expected) in [
        (
            "pile 2 -> foundation",
            "1: there is no pile 2; piles count from 0",
        ),
        (
            "pile 1 -> foundation",
            "1: 2S fits no foundation; the moves fit if piles are counted from 1, as with `--piles-from 1`",
        ),
        ("pile 1 -> pile 0", "1: 2S does not build on AS"),
        (
            "foundation -> pile 0",
            "1: under these rules cards never come back from the foundations",
        ),
        (
            "stock -> foundation",
            "1: no card moves between those two places under these rules",
        ),
        (
            "2S pile 0 -> foundation",
            "1: it is written for 2S, but AS is there; \
             one 2S is on top of pile 1, and the other is in the stock, 2 draws away (line 1)",
        ),
    ] {
        assert_eq!(outcome(&classic, moves), expected);
    }
}

#[test]
fn a_board_keeps_its_size_through_play() {
    let board: Board = "R P .\n. . .".parse().unwrap();
    assert_eq!(
        board
            .replay(&["Ra2xb2".parse().unwrap()])
            .unwrap()
            .to_board()
            .to_string(),
        ". R .\n. . .\n"
    );
}
