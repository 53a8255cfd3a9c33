//! The public macros. Each passes `$crate` to its procedural macro, so that expansions work under
//! a renamed dependency or a re-export.

/// Declares a Solitaire Chess [`Board`](crate::Board), checked while compiling.
///
/// ```
/// use lonehand::{Board, board};
///
/// static ROWS: Board = board! {
///     rules: solitaire;
///     expect: solvable;
///     [N . . .]
///     [. B . .]
///     [P . . .]
///     [. . . .]
/// };
/// const TEXT: Board = board! { "N3/1B2/P3/4" };
/// static FAR: Board = board! { R(0, 0) P(4000, 0) N(4000, -70, captures: 1) };
///
/// assert_eq!(ROWS, TEXT);
/// assert_eq!(ROWS.solution().unwrap().len(), 2);
/// assert_eq!(FAR.pieces().len(), 3);
/// ```
///
/// The body is rows in brackets (the top one first), a list of pieces, or a string in any text
/// notation. Every option is optional:
///
/// | option | meaning |
/// |---|---|
/// | `rules: solitaire;` or `solo` | a preset |
/// | `captures: 3;` `survivor: K;` | the two settings that a preset is made of |
/// | `expect: solvable;`, `unsolvable` or `unique` | proved while compiling; a win is kept as [`Board::solution`](crate::Board::solution) |
/// | `budget: 20_000_000;` | steps for that proof; the default is 2,000,000 |
/// | `moves: "Rd4xd1, Rd1xa1";` | a win, proved by replay with no search |
/// | `proof: "corner.proof";` | a file from `lonehand prove`, checked with no search; a loss needs the feature `certificates` |
/// | `title: "Corner";` `size: 8;` | kept for drawing |
/// | `id: "a7";` `difficulty: 4.5;` | kept as [`id`](crate::Board::id) and [`grade`](crate::Board::grade) |
/// | `format: flat;` | the notation of a string that has two readings |
///
/// Doc comments may stand anywhere in a macro, and `#[cfg(..)]` before an option, a row or a piece.
#[macro_export]
macro_rules! board {
    ($($input:tt)*) => { $crate::__private::board! { $crate $($input)* } };
}

/// Declares a Forty Thieves [`Layout`](crate::Layout), checked while compiling.
///
/// ```
/// use lonehand::{Layout, layout};
///
/// static TINY: Layout = layout! {
///     ranks: 2;
///     expect: solvable;
///     tableau: [2S AS AH 2H] [2D AD 2C AC];
///     stock: [AS 2S AH 2H AD 2D AC 2C];
/// };
/// static DEAL: Layout = layout! { deal: 24; };
/// static RELATIVE: Layout = layout! { game: waning-moon; deal: 24; };
///
/// assert!(TINY.solution().is_some());
/// assert_eq!(DEAL.stock().len(), 64);
/// assert_eq!(RELATIVE.tableau().len(), 13);
/// assert_eq!(RELATIVE, layout! { deal: Waning Moon #24; });
/// ```
///
/// A string in any text notation may stand in for the options that hold cards. `expect`, `budget`,
/// `moves`, `proof`, `title`, `id`, `difficulty` and `format` work as in [`board!`].
///
/// | option | meaning |
/// |---|---|
/// | `rules: classic;`, `generalized` or a game's name | the default is `classic`, and for a deal its game's |
/// | `build: same-suit;` | or `alternate-colour`, `any-suit`, `other-suit`; these four replace a setting of the rules |
/// | `runs: none;` | or `built`, `same-suit`: which cards may move as one |
/// | `passes: 2;` | how often the stock may be gone through |
/// | `take_back: true;` | a foundation's top card may go to a pile |
/// | `ranks: 5;` | the default is 13 |
/// | `tableau: [2S AS] [];` | the piles, each bottom card first |
/// | `stock: [AS 2S];` | first drawn first |
/// | `waste: [AS];` | bottom card first |
/// | `foundations: [3S AS];` | the top card of each foundation that has one |
/// | `deal: 24;` | PySolFC's game with this number, or `#00024` or `ms24`, instead of cards |
/// | `game: limited;` | the [`Variant`](crate::cards::Variant) that is dealt and played, by default `forty-thieves`; `deal: limited 24;` says both |
#[macro_export]
macro_rules! layout {
    ($($input:tt)*) => { $crate::__private::layout! { $crate $($input)* } };
}

/// Reads a [`Board`](crate::Board) from a file while compiling.
///
/// The path starts from the folder of the crate's `Cargo.toml`, or with `$OUT_DIR` or
/// `$CARGO_MANIFEST_DIR`, and `concat!` and `env!` may build it. The options are `expect`, `budget`,
/// `proof` and `format` as in [`board!`], and `rules`, which overrides the file's.
/// Editing the file triggers a rebuild.
///
/// ```
/// static ONE: lonehand::Board = lonehand::include_board!("examples/puzzles/corner.txt", expect: solvable);
/// assert_eq!(ONE.title(), Some("Corner"));
/// ```
#[macro_export]
macro_rules! include_board {
    ($($input:tt)*) => { $crate::__private::include_board! { $crate $($input)* } };
}

/// Reads every board of a file as a `&'static [Board]`, like [`include_board!`]. `expect` is proved
/// for each level, and an error names the level.
///
/// ```
/// static PACK: &[lonehand::Board] = lonehand::include_boards!("examples/puzzles/pack.txt", expect: solvable);
/// assert!(PACK.iter().all(|level| level.solution().is_some()));
/// ```
#[macro_export]
macro_rules! include_boards {
    ($($input:tt)*) => { $crate::__private::include_boards! { $crate $($input)* } };
}

/// Reads a [`Layout`](crate::Layout) from a file while compiling, like [`include_board!`].
///
/// ```
/// static SHORT: lonehand::Layout = lonehand::include_layout!("examples/puzzles/short-deck.txt", expect: solvable);
/// assert_eq!(SHORT.ranks(), 3);
/// ```
#[macro_export]
macro_rules! include_layout {
    ($($input:tt)*) => { $crate::__private::include_layout! { $crate $($input)* } };
}

/// Reads every layout of a file as a `&'static [Layout]`, like [`include_boards!`].
///
/// ```
/// static DEALS: &[lonehand::Layout] = lonehand::include_layouts!("examples/puzzles/deals.txt");
/// assert_eq!(DEALS.len(), 3);
/// ```
#[macro_export]
macro_rules! include_layouts {
    ($($input:tt)*) => { $crate::__private::include_layouts! { $crate $($input)* } };
}

/// Declares a CNF [`Formula`](crate::Formula): clauses of `|` joined by `&`, with `!` on variables.
///
/// Variables are numbered from 1 as they first appear, unless all are named like `x3`, which keeps
/// their numbers. `()` is the empty clause.
///
/// ```
/// static FORMULA: lonehand::Formula = lonehand::formula! { (a | b | !c) & (!a | d) };
/// assert_eq!(FORMULA.to_string(), "(x1 | x2 | !x3) & (!x1 | x4)");
/// ```
#[macro_export]
macro_rules! formula {
    ($($input:tt)*) => { $crate::__private::formula! { $crate $($input)* } };
}

/// Reads a [`Formula`](crate::Formula) from a DIMACS file while compiling. Paths work as in
/// [`include_board!`].
///
/// ```
/// static FORMULA: lonehand::Formula = lonehand::include_formula!("examples/puzzles/formula.cnf");
/// assert_eq!((FORMULA.variables(), FORMULA.clauses().len()), (4, 4));
/// ```
#[macro_export]
macro_rules! include_formula {
    ($($input:tt)*) => { $crate::__private::include_formula! { $crate $($input)* } };
}

#[doc = include_str!("../docs/reference/gadget-language.md")]
#[cfg(feature = "gadgets")]
#[macro_export]
macro_rules! gadget {
    ($($input:tt)*) => { $crate::__private::gadget! { $crate $($input)* } };
}
