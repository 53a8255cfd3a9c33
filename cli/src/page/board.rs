//! A board and its captures, as `board.js` reads them.

use super::document::Staged;
use lonehand::Board;
use lonehand::chess::{Kind, Move};
use serde::Serialize;
use std::collections::{BTreeMap, HashMap};

/// A side up to so long is drawn with its empty lines.
const LONGEST_SIDE: u32 = 26;

/// Coordinates appear only in labels, since they may outgrow JavaScript's exact numbers.
#[derive(Serialize)]
struct Scene {
    shapes: BTreeMap<char, &'static str>,
    /// A label for each column, from the left.
    files: Vec<String>,
    /// A label for each row, from the bottom.
    ranks: Vec<String>,
    chessboard: bool,
    /// Whether some empty columns or rows are left out.
    squeezed: bool,
    /// The kind, column, row and captures left of each piece.
    pieces: Vec<(char, usize, usize, Option<u32>)>,
    /// The piece that captures and the piece that is captured, as indexes into `pieces`.
    moves: Vec<[usize; 2]>,
}

impl Staged for Board {
    const GAME_NAME: &str = "Solitaire Chess";
    const SCRIPT: &str = include_str!("board.js");

    fn item_count(&self) -> usize {
        self.pieces().len()
    }

    fn summary(&self) -> String {
        let count = self.pieces().len();
        let plural = if count == 1 { "" } else { "s" };
        format!("{count} piece{plural}, rules: {}", self.rules())
    }

    fn scene(&self, moves: &[Move], _: usize) -> impl Serialize {
        let chessboard = self.lettered_size();
        let xs = self.pieces().map(|piece| piece.square.x).collect();
        let ys = self.pieces().map(|piece| piece.square.y).collect();
        let files = lines(xs, chessboard.map(|size| size.width));
        let ranks = lines(ys, chessboard.map(|size| size.height));

        let mut pieces = Vec::new();
        let mut standing = HashMap::new();
        for (index, piece) in self.pieces().enumerate() {
            let column = files.partition_point(|&x| x < piece.square.x);
            let row = ranks.partition_point(|&y| y < piece.square.y);
            let captures = piece.captures.or(self.rules().captures);
            pieces.push((piece.kind.letter(), column, row, captures));
            standing.insert(piece.square, index);
        }
        let mut captures = Vec::new();
        for step in moves {
            let hunter = standing.remove(&step.from).expect("the move is legal");
            let prey = standing.insert(step.to, hunter).expect("the move is legal");
            captures.push([hunter, prey]);
        }

        let file_name = |&x: &i64| match (chessboard, u8::try_from(x)) {
            (Some(_), Ok(file)) => char::from(b'a' + file).to_string(),
            _ => x.to_string(),
        };
        let rank_name = |&y: &i64| (y + i64::from(chessboard.is_some())).to_string();
        Scene {
            shapes: Kind::ALL
                .map(|kind| (kind.letter(), kind.svg_path()))
                .into(),
            files: files.iter().map(file_name).collect(),
            ranks: ranks.iter().map(rank_name).collect(),
            chessboard: chessboard.is_some(),
            squeezed: has_gaps(&files) || has_gaps(&ranks),
            pieces,
            moves: captures,
        }
    }
}

/// The coordinates to draw along one side, rising: all of a short side, and else those in use.
fn lines(mut used: Vec<i64>, chessboard_side: Option<u32>) -> Vec<i64> {
    if let Some(side) = chessboard_side {
        return (0..side.into()).collect();
    }
    used.sort_unstable();
    used.dedup();
    match used[..] {
        [low, .., high] if low.abs_diff(high) < LONGEST_SIDE.into() => (low..=high).collect(),
        _ => used,
    }
}

fn has_gaps(lines: &[i64]) -> bool {
    lines.windows(2).any(|pair| pair[0] + 1 != pair[1])
}
