//! Takes needless moves out of a win.
//!
//! Depth-first search may shuffle cards among spaces for thousands of moves before one that matters.
//! Two passes take turns to undo that. *Jumping* goes from each position to the latest one of the
//! line that one or two moves reach. *Merging* makes one move of two moves of the same card.

use super::ids::CardId;
use super::trail::{Fingerprint, Trail};
use crate::cards::layout::Layout;
use crate::cards::moves::{Move, Place};
use crate::play::game::Game;
use crate::search::{Meter, Stop};
use crate::sort::Sort;

/// One pass can open the way for the other, but later rounds gain little.
const MOST_ROUNDS: usize = 16;
/// Listing the moves of a position takes a step for so many piles.
const PILES_FOR_A_STEP: usize = 8;
/// With more piles, there are too many pairs of moves to try.
const MOST_PILES_FOR_PAIRS: usize = 128;
/// Jumping may take this many steps for each move to a pile, besides the cost of listing moves...
const STEPS_FOR_A_BUILD: usize = 4_000;
/// ...which it may do in so many positions. A wide layout's win with few such moves is short already.
const LISTS_FOR_A_BUILD: usize = 4;
/// Merging looks this far ahead for a card's next move, which keeps it linear.
const FARTHEST_MERGE: usize = 400;
/// So many moves are played or looked at in the time of one step.
const MOVES_FOR_A_STEP: usize = 4;

/// Each round ends with a win, so running out of time only ends the polishing.
pub(super) async fn shorten(layout: &Layout, mut line: Vec<Move>, meter: &mut Meter) -> Vec<Move> {
    let mut trail = Trail::new(layout);
    for _ in 0..MOST_ROUNDS {
        let builds = line.iter().filter(|step| is_build(**step)).count();
        let for_a_build = STEPS_FOR_A_BUILD + LISTS_FOR_A_BUILD * listing_cost(&trail);
        let allowance = (builds as u64).saturating_mul(for_a_build as u64);
        let jumped = jump(&mut trail, &line, allowance, meter).await;
        let mut shorter = match jumped {
            Ok(Some(jumped)) if jumped.len() < line.len() => jumped,
            Ok(_) => line.clone(),
            Err(_) => break,
        };
        let merged = merge(&mut trail, &mut shorter, meter).await;
        // Fingerprints can collide, so the rules have the last word.
        if shorter.len() == line.len() || !wins(layout, &shorter) {
            break;
        }
        line = shorter;
        if merged.is_err() {
            break;
        }
    }
    line
}

fn is_build(step: Move) -> bool {
    matches!(step.to, Place::Pile(_))
}

fn listing_cost(trail: &Trail) -> usize {
    1 + trail.table().piles.len() / PILES_FOR_A_STEP
}

fn wins(layout: &Layout, line: &[Move]) -> bool {
    let mut position = layout.position();
    for &step in line {
        if position.play(step).is_err() {
            return false;
        }
    }
    position.is_won()
}

/// The positions of a line, sorted, each with the number of moves that led to it.
struct Visits(Vec<(Fingerprint, usize)>);

impl Visits {
    fn new(trail: &mut Trail, line: &[Move]) -> Self {
        trail.rewind(0);
        let mut visits = vec![(trail.fingerprint(), 0)];
        for &step in line {
            trail.play(step);
            visits.push((trail.fingerprint(), trail.depth()));
        }
        visits.order();
        Self(visits)
    }

    /// When the line was last in the trail's position. A position off the line counts as the start.
    fn latest(&self, trail: &Trail) -> usize {
        let wanted = trail.fingerprint();
        let end = self.0.partition_point(|visit| visit.0 <= wanted);
        match self.0[..end].last() {
            Some(&(fingerprint, time)) if fingerprint == wanted => time,
            _ => 0,
        }
    }
}

/// One or two moves that lead back to the line.
struct Jump {
    first: Move,
    second: Option<Move>,
    /// Where in the line they land, less one if there is a second move to pay for.
    worth: usize,
}

/// The line, with a jump wherever one saves moves. `None` if that takes more steps than allowed.
async fn jump(
    trail: &mut Trail,
    line: &[Move],
    allowance: u64,
    meter: &mut Meter,
) -> Result<Option<Vec<Move>>, Stop> {
    let end = meter.spent().saturating_add(allowance);
    let visits = Visits::new(trail, line);
    trail.rewind(0);
    let mut shorter = Vec::new();
    while !trail.table().is_won() {
        meter.offer_pause().await;
        let left = end.saturating_sub(meter.spent());
        let best = meter.for_at_most(left, |meter| best_jump(trail, &visits, meter))?;
        // The line's own next move is always on offer, unless fingerprints have collided.
        let Some(best) = best.flatten() else {
            return Ok(None);
        };
        trail.play(best.first);
        shorter.push(best.first);
        if let Some(second) = best.second {
            trail.play(second);
            shorter.push(second);
        }
    }
    Ok(Some(shorter))
}

fn best_jump(trail: &mut Trail, visits: &Visits, meter: &mut Meter) -> Result<Option<Jump>, Stop> {
    let depth = trail.depth();
    let now = visits.latest(trail);
    let mut best: Option<Jump> = None;
    let mut offer = |first, second, worth| {
        if worth > best.as_ref().map_or(now, |best| best.worth) {
            best = Some(Jump {
                first,
                second,
                worth,
            });
        }
    };
    for first in paid_moves(trail, meter)? {
        trail.play(first);
        offer(first, None, visits.latest(trail));
        if trail.table().piles.len() <= MOST_PILES_FOR_PAIRS {
            for second in paid_moves(trail, meter)? {
                trail.play(second);
                offer(first, Some(second), visits.latest(trail).saturating_sub(1));
                trail.rewind(depth + 1);
            }
        }
        trail.rewind(depth);
    }
    Ok(best)
}

/// The moves of this position, with the cost of listing and trying them charged.
fn paid_moves(trail: &Trail, meter: &mut Meter) -> Result<Vec<Move>, Stop> {
    let moves = trail.table().moves();
    meter.spend((listing_cost(trail) + moves.len()) as u64)?;
    Ok(moves)
}

/// Wherever a card is put on a pile and moved again later, tries one move in place of the two.
/// The line is whole even if a limit ends the pass.
async fn merge(trail: &mut Trail, line: &mut Vec<Move>, meter: &mut Meter) -> Result<(), Stop> {
    trail.rewind(0);
    // The moves before `kept` are played, and those from `next` on are still to come.
    let mut kept = 0;
    let mut next = 0;
    let mut result = Ok(());
    while next < line.len() && result.is_ok() {
        meter.offer_pause().await;
        let rest = &line[next..line.len().min(next + FARTHEST_MERGE)];
        let second = next_move_of_first_card(rest);
        result = meter.spend((1 + second.unwrap_or(0) / MOVES_FOR_A_STEP) as u64);
        if let Some(second) = second
            && let Some(merged) = merge_ends(trail, &rest[..=second])
        {
            let end = next + second + 1;
            next = end - merged.len();
            line[next..end].copy_from_slice(&merged);
        } else {
            trail.play(line[next]);
            line[kept] = line[next];
            kept += 1;
            next += 1;
        }
    }
    line.drain(kept..next);
    result
}

/// The stretch with its first and last moves made one, at the later or else at the earlier time,
/// if that leads to the same position.
fn merge_ends(trail: &mut Trail, stretch: &[Move]) -> Option<Vec<Move>> {
    let [first, between @ .., last] = stretch else {
        return None;
    };
    let depth = trail.depth();
    let mut moved = Vec::new();
    for &step in stretch {
        moved.push((step, trail.play(step)));
    }
    let goal = trail.fingerprint();
    trail.rewind(depth);

    let merged = [(Move::new(first.from, last.to), moved[0].1)];
    // A card that only comes back need not move at all.
    let comes_back = first.from == last.to;
    let merged = if comes_back { &[] } else { &merged[..] };
    let between = &moved[1..=between.len()];
    for parts in [[between, merged], [merged, between]] {
        let shorter = parts.concat();
        let arrives = follows(trail, &shorter) && trail.fingerprint() == goal;
        trail.rewind(depth);
        if arrives {
            return Some(shorter.iter().map(|&(step, _)| step).collect());
        }
    }
    None
}

/// Plays the moves for as long as each is legal and takes its card. Returns whether all were.
fn follows(trail: &mut Trail, moves: &[(Move, CardId)]) -> bool {
    for &(step, card) in moves {
        if !trail.allows(step) || trail.play(step) != card {
            return false;
        }
    }
    true
}

/// If the first move puts a card from a pile or the waste on a pile, the index of the move that takes it
/// off again alone.
fn next_move_of_first_card(line: &[Move]) -> Option<usize> {
    let (Place::Pile(_) | Place::Waste, Place::Pile(pile)) = (line[0].from, line[0].to) else {
        return None;
    };
    let mut cards_on_it = 0;
    for (index, step) in line.iter().enumerate().skip(1) {
        if step.to.pile() == Some(pile) {
            cards_on_it += step.from.cards();
        } else if step.from.pile() == Some(pile) {
            if cards_on_it < step.from.cards() {
                return (step.from.cards() == 1).then_some(index);
            }
            cards_on_it -= step.from.cards();
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{Limits, unbroken};

    #[test]
    fn a_win_that_wanders_among_spaces_comes_out_short() {
        let text = "ranks: 3\nfoundations: AD AD AC AC\nAS 3S\nAH 2S\nAS 3H\nAH 2H\n-\n-\n-\n-\n\
                    stock: 2S 3S 2H 3H 2D 2D 3D 3D 2C 2C 3C 3C";
        let layout: Layout = text.parse().unwrap();
        let limits = Limits::default().threads(1).steps(1_000_000);
        let random = &mut fastrand::Rng::with_seed(1);
        let mut position = layout.position();
        let mut line = Vec::new();
        while line.len() < 5_000 {
            let mut moves = position.legal_moves();
            moves.retain(|&step| is_build(step));
            let step = random.choice(moves).unwrap();
            position.play(step).unwrap();
            line.push(step);
        }
        line.extend(position.to_layout().solve(&limits).moves().unwrap());

        let shorter = unbroken(shorten(&layout, line, &mut Meter::new(&limits)));
        assert!(wins(&layout, &shorter));
        // Twenty cards go home, twelve of them after a draw.
        assert!(shorter.len() <= 32 + 16, "{} moves", shorter.len());
    }

    #[test]
    fn a_closed_stock_allows_no_draw() {
        let text = "rules: generalized\nranks: 1\nfoundations: AH AH AD AD AC AC\nAS\nstock: AS";
        let layout: Layout = text.parse().unwrap();
        let mut trail = Trail::new(&layout);
        assert!(!trail.allows(Move::DRAW));
        trail.play(Move::new(Place::Pile(0), Place::Foundation));
        assert!(trail.allows(Move::DRAW));
    }
}
