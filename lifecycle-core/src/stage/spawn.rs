//! Spawning: the way in that starts from a builder.

use super::builder::{SpawnOptions, Spawned};
use super::dispatch::Visitor;
use super::phases::{CREATE, WHOLE_SPAWN};
use super::record::Flag;

use super::{Core, CoreOf, Deferred, EndPlayReason, Fault, HasStage, Origin, Spawn, SpawnError};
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
        let class = builder.__class_name();
        let spawned = builder.__spawn(self.__stage_mut());
        let core = self.core_mut();
        core.finish();
        match spawned {
            Ok(slot) => Handle::new(core.arena().key(slot)),
            Err(error) => {
                core.spawn_failed(&class, *error);
                Handle::NULL
            }
        }
    }

    /// Spawns an actor, or says why not.
    ///
    /// # Errors
    ///
    /// See [`SpawnError`].
    #[inline]
    fn try_spawn<S: Spawn>(&mut self, builder: S) -> Result<Handle<S::Actor>, SpawnError> {
        let spawned = builder.__spawn(self.__stage_mut());
        let core = self.core_mut();
        core.finish();
        spawned
            .map(|slot| Handle::new(core.arena().key(slot)))
            .map_err(|error| *error)
    }

    /// Spawns an actor up to the point where its values are applied, so that you can change it
    /// before `on_construction`. [`finish_spawning`](Self::finish_spawning) does the rest.
    ///
    /// # Errors
    ///
    /// See [`SpawnError`].
    #[doc(alias = "SpawnActorDeferred")]
    fn spawn_deferred<S: Spawn>(
        &mut self,
        mut builder: S,
    ) -> Result<Deferred<S::Actor>, SpawnError> {
        builder.__options().deferred = true;
        let started = builder.__spawn(self.__stage_mut());
        let deferred = started.map(|slot| self.core().defer_spawn(slot));
        self.core_mut().finish();
        deferred.map_err(|error| *error)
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
        let finished = resumed.and_then(|actor| core.complete_spawn(actor));
        core.finish();
        finished.map(|id| Handle::new(id.0))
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
    /// A spawn from a typed builder.
    pub fn start_spawn(
        &mut self,
        class: &'static Class,
        options: &SpawnOptions,
        values: Visitor<'_>,
    ) -> Spawned {
        let level = self.admit_spawn(options)?;
        let has_begun = self.has_begun(level);
        let slot = self.allocate_admitted(class, level, options)?;
        if has_begun && !options.deferred {
            self.run_way_in(slot, WHOLE_SPAWN, Some(values));
        } else if self.create_actor(slot, values).is_ok() && !options.deferred {
            self.complete(slot);
        }
        if self.is_marked(slot) {
            self.survivor(slot)?;
        }
        Ok(slot)
    }

    /// The steps of a spawn that run no hook.
    pub fn allocate_spawn(
        &mut self,
        class: &'static Class,
        options: &SpawnOptions,
    ) -> Result<u32, SpawnError> {
        let level = self.admit_spawn(options)?;
        self.allocate_admitted(class, level, options)
    }

    /// Checks that a spawn may start, and returns its level.
    #[inline(always)]
    fn admit_spawn(&mut self, options: &SpawnOptions) -> Result<u32, SpawnError> {
        if !self.may_nest() {
            return Err(SpawnError::TooDeep);
        }
        self.level_for(options)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn allocate_admitted(
        &mut self,
        class: &'static Class,
        level: u32,
        options: &SpawnOptions,
    ) -> Result<u32, SpawnError> {
        let name = options.name.as_deref();
        if let Some(name) = name {
            self.check_actor_name(level, name)?;
        }
        let slot = self.allocate(class, level, options, name, Origin::Spawned)?;
        if let Some(parent) = self.state.construction.running {
            self.note_construction_spawn(slot, parent);
        }
        Ok(slot)
    }

    /// The hooks of a spawn up to where a deferred one pauses.
    #[inline(never)]
    pub fn create_actor(&mut self, slot: u32, values: Visitor<'_>) -> Result<ActorId, SpawnError> {
        self.run_way_in(slot, CREATE, Some(values));
        self.survivor(slot)
    }

    /// The second half of a spawn, now or when the actor is no longer busy.
    pub fn complete_spawn(&mut self, actor: ActorId) -> Result<ActorId, SpawnError> {
        let slot = self.arena().resolve(actor.0).ok_or(SpawnError::Destroyed)?;
        if self.is_cluster_busy(slot) {
            self.record_mut(slot).set(Flag::FinishWanted, true);
            self.state.dispatch.pending = true;
        } else {
            self.complete(slot);
        }
        self.survivor(slot)
    }

    #[inline]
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

    /// What [`Spawn::__class_name`] gives, as a person would call it.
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
