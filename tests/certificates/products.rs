//! Certificates that list the positions of a classic layout suit by suit.

use fastrand::Rng;
use lonehand::cards::{Card, Rules, Setup, Suit};
use lonehand::certificate::{Cause, NoCertificate, VerifyError, verify_layout};
use lonehand::{Layout, Limits, Stop, Verdict};

/// The example in the documentation of the format.
const EXAMPLE: &str = "ranks: 3\nfoundations: 3S 3H 3H 3D 3D 3C 2C\nAS 3S\nstock: 3C 2S";

fn certify(layout: &Layout) -> Result<String, NoCertificate> {
    let mut text = Vec::new();
    layout.write_certificate(&mut text, &Limits::default())?;
    Ok(String::from_utf8(text).unwrap())
}

/// Keeps a test from spending long on one random layout.
fn brief() -> Limits {
    Limits::default().threads(1).steps(1_000)
}

fn verify(layout: &Layout, certificate: &str) -> Result<(), VerifyError> {
    verify_layout(layout, certificate.as_bytes(), 256 << 20)
}

/// The last cards of a game, over piles that may be empty, the waste and the stock.
fn random_layout(random: &mut Rng) -> Layout {
    let ranks = random.choice([4, 6, 13, 15]).unwrap();
    let mut setup = Setup::default();
    setup.ranks = ranks;
    setup.foundations = [[ranks; 2]; 4];
    setup.tableau = vec![Vec::new(); random.usize(1..=4)];
    let mut cards = Vec::new();
    for _ in 0..random.usize(8..22) {
        let suit = random.choice(Suit::ALL).unwrap();
        let top = &mut setup.foundations[suit as usize][random.usize(..2)];
        if *top > 0 {
            cards.push(Card::new(suit, *top));
            *top -= 1;
        }
    }
    random.shuffle(&mut cards);
    let dealt_piles = random.usize(1..=setup.tableau.len());
    // A layout with a space is seldom lost unless its waste is long.
    let shares = if dealt_piles < setup.tableau.len() {
        16
    } else {
        5
    };
    for card in cards {
        match random.usize(..shares) {
            0 | 1 => setup.tableau[random.usize(..dealt_piles)].push(card),
            2 | 3 => setup.stock.push(card),
            _ => setup.waste.push(card),
        }
    }
    Layout::new(&setup).unwrap()
}

/// Random lost layouts, each with its certificate.
fn losses(seed: u64, count: usize) -> Vec<(Layout, String)> {
    let random = &mut Rng::with_seed(seed);
    let mut losses = Vec::new();
    while losses.len() < count {
        let layout = random_layout(random);
        let mut text = Vec::new();
        match layout.write_certificate(&mut text, &brief()) {
            Ok(()) => losses.push((layout, String::from_utf8(text).unwrap())),
            Err(NoCertificate::NotLost) => assert_ne!(layout.solve(&brief()), Verdict::Unsolvable),
            Err(_) => {}
        }
    }
    losses
}

fn with_line(certificate: &str, index: usize, line: Option<&str>) -> String {
    let mut lines: Vec<&str> = certificate.lines().collect();
    lines.splice(index..=index, line);
    lines.join("\n")
}

#[test]
fn small_lost_layouts_verify() {
    let mut with_a_space = 0;
    for (layout, certificate) in losses(1, 100) {
        assert_eq!(certificate.lines().nth(1), Some("evidence products"));
        assert_eq!(verify(&layout, &certificate), Ok(()), "{layout}");
        with_a_space += usize::from(layout.tableau().any(|pile| pile.len() == 0));
    }
    assert!(with_a_space > 5, "{with_a_space}");
}

#[test]
fn a_full_deal_verifies() {
    // The solver refutes this one by its relaxation, with no search.
    let layout = Layout::deal(135).unwrap();
    assert_eq!(verify(&layout, &certify(&layout).unwrap()), Ok(()));
}

/// That release counted every unmoved card as dealt, and left out the moves of single hopeless states.
#[test]
fn a_certificate_that_release_0_2_0_wrote_verifies() {
    let layout: Layout = include_str!("../released/written/lost-layout.txt")
        .parse()
        .unwrap();
    let certificate = include_str!("../released/written/lost-layout.cert");
    assert_eq!(verify(&layout, certificate), Ok(()));
}

#[test]
fn the_documented_example_is_what_is_written() {
    let certificate = certify(&EXAMPLE.parse().unwrap()).unwrap();
    let page = include_str!("../../docs/reference/certificate-format.md");
    assert!(page.contains(&certificate), "{certificate}");
}

#[test]
fn a_refusal_names_the_line_and_what_is_missing() {
    let layout: Layout = EXAMPLE.parse().unwrap();
    let certificate = certify(&layout).unwrap();
    let refusal = |old: &str, new: &str| {
        assert!(certificate.contains(old), "{old}");
        let refusal = verify(&layout, &certificate.replacen(old, new, 1)).unwrap_err();
        refusal.to_string()
    };
    let start = "product dealt 2 top 0 filled 0 0 0 0 sets 1 1 1 1\n";
    let refusals = [
        refusal(start, ""),
        refusal("product dealt 2 top 1 filled 0 0 0 0 sets 1 1 1 2\n", ""),
        refusal("product dealt 2 top 0 filled 0 0 0 0 sets 1 1 1 3\n", ""),
        refusal("covers 0:1", "covers"),
        refusal("state H 1 home 3 3 waste covers runs\n", ""),
        refusal("dealt 2 top 2", "dealt 0 top 0"),
        refusal("dealt 2", "dealt 3"),
        refusal("runs\n", "runs 2S-3S\n"),
        refusal("end", "layer 3\nend"),
        refusal("end\n", ""),
    ];
    insta::assert_snapshot!(refusals.join("\n"));
}

#[test]
fn a_certificate_without_one_of_its_products_is_refused() {
    let mut refused = 0;
    let mut spare = 0;
    for (layout, certificate) in losses(2, 20) {
        let lines = certificate.lines().enumerate();
        for (index, _) in lines
            .filter(|(_, line)| line.starts_with("product"))
            .take(10)
        {
            match verify(&layout, &with_line(&certificate, index, None)) {
                Err(refusal) => {
                    assert!(refusal.reason.starts_with("no product holds"), "{refusal}");
                    refused += 1;
                }
                // Others may hold the same positions between them.
                Ok(()) => spare += 1,
            }
        }
    }
    assert!(refused > 100 && spare * 10 < refused, "{refused} {spare}");
}

#[test]
fn nothing_verifies_for_a_layout_that_can_be_won() {
    let random = &mut Rng::with_seed(3);
    let mut unproved = 0;
    for (layout, certificate) in losses(3, 40) {
        for _ in 0..10 {
            let mut setup = layout.to_setup();
            let piles = setup.tableau.iter_mut().flatten();
            let mut cards: Vec<_> = piles
                .chain(&mut setup.waste)
                .chain(&mut setup.stock)
                .collect();
            random.shuffle(&mut cards);
            if let [first, second, ..] = &mut cards[..] {
                std::mem::swap(*first, *second);
            }
            let swapped = Layout::new(&setup).unwrap();
            if swapped.solve(&brief()).is_solvable() {
                let refusal = verify(&swapped, &certificate).unwrap_err();
                unproved += usize::from(refusal.cause == Cause::Unproved);
            }
        }
    }
    assert!(unproved > 20, "{unproved}");
}

/// States and hubs that no position has must not upset the checker's arithmetic.
#[test]
fn nonsense_in_a_certificate_is_checked_like_the_rest() {
    let random = &mut Rng::with_seed(4);
    let mut unproved = 0;
    for (layout, certificate) in losses(4, 20) {
        let lines: Vec<&str> = certificate.lines().collect();
        for _ in 0..25 {
            let index = random.usize(2..lines.len());
            let mut words: Vec<String> = lines[index].split(' ').map(String::from).collect();
            let place = random.usize(..words.len());
            match words[place].as_str() {
                "covers" => words[place] = format!("covers 0:{}", random.u32(..=layout.ranks())),
                "runs" => words[place] = format!("runs 4{0}-A{0}", words[1]),
                _ => words[place] = random.u8(..5).to_string(),
            }
            let changed = with_line(&certificate, index, Some(&words.join(" ")));
            if let Err(refusal) = verify(&layout, &changed) {
                unproved += usize::from(refusal.cause == Cause::Unproved);
            }
        }
    }
    assert!(unproved > 50, "{unproved}");
}

#[test]
fn products_prove_nothing_under_other_rules() {
    let layout: Layout = EXAMPLE.parse().unwrap();
    let mut setup = layout.to_setup();
    setup.rules = Rules::Generalized;
    let generalized = Layout::new(&setup).unwrap();
    let refusal = verify(&generalized, &certify(&layout).unwrap()).unwrap_err();
    assert!(refusal.reason.contains("classic"), "{refusal}");
}

#[test]
fn writer_and_checker_keep_to_their_memory() {
    let layout = Layout::deal(135).unwrap();
    let result = layout.write_certificate(std::io::sink(), &Limits::default().memory(100_000));
    assert!(matches!(result, Err(NoCertificate::Stopped(Stop::Memory))));
    let layout = EXAMPLE.parse().unwrap();
    let certificate = certify(&layout).unwrap();
    let refusal = verify_layout(&layout, certificate.as_bytes(), 8_000).unwrap_err();
    assert_eq!(refusal.cause, Cause::TooLarge);
}
