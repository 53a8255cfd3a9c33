//! A goal on bitboards.

use super::stage::{Men, Squares, Stage, first};
use crate::proof::{Check, Goal};
use lonehand_runtime::chess::{Kind, Piece};

/// The squares of some parts.
#[derive(Clone, Copy)]
pub(super) struct Area {
    /// Those of the case's own pieces.
    pub fixed: Squares,
    /// Whether the hole is among the parts.
    pub has_hole: bool,
}

impl Area {
    pub fn squares(self, filling: Squares) -> Squares {
        if self.has_hole {
            self.fixed | filling
        } else {
            self.fixed
        }
    }
}

/// A [`Goal`] with squares for names.
enum Test {
    Clear(Area),
    Empty(Area),
    Only(Area),
    Has(Kind, u64, Area),
    Not(Box<Test>),
    All(Vec<Test>),
    Any(Vec<Test>),
}

pub(super) struct Target {
    test: Test,
    /// If the goal implies an `only`, its squares.
    pub only: Option<Area>,
    /// The parts that a `clear` names, whose pieces must be told from others.
    pub followed: Area,
    /// Whether it matters on which squares the filling began.
    pub names_hole_squares: bool,
}

/// Turns names into squares, and notes what they are used for.
struct Reader<'a> {
    check: &'a Check<Piece>,
    stage: &'a Stage,
    hole: &'a str,
    followed: Area,
    names_hole_squares: bool,
}

const NOWHERE: Area = Area {
    fixed: 0,
    has_hole: false,
};

impl Target {
    pub fn new(goal: &Goal, check: &Check<Piece>, stage: &Stage, hole: &str) -> Self {
        let mut reader = Reader {
            check,
            stage,
            hole,
            followed: NOWHERE,
            names_hole_squares: false,
        };
        let test = reader.test(goal);
        Self {
            only: test.implied_only(),
            test,
            followed: reader.followed,
            names_hole_squares: reader.names_hole_squares,
        }
    }

    /// Whether the goal is an `only` and nothing else.
    pub fn is_bare_only(&self) -> bool {
        matches!(self.test, Test::Only(_))
    }

    /// `alive` has the squares on which the pieces that still stand began.
    pub fn holds(&self, men: &Men, alive: Squares, filling: Squares) -> bool {
        self.test.holds(men, alive, filling)
    }
}

impl Reader<'_> {
    fn test(&mut self, goal: &Goal) -> Test {
        let area = self.area(goal.paths());
        if let Goal::Clear(_) = goal {
            self.followed.fixed |= area.fixed;
            self.followed.has_hole |= area.has_hole;
        }
        self.names_hole_squares |= area.has_hole;
        match goal {
            Goal::Clear(_) => Test::Clear(area),
            Goal::Empty(_) => Test::Empty(area),
            Goal::Only(_) => Test::Only(area),
            Goal::Has { kind, captures, .. } => Test::Has(*kind, (*captures).into(), area),
            Goal::Not(inner) => Test::Not(Box::new(self.test(inner))),
            Goal::All(terms) => Test::All(self.tests(terms)),
            Goal::Any(terms) => Test::Any(self.tests(terms)),
            Goal::Behaves | Goal::Move(_) | Goal::Shows(_) | Goal::Home(_) | Goal::HomeTwice(_) => {
                unreachable!("a check of pieces has run, so it has no goal about cards")
            }
        }
    }

    fn tests(&mut self, goals: &[Goal]) -> Vec<Test> {
        let mut tests = Vec::new();
        for goal in goals {
            tests.push(self.test(goal));
        }
        tests
    }

    fn area(&self, paths: &[String]) -> Area {
        let mut area = NOWHERE;
        for part in self.check.all_parts() {
            if paths.iter().any(|path| part.is_under(path)) {
                area.has_hole |= part.name == self.hole;
                for piece in &part.elements {
                    area.fixed |= 1 << self.stage.number(piece);
                }
            }
        }
        area
    }
}

impl Test {
    fn implied_only(&self) -> Option<Area> {
        match self {
            Self::Only(area) => Some(*area),
            Self::All(terms) => terms.iter().find_map(Self::implied_only),
            Self::Any(terms) => {
                let mut all = NOWHERE;
                for term in terms {
                    let area = term.implied_only()?;
                    all.fixed |= area.fixed;
                    all.has_hole |= area.has_hole;
                }
                Some(all)
            }
            _ => None,
        }
    }

    fn holds(&self, men: &Men, alive: Squares, filling: Squares) -> bool {
        match self {
            Self::Clear(area) => alive & area.squares(filling) == 0,
            Self::Empty(area) => men.occupied & area.squares(filling) == 0,
            Self::Only(area) => men.occupied & !area.squares(filling) == 0,
            Self::Has(kind, captures, area) => {
                let mut rest = area.squares(filling);
                if rest & !men.occupied != 0 {
                    return false;
                }
                while rest != 0 {
                    let man = men.on[first(rest)];
                    if man.kind != *kind || man.left < *captures {
                        return false;
                    }
                    rest &= rest - 1;
                }
                true
            }
            Self::Not(inner) => !inner.holds(men, alive, filling),
            Self::All(terms) => terms.iter().all(|term| term.holds(men, alive, filling)),
            Self::Any(terms) => terms.iter().any(|term| term.holds(men, alive, filling)),
        }
    }
}
