//! `#[console_variable("name", default = value)] static NAME: ConsoleVariable<T>;`

use super::{CRATE, DeclaringCrate, check_name, type_argument};
use crate::docs::Docs;
use crate::errors::Errors;
use crate::options::Key;
use crate::tokens::{format_tokens, generated, generated_at};
use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::{quote, quote_spanned};
use syn::parse::{Parse, ParseStream};
use syn::spanned::Spanned;
use syn::{Attribute, LitStr, Token, Type, Visibility};

const DEFAULT: Key = Key::once("default = 9.8");
const USAGE: &str =
    "`#[console_variable]` goes on a static with no value: `static GRAVITY: ConsoleVariable<f32>;`";

struct Declaration {
    attrs: Vec<Attribute>,
    visibility: Visibility,
    ident: Ident,
    ty: Type,
    /// All that follows the type.
    rest: TokenStream,
}

impl Parse for Declaration {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let attrs = input.call(Attribute::parse_outer)?;
        let visibility = input.parse()?;
        input.parse::<Token![static]>()?;
        let ident = input.parse()?;
        input.parse::<Token![:]>()?;
        Ok(Self {
            attrs,
            visibility,
            ident,
            ty: input.parse()?,
            rest: input.parse()?,
        })
    }
}

pub(crate) fn variable(
    options: TokenStream,
    item: TokenStream,
    errors: &mut Errors,
) -> TokenStream {
    let Declaration {
        attrs,
        visibility,
        ident,
        ty,
        rest,
    } = match syn::parse2(item.clone()) {
        Ok(declaration) => declaration,
        Err(error) => {
            errors.add(Ident::new("item", error.span()), USAGE);
            return item;
        }
    };
    if rest.to_string() != ";" {
        errors.add(
            rest,
            "give the value in the attribute, as `default = ..`, and end the static with `;`",
        );
    }
    let Some(value_type) = type_argument(&ty, "ConsoleVariable") else {
        errors.add(
            &ty,
            format!("the type must be `ConsoleVariable<{}>`", format_tokens(&ty)),
        );
        return TokenStream::new();
    };

    let mut options = options.into_iter().peekable();
    let is_text = |token: &TokenTree| syn::parse2::<LitStr>(token.clone().into()).ok();
    let name = options.peek().and_then(is_text);
    match &name {
        Some(name) => {
            check_name(&name.value(), name, errors);
            options.next();
        }
        None => errors.add(
            &ident,
            "the variable needs its name first, as in `#[console_variable(\"physics.gravity\", default = 9.8)]`",
        ),
    }
    let name = name.map(|name| name.value()).unwrap_or_default();
    let (declaring_crate, options) = DeclaringCrate::with_options(
        "console_variable",
        options.collect(),
        &[DEFAULT, CRATE],
        errors,
    );
    let p = &declaring_crate.private;
    let at_type = generated_at(value_type.span());
    let default = match options
        .get(DEFAULT)
        .and_then(|entry| entry.expression(errors))
    {
        Some(text) if syn::parse2::<LitStr>(text.clone()).is_ok() => {
            quote_spanned!(generated_at(text.span())=> ::core::convert::From::from(#text))
        }
        Some(value) => value,
        None => quote_spanned!(at_type=> ::core::default::Default::default()),
    };

    let docs = Docs::of(&attrs);
    let type_name = format_tokens(value_type);
    let own = generated(&ident);
    let registration = declaring_crate.register(
        &quote!(CONSOLE_VARIABLES),
        &quote!(#p::LinkedVariable),
        &quote!(#p::LinkedVariable(#own.info())),
    );
    let constructor = quote_spanned!(at_type=> #p::console_variable::<#value_type>);
    quote! {
        #(#attrs)*
        #visibility static #ident: #ty = #constructor(
            #name,
            #docs,
            #type_name,
            (::core::file!(), ::core::line!()),
            || #default,
            || #own.__boxed_default(),
        );
        #registration
    }
}
