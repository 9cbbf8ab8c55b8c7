//! The rules that span several options or fields, one function each.

use crate::class::{Class, Kind};
use crate::errors::Errors;
use std::collections::HashMap;
use syn::LitStr;

/// The methods that every builder has.
const BUILDER_METHODS: [&str; 7] = [
    "at",
    "named",
    "owned_by",
    "instigated_by",
    "in_level",
    "transient",
    "with",
];

pub(crate) fn class(class: &Class, errors: &mut Errors) {
    check_class_names(class, errors);
    check_tags(class, errors);
    check_property_names(class, errors);
    check_not_after_itself(class, errors);
    check_setter_names(class, errors);
    check_config_is_not_required(class, errors);
}

fn is_usable(name: &LitStr, errors: &mut Errors) -> bool {
    let text = name.value();
    let message = if text.trim().is_empty() {
        "a name cannot be empty; write one, or remove this".to_owned()
    } else if text.trim() != text {
        format!(
            "a name cannot start or end with a space; write {:?}",
            text.trim()
        )
    } else {
        return true;
    };
    errors.add(name, message);
    false
}

fn check_class_names(class: &Class, errors: &mut Errors) {
    if let Some(name) = &class.options.name {
        is_usable(name, errors);
    }
    let mut taken = vec![class.name()];
    for alias in &class.options.aliases {
        let name = alias.value();
        if is_usable(alias, errors) && taken.contains(&name) {
            errors.add(
                alias,
                format!("this class already goes by `{name}`; remove this alias"),
            );
        }
        taken.push(name);
    }
}

fn check_tags(class: &Class, errors: &mut Errors) {
    for tag in &class.options.tags {
        is_usable(tag, errors);
    }
}

/// Properties, components, aliases and retired names are all keys of one map in a level file.
fn check_property_names(class: &Class, errors: &mut Errors) {
    let mut taken = HashMap::new();
    taken.extend(
        class
            .properties()
            .map(|(field, _)| (field.name(), "the name of a property".to_owned())),
    );
    taken.extend(
        class
            .components()
            .map(|field| (field.name(), "the name of a component".to_owned())),
    );
    for (field, property) in class.properties() {
        for alias in &property.aliases {
            let name = alias.value();
            if let Some(holder) = taken.get(&name) {
                errors.add(
                    alias,
                    format!("`{name}` is already {holder}; remove this alias"),
                );
            } else if is_usable(alias, errors) {
                taken.insert(name, format!("an alias of `{}`", field.name()));
            }
        }
    }
    for retired in &class.options.retired {
        let name = retired.value();
        if let (true, Some(holder)) = (is_usable(retired, errors), taken.get(&name)) {
            errors.add(
                retired,
                format!(
                    "`{name}` is still {holder}, so it cannot be retired; remove it from this list"
                ),
            );
        }
    }
}

fn check_not_after_itself(class: &Class, errors: &mut Errors) {
    let name = &class.input.ident;
    let verb = if class.kind == Kind::Subsystem {
        "start"
    } else {
        "tick"
    };
    for other in class
        .options
        .after
        .iter()
        .filter(|other| class.is_named_by(other))
    {
        errors.add(
            other,
            format!("`{name}` cannot {verb} after itself; remove it from this list"),
        );
    }
}

fn check_setter_names(class: &Class, errors: &mut Errors) {
    for (field, property) in class.properties() {
        let name = field.name();
        if property.exposed && BUILDER_METHODS.contains(&name.as_str()) {
            errors.add(field.ident, format!("every builder already has a method `{name}`; rename this field, or make it a plain `#[property]`"));
        }
    }
}

fn check_config_is_not_required(class: &Class, errors: &mut Errors) {
    for (_, property) in class.properties() {
        if let Some(config) = property.config.as_ref().filter(|_| property.required) {
            errors.add(config, "`config` gives a default, which a `required` field never uses; remove one of the two");
        }
    }
}
