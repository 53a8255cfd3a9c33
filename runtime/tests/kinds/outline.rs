//! Text that the reader drops, and text that separates puzzles.

use lonehand_runtime::Game;
use lonehand_runtime::cards::Layout;
use lonehand_runtime::chess::Board;
use lonehand_runtime::formula::Formula;
use lonehand_runtime::notation::{AnyEntry, AnyRules, MoveFile, Reader};

const GRID: &str = ". N . .\n. . . B\nR . P .\n. . . .";
const OTHER_GRID: &str = ". . R .\nB . . .\n. N . .\n. . Q .";
const LIST: &str = "Bd3\nRa2\nPc2";
const FENS: &str = "1N2/3B/R1P1/4\n2R1/B3/1N2/2Q1";

/// Every error and warning, with its help.
fn messages(text: impl AsRef<[u8]>) -> Vec<String> {
    let mut messages = Vec::new();
    for entry in Reader::new(text.as_ref()) {
        let diagnostics = match entry {
            Ok(entry) => entry.warnings().to_vec(),
            Err(error) => error.diagnostics,
        };
        for diagnostic in diagnostics {
            let help = diagnostic.help.unwrap_or_default();
            messages.push(format!("{} ({help})", diagnostic.message));
        }
    }
    messages
}

#[track_caller]
fn assert_says(text: &str, part: &str) {
    let messages = messages(text);
    let is_said = messages.len() == 1 && messages[0].contains(part);
    assert!(is_said, "{text}\n{messages:?}");
}

#[track_caller]
fn assert_refused(text: &str, part: &str) {
    assert_says(text, part);
    assert!(
        Reader::new(text.as_bytes()).next().unwrap().is_err(),
        "{text}"
    );
}

#[track_caller]
fn assert_boards(text: &str, expected: &[&str]) {
    assert_eq!(messages(text), [""; 0], "{text}");
    let mut boards = Vec::new();
    for entry in Reader::new(text.as_bytes()) {
        if let Ok(AnyEntry::Chess(entry)) = entry {
            boards.push(entry.puzzle);
        }
    }
    let expected: Vec<Board> = expected.iter().map(|text| text.parse().unwrap()).collect();
    assert_eq!(boards, expected, "{text}");
}

#[test]
fn ordinary_titles_and_comments_draw_no_message() {
    let lines = [
        "Level 3: the long way round",
        "Level 3",
        "Challenge #12 - Expert",
        "Puzzle B2",
        "Plan B",
        "Win in 3 captures",
        "Level 4: two captures",
        "The last knight",
        "The king survives",
        "The long way to h8",
        "Start with Ra2",
        "The streets of Paris",
        "A solo for the rook",
        "Solitaire Chess",
        "Forty Thieves",
        "Difficulty: 3",
        "Final boss: queen",
        "Last stand: king",
        "Rook and pawn",
        "Indian summer",
        "Wait for it ...",
        "Week 3 of 10, 2024",
        "Übung 7",
        "# from the newspaper, 3/10",
        "# the rook takes at most 2 captures to get there",
        "# Nb4",
        "# solution: Ra2xc2",
    ];
    let layout = Layout::deal(1).unwrap().to_string();
    for line in lines {
        for body in [GRID, LIST, FENS, "R.\n.P", &layout, "deal: 1"] {
            let text = format!("{line}\n{body}");
            assert_eq!(messages(&text), [""; 0], "{text}");
        }
    }
}

#[test]
fn a_setting_is_no_title() {
    for line in [
        "max captures: 1",
        "Capture limit = 2",
        "max_captures: 1",
        "moves per piece: 2",
    ] {
        assert_refused(&format!("{line}\n{GRID}"), "did you mean `captures`?");
    }
    assert_refused(&format!("last piece: K\n{GRID}"), "`survivor`");
    assert_refused("redeals: 1\ndeal: 1", "there is no such setting");
}

#[test]
fn a_remark_about_rules_is_refused_until_rules_are_stated() {
    for (remark, body, reading, rules) in [
        (
            "Each piece may capture twice",
            GRID,
            "limit on captures",
            "solitaire",
        ),
        ("The rook must be last", GRID, "must survive", "solitaire"),
        ("Solo Chess, level 4", GRID, "`rules: solo`", "solitaire"),
        (
            "# max captures: 1\n\n# more",
            GRID,
            "limit on captures",
            "solitaire",
        ),
        ("# rules: solo", LIST, "`rules: solo`", "solitaire"),
        (
            "Lucas (PySolFC)",
            "deal: 1",
            "a remark or the game",
            "classic",
        ),
        (
            "# Streets Solitaire",
            "deal: 1",
            "a remark or the game",
            "classic",
        ),
        (
            "Forty Thieves: Josephine",
            "deal: 1",
            "a remark or the game",
            "classic",
        ),
        (
            "Maria variant",
            "deal: 1",
            "a remark or the game",
            "classic",
        ),
        ("Zebra", "deal: 1", "not played here", "classic"),
        ("Rank and File #24", "deal: 1", "not played here", "classic"),
        ("title: number-ten", "deal: 1", "not played here", "classic"),
        (
            "Generalized Forty Thieves, deal 1",
            "deal: 1",
            "`generalized`",
            "classic",
        ),
    ] {
        let text = format!("{remark}\n{body}");
        assert_refused(&text, reading);
        assert_eq!(messages(format!("{text}\nrules: {rules}")), [""; 0]);
        let mut forced = Reader::new(text.as_bytes()).rules(rules.parse().unwrap());
        assert_eq!(forced.next().unwrap().unwrap().warnings(), []);
    }
}

#[test]
fn a_part_of_the_puzzle_is_no_title() {
    assert_refused(&format!("Knigth b4\n{LIST}"), "unknown piece `Knigth`");
    assert_refused(&format!("Horse on b4\n{LIST}"), "unknown piece `Horse`");
    for line in [
        "white pieces: Rb1",
        "Big knight on b4",
        "extra: R(3, 1)",
        "Knights: a1",
    ] {
        assert_refused(&format!("{line}\n{LIST}"), "a title or a piece");
    }
    assert_refused(
        &format!("and then there is Nb4\n{LIST}"),
        "a title or a piece",
    );
    assert_refused(
        "Easy one 3R/N1P1/4/N2P\n1N2/3B/R1P1/4",
        "a title or a board",
    );
    assert_refused(
        &format!("the first row R N B Q\n{GRID}"),
        "a title or a row",
    );
    assert_refused(&format!("R oops B Q\n{GRID}"), "a title or a row");
    assert_refused("empty\nranks: 1\nAS AS AH AH\nAD AD AC AC", "an empty pile");
    assert_refused("Ra1 #Pa3 Pc1", "a comment or more pieces");
}

#[test]
fn gaps_between_grids_have_two_readings() {
    for gap in ["\n\n", "\n# next\n", "\n\n\n"] {
        let text = format!("{GRID}{gap}{OTHER_GRID}");
        assert_refused(&text, "2 boards of 4x4, or a board of 4x8");
        assert_eq!(messages(format!("size: 4x8\n{text}")), [""; 0]);
    }
    let spaced = GRID.replace('\n', "\n\n");
    assert_boards(&spaced, &[GRID]);
    assert_refused(&format!("{spaced}\n\n\n{spaced}"), "2 boards of 4x4");
    let framed = "+-+-+\n|R| |\n+-+-+\n| |P|\n+-+-+\n";
    assert_refused(&framed.repeat(3), "3 boards of 2x2");
    assert_boards(". N . .\n. . . B\n\nR . P .\n. . . .", &[GRID]);
    assert_refused("Ra1 Pa3\n\nQb2 Nc4", "2 boards, or one list of pieces");
}

#[test]
fn sizes_counts_and_captions_are_held_against_the_board() {
    for line in [
        "4",
        "4 4",
        "4x4",
        "4 × 4",
        "4 4 4",
        "7.",
        "1\n4 4",
        "Easy\n4 4",
    ] {
        assert_boards(&format!("{line}\n{GRID}"), &[GRID]);
    }
    for line in ["12. Tricky", "Figure 3", "White to play and win"] {
        assert_boards(&format!("{GRID}\n{line}"), &[GRID]);
    }
    assert_boards("3\nB d3\nR a2\nP c2", &[LIST]);
    assert_refused(&format!("4\n{LIST}"), "the board has 3 pieces");
    assert_refused(&format!("4 5\n{GRID}"), "the board is 4x4");
}

#[test]
fn a_pack_may_number_its_puzzles() {
    for pack in [
        "1\nA\n\n2\nB",
        "7\nA\n8\nB",
        "1.\nA\n\n2.\nB",
        "4 4\nA\n4 4\nB",
        "Puzzle 1\nA\nPuzzle 2\nB",
        "Level #1: easy\nA\n\nLevel #2: hard\nB",
        "Corner\nA\n\nThe long way\nB",
        "A\n1. Easy\n\nB\n2. Tricky",
        "11\nA\n---\n12\nB",
        "1. 1N2/3B/R1P1/4\n2. 2R1/B3/1N2/2Q1",
    ] {
        let text = pack
            .replace("\nB", "\n@")
            .replace('A', GRID)
            .replace('@', OTHER_GRID);
        assert_boards(&text, &[GRID, OTHER_GRID]);
    }
    let layout = Layout::deal(1).unwrap();
    let text = format!("1\n{layout}\n\n2\n{layout}");
    assert_eq!(Reader::new(text.as_bytes()).flatten().count(), 2);
}

#[test]
fn any_space_is_a_space() {
    let board: Board = "R . P".parse().unwrap();
    for space in ["\u{a0}", "\u{202f}", "\u{3000}", "\u{2060}"] {
        let spaced = |text: &str| text.replace(' ', space);
        assert_boards(
            &spaced(&format!("game: solitaire chess\nsize: 4 x 4\n{GRID}")),
            &[GRID],
        );
        let file = MoveFile::read(spaced("solvable in 1\n1. Ra1 x c1").as_bytes()).unwrap();
        let moves = file.list_for(0, &board).unwrap().unwrap();
        assert!(moves.replay(&board).unwrap().is_won());
        let file = MoveFile::read(spaced("1. stock to waste").as_bytes()).unwrap();
        assert!(file.list_for(0, &Layout::deal(1).unwrap()).unwrap().is_ok());
    }
    assert!(messages(b"R\xa0.\xa0P")[0].contains("save the file as UTF-8"));
}

#[test]
fn what_is_no_puzzle_gets_one_message() {
    let letter = "Dear reader,\n\nthank you for the letter.\n\nIt came on Monday.\nYours truly";
    assert_refused(letter, "neither a board nor a layout");
    assert_refused("p cnf 2 2\n1 -2 0\n2 0", "DIMACS");
    let files: [(&[u8], &str); 5] = [
        (b"\x1f\x8b\x08\0\0", "gzip"),
        (b"\xfd7zXZ\0\0", "xz"),
        (b"\x89PNG\r\n\x1a\n\0", "PNG"),
        (b"<?xml version=\"1.0\"?>\n<a/>", "XML"),
        (b"\x80\x04\x95\x10\0", "pickle"),
    ];
    for (bytes, name) in files {
        let messages = messages(bytes);
        assert!(
            messages.len() == 1 && messages[0].contains(name),
            "{messages:?}"
        );
        assert!(
            MoveFile::read(bytes)
                .unwrap_err()
                .to_string()
                .contains(name)
        );
        assert!(
            Formula::read_dimacs(bytes)
                .unwrap_err()
                .to_string()
                .contains(name)
        );
    }
}

#[test]
fn rules_go_by_the_name_of_the_game_and_are_offered_by_game() {
    for (name, preset) in [
        ("forty thieves", "classic, take_back=true"),
        ("Forty & Eight", "passes=2, take_back=yes"),
        ("generalised 40 thieves", "generalized"),
        ("Solo Chess", "solo"),
    ] {
        assert_eq!(name.parse::<AnyRules>(), preset.parse());
    }
    for rules in ["patience", "solitare"] {
        let message = &messages(format!("rules: {rules}\ndeal: 1"))[0];
        assert!(
            message.contains("`classic`") && !message.contains("`solitaire`"),
            "{message}"
        );
    }
    assert_refused(
        "rules: solitaire\ndeal: 1",
        "`classic`, `generalized` or a game",
    );
}

/// The header that an error offers for each reading gives a puzzle, and no two give the same.
#[test]
fn the_line_that_an_ambiguity_names_settles_it() {
    let columns = "ranks: 1\nAS\tAH\tAD\nAC\t\tAS\nstock: AH AD AC";
    for (text, choices) in [
        ("R... .P..", 2),
        ("R . . . . . . . . . . . . . . P", 2),
        ("...RN.P.....N..P\n...RN.P.....N..P", 2),
        ("R b 2\nN b 1", 2),
        (columns, 2),
        ("R .\n. P\n\nN .\n. B", 1),
        ("Ra1 Pa3\n\nQb2 Nc4", 1),
        ("R 0 2\nK 0 1", 1),
        ("....R..........", 1),
        ("R,,P\n,,\n,N,\nB,,", 1),
    ] {
        let message = messages(text).remove(0);
        let mut readings = Vec::new();
        for choice in message.split("add `").skip(1) {
            let header = choice.split('`').next().unwrap();
            let settled = format!("{header}\n{text}");
            assert_eq!(messages(&settled), [""; 0], "{settled}");
            readings.push(format!("{:?}", Reader::new(settled.as_bytes()).next()));
        }
        readings.dedup();
        assert_eq!(readings.len(), choices, "{message}");
    }
}

#[test]
fn a_title_that_names_other_rules_reads_back() {
    let board: Board = GRID.parse().unwrap();
    let layout = Layout::deal(1).unwrap();
    for title in [
        "Solo Chess",
        "solo",
        "Streets",
        "Lucas #4",
        "Limited",
        "Generalized",
    ] {
        let titled = board.clone().with_title(title);
        assert_eq!(titled.to_string().parse(), Ok(titled));
        let titled = layout.clone().with_title(title);
        assert_eq!(titled.to_string().parse(), Ok(titled));
    }
    let row: Board = "Ra1 Pp1".parse().unwrap();
    assert_eq!(row.to_string().parse(), Ok(row));
}
