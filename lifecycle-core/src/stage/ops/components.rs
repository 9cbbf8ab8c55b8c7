//! Reaching an actor's components, declared and added alike.

use crate::reflect::Class;
use crate::stage::actor::{ComponentId, Part};
use crate::stage::class::{Actor, ActorContext, Component, ComponentContext};
use crate::stage::dispatch::Callee;
use crate::stage::{AccessError, Core, CoreOf, HasStage};
use crate::storage::{ActorId, Slot};

/// Reaching components from outside their actor.
///
/// Each method takes the actor's first component of the type: declared ones come first, then added
/// ones. A declared component is [busy](AccessError::Busy) while its actor is; from the actor's
/// own hooks use the field, or [`ActorContext::call_own`].
pub trait ComponentOps: HasStage {
    /// Reads a component.
    ///
    /// # Errors
    ///
    /// If the actor is gone or has no `C`, or the component is busy.
    #[doc(alias = "FindComponentByClass")]
    fn component<C: Component>(&self, actor: impl Into<ActorId>) -> Result<&C, AccessError> {
        let (slot, part) = self.core().locate_component::<C>(actor.into())?;
        self.core()
            .part(slot, part)?
            .downcast()
            .ok_or(AccessError::Gone)
    }

    /// Changes a component.
    ///
    /// # Errors
    ///
    /// As for [`component`](Self::component).
    fn component_mut<C: Component>(
        &mut self,
        actor: impl Into<ActorId>,
    ) -> Result<&mut C, AccessError> {
        let (slot, part) = self.core().locate_component::<C>(actor.into())?;
        self.core_mut()
            .part_mut(slot, part)?
            .downcast_mut()
            .ok_or(AccessError::Gone)
    }

    /// Runs `code` on a component, with its context.
    ///
    /// # Errors
    ///
    /// As for [`component`](Self::component) and [`call`](crate::CallOps::call).
    fn call_component<C: Component, R>(
        &mut self,
        actor: impl Into<ActorId>,
        code: impl FnOnce(&mut C, &mut ComponentContext<C>) -> R,
    ) -> Result<R, AccessError> {
        let found = self.core().locate_component::<C>(actor.into());
        self.core_mut()
            .call_typed(found.map(|(slot, part)| Callee::part(slot, part)), code)
    }

    /// The id of a component, busy or not, for [`remove_component`](crate::ActorOps::remove_component).
    fn find_component<C: Component>(&self, actor: impl Into<ActorId>) -> Option<ComponentId> {
        let (slot, part) = self.core().locate_component::<C>(actor.into()).ok()?;
        Some(self.core().component_id(slot, part))
    }

    /// Every `C` in the world that is not busy, with its actor.
    fn iter_components<C: Component>(&self) -> impl Iterator<Item = (ActorId, &C)> {
        let core = self.core();
        core.actors_with(Class::is::<C>).flat_map(move |slot| {
            let parts = core
                .state
                .actors
                .parts(slot)
                .filter(|(_, class)| class.is::<C>());
            parts.filter_map(move |(part, _)| {
                Some((core.id_of(slot), core.part(slot, part).ok()?.downcast()?))
            })
        })
    }
}

impl<T: HasStage + ?Sized> ComponentOps for T {}

impl<T: Actor> ActorContext<T> {
    /// Runs `code` on one of this actor's own components, declared or added, with its context.
    /// Pass the hook's `self` as `this`.
    ///
    /// ```
    /// use lifecycle_core::prelude::*;
    ///
    /// #[derive(Component, Default)]
    /// struct Fuse;
    /// impl ComponentHooks for Fuse {}
    /// impl Fuse {
    ///     fn light(&mut self, ctx: &mut ComponentContext<Self>) {
    ///         ctx.set_timer(Timer::after(3.0), |_, ctx| ctx.destroy_self());
    ///     }
    /// }
    ///
    /// #[derive(Actor, Default)]
    /// struct Bomb {
    ///     #[component]
    ///     fuse: Fuse,
    /// }
    /// impl ActorHooks for Bomb {
    ///     fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
    ///         _ = ctx.call_own(self, Fuse::light);
    ///     }
    /// }
    ///
    /// let mut world = World::new();
    /// world.begin_play();
    /// let bomb = world.spawn(Bomb::builder());
    /// world.tick(3.0);
    /// assert!(!world.is_alive(bomb));
    /// ```
    ///
    /// # Errors
    ///
    /// If the actor has no `C`, and as for [`call`](crate::CallOps::call).
    pub fn call_own<C: Component, R>(
        &mut self,
        this: &mut T,
        code: impl FnOnce(&mut C, &mut ComponentContext<C>) -> R,
    ) -> Result<R, AccessError> {
        let core = self.core_mut();
        let slot = core.state.dispatch.current_slot();
        let callee = core
            .state
            .actors
            .first_component::<C>(slot, None)
            .map(|part| Callee::part(slot, part));
        core.with_siblings_of(this, slot, |core| core.call_typed(callee, code))
    }
}

impl<C> ComponentContext<C> {
    /// Reads the first other component of type `S` on this actor.
    ///
    /// # Errors
    ///
    /// If there is none, or it is busy.
    #[inline(always)]
    pub fn sibling<S: Component>(&self) -> Result<&S, AccessError> {
        let core = self.core();
        match core.siblings().find(core.state.dispatch.current_slot()) {
            Some(sibling) => Ok(sibling),
            None => core.search_sibling(),
        }
    }

    /// Changes the first other component of type `S` on this actor.
    ///
    /// # Errors
    ///
    /// As for [`sibling`](Self::sibling).
    #[inline(always)]
    pub fn sibling_mut<S: Component>(&mut self) -> Result<&mut S, AccessError> {
        let core = self.core_mut();
        core.find_sibling_mut(core.state.dispatch.current_slot())
            .or_else(Core::search_sibling_mut)
    }

    /// Runs `code` on the first other component of type `S` on this actor, with its context.
    ///
    /// # Errors
    ///
    /// As for [`sibling`](Self::sibling) and [`call`](crate::CallOps::call).
    pub fn call_sibling<S: Component, R>(
        &mut self,
        code: impl FnOnce(&mut S, &mut ComponentContext<S>) -> R,
    ) -> Result<R, AccessError> {
        let found = self.core().locate_sibling::<S>();
        self.core_mut()
            .call_typed(found.map(|(slot, part)| Callee::part(slot, part)), code)
    }
}

impl Core {
    fn locate_component<C: 'static>(&self, actor: ActorId) -> Result<(Slot, Part), AccessError> {
        let slot = self.slot_of(actor)?;
        Ok((slot, self.state.actors.first_component::<C>(slot, None)?))
    }

    /// For a sibling that the open row does not offer: an added, busy or missing one.
    #[cold]
    #[inline(never)]
    fn search_sibling<S: 'static>(&self) -> Result<&S, AccessError> {
        let (slot, part) = self.locate_sibling::<S>()?;
        self.part(slot, part)?.downcast().ok_or(AccessError::Gone)
    }

    #[cold]
    #[inline(never)]
    fn search_sibling_mut<S: 'static>(&mut self) -> Result<&mut S, AccessError> {
        let (slot, part) = self.locate_sibling::<S>()?;
        let sibling = self.part_mut(slot, part)?;
        sibling.downcast_mut().ok_or(AccessError::Gone)
    }

    fn locate_sibling<C: 'static>(&self) -> Result<(Slot, Part), AccessError> {
        let slot = self.state.dispatch.current_slot();
        let own = self.state.dispatch.current_part();
        Ok((
            slot,
            self.state.actors.first_component::<C>(slot, Some(own))?,
        ))
    }
}
