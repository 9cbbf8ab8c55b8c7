//! Small files with valid checksums that claim far more than they hold.
//!
//! Each test runs itself again as a child that has little memory.

use std::process::Command;

use allocation_counter::measure;
use lifecycle_core::SaveGame;
use lifecycle_core::prelude::*;
use serde::Serialize;

use super::sample::{self, HEADER_BYTES, header, kept, sealed};

const CAP: u64 = 256 << 20;
const IS_CHILD: &str = "LIFECYCLE_SAVES_CAPPED";

fn capped(test: impl FnOnce()) {
    if std::env::var_os(IS_CHILD).is_some() {
        rlimit::Resource::DATA.set(CAP, CAP).unwrap();
        return test();
    }
    let name = std::thread::current().name().unwrap().to_owned();
    let child = Command::new(std::env::current_exe().unwrap())
        .args([&name, "--exact", "--nocapture"])
        .env(IS_CHILD, "1")
        .env("RUST_BACKTRACE", "0")
        .output()
        .unwrap();
    let report = String::from_utf8_lossy(&child.stderr);
    assert!(child.status.success(), "{}: {report}", child.status);
    assert!(String::from_utf8_lossy(&child.stdout).contains("1 passed"));
}

#[derive(Actor)]
struct Whale {
    _blubber: [u8; 1 << 16],
}
impl Default for Whale {
    fn default() -> Self {
        Self {
            _blubber: [0; 1 << 16],
        }
    }
}
impl ActorHooks for Whale {}

#[derive(Component, Default)]
struct Nail;
impl ComponentHooks for Nail {}

/// The bytes of the fields of a row, one after the other.
macro_rules! row {
    ($($field:expr),* $(,)?) => {
        [$(postcard::to_extend(&$field, Vec::new()).unwrap()),*].concat()
    };
}

/// Bytes that are written as they are.
#[derive(Clone)]
struct Raw(Vec<u8>);
impl Serialize for Raw {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeTuple;
        let mut tuple = serializer.serialize_tuple(self.0.len())?;
        self.0
            .iter()
            .try_for_each(|it| tuple.serialize_element(it))?;
        tuple.end()
    }
}

/// An empty list, `None`, `false` and zero are all this byte.
const NONE: u8 = 0;
const IDENTITY: [f32; 10] = [0., 0., 0., 0., 0., 0., 1., 1., 1., 1.];

/// A scene whose actors all have one shape.
#[derive(Default)]
struct Scene {
    class: &'static str,
    archetype: Option<String>,
    /// The names of added components.
    added: Vec<String>,
    paths: Vec<String>,
    values: Vec<u8>,
    actors: u32,
    /// The actors list a number for each added component.
    has_numbers: bool,
    /// How many archetypes each level has.
    archetypes: usize,
    more_levels: usize,
    method: String,
    timers: usize,
}

impl Scene {
    fn of(class: &'static str, actors: u32) -> Self {
        Self {
            class,
            actors,
            ..Self::default()
        }
    }

    fn actor(&self, at: u32) -> Vec<u8> {
        let count = self.added.len() as u32;
        let extras =
            (self.has_numbers).then(|| (Vec::from_iter(at * count..(at + 1) * count), [NONE; 9]));
        let is_playing = 2_u8;
        row![
            (at, 1_u32),
            at + 1,
            [NONE; 4],
            is_playing,
            IDENTITY,
            [NONE; 4],
            extras,
            self.values
        ]
    }

    fn bytes(&self) -> Raw {
        let added = Vec::from_iter(self.added.iter().map(|it| (it, "Nail", NONE)));
        let shape = (self.class, &self.archetype, NONE, added, &self.paths);
        let level = ((0_u32, 1_u32), vec![[NONE; 4]; self.archetypes], NONE);
        let timer = ([NONE; 3], Some(0_u32), 1_u64, NONE, NONE);
        Raw(row![
            [NONE; 2],
            vec![shape],
            [NONE; 2],
            vec![level; 1 + self.more_levels],
            vec![&self.method],
            vec![timer; self.timers],
            Vec::from_iter((0..self.actors).flat_map(|it| self.actor(it))),
        ])
    }

    /// A game that has these actors, and this many chunks of 1,024 slots for them.
    fn in_game(&self, chunks: usize) -> Vec<u8> {
        game(self, chunks, &[])
    }

    /// A game that keeps it under `key`.
    fn kept_as(&self, key: &str) -> Vec<u8> {
        let kept = Raw(row![key, IDENTITY, NONE, self.bytes()]);
        game(&Self::of("Buoy", 0), 0, &[kept])
    }
}

fn game(scene: &Scene, chunks: usize, kept: &[Raw]) -> Vec<u8> {
    let clock = ([NONE; 3], 1_f32);
    let chunk = (NONE, vec![0_u64; 16], vec![1_u32; 1024]);
    let level_table = ((vec![1_u32], NONE), vec![0_u32], [NONE; 2]);
    let streams = (vec![[NONE; 2]], NONE);
    let counters = [1_u64 << 32; 3];
    let pools = vec![(scene.class, NONE)];
    let head = row![
        NONE,
        clock,
        [1_u64; 4],
        counters,
        pools,
        vec![chunk; chunks]
    ];
    let tables = row![NONE, [NONE; 7], level_table, streams, [NONE; 4], [NONE; 2]];
    sealed(&[head, tables, row![kept, scene.bytes()]].concat())
}

/// Reads, prints and loads `file`, and streams its kept levels in. Returns the number of actors, or
/// the error. That may take 300 bytes for each of the file's, beside a small fixed amount.
#[track_caller]
fn open(file: &[u8]) -> Result<usize, String> {
    let mut registry = sample::registry();
    registry.add::<Whale>();
    registry.add::<Nail>();
    let mut world = sample::builder().registry(registry).build();
    let mut open = || {
        let save = SaveGame::from_bytes(file).map_err(|it| it.to_string())?;
        save.to_text();
        world.load_game(&save).map_err(|it| it.to_string())?;
        for key in Vec::from_iter(world.kept_states().map(str::to_owned)) {
            world.stream_in_with(kept(&key));
        }
        world.tick(0.0);
        let fault = world.take_faults().pop();
        fault.map_or(Ok(world.actors().count()), |it| Err(it.to_string()))
    };
    let mut result = Ok(0);
    let peak = measure(|| result = open()).bytes_max;
    // The counter includes a request that the system has refused.
    let was_denied = result.as_ref().is_err_and(|it| it.contains("memory"));
    assert!(
        was_denied || peak < (4 << 20) + 300 * file.len() as u64,
        "{peak} bytes for {}",
        file.len()
    );
    result
}

#[track_caller]
fn refuse(file: &[u8], cause: &str) {
    let error = open(file).unwrap_err();
    assert!(error.contains(cause), "{error:.300}");
}

fn nails(count: usize) -> Vec<String> {
    Vec::from_iter((0..count).map(|it| format!("n{it}")))
}

#[test]
fn a_modest_forgery_loads() {
    capped(|| {
        let scene = Scene {
            added: nails(3),
            has_numbers: true,
            ..Scene::of("Buoy", 5)
        };
        assert_eq!(open(&scene.in_game(1)), Ok(5));
        assert_eq!(open(&scene.kept_as("cove")), Ok(5));
    });
}

#[test]
fn a_header_that_claims_a_huge_size() {
    capped(|| {
        for (size, cause) in [
            (1 << 30, "the data is cut off"),
            (u32::MAX, "the data is past the limit of 1024 MiB"),
        ] {
            refuse(&header([1, size, 0, 0, 0]), cause);
            refuse(&header([1, 0, 0, size, 0]), cause);
        }
    });
}

#[test]
fn a_huge_number_in_place_of_any_byte() {
    capped(|| {
        let scene = Scene {
            added: nails(1),
            has_numbers: true,
            ..Scene::of("Buoy", 1)
        };
        let file = scene.kept_as("cove");
        let game = &file[HEADER_BYTES..];
        let results = (0..game.len()).flat_map(|at| {
            [1 << 27, u32::MAX.into(), u64::MAX >> 1]
                .map(|it| open(&sealed(&[&game[..at], &row![it], &game[at + 1..]].concat())))
        });
        assert!(results.filter(Result::is_err).count() > 2 * game.len());
    });
}

#[test]
fn many_slots() {
    capped(|| {
        assert_eq!(open(&Scene::of("Buoy", 0).in_game(200)), Ok(0));
        refuse(
            &Scene::of("Whale", 0).in_game(300),
            "past the limit of 16777216 actors at once, or of 16 GiB",
        );
    });
}

#[test]
fn slots_that_need_more_memory_than_there_is() {
    capped(|| {
        refuse(
            &Scene::of("Whale", 0).in_game(16),
            "the saved game needs 1026 MiB of memory",
        )
    });
}

#[test]
fn deep_and_long_values() {
    capped(|| {
        let with_cargo = |values| {
            let scene = Scene {
                paths: vec!["cargo".into()],
                values,
                ..Scene::of("Ship", 1)
            };
            scene.in_game(1)
        };
        let [name, tag, list, newtype] = [8_u8, 9, 10, 12];
        let stacked = |depth| {
            [
                row![tag, "Stack", newtype, list, 1_u8].repeat(depth),
                row![name, "Empty"],
            ]
            .concat()
        };
        assert_eq!(open(&with_cargo(stacked(127))), Ok(3));
        for values in [
            stacked(129),
            stacked(50_000),
            vec![newtype; 500_000],
            row![list, u32::MAX],
        ] {
            refuse(&with_cargo(values), "a value is malformed");
        }
    });
}

#[test]
fn many_components_that_are_listed_once_for_all_actors() {
    capped(|| {
        let scene = Scene {
            added: nails(1024),
            ..Scene::of("Buoy", 4000)
        };
        refuse(&scene.in_game(4), "the saved game is damaged");
        refuse(&scene.kept_as("cove"), "the saved game is damaged");
    });
}

#[test]
fn many_components_that_are_listed_once_for_all_archetypes() {
    capped(|| {
        let scene = Scene {
            archetype: Some("Sloop".into()),
            added: nails(1024),
            archetypes: 20_000,
            ..Scene::of("Buoy", 0)
        };
        refuse(&scene.in_game(0), "the saved game is damaged");
    });
}

#[test]
fn a_long_name_that_is_used_many_times() {
    capped(|| {
        let long = "x".repeat(200_000);
        let ships = || Scene::of("Ship", 4000);
        let component = Scene {
            added: vec![long.clone()],
            has_numbers: true,
            ..ships()
        };
        let path = Scene {
            paths: vec![format!("flag.{long}")],
            values: vec![NONE; 2],
            ..ships()
        };
        let archetype = Scene {
            archetype: Some(long.clone()),
            ..ships()
        };
        let method = Scene {
            method: long,
            timers: 4000,
            ..ships()
        };
        for scene in [component, path, archetype, method] {
            refuse(&scene.in_game(4), "a name is too long");
        }
    });
}

#[test]
fn a_long_key_over_many_levels() {
    capped(|| {
        let scene = Scene {
            more_levels: 20_000,
            ..Scene::of("Buoy", 0)
        };
        refuse(
            &scene.kept_as(&"x".repeat(100_000)),
            "the saved game is damaged",
        );
    });
}
