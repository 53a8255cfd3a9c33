//! The positions of a board and of a layout: their texts, and their moves, which are those that
//! replay a win.
//!
//! Three lemmas keep the list for a layout short. `docs/proofs/certificates.md` has their arguments.
//!
//! - *Order of piles.* No rule asks which pile is which, so the text sorts them.
//! - *Dead waste.* The generalized rules never look at the waste, so the text leaves it out.
//! - *Safe move.* A card on a pile or the waste is safe if it can go home and both copies of its
//!   child are there, or unless cards build by suit, all eight of that rank. If a position can be won, it is won sooner after such a move, so the other
//!   moves are not owed.

use crate::error::{Checked, Failure};
use crate::positions::Space;
use lonehand_runtime::Game;
use lonehand_runtime::cards::{self, Build, Card, Layout, Move, Place, Suit};
use lonehand_runtime::chess::{self, Board, Piece};
use std::fmt::{Display, Write};

impl Space for Board {
    type Position = chess::Position;
    const BYTES_PER_LETTER: usize = 64;

    fn print(&self, position: &chess::Position) -> String {
        let mut text = String::new();
        for piece in position.pieces() {
            print_piece(&mut text, piece, self.rules());
        }
        text
    }

    fn refuse_goal(&self, position: &chess::Position) -> Checked {
        refuse_win(position)
    }

    fn successors(&self, position: &chess::Position) -> impl Iterator<Item = chess::Position> {
        let moves = position.legal_moves();
        moves.into_iter().map(|step| after(position, step))
    }
}

impl Space for Layout {
    type Position = cards::Position;
    const BYTES_PER_LETTER: usize = 12;

    fn print(&self, position: &cards::Position) -> String {
        let mut text = print_all_but_piles(position, self.rules());
        let mut piles: Vec<&[Card]> = position.tableau().collect();
        piles.sort_unstable();
        for pile in piles {
            print_pile(&mut text, pile);
        }
        text
    }

    fn refuse_goal(&self, position: &cards::Position) -> Checked {
        refuse_win(position)
    }

    fn successors(&self, position: &cards::Position) -> impl Iterator<Item = cards::Position> {
        let mut moves = position.legal_moves();
        let safe_cards = moves.iter().filter_map(|&step| safe_card(position, step));
        // The choice goes by the card, so that it does not depend on the order of the piles.
        if let Some(least) = safe_cards.min() {
            moves.retain(|&step| safe_card(position, step) == Some(least));
        }
        moves.into_iter().map(|step| after(position, step))
    }
}

/// The card of a legal move, if the move is safe.
fn safe_card(position: &cards::Position, step: Move) -> Option<Card> {
    let card = position.top(step.from)?;
    let mut lower = position.foundations(card.suit)[1];
    if position.rules().build != Build::SameSuit {
        for suit in Suit::ALL {
            lower = lower.min(position.foundations(suit)[1]);
        }
    }
    let goes_home = step.from != Place::Stock && step.to == Place::Foundation;
    (goes_home && lower >= card.rank - 1).then_some(card)
}

fn refuse_win(position: &impl Game) -> Checked {
    if position.is_won() {
        return Err(Failure::unproved("this position is won"));
    }
    Ok(())
}

/// The position after one of its legal moves.
fn after<G: Game>(position: &G, step: G::Move) -> G {
    let mut next = position.clone();
    next.play(step).expect("a legal move can be played");
    next
}

/// Adds `Rd4`, or `Rd4:2` for a piece with two captures left.
pub(crate) fn print_piece(text: &mut String, piece: Piece, rules: chess::Rules) {
    let gap = if text.is_empty() { "" } else { " " };
    let _ = write!(text, "{gap}{}{}", piece.kind, piece.square);
    if let Some(captures) = rules.captures_left(piece) {
        let _ = write!(text, ":{captures}");
    }
}

/// `home 2/1 0/0 0/0 0/0 stock 5 waste [3H] piles`. The stock is only ever drawn from its top, so
/// its size says which cards it holds, unless there are redeals.
pub(crate) fn print_all_but_piles(position: &cards::Position, rules: cards::Rules) -> String {
    let mut text = "home".to_owned();
    for suit in Suit::ALL {
        let [higher, lower] = position.foundations(suit);
        let _ = write!(text, " {higher}/{lower}");
    }
    let _ = write!(text, " stock {}", position.stock().len());
    if rules.passes > 1 {
        print_pile(&mut text, &position.stock().collect::<Vec<_>>());
        let _ = write!(text, " passes {}", position.rules().passes);
    }
    if rules != cards::Rules::Generalized {
        text.push_str(" waste");
        print_pile(&mut text, position.waste());
    }
    text + " piles"
}

/// Adds ` [AS 3S]`, bottom card first.
pub(crate) fn print_pile(text: &mut String, cards: &[impl Display]) {
    text.push_str(" [");
    for (height, card) in cards.iter().enumerate() {
        let gap = if height == 0 { "" } else { " " };
        let _ = write!(text, "{gap}{card}");
    }
    text.push(']');
}
