//! One frame of a world.

use super::World;
use crate::reflect::TickGroup;
use crate::stage::{Core, Fault};

impl World {
    /// Runs one frame of `dt` seconds.
    ///
    /// In order: deferred closures, travel and streaming; the groups `PrePhysics`, `DuringPhysics`
    /// and `PostPhysics`; timers and life spans; subsystems; the group `PostUpdateWork`; a slice of
    /// garbage collection. Before [`begin_play`](Self::begin_play), and in an editor world, time
    /// stands still and only the first and last of these run. A subsystem that names a `tick_group`
    /// ticks at the start of that group instead.
    ///
    /// Game time moves on first. So an actor that arrives in the first step is not charged for this
    /// frame, like one that a tick spawns.
    ///
    /// A negative or non-finite `dt` is refused with a [`Fault::BadTime`].
    pub fn tick(&mut self, dt: f32) {
        if self.core.state.clock.is_in_frame() {
            return self.core.state.fault(Fault::NestedTick);
        }
        if !self.core.state.check_time("tick", dt) {
            return;
        }
        self.core.state.start_frame(dt);
        self.run_deferred();
        let core = &mut *self.core;
        // A closure may have replaced the world.
        core.state.clock.continue_frame();
        core.update_travel();
        core.update_streams();
        if let Some(frame) = core.state.start_ticks(dt) {
            core.state.update_schedule();
            core.tick_group(TickGroup::PrePhysics, frame);
            core.tick_group(TickGroup::DuringPhysics, frame);
            core.tick_group(TickGroup::PostPhysics, frame);
            core.fire_timers(frame);
            core.tick_subsystems(None, frame);
            core.tick_group(TickGroup::PostUpdateWork, frame);
        }
        core.destroy_abandoned();
        core.mark_if_due(dt);
        core.collect_slice();
        core.end_frame();
        if !self.ended.is_empty() {
            self.collect_ended(Core::collect_pass);
        }
        self.core.finish_operation();
    }
}
