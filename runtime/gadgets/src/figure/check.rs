//! Describes a check as a figure for print.

use super::pieces::{ShownPiece, draw_pieces};
use super::piles::{ShownPile, draw_piles};
use super::role::Role;
use crate::instance::{Part, Pile};
use crate::proof::{AnyCheck, Check, Flow};
use lonehand_runtime::Picture;
use lonehand_runtime::chess::{Move, Piece};

impl AnyCheck {
    /// A black and white figure of the gadget with its inputs, outputs and probes.
    ///
    /// An input has a dashed frame, an output a bold one, and a probe a grey ground. A piece has its
    /// captures left at its top right. More than four empty files or ranks in a row are left out.
    pub fn picture(&self) -> Picture {
        match self {
            Self::Chess(check) => check.picture(),
            Self::Cards(check) => check.picture(),
        }
    }

    /// The [figure](Self::picture) as SVG.
    pub fn to_svg(&self) -> String {
        self.picture().to_svg()
    }

    /// The [figure](Self::picture) as a `tikzpicture`.
    pub fn to_tikz(&self) -> String {
        self.picture().to_tikz()
    }
}

impl Check<Piece> {
    /// See [`AnyCheck::picture`].
    pub fn picture(&self) -> Picture {
        self.picture_with(&[])
    }

    /// The figure with these moves as numbered arrows, such as those of
    /// [`Prover::example`](crate::Prover::example).
    pub fn picture_with(&self, moves: &[Move]) -> Picture {
        let mut shown = Vec::new();
        for port in &self.ports {
            let role = if port.flow == Flow::Out {
                Role::Output
            } else {
                Role::Input
            };
            self.show(&port.part, role, &port.part.name, &[], &mut shown);
        }
        for part in &self.parts {
            // The names of long parts and of nested ones would crowd the figure.
            let is_named = part.elements.len() == 1 && !part.name.contains(['.', '[']);
            let name = if is_named { &*part.name } else { "" };
            self.show(part, Role::Gadget, name, &[], &mut shown);
        }
        for part in &self.probes {
            self.show(part, Role::Probe, outermost(&part.name), &[], &mut shown);
        }
        for part in &self.outputs {
            self.show(part, Role::Output, &part.name, &[], &mut shown);
        }
        for input in &self.inputs {
            for part in &input.parts {
                self.show(part, Role::Input, &input.name, &input.values, &mut shown);
            }
        }
        draw_pieces(&self.title, &shown, moves)
    }

    fn show<'a>(
        &self,
        part: &Part<Piece>,
        role: Role,
        name: &'a str,
        values: &[u32],
        shown: &mut Vec<ShownPiece<'a>>,
    ) {
        for &piece in &part.elements {
            let captures = match piece.captures.or(self.rules.captures) {
                Some(captures) if values.is_empty() => captures.to_string(),
                _ => ranges(values),
            };
            shown.push(ShownPiece {
                piece,
                role,
                name,
                captures,
            });
        }
    }
}

impl Check<Pile> {
    /// See [`AnyCheck::picture`].
    pub fn picture(&self) -> Picture {
        let mut shown = Vec::new();
        for input in &self.inputs {
            show_piles(&input.parts, Role::Input, &mut shown);
        }
        show_piles(&self.parts, Role::Gadget, &mut shown);
        show_piles(&self.probes, Role::Probe, &mut shown);
        show_piles(&self.outputs, Role::Output, &mut shown);
        draw_piles(&self.title, &shown, &self.start, &self.stock)
    }
}

fn show_piles<'a>(parts: &'a [Part<Pile>], role: Role, shown: &mut Vec<ShownPile<'a>>) {
    for part in parts {
        for cards in &part.elements {
            let name = &part.name;
            shown.push(ShownPile { cards, role, name });
        }
    }
}

/// `upper` for `upper.rook`.
fn outermost(path: &str) -> &str {
    path.find(['.', '[']).map_or(path, |end| &path[..end])
}

/// `1–3,5` for 1, 2, 3 and 5.
fn ranges(values: &[u32]) -> String {
    let mut text = String::new();
    let mut first = 0;
    while first < values.len() {
        let mut last = first;
        while last + 1 < values.len() && values[last].checked_add(1) == Some(values[last + 1]) {
            last += 1;
        }
        if first > 0 {
            text.push(',');
        }
        text += &values[first].to_string();
        if last > first {
            text.push('–');
            text += &values[last].to_string();
        }
        first = last + 1;
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use lonehand_runtime::cards::{self, Card, Suit};
    use lonehand_runtime::chess::{Kind, Rules};

    fn every_piece() -> Check<Piece> {
        Check::chess("gate(x = 0)", Rules::new(Some(7), None))
            .part("rook", [Piece::new(Kind::Rook, 0, 0)])
            .part(
                "body",
                [
                    Piece::new(Kind::Queen, 1, 0),
                    Piece::new(Kind::Bishop, 1, 1),
                ],
            )
            .probe("far_pawn", [Piece::new(Kind::Pawn, 1000, -2000)])
            .valued_input("a", Piece::new(Kind::King, -1, 1), 1..=2)
            .output("out", Piece::new(Kind::Knight, 3, 0))
    }

    fn every_suit() -> Check<Pile> {
        let card = |suit, rank| Some(Card::new(suit, rank));
        Check::cards("lock()", cards::Rules::Classic)
            .part(
                "lock",
                [vec![None, card(Suit::Hearts, 1), card(Suit::Clubs, 12)]],
            )
            .input("key", [vec![card(Suit::Spades, 104)]])
            .probe("space", [Vec::new()])
            .start(&[Card::new(Suit::Diamonds, 3)])
            .stock(&[Card::new(Suit::Hearts, 8), Card::new(Suit::Clubs, 2)])
    }

    #[test]
    fn both_formats_show_names_and_captures() {
        let svg = every_piece().picture().to_svg();
        for text in [">rook<", ">far_pawn<", ">a<", ">out<", ">1–2<", ">−2000<"] {
            assert!(svg.contains(text), "{text}");
        }
        assert_eq!(svg.matches(">7<").count(), 5);
        let tikz = every_piece().picture().to_tikz();
        for text in ["{rook}", r"{far\_pawn}", "{a}", "{1--2}", "{$-$2000}"] {
            assert!(tikz.contains(text), "{text}");
        }
        assert_eq!(tikz.matches(r"\pic[").count(), 6);
    }

    #[test]
    fn cards_show_with_the_foundations_and_the_stock() {
        let tikz = every_suit().picture().to_tikz();
        assert_eq!(tikz.matches(r"\pic[").count(), 6);
        assert_eq!(tikz.matches("/.pic=").count(), 4);
        assert!(every_suit().picture().to_svg().contains(">104<"));
    }

    #[test]
    fn the_farthest_squares_make_a_small_figure() {
        let corners = [i64::MIN, i64::MAX].map(|end| Piece::new(Kind::Pawn, end, end));
        let check = Check::chess("far", Rules::SOLITAIRE).part("ends", corners);
        assert!(check.picture().to_svg().len() < 4000);
    }

    #[test]
    fn names_are_escaped() {
        let pawn = [Piece::new(Kind::Pawn, 0, 0)];
        let check = Check::chess("two\nlines", Rules::SOLITAIRE).input("<%\\α&", pawn);
        assert!(check.picture().to_svg().contains("&lt;%\\α&amp;"));
        let tikz = check.picture().to_tikz();
        assert!(tikz.contains(r"{\textless{}\%\textbackslash{}U+03B1\&}"));
        assert!(!tikz.contains("\nlines"));
    }

    #[test]
    fn runs_of_values_become_ranges() {
        assert_eq!(ranges(&[1, 2, 3, 5, u32::MAX]), "1–3,5,4294967295");
    }
}
