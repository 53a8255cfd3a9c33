//! The checker's search for tiles, against the prover's.

use fastrand::Rng;
use lonehand::certificate::verify_checks;
use lonehand::chess::{Kind, Piece, Rules};
use lonehand::gadget::{AnyCheck, Cause, Check, Claim, Condition, Flow};

const CERTIFICATE: &str = "lonehand certificate 1\nevidence claims\ntile random\nend\n";

/// A dense tile of mixed pieces, for each contract that its ports can have.
fn random_tiles(random: &mut Rng) -> Vec<Check<Piece>> {
    let mut squares: Vec<i64> = (0..12).collect();
    random.shuffle(&mut squares);
    let captures = random.u32(2..=3);
    let mut pieces = Vec::new();
    for square in &squares[..random.usize(4..=8)] {
        let kind =
            [Kind::King, Kind::King, Kind::King, Kind::Knight, Kind::Pawn][random.usize(..5)];
        let mut piece = Piece::new(kind, square % 4, square / 4);
        if random.u8(..5) == 0 {
            piece = piece.with_captures(random.u32(..=captures));
        }
        pieces.push(piece);
    }
    let [a, b, o, p] = ["a", "b", "o", "p"].map(|name| move || Condition::present(name));
    let (ports, contracts) = match random.u8(..5) {
        0 => ("a", vec![a(), a() | !a()]),
        1 => ("ao", vec![o().implies(a()), !o(), o() | !o()]),
        2 => ("op", vec![!(o() & p()), !o(), !p(), !o() & !p()]),
        3 => (
            "abo",
            vec![
                o().implies(a() | b()),
                o().implies(a() & b()),
                o().implies(a()),
                !o(),
            ],
        ),
        _ => (
            "aop",
            vec![
                (o() | p()).implies(a()),
                (o() & p()).implies(a()),
                !o() & p().implies(a()),
            ],
        ),
    };
    let mut check = Check::chess("random", Rules::new(Some(captures), None))
        .signal(random.u32(1..captures))
        .part("body", &pieces[ports.len()..]);
    for (name, &piece) in ports.chars().zip(&pieces) {
        let flow = match name {
            'o' | 'p' => Flow::Out,
            _ if random.bool() => Flow::Landed,
            _ => Flow::In,
        };
        check = check.port(&name.to_string(), flow, piece);
    }
    let claiming = |contract| check.clone().claim(Claim::behaves("behaves", contract));
    contracts.into_iter().map(claiming).collect()
}

#[test]
fn the_checker_accepts_just_the_tiles_that_the_prover_does() {
    let random = &mut Rng::with_seed(20);
    let mut verdicts = [0, 0];
    for _ in 0..4000 {
        for check in random_tiles(random) {
            let proof = check.run();
            if let Err(error) = &proof {
                assert!(
                    matches!(error.failures()[0].cause, Cause::False { .. }),
                    "{error}"
                );
            }
            let checks = [AnyCheck::Chess(check)];
            let verified = verify_checks(&checks, CERTIFICATE.as_bytes(), 1 << 28);
            assert_eq!(
                verified.is_ok(),
                proof.is_ok(),
                "{checks:?}: {verified:?} {proof:?}"
            );
            verdicts[usize::from(proof.is_ok())] += 1;
        }
    }
    assert!(verdicts[0] > 200 && verdicts[1] > 200, "{verdicts:?}");
}
