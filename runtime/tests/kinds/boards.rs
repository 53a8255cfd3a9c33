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
        "+---+---+---+---+\n|   | a | b | c |\n+---+---+---+---+\n| 3 | . | R | . |\n| 2 | N | . | . |\n| 1 | . | . | P |",
        "|___|_R_|___|\n|_N_|___|___|\n|___|___|_P_|",
        r#"[[".", "\u2656", "."], ["\u2658", ".", "."], [".", ".", "\u2659"]]"#,
        r#"{"game":"Chess ","p\u0069eces":[["R",1.0,2.00],["\u2658",0,1],["P",2,0]],"_by":"me"}"#,
    ] {
        assert_reads(text, &["1R1/N2/2P"]);
    }
}

#[test]
fn a_spreadsheet_keeps_its_empty_ranks_and_drops_its_margins() {
    for delimiter in [",", ";", "\t"] {
        let board = ",,,\nR,,P,\n,,,\n,N,,";
        let low = "B,,,\nR,,P,\n,N,,\n,,,";
        for (text, expected) in [
            (board.to_owned(), "4/R1P1/4/1N2"),
            (low.to_owned(), "B3/R1P1/1N2/4"),
            (
                format!("{low}\n,,,\n,,,").replace(",\nR", ",Q\nR"),
                "B2Q/R1P1/1N2/4",
            ),
            (format!("sep=,\nLevel 1,,,\n,,,\n{board}"), "4/R1P1/4/1N2"),
            (board.replace('\n', ",\n") + ",", "4/R1P1/4/1N2"),
            ("size: 3x4\nR,,P\n,,\n,N,\n,,".to_owned(), "R1P/3/1N1/3"),
            (",,,\n,R,.,\n,.,P,\n,,,".to_owned(), "R1/1P"),
        ] {
            assert_reads(&text.replace(',', delimiter), &[expected]);
        }
        for unclear in [",,\nR,,P\n,N,\n,,", "R,,P\n,,\n,N,\nB,,"] {
            assert_refused(&unclear.replace(',', delimiter), "blank rows");
        }
    }
    let titled = entries("\"Level 1, easy\",,\n,R,\nN,,\n,,P").remove(0);
    assert_eq!(titled.puzzle.title(), Some("Level 1, easy"));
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
        "- R a2\n- N b4",
        "x;y;kind\n0;1;R\n1;3;N",
        "rook: a2\nknight: b4",
        "piece,x,y\nR,0,1\nN,1,3",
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
    assert_refused("R 0 2\nK 0 1", "pieces with their coordinates");
    assert!("rook,a,two\nknight,b,4".parse::<Board>().is_err());
    assert_refused("R... .P..", "a board of 4x2, or a board of 8x1");
    assert_refused("-- BN\nR  --", "one black piece or two pieces");
    assert_refused("1R1/N2 ; captures: 1", "after the FEN board");
    assert_refused("-- N1\nN2 --", "tell like pieces apart");
    assert_refused("R |  \n  | P", "may stand for empty squares");
    assert_refused("Ra1 Na3\n1. Ra1xa3", "no `moves:` line");
    assert_refused("1R1/N2,P2", "after the FEN board");
    assert_refused("[R . P\n[N . .]", "no partner");
    assert_refused("Ra1 b2 Nc3", "names no piece");
}

#[test]
fn other_languages_are_named_once() {
    assert_refused(". C .\n. . F\nT . P", "look like French piece letters");
    assert_refused("Ta1 Sb3 Lc1", "look like German piece letters");
    assert_refused("Da4\nRb3\nPc2", "French");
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
        "['Rxa3', 'Rxc3']",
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
    assert_refused("Bd4 Nc3 Ra1 Qa3\nmoves: Rxa3 bxc3", "fits no capture");
    assert_refused("Ra1 Na3\nmoves: Qxa3", "fits no capture");
}

#[test]
fn a_long_row_of_dashes_is_no_list_of_bullets() {
    let row = "- ".repeat(50_000) + "R";
    assert_reads(&row, &["R(50000, 0)"]);
}

#[test]
fn a_small_b_is_the_file_unless_no_piece_has_a_capital() {
    for (text, expected) in [
        ("Pb2 Bd4 Nc3\nmoves: bxc3", "b2xc3"),
        ("Pb2 Bd4 Nc3\nmoves: Bxc3", "d4xc3"),
        ("Pa1 Bd4 Nc3\nmoves: bxc3", "d4xc3"),
    ] {
        let moves = entries(text).remove(0).moves.unwrap();
        assert_eq!(moves.moves(), [expected.parse().unwrap()], "{text}");
    }
}

#[test]
fn a_digit_in_a_bracketed_row_is_a_limit() {
    assert_reads("[R K1]", &["Ra1 K(1, 0, captures: 1)"]);
    assert_reads("[R B2]\n[N Q]", &["Ra2 B(1, 1, captures: 2) Na1 Qb1"]);
    assert_reads("R K1", &["R(10, 0)"]);
    assert_reads("R . 2\n. K1", &["Ra2 Kb1"]);
}

#[test]
fn a_black_piece_is_spent_in_solo_chess() {
    for body in [
        "r2/2K/1B1",
        "r . .\n. . K\n. B .",
        "♜ . .\n. . ♔\n. ♗ .",
        "bR -- --\n-- -- wK\n-- wB --",
        "king c2, black rook a3, white bishop b1",
    ] {
        let spent = "rules: solo\nR(0, 2, captures: 0) Kc2 Bb1";
        assert_reads(&format!("rules: solo\n{body}"), &[spent]);
        assert_reads(&format!("Solo Chess\n{body}"), &[spent]);
        assert_refused(&format!("captures: 3\n{body}"), "captures used up");
    }
    assert_reads("rules: solo\nr2/2k/1b1", &["rules: solo\nRa3 Kc2 Bb1"]);
    assert_refused("rules: solo\nra3 Kc2 Bb1", "captures used up");
    assert_refused("r2/2K/1B1", "add `rules: solo`");
}

#[test]
fn settings_in_json_are_obeyed_or_refused() {
    let json = |keys: &str| format!(r#"{{{keys},"pieces":[["R",0,0],["K",0,3]]}}"#);
    assert_reads(&json(r#""survivor":"K""#), &["survivor: K\nRa1 Ka4"]);
    assert_reads(
        &json(r#""rules":"solo","captures":1"#),
        &["rules: solo\ncaptures: 1\nRa1 Ka4"],
    );
    assert_reads(&json(r#""title":"Solo Chess""#), &["rules: solo\nRa1 Ka4"]);
    assert_reads(&json(r#""author":"me","extra":null"#), &["Ra1 Ka4"]);
    assert_refused(&json(r#""rule":"solo""#), "did you mean `rules`?");
    assert_refused(&json(r#""max_moves":1"#), "unknown key");
    assert_refused(&json(r#""stock":[]"#), "unknown key");
    assert_refused(&json(r#""comment":"Solo Chess""#), "a remark or");
    assert_refused(
        &json(&format!(r#""note":{}"#, "[".repeat(100_000))),
        "nested",
    );
}

#[test]
fn a_colour_label_covers_its_line() {
    let expected = "rules: solo\nwKa1 bRb2 bRb4";
    assert_reads("rules: solo\nWhite: Ka1\nBlack: Rb2, Rb4", &[expected]);
    assert_reads("rules: solo\nBlack: Rb2, Rb4; White: Ka1", &[expected]);
    assert_reads("rules: solo\nKa1, black Rb2, black Rb4", &[expected]);
    assert_refused("rules: solo\nKa1\nblack Rb2, Rb4", "could be black too");
}

#[test]
fn the_heading_of_a_markdown_table_is_no_rank() {
    for text in [
        "| . | N |\n| - | - |\n| R | . |",
        "| |N|\n|-|:-|\n|R| |",
        "|   |   |\n|---|---|\n| . | N |\n| R | . |",
        "|   | a | b |\n| - | - | - |\n| 2 | . | N |\n| 1 | R | . |",
    ] {
        assert_reads(text, &[". N\nR ."]);
    }
    assert_reads("| - | N |\n| - | - |\n| R | - |", &[". N\n. .\nR ."]);
}

#[test]
fn numbered_comments_may_part_lists() {
    assert_refused("# Puzzle 1\nRa1 Nb3\n# Puzzle 2\nQd4 Bb2", "2 boards");
    for text in [
        "# rank 1\nRa1 Rb1\n# rank 2\nPa2 Pb2",
        "Ra1 Rb1\n# pawns\nPa2 Pb2",
    ] {
        assert_reads(text, &["Ra1 Rb1 Pa2 Pb2"]);
    }
}

#[test]
fn a_first_piece_in_another_language_is_no_title() {
    for first in ["Фa4", "Кa4", "Kta4", "Dama en a4", "Springer auf a4"] {
        assert_refused(&format!("{first}\nRb3\nPc2\nPd1"), "unknown piece");
    }
}

#[test]
fn a_setting_in_a_comment_is_refused_above_json_too() {
    for puzzle in ["Ka1 Rb1", r#"{"pieces":[["K",0,0],["R",1,0]]}"#] {
        for comment in ["# rules: solo", "// rules: solo", "# max 2 captures"] {
            assert_refused(&format!("{comment}\n\n{puzzle}"), "could be a remark");
        }
        assert_reads(&format!("# two pieces\n{puzzle}"), &["Ka1 Rb1"]);
    }
    assert_refused("# a\n\n{\"pieces\":[[\"X\",0,0]]}", "line 3");
}
