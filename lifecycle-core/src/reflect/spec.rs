//! The `const` builders with which generated code describes a class.

#![allow(missing_docs, reason = "reached only through `__private`")]

use std::any::{self, Any, TypeId};

use super::{
    Class, ClassKind, DeclaredComponent, Flattened, Interface, Members, Property, PropertyValue,
    SavedTimer, SourceLocation, SubsystemScope, TickGroup,
};

/// Methods of the form `const fn name(self, value)` that set one field.
macro_rules! setters {
    ($($name:ident($($arg:ident: $ty:ty),*) => $field:ident = $value:expr;)*) => {$(
        #[must_use]
        pub const fn $name(mut self, $($arg: $ty),*) -> Self {
            self.0.$field = $value;
            self
        }
    )*};
}

pub struct ClassSpec(Class);

impl ClassSpec {
    pub(crate) const fn new<T: 'static>(
        name: &'static str,
        kind: ClassKind,
        vtable: &'static (dyn Any + Sync),
    ) -> Self {
        Self(Class {
            name,
            kind,
            type_id: TypeId::of::<T>(),
            type_name: any::type_name::<T>,
            docs: "",
            source: SourceLocation { file: "", line: 0 },
            version: 1,
            aliases: &[],
            retired: &[],
            transient: false,
            tags: &[],
            properties: &[],
            components: &[],
            members: Members(&[]),
            interfaces: &[],
            saved_timers: &[],
            tick_group: None,
            tick_interval: None,
            tick_when_paused: false,
            life_span: None,
            after: &[],
            scope: SubsystemScope::World,
            vtable,
        })
    }

    setters! {
        docs(docs: &'static str) => docs = docs;
        source(file: &'static str, line: u32) => source = SourceLocation { file, line };
        version(version: u32) => version = version;
        aliases(names: &'static [&'static str]) => aliases = names;
        retired(names: &'static [&'static str]) => retired = names;
        tags(tags: &'static [&'static str]) => tags = tags;
        transient() => transient = true;
        properties(list: &'static [Property]) => properties = list;
        components(list: &'static [DeclaredComponent]) => components = list;
        interfaces(list: &'static [Interface]) => interfaces = list;
        saved_timers(list: &'static [SavedTimer]) => saved_timers = list;
        tick_group(group: TickGroup) => tick_group = Some(group);
        tick_interval(seconds: f32) => tick_interval = Some(seconds);
        tick_when_paused() => tick_when_paused = true;
        life_span(seconds: f32) => life_span = Some(seconds);
        after(classes: &'static [fn() -> &'static Class]) => after = classes;
        scope(scope: SubsystemScope) => scope = scope;
    }

    /// For an actor with bundles, in place of `properties`, `components` and `retired`.
    #[must_use]
    pub const fn members<const P: usize, const C: usize, const R: usize>(
        mut self,
        tables: &'static Flattened<P, C, R>,
    ) -> Self {
        self.0.members = tables.members;
        self.properties(&tables.properties)
            .components(&tables.components)
            .retired(&tables.retired)
    }

    pub const fn build(self) -> Class {
        self.0
    }
}

/// The casts to [`PropertyValue`]. Written out, each would be an error of its own for a type
/// without serde; as `<Type as PropertyField>::erase` they give the same one, which rustc shows once.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be a property, because serde cannot save and load it",
    label = "needs `Serialize` and `Deserialize`",
    note = "add `#[derive(serde::Serialize, serde::Deserialize)]` to the type, or remove the field's attribute to keep it out of saves; a component takes `#[component]` instead, and a bundle `#[bundle]`"
)]
pub trait PropertyField {
    fn erase(&self) -> &dyn PropertyValue;
    fn erase_mut(&mut self) -> &mut dyn PropertyValue;
}

#[diagnostic::do_not_recommend]
impl<T: PropertyValue> PropertyField for T {
    #[inline]
    fn erase(&self) -> &dyn PropertyValue {
        self
    }

    #[inline]
    fn erase_mut(&mut self) -> &mut dyn PropertyValue {
        self
    }
}

pub struct PropertySpec(Property);

impl PropertySpec {
    pub const fn new(name: &'static str, type_name: &'static str) -> Self {
        Self(Property {
            name,
            type_name,
            docs: "",
            aliases: &[],
            exposed: false,
            required: false,
            config: false,
            always_saved: false,
            range: None,
            category: None,
            read_only: false,
        })
    }

    setters! {
        docs(docs: &'static str) => docs = docs;
        aliases(names: &'static [&'static str]) => aliases = names;
        exposed() => exposed = true;
        required() => required = true;
        config() => config = true;
        always_save() => always_saved = true;
        range(min: f64, max: f64) => range = Some([min, max]);
        category(name: &'static str) => category = Some(name);
        read_only() => read_only = true;
    }

    pub const fn build(self) -> Property {
        self.0
    }
}
