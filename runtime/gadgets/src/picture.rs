//! Describes one gadget for `draw`.

use super::instance::{Element, Instance, Pile, sealed::AnyInstance};
use lonehand_runtime::Picture;
use lonehand_runtime::chess::Piece;
use lonehand_runtime::internals::draw::{self, BoardPicture, Column, Figure};

impl<E: Element> Instance<E> {
    /// A picture of the parts, each in a colour of its own or under its name.
    pub fn picture(&self) -> Picture {
        match E::by_game(self) {
            AnyInstance::Chess(instance) => chess_gadget(instance),
            AnyInstance::Cards(instance) => card_gadget(instance),
        }
    }
}

/// A picture of one chess gadget, coloured by part.
fn chess_gadget(instance: &Instance<Piece>) -> Picture {
    let title = instance.call();
    let mut picture = BoardPicture {
        title: Some(&title),
        ..BoardPicture::default()
    };
    for part in &instance.parts {
        for &piece in &part.elements {
            picture.figures.push(Figure {
                piece,
                group: Some(&part.name),
                // It stands on graph paper, whose axes show coordinates.
                tip: format!("{piece:#}"),
            });
        }
    }
    picture.draw(&[])
}

/// A picture of one card gadget, with each pile under the name of its part.
fn card_gadget(instance: &Instance<Pile>) -> Picture {
    let mut columns = Vec::new();
    for part in &instance.parts {
        for pile in &part.elements {
            columns.push(Column {
                cards: pile.clone(),
                caption: part.name.to_string(),
                group: None,
            });
        }
    }
    draw::piles_picture(&instance.call(), &columns)
}
