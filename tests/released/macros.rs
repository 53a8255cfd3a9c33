//! The puzzle and formula macros, with every option and every form of body.

use lonehand::cards::{self, Card, Suit};
use lonehand::chess::{Kind, Piece, Rules, Size};
use lonehand::{Board, Formula, Game, Layout, board, formula, layout};
use lonehand::{include_board, include_boards, include_formula, include_layout, include_layouts};

fn forced(rules: Rules) -> Board {
    let pieces = [
        Piece::new(Kind::Rook, 0, 1),
        Piece::new(Kind::Pawn, 2, 1),
        Piece::new(Kind::Knight, 2, 0),
    ];
    Board::new(pieces, rules).unwrap()
}

fn clauses(formula: &Formula) -> Vec<Vec<i32>> {
    formula.clauses().map(Iterator::collect).collect()
}

#[test]
fn every_body_of_a_board() {
    const FORMS: &[Board] = &[
        board! { [R . P] [. . N] },
        board!([R _ P], [- - N],),
        board![R(0, 1) P(2, 1) N(2, 0)],
        board! { R(0, 1), P(2, 1), N(2, 0), },
        board! { Ra2 Pc2 Nc1 },
        board! { "R1P/2N" },
        board! { "Ra2, Pc2, Nc1" },
        board! { "R . P\n. . N" },
        board! { "♖ · ♙\n· · ♘" },
        board! { r#"{"game":"chess","pieces":[["R",0,1],["P",2,1],["N",2,0]]}"# },
        board! { format: grid; "R.P\n..N" },
        board! { format: fen; "R1P/2N" },
        board! { format: flat; "...R.P..N" },
        board! { format: list; "Ra2 Pc2 Nc1" },
        board! { format: json; r#"{"game":"chess","pieces":[["R",0,1],["P",2,1],["N",2,0]]}"# },
        board! { rules: solitaire, expect: solvable, [R . P] [. . N] },
        board! { rules: solitaire expect: solvable [R . P] [. . N] },
        board! { [R . P] [. . N]; expect: solvable },
    ];
    for (index, form) in FORMS.iter().enumerate() {
        assert_eq!(*form, forced(Rules::SOLITAIRE), "form {index}");
    }
}

#[test]
fn every_option_of_a_board() {
    static SOLO: Board = board! {
        rules: solo; expect: unique; budget: 20_000; title: "A # \"b\""; size: 8;
        Ra2 Pc2 Nc1
    };
    static SET: Board = board! {
        captures: 3; survivor: R; size: 6x5; budget: 0; expect: solvable;
        moves: "Ra2xc2, Rc2xc1";
        Ra2 Pc2 Nc1
    };
    static LOST: Board = board! { expect: unsolvable; [P . P] };
    static FAR: Board = board! { K(0, 0) Q(4_000, -70, captures: 1) B(-9223372036854775808, 1) };

    assert_eq!(SOLO, forced(Rules::SOLO));
    assert_eq!(SOLO.title(), Some("A # \"b\""));
    assert_eq!(SOLO.size(), Some(Size::new(8, 8)));
    assert!(SOLO.replay(&SOLO.solution().unwrap()).unwrap().is_won());
    assert_eq!(SET, forced(Rules::new(Some(3), Some(Kind::Rook))));
    assert_eq!(SET.size(), Some(Size::new(6, 5)));
    assert_eq!(SET.solution(), SOLO.solution());
    assert_eq!(LOST.solution(), None);
    let far = [
        Piece::new(Kind::Bishop, i64::MIN, 1),
        Piece::new(Kind::King, 0, 0),
        Piece::new(Kind::Queen, 4000, -70).with_captures(1),
    ];
    assert!(FAR.pieces().eq(far));
}

#[test]
fn every_option_of_a_layout() {
    static LATE: Layout = layout! {
        title: "Late"; rules: classic; ranks: 2; expect: solvable; budget: 100_000;
        foundations: [2S 2S 2H 2H 2D AD];
        tableau: [2C AC] [];
        waste: [2D];
        stock: [AC 2C];
    };
    const TEXT: Layout = layout! {
        format: piles;
        "ranks: 2\nfoundations: 2S 2S 2H 2H 2D AD\n2C AC\n-\nwaste: 2D\nstock: AC 2C"
    };
    static GIVEN: Layout = layout! {
        rules: generalized; ranks: 1; expect: solvable; budget: 0;
        tableau: [AS], [AH];
        stock: [AS, AH, AD, AD, AC, AC];
        moves: "pile 0 -> foundation, AH pile 1 -> foundation";
    };
    static LOST: Layout = layout! {
        rules: generalized; ranks: 2; expect: unsolvable;
        foundations: [2H 2H 2D 2D 2C 2C];
        tableau: [AS AS 2S 2S];
    };
    static DEAL: Layout = layout! { deal: 24; };

    let club = |rank| Card::new(Suit::Clubs, rank);
    let setup = LATE.to_setup();
    assert_eq!(setup.tableau, [vec![club(2), club(1)], vec![]]);
    assert_eq!(setup.stock, [club(1), club(2)]);
    assert_eq!(setup.waste, [Card::new(Suit::Diamonds, 2)]);
    assert_eq!(setup.foundations, [[2, 2], [2, 2], [2, 1], [0, 0]]);
    assert_eq!(LATE.title(), Some("Late"));
    assert!(LATE.replay(&LATE.solution().unwrap()).unwrap().is_won());
    assert_eq!(TEXT, LATE);
    assert_eq!(GIVEN.rules(), cards::Rules::Generalized);
    assert_eq!(GIVEN.solution().unwrap().len(), 2);
    assert_eq!(LOST.solution(), None);
    assert_eq!(DEAL, Layout::deal(24).unwrap());
}

#[test]
fn files_are_included_with_every_option() {
    static PLAIN: Board = include_board!("tests/released/given/forced.txt");
    static SOLO: Board = include_board!(
        "tests/released/given/forced.txt", rules: solo, expect: unique, budget: 9_000, format: grid,
    );
    static LOST: Board = include_board!("tests/released/given/lost.txt", expect: unsolvable);
    static TEXT: &[Board] = include_boards!("tests/released/written/pack.txt", expect: unique);
    const JSON: &[Board] = include_boards!("tests/released/written/pack.json", format: json);
    static ACES: Layout = include_layout!(
        "tests/released/given/aces.txt", rules: generalized, expect: solvable, budget: 90_000, format: piles
    );
    static STORED_WIN: Layout =
        include_layout!("tests/released/written/winnable.txt", expect: solvable, budget: 0);
    static DEALS: &[Layout] = include_layouts!("tests/released/written/deals.txt");
    static FORMULA: Formula = include_formula!("tests/released/given/formula.cnf");

    assert_eq!(PLAIN, forced(Rules::SOLITAIRE));
    assert_eq!(SOLO, forced(Rules::SOLO));
    assert_eq!(LOST.pieces().len(), 2);
    assert_eq!(TEXT, JSON);
    assert_eq!(TEXT[2].title(), Some("Level 3"));
    assert!(TEXT.iter().all(|level| level.solution().is_some()));
    assert_eq!(ACES.rules(), cards::Rules::Generalized);
    assert!(
        STORED_WIN
            .replay(&STORED_WIN.solution().unwrap())
            .unwrap()
            .is_won()
    );
    assert_eq!(
        Ok(&DEALS[2]),
        Layout::deal(24)
            .unwrap()
            .with_rules(cards::Rules::Classic)
            .as_ref()
    );
    assert_eq!(
        clauses(&FORMULA),
        [[1, 2, -3], [-1, -2, 4], [-1, 3, -4], [2, 3, 4]]
    );
}

#[test]
fn a_pack_is_static_outside_a_static_too() {
    let pack: &'static [Board] = include_boards!("tests/released/written/boards.txt");
    assert_eq!(pack[1].rules(), Rules::SOLO);
}

#[test]
fn every_form_of_a_formula() {
    static NAMED: Formula = formula! { (a | b | !c) & (!a | (d | !!b)) & !(c) };
    const NUMBERED: Formula = formula! { (x7 | !x2) & x3 };
    assert_eq!(clauses(&NAMED), [vec![1, 2, -3], vec![-1, 4, 2], vec![-3]]);
    assert_eq!(NUMBERED.to_string(), "(x7 | !x2) & (x3)");
    assert_eq!(NUMBERED.variables(), 7);
    assert_eq!(clauses(&formula! { x7 | y }), [[1, 2]]);
    assert_eq!(clauses(&formula! { any | only | of | xor }), [[1, 2, 3, 4]]);
    assert_eq!(clauses(&formula! { () }), [[0; 0]]);
    assert_eq!(formula! {}.clauses().len(), 0);
}

#[test]
fn arguments_pass_through_a_users_macro() {
    macro_rules! pair {
        ($x:expr, $text:literal, $rules:ident) => {
            [
                board! { rules: $rules; R(0, 0) P($x, 0) },
                board! { rules: $rules; $text },
            ]
        };
    }
    let [listed, written] = pair!(-2, "R(0, 0) P(-2, 0)", solo);
    assert_eq!(listed, written);
}
