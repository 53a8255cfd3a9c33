//! One row of a card check, as a certificate lists its positions. Every uncovered `_` may leave.

use super::packed::{Mover, Packing, Word};
use super::spread::{SLOT, Slots, Spread};
use super::target::{Reading, Target};
use crate::instance::Pile;
use crate::proof::budget::Halt;
use crate::proof::check::Check;
use crate::proof::goal::Goal;
use crate::proof::rows::Row;
use lonehand_runtime::cards::{Card, Move, Suit};
use lonehand_runtime::internals::{Space, push_word};

pub(crate) struct PileSpace<'a> {
    spread: Spread<'a>,
    packing: Packing,
    /// One of the goals holds.
    target: Target,
}

impl<'a> PileSpace<'a> {
    pub(in crate::proof) fn new(
        check: &'a Check<Pile>,
        row: &Row<'_>,
        goals: &[&Goal],
    ) -> Result<Self, Halt> {
        let mut spread = Spread::new(check, row)?;
        // The text marks only the cards that these goals ask about.
        let mut asked = Vec::new();
        for goal in goals {
            for atom in goal.atoms() {
                if let Goal::Move(path) = atom {
                    asked.extend(spread.piles_under(path));
                }
            }
        }
        spread.followed.retain(|pile| asked.contains(pile));

        let packing = Packing::new(&spread);
        let mut targets = Vec::new();
        for goal in goals {
            targets.push(Target::new(goal, Reading::EveryPile, &spread, &packing));
        }
        Ok(Self {
            spread,
            packing,
            target: Target::Any(targets),
        })
    }
}

impl Space for PileSpace<'_> {
    type Position = Vec<Word>;
    type Move = Move;
    const BYTES_PER_LETTER: usize = 16;

    fn start(&self) -> Vec<Word> {
        self.packing.start()
    }

    fn print(&self, position: &Vec<Word>) -> String {
        let packing = &self.packing;
        let mut text = "home".to_owned();
        for suit in Suit::ALL {
            let higher = packing.foundation(position, suit as usize, 0);
            let lower = packing.foundation(position, suit as usize, 1);
            push_word(&mut text, &format_args!("{higher}/{lower}"));
        }
        let stock = packing.stock_left(position);
        push_word(&mut text, &format_args!("stock {stock}"));
        if self.spread.setup.rules.waste_plays() {
            text.push_str(" waste [");
            for card in packing.waste(position) {
                push_word(&mut text, &card);
            }
            text.push(']');
        }
        text.push_str(" piles");
        for pile in 0..self.spread.owners.len() {
            text.push_str(" [");
            for (below, card) in packing.pile(position, pile).into_iter().enumerate() {
                push_card(&mut text, card, packing.origin(position, pile, below + 1));
            }
            text.push(']');
        }
        text
    }

    fn is_goal(&self, position: &Vec<Word>) -> bool {
        self.target.holds(&self.packing, position)
    }

    fn moves(&self, position: &Vec<Word>) -> Vec<Move> {
        let mut mover = Mover::new(&self.packing, Slots::Leave);
        mover.moves(position).to_vec()
    }

    fn after(&self, position: &Vec<Word>, step: Move) -> Vec<Word> {
        let mut next = position.clone();
        self.packing.play(&mut next, step);
        next
    }
}

fn push_card(text: &mut String, card: Card, origin: Option<usize>) {
    match origin {
        Some(pile) => push_word(text, &format_args!("{card}#{pile}")),
        None if card == SLOT => push_word(text, &'_'),
        None => push_word(text, &card),
    }
}
