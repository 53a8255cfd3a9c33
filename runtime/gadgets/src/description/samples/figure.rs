//! All the squares or ranks of a check at some arguments.

use super::domain::Open;
use super::relation::{Offset, Reach};
use super::subject::SampleError;
use super::subject::Subject;
use crate::description::checks::Region;
use crate::description::integer_type::IntegerType;
use crate::description::template::Shape;
use crate::instance::{Name, Pile, Value};
use crate::proof::{AnyCheck, Check, Goal};
use lonehand_runtime::cards::{Card, Suit};
use lonehand_runtime::chess::Piece;

/// Far more than any search for a filling can use.
const MOST_HOLE_SQUARES: u64 = 10_000;

/// Its points come in an order that does not depend on the open parameters.
pub(super) struct Figure {
    pub points: Vec<Point>,
    pub reach: Reach,
    /// The type that each coordinate must fit.
    pub coordinates: IntegerType,
    /// Each part's name, with the index after its last point.
    parts: Vec<(Name, usize)>,
    hole_size: Option<[u32; 2]>,
}

/// A square, or a card as (rank, 0).
#[derive(Clone, Copy)]
pub(super) struct Point {
    pub place: Offset,
    /// Cards of different suits have no relation. Squares have no suit.
    pub suit: Option<Suit>,
}

impl Point {
    pub fn offset_to(self, other: Self) -> Offset {
        [
            other.place[0] - self.place[0],
            other.place[1] - self.place[1],
        ]
    }
}

impl Figure {
    pub fn at(subject: Subject, arguments: &[Value]) -> Result<Self, SampleError> {
        let (check, hole) = match subject.evaluate(arguments) {
            Ok(evaluated) => evaluated,
            Err(fault) => return Err(subject.cannot_build(arguments, fault)),
        };
        let mut figure = Self {
            points: Vec::new(),
            reach: Reach::default(),
            coordinates: IntegerType::I64,
            parts: Vec::new(),
            hole_size: None,
        };
        match check {
            AnyCheck::Chess(check) => figure.add_pieces(&check),
            AnyCheck::Cards(check) => figure.add_cards(&check),
        }
        if let Some(region) = hole {
            figure.add_hole(subject, region)?;
        }
        Ok(figure)
    }

    /// The figure one step of an open parameter after this one, which is at `base`.
    pub fn next(&self, subject: Subject, base: &[Value], open: &Open) -> Result<Self, SampleError> {
        let next = Self::at(subject, &open.moved(base, 1))?;
        if next.hole_size != self.hole_size {
            return Err(open.error(None, "the size of the hole depends on it"));
        }
        debug_assert_eq!(next.points.len(), self.points.len());
        Ok(next)
    }

    /// How far each point moves from this figure to the next.
    pub fn velocities(&self, next: &Self) -> Vec<Offset> {
        let mut velocities = Vec::new();
        for (index, point) in self.points.iter().enumerate() {
            velocities.push(point.offset_to(next.points[index]));
        }
        velocities
    }

    /// Refuses a parameter that does not move all points alike.
    pub fn require_rigid(&self, next: &Self, open: &Open) -> Result<(), SampleError> {
        let velocities = self.velocities(next);
        for (index, &[x, y]) in velocities.iter().enumerate() {
            let [first_x, first_y] = velocities[0];
            if x == first_x && y == first_y {
                continue;
            }
            let first = self.part_of(0);
            let other = self.part_of(index);
            let which = if first == other { "another" } else { "one" };
            let reason = format!(
                "it must move all pieces alike, but raising it by 1 moves a piece of `{first}` by \
                 ({first_x}, {first_y}) and {which} of `{other}` by ({x}, {y})"
            );
            return Err(open.error(None, &reason));
        }
        Ok(())
    }

    fn part_of(&self, point: usize) -> &str {
        for (name, end) in &self.parts {
            if point < *end {
                return name;
            }
        }
        unreachable!("only pieces can move with an `any`, and each is in a part")
    }

    fn add_square(&mut self, x: i128, y: i128) {
        self.points.push(Point {
            place: [x, y],
            suit: None,
        });
    }

    fn add_pieces(&mut self, check: &Check<Piece>) {
        for part in check.all_parts() {
            for piece in &part.elements {
                self.add_square(piece.square.x.into(), piece.square.y.into());
                self.reach.add(piece.kind);
            }
            self.parts.push((part.name.clone(), self.points.len()));
        }
    }

    /// A filling may put any kind of the pool on any square of the region.
    fn add_hole(&mut self, subject: Subject, region: Region) -> Result<(), SampleError> {
        for part in subject.template().parts.iter() {
            let Shape::Hole(hole) = &part.shape else {
                continue;
            };
            if u64::from(region.width) * u64::from(region.height) > MOST_HOLE_SQUARES {
                let message = format!("this hole has more than {MOST_HOLE_SQUARES} squares");
                return Err(SampleError::at(hole.columns.site, message));
            }
            for &(kind, _) in hole.pool.iter() {
                self.reach.add(kind);
            }
            let left = i128::from(region.corner.x);
            let bottom = i128::from(region.corner.y);
            for column in 0..region.width {
                for row in 0..region.height {
                    self.add_square(left + i128::from(column), bottom + i128::from(row));
                }
            }
            self.parts.push((part.name.clone(), self.points.len()));
        }
        self.hole_size = Some([region.width, region.height]);
        Ok(())
    }

    fn add_card(&mut self, card: Card) {
        self.points.push(Point {
            place: [card.rank.into(), 0],
            suit: Some(card.suit),
        });
    }

    fn add_cards(&mut self, check: &Check<Pile>) {
        self.reach = Reach::RANKS;
        self.coordinates = IntegerType::U32;
        for suit in Suit::ALL {
            self.add_card(Card::new(suit, 0));
        }
        for part in check.all_parts() {
            for pile in &part.elements {
                for &card in pile.iter().flatten() {
                    self.add_card(card);
                }
            }
        }
        for &card in check.start.iter().chain(&check.stock) {
            self.add_card(card);
        }
        for claim in &check.claims {
            for goal in claim.goal.atoms() {
                if let Goal::Shows(card) | Goal::Home(card) | Goal::HomeTwice(card) = goal {
                    self.add_card(*card);
                }
            }
        }
    }
}
