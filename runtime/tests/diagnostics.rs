//! The facts that errors and warnings offer beside their prose.

use lonehand_runtime::chess::{self, Board, Kind, Square};
use lonehand_runtime::formula::Formula;
use lonehand_runtime::notation::{
    Diagnostic, DiagnosticKind, IllegalKind, MoveFile, Mover, Reader,
};
use lonehand_runtime::{cards, cards::Layout};
use std::io::{self, BufRead, BufReader, Read};

/// The kind of the first error, or else of the first warning.
fn first_kind(mut reader: Reader<impl BufRead>) -> DiagnosticKind {
    match reader.next().unwrap() {
        Ok(entry) => entry.warnings()[0].kind.clone(),
        Err(error) => error.diagnostics[0].kind.clone(),
    }
}

fn kind_of(text: &str) -> DiagnosticKind {
    first_kind(Reader::new(text.as_bytes()))
}

#[test]
fn each_trouble_with_a_puzzle_has_its_kind() {
    use DiagnosticKind as Is;
    let shared = chess::Fault::SharedSquare(Square::new(0, 0));
    let nine_piles = Layout::deal(1)
        .unwrap()
        .with_rules(lonehand_runtime::cards::Rules::Classic)
        .unwrap()
        .to_string()
        .replacen('\n', " ", 1);
    for (text, expected) in [
        ("", Is::Empty),
        ("R P\0", Is::Encoding),
        ("R(1, 99999999999999999999)", Is::TooLarge),
        ("{\"pieces\":[}", Is::Syntax),
        ("size: 4\nsize: 4\nRa1", Is::Repeated),
        ("R . P\n-----\nP . R", Is::Ambiguous),
        ("Ra1 Qa1", Is::Board(shared)),
        (r#"{"pieces":[["R",0,0],["Q",0,0]]}"#, Is::Board(shared)),
        ("ranks: 0\n-", Is::Layout(cards::Fault::NoRanks)),
        ("# rules: solo\nKa1", Is::Remark),
        ("deal: x", Is::NoSuchDeal),
        ("rules: classic\nRa1", Is::WrongGame),
        (&nine_piles, Is::UnusualPiles(9)),
        (
            "ranks: 1\n1: AS AS AH AH AD AD AC AC",
            Is::MislabelledPile(0),
        ),
    ] {
        assert_eq!(kind_of(text), expected, "{text}");
    }
}

#[test]
fn a_misspelling_gives_the_word_and_its_likely_meaning() {
    let DiagnosticKind::Unknown { word, nearest, .. } = kind_of("rules: sollo\nKa1") else {
        panic!("not an unknown word");
    };
    assert_eq!(word, "sollo");
    assert_eq!(nearest, Some("solo"));
}

#[test]
fn replaced_rules_are_both_given() {
    let solitaire = "solitaire".parse().unwrap();
    let reader = Reader::new("rules: solo\nKa1".as_bytes()).rules(solitaire);
    let DiagnosticKind::RulesReplaced { own, played, .. } = first_kind(reader) else {
        panic!("no rules were replaced");
    };
    assert_eq!(own, "solo".parse().unwrap());
    assert_eq!(played, solitaire);
}

#[test]
fn a_failed_read_keeps_its_cause() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::TimedOut.into())
        }
    }
    let kind = first_kind(Reader::new(BufReader::new(Broken)));
    assert_eq!(kind, DiagnosticKind::Io(io::ErrorKind::TimedOut));
}

#[test]
fn a_kind_does_not_affect_equality() {
    let error = "".parse::<Board>().unwrap_err();
    assert_eq!(error, Diagnostic::new("the input holds no puzzle").into());
}

#[test]
fn each_trouble_with_a_formula_has_its_kind() {
    let (_, warnings) = Formula::read_dimacs("p cnf 1 1\n1 -2 0\n2\n".as_bytes()).unwrap();
    let kinds: Vec<_> = warnings.into_iter().map(|warning| warning.kind).collect();
    let expected = [
        DiagnosticKind::MiscountedVariables(2),
        DiagnosticKind::MiscountedClauses(2),
    ];
    assert_eq!(kinds, expected);

    for (cut_short, kind) in [
        ("p cnf 2 9\n1 -2 0\n", DiagnosticKind::MiscountedClauses(1)),
        ("p cnf 2 1\n1 -2", DiagnosticKind::UnendedClause),
    ] {
        let error = cut_short.parse::<Formula>().unwrap_err();
        assert_eq!(error.diagnostics[0].kind, kind);
    }

    let error = "1 -2000000000 0".parse::<Formula>().unwrap_err();
    let bad = Formula::new([[-2_000_000_000]]).unwrap_err();
    assert_eq!(error.diagnostics[0].kind, DiagnosticKind::Literal(bad));
}

#[test]
fn a_refused_move_gives_its_reason() {
    let board: Board = "R P P".parse().unwrap();
    let refusal = |moves: &str| {
        let file = MoveFile::read(moves.as_bytes()).unwrap();
        let moves = file.list_for(0, &board).unwrap().unwrap();
        moves.replay(&board).unwrap_err().reason.kind
    };
    let blocked = chess::Illegal::Blocked(Square::new(1, 0));
    assert_eq!(refusal("Ra1xc1"), IllegalKind::Illegal(blocked));
    let wrong_mover = IllegalKind::WrongMover {
        named: Mover::Piece(Kind::Queen),
        found: Mover::Piece(Kind::Rook),
    };
    assert_eq!(refusal("Qa1xb1"), wrong_mover);
}
