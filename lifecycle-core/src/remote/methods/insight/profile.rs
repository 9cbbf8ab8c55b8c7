//! `profile`: the times of the latest frames, and the count, memory and tick time of each class.

use std::collections::{BTreeMap, VecDeque};
use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::engine::{Engine, WorldKey};
use crate::reflect::Class;
use crate::remote::context::{Context, WorldNumber};
use crate::remote::rpc::RpcError;
use crate::stage::Core;

/// A world is measured for this long after each request.
const MEASURED_FOR: Duration = Duration::from_secs(3);
const KEPT_FRAMES: usize = 300;
/// A tick time is the mean of this many frames.
const AVERAGED_FRAMES: usize = 30;

#[derive(Deserialize)]
pub(in crate::remote) struct ProfileQuery {
    world: WorldNumber,
}

#[derive(Serialize)]
pub(in crate::remote) struct Profile {
    frames: Vec<f64>,
    classes: Vec<ClassRow>,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct ClassRow {
    name: &'static str,
    count: usize,
    bytes: usize,
    tick_micros: f64,
}

/// The times that have been measured since clients began to ask.
#[derive(Default)]
pub(in crate::remote) struct Profiler {
    frames: VecDeque<Duration>,
    worlds: BTreeMap<WorldKey, MeasuredWorld>,
}

struct MeasuredWorld {
    asked: Instant,
    /// The batches of each of the latest frames in which anything had its turn.
    ticks: VecDeque<Vec<(&'static Class, Duration)>>,
}

impl Profiler {
    /// Takes the times of the frame that is ending, and says which worlds measure the next.
    pub fn end_frame(&mut self, engine: &mut Engine) {
        if self.worlds.is_empty() {
            return;
        }
        // This frame's own time is not known yet, so it takes that of the one before.
        let stats = engine.stats();
        if stats.frames > 1 {
            push_bounded(&mut self.frames, stats.work, KEPT_FRAMES);
        }
        self.worlds.retain(|&key, measured| {
            let goes_on = engine.with_world(key, |world| measured.end_frame(&mut world.core));
            goes_on.unwrap_or(false)
        });
        if self.worlds.is_empty() {
            self.frames.clear();
        }
    }
}

impl MeasuredWorld {
    /// Returns whether the world is still measured.
    fn end_frame(&mut self, core: &mut Core) -> bool {
        let goes_on = self.asked.elapsed() < MEASURED_FOR;
        let times = std::mem::replace(&mut core.state.tick_times, goes_on.then(Vec::new));
        if let Some(times) = times.filter(|it| !it.is_empty()) {
            push_bounded(&mut self.ticks, times, AVERAGED_FRAMES);
        }
        goes_on
    }
}

fn push_bounded<T>(ring: &mut VecDeque<T>, value: T, capacity: usize) {
    if ring.len() == capacity {
        ring.pop_front();
    }
    ring.push_back(value);
}

pub(in crate::remote) fn profile(
    cx: &mut Context<'_>,
    query: ProfileQuery,
) -> Result<Profile, RpcError> {
    let key = cx.world_key(query.world)?;
    let asked = Instant::now();
    let profiler = &mut cx.inspector.profiler;
    let measured = profiler.worlds.entry(key).or_insert_with(|| MeasuredWorld {
        asked,
        ticks: VecDeque::new(),
    });
    measured.asked = asked;
    // This lends the world the engine's subsystems, so that they are counted too.
    let classes = (cx.engine).with_world(key, |world| rows(&world.core, measured));
    let frames = profiler.frames.iter();
    Ok(Profile {
        frames: frames.map(|it| it.as_nanos() as f64 / 1e6).collect(),
        classes: classes.unwrap_or_default(),
    })
}

/// Sorted by name.
fn rows(core: &Core, measured: &MeasuredWorld) -> Vec<ClassRow> {
    let mut rows = FxHashMap::default();
    core.count_instances(|class, count, bytes| {
        let row = rows.entry(class.id()).or_insert_with(|| ClassRow {
            name: core.state.registry.canonical(class).name(),
            ..ClassRow::default()
        });
        row.count += count;
        row.bytes += bytes;
    });
    for (class, time) in measured.ticks.iter().flatten() {
        if let Some(row) = rows.get_mut(&class.id()) {
            row.tick_micros += time.as_secs_f64() * 1e6 / measured.ticks.len() as f64;
        }
    }
    let mut rows: Vec<_> = rows.into_values().filter(|it| it.count > 0).collect();
    rows.sort_by_key(|it| it.name);
    rows
}
