//! What a derive has read from its struct.

use crate::docs::Docs;
use crate::tokens::find_ident;
use proc_macro2::{Ident, TokenStream};
use syn::ext::IdentExt;
use syn::{Attribute, DeriveInput, LitStr, Path, Type};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Actor,
    Component,
    Subsystem,
    Object,
    /// No class, but fields for actors to share. It is read and checked as a class is.
    Bundle,
}

impl Kind {
    pub const ALL: [Self; 5] = [
        Self::Actor,
        Self::Component,
        Self::Subsystem,
        Self::Object,
        Self::Bundle,
    ];

    /// Whether it can have `#[component]` and `#[bundle]` fields.
    pub fn has_parts(self) -> bool {
        matches!(self, Self::Actor | Self::Bundle)
    }

    /// The name of the derive, and of the trait that it implements.
    pub fn derive(self) -> &'static str {
        match self {
            Self::Actor => "Actor",
            Self::Component => "Component",
            Self::Subsystem => "Subsystem",
            Self::Object => "Object",
            Self::Bundle => "Bundle",
        }
    }

    /// The attribute that holds the class options.
    pub fn attribute(self) -> &'static str {
        match self {
            Self::Actor => "actor",
            Self::Component => "component",
            Self::Subsystem => "subsystem",
            Self::Object => "object",
            Self::Bundle => "bundle",
        }
    }

    pub fn with_article(self) -> &'static str {
        match self {
            Self::Actor => "an actor",
            Self::Component => "a component",
            Self::Subsystem => "a subsystem",
            Self::Object => "an object",
            Self::Bundle => "a bundle",
        }
    }
}

pub(crate) struct Class<'a> {
    pub input: &'a DeriveInput,
    pub kind: Kind,
    /// False for an item that cannot be a class, such as an enum. It still gets impls, so that its
    /// uses cause no further errors.
    pub can_be_class: bool,
    pub docs: Docs,
    pub options: ClassOptions,
    pub fields: Vec<Field<'a>>,
}

impl Class<'_> {
    /// The name in files and in the registry.
    pub fn name(&self) -> String {
        self.options
            .name
            .as_ref()
            .map_or_else(|| self.input.ident.unraw().to_string(), LitStr::value)
    }

    pub fn is_named_by(&self, path: &Path) -> bool {
        path.is_ident("Self") || path.is_ident(&self.input.ident)
    }

    pub fn properties(&self) -> impl Iterator<Item = (&Field<'_>, &Property)> {
        self.fields
            .iter()
            .filter_map(|field| Some((field, field.property.as_ref()?)))
    }

    pub fn components(&self) -> impl Iterator<Item = &Field<'_>> {
        self.fields.iter().filter(|field| field.is_component)
    }

    pub fn bundles(&self) -> impl Iterator<Item = &Field<'_>> {
        self.fields.iter().filter(|field| field.is_bundle)
    }
}

/// The first word of `ty` that makes it depend on a generic parameter of the struct `input`.
pub(crate) fn generic_word(ty: &Type, input: &DeriveInput) -> Option<Ident> {
    let generics = &input.generics;
    find_ident(ty, &|ident| {
        generics.type_params().any(|param| param.ident == *ident)
            || generics.const_params().any(|param| param.ident == *ident)
            || (ident == "Self" && !generics.params.is_empty())
    })
}

pub(crate) struct ClassOptions {
    pub name: Option<LitStr>,
    pub aliases: Vec<LitStr>,
    pub version: Option<u32>,
    pub retired: Vec<LitStr>,
    pub transient: bool,
    pub tags: Vec<LitStr>,
    pub tick_group: Option<Ident>,
    pub tick_interval: Option<f32>,
    pub tick_when_paused: bool,
    pub life_span: Option<f32>,
    /// `tick_after`, or a subsystem's `after`.
    pub after: Vec<Path>,
    pub implements: Vec<Path>,
    pub saved_timers: Vec<Ident>,
    pub scope: Option<Ident>,
    pub crate_path: Option<Path>,
}

pub(crate) struct Field<'a> {
    pub ident: &'a Ident,
    pub ty: &'a Type,
    pub docs: Docs,
    pub init: Option<Init<'a>>,
    pub property: Option<Property>,
    pub is_component: bool,
    pub is_bundle: bool,
}

impl Field<'_> {
    /// The name in files and property paths.
    pub fn name(&self) -> String {
        self.ident.unraw().to_string()
    }
}

pub(crate) struct Init<'a> {
    pub attr: &'a Attribute,
    /// Kept as tokens: rustc has the better parser, and syn's takes long to build. `None` after an error.
    pub value: Option<TokenStream>,
}

pub(crate) struct Property {
    pub aliases: Vec<LitStr>,
    pub always_save: bool,
    pub config: Option<Ident>,
    pub exposed: bool,
    pub required: bool,
    pub range: Option<[Bound; 2]>,
    pub category: Option<LitStr>,
    pub read_only: bool,
}

/// One end of a `range`.
pub(crate) enum Bound {
    Number(f64),
    /// A constant, which only the compiler can work out.
    Expression(TokenStream),
}
