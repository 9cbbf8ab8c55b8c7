//! Spawning and destroying actors.

use crate::stage::class::EndPlayReason;
use crate::stage::lifecycle::{Deferred, Spawn};
use crate::stage::{CoreOf, HasStage, SpawnError};
use crate::storage::{ActorId, Handle};

/// Spawning and destroying actors.
pub trait SpawnOps: HasStage {
    /// Spawns an actor. Once its level is playing, the whole way in runs inside this call.
    ///
    /// On failure the handle is dead and a [`Fault::SpawnFailed`](crate::Fault::SpawnFailed) gives
    /// the reason. Use [`try_spawn`](Self::try_spawn) to handle that yourself.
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
        core.finish_operation();
        match spawned {
            Ok(slot) => Handle::new(core.arena().key(slot)),
            Err(error) => {
                core.state.spawn_failed(&class, *error);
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
        core.finish_operation();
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
        self.core_mut().finish_operation();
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
        let resumed = core.resume_spawn(deferred);
        let finished = resumed.and_then(|actor| core.complete_spawn(actor));
        core.finish_operation();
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
        core.end_actor(slot, EndPlayReason::Destroyed);
        core.finish_operation();
        true
    }
}

impl<T: HasStage + ?Sized> SpawnOps for T {}
