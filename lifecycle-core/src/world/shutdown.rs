//! The end of a world.

use super::World;
use crate::reflect::SubsystemScope;
use crate::stage::{Core, Fault};

impl World {
    /// Ends the world as dropping it does, and returns the faults that have not been taken.
    ///
    /// Deferred closures run, actors end in reverse order of arrival, and subsystems stop. Then
    /// everything is collected, with up to [`Limits::shutdown_wait`](crate::Limits::shutdown_wait)
    /// for what is not ready. Resources are dropped last.
    pub fn shut_down(mut self) -> Vec<Fault> {
        self.end();
        self.take_faults()
    }

    /// Changes the reason that actors get when the world ends, unless it has started to.
    #[cfg(feature = "editor")]
    pub(crate) fn set_end_reason(&mut self, reason: crate::stage::EndPlayReason) {
        self.end_reason = self.end_reason.and(Some(reason));
    }

    /// Does the work of [`shut_down`](Self::shut_down). A second call does nothing.
    pub(crate) fn end(&mut self) {
        if self.end_reason.is_some() {
            self.run_deferred();
        }
        let Some(reason) = self.end_reason.take() else {
            return;
        };
        self.core.destroy_abandoned();
        self.core.end_streams();
        self.core.end_all_levels(reason);
        self.core.stop_subsystems(SubsystemScope::Engine);
        self.core.end_observers();
        self.core.condemn_objects(|_| true);
        self.collect_ended(Core::collect_all);
        self.core.collect_all();
        self.drop_deferred();
        self.core.drop_resources();
        self.core.finish_operation();
    }
}

impl Drop for World {
    fn drop(&mut self) {
        self.end();
    }
}
