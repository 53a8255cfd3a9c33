//! A circuit as a board that knows its tiles.

use super::block::{Duty, Placed};
use super::cells::Outline;
use super::palette::{Member, Palette};
use lonehand_runtime::Picture;
use lonehand_runtime::chess::{Board, Move, Piece, Square};
use lonehand_runtime::internals::Printable;
use lonehand_runtime::internals::draw::{BoardPicture, Figure, Label};
use std::collections::HashMap;
use std::fmt;

/// A tile that the user added. Each of its outputs is a *signal*, and those of all nodes are numbered.
#[derive(Clone, Debug)]
pub(super) struct Node {
    pub label: String,
    pub member: usize,
    /// Whether its ports go by the names that every gate has.
    pub is_gate: bool,
    /// The signal that each input is joined to.
    pub inputs: Vec<Option<usize>>,
    pub first_signal: usize,
}

impl Node {
    pub fn signals(&self) -> impl Iterator<Item = usize> {
        self.inputs.iter().flatten().copied()
    }

    pub fn port_names<'a>(&self, of_inputs: bool, palette: &'a Palette) -> Vec<&'a str> {
        let tile = &palette.members[self.member].tile;
        let (ports, usual) = if of_inputs {
            (&tile.inputs, ["a", "b"])
        } else {
            (&tile.outputs, ["o", "p"])
        };
        if self.is_gate {
            return usual[..ports.len()].to_vec();
        }
        ports.iter().map(|port| &*port.name).collect()
    }
}

/// The board that a [`CircuitBuilder`](crate::CircuitBuilder) made. It prints as stable text for
/// snapshots, with a line for each tile.
#[derive(Clone, Debug)]
pub struct Circuit {
    board: Board,
    pub(super) palette: Palette,
    pub(super) nodes: Vec<Node>,
    /// The nodes, each after those that lead to it.
    pub(super) order: Vec<usize>,
    /// Each after those that lead to it.
    pub(super) placed: Vec<Placed>,
}

fn square_of(palette: &Palette, placed: &Placed, index: usize) -> Square {
    palette.members[placed.member].outlines[placed.turn].square_at(index, placed.corner)
}

/// The tiles, each after those that lead to it. This finds the joins anew from where the ports lie, and
/// so holds the layout to what the theorem assumes: no loose port, no circle, and `landed` where it is said.
fn in_order_of_flow(palette: &Palette, placed: &[Placed]) -> Vec<Placed> {
    let mut takers = HashMap::new();
    let mut inputs_left = Vec::new();
    let mut ready = Vec::new();
    for (number, tile) in placed.iter().enumerate() {
        let inputs = &palette.members[tile.member].tile.inputs;
        for port in inputs {
            takers.insert(
                square_of(palette, tile, port.square),
                (number, port.is_landed),
            );
        }
        inputs_left.push(inputs.len());
        if inputs.is_empty() {
            ready.push(number);
        }
    }
    let mut in_order = Vec::with_capacity(placed.len());
    while let Some(number) = ready.pop() {
        let member = &palette.members[placed[number].member];
        for (port, &always_lands) in member.tile.outputs.iter().zip(&member.always_lands) {
            let square = square_of(palette, &placed[number], port.square);
            let (taker, is_landed) = takers.remove(&square).expect("each output is an input");
            assert!(
                always_lands || !is_landed,
                "a wire lands on each input that assumes it"
            );
            inputs_left[taker] -= 1;
            if inputs_left[taker] == 0 {
                ready.push(taker);
            }
        }
        in_order.push(placed[number]);
    }
    assert_eq!(in_order.len(), placed.len(), "each input is an output");
    in_order
}

/// A tile's body and inputs, where it lies.
fn pieces_of<'a>(palette: &'a Palette, placed: &'a Placed) -> impl Iterator<Item = Piece> {
    let Member { tile, pieces, .. } = &palette.members[placed.member];
    let own = (0..tile.inputs.len()).chain(tile.port_count()..pieces.len());
    own.map(move |index| {
        let mut piece = pieces[index];
        piece.square = square_of(palette, placed, index);
        piece
    })
}

impl Circuit {
    pub(super) fn new(
        palette: Palette,
        nodes: Vec<Node>,
        order: Vec<usize>,
        placed: &[Placed],
    ) -> Self {
        let placed = in_order_of_flow(&palette, placed);
        let mut pieces = Vec::new();
        for tile in &placed {
            pieces.extend(pieces_of(&palette, tile));
        }
        let board = Board::new(pieces, palette.rules).expect("tiles lie on cells of their own");
        Self {
            board,
            palette,
            nodes,
            order,
            placed,
        }
    }

    /// The puzzle.
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub(super) fn outline(&self, placed: &Placed) -> &Outline {
        &self.palette.members[placed.member].outlines[placed.turn]
    }

    pub(super) fn square(&self, placed: &Placed, index: usize) -> Square {
        square_of(&self.palette, placed, index)
    }

    /// Every capture that some kind in play could make between two squares that no one tile has. The
    /// kit's proof rules these out, and this looks at the board itself.
    pub fn audit(&self) -> Vec<Move> {
        // A port has two tiles, and any other square has one twice.
        let mut tiles: HashMap<Square, [usize; 2]> = HashMap::new();
        for (number, placed) in self.placed.iter().enumerate() {
            for index in 0..self.outline(placed).squares().len() {
                tiles
                    .entry(self.square(placed, index))
                    .or_insert([number; 2])[1] = number;
            }
        }
        let mut leaks = Vec::new();
        for kind in self.palette.kinds() {
            for Piece { square, .. } in self.board.pieces() {
                for &step in kind.steps() {
                    if let Some(target) = square.offset(step)
                        && let Some(theirs) = tiles.get(&target)
                        && !tiles[&square].iter().any(|own| theirs.contains(own))
                    {
                        leaks.push(Move::new(square, target));
                    }
                }
            }
        }
        leaks
    }

    fn label(&self, placed: &Placed) -> Option<&str> {
        match placed.duty {
            Duty::Node(node) => Some(&self.nodes[node].label),
            _ => None,
        }
    }

    /// A picture with colours by tile, the labels, and these moves.
    pub fn picture(&self, moves: &[Move]) -> Picture {
        let mut picture = BoardPicture {
            chessboard: self.board.lettered_size(),
            ..BoardPicture::default()
        };
        for placed in &self.placed {
            let title = &self.palette.members[placed.member].tile.title;
            for piece in pieces_of(&self.palette, placed) {
                let tip = format!(
                    "{}, {}",
                    self.board.name(&piece),
                    self.label(placed).unwrap_or(title)
                );
                picture.figures.push(Figure {
                    piece,
                    group: Some(title),
                    tip,
                });
            }
            if let Some(text) = self.label(placed)
                && let Some(square) = pieces_of(&self.palette, placed)
                    .map(|piece| piece.square)
                    .max()
            {
                picture.labels.push(Label { square, text });
            }
        }
        picture.draw(moves)
    }
}

impl fmt::Display for Circuit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { board, palette, .. } = self;
        writeln!(
            f,
            "rules: {}\npieces: {}",
            board.rules(),
            board.pieces().len()
        )?;
        for placed in &self.placed {
            if let Some(label) = self.label(placed) {
                write!(f, "{}: ", Printable(label))?;
            }
            let tile = &palette.members[placed.member].tile;
            write!(f, "{}", Printable(&tile.title))?;
            for port in tile.ports() {
                let square = self.square(placed, port.square);
                write!(f, " {} ({}, {})", Printable(&port.name), square.x, square.y)?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
