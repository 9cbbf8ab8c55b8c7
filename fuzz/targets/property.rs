//! Each line of the input is `path=value`, and is tried on every actor.

#![no_main]

use lifecycle_core::prelude::*;
use lifecycle_fuzz::project::MAP;
use lifecycle_fuzz::round_trip::{self, data, properties};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut world = round_trip::load(MAP);
    let actors: Vec<_> = world.actors().collect();
    for line in text.split('\n').take(4) {
        let (path, value) = line.split_once('=').unwrap_or((line, ""));
        for &actor in &actors {
            let state = |world: &World| (world.property(actor, path).ok(), data(world, actor));
            let before = state(&world);
            if let Err(error) = world.set_property(actor, path, value) {
                assert_eq!(state(&world), before, "after: {error}");
                continue;
            }
            let (set, all) = (state(&world), properties(&world, actor));
            let shown = world.property(actor, path).unwrap();
            world.set_property(actor, path, &shown).unwrap();
            assert_eq!((state(&world), properties(&world, actor)), (set, all));
        }
    }
    round_trip::level(&world);
});
