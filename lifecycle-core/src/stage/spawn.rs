//! Spawning: the way in that starts from a builder.

use super::builder::SpawnOptions;
use super::dispatch::Visitor;
use super::record::Flag;
use super::unit::{Home, Unit};
use super::{
    ActorSpawned, Core, CoreOf, Deferred, EndPlayReason, Fault, HasStage, Hook, Origin, Spawn,
    SpawnError,
};
use crate::reflect::Class;
use crate::storage::{ActorId, Handle};

/// Spawning and destroying actors.
pub trait SpawnOps: HasStage {
    /// Spawns an actor. Once its level is playing, the whole way in runs inside this call.
    ///
    /// On failure the handle is dead and a [`Fault::SpawnFailed`] gives the reason. Use
    /// [`try_spawn`](Self::try_spawn) to handle that yourself.
    ///
    /// ```
    /// use lifecycle_core::prelude::*;
    ///
    /// #[derive(Actor, Default)]
    /// struct Coin {
    ///     #[expose_on_spawn]
    ///     worth: u32,
    /// }
    /// impl ActorHooks for Coin {}
    ///
    /// let mut world = World::new();
    /// world.begin_play();
    /// let coin = world.spawn(Coin::builder().worth(5).at([1.0, 2.0, 0.0]));
    /// assert_eq!(world.get(coin)?.worth, 5);
    /// # Ok::<(), AccessError>(())
    /// ```
    #[doc(alias = "SpawnActor")]
    #[inline]
    fn spawn<S: Spawn>(&mut self, builder: S) -> Handle<S::Actor> {
        let class = builder.class_name();
        self.try_spawn(builder).unwrap_or_else(|error| {
            self.core_mut().spawn_failed(&class, error);
            Handle::NULL
        })
    }

    /// Spawns an actor, or says why not.
    ///
    /// # Errors
    ///
    /// See [`SpawnError`].
    #[inline]
    fn try_spawn<S: Spawn>(&mut self, builder: S) -> Result<Handle<S::Actor>, SpawnError> {
        let started = builder.start(self.held_mut());
        self.core_mut()
            .finish_spawn(started)
            .map(|id| Handle::new(id.0))
    }

    /// Spawns an actor up to the point where its values are applied, so that you can change it
    /// before `on_construction`. [`finish_spawning`](Self::finish_spawning) does the rest.
    ///
    /// # Errors
    ///
    /// See [`SpawnError`].
    #[doc(alias = "SpawnActorDeferred")]
    fn spawn_deferred<S: Spawn>(&mut self, builder: S) -> Result<Deferred<S::Actor>, SpawnError> {
        let started = builder.start(self.held_mut());
        let deferred = started.map(|id| self.core().defer_spawn(id));
        self.core_mut().finish();
        deferred
    }

    /// Goes on with a deferred spawn from `on_construction`. If the actor is busy, that happens
    /// when it returns.
    ///
    /// # Errors
    ///
    /// See [`SpawnError`]. An actor that could not be finished is destroyed.
    #[doc(alias = "FinishSpawning")]
    fn finish_spawning<T>(&mut self, deferred: Deferred<T>) -> Result<Handle<T>, SpawnError> {
        let core = self.core_mut();
        let resumed = core.resume_spawn(deferred.ticket);
        core.finish_spawn(resumed).map(|id| Handle::new(id.0))
    }

    /// Destroys an actor, and returns whether it was alive.
    ///
    /// Every handle to it is gone at once. Its hooks run inside this call or, if it is busy, when
    /// it returns. Its memory is freed later, by the collector.
    #[doc(alias = "DestroyActor")]
    #[inline]
    fn destroy(&mut self, actor: impl Into<ActorId>) -> bool {
        let core = self.core_mut();
        let Some(slot) = core.arena().resolve(actor.into().0) else {
            return false;
        };
        core.end(slot, EndPlayReason::Destroyed);
        core.finish();
        true
    }
}

impl<T: HasStage + ?Sized> SpawnOps for T {}

impl Core {
    /// The first half of a spawn, up to where a deferred one pauses.
    pub fn start_spawn(
        &mut self,
        class: &'static Class,
        options: SpawnOptions,
        values: Visitor<'_>,
    ) -> Result<ActorId, SpawnError> {
        let slot = self.allocate_spawn(class, options)?;
        self.create_actor(slot, values)
    }

    /// The steps of a spawn that run no hook.
    pub fn allocate_spawn(
        &mut self,
        class: &'static Class,
        options: SpawnOptions,
    ) -> Result<u32, SpawnError> {
        if !self.may_nest() {
            return Err(SpawnError::TooDeep);
        }
        let level = self.level_for(&options)?;
        let slot = self.allocate(class, level, options, Origin::Spawned)?;
        self.note_construction_spawn(slot);
        Ok(slot)
    }

    /// The hooks of a spawn up to where a deferred one pauses.
    pub fn create_actor(&mut self, slot: u32, values: Visitor<'_>) -> Result<ActorId, SpawnError> {
        self.register(slot);
        self.step_in(Unit::actor(slot), Hook::PostActorCreated);
        self.apply_values(slot, values);
        self.survivor(slot)
    }

    fn apply_values(&mut self, slot: u32, values: Visitor<'_>) {
        if !self.is_marked(slot) {
            if self
                .enter_with(Unit::actor(slot), Hook::SpawnValues, values)
                .is_err()
            {
                self.fail(slot);
            }
            self.returned(Home::Actor(slot));
        }
    }

    /// The second half of a spawn.
    pub(super) fn complete_spawn(&mut self, slot: u32) {
        let joins_passes = self.join_passes(slot);
        self.construct(slot);
        if !joins_passes {
            self.initialize(slot);
        }
        if !self.is_marked(slot) {
            let (actor, class) = (self.id_of(slot), self.class_of(slot));
            self.publish(Some(slot), ActorSpawned { actor, class });
        }
        if !joins_passes {
            self.begin(slot);
        }
    }

    /// Takes a started spawn to its end, as the last step of a public operation.
    fn finish_spawn(
        &mut self,
        started: Result<ActorId, SpawnError>,
    ) -> Result<ActorId, SpawnError> {
        let finished = started.and_then(|id| {
            let slot = self.arena().resolve(id.0).ok_or(SpawnError::Destroyed)?;
            if self.is_cluster_busy(slot) {
                self.record_mut(slot).set(Flag::FinishWanted, true);
                self.state.dispatch.pending = true;
            } else {
                self.complete_spawn(slot);
            }
            self.survivor(slot)
        });
        self.finish();
        finished
    }

    pub fn survivor(&self, slot: u32) -> Result<ActorId, SpawnError> {
        match self.record(slot) {
            record if record.end.is_none() => Ok(self.id_of(slot)),
            record if record.has(Flag::Panicked) => Err(SpawnError::Panicked),
            _ => Err(SpawnError::Destroyed),
        }
    }

    #[cold]
    fn spawn_failed(&mut self, class: &str, error: SpawnError) {
        let class = self.short_class_name(class);
        self.fault(Fault::SpawnFailed { class, error });
    }

    /// What [`Spawn::class_name`] gives, as a person would call it.
    pub fn short_class_name(&self, class: &str) -> String {
        let known = self
            .state
            .registry
            .iter()
            .find(|it| it.type_name() == class);
        let path = class.split('<').next().unwrap_or(class);
        let short = &class[path.rfind("::").map_or(0, |at| at + 2)..];
        known.map_or(short, |it| it.name()).to_owned()
    }
}
