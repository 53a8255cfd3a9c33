//! Splits a macro's tokens into `name: value` options and the rest.

use crate::errors::{Errors, unknown};
use crate::tokens::{self, is_punct, is_row};
use lonehand_runtime::notation::{AnyRules, ReadError};
use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::quote;

pub struct Setting<'a> {
    pub name: &'a Ident,
    /// Never empty.
    pub value: &'a [TokenTree],
}

impl Setting<'_> {
    pub fn span(&self) -> Span {
        self.value[0].span()
    }

    fn single(&self) -> syn::Result<&TokenTree> {
        match self.value {
            [_, extra, ..] => Err(syn::Error::new(
                extra.span(),
                format!("expected `;` after the value of `{}`", self.name),
            )),
            _ => Ok(&self.value[0]),
        }
    }

    pub fn choice<T: Copy>(&self, what: &str, choices: &[(&str, T)]) -> syn::Result<T> {
        let word = self.single()?.to_string();
        let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
        let chosen = choices.iter().find(|(name, _)| *name == word);
        chosen
            .map(|&(_, value)| value)
            .ok_or_else(|| unknown(self.span(), what, &word, &names))
    }

    pub fn rules(&self) -> syn::Result<AnyRules> {
        let words: Vec<String> = self.value.iter().map(ToString::to_string).collect();
        words
            .join(" ")
            .replace(" - ", "-")
            .parse()
            .map_err(|error: ReadError| {
                let diagnostic = &error.diagnostics[0];
                let message = match &diagnostic.help {
                    Some(help) => format!("{}\nhelp: {help}", diagnostic.message),
                    None => diagnostic.message.clone(),
                };
                syn::Error::new(self.span(), message)
            })
    }

    pub fn number(&self) -> syn::Result<u64> {
        syn::parse2::<syn::LitInt>(self.single()?.clone().into())?.base10_parse()
    }
}

#[derive(Default)]
pub struct Options<'a> {
    pub settings: Vec<Setting<'a>>,
    pub body: Vec<&'a TokenTree>,
}

pub fn starts_setting(tokens: &[TokenTree]) -> Option<(&Ident, &[TokenTree])> {
    match tokens {
        // A path, such as `std::env!`.
        [_, first, second, ..] if is_punct(first, ':') && is_punct(second, ':') => None,
        [TokenTree::Ident(name), colon, rest @ ..] if is_punct(colon, ':') => Some((name, rest)),
        _ => None,
    }
}

/// A value ends at a `;`, at the next option, or where a row or string follows a plain word.
pub fn value_length(tokens: &[TokenTree]) -> usize {
    for (index, token) in tokens.iter().enumerate() {
        let follows_word = index > 0 && !is_row(&tokens[0]);
        let starts_body = follows_word && (is_row(token) || tokens::string(token).is_some());
        let starts_attribute = index > 0
            && is_punct(token, '#')
            && tokens.get(index + 1).is_some_and(is_row)
            && !is_row(&tokens[0]);
        if is_punct(token, ';')
            || starts_attribute
            || starts_setting(&tokens[index..]).is_some()
            || starts_body
        {
            return index;
        }
    }
    tokens.len()
}

impl<'a> Options<'a> {
    pub fn parse(mut tokens: &'a [TokenTree], known: &[&str], errors: &mut Errors) -> Self {
        let mut options = Self::default();
        while let [first, rest @ ..] = tokens {
            if let Some((name, rest)) = starts_setting(tokens) {
                let (mut value, after) = rest.split_at(value_length(rest));
                if let [before @ .., last] = value
                    && is_punct(last, ',')
                {
                    value = before;
                }
                options.add(Setting { name, value }, known, errors);
                tokens = after;
            } else {
                if !is_punct(first, ';') && !is_punct(first, ',') {
                    options.body.push(first);
                }
                tokens = rest;
            }
        }
        options
    }

    fn add(&mut self, setting: Setting<'a>, known: &[&str], errors: &mut Errors) {
        let name = setting.name;
        if !known.iter().any(|known| name == known) {
            errors.add(unknown(name.span(), "option", &name.to_string(), known));
        } else if setting.value.is_empty() {
            errors.at(name.span(), format_args!("`{name}` needs a value"));
        } else if self.has(&name.to_string()) {
            errors.at(name.span(), format_args!("`{name}` is given twice"));
        } else {
            self.settings.push(setting);
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.settings.iter().any(|setting| setting.name == name)
    }

    pub fn take(&mut self, name: &str) -> Option<Setting<'a>> {
        let index = self
            .settings
            .iter()
            .position(|setting| setting.name == name)?;
        Some(self.settings.remove(index))
    }
}

/// Code that only rust-analyzer sees, in which each word that could be an option is a field of a struct
/// that has them all. So an editor offers them. After `expect:` it offers these values.
pub fn completions(tokens: &[TokenTree], names: &[&str], values: &[&str]) -> TokenStream {
    let field = |name: &&str| Ident::new(name, Span::call_site());
    let (names, values) = (names.iter().map(field), values.iter().map(field));
    let mut uses = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        match (&tokens[..index], token) {
            ([.., name, _], TokenTree::Ident(word)) if name.to_string() == "expect" => {
                uses.push(quote!(values.#word));
            }
            ([.., colon], _) if is_punct(colon, ':') => {}
            (_, TokenTree::Ident(word)) => uses.push(quote!(options.#word)),
            _ => {}
        }
    }
    quote! {
        #[allow(unexpected_cfgs)]
        const _: () = {
            #[cfg(rust_analyzer)]
            const _: () = {
                struct Options { #(#names: ()),* }
                struct Values { #(#values: ()),* }
                fn complete(options: Options, values: Values) { #(#uses;)* }
            };
        };
    }
}
