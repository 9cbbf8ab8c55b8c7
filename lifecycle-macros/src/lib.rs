//! The derive macros of `lifecycle-core`. Depend on that crate, which re-exports them.

mod boot;
mod check;
mod class;
mod console;
mod docs;
mod errors;
mod expand;
mod options;
mod parse;
mod tokens;

use class::Kind;
use errors::Errors;
use proc_macro::TokenStream;

// Every derive claims every attribute, so that a misplaced one gets our explanation and not "cannot find attribute".

#[doc = include_str!("../reference/actor.md")]
#[doc(alias(
    "AActor",
    "UCLASS",
    "UPROPERTY",
    "ExposeOnSpawn",
    "CreateDefaultSubobject",
    "InitialLifeSpan",
    "PrimaryActorTick"
))]
#[proc_macro_derive(
    Actor,
    attributes(
        actor,
        component,
        subsystem,
        object,
        bundle,
        property,
        expose_on_spawn,
        init
    )
)]
pub fn derive_actor(input: TokenStream) -> TokenStream {
    derive(input, Kind::Actor)
}

#[doc = include_str!("../reference/component.md")]
#[doc(alias("UActorComponent", "ActorComponent", "PrimaryComponentTick"))]
#[proc_macro_derive(
    Component,
    attributes(
        actor,
        component,
        subsystem,
        object,
        bundle,
        property,
        expose_on_spawn,
        init
    )
)]
pub fn derive_component(input: TokenStream) -> TokenStream {
    derive(input, Kind::Component)
}

#[doc = include_str!("../reference/subsystem.md")]
#[doc(alias(
    "USubsystem",
    "UWorldSubsystem",
    "UGameInstanceSubsystem",
    "UEngineSubsystem",
    "InitializeDependency"
))]
#[proc_macro_derive(
    Subsystem,
    attributes(
        actor,
        component,
        subsystem,
        object,
        bundle,
        property,
        expose_on_spawn,
        init
    )
)]
pub fn derive_subsystem(input: TokenStream) -> TokenStream {
    derive(input, Kind::Subsystem)
}

#[doc = include_str!("../reference/object.md")]
#[doc(alias("UObject", "UDataAsset"))]
#[proc_macro_derive(
    Object,
    attributes(
        actor,
        component,
        subsystem,
        object,
        bundle,
        property,
        expose_on_spawn,
        init
    )
)]
pub fn derive_object(input: TokenStream) -> TokenStream {
    derive(input, Kind::Object)
}

#[doc = include_str!("../reference/bundle.md")]
#[doc(alias("subclass", "inheritance", "mixin"))]
#[proc_macro_derive(
    Bundle,
    attributes(
        actor,
        component,
        subsystem,
        object,
        bundle,
        property,
        expose_on_spawn,
        init
    )
)]
pub fn derive_bundle(input: TokenStream) -> TokenStream {
    derive(input, Kind::Bundle)
}

#[doc = include_str!("../reference/module.md")]
#[doc(alias("IMPLEMENT_MODULE", "IModuleInterface"))]
#[proc_macro_derive(Module, attributes(module))]
pub fn derive_module(input: TokenStream) -> TokenStream {
    let input = syn::parse_macro_input!(input as syn::DeriveInput);
    let mut errors = Errors::default();
    let output = boot::module(&input, &mut errors);
    TokenStream::from_iter([errors.into_tokens(), output].map(TokenStream::from))
}

#[doc = include_str!("../reference/on_phase.md")]
#[doc(alias = "FDelayedAutoRegisterHelper")]
#[proc_macro_attribute]
pub fn on_phase(arguments: TokenStream, item: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let item = item.into();
    let output = boot::on_phase(arguments.into(), &item, &mut errors);
    TokenStream::from_iter([errors.into_tokens(), item, output].map(TokenStream::from))
}

#[doc = include_str!("../reference/console_variable.md")]
#[doc(alias("TAutoConsoleVariable", "CVar"))]
#[proc_macro_attribute]
pub fn console_variable(options: TokenStream, item: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let mut output = console::variable(options.into(), item.into(), &mut errors);
    output.extend(errors.into_tokens());
    output.into()
}

#[doc = include_str!("../reference/console_command.md")]
#[doc(alias("FAutoConsoleCommand", "Exec"))]
#[proc_macro_attribute]
pub fn console_command(options: TokenStream, item: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let mut output = console::command(options.into(), item.into(), &mut errors);
    output.extend(errors.into_tokens());
    output.into()
}

/// Expands whatever is valid even after an error, so that the uses of the class add none of their own.
fn derive(input: TokenStream, kind: Kind) -> TokenStream {
    let input = syn::parse_macro_input!(input as syn::DeriveInput);
    let mut errors = Errors::default();
    let class = parse::class(&input, kind, &mut errors);
    check::class(&class, &mut errors);
    let mut output = errors.into_tokens();
    output.extend(expand::class(&class));
    output.into()
}
