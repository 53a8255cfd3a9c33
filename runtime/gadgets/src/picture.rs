//! Describes one gadget for `draw`.

use super::instance::{Element, Instance, Pile, sealed::AnyInstance};
use super::proof::Check;
use lonehand_runtime::cards;
use lonehand_runtime::chess::{self, Piece};
use lonehand_runtime::internals::draw::{self, BoardPicture, Column, Figure};

pub(super) fn to_svg<E: Element>(instance: &Instance<E>) -> String {
    match E::by_game(instance) {
        AnyInstance::Chess(instance) => chess_gadget(instance),
        AnyInstance::Cards(instance) => card_gadget(instance),
    }
}

/// The figure of a check that has only the gadget's parts.
pub(super) fn to_tikz<E: Element>(instance: &Instance<E>) -> String {
    let title = instance.call();
    match E::by_game(instance) {
        AnyInstance::Chess(instance) => {
            let mut check = Check::chess(&title, chess::Rules::SOLITAIRE);
            check.parts.clone_from(&instance.parts);
            check.to_tikz()
        }
        AnyInstance::Cards(instance) => {
            let mut check = Check::cards(&title, cards::Rules::Classic);
            check.parts.clone_from(&instance.parts);
            check.to_tikz()
        }
    }
}

impl<E: Element> Instance<E> {
    /// A black and white figure of the parts, as one `tikzpicture` that needs only
    /// `\usepackage{tikz}`.
    pub fn to_tikz(&self) -> String {
        to_tikz(self)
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
