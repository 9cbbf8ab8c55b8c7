//! `#[property]`, `#[expose_on_spawn]`, `#[component]`, `#[bundle]` and `#[init]`.

use super::{named, range};
use crate::class::{Field, Init, Kind, Property, generic_word};
use crate::docs::Docs;
use crate::errors::Errors;
use crate::options::{Key, Options};
use crate::tokens::{find_ident, outer_name, without_parentheses};
use syn::{Attribute, DeriveInput, Meta, Type};

const ALIAS: Key = Key::repeated(r#"alias = "old_name""#);
const ALWAYS_SAVE: Key = Key::once("always_save");
const CATEGORY: Key = Key::once(r#"category = "Combat""#);
const CONFIG: Key = Key::once("config");
const RANGE: Key = Key::once("range = 0.0..=10.0");
const READ_ONLY: Key = Key::once("read_only");
const REQUIRED: Key = Key::once("required");

pub(super) fn parse<'a>(
    field: &'a syn::Field,
    input: &DeriveInput,
    kind: Kind,
    errors: &mut Errors,
) -> Option<Field<'a>> {
    let attrs = &field.attrs;
    for name in [Kind::Actor, Kind::Subsystem, Kind::Object].map(Kind::attribute) {
        for attr in named(attrs, name) {
            errors.add(
                attr,
                format!("`#[{name}]` belongs on a struct, not on a field"),
            );
        }
    }
    let mut saved = single(attrs, "property", errors);
    let mut exposed = single(attrs, "expose_on_spawn", errors);
    let mut component = single(attrs, "component", errors);
    let bundle = single(attrs, "bundle", errors);
    let init = single(attrs, "init", errors).map(|attr| init(attr, errors));

    if saved.or(exposed).or(component).or(bundle).is_none() {
        reject_untraced_gc(&field.ty, errors);
    }
    if bundle.is_some() {
        if let Some(attr) = saved.take() {
            errors.add(attr, "a `#[bundle]` field cannot also be a property; put `#[property]` on the bundle's own fields");
        }
        if let Some(attr) = exposed.take() {
            errors.add(attr, "a `#[bundle]` field cannot be exposed; set it with the builder's `with(|actor| ..)`");
        }
        if let Some(attr) = component.take() {
            errors.add(attr, "a `#[bundle]` field cannot also be a component; put `#[component]` on the bundle's own fields");
        }
    }
    if component.is_some() {
        if let Some(attr) = saved.take() {
            errors.add(attr, "a `#[component]` field cannot also be a property; put `#[property]` on the component's own fields");
        }
        if let Some(attr) = exposed.take() {
            errors.add(attr, "a `#[component]` field cannot be exposed; set it with the builder's `with(|actor| ..)`");
        }
    }
    if let Some(attr) = exposed.take_if(|_| kind == Kind::Bundle) {
        errors.add(attr, "a bundle has no builder to expose a field on; use `#[property]`, and set the field with the actor builder's `with(|actor| ..)`");
    }
    if let Some(attr) = exposed.take_if(|_| kind != Kind::Actor) {
        errors.add(
            attr,
            format!(
                "only an actor has a builder to expose a field on; in {}, use `#[property]`",
                kind.with_article()
            ),
        );
    }
    Some(Field {
        ident: field.ident.as_ref()?,
        ty: &field.ty,
        docs: Docs::of(attrs),
        init,
        property: saved.or(exposed).map(|_| property(saved, exposed, errors)),
        is_component: component.is_some_and(|attr| is_component(attr, &field.ty, kind, errors)),
        is_bundle: bundle.is_some_and(|attr| is_bundle(attr, &field.ty, input, kind, errors)),
    })
}

fn single<'a>(attrs: &'a [Attribute], name: &'a str, errors: &mut Errors) -> Option<&'a Attribute> {
    let mut found = named(attrs, name);
    let first = found.next();
    for again in found {
        errors.add(
            again,
            format!("this field already has `#[{name}]`; keep one"),
        );
    }
    first
}

fn init<'a>(attr: &'a Attribute, errors: &mut Errors) -> Init<'a> {
    let value = match &attr.meta {
        Meta::List(list) if !list.tokens.is_empty() => Some(list.tokens.clone()),
        _ => {
            errors.add(
                attr,
                "`#[init]` takes the field's first value in parentheses, as in `#[init(12.0)]`",
            );
            None
        }
    };
    Init { attr, value }
}

fn property(
    saved: Option<&Attribute>,
    exposed: Option<&Attribute>,
    errors: &mut Errors,
) -> Property {
    let misplaced = |name: &str| match name {
        "required" => Some(
            "`required` is an option of `#[expose_on_spawn]`; write `#[expose_on_spawn(required)]`"
                .to_owned(),
        ),
        "alias" | "category" | "config" | "range" | "read_only" => Some(format!(
            "`{name}` is an option of `#[property]`; add that attribute to this field and move it there"
        )),
        "default" | "init" => {
            Some("a field's first value has an attribute of its own: `#[init(value)]`".to_owned())
        }
        _ => None,
    };
    let list = saved.map(|attr| Options::tokens_of(attr, errors));
    let saving = Options::parse(
        "property",
        list,
        &[ALIAS, ALWAYS_SAVE, CATEGORY, CONFIG, RANGE, READ_ONLY],
        misplaced,
        errors,
    );
    let list = exposed.map(|attr| Options::tokens_of(attr, errors));
    let exposing = Options::parse(
        "expose_on_spawn",
        list,
        &[ALWAYS_SAVE, REQUIRED],
        misplaced,
        errors,
    );
    let always_save = [&saving, &exposing].map(|it| it.flag(ALWAYS_SAVE, errors));
    if let [Some(_), Some(again)] = &always_save {
        errors.add(again, "`always_save` is given twice; remove one");
    }
    let category = saving.get(CATEGORY).and_then(|it| it.string(errors));
    if let Some(blank) = category.as_ref().filter(|it| it.value().trim().is_empty()) {
        errors.add(
            blank,
            "`category` is empty; give it a heading, or leave it out",
        );
    }
    let read_only = saving.flag(READ_ONLY, errors);
    let required = exposing.flag(REQUIRED, errors);
    if let Some(read_only) = read_only.as_ref().filter(|_| required.is_some()) {
        errors.add(read_only, "a `required` property cannot be `read_only`, as whoever places the actor has to give it a value; remove one of the two");
    }
    Property {
        always_save: always_save.iter().any(Option::is_some),
        aliases: saving
            .all(ALIAS)
            .filter_map(|entry| entry.string(errors))
            .collect(),
        config: saving.flag(CONFIG, errors),
        exposed: exposed.is_some(),
        required: required.is_some(),
        range: saving.get(RANGE).and_then(|it| range::parse(it, errors)),
        category,
        read_only: read_only.is_some(),
    }
}

/// Whether the field can be declared as a component, as far as its spelling tells.
fn is_component(attr: &Attribute, ty: &Type, kind: Kind, errors: &mut Errors) -> bool {
    if !kind.has_parts() {
        errors.add(attr, format!("only an actor has components; move this field to an actor, or remove `#[component]` to keep it as plain data of {}", kind.with_article()));
        return false;
    }
    if !matches!(attr.meta, Meta::Path(_)) {
        errors.add(
            attr,
            "`#[component]` on a field takes no options; they go on the component's own struct",
        );
    }
    let element = match without_parentheses(ty) {
        Type::Array(array) => &array.elem,
        ty => ty,
    };
    let message = match container_name(element).as_deref() {
        Some("Vec") => {
            "a `#[component]` field cannot be a `Vec`; use an array for a fixed number, or `ctx.add_component(..)` for one that varies"
        }
        Some("Option") => {
            "a `#[component]` field cannot be an `Option`; add the component where it is wanted with `ctx.add_component(..)`"
        }
        _ => return true,
    };
    errors.add(ty, message);
    false
}

/// Whether the field can be a bundle, as far as its spelling tells.
fn is_bundle(
    attr: &Attribute,
    ty: &Type,
    input: &DeriveInput,
    kind: Kind,
    errors: &mut Errors,
) -> bool {
    if !kind.has_parts() {
        errors.add(attr, format!("only an actor or another bundle has bundles; move this field to an actor, or declare the bundle's properties in this {}", kind.attribute()));
        return false;
    }
    if !matches!(attr.meta, Meta::Path(_)) {
        errors.add(
            attr,
            "`#[bundle]` on a field takes no options; they go on the bundle's own struct",
        );
    }
    let container = container_name(ty);
    if matches!(without_parentheses(ty), Type::Array(_))
        || matches!(container.as_deref(), Some("Vec" | "Option"))
    {
        errors.add(ty, "a `#[bundle]` field holds exactly one bundle, whose names become the actor's; for parts that repeat or come and go, use components");
        return false;
    }
    // The lengths of an actor's tables are constants, which Rust cannot work out from a parameter.
    if let Some(word) = generic_word(ty, input).filter(|_| kind == Kind::Actor) {
        errors.add(&word, format!("the type of a `#[bundle]` field cannot depend on the actor's generic parameters, as it does through `{word}`; name a concrete type, or declare the bundle's fields in the actor"));
        return false;
    }
    true
}

/// The name of a type that takes arguments, as every container does. A struct of the user's own may
/// have a container's name.
fn container_name(ty: &Type) -> Option<String> {
    let has_arguments = matches!(without_parentheses(ty), Type::Path(ty) if ty.path.segments.last().is_some_and(|last| !last.arguments.is_empty()));
    outer_name(ty).filter(|_| has_arguments)
}

fn reject_untraced_gc(ty: &Type, errors: &mut Errors) {
    if find_ident(ty, &|ident| ident == "Gc").is_some() {
        errors.add(ty, "a `Gc` keeps its object alive only in a property; add `#[property]` to this field, or keep the guard from `root(gc)` in it");
    }
}
