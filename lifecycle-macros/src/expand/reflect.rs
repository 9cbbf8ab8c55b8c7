//! The class table, the accessors behind it, and its registration.

use super::Target;
use crate::class::{Class, Field, Kind, Property};
use crate::tokens::{format_tokens, generated, generated_at};
use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::spanned::Spanned;

pub(super) fn expand(class: &Class, target: &Target) -> TokenStream {
    let p = &target.private;
    let ty = &target.ty;
    let bounds = bounds(class, target);
    let reflect = target.impl_header(&quote!(#p::Reflect), &bounds);
    let of_kind = target.impl_header(&target.of_kind(""), &bounds);
    let kind = target.of_kind("Kind");
    let table = table(class, target);
    let properties = property_accessors(class, p);
    let components = component_accessors(class, p);
    let interfaces = class.options.implements.iter().map(|interface| {
        let header = target.impl_header(&quote!(#p::Implements<dyn #interface>), &bounds);
        let at = generated_at(interface.span());
        let shared = quote_spanned!(at=> &*self);
        let unique = quote_spanned!(at=> self);
        // If the trait is not implemented, rustc reports only the first cast in each body, and merges
        // equal errors. Both bodies start with the same cast, so the user sees one error.
        quote! {
            #header {
                fn view(&self) -> &(dyn #interface + 'static) { #shared }
                fn view_mut(&mut self) -> &mut (dyn #interface + 'static) {
                    let _: &(dyn #interface + 'static) = #shared;
                    #unique
                }
            }
        }
    });
    let registration = (!target.is_conditional()).then(
        || quote!(#p::inventory::submit! { #p::Registration::new(<#ty as #p::Reflect>::CLASS) }),
    );
    quote! {
        #reflect {
            type __Kind = #kind;
            const CLASS: &'static #p::Class = &#table;
            #properties
        }
        #of_kind { #components }
        #(#interfaces)*
        #registration
    }
}

/// The `where` bounds under which a generic struct is a class.
fn bounds(class: &Class, target: &Target) -> Vec<TokenStream> {
    if !target.is_conditional() {
        return Vec::new();
    }
    let p = &target.private;
    let hooks = target.of_kind("Hooks");
    let interfaces = &class.options.implements;
    // For an item that cannot be a class, `for<..>` keeps rustc from reporting the false bound.
    let binder = (!class.can_be_class).then(|| quote!(for<'__any>));
    let mut bounds = vec![quote!(#binder Self: #hooks + #p::Construct #(+ #interfaces)*)];
    let properties = class
        .properties()
        .map(|(field, _)| (field.ty, quote!(PropertyValue)));
    let components = class
        .components()
        .map(|field| (field.ty, quote!(ComponentField)));
    let bounded = properties
        .chain(components)
        .filter(|(ty, _)| target.needs_bound(ty));
    bounds.extend(bounded.map(|(ty, bound)| quote!(#ty: #p::#bound)));
    bounds
}

fn table(class: &Class, target: &Target) -> TokenStream {
    let p = &target.private;
    let options = &class.options;
    let start = format_ident!("{}_class", class.kind.attribute());
    let name = class.name();
    let docs = &class.docs;
    // `file!` and `line!` get the span of the struct's name, so they point at it and not at the derive.
    let source = quote_spanned!(class.input.ident.span()=> ::core::file!(), ::core::line!());
    let after = match class.kind {
        Kind::Subsystem => quote!(start_after),
        _ => quote!(tick_after),
    };
    let others = options
        .after
        .iter()
        .filter(|other| !class.is_named_by(other));
    let components = class.components().map(|field| {
        let name = field.name();
        let ty = field.ty;
        let docs = &field.docs;
        quote!(#p::component_field(#name, #docs, <#ty as #p::ComponentField>::UNNAMED))
    });
    let interfaces = options.implements.iter().map(|interface| {
        let name = format_tokens(interface.segments.last());
        quote!(#p::interface::<Self, dyn #interface>(#name))
    });
    let steps = [
        options.version.map(|version| quote!(.version(#version))),
        list("aliases", &options.aliases),
        list("retired", &options.retired),
        list("tags", &options.tags),
        options.transient.then(|| quote!(.transient())),
        list(
            "properties",
            class
                .properties()
                .map(|(field, property)| property_row(field, property, p)),
        ),
        list("components", components),
        list("interfaces", interfaces),
        options
            .tick_group
            .as_ref()
            .map(|group| quote!(.tick_group(#p::TickGroup::#group))),
        options
            .tick_interval
            .map(Literal::f32_unsuffixed)
            .map(|seconds| quote!(.tick_interval(#seconds))),
        options
            .tick_when_paused
            .then(|| quote!(.tick_when_paused())),
        options
            .life_span
            .map(Literal::f32_unsuffixed)
            .map(|seconds| quote!(.life_span(#seconds))),
        list("after", others.map(|other| quote!(#p::#after::<#other>))),
        options
            .scope
            .as_ref()
            .map(|scope| quote!(.scope(#p::SubsystemScope::#scope))),
    ];
    quote!(#p::#start::<Self>(#name).docs(#docs).source(#source) #(#steps)* .build())
}

fn property_row(field: &Field, property: &Property, p: &TokenStream) -> TokenStream {
    let name = field.name();
    let ty = format_tokens(field.ty);
    let docs = &field.docs;
    let steps = [
        (!docs.is_empty()).then(|| quote!(.docs(#docs))),
        list("aliases", &property.aliases),
        property.exposed.then(|| quote!(.exposed())),
        property.required.then(|| quote!(.required())),
        property.always_save.then(|| quote!(.always_save())),
        property.config.is_some().then(|| quote!(.config())),
    ];
    quote!(#p::PropertySpec::new(#name, #ty) #(#steps)* .build())
}

/// `.method(&[items])`, unless there are none.
fn list(method: &str, items: impl IntoIterator<Item: quote::ToTokens>) -> Option<TokenStream> {
    let method = format_ident!("{method}");
    let mut items = items.into_iter().peekable();
    items.peek()?;
    Some(quote!(.#method(&[#(#items),*])))
}

fn property_accessors(class: &Class, p: &TokenStream) -> Option<TokenStream> {
    class.properties().next()?;
    let select = |cast: TokenStream, borrow: TokenStream| {
        select(class.properties().map(|(field, _)| {
            let ident = generated(field.ident);
            let ty = field.ty;
            quote!(<#ty as #p::PropertyField>::#cast(#borrow self.#ident))
        }))
    };
    let shared = select(quote!(erase), quote!(&));
    let unique = select(quote!(erase_mut), quote!(&mut));
    Some(quote! {
        fn __property(&self, __index: ::core::primitive::usize) -> ::core::option::Option<&dyn #p::PropertyValue> { #shared }
        fn __property_mut(&mut self, __index: ::core::primitive::usize) -> ::core::option::Option<&mut dyn #p::PropertyValue> { #unique }
    })
}

fn component_accessors(class: &Class, p: &TokenStream) -> Option<TokenStream> {
    class.components().next()?;
    let paths: Vec<_> = class
        .components()
        .map(|Field { ty, .. }| quote!(<#ty as #p::ComponentField>))
        .collect();
    let idents: Vec<_> = class
        .components()
        .map(|field| generated(field.ident))
        .collect();
    let shared = select(
        paths
            .iter()
            .zip(&idents)
            .map(|(path, ident)| quote!(#path::erase(&self.#ident))),
    );
    let reversed = paths.iter().rev();
    Some(quote! {
        const __COMPONENTS: ::core::primitive::usize = #(#paths::COUNT)+*;
        fn __component_field(&self, __index: ::core::primitive::usize) -> ::core::option::Option<&dyn #p::ComponentSlice> { #shared }
        #[inline(always)]
        fn __visit_components<'__a, __V: #p::ComponentVisitor<'__a>>(&'__a mut self, __visitor: &mut __V) {
            #(#paths::accept(&mut self.#idents, __visitor);)*
        }
        const __LISTS_COMPONENT_TYPES: ::core::primitive::bool = true;
        #[inline(always)]
        fn __visit_component_types<__V: #p::ComponentTypeVisitor>(__visitor: &mut __V) {
            if __V::REVERSE {
                #(#reversed::accept_type(__visitor);)*
            } else {
                #(#paths::accept_type(__visitor);)*
            }
        }
    })
}

/// The value at `__index`, as an `Option`.
fn select(values: impl Iterator<Item = TokenStream>) -> TokenStream {
    let arms = values
        .enumerate()
        .map(|(index, value)| quote!(#index => #value,));
    quote!(::core::option::Option::Some(match __index { #(#arms)* _ => return ::core::option::Option::None }))
}
