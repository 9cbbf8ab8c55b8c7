//! What each class takes of a world's memory and time, for the editor's page.

use std::time::{Duration, Instant};

use crate::reflect::Class;
use crate::stage::Core;
use crate::stage::class::Instance;
use crate::storage::LANES;

/// How long each batch of ticks has taken, with its class. `None` while nobody measures.
pub(crate) type TickTimes = Option<Vec<(&'static Class, Duration)>>;

impl Core {
    /// Runs `ticks`, and charges their time to `class`.
    #[cold]
    pub(in crate::stage) fn time_ticks(
        &mut self,
        class: &'static Class,
        ticks: impl FnOnce(&mut Self),
    ) {
        let start = Instant::now();
        ticks(self);
        if let Some(times) = &mut self.state.tick_times {
            times.push((class, start.elapsed()));
        }
    }

    /// Calls `add` with a class, a number of its instances and the size of their values, until all
    /// are counted. A declared component has no size, as it is a part of its actor's.
    pub fn count_instances(&self, mut add: impl FnMut(&'static Class, usize, usize)) {
        let state = &self.state;
        let mut boxed: Vec<&dyn Instance> = state.subsystems.values().collect();
        boxed.extend(state.objects.keys().flat_map(|key| state.objects.get(key)));
        for layout in state.classes.layouts() {
            let mut count = 0;
            for &block in self.arena().blocks_of(layout.pool) {
                let visible = state.actors.visible_in(block);
                count += visible.count_ones() as usize;
                for slot in block.slots(visible & state.actors.with_added_in(block)) {
                    let added = state.actors.added_of(slot).iter();
                    boxed.extend(added.filter_map(|it| it.value.as_deref()));
                }
            }
            let size = self.arena().block_bytes(layout.pool) as usize / LANES;
            add(layout.class, count, count * size);
            for declared in &layout.declared {
                add(declared.class, count, 0);
            }
        }
        for value in boxed {
            add(value.class(), 1, size_of_val(value));
        }
    }
}
