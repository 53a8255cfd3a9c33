//! A figure is drawn from a check, so a template without one gets an empty one.

use super::imports::is_punct;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

/// The inside of a `gadget!` call, with a `check` in each template.
pub fn with_default_checks(call: TokenStream) -> TokenStream {
    use TokenTree::Ident;

    let mut tokens: Vec<TokenTree> = call.into_iter().collect();
    for index in 3..tokens.len() {
        if let [
            Ident(game),
            Ident(_),
            TokenTree::Group(parameters),
            TokenTree::Group(body),
        ] = &tokens[index - 3..=index]
            && (game == "chess" || game == "cards")
            && !has_check(body)
            && let Ok(check) = empty_check(game == "chess", parameters).parse::<TokenStream>()
        {
            let mut statements = body.stream();
            statements.extend(check);
            let mut longer = Group::new(body.delimiter(), statements);
            longer.set_span(body.span());
            tokens[index] = longer.into();
        }
    }
    tokens.into_iter().collect()
}

/// No other statement has braces.
fn has_check(body: &Group) -> bool {
    body.stream().into_iter().any(
        |token| matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace),
    )
}

fn empty_check(is_chess: bool, parameters: &Group) -> String {
    let tokens: Vec<TokenTree> = parameters.stream().into_iter().collect();
    let mut arguments = Vec::new();
    for parameter in tokens.split(|token| is_punct(token, ',')) {
        let [name, .., type_name] = parameter else {
            continue;
        };
        let value = match type_name.to_string().as_str() {
            "Card" => "S(2)",
            "Kind" => "K",
            "Suit" => "S",
            // Such a template is most often placed by its first two arguments.
            "i64" if is_chess && arguments.len() < 2 => "0",
            _ => "2",
        };
        arguments.push(format!("{name} = {value}"));
    }
    if arguments.is_empty() {
        return "check {}".to_owned();
    }
    format!("check at ({}) {{}}", arguments.join(", "))
}
