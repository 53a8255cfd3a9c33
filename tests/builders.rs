//! Loose pieces, contacts, the two audits, and grids with captures left.

use lonehand::cards::{self, Card, Suit};
use lonehand::chess::{self, Kind, Piece, Square};
use lonehand::gadget::{
    BoardBuilder, BuildError, Flaw, Gadget, Instance, LayoutBuilder, LayoutLeak, Line, Part,
    Turnable,
};
use lonehand::reductions::{Form, Reduction, cards::CardReduction, chess::ChessReduction};
use lonehand::{Board, Formula, Game, board, formula, gadget};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

gadget! {
    pub chess shot(x: i64, y: i64) {
        rook = R(x, y);
        target = P(x + 10, y);
    }

    pub chess volley(x: i64, y: i64) {
        upper = shot(x, y + 20);
        lower = shot(x + 30, y);
    }

    /// Its rook needs three captures.
    pub chess sweep(y: i64) {
        rook = R(0, y);
        pawns = [P(2, y), P(4, y), P(6, y)];

        check at (y = 0) {
            can clear pawns;
        }
    }

    pub chess strike(x: i64, y: i64) {
        pawn = P(x, y);
        prey = R(x + 1, y + 1);

        check at (x = 0, y = 0) {
            can clear prey;
        }
    }

    pub chess nested_sweep(y: i64) {
        inner = sweep(y);
    }

    /// Its claim is true only on a row or column, and its probe is a second king under `solo`.
    pub chess reach(y: i64) {
        rook = R(0, 0);
        king = K(20, 30);

        check at (y = 0) {
            probe pawn = P(3, y);
            can clear pawn;
        }
        check at (y = 0) {
            probe other = K(21, 30);
            can clear other;
        }
    }

    pub cards stuck(rank: u32) {
        pile = [S(rank), H(rank)];
        space = [];

        check at (rank = 2) {
            rules: generalized;
            never move pile;
        }
    }

    pub cards covered(card: Card) {
        pile = [card, _];
    }

    pub cards on_a_slot(card: Card) {
        pile = [_, card];
    }
}

fn board_findings(builder: &BoardBuilder) -> Vec<String> {
    let leaks = builder.clone().build().unwrap().audit();
    leaks.iter().map(ToString::to_string).collect()
}

fn layout_findings(builder: &LayoutBuilder) -> Vec<String> {
    let leaks = builder.clone().build().unwrap().audit();
    leaks.iter().map(ToString::to_string).collect()
}

fn add(builder: &mut BoardBuilder, label: &str, kind: Kind, x: i64, y: i64) {
    builder.add_piece(label, Piece::new(kind, x, y)).unwrap();
}

fn spade(rank: u32) -> Card {
    Card::new(Suit::Spades, rank)
}

#[test]
fn loose_pieces_have_origins_and_are_added_whole_or_not_at_all() {
    let mut builder = BoardBuilder::new(chess::Rules::SOLITAIRE);
    add(&mut builder, "one", Kind::Rook, 0, 0);
    let pawns = |xs: [i64; 2]| xs.map(|x| Piece::new(Kind::Pawn, x, 0));
    let error = builder.add_pieces("two", pawns([1, 0])).unwrap_err();
    assert_eq!(
        error.to_string(),
        "one (loose.piece) and two (loose.pieces) both put a piece on (0, 0)"
    );
    builder.add_pieces("two", pawns([1, 2])).unwrap();
    let built = builder.build().unwrap();
    assert_eq!(built.board().pieces().len(), 3);
    assert_eq!(built.origin(Square::new(2, 0)).unwrap().label, "two");
}

#[test]
fn a_contact_accounts_for_a_knights_jump() {
    let mut builder = BoardBuilder::new(chess::Rules::new(Some(1), None));
    builder.add("v", volley(0, 0)).unwrap();
    add(&mut builder, "n", Kind::Knight, 11, 22);
    assert_eq!(board_findings(&builder).len(), 1);

    for path in ["upper.target", "upper"] {
        let mut joined = builder.clone();
        joined.contact(("v", path), ("n", "piece")).unwrap();
        let built = joined.build().unwrap();
        assert_eq!(built.audit(), []);
        let line = format!("contact: v (volley.{path}) with n (loose.piece)\n");
        assert!(built.to_string().contains(&line));
    }

    builder.contact(("n", "piece"), ("v", "lower")).unwrap();
    assert_eq!(
        board_findings(&builder),
        [
            "Nl23xk21, from n (loose.piece) to v (volley.upper.target)",
            "no capture can use the contact of n (loose.piece) with v (volley.lower)"
        ]
    );
}

#[test]
fn an_unknown_name_in_a_contact_gets_a_suggestion() {
    struct Chain;
    impl Gadget for Chain {
        type Element = Piece;

        fn instance(&self) -> Instance<Piece> {
            let rook = Part::new("chain[0].rook", [Piece::new(Kind::Rook, 0, 0)]);
            Instance::new("links", [], [rook])
        }
    }

    let mut builder = BoardBuilder::new(chess::Rules::SOLITAIRE);
    builder.add("LEFT", Chain).unwrap();
    let mut error = |end| {
        let result = builder.contact(("LEFT", "chain"), end);
        result.unwrap_err().to_string()
    };
    assert_eq!(
        error(("LFET", "chain")),
        "no gadget has been added as `LFET`; did you mean `LEFT`?"
    );
    for path in ["chain[0].rok", "rook"] {
        assert_eq!(
            error(("LEFT", path)),
            format!("LEFT has no part `{path}`; did you mean `chain[0].rook`?")
        );
    }
    assert_eq!(error(("LEFT", "")), "LEFT has no part ``");
    assert!(!builder.build().unwrap().to_string().contains("contact"));
}

#[test]
fn another_gadgets_survivor_blocks_a_row_with_or_without_a_wire() {
    let mut builder = BoardBuilder::new(chess::Rules::SOLO);
    builder.add("s", shot(0, 0)).unwrap();
    add(&mut builder, "k", Kind::King, 5, 0);
    let expected = [
        "row 0: Ra1xk1, from s (shot.rook) to s (shot.target), is blocked by k (loose.piece) on f1",
    ];
    assert_eq!(board_findings(&builder), expected);
    builder.wire(Line::row(0));
    assert_eq!(board_findings(&builder), expected);

    let leaks = builder.build().unwrap().audit();
    let Flaw::Blocked { blocker, origin } = &leaks[0].flaw else {
        panic!("{}", leaks[0]);
    };
    assert_eq!((*blocker, origin.label.as_str()), (Square::new(5, 0), "k"));
}

#[test]
fn the_survivor_blocks_a_wire_or_a_contact_only_between_its_users() {
    for (king, is_blocked) in [(5, true), (15, false), (-5, false)] {
        let mut wired = BoardBuilder::new(chess::Rules::SOLO);
        add(&mut wired, "p", Kind::Pawn, 0, 0);
        add(&mut wired, "b", Kind::Bishop, 10, 10);
        add(&mut wired, "k", Kind::King, king, king);
        let mut joined = wired.clone();
        wired.wire(Line::diagonal(0));
        joined.contact(("p", "piece"), ("b", "piece")).unwrap();
        for builder in [wired, joined] {
            let leaks = builder.build().unwrap().audit();
            assert_eq!(leaks.len(), usize::from(is_blocked));
            assert!(
                leaks
                    .iter()
                    .all(|leak| matches!(leak.flaw, Flaw::Blocked { .. }))
            );
        }
    }
}

#[test]
fn a_wire_does_not_let_one_gadget_cut_another_in_two() {
    let mut builder = BoardBuilder::new(chess::Rules::SOLITAIRE);
    builder.add("s", shot(0, 0)).unwrap();
    builder.wire(Line::row(0));
    add(&mut builder, "beyond", Kind::Pawn, 15, 0);
    assert_eq!(board_findings(&builder), [""; 0]);
    add(&mut builder, "within", Kind::Pawn, 5, 0);
    assert_eq!(
        board_findings(&builder),
        [
            "row 0: Ra1xk1, from s (shot.rook) to s (shot.target), is blocked by within (loose.piece) on f1"
        ]
    );
    builder.contact(("s", "rook"), ("within", "piece")).unwrap();
    assert_eq!(board_findings(&builder), [""; 0]);
}

#[test]
fn a_claim_that_the_builders_rules_make_false_is_refused() {
    let mut builder = BoardBuilder::new(chess::Rules::SOLO);
    let error = builder.add("s", sweep(1)).unwrap_err();
    assert_eq!(
        error.to_string(),
        "cannot add s: under solo, `can clear pawns` is false for sweep(y = 1)\n\
         no moves reach the goal"
    );
    let nested = builder.add("n", nested_sweep(1));
    assert!(matches!(nested, Err(BuildError::FalseClaim { .. })));
    add(&mut builder, "its square is free", Kind::Rook, 0, 1);

    let mut builder = BoardBuilder::new(chess::Rules::new(Some(3), None));
    builder.add("s", sweep(1)).unwrap();
    assert_eq!(board_findings(&builder), [""; 0]);

    let mut builder = LayoutBuilder::new(cards::Rules::Classic, 3);
    let Err(BuildError::FalseClaim { failure, .. }) = builder.add("s", stuck(3)) else {
        panic!("the top card can move to the space");
    };
    assert_eq!(failure.claim, Some(0));
    assert_eq!(builder.add_pile("first", [spade(3), spade(3)]), Ok(0));
    let mut builder = LayoutBuilder::new(cards::Rules::Generalized, 3);
    assert_eq!(builder.add("s", stuck(3)), Ok(0));
}

#[test]
fn a_claim_that_a_turn_makes_false_is_refused() {
    let mut builder = BoardBuilder::new(chess::Rules::SOLITAIRE);
    let downward = builder.add("down", strike(0, 0).rotate(180));
    assert!(matches!(downward, Err(BuildError::FalseClaim { .. })));
    builder.add("left", strike(0, 0).mirror()).unwrap();
}

#[test]
fn a_check_that_the_builders_rules_leave_unproved_is_in_the_audit() {
    let mut builder = BoardBuilder::new(chess::Rules::SOLO);
    builder.add("r", reach(1)).unwrap();
    let findings = board_findings(&builder);
    assert_eq!(findings.len(), 2);
    assert!(findings[0].starts_with("r: under solo, `can clear pawn` is false for reach(y = 1)"));
    assert!(findings[1].starts_with("r: under solo, cannot check reach(y = 1)"));

    let mut builder = LayoutBuilder::new(cards::Rules::Classic, 3);
    builder.add("s", stuck(1)).unwrap();
    let leaks = builder.build().unwrap().audit();
    assert!(matches!(leaks.last(), Some(LayoutLeak::Unproved { label, .. }) if label == "s"));
}

const FORMULA: Formula = formula! { (x1 | x2 | !x3) & (!x1 | x3 | x2) };

#[test]
fn the_reductions_meet_only_as_declared() {
    let chess = ChessReduction::new(&FORMULA, Form::Repaired).unwrap();
    assert_eq!(chess.built().audit(), []);

    let cards = CardReduction::new(&FORMULA, Form::Repaired).unwrap();
    assert_eq!(cards.built().audit(), []);
}

#[test]
fn the_card_audit_lists_copies_and_builds_until_they_are_declared() {
    let mut builder = LayoutBuilder::new(cards::Rules::Generalized, 2);
    assert_eq!(builder.add_pile("aces", [spade(1), spade(1)]), Ok(0));
    assert_eq!(builder.add_pile("two", [Some(spade(2))]), Ok(1));
    let onto_two = "AS of aces (loose.pile) could build on 2S of two (loose.pile)";
    let onto_filler = "AS of aces (loose.pile) could build on filler 2S in pile 5";
    let filler = "filler 2S in pile 5 could go home in place of 2S of two (loose.pile)";
    let pile = builder
        .clone()
        .build()
        .unwrap()
        .layout()
        .tableau()
        .position(|mut pile| pile.len() > 1 && pile.any(|card| card == spade(2)));
    let renumbered = |text: &str| text.replace("pile 5", &format!("pile {}", pile.unwrap()));
    assert_eq!(
        layout_findings(&builder),
        [onto_two, onto_two, onto_filler, onto_filler, filler].map(renumbered)
    );

    builder.contact(("two", "pile"), ("aces", "pile")).unwrap();
    assert_eq!(layout_findings(&builder).len(), 3);
    builder.wire_card(spade(2));
    let built = builder.build().unwrap();
    assert_eq!(built.audit(), []);
    let text = built.to_string();
    assert!(text.contains("# wires: 2S\n# contact: two (loose.pile) with aces (loose.pile)\n"));
    assert_eq!(&text.parse::<lonehand::Layout>().unwrap(), built.layout());
}

#[test]
fn the_card_audit_lists_filler_in_slots_spaces_and_idle_contacts() {
    let last_is_a_spade = |card: Card| (card.suit == Suit::Spades, card.rank, card.suit);
    let mut builder = LayoutBuilder::new(cards::Rules::Generalized, 2);
    builder.add("a", on_a_slot(spade(1))).unwrap();
    let leaks = builder.build_with_order(last_is_a_spade).unwrap().audit();
    let onto_slot =
        "AS of a (on_a_slot.pile) could build on filler 2S in a slot of a (on_a_slot.pile)";
    assert!(leaks.iter().any(|leak| leak.to_string() == onto_slot));

    let mut builder = LayoutBuilder::new(cards::Rules::Classic, 2);
    builder.add("a", covered(spade(1))).unwrap();
    builder.add_pile("b", [Card::new(Suit::Hearts, 1)]).unwrap();
    builder.wire_suit(Suit::Spades);
    builder.wire_suit(Suit::Hearts);
    builder.contact(("a", "pile"), ("b", "pile")).unwrap();
    let findings = layout_findings(&builder);
    assert!(
        findings[0].ends_with("in a slot of a (covered.pile) lies above AS of a (covered.pile)")
    );
    assert_eq!(
        findings[1..],
        [
            "any gadget's card could move to any emptied pile",
            "no card can use the contact of a (covered.pile) with b (loose.pile)"
        ]
    );
    builder.wire_spaces();
    assert_eq!(layout_findings(&builder).len(), 2);

    let error = builder.contact(("a", "pile"), ("b", "pale")).unwrap_err();
    assert!(matches!(error, BuildError::UnknownPart { .. }));
}

#[test]
fn a_grids_cell_takes_the_captures_left() {
    const PAIR: Board = board! { [R K1] };
    const ROW: Board = board! { [K . K1] };
    const ROWS: Board = board! { [R2 . K0] [. N12 .] };
    let pieces = |text: &str| text.parse::<Board>().unwrap().pieces().collect::<Vec<_>>();
    let row = pieces("Ka1 K(2, 0, captures: 1)");
    assert_eq!(ROW.pieces().collect::<Vec<_>>(), row);
    for text in [
        "K . K1",
        "1 K . K1",
        "1 K . K1 1",
        "|K| |K1|",
        "| K . K1 |",
        "[♔ . ♔1]",
        "♔ . ♔1",
    ] {
        assert_eq!(pieces(text), row, "{text}");
    }
    assert_eq!(
        ROWS.pieces().collect::<Vec<_>>(),
        pieces("R(0, 1, captures: 2) K(2, 1, captures: 0) N(1, 0, captures: 12)")
    );

    assert_eq!(pieces("[R K1]"), PAIR.pieces().collect::<Vec<_>>());

    // Outside a grid, or beside rank numbers, a digit means something else.
    assert_eq!(pieces("R K1"), pieces("R(10, 0)"));
    assert_eq!(pieces("R . 2\n. K1"), pieces("Ra2 Kb1"));
    assert_eq!(pieces("R1/K1"), pieces("Ra2 Ka1"));
    for text in [
        "B4 B5",
        "b4 - b5",
        "K . K99999999999",
        "K . .1 K1",
        "R.K1............",
    ] {
        assert!(text.parse::<Board>().is_err(), "{text}");
    }
}

/// Whether the middle square lies on the way from one square to the other.
fn is_between(from: Square, middle: Square, to: Square) -> bool {
    let cross = (middle.x - from.x) * (to.y - from.y) - (middle.y - from.y) * (to.x - from.x);
    cross == 0 && from.min(to) < middle && middle < from.max(to)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    /// Each first move of a gadget alone is still legal among the others, or the audit names a piece
    /// in its way.
    #[test]
    fn whatever_blocks_a_gadgets_move_is_in_the_audit(
        cells in prop::collection::btree_map((0..6i64, 0..2i64), (1..6usize, 0..2usize), 3..9),
        wired in any::<bool>(),
    ) {
        let mut gadgets = [Vec::new(), Vec::new()];
        for (index, (&(x, y), &(kind, gadget))) in cells.iter().enumerate() {
            let kind = if index == 2 { Kind::King } else { Kind::ALL[kind] };
            gadgets[gadget].push(Piece::new(kind, x, y));
        }
        let mut builder = BoardBuilder::new(chess::Rules::SOLO);
        builder.add_pieces("own", gadgets[0].clone()).unwrap();
        builder.add_pieces("other", gadgets[1].clone()).unwrap();
        if wired {
            builder.wire(Line::row(0));
        }
        let built = builder.build().unwrap();
        let leaks = built.audit();
        let Ok(alone) = Board::new(gadgets[0].clone(), chess::Rules::SOLO) else {
            return Ok(());
        };
        for step in alone.position().legal_moves() {
            for blocker in &gadgets[1] {
                if is_between(step.from, blocker.square, step.to) {
                    let is_named = leaks.iter().any(|leak| match leak.flaw {
                        Flaw::Blocked { blocker: square, .. } => square == blocker.square,
                        _ => leak.capture == chess::Move::new(step.from, blocker.square),
                    });
                    prop_assert!(is_named, "{step} past {blocker}");
                }
            }
        }
    }
}
