//! A figure is drawn from a check, so a template without one gets one, which is never run.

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
            && let Some(part) = first_part(body)
            && let Ok(check) = check_of(game == "chess", parameters, &part).parse::<TokenStream>()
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

fn first_part(body: &Group) -> Option<String> {
    let tokens: Vec<TokenTree> = body.stream().into_iter().collect();
    for statement in tokens.split(|token| is_punct(token, ';')) {
        let equals = statement.iter().position(|token| is_punct(token, '='))?;
        let (name, before) = statement[..equals].split_last()?;
        let is_binding = before.iter().any(|token| token.to_string() == "let");
        if !is_binding {
            return Some(name.to_string());
        }
    }
    None
}

/// A check must claim something, so this one names a part.
fn check_of(is_chess: bool, parameters: &Group, part: &str) -> String {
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
        return format!("check {{ can empty {part}; }}");
    }
    format!(
        "check at ({}) {{ can empty {part}; }}",
        arguments.join(", ")
    )
}
