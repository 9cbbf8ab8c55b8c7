//! Who ticks, and in which order.

use std::any::TypeId;
use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::classes::ClassState;
use super::unit::Part;
use super::{Core, Fault, TickGroup};
use crate::reflect::{Class, ClassKind, Ordered, by_dependency};
use crate::storage::Key;

#[derive(Default)]
pub(super) struct Schedule {
    /// Within a group by `tick_after`, then by name. Components with a `tick_after` come last, so
    /// that they are behind their own actors too.
    pub entries: Vec<(TickGroup, Ticker)>,
    stale: bool,
    /// The classes whose `tick` has turned out to be the default one.
    silent: FxHashSet<TypeId>,
    /// One that has just turned out so, and is yet to join `silent`.
    found_silent: Option<TypeId>,
    /// The parts whose tick is switched off.
    pub muted: FxHashSet<(u32, Part)>,
    /// The actors that began play in this frame, and so tick from the next.
    pub newcomers: Vec<Key>,
    /// Faults about the schedule itself, each of which is raised once.
    raised: Vec<Fault>,
}

#[derive(Clone, Copy)]
pub(super) enum Ticker {
    /// The actors of a pool, each with the components that follow it.
    Actors(u32),
    /// The components of a class that do not follow their actor.
    Components(&'static Class),
}

impl Schedule {
    pub fn invalidate(&mut self) {
        self.stale = true;
    }

    pub fn may_tick(&self, class: &Class) -> bool {
        !self.silent.contains(&class.id()) && self.found_silent != Some(class.id())
    }
}

impl ClassState {
    /// Whether a component of this class ticks right after each of these actors.
    pub fn is_followed_by(&self, component: &Class) -> bool {
        is_followed_by(self.class, component)
    }

    /// The group in which a component of these actors ticks. One that names none ticks in theirs,
    /// or as much later as its `tick_after` takes.
    pub fn group_for(&self, component: &Class) -> TickGroup {
        component.tick_group().unwrap_or_else(|| {
            let others = component.after().map(group_of);
            others.fold(group_of(self.class), Ord::max)
        })
    }
}

/// Whether a component of this class ticks right after an actor of that one.
pub(super) fn is_followed_by(actor: &Class, component: &Class) -> bool {
    let same_group = component
        .tick_group()
        .is_none_or(|it| it == group_of(actor));
    same_group && component.after().next().is_none()
}

fn group_of(class: &Class) -> TickGroup {
    class.tick_group().unwrap_or_default()
}

impl Core {
    /// The body of the default `tick` hooks: has the class taken off the schedule when the hook
    /// returns. It calls nothing, since a call would slow the loop in which the hook is inlined.
    #[inline(always)]
    pub(super) fn never_ticks(&mut self, class: TypeId) {
        self.state.schedule.found_silent = Some(class);
        self.state.dispatch.pending = true;
    }

    #[inline]
    pub(super) fn silence_found_class(&mut self) {
        if let Some(class) = self.state.schedule.found_silent.take() {
            self.silence(class);
        }
    }

    #[cold]
    fn silence(&mut self, class: TypeId) {
        self.state.schedule.silent.insert(class);
        for state in &mut self.state.classes.pools {
            state.ticks &= state.class.id() != class;
            state
                .declared
                .iter_mut()
                .for_each(|it| it.ticks &= it.class.id() != class);
        }
    }

    pub(super) fn warn_if_not_playing(&mut self) {
        if self.awaits_begin_play() {
            self.raise_once(Fault::NotPlaying);
        }
    }

    fn raise_once(&mut self, fault: Fault) {
        if !self.state.schedule.raised.contains(&fault) {
            self.state.schedule.raised.push(fault.clone());
            self.fault(fault);
        }
    }

    /// Sorts the classes that are in use, if there are new ones.
    pub fn update_schedule(&mut self) {
        if !std::mem::take(&mut self.state.schedule.stale) {
            return;
        }
        let classes = self.scheduled_classes();
        let position = |class: &Class| classes.iter().position(|&other| other == class);
        let mut after = vec![Vec::new(); classes.len()];
        for (&class, after) in classes.iter().zip(&mut after) {
            for other in class.after() {
                if group_of(other) <= group_of(class) {
                    after.extend(position(other));
                } else if class.kind() == ClassKind::Actor || class.tick_group().is_some() {
                    let (class, group, other) = (class.name(), group_of(other), other.name());
                    self.raise_once(Fault::TickAfterLaterGroup {
                        class,
                        other,
                        group,
                    });
                }
            }
        }
        let Ordered { order, cycles } = by_dependency(&after);
        for cycle in cycles {
            let classes = cycle.iter().map(|&at| classes[at].name()).collect();
            self.raise_once(Fault::OrderCycle { classes });
        }
        let (mut entries, mut last) = (Vec::new(), Vec::new());
        for class in order.into_iter().map(|at| classes[at]) {
            if class.kind() == ClassKind::Actor {
                let pool = self.state.classes.pool_of(class.id());
                entries.extend(pool.map(|pool| (group_of(class), Ticker::Actors(pool))));
            } else if class.after().next().is_none() {
                entries.push((group_of(class), Ticker::Components(class)));
            } else {
                let pools = self.state.classes.pools.iter();
                let groups: BTreeSet<_> = pools.map(|state| state.group_for(class)).collect();
                last.extend(groups.into_iter().map(|it| (it, Ticker::Components(class))));
            }
        }
        entries.append(&mut last);
        self.state.schedule.entries = entries;
    }

    /// The classes in use and all that they tick after, by group and name. A class without
    /// instances is in here too, so that the order of two classes never depends on a third.
    fn scheduled_classes(&self) -> Vec<&'static Class> {
        let mut open: Vec<_> = self
            .state
            .added
            .apart
            .values()
            .map(|(class, _)| *class)
            .collect();
        for state in &self.state.classes.pools {
            let declared = state.declared.iter().map(|declared| declared.class);
            open.extend(
                declared
                    .filter(|class| !state.is_followed_by(class))
                    .chain([state.class]),
            );
        }
        let (mut classes, mut seen) = (Vec::new(), FxHashSet::default());
        while let Some(class) = open.pop() {
            if seen.insert(class.id()) {
                classes.push(self.state.registry.canonical(class));
                open.extend(class.after());
            }
        }
        classes.sort_by_key(|class| (group_of(class), class.sort_key()));
        classes
    }
}
