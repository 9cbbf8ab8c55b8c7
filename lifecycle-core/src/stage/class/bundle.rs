//! The trait that `#[derive(Bundle)]` implements.

use super::derived::{ComponentSlice, ComponentTypeVisitor, ComponentVisitor};
use crate::reflect::{Members, PropertyValue};

/// The type of a `#[bundle]` field.
///
/// The items whose names start with `__` are those of [`Reflect`](crate::Reflect) and
/// [`Actor`](trait@crate::Actor), for the bundle's own fields. An actor's impls pass each call on
/// to them, so nothing else in the stage knows of bundles.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a bundle",
    label = "`#[bundle]` takes a bundle",
    note = "put `#[derive(lifecycle_core::Bundle)]` on the type, or use `#[component]` for a component and `#[property]` for plain data"
)]
pub trait Bundle {
    /// The struct's doc comment.
    const DOCS: &'static str;
    /// What the struct declares.
    const MEMBERS: Members;
    /// How many properties it has, with those of nested bundles.
    const PROPERTY_COUNT: usize = Self::MEMBERS.counts().properties;
    /// The same for its `#[component]` fields.
    const COMPONENT_FIELD_COUNT: usize = Self::MEMBERS.counts().components;
    /// The same for its retired names.
    const RETIRED_COUNT: usize = Self::MEMBERS.counts().retired;

    #[doc(hidden)]
    const __COMPONENTS: usize = 0;

    #[doc(hidden)]
    fn __property(&self, _index: usize) -> Option<&dyn PropertyValue> {
        None
    }

    #[doc(hidden)]
    fn __property_mut(&mut self, _index: usize) -> Option<&mut dyn PropertyValue> {
        None
    }

    #[doc(hidden)]
    fn __component_field(&self, _index: usize) -> Option<&dyn ComponentSlice> {
        None
    }

    #[doc(hidden)]
    #[inline]
    fn __visit_components<'a, V: ComponentVisitor<'a>>(&'a mut self, _visitor: &mut V) {}

    #[doc(hidden)]
    #[inline]
    fn __visit_component_types<V: ComponentTypeVisitor>(_visitor: &mut V) {}
}
