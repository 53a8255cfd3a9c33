//! The release reserves no word but Rust's own, so any word that the gadget language gains must
//! still serve as a name everywhere.

#![allow(
    deprecated,
    reason = "`never clear rook & …` is true only since one piece survives"
)]

/// Uses each word as a template, a parameter, a `let`, a part, a path, a probe and an input.
macro_rules! names {
    ($($word:ident)*) => {$(
        mod $word {
            use lonehand::cards::{Card, Suit};
            use lonehand::gadget::Gadget;

            lonehand::gadget! {
                chess $word($word: i64) {
                    $word = P($word, $word + 1);
                    rook = R($word - 2, 1 + $word);
                    check at ($word = 1) {
                        can clear $word;
                        never clear rook & $word;
                    }
                }

                chess outer(x: i64) {
                    $word = $word(x);
                    check at (x = 0) { can clear $word.$word; }
                }

                chess probed() {
                    let $word = 3;
                    pawn = P($word, 0);
                    check {
                        input $word = R($word, 5);
                        can clear pawn iff $word;
                        can clear pawn & $word iff !$word & $word;
                    }
                }

                cards piled($word: Card) {
                    $word = [_, S($word.rank + 1), $word];
                    check at ($word = AS) {
                        probe other = [AH];
                        can move $word & other & $word & home $word;
                    }
                }

                cards started() {
                    pile = [2S];
                    check {
                        let $word = AS;
                        start $word;
                        probe $word = [3S];
                        can move pile & $word;
                    }
                }
            }

            #[test]
            fn is_a_name() {
                let ace = Card::new(Suit::Spades, 1);
                assert_eq!(outer(4).$word.$word.square.y, 5);
                assert_eq!($word(4).instance().parts[0].name, stringify!($word));
                assert_eq!(piled(ace).$word[2], Some(ace));
                assert_eq!(probed().check(), Ok(()));
                assert_eq!(started().check(), Ok(()));
            }
        }
    )*};
}

// Words that the language is likely to want.
names! { any step find of grid empty only has on shows twice output stock rotate mirror all always waste }
// Words that it already uses.
names! { check at probe input start can never clear home rules budget captures rank }
