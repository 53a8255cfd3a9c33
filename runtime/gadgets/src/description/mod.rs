//! One description of a template, free of source positions, and its one evaluator. The macro, the
//! command line and the code that the macro writes all go through it. Not a stable interface.

mod described;
mod elements;
mod expression;
mod fault;
mod fields;
mod integer_type;
mod list;
mod placement;
mod template;

pub use crate::turn::Turn;
pub use described::Described;
pub use expression::{Expression, Operand, Operator, Slot, Step};
pub use fault::{Fault, FaultKind, Site};
pub use fields::Fields;
pub use integer_type::IntegerType;
pub use list::List;
pub use placement::Placement;
pub use template::{
    Call, CheckRule, ClaimRule, Comparison, Game, GoalRule, HoleRule, InputTest, Library, Logic,
    Neighbour, Parameter, PartRule, Path, PieceRule, PileRule, Range, Role, RulesRule, Samples,
    Segment, Shape, Template, TemplateId, Type,
};

#[cfg(feature = "std")]
mod checks;
#[cfg(feature = "std")]
mod claims;
#[cfg(feature = "std")]
mod samples;

#[cfg(feature = "std")]
pub use checks::{Application, Region};
#[cfg(feature = "std")]
pub use samples::{SampleError, samples};
