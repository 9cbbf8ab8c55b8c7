//! `--trace FILE`: the boot, the frames and the hooks of a whole run.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use super::trace::{Trace, TraceEvent};
use crate::engine::{BeginFrame, BootError, EndFrame, Engine, ExitError, Extension, option};
use crate::stage::Recorder;

const TRACE: &str = "engine.trace";
const MAX_HOOKS: usize = 250_000;
const MAX_FRAMES: usize = 100_000;

inventory::submit! { Extension { flag, start } }

fn flag() -> clap::Arg {
    let help = "At exit, write the boot, the frames and every hook as a trace for Perfetto";
    option(TRACE, "FILE", help).value_parser(clap::value_parser!(PathBuf))
}

/// The latest frames.
#[derive(Default)]
struct FrameTimes {
    /// Each with its start and, unless a panic ended it, its end.
    times: VecDeque<(Duration, Option<Duration>)>,
    dropped: u64,
}

fn start(engine: &mut Engine) -> Result<(), BootError> {
    let Some(path) = engine.matches().get_one::<PathBuf>(TRACE).cloned() else {
        return Ok(());
    };
    // Create the file at once, so that a wrong path fails before the run and not after it.
    let mut file =
        File::create(&path).map_err(|error| BootError::new(write_failure(&path, &error)))?;
    let recorder = Recorder::with_capacity(MAX_HOOKS);
    let boot = engine.boot_start();
    let frames = Rc::new(RefCell::new(FrameTimes::default()));

    let shared = recorder.clone();
    engine.on_new_world(move |world| world.record_into(&shared));
    let shared = Rc::clone(&frames);
    engine.observe(move |_: &BeginFrame, _| {
        let mut frames = shared.borrow_mut();
        if frames.times.len() == MAX_FRAMES {
            frames.times.pop_front();
            frames.dropped += 1;
        }
        frames.times.push_back((boot.elapsed(), None));
    });
    let shared = Rc::clone(&frames);
    engine.observe(move |_: &EndFrame, _| {
        if let Some((_, end)) = shared.borrow_mut().times.back_mut() {
            *end = Some(boot.elapsed());
        }
    });
    engine.at_exit(move |engine| {
        file.write_all(whole_trace(engine, &frames.borrow(), &recorder).as_bytes())
            .map_err(|error| ExitError::Trace {
                message: write_failure(&path, &error),
            })
    });
    Ok(())
}

fn write_failure(path: &Path, error: &io::Error) -> String {
    format!("the trace cannot be written to {}: {error}", path.display())
}

fn whole_trace(engine: &Engine, frames: &FrameTimes, recorder: &Recorder) -> String {
    let mut trace = Trace::default();
    trace.name_track(Trace::ENGINE_TRACK, "Engine");
    let mut add = |category, name: &str, start, duration| {
        let event = TraceEvent {
            track: Trace::ENGINE_TRACK,
            category,
            name,
            start,
            duration,
        };
        trace.add(&event, "");
    };
    for step in engine.boot_timings() {
        add("boot", &step.name, step.start, step.duration);
    }
    // Counted from 1, as the frames in a world's records are.
    for (at, &(start, end)) in frames.times.iter().enumerate() {
        // A frame that panicked has no end. It lasts until the next starts, or until now.
        let next = frames.times.get(at + 1).map(|next| next.0);
        let duration = end
            .or(next)
            .unwrap_or_else(|| engine.boot_start().elapsed())
            - start;
        let number = frames.dropped + 1 + at as u64;
        add("frame", &format!("Frame {number}"), start, duration);
    }
    let recording = recorder.take();
    if recording.dropped() > 0 {
        tracing::warn!(
            "the trace has only the last {MAX_HOOKS} hooks; `--frames` makes a shorter run"
        );
    }
    trace.add_hooks(&recording, recorder.epoch() - engine.boot_start());
    trace.finish(recording.dropped(), frames.dropped)
}
