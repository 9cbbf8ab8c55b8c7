//! Takes a probe actor through its life, and lets it print every hook that it gets.

mod probe;

use std::error::Error;

use lifecycle_core::prelude::*;
use probe::Probe;

const LEVEL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/probe/probe.ron");

fn main() -> Result<(), Box<dyn Error>> {
    let mut world = World::new();
    world.begin_play();

    println!("== spawn");
    let spawned = world.spawn(Probe::builder().named("spawned"));

    println!("\n== deferred spawn");
    let deferred = world.spawn_deferred(Probe::builder().named("deferred"))?;
    world.get_mut(deferred.handle())?.value = 777;
    println!("-- value set to 777");
    let deferred = world.finish_spawning(deferred)?;

    println!("\n== load");
    world.add_level(&LevelFile::read(LEVEL)?)?;
    let loaded = world.find("loaded");

    println!("\n== tick");
    world.tick(1.0 / 60.0);

    println!("\n== destroy");
    world.destroy(spawned);
    world.destroy(deferred);
    world.destroy(loaded);

    println!("\n== collect");
    world.collect_garbage();
    Ok(())
}
