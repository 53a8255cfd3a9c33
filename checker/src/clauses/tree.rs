//! What every win of a board has in common.
//!
//! A capture lands on an occupied square, and a square that is left stays empty. So a win leaves each
//! starting square once, except the *root*, where the last piece stands. A *token* is a kind of piece
//! with its captures left, and a square's *final* token is the last one to stand there.
//!
//! Each function that makes a name says what the name means in a win. To check this file, see that
//! every axiom, edge and rule is then true of every win. It does no harm if something true is missing.
//!
//! **Example.** A rook on a1 takes b1 and then c1. The variables `takes a1 b1`, `last a1 b1`,
//! `final b1 R` and `root c1` are true, among others, and `leaves a1` comes before `leaves b1`.

use super::formula::Literal;
use super::theory::{BYTES_FOR_AN_ITEM, Event, Fact, Theory};
use crate::error::Checked;
use lonehand_runtime::chess::{Board, Kind, Square};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Token {
    kind: Kind,
    /// `None` if it cannot run out.
    captures: Option<u32>,
}

impl Token {
    fn after_capture(self) -> Self {
        let captures = self.captures.map(|captures| captures - 1);
        Self { captures, ..self }
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.captures {
            Some(captures) => write!(f, "{}{captures}", self.kind),
            None => write!(f, "{}", self.kind),
        }
    }
}

pub(super) fn describe(board: &Board, theory: &mut Theory) -> Checked {
    let mut tree = Tree {
        theory,
        survivor: board.rules().survivor,
        start: BTreeMap::new(),
        options: BTreeMap::new(),
    };
    let mut roots = Vec::new();
    for piece in board.pieces() {
        roots.push(tree.root(piece.square)?);
        // A win has one capture fewer than there are pieces, so a limit that high is none.
        let binds = |&captures: &u32| (captures as usize) < board.pieces().len() - 1;
        let captures = board.rules().captures_left(piece).filter(binds);
        tree.start.insert(
            piece.square,
            Token {
                kind: piece.kind,
                captures,
            },
        );
    }
    tree.theory.exactly_one(&roots)?;
    tree.find_options()?;
    for piece in board.pieces() {
        tree.describe_ways_in_and_out(piece.square)?;
        tree.describe_tokens(piece.square)?;
        tree.describe_blockers(piece.square)?;
        for to in tree.targets(piece.square) {
            tree.describe_capture(piece.square, to)?;
        }
    }
    Ok(())
}

struct Tree<'t, 'a> {
    theory: &'t mut Theory<'a>,
    /// The kind that may not be captured.
    survivor: Option<Kind>,
    start: BTreeMap<Square, Token>,
    /// For each square, every token that could ever stand there, and what each could capture from it.
    options: BTreeMap<Square, BTreeMap<Token, BTreeSet<Square>>>,
}

/// The names.
impl Tree<'_, '_> {
    /// The last piece stands here.
    fn root(&mut self, square: Square) -> Checked<Literal> {
        self.theory.variable(format!("root {square}"))
    }

    /// No capture lands here.
    fn untouched(&mut self, square: Square) -> Checked<Literal> {
        self.theory.variable(format!("untouched {square}"))
    }

    /// The win makes this capture.
    fn takes(&mut self, from: Square, to: Square) -> Checked<Literal> {
        self.theory.variable(format!("takes {from} {to}"))
    }

    /// It does, and no later capture lands on the same square.
    fn last(&mut self, from: Square, to: Square) -> Checked<Literal> {
        self.theory.variable(format!("last {from} {to}"))
    }

    /// The capture from the first square passes over the second.
    fn passes(&mut self, from: Square, over: Square) -> Checked<Literal> {
        self.theory.variable(format!("passes {from} {over}"))
    }

    /// This is the square's final token. Its reason is the chain of captures that brought it there.
    fn final_token(&mut self, square: Square, token: Token) -> Checked<Fact> {
        let name = format!("final {square} {token}");
        let literal = self.theory.variable(name.clone())?;
        self.theory.fact(name, literal)
    }

    /// Captures lead from the square to the root, as they always do. Its reason is their chain.
    fn drains(&mut self, square: Square) -> Checked<Fact> {
        let always = self.theory.variable("always".to_owned())?;
        self.theory.implies(&[], &[always])?;
        self.theory.fact(format!("drains {square}"), always)
    }

    /// When the square is left. For the root, after the last move.
    fn leaves(&mut self, square: Square) -> Checked<Event> {
        self.theory.event(format!("leaves {square}"))
    }

    /// Just before the last capture on the square, or at any time if there is none.
    fn awaits(&mut self, square: Square) -> Checked<Event> {
        self.theory.event(format!("awaits {square}"))
    }
}

/// The statements.
impl Tree<'_, '_> {
    /// Follows each token wherever it could go if nothing blocked it. Real play does no more.
    fn find_options(&mut self) -> Checked {
        let mut pending: Vec<(Square, Token)> = self.start.clone().into_iter().collect();
        while let Some((from, token)) = pending.pop() {
            let known = self.options.entry(from).or_default();
            if known.contains_key(&token) {
                continue;
            }
            let mut targets = BTreeSet::new();
            for (&to, occupant) in &self.start {
                // The survivor's first square holds the survivor until it is empty for good.
                let is_prey = Some(occupant.kind) != self.survivor;
                if token.captures != Some(0) && is_prey && attacks(token.kind, from, to) {
                    targets.insert(to);
                    pending.push((to, token.after_capture()));
                }
            }
            self.theory
                .budget
                .charge(BYTES_FOR_AN_ITEM * (1 + targets.len()))?;
            known.insert(token, targets);
        }
        Ok(())
    }

    fn targets(&self, from: Square) -> BTreeSet<Square> {
        self.options[&from].values().flatten().copied().collect()
    }

    fn describe_ways_in_and_out(&mut self, square: Square) -> Checked {
        // It is the root, or is left by one capture.
        let root = self.root(square)?;
        let mut ways_out = vec![root];
        for to in self.targets(square) {
            ways_out.push(self.takes(square, to)?);
        }
        self.theory.exactly_one(&ways_out)?;
        let drains = self.drains(square)?;
        self.theory.rule(drains, root, None)?;

        // Nothing lands on it, or one capture is the last to.
        let mut attackers = Vec::new();
        for (&from, options) in &self.options {
            if options.values().any(|targets| targets.contains(&square)) {
                attackers.push(from);
            }
        }
        let mut ways_in = vec![self.untouched(square)?];
        for from in attackers {
            ways_in.push(self.last(from, square)?);
        }
        self.theory.exactly_one(&ways_in)?;
        self.leaves(square)?;
        self.awaits(square)?;
        Ok(())
    }

    fn describe_capture(&mut self, from: Square, to: Square) -> Checked {
        let takes = self.takes(from, to)?;
        let last = self.last(from, to)?;
        let untouched = self.untouched(to)?;
        self.theory.implies(&[last], &[takes])?;
        self.theory.implies(&[takes, untouched], &[])?;
        // Once this square is empty, nothing lands on it.
        let takes_back = self.takes(to, from)?;
        self.theory.implies(&[takes, takes_back], &[])?;

        // The target is still occupied, and every other arrival comes before the last.
        let leaves = self.leaves(from)?;
        let target_leaves = self.leaves(to)?;
        let target_awaits = self.awaits(to)?;
        self.theory.edge(&[takes], leaves, target_leaves)?;
        self.theory.edge(&[takes, !last], leaves, target_awaits)?;
        self.theory.edge(&[last], target_awaits, leaves)?;

        let drains = self.drains(from)?;
        let target_drains = self.drains(to)?;
        self.theory.rule(drains, takes, Some(target_drains))
    }

    fn describe_tokens(&mut self, from: Square) -> Checked {
        // If nothing lands here, the square's own token is final.
        let own = self.final_token(from, self.start[&from])?;
        let untouched = self.untouched(from)?;
        self.theory.implies(&[untouched], &[own.literal])?;
        self.theory.rule(own, untouched, None)?;

        let mut finals = Vec::new();
        for (token, targets) in self.options[&from].clone() {
            let here = self.final_token(from, token)?;
            finals.push(here.literal);
            let mut ways_out = vec![self.root(from)?];
            for to in targets {
                let takes = self.takes(from, to)?;
                let last = self.last(from, to)?;
                ways_out.push(takes);
                // The last arrival stays, with one capture fewer.
                let there = self.final_token(to, token.after_capture())?;
                self.theory
                    .implies(&[here.literal, last], &[there.literal])?;
                self.theory.rule(there, last, Some(here))?;
                // A later arrival would capture the survivor.
                if Some(token.kind) == self.survivor {
                    self.theory.implies(&[here.literal, takes], &[last])?;
                }
            }
            // The final token stays on the root, or makes one of its own captures.
            self.theory.implies(&[here.literal], &ways_out)?;
        }
        self.theory.exactly_one(&finals)
    }

    fn describe_blockers(&mut self, from: Square) -> Checked {
        let targets = self.targets(from);
        let leaves = self.leaves(from)?;
        for far_to_near in self.rays(from) {
            // One of these holds exactly when the capture lands beyond the current square.
            let mut beyond: Vec<Literal> = Vec::new();
            for square in far_to_near {
                if !beyond.is_empty() {
                    let passes = self.passes(from, square)?;
                    self.theory.implies(&[passes], &beyond)?;
                    for lands_beyond in beyond {
                        self.theory.implies(&[lands_beyond], &[passes])?;
                    }
                    beyond = vec![passes];

                    // A square that is passed over has been left.
                    let root = self.root(square)?;
                    let blocker_leaves = self.leaves(square)?;
                    self.theory.implies(&[passes, root], &[])?;
                    self.theory.edge(&[passes], blocker_leaves, leaves)?;
                }
                if targets.contains(&square) {
                    beyond.push(self.takes(from, square)?);
                }
            }
        }
        Ok(())
    }

    /// For each of the eight directions, the starting squares that lie that way, the farthest first.
    fn rays(&self, from: Square) -> Vec<Vec<Square>> {
        let mut rays: BTreeMap<_, Vec<Square>> = BTreeMap::new();
        for &square in self.start.keys() {
            if attacks(Kind::Queen, from, square) {
                let direction = (square.x.cmp(&from.x), square.y.cmp(&from.y));
                rays.entry(direction).or_default().push(square);
            }
        }
        for ray in rays.values_mut() {
            ray.sort_by_key(|square| (square.x.abs_diff(from.x), square.y.abs_diff(from.y)));
            ray.reverse();
        }
        rays.into_values().collect()
    }
}

/// Whether the kind captures from one square to another on an empty board.
fn attacks(kind: Kind, from: Square, to: Square) -> bool {
    let across = from.x.abs_diff(to.x);
    let along = from.y.abs_diff(to.y);
    let is_straight = (across == 0) != (along == 0);
    let is_diagonal = across == along && across > 0;
    match kind {
        Kind::King => across.max(along) == 1,
        Kind::Queen => is_straight || is_diagonal,
        Kind::Rook => is_straight,
        Kind::Bishop => is_diagonal,
        Kind::Knight => matches!((across, along), (1, 2) | (2, 1)),
        Kind::Pawn => across == 1 && along == 1 && to.y > from.y,
    }
}
