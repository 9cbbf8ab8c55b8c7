//! The staged end of garbage: begin_destroy, is_ready_for_finish_destroy, finish_destroy, drop.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::reflect::Class;
use crate::stage::record::Flag;
use crate::stage::unit::{Part, Unit};
use crate::stage::{Core, Fault, Hook, Instance, Stage, Whose};

/// A frame's slice is this many steps, plus the backlog divided by `BACKLOG_SHARE`. It is a count
/// and not a time, so that runs repeat exactly.
const LEAST_SLICE: usize = 256;
const BACKLOG_SHARE: usize = 8;

/// What is finished and freed together.
pub(in crate::stage) enum Cluster {
    /// An actor with its components.
    Actor(u32),
    /// An object, a removed component, or an archetype's instance.
    Loose(Box<dyn Instance>),
}

/// A pass first begins every cluster that was condemned when it started, and then asks each
/// cluster that has begun whether it is ready. It may take several frames.
#[derive(Default)]
pub(in crate::stage) struct Collector {
    condemned: VecDeque<Cluster>,
    begun: VecDeque<Cluster>,
    /// How many clusters at the front of each queue the current pass has yet to visit.
    to_begin: usize,
    to_ask: usize,
    /// How many clusters have been freed since that was last asked.
    freed: u64,
}

impl Collector {
    #[inline]
    pub fn condemn(&mut self, cluster: Cluster) {
        self.condemned.push_back(cluster);
    }

    fn start_pass(&mut self) {
        self.to_begin = self.condemned.len();
        self.to_ask = self.begun.len() + self.to_begin;
    }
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

    /// How many clusters the passes that have ended since the last call have freed.
    pub fn take_freed(&mut self) -> u64 {
        let collector = &mut self.state.collector;
        if collector.to_ask == 0 {
            std::mem::take(&mut collector.freed)
        } else {
            0
        }
    }

    /// A whole pass, over all that is garbage now.
    pub fn collect_pass(&mut self) {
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
            self.tell(
                &mut cluster,
                Hook::IsReadyForFinishDestroy,
                &mut |core, class, slot| {
                    let actor = slot.map(|slot| core.name_of(slot).into_owned());
                    core.fault(Fault::NeverReady {
                        class: class.name(),
                        actor,
                    });
                },
            );
            self.finish_cluster(cluster);
        }
    }

    fn collect(&mut self, steps: usize) {
        for _ in 0..steps {
            let collector = &mut self.state.collector;
            if collector.to_begin > 0
                && let Some(mut cluster) = collector.condemned.pop_front()
            {
                collector.to_begin -= 1;
                self.tell(&mut cluster, Hook::BeginDestroy, &mut |_, _, _| {});
                self.state.collector.begun.push_back(cluster);
            } else if collector.to_ask > 0
                && let Some(mut cluster) = collector.begun.pop_front()
            {
                collector.to_ask -= 1;
                let mut ready = true;
                self.tell(
                    &mut cluster,
                    Hook::IsReadyForFinishDestroy,
                    &mut |_, _, _| ready = false,
                );
                if ready {
                    self.finish_cluster(cluster);
                } else {
                    self.state.collector.begun.push_back(cluster);
                }
            } else {
                return;
            }
        }
    }

    /// Runs a hook on the actor and then on its components in reverse. `on_no` gets the class and
    /// actor of each that answers no. A panic counts as yes, so that nothing is kept forever.
    fn tell(
        &mut self,
        cluster: &mut Cluster,
        hook: Hook,
        on_no: &mut dyn FnMut(&mut Self, &'static Class, Option<u32>),
    ) {
        let slot = match cluster {
            Cluster::Actor(slot) => *slot,
            Cluster::Loose(value) => {
                let mut tell = |core: &mut Self, value: &mut dyn Instance| {
                    let class = value.class();
                    let run = |core: &mut Self| value.run(hook.into(), Stage::of_mut(core));
                    if core.guard_noted(Whose::Nobody, Some(class), hook, run) == Some(false) {
                        on_no(core, class, None);
                    }
                };
                tell(self, &mut **value);
                // Splitting is user code too, and this may run in a world's drop.
                let (mut declared, class) = (Vec::new(), value.class());
                self.guard(Some(class), hook, |_| {
                    value.split(&mut |component| declared.push(component));
                });
                return declared.into_iter().rev().for_each(|it| tell(self, it));
            }
        };
        let mut tell_part = |core: &mut Self, part| {
            let unit = Unit::part(slot, part);
            if core.run(unit, hook.into()) == Ok(false)
                && let Some(class) = core.class_of_unit(unit)
            {
                on_no(core, class, Some(slot));
            }
        };
        tell_part(self, Part::ACTOR);
        for at in (0..self.added_of(slot).len()).rev() {
            let added = &self.added_of(slot)[at];
            if !added.gone {
                let part = added.part;
                tell_part(self, part);
            }
        }
        for index in (0..self.class_state(slot).declared.len()).rev() {
            tell_part(self, Part::declared(index));
        }
    }

    fn finish_cluster(&mut self, mut cluster: Cluster) {
        self.state.collector.freed += 1;
        self.tell(&mut cluster, Hook::FinishDestroy, &mut |_, _, _| {});
        match cluster {
            Cluster::Actor(slot) => self.free_actor(slot),
            Cluster::Loose(value) => {
                _ = self.guard_noted(Whose::Nobody, Some(value.class()), Hook::Drop, |_| {
                    drop(value)
                })
            }
        }
    }

    fn free_actor(&mut self, slot: u32) {
        self.drop_in_cluster(slot, None, self.class_of(slot), |core| {
            let removed = core.remove(slot);
            debug_assert!(removed.is_ok(), "the collector runs outside every hook");
        });
        if self.record(slot).has(Flag::Augmented) {
            self.free_added(slot);
        }
        self.forget_muted(slot);
        self.forget_name(slot);
        self.forget_lineage(slot);
    }

    /// Runs the drop of a part of the actor that was in `slot`, so that a panic can name both.
    #[inline]
    pub(in crate::stage) fn drop_in_cluster(
        &mut self,
        slot: u32,
        component: Option<&str>,
        class: &'static Class,
        drop: impl FnOnce(&mut Self),
    ) {
        let _note = self.note(Whose::Slot(slot, component), Some(class), Hook::Drop);
        if let Err(payload) = self.nested(drop) {
            let actor = self.name_of(slot).into_owned();
            self.report_panic(Some(class), Some(actor), Hook::Drop, payload);
        }
    }
}
