//! Sorting the classes that tick.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::schedule::ScheduleEntry;
use crate::reflect::{Class, ClassKind, Ordered, by_dependency};
use crate::stage::State;
use crate::stage::class::group_of;
use crate::stage::diagnostics::Fault;

impl State {
    /// Sorts the classes that are in use, if there are new ones.
    pub fn update_schedule(&mut self) {
        if !std::mem::take(&mut self.schedule.stale) {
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
                    self.raise_once(Fault::TickAfterLaterGroup {
                        class: class.name(),
                        other: other.name(),
                        group: group_of(other),
                    });
                }
            }
        }
        let Ordered { order, cycles } = by_dependency(&after);
        for cycle in cycles {
            let classes = cycle.iter().map(|&at| classes[at].name()).collect();
            self.raise_once(Fault::OrderCycle { classes });
        }
        let mut entries = Vec::new();
        let mut last = Vec::new();
        for class in order.into_iter().map(|at| classes[at]) {
            if class.kind() == ClassKind::Actor {
                let pool = self.classes.pool_of(class.id());
                entries.extend(pool.map(|pool| (group_of(class), ScheduleEntry::Actors(pool))));
            } else if class.after().next().is_none() {
                entries.push((group_of(class), ScheduleEntry::Components(class)));
            } else {
                let layouts = self.classes.layouts();
                let groups: BTreeSet<_> = layouts.map(|it| it.group_for(class)).collect();
                last.extend(
                    groups
                        .into_iter()
                        .map(|it| (it, ScheduleEntry::Components(class))),
                );
            }
        }
        entries.append(&mut last);
        self.schedule.entries = entries;
    }

    /// The classes in use and all that they tick after, by group and name. A class without
    /// instances is in here too, so that the order of two classes never depends on a third.
    fn scheduled_classes(&self) -> Vec<&'static Class> {
        let mut open: Vec<_> = self
            .schedule
            .apart
            .values()
            .map(|(class, _)| *class)
            .collect();
        for layout in self.classes.layouts() {
            let declared = layout.declared.iter().map(|declared| declared.class);
            open.extend(
                declared
                    .filter(|class| !layout.is_followed_by(class))
                    .chain([layout.class]),
            );
        }
        let mut classes = Vec::new();
        let mut seen = FxHashSet::default();
        while let Some(class) = open.pop() {
            if seen.insert(class.id()) {
                classes.push(self.registry.canonical(class));
                open.extend(class.after());
            }
        }
        classes.sort_by_key(|class| (group_of(class), class.sort_key()));
        classes
    }

    pub(super) fn warn_if_not_playing(&mut self) {
        if self.levels.awaits_begin_play() {
            self.raise_once(Fault::NotPlaying);
        }
    }

    fn raise_once(&mut self, fault: Fault) {
        if !self.schedule.raised.contains(&fault) {
            self.schedule.raised.push(fault.clone());
            self.fault(fault);
        }
    }
}
