//! What a template says, with every name resolved and every type checked.

use super::expression::Expression;
use super::fault::Site;
use super::integer_type::IntegerType;
use super::list::List;
use crate::instance::Name;
use crate::turn::Turn;
use lonehand_runtime::chess::Kind;
use lonehand_runtime::{cards, chess};

/// The templates of one `gadget!`, and those from elsewhere that they use. A template calls only
/// earlier ones.
#[derive(Clone)]
pub struct Library {
    pub templates: List<Template>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TemplateId(pub usize);

impl Library {
    pub const fn template(&self, id: TemplateId) -> &Template {
        &self.templates.as_slice()[id.0]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Chess,
    Cards,
}

#[derive(Clone)]
pub struct Template {
    pub name: Name,
    pub game: Game,
    pub parameters: List<Parameter>,
    /// The value of each `let`. No name is bound twice, so all of them can come before the parts.
    pub bindings: List<Expression>,
    pub parts: List<PartRule>,
    pub checks: List<CheckRule>,
}

#[derive(Clone)]
pub struct Parameter {
    pub name: Name,
    pub value_type: Type,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Integer(IntegerType),
    Card,
    Kind,
    Suit,
}

#[derive(Clone)]
pub struct PartRule {
    pub name: Name,
    pub shape: Shape,
}

/// What a part is made of. Where there are loops, the first is the outermost, and the items are
/// made once for each turn of the innermost.
#[derive(Clone)]
pub enum Shape {
    Piece(PieceRule),
    Pieces {
        pieces: List<PieceRule>,
        loops: List<Range>,
    },
    Pile(PileRule),
    Piles {
        piles: List<PileRule>,
        loops: List<Range>,
    },
    Call(Call),
    Calls {
        call: Call,
        loops: List<Range>,
    },
    Hole(HoleRule),
}

impl Shape {
    /// The template that this calls, with the loops around the call.
    pub fn call(&self) -> Option<(&Call, &[Range])> {
        match self {
            Self::Call(call) => Some((call, &[])),
            Self::Calls { call, loops } => Some((call, loops)),
            _ => None,
        }
    }

    /// How many pieces, piles or calls are written here, before any loop repeats them.
    pub fn written_items(&self) -> usize {
        match self {
            Self::Pieces { pieces, .. } => pieces.len(),
            Self::Piles { piles, .. } => piles.len(),
            _ => 1,
        }
    }
}

#[derive(Clone)]
pub struct PieceRule {
    pub kind: Expression,
    pub x: Expression,
    pub y: Expression,
    pub captures: Option<Expression>,
    pub site: Site,
}

#[derive(Clone)]
pub struct PileRule {
    /// Bottom card first. `None` is a `_`.
    pub slots: List<Option<Expression>>,
    pub loops: List<Range>,
}

/// Another template, turned about its first two arguments.
#[derive(Clone)]
pub struct Call {
    pub template: TemplateId,
    pub arguments: List<Expression>,
    pub turn: Turn,
    pub site: Site,
}

/// The numbers from `first` in steps, as far as they are not above `last`.
#[derive(Clone)]
pub struct Range {
    pub first: Expression,
    pub last: Expression,
    pub step: Expression,
    pub site: Site,
}

/// A part to be found. Until then it has no pieces.
#[derive(Clone)]
pub struct HoleRule {
    pub most: usize,
    /// Each kind that may be used, with its own captures if it has them.
    pub pool: List<(Kind, Option<u32>)>,
    /// Both have a step of 1.
    pub columns: Range,
    pub rows: Range,
}

/// The values to try for a parameter or an input.
#[derive(Clone)]
pub enum Samples {
    Listed(List<Expression>),
    Range(Range),
    /// `first.. step step`.
    Endless {
        first: Expression,
        step: Expression,
        site: Site,
    },
    Any(Site),
}

#[derive(Clone)]
pub struct CheckRule {
    /// For each parameter. Their expressions name no values.
    pub samples: List<Samples>,
    pub rules: RulesRule,
    pub budget: Option<u64>,
    pub bindings: List<Expression>,
    pub start: List<Expression>,
    /// It has no `_`.
    pub stock: PileRule,
    pub neighbours: List<Neighbour>,
    pub claims: List<ClaimRule>,
}

#[derive(Clone)]
pub enum RulesRule {
    /// A preset, and the settings that replace its own.
    Chess {
        preset: chess::Rules,
        captures: Option<Expression>,
        survivor: Option<Expression>,
        /// For a tile.
        signal: Option<Expression>,
    },
    Cards(cards::Rules),
}

#[derive(Clone)]
pub struct Neighbour {
    pub role: Role,
    pub part: PartRule,
}

#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "a `static` cannot hold a `Box`")]
pub enum Role {
    Probe,
    Input,
    /// An input of one piece, with these numbers of captures. They are listed or a range.
    ValuedInput(Samples),
    Output,
    InPort,
    LandedPort,
    OutPort,
}

impl Role {
    pub fn is_port(&self) -> bool {
        matches!(self, Self::InPort | Self::LandedPort | Self::OutPort)
    }
}

#[derive(Clone)]
pub struct ClaimRule {
    /// As it was written.
    pub text: Name,
    pub goal: Logic<GoalRule>,
    /// For which inputs the goal must be reachable: `All` of none for all, `Any` of none for none.
    pub reachable: Logic<InputTest>,
}

#[derive(Clone)]
pub enum Logic<Atom: 'static> {
    Atom(Atom),
    All(List<Logic<Atom>>),
    Any(List<Logic<Atom>>),
    /// None of them holds.
    Neither(List<Logic<Atom>>),
}

impl<Atom> Logic<Atom> {
    pub fn terms(&self) -> &[Self] {
        match self {
            Self::Atom(_) => &[],
            Self::All(terms) | Self::Any(terms) | Self::Neither(terms) => terms,
        }
    }
}

#[derive(Clone)]
pub enum GoalRule {
    Behaves,
    Clear(Path),
    Empty(Path),
    Only(List<Path>),
    Has {
        kind: Expression,
        captures: Expression,
        on: Path,
    },
    Move(Path),
    Shows(Expression),
    Home(Expression),
    HomeTwice(Expression),
}

/// The way to a part, as in `chain[n - 1].rook`.
pub type Path = List<Segment>;

#[derive(Clone)]
pub enum Segment {
    Name(Name),
    Index(Expression),
}

/// An input is present, and its value compares so, if a comparison is given.
#[derive(Clone)]
pub struct InputTest {
    pub input: Name,
    pub comparison: Option<(Comparison, Expression)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    AtLeast,
    AtMost,
    Above,
    Below,
}
