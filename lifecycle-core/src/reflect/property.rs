//! Properties: the fields that the framework can read and write.

use std::any::Any;
use std::ops::RangeInclusive;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::value::{self, Node, Tape, Tracer, ValueError};
use super::{Class, Reflect};

/// A `#[property]` or `#[expose_on_spawn]` field of a [`Class`].
#[derive(Debug)]
#[doc(alias = "UPROPERTY")]
pub struct Property {
    pub(super) name: &'static str,
    pub(super) type_name: &'static str,
    pub(super) docs: &'static str,
    pub(super) aliases: &'static [&'static str],
    pub(super) exposed: bool,
    pub(super) required: bool,
    pub(super) config: bool,
    pub(super) always_saved: bool,
    pub(super) range: Option<[f64; 2]>,
    pub(super) category: Option<&'static str>,
    pub(super) read_only: bool,
}

impl Property {
    /// The field's name, without any `r#`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The field's type, as it is written in the struct.
    pub fn type_name(&self) -> &'static str {
        self.type_name
    }

    /// The field's doc comment.
    pub fn docs(&self) -> &'static str {
        self.docs
    }

    /// Earlier names, under which it is still found.
    pub fn aliases(&self) -> &'static [&'static str] {
        self.aliases
    }

    /// Whether the builder has a setter for it.
    pub fn is_exposed(&self) -> bool {
        self.exposed
    }

    /// Whether every spawn must give it a value.
    pub fn is_required(&self) -> bool {
        self.required
    }

    /// Whether config files can set its default.
    pub fn is_config(&self) -> bool {
        self.config
    }

    /// Whether it has `always_save`, so that a save writes it even if it equals its default.
    pub fn is_always_saved(&self) -> bool {
        self.always_saved
    }

    /// The numbers that its form in the editor's page offers. A file or a hook may give it others.
    pub fn range(&self) -> Option<RangeInclusive<f64>> {
        self.range.map(|[min, max]| min..=max)
    }

    /// The heading that the editor's page shows it under.
    pub fn category(&self) -> Option<&'static str> {
        self.category
    }

    /// Whether the editor's page only shows it. Files, the console and code can still set it.
    pub fn is_read_only(&self) -> bool {
        self.read_only
    }
}

/// The value of a property. Implemented once for each field type, however many classes use it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be a property, because serde cannot save and load it",
    label = "needs `Serialize` and `Deserialize`",
    note = "add `#[derive(serde::Serialize, serde::Deserialize)]` to the type, or remove the field's attribute to keep it out of saves; a component takes `#[component]` instead, and a bundle `#[bundle]`"
)]
pub trait PropertyValue: Any {
    /// Appends the value to `tape`.
    fn write(&self, tape: &mut Tape) -> Result<(), ValueError>;
    /// Replaces the value with that of `node`. After an error it is unchanged.
    fn read(&mut self, node: Node<'_>) -> Result<(), ValueError>;
    /// Whether [`read`](Self::read) would succeed.
    fn check(&self, node: Node<'_>) -> Result<(), ValueError>;
    /// Reads `node` as another value of the same type.
    fn read_another(&self, node: Node<'_>) -> Result<Box<dyn PropertyValue>, ValueError>;
    /// Whether the value would load from a file as it is. `written` is what [`write`](Self::write) gave.
    fn check_saved(&self, written: Node<'_>) -> Result<(), ValueError>;
    /// Reads `node` as a value of the same type, and appends that value to `tape`. Two spellings of one
    /// value come out the same.
    fn rewrite(&self, node: Node<'_>, tape: &mut Tape) -> Result<(), ValueError>;
    /// Adds each handle in the value to the `unnamed` of the current directory.
    fn trace(&self) -> Result<(), ValueError>;
    /// Lets `probe` ask the type about its form.
    #[cfg(feature = "ui")]
    fn probe(&self, probe: value::form::Probe<'_>);
}

/// Whether `T` is one of the commonest types of which every value loads as it was saved.
#[inline(always)]
fn always_reads_back<T: 'static>() -> bool {
    use std::any::TypeId;
    [
        TypeId::of::<bool>(),
        TypeId::of::<u8>(),
        TypeId::of::<i32>(),
        TypeId::of::<u32>(),
        TypeId::of::<u64>(),
        TypeId::of::<usize>(),
        TypeId::of::<f32>(),
        TypeId::of::<f64>(),
        TypeId::of::<String>(),
        TypeId::of::<glam::Vec3>(),
    ]
    .contains(&TypeId::of::<T>())
}

#[diagnostic::do_not_recommend]
impl<T: Serialize + DeserializeOwned + 'static> PropertyValue for T {
    fn write(&self, tape: &mut Tape) -> Result<(), ValueError> {
        value::write_in_order(self, tape)
    }

    fn read(&mut self, node: Node<'_>) -> Result<(), ValueError> {
        node.read_strictly().map(|value| *self = value)
    }

    fn check(&self, node: Node<'_>) -> Result<(), ValueError> {
        node.read_strictly::<T>().map(drop)
    }

    fn read_another(&self, node: Node<'_>) -> Result<Box<dyn PropertyValue>, ValueError> {
        Ok(Box::new(node.read_strictly::<T>()?))
    }

    fn check_saved(&self, written: Node<'_>) -> Result<(), ValueError> {
        match always_reads_back::<T>() {
            true => Ok(()),
            false => value::check_saved(self, written),
        }
    }

    fn rewrite(&self, node: Node<'_>, tape: &mut Tape) -> Result<(), ValueError> {
        node.read_strictly::<T>()?.write(tape)
    }

    fn trace(&self) -> Result<(), ValueError> {
        self.serialize(Tracer)
    }

    #[cfg(feature = "ui")]
    fn probe(&self, probe: value::form::Probe<'_>) {
        probe.run::<T>();
    }
}

/// [`Reflect`] as a trait object.
pub trait Properties: Any {
    /// The class as it was derived. A registry may know it under another name.
    fn class(&self) -> &'static Class;
    /// The value of the property at `index` in [`Class::properties`].
    fn value(&self, index: usize) -> Option<&dyn PropertyValue>;
    /// The same, to change it.
    fn value_mut(&mut self, index: usize) -> Option<&mut dyn PropertyValue>;
}

impl<T: Reflect> Properties for T {
    fn class(&self) -> &'static Class {
        T::CLASS
    }

    fn value(&self, index: usize) -> Option<&dyn PropertyValue> {
        self.__property(index)
    }

    fn value_mut(&mut self, index: usize) -> Option<&mut dyn PropertyValue> {
        self.__property_mut(index)
    }
}
