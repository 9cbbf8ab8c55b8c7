//! The input is a level file, which may be followed by files for it to import and place. A line `---`
//! starts each of those, and they are called `1.ron`, `2.ron` and so on.

#![no_main]

use lifecycle_core::Prefab;
use lifecycle_core::prelude::*;
use lifecycle_fuzz::project::Project;
use lifecycle_fuzz::round_trip;

const SEPARATOR: &str = "\n---\n";

/// A level may well have millions of actors, but the fuzzer's limits on time and memory may not.
const MAX_INSTANCES: usize = 256;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let files: Vec<_> = text.split(SEPARATOR).collect();
    let placed = files.iter().map(|it| 1 + it.matches("prefab").count());
    if placed.fold(1, usize::saturating_mul) > MAX_INSTANCES {
        return;
    }
    let project = Project::default();
    let path = match *files {
        // It may be in another encoding.
        [_] => project.write("0.ron", bytes),
        _ => project.write("0.ron", files[0]),
    };
    for (number, text) in files.iter().enumerate().skip(1) {
        project.write(format!("{number}.ron"), text);
    }
    let mut world = World::builder().content_dir(project.path()).build();
    match LevelFile::read(path).and_then(|file| world.load_map(&file)) {
        Ok(_) => round_trip::level(&world),
        Err(error) => {
            assert!(!error.problems().is_empty() && !error.to_string().is_empty());
            assert_eq!((world.actors().count(), world.object_count()), (0, 0));
        }
    }
    if files.len() > 1 {
        let before = world.actors().count();
        match world.spawn_prefab(Prefab::new("1.ron")) {
            Ok(_) => round_trip::level(&world),
            Err(error) => {
                assert!(!error.to_string().is_empty());
                assert_eq!(world.actors().count(), before);
            }
        }
    }
});
