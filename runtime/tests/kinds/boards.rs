//! Boards and chess moves as other programs and people write them.

use lonehand_runtime::chess::Board;
use lonehand_runtime::notation::{AnyEntry, Entry, MoveFile, Reader};

fn entries(text: &str) -> Vec<Entry<Board>> {
    let mut entries = Vec::new();
    for entry in Reader::new(text.as_bytes()) {
        match entry {
            Ok(AnyEntry::Chess(entry)) => entries.push(entry),
            other => panic!("{text}\ngave {other:?}"),
        }
    }
    entries
}

#[track_caller]
fn assert_reads(text: &str, expected: &[&str]) {
    let found = entries(text);
    assert_eq!(found.len(), expected.len(), "{text}");
    for (entry, plain) in found.iter().zip(expected) {
        assert_eq!(entry.puzzle, plain.parse::<Board>().unwrap(), "{text}");
    }
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let error = text.parse::<Board>().expect_err(text);
    assert_eq!(error.diagnostics.len(), 1, "{error}");
    assert!(error.to_string().contains(cause), "{error}");
}

#[test]
fn cells_and_rows_may_be_set_apart() {
    for text in [
        "[ ][R][ ]\n[N][ ][ ]\n[ ][ ][P]",
        "3 [ ] [R] [ ]\n2 [N] [ ] [ ]\n1 [ ] [ ] [P]\n   a   b   c",
        "[][R][]\n[N][][]\n[][][P]",
        "-- R  --\nN  -- --\n-- -- P",
        ".. bR ..\nbN .. ..\n.. .. wP",
        "-- BR --\nWN -- --\n-- -- WP",
        "|    | wR |    |\n| bN |    |    |\n|    |    | wP |",
        "0 R 0\nN 0 0\n0 0 P",
        ",R,\r\nN,,\r\n,,P\r\n",
        ";R;\nN;;\n;;P",
        "\tR\t\nN\t\t\n\t\tP",
        "\"\",\"R\",\"\"\n\"N\",\"\",\"\"\n\"\",\"\",\"P\"",
        ",a,b,c\n3,,R,\n2,N,,\n1,,,P",
        ".R. N.. ..P",
        "(('.', 'R', '.'), ('N', '.', '.'), ('.', '.', 'P'))",
        "'.R.',\n'N..',\n'..P'",
        ". R . # rook\nN . . # n\n. . P",
        "1R1/N2/2P - easy",
        ".R.|N..|..P",
        ". R .; N . .; . . P",
        "['.R.', 'N..', '..P']",
        "[[. R .] [N . .] [. . P]]",
        "[['.', 'r', '.'], ['n', '.', '.'], ['.', '.', 'p']]",
        "[[None, 'R', None],\n ['N', None, None],\n [None, None, 'P']]",
        "[[\"\",\"R\",\" \"],[\"N\",null,\"\"],[\"\",\"\",\"P\"]]",
        "[\n  [\"\", \"R\", \"\"],\n  [\"N\", \"\", \"\"],\n  [\"\", \"\", \"P\"]\n]",
        "1R1/N2/2P w - - 0 1 ; ['Nc4', 'Bc4']",
        "1R1/N2/2P,easy",
        "1R1/N2/2P solved on 1/2/2024",
        "\"1R1/N2/2P\"",
    ] {
        assert_reads(text, &["1R1/N2/2P"]);
    }
}

#[test]
fn a_spreadsheet_keeps_its_empty_rows() {
    assert_reads("R,,P\n,,\n,N,\n,,", &["R1P/3/1N1/3"]);
    assert_reads("R\t\tP\n\t\t\n\tN\t\n\t\t", &["R1P/3/1N1/3"]);
}

#[test]
fn pieces_may_be_listed_loosely() {
    for text in [
        "a2rb4n,",
        "a2 R, b4 N",
        "a2=R b4=N",
        "rook a 2\nknight b 4",
        "rook on a2, knight on b4",
        "R-a2, N-b4",
        "R,a,2\nN,b,4",
        "wRa2 bNb4",
        "['Ra2', 'Nb4']",
        "[\"Ra2\",\"Nb4\"]",
        "[\n  \"Ra2\",\n  \"Nb4\"\n]",
        "[('R', 'a2'), ('N', 'b4')]",
        "[[\"R\", \"a2\"], [\"N\", \"b4\"]]",
    ] {
        assert_reads(text, &["Ra2 Nb4"]);
    }
}

#[test]
fn whole_boards_may_come_one_to_a_line() {
    assert_reads("a2rb4n,\na3bb2n,", &["Ra2 Nb4", "Ba3 Nb2"]);
    assert_reads("['Ra2', 'Nb4']\n['Ba3', 'Nb2']", &["Ra2 Nb4", "Ba3 Nb2"]);
    assert_reads(
        "[['r','.'],['.','n']]\n[['.','q'],['b','.']]",
        &["R1/1N", "1Q/B1"],
    );
    assert_reads("R.. ... ..N\n.Q. ... B..", &["R2/3/2N", "1Q1/3/B2"]);
}

#[test]
fn two_readings_are_both_named() {
    assert_refused("K###\n#P##\n###R\n##N#", "an empty square or a comment");
    assert_refused("K # .\n# . R", "an empty square or a comment");
    assert_refused(" N     BR P     ", "may stand for empty squares");
    assert_refused("#P##\nKRNB", "an empty square or a comment");
    assert_refused("R 0 2\nK 0 1", "could be coordinates");
    assert!("rook,a,two\nknight,b,4".parse::<Board>().is_err());
    assert_refused("R... .P..", "2 rows or a single row");
    assert_refused("-- BN\nR  --", "one black piece or two pieces");
    assert_refused("1R1/N2 ; captures: 1", "after the FEN board");
    assert_refused("Ra1 b2 Nc3", "names no piece");
}

#[test]
fn other_languages_are_named_once() {
    assert_refused(". C .\n. . F\nT . P", "look like French piece letters");
    assert_refused("Ta1 Sb3 Lc1", "look like German piece letters");
    assert_refused("1C1/2A/T2", "Spanish or Italian");
}

#[test]
fn black_pawns_get_a_warning() {
    for text in ["3p/4 b - - 0 1", "bP --\n-- wR", "♟ .\n. ♖", "p .\n. R"] {
        let warnings = &entries(text)[0].warnings;
        assert!(warnings[0].message.contains("capture upward"), "{text}");
    }
    for text in ["3P/4", "p .\n. r", "♟ .\n. ♜"] {
        assert!(entries(text)[0].warnings.is_empty(), "{text}");
    }
}

#[test]
fn short_moves_are_completed() {
    let expected = ["a1xa3".parse().unwrap(), "a3xc3".parse().unwrap()];
    for moves in [
        "Rxa3\nRxc3",
        "1. Rxa3 2. Rxc3+",
        "Ra3 Rc3",
        "RxN, RxB",
        "rook takes a3, rook takes bishop",
        "a1a3 a3c3",
        "Ra1xa3\nRaxc3",
        "R1xa3\n♖:c3",
    ] {
        let entry = entries(&format!("Ra1 Na3 Bc3\nmoves:\n{moves}")).remove(0);
        assert_eq!(entry.moves.unwrap().moves(), expected, "{moves}");
        let file = MoveFile::read(moves.as_bytes()).unwrap();
        let listed = file.list_for(0, &entry.puzzle).unwrap().unwrap();
        assert_eq!(listed.moves(), expected, "{moves}");
    }
}

#[test]
fn a_short_move_must_fit_one_capture() {
    assert_refused("Ra1 Rc3 Na3\nmoves: Rxa3", "`Ra1xa3` or `Rc3xa3`");
    assert_refused("Pb2 Bd4 Nc3\nmoves: bxc3", "`Pb2xc3` or `Bd4xc3`");
    assert_refused("Ra1 Na3\nmoves: Qxa3", "fits no capture");
}
