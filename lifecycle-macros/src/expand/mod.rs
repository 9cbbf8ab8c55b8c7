//! Writes a class's impls: tables and accessors, and no lifecycle logic.
//!
//! The output names only `::core` and the `__private` module of lifecycle-core, so nothing in the user's scope changes it.

mod accessors;
mod builder;
mod bundle;
mod constructor;
mod reflect;

use crate::class::{Class, Field, Kind, generic_word};
use crate::tokens::{find_ident, generated, replace_self};
use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::Type;

pub(crate) fn class(class: &Class) -> TokenStream {
    let target = Target::new(class);
    let mut output = match class.kind {
        Kind::Bundle => bundle::expand(class, &target),
        _ => reflect::expand(class, &target),
    };
    output.extend(bundle::name_checks(class, &target));
    output.extend(constructor::expand(class, &target));
    if class.kind == Kind::Actor {
        output.extend(builder::expand(class, &target));
    }
    output
}

fn private_path(class: &Class, at: Span) -> TokenStream {
    match &class.options.crate_path {
        Some(path) => quote_spanned!(at=> #path::__private),
        None => quote_spanned!(at=> ::lifecycle_core::__private),
    }
}

/// The struct that the impls are for.
struct Target<'a> {
    class: &'a Class<'a>,
    /// The path of `__private`.
    private: TokenStream,
    /// `Spawner::<T>`, which serves as a type and in an expression.
    ty: TokenStream,
}

impl<'a> Target<'a> {
    fn new(class: &'a Class<'a>) -> Self {
        let input = class.input;
        let private = private_path(class, Span::call_site());
        // The user's own token gives the best errors, but each use of a deprecated one would warn.
        let is_deprecated = input
            .attrs
            .iter()
            .any(|attr| attr.path().is_ident("deprecated"));
        let ident = if is_deprecated {
            generated(&input.ident)
        } else {
            input.ident.clone()
        };
        let (_, arguments, _) = input.generics.split_for_impl();
        let arguments = arguments.as_turbofish();
        Self {
            class,
            private,
            ty: quote!(#ident #arguments),
        }
    }

    /// The item of `__private` that is named for this kind of class: `ActorHooks` for `Hooks`.
    fn of_kind(&self, suffix: &str) -> TokenStream {
        let p = &self.private;
        let name = format_ident!("{}{suffix}", self.class.kind.derive());
        quote!(#p::#name)
    }

    /// Whether the impls hold only under bounds, so that there is no one class to register.
    fn is_conditional(&self) -> bool {
        !self.class.input.generics.params.is_empty() || !self.class.can_be_class
    }

    /// Whether a field of this type needs a bound. A type that mentions the struct gets none, as
    /// proving it would be circular.
    fn needs_bound(&self, ty: &Type) -> bool {
        let input = self.class.input;
        generic_word(ty, input).is_some()
            && find_ident(ty, &|ident| ident == "Self" || *ident == input.ident).is_none()
    }

    /// The bounds under which the fields of a generic struct can be what their attributes say.
    fn field_bounds(&self) -> Vec<TokenStream> {
        let p = &self.private;
        let fields = self.class.fields.iter();
        let bounded = fields.filter(|field| self.needs_bound(field.ty));
        bounded
            .filter_map(|field| {
                let ty = field.ty;
                match field {
                    _ if field.property.is_some() => Some(quote!(#ty: #p::PropertyValue)),
                    _ if field.is_component => Some(quote!(#ty: #p::ComponentField)),
                    _ if field.is_bundle => Some(quote!(#ty: #p::Bundle)),
                    _ => None,
                }
            })
            .collect()
    }

    /// `<Enemy as Bundle>`, with any `Self` spelled out, so that it serves outside the impls too.
    fn as_bundle(&self, field: &Field) -> TokenStream {
        let p = &self.private;
        let ty = replace_self(field.ty, &self.ty);
        quote!(<#ty as #p::Bundle>)
    }

    /// The struct's own `where` predicates, each with its comma.
    fn predicates(&self) -> TokenStream {
        let predicates = self
            .class
            .input
            .generics
            .where_clause
            .iter()
            .flat_map(|clause| &clause.predicates);
        quote!(#(#predicates,)*)
    }

    /// `impl<T> Trait for Spawner<T> where ..`
    fn impl_header(&self, implemented: &TokenStream, bounds: &[TokenStream]) -> TokenStream {
        let (params, _, _) = self.class.input.generics.split_for_impl();
        let ty = &self.ty;
        let predicates = self.predicates();
        quote!(#[automatically_derived] impl #params #implemented for #ty where #predicates #(#bounds,)*)
    }
}
