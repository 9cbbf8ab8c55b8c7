//! The traits that the derives implement, and the functions that their output calls.

use super::hooks::{ActorHooks, ComponentHooks, ObjectHooks, SubsystemHooks};
use super::instance::{ActorKind, ComponentKind, Instance, ObjectKind, SubsystemKind};
use super::vtable::{ActorVtable, ClassVtable, HookRunners};
use crate::reflect::{Class, ClassKind, ClassSpec, DeclaredComponent, Reflect};
use crate::stage::Core;

/// `Default`, with an error message that knows about `#[init]`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no constructor",
    label = "needs a `Default` impl",
    note = "add `Default` to the derive list, or put `#[init(value)]` on a field"
)]
pub trait Construct: Sized {
    #[doc(hidden)]
    fn __construct() -> Self;
}

#[diagnostic::do_not_recommend]
impl<T: Default> Construct for T {
    #[inline]
    fn __construct() -> Self {
        Self::default()
    }
}

/// A struct that lives in a world. Implement it with [`#[derive(Actor)]`](macro@crate::Actor),
/// and write its [`ActorHooks`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an actor",
    label = "not an actor",
    note = "put `#[derive(Actor)]` on it"
)]
#[doc(alias = "AActor")]
pub trait Actor: Reflect<__Kind = ActorKind> + ActorHooks + Construct {
    /// How many components it declares, counting each element of an array.
    #[doc(hidden)]
    const __COMPONENTS: usize = 0;

    #[doc(hidden)]
    fn __component_field(&self, _index: usize) -> Option<&dyn ComponentSlice> {
        None
    }

    #[doc(hidden)]
    #[inline]
    fn __visit_components<'a, V: ComponentVisitor<'a>>(&'a mut self, _visitor: &mut V) {}

    /// Whether it has `__visit_component_types`, which lets its components' hooks be inlined.
    #[doc(hidden)]
    const __LISTS_COMPONENT_TYPES: bool = false;

    #[doc(hidden)]
    #[inline]
    fn __visit_component_types<V: ComponentTypeVisitor>(_visitor: &mut V) {}
}

/// A part of an actor. Implement it with [`#[derive(Component)]`](macro@crate::Component), and
/// write its [`ComponentHooks`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a component",
    label = "not a component",
    note = "put `#[derive(Component)]` on it"
)]
#[doc(alias = "UActorComponent")]
pub trait Component: Reflect<__Kind = ComponentKind> + ComponentHooks + Construct {}

/// A service that a world creates by itself, one of each class. Implement it with
/// [`#[derive(Subsystem)]`](macro@crate::Subsystem), and write its [`SubsystemHooks`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a subsystem",
    label = "not a subsystem",
    note = "put `#[derive(Subsystem)]` on it"
)]
#[doc(alias = "UWorldSubsystem")]
pub trait Subsystem: Reflect<__Kind = SubsystemKind> + SubsystemHooks + Construct {}

/// Data that is in no level, and is freed when nothing refers to it. Implement it with
/// [`#[derive(Object)]`](macro@crate::Object), and write its [`ObjectHooks`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an object",
    label = "not an object",
    note = "put `#[derive(Object)]` on it"
)]
#[doc(alias = "UObject")]
pub trait Object: Reflect<__Kind = ObjectKind> + ObjectHooks + Construct {}

/// The type of a `#[component]` field: a component, or an array of one.
///
/// Generated code reaches a field only as `<Type as ComponentField>::item`. For a wrong type each
/// such path gives the same error, which rustc shows once.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a component",
    label = "`#[component]` takes a component, or an array of one",
    note = "put `#[derive(Component)]` on the type, or use `#[property]` for plain data and `#[bundle]` for a bundle"
)]
pub trait ComponentField: Sized + 'static {
    /// The class of each element.
    type Element: Component;
    /// The length, for an array.
    const ARRAY_LEN: Option<usize>;
    /// How many components the field holds.
    const COUNT: usize;
    /// The field's description, but for its name and docs.
    const UNNAMED: DeclaredComponent = DeclaredComponent {
        name: "",
        docs: "",
        class: || Self::Element::CLASS,
        array_len: Self::ARRAY_LEN,
    };
    /// The components.
    fn elements(&self) -> &[Self::Element];
    /// The components, to change them.
    fn elements_mut(&mut self) -> &mut [Self::Element];

    /// The field as a trait object.
    #[inline]
    fn erase(&self) -> &dyn ComponentSlice {
        self
    }

    /// Hands the field to `visitor`.
    #[inline(always)]
    fn accept<'a, V: ComponentVisitor<'a>>(&'a mut self, visitor: &mut V) {
        visitor.visit(self);
    }

    /// Hands the field's class and length to `visitor`.
    #[inline(always)]
    fn accept_type<V: ComponentTypeVisitor>(visitor: &mut V) {
        visitor.visit::<Self::Element>(Self::COUNT);
    }
}

#[diagnostic::do_not_recommend]
impl<C: Component> ComponentField for C {
    type Element = C;
    const ARRAY_LEN: Option<usize> = None;
    const COUNT: usize = 1;

    #[inline]
    fn elements(&self) -> &[C] {
        std::slice::from_ref(self)
    }

    #[inline]
    fn elements_mut(&mut self) -> &mut [C] {
        std::slice::from_mut(self)
    }
}

#[diagnostic::do_not_recommend]
impl<C: Component, const N: usize> ComponentField for [C; N] {
    type Element = C;
    const ARRAY_LEN: Option<usize> = Some(N);
    const COUNT: usize = N;

    #[inline]
    fn elements(&self) -> &[C] {
        self
    }

    #[inline]
    fn elements_mut(&mut self) -> &mut [C] {
        self
    }
}

/// [`ComponentField`] as a trait object.
pub trait ComponentSlice {
    /// The component at `index`.
    fn element(&self, index: usize) -> Option<&dyn Instance>;
}

impl<F: ComponentField> ComponentSlice for F {
    fn element(&self, index: usize) -> Option<&dyn Instance> {
        self.elements().get(index).map(|component| component as _)
    }
}

/// Receives each `#[component]` field of an actor, all borrowed at once.
pub trait ComponentVisitor<'a> {
    /// Called for each field, in order of declaration.
    fn visit<F: ComponentField>(&mut self, field: &'a mut F);
}

/// Receives the class and length of each `#[component]` field of an actor.
pub trait ComponentTypeVisitor {
    /// Whether it takes the last field first. Otherwise they come in order of declaration.
    const REVERSE: bool;
    /// Called for each field.
    fn visit<C: Component>(&mut self, count: usize);
}

/// Starts the description of an actor class.
pub const fn actor_class<T: Actor>(name: &'static str) -> ClassSpec {
    assert!(
        T::__COMPONENTS <= u16::MAX as usize,
        "an actor declares at most 65,535 components"
    );
    let vtable = const {
        &ClassVtable::Actor(ActorVtable {
            add_pool: Core::add_pool::<T>,
            construct: |core, pool| {
                let mut actor = T::__construct();
                if core.state.classes.has_defaults(pool) {
                    core.state.class_defaults.apply(&mut actor);
                }
                core.insert(pool, actor)
            },
            boxed: || Box::new(T::__construct()),
            runners: HookRunners::of::<T>(),
        })
    };
    ClassSpec::new::<T>(name, ClassKind::Actor, vtable)
}

const fn boxed_class<T: Instance + Construct>(name: &'static str, kind: ClassKind) -> ClassSpec {
    ClassSpec::new::<T>(
        name,
        kind,
        const { &ClassVtable::Boxed(|| Box::new(T::__construct())) },
    )
}

/// Starts the description of a component class.
pub const fn component_class<T: Component>(name: &'static str) -> ClassSpec {
    boxed_class::<T>(name, ClassKind::Component)
}

/// Starts the description of an object class.
pub const fn object_class<T: Object>(name: &'static str) -> ClassSpec {
    boxed_class::<T>(name, ClassKind::Object)
}

/// Starts the description of a subsystem class.
pub const fn subsystem_class<T: Subsystem>(name: &'static str) -> ClassSpec {
    boxed_class::<T>(name, ClassKind::Subsystem)
}

/// Describes a `#[component]` field.
pub const fn component_field(
    name: &'static str,
    docs: &'static str,
    unnamed: DeclaredComponent,
) -> DeclaredComponent {
    DeclaredComponent {
        name,
        docs,
        ..unnamed
    }
}

/// [`Actor`], with an error message about `tick_after(..)`.
#[diagnostic::on_unimplemented(
    message = "`tick_after` takes actor classes, and `{Self}` is not one",
    label = "not an actor",
    note = "to tick after a component, name the actor that has it, or choose a later `tick_group`"
)]
pub trait TicksFirst: Reflect {}

#[diagnostic::do_not_recommend]
impl<T: Actor> TicksFirst for T {}

/// [`Subsystem`], with an error message about `after(..)`.
#[diagnostic::on_unimplemented(
    message = "`after` takes subsystems, and `{Self}` is not one",
    label = "not a subsystem",
    note = "put `#[derive(Subsystem)]` on it, or remove it from this list"
)]
pub trait StartsFirst: Reflect {}

#[diagnostic::do_not_recommend]
impl<T: Subsystem> StartsFirst for T {}

/// An entry of `tick_after(..)`.
pub fn tick_after<T: TicksFirst>() -> &'static Class {
    T::CLASS
}

/// An entry of a subsystem's `after(..)`.
pub fn start_after<T: StartsFirst>() -> &'static Class {
    T::CLASS
}
