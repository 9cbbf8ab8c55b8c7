//! What each step of the boot took.

use std::time::{Duration, Instant};

use crate::engine::Engine;

/// One phase, module or callback of the boot. `--boot-timing` prints them all.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BootTiming {
    /// Its name.
    pub name: String,
    /// 0 for a phase, 1 for a module or callback in it, and so on.
    pub depth: usize,
    /// When it started, counted from the start of the boot.
    pub start: Duration,
    /// How long it took, with all that is in it.
    pub duration: Duration,
}

/// The steps of the boot so far.
pub(in crate::engine) struct Timings {
    started: Instant,
    list: Vec<BootTiming>,
    /// How many steps are running, one inside the other.
    depth: usize,
}

impl Default for Timings {
    fn default() -> Self {
        Self {
            started: Instant::now(),
            list: Vec::new(),
            depth: 0,
        }
    }
}

impl Engine {
    /// The steps of the boot, in the order in which they started.
    pub fn boot_timings(&self) -> &[BootTiming] {
        &self.timings.list
    }

    /// The moment from which [`BootTiming::start`] counts.
    pub(crate) fn boot_start(&self) -> Instant {
        self.timings.started
    }

    /// Runs one step of the boot, and records how long it took.
    pub(super) fn timed<R>(&mut self, name: &str, step: impl FnOnce(&mut Self) -> R) -> R {
        let _span = tracing::debug_span!("boot", step = name).entered();
        let Timings {
            started,
            list,
            depth,
        } = &mut self.timings;
        let at = list.len();
        let start = started.elapsed();
        list.push(BootTiming {
            name: name.to_owned(),
            depth: *depth,
            start,
            duration: Duration::ZERO,
        });
        *depth += 1;
        let result = step(self);
        self.timings.depth -= 1;
        self.timings.list[at].duration = self.timings.started.elapsed() - start;
        result
    }

    pub(super) fn timing_table(&self) -> String {
        let row = |name: &str, depth: usize, time: Duration| {
            format!(
                "{:>9.3} ms  {}{name}\n",
                time.as_secs_f64() * 1e3,
                "  ".repeat(depth)
            )
        };
        let rows = self
            .timings
            .list
            .iter()
            .map(|it| row(&it.name, it.depth, it.duration));
        rows.chain([row("total", 0, self.timings.started.elapsed())])
            .collect()
    }
}
