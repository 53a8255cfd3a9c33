//! Holds the theorem to the general solver, on random circuits of random tiles that pass.

use super::block::blocks_for;
use super::{Circuit, CircuitBuilder, CircuitError, Gate, Kit};
use crate::proof::tile::model::Tile;
use crate::proof::tile::tests::{BOTTOM, LEFT, RIGHT, TOP, holding, king, landed, port, tile};
use crate::proof::{AnyCheck, Check, Condition};
use fastrand::Rng;
use lonehand_runtime::chess::{Kind, Piece};
use lonehand_runtime::{Limits, Verdict};
use std::sync::OnceLock;

/// For each gate, tiles that do its job. Their ports lie in different ways.
fn tiles() -> &'static [Vec<Check<Piece>>; 7] {
    static TILES: OnceLock<[Vec<Check<Piece>>; 7]> = OnceLock::new();
    TILES.get_or_init(|| {
        let all = |inputs: &[_], outputs: &[_], contract: Condition| {
            holding(|body| tile(body, inputs, outputs, contract.clone()))
        };
        let (a, b, o, p) = (|| port("a"), || port("b"), || port("o"), || port("p"));
        let fan_out = [
            (1, 1),
            (1, 2),
            (1, 3),
            (2, 3),
            (3, 1),
            (3, 2),
            (3, 3),
            (4, 1),
            (4, 2),
            (4, 3),
            (5, 1),
            (6, 2),
            (7, 2),
        ];
        let landed_or = holding(|body| {
            landed(tile(
                body,
                &[LEFT, BOTTOM],
                &[RIGHT],
                o().implies(a() | b()),
            ))
        });
        [
            all(&[LEFT], &[RIGHT], o().implies(a())),
            all(&[LEFT], &[TOP], o().implies(a())),
            [
                all(&[BOTTOM, TOP], &[RIGHT], o().implies(a() | b())),
                landed_or,
            ]
            .concat(),
            holding(|body| landed(tile(body, &[BOTTOM, TOP], &[RIGHT], o().implies(a() & b())))),
            vec![tile(
                &fan_out.map(king),
                &[BOTTOM],
                &[LEFT, (8, 2)],
                (o() | p()).implies(a()),
            )],
            [
                all(&[], &[BOTTOM, TOP], !(o() & p())),
                all(&[], &[BOTTOM, LEFT], !(o() & p())),
            ]
            .concat(),
            all(&[LEFT], &[], a()),
        ]
    })
}

fn random_checks(random: &mut Rng) -> Vec<AnyCheck> {
    let pick =
        |tiles: &Vec<Check<Piece>>| AnyCheck::Chess(tiles[random.usize(..tiles.len())].clone());
    tiles().iter().map(pick).collect()
}

fn some_kit() -> Kit {
    Kit::new(&random_checks(&mut Rng::with_seed(0))).unwrap()
}

/// Each gate with the signals that it takes. Gate `n` gives the signals `2n` and `2n + 1`.
type Gates = Vec<(Gate, Vec<usize>)>;

fn random_gates(random: &mut Rng, choices: usize, fan_outs: usize) -> Gates {
    let mut gates: Gates = vec![(Gate::Choice, Vec::new()); choices];
    let mut loose: Vec<usize> = (0..2 * choices).collect();
    let mut fan_outs_left = fan_outs;
    while loose.len() > 1 {
        random.shuffle(&mut loose);
        let first = 2 * gates.len();
        if fan_outs_left > 0 && random.bool() {
            fan_outs_left -= 1;
            gates.push((Gate::FanOut, loose.split_off(loose.len() - 1)));
            loose.push(first + 1);
        } else {
            let gate = if random.u8(..3) == 0 {
                Gate::Or
            } else {
                Gate::And
            };
            gates.push((gate, loose.split_off(loose.len() - 2)));
        }
        loose.push(first);
    }
    gates.push((Gate::Goal, loose));
    gates
}

/// Whether the goal is met, if each choice takes the output that its bit says.
fn is_met(gates: &Gates, chosen: usize) -> bool {
    let mut signals = Vec::new();
    for (number, (gate, inputs)) in gates.iter().enumerate() {
        let value = match gate {
            Gate::Choice => chosen >> number & 1 == 0,
            Gate::Or => inputs.iter().any(|&input| signals[input]),
            _ => inputs.iter().all(|&input| signals[input]),
        };
        signals.extend([value, value != (*gate == Gate::Choice)]);
    }
    signals[signals.len() - 1]
}

fn build(gates: &Gates, random: &mut Rng) -> Circuit {
    let mut builder = CircuitBuilder::new(&Kit::new(&random_checks(random)).unwrap());
    for (number, (gate, inputs)) in gates.iter().enumerate() {
        let own = &tiles()[*gate as usize];
        builder
            .add_check(number.to_string(), &own[random.usize(..own.len())])
            .unwrap();
        for (&signal, input) in inputs.iter().zip(["a", "b"]) {
            let output = (&*(signal / 2).to_string(), ["o", "p"][signal % 2]);
            builder.join(output, (&number.to_string(), input)).unwrap();
        }
    }
    let count = builder.piece_count().unwrap();
    let circuit = builder.build().unwrap();
    assert_eq!(circuit.board().pieces().len(), count);
    assert_eq!(circuit.audit(), []);
    circuit
}

fn chosen_by(outputs: &[(&str, &str)], choices: usize) -> usize {
    let takes_p = |choice: &usize| !outputs.contains(&(&choice.to_string(), "o"));
    (0..choices).filter(takes_p).map(|choice| 1 << choice).sum()
}

#[test]
fn the_solver_wins_a_circuit_exactly_when_its_contracts_can_be_kept() {
    let random = &mut Rng::with_seed(1);
    let mut verdicts = [0, 0];
    while verdicts[0] < 15 || verdicts[1] < 15 {
        let (choices, fan_outs) = (random.usize(1..=2), random.usize(..=1));
        let gates = random_gates(random, choices, fan_outs);
        let circuit = build(&gates, random);
        if circuit.board().pieces().len() > 110 {
            continue;
        }
        let can_be_met = (0..1 << choices).any(|chosen| is_met(&gates, chosen));
        match circuit.board().solve(&Limits::default()) {
            Verdict::Solvable(moves) => {
                let outputs = circuit.true_outputs(&moves).unwrap();
                assert!(is_met(&gates, chosen_by(&outputs, choices)), "{circuit}");
            }
            verdict => assert_eq!(
                (verdict, can_be_met),
                (Verdict::Unsolvable, false),
                "{circuit}"
            ),
        }
        verdicts[usize::from(can_be_met)] += 1;
    }
}

#[test]
fn each_choice_that_meets_the_goal_gives_a_win_across_crossings() {
    let random = &mut Rng::with_seed(2);
    let (mut wins, mut largest) = (0, 0);
    for _ in 0..20 {
        let gates = random_gates(random, 3, 2);
        let circuit = build(&gates, random);
        largest = largest.max(circuit.board().pieces().len());
        for chosen in 0..8 {
            let outputs =
                [0, 1, 2].map(|choice| (["0", "1", "2"][choice], ["o", "p"][chosen >> choice & 1]));
            let win = circuit.win(&outputs);
            assert_eq!(win.is_ok(), is_met(&gates, chosen));
            if let Ok(moves) = win {
                assert_eq!(chosen_by(&circuit.true_outputs(&moves).unwrap(), 3), chosen);
                wins += 1;
            }
        }
    }
    assert!(wins > 10 && largest > 3000, "{wins} {largest}");
}

#[test]
fn an_untouched_output_never_meets_an_input_that_assumes_a_landing() {
    let shy = |check: &&Check<Piece>| check.table().unwrap().to_string().contains("K2");
    let mut count = 0;
    for choice in tiles()[Gate::Choice as usize].iter().filter(shy) {
        let mut builder = CircuitBuilder::new(&some_kit());
        builder.add_check("x", choice).unwrap();
        builder.add_gate("and", Gate::And).unwrap();
        builder.add_gate("goal", Gate::Goal).unwrap();
        for (output, input) in [
            (("x", "o"), ("and", "a")),
            (("x", "p"), ("and", "b")),
            (("and", "o"), ("goal", "a")),
        ] {
            builder.join(output, input).unwrap();
        }
        assert_eq!(
            builder.build().unwrap().board().solve(&Limits::default()),
            Verdict::Unsolvable
        );
        count += 1;
    }
    assert!(count > 5);
}

#[test]
fn three_ports_can_be_led_round_from_anywhere() {
    let kit = some_kit();
    let edge = [
        (2, 0),
        (6, 0),
        (10, 0),
        (12, 2),
        (10, 4),
        (6, 4),
        (2, 4),
        (0, 2),
    ];
    let body = [(1, 1), (11, 3)].map(king);
    for number in 0..4 * 512 {
        let ports = [number % 8, number / 8 % 8, number / 64 % 8].map(|place| edge[place]);
        let inputs = number / 512;
        if inputs == 0 || ports[0] == ports[1] || ports[0] == ports[2] || ports[1] == ports[2] {
            continue;
        }
        let check = tile(
            &body,
            &ports[..inputs],
            &ports[inputs..],
            Condition::All(Vec::new()),
        );
        let mut palette = kit.palette.clone();
        let member = palette.add(Tile::new(&check).unwrap(), &check).unwrap();
        palette.members[member].always_lands = vec![number % 2 == 0; 2];
        let blocks = blocks_for(member, &palette);
        assert!(super::crossing::in_order(&blocks).is_some());
        for block in blocks {
            // Each port is shared by two tiles, or is a pin. No two tiles share a cell.
            let mut ends = Vec::new();
            for placed in &block.placed {
                let own = &palette.members[placed.member];
                for port in own.tile.ports() {
                    let square = own.outlines[placed.turn].square_at(port.square, placed.corner);
                    assert!(
                        (0..=4 * block.width).contains(&square.x)
                            && (0..=4 * block.height).contains(&square.y)
                    );
                    ends.push((square.x, square.y, port.square < own.tile.inputs.len()));
                }
            }
            ends.extend(block.inputs.iter().map(|pin| (4 * pin.x + 2, 0, false)));
            ends.extend(
                block
                    .outputs
                    .iter()
                    .map(|pin| (4 * pin.x + 2, 4 * block.height, true)),
            );
            ends.sort_unstable();
            assert!(
                ends.chunks(2)
                    .all(|pair| pair
                        == [(pair[0].0, pair[0].1, false), (pair[0].0, pair[0].1, true)])
            );
            let mut corners: Vec<_> = block.placed.iter().map(|placed| placed.corner).collect();
            corners.sort_unstable();
            assert!(corners.windows(2).all(|pair| pair[0] != pair[1]));
        }
    }
}

fn why_no_kit(change: impl FnOnce(&mut Vec<Check<Piece>>)) -> CircuitError {
    let mut checks: Vec<_> = tiles().iter().map(|tiles| tiles[0].clone()).collect();
    change(&mut checks);
    Kit::new(&checks.into_iter().map(AnyCheck::Chess).collect::<Vec<_>>()).unwrap_err()
}

#[test]
fn a_kit_names_what_it_lacks() {
    assert_eq!(
        why_no_kit(|checks| drop(checks.drain(1..3))),
        CircuitError::Missing(vec![Gate::Turn, Gate::Or])
    );
    assert!(matches!(
        why_no_kit(|checks| checks[2].parts[0].elements.clear()),
        CircuitError::Unproved(_)
    ));
    let says = |reason: &str, change: fn(&mut Vec<Check<Piece>>)| {
        let text = why_no_kit(change).to_string();
        assert!(text.contains(reason), "{text}");
    };
    says("it assumes `landed`", |checks| {
        checks[0] = landed(checks[0].clone());
    });
    says("must be like that on the wire's input", |checks| {
        checks[6].ports[0].part.elements[0].captures = Some(1);
    });
    says("inside whole cells", |checks| {
        checks[6].parts[0].elements = [(1, 2), (2, 2), (2, 3), (1, 4), (0, 5)].map(king).to_vec();
    });
}

#[test]
fn a_kind_that_could_capture_in_the_next_cell_is_refused() {
    let mut builder = CircuitBuilder::new(&some_kit());
    let with_a_knight = |body: &[Piece]| {
        let mut body = body.to_vec();
        body[0].kind = Kind::Knight;
        tile(&body, &[LEFT], &[], port("a"))
    };
    let goal = holding(with_a_knight).remove(0);
    let text = builder.add_check("goal", &goal).unwrap_err().to_string();
    assert!(
        text.contains("a knight on") && text.contains("only at ports"),
        "{text}"
    );
}

#[test]
fn bad_joins_are_refused_by_name() {
    let start = || {
        let mut builder = CircuitBuilder::new(&some_kit());
        for (label, gate) in [("x", Gate::Choice), ("or", Gate::Or), ("goal", Gate::Goal)] {
            builder.add_gate(label, gate).unwrap();
        }
        builder.join(("x", "o"), ("or", "a")).unwrap();
        builder
    };
    let says =
        |error: CircuitError, reason: &str| assert!(error.to_string().contains(reason), "{error}");
    says(
        start().add_gate("x", Gate::Wire).unwrap_err(),
        "two tiles are labelled `x`",
    );
    says(
        start().join(("y", "o"), ("or", "b")).unwrap_err(),
        "no tile is labelled `y`",
    );
    says(
        start().join(("or", "a"), ("goal", "a")).unwrap_err(),
        "no output `a`, but `o`",
    );
    says(
        start().join(("x", "o"), ("or", "b")).unwrap_err(),
        "a fan-out can share it",
    );
    says(
        start().join(("x", "p"), ("or", "a")).unwrap_err(),
        "`a` of `or` is joined already",
    );
    says(
        start().build().unwrap_err(),
        "the output `p` of `x` is not joined",
    );
    let mut circle = start();
    circle.join(("or", "o"), ("or", "b")).unwrap();
    circle.join(("x", "p"), ("goal", "a")).unwrap();
    says(circle.build().unwrap_err(), "circle through `or`");
    says(
        CircuitBuilder::new(&some_kit()).build().unwrap_err(),
        "no goal",
    );
}
