//! Collects an item's errors, so that all are reported at once.

use proc_macro2::TokenStream;
use quote::ToTokens;
use std::fmt::Display;

#[derive(Default)]
pub(crate) struct Errors(Vec<syn::Error>);

impl Errors {
    /// Reports `message` on `tokens`.
    pub fn add(&mut self, tokens: impl ToTokens, message: impl Display) {
        self.0.push(syn::Error::new_spanned(tokens, message));
    }

    /// The errors, in the order of the source.
    pub fn into_tokens(mut self) -> TokenStream {
        self.0.sort_by_key(|error| {
            let span = error.span().unwrap();
            (span.line(), span.column())
        });
        self.0.iter().map(syn::Error::to_compile_error).collect()
    }
}

/// The remedy for an unknown word: the known one that is closest, else all of them.
pub(crate) fn suggest(unknown: &str, known: &[&str]) -> String {
    let unknown = unknown.to_lowercase();
    let likeness =
        |word: &str| strsim::normalized_damerau_levenshtein(&unknown, &word.to_lowercase());
    let closest = known
        .iter()
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let is_part_of = |word: &&&str| unknown.len() > 3 && word.to_lowercase().contains(&unknown);
    match closest
        .filter(|word| likeness(word) >= 0.6)
        .or_else(|| known.iter().find(is_part_of))
    {
        Some(word) => format!("did you mean `{word}`?"),
        None => format!("expected {}", one_of(known)),
    }
}

/// "`a`, `b` or `c`"
fn one_of(words: &[&str]) -> String {
    match words {
        [rest @ .., last] if !rest.is_empty() => format!("`{}` or `{last}`", rest.join("`, `")),
        _ => format!("`{}`", words.concat()),
    }
}
