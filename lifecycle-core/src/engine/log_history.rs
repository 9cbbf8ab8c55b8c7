//! The latest entries of the log, for the editor's page.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tracing::{Event, Level, Subscriber};
use tracing_subscriber::fmt::format::{DefaultFields, FormatFields, Writer};
use tracing_subscriber::layer::{Context, Layer};

const KEPT_ENTRIES: usize = 2_000;
const MAX_ENTRY_BYTES: usize = 8 << 10;

/// A layer of the engine's logger. A clone is the same history.
#[derive(Clone, Default)]
pub(crate) struct LogHistory(Arc<Mutex<Entries>>);

#[derive(Default)]
struct Entries {
    /// Nothing is kept until the page's server has started.
    is_on: bool,
    /// The process logs through this layer.
    is_installed: bool,
    kept: VecDeque<(Level, String)>,
    /// The number of the first of `kept`.
    first: u64,
}

impl LogHistory {
    fn entries(&self) -> MutexGuard<'_, Entries> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn note_installed(&self) {
        self.entries().is_installed = true;
    }

    /// Keeps entries from now on. If none can arrive, the only one says why.
    pub fn start(&self) {
        let mut entries = self.entries();
        entries.is_on = true;
        if !entries.is_installed {
            let text = "the log is not shown here, as the program does its own logging; \
                        to see it, start the engine with `run` and set no `tracing` subscriber";
            entries.kept.push_back((Level::INFO, text.to_owned()));
        }
    }

    /// The number of the next entry.
    pub fn next_number(&self) -> u64 {
        let entries = self.entries();
        entries.first + entries.kept.len() as u64
    }

    /// Up to `count` entries from the number `from` on, each with its number.
    pub fn entries_from(&self, from: u64, count: usize) -> Vec<(u64, Level, String)> {
        let entries = self.entries();
        let numbered = (entries.first..).zip(&entries.kept);
        let wanted = numbered.skip_while(|it| it.0 < from).take(count);
        wanted
            .map(|(number, (level, text))| (number, *level, text.clone()))
            .collect()
    }
}

impl<S: Subscriber> Layer<S> for LogHistory {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        if !self.entries().is_on {
            return;
        }
        // Formatting runs user code, so the lock is not held meanwhile.
        let mut text = String::new();
        _ = DefaultFields::new().format_fields(Writer::new(&mut text), event);
        if text.len() > MAX_ENTRY_BYTES {
            text = format!("{}…", &text[..text.floor_char_boundary(MAX_ENTRY_BYTES)]);
        }
        let mut entries = self.entries();
        if entries.kept.len() == KEPT_ENTRIES {
            entries.kept.pop_front();
            entries.first += 1;
        }
        entries.kept.push_back((*event.metadata().level(), text));
    }
}
