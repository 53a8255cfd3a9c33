//! Templates as they are written. No name is resolved yet, and no type is known.

use lonehand_gadgets::Flow;
use lonehand_gadgets::description::{Comparison, Game, Operator};
use lonehand_runtime::notation::AnyRules;
use proc_macro2::{Ident, Span, TokenStream, TokenTree};

pub struct Template {
    pub attributes: TokenStream,
    pub visibility: TokenStream,
    pub game: Game,
    pub name: Ident,
    pub parameters: Vec<Parameter>,
    pub bindings: Vec<Binding>,
    pub parts: Vec<Part>,
    pub checks: Vec<Check>,
    /// A statement of its body could not be parsed, and is missing here.
    pub has_gaps: bool,
    /// All of its tokens, for another `gadget!` to read again.
    pub source: Vec<TokenTree>,
}

pub struct Parameter {
    pub name: Ident,
    pub type_name: Ident,
}

/// `let name: type = value;`
pub struct Binding {
    pub name: Ident,
    pub type_name: Option<Ident>,
    pub value: Term,
}

pub struct Part {
    pub attributes: TokenStream,
    pub name: Ident,
    pub shape: Shape,
    /// From its name to its `;`.
    pub ends: [Span; 2],
}

pub enum Shape {
    Term(Term),
    /// `grid(x, y) [K . K1] [. K .]`, the top row first.
    Grid {
        corner: [Term; 2],
        rows: Vec<GridRow>,
    },
    Hole(Box<Hole>),
}

pub struct GridRow {
    /// `None` is a `.`.
    pub cells: Vec<Option<Ident>>,
    pub span: Span,
}

/// `find 8 of [K] in (x - 4..=x - 1, y - 2..=y + 2)`
pub struct Hole {
    pub span: Span,
    pub most: usize,
    pub pool: Vec<Ident>,
    pub columns: Range,
    pub rows: Range,
}

/// A value, a piece, a pile or a call. `gate(x, y)`, `R(x, y)` and `S(9)` all look alike here.
pub struct Term {
    /// Of its first token.
    pub span: Span,
    pub form: Form,
}

pub enum Form {
    Number(i128),
    /// A card that starts with a digit, such as `2S`.
    DigitCard(String),
    /// `x`, or `Kind::King`.
    Name(Path),
    Call(Call),
    Negated(Box<Term>),
    Binary(Box<Term>, Operator, Box<Term>, Span),
    Cast(Box<Term>, Ident),
    Field(Box<Term>, Ident),
    Method(Box<Term>, Ident, Vec<Term>),
    List(List),
    /// `_`
    Slot,
}

#[derive(Clone)]
pub struct Path {
    /// It starts with `::`.
    pub is_global: bool,
    /// Never empty.
    pub segments: Vec<Ident>,
}

impl Path {
    pub fn last(&self) -> &Ident {
        &self.segments[self.segments.len() - 1]
    }

    /// The name, if the path is no more than that.
    pub fn alone(&self) -> Option<&Ident> {
        (!self.is_global && self.segments.len() == 1).then(|| self.last())
    }

    /// Pieces and suits start with a capital, and templates do not.
    pub fn could_name_a_template(&self) -> bool {
        self.last().to_string().starts_with(char::is_lowercase)
    }

    pub fn text(&self) -> String {
        let names: Vec<String> = self.segments.iter().map(Ident::to_string).collect();
        let start = if self.is_global { "::" } else { "" };
        format!("{start}{}", names.join("::"))
    }
}

pub struct Call {
    pub path: Path,
    pub arguments: Vec<Term>,
    /// What follows `captures:`.
    pub captures: Option<Box<Values>>,
}

/// `[a, b for i in 0..n]`
pub struct List {
    pub items: Vec<Term>,
    pub loops: Vec<(Ident, Range)>,
}

pub struct Range {
    pub first: Term,
    /// The tokens of `first`, to write coordinates that count from it.
    pub first_tokens: Vec<TokenTree>,
    /// `None` for an endless range.
    pub end: Option<Term>,
    pub includes_end: bool,
    pub step: Option<Term>,
}

/// One term, which may be a list, or a range.
pub enum Values {
    Term(Term),
    Range(Box<Range>),
}

impl Values {
    pub fn span(&self) -> Span {
        match self {
            Self::Term(term) => term.span,
            Self::Range(range) => range.first.span,
        }
    }
}

pub struct Check {
    pub span: Span,
    pub samples: Vec<(Ident, Values)>,
    pub bindings: Vec<Binding>,
    /// Each with its first word.
    pub statements: Vec<(Ident, Setup)>,
    pub claims: Vec<Claim>,
    /// A statement other than a claim could not be parsed, and is missing here.
    pub has_gaps: bool,
    /// So is a claim.
    pub lacks_claims: bool,
}

pub enum Setup {
    Probe(Part),
    Input(Part),
    Output(Part),
    Port(Flow, Part),
    Signal(Term),
    Start(Vec<Term>),
    Stock(List),
    Rules(AnyRules, Span),
    Captures(Term),
    Survivor(Term),
    Budget(u64),
}

pub struct Claim {
    pub text: String,
    pub ends: [Span; 2],
    pub goal: Logic<Goal>,
    pub reachable: Logic<InputTest>,
}

impl Claim {
    pub fn is_behaves(&self) -> bool {
        matches!(self.goal, Logic::Atom(Goal::Behaves))
    }
}

pub enum Logic<Atom> {
    Atom(Atom),
    Not(Box<Logic<Atom>>),
    All(Vec<Logic<Atom>>),
    Any(Vec<Logic<Atom>>),
}

pub enum Goal {
    Behaves,
    Clear(PartPath),
    Empty(PartPath),
    Only(Vec<PartPath>),
    /// The piece is `K`, `K1`, `kind` or `K(captures: n)`.
    Has(std::rc::Rc<Term>, PartPath),
    Move(PartPath),
    Shows(Term),
    Home(Term),
    HomeTwice(Term),
}

/// `chain[n - 1].rook`: each name, with its index if it has one.
pub type PartPath = Vec<(Ident, Option<Term>)>;

pub struct InputTest {
    pub input: Ident,
    pub comparison: Option<(Comparison, Term)>,
}
