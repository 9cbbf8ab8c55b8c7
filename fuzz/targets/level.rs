//! The input is a level file.

#![no_main]

use lifecycle_core::prelude::*;
use lifecycle_fuzz::project::Project;
use lifecycle_fuzz::round_trip;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = match str::from_utf8(bytes) {
        Ok(text) => LevelFile::from_text(text),
        Err(_) => LevelFile::read(Project::default().write("level.ron", bytes)),
    };
    let mut world = World::new();
    match file.and_then(|file| world.load_map(&file)) {
        Ok(_) => round_trip::level(&world),
        Err(error) => {
            assert!(!error.problems().is_empty() && !error.to_string().is_empty());
            assert_eq!((world.actors().count(), world.object_count()), (0, 0));
        }
    }
});
