//! The checker of the evidence `positions`, on lists that no writer made.

use fastrand::Rng;
use lonehand::cards::{Card, Layout, Position, Rules, Setup, Suit};
use lonehand::certificate::{VerifyError, verify_board, verify_layout};
use lonehand::{Game, chess::Board};
use std::collections::HashSet;

const MEMORY: usize = 1 << 28;

fn certificate(lines: &str) -> String {
    format!("lonehand certificate 1\nevidence positions\n{lines}closed\n")
}

fn verify(layout: &Layout, lines: &str) -> Result<(), VerifyError> {
    verify_layout(layout, certificate(lines).as_bytes(), MEMORY)
}

#[test]
fn a_list_for_a_board_needs_its_start_and_no_win() {
    let refusal = |board: &str, lines: &str| {
        let board: Board = board.parse().unwrap();
        let result = verify_board(&board, certificate(lines).as_bytes(), MEMORY);
        result.err().map(|refusal| refusal.to_string())
    };
    assert_eq!(
        refusal("P R . N", "Pa1 Rb1 Nd1\n").unwrap(),
        "line 3: a move leads to `Pa1 Rd1`, which is not listed"
    );
    assert_eq!(
        refusal("P R", "").unwrap(),
        "line 3: the starting position is not listed"
    );
    assert_eq!(
        refusal("P R", "Pa1 Rb1\nRa1\n").unwrap(),
        "line 4: this position is won"
    );
    assert_eq!(refusal("P N", "Pa1 Nb1\n"), None);
}

/// Two suits of up to three ranks, under either rules.
fn small_layout(random: &mut Rng) -> Layout {
    let mut setup = Setup::default();
    setup.rules = [Rules::Classic, Rules::Generalized][random.usize(..2)];
    setup.ranks = 3;
    setup.foundations = [[0, 0], [random.u32(..3), random.u32(1..3)], [3, 3], [3, 3]];
    let mut cards = Vec::new();
    for (suit, tops) in Suit::ALL.into_iter().zip(setup.foundations) {
        for top in tops {
            cards.extend((top + 1..=3).map(|rank| Card::new(suit, rank)));
        }
    }
    random.shuffle(&mut cards);
    setup.stock = cards.split_off(cards.len() - random.usize(..4));
    setup.tableau = vec![Vec::new(); random.usize(2..4)];
    for card in cards {
        let pile = random.usize(..setup.tableau.len());
        setup.tableau[pile].push(card);
    }
    Layout::new(&setup).unwrap()
}

fn can_be_won(position: &Position, seen: &mut HashSet<Position>) -> bool {
    if !seen.insert(position.clone()) {
        return false;
    }
    position.is_won()
        || position.legal_moves().into_iter().any(|step| {
            let mut next = position.clone();
            next.play(step).unwrap();
            can_be_won(&next, seen)
        })
}

/// The line for a layout's start, by `docs/reference/certificate-format.md`.
fn first_line(layout: &Layout) -> String {
    let homes = Suit::ALL.map(|suit| {
        layout
            .foundations(suit)
            .map(|top| top.to_string())
            .join("/")
    });
    let mut tableau = layout.to_setup().tableau;
    tableau.sort();
    let mut piles = Vec::new();
    for pile in tableau {
        let cards: Vec<String> = pile.iter().map(Card::to_string).collect();
        piles.push(format!("[{}]", cards.join(" ")));
    }
    let stock = layout.stock().len();
    let waste = if layout.rules() == Rules::Classic {
        " waste []"
    } else {
        ""
    };
    format!(
        "home {} stock {stock}{waste} piles {}\n",
        homes.join(" "),
        piles.join(" ")
    )
}

/// Adds whatever position the checker asks for, until it accepts or meets a win. So this tests its
/// lemmas alone: if they left out a move that every win needs, it would accept.
#[test]
fn the_positions_that_a_layout_owes_hold_a_win_exactly_when_it_has_one() {
    let mut wins = 0;
    let mut losses = 0;
    for seed in 0..150 {
        let layout = small_layout(&mut Rng::with_seed(seed));
        let is_winnable = can_be_won(&layout.position(), &mut HashSet::new());
        let mut lines = first_line(&layout);
        // Each turn checks the whole list again, so long ones are left out.
        for _ in 0..40 {
            let Err(refusal) = verify(&layout, &lines) else {
                assert!(!is_winnable, "seed {seed}");
                losses += 1;
                break;
            };
            let Some(owed) = refusal.reason.split('`').nth(1) else {
                assert_eq!(refusal.reason, "this position is won", "seed {seed}");
                assert!(is_winnable, "seed {seed}");
                wins += 1;
                break;
            };
            lines = lines + owed + "\n";
        }
    }
    assert!(wins >= 30 && losses >= 30, "{wins} wins, {losses} losses");
}
