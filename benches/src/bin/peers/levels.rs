//! A level whose actors have a transform and five properties, one of them a handle.

use std::any::TypeId;

use bevy_asset::{AssetPath, LoadFromPath, UntypedHandle};
use bevy_ecs::entity::EntityHashMap;
use bevy_ecs::prelude as bevy;
use bevy_ecs::reflect::{AppTypeRegistry, ReflectComponent};
use bevy_transform::components::Transform as BevyTransform;
use bevy_world_serialization::DynamicWorld;
use bevy_world_serialization::serde::WorldDeserializer;
use lifecycle_core::prelude::*;
use serde::de::DeserializeSeed;

use crate::contest::{Entrant, playing, timed, velocity};

#[derive(Actor, Default)]
struct Turret {
    #[property]
    range: f32,
    #[property]
    ammo: u32,
    #[property]
    armed: bool,
    #[property]
    label: String,
    #[property]
    target: Handle<Turret>,
}

impl ActorHooks for Turret {}

#[derive(bevy::Component, bevy_reflect::Reflect)]
#[reflect(Component)]
struct Gun {
    range: f32,
    ammo: u32,
    armed: bool,
    label: String,
    #[entities]
    target: bevy::Entity,
}

struct NoAssets;

impl LoadFromPath for NoAssets {
    fn load_from_path_erased(&mut self, _: TypeId, _: AssetPath<'static>) -> UntypedHandle {
        unreachable!("the level names no asset")
    }
}

/// No value is its default, so that both write them all.
fn values(index: usize) -> (f32, u32, bool, String) {
    (
        index as f32 + 0.5,
        index as u32 + 1,
        true,
        format!("turret {index}"),
    )
}

fn our_level(size: usize) -> World {
    let (mut world, mut last) = (playing(), Handle::NULL);
    for index in 0..size {
        let (range, ammo, armed, label) = values(index);
        let turret = Turret {
            range,
            ammo,
            armed,
            label,
            target: last,
        };
        let spawned = world.spawn(
            Turret::builder()
                .at(velocity(index))
                .with(|it| *it = turret),
        );
        if index == 0 {
            world.get_mut(spawned).expect("it is alive").target = spawned;
        }
        last = spawned;
    }
    world
}

fn empty_bevy_world() -> bevy::World {
    let (mut world, registry) = (bevy::World::new(), AppTypeRegistry::default());
    registry.write().register::<Gun>();
    registry.write().register::<BevyTransform>();
    world.insert_resource(registry);
    world
}

fn bevy_level(size: usize) -> bevy::World {
    let (mut world, mut last) = (empty_bevy_world(), None);
    for index in 0..size {
        let ((range, ammo, armed, label), at) = (values(index), velocity(index));
        let mut entity = world.spawn_empty();
        let target = last.replace(entity.id()).unwrap_or(entity.id());
        entity.insert((
            Gun {
                range,
                ammo,
                armed,
                label,
                target,
            },
            BevyTransform::from_xyz(at.x, at.y, at.z),
        ));
    }
    world
}

fn our_text(world: &World) -> String {
    world
        .save_level(world.persistent_level())
        .expect("the level saves")
        .to_text()
}

fn bevy_text(world: &bevy::World) -> String {
    let registry = world.resource::<AppTypeRegistry>().read();
    DynamicWorld::from_world(world)
        .serialize(&registry)
        .expect("the world saves")
}

fn our_load(text: &str) -> World {
    let mut world = playing();
    world
        .load_map(&LevelFile::from_text(text).expect("the text parses"))
        .expect("the level loads");
    world
}

fn bevy_load(text: &str) -> bevy::World {
    let registry = empty_bevy_world().resource::<AppTypeRegistry>().clone();
    let seed = WorldDeserializer {
        type_registry: &registry.read(),
        load_from_path: &mut NoAssets,
    };
    let mut reader = ron::de::Deserializer::from_str(text).expect("the text parses");
    bevy_world_of(&seed.deserialize(&mut reader).expect("the world loads"))
}

fn bevy_world_of(contents: &DynamicWorld) -> bevy::World {
    let mut world = empty_bevy_world();
    contents
        .write_to_world(&mut world, &mut EntityHashMap::default())
        .expect("every type is registered");
    world
}

/// Follows each handle, so that a wrong one shows.
fn our_digest(world: &World, level: LevelId) -> u64 {
    let in_level = |handle| world.info(handle).is_ok_and(|info| info.level() == level);
    let turrets = world
        .iter::<Turret>()
        .filter(|&(handle, turret)| in_level(handle) && in_level(turret.target));
    turrets
        .flat_map(|(_, it)| {
            world
                .get(it.target)
                .map(|target| u64::from(target.ammo) + it.label.len() as u64)
        })
        .sum()
}

fn bevy_digest(world: &mut bevy::World) -> u64 {
    let mut guns = world.query::<&Gun>();
    guns.iter(world)
        .filter_map(|it| Some(u64::from(world.get::<Gun>(it.target)?.ammo) + it.label.len() as u64))
        .sum()
}

fn our_map_digest(world: &World) -> u64 {
    our_digest(world, world.persistent_level())
}

/// Dropping the world that was loaded is not timed.
pub fn load(size: usize) -> Vec<Entrant> {
    vec![
        Entrant::self_timed(
            "lifecycle",
            our_text(&our_level(size)),
            |text| timed(|| our_load(text)).1,
            |text| our_map_digest(&our_load(text)),
        ),
        Entrant::self_timed(
            "Bevy",
            bevy_text(&bevy_level(size)),
            |text| timed(|| bevy_load(text)).1,
            |text| bevy_digest(&mut bevy_load(text)),
        ),
    ]
}

pub fn save(size: usize) -> Vec<Entrant> {
    vec![
        Entrant::new(
            "lifecycle",
            our_level(size),
            |world| drop(our_text(world)),
            |world| our_map_digest(&our_load(&our_text(world))),
        ),
        Entrant::new(
            "Bevy",
            bevy_level(size),
            |world| drop(bevy_text(world)),
            |world| bevy_digest(&mut bevy_load(&bevy_text(world))),
        ),
    ]
}

/// Ours is the copy that play-in-editor makes of changed actors, here into a second level beside them.
pub fn duplicate(size: usize) -> Vec<Entrant> {
    let copy = |world: &mut World| {
        world
            .duplicate_level(world.persistent_level())
            .expect("the level can be copied")
    };
    let ours = move |size: &mut usize| {
        let mut world = our_level(*size);
        timed(|| copy(&mut world)).1
    };
    vec![
        Entrant::self_timed("lifecycle", size, ours, |size| {
            let mut world = our_level(*size);
            let level = world
                .duplicate_level(world.persistent_level())
                .expect("the level can be copied");
            our_digest(&world, level)
        }),
        Entrant::self_timed(
            "Bevy",
            bevy_level(size),
            |world| timed(|| bevy_world_of(&DynamicWorld::from_world(world))).1,
            |world| bevy_digest(&mut bevy_world_of(&DynamicWorld::from_world(world))),
        ),
    ]
}
