//! A table as it stands in a numbered deal. What is left out is worked out from the deal.

use super::heading::Heading;
use super::placed::Placed;
use super::tally::{Balance, Tally, drawn_before};
use crate::cards::{Build, Card, DealNumber, Layout, Numbering, Setup, Suit, Variant};
use crate::notation::any_rules::AnyRules;
use crate::notation::problem::{Parsed, Problem};
use crate::words::{Counted, Joined};
use std::ops::RangeInclusive;

/// How much of the waste is written.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::notation) enum Waste {
    /// Its top cards, perhaps none.
    Top,
    /// All of it, if that fits the deal, and else its top cards.
    Listed,
    Empty,
}

impl Waste {
    /// A lone card is the one that shows.
    pub fn of(cards: &[Card]) -> Self {
        match cards.len() {
            0 => Self::Empty,
            1 => Self::Top,
            _ => Self::Listed,
        }
    }
}

/// What is known of a table, beside its cards.
pub(in crate::notation) struct Standing<'a> {
    pub game: Variant,
    deal: Setup,
    /// Where the deal is named.
    place: &'a str,
    pub numbering: Numbering,
    /// Where each pile is written.
    pub piles: Vec<&'a str>,
    /// How many cards the stock has.
    pub left: Option<Placed<'a, usize>>,
    pub drawn: Option<Placed<'a, usize>>,
    pub waste: Placed<'a, Waste>,
    /// Where the foundations are written, if they are.
    pub foundations: Option<&'a str>,
}

/// The best that can be made of the table with a certain number of cards drawn.
struct Reading<'a> {
    tally: Tally<'a>,
    /// For each suit, the heights that its foundations may have.
    heights: [Vec<[u32; 2]>; 4],
    /// The cards that do not balance.
    faults: Vec<Card>,
}

impl<'a> Standing<'a> {
    pub fn new((game, number): (Variant, DealNumber), place: &'a str, heading: &Heading) -> Self {
        let mut deal = Layout::deal_of(game, number).to_setup();
        // Rules that cannot be read are reported when the layout is checked.
        if let Ok(Some(Placed {
            value: AnyRules::Cards(rules),
            ..
        })) = heading.own_card_rules(Some(game))
        {
            deal.rules = rules;
        }
        Self {
            game,
            deal,
            place,
            numbering: Numbering::FromZero,
            piles: Vec::new(),
            left: None,
            drawn: None,
            waste: Placed::new(Waste::Top, place),
            foundations: None,
        }
    }

    /// Fills in the stock, the waste and the foundations. `cards` are all that were written.
    pub fn complete(&self, table: &mut Setup, cards: &[Placed<'a, Card>]) -> Parsed<'a, ()> {
        for card in cards {
            if !(1..=self.deal.ranks).contains(&card.value.rank) {
                let message = format!("a numbered deal has no {}", card.value);
                return Err(Problem::at(card.place, message));
            }
        }
        self.check_piles(table)?;
        let counts = self.counts_drawn(table)?;
        let is_whole = self.waste.value != Waste::Top;
        let mut readings = self.readings(table, is_whole, counts.clone());
        if self.waste.value == Waste::Listed && !fits(&readings) {
            let as_top = self.readings(table, false, counts.clone());
            // A card that is missing from a whole waste is better told as that.
            if fits(&as_top) {
                readings = as_top;
            }
        }
        let reading = match &readings[..] {
            [] => return Err(self.waste_out_of_order(table, *counts.end())),
            [best, ..] if !best.faults.is_empty() => return Err(self.problem(best, cards)),
            [only] => only,
            several => return Err(self.unknown_stock(several)),
        };
        table.foundations = self.settle_foundations(reading)?;
        table.waste = self.settle_waste(&reading.tally, table)?;
        table.stock = self.deal.stock[reading.tally.drawn..].to_vec();
        Ok(())
    }

    /// A pile is what is left of its dealt cards, and then a run that was built on them.
    fn check_piles(&self, table: &Setup) -> Parsed<'a, ()> {
        if table.tableau.len() != self.deal.tableau.len() {
            let message = format!(
                "this table has {}, and the deal has {}",
                Counted(table.tableau.len(), "pile"),
                self.deal.tableau.len()
            );
            let help = "write each pile on a line of its own, and a lone `-` for an empty one";
            return Err(Problem::at(self.place, message).help(help));
        }
        let build = self.deal.rules.build;
        for (index, pile) in table.tableau.iter().enumerate() {
            let dealt = &self.deal.tableau[index];
            let Some(stray) = first_stray(pile, dealt, build) else {
                continue;
            };
            let message = format!(
                "{} cannot lie on {}: it does not build on it, and pile {} was dealt as {}",
                pile[stray],
                pile[stray - 1],
                index + self.numbering.first(),
                Joined(dealt, " ")
            );
            let help = if first_stray(&reversed(pile), dealt, build).is_none() {
                "write the bottom card first, so that the card that can be played is last"
            } else {
                "check these cards, the order of the piles, and the deal's number and game"
            };
            return Err(Problem::at(self.piles[index], message).help(help));
        }
        Ok(())
    }

    /// How many cards may have been drawn.
    fn counts_drawn(&self, table: &Setup) -> Parsed<'a, RangeInclusive<usize>> {
        let whole = self.deal.stock.len();
        for count in [self.left, self.drawn].into_iter().flatten() {
            if count.value > whole {
                let message = format!("the stock of this deal has only {whole} cards");
                return Err(Problem::at(count.place, message));
            }
        }
        let Some(left) = self.left else {
            return Ok(match self.drawn {
                Some(drawn) => drawn.value..=drawn.value,
                None => 0..=whole,
            });
        };
        let count = whole - left.value;
        if let Some(drawn) = self.drawn
            && drawn.value != count
        {
            let message = format!(
                "{} drawn and {} left do not make the {whole} cards of this deal's stock",
                drawn.value, left.value
            );
            return Err(Problem::at(drawn.place, message).also(left.place, "the stock is here"));
        }
        let rest = &self.deal.stock[count..];
        if !table.stock.is_empty() && table.stock != rest {
            let message = format!("the stock of this deal ends with {}", Joined(rest, " "));
            let help = format!(
                "it is enough to say how many cards are left: `stock: {}`",
                rest.len()
            );
            return Err(Problem::at(left.place, message).help(help));
        }
        Ok(count..=count)
    }

    /// The readings with the fewest faults.
    fn readings(
        &self,
        table: &Setup,
        is_waste_whole: bool,
        counts: RangeInclusive<usize>,
    ) -> Vec<Reading<'_>> {
        let mut best: Vec<Reading> = Vec::new();
        for drawn in counts {
            let Ok(tally) = Tally::new(&self.deal, table, is_waste_whole, drawn) else {
                continue;
            };
            let heights = Suit::ALL.map(|suit| match self.foundations {
                Some(_) => vec![table.foundations[suit as usize]],
                None => tally.best_heights(suit),
            });
            let mut faults = Vec::new();
            for suit in Suit::ALL {
                faults.append(&mut tally.faults(suit, heights[suit as usize][0]));
            }
            let fewest = best.first().map_or(usize::MAX, |best| best.faults.len());
            if faults.len() < fewest {
                best.clear();
            }
            if faults.len() <= fewest {
                best.push(Reading {
                    tally,
                    heights,
                    faults,
                });
            }
        }
        best
    }

    fn waste_out_of_order(&self, table: &Setup, drawn: usize) -> Problem<'a> {
        let drawn = &self.deal.stock[..drawn];
        let index = drawn_before(&table.waste, drawn).err().unwrap_or_default();
        let card = table.waste[index];
        let cause = match self.deal.stock.iter().position(|&other| other == card) {
            None => "both copies were dealt to the table".to_owned(),
            Some(draw) if draw >= drawn.len() => format!(
                "it first comes with draw {}, and the draws so far are {}",
                draw + 1,
                drawn.len()
            ),
            Some(_) => format!(
                "it is not drawn before {}",
                Joined(&table.waste[index + 1..], " ")
            ),
        };
        let message = format!("{card} cannot lie there in the waste: {cause}");
        let problem = Problem::at(self.waste.place, message);
        if drawn_before(&reversed(&table.waste), drawn).is_ok() {
            return problem.help("write the bottom card first, so that the top card is last");
        }
        problem
    }

    /// Names the first cards that do not balance.
    fn problem(&self, reading: &Reading, cards: &[Placed<'a, Card>]) -> Problem<'a> {
        const MOST_NAMED: usize = 3;
        let tally = &reading.tally;
        let mut place = self.place;
        let mut causes = Vec::new();
        for &card in reading.faults.iter().take(MOST_NAMED) {
            let heights = reading.heights[card.suit as usize][0];
            if tally.balance(card, heights) == Balance::Missing {
                causes.push(format!("a copy of {card} is missing"));
                continue;
            }
            causes.push(match tally.come_up(card) {
                0 => format!("{card} is on the table, but no copy has been dealt or drawn"),
                1 => format!("{card} is on the table more than once, but only one copy has been dealt or drawn"),
                _ => format!("{card} is on the table {} times", tally.shown(card, heights)),
            });
            if let Some(written) = cards.iter().rfind(|written| written.value == card) {
                place = written.place;
            }
        }
        if reading.faults.len() > MOST_NAMED {
            causes.push(format!("and {} more", reading.faults.len() - MOST_NAMED));
        }
        let is_count_given = self.left.is_some() || self.drawn.is_some();
        let message = format!(
            "this table does not fit the deal{} with {} drawn and {} left: {}",
            if is_count_given {
                ""
            } else {
                "; it comes closest"
            },
            Counted(tally.drawn, "card"),
            self.deal.stock.len() - tally.drawn,
            Joined(&causes, "; ")
        );
        Problem::at(place, message).help(
            "each card that was dealt or drawn must be in a pile, in the waste, or on a \
             foundation with all the cards below it",
        )
    }

    fn unknown_stock(&self, readings: &[Reading]) -> Problem<'a> {
        let left = |reading: &Reading| self.deal.stock.len() - reading.tally.drawn;
        let most = left(&readings[0]);
        let fewest = left(&readings[readings.len() - 1]);
        let message = format!(
            "the table does not show how many cards are left in the stock: it fits with as many \
             as {most} and as few as {fewest}"
        );
        let help = format!("count them, and add a line such as `stock: {most}`");
        Problem::ambiguous(self.place, &message).help(help)
    }

    fn settle_foundations(&self, reading: &Reading) -> Parsed<'a, [[u32; 2]; 4]> {
        let mut foundations = [[0; 2]; 4];
        for suit in Suit::ALL {
            let heights = &reading.heights[suit as usize];
            if let [low, high, ..] = heights[..] {
                let which = usize::from(low[0] == high[0]);
                let card = Card::new(suit, low[which].min(high[which]) + 1);
                let message = format!(
                    "the table does not show whether a copy of {card} is in the waste or on a foundation"
                );
                let help = "add `foundations:` with the top card of each, or `-` for none";
                return Err(Problem::ambiguous(self.place, &message).help(help));
            }
            foundations[suit as usize] = heights[0];
        }
        Ok(foundations)
    }

    /// If the choice of copies can change the order at all, then one card's choice alone does.
    fn settle_waste(&self, tally: &Tally, table: &Setup) -> Parsed<'a, Vec<Card>> {
        let waste = |later| {
            let mut waste = tally.buried(&table.foundations, later);
            waste.extend_from_slice(&table.waste);
            waste
        };
        let first = waste(None);
        for &card in &first {
            let other = waste(Some(card));
            if other != first {
                let message = format!(
                    "both copies of {card} were drawn, and the table does not show which of them \
                     is still in the waste"
                );
                let help = format!(
                    "give the whole waste, bottom card first, such as `waste: {}` or `waste: {}`",
                    Joined(&first, " "),
                    Joined(&other, " ")
                );
                return Err(Problem::ambiguous(self.waste.place, &message).help(help));
            }
        }
        Ok(first)
    }
}

fn fits(readings: &[Reading]) -> bool {
    readings.first().is_some_and(|best| best.faults.is_empty())
}

/// The first card that was neither dealt where it lies, nor builds on the one below it.
fn first_stray(pile: &[Card], dealt: &[Card], build: Build) -> Option<usize> {
    let mut unmoved = 0;
    while unmoved < pile.len() && dealt.get(unmoved) == Some(&pile[unmoved]) {
        unmoved += 1;
    }
    (unmoved.max(1)..pile.len()).find(|&index| !build.allows(pile[index], pile[index - 1]))
}

fn reversed(cards: &[Card]) -> Vec<Card> {
    let mut reversed = cards.to_vec();
    reversed.reverse();
    reversed
}
