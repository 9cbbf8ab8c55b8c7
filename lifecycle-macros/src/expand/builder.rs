//! An actor's typed builder.
//!
//! Each required field is a `const bool` parameter of it, which its setter turns to `true`.

use super::{Target, private_path};
use crate::class::{Class, Field};
use crate::tokens::{find_ident, generated, generated_at, outer_name, replace_self};
use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::{GenericParam, Index};

pub(super) fn expand(class: &Class, target: &Target) -> TokenStream {
    let builder = Builder::new(class, target);
    [builder.declaration(), builder.methods(), builder.spawn()]
        .into_iter()
        .collect()
}

struct Builder<'a> {
    class: &'a Class<'a>,
    target: &'a Target<'a>,
    ident: Ident,
    /// The struct's name, for docs and messages.
    actor: String,
    exposed: Vec<Exposed<'a>>,
    /// The struct's generic parameters as an impl declares them, each with its comma.
    params: TokenStream,
    /// The same as arguments.
    arguments: TokenStream,
    predicates: TokenStream,
    /// The parameter that holds the `with` closures.
    setup: Ident,
}

struct Exposed<'a> {
    field: &'a Field<'a>,
    /// The field's type, without `Self`.
    ty: TokenStream,
    /// For a required field, the parameter that says whether it is set.
    state: Option<Ident>,
}

impl<'a> Builder<'a> {
    fn new(class: &'a Class<'a>, target: &'a Target<'a>) -> Self {
        let input = class.input;
        let mut exposed = Vec::<Exposed>::new();
        // A field called `with` is already an error; its setter would add another.
        for (field, property) in class
            .properties()
            .filter(|(field, property)| property.exposed && field.name() != "with")
        {
            let state = property.required.then(|| {
                let earlier = exposed.iter().map(|earlier| &earlier.state);
                unused_name(
                    format!("HAS_{}", field.name().to_uppercase()),
                    quote!(#input #(#earlier)*),
                )
            });
            exposed.push(Exposed {
                field,
                ty: replace_self(field.ty, &target.ty),
                state,
            });
        }
        let params = input.generics.params.iter().cloned().map(|mut param| {
            match &mut param {
                GenericParam::Type(param) => param.default = None,
                GenericParam::Const(param) => param.default = None,
                GenericParam::Lifetime(_) => {}
            }
            param
        });
        let arguments = input.generics.params.iter().map(|param| match param {
            GenericParam::Type(param) => param.ident.to_token_stream(),
            GenericParam::Const(param) => param.ident.to_token_stream(),
            GenericParam::Lifetime(param) => param.lifetime.to_token_stream(),
        });
        Self {
            class,
            target,
            ident: format_ident!(
                "{}Builder",
                input.ident,
                span = generated_at(input.ident.span())
            ),
            actor: input.ident.unraw().to_string(),
            exposed,
            params: replace_self(quote!(#(#params,)*), &target.ty),
            arguments: quote!(#(#arguments,)*),
            predicates: replace_self(target.predicates(), &target.ty),
            setup: unused_name("W".to_owned(), input),
        }
    }

    fn states(&self) -> impl Iterator<Item = &Ident> {
        self.exposed
            .iter()
            .filter_map(|exposed| exposed.state.as_ref())
    }

    /// The parameters of an impl for every state.
    fn impl_params(&self) -> TokenStream {
        let Self { params, setup, .. } = self;
        let states = self.states();
        quote!(<#params #(const #states: ::core::primitive::bool,)* #setup>)
    }

    /// The builder's type, with the `const bool` parameter `set` replaced by `true`.
    fn ty(&self, set: Option<&Ident>, setup: impl ToTokens) -> TokenStream {
        let Self {
            ident, arguments, ..
        } = self;
        let states = self.states().map(|state| {
            if Some(state) == set {
                quote!(true)
            } else {
                quote!(#state)
            }
        });
        quote!(#ident<#arguments #(#states,)* #setup>)
    }

    /// The struct's visibility, as generated tokens, since lints judge an item by its first token.
    fn visibility(&self) -> TokenStream {
        let tokens = self.class.input.vis.to_token_stream().into_iter();
        tokens
            .map(|mut token| {
                token.set_span(Span::call_site());
                token
            })
            .collect()
    }

    fn declaration(&self) -> TokenStream {
        let Self {
            ident,
            actor,
            params,
            arguments,
            predicates,
            setup,
            ..
        } = self;
        let p = &self.target.private;
        let ty = &self.target.ty;
        let visibility = self.visibility();
        let declared = self
            .class
            .input
            .generics
            .params
            .iter()
            .map(|param| replace_self(param, ty));
        let states = self.states();
        let unset = self.states().map(|_| quote!(false));
        let types = self.exposed.iter().map(|exposed| &exposed.ty);
        let nones = self
            .exposed
            .iter()
            .map(|_| quote!(::core::option::Option::None));
        let required = self
            .exposed
            .iter()
            .filter(|exposed| exposed.state.is_some());
        let required: Vec<_> = required
            .map(|exposed| format!("`{}`", exposed.field.name()))
            .collect();
        let needs = match required.as_slice() {
            [] => String::new(),
            names => format!("\n\nRequired before it can spawn: {}.", names.join(", ")),
        };
        let type_docs =
            format!("Describes a [`{actor}`] to spawn. Made by [`{actor}::builder`].{needs}");
        let method_docs =
            format!("Starts to describe a `{actor}`, for `spawn` or `spawn_deferred`.{needs}");
        quote! {
            #[doc = #type_docs]
            #[must_use = "a builder does nothing until it is passed to `spawn`"]
            #visibility struct #ident<#(#declared,)* #(const #states: ::core::primitive::bool = false,)* #setup = ()>
            where #predicates
            {
                options: #p::SpawnOptions,
                values: (#(::core::option::Option<#types>,)*),
                setup: #setup,
                class: ::core::marker::PhantomData<fn() -> #ty>,
            }

            impl<#params> #ty where #predicates {
                #[doc = #method_docs]
                #[inline]
                #visibility fn builder() -> #ident<#arguments #(#unset,)*> {
                    #ident { options: #p::SpawnOptions::new(), values: (#(#nones,)*), setup: (), class: ::core::marker::PhantomData }
                }
            }
        }
    }

    fn methods(&self) -> TokenStream {
        let Self {
            ident,
            predicates,
            setup,
            ..
        } = self;
        let p = &self.target.private;
        let ty = &self.target.ty;
        let visibility = self.visibility();
        let params = self.impl_params();
        let this = self.ty(None, setup);
        let setters = self
            .exposed
            .iter()
            .enumerate()
            .map(|(index, exposed)| self.setter(index.into(), exposed));
        let closure = unused_name("F".to_owned(), self.class.input);
        let extended = self.ty(None, quote!(#p::Then<#setup, #closure>));
        quote! {
            #[allow(rustdoc::private_intra_doc_links)]
            impl #params #this where #predicates {
                #(#setters)*

                /// Runs `setup` on the actor once its exposed values are set, before `on_construction`.
                #visibility fn with<#closure: ::core::ops::FnOnce(&mut #ty)>(self, setup: #closure) -> #extended {
                    #ident { options: self.options, values: self.values, setup: #p::Then(self.setup, setup), class: self.class }
                }
            }

            #[automatically_derived]
            impl #params #p::SpawnBuilder for #this where #predicates {
                fn __options(&mut self) -> &mut #p::SpawnOptions { &mut self.options }
            }
        }
    }

    fn setter(&self, index: Index, exposed: &Exposed) -> TokenStream {
        let Exposed { field, ty, state } = exposed;
        let builder = &self.ident;
        let actor = &self.actor;
        let visibility = self.visibility();
        // Any other type is taken as it is: `Into` would leave number literals without a type.
        let (taken, value) = match outer_name(field.ty).as_deref() {
            Some("String" | "Option") => (
                quote!(impl ::core::convert::Into<#ty>),
                quote!(::core::convert::Into::into(value)),
            ),
            _ => (quote!(#ty), quote!(value)),
        };
        let (rule, returned, result) = match state {
            Some(state) => (
                format!("**Required**: a `{actor}` cannot spawn without it."),
                self.ty(Some(state), &self.setup),
                quote!(#builder { options: self.options, values: self.values, setup: self.setup, class: self.class }),
            ),
            None => (
                "**Optional**: without it, the field keeps its default.".to_owned(),
                quote!(Self),
                quote!(self),
            ),
        };
        let name = generated(field.ident);
        let docs = field.docs.for_other_item(actor, rule);
        quote! {
            #[doc = #docs]
            #visibility fn #name(mut self, value: #taken) -> #returned {
                self.values.#index = ::core::option::Option::Some(#value);
                #result
            }
        }
    }

    fn spawn(&self) -> TokenStream {
        let Self {
            arguments,
            predicates,
            setup,
            ..
        } = self;
        let p = &self.target.private;
        let ty = &self.target.ty;
        let params = self.impl_params();
        let states = self.states();
        let at = self.class.input.ident.span();
        // Where the impl's header counts as generated, rustc answers a missing value by advising to implement `Spawn` by hand.
        let ident = format_ident!("{}", self.ident, span = at);
        let this = quote_spanned!(at=> #ident<#arguments #(#states,)* #setup>);
        let implemented = private_path(self.class, at);
        let implemented = quote_spanned!(at=> #implemented::Spawn);
        let (traits, bounds): (Vec<_>, Vec<_>) = self
            .exposed
            .iter()
            .filter_map(|exposed| self.requirement(exposed))
            .unzip();
        let indices = (0..self.exposed.len()).map(Index::from);
        let fields = self
            .exposed
            .iter()
            .map(|exposed| generated(exposed.field.ident));
        // Assuming that it is an actor leaves a missing hooks impl or constructor to be reported once, by `impl Actor`.
        let spawn = quote! {
            impl #params #implemented for #this
            where #predicates for<'__any> #ty: #p::Actor, #(#bounds,)* #setup: #p::Setup<#ty>
            {
                type Actor = #ty;
                fn __spawn(self, __stage: &mut #p::Stage) -> #p::Spawned {
                    #p::start_spawn::<#ty>(__stage, &self.options, move |__actor: &mut #ty| {
                        #(if let ::core::option::Option::Some(value) = self.values.#indices { __actor.#fields = value; })*
                        #p::Setup::run(self.setup, __actor)
                    })
                }
            }
        };
        if traits.is_empty() {
            return spawn;
        }
        // In a module of its own, `diagnostic` cannot mean something of the user's.
        quote!(const _: () = { mod __required { pub struct Set<const YES: bool>; #(#traits)* } #spawn };)
    }

    /// A trait that exists to carry a required field's error message, and the bound that holds once the field is set.
    fn requirement(&self, exposed: &Exposed) -> Option<(TokenStream, TokenStream)> {
        let state = exposed.state.as_ref()?;
        let actor = &self.actor;
        let field = exposed.field.ident;
        let name = format_ident!("has_{}", field, span = Span::call_site());
        let message = format!("`{actor}` needs `{}` before it can spawn", field.unraw());
        let label = format!("call `.{field}(..)` on this builder");
        let declaration = quote! {
            #[diagnostic::on_unimplemented(message = #message, label = #label)]
            pub trait #name {}
            impl #name for Set<true> {}
        };
        // rustc points at the field as the cause.
        let name = format_ident!("{name}", span = field.span());
        Some((
            declaration,
            quote_spanned!(field.span()=> __required::Set<#state>: __required::#name),
        ))
    }
}

/// `name`, lengthened until it hides nothing that `scope` mentions.
fn unused_name(mut name: String, scope: impl ToTokens) -> Ident {
    while find_ident(&scope, &|ident| *ident == name).is_some() {
        name.push('_');
    }
    Ident::new(&name, Span::call_site())
}
