//! Whatever is printed reads back as the same puzzle.

use super::entry::AnyEntry;
use super::json::write::Json;
use super::move_file::MoveFile;
use super::reader::Reader;
use crate::chess::{Board, Piece, Size, Style};
use crate::testing::{boards, layouts, seeded};
use crate::{Game, Puzzle};
use proptest::prelude::*;
use std::{fmt::Debug, str::FromStr};

fn reads_back<P: Puzzle + FromStr<Err: Debug> + PartialEq>(puzzle: &P, text: &str) {
    let read: P = text
        .parse()
        .unwrap_or_else(|error| panic!("{error:?} in\n{text}"));
    assert_eq!((&read, read.title()), (puzzle, puzzle.title()), "{text}");
}

/// The puzzle in its default notations, and a line of play on it.
fn everything_reads_back<P: Puzzle + FromStr<Err: Debug> + PartialEq>(puzzle: &P) {
    for text in [
        puzzle.to_string(),
        format!("{puzzle:#}"),
        Json::new(puzzle).to_string(),
    ] {
        reads_back(puzzle, &text);
    }
    let mut position = puzzle.position();
    let mut moves = Vec::new();
    while moves.len() < 12
        && let Some(step) = position.legal_moves().pop()
    {
        position.play(step).unwrap();
        moves.push(step);
    }
    let numbered = puzzle.position().transcribe(&moves);
    for text in [
        numbered.clone(),
        numbered.replace('\n', " "),
        Json::new(puzzle).moves(Some(&moves)).to_string(),
    ] {
        let read = MoveFile::read(text.as_bytes())
            .unwrap()
            .list_for(0, puzzle)
            .unwrap()
            .unwrap();
        assert_eq!(read.moves(), moves);
        read.replay(puzzle).unwrap();
    }
    let count = match Reader::new(format!("{puzzle}moves:\n{numbered}").as_bytes())
        .next()
        .unwrap()
        .unwrap()
    {
        AnyEntry::Chess(entry) => entry.moves.unwrap().moves().len(),
        AnyEntry::Cards(entry) => entry.moves.unwrap().moves().len(),
    };
    assert_eq!(count, moves.len());
}

fn titles() -> impl Strategy<Value = String> {
    proptest::collection::vec(
        prop_oneof![
            any::<char>(),
            proptest::sample::select(&['#', ' ', '"', ':', '-', '\n'][..])
        ],
        0..8,
    )
    .prop_map(String::from_iter)
}

fn shifts() -> impl Strategy<Value = i64> {
    prop_oneof![-30..30i64, Just(i64::MIN), Just(i64::MAX - 9)]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn boards_in_every_style(board in boards(10), title in titles()) {
        let board = board.with_title(title);
        let sized = board.clone().with_size(Size::new(4, 4)).unwrap_or(board);
        everything_reads_back(&sized);
        for style in [Style::Grid, Style::Labelled, Style::Fen, Style::Flat, Style::List] {
            if let Ok(text) = sized.to_text(style) {
                reads_back(&sized, &text);
            }
        }
    }

    #[test]
    fn boards_off_the_lettered_squares(board in boards(10), shift in shifts()) {
        let shifted = board.pieces().map(|piece| Piece {
            square: piece.square.offset((shift, shift)).unwrap(),
            ..piece
        });
        everything_reads_back(&Board::new(shifted, board.rules()).unwrap());
    }

    #[test]
    fn layouts_with_any_settings(layout in crate::testing::layouts_with_settings(30)) {
        everything_reads_back(&layout);
        let position = layout.position();
        for step in position.legal_moves() {
            assert_eq!(position.parse_move(&position.describe(step)).unwrap(), step);
            assert_eq!(step.to_string().parse::<crate::cards::Move>().unwrap(), step);
        }
    }

    #[test]
    fn layouts_fresh_and_mid_game(layout in layouts(40), title in titles()) {
        everything_reads_back(&layout.with_title(title));
    }
}
