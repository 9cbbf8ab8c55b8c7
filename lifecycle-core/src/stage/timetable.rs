//! The tick schedule as a list of who ticks, for people to read.

use super::schedule::Ticker;
use super::unit::Part;
use super::{Core, TickGroup};
use crate::reflect::Class;
use crate::storage::slots_in;

/// The instances of one class that tick at one place in the frame.
pub(crate) struct Turn {
    pub class: &'static Class,
    pub count: usize,
    /// They are components, and each ticks right after its actor, whose turn is above.
    pub follows: bool,
}

impl Core {
    /// The turns of a group, in order. Actors that do not tick have a turn with a count of 0 if
    /// components follow them.
    pub fn turns(&self, group: TickGroup) -> Vec<Turn> {
        let mut turns = Vec::new();
        let entries = self.state.schedule.entries.iter();
        for &(_, ticker) in entries.filter(|it| it.0 == group) {
            let first = turns.len();
            let pools = self.state.classes.pools.iter().zip(0..);
            match ticker {
                Ticker::Actors(pool) => {
                    let state = &self.state.classes.pools[pool as usize];
                    turns.push(Turn::new(state.class, false));
                    for (part, class) in self.ticking_parts(pool) {
                        if part == Part::ACTOR || state.is_followed_by(class) {
                            let known = turns[first..].iter().position(|it| it.class == class);
                            let at = known.map_or(turns.len(), |at| first + at);
                            turns.extend(known.is_none().then(|| Turn::new(class, true)));
                            turns[at].count += 1;
                        }
                    }
                }
                Ticker::Components(class) => {
                    let count = pools
                        .filter(|(it, _)| !it.is_followed_by(class) && it.group_for(class) == group)
                        .flat_map(|(_, pool)| self.ticking_parts(pool))
                        .filter(|it| it.1 == class)
                        .count();
                    turns.push(Turn {
                        count,
                        ..Turn::new(class, false)
                    });
                }
            }
            if turns[first..].iter().all(|it| it.count == 0) {
                turns.truncate(first);
            }
        }
        turns
    }

    fn ticking_parts(&self, pool: u32) -> impl Iterator<Item = (Part, &'static Class)> {
        let blocks = self.arena().blocks_of(pool).iter();
        let slots = blocks.flat_map(|&it| slots_in(it, self.state.masks[it as usize].visible));
        slots.flat_map(move |slot| {
            self.parts(slot).filter(move |&(part, class)| {
                self.state.schedule.may_tick(class) && !self.is_muted(slot, part)
            })
        })
    }

    /// The subsystems that tick, in order.
    pub fn subsystem_turns(&self) -> Vec<Turn> {
        let classes = self.state.subsystems.values().map(|it| it.class());
        classes
            .filter(|class| self.state.schedule.may_tick(class))
            .map(|class| Turn {
                count: 1,
                ..Turn::new(self.state.registry.canonical(class), false)
            })
            .collect()
    }
}

impl Turn {
    fn new(class: &'static Class, follows: bool) -> Self {
        Self {
            class,
            count: 0,
            follows,
        }
    }
}
