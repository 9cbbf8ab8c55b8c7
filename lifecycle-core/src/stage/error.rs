//! The errors that operations return.

use crate::storage::Miss;

/// Why an actor, component or subsystem could not be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AccessError {
    /// It was destroyed, or the handle is null or belongs to another world.
    #[error(
        "the target is gone: it was destroyed, or the handle is null (as from a failed `find` or `cast`) or from another world"
    )]
    Gone,
    /// One of its hooks or calls is running further up the stack.
    #[error(
        "the target is busy in a hook or call further up the stack; use `send`, which waits for it to return"
    )]
    Busy,
    /// One actor was named twice in `get_disjoint_mut`.
    #[error("`get_disjoint_mut` was given the same actor twice; compare the handles first")]
    Aliased,
    /// The actor has no component of this type.
    #[error("the actor has no `{0}`; declare one with `#[component]`, or use `add_component`")]
    NoComponent(&'static str),
    /// Neither the actor nor any of its components lists this interface.
    #[error("neither the actor nor its components list `{0}` in `implements(..)`")]
    NoInterface(&'static str),
    /// The world has no subsystem of this type.
    #[error(
        "this world has no `{0}`: it is not in the registry, declined in `should_create`, or starts later (name it in `after(..)`)"
    )]
    NoSubsystem(&'static str),
    /// The closure or hook panicked, under [`PanicPolicy::Isolate`](crate::PanicPolicy::Isolate).
    #[error("the call panicked; `take_faults` has the message")]
    Panicked,
    /// Calls are nested past [`Limits::max_depth`](crate::Limits::max_depth), or have used up the
    /// [`work_budget`](crate::Limits::work_budget).
    #[error("calls are nested too deeply or feed themselves; use `send`, or raise the `Limits`")]
    TooDeep,
}

impl From<Miss> for AccessError {
    #[inline]
    fn from(miss: Miss) -> Self {
        match miss {
            Miss::Gone => Self::Gone,
            Miss::Busy => Self::Busy,
        }
    }
}

/// Why an actor could not be attached to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AttachError {
    /// The child was destroyed, or its handle is null or belongs to another world.
    #[error("the child is gone: it was destroyed, or the handle is null or from another world")]
    ChildGone,
    /// The same for the parent.
    #[error("the parent is gone: it was destroyed, or the handle is null or from another world")]
    ParentGone,
    /// The parent is the child itself, or is attached to it, directly or not.
    #[error("the parent is the child itself, or is attached below it; remove one of the links")]
    Cycle,
    /// Some actor would be more than [`Attach::MAX_DEPTH`](crate::Attach::MAX_DEPTH) links below
    /// its topmost parent.
    #[error(
        "a chain of attached actors may be at most {} links deep; attach to an actor further up",
        super::actor::MAX_DEPTH
    )]
    TooDeep,
}

/// Why a spawn gave no actor.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SpawnError {
    /// The actor was destroyed before its spawn was over.
    #[error("the actor was destroyed during its spawn")]
    Destroyed,
    /// Its constructor or a hook panicked, under
    /// [`PanicPolicy::Isolate`](crate::PanicPolicy::Isolate).
    #[error("the actor panicked during its spawn; `take_faults` has the message")]
    Panicked,
    /// Its level or world is going down.
    #[error("its level is being torn down; check the reason in `end_play` before spawning")]
    TearingDown,
    /// The level given to `in_level` is not in this world.
    #[error("the level given to `in_level` is not in this world, or has been removed")]
    NoSuchLevel,
    /// Its owner, its instigator or the [`Deferred`](crate::Deferred) belongs to another world.
    #[error("its owner, instigator or `Deferred` belongs to another world")]
    OtherWorld,
    /// A [`ClassBuilder`](crate::ClassBuilder) was given a name that gives no class.
    #[error(transparent)]
    Class(#[from] crate::reflect::ClassError),
    /// A [`ClassBuilder`](crate::ClassBuilder) was given a class that is no actor's, or a null
    /// [`ClassRef`](crate::ClassRef).
    #[error("only an actor class or archetype can be spawned, and this is {}", .0.map_or("null".into(), |class| format!("the {} `{}`", class.kind(), class.name())))]
    NotAnActor(Option<&'static crate::reflect::Class>),
    /// A [`ClassBuilder`](crate::ClassBuilder) has a wrong path or value, or lacks a required one.
    #[error(transparent)]
    Property(#[from] PropertyError),
    /// The name given to `named` cannot be used.
    #[error(transparent)]
    Name(#[from] NameError),
    /// Spawns are nested past [`Limits::max_depth`](crate::Limits::max_depth), or have used up
    /// the [`work_budget`](crate::Limits::work_budget).
    #[error("spawns are nested too deeply or feed themselves; use a timer, or raise the `Limits`")]
    TooDeep,
    /// It cannot be attached to the actor given to `attached_to`.
    #[error(transparent)]
    Attach(#[from] AttachError),
}

/// Why a name cannot be given to an actor or component.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// Another actor of the level, or another component or property of the actor, has it.
    #[error("the name `{0}` is taken; choose another, or leave it out to have one generated")]
    Taken(String),
    /// It breaks the rules for names.
    #[error(
        "{0:?} cannot be a name: it must not be empty, start with `#` or hold control characters, nor, for a component, `.` or `[`"
    )]
    Invalid(String),
}

/// Why a component was not added.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ComponentError {
    /// The actor is on its way out.
    #[error("the actor is on its way out, and takes no new components")]
    Ending,
    /// The name cannot be used.
    #[error(transparent)]
    Name(#[from] NameError),
    /// Hooks are nested past [`Limits::max_depth`](crate::Limits::max_depth), or have used up the
    /// [`work_budget`](crate::Limits::work_budget).
    #[error("components add each other without end; stop that, or raise the `Limits`")]
    TooDeep,
}

/// Why a property could not be read or set by its path.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PropertyError {
    /// The actor or component could not be reached.
    #[error(transparent)]
    Access(#[from] AccessError),
    /// The path leads to no property, or to nothing inside the property's value.
    #[error(
        "`{class}` has no property `{path}`{}{}",
        reason.as_ref().map(|reason| format!(": {reason}")).unwrap_or_default(),
        crate::reflect::DidYouMean(suggestion.as_ref())
    )]
    #[non_exhaustive]
    Unknown {
        /// The actor's class.
        class: &'static str,
        /// The path that was given.
        path: String,
        /// For a path that fails inside a value: how far it leads, and what is there.
        reason: Option<String>,
        /// A path that is close to it.
        suggestion: Option<String>,
    },
    /// The text is no value of the property's type, or the value cannot be written as text.
    #[error("`{path}`: {message}")]
    #[non_exhaustive]
    Value {
        /// The property's path.
        path: String,
        /// What is wrong.
        message: String,
    },
    /// A required property was given no value.
    #[error("`{class}` needs `{path}` before it can spawn")]
    #[non_exhaustive]
    Required {
        /// The actor's class.
        class: &'static str,
        /// The property.
        path: &'static str,
    },
}
