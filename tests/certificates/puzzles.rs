//! A lost puzzle has a certificate, and nothing verifies for one that can be won.

use fastrand::Rng;
use lonehand::cards::{self, Card, Setup, Suit};
use lonehand::certificate::{Cause, NoCertificate, VerifyError, verify_board, verify_layout};
use lonehand::chess::{self, Kind, Piece};
use lonehand::{Board, Layout, Limits, Puzzle, Stop};
use std::io::{self, BufRead, BufReader, Read};

const MEMORY: usize = 64 << 20;

trait Certified: Puzzle {
    /// Also what was written if it fails.
    fn certify(&self) -> (String, Result<(), NoCertificate>);
    fn verify(&self, certificate: impl BufRead) -> Result<(), VerifyError>;
    /// The puzzle with one piece changed, or two cards swapped.
    fn neighbour(&self, random: &mut Rng) -> Option<Self>;

    fn can_be_won(&self) -> bool {
        self.solve(&Limits::default()).is_solvable()
    }
}

impl Certified for Board {
    fn certify(&self) -> (String, Result<(), NoCertificate>) {
        let mut text = Vec::new();
        let result = self.write_certificate(&mut text, &Limits::default());
        (String::from_utf8(text).unwrap(), result)
    }

    fn verify(&self, certificate: impl BufRead) -> Result<(), VerifyError> {
        verify_board(self, certificate, MEMORY)
    }

    fn neighbour(&self, random: &mut Rng) -> Option<Self> {
        let mut pieces: Vec<Piece> = self.pieces().collect();
        let index = random.usize(..pieces.len());
        match random.u8(..4) {
            0 => _ = pieces.remove(index),
            1 => pieces.push(random_piece(random)),
            2 => pieces[index].kind = random_piece(random).kind,
            _ => pieces[index].captures = Some(3),
        }
        Board::new(pieces, self.rules()).ok()
    }
}

impl Certified for Layout {
    fn certify(&self) -> (String, Result<(), NoCertificate>) {
        let mut text = Vec::new();
        let result = self.write_certificate(&mut text, &Limits::default());
        (String::from_utf8(text).unwrap(), result)
    }

    fn verify(&self, certificate: impl BufRead) -> Result<(), VerifyError> {
        verify_layout(self, certificate, MEMORY)
    }

    fn neighbour(&self, random: &mut Rng) -> Option<Self> {
        let mut setup = self.to_setup();
        let mut cards: Vec<&mut Card> = setup.tableau.iter_mut().flatten().collect();
        random.shuffle(&mut cards);
        let [first, second, ..] = &mut cards[..] else {
            return None;
        };
        std::mem::swap(*first, *second);
        Layout::new(&setup).ok()
    }
}

fn random_piece(random: &mut Rng) -> Piece {
    let kind = random.choice(Kind::ALL).unwrap();
    Piece::new(kind, random.i64(0..5), random.i64(0..5))
}

fn random_board(random: &mut Rng, count: usize) -> Option<Board> {
    let pieces: Vec<Piece> = (0..count).map(|_| random_piece(random)).collect();
    let rules = [
        chess::Rules::SOLITAIRE,
        chess::Rules::SOLO,
        chess::Rules::new(Some(1), None),
    ];
    Board::new(pieces, random.choice(rules).unwrap()).ok()
}

fn random_layout(
    random: &mut Rng,
    rules: cards::Rules,
    ranks: u32,
    stock: usize,
    height: usize,
) -> Option<Layout> {
    let mut cards = Vec::new();
    for suit in Suit::ALL.repeat(2) {
        cards.extend((1..=ranks).map(|rank| Card::new(suit, rank)));
    }
    random.shuffle(&mut cards);
    let mut setup = Setup::default();
    setup.rules = rules;
    setup.ranks = ranks;
    setup.tableau = cards
        .split_off(stock)
        .chunks(height)
        .map(Vec::from)
        .collect();
    setup.stock = cards;
    Layout::new(&setup).ok()
}

/// The certificate cut short, or with one step removed, moved or changed.
fn damaged(certificate: &str, random: &mut Rng) -> String {
    let mut lines: Vec<String> = certificate.lines().map(str::to_owned).collect();
    let index = random.usize(..lines.len());
    let other = random.usize(..lines.len());
    let mut words: Vec<&str> = lines[index].split(' ').collect();
    let word = random.usize(..words.len());
    match random.u8(..6) {
        0 => lines.truncate(index),
        1 => _ = lines.drain(index..lines.len() - 1),
        2 => _ = lines.remove(index),
        3 => lines.swap(index, other),
        4 => {
            words.remove(word);
            lines[index] = words.join(" ");
        }
        _ => {
            words[word] = random
                .choice(lines[other].split(' ').collect::<Vec<_>>())
                .unwrap();
            lines[index] = words.join(" ");
        }
    }
    lines.join("\n")
}

/// Draws puzzles until so many that are one step from a win have had this kind of evidence.
fn hold_to_the_solver<P: Certified>(
    kind: &str,
    wanted: usize,
    draw: impl Fn(&mut Rng) -> Option<P>,
) {
    let random = &mut Rng::with_seed(5);
    let mut found = 0;
    for _ in 0..20_000 {
        let Some(puzzle) = draw(random).filter(|puzzle| !puzzle.can_be_won()) else {
            continue;
        };
        let (certificate, result) = puzzle.certify();
        result.unwrap();
        assert_eq!(puzzle.verify(certificate.as_bytes()), Ok(()), "{puzzle}");
        if certificate.lines().nth(1) != Some(&format!("evidence {kind}")) {
            continue;
        }
        let Some(winnable) = (0..30).find_map(|_| puzzle.neighbour(random).filter(P::can_be_won))
        else {
            continue;
        };
        let refusal = winnable.verify(certificate.as_bytes()).unwrap_err();
        assert_eq!(refusal.cause, Cause::Unproved, "{refusal}");

        // What the writer has when it meets the win is true as far as it goes, so it is read far.
        let (attempt, result) = winnable.certify();
        assert!(matches!(result, Err(NoCertificate::NotLost)));
        let forgery = attempt + certificate.lines().last().unwrap();
        assert!(winnable.verify(forgery.as_bytes()).is_err(), "{winnable}");
        for _ in 0..5 {
            for text in [damaged(&certificate, random), damaged(&forgery, random)] {
                assert!(
                    winnable.verify(text.as_bytes()).is_err(),
                    "{winnable}\n{text}"
                );
            }
        }
        found += 1;
        if found == wanted {
            return;
        }
    }
    panic!("only {found} puzzles had evidence of the kind `{kind}`");
}

#[test]
fn positions_of_boards() {
    hold_to_the_solver("positions", 60, |random| random_board(random, 5));
}

#[test]
fn trees() {
    hold_to_the_solver("tree", 20, |random| random_board(random, 10));
}

#[test]
fn positions_of_layouts() {
    hold_to_the_solver("positions", 20, |random| {
        random_layout(random, cards::Rules::Generalized, 3, 4, 4)
    });
}

#[test]
fn products() {
    hold_to_the_solver("products", 20, |random| {
        random_layout(random, cards::Rules::Classic, 4, 20, 6)
    });
}

#[test]
fn timetables() {
    hold_to_the_solver("timetable", 6, |random| {
        random_layout(random, cards::Rules::Generalized, 7, 0, 3)
    });
}

/// A lost board whose certificate has every kind of step.
fn board_with_every_step() -> (Board, String) {
    let random = &mut Rng::with_seed(6);
    for _ in 0..20_000 {
        let Some(board) = random_board(random, 12) else {
            continue;
        };
        let (certificate, result) = board.certify();
        if result.is_ok()
            && ["\nunsupported ", "\ncycle ", "\nd "]
                .iter()
                .all(|step| certificate.contains(step))
        {
            return (board, certificate);
        }
    }
    panic!("no board needed every kind of step");
}

#[test]
fn a_step_that_claims_too_much_is_refused_at_its_line() {
    let (board, certificate) = board_with_every_step();
    let lines: Vec<&str> = certificate.lines().collect();
    for (start, replacement, reason) in [
        (
            "variable ",
            "variable 1 takes a1 a1",
            "\"takes a1 a1\" means nothing in this puzzle",
        ),
        (
            "clause ",
            "clause -1 0",
            "the clause does not follow from the rules for this puzzle",
        ),
        (
            "edge ",
            "edge 1 1 2",
            "in this puzzle, the literal need not put the first event before the second",
        ),
        (
            "cycle ",
            "cycle 0",
            "a cycle needs one event for each literal, and has at least one",
        ),
        (
            "cycle ",
            "cycle -1 -1 0 1 2",
            "no `edge` gives link 1 of the cycle",
        ),
        (
            "unsupported ",
            "unsupported 0 1",
            "the clause does not deny the first fact of the set",
        ),
        (
            "edge ",
            "0",
            "the clause does not follow from those before it",
        ),
    ] {
        let index = lines
            .iter()
            .position(|line| line.starts_with(start))
            .unwrap();
        let mut changed = lines.clone();
        changed[index] = replacement;
        let refusal = board.verify(changed.join("\n").as_bytes()).unwrap_err();
        assert_eq!(
            (refusal.line, refusal.reason.as_str()),
            (index as u64 + 1, reason)
        );
    }

    // An unsupported set needs each of its ways in to be named.
    let index = lines
        .iter()
        .position(|line| line.starts_with("unsupported "))
        .unwrap();
    let (clause, facts) = lines[index].split_once(" 0 ").unwrap();
    let weaker = format!(
        "unsupported {} 0 {facts}",
        clause.rsplit(' ').next().unwrap()
    );
    let mut changed = lines.clone();
    changed[index] = &weaker;
    let refusal = board.verify(changed.join("\n").as_bytes()).unwrap_err();
    assert_eq!(
        refusal.reason,
        "the clause leaves out a way in which the set could be supported"
    );
}

#[test]
fn a_certificate_may_be_saved_by_any_editor() {
    let (board, certificate) = board_with_every_step();
    let saved = format!("\u{feff}{}\r\n", certificate.replace('\n', "\r\n"));
    assert_eq!(board.verify(saved.as_bytes()), Ok(()));
}

/// Lines without end.
struct Endless<F> {
    next_line: F,
    count: usize,
    pending: io::Cursor<String>,
}

impl<F: Fn(usize) -> String> Read for Endless<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.pending.fill_buf()?.is_empty() {
            self.count += 1;
            self.pending = io::Cursor::new((self.next_line)(self.count));
        }
        self.pending.read(buffer)
    }
}

#[test]
fn an_endless_certificate_is_refused_at_the_memory_limit() {
    let board: Board = "R P".parse().unwrap();
    let endings: [fn(usize) -> String; 3] = [
        |_| "1 ".repeat(1_000),
        |number| format!("variable {number} always\n"),
        |number| format!("and {number} 0\n"),
    ];
    for next_line in endings {
        let pending = io::Cursor::new("lonehand certificate 1\nevidence tree\n".to_owned());
        let input = BufReader::new(Endless {
            next_line,
            count: 0,
            pending,
        });
        assert_eq!(board.verify(input).unwrap_err().cause, Cause::TooLarge);
    }
}

#[test]
fn other_text_is_malformed() {
    let board: Board = "R P".parse().unwrap();
    for (text, message) in [
        (
            &b""[..],
            "line 1: a certificate starts with `lonehand certificate 1`",
        ),
        (
            b"\x1f\x8b\x08",
            "line 1: a certificate is text, and this is not",
        ),
        (
            b"lonehand certificate 2",
            "line 1: the format is version 2, and only 1 is known",
        ),
        (
            b"lonehand certificate 1\nevidence tree\n7 0",
            "line 3: variable 7 has not been declared",
        ),
    ] {
        let refusal = board.verify(text).unwrap_err();
        assert_eq!(
            (refusal.cause, refusal.to_string().as_str()),
            (Cause::Malformed, message)
        );
    }
}

#[test]
fn writing_keeps_to_its_limits() {
    let deal = Layout::deal(5).unwrap();
    let result = deal.write_certificate(io::sink(), &Limits::default().steps(100));
    assert!(matches!(result, Err(NoCertificate::Stopped(Stop::Steps))));

    let row = (0..5_000).map(|x| Piece::new(Kind::Rook, x, 0));
    let board = Board::new(row, chess::Rules::SOLITAIRE).unwrap();
    let result = board.write_certificate(io::sink(), &Limits::default().memory(1 << 20));
    assert!(matches!(result, Err(NoCertificate::Stopped(Stop::Memory))));
}

#[test]
fn a_loss_has_a_certificate_under_any_settings() {
    let random = &mut Rng::with_seed(21);
    let (mut losses, mut neighbours) = (0, 0);
    while losses < 150 {
        let (build, runs) = (
            cards::Build::ALL[random.usize(..4)],
            cards::Runs::ALL[random.usize(..3)],
        );
        let rules = cards::Rules::new(build, runs, random.u32(1..=2), random.bool());
        let layout = random_layout(random, rules, 3, 3, 7).unwrap();
        if layout.can_be_won() {
            continue;
        }
        let (text, written) = layout.certify();
        written.unwrap();
        assert_eq!(layout.verify(text.as_bytes()), Ok(()), "{layout}");
        losses += 1;
        let freer = cards::Rules::new(cards::Build::AnySuit, cards::Runs::Built, 2, true);
        for other in [
            layout.neighbour(random).unwrap(),
            layout.with_rules(freer).unwrap(),
        ] {
            if other.can_be_won() {
                assert!(other.verify(text.as_bytes()).is_err(), "{other}");
                neighbours += 1;
            }
        }
    }
    assert!(neighbours > 30, "{neighbours}");
}

#[test]
fn a_loss_without_taking_back_is_verified_only_as_that() {
    let deal = Layout::deal(135).unwrap();
    let classic = deal.clone().with_rules(cards::Rules::Classic).unwrap();
    let (without, with) = (classic.certify().0, deal.certify().0);
    assert_eq!(
        deal.verify(without.as_bytes()).unwrap_err().cause,
        Cause::WithoutTakeBack
    );
    assert_eq!(deal.verify(with.as_bytes()), Ok(()));
    assert_eq!(classic.verify(with.as_bytes()), Ok(()));

    let saved = "ranks: 6\nfoundations: 3S 6H 6H 6D 6D 6C 6C\n5S 4S 3S AS 2S\n6S 5S 6S 4S";
    let saved: Layout = saved.parse().unwrap();
    let forged = saved
        .certify()
        .0
        .replace("products", "products with take-back");
    let saved = saved.with_rules(deal.rules()).unwrap();
    assert_eq!(
        saved.verify(forged.as_bytes()).unwrap_err().cause,
        Cause::Unproved
    );
}
