//! The staged end of garbage: begin_destroy, is_ready_for_finish_destroy, finish_destroy, drop.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::mark::MarkTimer;
use crate::reflect::Class;
use crate::stage::actor::ActorFlags;
use crate::stage::class::{Hook, HookRunners, Instance};
use crate::stage::diagnostics::{Fault, RecordTarget};
use crate::stage::dispatch::{ActorView, Payload};
use crate::stage::{Core, Stage};
use crate::storage::{AsErased, PoolIndex, Slot};

/// A frame's slice is this many steps, plus the backlog divided by `BACKLOG_SHARE`. It is a count
/// and not a time, so that runs repeat exactly.
const LEAST_SLICE: usize = 256;

const BACKLOG_SHARE: usize = 8;

/// What is finished and freed together.
pub(crate) enum Cluster {
    /// An actor with its components.
    Actor(Slot),
    /// An object, a removed component, or an archetype's instance.
    Loose(Box<dyn Instance>),
    /// Stands for garbage that a saved game's world had, so that the queue moves as it did there.
    /// It runs no hook. That of an actor holds the slot, which is withheld until then.
    Placeholder(Option<Slot>),
}

/// The queues of garbage. A pass first begins every cluster that was condemned when it started, and
/// then asks each cluster that has begun whether it is ready. It may take several frames.
#[derive(Default)]
pub(crate) struct Collector {
    /// The clusters that have yet to get `begin_destroy`, oldest first.
    pub(super) condemned: VecDeque<Cluster>,
    /// The clusters that have had `begin_destroy`, and wait for `finish_destroy`.
    pub(super) begun: VecDeque<Cluster>,
    /// Those that have just answered no, on their way back into `begun`.
    unready: Vec<Cluster>,
    /// How many clusters at the front of each queue the current pass has yet to visit.
    pub(super) to_begin: usize,
    pub(super) to_ask: usize,
    /// How many clusters have been freed since that was last asked.
    freed: u64,
    pub(super) mark_timer: MarkTimer,
}

impl Collector {
    /// Queues a cluster for collection.
    #[inline]
    pub fn condemn(&mut self, cluster: Cluster) {
        self.condemned.push_back(cluster);
    }

    /// Queues a boxed value that has no place in the world.
    pub fn condemn_loose(&mut self, value: Box<dyn Instance>) {
        self.condemn(Cluster::Loose(value));
    }

    /// How many clusters the passes that have ended since the last call have freed.
    #[cfg(feature = "engine")]
    pub fn take_freed(&mut self) -> u64 {
        if self.to_ask == 0 {
            std::mem::take(&mut self.freed)
        } else {
            0
        }
    }

    /// Whether nothing waits to be freed.
    pub fn is_empty(&self) -> bool {
        self.condemned.is_empty() && self.begun.is_empty()
    }

    fn start_pass(&mut self) {
        self.to_begin = self.condemned.len();
        self.to_ask = self.begun.len() + self.to_begin;
    }
}

/// Serves the actors of one pool with which a list starts, and returns how many they were. Garbage
/// comes in runs of one class, so this is compiled for each.
pub(crate) type CollectorLoop = fn(&mut Core, PoolIndex, &[Cluster]) -> usize;

/// The [`CollectorLoop`] that runs `begin_destroy`.
pub(crate) fn begin_destroy_loop<A: ActorView>(
    core: &mut Core,
    pool: PoolIndex,
    clusters: &[Cluster],
) -> usize {
    for_leading_actors(
        core,
        pool,
        clusters,
        #[inline(always)]
        |core, slot| core.begin_destroy::<A>(slot),
    )
}

/// The [`CollectorLoop`] that finishes and frees each actor that is ready.
pub(crate) fn finish_destroy_loop<A: ActorView>(
    core: &mut Core,
    pool: PoolIndex,
    clusters: &[Cluster],
) -> usize {
    let class = core.state.classes.layout(pool).class;
    for_leading_actors(
        core,
        pool,
        clusters,
        #[inline(always)]
        |core, slot| {
            if core.finish_destroy_if_ready::<A>(slot) {
                core.free_actor::<A>(slot, class);
            } else {
                core.state.collector.unready.push(Cluster::Actor(slot));
            }
        },
    )
}

#[inline(always)]
fn for_leading_actors(
    core: &mut Core,
    pool: PoolIndex,
    clusters: &[Cluster],
    serve: impl Fn(&mut Core, Slot),
) -> usize {
    for (done, cluster) in clusters.iter().enumerate() {
        match *cluster {
            Cluster::Actor(slot) if core.arena().pool_of(slot) == pool => serve(core, slot),
            _ => return done,
        }
    }
    clusters.len()
}

impl Core {
    /// One frame's share of a pass.
    pub fn collect_slice(&mut self) {
        let collector = &mut self.state.collector;
        if collector.to_ask == 0 {
            collector.start_pass();
        }
        let backlog = 2 * collector.condemned.len() + collector.begun.len();
        self.collect(LEAST_SLICE + backlog / BACKLOG_SHARE);
    }

    /// A whole pass, over all that is garbage now.
    pub fn collect_pass(&mut self) {
        // A closure that a construction has deferred may be the caller, and that actor may be freed.
        self.leave_construction();
        self.state.collector.start_pass();
        self.collect(usize::MAX);
    }

    /// Collects everything, and gives what is not ready a bounded time to get so.
    pub fn collect_all(&mut self) {
        self.collect_pass();
        if self.state.collector.begun.is_empty() {
            return;
        }
        let start = Instant::now();
        while !self.state.collector.begun.is_empty()
            && start.elapsed() < self.state.limits.shutdown_wait
        {
            std::thread::sleep(Duration::from_millis(1));
            self.collect_pass();
        }
        while let Some(mut cluster) = self.state.collector.begun.pop_front() {
            self.report_unready(&mut cluster);
            match cluster {
                Cluster::Actor(slot) => {
                    self.finish_destroy_anyway(slot);
                    self.free_actor::<AsErased>(slot, self.state.actors.class_of(slot));
                }
                Cluster::Loose(value) => self.finish_loose(value),
                Cluster::Placeholder(_) => {}
            }
        }
    }

    /// Asks once more, and raises a fault for each that answers no.
    fn report_unready(&mut self, cluster: &mut Cluster) {
        let hook = Hook::IsReadyForFinishDestroy;
        let (classes, actor) = match cluster {
            Cluster::Loose(value) => (self.run_loose_hook(&mut **value, hook), None),
            Cluster::Placeholder(_) => return,
            &mut Cluster::Actor(slot) => {
                let classes = self.unready_parts(slot);
                (classes, Some(self.state.actors.name_of(slot).into_owned()))
            }
        };
        for class in classes {
            self.state.fault(Fault::NeverReady {
                class: class.name(),
                actor: actor.clone(),
            });
        }
    }

    /// Does up to `steps` of the current pass. A step begins one cluster, or asks one if it is
    /// ready.
    pub fn collect(&mut self, steps: usize) {
        let collector = &mut self.state.collector;
        let begins = steps.min(collector.to_begin);
        let asks = (steps - begins).min(collector.to_ask);
        collector.to_begin -= begins;
        collector.to_ask -= asks;
        self.begin_clusters(begins);
        self.ask_clusters(asks);
    }

    /// Runs `begin_destroy` on the first `count` condemned clusters.
    fn begin_clusters(&mut self, mut count: usize) {
        // The collector's hooks cannot reach the world, so nothing is condemned meanwhile.
        let mut queue = std::mem::take(&mut self.state.collector.condemned);
        while count > 0 {
            let done = match queue.front_mut() {
                Some(&mut Cluster::Actor(slot)) => {
                    self.serve_run(slot, &queue, count, |runners| runners.begin_destroy)
                }
                Some(Cluster::Loose(value)) => {
                    self.run_loose_hook(&mut **value, Hook::BeginDestroy);
                    1
                }
                Some(Cluster::Placeholder(_)) => 1,
                None => break,
            };
            let begun = &mut self.state.collector.begun;
            if done == queue.len() && begun.is_empty() {
                std::mem::swap(begun, &mut queue);
            } else if done == queue.len() {
                begun.append(&mut queue);
            } else {
                begun.extend(queue.drain(..done));
            }
            count -= done;
        }
        self.state.collector.condemned = queue;
    }

    /// Finishes and frees those of the first `count` begun clusters that are ready. The others go
    /// to the back of the queue.
    fn ask_clusters(&mut self, mut count: usize) {
        let mut queue = std::mem::take(&mut self.state.collector.begun);
        while count > 0 {
            if let Some(&Cluster::Actor(slot)) = queue.front() {
                let done = self.serve_run(slot, &queue, count, |runners| runners.finish_destroy);
                queue.drain(..done);
                count -= done;
                continue;
            }
            match queue.pop_front() {
                Some(Cluster::Loose(mut value)) => {
                    let unready = self.run_loose_hook(&mut *value, Hook::IsReadyForFinishDestroy);
                    if unready.is_empty() {
                        self.finish_loose(value);
                    } else {
                        self.state.collector.unready.push(Cluster::Loose(value));
                    }
                }
                Some(Cluster::Placeholder(Some(slot))) => self.free_withheld(slot),
                _ => {}
            }
            count -= 1;
        }
        queue.extend(self.state.collector.unready.drain(..));
        self.state.collector.begun = queue;
    }

    /// Runs a loop of the class of `first`, which is the actor at the front of `queue`, on at most
    /// `most` clusters. Returns how many it has served.
    fn serve_run(
        &mut self,
        first: Slot,
        queue: &VecDeque<Cluster>,
        most: usize,
        choose: fn(&HookRunners) -> CollectorLoop,
    ) -> usize {
        let (clusters, _) = queue.as_slices();
        let pool = self.arena().pool_of(first);
        choose(self.state.actors.layout(first).runners)(
            self,
            pool,
            &clusters[..clusters.len().min(most)],
        )
    }

    /// Runs a hook on a boxed value and then on its components in reverse. Returns the class of
    /// each that answers no.
    fn run_loose_hook(&mut self, value: &mut dyn Instance, hook: Hook) -> Vec<&'static Class> {
        let mut unready = Vec::new();
        let mut run_on = |core: &mut Self, value: &mut dyn Instance| {
            let class = value.class();
            let run = |core: &mut Self| value.run(hook.into(), Stage::of_mut(core));
            if core.run_recorded(RecordTarget::Nobody, Some(class), hook, run) == Some(false) {
                unready.push(class);
            }
        };
        run_on(self, value);
        // Splitting is user code too, and this may run in a world's drop.
        let class = value.class();
        let mut declared = Vec::new();
        self.run_guarded(Some(class), hook, |_| {
            value.split(&mut |component| declared.push(component));
        });
        declared.into_iter().rev().for_each(|it| run_on(self, it));
        unready
    }

    fn finish_loose(&mut self, mut value: Box<dyn Instance>) {
        self.state.collector.freed += 1;
        self.run_loose_hook(&mut *value, Hook::FinishDestroy);
        self.run_recorded(
            RecordTarget::Nobody,
            Some(value.class()),
            Hook::Drop,
            |_| drop(value),
        );
    }

    #[inline(always)]
    fn free_actor<A: ActorView>(&mut self, slot: Slot, class: &'static Class) {
        self.state.collector.freed += 1;
        if self.state.recorders.is_recording() {
            self.drop_recorded_actor(slot, class);
        } else if let Err(payload) = self.catch_nested(
            #[inline(always)]
            |core| core.drop_actor::<A>(slot),
        ) {
            self.drop_panicked(slot, class, payload);
        }
        let record = self.state.actors.record(slot);
        let extras = ActorFlags::HAS_ADDED
            | ActorFlags::TICK_DISABLED
            | ActorFlags::NAMED
            | ActorFlags::HAS_LABELS
            | ActorFlags::HAS_LINEAGE;
        if record.has(extras) {
            self.free_extras(slot);
        }
    }

    /// Clears what other tables keep for an actor that has been dropped.
    #[inline(never)]
    fn free_extras(&mut self, slot: Slot) {
        if self.state.actors.record(slot).has(ActorFlags::HAS_ADDED) {
            for added in self.state.actors.take_all_added(slot) {
                self.state.schedule.forget_added(slot, &added);
                self.drop_in_cluster(slot, Some(&added.name), added.class, |_| drop(added.value));
            }
        }
        self.state.forget_disabled_ticks(slot);
        self.state.actors.forget_name(slot);
        self.state.actors.forget_labels(slot);
        self.state.actors.forget_lineage(slot);
    }

    /// Runs the drop of a part of the actor that was in `slot`, so that a recorder and a panic can
    /// name both.
    fn drop_in_cluster(
        &mut self,
        slot: Slot,
        component: Option<&str>,
        class: &'static Class,
        drop: impl FnOnce(&mut Self),
    ) {
        let _record =
            self.state
                .open_record(RecordTarget::Slot(slot, component), Some(class), Hook::Drop);
        if let Err(payload) = self.catch_nested(drop) {
            self.drop_panicked(slot, class, payload);
        }
    }

    #[cold]
    fn drop_recorded_actor(&mut self, slot: Slot, class: &'static Class) {
        self.drop_in_cluster(slot, None, class, |core| core.drop_actor::<AsErased>(slot));
    }

    #[inline(always)]
    fn drop_actor<A: ActorView>(&mut self, slot: Slot) {
        let removed = self.remove::<A>(slot);
        debug_assert!(removed.is_ok(), "the collector runs outside every hook");
    }

    #[cold]
    fn drop_panicked(&mut self, slot: Slot, class: &'static Class, payload: Payload) {
        let actor = self.state.actors.name_of(slot).into_owned();
        self.state
            .report_panic(Some(class), Some(actor), Hook::Drop, payload);
    }
}
