//! The check itself. A *layer* is the products with the same number of cards drawn. No card returns
//! to the stock, so only one layer is kept, with the draws that lead out of it.

use super::hub::{Deal, Hub};
use super::moves::{Game, Product, Way, by_suit};
use super::parse::Names;
use super::sets::{Action, SetId, ViewId};
use crate::budget::Budget;
use crate::error::{Checked, Failure};
use crate::reader::{Reader, unexpected};
use foldhash::HashMap;
use lonehand_runtime::cards::{Layout, Suit};

/// A product, with a hub of its own and its draw, in lists that may have just doubled.
const PRODUCT_BYTES: usize = 512;

/// Positions that the products must hold, and the line that leads to them.
struct Due {
    product: Product,
    way: Way,
    line: u64,
}

#[derive(Default)]
struct Layer {
    /// Each with its line.
    products: Vec<(Product, u64)>,
    by_hub: HashMap<Hub, Listing>,
}

/// The products of one hub.
struct Listing {
    views: [ViewId; 4],
    products: Vec<[SetId; 4]>,
}

pub(crate) fn check(layout: &Layout, reader: &mut Reader, budget: &mut Budget) -> Checked {
    let deal = Deal::new(layout)?;
    let mut game = Game::new(&deal, budget);
    let mut names = Names::default();
    let mut words = reader.step()?;
    words.expect("layer")?;
    words.expect("0")?;
    words.finish()?;
    let mut entering = vec![Due {
        product: game.start()?,
        way: Way::Start,
        line: reader.line(),
    }];
    let mut number = 0;
    let mut earlier_bytes = 0;
    let mut has_layer = true;
    while has_layer {
        let mut layer = Layer::default();
        has_layer = layer.read(number, reader, &mut names, &mut game)?;
        for due in std::mem::take(&mut entering) {
            layer.must_hold(&due, &mut game)?;
        }
        game.budget.refund(earlier_bytes);
        for &(product, line) in &layer.products {
            let views = layer.by_hub[&product.hub].views;
            let product = game.without_hopeless(product)?;
            // Any other move could have been made before the draw.
            let is_fresh = number > 0 && product.hub.top == product.hub.drawn;
            for (way, product) in game.successors(product, views)? {
                let due = Due { product, way, line };
                match way {
                    Way::Draw => entering.push(due),
                    Way::Move { effect, .. } if is_fresh && !effect.leaves_waste => {}
                    _ => layer.must_hold(&due, &mut game)?,
                }
            }
        }
        earlier_bytes = layer.products.len() * PRODUCT_BYTES;
        number += 1;
    }
    match entering.first() {
        Some(due) => Err(not_held(due, &deal)),
        None => Ok(()),
    }
}

impl Layer {
    /// Reads the layer with this number, and tells whether another follows.
    fn read(
        &mut self,
        number: u8,
        reader: &mut Reader,
        names: &mut Names,
        game: &mut Game,
    ) -> Checked<bool> {
        let drawn = game.deal.start.drawn + number;
        loop {
            let mut words = reader.step()?;
            match words.word() {
                "state" => names.read_state(words, game)?,
                "set" => names.read_set(words, game)?,
                "product" => {
                    let product = names.read_product(words, drawn, game.deal)?;
                    self.add(product, reader.line(), game)?;
                }
                "layer" if game.deal.talon_card(drawn + 1).is_none() => {
                    return Err(Failure::unproved("the stock has no card for another layer"));
                }
                "layer" => {
                    words.expect(&(number + 1).to_string())?;
                    return words.finish().map(|()| true);
                }
                "end" => return words.finish().map(|()| false),
                other => {
                    let expected = "`state`, `set`, `product`, `layer` or `end`";
                    return Err(unexpected(other, expected));
                }
            }
        }
    }

    fn add(&mut self, product: Product, line: u64, game: &mut Game) -> Checked {
        if game.deal.is_won(&product.hub) {
            return Err(Failure::unproved("this product is a win"));
        }
        game.budget.charge(PRODUCT_BYTES)?;
        self.products.push((product, line));
        if let Some(listing) = self.by_hub.get_mut(&product.hub) {
            listing.products.push(product.sets);
        } else {
            let views = game.views(&product.hub)?;
            let products = vec![product.sets];
            self.by_hub.insert(product.hub, Listing { views, products });
        }
        Ok(())
    }

    /// One product must hold all these positions, in one of their two spellings.
    fn must_hold(&self, due: &Due, game: &mut Game) -> Checked {
        if self.holds(due.product, game)? {
            return Ok(());
        }
        let respelt = game.respelt(due.product)?;
        if self.holds(respelt, game)? {
            return Ok(());
        }
        Err(not_held(due, game.deal))
    }

    /// Whether one product holds these positions, after the safe moves that leave their hub alone.
    fn holds(&self, Product { hub, sets }: Product, game: &mut Game) -> Checked<bool> {
        let Some(Listing { views, products }) = self.by_hub.get(&hub) else {
            return Ok(false);
        };
        let part = by_suit(|suit| game.apply(Action::Settle(views[suit]), suit, sets[suit]))?;
        let contains = |whole: &[SetId; 4]| {
            (0..4).all(|suit| game.suits[suit].is_subset(part[suit], whole[suit]))
        };
        Ok(products.iter().any(contains))
    }
}

fn not_held(due: &Due, deal: &Deal) -> Failure {
    let what = match due.way {
        Way::Start => "the start".to_owned(),
        Way::Draw => "what follows from this one by a draw".to_owned(),
        Way::Move { suit, effect } => {
            let from = match effect.leaves_pile {
                Some(pile) => format!("dealt card off pile {pile}"),
                None if effect.leaves_waste => "card off the waste".to_owned(),
                None => "card that has moved before".to_owned(),
            };
            let suit = Suit::ALL[suit];
            format!("what follows from this one by moving a {from}, in suit {suit}")
        }
    };
    let hub = due.product.hub;
    let list = |counts: &[u8]| {
        counts
            .iter()
            .map(u8::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    };
    let reason = format!(
        "no product holds {what}; it would be in layer {}, with `dealt {} top {} filled {}`",
        hub.drawn - deal.start.drawn,
        list(&hub.dealt[..deal.piles.len()]),
        hub.top,
        list(&hub.filled),
    );
    Failure::unproved(reason).at(due.line)
}
