//! Input far past each stated limit is refused by a process that has little memory.
//!
//! Each test writes its input, and runs itself again as a child that caps its memory and reads it.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use allocation_counter::measure;
use cpu_time::ProcessTime;
use lifecycle_core::prelude::*;
use serde::{Deserialize, Serialize};

use crate::size;

const INPUT: &str = "LIFECYCLE_LOAD_INPUT";

/// In the child: caps the memory, and returns where the input is.
fn capped(mebibytes: u64) -> Option<PathBuf> {
    let input = std::env::var_os(INPUT)?;
    let cap = mebibytes << 20;
    rlimit::Resource::DATA.set(cap, cap).unwrap();
    let mut beyond = Vec::<u8>::new();
    assert!(beyond.try_reserve(cap as usize).is_err(), "the cap holds");
    std::hint::black_box(beyond);
    Some(input.into())
}

/// Runs the current test in a child, with `feed` mebibytes of blanks on its standard input.
fn rerun(input: &Path, feed: usize) -> Output {
    let test = std::thread::current().name().unwrap().to_owned();
    let mut child = Command::new(std::env::current_exe().unwrap())
        .args([&test, "--exact", "--include-ignored", "--nocapture"])
        .env(INPUT, input)
        .env("RUST_BACKTRACE", "0")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut pipe, blanks) = (child.stdin.take().unwrap(), vec![b' '; 1 << 20]);
    _ = (0..feed).try_for_each(|_| pipe.write_all(&blanks));
    drop(pipe);
    child.wait_with_output().unwrap()
}

struct Case<'a> {
    what: &'a str,
    /// In mebibytes, as is `feed`.
    cap: u64,
    feed: usize,
    read: fn(&Path) -> String,
    refusal: &'a str,
}

impl<'a> Case<'a> {
    fn level(what: &'a str, cap: u64, refusal: &'a str) -> Self {
        Self {
            what,
            cap,
            feed: 0,
            read: |path| load(path).problems()[0].message().to_owned(),
            refusal,
        }
    }

    #[track_caller]
    fn refuse(self, write: impl FnOnce(&Path)) {
        let Self { what, cap, .. } = self;
        if let Some(input) = capped(cap) {
            let (start, mut error) = (ProcessTime::now(), String::new());
            let peak = measure(|| error = (self.read)(&input)).bytes_max >> 20;
            let time = start.elapsed().as_millis();
            assert!(error.contains(self.refusal), "{error}");
            return eprintln!("{what}: refused in {time} ms of CPU, peak heap {peak} of {cap} MiB");
        }
        let folder = tempfile::tempdir().unwrap();
        let input = folder.path().join("input");
        write(&input);
        let output = rerun(&input, self.feed);
        let report = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{}: {report}", output.status);
        assert!(report.contains(": refused in "), "{report}");
        print!("{report}");
    }

    #[track_caller]
    fn refuse_text(self, text: impl FnOnce() -> String) {
        self.refuse(|path| fs::write(path, text()).unwrap());
    }
}

fn load(path: &Path) -> LoadError {
    let loaded = LevelFile::read(path).and_then(|file| World::new().load_map(&file));
    loaded.unwrap_err()
}

/// A file of 8 GiB that takes no room on the disk.
fn sparse(path: &Path) {
    File::create(path).unwrap().set_len(8 << 30).unwrap();
}

fn listed(count: usize, entry: impl Fn(usize) -> String) -> String {
    (0..count).map(|number| entry(number) + ",\n").collect()
}

#[derive(Default, Serialize, Deserialize)]
struct Nest(Vec<Nest>);

#[derive(Actor, Default)]
struct Crate {
    #[property]
    nest: Nest,
}
impl ActorHooks for Crate {}

#[derive(Component, Default)]
struct Lid;
impl ComponentHooks for Lid {}

#[test]
fn a_level_of_gigabytes_is_refused_unread() {
    Case::level("a level of 8 GiB", 32, "the limit of 512 MiB").refuse(sparse);
}

#[test]
#[ignore = "has no quick size"]
fn a_level_from_a_pipe_is_refused_at_the_limit() {
    let case = Case {
        feed: 4096,
        ..Case::level("a pipe of 4 GiB", 1024, "the limit of 512 MiB")
    };
    case.refuse(|path| std::os::unix::fs::symlink("/dev/stdin", path).unwrap());
}

fn too_many(what: &str, around: [&str; 2], entry: fn(usize) -> String) {
    let [before, after] = around;
    Case::level(&format!("4,000,000 {what}"), 1024, "the limit of 2000000")
        .refuse_text(|| format!("(format: 1, {before}{}{after})", listed(4_000_000, entry)));
}

#[test]
#[ignore = "has no quick size"]
fn too_many_actors_are_refused() {
    too_many("actors", ["actors: [", "]"], |_| {
        r#"(class: "Crate")"#.to_owned()
    });
}

#[test]
#[ignore = "has no quick size"]
fn too_many_objects_are_refused() {
    too_many("objects", ["actors: [], objects: {", "}"], |number| {
        format!(r#""o{number}": (class: "Loot")"#)
    });
}

#[test]
#[ignore = "has no quick size"]
fn too_many_archetypes_are_refused() {
    too_many("archetypes", ["actors: [], archetypes: {", "}"], |number| {
        format!(r#""A{number}": (class: "Crate")"#)
    });
}

#[test]
fn megabytes_of_open_brackets_are_refused() {
    let count = size(100_000, 16 << 20);
    Case::level(&format!("{count} open brackets"), 128, "the limit of 128")
        .refuse_text(|| "[".repeat(count));
}

#[test]
fn a_value_that_nests_too_deep_is_not_saved() {
    let read = |_: &Path| {
        let nest = (0..1_000).fold(Nest::default(), |inner, _| Nest(vec![inner]));
        let mut world = World::new();
        world.spawn(Crate::builder().with(|it| it.nest = nest));
        let saved = world.save_level(world.persistent_level());
        saved.unwrap_err().to_string()
    };
    let case = Case::level("a value 1000 deep", 32, "the limit of 120");
    Case { read, ..case }.refuse(|_| {});
}

#[test]
fn a_very_long_chain_of_archetypes_is_refused() {
    let count = size(5_000, 200_000);
    let what = format!("a chain of {count} archetypes");
    Case::level(&what, 256, "the limit of 64").refuse_text(|| {
        let links = listed(count, |n| format!(r#""A{n}": (class: "A{}")"#, n + 1));
        format!(r#"(format: 1, actors: [], archetypes: {{{links} "A{count}": (class: "Crate")}})"#)
    });
}

#[test]
fn very_many_components_are_refused() {
    let count = size(5_000, 200_000);
    Case::level(&format!("{count} components"), 128, "the limit of 1024").refuse_text(|| {
        let lids = listed(count, |number| format!(r#""c{number}": "Lid""#));
        format!(r#"(format: 1, actors: [(class: "Crate", components: {{{lids}}})])"#)
    });
}

/// Writes files that each place the next ten times. The last has `keys`, and the first is `0.ron`.
fn refuse_prefabs(what: &str, refusal: &str, depth: usize, keys: &str) {
    let read = |content: &Path| {
        let mut world = World::builder().content_dir(content).build();
        let loaded = world.load_map(&LevelFile::read(content.join("0.ron")).unwrap());
        let spawned = world.spawn_prefab(lifecycle_core::Prefab::new("0.ron"));
        let error = loaded.unwrap_err();
        assert_eq!(error.problems().len(), 1, "{error}");
        assert_eq!(spawned, Err(error.clone().into()));
        error.problems()[0].message().to_owned()
    };
    let case = Case::level(what, 32, refusal);
    Case { read, ..case }.refuse(|content| {
        fs::create_dir(content).unwrap();
        let write = |number: usize, keys: &str| {
            let text = format!("(format: 2, {keys})");
            fs::write(content.join(format!("{number}.ron")), text).unwrap();
        };
        for outer in 0..depth {
            let instances = listed(10, |_| format!(r#"(prefab: "{}")"#, outer + 1));
            write(outer, &format!("actors: [{instances}]"));
        }
        write(depth, keys);
    });
}

#[test]
fn a_few_small_prefabs_that_expand_to_too_many_actors_are_refused() {
    let what = "31 prefabs that expand to 10^30 actors";
    let keys = r#"actors: [(class: "Crate")]"#;
    refuse_prefabs(what, "more actors than the limit of 2000000", 30, keys);
}

#[test]
fn prefabs_that_expand_to_too_many_objects_are_refused() {
    let objects = listed(300, |number| format!(r#""o{number}": (class: "Loot")"#));
    let keys = format!("actors: [], objects: {{{objects}}}");
    let what = "5 prefabs that expand to 3,000,000 objects";
    refuse_prefabs(what, "more objects than the limit of 2000000", 4, &keys);
}

#[test]
fn prefabs_that_expand_to_gigabytes_of_values_are_refused() {
    let nests = "([]),".repeat(20_000);
    let keys = format!(r#"actors: [(class: "Crate", properties: {{"nest": ([{nests}])}})]"#);
    refuse_prefabs(
        "6 prefabs that expand to 10 GB",
        "the limit of 1 GiB",
        5,
        &keys,
    );
}

#[test]
fn a_level_full_of_mistakes_reports_a_hundred() {
    let count = size(5_000, 200_000);
    let what = format!("{count} unknown classes");
    let case = Case {
        read: |path| format!("<{} problems>", load(path).problems().len()),
        ..Case::level(&what, 256, "<100 problems>")
    };
    case.refuse_text(|| {
        let actors = listed(count, |number| format!(r#"(class: "Crat{number}")"#));
        format!("(format: 1, actors: [{actors}])")
    });
}

#[test]
fn an_ini_file_of_gigabytes_fails_the_boot() {
    let case = Case {
        what: "an ini file of 8 GiB",
        cap: 128,
        feed: 0,
        read: |project| {
            let engine = Engine::builder("load").project_dir(project);
            // One worker's stack fits the cap on a machine with any number of cores.
            let booted = engine.args(["--threads", "1"]).boot();
            booted.err().unwrap().to_string()
        },
        refusal: "the limit of 16 MiB",
    };
    case.refuse(|project| {
        fs::create_dir_all(project.join("config")).unwrap();
        sparse(&project.join("config/DefaultGame.ini"));
    });
}
