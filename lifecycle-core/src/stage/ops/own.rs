//! What a hook can do with its own actor.

use glam::Vec3;

use crate::stage::actor::{ActorFlags, ActorInfo, ComponentId, Transform};
use crate::stage::class::{Component, EndPlayReason, Instance, OnActor};
use crate::stage::diagnostics::Fault;
use crate::stage::{ComponentError, Core, CoreOf};
use crate::storage::ActorId;

/// What every actor and component context can do with its own actor.
///
/// These keep working on the actor's way out, when its handles are already gone, except that it
/// takes no new component or life span then.
pub trait ActorOps: OnActor {
    /// The actor's id.
    #[inline]
    fn id(&self) -> ActorId {
        self.core().own_info().id()
    }

    /// What the framework knows about the actor: its name, level and so on.
    fn own_info(&self) -> ActorInfo<'_> {
        self.core().own_info()
    }

    /// The actor's owner, which may be gone by now, or null.
    #[doc(alias = "GetOwner")]
    fn owner(&self) -> ActorId {
        self.core().own_info().owner()
    }

    /// The actor's instigator, which may be gone by now, or null.
    #[doc(alias = "GetInstigator")]
    fn instigator(&self) -> ActorId {
        self.core().own_info().instigator()
    }

    /// The actor's transform.
    #[doc(alias = "GetActorTransform")]
    #[inline]
    fn transform(&self) -> Transform {
        let state = &self.core().state;
        state.actors.transform(state.dispatch.current_slot())
    }

    /// The actor's transform, to change it.
    #[doc(alias = "SetActorTransform")]
    #[inline]
    fn transform_mut(&mut self) -> &mut Transform {
        let state = &mut self.core_mut().state;
        state.actors.transform_mut(state.dispatch.current_slot())
    }

    /// The translation of the actor's transform.
    #[doc(alias = "GetActorLocation")]
    #[inline]
    fn location(&self) -> Vec3 {
        self.transform().translation
    }

    /// Moves the actor by `offset`, in world space.
    #[doc(alias = "AddActorWorldOffset")]
    #[inline]
    fn translate(&mut self, offset: Vec3) {
        self.transform_mut().translation += offset;
    }

    /// Tells those who subscribed to this actor, and those who listen to all, about `event`. See
    /// [`Event`](crate::Event) for the order.
    #[inline]
    fn emit<E: Send + Sync + 'static>(&mut self, event: E) {
        let core = self.core_mut();
        core.publish(Some(core.state.dispatch.current_slot()), event);
        core.finish_operation();
    }

    /// Destroys the actor. Its handles are gone at once, and its way out starts when this hook
    /// returns. Does nothing if it is on its way out already.
    fn destroy_self(&mut self) {
        let core = self.core_mut();
        if !core
            .state
            .actors
            .is_ending(core.state.dispatch.current_slot())
        {
            core.end_actor(core.state.dispatch.current_slot(), EndPlayReason::Destroyed);
            core.finish_operation();
        }
    }

    /// Has the actor destroyed after `seconds` of game time, or never for `None`. This replaces
    /// any earlier life span, and its class's.
    #[doc(alias = "SetLifeSpan")]
    fn set_life_span(&mut self, seconds: impl Into<Option<f32>>) {
        let core = self.core_mut();
        core.set_life_span(core.state.dispatch.current_slot(), seconds.into());
    }

    /// Switches the tick of this actor off or on or, in a component's context, the tick of that
    /// component. An actor's components go on ticking when its own tick is off.
    #[doc(alias = "SetActorTickEnabled", alias = "SetComponentTickEnabled")]
    fn set_tick_enabled(&mut self, enabled: bool) {
        let core = self.core_mut();
        core.state.set_tick_enabled(
            core.state.dispatch.current_slot(),
            core.state.dispatch.current_part(),
            enabled,
        );
    }

    /// Keeps the actor, with its handles, components, timers and the objects it holds, through
    /// every [seamless travel](crate::Travel::Seamless) from now on.
    #[doc(alias = "GetSeamlessTravelActorList")]
    fn keep_on_travel(&mut self) {
        let core = self.core_mut();
        core.state
            .actors
            .record_mut(core.state.dispatch.current_slot())
            .set(ActorFlags::KEEP_ON_TRAVEL, true);
    }

    /// Adds a component to the actor. Inside this call it gets each hook that the actor's other
    /// components have had, and it first ticks in the next frame.
    ///
    /// On failure the id is null and a [`Fault::ComponentNotAdded`] gives the reason.
    fn add_component<C: Component>(&mut self, component: C) -> ComponentId {
        let core = self.core_mut();
        core.add_own_component(None, Box::new(component))
            .unwrap_or_else(|error| {
                let actor = core.own_info().name().into_owned();
                core.state.fault(Fault::ComponentNotAdded {
                    class: C::CLASS.name(),
                    actor,
                    error,
                });
                ComponentId::default()
            })
    }

    /// As [`add_component`](Self::add_component), with the name that property paths use for it.
    ///
    /// # Errors
    ///
    /// See [`ComponentError`].
    fn add_named_component<C: Component>(
        &mut self,
        name: impl Into<String>,
        component: C,
    ) -> Result<ComponentId, ComponentError> {
        self.core_mut()
            .add_own_component(Some(name.into()), Box::new(component))
    }

    /// Removes an added component, and returns whether it was there.
    ///
    /// Nothing reaches it from now on. Its hooks run inside this call or, if it is busy, when it
    /// returns. A `#[component]` field cannot be removed, and a component of an actor that is on
    /// its way out goes with the actor.
    #[doc(alias = "DestroyComponent")]
    fn remove_component(&mut self, component: impl Into<ComponentId>) -> bool {
        let core = self.core_mut();
        let removed = core.remove_component(component.into());
        core.finish_operation();
        removed
    }
}

impl<T: OnActor + ?Sized> ActorOps for T {}

impl Core {
    #[inline]
    fn own_info(&self) -> ActorInfo<'_> {
        ActorInfo {
            core: self,
            slot: self.state.dispatch.current_slot(),
        }
    }

    fn add_own_component(
        &mut self,
        name: Option<String>,
        component: Box<dyn Instance>,
    ) -> Result<ComponentId, ComponentError> {
        let slot = self.state.dispatch.current_slot();
        let added = self.add_component(slot, name, component);
        self.finish_operation();
        added.map(|part| self.component_id(slot, part))
    }
}
