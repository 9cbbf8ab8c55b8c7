//! Ticking one actor or component by itself, with every check. It is slow, and right in every case.

use super::interval::{Waited, interval_of};
use crate::reflect::Class;
use crate::stage::Core;
use crate::stage::added::Added;
use crate::stage::clock::Frame;
use crate::stage::instance::HookCall;
use crate::stage::record::Flag;
use crate::stage::unit::{Part, Role, Unit};

impl Core {
    /// Ticks one part, if it is to tick in this frame.
    pub(super) fn tick_part(&mut self, slot: u32, part: Part, frame: Frame) {
        let unit = Unit::part(slot, part);
        let Some(class) = self.class_of_unit(unit) else {
            return;
        };
        let is_new = |added: &Added| added.added_in_frame == self.state.clock.frame;
        let ticks = self.record(slot).has(Flag::Ticking)
            && self.is_present(unit)
            && frame.admits(class)
            && self.state.schedule.may_tick(class)
            && !self.is_muted(slot, part)
            && !(part.is_added() && self.state.added.get(slot, part).is_some_and(is_new))
            && !self.is_interrupted();
        if ticks && let Some(dt) = self.due(slot, part, class, frame) {
            _ = self.visit(unit, HookCall::tick(dt));
        }
    }

    /// The `dt` of a part's tick, or `None` if its interval has not passed.
    fn due(&mut self, slot: u32, part: Part, class: &Class, frame: Frame) -> Option<f32> {
        match interval_of(class) {
            Some(interval) => self.waited_mut(slot, part)?.add_frame(frame, interval),
            None => Some(frame.dt),
        }
    }

    fn waited_mut(&mut self, slot: u32, part: Part) -> Option<&mut Waited> {
        let column = match part.role() {
            Role::Actor => 0,
            Role::Declared(index) => index + 1,
            Role::Added => return Some(&mut self.state.added.get_mut(slot, part)?.waited),
        };
        let (pool, row) = (self.arena().pool_of(slot), self.arena().index_in_pool(slot));
        let columns = &mut self.state.classes.pools[pool as usize].waited;
        columns.get_mut(column)?.get_mut(row)
    }
}
