//! Work on all the actors of a class, on every core.

use std::sync::Arc;

use rayon::iter::{IntoParallelIterator, ParallelIterator};

use crate::stage::{Actor, CoreOf, HasStage, Transform};

/// The resource that gives a world its engine's worker threads.
pub(super) struct Workers(pub Arc<rayon::ThreadPool>);

/// Using more than one core.
pub trait ParallelOps: HasStage {
    /// Runs `work` on every `T` that is not busy, with its transform, on several threads, and
    /// returns when all are done.
    ///
    /// Each actor gets only itself, so the result does not depend on the number of threads. If
    /// `work` panics on one actor it still runs on the others, and the panic is then treated as that
    /// of a [`call`](crate::CallOps::call). The threads are the engine's or, for a bare world, those
    /// of rayon's current pool. Waking them costs microseconds, so this is for heavy work.
    ///
    /// Each transform is in world space, as it was before the call. Afterwards, an
    /// [attached](crate::AttachOps) actor whose transform `work` has changed is where `work` put it,
    /// and the others have followed their parents.
    ///
    /// ```
    /// use lifecycle_core::prelude::*;
    ///
    /// #[derive(Actor, Default)]
    /// struct Bird;
    /// impl ActorHooks for Bird {}
    ///
    /// let mut world = World::new();
    /// let bird = world.spawn(Bird::builder());
    /// let wind = Vec3::X;
    /// world.par_for_each(|_: &mut Bird, transform| transform.translation += wind);
    /// assert_eq!(world.transform_of(bird)?.translation, wind);
    /// # Ok::<(), AccessError>(())
    /// ```
    #[doc(alias = "ParallelFor")]
    fn par_for_each<T: Actor>(&mut self, work: impl Fn(&mut T, &mut Transform) + Sync) {
        let core = self.core_mut();
        let workers = core
            .state
            .resources
            .get()
            .map(|Workers(pool)| Arc::clone(pool));
        let (batches, children) = core.batches::<T>();
        let work = &work;
        let run = move || {
            batches
                .into_par_iter()
                .flat_map_iter(|batch| batch.run(work))
                .collect()
        };
        let panics = match workers {
            Some(pool) => pool.install(run),
            None => run(),
        };
        core.settle_batches(children, panics);
    }
}

impl<T: HasStage + ?Sized> ParallelOps for T {}
