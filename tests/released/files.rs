//! Files that the release wrote open whole.
//!
//! The right contents come from the release's JSON, taken apart here with `serde_json` and put
//! together with plain constructors, so that the reader under test has no say in them.

use lonehand::cards::{self, Card, Place, Setup, Suit};
use lonehand::chess::{self, Kind, Piece, Size, Square};
use lonehand::notation::{AnyEntry, Entry, MoveFile, Reader};
use lonehand::reductions::{Form, Reduction, cards::CardReduction, chess::ChessReduction};
use lonehand::{Board, Formula, Game, Layout, Puzzle};
use serde_json::Value;

fn written(name: &str) -> String {
    std::fs::read_to_string(format!("tests/released/written/{name}")).unwrap()
}

fn objects(name: &str) -> Vec<Value> {
    written(name)
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// The items of an array, or none if the key was absent.
fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn integer<T: TryFrom<i64>>(value: &Value) -> Option<T> {
    value.as_i64()?.try_into().ok()
}

fn kind(value: &Value) -> Option<Kind> {
    Kind::ALL
        .into_iter()
        .find(|kind| *value == kind.letter().to_string())
}

fn card(value: &Value) -> Card {
    let text = value.as_str().unwrap();
    let (rank, suit) = text.split_at(text.len() - 1);
    let suit = Suit::ALL["SHDC".find(suit).unwrap()];
    let rank = match rank {
        "A" => 1,
        "J" => 11,
        "Q" => 12,
        "K" => 13,
        number => number.parse().unwrap(),
    };
    Card::new(suit, rank)
}

/// One game's side of the stored files.
trait Stored: Puzzle + PartialEq {
    fn from_json(object: &Value) -> Self;
    fn move_from_json(pair: &Value) -> Self::Move;
    fn entry(entry: AnyEntry) -> Entry<Self>;
    /// The size, which `==` leaves out.
    fn drawn_size(&self) -> Option<Size>;
}

impl Stored for Board {
    fn from_json(object: &Value) -> Self {
        let rules = match &object["rules"] {
            name if name == "solitaire" => chess::Rules::SOLITAIRE,
            name if name == "solo" => chess::Rules::SOLO,
            settings => {
                chess::Rules::new(integer(&settings["captures"]), kind(&settings["survivor"]))
            }
        };
        let pieces = items(&object["pieces"]).map(|fields| {
            let x = integer(&fields[1]).unwrap();
            let y = integer(&fields[2]).unwrap();
            let mut piece = Piece::new(kind(&fields[0]).unwrap(), x, y);
            piece.captures = integer(&fields[3]["captures"]);
            piece
        });
        let board = Board::new(pieces, rules).unwrap();
        let size = match &object["size"] {
            Value::Null => return board,
            Value::Array(sides) => {
                Size::new(integer(&sides[0]).unwrap(), integer(&sides[1]).unwrap())
            }
            side => Size::new(integer(side).unwrap(), integer(side).unwrap()),
        };
        board.with_size(size).unwrap()
    }

    fn move_from_json(pair: &Value) -> chess::Move {
        let square = |at: &Value| Square::new(integer(&at[0]).unwrap(), integer(&at[1]).unwrap());
        chess::Move::new(square(&pair[0]), square(&pair[1]))
    }

    fn entry(entry: AnyEntry) -> Entry<Self> {
        match entry {
            AnyEntry::Chess(entry) => entry,
            AnyEntry::Cards(_) => panic!("a board was read as a layout"),
        }
    }

    fn drawn_size(&self) -> Option<Size> {
        self.size()
    }
}

impl Stored for Layout {
    fn from_json(object: &Value) -> Self {
        let pile = |cards: &Value| items(cards).map(card).collect();
        let mut setup = Setup::default();
        if object["rules"] == "generalized" {
            setup.rules = cards::Rules::Generalized;
        }
        setup.ranks = integer(&object["ranks"]).unwrap();
        setup.tableau = items(&object["tableau"]).map(pile).collect();
        setup.stock = pile(&object["stock"]);
        setup.waste = pile(&object["waste"]);
        setup.foundations = ["S", "H", "D", "C"].map(|suit| {
            [0, 1].map(|copy| integer(&object["foundations"][suit][copy]).unwrap_or(0))
        });
        Layout::new(&setup).unwrap()
    }

    fn move_from_json(pair: &Value) -> cards::Move {
        let place = |at: &Value| match at.as_str() {
            Some("stock") => Place::Stock,
            Some("waste") => Place::Waste,
            Some("foundation") => Place::Foundation,
            _ => Place::Pile(integer(at).unwrap()),
        };
        cards::Move::new(place(&pair[0]), place(&pair[1]))
    }

    fn entry(entry: AnyEntry) -> Entry<Self> {
        match entry {
            AnyEntry::Cards(entry) => entry,
            AnyEntry::Chess(_) => panic!("a layout was read as a board"),
        }
    }

    fn drawn_size(&self) -> Option<Size> {
        None
    }
}

fn moves<P: Stored>(object: &Value) -> Vec<P::Move> {
    items(&object["moves"]).map(P::move_from_json).collect()
}

/// Each of the files holds exactly what the JSON file `truth` does.
fn open_whole<P: Stored>(truth: &str, others: &[&str]) {
    let objects = objects(truth);
    for name in [&[truth], others].concat() {
        let entries: Vec<_> = Reader::new(written(name).as_bytes()).collect();
        assert_eq!(entries.len(), objects.len(), "{name}");
        for (entry, object) in entries.into_iter().zip(&objects) {
            let entry = P::entry(entry.unwrap());
            let puzzle = P::from_json(object);
            assert_eq!(entry.warnings, [], "{name}");
            assert_eq!(entry.puzzle, puzzle, "{name}");
            assert_eq!(entry.puzzle.drawn_size(), puzzle.drawn_size(), "{name}");
            assert_eq!(entry.puzzle.title(), object["title"].as_str(), "{name}");
            assert_eq!(entry.id, object.get("id").map(Value::to_string), "{name}");
            assert_eq!(
                entry.moves.is_some(),
                object.get("moves").is_some(),
                "{name}"
            );
            if let Some(transcript) = entry.moves {
                assert_eq!(transcript.moves(), moves::<P>(object), "{name}");
                assert!(transcript.replay(&puzzle).unwrap().is_won(), "{name}");
            }
        }
    }
}

#[test]
fn boards_and_packs() {
    open_whole::<Board>("boards.json", &["boards.txt", "boards-list.txt"]);
    open_whole::<Board>("boards-solved.json", &["boards-solved.txt"]);
    open_whole::<Board>("solo.json", &["solo.txt"]);
    let notations = [
        "pack.txt",
        "pack-grid.txt",
        "pack-labelled.txt",
        "pack-fen.txt",
        "pack-flat.txt",
    ];
    open_whole::<Board>("pack.json", &notations);
}

#[test]
fn layouts_and_deals() {
    open_whole::<Layout>("layouts.json", &["layouts.txt"]);
    open_whole::<Layout>("layouts-solved.json", &["layouts-solved.txt"]);
    open_whole::<Layout>("deals.json", &["deals.txt"]);
    open_whole::<Layout>("winnable.json", &["winnable.txt"]);
}

/// What `solve` printed for `NAME.json`, as text and as JSON, still wins those puzzles.
fn results_open_whole<P: Stored>(name: &str) {
    let puzzles = objects(&format!("{name}.json"));
    let results = objects(&format!("{name}-moves.json"));
    for notation in ["txt", "json"] {
        let file = MoveFile::read(written(&format!("{name}-moves.{notation}")).as_bytes()).unwrap();
        assert_eq!(file.list_count(), puzzles.len());
        for (index, puzzle) in puzzles.iter().enumerate() {
            let puzzle = P::from_json(puzzle);
            let transcript = file.list_for(index, &puzzle).unwrap().unwrap();
            assert!(transcript.replay(&puzzle).unwrap().is_won());
            assert_eq!(transcript.moves(), moves::<P>(&results[index]));
        }
    }
}

#[test]
fn the_output_of_solve() {
    results_open_whole::<Board>("boards");
    results_open_whole::<Layout>("layouts");
}

/// The stored formula still gives the stored puzzle, and its moves the stored assignment.
fn still_decodes<R: Reduction<Puzzle: Stored>>(name: &str, form: Form, decoded: &str) {
    let object = &objects(name)[0];
    let entry = Reader::new(written(name).as_bytes())
        .next()
        .unwrap()
        .unwrap();
    let formula = R::Puzzle::entry(entry).formula.unwrap();
    assert_eq!(
        formula,
        Formula::new([[1, 2, -3], [-1, -2, 4], [-1, 3, -4], [2, 3, 4]]).unwrap()
    );

    let reduction = R::new(&formula, form).unwrap();
    assert_eq!(*reduction.puzzle(), R::Puzzle::from_json(object));
    let assignment = reduction.decode(&moves::<R::Puzzle>(object)).unwrap();
    assert_eq!(
        assignment.literals().collect::<Value>(),
        objects(decoded)[0]["assignment"]
    );
}

#[test]
fn reductions_with_their_moves() {
    open_whole::<Board>("chess-witness.json", &["chess-witness.txt"]);
    open_whole::<Layout>("cards-witness.json", &["cards-witness.txt"]);
    still_decodes::<ChessReduction>("chess-witness.json", Form::Repaired, "decoded-chess.json");
    still_decodes::<ChessReduction>(
        "chess-published.json",
        Form::AsPublished,
        "decoded-chess-paper.json",
    );
    still_decodes::<CardReduction>("cards-witness.json", Form::Repaired, "decoded-cards.json");
    still_decodes::<CardReduction>(
        "cards-published.json",
        Form::AsPublished,
        "decoded-cards-paper.json",
    );
}
