//! The description of a class.

use std::any::{Any, TypeId};
use std::fmt;

use super::{Interface, Members, Property, PropertyValue, SavedTimer};

/// A struct with a [`Class`]: an actor, component, object or subsystem. Their derives implement it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a class",
    label = "not a class",
    note = "put `#[derive(Actor)]`, `#[derive(Component)]` or another of the derives on it"
)]
pub trait Reflect: Sized + 'static {
    #[doc(hidden)]
    type __Kind;

    /// The description of this class.
    #[doc(alias = "StaticClass")]
    const CLASS: &'static Class;

    #[doc(hidden)]
    fn __property(&self, _index: usize) -> Option<&dyn PropertyValue> {
        None
    }

    #[doc(hidden)]
    fn __property_mut(&mut self, _index: usize) -> Option<&mut dyn PropertyValue> {
        None
    }
}

/// Which derive made a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ClassKind {
    /// `#[derive(Actor)]`.
    Actor,
    /// `#[derive(Component)]`.
    Component,
    /// `#[derive(Object)]`.
    Object,
    /// `#[derive(Subsystem)]`.
    Subsystem,
}

impl fmt::Display for ClassKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Actor => "actor",
            Self::Component => "component",
            Self::Object => "object",
            Self::Subsystem => "subsystem",
        })
    }
}

/// When in the frame a class ticks. Groups run in the order listed here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[doc(alias = "ETickingGroup")]
pub enum TickGroup {
    /// Input and movement. The default.
    #[default]
    PrePhysics,
    /// The place for the host's physics step, and for work that does not depend on it.
    DuringPhysics,
    /// Work that reads the results of physics.
    PostPhysics,
    /// After timers and subsystems: cameras, and whatever draws the finished frame.
    PostUpdateWork,
}

/// How long a subsystem lives. Longer scopes start first and stop last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum SubsystemScope {
    /// As long as the engine.
    Engine,
    /// As long as one run of the game, across travel.
    GameInstance,
    /// As long as one map. The default.
    #[default]
    World,
}

/// Where something is declared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct SourceLocation {
    /// The file, as `file!()` gives it.
    pub file: &'static str,
    /// The line, counted from 1.
    pub line: u32,
}

impl fmt::Display for SourceLocation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// Everything that a derive records about a struct.
///
/// Get one from [`Reflect::CLASS`], or by name from a [`ClassRegistry`](super::ClassRegistry).
/// Two are equal if they describe the same Rust type.
///
/// ```
/// use lifecycle_core::prelude::*;
///
/// /// Lights a room.
/// #[derive(Actor, Default)]
/// struct Lamp {
///     #[property]
///     lumens: f32,
/// }
/// impl ActorHooks for Lamp {}
///
/// assert_eq!(Lamp::CLASS.docs(), "Lights a room.");
/// assert_eq!(Lamp::CLASS.properties()[0].name(), "lumens");
/// ```
#[doc(alias = "UClass")]
pub struct Class {
    pub(super) name: &'static str,
    pub(super) kind: ClassKind,
    pub(super) type_id: TypeId,
    pub(super) type_name: fn() -> &'static str,
    pub(super) docs: &'static str,
    pub(super) source: SourceLocation,
    pub(super) version: u32,
    pub(super) aliases: &'static [&'static str],
    pub(super) retired: &'static [&'static str],
    pub(super) transient: bool,
    pub(super) tags: &'static [&'static str],
    pub(super) properties: &'static [Property],
    pub(super) components: &'static [DeclaredComponent],
    /// Its fields as they are declared, if it has bundles. Otherwise empty.
    pub(super) members: Members,
    pub(super) interfaces: &'static [Interface],
    pub(super) saved_timers: &'static [SavedTimer],
    pub(super) tick_group: Option<TickGroup>,
    pub(super) tick_interval: Option<f32>,
    pub(super) tick_when_paused: bool,
    pub(super) life_span: Option<f32>,
    /// Functions, because two constants cannot name each other.
    pub(super) after: &'static [fn() -> &'static Class],
    pub(super) scope: SubsystemScope,
    /// The code that is compiled for this class, in a type that only the stage knows.
    pub(super) vtable: &'static (dyn Any + Sync),
}

impl Class {
    /// The name that files and the console use: the struct's, unless `name = ".."` gives another.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Which derive made it.
    pub fn kind(&self) -> ClassKind {
        self.kind
    }

    /// Whether it describes `T`.
    #[inline]
    pub fn is<T: 'static>(&self) -> bool {
        self.type_id == TypeId::of::<T>()
    }

    /// The Rust type with its module path and generic arguments, for diagnostics.
    pub fn type_name(&self) -> &'static str {
        (self.type_name)()
    }

    /// The struct's doc comment.
    pub fn docs(&self) -> &'static str {
        self.docs
    }

    /// Where the struct is declared.
    pub fn source(&self) -> SourceLocation {
        self.source
    }

    /// The version of its saved form, from 1.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// Earlier names, under which it is still found.
    pub fn aliases(&self) -> &'static [&'static str] {
        self.aliases
    }

    /// Properties that it no longer has, and that old files may still hold.
    pub fn retired(&self) -> &'static [&'static str] {
        self.retired
    }

    /// Whether its actors are left out of saves.
    #[inline]
    pub fn is_transient(&self) -> bool {
        self.transient
    }

    /// The [tags](crate::TagOps) that its actors start with, in order of declaration.
    pub fn tags(&self) -> &'static [&'static str] {
        self.tags
    }

    /// Its own properties, in order of declaration. Those of a [bundle](macro@crate::Bundle) stand in
    /// the place of its field.
    pub fn properties(&self) -> &'static [Property] {
        self.properties
    }

    /// Its `#[component]` fields, in order of declaration. Those of a bundle stand in the place of its
    /// field.
    pub fn components(&self) -> &'static [DeclaredComponent] {
        self.components
    }

    /// The traits listed in `implements(..)`.
    pub fn interfaces(&self) -> &'static [Interface] {
        self.interfaces
    }

    /// The methods listed in `saved_timers(..)`, in that order.
    pub fn saved_timers(&self) -> &'static [SavedTimer] {
        self.saved_timers
    }

    /// The group that it names. Without one, an actor ticks in [`TickGroup::PrePhysics`], a
    /// component right after its actor, and a subsystem after the timers.
    pub fn tick_group(&self) -> Option<TickGroup> {
        self.tick_group
    }

    /// The least time between its ticks, in seconds.
    pub fn tick_interval(&self) -> Option<f32> {
        self.tick_interval
    }

    /// Whether it ticks while the world is paused.
    #[inline]
    pub fn ticks_when_paused(&self) -> bool {
        self.tick_when_paused
    }

    /// How many seconds its actors play before they are destroyed.
    #[inline]
    pub fn life_span(&self) -> Option<f32> {
        self.life_span
    }

    /// The classes that it ticks after or, for a subsystem, starts after.
    pub fn after(&self) -> impl Iterator<Item = &'static Class> + use<> {
        self.after.iter().map(|class| class())
    }

    /// How long it lives, if it is a subsystem.
    pub fn scope(&self) -> Option<SubsystemScope> {
        (self.kind == ClassKind::Subsystem).then_some(self.scope)
    }

    /// The same class under the name that `register!` gives it.
    #[doc(hidden)]
    pub const fn __renamed(&self, name: &'static str) -> Self {
        Self {
            name,
            aliases: &[],
            ..*self
        }
    }

    /// [`tick_interval`](Self::tick_interval), for use in constants.
    #[inline]
    pub(crate) const fn interval(&self) -> Option<f32> {
        self.tick_interval
    }

    /// Its `#[bundle]` fields, among its other members.
    pub(crate) fn members(&self) -> Members {
        self.members
    }

    /// Not `type_id`, which on a `&Class` would be ambiguous with `Any`'s.
    #[inline]
    pub(crate) fn id(&self) -> TypeId {
        self.type_id
    }

    pub(crate) fn vtable(&self) -> &'static dyn Any {
        self.vtable
    }

    /// An order that does not depend on the linker.
    pub(crate) fn sort_key(&self) -> impl Ord + use<> {
        (self.name, self.type_name(), self.source)
    }
}

impl PartialEq for Class {
    fn eq(&self, other: &Self) -> bool {
        self.type_id == other.type_id
    }
}

impl Eq for Class {}

impl fmt::Debug for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Class({})", self.name)
    }
}

/// A `#[component]` field of an actor.
#[derive(Debug)]
pub struct DeclaredComponent {
    pub(crate) name: &'static str,
    pub(crate) docs: &'static str,
    pub(crate) class: fn() -> &'static Class,
    pub(crate) array_len: Option<usize>,
}

impl DeclaredComponent {
    /// The field's name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The field's doc comment.
    pub fn docs(&self) -> &'static str {
        self.docs
    }

    /// The class of the component, or of each element of the array.
    pub fn class(&self) -> &'static Class {
        (self.class)()
    }

    /// The length, if the field is an array.
    pub fn array_len(&self) -> Option<usize> {
        self.array_len
    }
}
