//! A seed names a pack, so its boards never change.

use super::generator::GenerateError;
use super::recipe::{Recipe, RecipeFault};
use crate::chess::piece::Kind;
use crate::chess::print::Style;
use crate::chess::rules::Rules;
use crate::chess::square::Size;
use crate::search::Limits;

/// The fifth board depends on every random choice that was made for the four before it.
fn fifth_board(recipe: Recipe) -> String {
    let mut pack = recipe.seed(7).generate(&Limits::default());
    let board = pack.nth(4).unwrap().unwrap();
    let grid = board.to_text(Style::Grid).unwrap().replace(' ', "");
    let rows: Vec<&str> = grid.lines().filter(|line| !line.contains(':')).collect();
    rows.join("/")
}

#[test]
fn a_seed_gives_the_boards_of_the_first_release() {
    assert_eq!(fifth_board(Recipe::new(7)), ".QQR/Q..R/...Q/.N..");
    assert_eq!(
        fifth_board(
            Recipe::new(6)
                .pool(Recipe::THINKFUN_BOX)
                .unique(true)
                .difficulty(4.0..=7.0)
        ),
        "...P/..R./BR.N/..P."
    );
    assert_eq!(
        fifth_board(
            Recipe::new(9)
                .rules(Rules::SOLO)
                .size(Size::new(6, 5))
                .unique(true)
        ),
        "..Q.KN/.PP.../B.R.Q./..N.../......"
    );
}

#[test]
fn a_flawed_recipe_gives_its_flaw_as_the_only_item() {
    let four = || Recipe::new(4);
    for (recipe, fault) in [
        (Recipe::new(0), RecipeFault::PieceCount),
        (
            four().size(Size::new(u32::MAX, 2)),
            RecipeFault::SideTooLong,
        ),
        (four().size(Size::new(3, 1)), RecipeFault::TooFewSquares),
        (four().pool([Kind::Rook; 3]), RecipeFault::PoolTooSmall),
        (
            four().rules(Rules::new(Some(0), None)),
            RecipeFault::NoCaptures,
        ),
        (
            four().difficulty(-2.0..=-1.0),
            RecipeFault::NoSuchDifficulty,
        ),
    ] {
        assert_eq!(recipe.fault(), Some(fault));
        let items: Vec<_> = recipe.generate(&Limits::default()).collect();
        assert_eq!(items, [Err(GenerateError::Impossible(fault.words()))]);
    }
}
