//! `#[console_variable]` and `#[console_command]`.

mod command;
mod variable;

use crate::errors::Errors;
use crate::options::{Key, Options};
use crate::tokens::without_parentheses;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{GenericArgument, PathArguments, Type};

pub(crate) use command::command;
pub(crate) use variable::variable;

const CRATE: Key = Key::once("crate = my_engine::lifecycle");

/// The crate in which the item is declared: lifecycle-core itself, or a user's.
struct DeclaringCrate {
    /// The path of `__private`.
    private: TokenStream,
    built_in: bool,
}

impl DeclaringCrate {
    /// Reads the options. lifecycle-core gives its own items a last option `built_in`, which
    /// is no part of the API.
    fn with_options(
        attribute: &str,
        tokens: TokenStream,
        keys: &[Key],
        errors: &mut Errors,
    ) -> (Self, Options) {
        let mut tokens: Vec<_> = tokens.into_iter().collect();
        let is_inside =
            std::env::var("CARGO_CRATE_NAME").is_ok_and(|name| name == "lifecycle_core");
        let built_in = tokens
            .pop_if(|last| is_inside && last.to_string() == "built_in")
            .is_some();
        let options = Options::parse(
            attribute,
            [tokens.into_iter().collect()],
            keys,
            |_| None,
            errors,
        );
        let private = match options.get(CRATE).and_then(|entry| entry.path(errors)) {
            Some(path) => quote!(#path::__private),
            None if built_in => quote!(crate::__private),
            None => quote!(::lifecycle_core::__private),
        };
        (Self { private, built_in }, options)
    }

    /// Adds `value` to one of the slices that the linker gathers. In the crate that declares a slice,
    /// an element trips the lint against unsafe code, so built-in items go through inventory.
    fn register(&self, slice: &TokenStream, ty: &TokenStream, value: &TokenStream) -> TokenStream {
        let p = &self.private;
        if self.built_in {
            return quote!(#p::inventory::submit!(#value););
        }
        quote! {
            const _: () = {
                #[#p::linkme::distributed_slice(#p::#slice)]
                #[linkme(crate = #p::linkme)]
                static __REGISTRATION: #ty = #value;
            };
        }
    }
}

/// Checks that the name is one word at the console, in `--set` and in an ini file.
fn check_name(name: &str, at: impl ToTokens, errors: &mut Errors) {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    if !name.starts_with(is_word) || !name.chars().all(|c| is_word(c) || c == '.' || c == '-') {
        errors.add(
            at,
            "a console name is one word of letters, digits, `_`, `.` and `-`, as in `physics.gravity`",
        );
    }
}

/// The `T` of `outer<T>`.
fn type_argument<'a>(ty: &'a Type, outer: &str) -> Option<&'a Type> {
    let Type::Path(ty) = without_parentheses(ty) else {
        return None;
    };
    let segment = ty.path.segments.last().filter(|it| it.ident == outer)?;
    let PathArguments::AngleBracketed(list) = &segment.arguments else {
        return None;
    };
    match list.args.first()? {
        GenericArgument::Type(ty) => Some(ty),
        _ => None,
    }
}
