//! A spawn that is paused before `on_construction`.

use std::fmt;
use std::marker::PhantomData;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::stage::class::EndPlayReason;
use crate::stage::diagnostics::Fault;
use crate::stage::{Core, SpawnError};
use crate::storage::{ActorId, Handle, Slot};

/// An actor whose spawn waits for [`finish_spawning`](crate::SpawnOps::finish_spawning).
///
/// Until then only its handle reaches it: it is not found by name, iterated, ticked or saved. It
/// may wait for many frames. If this value is dropped, the actor is destroyed at the end of the
/// frame, with a [`Fault::DeferredDropped`].
///
/// ```
/// use lifecycle_core::prelude::*;
///
/// #[derive(Actor, Default)]
/// struct Chest {
///     gold: u32,
/// }
/// impl ActorHooks for Chest {
///     fn begin_play(&mut self, _: &mut ActorContext<Self>) {
///         assert_eq!(self.gold, 777);
///     }
/// }
///
/// let mut world = World::new();
/// world.begin_play();
/// let chest = world.spawn_deferred(Chest::builder())?;
/// world.get_mut(chest.handle())?.gold = 777;
/// world.finish_spawning(chest)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use = "the actor is destroyed unless this is passed to `finish_spawning`"]
pub struct Deferred<T> {
    ticket: Ticket,
    class: PhantomData<fn(T) -> T>,
}

impl<T> Deferred<T> {
    /// A handle to the actor. It is the one that `finish_spawning` returns.
    pub fn handle(&self) -> Handle<T> {
        Handle::new(self.ticket.actor.0)
    }
}

impl<T> fmt::Debug for Deferred<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Deferred").field(&self.handle()).finish()
    }
}

/// The actors whose [`Deferred`] has been dropped, which can happen anywhere and on any thread.
#[derive(Clone, Default)]
pub(crate) struct Abandoned(Arc<Mutex<Vec<ActorId>>>);

impl Abandoned {
    fn list(&self) -> MutexGuard<'_, Vec<ActorId>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Lists its actor as abandoned if it is dropped before the spawn is resumed.
struct Ticket {
    /// Null once the spawn has been resumed.
    actor: ActorId,
    abandoned: Abandoned,
}

impl Drop for Ticket {
    fn drop(&mut self) {
        if !self.actor.is_null() {
            self.abandoned.list().push(self.actor);
        }
    }
}

impl Core {
    /// The [`Deferred`] for an actor whose spawn has paused.
    pub(in crate::stage) fn defer_spawn<T>(&self, slot: Slot) -> Deferred<T> {
        let ticket = Ticket {
            actor: self.id_of(slot),
            abandoned: self.state.abandoned.clone(),
        };
        Deferred {
            ticket,
            class: PhantomData,
        }
    }

    /// Checks that a deferred spawn may go on, and returns its actor.
    pub(in crate::stage) fn resume_spawn<T>(
        &mut self,
        deferred: Deferred<T>,
    ) -> Result<ActorId, SpawnError> {
        let mut ticket = deferred.ticket;
        if ticket.actor.0.world != self.arena().world() {
            return Err(SpawnError::OtherWorld);
        }
        let actor = std::mem::take(&mut ticket.actor);
        let slot = self.arena().resolve(actor.0).ok_or(SpawnError::Destroyed)?;
        match self.state.admit_to(self.state.actors.record(slot).level()) {
            Ok(()) if self.state.may_nest() => Ok(actor),
            // It ends in its turn, and for its level's reason.
            Err(SpawnError::TearingDown) => Err(SpawnError::TearingDown),
            refused => {
                self.end_actor(slot, EndPlayReason::Destroyed);
                refused.and(Err(SpawnError::TooDeep))
            }
        }
    }

    /// Destroys each actor whose [`Deferred`] has been dropped, with a fault.
    pub fn destroy_abandoned(&mut self) {
        let abandoned = std::mem::take(&mut *self.state.abandoned.list());
        for actor in abandoned {
            if let Some(slot) = self.arena().resolve(actor.0) {
                self.state.fault(Fault::DeferredDropped {
                    actor: self.state.actors.name_of(slot).into_owned(),
                });
                self.end_actor(slot, EndPlayReason::Destroyed);
            }
        }
    }
}
