//! The derives on the kinds of struct that trip macros up, one module for each.

#![deny(warnings)]

mod builder;
mod bundles;
mod cfg_fields;
mod class_table;
mod constructor;
mod declared_in_function;
mod form_hints;
mod generics;
mod macro_rules;
mod objects;
mod own_traits;
mod private_types;
mod raw_identifiers;
mod saved_timers;
mod self_type;
mod shadowed_names;
mod unit_structs;

use lifecycle_core::{Class, Property};

fn property_names(class: &Class) -> Vec<&'static str> {
    class.properties().iter().map(Property::name).collect()
}
