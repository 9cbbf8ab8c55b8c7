//! The option `range = 0.0..=10.0`.

use crate::class::Bound;
use crate::errors::Errors;
use crate::options::Entry;
use proc_macro2::{Spacing, TokenStream, TokenTree};
use syn::Lit;

pub(super) fn parse(entry: &Entry, errors: &mut Errors) -> Option<[Bound; 2]> {
    let tokens: Vec<_> = match entry.after_equals().unwrap_or_default() {
        // `macro_rules!` wraps a `$range:expr` in an invisible group.
        [TokenTree::Group(group)] => group.stream().into_iter().collect(),
        tokens => tokens.to_vec(),
    };
    let is =
        |token: &TokenTree, wanted| matches!(token, TokenTree::Punct(it) if it.as_char() == wanted);
    let is_joint =
        |token: &TokenTree| matches!(token, TokenTree::Punct(it) if it.spacing() == Spacing::Joint);
    let operator = tokens
        .windows(3)
        .position(|it| is(&it[0], '.') && is_joint(&it[0]) && is(&it[1], '.') && is(&it[2], '='));
    let ends = operator.and_then(|at| Some([bound(&tokens[..at])?, bound(&tokens[at + 3..])?]));
    let Some(ends) = ends else {
        return entry.expected("two numbers with `..=` between them", errors);
    };
    if let [Bound::Number(min), Bound::Number(max)] = ends
        && min > max
    {
        let message = "this `range` is empty; put the smaller number first";
        errors.add(entry.value_tokens(), message);
        return None;
    }
    Some(ends)
}

/// `None` if there is nothing, or a literal that is no finite number.
fn bound(tokens: &[TokenTree]) -> Option<Bound> {
    let stream: TokenStream = tokens.iter().cloned().collect();
    // A suffix such as `ms` must not be ignored.
    let is_plain = |it: &Lit| it.suffix().is_empty() || it.suffix().starts_with(['f', 'i', 'u']);
    let number: f64 = match syn::parse2(stream.clone()) {
        Ok(literal) if !is_plain(&literal) => return None,
        Ok(Lit::Float(literal)) => literal.base10_parse().ok()?,
        Ok(Lit::Int(literal)) => literal.base10_parse().ok()?,
        Ok(_) => return None,
        Err(_) => return (!tokens.is_empty()).then_some(Bound::Expression(stream)),
    };
    number.is_finite().then_some(Bound::Number(number))
}
