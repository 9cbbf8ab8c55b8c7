//! What a save writes, and that it writes the same again.

use std::fs;

use lifecycle_core::SaveError;
use lifecycle_core::prelude::*;

use crate::support::*;

#[test]
fn a_save_has_what_differs_and_what_is_required_one_a_line() {
    let mut world = load(
        r#"Level(format: 1,
        archetypes: {"Heavy": (class: "Gun", properties: {"reach": 20})},
        actors: [
            (name: "a", class: "Heavy", properties: {"health.max": 1, "range": 20, "team": Red}),
            (name: "b", class: "Heavy", properties: {"range": 0}),
            (name: "c", class: "Door", transform: (translation: (1, 2, 3)), properties: {"key": 0}),
        ])"#,
    );
    world.spawn(Turret::builder().transient());
    assert_eq!(
        save(&world),
        r#"Level(
    format: 1,
    archetypes: {
        "Heavy": (
            class: "Turret",
            properties: {
                "range": 20.0,
            },
        ),
    },
    actors: [
        (
            name: "a",
            class: "Heavy",
            constructed: true,
            properties: {
                "team": Red,
                "health.max": 1,
            },
        ),
        (
            name: "b",
            class: "Heavy",
            constructed: true,
            properties: {
                "range": 0.0,
            },
        ),
        (
            name: "c",
            class: "Door",
            transform: (translation: (1.0, 2.0, 3.0)),
            constructed: true,
            properties: {
                "key": 0,
            },
        ),
    ],
)
"#
    );
}

#[test]
fn dead_handles_stay_dead_and_distinct() {
    let mut world = World::new();
    let keeper = world.spawn(Turret::builder().named("keeper"));
    for size in 0..12 {
        let victim = world.spawn(Turret::builder());
        let keeper = world.get_mut(keeper).unwrap();
        keeper.grudges.insert(victim.into(), size);
        keeper.target = victim;
        world.destroy(victim);
        if size % 3 == 0 {
            world.collect_garbage();
        }
    }
    let world = reload(&world);
    let keeper = named::<Turret>(&world, "keeper");
    assert_eq!(keeper.grudges.len(), 12);
    assert!(
        keeper
            .grudges
            .keys()
            .all(|&it| !it.is_null() && !world.is_alive(it))
    );
    assert_eq!(keeper.grudges[&keeper.target.into()], 11);
}

#[test]
fn objects_keep_their_sharing_and_cycles_and_unheld_ones_are_left_out() {
    let mut world = World::new();
    let [first, second, _] = [1, 2, 3].map(|rolls| {
        world.new_object(Loot {
            rolls,
            ..Loot::default()
        })
    });
    world.object_mut(first).unwrap().next = second;
    world.object_mut(second).unwrap().next = first;
    for name in ["a", "b"] {
        world.spawn(Turret::builder().named(name).with(|it| it.loot = first));
    }
    let mut world = reload(&world);
    let [a, b] = ["a", "b"].map(|name| named::<Turret>(&world, name).loot);
    let second = world.object(world.object(a).unwrap().next).unwrap();
    assert_eq!(
        (b, second.next, second.rolls, world.object_count()),
        (a, a, 2, 2)
    );

    let loot = world.new_object(Loot { rolls: 4, next: a });
    world.spawn(Turret::builder().with(|it| it.loot = loot));
    assert_eq!(reload(&world).object_count(), 3);
}

#[test]
fn generated_names_are_kept_and_never_given_again() {
    let names = |world: &World| -> Vec<String> {
        world
            .actors()
            .map(|it| world.info(it).unwrap().name().into())
            .collect()
    };
    let world = load(&level(
        r#"(class: "Turret"), (class: "Turret"), (class: "Turret", name: "Turret_1")"#,
    ));
    let mut again = reload(&world);
    assert_eq!(names(&again), names(&world));
    again.destroy(again.find(&names(&world)[1]).unwrap());
    let new = again.spawn(Turret::builder());
    assert!(!names(&world).contains(&again.info(new).unwrap().name().into()));
    reload(&again);
}

#[test]
fn what_construction_made_is_not_made_again() {
    let world = reload(&load(&level(r#"(name: "fort", class: "Fort")"#)));
    let fort = world.find("fort").unwrap();
    assert_eq!(world.actors().count(), 2);
    assert_eq!(world.info(fort).unwrap().components().count(), 3);
    assert_eq!(world.property(fort, "dome.strength").unwrap(), "9");
}

#[test]
fn an_archetype_keeps_its_references_also_when_they_die() {
    let mut world = load(
        r#"Level(format: 1,
        archetypes: {"Hunter": (class: "Turret", properties: {"target": "prey", "loot": "bag"})},
        objects: {"bag": (class: "Loot", properties: {"rolls": 2})},
        actors: [(name: "prey", class: "Turret")])"#,
    );
    world.collect_garbage();
    let mut again = reload(&world);
    again.spawn(ClassBuilder::new("Hunter").named("h"));
    let hunter = named::<Turret>(&again, "h");
    assert_eq!(hunter.target, handle(&again, "prey"));
    assert_eq!(again.object(hunter.loot).unwrap().rolls, 2);
    again.destroy(again.find("prey").unwrap());
    assert!(save(&reload(&again)).contains(r##""target": "#dead1""##));
}

#[test]
fn what_could_not_be_loaded_is_not_saved() {
    let refusal = |world: &World| {
        world
            .save_level(world.persistent_level())
            .unwrap_err()
            .to_string()
    };
    let mut world = load(&level(r#"(name: "a", class: "Turret")"#));
    let a = handle::<Turret>(&world, "a");
    let other = LevelFile::from_text(level(r#"(name: "b", class: "Turret")"#)).unwrap();
    world.add_level(&other).unwrap();
    world.get_mut(a).unwrap().target = handle(&world, "b");
    assert_eq!(
        refusal(&world),
        "`target` of `a` refers to `b` in another level; use a `SoftHandle`, or make one of them transient"
    );
    world.set_transform_of(a, Vec3::NAN).unwrap();
    assert_eq!(
        refusal(&world),
        "`transform` of `a` cannot be saved: it holds an infinity or a NaN"
    );
}

#[test]
fn an_owner_or_instigator_in_another_level_is_saved_as_dead() {
    let mut world = World::new();
    let other = level(r#"(name: "a", class: "Turret"), (name: "b", class: "Turret")"#);
    world
        .add_level(&LevelFile::from_text(other).unwrap())
        .unwrap();
    let [a, b] = ["a", "b"].map(|name| handle::<Turret>(&world, name));
    let map = world.persistent_level();
    let shot = Turret::builder().named("shot").in_level(map);
    let shot = world.spawn(shot.owned_by(a).instigated_by(b));
    assert_eq!(
        save(&reload(&world)),
        r##"Level(
    format: 1,
    actors: [
        (
            name: "shot",
            class: "Turret",
            owner: "#dead1",
            instigator: "#dead2",
            constructed: true,
        ),
    ],
)
"##
    );

    world.get_mut(shot).unwrap().target = a;
    assert_eq!(
        world.save_level(map).unwrap_err().to_string(),
        "`target` of `shot` refers to `a` in another level; use a `SoftHandle`, or make one of them transient"
    );
}

#[test]
fn a_failed_write_changes_no_file_and_leaves_none_behind() {
    let folder = tempfile::tempdir().unwrap();
    let old = folder.path().join("maps/old.ron");
    fs::create_dir(folder.path().join("maps")).unwrap();
    fs::write(&old, "old").unwrap();
    let file = LevelFile::from_text(level("")).unwrap();
    for path in [folder.path().join("maps"), old.join("below.ron")] {
        assert!(matches!(file.write(path), Err(SaveError::Io { .. })));
    }
    let writable = old.metadata().unwrap().permissions();
    let mut locked = writable.clone();
    locked.set_readonly(true);
    fs::set_permissions(&old, locked).unwrap();
    assert!(
        file.write(&old)
            .unwrap_err()
            .to_string()
            .ends_with("the file is read-only")
    );
    fs::set_permissions(&old, writable).unwrap();
    assert_eq!(fs::read_to_string(&old).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    file.write(&old).unwrap();
    assert_eq!(fs::read_to_string(&old).unwrap(), level(""));
    file.write(folder.path().join("new/folders/level.ron"))
        .unwrap();
}
