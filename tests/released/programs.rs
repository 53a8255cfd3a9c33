//! Small programs that play, solve, study, read and write.

use lonehand::cards::{self, Card, Place, Setup, Suit};
use lonehand::chess::{self, Kind, Piece, Recipe, Rules, Size, Square, Style, Uniqueness};
use lonehand::notation::{AnyEntry, Format, Json, Reader};
use lonehand::reductions::{self, Form, Reduction, cards::CardReduction, chess::ChessReduction};
use lonehand::{Board, Cancel, Formula, Game, Layout, Limits, Puzzle, Stop, Verdict};
use std::time::Duration;

static FORCED: Board = lonehand::board! { [R . P] [. . N] };

fn step(text: &str) -> chess::Move {
    text.parse().unwrap()
}

fn limits() -> Limits {
    Limits::default()
        .timeout(Duration::from_secs(600))
        .steps(50_000_000)
        .memory(64 << 20)
        .threads(1)
}

/// Uses a puzzle of either game through the `Puzzle` trait alone.
fn solve_any<P: Puzzle + PartialEq>(puzzle: &P) {
    let verdict = puzzle.solve(&limits());
    let moves = verdict.moves().unwrap();
    let mut position = puzzle.position();
    assert_eq!(P::at(&position), *puzzle);
    position.play_all(moves).unwrap();
    assert!(position.is_won());

    let kept = puzzle
        .clone()
        .with_title("Kept")
        .with_solution(moves)
        .unwrap();
    assert_eq!(kept.title(), Some("Kept"));
    assert_eq!(kept.solution().as_deref(), Some(moves));
    assert!(puzzle.find_obstacle().is_none());
    assert!(puzzle.to_svg(moves).contains("<svg"));
    let hint = puzzle.hint(&limits());
    assert!(hint.verdict.is_solvable());
    assert_eq!(hint.moves.len(), puzzle.position().legal_moves().len());
}

#[test]
fn a_board_is_played_and_solved() {
    let mut position = FORCED.position();
    assert_eq!(
        position.play(step("a2xc1")),
        Err(chess::Illegal::OutOfReach(Kind::Rook))
    );
    position.play(step("a2xc2")).unwrap();
    assert_eq!(
        position.piece_at(Square::new(2, 1)),
        Some(Piece::new(Kind::Rook, 2, 1))
    );
    assert_eq!(position.legal_moves(), [step("c2xc1")]);
    assert_eq!(
        position.to_board().to_text(Style::List).unwrap(),
        "size: 3x2\nNc1 Rc2\n"
    );
    solve_any(&FORCED);

    let lost: Board = "P . P".parse().unwrap();
    assert_eq!(lost.solve(&limits()), Verdict::Unsolvable);
    assert!(lost.find_obstacle().is_some());
    let invalid = Board::new([Piece::new(Kind::King, 0, 0); 2], Rules::SOLITAIRE).unwrap_err();
    assert_eq!(
        invalid.faults(),
        [chess::Fault::SharedSquare(Square::new(0, 0))]
    );
}

#[test]
fn a_layout_is_played_and_solved() {
    let aces = Suit::ALL.map(|suit| Card::new(suit, 1));
    let mut setup = Setup::default();
    setup.ranks = 1;
    setup.tableau = vec![aces.to_vec()];
    setup.stock = aces.to_vec();
    let layout = Layout::new(&setup).unwrap();

    let position = layout.replay(&[cards::Move::DRAW]).unwrap();
    assert_eq!(position.waste(), [aces[0]]);
    assert_eq!(position.top(Place::Pile(0)), Some(aces[3]));
    assert_eq!(position.pile(0), Some(&aces[..]));
    assert_eq!(position.stock().len(), 3);
    let error = layout
        .replay(&[cards::Move::new(Place::Pile(9), Place::Foundation)])
        .unwrap_err();
    assert_eq!(error.reason, cards::Illegal::NoSuchPile(9));
    solve_any(&layout);

    setup.stock.pop();
    assert!(matches!(
        Layout::new(&setup).unwrap_err().faults(),
        [cards::Fault::Missing { count: 1, .. }]
    ));
}

#[test]
fn limits_end_a_search() {
    let deal = Layout::deal(3).unwrap();
    assert_eq!(
        deal.solve(&limits().steps(1)),
        Verdict::Unknown(Stop::Steps)
    );
    let cancel = Cancel::new();
    cancel.cancel();
    assert_eq!(
        deal.solve(&limits().cancelled_by(&cancel)),
        Verdict::Unknown(Stop::Cancelled)
    );
}

#[test]
fn a_board_is_studied() {
    let corner: Board = "2NR/1B2/P3/3Q".parse().unwrap();
    assert_eq!(corner.count_sequences(&limits()).unwrap(), 39);
    assert_eq!(
        corner.count_distinct(&limits()).unwrap().to_u128(),
        Some(11)
    );
    assert_eq!(corner.solutions(&limits()).count(), 11);
    assert_eq!(
        format!("{:.2}", corner.difficulty(&limits()).unwrap().unwrap()),
        "1.44"
    );

    let win = vec![step("a2xc2"), step("c2xc1")];
    assert_eq!(FORCED.clues(&win).unwrap().first_taken.kind, Kind::Pawn);
    assert_eq!(FORCED.uniqueness(&limits()), Ok(Uniqueness::Unique(win)));
}

#[test]
fn a_seed_gives_the_pack_that_it_gave() {
    let recipe = Recipe::new(5)
        .size(Size::new(4, 4))
        .rules(Rules::SOLITAIRE)
        .pool(Recipe::THINKFUN_BOX)
        .unique(true)
        .seed(7);
    let pack: Vec<Board> = recipe
        .generate(&limits())
        .take(3)
        .map(Result::unwrap)
        .collect();
    assert_eq!(
        pack,
        lonehand::include_boards!("tests/released/written/pack.txt")
    );
}

#[test]
fn json_is_written_with_an_id_that_is_already_json() {
    let formula = Formula::new([[1, -2]]).unwrap();
    let moves = [step("a2xc2")];
    for id in ["7", r#""seven""#] {
        let json = Json::new(&FORCED)
            .id(Some(id))
            .moves(Some(&moves))
            .formula(Some(&formula))
            .to_string();
        let reader = Reader::new(json.as_bytes()).format(Format::Json);
        let Some(Ok(AnyEntry::Chess(entry))) = reader.rules("solo".parse().unwrap()).next() else {
            panic!("{json} is not a board");
        };
        assert_eq!(entry.id.as_deref(), Some(id));
        assert_eq!(entry.puzzle.rules(), Rules::SOLO);
        assert_eq!(entry.moves.unwrap().moves(), moves);
        assert_eq!(entry.formula.as_ref(), Some(&formula));
    }
    assert_eq!(
        Json::<Board>::of_moves(&moves).to_string(),
        "[[[0,1],[2,1]]]"
    );
    assert_eq!(
        Json::<Layout>::of_move(cards::Move::DRAW).to_string(),
        r#"["stock","waste"]"#
    );
}

#[test]
fn a_read_error_has_a_place() {
    let error = "R . P\n. Z N".parse::<Board>().unwrap_err();
    let label = &error.diagnostics[0].labels[0];
    assert_eq!((label.line, label.column), (2, 3));
    assert_eq!(&label.excerpt[label.range.clone()], "Z");
}

fn there_and_back<R: Reduction>() {
    let (formula, warnings) =
        Formula::read_dimacs(&include_bytes!("given/formula.cnf")[..]).unwrap();
    assert_eq!(warnings, []);
    let assignment = formula.solve(&limits()).unwrap().unwrap();
    let reduction = R::new(&formula, Form::Repaired).unwrap();
    let moves = reduction.witness(&assignment).unwrap();
    assert!(formula.is_satisfied_by(&reduction.decode(&moves).unwrap()));
    assert_eq!(reduction.decode(&[]), Err(reductions::Error::Unfinished));
    let wrong = [false; 4].into_iter().collect();
    assert!(matches!(
        reduction.witness(&wrong),
        Err(reductions::Error::NotSatisfying { .. })
    ));
}

#[test]
fn both_reductions_go_there_and_back() {
    there_and_back::<ChessReduction>();
    there_and_back::<CardReduction>();
}
