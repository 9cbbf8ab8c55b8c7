//! Finds the property in which a path starts.

use super::steps::split_name;
use crate::level::snapshot::{Composition, Field};
use crate::reflect::Class;
use crate::reflect::value::ValueError;
use crate::stage::PropertyError;

/// A path whose property has been found. It is valid for the composition that it was found in.
#[derive(Clone, Copy)]
pub(in crate::level) struct PropertyPath<'p> {
    /// That of the actor or object, also if the property is a component's.
    class: &'static Class,
    /// The path as it was given: `health.limits[2].max`.
    whole: &'p str,
    pub field: Field,
    /// The end of the path, which leads into the property's value: `[2].max`. It may be empty.
    pub inner: &'p str,
}

impl<'p> PropertyPath<'p> {
    pub fn find(composition: &Composition, whole: &'p str) -> Result<Self, PropertyError> {
        let class = composition.class;
        let route = class.route(composition.added_names(), whole);
        let (name, inner) = split_name(route.rest);
        let Some(property) = route.class.property_named(name) else {
            let closest = |wrong| class.closest_path(composition.added_names(), wrong);
            let start = &whole[..whole.len() - inner.len()];
            return Err(PropertyError::Unknown {
                class: class.name(),
                path: whole.to_owned(),
                reason: None,
                suggestion: closest(whole).or_else(|| Some(closest(start)? + inner)),
            });
        };
        let field = Field {
            member: route.member,
            property,
        };
        Ok(Self {
            class,
            whole,
            field,
            inner,
        })
    }

    /// The path up to `rest`, with which it ends.
    pub(super) fn before(&self, rest: &str) -> &'p str {
        &self.whole[..self.whole.len() - rest.len()]
    }

    /// The error for the step before `rest`, which leads nowhere.
    pub(super) fn unknown(
        &self,
        rest: &str,
        reason: String,
        close: Option<String>,
    ) -> PropertyError {
        PropertyError::Unknown {
            class: self.class.name(),
            path: self.whole.to_owned(),
            reason: Some(reason),
            suggestion: close.map(|close| close + rest),
        }
    }

    pub fn bad_value(&self, error: ValueError) -> PropertyError {
        bad_value(self.whole, error)
    }
}

pub(crate) fn bad_value(path: &str, error: ValueError) -> PropertyError {
    PropertyError::Value {
        path: path.to_owned(),
        message: error.message,
    }
}

impl Composition {
    /// The property in which `path` starts, and the rest of the path, which leads into its value.
    pub(crate) fn split_path<'p>(&self, path: &'p str) -> Result<(Field, &'p str), PropertyError> {
        PropertyPath::find(self, path).map(|path| (path.field, path.inner))
    }
}
