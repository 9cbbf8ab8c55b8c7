//! Splitting a class's actors into work for other threads.

use std::any::TypeId;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::callee::{Callee, Participant};
use super::panics::Payload;
use crate::stage::Core;
use crate::stage::actor::{Expanded, Transform};
use crate::stage::class::{Actor, Hook};
use crate::storage::{Lanes, Slot};

/// Up to 64 actors, with their transforms.
pub(crate) struct Batch<'a, T> {
    actors: Lanes<'a, T>,
    visible: u64,
    transforms: &'a mut [Transform],
}

/// The slot of an actor on which the work panicked.
pub(crate) type BatchPanic = (Slot, Payload);

impl<T> Batch<'_, T> {
    /// Runs `work` on each actor, and returns the panics. A panic costs only its own actor, so that
    /// the result does not depend on who else was running.
    #[inline]
    pub fn run(self, work: &impl Fn(&mut T, &mut Transform)) -> Vec<BatchPanic> {
        let failures = self.actors.take(self.visible).filter_map(|(slot, actor)| {
            let transform = &mut self.transforms[slot.lane()];
            catch_unwind(AssertUnwindSafe(|| work(actor, transform)))
                .err()
                .map(|payload| (slot, payload))
        });
        failures.collect()
    }
}

impl Core {
    /// Every `T` that an iterator would see, in order of slot, and the children among them, which
    /// [`settle_batches`](Self::settle_batches) must be given next.
    pub fn batches<T: Actor>(&mut self) -> (Vec<Batch<'_, T>>, Vec<Expanded>) {
        let Some(pool) = self.state.classes.pool_of(TypeId::of::<T>()) else {
            return Default::default();
        };
        let mut children = Vec::new();
        if self.state.notes.is_on() || !self.state.actors.links().is_empty() {
            let blocks = self.arena().blocks_of(pool).iter();
            let slots: Vec<_> = blocks
                .flat_map(|&it| it.slots(self.state.actors.visible_in(it)))
                .collect();
            slots.iter().for_each(|&slot| self.note_actor_change(slot));
            children = self.state.actors.transforms.expand(slots.into_iter());
        }
        let (blocks, state) = self.lanes_mut::<T>(pool);
        let mut rows = state.actors.transforms_by_block();
        let batches = blocks.filter_map(|actors| {
            let (_, visible, transforms) = rows.find(|&(block, ..)| block == actors.block())?;
            Some(Batch {
                actors,
                visible,
                transforms,
            })
        });
        let batches = batches.filter(|batch| batch.visible != 0).collect();
        (batches, children)
    }

    /// Deals with the panics of batches as with those of calls, and ends the operation.
    pub fn settle_batches(&mut self, children: Vec<Expanded>, panics: Vec<BatchPanic>) {
        self.state.actors.transforms.collapse(children);
        let slots: Vec<_> = panics.iter().map(|&(slot, _)| slot).collect();
        for (slot, payload) in panics {
            self.callee_panicked(Callee::actor(slot), Hook::Call, payload);
        }
        slots
            .into_iter()
            .for_each(|slot| self.run_waiting_work(Participant::Actor(slot)));
        self.finish_operation();
    }
}
