//! `#[derive(Module)]` and `#[on_phase]`, which give their items to the engine's boot.

use crate::docs::Docs;
use crate::errors::{Errors, suggest};
use crate::options::{Key, Options};
use crate::tokens::{format_tokens, generated};
use proc_macro2::{TokenStream, TokenTree};
use quote::{quote, quote_spanned};
use syn::ext::IdentExt;
use syn::{Attribute, Data, DeriveInput, Ident, Path, Signature, Type, Visibility};

const NAME: Key = Key::once(r#"name = "Audio""#);
const PHASE: Key = Key::once("phase = PreDefault");
const AFTER: Key = Key::once("after(Physics, Network)");
const CRATE: Key = Key::once("crate = my_engine::lifecycle");

const LOADING_PHASES: [&str; 9] = [
    "EarliestPossible",
    "PostConfigInit",
    "PostSplashScreen",
    "PreEarlyLoadingScreen",
    "PreLoadingScreen",
    "PreDefault",
    "Default",
    "PostDefault",
    "PostEngineInit",
];
const BOOT_PHASES: [&str; 11] = [
    "StartOfEnginePreInit",
    "FileSystemReady",
    "TaskGraphSystemReady",
    "StatSystemReady",
    "IniSystemReady",
    "EarliestPossiblePluginsLoaded",
    "ShaderTypesReady",
    "PreObjectSystemReady",
    "ObjectSystemReady",
    "DeviceProfileManagerReady",
    "EndOfEngineInit",
];

fn private_path(options: &Options, errors: &mut Errors) -> TokenStream {
    let path: Option<Path> = options.get(CRATE).and_then(|entry| entry.path(errors));
    path.map_or_else(
        || quote!(::lifecycle_core::__private),
        |path| quote!(#path::__private),
    )
}

fn is_deprecated(attrs: &[Attribute]) -> bool {
    attrs.iter().any(|attr| attr.path().is_ident("deprecated"))
}

/// Puts `value` into one of core's linker slices.
fn link(p: &TokenStream, slice: TokenStream, ty: TokenStream, value: TokenStream) -> TokenStream {
    quote! {
        const _: () = {
            #[#p::linkme::distributed_slice(#p::#slice)]
            #[linkme(crate = #p::linkme)]
            static __LINKED: #ty = #value;
        };
    }
}

pub(crate) fn module(input: &DeriveInput, errors: &mut Errors) -> TokenStream {
    let attrs = input
        .attrs
        .iter()
        .filter(|attr| attr.path().is_ident("module"));
    let lists: Vec<_> = attrs.map(|attr| Options::tokens_of(attr, errors)).collect();
    let options = Options::parse(
        "module",
        lists,
        &[NAME, PHASE, AFTER, CRATE],
        |_| None,
        errors,
    );
    let p = private_path(&options, errors);
    let ident = &input.ident;
    let name = options.get(NAME).and_then(|entry| entry.string(errors));
    if let Some(name) = name.as_ref().filter(|name| name.value().trim().is_empty()) {
        errors.add(
            name,
            "a name cannot be empty; leave `name` out to use the struct's",
        );
    }
    let name = name.map_or_else(|| ident.unraw().to_string(), |name| name.value());
    let phase = options
        .get(PHASE)
        .and_then(|entry| entry.choice(&LOADING_PHASES, errors));
    let phase = phase.map_or_else(|| quote!(Default), |phase| quote!(#phase));
    let after: Vec<Type> = options.list(AFTER, "modules", errors);
    for itself in after
        .iter()
        .filter(|other| ident == &format_tokens(other) || format_tokens(other) == "Self")
    {
        errors.add(
            itself,
            "a module cannot start after itself; remove it from the list",
        );
    }
    if !matches!(input.data, Data::Struct(_)) {
        errors.add(
            ident,
            "only a struct can be a module; put this in a struct's field",
        );
    }
    if !input.generics.params.is_empty() {
        errors.add(&input.generics, "a module cannot be generic, as the engine makes one of each; wrap an instance in a struct of its own");
        return TokenStream::new();
    }
    let docs = Docs::of(&input.attrs);
    let source = quote_spanned!(ident.span()=> (::core::file!(), ::core::line!()));
    // The user's own token gives the best errors, but each use of a deprecated one would warn.
    let ident = if is_deprecated(&input.attrs) {
        generated(ident)
    } else {
        ident.clone()
    };
    let linked = link(
        &p,
        quote!(MODULES),
        quote!(&#p::ModuleInfo),
        quote!(#p::info_of::<#ident>()),
    );
    quote! {
        #[automatically_derived]
        impl #p::Module for #ident {
            const __INFO: &'static #p::ModuleInfo = &#p::module_info::<Self>(
                #name, #docs, #source, #p::LoadingPhase::#phase, &[#(#p::info_of::<#after>),*],
            );
        }
        #linked
    }
}

/// The attributes and signature of a function.
struct FunctionHeader(Vec<Attribute>, Signature);

impl syn::parse::Parse for FunctionHeader {
    fn parse(input: syn::parse::ParseStream<'_>) -> syn::Result<Self> {
        let attrs = input.call(Attribute::parse_outer)?;
        input.parse::<Visibility>()?;
        let signature = input.parse()?;
        input.parse::<TokenStream>()?;
        Ok(Self(attrs, signature))
    }
}

/// Returns what goes beside the function, which stays as it is.
pub(crate) fn on_phase(
    arguments: TokenStream,
    item: &TokenStream,
    errors: &mut Errors,
) -> TokenStream {
    let mut arguments = arguments.into_iter();
    let first: TokenStream = arguments
        .by_ref()
        .take_while(|it| !matches!(it, TokenTree::Punct(p) if p.as_char() == ','))
        .collect();
    let options = Options::parse(
        "on_phase",
        [arguments.collect()],
        &[CRATE],
        |_| None,
        errors,
    );
    let p = private_path(&options, errors);
    let phase = boot_phase(first, errors);
    let Ok(FunctionHeader(attrs, signature)) = syn::parse2(item.clone()) else {
        errors.add(
            item,
            "`#[on_phase]` goes on a function: `fn name(boot: &mut Boot) -> Result<(), BootError>`",
        );
        return TokenStream::new();
    };
    let is_plain = signature.inputs.len() == 1
        && signature.receiver().is_none()
        && signature.asyncness.is_none()
        && signature.generics.type_params().next().is_none()
        && !matches!(signature.output, syn::ReturnType::Default);
    if !is_plain {
        errors.add(&signature, "a boot callback is a free function of the form `fn name(boot: &mut Boot) -> Result<(), BootError>`");
    }
    let (Some(phase), true) = (phase, is_plain) else {
        return TokenStream::new();
    };
    let function = &signature.ident;
    let name = signature.ident.unraw().to_string();
    let value = quote!(#p::BootCallback { phase: #p::BootPhase::#phase, name: #name, module_path: ::core::module_path!(), run: #function });
    let linked = link(&p, quote!(BOOT_CALLBACKS), quote!(#p::BootCallback), value);
    // Allow the lint only where that is needed, as a crate may forbid it.
    let allow = is_deprecated(&attrs).then(|| quote!(#[allow(deprecated)]));
    quote!(#allow #linked)
}

fn boot_phase(tokens: TokenStream, errors: &mut Errors) -> Option<Ident> {
    let word = syn::parse2::<Path>(tokens.clone())
        .ok()
        .and_then(|path| Some(path.segments.last()?.ident.clone()));
    let message = match word.as_ref().map(Ident::to_string) {
        Some(name) if BOOT_PHASES.contains(&name.as_str()) => return word,
        Some(name) if LOADING_PHASES.contains(&name.as_str()) => {
            format!(
                "`{name}` is a loading phase, which is for modules: write `#[derive(Module)] #[module(phase = {name})]`"
            )
        }
        Some(name) => format!(
            "`{name}` is no boot phase; {}",
            suggest(&name, &BOOT_PHASES)
        ),
        None => "name the phase, as in `#[on_phase(ObjectSystemReady)]`".to_owned(),
    };
    errors.add(tokens, message);
    None
}
