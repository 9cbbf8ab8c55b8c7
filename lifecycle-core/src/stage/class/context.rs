//! What a hook gets beside `self`: transparent views of the stage that know whose hook it is.

use std::any::TypeId;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::{any, fmt};

use ref_cast::{RefCastCustom, ref_cast_custom};

use super::instance::Kind;
use crate::reflect::Reflect;
use crate::stage::actor::ComponentId;
use crate::stage::diagnostics::Fault;
use crate::stage::dispatch::Callee;
use crate::stage::{CoreOf, Holder, Stage, WorldKind};
use crate::storage::Handle;

/// The context of an actor or component whose class is not named, as in an interface's methods.
///
/// It has the [`ActorOps`](crate::ActorOps) and all that a [`Stage`] has.
#[derive(RefCastCustom)]
#[repr(transparent)]
pub struct AnyContext(Stage);

/// The context of an actor's hooks, calls and handlers.
///
/// It has the [`ActorOps`](crate::ActorOps), the [`HandlerOps`](crate::HandlerOps) and all that a
/// [`Stage`] has.
#[derive(RefCastCustom)]
#[repr(transparent)]
pub struct ActorContext<T> {
    class: PhantomData<fn(T) -> T>,
    inner: AnyContext,
}

/// The context of a component's hooks, calls and handlers.
///
/// It has the [`ActorOps`](crate::ActorOps), which act on the component's actor, the
/// [`HandlerOps`](crate::HandlerOps) and all that a [`Stage`] has.
#[derive(RefCastCustom)]
#[repr(transparent)]
pub struct ComponentContext<C> {
    class: PhantomData<fn(C) -> C>,
    inner: AnyContext,
}

/// The context of a subsystem's hooks, calls and handlers.
///
/// It has the [`HandlerOps`](crate::HandlerOps) and all that a [`Stage`] has.
#[derive(RefCastCustom)]
#[repr(transparent)]
pub struct SubsystemContext<S> {
    class: PhantomData<fn(S) -> S>,
    inner: Stage,
}

/// What `post_duplicate` can know.
#[derive(Debug)]
pub struct DuplicateContext {
    pub(crate) world_kind: WorldKind,
}

impl DuplicateContext {
    /// The kind of the world that the copy is in, which tells a copy for play-in-editor from others.
    pub fn world_kind(&self) -> WorldKind {
        self.world_kind
    }
}

/// Seals [`ActorOps`](crate::ActorOps): a context that stands for an actor or its component.
pub trait OnActor: Holder {}

impl OnActor for AnyContext {}

impl<T> OnActor for ActorContext<T> {}

impl<C> OnActor for ComponentContext<C> {}

/// Seals [`HandlerOps`](crate::HandlerOps): a context that names the class it stands for.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot set timers or subscribe, because it does not name the class that the handler is for",
    label = "needs an `ActorContext`, `ComponentContext` or `SubsystemContext`",
    note = "in an interface's method, write `ctx.typed(self)` in place of `ctx`; elsewhere, use `call` or `observe`"
)]
pub trait Typed: Holder + 'static {
    /// That class.
    type This: 'static;
    #[doc(hidden)]
    const SUBSYSTEM: bool;
    #[doc(hidden)]
    fn __view(stage: &mut Stage) -> &mut Self;
}

/// The actor, component or subsystem that `ctx` stands for. `None` only for a stopped subsystem.
pub(crate) fn callee_of<X: Typed + ?Sized>(ctx: &X) -> Option<Callee> {
    if X::SUBSYSTEM {
        return ctx
            .core()
            .state
            .subsystems
            .callee_of(TypeId::of::<X::This>());
    }
    Some(ctx.core().state.dispatch.current())
}

macro_rules! typed_context {
    ($context:ident derefs to $inner:ident by $view:expr, subsystem: $subsystem:literal) => {
        impl<T> $context<T> {
            #[ref_cast_custom]
            #[inline]
            fn wrap(inner: &mut $inner) -> &mut Self;
        }

        impl<T: 'static> Typed for $context<T> {
            type This = T;
            const SUBSYSTEM: bool = $subsystem;

            #[inline]
            fn __view(stage: &mut Stage) -> &mut Self {
                Self::wrap($view(stage))
            }
        }

        view_of_stage!($context<T>, inner: $inner);
    };
}

macro_rules! view_of_stage {
    ($context:ident $(<$class:ident>)?, $field:tt: $inner:ident) => {
        impl$(<$class>)? Deref for $context$(<$class>)? {
            type Target = $inner;

            #[inline]
            fn deref(&self) -> &$inner {
                &self.$field
            }
        }

        impl$(<$class>)? DerefMut for $context$(<$class>)? {
            #[inline]
            fn deref_mut(&mut self) -> &mut $inner {
                &mut self.$field
            }
        }

        impl$(<$class>)? Holder for $context$(<$class>)? {
            #[inline]
            fn __stage(&self) -> &Stage {
                self
            }

            #[inline]
            fn __stage_mut(&mut self) -> &mut Stage {
                self
            }
        }

        impl$(<$class>)? fmt::Debug for $context$(<$class>)? {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_tuple(stringify!($context)).field(&self.__stage()).finish()
            }
        }
    };
}

view_of_stage!(AnyContext, 0: Stage);

typed_context!(ActorContext derefs to AnyContext by AnyContext::of, subsystem: false);

typed_context!(ComponentContext derefs to AnyContext by AnyContext::of, subsystem: false);

typed_context!(SubsystemContext derefs to Stage by std::convert::identity, subsystem: true);

impl AnyContext {
    #[ref_cast_custom]
    #[inline]
    pub(crate) fn of(stage: &mut Stage) -> &mut Self;

    /// This context as the [`ActorContext`] or [`ComponentContext`] of `this`, so that an
    /// interface's method can call the class's own: `self.flash(ctx.typed(self))`.
    ///
    /// If the context belongs to another class, that is a [`Fault::WrongContext`].
    pub fn typed<T: Reflect<__Kind: Kind<T>>>(
        &mut self,
        this: &T,
    ) -> &mut <T::__Kind as Kind<T>>::Context {
        // `this` only names the type.
        _ = this;
        let core = self.core_mut();
        let actual = core.state.class_of_callee(core.state.dispatch.current());
        if let Some(actual) = actual.filter(|class| !class.is::<T>()) {
            core.state.fault(Fault::WrongContext {
                actual: actual.name(),
                asked: any::type_name::<T>(),
            });
        }
        T::__Kind::context(self)
    }
}

impl<T> ActorContext<T> {
    /// A handle to this actor.
    #[inline]
    pub fn handle(&self) -> Handle<T> {
        Handle::new(
            self.core()
                .arena()
                .key(self.core().state.dispatch.current_slot()),
        )
    }
}

impl<C> ComponentContext<C> {
    /// The id of this component. [`id`](crate::ActorOps::id) gives that of its actor.
    pub fn component_id(&self) -> ComponentId {
        let core = self.core();
        core.component_id(
            core.state.dispatch.current_slot(),
            core.state.dispatch.current_part(),
        )
    }
}
