//! Streaming with options, travel in the background, and streaming volumes.

mod background_travel;
mod requests;
mod volume_files;
mod volumes;

use std::time::Duration;

use lifecycle_core::prelude::*;

use crate::probe::*;

/// A world that takes the least step that it can in each frame.
fn slow() -> World {
    play(builder().streaming(Streaming::background(Duration::ZERO)))
}

/// Ticks until `is_done`, which may take a worker thread.
fn tick_until(world: &mut World, is_done: impl Fn(&World) -> bool) {
    while !is_done(world) {
        std::thread::yield_now();
        world.tick(0.0);
    }
}

#[track_caller]
fn location(world: &World, name: &str) -> Vec3 {
    world.transform_of(world.find(name)).unwrap().translation
}

/// The file of each level, with `-` for none.
fn paths(world: &World) -> Vec<&str> {
    let path = |level| {
        world
            .level_path(level)
            .map_or("-", |it| it.to_str().unwrap())
    };
    world.levels().map(path).collect()
}

/// The message of the world's only fault.
#[track_caller]
fn the_fault(world: &mut World) -> String {
    let [fault] = <[_; 1]>::try_from(faults(world)).unwrap();
    fault
}
