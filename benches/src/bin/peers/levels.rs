//! The peer of a level: entities with the same name, transform and five properties as our turrets.

use std::any::TypeId;
use std::time::Duration;

use bevy_asset::{AssetPath, LoadFromPath, UntypedHandle};
use bevy_ecs::entity::{EntityCloner, EntityHashMap, EntityHashSet};
use bevy_ecs::prelude as bevy;
use bevy_ecs::reflect::{AppTypeRegistry, ReflectComponent};
use bevy_transform::components::Transform as BevyTransform;
use bevy_world_serialization::DynamicWorld;
use bevy_world_serialization::serde::WorldDeserializer;
use lifecycle_benches::rows::levels::{self, TurretData};
use lifecycle_benches::{Entrant, Game, Meter};
use lifecycle_core::prelude::*;
use serde::de::{DeserializeSeed, Deserializer};

#[derive(bevy::Component, bevy_reflect::Reflect, Clone)]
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

/// The numbers go through arrays, as Bevy has another version of glam.
fn to_bevy(ours: Transform) -> BevyTransform {
    let mut theirs = BevyTransform::from_translation(ours.translation.to_array().into());
    let rotation = &mut theirs.rotation;
    [rotation.x, rotation.y, rotation.z, rotation.w] = ours.rotation.to_array();
    theirs.with_scale(ours.scale.to_array().into())
}

fn from_bevy(theirs: &BevyTransform) -> Transform {
    Transform {
        translation: theirs.translation.to_array().into(),
        rotation: Quat::from_array(theirs.rotation.to_array()),
        scale: theirs.scale.to_array().into(),
    }
}

fn empty_world() -> bevy::World {
    let registry = AppTypeRegistry::default();
    registry.write().register::<bevy::Name>();
    registry.write().register::<BevyTransform>();
    registry.write().register::<Gun>();
    let mut world = bevy::World::new();
    world.insert_resource(registry);
    world
}

/// Each turret aims at the one before it, and the first at itself.
fn spawn_turrets(world: &mut bevy::World, size: usize) -> Vec<bevy::Entity> {
    let mut turrets = Vec::new();
    for data in (0..size).map(TurretData::new) {
        let mut entity = world.spawn_empty();
        let transform = to_bevy(data.transform);
        let gun = Gun {
            range: data.range,
            ammo: data.ammo,
            armed: data.armed,
            label: data.label,
            target: turrets.last().copied().unwrap_or(entity.id()),
        };
        turrets.push(
            entity
                .insert((bevy::Name::new(data.name), transform, gun))
                .id(),
        );
    }
    turrets
}

pub fn level(size: usize) -> (bevy::World, Vec<bevy::Entity>) {
    let mut world = empty_world();
    let turrets = spawn_turrets(&mut world, size);
    (world, turrets)
}

/// Leaves out the `originals`, and any turret that aims at one of them.
pub fn level_digest(world: &mut bevy::World, originals: &[bevy::Entity]) -> u64 {
    let originals: EntityHashSet = originals.iter().copied().collect();
    let mut turrets = world.query::<(bevy::Entity, &bevy::Name, &BevyTransform, &Gun)>();
    let digests = turrets
        .iter(world)
        .filter_map(|(entity, name, transform, gun)| {
            if originals.contains(&entity) || originals.contains(&gun.target) {
                return None;
            }
            let data = TurretData {
                name: name.to_string(),
                transform: from_bevy(transform),
                range: gun.range,
                ammo: gun.ammo,
                armed: gun.armed,
                label: gun.label.clone(),
            };
            Some(data.digest(world.get::<Gun>(gun.target)?.ammo))
        });
    digests.sum()
}

fn to_text(world: &bevy::World) -> String {
    let registry = world.resource::<AppTypeRegistry>().read();
    let text = DynamicWorld::from_world(world).serialize(&registry);
    text.expect("the world saves")
}

fn from_text(text: &str) -> bevy::World {
    read_world(&mut ron::de::Deserializer::from_str(text).expect("the text parses"))
}

/// A new world with what `reader` holds.
pub fn read_world<'de>(reader: impl Deserializer<'de>) -> bevy::World {
    let mut world = empty_world();
    let registry = world.resource::<AppTypeRegistry>().clone();
    let seed = WorldDeserializer {
        type_registry: &registry.read(),
        load_from_path: &mut NoAssets,
    };
    let contents = seed.deserialize(reader).expect("the world loads");
    add_to_world(&contents, &mut world);
    world
}

fn add_to_world(contents: &DynamicWorld, world: &mut bevy::World) {
    let added = contents.write_to_world(world, &mut EntityHashMap::default());
    added.expect("every type is registered");
}

fn text_digest(text: &str) -> u64 {
    level_digest(&mut from_text(text), &[])
}

/// Each round loads into a new world. Dropping that world is not measured.
pub fn load(size: usize) -> Vec<Entrant> {
    vec![Entrant::partly_measured(
        "Bevy",
        to_text(&level(size).0),
        |text, meter| drop(meter.measure(|| from_text(text))),
        |text| text_digest(text),
    )]
}

pub fn save(size: usize) -> Vec<Entrant> {
    vec![Entrant::new(
        "Bevy",
        level(size).0,
        |world| drop(to_text(world)),
        |world| text_digest(&to_text(world)),
    )]
}

pub fn duplicate(size: usize) -> Vec<Entrant> {
    vec![
        copier("Bevy", size, copy_by_reflection),
        copier("Bevy EntityCloner", size, copy_by_cloning),
    ]
}

/// Each round copies the turrets of a new world into that same world.
fn copier(name: &'static str, size: usize, copy: fn(&mut bevy::World, &[bevy::Entity])) -> Entrant {
    Entrant::partly_measured(
        name,
        (),
        move |(), meter| {
            let (mut world, originals) = level(size);
            meter.measure(|| copy(&mut world, &originals));
        },
        move |()| {
            let (mut world, originals) = level(size);
            copy(&mut world, &originals);
            level_digest(&mut world, &originals)
        },
    )
}

fn copy_by_reflection(world: &mut bevy::World, _: &[bevy::Entity]) {
    add_to_world(&DynamicWorld::from_world(world), world);
}

/// Every copy gets its entity first, so that a turret could also aim at a later one.
fn copy_by_cloning(world: &mut bevy::World, originals: &[bevy::Entity]) {
    let copies = originals.iter().map(|&it| (it, world.spawn_empty().id()));
    let mut copies: EntityHashMap<_> = copies.collect();
    let mut cloner = EntityCloner::build_opt_out(world).finish();
    for &original in originals {
        cloner.clone_entity_mapped(world, original, &mut copies);
    }
}

/// Ours again with a budget, and Bevy. These are totals: `frames` measures the longest frame.
pub fn stream_out(size: usize) -> Vec<Entrant> {
    let world = World::builder().stream_out_budget(Duration::from_millis(1));
    let mut with_budget = levels::stream_out(Game::of(world.build()), size);
    with_budget.name = "1 ms a frame";

    let round = move |(world, despawned): &mut (bevy::World, usize), meter: &mut Meter| {
        let turrets = spawn_turrets(world, size);
        let newest_first = turrets.iter().rev();
        *despawned += meter.measure(|| newest_first.filter(|&&it| world.despawn(it)).count());
    };
    let bevy = Entrant::partly_measured("Bevy", (empty_world(), 0), round, |state| state.1 as u64);
    vec![bevy, with_budget]
}
