//! The classes of the sample levels. `format_1.ron` is frozen, so what it names stays as it is.

use std::collections::BTreeMap;

use lifecycle_core::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Team {
    #[default]
    Neutral,
    Red,
    Blue,
}

#[derive(Component)]
pub struct Health {
    #[property]
    #[init(100)]
    pub max: u32,
}
impl ComponentHooks for Health {}

#[derive(Component, Default)]
pub struct Shield {
    #[property]
    pub strength: u8,
}
impl ComponentHooks for Shield {}

#[derive(Object, Default)]
pub struct Loot {
    #[property]
    pub rolls: u32,
    #[property]
    pub next: Gc<Loot>,
}
impl ObjectHooks for Loot {}

#[derive(Actor, Default)]
#[actor(alias = "Gun", retired("ammo"))]
pub struct Turret {
    #[property(alias = "reach")]
    pub range: f32,
    #[property]
    pub team: Team,
    #[property]
    pub motto: Option<String>,
    #[property]
    pub target: Handle<Turret>,
    #[property]
    pub grudges: BTreeMap<ActorId, i32>,
    #[property]
    pub loot: Gc<Loot>,
    #[property]
    pub ally: SoftHandle<Turret>,
    #[property]
    pub fires: ClassRef,
    #[component]
    pub health: Health,
}
impl ActorHooks for Turret {}

#[derive(Actor, Default)]
pub struct Door {
    #[expose_on_spawn(required)]
    pub key: u32,
}
impl ActorHooks for Door {}

#[derive(Actor, Default)]
#[actor(life_span = 3)]
pub struct Flare;
impl ActorHooks for Flare {}

/// Its construction adds a component and spawns an actor.
#[derive(Actor, Default)]
pub struct Fort {
    #[component]
    pub walls: [Shield; 2],
}

impl ActorHooks for Fort {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        ctx.add_named_component("dome", Shield { strength: 9 })
            .unwrap();
        ctx.spawn(Turret::builder());
    }
}

/// Version 1 had `feet`, and up to version 2 `floors` was text.
#[derive(Actor, Default)]
#[actor(version = 3)]
pub struct Tower {
    #[property]
    pub inches: u32,
    #[property]
    pub floors: u32,
    pub loaded_at: u32,
}

impl ActorHooks for Tower {
    fn post_load(&mut self, load: &mut LoadContext) -> Result<(), LoadError> {
        self.loaded_at = load.version();
        if load.version() < 2
            && let Some(feet) = load.take::<u32>("feet")?
        {
            self.inches = feet * 12;
        }
        if load.version() < 3
            && let Some(floors) = load.take::<String>("floors")?
        {
            self.floors = floors.parse().map_err(LoadError::new)?;
        }
        Ok(())
    }
}

/// A level with these actors, the first of which is on line 2.
pub fn level(actors: &str) -> String {
    format!("Level(format: 1, actors: [\n{actors}\n])")
}

pub fn try_load(text: &str) -> Result<World, LoadError> {
    let mut world = World::new();
    world.load_map(&LevelFile::from_text(text)?)?;
    Ok(world)
}

#[track_caller]
pub fn load(text: &str) -> World {
    try_load(text).unwrap()
}

/// Each problem of a level on one line.
pub fn problems(text: &str) -> Vec<String> {
    let error = try_load(text).err();
    let problems = error.iter().flat_map(LoadError::problems);
    problems
        .map(|it| it.to_string().replace("<text>:", ""))
        .collect()
}

pub fn save(world: &World) -> String {
    world
        .save_level(world.persistent_level())
        .unwrap()
        .to_text()
}

/// Saves and loads. The text must be RON, and saving again must give the same bytes.
#[track_caller]
pub fn reload(world: &World) -> World {
    let text = save(world);
    let ron = ron::Options::default().without_recursion_limit();
    if let Err(error) = ron.from_str::<serde::de::IgnoredAny>(&text) {
        panic!("{error} in\n{text}");
    }
    let again = load(&text);
    assert_eq!(save(&again), text);
    again
}

#[track_caller]
pub fn handle<T: Actor>(world: &World, name: &str) -> Handle<T> {
    world.cast(world.find(name).unwrap()).unwrap()
}

#[track_caller]
pub fn named<'w, T: Actor>(world: &'w World, name: &str) -> &'w T {
    world.get(handle::<T>(world, name)).unwrap()
}
