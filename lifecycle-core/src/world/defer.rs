//! Work that needs the whole world, asked for from a hook.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::World;
use crate::stage::{CoreOf, DeferredBy, Fault, HasStage, Hook};

struct Closure {
    work: Box<dyn FnOnce(&mut World) + Send>,
    /// Set if an `on_construction` has deferred it, in a world that may rerun that hook.
    construction: Option<DeferredBy>,
}

/// The closures given to `defer`, oldest first. It is kept as a resource.
#[derive(Default)]
struct Queue(VecDeque<Closure>);

/// Getting at the [`World`] from a hook.
pub trait DeferOps: HasStage {
    /// Runs `work` with the whole world at the start of the next frame, when no actor is busy, or
    /// just before the world ends. Closures run in the order in which they were given.
    ///
    /// ```
    /// # use lifecycle_core::prelude::*;
    /// # let mut world = World::new();
    /// # let stage: &mut Stage = &mut world;
    /// stage.defer(|world| world.collect_garbage());
    /// ```
    fn defer(&mut self, work: impl FnOnce(&mut World) + Send + 'static) {
        let core = self.core_mut();
        let closure = Closure {
            work: Box::new(work),
            construction: core.note_deferred_closure(),
        };
        let queue = core.state.resources.get_or_default::<Queue>();
        queue.0.push_back(closure);
    }
}

impl<T: HasStage + ?Sized> DeferOps for T {}

impl World {
    pub(super) fn deferred_count(&self) -> usize {
        self.core
            .state
            .resources
            .get::<Queue>()
            .map_or(0, |queue| queue.0.len())
    }

    fn next_deferred(&mut self) -> Option<Closure> {
        self.core.state.resources.get_mut::<Queue>()?.0.pop_front()
    }

    /// Runs the closures that are waiting. Those that they add wait for the next frame, and so do
    /// those behind a panic that is on its way to the caller, if there will be a next frame.
    pub(super) fn run_deferred(&mut self) {
        for _ in 0..self.deferred_count() {
            if self.core.state.dispatch.is_interrupted() && self.core.state.clock.is_in_frame() {
                return;
            }
            let Some(Closure { work, construction }) = self.next_deferred() else {
                return;
            };
            if construction.is_some_and(|it| !self.core.resume_construction(&it)) {
                self.core.discard(work);
                continue;
            }
            // A closure may call anything that the host may, so it runs outside the frame's
            // bookkeeping: at depth zero, and on whichever world it leaves in `self`.
            let earlier = self.core.state.dispatch.swap_caught(None);
            let record = self.core.state.open_record(
                crate::stage::RecordTarget::Nobody,
                None,
                Hook::Deferred,
            );
            let outcome = catch_unwind(AssertUnwindSafe(|| work(self)));
            drop(record);
            self.core.leave_construction();
            self.core.state.dispatch.swap_caught(earlier);
            if let Err(payload) = outcome {
                self.core
                    .state
                    .report_panic(None, None, Hook::Deferred, payload);
            }
        }
    }

    /// Drops the closures that were deferred too late to run, with a fault.
    pub(super) fn drop_deferred(&mut self) {
        let count = self.deferred_count();
        if count > 0 {
            self.core.state.fault(Fault::DeferredTooLate { count });
        }
        while let Some(work) = self.next_deferred() {
            self.core.discard(work);
        }
    }
}
