//! The staged end of garbage: begin_destroy, is_ready_for_finish_destroy, finish_destroy, drop.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::reflect::Class;
use crate::stage::record::Flag;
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
    #[cfg(feature = "engine")]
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
            self.report_unready(&mut cluster);
            match cluster {
                Cluster::Actor(slot) => {
                    self.finish_destroy_anyway(slot);
                    self.free_actor(slot);
                }
                Cluster::Loose(value) => self.finish_loose(value),
            }
        }
    }

    /// Asks once more, and raises a fault for each that answers no.
    fn report_unready(&mut self, cluster: &mut Cluster) {
        let hook = Hook::IsReadyForFinishDestroy;
        let (classes, actor) = match cluster {
            Cluster::Loose(value) => (self.tell_loose(&mut **value, hook), None),
            &mut Cluster::Actor(slot) => {
                let classes = self.unready_parts(slot);
                (classes, Some(self.name_of(slot).into_owned()))
            }
        };
        for class in classes {
            self.fault(Fault::NeverReady {
                class: class.name(),
                actor: actor.clone(),
            });
        }
    }

    fn collect(&mut self, steps: usize) {
        let collector = &mut self.state.collector;
        let begins = steps.min(collector.to_begin);
        let asks = (steps - begins).min(collector.to_ask);
        (collector.to_begin, collector.to_ask) =
            (collector.to_begin - begins, collector.to_ask - asks);
        (0..begins).for_each(|_| self.begin_next());
        (0..asks).for_each(|_| self.ask_next());
    }

    #[inline]
    fn begin_next(&mut self) {
        match self.state.collector.condemned.pop_front() {
            Some(Cluster::Actor(slot)) => {
                self.begin_destroy(slot);
                self.state.collector.begun.push_back(Cluster::Actor(slot));
            }
            Some(Cluster::Loose(mut value)) => {
                self.tell_loose(&mut *value, Hook::BeginDestroy);
                self.state.collector.begun.push_back(Cluster::Loose(value));
            }
            None => {}
        }
    }

    #[inline]
    fn ask_next(&mut self) {
        match self.state.collector.begun.pop_front() {
            Some(Cluster::Actor(slot)) => {
                if self.finish_destroy_if_ready(slot) {
                    self.free_actor(slot);
                } else {
                    self.state.collector.begun.push_back(Cluster::Actor(slot));
                }
            }
            Some(Cluster::Loose(mut value)) => {
                if self
                    .tell_loose(&mut *value, Hook::IsReadyForFinishDestroy)
                    .is_empty()
                {
                    self.finish_loose(value);
                } else {
                    self.state.collector.begun.push_back(Cluster::Loose(value));
                }
            }
            None => {}
        }
    }

    /// Runs a hook on the value and then on its components in reverse. Returns the class of each that answers no.
    fn tell_loose(&mut self, value: &mut dyn Instance, hook: Hook) -> Vec<&'static Class> {
        let mut unready = Vec::new();
        let mut tell = |core: &mut Self, value: &mut dyn Instance| {
            let class = value.class();
            let run = |core: &mut Self| value.run(hook.into(), Stage::of_mut(core));
            if core.guard_noted(Whose::Nobody, Some(class), hook, run) == Some(false) {
                unready.push(class);
            }
        };
        tell(self, value);
        // Splitting is user code too, and this may run in a world's drop.
        let (mut declared, class) = (Vec::new(), value.class());
        self.guard(Some(class), hook, |_| {
            value.split(&mut |component| declared.push(component));
        });
        declared.into_iter().rev().for_each(|it| tell(self, it));
        unready
    }

    fn finish_loose(&mut self, mut value: Box<dyn Instance>) {
        self.state.collector.freed += 1;
        self.tell_loose(&mut *value, Hook::FinishDestroy);
        self.guard_noted(Whose::Nobody, Some(value.class()), Hook::Drop, |_| {
            drop(value)
        });
    }

    #[inline]
    fn free_actor(&mut self, slot: u32) {
        self.state.collector.freed += 1;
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
