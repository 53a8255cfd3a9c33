//! What a user's code relies on without calling it: the traits of each type, the cases of the
//! enums that can be matched in full, and the structs that can be written as literals.

use lonehand::cards::{self, Card, Place, Suit};
use lonehand::chess::{self, Kind, Size, Square, Uniqueness};
use lonehand::notation::{self, AnyEntry, AnyRules};
use lonehand::reductions::{self, Form, Reduction};
use lonehand::{Board, Formula, Game, Layout, Stop, Verdict, formula, gadget};
use std::error::Error;
use std::fmt::{self, Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

trait Ordinary: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Ordinary for T {}

/// Compiles only if each type has the bounds.
macro_rules! implement {
    ([$($bounds:tt)*] for $($type:ty),* $(,)?) => {
        const _: () = {
            const fn holds<T: $($bounds)*>() {}
            $(holds::<$type>();)*
        };
    };
}

implement!([Ordinary + Copy + Ord + Hash + Display] for
    Suit, Card, Place, cards::Move, Kind, chess::Piece, Square, chess::Move, gadget::Line);
implement!([Ordinary + Copy + Eq + Hash + Display] for
    cards::Rules, chess::Rules, Size, AnyRules, Stop, gadget::Value, gadget::Origin<&'static str>);
implement!([Ordinary + Copy + Eq + Hash] for chess::Clues, chess::Style, notation::Format, Form);
implement!([Ordinary + Eq + Hash + Display] for
    Board, Layout, Formula, formula::Assignment, chess::Tally, Verdict<chess::Move>,
    Verdict<cards::Move>, gadget::Instance<chess::Piece>, gadget::Instance<gadget::Pile>);
implement!([Ordinary + Eq + Hash] for
    cards::Setup, cards::Position, chess::Position, Uniqueness, gadget::Part<chess::Piece>);
implement!([Ordinary + Eq] for
    lonehand::Hint<chess::Move>, gadget::Failure, notation::Label, notation::Transcript<cards::Move>);
implement!([Ordinary + Eq + Display] for chess::Fault, cards::Fault, gadget::Leak, notation::Diagnostic);
implement!([Ordinary + Copy + Eq + Error] for
    cards::Illegal, chess::Illegal, cards::NoSuchDeal, chess::GenerateError, chess::Unprintable,
    formula::BadLiteral, Stop);
implement!([Ordinary + Eq + Error] for
    lonehand::Invalid<chess::Fault>, lonehand::Invalid<cards::Fault>, lonehand::ReplayError<chess::Illegal>,
    lonehand::ReplayError<String>, notation::ReadError, gadget::BuildError, gadget::CheckError,
    reductions::Error);
implement!([Ordinary + Display] for
    gadget::BuiltBoard, gadget::BuiltLayout, reductions::chess::ChessReduction,
    reductions::cards::CardReduction, notation::Json<'static, Board>);
implement!([Ordinary] for
    chess::Generator, gadget::LayoutBuilder, notation::Entry<Board>, AnyEntry, notation::MoveFile);
implement!([Ordinary + Default] for
    lonehand::Limits, lonehand::Cancel, cards::Setup, cards::Rules, chess::Rules, Square, Form,
    chess::Tally, formula::Assignment, gadget::BoardBuilder);
implement!([Ordinary + PartialEq] for chess::Recipe);
implement!([Copy] for chess::Fault);
implement!([FromStr<Err = notation::ReadError>] for Board, Layout, Formula, Square, Card, chess::Move, AnyRules);
implement!([FusedIterator<Item = Result<Board, chess::GenerateError>>] for chess::Generator);
implement!([FusedIterator<Item = Result<Vec<chess::Move>, Stop>> + Debug] for chess::Solutions<'static>);
implement!([Iterator<Item = Result<AnyEntry, notation::ReadError>> + Debug + Send + Sync] for
    notation::Reader<&'static [u8]>);
implement!([From<u64> + PartialEq<u64>] for chess::Tally);
implement!([From<gadget::BuildError>] for reductions::Error);
implement!([From<notation::Diagnostic>] for notation::ReadError);

// Each of these matches names every case, with every field.
const _: fn(Suit, Kind, Place, AnyRules) = |suit, kind, place, rules| {
    let (Suit::Spades | Suit::Hearts | Suit::Diamonds | Suit::Clubs) = suit;
    let (Kind::King | Kind::Queen | Kind::Rook | Kind::Bishop | Kind::Knight | Kind::Pawn) = kind;
    let (Place::Pile(_) | Place::Stock | Place::Waste | Place::Foundation) = place;
    let (AnyRules::Chess(_) | AnyRules::Cards(_)) = rules;
};
const _: fn(Verdict<u8>, Uniqueness, AnyEntry) = |verdict, uniqueness, entry| {
    let (Verdict::Solvable(_) | Verdict::Unsolvable | Verdict::Unknown(_)) = verdict;
    let (Uniqueness::Unsolvable | Uniqueness::Unique(_) | Uniqueness::Several([_, _])) = uniqueness;
    let (AnyEntry::Chess(_) | AnyEntry::Cards(_)) = entry;
};

#[test]
fn plain_structs_are_written_as_literals() {
    let from = Square { x: 0, y: -1 };
    let to = Square { x: 2, y: 3 };
    assert_eq!(
        chess::Move { from, to },
        chess::Move::new(Square::new(0, -1), to)
    );
    assert_eq!(
        Size {
            width: 6,
            height: 5
        },
        Size::new(6, 5)
    );
    assert_eq!(
        Card {
            suit: Suit::Clubs,
            rank: 12
        },
        "QC".parse().unwrap()
    );
    assert_eq!(
        cards::Move {
            from: Place::Stock,
            to: Place::Waste
        },
        cards::Move::DRAW
    );
}

#[test]
fn constants_keep_their_values() {
    assert_eq!(Suit::ALL.map(Suit::letter), ['S', 'H', 'D', 'C']);
    assert_eq!(Suit::ALL.map(|suit| suit as u8), [0, 1, 2, 3]);
    assert_eq!(Kind::ALL.map(Kind::letter), ['K', 'Q', 'R', 'B', 'N', 'P']);
    assert_eq!(Kind::ALL.map(|kind| kind as u8), [0, 1, 2, 3, 4, 5]);
    assert_eq!(
        chess::Rules::SOLO,
        chess::Rules::new(Some(2), Some(Kind::King))
    );
    assert_eq!(chess::Rules::default(), chess::Rules::SOLITAIRE);
    assert_eq!(cards::Rules::default(), cards::Rules::Classic);
    assert_eq!(Form::default(), Form::Repaired);
    assert_eq!(cards::MAX_DEAL, 10_u128.pow(20));
}

/// A user's own game: count down to zero.
#[derive(Clone)]
struct Countdown(u8);

impl Game for Countdown {
    type Move = u8;
    type Illegal = fmt::Error;

    fn legal_moves(&self) -> Vec<u8> {
        (1..=self.0).collect()
    }

    fn play(&mut self, step: u8) -> Result<(), fmt::Error> {
        self.0 = self.0.checked_sub(step).ok_or(fmt::Error)?;
        Ok(())
    }

    fn is_won(&self) -> bool {
        self.0 == 0
    }

    fn describe(&self, step: u8) -> String {
        format!("take {step}")
    }
}

#[test]
fn a_user_implements_game() {
    assert_eq!(Countdown(3).transcribe(&[1, 2]), "1. take 1\n2. take 2\n");
    let error = Countdown(3).play_all(&[2, 2]).unwrap_err();
    assert_eq!(
        (error.number, error.written.as_str(), error.reason),
        (2, "take 2", fmt::Error)
    );
}

/// A user's own reduction, which knows only the formula with no clauses.
struct Trivial(Board);

impl Display for Trivial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.0, f)
    }
}

impl Reduction for Trivial {
    type Puzzle = Board;

    fn new(formula: &Formula, _: Form) -> Result<Self, reductions::Error> {
        match formula.clauses().len() {
            0 => Ok(Self(lonehand::board! { [K] })),
            _ => Err(reductions::Error::TooLarge),
        }
    }

    fn puzzle(&self) -> &Board {
        &self.0
    }

    fn witness(
        &self,
        _: &formula::Assignment,
    ) -> Result<reductions::Moves<Self>, reductions::Error> {
        Ok(Vec::new())
    }

    fn decode(&self, _: &[chess::Move]) -> Result<formula::Assignment, reductions::Error> {
        Ok(formula::Assignment::default())
    }

    fn to_svg(&self, moves: &[chess::Move]) -> String {
        self.0.to_svg(moves)
    }
}

#[test]
fn a_user_implements_reduction() {
    let reduction = Trivial::new(&lonehand::formula! {}, Form::Repaired).unwrap();
    assert!(reduction.puzzle().position().is_won());
}
