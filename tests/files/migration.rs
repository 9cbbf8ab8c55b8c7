//! Old files under changed classes.

use lifecycle_core::prelude::*;

use crate::support::*;

/// Version 1 counted in tenths.
#[derive(Component, Default)]
#[component(version = 2, alias = "Cell", retired("brand"))]
struct Battery {
    #[property]
    charge: u32,
}

impl ComponentHooks for Battery {
    fn post_load(&mut self, load: &mut LoadContext) -> Result<(), LoadError> {
        if load.version() < 2 {
            self.charge *= 10;
        }
        Ok(())
    }
}

/// Version 1 had an antenna, `number` in place of `serial`, and at first `cell` for `battery`.
#[derive(Actor, Default)]
#[actor(version = 2, retired("antenna"))]
struct Robot {
    #[expose_on_spawn(required)]
    serial: u32,
    #[component]
    battery: Battery,
}

impl ActorHooks for Robot {
    fn post_load(&mut self, load: &mut LoadContext) -> Result<(), LoadError> {
        if let Some(number) = load.take("number")? {
            self.serial = number;
        }
        if let Some(charge) = load.take("cell.charge")? {
            self.battery.charge = charge;
        }
        Ok(())
    }
}

fn tower(world: &World, name: &str) -> (u32, u32, u32) {
    let tower = named::<Tower>(world, name);
    (tower.inches, tower.floors, tower.loaded_at)
}

#[test]
fn old_values_migrate_once_through_archetypes_and_are_saved_at_the_new_version() {
    let mut world = load(
        r#"Level(format: 1,
        archetypes: {
            "Tall": (class: "Tower", properties: {"feet": 10, "floors": "2"}),
            "Taller": (class: "Tall", properties: {"feet": 20}),
            "Flat": (class: "Tall", properties: {"feet": 0}),
        },
        actors: [
            (name: "a", class: "Taller"),
            (name: "b", class: "Taller", properties: {"feet": 1, "floors": "0"}),
            (name: "c", class: "Flat"),
        ])"#,
    );
    assert_eq!(
        ["a", "b", "c"].map(|it| tower(&world, it)),
        [(240, 2, 1), (12, 0, 1), (0, 2, 1)]
    );
    world.spawn(ClassBuilder::new("Taller").named("d"));
    let mut world = reload(&world);
    world.spawn(ClassBuilder::new("Flat").named("e"));
    assert_eq!(
        ["a", "b", "c", "d", "e"].map(|it| tower(&world, it)),
        [(240, 2, 3), (12, 0, 3), (0, 2, 3), (240, 2, 3), (0, 2, 0)]
    );
}

#[test]
fn components_have_their_own_versions_aliases_and_retired_names() {
    let world = load(
        r#"Level(format: 1,
        archetypes: {"Droid": (class: "Robot", properties: {"battery.charge": 2, "antenna.length": 1})},
        actors: [(name: "a", class: "Droid", components: {"spare": "Cell"},
            properties: {"number": 7, "spare.charge": 3, "battery.brand": "x"})])"#,
    );
    for world in [reload(&world), world] {
        let values = ["serial", "battery.charge", "spare.charge"]
            .map(|path| world.property(world.find("a").unwrap(), path).unwrap());
        assert_eq!(values, ["7", "20", "30"]);
    }
}

#[test]
fn what_a_migration_leaves_undone_is_an_error() {
    let text = level(
        r#"(class: "Tower", properties: {"yards": 1}),
(class: "Tower", properties: {"inches": "1"}),
(class: "Tower", properties: {"feet": -1}),
(class: "Tower", properties: {"floors": "two"}),
(class: "Robot"),"#,
    );
    assert_eq!(
        problems(&text),
        [
            "2:31: unnamed `Tower`: `Tower` has no property `yards`; remove it, list it in `retired(..)`, or `take` it in `post_load`",
            "3:41: unnamed `Tower`, property `inches`: expected a whole number, found `\"1\"` (the file is from an older version: `take` the value in `post_load`)",
            "4:39: unnamed `Tower`, property `feet`: `-1` is out of range: `u32` holds 0 to 4294967295",
            "5:9: unnamed `Tower`: invalid digit found in string",
            "6:9: unnamed `Robot`: `Robot` needs `serial`; add it to `properties`",
        ]
    );
}

#[test]
fn an_actor_takes_the_values_of_a_component_that_was_renamed() {
    let world = load(&level(
        r#"(name: "a", class: "Robot", properties: {"serial": 1, "cell.charge": 4})"#,
    ));
    assert_eq!(named::<Robot>(&reload(&world), "a").battery.charge, 4);
}
