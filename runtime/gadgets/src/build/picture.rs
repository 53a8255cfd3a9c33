//! Describes built puzzles for `draw`.

use super::board::BuiltBoard;
use super::layout::BuiltLayout;
use super::line::Line;
use lonehand_runtime::chess::{self, Square};
use lonehand_runtime::internals::Axis;
use lonehand_runtime::internals::Sort;
use lonehand_runtime::internals::draw::{self, BoardPicture, Column, Figure, Label, Wire};
use lonehand_runtime::{Picture, cards};
use std::collections::HashSet;

impl BuiltBoard {
    /// The [picture](Self::picture) as SVG.
    pub fn to_svg(&self, moves: &[chess::Move]) -> String {
        self.picture(moves).to_svg()
    }

    /// A picture with colours by template, a label on each gadget, the wires, and these moves.
    pub fn picture(&self, moves: &[chess::Move]) -> Picture {
        let mut picture = BoardPicture {
            chessboard: self.board().lettered_size(),
            ..BoardPicture::default()
        };
        for stamp in &self.plan.stamps {
            let mut top_right: Option<Square> = None;
            for (part, &piece) in stamp.elements() {
                picture.figures.push(Figure {
                    piece,
                    group: Some(&stamp.instance.template),
                    tip: format!("{}, {}", self.board().name(&piece), stamp.origin(part)),
                });
                let square = piece.square;
                if top_right.is_none_or(|best| (square.y, square.x) > (best.y, best.x)) {
                    top_right = Some(square);
                }
            }
            if let Some(square) = top_right {
                let text = &stamp.label;
                picture.labels.push(Label { square, text });
            }
        }
        picture.wires = wires(&self.plan.wires, &picture.figures);
        picture.draw(moves)
    }
}

/// A wire through the pieces on each of these lines.
fn wires(lines: &HashSet<Line>, figures: &[Figure]) -> Vec<Wire> {
    let mut stops = Vec::new();
    for figure in figures {
        let square = figure.piece.square;
        for axis in Axis::ALL {
            let line = Line::through(square, axis);
            if lines.contains(&line) {
                stops.push((line, square));
            }
        }
    }
    stops.order();
    let mut wires = Vec::new();
    for on_line in stops.chunk_by(|a, b| a.0 == b.0) {
        wires.push(Wire {
            name: on_line[0].0.to_string(),
            stops: on_line.iter().map(|&(_, square)| square).collect(),
        });
    }
    wires
}

impl BuiltLayout {
    /// The [picture](Self::picture) as SVG.
    pub fn to_svg(&self, moves: &[cards::Move]) -> String {
        self.picture(moves).to_svg()
    }

    /// A picture with colours by template, each gadget's label on its piles, and these moves.
    pub fn picture(&self, moves: &[cards::Move]) -> Picture {
        let mut columns = Vec::new();
        for (index, pile) in self.layout().tableau().enumerate() {
            let (label, group) = match self.origin(index) {
                Some(origin) => (origin.label, Some(origin.template)),
                None => ("filler", None),
            };
            columns.push(Column {
                cards: pile.map(Some).collect(),
                caption: format!("{index} {label}"),
                group,
            });
        }
        draw::layout_picture(self.layout(), &columns, moves)
    }
}
