//! Reads doc comments, for the class's tables and the builder's pages.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{Attribute, Expr, Lit, Meta};

#[derive(Clone, Default)]
pub(crate) struct Docs(Vec<Line>);

#[derive(Clone)]
enum Line {
    Text(String),
    /// As in `#[doc = include_str!(..)]`.
    Macro(TokenStream),
}

impl Docs {
    pub fn of(attrs: &[Attribute]) -> Self {
        let values = attrs.iter().filter_map(|attr| match &attr.meta {
            Meta::NameValue(doc) if doc.path.is_ident("doc") => Some(&doc.value),
            _ => None,
        });
        Self(values.map(Line::of).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The same docs for another item's page: links through `Self` go to `owner`, and `paragraph` ends them.
    pub fn for_other_item(&self, owner: &str, paragraph: String) -> Self {
        let mut lines = self.0.clone();
        for line in &mut lines {
            if let Line::Text(text) = line {
                for opening in ["[", "[`", "](", "]: "] {
                    for closing in ["::", "`]", "]", ")"] {
                        *text = text.replace(
                            &format!("{opening}Self{closing}"),
                            &format!("{opening}{owner}{closing}"),
                        );
                    }
                }
            }
        }
        lines.push(Line::Text(format!("\n{paragraph}")));
        Self(lines)
    }
}

impl Line {
    fn of(value: &Expr) -> Self {
        match value {
            Expr::Group(group) => Self::of(&group.expr),
            Expr::Lit(syn::ExprLit {
                lit: Lit::Str(text),
                ..
            }) => {
                let text = text.value();
                Self::Text(text.strip_prefix(' ').unwrap_or(&text).to_owned())
            }
            _ => Self::Macro(value.to_token_stream()),
        }
    }
}

/// A constant string expression.
impl ToTokens for Docs {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let text = self.0.iter().map(|line| match line {
            Line::Text(text) => Some(text.as_str()),
            Line::Macro(_) => None,
        });
        if let Some(lines) = text.collect::<Option<Vec<_>>>() {
            return lines.join("\n").trim().to_tokens(tokens);
        }
        let mut lines = self.0.iter().map(|line| match line {
            Line::Text(text) => text.to_token_stream(),
            Line::Macro(call) => call.clone(),
        });
        let first = lines.next();
        tokens.extend(quote!(::core::concat!(#first #(, "\n", #lines)*)));
    }
}
