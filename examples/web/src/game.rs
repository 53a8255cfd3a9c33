//! A game in progress, as a JavaScript class.

use crate::packs::{DEALS, LEVELS};
use crate::view;
use lonehand::cards::{self, Place};
use lonehand::{Board, Game as _, Layout, Playthrough, Puzzle, chess};
use wasm_bindgen::prelude::wasm_bindgen;

/// A `Playthrough` of either game, since JavaScript cannot be given a generic type.
#[wasm_bindgen]
pub struct Game(Either);

enum Either {
    Chess(Box<Playthrough<Board>>),
    Cards(Box<Playthrough<Layout>>),
}

/// Runs the same code on whichever game it is.
macro_rules! either {
    ($either:expr, $game:ident => $code:expr) => {
        match $either {
            Either::Chess($game) => $code,
            Either::Cards($game) => $code,
        }
    };
}

#[wasm_bindgen]
impl Game {
    /// Starts a chess level, if the pack has so many.
    pub fn level(index: usize) -> Option<Game> {
        let game = Playthrough::new(LEVELS.get(index)?.clone());
        Some(Self(Either::Chess(Box::new(game))))
    }

    /// Starts a deal, if the pack has so many.
    pub fn deal(index: usize) -> Option<Game> {
        let game = Playthrough::new(DEALS.get(index)?.clone());
        Some(Self(Either::Cards(Box::new(game))))
    }

    /// Everything that the page shows, as JSON.
    pub fn view(&self) -> String {
        let view = match &self.0 {
            Either::Chess(game) => view::chess(game),
            Either::Cards(game) => view::cards(game),
        };
        view.to_string()
    }

    /// Plays the legal move that the view lists at this index, if there is one.
    pub fn play(&mut self, index: usize) -> bool {
        either!(&mut self.0, game => {
            let legal = game.position().legal_moves();
            legal.get(index).is_some_and(|&step| game.play(step).is_ok())
        })
    }

    /// Why no move goes between the places that the view has these names for.
    pub fn refusal(&self, from: &str, to: &str) -> Option<String> {
        match &self.0 {
            Either::Chess(game) => {
                refusal(game, chess::Move::new(from.parse().ok()?, to.parse().ok()?))
            }
            Either::Cards(game) => refusal(game, cards::Move::new(place(from)?, place(to)?)),
        }
    }

    /// Takes back so many moves.
    pub fn undo(&mut self, count: usize) {
        either!(&mut self.0, game => game.undo_to(game.moves().len().saturating_sub(count)));
    }

    /// Plays the move that was last taken back, if there is one.
    pub fn redo(&mut self) -> bool {
        either!(&mut self.0, game => game.redo().is_some())
    }

    /// Works on the status for about so many steps. Returns whether there is more to do.
    pub fn think(&mut self, steps: u32) -> bool {
        either!(&mut self.0, game => game.think(steps.into()))
    }

    /// The text that `restore` reads.
    pub fn save(&self) -> String {
        either!(&self.0, game => game.save())
    }

    /// Goes on from a saved game, unless the text is damaged or is about another puzzle.
    pub fn restore(&mut self, text: &str) -> bool {
        either!(&mut self.0, game => restore(game, text))
    }
}

fn refusal<P: Puzzle>(game: &Playthrough<P>, step: P::Move) -> Option<String> {
    let illegal = game.position().clone().play(step).err()?;
    Some(game.position().explain(&illegal))
}

fn place(name: &str) -> Option<Place> {
    match name {
        "stock" => Some(Place::Stock),
        "waste" => Some(Place::Waste),
        "foundation" => Some(Place::Foundation),
        _ => Some(Place::Pile(name.strip_prefix("pile ")?.parse().ok()?)),
    }
}

/// The puzzles are compared in print, because `==` leaves out a board's size.
fn restore<P: Puzzle>(game: &mut Playthrough<P>, text: &str) -> bool {
    match Playthrough::<P>::restore(text) {
        Ok(saved) if saved.puzzle().to_string() == game.puzzle().to_string() => {
            *game = saved;
            true
        }
        _ => false,
    }
}
