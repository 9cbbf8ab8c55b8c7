//! Chrome's trace format, which Perfetto opens.
//!
//! The JSON is written here because linking `serde_json` adds `PartialEq` impls for numbers, which
//! break type inference in a user's `assert_eq!(numbers, [])`.

use std::collections::BTreeMap;
use std::fmt::{self, Write};
use std::time::Duration;

use crate::stage::Recording;

impl Recording {
    /// The records as Chrome trace JSON, with a track for each world. Perfetto opens it.
    pub fn to_chrome_trace(&self) -> String {
        let mut trace = Trace::default();
        trace.add_hooks(self, Duration::ZERO);
        trace.finish(self.dropped(), 0)
    }
}

/// Something that ran for a while, shown as one bar on a track.
pub(super) struct TraceEvent<'a> {
    pub track: usize,
    pub category: &'static str,
    pub name: &'a str,
    pub start: Duration,
    pub duration: Duration,
}

#[derive(Default)]
pub(super) struct Trace {
    /// The events as JSON objects, each with a comma before it.
    events: String,
}

impl Trace {
    /// The track of the boot and the frames. The worlds' tracks have the numbers after it.
    pub const ENGINE_TRACK: usize = 1;

    pub fn name_track(&mut self, track: usize, name: &str) {
        _ = write!(
            self.events,
            ",\n{{\"ph\":\"M\",\"pid\":1,\"tid\":{track},\"name\":\"thread_name\",\"args\":{{\"name\":{}}}}}",
            JsonString(name)
        );
    }

    /// `args` are the members of a JSON object.
    pub fn add(&mut self, event: &TraceEvent<'_>, args: &str) {
        _ = write!(
            self.events,
            ",\n{{\"ph\":\"X\",\"pid\":1,\"tid\":{},\"cat\":\"{}\",\"name\":{},\"ts\":{},\"dur\":{},\"args\":{{{args}}}}}",
            event.track,
            event.category,
            JsonString(event.name),
            Micros(event.start),
            Micros(event.duration),
        );
    }

    /// `offset` is when the recorder was made, in the trace's time.
    pub fn add_hooks(&mut self, recording: &Recording, offset: Duration) {
        let track = |world| Self::ENGINE_TRACK + 1 + world;
        let mut worlds = BTreeMap::new();
        for record in recording {
            worlds.insert(record.world, record.world_kind);
            let mut args = format!(
                "\"frame\":{},\"depth\":{},\"hook\":\"{:?}\"",
                record.frame, record.depth, record.hook
            );
            for (key, value) in [
                ("actor", record.actor.as_deref()),
                ("component", record.component.as_deref()),
                ("class", record.class.map(|class| class.name())),
            ] {
                args.extend(value.map(|value| format!(",\"{key}\":{}", JsonString(value))));
            }
            let event = TraceEvent {
                track: track(record.world),
                category: "hook",
                name: &record.to_string(),
                start: offset + record.start,
                duration: record.duration,
            };
            self.add(&event, &args);
        }
        for (world, kind) in worlds {
            self.name_track(track(world), &format!("World {world} ({kind:?})"));
        }
    }

    pub fn finish(self, dropped_hooks: u64, dropped_frames: u64) -> String {
        format!(
            "{{\"traceEvents\":[{}\n],\"otherData\":{{\"droppedHooks\":{dropped_hooks},\"droppedFrames\":{dropped_frames}}}}}\n",
            self.events.trim_start_matches(',')
        )
    }
}

/// Prints microseconds with three decimals. Rounding could make an event end after the one that
/// contains it.
struct Micros(Duration);

impl fmt::Display for Micros {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let nanos = self.0.as_nanos();
        write!(f, "{}.{:03}", nanos / 1000, nanos % 1000)
    }
}

/// Prints text as a JSON string.
struct JsonString<'a>(&'a str);

impl fmt::Display for JsonString<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        self.0.chars().try_for_each(|c| match c {
            '"' | '\\' => write!(f, "\\{c}"),
            ..' ' => write!(f, "\\u{:04x}", u32::from(c)),
            _ => f.write_char(c),
        })?;
        f.write_char('"')
    }
}
