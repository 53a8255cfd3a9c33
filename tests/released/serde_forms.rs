//! Values that a user stored with serde.

use lonehand::cards::{self, Card, Place, Suit};
use lonehand::chess::{self, Kind, Piece, Size, Square};
use lonehand::{Board, Formula, Layout, Stop, Verdict, formula::Assignment};
use serde::{Serialize, de::DeserializeOwned};
use std::fmt::Debug;

/// The value is written as this JSON, and read back from it.
#[track_caller]
fn stored<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T, json: &str) {
    assert_eq!(serde_json::to_string(value).unwrap(), json);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), *value);
}

#[test]
fn chess_values() {
    let step = chess::Move::new(Square::new(0, 1), Square::new(2, -1));
    stored(&step, r#"{"from":{"x":0,"y":1},"to":{"x":2,"y":-1}}"#);
    stored(
        &Kind::ALL,
        r#"["King","Queen","Rook","Bishop","Knight","Pawn"]"#,
    );
    stored(
        &Piece::new(Kind::Rook, 1, 2).with_captures(3),
        r#"{"square":{"x":1,"y":2},"kind":"Rook","captures":3}"#,
    );
    stored(&Size::new(6, 5), r#"{"width":6,"height":5}"#);
    stored(&chess::Rules::SOLO, r#"{"captures":2,"survivor":"King"}"#);
    stored(
        &chess::Rules::SOLITAIRE,
        r#"{"captures":null,"survivor":null}"#,
    );
    let board: Board = "title: Two\nrules: solo\nR . K".parse().unwrap();
    stored(&board, r#""title: Two\nrules: solo\nR . K\n""#);
}

#[test]
fn card_values() {
    stored(&Suit::ALL, r#"["Spades","Hearts","Diamonds","Clubs"]"#);
    stored(&Card::new(Suit::Clubs, 12), r#"{"suit":"Clubs","rank":12}"#);
    stored(&cards::Move::DRAW, r#"{"from":"Stock","to":"Waste"}"#);
    stored(
        &[Place::Pile(3), Place::Foundation],
        r#"[{"Pile":3},"Foundation"]"#,
    );
    stored(
        &[cards::Rules::Classic, cards::Rules::Generalized],
        r#"["Classic","Generalized"]"#,
    );
    stored(
        &cards::Setup::default(),
        r#"{"rules":"Classic","ranks":13,"tableau":[],"stock":[],"waste":[],"foundations":[[0,0],[0,0],[0,0],[0,0]]}"#,
    );
    let layout: Layout = include_str!("given/aces.txt").parse().unwrap();
    stored(&layout, r#""ranks: 1\nAS AH AD AC\nstock: AS AH AD AC\n""#);
}

#[test]
fn verdicts_and_formulas() {
    let verdicts = [
        Verdict::Solvable(vec![1]),
        Verdict::Unsolvable,
        Verdict::Unknown(Stop::Timeout),
    ];
    stored(
        &verdicts,
        r#"[{"Solvable":[1]},"Unsolvable",{"Unknown":"Timeout"}]"#,
    );
    let stops = [
        Stop::Steps,
        Stop::Memory,
        Stop::Cancelled,
        Stop::ReplayFailed,
    ];
    stored(&stops, r#"["Steps","Memory","Cancelled","ReplayFailed"]"#);
    stored(&Formula::new([vec![1, -2], vec![]]).unwrap(), "[[1,-2],[]]");
    stored(&Assignment::from_iter([true, false]), "[true,false]");
}
