//! Splitting a class's actors into work for other threads.

use std::any::TypeId;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::panics::Payload;
use super::unit::{Home, Unit};
use super::{Actor, Core, Hook, Transform};
use crate::storage::{LANES, Lanes};

/// Up to 64 actors, with their transforms.
pub(crate) struct Batch<'a, T> {
    actors: Lanes<'a, T>,
    visible: u64,
    transforms: &'a mut [Transform],
}

/// The slot of an actor on which the work panicked.
pub(crate) type Casualty = (u32, Payload);

impl<T> Batch<'_, T> {
    /// A panic costs only its own actor, so that the result does not depend on who else was running.
    #[inline]
    pub fn run(self, work: &impl Fn(&mut T, &mut Transform)) -> Vec<Casualty> {
        let failures = self.actors.take(self.visible).filter_map(|(slot, actor)| {
            let transform = &mut self.transforms[slot as usize % LANES];
            catch_unwind(AssertUnwindSafe(|| work(actor, transform)))
                .err()
                .map(|payload| (slot, payload))
        });
        failures.collect()
    }
}

impl Core {
    /// Every `T` that an iterator would see, in order of slot.
    pub fn batches<T: Actor>(&mut self) -> Vec<Batch<'_, T>> {
        let Some(pool) = self.state.classes.pool_of(TypeId::of::<T>()) else {
            return Vec::new();
        };
        let (blocks, state) = self.lanes_mut::<T>(pool);
        let (masks, mut transforms) = (&state.masks, (0..).zip(state.transforms.chunks_mut(LANES)));
        let batches = blocks.filter_map(|actors| {
            let (block, transforms) = transforms.find(|&(block, _)| block == actors.block())?;
            Some(Batch {
                actors,
                visible: masks[block as usize].visible,
                transforms,
            })
        });
        batches.filter(|batch| batch.visible != 0).collect()
    }

    /// Deals with the panics of batches as with those of calls, and ends the operation.
    pub fn settle_batches(&mut self, casualties: Vec<Casualty>) {
        let slots: Vec<_> = casualties.iter().map(|&(slot, _)| slot).collect();
        for (slot, payload) in casualties {
            self.unit_panicked(Unit::actor(slot), Hook::Call, payload);
        }
        slots
            .into_iter()
            .for_each(|slot| self.returned(Home::Actor(slot)));
        self.finish();
    }
}
