//! The `Default` impl of a struct with `#[init]` fields.

use super::Target;
use crate::class::Class;
use crate::tokens::{generated, generated_at};
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;

pub(super) fn expand(class: &Class, target: &Target) -> Option<TokenStream> {
    let first = class.fields.iter().find_map(|field| field.init.as_ref())?;
    let values = class.fields.iter().map(|field| {
        let ident = generated(field.ident);
        let ty = field.ty;
        match field.init.as_ref().map(|init| &init.value) {
            Some(Some(value)) => quote!(#ident: #value),
            // The error is already reported. This placeholder fits every type and raises no warning.
            Some(None) => quote!(#ident: ::core::option::Option::None.unwrap()),
            None => quote!(#ident: <#ty as ::core::default::Default>::default()),
        }
    });
    let defaulted = class
        .fields
        .iter()
        .filter(|field| field.init.is_none())
        .map(|field| field.ty);
    let bounded = defaulted.filter(|ty| target.needs_bound(ty));
    let (params, arguments, _) = class.input.generics.split_for_impl();
    let ident = generated(&class.input.ident);
    let predicates = target.predicates();
    // A clash with `#[derive(Default)]` is shown at the `#[init]` that causes it.
    Some(quote_spanned! {generated_at(first.attr.path().span())=>
        #[automatically_derived]
        impl #params ::core::default::Default for #ident #arguments
        where #predicates #(#bounded: ::core::default::Default,)*
        {
            fn default() -> Self {
                Self { #(#values,)* }
            }
        }
    })
}
