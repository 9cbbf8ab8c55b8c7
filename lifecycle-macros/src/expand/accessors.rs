//! The methods through which the framework reaches the fields of a class or a bundle.

use super::Target;
use crate::class::{Class, Field, Kind};
use crate::tokens::generated;
use proc_macro2::TokenStream;
use quote::quote;

pub(super) fn properties(class: &Class, target: &Target) -> Option<TokenStream> {
    let p = &target.private;
    let fields = with_bundles(class, |field| field.property.is_some())?;
    let select = |method: TokenStream, cast: TokenStream, borrow: TokenStream| {
        select(fields.iter().map(|field| {
            let ident = generated(field.ident);
            let ty = field.ty;
            if !field.is_bundle {
                return Choice::One(quote!(<#ty as #p::PropertyField>::#cast(#borrow self.#ident)));
            }
            let bundle = target.as_bundle(field);
            Choice::Several {
                count: quote!(#bundle::PROPERTY_COUNT),
                value: quote!(#bundle::#method(#borrow self.#ident, __index)),
            }
        }))
    };
    let shared = select(quote!(__property), quote!(erase), quote!(&));
    let unique = select(quote!(__property_mut), quote!(erase_mut), quote!(&mut));
    Some(quote! {
        fn __property(&self, __index: ::core::primitive::usize) -> ::core::option::Option<&dyn #p::PropertyValue> { #shared }
        fn __property_mut(&mut self, __index: ::core::primitive::usize) -> ::core::option::Option<&mut dyn #p::PropertyValue> { #unique }
    })
}

pub(super) fn components(class: &Class, target: &Target) -> Option<TokenStream> {
    let p = &target.private;
    let fields = with_bundles(class, |field| field.is_component)?;
    let mut choices = Vec::new();
    let mut counts = Vec::new();
    let mut visits = Vec::new();
    let mut type_visits = Vec::new();
    for field in fields {
        let ident = generated(field.ident);
        if field.is_bundle {
            let bundle = target.as_bundle(field);
            choices.push(Choice::Several {
                count: quote!(#bundle::COMPONENT_FIELD_COUNT),
                value: quote!(#bundle::__component_field(&self.#ident, __index)),
            });
            counts.push(quote!(#bundle::__COMPONENTS));
            visits.push(quote!(#bundle::__visit_components(&mut self.#ident, __visitor);));
            type_visits.push(quote!(#bundle::__visit_component_types(__visitor);));
        } else {
            let ty = field.ty;
            let path = quote!(<#ty as #p::ComponentField>);
            choices.push(Choice::One(quote!(#path::erase(&self.#ident))));
            counts.push(quote!(#path::COUNT));
            visits.push(quote!(#path::accept(&mut self.#ident, __visitor);));
            type_visits.push(quote!(#path::accept_type(__visitor);));
        }
    }
    let shared = select(choices);
    let reversed = type_visits.iter().rev();
    let lists_types = (class.kind == Kind::Actor).then(|| {
        quote!(
            const __LISTS_COMPONENT_TYPES: ::core::primitive::bool = true;
        )
    });
    Some(quote! {
        const __COMPONENTS: ::core::primitive::usize = #(#counts)+*;
        fn __component_field(&self, __index: ::core::primitive::usize) -> ::core::option::Option<&dyn #p::ComponentSlice> { #shared }
        #[inline(always)]
        fn __visit_components<'__a, __V: #p::ComponentVisitor<'__a>>(&'__a mut self, __visitor: &mut __V) {
            #(#visits)*
        }
        #lists_types
        #[inline(always)]
        fn __visit_component_types<__V: #p::ComponentTypeVisitor>(__visitor: &mut __V) {
            if __V::REVERSE {
                #(#reversed)*
            } else {
                #(#type_visits)*
            }
        }
    })
}

/// The fields that are `wanted` and the bundles, which may hold more of them. `None` if there is neither.
fn with_bundles<'a>(class: &'a Class, wanted: fn(&Field) -> bool) -> Option<Vec<&'a Field<'a>>> {
    let fields = class.fields.iter();
    let fields: Vec<_> = fields.filter(|it| it.is_bundle || wanted(it)).collect();
    (!fields.is_empty()).then_some(fields)
}

/// What one field offers to [`select`].
enum Choice {
    One(TokenStream),
    /// A bundle. `value` is the `Option` of its own value at `__index`.
    Several {
        count: TokenStream,
        value: TokenStream,
    },
}

/// The value at `__index`, as an `Option`.
fn select(choices: impl IntoIterator<Item = Choice>) -> TokenStream {
    let mut code = TokenStream::new();
    // The values since the last bundle. After each bundle, `__index` counts from 0 again.
    let mut values = Vec::new();
    for choice in choices {
        match choice {
            Choice::One(value) => values.push(value),
            Choice::Several { count, value } => {
                let passed = values.len();
                let indices = 0..passed;
                code.extend(quote! {
                    let __index = match __index {
                        #(#indices => return ::core::option::Option::Some(#values),)*
                        _ if __index < #passed + #count => {
                            let __index = __index - #passed;
                            return #value;
                        }
                        _ => __index - #passed - #count,
                    };
                });
                values.clear();
            }
        }
    }
    let indices = 0..values.len();
    code.extend(match values.as_slice() {
        [] => quote!(::core::option::Option::None),
        _ => quote!(::core::option::Option::Some(match __index { #(#indices => #values,)* _ => return ::core::option::Option::None })),
    });
    code
}
