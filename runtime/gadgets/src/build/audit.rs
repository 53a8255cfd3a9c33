//! Finds where the gadgets of a board could meet without being meant to.
//!
//! One gadget can affect another in two ways: by a capture, or by standing in the way of a slide. A
//! piece in the way of a slide could as well be captured by it, so the list of captures shows most
//! blockers too. Two kinds escape that list and are sought apart: the survivor, which nothing
//! captures, and a piece on a wire, where captures are not listed.

use super::board::BuiltBoard;
use super::contact::Contact;
use super::leak::{Flaw, Leak};
use super::line::Line;
use super::stamp::Origin;
use super::stamp::PartId;
use lonehand_runtime::chess::{Kind, Move, Piece, Square};
use lonehand_runtime::internals::Axis;
use lonehand_runtime::internals::Sort;
use lonehand_runtime::internals::{possible_captures, possible_movers};

impl BuiltBoard {
    /// Everything that could make a gadget act otherwise than it does alone with its wires and
    /// contacts, in the order of the cases of [`Flaw`].
    ///
    /// It follows each kind to every square that it could reach, as if nothing blocked. So real play
    /// may not allow every listed capture, but an empty list proves that:
    ///
    /// - every capture between two gadgets runs along a wire or uses a contact;
    /// - a slide within a gadget passes no piece of another, except one in contact with its mover;
    /// - the survivor blocks no slide along a wire or a contact, unless all three are of one gadget;
    /// - each check that was written for other rules holds under the board's.
    pub fn audit(&self) -> Vec<Leak> {
        let mut audit = Audit::new(self);
        audit.list_captures();
        audit.list_blocks_by_survivor();
        audit.list_blocks_on_wires();
        audit.list_idle_contacts();
        audit.list_unproved();
        audit.leaks
    }
}

struct Audit<'a> {
    built: &'a BuiltBoard,
    /// Each square with each kind that could get to capture from it, in order.
    movers: Vec<(Square, Kind)>,
    survivor: Option<Square>,
    leaks: Vec<Leak>,
}

impl<'a> Audit<'a> {
    fn new(built: &'a BuiltBoard) -> Self {
        let board = built.board();
        let mut survivor = None;
        for piece in board.pieces() {
            if Some(piece.kind) == board.rules().survivor {
                survivor = Some(piece.square);
            }
        }
        Self {
            built,
            movers: possible_movers(board),
            survivor,
            leaks: Vec::new(),
        }
    }

    fn part(&self, square: Square) -> PartId {
        self.built.plan.origins[&square]
    }

    fn origin(&self, part: PartId) -> Origin {
        part.origin(&self.built.plan.stamps).into()
    }

    fn is_wire(&self, square: Square, axis: Axis) -> bool {
        self.built.plan.wires.contains(&Line::through(square, axis))
    }

    fn in_contact(&self, a: Square, b: Square) -> bool {
        self.built.plan.contacts.join(self.part(a), self.part(b))
    }

    fn is_one_gadget(&self, a: Square, b: Square) -> bool {
        self.part(a).stamp == self.part(b).stamp
    }

    /// A kind that could get to capture from a square, among those that pass a test.
    fn mover(&self, square: Square, passes: &dyn Fn(Kind) -> bool) -> Option<Kind> {
        Kind::ALL
            .into_iter()
            .find(|&kind| passes(kind) && self.movers.binary_search(&(square, kind)).is_ok())
    }

    fn slider(&self, square: Square, axis: Axis) -> Option<Kind> {
        self.mover(square, &|kind| kind.axes().contains(&axis))
    }

    fn could_capture(&self, from: Square, to: Square) -> bool {
        Some(to) != self.survivor && self.mover(from, &|kind| kind.reaches(from, to)).is_some()
    }

    fn report(&mut self, capture: Move, kind: Kind, flaw: Flaw) {
        let axis = Axis::joining(capture.from, capture.to);
        self.leaks.push(Leak {
            capture,
            kind,
            line: axis.map(|axis| Line::through(capture.from, axis)),
            origins: [capture.from, capture.to].map(|end| self.origin(self.part(end))),
            flaw,
        });
    }

    fn report_block(&mut self, capture: Move, kind: Kind, blocker: Square) {
        let origin = self.origin(self.part(blocker));
        self.report(capture, kind, Flaw::Blocked { blocker, origin });
    }

    fn list_captures(&mut self) {
        let is_wire = |square, axis| self.is_wire(square, axis);
        for (capture, kind) in possible_captures(self.built.board(), &is_wire) {
            let Move { from, to } = capture;
            if !self.is_one_gadget(from, to) && !self.in_contact(from, to) {
                self.report(capture, kind, Flaw::Capture);
            }
        }
    }

    /// One finding for each line on which the survivor is in the way.
    fn list_blocks_by_survivor(&mut self) {
        let Some(survivor) = self.survivor else {
            return;
        };
        for axis in Axis::ALL {
            let mut line = Vec::new();
            for piece in self.built.board().pieces() {
                if axis.line(piece.square) == axis.line(survivor) {
                    line.push(piece.square);
                }
            }
            line.order();
            let at = line.partition_point(|&square| square < survivor);
            // Both sides then start with the square nearest to the survivor.
            line[..at].reverse();
            let before = &line[..at];
            let after = &line[at + 1..];
            let slide = self
                .slide_past(survivor, axis, before, after)
                .or_else(|| self.slide_past(survivor, axis, after, before));
            if let Some((capture, kind)) = slide {
                self.report_block(capture, kind, survivor);
            }
        }
    }

    /// An intended slide from one side of the survivor to the other, which its own gadget's checks
    /// do not cover.
    fn slide_past(
        &self,
        survivor: Square,
        axis: Axis,
        sources: &[Square],
        targets: &[Square],
    ) -> Option<(Move, Kind)> {
        let on_wire = self.is_wire(survivor, axis);
        for &from in sources {
            let Some(kind) = self.slider(from, axis) else {
                continue;
            };
            for &to in targets {
                let is_unchecked = if self.is_one_gadget(from, to) {
                    !self.is_one_gadget(from, survivor)
                } else {
                    on_wire || self.in_contact(from, to)
                };
                if is_unchecked {
                    return Some((Move::new(from, to), kind));
                }
            }
        }
        None
    }

    /// A wire lets gadgets meet along it, but not cut each other in two.
    fn list_blocks_on_wires(&mut self) {
        let mut stops = Vec::new();
        for piece in self.built.board().pieces() {
            for axis in Axis::ALL {
                if self.is_wire(piece.square, axis) {
                    stops.push((Line::through(piece.square, axis), piece.square));
                }
            }
        }
        stops.order();
        for on_wire in stops.chunk_by(|a, b| a.0 == b.0) {
            let axis = on_wire[0].0.axis;
            let line: Vec<Square> = on_wire.iter().map(|stop| stop.1).collect();
            let mut by_gadget = line.clone();
            by_gadget.order_by_key(|&square| self.part(square).stamp);
            let mut rest = &by_gadget[..];
            while let Some(&first) = rest.first() {
                let count = rest.partition_point(|&square| self.is_one_gadget(first, square));
                let (own, others) = rest.split_at(count);
                self.list_intruders(own, &line, axis);
                rest = others;
            }
        }
    }

    /// The pieces of a line that stand within the longest slide, either way, among one gadget's `own`.
    fn list_intruders(&mut self, own: &[Square], line: &[Square], axis: Axis) {
        let mut backward = own.to_vec();
        backward.reverse();
        let slides = [own, &backward].map(|squares| self.longest_slide(squares, axis));
        let mut seen = 0..0;
        for (capture, kind) in slides.into_iter().flatten() {
            let Move { from, to } = capture;
            let start = line.partition_point(|&square| square <= from.min(to));
            let end = line.partition_point(|&square| square < from.max(to));
            for (index, &blocker) in (start..).zip(&line[start..end]) {
                let is_accounted_for = seen.contains(&index)
                    || Some(blocker) == self.survivor
                    || self.is_one_gadget(from, blocker)
                    || self.in_contact(from, blocker);
                if !is_accounted_for {
                    self.report_block(capture, kind, blocker);
                }
            }
            seen = start..end;
        }
    }

    /// From the first of these squares that a slide could leave, to the last that it could land on.
    fn longest_slide(&self, squares: &[Square], axis: Axis) -> Option<(Move, Kind)> {
        let last = squares.iter().rposition(|&to| Some(to) != self.survivor)?;
        for &from in &squares[..last] {
            if let Some(kind) = self.slider(from, axis) {
                return Some((Move::new(from, squares[last]), kind));
            }
        }
        None
    }

    fn pieces(&self, parts: &[PartId]) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for id in parts {
            let instance = &self.built.plan.stamps[id.stamp].instance;
            pieces.extend_from_slice(&instance.parts[id.part].elements);
        }
        pieces
    }

    fn is_usable(&self, Contact([first, second]): &Contact) -> bool {
        let others = self.pieces(&second.parts);
        for Piece { square: a, .. } in self.pieces(&first.parts) {
            for &Piece { square: b, .. } in &others {
                let could_meet = self.could_capture(a, b) || self.could_capture(b, a);
                if could_meet && !self.is_one_gadget(a, b) {
                    return true;
                }
            }
        }
        false
    }

    /// Reports a flaw that has no capture. Parts with no piece borrow the board's first.
    fn report_parts(&mut self, ends: [&[PartId]; 2], origins: [Origin; 2], flaw: Flaw) {
        let spare = self.built.board().pieces().next();
        let [from, to] = ends.map(|parts| {
            let first = self.pieces(parts).first().copied();
            first.or(spare).expect("a board has a piece")
        });
        self.leaks.push(Leak {
            capture: Move::new(from.square, to.square),
            kind: from.kind,
            line: None,
            origins,
            flaw,
        });
    }

    fn list_idle_contacts(&mut self) {
        for contact in &self.built.plan.contacts.all {
            if !self.is_usable(contact) {
                let ends = [&contact.0[0].parts[..], &contact.0[1].parts];
                self.report_parts(ends, contact.origins(), Flaw::IdleContact);
            }
        }
    }

    fn list_unproved(&mut self) {
        for (index, stamp) in self.built.plan.stamps.iter().enumerate() {
            for why in &stamp.unproved {
                let mut parts = Vec::new();
                for part in 0..stamp.instance.parts.len() {
                    parts.push(PartId { stamp: index, part });
                }
                let origin = Origin::from(stamp.first_origin());
                let origins = [origin.clone(), origin];
                self.report_parts([&parts, &parts], origins, Flaw::Unproved(why.clone()));
            }
        }
    }
}
