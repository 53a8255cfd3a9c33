//! Splits a macro's tokens into `name: value` options and the rest.

use crate::errors::{Errors, unknown};
use crate::tokens::{self, is_punct};
use proc_macro2::{Delimiter, Ident, Span, TokenTree};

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

    pub fn number(&self) -> syn::Result<u64> {
        syn::parse2::<syn::LitInt>(self.single()?.clone().into())?.base10_parse()
    }
}

#[derive(Default)]
pub struct Options<'a> {
    pub settings: Vec<Setting<'a>>,
    pub body: Vec<&'a TokenTree>,
}

fn starts_setting(tokens: &[TokenTree]) -> Option<(&Ident, &[TokenTree])> {
    match tokens {
        [TokenTree::Ident(name), colon, rest @ ..] if is_punct(colon, ':') => Some((name, rest)),
        _ => None,
    }
}

impl<'a> Options<'a> {
    /// A value ends at a `;`, at the next option, or where a row or string follows a plain word.
    pub fn parse(mut tokens: &'a [TokenTree], known: &[&str], errors: &mut Errors) -> Self {
        let mut options = Self::default();
        while let [first, rest @ ..] = tokens {
            let Some((name, rest)) = starts_setting(tokens) else {
                options.body.extend(
                    Some(first).filter(|token| !is_punct(token, ';') && !is_punct(token, ',')),
                );
                tokens = rest;
                continue;
            };
            let is_row = |token| tokens::group(token, Delimiter::Bracket).is_some();
            let starts_body = |at: usize| {
                at > 0
                    && !is_row(&rest[0])
                    && (is_row(&rest[at]) || tokens::string(&rest[at]).is_some())
            };
            let ends = |&at: &usize| {
                is_punct(&rest[at], ';') || starts_setting(&rest[at..]).is_some() || starts_body(at)
            };
            let (value, after) = rest.split_at((0..rest.len()).find(ends).unwrap_or(rest.len()));
            tokens = after;
            let value = value
                .split_last()
                .filter(|(last, _)| is_punct(last, ','))
                .map_or(value, |(_, value)| value);
            if !known.iter().any(|known| name == known) {
                errors.add(unknown(name.span(), "option", &name.to_string(), known));
            } else if value.is_empty() {
                errors.at(name.span(), format_args!("`{name}` needs a value"));
            } else if options.settings.iter().any(|setting| setting.name == name) {
                errors.at(name.span(), format_args!("`{name}` is given twice"));
            } else {
                options.settings.push(Setting { name, value });
            }
        }
        options
    }

    pub fn take(&mut self, name: &str) -> Option<Setting<'a>> {
        let index = self
            .settings
            .iter()
            .position(|setting| setting.name == name)?;
        Some(self.settings.remove(index))
    }
}
