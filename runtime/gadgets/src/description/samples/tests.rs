//! Holds the samples of an endless range to a plain search at each value in turn.

use super::samples;
use crate::Prover;
use crate::description::{
    Application, CheckRule, ClaimRule, Expression, Game, GoalRule, IntegerType, Library, List,
    Logic, Operand, Operator, Parameter, PartRule, Path, PieceRule, PileRule, Placement, RulesRule,
    Samples, Segment, Shape, Site, Slot, Step, Template, TemplateId, Type,
};
use crate::{Cause, Value};
use fastrand::Rng;
use lonehand_runtime::Limits;
use lonehand_runtime::cards::{self, Suit};
use lonehand_runtime::chess::{self, Kind};

/// How many values of d the plain search tries. Every random gadget has spread out by then.
const VALUES: i128 = 40;

fn number(number: i128) -> Expression {
    Expression::constant(Value::Integer(number))
}

/// `slope * d + offset`.
fn affine(slope: i128, offset: i128) -> Expression {
    let times = Step::Apply(Operator::Multiply, number(slope), Site(0));
    let plus = Step::Apply(Operator::Add, number(offset), Site(0));
    Expression {
        first: Operand::Named(Slot(0)),
        steps: vec![times, plus].into(),
    }
}

fn path(part: usize) -> Path {
    vec![Segment::Name(format!("p{part}").into())].into()
}

/// A template of one parameter, with a check that it never reaches any of the goals.
struct Trial {
    first: i128,
    step: i128,
    shapes: Vec<Shape>,
    rules: RulesRule,
    start: Vec<Expression>,
    stock: Vec<Option<Expression>>,
    goals: Vec<GoalRule>,
}

#[derive(Debug, PartialEq)]
enum Outcome {
    /// Two pieces share a square, or a card has three copies.
    NoPosition,
    /// The claims that are false.
    Refuted(Vec<usize>),
}

impl Trial {
    fn new(random: &mut Rng, rules: RulesRule) -> Self {
        Self {
            first: random.i128(1..=3),
            step: random.i128(1..=3),
            shapes: Vec::new(),
            rules,
            start: Vec::new(),
            stock: Vec::new(),
            goals: Vec::new(),
        }
    }

    /// The pieces come together near one value of d, and part again.
    fn chess(random: &mut Rng) -> Self {
        let rules = RulesRule::Chess {
            preset: chess::Rules::new(random.bool().then_some(2), None),
            captures: None,
            survivor: None,
            signal: None,
        };
        let mut trial = Self::new(random, rules);
        let meeting = random.i128(0..20);
        for part in 0..random.usize(2..=4) {
            let mut coordinate = || {
                let slope = [0, 0, 1, 1, -1, 2][random.usize(..6)];
                affine(slope, random.i128(-2..=2) - slope * meeting)
            };
            let x = coordinate();
            let y = coordinate();
            let kind = Kind::ALL[random.usize(..Kind::ALL.len())];
            trial.shapes.push(Shape::Piece(PieceRule {
                kind: Expression::constant(Value::Kind(kind)),
                x,
                y,
                captures: None,
                site: Site(0),
            }));
            trial.goals.push(GoalRule::Clear(path(part)));
            trial.goals.push(GoalRule::Only(vec![path(part)].into()));
        }
        trial
    }

    fn cards(random: &mut Rng) -> Self {
        let rules = [cards::Rules::Classic, cards::Rules::Generalized][random.usize(..2)];
        let mut trial = Self::new(random, RulesRule::Cards(rules));
        for part in 0..random.usize(1..=3) {
            let mut slots = Vec::new();
            for _ in 0..random.usize(1..=2) {
                slots.push(Some(random_card(random)));
            }
            trial.shapes.push(Shape::Pile(PileRule {
                slots: slots.into(),
                loops: List::EMPTY,
            }));
            trial.goals.push(GoalRule::Move(path(part)));
            trial.goals.push(GoalRule::Empty(path(part)));
        }
        for _ in 0..random.usize(0..=2) {
            trial.start.push(random_card(random));
        }
        if random.bool() {
            trial.stock.push(Some(random_card(random)));
        }
        trial.goals.push(GoalRule::Home(random_card(random)));
        trial.goals.push(GoalRule::HomeTwice(random_card(random)));
        trial.goals.push(GoalRule::Shows(random_card(random)));
        trial
    }

    fn library(&self) -> Library {
        let mut parts = Vec::new();
        for (index, shape) in self.shapes.iter().enumerate() {
            parts.push(PartRule {
                name: format!("p{index}").into(),
                shape: shape.clone(),
            });
        }
        let mut claims = Vec::new();
        for goal in &self.goals {
            claims.push(ClaimRule {
                text: "never".into(),
                goal: Logic::Atom(goal.clone()),
                reachable: Logic::Any(List::EMPTY),
            });
        }
        let range = Samples::Endless {
            first: number(self.first),
            step: number(self.step),
            site: Site(0),
        };
        let check = CheckRule {
            samples: vec![range].into(),
            rules: self.rules.clone(),
            budget: None,
            bindings: List::EMPTY,
            start: self.start.clone().into(),
            stock: PileRule {
                slots: self.stock.clone().into(),
                loops: List::EMPTY,
            },
            neighbours: List::EMPTY,
            claims: claims.into(),
        };
        let parameter = Parameter {
            name: "d".into(),
            value_type: Type::Integer(IntegerType::I64),
        };
        let template = Template {
            name: "trial".into(),
            game: match self.rules {
                RulesRule::Chess { .. } => Game::Chess,
                RulesRule::Cards(_) => Game::Cards,
            },
            parameters: vec![parameter].into(),
            bindings: List::EMPTY,
            parts: parts.into(),
            checks: vec![check].into(),
        };
        Library {
            templates: vec![template].into(),
        }
    }
}

fn random_card(random: &mut Rng) -> Expression {
    let suit = [Suit::Spades, Suit::Spades, Suit::Hearts][random.usize(..3)];
    let slope = random.i128(0..=2);
    let offset = random.i128(1..=12 - 4 * slope) - slope;
    let step = Step::WithRank {
        rank: affine(slope, offset),
        lowest: 1,
        site: Site(0),
    };
    Expression {
        first: Operand::Constant(Value::Suit(suit)),
        steps: vec![step].into(),
    }
}

fn outcome(library: &Library, arguments: &[Value]) -> Outcome {
    let application = Application {
        library,
        template: TemplateId(0),
        arguments,
        placement: Placement::AS_WRITTEN,
    };
    let mut refuted = Vec::new();
    if let Err(error) = application.check(0).unwrap().run() {
        for failure in error.failures() {
            match failure.cause {
                Cause::False { .. } => refuted.push(failure.claim.unwrap()),
                Cause::Setup => return Outcome::NoPosition,
                Cause::Budget | Cause::Stopped(_) => panic!("{error}"),
            }
        }
    }
    Outcome::Refuted(refuted)
}

/// The first of the arguments at which the claim is not proved.
fn first_failure(outcomes: &[(Vec<Value>, Outcome)], claim: usize) -> Option<&[Value]> {
    for (arguments, outcome) in outcomes {
        match outcome {
            Outcome::Refuted(claims) if !claims.contains(&claim) => {}
            _ => return Some(arguments),
        }
    }
    None
}

fn agrees_with_plain_search(make: fn(&mut Rng) -> Trial) {
    let mut random = Rng::with_seed(1);
    let mut proved = 0;
    let mut false_only_later = 0;
    for round in 0..300 {
        let trial = make(&mut random);
        let library = trial.library();
        let mut sampled = Vec::new();
        for arguments in samples(
            &library,
            TemplateId(0),
            0,
            &mut Prover::new(&Limits::default()),
        )
        .unwrap()
        {
            let outcome = outcome(&library, &arguments);
            sampled.push((arguments, outcome));
        }
        let mut plain: Vec<(Vec<Value>, Outcome)> = Vec::new();
        for count in 0..VALUES {
            let arguments = vec![Value::Integer(trial.first + count * trial.step)];
            let found = outcome(&library, &arguments);
            let is_new = plain.iter().all(|(_, earlier)| *earlier != found);
            plain.push((arguments, found));
            let newest = plain.last().unwrap();
            assert!(
                !is_new || sampled.contains(newest),
                "round {round} has no sample for {newest:?}"
            );
        }
        for claim in 0..trial.goals.len() {
            let expected = first_failure(&plain, claim);
            assert_eq!(first_failure(&sampled, claim), expected, "round {round}");
            match expected {
                None => proved += 1,
                Some(arguments) if arguments != plain[0].0 => false_only_later += 1,
                Some(_) => {}
            }
        }
    }
    assert!(proved > 100, "{proved}");
    assert!(false_only_later > 100, "{false_only_later}");
}

#[test]
fn chess_samples_give_the_verdict_and_the_first_failure_of_plain_search() {
    agrees_with_plain_search(Trial::chess);
}

#[test]
fn card_samples_give_the_verdict_and_the_first_failure_of_plain_search() {
    agrees_with_plain_search(Trial::cards);
}
