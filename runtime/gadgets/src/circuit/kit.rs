//! Seven tiles that can be joined into any circuit.

use super::block::{Block, TURN, WIRE};
use super::cells::Outline;
use super::crossing;
use super::error::CircuitError;
use super::gate::Gate;
use super::palette::Palette;
use crate::proof::tile::forest::Token;
use crate::proof::tile::model::Tile;
use crate::proof::{AnyCheck, Check, Prover};
use lonehand_runtime::Limits;
use lonehand_runtime::chess::{Piece, Rules};
use lonehand_runtime::internals::{Counted, Meter, Printable, Sort};
use std::fmt;

/// A proved tile for each [`Gate`]. It turns any formula into a board, so it shows that its game is
/// NP-hard, and it prints as that theorem.
///
/// A tile is known by its contract and its ports, and not by its name. The wire gives the size of a
/// cell. Where several tiles could do one job, that with the fewest pieces does. A tile in which two
/// signals cross is used too, and makes smaller boards.
#[derive(Clone, Debug)]
pub struct Kit {
    /// A member for each gate, in their order, and then any crossing tile.
    pub(super) palette: Palette,
    pub(super) crossing: Block,
    has_a_crossing_tile: bool,
}

/// A tile that is proved.
struct Candidate<'a> {
    tile: Tile,
    check: &'a Check<Piece>,
}

impl Kit {
    /// Proves those of the checks that have ports, and picks the kit among them.
    ///
    /// # Errors
    /// A tile is false, a gate has no tile, or the tiles do not go together.
    pub fn new(checks: &[AnyCheck]) -> Result<Self, CircuitError> {
        Self::proved_by(checks, &mut Prover::new(&Limits::default()))
    }

    /// As [`new`](Self::new), within the limits that the prover has left.
    ///
    /// # Errors
    /// As for `new`, or a limit is reached.
    pub fn proved_by(checks: &[AnyCheck], prover: &mut Prover) -> Result<Self, CircuitError> {
        let meter = &mut prover.meter;
        let mut candidates = Vec::new();
        for check in checks {
            if let AnyCheck::Chess(check) = check
                && !check.ports.is_empty()
            {
                let tile = Tile::new(check)?;
                tile.prove(meter)?;
                candidates.push(Candidate { tile, check });
            }
        }
        candidates.order_by_key(|candidate| candidate.tile.graph.squares.len());
        let mut palette = palette_of(&candidates)?;
        settle(&mut palette, meter)?;
        for Candidate { tile, check } in candidates {
            let mut larger = palette.clone();
            if crossing::carries_two_signals(&tile) {
                let member = larger.add(tile, check)?;
                settle(&mut larger, meter)?;
                if let Some(crossing) = crossing::of_one_tile(member, &larger) {
                    return Ok(Self {
                        palette: larger,
                        crossing,
                        has_a_crossing_tile: true,
                    });
                }
            }
        }
        let crossing = crossing::of_gates(&palette);
        Ok(Self {
            palette,
            crossing,
            has_a_crossing_tile: false,
        })
    }

    /// Takes a palette with more tiles. They may land other pieces, and so change where a wire is needed.
    pub(super) fn adopt(&mut self, palette: Palette) {
        self.crossing = if self.has_a_crossing_tile {
            crossing::of_one_tile(Gate::ALL.len(), &palette).expect("its signals still cross")
        } else {
            crossing::of_gates(&palette)
        };
        self.palette = palette;
    }

    /// The title of the check of the tile that does this job.
    pub fn title(&self, gate: Gate) -> &str {
        &self.palette.members[gate as usize].tile.title
    }

    /// The title of its crossing tile, if it has one.
    pub fn crossing(&self) -> Option<&str> {
        Some(&self.palette.members.get(Gate::ALL.len())?.tile.title)
    }

    /// The game that it shows to be hard: Solitaire Chess with the kinds and limits of its pieces.
    pub fn game(&self) -> String {
        let mut tokens: Vec<Token> = Vec::new();
        for member in &self.palette.members {
            tokens.extend(&member.tile.graph.own);
        }
        tokens.order();
        tokens.dedup();
        let mut sorts = Vec::new();
        for token in tokens {
            let kind = token.kind;
            sorts.push(match token.limit() {
                Some(left) => format!(
                    "{}s that have {} each",
                    kind.name(),
                    Counted(left, "capture")
                ),
                None => format!("{}s that may capture any number of times", kind.name()),
            });
        }
        format!("Solitaire Chess with only {}", sorts.join(" and "))
    }
}

/// The distance between the ports, if they lie on one rank or file with one cell between them.
fn cell_of_a_wire(tile: &Tile) -> Option<i64> {
    let [from, to] = [0, 1].map(|port| tile.graph.squares[port]);
    let cell = match (from.x.abs_diff(to.x), from.y.abs_diff(to.y)) {
        (0, length) | (length, 0) => i64::from(u8::try_from(length).ok()?),
        _ => return None,
    };
    (Outline::of(tile, cell)?.cells() == [1, 1]).then_some(cell)
}

fn palette_of(candidates: &[Candidate]) -> Result<Palette, CircuitError> {
    let mut palette = Palette {
        rules: Rules::default(),
        cell: 0,
        members: Vec::new(),
    };
    // A longer wire is one cell too, but for the other tiles its cell would be too large.
    for Candidate { tile, check } in candidates {
        if Gate::Wire.is_claimed_by(tile)
            && let Some(cell) = cell_of_a_wire(tile)
            && (palette.cell == 0 || cell < palette.cell)
        {
            (palette.rules, palette.cell) = (check.rules, cell);
        }
    }
    let cell = palette.cell;
    let does = |gate: Gate, tile: &Tile| {
        gate.is_claimed_by(tile)
            && match gate {
                Gate::Wire => cell_of_a_wire(tile) == Some(cell),
                Gate::Turn => {
                    let [from, to] = [0, 1].map(|port| tile.graph.squares[port]);
                    let is_diagonal = from.x.abs_diff(to.x) == from.y.abs_diff(to.y);
                    is_diagonal
                        && (cell == 0
                            || Outline::of(tile, cell)
                                .is_some_and(|outline| outline.cells() == [1, 1]))
                }
                _ => true,
            }
    };
    let mut missing = Gate::ALL.to_vec();
    missing.retain(|&gate| {
        !candidates
            .iter()
            .any(|candidate| does(gate, &candidate.tile))
    });
    if !missing.is_empty() {
        return Err(CircuitError::Missing(missing));
    }
    for gate in Gate::ALL {
        let mut first_error = None;
        for Candidate { tile, check } in candidates {
            if does(gate, tile) && palette.members.len() == gate as usize {
                first_error = first_error.or(palette.add(tile.clone(), check).err());
            }
        }
        if let Some(error) = first_error.filter(|_| palette.members.len() == gate as usize) {
            return Err(error);
        }
    }
    Ok(palette)
}

/// Beside what the palette settles: a wire and a turn must be able to follow any tile.
pub(super) fn settle(palette: &mut Palette, meter: &mut Meter) -> Result<(), CircuitError> {
    palette.settle(meter)?;
    let mut members = palette.members.iter();
    let Some(shy) = members.find(|member| member.always_lands.contains(&false)) else {
        return Ok(());
    };
    for member in [WIRE, TURN] {
        let tile = &palette.members[member].tile;
        if tile.inputs[0].is_landed {
            return Err(CircuitError::Unfit {
                tile: tile.title.clone(),
                why: format!(
                    "it assumes `landed`, and may have to follow {}, which can leave an output untouched",
                    shy.tile.title
                ),
            });
        }
    }
    Ok(())
}

impl fmt::Display for Kit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = self.palette.cell;
        writeln!(f, "{} is NP-hard, and so NP-complete.\n", self.game())?;
        writeln!(
            f,
            "These tiles keep their contracts whatever their neighbours do, on cells of {cell}x{cell}:"
        )?;
        for (index, member) in self.palette.members.iter().enumerate() {
            let job = Gate::ALL
                .get(index)
                .map_or("crossing".to_owned(), Gate::to_string);
            let Tile { title, claim, .. } = &member.tile;
            let body = Counted(member.pieces.len() - member.tile.port_count(), "piece");
            writeln!(
                f,
                "  {job:8}  {} has {body} and {}",
                Printable(title),
                Printable(claim)
            )?;
        }
        write!(
            f,
            "They touch only at ports. So any formula in CNF gives a board of polynomial size,\n\
             which can be won exactly when the formula can be satisfied."
        )
    }
}
