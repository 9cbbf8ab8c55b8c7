//! Searches, prints and rewrites the user's tokens.

use proc_macro2::{Delimiter, Group, Ident, Spacing, Span, TokenStream, TokenTree};
use quote::ToTokens;
use syn::Type;
use syn::ext::IdentExt;

/// The first identifier, at any depth, that is `wanted`.
pub(crate) fn find_ident(tokens: impl ToTokens, wanted: &dyn Fn(&Ident) -> bool) -> Option<Ident> {
    tokens
        .into_token_stream()
        .into_iter()
        .find_map(|token| match token {
            TokenTree::Ident(ident) => wanted(&ident).then_some(ident),
            TokenTree::Group(group) => find_ident(group.stream(), wanted),
            _ => None,
        })
}

/// `tokens` with every `Self` spelled out as `ty`.
pub(crate) fn replace_self(tokens: impl ToTokens, ty: &TokenStream) -> TokenStream {
    let replace = |token| match token {
        TokenTree::Ident(ident) if ident == "Self" => ty.clone(),
        TokenTree::Group(group) => {
            let mut replaced = Group::new(group.delimiter(), replace_self(group.stream(), ty));
            replaced.set_span(group.span());
            replaced.into_token_stream()
        }
        other => other.into(),
    };
    tokens
        .into_token_stream()
        .into_iter()
        .map(replace)
        .collect()
}

/// A span that points at the user's code but counts as generated, so that lints ignore it.
pub(crate) fn generated_at(span: Span) -> Span {
    Span::call_site().located_at(span)
}

/// The same name, [`generated_at`] its place.
pub(crate) fn generated(ident: &Ident) -> Ident {
    // Generated tokens have this crate's edition, in which `gen` is a keyword.
    let mut ident = if ident == "gen" {
        Ident::new_raw("gen", ident.span())
    } else {
        ident.clone()
    };
    ident.set_span(generated_at(ident.span()));
    ident
}

/// The type without parentheses, visible or not.
pub(crate) fn without_parentheses(ty: &Type) -> &Type {
    match ty {
        Type::Group(group) => without_parentheses(&group.elem),
        Type::Paren(paren) => without_parentheses(&paren.elem),
        _ => ty,
    }
}

/// `Vec`, for `std::vec::Vec<u8>`.
pub(crate) fn outer_name(ty: &Type) -> Option<String> {
    match without_parentheses(ty) {
        Type::Path(ty) => Some(ty.path.segments.last()?.ident.to_string()),
        _ => None,
    }
}

/// Prints a type or path the way rustfmt would, on one line.
pub(crate) fn format_tokens(tokens: impl ToTokens) -> String {
    let mut text = String::new();
    print(tokens.into_token_stream(), &mut text);
    text
}

fn print(tokens: TokenStream, text: &mut String) {
    let ends_in_word = |text: &str| text.ends_with(|c: char| c.is_alphanumeric() || c == '_');
    let mut tokens = tokens.into_iter().peekable();
    while let Some(token) = tokens.next() {
        match token {
            TokenTree::Group(group) => {
                let (open, close) = match group.delimiter() {
                    Delimiter::Parenthesis => ("(", ")"),
                    Delimiter::Bracket => ("[", "]"),
                    Delimiter::Brace => ("{ ", " }"),
                    Delimiter::None => ("", ""),
                };
                text.push_str(open);
                print(group.stream(), text);
                text.truncate(text.trim_end().len());
                text.push_str(close);
            }
            TokenTree::Punct(punct) => match punct.as_char() {
                '-' if punct.spacing() == Spacing::Joint => {
                    tokens.next();
                    text.push_str(" -> ");
                }
                '\'' => {
                    text.push('\'');
                    text.extend(tokens.next().map(|name| name.to_string()));
                    if matches!(tokens.peek(), Some(TokenTree::Group(_))) {
                        text.push(' ');
                    }
                }
                symbol @ (',' | ';') => text.extend([symbol, ' ']),
                symbol @ ('+' | '=') => text.extend([' ', symbol, ' ']),
                symbol @ ('*' | '/' | '-') if ends_in_word(text) => text.extend([' ', symbol, ' ']),
                symbol => text.push(symbol),
            },
            word => {
                if ends_in_word(text) || text.ends_with(['>', ')', ']']) {
                    text.push(' ');
                }
                let word = match word {
                    TokenTree::Ident(ident) if ident != "$crate" => ident.unraw().to_string(),
                    word => word.to_string(),
                };
                text.push_str(&word);
                if ["mut", "const", "dyn", "as"].contains(&word.as_str()) {
                    text.push(' ');
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::format_tokens;

    #[test]
    fn types_print_as_rustfmt_writes_them() {
        for text in [
            "Option<Handle<Enemy>>",
            "std::collections::BTreeMap<String, (u8, f32)>",
            "[[f32; 3]; N * 2]",
            "(u8,)",
            "&'static [u8]",
            "Cow<'static, str>",
            "Box<dyn Fn(&mut [u8]) -> u8 + Send>",
            "<Vec<T> as IntoIterator>::Item",
            "Box<dyn Iterator<Item = u8>>",
            "*const u8",
        ] {
            assert_eq!(
                format_tokens(syn::parse_str::<syn::Type>(text).unwrap()),
                text
            );
        }
    }
}
