//! Writes each template as a struct, a `const fn` and a `Gadget` implementation.

use super::ast::{
    Body, Card, Check, Element, Expression, Game, Goal, Integer, Leaf, Parameter, Part, Range,
    Shape, Template, type_name,
};
use crate::literal::{self, optional, variant};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

pub fn template(root: &TokenStream, template: &Template) -> TokenStream {
    Writer { root }.template(template)
}

fn integer_type(range: Range) -> Ident {
    format_ident!("{}", range.name)
}

struct Writer<'a> {
    root: &'a TokenStream,
}

impl Writer<'_> {
    fn template(&self, template: &Template) -> TokenStream {
        let root = self.root;
        let type_name = type_name(&template.name);
        let Template {
            attributes,
            visibility,
            name,
            parameters,
            body,
            ..
        } = template;
        let names: Vec<&Ident> = parameters.iter().map(|parameter| &parameter.name).collect();
        let types: Vec<TokenStream> = parameters
            .iter()
            .map(|parameter| self.parameter_type(parameter))
            .collect();
        let widened = parameters
            .iter()
            .filter(|parameter| parameter.range.is_some())
            .map(|parameter| &parameter.name);
        let bindings = self.bindings(body);
        let scope = quote!(#(let #widened = #widened as i128;)* #bindings);
        let fields = body.parts.iter().map(|part| self.field(part));
        let values = body.parts.iter().map(|Part { name, shape, .. }| {
            let value = self.shape(shape);
            quote!(#name: #value)
        });
        let type_doc = format!(" The parts of the `{name}` template, at some arguments.");
        let summary = attributes
            .is_empty()
            .then(|| format!(" The `{name}` template."))
            .into_iter();
        let claims = template
            .checks
            .iter()
            .flat_map(|check| &check.claims)
            .map(|claim| format!(" - `{}`", claim.text));
        let proved = (!template.checks.is_empty())
            .then_some(" Proved while compiling, alone and at sample arguments only:")
            .into_iter();
        let gadget_methods = self.gadget_methods(template, &names, &scope);
        let allow = quote!(#[allow(dead_code, unused_variables, clippy::all, clippy::pedantic, clippy::nursery)]);
        quote! {
            #[doc = #type_doc]
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
            #allow
            #visibility struct #type_name {
                #(#fields,)*
                __arguments: (#(#types,)*),
            }

            #attributes
            #(#[doc = #summary])*
            #(#[doc = ""] #[doc = #proved])*
            #(#[doc = #claims])*
            #[doc = ""]
            #[doc = " # Panics"]
            #[doc = " If its arithmetic divides by zero, or gives a value that does not fit."]
            #[must_use]
            #[track_caller]
            #allow
            #visibility const fn #name(#(#names: #types),*) -> #type_name {
                let __arguments = (#(#names,)*);
                #scope
                #type_name { #(#values,)* __arguments }
            }

            #allow
            impl #root::gadget::Gadget for #type_name {
                #gadget_methods
            }

            impl ::core::fmt::Display for #type_name {
                fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                    ::core::fmt::Display::fmt(&#root::gadget::Gadget::instance(self), f)
                }
            }
        }
    }

    fn gadget_methods(
        &self,
        template: &Template,
        names: &[&Ident],
        scope: &TokenStream,
    ) -> TokenStream {
        let root = self.root;
        let element = if template.game == Game::Chess {
            quote!(#root::chess::Piece)
        } else {
            quote!(#root::gadget::Pile)
        };
        let arguments = template.parameters.iter().map(|Parameter { name, range }| {
            let text = name.to_string();
            if range.is_some() {
                quote!((#text, #root::gadget::Value::Integer(#name as i128)))
            } else {
                quote!((#text, #root::gadget::Value::Card(#name)))
            }
        });
        let game = match template.game {
            Game::Chess => quote!(Chess),
            Game::Cards => quote!(Cards),
        };
        let name = template.name.to_string();
        let parts = template
            .body
            .parts
            .iter()
            .flat_map(Part::leaves)
            .map(|leaf| {
                let path = &leaf.path;
                self.leaf(&leaf, quote!(self.#(#path).*))
            });
        let checks = template.checks.iter().map(|check| self.check(check));
        quote! {
            type Element = #element;

            fn instance(&self) -> #root::gadget::Instance<Self::Element> {
                let (#(#names,)*) = self.__arguments;
                #root::gadget::Instance::new(#name, [#(#arguments),*], [#(#parts),*])
            }

            fn checks(&self) -> #root::__private::Vec<#root::gadget::claim::AnyCheck> {
                let (#(#names,)*) = self.__arguments;
                #scope
                [#(#root::gadget::claim::AnyCheck::#game(#checks)),*].into()
            }
        }
    }

    fn check(&self, check: &Check) -> TokenStream {
        let root = self.root;
        let budget = check.budget;
        let bindings = self.bindings(&check.body);
        let rules = literal::rules(root, check.rules);
        let start = check.start.iter().map(|card| self.card(card));
        let added = check.body.parts.iter().flat_map(|part| {
            let value = self.shape(&part.shape);
            part.leaves().into_iter().map(move |leaf| {
                let fields = &leaf.path[1..];
                self.leaf(&leaf, quote!(#value #(.#fields)*))
            })
        });
        let inputs = check.inputs.iter().map(ToString::to_string);
        let claims = check.claims.iter().map(|claim| {
            let (text, reachable) = (&claim.text, &claim.reachable);
            let goals = claim.goals.iter().map(|goal| match goal {
                Goal::Clear(path) => quote!(Clear(#path.into())),
                Goal::Move(path) => quote!(Move(#path.into())),
                Goal::Home(card) => {
                    let card = self.card(card);
                    quote!(Home(#card))
                }
            });
            quote!(#root::gadget::claim::Claim {
                text: #text.into(),
                goals: [#(#root::gadget::claim::Goal::#goals),*].into(),
                reachable: [#(#reachable),*].into(),
            })
        });
        quote!({
            #bindings
            #root::gadget::claim::Check {
                rules: #rules,
                budget: #budget,
                start: [#(#start),*].into(),
                added: [#(#added),*].into(),
                inputs: [#(#inputs.into()),*].into(),
                claims: [#(#claims),*].into(),
            }
        })
    }

    fn leaf(&self, leaf: &Leaf, value: TokenStream) -> TokenStream {
        let root = self.root;
        let name = leaf.name();
        let elements = match leaf.shape {
            Shape::One(Element::Pile(_)) => quote!([#root::gadget::Pile::from(#value)]),
            Shape::One(Element::Piece { .. }) => quote!([#value]),
            _ => value,
        };
        quote!(#root::gadget::Part::new(#name, #elements))
    }

    fn parameter_type(&self, parameter: &Parameter) -> TokenStream {
        let root = self.root;
        parameter
            .range
            .map(integer_type)
            .map_or_else(|| quote!(#root::cards::Card), |name| quote!(#name))
    }

    fn field(
        &self,
        Part {
            attributes,
            name,
            shape,
        }: &Part,
    ) -> TokenStream {
        let root = self.root;
        let (kind, doc) = match shape {
            Shape::One(Element::Piece { .. }) => (quote!(#root::chess::Piece), " A piece."),
            Shape::Many(pieces) => {
                let count = pieces.len();
                (quote!([#root::chess::Piece; #count]), " Some pieces.")
            }
            Shape::One(Element::Pile(slots)) => {
                let count = slots.len();
                (
                    quote!([::core::option::Option<#root::cards::Card>; #count]),
                    " A pile, bottom card first. `None` is a slot for filler.",
                )
            }
            Shape::Call(template, _) => {
                let name = type_name(&template.name);
                (quote!(#name), " A nested gadget.")
            }
        };
        let attributes = if attributes.is_empty() {
            quote!(#[doc = #doc])
        } else {
            attributes.clone()
        };
        quote!(#attributes pub #name: #kind)
    }

    fn bindings(&self, body: &Body) -> TokenStream {
        let bindings = body.bindings.iter().map(|(name, value)| match value {
            Expression::Integer(integer) => (name, self.integer(integer)),
            Expression::Card(card) => (name, self.card(card)),
        });
        bindings
            .map(|(name, value)| quote!(let #name = #value;))
            .collect()
    }

    fn shape(&self, shape: &Shape) -> TokenStream {
        match shape {
            Shape::One(element) => self.element(element),
            Shape::Many(elements) => {
                let elements = elements.iter().map(|element| self.element(element));
                quote!([#(#elements),*])
            }
            Shape::Call(template, arguments) => {
                let name = &template.name;
                let arguments = arguments.iter().map(|argument| match argument {
                    Expression::Integer(integer) => self.narrowed(integer),
                    Expression::Card(card) => self.card(card),
                });
                quote!(#name(#(#arguments),*))
            }
        }
    }

    fn element(&self, element: &Element) -> TokenStream {
        let root = self.root;
        match element {
            Element::Piece {
                kind,
                x,
                y,
                captures,
            } => {
                let (kind, x, y) = (
                    variant(&quote!(#root::chess::Kind), kind),
                    self.narrowed(x),
                    self.narrowed(y),
                );
                let captures = captures.iter().map(|captures| self.narrowed(captures));
                quote!(#root::chess::Piece::new(#kind, #x, #y) #(.with_captures(#captures))*)
            }
            Element::Pile(slots) => {
                let slots = slots
                    .iter()
                    .map(|slot| optional(slot.as_ref().map(|card| self.card(card))));
                quote!([#(#slots),*])
            }
        }
    }

    /// A value that was checked against its type, as that type.
    fn narrowed(&self, integer: &Integer) -> TokenStream {
        let value = self.integer(integer);
        let target = if let Integer::Fitted(_, range, _) = integer {
            Some(integer_type(*range))
        } else {
            None
        }
        .into_iter();
        quote!(#value #(as #target)*)
    }

    /// An `i128`.
    fn integer(&self, integer: &Integer) -> TokenStream {
        let root = self.root;
        match integer {
            Integer::Literal(value) => {
                let value = Literal::i128_suffixed(*value);
                quote!(#value)
            }
            Integer::Name(name) => quote!(#name),
            Integer::Binary(left, operator, right, _) => {
                let (left, right) = (self.integer(left), self.integer(right));
                let operator = variant(&quote!(#root::gadget::arithmetic::Operator), operator);
                quote!(#root::gadget::arithmetic::apply(#left, #operator, #right))
            }
            Integer::Fitted(inner, range, _) => {
                let (inner, name, message) = (
                    self.integer(inner),
                    integer_type(*range),
                    format!("template arithmetic overflows `{}`", range.name),
                );
                quote!(#root::gadget::arithmetic::within(#inner, #name::MIN as i128, #name::MAX as i128, #message))
            }
            Integer::RankOf(card) => {
                let card = self.card(card);
                quote!((#card.rank as i128))
            }
        }
    }

    fn card(&self, card: &Card) -> TokenStream {
        let root = self.root;
        match card {
            Card::Name(name) => quote!(#name),
            Card::New {
                suit, rank, lowest, ..
            } => {
                let (suit, rank) = (
                    variant(&quote!(#root::cards::Suit), suit),
                    self.integer(rank),
                );
                quote!(#root::gadget::arithmetic::card(#suit, #rank, #lowest))
            }
        }
    }
}
