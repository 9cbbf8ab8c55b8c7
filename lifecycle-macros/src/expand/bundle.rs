//! The impl of a bundle, and what a struct needs for its `#[bundle]` fields.
//!
//! A derive cannot see into another struct. So each bundle lists its members in a constant, and the
//! compiler joins and compares those lists when it evaluates the constants that are written here.

use super::reflect::{component_row, property_row};
use super::{Target, accessors};
use crate::class::{Class, Field, generic_word};
use crate::tokens::{format_tokens, generated_at};
use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};

pub(super) fn expand(class: &Class, target: &Target) -> TokenStream {
    let p = &target.private;
    let header = target.impl_header(&quote!(#p::Bundle), &target.field_bounds());
    let docs = &class.docs;
    let members = members(class, target);
    let checks = has_generic_bundle(class).then(|| checks(class, target));
    let checks = checks.iter().flatten();
    let properties = accessors::properties(class, target);
    let components = accessors::components(class, target);
    quote! {
        #header {
            const DOCS: &'static ::core::primitive::str = #docs;
            const MEMBERS: #p::Members = { #(#checks;)* #members };
            #properties
            #components
        }
    }
}

/// The step of an actor's table that takes in its own members and those of its bundles.
pub(super) fn flattened_members(class: &Class, target: &Target) -> TokenStream {
    let p = &target.private;
    let members = members(class, target);
    let bundles: Vec<_> = class.bundles().map(|it| target.as_bundle(it)).collect();
    let properties = class.properties().count();
    let components = class.components().count();
    let retired = class.options.retired.len();
    quote! {
        .members(&#p::Flattened::<
            { #properties #(+ #bundles::PROPERTY_COUNT)* },
            { #components #(+ #bundles::COMPONENT_FIELD_COUNT)* },
            { #retired #(+ #bundles::RETIRED_COUNT)* },
        >::new(#members))
    }
}

/// Constants that fail to compile if a name of one of the struct's bundles occurs twice in the
/// struct. Each check has its own, so that all are reported at once.
pub(super) fn name_checks(class: &Class, target: &Target) -> Option<TokenStream> {
    class.bundles().next()?;
    let checks = (!has_generic_bundle(class)).then(|| checks(class, target))?;
    Some(quote!(#(const _: () = #checks;)*))
}

/// Whether a generic bundle passes a parameter on to a bundle inside it. Its names are then checked
/// in its `MEMBERS`, for each concrete type that an actor uses.
fn has_generic_bundle(class: &Class) -> bool {
    let is_generic = |field: &Field| generic_word(field.ty, class.input).is_some();
    class.bundles().any(is_generic)
}

fn members(class: &Class, target: &Target) -> TokenStream {
    let p = &target.private;
    let fields = class.fields.iter().filter_map(|field| {
        if let Some(property) = &field.property {
            let row = property_row(field, property, p);
            Some(quote!(#p::MemberSpec::Property(#row)))
        } else if field.is_component {
            let row = component_row(field, p);
            Some(quote!(#p::MemberSpec::Component(#row)))
        } else if field.is_bundle {
            let row = bundle_row(field, target);
            Some(quote!(#p::MemberSpec::Bundle(#row)))
        } else {
            None
        }
    });
    let retired = &class.options.retired;
    quote!(#p::Members(&[#(#fields,)* #(#p::MemberSpec::Retired(#retired),)*]))
}

fn bundle_row(field: &Field, target: &Target) -> TokenStream {
    let p = &target.private;
    let bundle = target.as_bundle(field);
    let name = field.name();
    let type_name = format_tokens(field.ty);
    let docs = match &field.docs {
        docs if docs.is_empty() => quote!(#bundle::DOCS),
        docs => quote!(#docs),
    };
    quote!(#p::DeclaredBundle { name: #name, type_name: #type_name, docs: #docs, members: #bundle::MEMBERS })
}

/// An expression for each of the struct's own names, and one for each pair of its bundles.
fn checks(class: &Class, target: &Target) -> Vec<TokenStream> {
    let p = &target.private;
    let bundles: Vec<_> = class
        .bundles()
        .map(|field| {
            let name = field.name();
            let bundle = target.as_bundle(field);
            quote!((#name, #bundle::MEMBERS))
        })
        .collect();
    let mut checks = Vec::new();
    for (name, at, remedy) in own_names(class) {
        let clash = quote!(#p::clash_with_name(#name, &[#(#bundles),*], #remedy));
        checks.push(fail_on(&clash, at));
    }
    for (index, (field, bundle)) in class.bundles().zip(&bundles).enumerate() {
        for earlier in &bundles[..index] {
            let clash = quote!(#p::clash_of_bundles(#earlier, #bundle));
            checks.push(fail_on(&clash, field.ident.span()));
        }
    }
    checks
}

/// Each name that the struct itself declares, with its place and the remedy if a bundle has it too.
fn own_names(class: &Class) -> Vec<(String, Span, &'static str)> {
    let mut names = Vec::new();
    for field in &class.fields {
        if field.property.is_some() || field.is_component {
            let remedy = "rename one of the two, as a bundle's names get no prefix";
            names.push((field.name(), field.ident.span(), remedy));
        }
        let aliases = field.property.iter().flat_map(|it| &it.aliases);
        names.extend(aliases.map(|it| (it.value(), it.span(), "remove this alias")));
    }
    let retired = class.options.retired.iter();
    names.extend(retired.map(|it| (it.value(), it.span(), "remove it from this list")));
    names
}

/// Raises the message that `clash` gives, if it gives one, as an error at the user's token.
fn fail_on(clash: &TokenStream, at: Span) -> TokenStream {
    let text = quote!(__message.as_str());
    let fail = quote_spanned!(generated_at(at)=> ::core::panic!("{}", #text));
    quote!(if let ::core::option::Option::Some(__message) = #clash { #fail })
}
