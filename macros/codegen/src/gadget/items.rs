//! Writes each template as a struct, a function and a `Gadget` implementation.
//!
//! None of that code knows what a template means. It holds the description as a `static`, and asks
//! the runtime's evaluator for each field.

use super::import::export_macro;
use super::lower::type_name;
use super::quoted;
use super::sheet::Sheet;
use lonehand_gadgets::description::{Game, PartRule, Shape, Template, TemplateId, Type};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

pub fn items(root: &TokenStream, sheet: &Sheet) -> TokenStream {
    let own = sheet.own();
    let Some(&first) = own.first() else {
        return TokenStream::new();
    };
    // No other `gadget!` of this module can start with the same template.
    let prefix = format!("__Lonehand{}", type_name(&sheet.origin(first).syntax.name));
    let mut writer = Writer {
        root,
        sheet,
        library: format_ident!("{prefix}Library"),
        prefix,
        is_const: Vec::new(),
    };
    for template in sheet.lowered.library.templates.iter() {
        let is_const = template
            .parts
            .iter()
            .all(|part| writer.has_fixed_length(&part.shape));
        writer.is_const.push(is_const);
    }

    let name = &writer.library;
    let description = quoted::library(root, &sheet.lowered.library);
    let mut items = quote! {
        #[allow(non_upper_case_globals, unused_imports, clippy::all, clippy::pedantic, clippy::nursery)]
        static #name: #root::gadget::description::Library = #description;
    };
    for id in writer.with_their_parts(&own) {
        items.extend(writer.structure(id));
    }
    for id in own {
        items.extend(writer.function(id));
        items.extend(export_macro(
            &sheet.export_of(id),
            &sheet.origin(id).syntax.visibility,
        ));
    }
    items
}

fn allowances() -> TokenStream {
    quote!(#[allow(unused_variables, unused_mut, clippy::all, clippy::pedantic, clippy::nursery)])
}

struct Writer<'a> {
    root: &'a TokenStream,
    sheet: &'a Sheet,
    /// The `static` that holds the description.
    library: Ident,
    /// The start of each name that is ours alone.
    prefix: String,
    /// For each template, whether its parts all have a fixed length.
    is_const: Vec<bool>,
}

/// One field of a template's struct.
struct Field {
    rust_type: TokenStream,
    /// From `__fields`.
    value: TokenStream,
    doc: &'static str,
}

impl<'a> Writer<'a> {
    fn template(&self, id: TemplateId) -> &'a Template {
        self.sheet.lowered.library.template(id)
    }

    fn has_fixed_length(&self, shape: &Shape) -> bool {
        match shape {
            Shape::Piece(_) | Shape::Hole(_) => true,
            Shape::Pieces { loops, .. } => loops.is_empty(),
            Shape::Pile(pile) => pile.loops.is_empty(),
            Shape::Call(call) => self.is_const[call.template.0],
            Shape::Piles { .. } | Shape::Calls { .. } => false,
        }
    }

    /// These templates, and those from elsewhere that they hold as parts.
    fn with_their_parts(&self, own: &[TemplateId]) -> Vec<TemplateId> {
        let mut found = own.to_vec();
        let mut next = 0;
        while let Some(&id) = found.get(next) {
            for part in self.template(id).parts.iter() {
                if let Some((call, _)) = part.shape.call()
                    && !found.contains(&call.template)
                {
                    found.push(call.template);
                }
            }
            next += 1;
        }
        found
    }

    /// A `use` of a template need not bring in its type, so one from elsewhere gets a twin here.
    fn type_of(&self, id: TemplateId) -> Ident {
        let origin = self.sheet.origin(id);
        let name = type_name(&origin.syntax.name);
        if origin.is_own {
            format_ident!("{name}", span = origin.syntax.name.span())
        } else {
            format_ident!("{}{}{name}", self.prefix, id.0)
        }
    }

    fn constness(&self, id: TemplateId) -> Option<TokenStream> {
        self.is_const[id.0].then(|| quote!(const))
    }

    fn structure(&self, id: TemplateId) -> TokenStream {
        let Self { root, library, .. } = self;
        let template = self.template(id);
        let origin = self.sheet.origin(id);
        let mut declarations = Vec::new();
        let mut values = Vec::new();
        for (index, part) in template.parts.iter().enumerate() {
            let (name, attributes) = self.written_part(id, part);
            let Field {
                rust_type,
                value,
                doc,
            } = self.field(&part.shape, index);
            let attributes = if attributes.is_empty() {
                quote!(#[doc = #doc])
            } else {
                attributes.clone()
            };
            declarations.push(quote!(#attributes pub #name: #rust_type));
            values.push(quote!(#name: #value));
        }

        let type_name = self.type_of(id);
        let doc = format!(
            " The parts of the `{}` template, at some arguments.",
            template.name
        );
        let heading = if origin.is_own {
            origin.syntax.visibility.clone()
        } else {
            quote!(#[doc(hidden)] pub)
        };
        let copy = self.is_const[id.0].then(|| quote!(#[derive(Copy)]));
        let constness = self.constness(id);
        let parameters = template.parameters.len();
        let named_values = parameters + template.bindings.len();
        let call =
            quote!(([#root::gadget::Value; #parameters], #root::gadget::description::Placement));
        let number = id.0;
        let gadget = self.gadget_impl(id);
        let allow = allowances();
        quote! {
            #[doc = #doc]
            #[derive(Clone, Debug, PartialEq, Eq, Hash)]
            #copy
            #allow
            #heading struct #type_name {
                #(#declarations,)*
                __call: #call,
            }

            #allow
            impl #type_name {
                #[track_caller]
                #constness fn __new(__call: #call) -> Self {
                    let __fields = #root::gadget::description::Fields::<#named_values>::new(
                        &#library,
                        #root::gadget::description::TemplateId(#number),
                        &__call.0,
                        __call.1,
                    );
                    Self { #(#values,)* __call }
                }
            }

            #gadget
        }
    }

    fn written_part(&self, id: TemplateId, part: &PartRule) -> (&'a Ident, &'a TokenStream) {
        let mut written = self.sheet.origin(id).syntax.parts.iter();
        let written = written
            .find(|written| written.name == part.name)
            .expect("each part was written");
        (&written.name, &written.attributes)
    }

    fn field(&self, shape: &Shape, part: usize) -> Field {
        let root = self.root;
        let part = Literal::usize_unsuffixed(part);
        let piece = quote!(#root::chess::Piece);
        let pile = quote!(#root::gadget::Pile);
        let pile_doc = " A pile, bottom card first. `None` is a slot for filler.";
        let (rust_type, value, doc) = match shape {
            Shape::Piece(_) => (piece, quote!(__fields.piece(#part)), " A piece."),
            Shape::Hole(_) => (quote!([#piece; 0]), quote!([]), " A hole."),
            Shape::Pieces { pieces, loops } if loops.is_empty() => {
                let count = pieces.len();
                (
                    quote!([#piece; #count]),
                    quote!(__fields.pieces(#part)),
                    " Some pieces.",
                )
            }
            Shape::Pieces { .. } => (
                quote!(#root::__private::Vec<#piece>),
                quote!(__fields.looped_pieces(#part)),
                " Some pieces.",
            ),
            Shape::Pile(rule) if rule.loops.is_empty() => {
                let count = rule.slots.len();
                (
                    quote!([::core::option::Option<#root::cards::Card>; #count]),
                    quote!(__fields.pile(#part)),
                    pile_doc,
                )
            }
            Shape::Pile(_) => (pile, quote!(__fields.looped_pile(#part)), pile_doc),
            Shape::Piles { .. } => (
                quote!(#root::__private::Vec<#pile>),
                quote!(__fields.looped_piles(#part)),
                " Some piles.",
            ),
            Shape::Call(call) => {
                let nested = self.type_of(call.template);
                (
                    quote!(#nested),
                    quote!(#nested::__new(__fields.call(#part))),
                    " A nested gadget.",
                )
            }
            Shape::Calls { call, .. } => {
                let nested = self.type_of(call.template);
                let value = quote!(__fields.looped_calls(#part, #nested::__new));
                (
                    quote!(#root::__private::Vec<#nested>),
                    value,
                    " Nested gadgets.",
                )
            }
        };
        Field {
            rust_type,
            value,
            doc,
        }
    }

    fn gadget_impl(&self, id: TemplateId) -> TokenStream {
        let Self { root, library, .. } = self;
        let element = match self.template(id).game {
            Game::Chess => quote!(#root::chess::Piece),
            Game::Cards => quote!(#root::gadget::Pile),
        };
        let parts = self.add_parts(id, "", &quote!(self));
        let type_name = self.type_of(id);
        let number = id.0;
        let allow = allowances();
        quote! {
            #allow
            impl #root::gadget::Gadget for #type_name {
                type Element = #element;

                fn instance(&self) -> #root::gadget::Instance<#element> {
                    let mut __instance = #library.instance(#number, &self.__call.0, self.__call.1);
                    #parts
                    __instance
                }

                fn described(&self) -> ::core::option::Option<#root::gadget::description::Described<'_>> {
                    #library.described(#number, &self.__call.0, self.__call.1)
                }
            }

            impl ::core::fmt::Display for #type_name {
                fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                    ::core::fmt::Display::fmt(&#root::gadget::Gadget::instance(self), f)
                }
            }
        }
    }

    /// Statements that add the fields of `owner` to `__instance`, with nested templates spread out.
    fn add_parts(&self, id: TemplateId, prefix: &str, owner: &TokenStream) -> TokenStream {
        let mut statements = TokenStream::new();
        for part in self.template(id).parts.iter() {
            let (field, _) = self.written_part(id, part);
            let field = quote!(#owner.#field);
            let path = format!("{prefix}{}", part.name);
            statements.extend(match &part.shape {
                Shape::Piece(_) => quote!(__instance.add(#path, &[#field]);),
                Shape::Pieces { .. } | Shape::Piles { .. } | Shape::Hole(_) => {
                    quote!(__instance.add(#path, &#field);)
                }
                Shape::Pile(_) => quote!(__instance.add_pile(#path, &#field);),
                Shape::Call(call) => self.add_parts(call.template, &format!("{path}."), &field),
                Shape::Calls { .. } => {
                    let root = self.root;
                    quote!(__instance.add_each(#path, &#field, #root::gadget::Gadget::instance);)
                }
            });
        }
        statements
    }

    fn function(&self, id: TemplateId) -> TokenStream {
        let root = self.root;
        let written = &self.sheet.origin(id).syntax;
        let mut parameters = Vec::new();
        let mut arguments = Vec::new();
        for (written, parameter) in written
            .parameters
            .iter()
            .zip(self.template(id).parameters.iter())
        {
            let name = &written.name;
            let (rust_type, value) = match parameter.value_type {
                Type::Integer(integer) => {
                    let integer = format_ident!("{}", integer.name());
                    (quote!(#integer), quote!(Integer(#name as i128)))
                }
                Type::Card => (quote!(#root::cards::Card), quote!(Card(#name))),
                Type::Kind => (quote!(#root::chess::Kind), quote!(Kind(#name))),
                Type::Suit => (quote!(#root::cards::Suit), quote!(Suit(#name))),
            };
            parameters.push(quote!(#name: #rust_type));
            arguments.push(quote!(#root::gadget::Value::#value));
        }

        let attributes = &written.attributes;
        let visibility = &written.visibility;
        let name = &written.name;
        let docs = self.docs(id);
        let constness = self.constness(id);
        let type_name = self.type_of(id);
        let allow = allowances();
        quote! {
            #attributes
            #(#[doc = #docs])*
            #[must_use]
            #[track_caller]
            #allow
            #visibility #constness fn #name(#(#parameters),*) -> #type_name {
                #type_name::__new(([#(#arguments),*], #root::gadget::description::Placement::AS_WRITTEN))
            }
        }
    }

    /// The lines that follow the author's own comment.
    fn docs(&self, id: TemplateId) -> Vec<String> {
        let written = &self.sheet.origin(id).syntax;
        let mut lines = Vec::new();
        if written.attributes.is_empty() {
            lines.push(format!(" The `{}` template.", written.name));
        }
        let claims: Vec<_> = written
            .checks
            .iter()
            .flat_map(|check| &check.claims)
            .collect();
        if !claims.is_empty() {
            lines.push(String::new());
            lines.push(" Proved among the probes and at the arguments of its checks:".to_owned());
        }
        for claim in claims {
            lines.push(format!(" - `{}`", claim.text));
        }
        lines.push(String::new());
        lines.push(" # Panics".to_owned());
        lines.push(
            " If its arithmetic divides by zero, or gives a value that does not fit.".to_owned(),
        );
        lines
    }
}
