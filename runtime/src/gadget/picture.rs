//! Describes one gadget for `draw`.

use super::instance::{Element, Instance, Pile, sealed::AnyInstance};
use crate::chess::Piece;
use crate::draw::{self, BoardPicture, Column, Figure};

pub(super) fn to_svg<E: Element>(instance: &Instance<E>) -> String {
    match E::by_game(instance) {
        AnyInstance::Chess(instance) => chess_gadget(instance),
        AnyInstance::Cards(instance) => card_gadget(instance),
    }
}

/// A picture of one chess gadget, coloured by part.
fn chess_gadget(instance: &Instance<Piece>) -> String {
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
                tip: piece.to_string(),
            });
        }
    }
    picture.to_svg(&[])
}

/// A picture of one card gadget, with each pile under the name of its part.
fn card_gadget(instance: &Instance<Pile>) -> String {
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
    draw::piles_svg(&instance.call(), &columns)
}
