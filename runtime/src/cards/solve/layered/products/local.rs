//! One suit's share of a position, and the moves within that suit.

use crate::cards::solve::layered::deal::MAX_PILES;

/// A number below 16 for each pile.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct ByPile(u64);

impl ByPile {
    #[inline]
    pub fn get(self, pile: u8) -> u8 {
        (self.0 >> (4 * pile) & 0xf) as u8
    }

    #[inline]
    pub fn set(&mut self, pile: u8, value: u8) {
        debug_assert!(value < 16);
        self.0 = self.0 & !(0xf << (4 * pile)) | u64::from(value) << (4 * pile);
    }
}

/// Cards that play has put in a space, each on its parent.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Run(u8);

impl Run {
    pub const NONE: Self = Self(0);

    #[inline]
    fn new(top: u8, length: u8) -> Self {
        Self(top << 4 | length)
    }

    #[inline]
    pub fn top(self) -> u8 {
        self.0 >> 4
    }

    #[inline]
    pub fn length(self) -> u8 {
        self.0 & 0xf
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Local {
    /// For each pile whose top dealt card is of this suit, how many cards lie on that one.
    pub covers: ByPile,
    /// From the greatest down, since spaces are alike, and then [`Run::NONE`].
    pub runs: [Run; MAX_PILES],
    /// The top ranks of the two foundations, the higher first.
    pub home: [u8; 2],
    /// A bit for each of the suit's talon cards, in their order, that lies in the waste.
    pub waste: u32,
}

/// All that a suit's moves depend on outside its local state.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Context {
    /// For each pile, the rank of its top dealt card if that is of this suit, and otherwise 0.
    pub dealt: ByPile,
    /// The rank of the waste's top card if that is of this suit, and otherwise 0.
    pub waste_top: u8,
    pub has_space: bool,
    /// Whether only the waste's card may move.
    pub is_fresh: bool,
}

/// Cards that were dealt as a run, and have come to the top of their pile.
#[derive(Clone, Copy)]
pub(super) struct Uncovered {
    pub suit: usize,
    /// `None` if no card lies beneath them, so that they fill a space.
    pub pile: Option<u8>,
    pub top: u8,
    pub length: u8,
}

/// Where a card comes from or goes to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Site {
    /// A pile that still has dealt cards.
    Pile(u8),
    /// Any space that holds just this run.
    Run(Run),
    /// Any empty pile.
    Space,
    Waste,
    Home,
}

#[derive(Clone, Copy)]
pub(super) struct LocalMove {
    pub rank: u8,
    pub from: Site,
    pub to: Site,
}

/// What a move does to the hub.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Effect {
    pub uncovers: Uncovers,
    /// How many more spaces the suit fills, from -1 to 1.
    pub spaces: i8,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Uncovers {
    Nothing,
    /// The card was the top dealt one of this pile.
    Dealt(u8),
    Waste,
}

impl Effect {
    pub const INNER: Self = Self {
        uncovers: Uncovers::Nothing,
        spaces: 0,
    };
}

impl Local {
    /// Replaces `moves` with the moves to try, and tells whether the state is settled.
    ///
    /// A card is safe at home once both copies of its child are there, since it can hold no other
    /// card. That stays so when cards may come back: the children could hold only cards that are
    /// home too. For the same reason no card comes back that would be safe.
    pub fn list_moves(
        &self,
        context: &Context,
        take_back: bool,
        moves: &mut Vec<LocalMove>,
    ) -> bool {
        moves.clear();
        let mut tops = [(0, Site::Space); MAX_PILES + 2];
        let on_piles = self.list_pile_tops(context, &mut tops);
        let mut count = on_piles;
        if context.waste_top > 0 {
            tops[count] = (context.waste_top, Site::Waste);
            count += 1;
        }
        let safe = self.home[1] + 1;
        if let Some(&(rank, from)) = tops[..count].iter().find(|&&(rank, _)| rank == safe) {
            moves.push(LocalMove {
                rank,
                from,
                to: Site::Home,
            });
            return false;
        }
        if take_back && self.home[0] > safe {
            tops[count] = (self.home[0], Site::Home);
            count += 1;
        }

        for &(rank, from) in &tops[..count] {
            if context.is_fresh && from != Site::Waste {
                continue;
            }
            if rank == self.home[0] + 1 {
                moves.push(LocalMove {
                    rank,
                    from,
                    to: Site::Home,
                });
            }
            for &(top, to) in &tops[..on_piles] {
                if top == rank + 1 {
                    moves.push(LocalMove { rank, from, to });
                }
            }
            // Such a card gains nothing by moving to a space.
            let is_alone = matches!(from, Site::Run(run) if run.length() == 1);
            if context.has_space && !is_alone {
                moves.push(LocalMove {
                    rank,
                    from,
                    to: Site::Space,
                });
            }
        }
        true
    }

    /// Writes the suit's cards that are on top of piles, and counts them. Equal runs count once.
    fn list_pile_tops(&self, context: &Context, tops: &mut [(u8, Site)]) -> usize {
        let mut count = 0;
        for pile in 0..MAX_PILES as u8 {
            let dealt = context.dealt.get(pile);
            if dealt > 0 {
                tops[count] = (dealt - self.covers.get(pile), Site::Pile(pile));
                count += 1;
            }
        }
        let mut previous = Run::NONE;
        for run in self.runs {
            if run == Run::NONE {
                break;
            }
            if run != previous {
                tops[count] = (run.top(), Site::Run(run));
                count += 1;
            }
            previous = run;
        }
        count
    }

    /// The state with one more run.
    pub fn with(mut self, run: Uncovered) -> Self {
        match run.pile {
            Some(pile) => self.covers.set(pile, run.length),
            None => self.replace_run(Run::NONE, Run::new(run.top, run.length)),
        }
        self
    }

    /// The state after one of its moves.
    pub fn after(mut self, step: LocalMove) -> (Self, Effect) {
        let mut effect = Effect::INNER;
        match step.from {
            Site::Pile(pile) => match self.covers.get(pile) {
                0 => effect.uncovers = Uncovers::Dealt(pile),
                cards => self.covers.set(pile, cards - 1),
            },
            Site::Run(run) if run.length() == 1 => {
                self.replace_run(run, Run::NONE);
                effect.spaces -= 1;
            }
            Site::Run(run) => self.replace_run(run, Run::new(run.top() + 1, run.length() - 1)),
            Site::Waste => {
                self.waste ^= 1 << self.waste.ilog2();
                effect.uncovers = Uncovers::Waste;
            }
            Site::Home => self.home[0] -= 1,
            Site::Space => unreachable!("a space has no card"),
        }
        match step.to {
            Site::Pile(pile) => self.covers.set(pile, self.covers.get(pile) + 1),
            Site::Run(run) => self.replace_run(run, Run::new(step.rank, run.length() + 1)),
            Site::Space => {
                self.replace_run(Run::NONE, Run::new(step.rank, 1));
                effect.spaces += 1;
            }
            Site::Home if step.rank > self.home[0] => self.home[0] = step.rank,
            Site::Home => self.home[1] = step.rank,
            Site::Waste => unreachable!("only a draw goes to the waste"),
        }
        debug_assert!(self.home[0] >= self.home[1]);
        (self, effect)
    }

    /// Keeps the runs in their order.
    fn replace_run(&mut self, old: Run, new: Run) {
        let runs = &mut self.runs;
        let mut place = runs
            .iter()
            .position(|&run| run == old)
            .expect("the move names a run");
        runs[place] = new;
        while place > 0 && runs[place - 1] < new {
            runs.swap(place - 1, place);
            place -= 1;
        }
        while place + 1 < MAX_PILES && runs[place + 1] > new {
            runs.swap(place, place + 1);
            place += 1;
        }
    }
}
