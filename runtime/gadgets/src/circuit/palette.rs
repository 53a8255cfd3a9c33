//! The tiles of one circuit, and all that the theorem assumes of them together.

use super::cells::{Outline, Point, all_turns};
use super::error::CircuitError;
use crate::proof::tile::forest::{Token, Want};
use crate::proof::tile::model::{Company, Tile};
use crate::proof::{Check, CheckError};
use lonehand_runtime::chess::{Kind, Piece, Rules};
use lonehand_runtime::internals::Meter;

/// A tile that is proved, and lies on the cells.
#[derive(Clone, Debug)]
pub(super) struct Member {
    pub tile: Tile,
    /// In the order of its graph.
    pub pieces: Vec<Piece>,
    /// For each of the eight turns.
    pub outlines: Vec<Outline>,
    /// For each output, whether every clearing lands on it.
    pub always_lands: Vec<bool>,
}

impl Member {
    /// What it adds to a board. Its outputs count with the tiles that they lead to.
    pub fn piece_count(&self) -> u64 {
        (self.pieces.len() - self.tile.outputs.len()) as u64
    }
}

#[derive(Clone, Debug)]
pub(super) struct Palette {
    pub rules: Rules,
    /// The side of a cell.
    pub cell: i64,
    /// The first is the wire, which sets the rules, the signal and the piece on a port.
    pub members: Vec<Member>,
}

fn unfit(tile: &Tile, why: String) -> CircuitError {
    CircuitError::Unfit {
        tile: tile.title.clone(),
        why,
    }
}

impl Palette {
    /// Adds a tile that is proved, and gives its number. [`settle`](Self::settle) must follow.
    pub fn add(&mut self, tile: Tile, check: &Check<Piece>) -> Result<usize, CircuitError> {
        let wire = self.members.first().map_or(&tile, |wire| &wire.tile);
        let (rules, signal) = (self.rules, wire.signal);
        if check.rules != rules || tile.signal != signal {
            let why = format!(
                "the wire has the rules `{rules}` and the signal {signal}, and so must every tile"
            );
            return Err(unfit(&tile, why));
        }
        if let Some(port) = tile
            .ports()
            .find(|port| tile.graph.own[port.square] != wire.graph.own[0])
        {
            let why = format!(
                "two tiles share the piece on a port, so that on `{}` must be like that on the wire's input",
                port.name
            );
            return Err(unfit(&tile, why));
        }
        if tile
            .graph
            .own
            .iter()
            .any(|token| token.kind == Kind::Pawn && token.left > 0)
        {
            let why = "tiles are turned, and a pawn would still capture upward";
            return Err(unfit(&tile, why.to_owned()));
        }
        let Some(outline) = Outline::of(&tile, self.cell) else {
            let why = format!(
                "the wire makes a cell {} squares wide, and a tile must lie inside whole cells, with its ports on the middles of their outer sides",
                self.cell
            );
            return Err(unfit(&tile, why));
        };
        let mut pieces = Vec::new();
        for token in &tile.graph.own {
            let mut piece = Piece::new(token.kind, 0, 0);
            piece.captures = token.limit().filter(|&left| Some(left) != rules.captures);
            pieces.push(piece);
        }
        self.members.push(Member {
            outlines: all_turns().map(|turn| outline.turned(turn)).collect(),
            always_lands: Vec::new(),
            pieces,
            tile,
        });
        Ok(self.members.len() - 1)
    }

    /// Proves each tile again if the others can land something on it that its own check did not try,
    /// and makes sure that no two can touch but at a port.
    pub fn settle(&mut self, meter: &mut Meter) -> Result<(), CircuitError> {
        let mut company = Company::default();
        for member in &self.members {
            company.most = company.most.max(member.tile.company.most);
        }
        loop {
            for member in &mut self.members {
                if member.tile.company != company {
                    member.tile.company = company.clone();
                    member.tile.prove(meter).map_err(among_the_others)?;
                }
            }
            match self.new_kind(&company, meter)? {
                Some(kind) => company.kinds.push(kind),
                None => break,
            }
        }
        for member in &mut self.members {
            member.always_lands.clear();
            for output in 0..member.tile.outputs.len() {
                let may_stay = member.tile.may_leave(output, Want::Untouched, meter)?;
                member.always_lands.push(!may_stay);
            }
        }
        self.check_apart()
    }

    /// The kinds of all pieces that can capture.
    pub fn kinds(&self) -> Vec<Kind> {
        let mut kinds = Vec::new();
        for member in &self.members {
            for token in &member.tile.graph.own {
                let is_on_a_port = *token == member.tile.graph.own[0];
                if (token.left > 0 || is_on_a_port) && !kinds.contains(&token.kind) {
                    kinds.push(token.kind);
                }
            }
        }
        kinds
    }

    /// A kind that some tile can land on a port, and that the tiles do not yet expect there.
    fn new_kind(&self, company: &Company, meter: &mut Meter) -> Result<Option<Kind>, CheckError> {
        let on_ports = self.members[0].tile.graph.own[0].kind;
        for kind in self.kinds() {
            if kind == on_ports || company.kinds.contains(&kind) {
                continue;
            }
            for Member { tile, .. } in &self.members {
                for output in 0..tile.outputs.len() {
                    if tile.may_leave(output, Want::Landed(Token { kind, left: 0 }), meter)? {
                        return Ok(Some(kind));
                    }
                }
            }
        }
        Ok(None)
    }

    /// Any tile may come to lie beside any other, turned in any way. So no capture may lead out of a
    /// tile's cells to a place where another could have a piece, except from a port to the cell beyond it.
    fn check_apart(&self) -> Result<(), CircuitError> {
        for kind in self.kinds() {
            for Member { tile, outlines, .. } in &self.members {
                for (index, &[x, y]) in outlines[0].squares().iter().enumerate() {
                    for &(right, up) in kind.steps() {
                        let to = [x + right, y + up];
                        let is_next_door = index < tile.port_count() && {
                            let (_, cell) = outlines[0].exit_of(index);
                            (0..2).all(|axis| {
                                (0..=self.cell).contains(&(to[axis] - cell[axis] * self.cell))
                            })
                        };
                        if !outlines[0].covers(to)
                            && !is_next_door
                            && self.may_have_a_piece(&outlines[0], to)
                        {
                            let why = format!(
                                "a {} on {} could capture in a tile beside it, and tiles may touch only at ports\n\
                                 help: keep the bodies further from the edges, in larger cells",
                                kind.name(),
                                tile.graph.squares[index]
                            );
                            return Err(unfit(tile, why));
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// Whether some tile beside this one could have a piece on that point.
    fn may_have_a_piece(&self, outline: &Outline, point: Point) -> bool {
        let mut others = self.members.iter().flat_map(|member| &member.outlines);
        others.any(|other| {
            let mut squares = other.squares().iter();
            squares.any(|&square| outline.has_room_for(other, square, point))
        })
    }
}

fn among_the_others(mut error: CheckError) -> CheckError {
    for failure in &mut error.0 {
        failure.message +=
            "\nnote: each tile must allow all that the other tiles can land on its ports";
    }
    error
}
