//! Saves, copies and seamless travel take along the archetypes that their actors name.

use lifecycle_core::prelude::*;

#[derive(Object, Default)]
struct Recipe {
    #[property]
    makes: ClassRef,
}
impl ObjectHooks for Recipe {}

#[derive(Actor, Default)]
struct Hive {
    #[property]
    size: u32,
    #[property]
    speed: u32,
    #[property]
    hatches: ClassRef,
    #[property]
    recipe: Gc<Recipe>,
}
impl ActorHooks for Hive {}

/// `Queen` builds on `Bee` and names `Drone`, which names `Grub` through an object.
const MEADOW: &str = r#"
    archetypes: {
        "Bee": (class: "Hive", properties: {"size": 1, "speed": 2}),
        "Queen": (class: "Bee", properties: {"size": 3, "hatches": "Drone"}),
        "Drone": (class: "Hive", properties: {"size": 4, "recipe": "jelly"}),
        "Grub": (class: "Hive", properties: {"size": 5}),
        "Wasp": (class: "Hive"),
    },
    objects: {"jelly": (class: "Recipe", properties: {"makes": "Grub"})},
    actors: [(name: "hive", class: "Hive", properties: {"hatches": "Queen"}), (name: "bee", class: "Bee")]"#;

/// The sizes and speeds of a queen, a drone and a grub.
const BROOD: [(u32, u32); 3] = [(3, 2), (4, 0), (5, 0)];

fn level(keys: &str) -> LevelFile {
    LevelFile::from_text(format!("Level(format: 1, {keys})")).unwrap()
}

fn hive(world: &World, name: &str) -> Handle<Hive> {
    world.cast(world.find(name).unwrap()).unwrap()
}

/// Spawns what `hive` names, then what that one names, and so on.
fn brood(world: &mut World) -> Vec<(u32, u32)> {
    let mut brood = Vec::new();
    let mut last = hive(world, "hive");
    loop {
        let parent = world.get(last).unwrap();
        let class = world
            .object(parent.recipe)
            .map_or(&parent.hatches, |it| &it.makes);
        if class.class().is_none() {
            return brood;
        }
        let child = world
            .try_spawn(ClassBuilder::of(class).transient())
            .unwrap();
        last = world.cast(child).unwrap();
        brood.push(world.get(last).map(|it| (it.size, it.speed)).unwrap());
    }
}

fn archetypes(world: &mut World) -> Vec<&'static str> {
    let all = ["Bee", "Queen", "Drone", "Grub", "Wasp"].into_iter();
    all.filter(|&it| world.try_spawn(ClassBuilder::new(it).transient()).is_ok())
        .collect()
}

/// A new world with a save of the map. Saving that again must give the same text.
fn reload(world: &World) -> World {
    let save = |world: &World| {
        world
            .save_level(world.persistent_level())
            .unwrap()
            .to_text()
    };
    let mut again = World::new();
    again
        .load_map(&LevelFile::from_text(save(world)).unwrap())
        .unwrap();
    assert_eq!(save(&again), save(world));
    again
}

fn in_meadow(traveller: &str) -> World {
    let mut world = World::new();
    world.begin_play();
    world.load_map(&level(MEADOW)).unwrap();
    let traveller = hive(&world, traveller);
    world
        .call(traveller, |_, ctx| ctx.keep_on_travel())
        .unwrap();
    world
}

fn travel(world: &mut World, keys: &str, kind: Travel) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("next.ron");
    level(keys).write(&path).unwrap();
    world.travel(path, kind);
    world.tick(0.0);
    assert!(world.take_faults().is_empty());
}

/// A map whose `hive` names the queen of another level.
fn beside_meadow() -> (World, LevelId) {
    let mut world = World::new();
    world.spawn(Hive::builder().named("hive"));
    let meadow = world.add_level(&level(MEADOW)).unwrap();
    world
        .set_property(hive(&world, "hive"), "hatches", "Queen")
        .unwrap();
    (world, meadow)
}

#[test]
fn a_traveller_spawns_the_same_after_each_travel_and_after_a_load() {
    let mut world = in_meadow("hive");
    for _ in 0..2 {
        travel(&mut world, "actors: []", Travel::Seamless);
        assert_eq!(brood(&mut world), BROOD);
        assert_eq!(brood(&mut reload(&world)), BROOD);
        assert_eq!(archetypes(&mut world), ["Bee", "Queen", "Drone", "Grub"]);
    }
    travel(&mut world, "actors: []", Travel::Hard);
    assert_eq!((archetypes(&mut world), world.object_count()), (vec![], 0));
}

#[test]
fn a_traveller_stays_an_instance_of_its_archetype() {
    let mut world = in_meadow("bee");
    travel(&mut world, "actors: []", Travel::Seamless);
    let mut world = reload(&world);
    assert_eq!(
        world.info(hive(&world, "bee")).unwrap().archetype(),
        Some("Bee")
    );
    assert_eq!(archetypes(&mut world), ["Bee"]);
}

#[test]
fn the_destination_s_archetypes_win_but_do_not_become_parents() {
    let mut world = in_meadow("hive");
    let next = r#"actors: [], archetypes: {
        "Bee": (class: "Hive", properties: {"speed": 7}),
        "Grub": (class: "Hive", properties: {"size": 8}),
    }"#;
    travel(&mut world, next, Travel::Seamless);
    assert_eq!(brood(&mut world), [(3, 2), (4, 0), (8, 0)]);
    assert_eq!(brood(&mut reload(&world)), [(3, 2), (4, 0), (8, 0)]);
}

#[test]
fn a_save_holds_what_it_names_of_another_level() {
    let (world, _) = beside_meadow();
    let mut world = reload(&world);
    assert_eq!(brood(&mut world), BROOD);
    assert_eq!(archetypes(&mut world), ["Bee", "Queen", "Drone", "Grub"]);
}

#[test]
fn a_copied_level_holds_what_it_names_of_another_level() {
    let (mut world, meadow) = beside_meadow();
    world.duplicate_level(world.persistent_level()).unwrap();
    world.remove_level(meadow);
    world.destroy(hive(&world, "hive"));
    world.collect_garbage();
    assert_eq!(brood(&mut world), BROOD);
}

#[test]
fn a_save_says_that_an_archetype_has_gone() {
    let (mut world, meadow) = beside_meadow();
    world.remove_level(meadow);
    assert_eq!(
        world
            .save_level(world.persistent_level())
            .unwrap_err()
            .to_string(),
        "`hatches` of `hive` cannot be saved: the archetype `Queen` has left the world with its level; \
         save while that level is in, or change the value"
    );
}
