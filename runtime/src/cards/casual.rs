//! A casual player of Forty Thieves, by whose luck a deal is graded.
//!
//! The player never looks into the stock, plans nothing and takes nothing back. Each turn it makes
//! a move of the first of these kinds that it can, chosen at random among those of that kind:
//!
//! 1. a card goes to a foundation;
//! 2. a card or a run is built on another, or the waste's top card fills a space;
//! 3. a card is drawn, or the waste is turned over.
//!
//! A card that is built on another leaves it only for a foundation, so no card
//! goes to and fro, and every game ends. One time in ten the player overlooks the moves of the
//! first two kinds and draws, so that a grade does not hang on one line of play.

use super::layout::Layout;
use super::moves::{Move, Place};
use super::position::Position;
use crate::play::game::Game;
use crate::random::Random;
use crate::sort::Sort;

const GAMES: u32 = 200;
const OVERLOOKS_ONE_IN: u32 = 10;

impl Layout {
    /// How many cards a casual player fails to get home, as a mean over 200 seeded games. It is the grade
    /// that `lonehand deal` gives, and does not tell whether the layout can be won.
    #[expect(
        clippy::missing_panics_doc,
        reason = "the player makes only legal moves"
    )]
    pub fn difficulty(&self) -> f64 {
        let mut random = Random::new(0);
        let mut total = 0;
        for _ in 0..GAMES {
            let mut position = self.position();
            while let Some(step) = choose(&position, &mut random) {
                position.play(step).expect("the move is a legal one");
            }
            let in_piles: usize = position.tableau().map(<[_]>::len).sum();
            total += in_piles + position.waste().len() + position.stock().len();
        }
        total as f64 / f64::from(GAMES)
    }
}

fn choose(position: &Position, random: &mut Random) -> Option<Move> {
    let mut moves = position.legal_moves();
    let draw = [Move::DRAW, Move::REDEAL]
        .into_iter()
        .find(|step| moves.contains(step));
    if draw.is_some() && random.below(OVERLOOKS_ONE_IN) == 0 {
        return draw;
    }
    if moves.iter().any(|step| step.to == Place::Foundation) {
        moves.retain(|step| step.to == Place::Foundation);
    } else {
        moves.retain(|&step| is_a_build(position, step));
    }
    if moves.is_empty() {
        return draw;
    }
    // A grade must not depend on the order of the legal moves.
    moves.order();
    Some(moves[random.below(moves.len() as u32) as usize])
}

/// Whether a legal move is of the second kind.
fn is_a_build(position: &Position, step: Move) -> bool {
    match (step.from, step.from.pile(), step.to) {
        (Place::Waste, _, Place::Pile(_)) => true,
        (from, Some(pile), Place::Pile(_)) => {
            let under = position.top(Place::Run(pile, from.cards() + 1));
            let build = position.rules().build;
            let is_built = position
                .top(from)
                .zip(under)
                .is_some_and(|(card, under)| build.allows(card, under));
            !is_built && position.top(step.to).is_some()
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grade(text: &str) -> String {
        format!("{:.2}", text.parse::<Layout>().unwrap().difficulty())
    }

    #[test]
    fn the_grade_counts_the_cards_that_stay_out() {
        let home = "ranks: 2\nfoundations: 2H 2H 2D 2D 2C 2C 2S";
        assert_eq!(grade(&format!("{home}\n2S AS")), "0.00");
        assert_eq!(grade(&format!("{home}\nAS 2S")), "2.00");
        // Only planning would move the two aside.
        assert_eq!(grade(&format!("{home}\nAS 2S\n-")), "2.00");
    }
}
