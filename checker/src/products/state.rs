//! One suit's share of a position, and the rules of play within a suit. A card is just its rank.

/// Cards that play has put in a space, each on the next higher one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Run {
    pub top: u8,
    pub bottom: u8,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct State {
    /// The top ranks of the two foundations, the higher first.
    pub home: [u8; 2],
    /// The numbers of the suit's talon cards that lie in the waste, rising.
    pub waste: Vec<u8>,
    /// For each pile, how many cards of the suit play has built on its last dealt card.
    pub covers: [u8; MOST_PILES],
    /// In rising order, since spaces are alike.
    pub runs: Vec<Run>,
}

pub const MOST_PILES: usize = 14;

/// All of a hub that a suit's moves depend on.
#[derive(Default, PartialEq, Eq, Hash)]
pub struct View {
    /// The piles whose last dealt card is of this suit.
    pub piles: Vec<Dealt>,
    /// The waste's top card, if it is of this suit.
    pub waste: Option<u8>,
    pub has_space: bool,
    pub takes_back: bool,
}

#[derive(PartialEq, Eq, Hash)]
pub struct Dealt {
    pub pile: usize,
    pub rank: u8,
    pub is_bottom: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Pile(usize),
    /// By its index in [`State::runs`].
    Run(usize),
    Waste,
    Space,
    Home,
}

/// A card that is free to move.
struct Top {
    rank: u8,
    place: Place,
    is_alone_in_pile: bool,
}

/// What a move means outside its suit.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Effect {
    pub is_safe: bool,
    /// The pile that loses a dealt card.
    pub leaves_pile: Option<u8>,
    pub leaves_waste: bool,
    /// How many more spaces the suit fills, from -1 to 1.
    pub fills: i8,
}

impl State {
    /// The first safe move alone, if there is one. Otherwise every move of the suit's cards, except
    /// that of a card from a pile of its own to a space, which only changes the order of the piles.
    pub fn moves(&self, view: &View) -> Vec<(Effect, Self)> {
        let tops = self.tops(view);
        // Both copies of the next lower card are home, so no card could be built on this one.
        if let Some(safe) = tops.iter().find(|card| card.rank == self.home[1] + 1) {
            let (mut effect, next) = self.after(safe, Place::Home);
            effect.is_safe = true;
            return vec![(effect, next)];
        }
        // A card that would be safe is not taken back, since its only move would be home again.
        let back = (view.takes_back && self.home[0] > self.home[1] + 1).then_some(Top {
            rank: self.home[0],
            place: Place::Home,
            is_alone_in_pile: false,
        });
        let mut moves = Vec::new();
        for card in tops.iter().chain(&back) {
            if card.rank == self.home[0] + 1 {
                moves.push(self.after(card, Place::Home));
            }
            for parent in &tops {
                if parent.rank == card.rank + 1 && parent.place != Place::Waste {
                    moves.push(self.after(card, parent.place));
                }
            }
            if view.has_space && !card.is_alone_in_pile {
                moves.push(self.after(card, Place::Space));
            }
        }
        moves
    }

    fn tops(&self, view: &View) -> Vec<Top> {
        let mut tops = Vec::new();
        let mut add = |rank, place, is_alone_in_pile| {
            tops.push(Top {
                rank,
                place,
                is_alone_in_pile,
            });
        };
        for dealt in &view.piles {
            let covers = self.covers[dealt.pile];
            // Only in nonsense could this fall below the ace.
            let rank = dealt.rank.saturating_sub(covers);
            let is_alone = dealt.is_bottom && covers == 0;
            add(rank, Place::Pile(dealt.pile), is_alone);
        }
        for (index, run) in self.runs.iter().enumerate().rev() {
            add(run.top, Place::Run(index), run.top == run.bottom);
        }
        if let Some(rank) = view.waste {
            add(rank, Place::Waste, false);
        }
        tops
    }

    fn after(&self, card: &Top, to: Place) -> (Effect, Self) {
        let rank = card.rank;
        let mut next = self.clone();
        let mut effect = Effect::default();
        match to {
            Place::Pile(pile) => next.covers[pile] += 1,
            Place::Run(index) => next.runs[index].top = rank,
            Place::Space => {
                next.runs.push(Run {
                    top: rank,
                    bottom: rank,
                });
                effect.fills += 1;
            }
            Place::Home if rank > self.home[0] => next.home[0] = rank,
            Place::Home => next.home[1] = rank,
            Place::Waste => unreachable!("only a draw goes to the waste"),
        }
        match card.place {
            Place::Pile(pile) if self.covers[pile] > 0 => next.covers[pile] -= 1,
            Place::Pile(pile) => effect.leaves_pile = Some(pile as u8),
            Place::Run(index) if rank < self.runs[index].bottom => next.runs[index].top += 1,
            Place::Run(index) => {
                next.runs.remove(index);
                effect.fills -= 1;
            }
            Place::Waste => {
                next.waste.pop();
                effect.leaves_waste = true;
            }
            Place::Home => next.home[0] -= 1,
            Place::Space => unreachable!("a space has no card"),
        }
        next.runs.sort_unstable();
        (effect, next)
    }
}
