//! The tick schedule as a list of who ticks, for people to read.

use super::schedule::ScheduleEntry;
use crate::reflect::{Class, TickGroup};
use crate::stage::actor::Part;
use crate::stage::{Core, State};
use crate::storage::PoolIndex;

/// The instances of one class that tick at one place in the frame.
pub(crate) struct TimetableRow {
    pub class: &'static Class,
    pub count: usize,
    /// They are components, and each ticks right after its actor, whose turn is above.
    pub follows: bool,
}

impl Core {
    /// The turns of a group, in order. Actors that do not tick have a turn with a count of 0 if
    /// components follow them.
    pub fn turns(&self, group: TickGroup) -> Vec<TimetableRow> {
        let mut turns = self.state.subsystem_turns(Some(group));
        let entries = self.state.schedule.entries.iter();
        for &(_, entry) in entries.filter(|it| it.0 == group) {
            let first = turns.len();

            match entry {
                ScheduleEntry::Actors(pool) => {
                    let layout = self.state.classes.layout(pool);
                    turns.push(TimetableRow::new(layout.class, false));
                    for (part, class) in self.ticking_parts(pool) {
                        if part == Part::ACTOR || layout.is_followed_by(class) {
                            let known = turns[first..].iter().position(|it| it.class == class);
                            let at = known.map_or(turns.len(), |at| first + at);
                            turns.extend(known.is_none().then(|| TimetableRow::new(class, true)));
                            turns[at].count += 1;
                        }
                    }
                }
                ScheduleEntry::Components(class) => {
                    let count = self
                        .state
                        .classes
                        .layouts()
                        .filter(|it| !it.is_followed_by(class) && it.group_for(class) == group)
                        .flat_map(|it| self.ticking_parts(it.pool))
                        .filter(|it| it.1 == class)
                        .count();
                    turns.push(TimetableRow {
                        count,
                        ..TimetableRow::new(class, false)
                    });
                }
            }
            if turns[first..].iter().all(|it| it.count == 0) {
                turns.truncate(first);
            }
        }
        turns
    }

    fn ticking_parts(&self, pool: PoolIndex) -> impl Iterator<Item = (Part, &'static Class)> {
        let blocks = self.arena().blocks_of(pool).iter();
        let slots = blocks.flat_map(|&it| it.slots(self.state.actors.visible_in(it)));
        slots.flat_map(move |slot| {
            self.state.actors.parts(slot).filter(move |&(part, class)| {
                self.state.schedule.may_tick(class) && !self.state.is_tick_disabled(slot, part)
            })
        })
    }
}

impl State {
    /// The subsystems that tick in this group or, with `None`, after the timers, in order.
    pub fn subsystem_turns(&self, group: Option<TickGroup>) -> Vec<TimetableRow> {
        let classes = self.subsystems.values().map(|it| it.class());
        classes
            .filter(|class| class.tick_group() == group && self.schedule.may_tick(class))
            .map(|class| TimetableRow {
                count: 1,
                ..TimetableRow::new(self.registry.canonical(class), false)
            })
            .collect()
    }
}

impl TimetableRow {
    fn new(class: &'static Class, follows: bool) -> Self {
        Self {
            class,
            count: 0,
            follows,
        }
    }
}
