//! Reads the options of an attribute: `flag`, `key = value` and `list(a, b)`.
//!
//! Nothing here knows a particular attribute. A bad option is reported and skipped, so those after it are still read.

use crate::errors::{Errors, suggest};
use crate::tokens::format_tokens;
use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::parse::{Parse, Parser};
use syn::punctuated::Punctuated;
use syn::{Attribute, Lit, LitInt, LitStr, Meta, Path, Token};

/// An option that an attribute takes.
#[derive(Clone, Copy)]
pub(crate) struct Key {
    /// The option written correctly, for error messages to show. It starts with the option's name.
    example: &'static str,
    repeats: bool,
}

impl Key {
    pub const fn once(example: &'static str) -> Self {
        Self {
            example,
            repeats: false,
        }
    }

    pub const fn repeated(example: &'static str) -> Self {
        Self {
            example,
            repeats: true,
        }
    }

    pub fn name(self) -> &'static str {
        self.example.split([' ', '(']).next().unwrap_or_default()
    }
}

/// The options given to one attribute, each known to it and not wrongly repeated.
pub(crate) struct Options(Vec<Entry>);

impl Options {
    /// The tokens between the parentheses of `attr`.
    pub fn tokens_of(attr: &Attribute, errors: &mut Errors) -> TokenStream {
        match &attr.meta {
            Meta::Path(_) => TokenStream::new(),
            Meta::List(list) => list.tokens.clone(),
            Meta::NameValue(_) => {
                let name = format_tokens(attr.path());
                errors.add(
                    attr,
                    format!("options go in parentheses: write `#[{name}(..)]`"),
                );
                TokenStream::new()
            }
        }
    }

    /// Reads `lists`, the contents of every `#[attribute(..)]` on one item.
    ///
    /// `misplaced` gives the message for an unknown option that has a meaning somewhere else.
    pub fn parse(
        attribute: &str,
        lists: impl IntoIterator<Item = TokenStream>,
        keys: &[Key],
        misplaced: impl Fn(&str) -> Option<String>,
        errors: &mut Errors,
    ) -> Self {
        let names: Vec<_> = keys.iter().map(|key| key.name()).collect();
        let mut entries = Vec::<Entry>::new();
        for tokens in lists.into_iter().flat_map(split_at_commas) {
            let Some((TokenTree::Ident(ident), value)) = tokens.split_first() else {
                let message = format!(
                    "this is no option of `#[{attribute}]`; {}",
                    suggest("", &names)
                );
                errors.add(TokenStream::from_iter(tokens), message);
                continue;
            };
            let name = ident.to_string();
            let Some(&key) = keys.iter().find(|key| key.name() == name) else {
                let unknown = || {
                    format!(
                        "`#[{attribute}]` has no option `{name}`; {}",
                        suggest(&name, &names)
                    )
                };
                errors.add(ident, misplaced(&name).unwrap_or_else(unknown));
                continue;
            };
            if !key.repeats && entries.iter().any(|entry| entry.key.name() == name) {
                let remedy = if key.example.ends_with(')') {
                    "join the two lists"
                } else {
                    "remove one"
                };
                errors.add(ident, format!("`{name}` is given twice; {remedy}"));
                continue;
            }
            entries.push(Entry {
                key,
                ident: ident.clone(),
                value: value.to_vec(),
            });
        }
        Self(entries)
    }

    pub fn get(&self, key: Key) -> Option<&Entry> {
        self.all(key).next()
    }

    pub fn all(&self, key: Key) -> impl Iterator<Item = &Entry> {
        self.0
            .iter()
            .filter(move |entry| entry.key.name() == key.name())
    }

    /// The name of the flag, if it is given.
    pub fn flag(&self, key: Key, errors: &mut Errors) -> Option<Ident> {
        let entry = self.get(key)?;
        if !entry.value.is_empty() {
            let name = key.name();
            errors.add(
                entry.value_tokens(),
                format!("`{name}` takes no value; write `{name}` alone, or leave it out"),
            );
        }
        Some(entry.ident.clone())
    }

    /// The items of `key(a, b)`, none of them twice. `what` describes them.
    pub fn list<T: Parse + ToTokens>(&self, key: Key, what: &str, errors: &mut Errors) -> Vec<T> {
        let Some(entry) = self.get(key) else {
            return Vec::new();
        };
        let parsed = match entry.value.as_slice() {
            [TokenTree::Group(group)] if group.delimiter() == Delimiter::Parenthesis => {
                Punctuated::<T, Token![,]>::parse_terminated
                    .parse2(group.stream())
                    .ok()
            }
            _ => None,
        };
        let Some(parsed) = parsed.filter(|items| !items.is_empty()) else {
            entry.expected::<T>(&format!("a list of {what}"), errors);
            return Vec::new();
        };
        let mut items = Vec::<T>::new();
        for item in parsed {
            let text = format_tokens(&item);
            if items.iter().any(|earlier| format_tokens(earlier) == text) {
                errors.add(item, format!("`{text}` is listed twice; remove one"));
            } else {
                items.push(item);
            }
        }
        items
    }
}

/// One option as it was written.
pub(crate) struct Entry {
    key: Key,
    ident: Ident,
    /// All that follows the name, the `=` included.
    value: Vec<TokenTree>,
}

impl Entry {
    pub fn string(&self, errors: &mut Errors) -> Option<LitStr> {
        self.assigned()
            .or_else(|| self.expected("a string", errors))
    }

    /// A path, which may be in quotes.
    pub fn path(&self, errors: &mut Errors) -> Option<Path> {
        let quoted = || self.assigned::<LitStr>()?.parse().ok();
        self.assigned()
            .or_else(quoted)
            .or_else(|| self.expected("a path", errors))
    }

    /// An expression, which is left for the compiler to parse.
    pub fn expression(&self, errors: &mut Errors) -> Option<TokenStream> {
        let tokens = self.after_equals().map(|it| it.iter().cloned().collect());
        tokens.or_else(|| self.expected("a value", errors))
    }

    /// A whole number, 1 or more.
    pub fn positive(&self, errors: &mut Errors) -> Option<u32> {
        let number = self
            .assigned::<LitInt>()
            .and_then(|literal| literal.base10_parse().ok());
        let expected = || self.expected("a whole number from 1 to 4294967295", errors);
        number.filter(|&number| number > 0).or_else(expected)
    }

    /// A length of time that the clock, which counts nanoseconds, can hold.
    pub fn seconds(&self, errors: &mut Errors) -> Option<f32> {
        // A suffix such as `ms` must not be read as seconds.
        let is_plain = |literal: &Lit| ["", "f32", "f64"].contains(&literal.suffix());
        let seconds: Option<f32> = match self.assigned().filter(is_plain) {
            Some(Lit::Float(literal)) => literal.base10_parse().ok(),
            Some(Lit::Int(literal)) => literal.base10_parse().ok(),
            _ => None,
        };
        let name = self.key.name();
        let rule = match seconds {
            None => return self.expected("a number of seconds", errors),
            Some(..=0.0) => "more than 0 seconds",
            Some(..1e-9) => "at least a nanosecond",
            Some(..=1e9) => return seconds,
            Some(_) => "at most 1e9 seconds",
        };
        errors.add(
            self.value_tokens(),
            format!("`{name}` must be {rule}; leave it out to have none"),
        );
        None
    }

    /// One of the bare words `choices`.
    pub fn choice(&self, choices: &[&str], errors: &mut Errors) -> Option<Ident> {
        let name = self.key.name();
        let word = self.assigned::<Ident>();
        if word
            .as_ref()
            .is_some_and(|word| choices.iter().any(|choice| word == choice))
        {
            return word;
        }
        let last_segment = || {
            Some(
                self.assigned::<Path>()?
                    .segments
                    .last()?
                    .ident
                    .unraw()
                    .to_string(),
            )
        };
        let message = match last_segment().or_else(|| Some(self.assigned::<LitStr>()?.value())) {
            Some(word) if choices.contains(&word.as_str()) => {
                format!("`{name}` takes a bare name; write `{name} = {word}`")
            }
            Some(word) => format!(
                "`{word}` is no {}; {}",
                name.replace('_', " "),
                suggest(&word, choices)
            ),
            None => return self.expected("a name", errors),
        };
        errors.add(self.value_tokens(), message);
        None
    }

    pub fn after_equals(&self) -> Option<&[TokenTree]> {
        match self.value.split_first()? {
            (TokenTree::Punct(equals), value) if equals.as_char() == '=' && !value.is_empty() => {
                Some(value)
            }
            _ => None,
        }
    }

    fn assigned<T: Parse>(&self) -> Option<T> {
        syn::parse2(self.after_equals()?.iter().cloned().collect()).ok()
    }

    /// Where an error about the value points: at the name, if there is no value.
    pub fn value_tokens(&self) -> TokenStream {
        match self.after_equals().unwrap_or(&self.value) {
            [] => self.ident.to_token_stream(),
            value => value.iter().cloned().collect(),
        }
    }

    /// Reports a value of the wrong form, and gives `None` in its place.
    pub fn expected<T>(&self, what: &str, errors: &mut Errors) -> Option<T> {
        let message = format!(
            "`{}` takes {what}, as in `{}`",
            self.key.name(),
            self.key.example
        );
        errors.add(self.value_tokens(), message);
        None
    }
}

fn split_at_commas(list: TokenStream) -> Vec<Vec<TokenTree>> {
    let is_comma =
        |token: &TokenTree| matches!(token, TokenTree::Punct(punct) if punct.as_char() == ',');
    let tokens: Vec<_> = list.into_iter().collect();
    let entries = tokens.split(is_comma).filter(|entry| !entry.is_empty());
    entries
        .map(|entry| match entry {
            // `macro_rules!` wraps a `$option:meta` in an invisible group.
            [TokenTree::Group(group)] if group.delimiter() == Delimiter::None => {
                group.stream().into_iter().collect()
            }
            _ => entry.to_vec(),
        })
        .collect()
}
