//! Reads a struct into a [`Class`], leaving out what it reports as wrong.

mod class_options;
mod field;
mod range;

use crate::class::{Class, Kind};
use crate::docs::Docs;
use crate::errors::Errors;
use syn::{Attribute, Data, DeriveInput, Fields};

/// The attributes that no struct takes. `#[component]` and `#[bundle]` go on structs and on fields.
const FIELD_ONLY: [&str; 3] = ["property", "expose_on_spawn", "init"];

pub(crate) fn class<'a>(input: &'a DeriveInput, kind: Kind, errors: &mut Errors) -> Class<'a> {
    reject_misplaced_attributes(&input.attrs, kind, errors);
    let options = class_options::parse(&input.attrs, kind, errors);
    let is_static = has_no_lifetimes(input, kind, errors);
    let named = named_fields(input, kind, errors);
    let fields = named
        .into_iter()
        .flatten()
        .filter_map(|field| field::parse(field, input, kind, errors))
        .collect();
    Class {
        input,
        kind,
        can_be_class: is_static && named.is_some(),
        docs: Docs::of(&input.attrs),
        options,
        fields,
    }
}

fn named<'a>(attrs: &'a [Attribute], name: &'a str) -> impl Iterator<Item = &'a Attribute> {
    attrs.iter().filter(move |attr| attr.path().is_ident(name))
}

fn reject_misplaced_attributes(attrs: &[Attribute], kind: Kind, errors: &mut Errors) {
    let derive = kind.derive();
    let own = kind.attribute();
    for other in Kind::ALL
        .map(Kind::attribute)
        .into_iter()
        .filter(|&other| other != own)
    {
        for attr in named(attrs, other) {
            errors.add(attr, format!("`#[derive({derive})]` takes its options in `#[{own}(..)]`, not `#[{other}(..)]`"));
        }
    }
    for name in FIELD_ONLY {
        for attr in named(attrs, name) {
            errors.add(
                attr,
                format!("`#[{name}]` belongs on a field, not on the struct"),
            );
        }
    }
}

fn has_no_lifetimes(input: &DeriveInput, kind: Kind, errors: &mut Errors) -> bool {
    let Some(param) = input.generics.lifetimes().next() else {
        return true;
    };
    let class = kind.with_article();
    errors.add(param, format!("{class} cannot borrow, since the world keeps it; own the data, or hold a `Handle` or an `Arc`"));
    false
}

fn named_fields<'a>(input: &'a DeriveInput, kind: Kind, errors: &mut Errors) -> Option<&'a Fields> {
    let class = kind.with_article();
    let name = &input.ident;
    match &input.data {
        Data::Struct(data) => {
            match &data.fields {
                Fields::Unnamed(fields) => {
                    errors.add(fields, format!("the fields of {class} need names; write `struct {name} {{ name: Type }}`"));
                }
                fields => return Some(fields),
            }
        }
        Data::Enum(data) => {
            errors.add(
                data.enum_token,
                format!("{class} must be a struct; keep this enum in a field of one"),
            );
        }
        Data::Union(data) => {
            errors.add(
                data.union_token,
                format!("{class} must be a struct; keep this union in a field of one"),
            );
        }
    }
    None
}
