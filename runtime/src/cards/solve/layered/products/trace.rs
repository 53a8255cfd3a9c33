//! Finds the moves of a win from the record of how each product arose.
//!
//! The record says which product came from which, and by what kind of move, but not by which
//! local states. So the trace goes backwards from the won position. At each product it asks each
//! suit for a state of the parent product that leads to the suit's present one, and for the way.

use super::hub::{Hub, SUITS};
use super::local::{Context, Effect, Local, LocalMove, Site};
use super::sets::{Memo, SetId};
use super::suit::SuitSpace;
use crate::cards::moves::Move;
use crate::cards::solve::layered::code::Code;
use crate::cards::solve::layered::deal::Deal;
use crate::cards::solve::layered::state::State;
use crate::cards::solve::layered::step::{Spot, Step};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ProductId(pub u32);

#[derive(Clone, Copy)]
pub(super) struct Product {
    pub hub: Hub,
    pub sets: [SetId; SUITS],
    pub origin: Origin,
}

#[derive(Clone, Copy)]
pub(super) enum Origin {
    /// The position before any move, not yet closed.
    Start,
    /// It is that one, closed.
    Closure(ProductId),
    Draw(ProductId),
    Exit {
        parent: ProductId,
        suit: u8,
        effect: Effect,
    },
    Join([ProductId; 2]),
}

/// A move of the suit with this number, or `None` for a draw.
type Traced = Option<(usize, LocalMove)>;

/// A way from one local state to another.
struct Way {
    start: Local,
    /// The last one first.
    moves: Vec<LocalMove>,
}

pub(super) fn winning_line(
    deal: &Deal,
    suits: &mut [SuitSpace; SUITS],
    products: &[Product],
    won: ProductId,
) -> Vec<Move> {
    let mut product = products[won.0 as usize];
    let mut locals: [Local; SUITS] = std::array::from_fn(|suit| {
        let space = &suits[suit];
        space.local(space.sets.members(product.sets[suit])[0])
    });
    let mut backwards: Vec<Traced> = Vec::new();
    loop {
        let parent = match product.origin {
            Origin::Start => break,
            Origin::Join(halves) => {
                let [first, second] = halves.map(|half| products[half.0 as usize]);
                product = if holds(&first, &locals, suits) {
                    first
                } else {
                    second
                };
                continue;
            }
            Origin::Closure(parent) | Origin::Draw(parent) | Origin::Exit { parent, .. } => {
                products[parent.0 as usize]
            }
        };

        // The suit that changed the hub moved first, so its way is the last to be traced.
        let mover = match product.origin {
            Origin::Exit { suit, .. } => usize::from(suit),
            _ => 0,
        };
        for offset in 1..=SUITS {
            let suit = (mover + offset) % SUITS;
            let arrivals = arrivals(deal, &suits[suit], suit, &parent, &product);
            let context = product.hub.contexts(deal)[suit];
            let way = inner_way(&mut suits[suit], arrivals, &context, locals[suit]);
            locals[suit] = way.start;
            backwards.extend(way.moves.into_iter().map(|step| Some((suit, step))));
        }
        if matches!(product.origin, Origin::Draw(_)) {
            backwards.push(None);
        }
        product = parent;
    }
    backwards.reverse();
    on_the_table(deal, &backwards)
}

fn holds(product: &Product, locals: &[Local; SUITS], suits: &mut [SuitSpace; SUITS]) -> bool {
    (0..SUITS).all(|suit| {
        let id = suits[suit].id_of(locals[suit]);
        suits[suit].sets.members(product.sets[suit]).contains(&id)
    })
}

/// A local state as it enters a product, the parent's state that it was, and its move if it made one.
struct Arrival {
    local: Local,
    before: Local,
    step: Option<LocalMove>,
}

fn arrivals(
    deal: &Deal,
    space: &SuitSpace,
    suit: usize,
    parent: &Product,
    product: &Product,
) -> Vec<Arrival> {
    let context = parent.hub.contexts(deal)[suit];
    let drawn = product.hub.drawn;
    let mut arrivals = Vec::new();
    let mut moves = Vec::new();
    for &id in space.sets.members(parent.sets[suit]) {
        let before = space.local(id);
        match product.origin {
            Origin::Exit {
                suit: moving_suit,
                effect,
                ..
            } if usize::from(moving_suit) == suit => {
                before.list_moves(&context, space.take_back, &mut moves);
                for &step in &moves {
                    let (local, own_effect) = before.after(step);
                    if own_effect == effect {
                        arrivals.push(Arrival {
                            local,
                            before,
                            step: Some(step),
                        });
                    }
                }
            }
            Origin::Draw(_) if deal.talon[usize::from(drawn) - 1].suit() == suit => {
                arrivals.push(Arrival {
                    local: space.after_draw(before, drawn),
                    before,
                    step: None,
                });
            }
            _ => arrivals.push(Arrival {
                local: before,
                before,
                step: None,
            }),
        }
    }
    if let Origin::Exit {
        suit: mover,
        effect,
        ..
    } = product.origin
        && let (_, Some(run)) = parent.hub.after(mover.into(), effect, deal)
        && run.suit == suit
    {
        for arrival in &mut arrivals {
            arrival.local = arrival.local.with(run);
        }
    }
    arrivals
}

/// The fewest inner moves from any arrival to the goal, after the arrival's own move.
fn inner_way(
    space: &mut SuitSpace,
    mut queue: Vec<Arrival>,
    context: &Context,
    goal: Local,
) -> Way {
    // Inner moves leave the waste alone.
    queue.retain(|arrival| arrival.local.waste == goal.waste);
    let entering = queue.len();
    let mut first_seen = Memo::default();
    let mut moves = Vec::new();
    let mut index = 0;
    while queue[index].local != goal {
        let before = queue[index].local;
        let seen_at = *first_seen
            .entry(space.id_of(before).0.into())
            .or_insert(index as u32);
        if seen_at as usize == index {
            before.list_moves(context, space.take_back, &mut moves);
            for &step in &moves {
                if let (local, Effect::INNER) = before.after(step) {
                    queue.push(Arrival {
                        local,
                        before,
                        step: Some(step),
                    });
                }
            }
        }
        index += 1;
    }

    moves.clear();
    while index >= entering {
        moves.extend(queue[index].step);
        index = first_seen[&u64::from(space.id_of(queue[index].before).0)] as usize;
    }
    moves.extend(queue[index].step);
    Way {
        start: queue[index].before,
        moves,
    }
}

/// Plays the moves, to learn which pile each run and space is.
fn on_the_table(deal: &Deal, moves: &[Traced]) -> Vec<Move> {
    let mut state = State::start(deal);
    let mut line = Vec::new();
    for &traced in moves {
        let step = match traced {
            Some((suit, step)) => {
                let mut packed =
                    Step::new(spot(&state, suit, step.from), spot(&state, suit, step.to));
                if step.from == Site::Home {
                    packed.cards = Code::of(suit, step.rank).0;
                }
                packed
            }
            None => Step::DRAW,
        };
        state.play(deal, step);
        line.push(step.to_move());
    }
    line
}

fn spot(state: &State, suit: usize, site: Site) -> Spot {
    let mut piles = state.piles.iter();
    let pile = match site {
        Site::Waste => return Spot::WASTE,
        Site::Home => return Spot::HOME,
        Site::Pile(pile) => Some(usize::from(pile)),
        Site::Space => piles.position(|pile| pile.is_empty()),
        Site::Run(run) => piles.position(|pile| {
            let top = pile.top();
            pile.dealt() == 0
                && pile.run() == run.length()
                && top.suit() == suit
                && top.rank() == run.top()
        }),
    };
    Spot::pile(pile.expect("the table has what its local states say"))
}
