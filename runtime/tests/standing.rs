//! A table as it stands, with the number of its deal.

use lonehand_runtime::Game;
use lonehand_runtime::cards::{Card, DealNumber, Layout, Move, Place, Position, Suit, Variant};
use lonehand_runtime::notation::DiagnosticKind;

/// Deal 1 with its piles as they are dealt, and then these lines.
fn first_deal(rest: &str) -> String {
    format!(
        "deal: 1\n{}{rest}",
        piles(&Layout::deal(1).unwrap().position())
    )
}

fn names(cards: &[Card]) -> String {
    let names: Vec<String> = cards.iter().map(Card::to_string).collect();
    if names.is_empty() {
        "-".to_owned()
    } else {
        names.join(" ")
    }
}

fn piles(position: &Position) -> String {
    position.tableau().map(|pile| names(pile) + "\n").collect()
}

fn foundation_tops(position: &Position) -> Vec<Card> {
    let mut tops = Vec::new();
    for suit in Suit::ALL {
        for rank in position.foundations(suit) {
            if rank > 0 {
                tops.push(Card::new(suit, rank));
            }
        }
    }
    tops
}

/// Plays so many moves that look random, with cards sent home more often than not.
fn play(layout: &Layout, count: usize) -> Position {
    let mut position = layout.position();
    for turn in 0..count {
        let moves = position.legal_moves();
        let home = moves.iter().find(|step| step.to == Place::Foundation);
        let any = moves.get(turn * turn / 3 % moves.len().max(1));
        if let Some(&step) = home.filter(|_| turn % 4 > 0).or(any) {
            position.play(step).unwrap();
        }
    }
    position
}

#[test]
fn a_real_table_is_read_rightly_or_called_ambiguous() {
    let mut settled_by_top_card = 0;
    for number in 1..=28 {
        let variant = Variant::ALL[number % Variant::ALL.len()];
        let deal = Layout::deal_of(variant, DealNumber::new(number as u128).unwrap());
        let position = play(&deal, 5 * number);
        let table = format!("deal: {variant} {number}\n{}", piles(&position));
        let stock = format!("stock: {}\n", position.stock().len());
        let drawn = format!("drawn: {}\n", deal.stock().len() - position.stock().len());
        let waste = format!("waste: {}\n", names(position.waste()));
        let top = format!("waste: {}\n", names(position.top(Place::Waste).as_slice()));
        let home = format!("foundations: {}\n", names(&foundation_tops(&position)));
        let read = |lines: &[&str]| format!("{table}{}", lines.concat()).parse::<Layout>();

        let expected = Ok(position.to_layout());
        assert_eq!(read(&[&stock, &waste, &home]), expected);
        if position.waste().len() != 1 {
            assert_eq!(read(&[&drawn, &waste]), expected);
            assert_eq!(read(&["stock: ?\n", &waste, &home]), expected);
        }
        let vague: [&[&str]; 4] = [
            &[&stock, &top, &home],
            &[&stock, &top],
            &[&waste],
            &[&drawn],
        ];
        for lines in vague {
            match read(lines) {
                Err(error) => assert_eq!(
                    error.diagnostics[0].kind,
                    DiagnosticKind::Ambiguous,
                    "{error}"
                ),
                found => assert_eq!(found, expected),
            }
        }
        settled_by_top_card += usize::from(read(vague[0]).is_ok());
    }
    assert!(settled_by_top_card >= 14, "{settled_by_top_card}");
}

#[test]
fn json_gives_a_table_too() {
    let position = play(&Layout::deal(24).unwrap(), 40);
    let quoted = |cards: &[Card]| {
        format!(
            "{:?}",
            cards.iter().map(Card::to_string).collect::<Vec<_>>()
        )
    };
    let piles: Vec<String> = position.tableau().map(quoted).collect();
    let waste = quoted(position.waste());
    let stock = position.stock().len();
    let tops = quoted(&foundation_tops(&position));
    for rest in [
        format!(r#""stock":{stock}"#),
        format!(r#""stock":"?","foundations":{tops}"#),
    ] {
        let text = format!(
            r#"{{"deal":24,"tableau":[{}],"waste":{waste},{rest}}}"#,
            piles.join(",")
        );
        assert_eq!(text.parse(), Ok(position.to_layout()));
    }
}

#[test]
fn a_table_that_does_not_fit_is_told_why() {
    let drawn = Layout::deal(1).unwrap().replay(&[Move::DRAW]).unwrap();
    assert_eq!(
        first_deal("stock: 63 cards left").parse(),
        Ok(drawn.to_layout())
    );
    let whole = first_deal("stock: 64");
    for (text, expected) in [
        (first_deal(""), "how many cards are left in the stock"),
        (first_deal("stock: 65"), "has only 64 cards"),
        (first_deal("stock: 60\ndrawn: 3"), "do not make the 64"),
        (first_deal("stock: AS"), "the stock of this deal ends with"),
        (
            first_deal("stock: 64\nwaste: 3S"),
            "it first comes with draw 1",
        ),
        (first_deal("stock: 63\nwaste: -"), "a copy of 3S is missing"),
        (first_deal("stock: 0"), "in the waste or on a foundation"),
        (first_deal("-"), "has 11 piles, and the deal has 10"),
        (first_deal("waste: 14S"), "has no 14S"),
        (
            whole.replace("3D AS KD 7D", "7D KD AS 3D"),
            "bottom card first",
        ),
        (
            whole.replace("3D AS KD 7D", "3D AS KD"),
            "a copy of 7D is missing",
        ),
        (whole.replace("deal: 1", "deal: 2"), "pile 0 was dealt as"),
        (whole.replace("deal: 1", "drawn: 0"), "without a `deal`"),
    ] {
        let error = text.parse::<Layout>().unwrap_err().to_string();
        assert!(error.contains(expected), "{expected}: {error}");
    }
}
