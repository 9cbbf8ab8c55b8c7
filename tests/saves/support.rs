//! Worlds with just the classes that a test names.

use lifecycle_core::prelude::*;
use lifecycle_core::{SaveGame, WorldBuilder};

/// A builder of a world with these classes, whose streaming repeats exactly.
macro_rules! builder_of {
    ($($class:ty),*) => {{
        let mut registry = ClassRegistry::new();
        $(registry.add::<$class>();)*
        World::builder().registry(registry).streaming(Streaming::Blocking)
    }};
}
pub(crate) use builder_of;

pub fn playing(builder: WorldBuilder) -> World {
    let mut world = builder.build();
    world.begin_play();
    world
}

/// A save that has been through its bytes.
pub fn save_of(world: &World) -> SaveGame {
    SaveGame::from_bytes(&world.save_game().unwrap().to_bytes()).unwrap()
}

/// A new world that has loaded a save of `world`, without a fault.
pub fn resumed(world: &World, builder: WorldBuilder) -> World {
    let mut resumed = builder.build();
    resumed.load_game(&save_of(world)).unwrap();
    assert_eq!(resumed.take_faults(), []);
    resumed
}

/// Runs `step` on a world and on its resumed copy, and compares what it returns.
#[track_caller]
pub fn goes_on_alike<R: PartialEq + std::fmt::Debug>(
    mut world: World,
    builder: WorldBuilder,
    step: impl Fn(&mut World) -> R,
) -> R {
    let mut copy = resumed(&world, builder);
    let result = step(&mut world);
    assert_eq!(step(&mut copy), result);
    result
}

pub fn run(world: &mut World, frames: u32, dt: f32) {
    (0..frames).for_each(|_| world.tick(dt));
}

pub fn level(actors: &str) -> LevelFile {
    LevelFile::from_text(format!("Level(format: 2, actors: [{actors}])")).unwrap()
}

pub fn name_of(world: &Stage, actor: impl Into<ActorId>) -> String {
    world.info(actor.into()).unwrap().name().into_owned()
}

/// A resource in which hooks note what they do.
#[derive(Default)]
pub struct Log(pub Vec<String>);

pub fn note(stage: &mut Stage, line: impl Into<String>) {
    if stage.resource::<Log>().is_none() {
        stage.insert_resource(Log::default());
    }
    stage.resource_mut::<Log>().unwrap().0.push(line.into());
}

pub fn take_log(world: &mut World) -> Vec<String> {
    world
        .resource_mut::<Log>()
        .map(|log| std::mem::take(&mut log.0))
        .unwrap_or_default()
}
