//! Every template, and whole small instances.

use crate::examples::CARD_PAPER_EXAMPLE;
use insta::assert_snapshot;
use lonehand::cards::{Card, Suit::Spades};
use lonehand::formula;
use lonehand::reductions::{
    Form, Reduction, cards, cards::CardReduction, chess, chess::ChessReduction,
};

#[test]
fn chess_gadgets() {
    use chess::gadgets::{clause, cleaner, gate, link, terminal, variable};
    assert_snapshot!(format!(
        "{}\n{}\n{}\n{}\n{}\n{}",
        gate(0, 0),
        variable(6, 20),
        clause(14, 4),
        link(4, 2, 3),
        terminal(-8, 2),
        cleaner(-6)
    ));
}

#[test]
fn card_gadgets() {
    use cards::gadgets::{
        clause, diamond_dummies, heart_dummies, high_clubs, spine, stopper, variable,
    };
    let [a, b, c] = [9, 12, 15].map(|rank| Card::new(Spades, rank));
    let instances = [
        &spine(1) as &dyn std::fmt::Display,
        &variable(1, a, b, c),
        &heart_dummies(1),
        &diamond_dummies(1),
        &clause(2, 4, 4),
        &stopper(29, a, b),
        &high_clubs(29),
    ];
    assert_snapshot!(instances.map(ToString::to_string).join("\n"));
}

#[test]
fn smallest_board() {
    assert_snapshot!(ChessReduction::new(&formula! { (x) & (!x) }, Form::Repaired).unwrap());
}

#[test]
fn card_paper_example() {
    assert_snapshot!(CardReduction::new(&CARD_PAPER_EXAMPLE, Form::AsPublished).unwrap());
}
