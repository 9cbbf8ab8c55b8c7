//! Bundles in level files, copies and migrations.

use lifecycle_core::{Bundle, prelude::*};

use super::{Bundled, Flat, Treasure, world_with};

const LEVEL: &str = r#"Level(
    format: 1,
    objects: { "chest": (class: "Treasure", properties: { "gold": 9 }) },
    archetypes: { "Elite": (class: "Gunner", properties: { "bounty": 99, "brain.mark": 20 }) },
    actors: [
        (name: "a", class: "Elite", properties: {
            "team": 1, "size": 2.5, "legs[1].mark": 40, "target": "b", "range": 6, "treasure": "chest",
            "motto": "hi", "gun.mark": 50, "mass": 80, "ammo": 3,
        }),
        (name: "b", class: "Gunner"),
    ],
)"#;

fn loaded<T: Actor>(text: &str) -> Result<World, LoadError> {
    let mut world = world_with::<T>();
    world.load_map(&LevelFile::from_text(text)?)?;
    Ok(world)
}

fn saved(world: &World) -> String {
    let file = world.save_level(world.persistent_level());
    file.unwrap().to_text()
}

/// Each value of the actor `a` in `LEVEL`, read from its Rust field.
#[track_caller]
fn assert_has_the_values_of_a(world: &World, actor: Handle<Bundled>) {
    let it = world.get(actor).unwrap();
    let enemy = &it.enemy;
    let [left, right] = &enemy.body.legs;
    assert_eq!(
        [&it.eye, &enemy.brain, left, right, &it.gun].map(|part| part.mark),
        [1, 20, 3, 40, 50]
    );
    assert_eq!(
        (
            it.team,
            enemy.bounty,
            enemy.body.height,
            it.range,
            &*it.motto
        ),
        (1, 99, 2.5, 6.0, "hi")
    );
    assert_eq!(Some(enemy.target), world.find("b"));
    assert_eq!(world.object(it.hoard.treasure).unwrap().gold, 9);
}

#[test]
fn a_file_reaches_every_field_without_a_prefix() {
    let world = loaded::<Bundled>(LEVEL).unwrap();
    assert_has_the_values_of_a(&world, world.find_as("a").unwrap());
}

#[test]
fn moving_fields_into_bundles_changes_no_file() {
    let before = saved(&loaded::<Flat>(LEVEL).unwrap());
    assert_eq!(saved(&loaded::<Bundled>(LEVEL).unwrap()), before);
    assert_eq!(saved(&loaded::<Bundled>(&before).unwrap()), before);
}

#[test]
fn a_copy_has_a_bundles_properties_and_not_its_plain_data() {
    let mut world = loaded::<Bundled>(LEVEL).unwrap();
    let original = world.find_as::<Bundled>("a").unwrap();
    world.get_mut(original).unwrap().enemy.sightings = 5;
    let copy = world.duplicate(original).unwrap();
    let copy = world.cast::<Bundled>(copy).unwrap();
    assert_has_the_values_of_a(&world, copy);
    assert_eq!(world.get(copy).unwrap().enemy.sightings, 0);
}

#[test]
fn a_gc_in_a_bundle_keeps_its_object_alive() {
    let mut world = world_with::<Bundled>();
    let treasure = world.new_object(Treasure::default());
    let owner = world.spawn(Bundled::builder().with(|it| it.hoard.treasure = treasure));
    let is_alive = |world: &mut World| {
        world.collect_garbage();
        world.object(treasure).is_ok()
    };
    assert!(is_alive(&mut world));
    world.destroy(owner);
    assert!(!is_alive(&mut world));
}

#[test]
fn a_path_with_the_bundles_field_in_it_is_refused_with_the_right_one() {
    for (wrong, right) in [
        ("enemy.bounty", "bounty"),
        ("enemy.body.legs[0].mark", "legs[0].mark"),
    ] {
        let text = format!(
            r#"Level(format: 1, actors: [(class: "Gunner", properties: {{ "{wrong}": 1 }})])"#
        );
        let error = loaded::<Bundled>(&text).unwrap_err();
        let message = error.problems()[0].message();
        assert!(
            message.contains(&format!("did you mean `{right}`?")),
            "{message}"
        );
    }
}

/// Version 1 had `percent`.
#[derive(Component, Default)]
#[component(version = 2)]
struct Shield {
    #[property]
    share: f32,
}

impl ComponentHooks for Shield {
    fn post_load(&mut self, load: &mut LoadContext) -> Result<(), LoadError> {
        if let Some(percent) = load.take::<f32>("percent")? {
            self.share = percent / 100.0;
        }
        Ok(())
    }
}

#[derive(Bundle, Default)]
struct Defence {
    /// Version 1 of `Fort` had text here.
    #[property]
    walls: u32,
    #[component]
    shield: Shield,
}

#[derive(Actor, Default)]
#[actor(version = 2)]
struct Fort {
    #[bundle]
    defence: Defence,
}

impl ActorHooks for Fort {
    fn post_load(&mut self, load: &mut LoadContext) -> Result<(), LoadError> {
        if load.version() < 2
            && let Some(walls) = load.take::<String>("walls")?
        {
            self.defence.walls = walls.parse().map_err(LoadError::new)?;
        }
        Ok(())
    }
}

#[test]
fn the_actor_migrates_a_bundles_property_and_a_component_migrates_itself() {
    let old = r#"Level(format: 1, actors: [(class: "Fort", properties: { "walls": "4", "shield.percent": 50 })])"#;
    let new = saved(&loaded::<Fort>(old).unwrap());
    assert!(
        new.contains(r#""Fort": 2"#) && new.contains(r#""Shield": 2"#),
        "{new}"
    );
    for text in [old, &new] {
        let world = loaded::<Fort>(text).unwrap();
        let defence = &world.get(world.single::<Fort>()).unwrap().defence;
        assert_eq!((defence.walls, defence.shield.share), (4, 0.5));
    }
}
