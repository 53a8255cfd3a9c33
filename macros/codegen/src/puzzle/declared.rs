//! What differs between the two games in the macros, and their expansions.

use super::transcribe::{self, Dialect};
use crate::literal::{self, bytes, optional};
use lonehand_runtime::cards::{Layout, Variant};
use lonehand_runtime::chess::{Board, Kind, Piece, Rules, Size, Uniqueness};
use lonehand_runtime::notation::{AnyEntry, AnyRules, Entry};
use lonehand_runtime::raw::{RawBoard, RawDeal, RawLayout};
use lonehand_runtime::{Game, Limits, Puzzle, Verdict};
use proc_macro2::TokenStream;
use quote::quote;

#[cfg(feature = "certificates")]
const MEMORY_TO_VERIFY: usize = 1 << 30;

pub trait Declared: Puzzle + 'static {
    const NOUN: &str;
    const DIALECT: Dialect;

    /// The entry, or the noun of the other game.
    fn from_entry(entry: AnyEntry) -> Result<Entry<Self>, &'static str>;
    /// The verdict, unless the puzzle has more than one distinct solution.
    fn only_solution(&self, limits: &Limits) -> Result<Verdict<Self::Move>, String>;
    /// Whether the certificate proves it lost, or why not.
    #[cfg(feature = "certificates")]
    fn verify(&self, certificate: &str) -> Result<(), lonehand_checker::VerifyError>;
    /// The arguments that name it on the command line, if it has a name there.
    fn arguments(&self) -> Option<String> {
        None
    }
    /// Stands in after an error, so that nothing else fails with it.
    fn placeholder() -> Self;
    fn type_path(root: &TokenStream) -> TokenStream;
    /// A struct literal, since a call could not be borrowed in a `const`.
    fn literal(&self, root: &TokenStream) -> TokenStream;
}

impl Declared for Board {
    const NOUN: &str = "board";
    const DIALECT: Dialect = transcribe::BOARD;

    fn from_entry(entry: AnyEntry) -> Result<Entry<Self>, &'static str> {
        if let AnyEntry::Chess(entry) = entry {
            Ok(entry)
        } else {
            Err("card layout")
        }
    }

    fn only_solution(&self, limits: &Limits) -> Result<Verdict<Self::Move>, String> {
        match self.uniqueness(limits) {
            Ok(Uniqueness::Unique(moves)) => Ok(Verdict::Solvable(moves)),
            Ok(Uniqueness::Unsolvable) => Ok(Verdict::Unsolvable),
            Ok(Uniqueness::Several(both)) => {
                let [first, second] = both.map(|moves| listing(self, &moves).replace('\n', " "));
                Err(format!(
                    "this board has more than one solution\none:     {first}\nanother: {second}"
                ))
            }
            Err(stop) => Ok(Verdict::Unknown(stop)),
        }
    }

    fn placeholder() -> Self {
        Self::new([Piece::new(Kind::King, 0, 0)], Rules::SOLITAIRE).expect("one piece is a board")
    }

    #[cfg(feature = "certificates")]
    fn verify(&self, certificate: &str) -> Result<(), lonehand_checker::VerifyError> {
        lonehand_checker::verify_board(self, certificate.as_bytes(), MEMORY_TO_VERIFY)
    }

    fn type_path(root: &TokenStream) -> TokenStream {
        quote!(#root::Board)
    }

    fn literal(&self, root: &TokenStream) -> TokenStream {
        let RawBoard {
            pieces,
            rules,
            size,
            has_letters,
            title: _,
            id: _,
            grade: _,
            solution,
        } = &self.raw;
        let pieces = bytes(root, pieces);
        let rules = literal::rules(root, AnyRules::Chess(*rules));
        let size = optional(size.map(|size| {
            let Size { width, height, .. } = size;
            quote!(#root::chess::Size::new(#width, #height))
        }));
        let extras = extras(root, self, solution.as_deref());
        quote!(#root::Board {
            raw: #root::__private::RawBoard {
                pieces: #pieces,
                rules: #rules,
                size: #size,
                has_letters: #has_letters,
                #extras
            }
        })
    }
}

impl Declared for Layout {
    const NOUN: &str = "layout";
    const DIALECT: Dialect = transcribe::LAYOUT;

    fn from_entry(entry: AnyEntry) -> Result<Entry<Self>, &'static str> {
        if let AnyEntry::Cards(entry) = entry {
            Ok(entry)
        } else {
            Err("chess board")
        }
    }

    fn only_solution(&self, _: &Limits) -> Result<Verdict<Self::Move>, String> {
        Err(
            "`unique` is only for boards\nhelp: a layout can be `solvable` or `unsolvable`"
                .to_owned(),
        )
    }

    fn placeholder() -> Self {
        Self::deal(1).expect("deal 1 exists")
    }

    #[cfg(feature = "certificates")]
    fn verify(&self, certificate: &str) -> Result<(), lonehand_checker::VerifyError> {
        lonehand_checker::verify_layout(self, certificate.as_bytes(), MEMORY_TO_VERIFY)
    }

    fn arguments(&self) -> Option<String> {
        let (number, game) = (self.deal_number()?, self.game()?);
        if Self::deal_of(game, number)
            .with_rules(self.rules())
            .as_ref()
            != Ok(self)
        {
            return None;
        }
        let mut arguments = format!("deal:{number}");
        if game != Variant::default() {
            arguments = format!("{arguments} --game {game}");
        }
        if game.rules() != self.rules() {
            arguments = format!(
                "{arguments} --rules {}",
                self.rules().to_string().replace(' ', "")
            );
        }
        Some(arguments)
    }

    fn type_path(root: &TokenStream) -> TokenStream {
        quote!(#root::Layout)
    }

    fn literal(&self, root: &TokenStream) -> TokenStream {
        let RawLayout {
            cards,
            ends,
            foundations,
            ranks,
            rules,
            game,
            numbering: _,
            title: _,
            id: _,
            grade: _,
            solution,
            deal,
        } = &self.raw;
        let deal = optional(deal.map(|RawDeal { seed, is_microsoft }| {
            quote!(#root::__private::RawDeal { seed: #seed, is_microsoft: #is_microsoft })
        }));
        let cards = bytes(root, cards);
        let game =
            optional(game.map(|game| literal::variant(&quote!(#root::cards::Variant), game)));
        let ends = bytes(root, ends);
        let foundations = foundations.map(|[high, low]| quote!([#high, #low]));
        let rules = literal::rules(root, AnyRules::Cards(*rules));
        let extras = extras(root, self, solution.as_deref());
        quote!(#root::Layout {
            raw: #root::__private::RawLayout {
                cards: #cards,
                ends: #ends,
                foundations: [#(#foundations),*],
                ranks: #ranks,
                rules: #rules,
                game: #game,
                numbering: #root::cards::Numbering::FromZero,
                deal: #deal,
                #extras
            }
        })
    }
}

fn extras(root: &TokenStream, puzzle: &impl Puzzle, solution: Option<&[u8]>) -> TokenStream {
    let text = |text: &str| quote!(#root::__private::Cow::Borrowed(#text));
    let [title, id] = [puzzle.title(), puzzle.id()].map(|value| optional(value.map(text)));
    // As bits, since a lint would take 3.14 for pi.
    let grade = optional(
        puzzle
            .grade()
            .map(f64::to_bits)
            .map(|bits| quote!(f64::from_bits(#bits))),
    );
    let solution = optional(solution.map(|moves| bytes(root, moves)));
    quote!(title: #title, id: #id, grade: #grade, solution: #solution)
}

const MOVES_SHOWN: usize = 40;

pub fn listing<P: Puzzle>(puzzle: &P, moves: &[P::Move]) -> String {
    let (shown, hidden) = moves.split_at(moves.len().min(MOVES_SHOWN));
    let lines = puzzle.position().transcribe(shown);
    if hidden.is_empty() {
        lines.trim_end().to_owned()
    } else {
        format!("{lines}and {} more", hidden.len())
    }
}
