//! The core ticker: work that belongs to no world.

use std::collections::BTreeMap;
use std::ops::{Bound, ControlFlow};
use std::time::Duration;

use crate::engine::Engine;
use crate::stage::{nanos, seconds};

/// A ticker, for [`Engine::remove_ticker`]. Dropping this cancels nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TickerId(u64);

type Run = Box<dyn FnMut(&mut Engine, f32) -> ControlFlow<()>>;

/// The callbacks of [`Engine::add_ticker`]. Ids rise, so the map is in the order of adding.
#[derive(Default)]
pub(in crate::engine) struct Tickers {
    entries: BTreeMap<TickerId, Ticker>,
    added: u64,
}

struct Ticker {
    interval: Duration,
    /// Nanoseconds since it last ran.
    waited: u64,
    /// `None` while it runs.
    run: Option<Run>,
}

impl Engine {
    /// Runs `ticker` near the end of each frame in which `interval` has passed since it last ran,
    /// until it returns `Break`. It gets the seconds since that run. Pause, dilation and idling do
    /// not affect it.
    #[doc(alias = "FTSTicker")]
    pub fn add_ticker(
        &mut self,
        interval: Duration,
        ticker: impl FnMut(&mut Self, f32) -> ControlFlow<()> + 'static,
    ) -> TickerId {
        let id = TickerId(self.tickers.added);
        self.tickers.added += 1;
        self.tickers.entries.insert(
            id,
            Ticker {
                interval,
                waited: 0,
                run: Some(Box::new(ticker)),
            },
        );
        id
    }

    /// Stops a ticker, and returns whether it was still there.
    pub fn remove_ticker(&mut self, ticker: TickerId) -> bool {
        self.tickers.entries.remove(&ticker).is_some()
    }

    /// Runs the tickers that are due, in the order of adding. One that is added meanwhile waits for
    /// the next frame.
    pub(super) fn run_tickers(&mut self, dt: f32) {
        let mut done = Bound::Unbounded;
        let end = Bound::Excluded(TickerId(self.tickers.added));
        while let Some((&id, ticker)) = self.tickers.entries.range_mut((done, end)).next() {
            done = Bound::Excluded(id);
            ticker.waited = ticker.waited.saturating_add(nanos(dt));
            if Duration::from_nanos(ticker.waited) < ticker.interval {
                continue;
            }
            let waited = seconds(std::mem::take(&mut ticker.waited));
            let flow = self.lend(
                |engine| Some(&mut engine.tickers.entries.get_mut(&id)?.run),
                |run, engine| run(engine, waited),
            );
            if flow == Some(ControlFlow::Break(())) {
                self.remove_ticker(id);
            }
        }
    }
}
