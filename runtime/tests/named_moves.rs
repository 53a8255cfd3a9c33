//! Card moves as a player writes them.

use lonehand_runtime::Game;
use lonehand_runtime::cards::{Layout, Move, Numbering, Place};
use lonehand_runtime::notation::{
    AnyEntry, DiagnosticKind, MoveFile, ReadError, Reader, Transcript,
};

const TABLE: &str = "
    ranks: 3
    foundations: AH
    3C 2S
    AC 2D 3S
    -
    3D AD
    -
    waste: 2C 2H
    stock: AS 3H AH 2H 3H AS 2S 3S AD 2D 3D AC 2C 3C
";

fn table() -> Layout {
    TABLE.parse().unwrap()
}

fn read(layout: &Layout, text: &str, numbering: Numbering) -> Result<Transcript<Move>, ReadError> {
    let file = MoveFile::read(text.as_bytes())
        .unwrap()
        .numbering(numbering);
    file.list_for(0, layout).unwrap()
}

/// The moves in their plain form, or why they cannot be read or played.
fn outcome_with(layout: &Layout, text: &str, numbering: Numbering) -> String {
    let transcript = match read(layout, text, numbering) {
        Ok(transcript) => transcript,
        Err(error) => return error.to_string(),
    };
    if let Err(illegal) = transcript.replay(layout) {
        assert!(layout.replay(transcript.moves()).is_err() || text.contains("pile"));
        return illegal.to_string();
    }
    let moves: Vec<String> = transcript.moves().iter().map(Move::to_string).collect();
    moves.join(", ")
}

fn outcome(text: &str) -> String {
    outcome_with(&table(), text, Numbering::FromZero)
}

#[test]
fn one_move_has_many_spellings() {
    for (expected, spellings) in [
        (
            "pile 0 -> pile 1",
            "2S -> 3S|2s->3s|2♠ → 3♠|♠2 => ♠3|2♠\u{fe0f} on 3♠\u{fe0f}|2S to 3S|2S onto 3S|2S-3S|2S 3S|\
             2S --> 3S.|1) 2S > 3S|1. 2S -> pile 1.|1: 2S -> 1|1 2S -> 3S|- 2S -> 3S|0 -> 1|0 to 1|p0 -> p1|\
             Move the two of spades onto the 3 of Spades|2S on pile 0 -> 3S (pile 1)|pile0 -> 3S|\
             2S from column 0 to column 1|2 ♠ -> 3 ♠|put 2S on top of 3S",
        ),
        (
            "pile 3 -> foundation",
            "AD -> foundation|ad home|AD to the foundations|3 -> f|A♦ -> Home",
        ),
        (
            "pile 0 -> pile 2",
            "2S -> space|2S -> empty|2S to an empty pile|2S -> empty pile 2|2S to a space",
        ),
        (
            "waste -> foundation",
            "2H -> AH|waste -> AH|waste pile -> home|2H from the waste to foundation",
        ),
        (
            "stock -> waste",
            "draw|Draw 1|draw a card|draw AS|AS -> waste|deal|1. draw.|stock to waste",
        ),
        (
            "stock -> waste, stock -> waste",
            "draw 2|draw x2|DRAW 2 cards|2 draws|2x draw|draw twice|draw two|1. draw 2. draw|1. draw 2.\ndraw|draw, draw|\
             ['draw', 'draw']|[\n \"draw\",\n \"draw\"\n]",
        ),
    ] {
        for text in spellings.split('|') {
            assert_eq!(outcome(text), expected, "{text}");
        }
    }
}

#[test]
fn a_card_that_lies_elsewhere_is_found() {
    for (text, expected) in [
        (
            "draw 2\n\nAC -> foundation\n2S -> 3S",
            "move 3 (AC -> foundation) is illegal: one AC is in pile 1 under 2 cards, \
             and the other is in the stock, 10 draws away (line 3)",
        ),
        ("2C -> space", "one 2C is in the waste under 1 card, and"),
        (
            "AS -> foundation",
            "one AS is in the stock, 1 draw away, and",
        ),
        ("AH -> space", "and the other is on a foundation"),
        ("AD -> 2D", "one 2D is in pile 1 under 1 card"),
        (
            "2S pile 1 -> pile 2",
            "but 3S is there; one 2S is on top of pile 0",
        ),
        ("3S 2S -> space", "they move one at a time"),
        ("9S -> space", "these decks have no 9S"),
        (
            "AD -> 3S",
            "move 1 (AD -> 3S) is illegal: AD does not build on 3S (line 1)",
        ),
        ("2S -> space, 3S -> space, AD -> space", "no pile is empty"),
        (
            "draw 999999999999999999999999",
            "move 15 (stock -> waste) is illegal: the stock is empty; it had 14 cards",
        ),
    ] {
        let found = outcome(text);
        assert!(found.contains(expected), "{text}: {found}");
    }
}

#[test]
fn two_copies_are_never_guessed_between() {
    let error = read(&table(), "draw 7\n2S -> 3S", Numbering::FromOne).unwrap_err();
    assert_eq!(error.diagnostics[0].kind, DiagnosticKind::Ambiguous);
    assert_eq!(
        error.to_string(),
        "line 2, column 1: move 8 (`2S -> 3S`) is ambiguous: pile 1 and the waste both show 2S \
         (write `2S pile 1 -> pile 2` or `2S waste -> pile 2`, where piles count from 1)"
    );
    assert!(outcome("draw 7, waste -> 3S").ends_with("waste -> pile 1"));
    assert!(outcome("draw 8, waste -> space, 2S -> 3S").contains("pile 1 and pile 2 both show 3S"));

    let twins: Layout = "ranks: 1\nAS\nAS\nstock: AH AH AD AD AC AC"
        .parse()
        .unwrap();
    assert_eq!(
        outcome_with(&twins, "AS home", Numbering::FromZero),
        "pile 0 -> foundation"
    );
}

#[test]
fn unclear_words_are_errors() {
    for text in [
        "AD",
        "2S ->",
        "2S -> 3S -> 3C",
        "draw 5.",
        "3 draw",
        "draw -1",
        "draw 2 3",
        "space -> 3S",
        "2S -> pile",
        "2X -> 3S",
    ] {
        assert!(read(&table(), text, Numbering::FromZero).is_err(), "{text}");
    }
}

#[test]
fn piles_may_count_from_one() {
    let from_one = |text| outcome_with(&table(), text, Numbering::FromOne);
    assert_eq!(from_one("pile 1 -> pile 2"), "pile 0 -> pile 1");
    assert!(from_one("pile 0 -> pile 1").contains("there is no pile 0"));
    assert!(from_one("pile 3 -> foundation").contains("counted from 0"));
    assert!(outcome("AD pile 4 -> foundation").contains("`--piles-from 1`"));
    assert_eq!(
        outcome("piles count from 1\n4 -> home"),
        "pile 3 -> foundation"
    );

    let text = format!("{TABLE}moves:\nAD -> foundation\n3D -> pile 3");
    let mut reader = Reader::new(text.as_bytes()).numbering(Numbering::FromOne);
    let Some(Ok(AnyEntry::Cards(entry))) = reader.next() else {
        panic!("this is a layout");
    };
    assert_eq!(
        entry.moves.unwrap().moves()[1],
        Move::new(Place::Pile(3), Place::Pile(2))
    );
}

#[test]
fn a_move_parses_as_it_is_written() {
    let mut position = table().position();
    for _ in 0..14 {
        for step in position.legal_moves() {
            let described = position.describe(step);
            assert_eq!(step.to_string().parse(), Ok(step));
            assert_eq!(described.parse(), Ok(step));
            assert_eq!(position.parse_move(&described), Ok(step));
            let from_one = position
                .to_layout()
                .with_numbering(Numbering::FromOne)
                .position();
            let renumbered = from_one.describe(step);
            assert_eq!(renumbered, Numbering::FromOne.restate(&described));
            assert_eq!(from_one.parse_move(&renumbered), Ok(step));
        }
        position.play("draw".parse().unwrap()).unwrap();
    }
    for text in ["", "2S -> 3S", "draw 2", "draw, draw"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
    assert!(position.parse_move("draw").is_err());
}
