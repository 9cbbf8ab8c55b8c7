//! The log of a run. Hooks write it themselves, since a recorder would switch the fast paths off.

use std::collections::BTreeMap;
use std::fmt::Display;

use lifecycle_core::prelude::*;

/// The frames from one planned save to the next, named by the first of them. A save leaves garbage
/// out, so the collector's hooks are logged only for what was alive in the present period.
pub type Period = usize;

/// How often each thing has come up.
pub type Counts = BTreeMap<&'static str, u64>;

/// A resource. No decision of a program depends on it.
#[derive(Default)]
pub struct Journal {
    pub lines: Vec<String>,
    /// `None` while the world does what a run without saves does not, such as loading. Nothing is
    /// logged then.
    pub period: Option<Period>,
    /// The number of operations so far.
    pub operations: u64,
    /// Counting starts with the first load.
    pub has_resumed: bool,
    pub counts: Counts,
    /// How many motes have ended, and are not freed yet.
    pub backlog: usize,
}

impl Journal {
    pub fn of(stage: &mut Stage) -> &mut Self {
        stage.resource_mut().unwrap()
    }

    pub fn count(&mut self, what: &'static str) {
        if self.has_resumed && self.period.is_some() {
            *self.counts.entry(what).or_default() += 1;
        }
    }
}

pub fn period(stage: &Stage) -> Option<Period> {
    stage.resource::<Journal>().unwrap().period
}

/// Logs a line, with the frame and the time.
pub fn log(stage: &mut Stage, line: impl Display) {
    if period(stage).is_some() {
        let line = format!("{} at {:?}: {line}", stage.frame(), stage.time());
        Journal::of(stage).lines.push(line);
    }
}

/// Logs a hook of a subsystem, or of an actor or its component.
pub fn log_hook(stage: &mut Stage, who: &str, hook: &'static str, detail: impl Display) {
    let resuming = if stage.is_resuming() {
        ", resuming"
    } else {
        ""
    };
    log(stage, format_args!("{who} {hook}({detail}){resuming}"));
    Journal::of(stage).count(hook);
}

/// What the log calls an actor or component. It is no property, and only the log reads it.
#[derive(Default)]
pub struct Label {
    pub name: String,
    /// The period in which it was last known to be alive.
    pub alive_in: Option<Period>,
}

impl Label {
    pub fn log_collector(&self, gc: &mut DestroyContext, hook: &'static str) {
        log_collector(gc, self.alive_in, &self.name, hook);
    }
}

pub fn log_collector(
    gc: &mut DestroyContext,
    alive_in: Option<Period>,
    who: impl Display,
    hook: &'static str,
) {
    let journal = gc.resource_mut::<Journal>().unwrap();
    if alive_in.is_some() && alive_in == journal.period {
        journal.lines.push(format!("{who} {hook}"));
        journal.count(hook);
    }
}
