//! Ticking one actor or component by itself, with every check. It is slow, and right in every case.

use super::clock::Frame;
use super::interval::{Waited, interval_of};
use crate::reflect::Class;
use crate::stage::Core;
use crate::stage::actor::{ActorFlags, AddedComponent, Part, PartKind};
use crate::stage::class::HookCall;
use crate::stage::dispatch::Callee;
use crate::storage::Slot;

impl Core {
    /// Ticks one part, if it is to tick in this frame.
    pub(super) fn tick_part(&mut self, slot: Slot, part: Part, frame: Frame) {
        let callee = Callee::part(slot, part);
        let Some(class) = self.state.class_of_callee(callee) else {
            return;
        };
        let is_new = |added: &AddedComponent| added.added_in_frame == self.state.clock.frame;
        let ticks = self.state.actors.record(slot).has(ActorFlags::TICKING)
            && self.state.is_present(callee)
            && frame.admits(class)
            && self.state.schedule.may_tick(class)
            && !self.state.is_tick_disabled(slot, part)
            && !(part.is_added() && self.state.actors.added(slot, part).is_some_and(is_new))
            && !self.state.dispatch.is_interrupted();
        if ticks && let Some(dt) = self.due(slot, part, class, frame) {
            _ = self.run_hook_and_waiting_work(callee, HookCall::tick(dt));
        }
    }

    /// The `dt` of a part's tick, or `None` if its interval has not passed.
    pub(in crate::stage) fn due(
        &mut self,
        slot: Slot,
        part: Part,
        class: &Class,
        frame: Frame,
    ) -> Option<f32> {
        match interval_of(class) {
            Some(interval) => self.waited_mut(slot, part)?.add_frame(frame, interval),
            None => Some(frame.dt),
        }
    }

    pub(super) fn waited_mut(&mut self, slot: Slot, part: Part) -> Option<&mut Waited> {
        let column = match part.kind() {
            PartKind::Actor => 0,
            PartKind::Declared(index) => index + 1,
            PartKind::Added => return Some(&mut self.state.actors.added_mut(slot, part)?.waited),
        };
        let pool = self.arena().pool_of(slot);
        let row = self.arena().index_in_pool(slot);
        let columns = &mut self.state.schedule.pools[pool.index()].waited;
        columns.get_mut(column)?.get_mut(row)
    }
}
