//! The impls of a class, its table, and its registration.

use super::{Target, accessors, bundle, private_path};
use crate::class::{Bound, Class, Field, Kind, Property};
use crate::tokens::{format_tokens, generated_at};
use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::spanned::Spanned;

pub(super) fn expand(class: &Class, target: &Target) -> TokenStream {
    let p = &target.private;
    let ty = &target.ty;
    let bounds = bounds(class, target);
    let reflect = target.impl_header(&quote!(#p::Reflect), &bounds);
    let of_kind = target.impl_header(&target.of_kind(""), &bounds);
    let kind = target.of_kind("Kind");
    let table = table(class, target);
    let properties = accessors::properties(class, target);
    let components = accessors::components(class, target);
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
    bounds.extend(target.field_bounds());
    if !class.options.saved_timers.is_empty() {
        // The table names methods, whose `impl` commonly asks this much of each parameter.
        let params = class.input.generics.type_params().map(|it| &it.ident);
        bounds.extend(params.map(|it| quote!(#it: ::core::marker::Send + 'static)));
    }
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
    let interfaces = options.implements.iter().map(|interface| {
        let name = format_tokens(interface.segments.last());
        quote!(#p::interface::<Self, dyn #interface>(#name))
    });
    let saved_timers = options.saved_timers.iter().map(|method| {
        let name = format_tokens(method);
        let at = generated_at(method.span());
        let p = private_path(class, at);
        quote_spanned!(at=> #p::saved_timer::<Self, _>(#name, &Self::#method))
    });
    let steps = [
        options.version.map(|version| quote!(.version(#version))),
        list("aliases", &options.aliases),
        list("tags", &options.tags),
        options.transient.then(|| quote!(.transient())),
        Some(members(class, target)),
        list("interfaces", interfaces),
        list("saved_timers", saved_timers),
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

/// The steps that give the class its properties, components and retired names.
fn members(class: &Class, target: &Target) -> TokenStream {
    if class.bundles().next().is_some() {
        return bundle::flattened_members(class, target);
    }
    let p = &target.private;
    let properties = class
        .properties()
        .map(|(field, property)| property_row(field, property, p));
    let components = class.components().map(|field| component_row(field, p));
    let steps = [
        list("retired", &class.options.retired),
        list("properties", properties),
        list("components", components),
    ];
    quote!(#(#steps)*)
}

pub(super) fn component_row(field: &Field, p: &TokenStream) -> TokenStream {
    let name = field.name();
    let Field { ty, docs, .. } = field;
    quote!(#p::component_field(#name, #docs, <#ty as #p::ComponentField>::UNNAMED))
}

pub(super) fn property_row(field: &Field, property: &Property, p: &TokenStream) -> TokenStream {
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
        property.range.as_ref().map(range),
        property.category.as_ref().map(|it| quote!(.category(#it))),
        property.read_only.then(|| quote!(.read_only())),
    ];
    quote!(#p::PropertySpec::new(#name, #ty) #(#steps)* .build())
}

/// The step that gives a property its range. The compiler checks one that has constants.
fn range(ends: &[Bound; 2]) -> TokenStream {
    let [min, max] = ends.each_ref().map(|end| match end {
        Bound::Number(number) => Literal::f64_suffixed(*number).into_token_stream(),
        Bound::Expression(tokens) => quote_spanned!(generated_at(tokens.span())=> (#tokens) as f64),
    });
    let check = ends.iter().find_map(|end| match end {
        Bound::Number(_) => None,
        Bound::Expression(tokens) => Some(quote_spanned! {generated_at(tokens.span())=>
            ::core::assert!(
                (#min).is_finite() && (#max).is_finite() && (#min) <= (#max),
                "a `range` needs two finite numbers, the smaller one first"
            );
        }),
    });
    match check {
        Some(check) => quote!(.range(const { #check #min }, const { #max })),
        None => quote!(.range(#min, #max)),
    }
}

/// `.method(&[items])`, unless there are none.
fn list(method: &str, items: impl IntoIterator<Item: ToTokens>) -> Option<TokenStream> {
    let method = format_ident!("{method}");
    let mut items = items.into_iter().peekable();
    items.peek()?;
    Some(quote!(.#method(&[#(#items),*])))
}
