//! One slip in a valid file gives the same puzzle, the puzzle with just that change, or a message.

use lonehand_runtime::cards::Layout;
use lonehand_runtime::chess::Board;
use lonehand_runtime::notation::{AnyEntry, Reader};

const SEED: u64 = 11;
const SLIPS_PER_FILE: usize = 200;

const BOARDS: &[&str] = &[
    ". N . .\n. . . B\nR . P .\n. Q . .",
    "R N B Q\n. . . B\nR . P .\n. Q . .",
    ".N..\n...B\nR.P.\n.Q..",
    "Level 3: the long way round\n. N .\n. . B\nR . P",
    "captures: 2\nsurvivor: K\n. N .\n. . K\nR . P",
    "rules: solo\nKa1 Rb1 Nc3",
    "3 | . N . |\n2 | . . B |\n1 | R . P |\n    a b c",
    "+---+---+\n| Q |   |\n+---+---+\n| R | N |\n+---+---+",
    "1N2/3B/R1P1/1Q2",
    "1N2/3B/R1P1/4\n2R1/B3/1N2/2Q1",
    "1N2/3B/R1P1/4 w - - 0 1 ; a note",
    ".N.....BR.P..Q..",
    "Nb4\nBd3\nRa2\nPc2",
    "Nb4, Bd3, Ra2, Pc2 # four pieces",
    "knight b4\nbishop d3\nrook a2",
    "knight b 4\nbishop d 3\nrook a 2",
    "b4n d3b a2r",
    "N(1, 3)\nB(3, 2)\nR(0, 1, captures: 1)",
    "3\nB a3\nN b2\nQ c1",
    "3 3\n. N .\n. . B\nR . P",
    "- N -\n- - B\nR - P\n12. Tricky",
    "1\n. N\nR P\n\n2\nB .\nQ N",
    ". N\nR P\n---\nB .\nQ N",
    "[ ][R][ ]\n[N][ ][ ]\n[ ][Q][P]",
    "-- wR --\nwN -- --\n-- wQ wP",
    ",R,\nN,,\n,Q,P",
    ".R. N.. .QP",
    "[['.', 'r', '.'], ['n', '.', '.'], ['.', 'q', 'p']]",
    "['Ra2', 'Nb4', 'Qc1']",
    r#"{"rules":"solo","pieces":[["K",0,2],["N",2,1],["P",0,0]]}"#,
];

const LAYOUTS: &[&str] = &[
    "ranks: 1\nAS AH\n-\nAD AC\nstock: AC AD AS AH",
    "ranks: 1\n-\nAS AH\nAD\nwaste: AC\nstock: AC AD AS AH\nrules: generalized",
    "Ranks: 1\nFoundations: H-0 C-0\nTalon: ac ad as ah\n: as ah\n:\n: ad ac",
    "ranks: 1\ntableau: [AS AH] [] [AD AC]\nstock: [AC AD AS AH]",
    "ranks: 1\n[['AS', 'AH'], [], ['AD', 'AC']]\nstock: ['AC', 'AD', 'AS', 'AH']",
    "ranks: 1\nAS,AH\nAD,AC\nstock: AC,AD,AS,AH",
    r#"{"ranks":1,"tableau piles":[["AS","AH"],[],["AD","AC"]],"stock":["AH","AS","AD","AC"]}"#,
];

/// What a slip may put in the place of a token, or before it.
const STRAYS: &[&str] = &[
    "oops", "Knigth", "white", "empty", "max", "K", "Q", "x", "o", ".", "-", "0", "2", "#", "[",
    "]", ":", ",", "|", "/", "?", "\u{a0}", "AS",
];

/// A word or a card is one token, and so is any other character.
fn tokens(text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let end = rest.find(|c: char| !c.is_ascii_alphanumeric());
        let word = &rest[..end.unwrap_or(rest.len())];
        let is_word = word.len() > 3 && word[1..].chars().all(|c| c.is_ascii_lowercase());
        let is_card = word.parse::<lonehand_runtime::cards::Card>().is_ok();
        let length = if is_word || is_card {
            word.len()
        } else {
            first.len_utf8()
        };
        tokens.push(&rest[..length]);
        rest = &rest[length..];
    }
    tokens
}

/// The text with one token dropped, doubled, replaced, or given a stray neighbour.
fn slip(text: &str, random: &mut fastrand::Rng) -> String {
    let mut tokens = tokens(text);
    let mut at = random.usize(..tokens.len());
    while tokens[at].trim().is_empty() {
        at = random.usize(..tokens.len());
    }
    let stray = STRAYS[random.usize(..STRAYS.len())];
    let spaced = format!("{stray} ");
    match random.u8(..6) {
        0 => tokens[at] = "",
        1 => tokens.insert(at, tokens[at]),
        2 => tokens.insert(at, &spaced),
        _ => tokens[at] = stray,
    }
    tokens.concat()
}

/// The puzzles of a text, unless it draws a message.
fn read_in_silence(text: &str) -> Option<Vec<AnyEntry>> {
    let mut entries = Vec::new();
    for entry in Reader::new(text.as_bytes()) {
        entries.push(entry.ok().filter(|entry| entry.warnings().is_empty())?);
    }
    Some(entries)
}

/// How many pieces were added, removed or altered, and one more for other rules.
fn board_changes(old: &Board, new: &Board) -> usize {
    let only_in = |one: &Board, other: &Board| {
        let pieces = one.pieces();
        pieces
            .filter(|piece| other.pieces().all(|kept| kept != *piece))
            .count()
    };
    only_in(old, new).max(only_in(new, old)) + usize::from(old.rules() != new.rules())
}

/// The cards must be two decks, so one slip can only move a card or a border between piles.
fn layout_changes(old: &Layout, new: &Layout) -> usize {
    let cards = |layout: &Layout| {
        let text = layout.to_string();
        let words = text.split_whitespace().filter(|word| word.len() == 2);
        words.collect::<String>()
    };
    let piles = old.tableau().len().abs_diff(new.tableau().len());
    piles + usize::from(old.rules() != new.rules()) + 2 * usize::from(cards(old) != cards(new))
}

fn changes(old: &[AnyEntry], new: &[AnyEntry]) -> usize {
    let mut changes = 2 * old.len().abs_diff(new.len());
    for pair in old.iter().zip(new) {
        changes += match pair {
            (AnyEntry::Chess(old), AnyEntry::Chess(new)) => board_changes(&old.puzzle, &new.puzzle),
            (AnyEntry::Cards(old), AnyEntry::Cards(new)) => {
                layout_changes(&old.puzzle, &new.puzzle)
            }
            _ => 2,
        };
    }
    changes
}

/// A `#` and a space before some items take them out, which is just the change that was made.
fn comments_out_items(slipped: &str) -> bool {
    let mut lines = slipped.lines();
    lines.any(|line| line.starts_with("# ") || line.contains(" # ") && !line.contains("pieces"))
}

fn has_stock(entry: &AnyEntry) -> bool {
    matches!(entry, AnyEntry::Cards(entry) if entry.puzzle.stock().len() > 0)
}

#[test]
fn one_slip_never_gives_another_puzzle_in_silence() {
    let mut random = fastrand::Rng::with_seed(SEED);
    let mut misread = Vec::new();
    let mut changed = 0;
    for text in BOARDS.iter().chain(LAYOUTS) {
        let meant = read_in_silence(text).unwrap_or_else(|| panic!("a message for {text:?}"));
        for _ in 0..SLIPS_PER_FILE {
            let slipped = slip(text, &mut random);
            let Some(read) = read_in_silence(&slipped) else {
                continue;
            };
            match changes(&meant, &read) {
                0 => {}
                1 => changed += 1,
                // A stock whose label has become a pile's is a pile: just that change.
                _ if has_stock(&meant[0]) && !has_stock(&read[0]) => {}
                // So is a `/` that cuts a flat line into two rows of one width.
                _ if slipped.contains('/') && !text.contains('/') && text.len() == 16 => {}
                _ if comments_out_items(&slipped) => {}
                _ => misread.push(format!("{slipped:?}")),
            }
        }
    }
    misread.sort();
    misread.dedup();
    assert!(misread.is_empty(), "{}", misread.join("\n"));
    assert!(changed > 100, "only {changed} slips changed a puzzle");
}
